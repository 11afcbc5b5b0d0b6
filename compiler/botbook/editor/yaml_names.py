"""What each name in game.yaml and in the examples stands for."""

from collections.abc import Iterator
from typing import Any

from botbook.analysis.signatures import USES
from botbook.diagnostics import Span
from botbook.editor.names import NAME, Names, Space, Symbol, Use
from botbook.model.game import Action
from botbook.syntax.values import Word, word_at

_EXPECTED_FAVORS = ("offers", "refused")


class YamlNames:
    """The file may have any shape, as it may be half written."""

    def __init__(self, names: Names, path: str) -> None:
        self.names, self.path, self.lines = names, path, names.reading.lines(path)

    def uses(self) -> list[Use]:
        document = _mapping(self.names.reading.document(self.path))
        found = (
            self._settings(document) if self.path.endswith("/game.yaml") else self._all(document)
        )
        return sorted({each.at: each for each in found}.values())

    def _settings(self, settings: dict[Any, Any]) -> Iterator[Use]:
        for book in _mapping(settings.get("sources")):
            yield from (x._replace(declares=True) for x in self._as(book, "book"))
        yield from self._facts(settings.get("options"), "")
        groups, marks = (_mapping(settings.get(key)) for key in ("groups", "printed_as"))
        listed = [settings.get(key) for key in ("narrow", "pinned", "asides")]
        yield from self._as([listed, *groups.values(), *marks, *marks.values()], "name")

    def _all(self, document: dict[Any, Any]) -> Iterator[Use]:
        for example in map(_mapping, _list(document.get("examples"))):
            asked = next((example[x] for x in ("ask", "settle") if x in example), "")
            owner = self.names.owners.get(asked, "") if isinstance(asked, Word) else ""
            yield from self._dotted([example.get("ask"), example.get("settle")], "name")
            yield from self._as([example.get("offers"), example.get("window")], "name", "phase")
            for case in (example, *map(_mapping, _list(example.get("cases")))):
                yield from self._facts(case.get("facts"), owner)
                yield from self._dotted(case.get("buy"), "name")
                yield from self._expected(_mapping(case.get("expect")), owner)

    def _expected(self, expect: dict[Any, Any], owner: str) -> Iterator[Use]:
        yield from self._facts(expect.get("changes"), owner)
        yield from self._fact_names([expect.get("needs"), expect.get("error")], owner)
        yield from self._dotted([expect.get(key) for key in _EXPECTED_FAVORS], "name")
        yield from self._as([expect.get("value"), expect.get("options")], "value")
        yield from self._as([expect.get("until"), expect.get("end_if")], "name")
        for step in self._texts(expect.get("steps")):
            first, *others = step[step[0] in ("open", "close") and len(step) > 1 :]
            yield from (*self._word(first, "name"), *self._values(others))
        for event in map(_mapping, _list(expect.get("events"))):
            yield from self._event(event)

    def _event(self, event: dict[Any, Any]) -> Iterator[Use]:
        action = event.get("action")
        for key, value in ((x, event.get(x)) for x in _keys(event)):
            if key == "action" or (key == "favor" and action in ("favor", None)):
                yield from self._dotted(value, "name")
                continue
            actions = self.names.reading.game.all(Action)
            takers = [x.id for x in actions if action in (x.id, None) and _takes(x, key)]
            meant = {
                self.names.first_known(key, "variable", "kind", owner=self.names.owners[x])
                for x in takers
            }
            if len(meant) == 1:
                yield from self._as(key, "variable", "kind", owner=self.names.owners[takers[0]])
            yield from self._as(value, "value")

    def _facts(self, facts: Any, owner: str) -> Iterator[Use]:
        yield from self._fact_names(_keys(facts), owner)
        yield from self._as(list(_mapping(facts).values()), "value")

    def _fact_names(self, keys: Any, owner: str) -> Iterator[Use]:
        asked = self.names.reading.game.declarations.get(owner.partition(" ")[2])
        for first, *others in self._texts(keys):
            if first in (USES, "choice") and others:
                yield from self._word(others.pop(0), "name" if first == USES else "kind")
            elif not others and asked and _takes(asked, first):
                yield from self._word(first, "variable", "kind", owner=owner)
            else:
                yield from self._word(first, "name", "variable", "kind", owner=owner)
            yield from self._values(others)

    def _dotted(self, part: Any, space: Space) -> Iterator[Use]:
        """Such as `ships.north`."""
        for first, *others in self._texts(part):
            yield from (*self._word(first, space), *self._values(others))

    def _values(self, words: list[Word]) -> Iterator[Use]:
        return (use for each in words for use in self._word(each, "value"))

    def _as(self, part: Any, *spaces: Space, owner: str = "") -> Iterator[Use]:
        words = (word for text in self._texts(part) for word in text)
        return (use for each in words for use in self._word(each, *spaces, owner=owner))

    def _word(self, word: Word, *spaces: Space, owner: str = "") -> Iterator[Use]:
        symbol: Symbol | None = self.names.first_known(word, *spaces, owner=owner)
        if symbol:
            yield Use(word.at, symbol)

    def _texts(self, part: Any) -> Iterator[list[Word]]:
        """The names in each scalar, with their own places."""
        if isinstance(part, list):
            yield from (words for each in part for words in self._texts(each))
        elif isinstance(part, Word):
            _, line, column, _ = part.place
            start = self.lines[line - 1].find(part, column - 1)  # after any quote or anchor
            words = [
                word_at(each[0], Span(self.path, line, start + each.start() + 1, len(each[0])))
                for each in NAME.finditer(part if start >= 0 else "")
            ]
            yield from [words] * bool(words)


def _takes(declared: Any, name: str) -> bool:
    return any(each.name == name for each in declared.params)


def _mapping(part: Any) -> dict[Any, Any]:
    return part if isinstance(part, dict) else {}


def _keys(part: Any) -> list[Any]:
    return [*_mapping(part), *getattr(part, "own_keys", ())]


def _list(part: Any) -> list[Any]:
    return part if isinstance(part, list) else []
