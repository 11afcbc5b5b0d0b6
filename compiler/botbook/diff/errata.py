"""Notices an edit that takes an erratum back, and leaves its mark standing."""

import re
from collections.abc import Iterator, Sequence

from botbook.model import steps as s
from botbook.model.tree import walk


def undone(was: object, now: object, details: Sequence[str]) -> Iterator[str]:
    """`was "…"` is prose, so this goes by the words and numbers that the edit brings in."""
    gains = [_gained(each) for each in details if " → " in each]
    before = _errata(was)
    for erratum in (each for each in _errata(now) if each in before):
        if any(each and each <= _words(erratum.was) for each in gains):
            yield (
                f"this seems to undo the erratum of {erratum.date}, whose mark still says "
                f'was "{erratum.was}": take back the edit, or the mark'
            )


def _errata(each: object) -> list[s.Erratum]:
    marks = (getattr(node, "marks", None) for node in walk(each))
    return [erratum for found in marks if found for erratum in found.errata]


def _gained(detail: str) -> set[str]:
    """Its new numbers; or with none, its new words."""
    before, _, after = detail.partition(" → ")
    gained = _words(after) - _words(before.rpartition(": ")[2])
    return set(filter(str.isdigit, gained)) or gained


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
