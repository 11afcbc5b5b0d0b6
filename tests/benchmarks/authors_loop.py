"""From a save to the open page, and from a keystroke to its problems."""

import asyncio
import shutil
import statistics
import time

from playwright.sync_api import sync_playwright
from timing import BOTBOOK, best_of, command, report

from support.browser import CHROMIUM
from support.editor import editing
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
    "a kind's noun": (
        "chairman",
        "00-crown",
        '"Presidenc[y',
        '"{} Presidenc[y',
        "{} Presidenc",
    ),
}
# A file, and what is typed into it letter by letter before some words.
TYPING = {
    "a step": ("09-chairman", "      bear:\n", "        give £2 to a presidency with most ships\n"),
    "a name that is much used": ("00-crown", ' "the climate"', "_of_the_crown"),
    "a new fact at the top of the longest file": (
        "00-crown",
        "kind climate",
        'fact rain "it rains": yes/no\n',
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


def keystrokes(scratch):
    project = _copy(scratch, "keystrokes")
    check = command(project, *BOTBOOK, "check")

    async def typing(file, before, letters):
        async with editing(project / "handbook/crown") as editor:
            await editor.type(name := f"{file}.rules")
            head, found, tail = editor.text(name).partition(before)
            assert found
            times = []
            for count in range(1, len(letters) + 1):
                start = time.perf_counter()
                await editor.type(
                    name, head + letters[:count] + "\n" * letters.endswith("\n") + found + tail
                )
                times.append(time.perf_counter() - start)
                await asyncio.sleep(0.05)
            return times

    for name, edit in TYPING.items():
        rounds = [(asyncio.run(typing(*edit)), best_of(3, check)[0]) for _ in range(3)]
        times = sorted(map(min, zip(*(each for each, _ in rounds), strict=True)))
        checked = min(each for _, each in rounds)
        slowest, usual = times[-1] * 1000, statistics.median(times) * 1000
        sides = f"{slowest:.0f} ms (median {usual:.0f}), {checked:.2f} s"
        report(
            f"Problems after the slowest keystroke in {name} / `check`",
            times[-1] / checked,
            0.25,
            sides,
        )
