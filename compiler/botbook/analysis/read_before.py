"""Keeps a game's declarations as they were last read, since an edit leaves most of them alone.

One that is kept is the very same object, so all that was worked out from it is kept too.
"""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from botbook.analysis.scope import Symbols
from botbook.model.game import Action, Declared, Fact, Kind, Phase
from botbook.syntax import lines as n


class _Reading(NamedTuple):
    signatures: object
    by_text: dict[object, Kind | Declared]
    by_id: dict[str, Declared]


_LAST: dict[str, _Reading] = {}  # by game


def forget_what_was_read() -> None:
    _LAST.clear()


class ReadBefore:
    """A declaration's meaning follows from its own text, from every signature, and from the
    bodies of the facts and actions that were read before it."""

    def __init__(self, id: str, parsed: Mapping[str, Sequence[n.Line]], symbols: Symbols) -> None:
        named = dict(symbols.kinds), dict(symbols.declarations), set(symbols.broken)
        shared = symbols.books, symbols.incomplete, symbols.purse, symbols.maps, symbols.supplies
        self.symbols, self.now = symbols, _Reading((named, shared), {}, symbols.complete)
        last = _LAST.get(id)
        self.last = last if last and last.signatures == self.now.signatures else None
        _LAST[id] = self.now
        self.starts = {path: [each.at.line for each in lines] for path, lines in parsed.items()}
        self.texts = {path: symbols.report.texts[path].split("\n") for path in parsed}

    def recall(
        self, line: n.Line, phase: Phase, read: Callable[[], Kind | Declared]
    ) -> Kind | Declared:
        """What `read` gives. It is called again if it found a problem, or starts every fact."""
        symbols, key = self.symbols, (line.at, self._text(line), phase)
        if self.last and (found := self.last.by_text.get(key)):
            self.now.by_text[key] = found
            return found
        before = len(symbols.report.problems), symbols.restarts
        found = read()
        if before == (len(symbols.report.problems), symbols.restarts):
            self.now.by_text[key] = found
        if self.last and isinstance(found, Fact | Action):
            self.last = self.last if found == self.last.by_id.get(found.id) else None
        return found

    def _text(self, line: n.Line) -> tuple[object, ...]:
        """All that stands under the line at the left margin, and where that starts."""
        starts = self.starts[line.at.path]
        after = bisect_right(starts, line.at.line)
        first, end = starts[after - 1], starts[after] - 1 if after < len(starts) else None
        return first, *self.texts[line.at.path][first - 1 : end]
