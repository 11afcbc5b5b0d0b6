"""Warns of files that look like sources, and that no command reads."""

import re
from collections.abc import Iterator
from pathlib import Path

from botbook.diagnostics import Problem, Span
from botbook.project.loading import is_source

_LIKE_A_SOURCE = re.compile(r"\.(rules?|ya?ml)\b", re.IGNORECASE)
_SET_ASIDE = re.compile(r"(^|/)[._#]|(~|\.(bak|old|orig|rej|sw.|tmp))$")


def passed_over(root: Path) -> Iterator[Problem]:
    handbook = root / "handbook"
    for path in sorted(x for depth in ("*", "*/*", "*/*/*") for x in handbook.glob(depth)):
        name = path.relative_to(handbook).as_posix()
        like = _LIKE_A_SOURCE.search(path.name)
        if not like or _SET_ASIDE.search(name) or path.is_dir():
            continue
        if name.count("/") != 1:
            hint = "move it into a game's own folder, handbook/GAME/"
        elif is_source(path.parent.name, path.name):
            continue
        else:
            suffix = ".rules" if "r" in like[1].lower() else ".yaml"
            hint = f"name it `{path.name[: like.start()]}{suffix}`"
        hint += "; or start its name with `.` to set it aside"
        at = Span(f"handbook/{name}")
        yield Problem("passed-over", "this file is not read", at, hint, severity="warning")
