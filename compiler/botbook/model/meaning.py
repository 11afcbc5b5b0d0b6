"""What a part of the rules does, apart from how it is worded."""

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


def meaning(root: T) -> T:
    """`root` without phrases and marks, so that equal meanings compare equal."""

    def strip(part: Any) -> Any:
        names = field_names(part.__class__)
        blank = {name: value for name, value in _WORDING.items() if name in names}
        blank |= {"marks": s.Marks()} if "marks" in names else {}
        blank |= {"gap": ("gap",)} if isinstance(part, s.Stop) and part.gap else {}
        blank |= {"when": None} if isinstance(part, Note) else {}
        if isinstance(part, s.Case):
            blank |= {"patterns": tuple(sorted(part.patterns, key=repr)), "is_else": False}
        if isinstance(part, e.Among):
            blank |= {"values": tuple(sorted(part.values)), "group": ""}
        if isinstance(part, e.Expression) and part.type.numeric:
            blank |= {"type": e.NUMBER}
        part = map_children(part.but(**blank) if blank else part, strip)
        if isinstance(part, s.By):
            return part.but(cases=tuple(sorted(part.cases, key=lambda c: repr(c.patterns))))
        return part

    stripped: T = strip(root)
    return stripped
