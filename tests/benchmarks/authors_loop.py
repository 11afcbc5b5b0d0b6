"""From a save to the open page, and from a keystroke to its problems."""

import shutil
import statistics
import time

from playwright.sync_api import sync_playwright
from timing import BOTBOOK, best_of, command, report

from support.browser import CHROMIUM
from support.projects import ROOT
from support.serving import serving

# A page, the file that it comes from, and edits that each bring a word of their own to it.
SAVES = {
    "a cell": ("director", "10-director", "| £3      |", "| £{} |", "£{}"),
    "a new line": (
        "chairman",
        "09-chairman",
        "\nrule ",
        '\nnote n "Note {}":\n  source handbook p1\n  text "Mind it."\nrule ',
        "Note {}",
    ),
}
_SHOWS = "text => document.querySelector('article')?.innerText.includes(text)"


def _copy(scratch, name):
    for part in ("handbook", "site/docs/manual"):
        shutil.copytree(ROOT / part, scratch / name / part)
    return scratch / name


def preview(scratch):
    project = _copy(scratch, "preview")
    check = command(project, *BOTBOOK, "check")
    command(project, *BOTBOOK, "build")()
    with serving(project) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.set_default_timeout(60_000)
        for name, (phase, file, old, new, shown) in SAVES.items():
            page.goto(f"{address}reference/crown/phase-{phase}.html")
            page.select_option("select[name=climate]", "peacock")
            rules = project / f"handbook/crown/{file}.rules"
            text, saves, checks = rules.read_text("utf-8"), [], []
            for word in ("alpha", "beta", "gamma", "delta", "kappa", "omega", "sigma"):
                word = str(41 + len(saves)) if "£" in new else word
                page.wait_for_selector("#botbook-live:not([data-only])", state="attached")
                checks += best_of(2, check)
                start = time.perf_counter()
                rules.write_text(text.replace(old, new.format(word), 1), "utf-8")
                page.wait_for_function(_SHOWS, arg=shown.format(word), polling=10)
                saves.append(time.perf_counter() - start)
            saved, checked = statistics.median(saves), statistics.median(checks)
            sides = f"{saved:.2f} s, {checked:.2f} s"
            report(f"A save of {name} shows in the open page / `check`", saved / checked, 2, sides)
