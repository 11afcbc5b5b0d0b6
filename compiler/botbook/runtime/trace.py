"""A decision's account of itself: its trace, and the work that it has done."""

from collections.abc import Sequence
from typing import Any, TypeVar

from botbook.runtime.entries import Rules, _capitalised, _spelled
from botbook.runtime.facts import LARGEST, LimitReached
from botbook.runtime.outcomes import LineKind, TraceLine

LOOP_BOUND = 10_000
WORK_BOUND = 30_000_000

S = TypeVar("S", bound=Sequence[str])


class Traced:
    __slots__ = (
        "asked", "peeking", "progress", "readings", "rounds", "rule", "rules", "source", "told",
        "trace", "work",
    )  # fmt: skip

    rules: Rules
    asked: str
    rule: str
    source: str
    trace: list[TraceLine]
    readings: list[str]  # those relied on since the last line
    told: dict[str, int]
    peeking: bool
    progress: int
    rounds: int
    work: int

    def say(self, kind: LineKind, sentence: str, candidates: Sequence[str] = ()) -> None:
        self.trace.append(
            {
                "kind": kind,
                "sentence": sentence,
                "candidates": [*candidates] if candidates else [],
                "rule": self.rule,
                "source": self.source,
                "readings": self.readings,
            }
        )
        self.readings = []

    def rely(self, reading: str) -> None:
        if not self.peeking and reading not in self.readings:
            self.readings.append(reading)

    def test(self, sentence: str, holds: bool) -> bool:
        self.say("test", sentence + (": yes." if holds else ": no."))
        return holds

    def require(self, sentence: str, holds: bool) -> bool:
        """A condition that is only told when it stands in the way."""
        if not holds:
            self.say("nothing", sentence)
        return holds

    def at_most(self, number: int, limit: int, what: str, currency: str) -> int:
        return number if number <= limit else self.stopped(number, limit, what, currency)

    def at_least(self, number: int, limit: int, what: str, currency: str) -> int:
        return number if number >= limit else self.stopped(number, limit, what, currency)

    def stopped(self, number: int, limit: int, what: str, currency: str) -> int:
        """Tells of a limit that bites, once for each state of the board."""
        bound = f"at {'most' if number > limit else 'least'} {_spelled(limit, currency)}"
        sentence = f"{_capitalised(what)}: {_spelled(number, currency)}, but {bound}."
        if not self.peeking and self.told.get(sentence) != self.progress:
            self.told[sentence] = self.progress
            self.say("limit", sentence)
        return limit

    def count_rounds(self, line: str, rounds: int = 1) -> None:
        self.rounds += rounds
        if self.rounds > LOOP_BOUND:
            where = f'the line "{line}" of the rule {self.rule}'
            words = f"Stopped at {where}, after {LOOP_BOUND:,} rounds."
            raise LimitReached(self.asked, words, {"loop": {"rule": self.rule, "line": line}})

    def each(self, line: str, values: S) -> S:
        self.count_rounds(line, len(values))
        return values

    def charge(self, units: int) -> Any:
        """Gives None, so that it can stand before `or`."""
        self.work += units
        if self.work > WORK_BOUND:
            words = f"Stopped in {self.rule}, at the limit of {WORK_BOUND:,} units of work."
            raise LimitReached(self.asked, words, {"limit": "work"})


def _sized(number: int) -> int:
    if -LARGEST <= number <= LARGEST:
        return number
    words = f"Stopped at a number beyond the limit of {LARGEST:,}."
    raise LimitReached("", words, {"limit": "number"})
