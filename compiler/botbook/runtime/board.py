"""The facts as one decision sees them: read on demand, and changed only in its own copy."""

from typing import Any

from botbook.runtime.entries import Fact, Rules


class Pause(Exception):  # noqa: N818
    """The decision cannot go on without an answer. `request` becomes the outcome."""

    def __init__(self, outcome: str, request: dict[str, Any]) -> None:
        self.outcome, self.request = outcome, request


class Unknown(Exception):  # noqa: N818
    """A peek met a fact that was not given."""


class Board(dict[str, Any]):
    """Holds the facts read so far. Tallies are kept as `~name`, a favor's own values as `@name`."""

    __slots__ = (
        "as_read",
        "askings",
        "given",
        "locals",
        "peeking",
        "readings",
        "rules",
        "unseen_additions",
        "written",
    )

    def __init__(self, rules: Rules, given: dict[str, Any]) -> None:
        self.rules, self.given = rules, given
        self.as_read: dict[str, Any] = {}
        self.written: dict[str, None] = {}
        self.unseen_additions: dict[str, int] = {}
        self.askings: dict[str, int] = {}
        self.locals: dict[str, Fact] = {}
        self.readings: list[str] = []
        self.peeking = False

    def __missing__(self, key: str) -> Any:
        if key in self.given and not (self.peeking or self.askings or key in self.unseen_additions):
            self.readings += self.rules.facts[key].readings
            value = self[key] = self.as_read[key] = self.given.get(key)
            return value
        return self._fetch(key)

    def _fetch(self, key: str) -> Any:
        if key[0] == "@":
            return self._local(key[1:])
        fact = self.rules.facts[key]
        name = self.answer_name(key) if self.askings else key
        value = self.given.get(name)
        if value is None:
            value = self._derive(fact)
        if value is None:
            raise self.needs(name, fact)
        current = value
        if key in self.unseen_additions:
            current = fact.domain.clamp(value + self.unseen_additions[key])
        if not self.peeking:
            if self.unseen_additions.pop(key, None) is not None:
                self.written[key] = None
            if name == key:
                self.as_read[key] = value
            self[key] = current
            self.readings += fact.readings
        return current

    def answer_name(self, key: str) -> str:
        """A fact asked for the second time in one decision is `name#2`."""
        return f"{key}#{self.askings[key]}" if key in self.askings else key

    def needs(self, name: str, fact: Fact) -> Exception:
        if self.peeking:
            return Unknown()
        kind = {**fact.domain.to_json(), "text": fact.domain.describe()}
        return Pause("needs", {"fact": name, "type": kind, "question": fact.question})

    def _local(self, name: str) -> Any:
        if self.given.get(name) is None:
            raise self.needs(name, self.locals[name])
        return self.locals[name].domain.check(name, self.given[name])

    def _derive(self, fact: Fact) -> Any:
        if fact.derive is None or self.peek(fact.derive) is None:
            return None
        return fact.derive(self)

    def peek(self, read: Any) -> Any:
        """What `read` gives, or None if it needs a fact. Nothing counts as read."""
        was, self.peeking = self.peeking, True
        relied = len(self.readings)
        try:
            return read(self)
        except Unknown:
            return None
        finally:
            self.peeking = was
            del self.readings[relied:]

    def put(self, key: str, value: Any) -> None:
        self[key] = value
        if key[0] != "~":
            self.written[key] = None
            self.unseen_additions.pop(key, None)

    def add(self, key: str, amount: int) -> None:
        """Handing out money never asks what the receiver has; the sum is kept aside."""
        if key in self:
            self[key] = self.rules.facts[key].domain.clamp(self[key] + amount)
            self.written[key] = None
        else:
            self.unseen_additions[key] = self.unseen_additions.get(key, 0) + amount

    def shift(self, key: str, spaces: int) -> None:
        """A move along a track stops at its end."""
        track = self.rules.facts[key].domain.values
        self.put(key, track[max(0, min(len(track) - 1, track.index(self[key]) + spaces))])

    def forget(self, *keys: str) -> None:
        for key in keys:
            self.askings[key] = self.askings.get(key, 1) + 1
            self.written[key] = None
            for record in (self, self.as_read, self.unseen_additions):
                record.pop(key, None)

    def ask_afresh(self, *keys: str) -> None:
        """These describe a moment, such as a roll, so an earlier answer is not used again."""
        for key in keys:
            if key in self:
                self.forget(key)
                del self.written[key]

    def changes(self) -> dict[str, Any]:
        """Fact to new value. None means that the board must be read again."""
        return {
            key: list(value) if isinstance(value, tuple) else value
            for key in self.written
            if (value := self.get(key)) is None or value != self.as_read.get(key)
        }
