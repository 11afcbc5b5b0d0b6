"""Turns the site's sources into the site, in a scratch folder that stands in for site/."""

import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from botbook.diagnostics import UserError
from botbook.project.generators import Job, loaded_generator
from botbook.project.own_pages import own_files
from botbook.project.site_settings import CONFIG, SiteSettings

THEME = "site/theme/"


class SiteSources(NamedTuple):
    settings: SiteSettings
    files: Mapping[str, bytes]  # those that are generated, by their path in the project
    linked: Iterable[str]  # sheets and apps, which are made apart but may be linked to


def built_site(
    root: Path,
    scratch: Path,
    sources: SiteSources,
    only: str | None = None,
    generate: Callable[[Job], list[str]] | None = None,
) -> dict[str, bytes]:
    """By their path in the site. `scratch` stands beside site/, so that `../` means the same.

    With `only`, other pages may be left out, and links that lead nowhere are let through.
    """
    stand_ins = _lay_out(root, scratch, sources)
    generate = generate or loaded_generator(sources.settings.generator)
    if complaints := generate(Job(scratch, only)):
        lines = "".join(f"\n  {line}" for each in complaints for line in each.splitlines())
        lines = lines.replace(f"{scratch}{os.sep}..{os.sep}", "").replace(str(scratch), "site")
        lines = lines.replace(f"{root}{os.sep}", "")
        raise UserError(f"the site was refused; fix site/docs/ or {CONFIG}:{lines}")
    built = scratch / "_build"
    names = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
    return {name: (built / name).read_bytes() for name in names - stand_ins}


def _lay_out(root: Path, scratch: Path, sources: SiteSources) -> set[str]:
    """Returns the empty files that stand in for those linked to."""

    def place(name: str) -> Path:
        path = scratch / name.removeprefix("site/")
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    own, settings = own_files(root), sources.settings
    files = {name: x for name, x in sources.files.items() if name.startswith("site/")}
    if folder := Path(settings.text("theme", "custom_dir")).parts:
        if folder[0] not in ("..", os.sep):  # ours fill in for the templates that it lacks
            theme = {name: x for name, x in files.items() if name.startswith(THEME)}
            moved = {"/".join(["site", *folder, x.removeprefix(THEME)]): theme[x] for x in theme}
            files |= {name: content for name, content in moved.items() if name not in own}
    for name in own:
        shutil.copyfile(root / name, place(name))
    files |= {f"site/docs/{name}": b"" for name in sources.linked}
    files[CONFIG] = settings.merged(files["site/reference.yml"]).encode()
    for name, content in files.items():
        place(name).write_bytes(content)
    return set(sources.linked)
