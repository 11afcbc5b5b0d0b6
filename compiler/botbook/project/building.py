"""Builds a project in a scratch folder, then swaps the results in all at once."""

from collections.abc import Callable
from pathlib import Path

from botbook.forking import ahead, meanwhile
from botbook.project.generators import loaded_generator
from botbook.project.outputs import generate, with_settings
from botbook.project.ownership import (
    BUILT,
    MANIFEST,
    built_before,
    left_over,
    refuse_to_replace_own,
)
from botbook.project.site import SiteSources, built_site
from botbook.project.site_settings import SiteSettings
from botbook.project.writing import commit, staging

Say = Callable[[str], None]


def build(root: Path, say: Say, address: str = "") -> int:
    """Returns how many files changed."""
    say("Checking the rules")
    settings = SiteSettings(root, address)
    generator = ahead(lambda: loaded_generator(settings.generator))
    made = generate(root, settings, say, prints=True)
    refuse_to_replace_own(root, made.files)
    say("Building the site")
    apps, sources = meanwhile(made.apps), SiteSources(settings, made.files, made.linked)
    with staging(root) as scratch:
        site = built_site(root, scratch, sources, generate=generator)
    sheets, warnings = made.printed()
    built = {f"{BUILT}/{name}": content for name, content in (site | sheets | apps()).items()}
    refuse_to_replace_own(root, made.files | built)  # again, as that took a while
    made.warnings.problems += warnings
    if made.warnings.problems:
        say(made.warnings.as_text())
    stale = left_over(root, made.files) + [x for x in built_before(root) if x not in built]
    built[MANIFEST] = "".join(f"{name}\n" for name in sorted(built)).encode()
    return commit(root, with_settings(root, made.files) | built, stale)


def stale_files(root: Path, outputs: dict[str, bytes]) -> list[str]:
    """A line for each committed file that a build would change."""
    found = [f"{name}: left over" for name in left_over(root, outputs)]
    for name, content in outputs.items():
        if not (root / name).is_file():
            found.append(f"{name}: missing")
        elif (root / name).read_bytes().replace(b"\r\n", b"\n") != content:
            found.append(f"{name}: stale or edited")
    return sorted(found)
