"""Finds the pages that a project wrote itself, as MkDocs would."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from pathspec import GitIgnoreSpec

from botbook.emitters.site import REFERENCE, is_index
from botbook.project.ownership import is_marked
from botbook.project.site_settings import SiteSettings

PAGE_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")

_EDITORS_OWN = re.compile(r"\.#.*|#.*#|.*~|~\$.*|\..*\.sw.")  # locks and backups
_NO_SOURCES = ("_build", ".cache")


def files_in(folder: Path) -> Iterator[str]:
    """Those under site/ or handbook/ that are sources, by their path from there."""
    for here, folders, names in os.walk(folder, followlinks=True):
        inside = Path(here).relative_to(folder).as_posix()
        folders[:] = [x for x in folders if inside != "." or x not in _NO_SOURCES]
        found = [x for x in names if not _EDITORS_OWN.fullmatch(x)]
        yield from (x if inside == "." else f"{inside}/{x}" for x in found)


def own_files(root: Path) -> list[str]:
    """Under site/, by their path in the project. A README.md gives way to an index.md."""
    names = sorted(f"site/{each}" for each in files_in(root / "site"))
    own = [name for name in names if (root / name).is_file() and not is_marked(root, name)]
    indexes = [PurePosixPath(x) for x in own if is_index(x) and x.endswith(PAGE_SUFFIXES)]
    folders = {each.parent for each in indexes if each.stem == "index"}
    folders |= {PurePosixPath(REFERENCE, each.name) for each in root.glob("handbook/*")}
    shadowed = {str(x) for x in indexes if x.stem == "README" and x.parent in folders}
    return [name for name in own if name not in shadowed]


def own_pages(root: Path, settings: SiteSettings) -> dict[str, str]:
    """Those for the navigation, by their path under docs/, with their text."""
    patterns = [settings.text(key) for key in ("exclude_docs", "draft_docs", "not_in_nav")]
    left_out = GitIgnoreSpec.from_lines("\n".join([".*", "/templates/", *patterns]).split("\n"))
    return {
        page: (root / name).read_text("utf-8", "replace")
        for name in own_files(root)
        if (page := name.removeprefix("site/docs/")) != name
        if name.endswith(PAGE_SUFFIXES) and not left_out.match_file(page)
    }
