"""What a part of the rules does, apart from how it is worded."""

from functools import cache
from typing import Any, TypeVar

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Note
from botbook.model.tree import field_names, map_children

T = TypeVar("T")

_WORDING = {
    "phrase": (),
    "forms": (),
    "labels": (),
    "text": (),
    "phase": "",
    "off_sheet": False,
    "records": "",
    "visibility": "",
    "is_map": False,
    "is_base": False,
}


@cache
def _blanks(sort: type) -> dict[str, object]:
    blanks = {**_WORDING, "marks": s.Marks(), **({"when": None} if sort is Note else {})}
    return {name: blanks[name] for name in field_names(sort) if name in blanks}


def meaning(root: T) -> T:
    """`root` without phrases and marks, so that equal meanings compare equal."""
    part: Any = root
    sort = part.__class__
    blank = _blanks(sort)
    if sort is s.Stop and part.gap:
        blank = blank | {"gap": ("gap",)}
    elif sort is s.Case:
        blank = blank | {"patterns": tuple(sorted(part.patterns, key=repr)), "is_else": False}
    elif sort is e.Among:
        blank = blank | {"values": tuple(sorted(part.values)), "group": ""}
    if isinstance(part, e.Expression) and part.type.numeric:
        blank = blank | {"type": e.NUMBER}
    part = map_children(part.but(**blank) if blank else part, meaning)
    if sort is s.By:
        part = part.but(cases=tuple(sorted(part.cases, key=lambda case: repr(case.patterns))))
    stripped: T = part
    return stripped
