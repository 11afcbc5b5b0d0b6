"""Keeps a game's declarations as they were last read, since an edit leaves most of them alone.

One that is kept is the very same object, so all that was worked out from it is kept too.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from botbook.analysis.scope import Symbols
from botbook.model.game import Action, Declared, Fact, Kind, Phase
from botbook.model.graph import kind_key, mentions
from botbook.syntax import lines as n


class _Kept(NamedTuple):
    found: Kind | Declared
    missed: set[str]  # names that it did not find, and said nothing of if their lines were broken


class _Reading(NamedTuple):
    shared: object  # what any declaration may lean on without naming it
    kinds: dict[str, Kind]
    signatures: dict[str, Declared]
    broken: set[str]
    by_text: dict[object, _Kept]
    by_id: dict[str, Declared]


_LAST: dict[str, _Reading] = {}  # by game


def forget_what_was_read() -> None:
    _LAST.clear()


class ReadBefore:
    """A declaration's meaning follows from its own text, from the signatures of what it names or
    implies, and from the bodies of such facts and actions as were read before it."""

    def __init__(self, id: str, parsed: Mapping[str, Sequence[n.Line]], symbols: Symbols) -> None:
        self.symbols, self.now = symbols, _reading(symbols)
        last = _LAST.get(id)
        self.last = last if last and last.shared == self.now.shared else None
        self.changed = _changed(self.last, self.now) if self.last else set()
        self.broken_or_mended = self.last.broken ^ self.now.broken if self.last else set()
        _LAST[id] = self.now
        self.starts = {path: [each.at.line for each in lines] for path, lines in parsed.items()}
        self.texts = {path: symbols.report.texts[path].split("\n") for path in parsed}

    def recall(
        self, line: n.Line, phase: Phase, read: Callable[[], Kind | Declared]
    ) -> Kind | Declared:
        """What `read` gives. It is called again if it found a problem, or starts every fact."""
        symbols, (first, text) = self.symbols, self._text(line)
        key = line.at, first, text, phase
        if self.last and (kept := self.last.by_text.get(key)) and self._stands(kept, text):
            self.now.by_text[key] = kept
            return kept.found
        before, misses = (len(symbols.report.problems), symbols.restarts), len(symbols.misses)
        found = read()
        if before == (len(symbols.report.problems), symbols.restarts):
            self.now.by_text[key] = _Kept(found, {each.name for each in symbols.misses[misses:]})
        if self.last and isinstance(found, Fact | Action):
            self.changed.update([found.id] * (found != self.last.by_id.get(found.id)))
        return found

    def _stands(self, kept: _Kept, text: str) -> bool:
        changed = self.changed
        if not self.broken_or_mended.isdisjoint(kept.missed):
            return False
        if not changed:
            return True
        is_named = any(x in text and re.search(rf"\b{re.escape(x)}\b", text) for x in changed)
        return not is_named and changed.isdisjoint(mentions(kept.found))

    def _text(self, line: n.Line) -> tuple[int, str]:
        """All that stands under the line at the left margin, and where that starts."""
        starts = self.starts[line.at.path]
        after = bisect_right(starts, line.at.line)
        first, end = starts[after - 1], starts[after] - 1 if after < len(starts) else None
        return first, "\n".join(self.texts[line.at.path][first - 1 : end])


def _reading(symbols: Symbols) -> _Reading:
    maps = [(symbols.kinds[kind], ids) for kind, ids in symbols.maps.items()]
    unread = symbols.incomplete, symbols.broken & {"map", "purse"}
    shared = symbols.books, symbols.purse, symbols.supplies, maps, unread
    named = dict(symbols.kinds), dict(symbols.declarations), set(symbols.broken)
    return _Reading(shared, *named, {}, symbols.complete)


def _changed(last: _Reading, now: _Reading) -> set[str]:
    """The names that may mean something else now."""
    kinds = _differing(last.kinds, now.kinds)
    keys = set(map(kind_key, kinds))
    found = {*kinds, *keys, *_differing(last.signatures, now.signatures)}
    for id in kinds:
        before, after = (getattr(each.kinds.get(id), "values", ()) for each in (last, now))
        found |= set(before) ^ set(after)
    if keys:
        found |= {id for id, each in now.signatures.items() if not keys.isdisjoint(mentions(each))}
    return found


def _differing(old: Mapping[str, object], new: Mapping[str, object]) -> set[str]:
    return {id for id in old.keys() | new.keys() if old.get(id) != new.get(id)}
