"""The facts as one decision sees them: read on demand, and changed only in its own copy."""

from collections.abc import Callable, Container
from typing import Any

from botbook.runtime.entries import Fact, _capitalised
from botbook.runtime.facts import LONGEST_LIST, LimitReached
from botbook.runtime.trace import Traced, _sized


class Pause(Exception):  # noqa: N818
    """The decision cannot go on without an answer. `request` becomes the outcome."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request


class NotGiven(Exception):  # noqa: N818
    """A peek met a fact that was not given."""

    def __init__(self, fact: Fact) -> None:
        self.fact = fact


class Board(Traced):
    """`board[key]` reads a fact. It is no dict, as Python reads a subclass of dict slowly."""

    __slots__ = (
        "added",
        "as_read",
        "askings",
        "given",
        "held",
        "indirect",
        "insists",
        "locals",
        "pressed",
        "recalled",
        "written",
    )

    given: dict[str, Any]
    held: dict[str, Any]  # facts read so far; tallies as `~name`, a favor's own values as `@name`
    as_read: dict[str, Any]
    written: dict[str, None]
    added: dict[str, int]  # to facts that have not been read
    pressed: dict[str, bool]  # for those not given either: whether towards their upper end
    askings: dict[str, int]
    locals: dict[str, Fact]
    indirect: Container[str]  # facts for which reading is more than copying what was given
    insists: bool  # on knowing what it would otherwise presume
    recalled: Container[str] | None  # at the table: the facts that come from earlier steps

    def __getitem__(self, key: str) -> Any:
        if key in self.held:
            return self.held[key]
        if self.peeking or self.askings or key in self.indirect or key in self.added:
            return self._fetch(key)
        if (value := self.given.get(key)) is None:
            return self._fetch(key)
        self.held[key] = self.as_read[key] = value
        return value

    def __setitem__(self, key: str, value: Any) -> None:
        self.held[key] = value

    def get(self, key: str, default: Any) -> Any:
        """For a tally, which is never asked for."""
        return self.held.get(key, default)

    def _fetch(self, key: str) -> Any:
        if key[0] == "@":
            return self._local(key[1:])
        fact, name = self.rules.facts[key], self.answer_name(key)
        value: Any = self.given.get(name)
        is_derived = value is None
        if is_derived:
            value = self._worked_out(name, fact)
        current = fact.domain.clamp(value + self.added[key]) if key in self.added else value
        if not self.peeking:
            if name == key:
                self.as_read.setdefault(key, value)
            if self.added.pop(key, None) is not None:
                self.written[key] = None
            if not is_derived:  # what it is derived from may yet change
                self.held[key] = current
            for reading in fact.readings:
                self.rely(reading)
        return current

    def _worked_out(self, name: str, fact: Fact) -> Any:
        """At the table, the player is asked for what the game then remembers."""
        at_table = self.recalled is not None
        if fact.derive:
            if fact.asks_sources:
                return fact.derive(self)
            was_peeking, self.peeking = self.peeking, True
            try:
                value = fact.derive(self)
                is_asked = True
            except NotGiven as missing:
                if (is_asked := at_table and missing.fact.is_lasting) and was_peeking:
                    raise
            finally:
                self.peeking = was_peeking
            if is_asked:
                return value if was_peeking else fact.derive(self)
        if fact.usual and not (at_table and fact.is_lasting):
            if not (fact.unless and self.peek(fact.unless)):
                for words in fact.usual_words:
                    self.rely(words)
                return fact.usual(self)
        raise self.needs(name, fact)

    def answer_name(self, key: str) -> str:
        """A fact asked for the second time in one decision is `name#2`."""
        return f"{key}#{self.askings[key]}" if key in self.askings else key

    def needs(self, name: str, fact: Fact) -> Exception:
        if self.peeking:
            return NotGiven(fact)
        kind = {**fact.domain.to_json(), "text": fact.domain.describe()}
        return Pause({"outcome": "needs", "fact": name, "type": kind, "question": fact.question})

    def _local(self, name: str) -> Any:
        if self.given.get(name) is None:
            raise self.needs(name, self.locals[name])
        return self.locals[name].domain.check(name, self.given[name])

    def peek(self, read: Callable[[Any], Any]) -> Any:
        """What `read` gives, or None if it needs a fact. Nothing counts as read."""
        before, self.peeking = self.peeking, True
        try:
            return read(self)
        except NotGiven:
            return None
        finally:
            self.peeking = before

    def presumes(self, test: Callable[[Any], bool]) -> bool:
        return test(self) if self.insists else self.peek(test) is not False

    def known(self, key: str) -> Any:
        """A fact's value now, without asking for it; None if it was not given."""
        if key in self.held:
            return self.held[key]
        if self.askings or (fact := self.rules.facts[key]).derive or fact.usual:
            return self.peek(lambda g: g[key])
        return self.given[key] + self.added.get(key, 0) if key in self.given else None

    def put(self, key: str, value: Any) -> None:
        self.held[key] = _sized(value) if value.__class__ is int else value
        if key[0] != "~":
            self.written[key] = None
            self.added.pop(key, None)

    def append(self, key: str, items: tuple[str, ...], item: str, in_front: bool = False) -> None:
        self.check_length(len(items) + 1)
        self.put(key, (item, *items) if in_front else (*items, item))

    def check_length(self, length: int) -> None:
        if length > LONGEST_LIST:
            words = f"Stopped in {self.rule}, at a list of the limit of {LONGEST_LIST:,} values."
            raise LimitReached(self.asked, words, {"limit": "list"})

    def pay(self, key: str, amount: int) -> None:
        """From a fact that is known to hold enough."""
        self.held[key] = self[key] - amount
        self.written[key] = None

    def hand(self, key: str, amount: int) -> None:
        """`add`, for a fact that has no end that way."""
        if key in self.held or self.pressed:
            self.add(key, amount)
        else:
            self.added[key] = self.added.get(key, 0) + amount

    def add(self, key: str, amount: int) -> None:
        """Handing out money never asks what the receiver has: the sum is kept aside for as long
        as it alone says what becomes of the fact."""
        fact = self.rules.facts[key]
        domain = fact.domain
        if key not in self.held and not (
            (fact.derive or fact.usual) and self.known(key) is not None
        ):
            end = domain.high if amount > 0 else domain.low
            if self._can_wait(key, amount, end):
                self.added[key] = self.added.get(key, 0) + amount
                return
        wanted = self[key] + amount
        if (number := domain.clamp(wanted)) != wanted:
            self.stopped(wanted, number, fact.name, self.rules.currency * (domain.base == "money"))
        self.put(key, number)

    def _can_wait(self, key: str, amount: int, end: int | None) -> bool:
        if (now := self.known(key)) is not None:
            return now + amount in self.rules.facts[key].domain.allowed
        if not amount:
            return True
        if key in self.added and self.pressed.get(key, amount > 0) != (amount > 0):
            return False  # it may have stopped at an end, and now turns back
        if end is not None:
            self.pressed[key] = amount > 0
        return True

    def shift(self, key: str, spaces: int) -> None:
        fact = self.rules.facts[key]
        track = fact.domain.values
        wanted = track.index(self[key]) + spaces
        self.put(key, track[max(0, min(len(track) - 1, wanted))])
        if not 0 <= wanted < len(track):
            self.say("limit", f"{_capitalised(fact.name)}: the track ends here.")

    def forget(self, keys: tuple[str, ...]) -> None:
        for key in keys:
            self.askings[key] = self.askings.get(key, 1) + 1
            self.written[key] = None
            for record in (self.held, self.as_read, self.added, self.pressed):
                record.pop(key, None)

    def ask_afresh(self, keys: tuple[str, ...]) -> None:
        """These describe a moment, such as a roll, so an earlier answer is not used again."""
        for key in keys:
            if key in self.held or key in self.added or key in self.as_read:
                was_forgotten = key in self.askings and key in self.written
                self.forget((key,))
                if not was_forgotten:
                    del self.written[key]

    def changes(self) -> dict[str, Any]:
        """Fact to new value. None means that the board must be read again."""
        changes = {}
        for key in self.written:
            value = self.held.get(key)
            if value is None or value != self.as_read.get(key):
                changes[key] = list(value) if value.__class__ is tuple else value
        return changes
