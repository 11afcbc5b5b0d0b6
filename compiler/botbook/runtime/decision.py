"""One run of a rule: its events, and the points where it must stop and ask."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import Any, NoReturn, TypeVar

from botbook.runtime.board import Pause
from botbook.runtime.chance import Chancing
from botbook.runtime.entries import Rules, _capitalised
from botbook.runtime.facts import Domain, FactError, RuleGap
from botbook.runtime.trace import _sized

_NOTHING_YET: dict[str, int] = {}  # shared, as what holds it replaces it and never changes it

V = TypeVar("V")
Ties = Callable[[Any, list[str]], list[str]]


class Decision(Chancing):
    __slots__ = ("cancelling", "choices", "moments", "obstacles", "overrides", "purchases")

    def __init__(
        self, rules: Rules, given: dict[str, Any], asked: str, indirect: Container[str] = ()
    ) -> None:
        self.rules, self.given, self.indirect = rules, given, indirect
        self.asked = self.rule = asked
        self.source, self.peeking, self.readings = "", False, []
        self.progress = self.rounds = self.work = self.counting = 0
        self.carrying = self.taken = self.cancelling = _NOTHING_YET
        # For each term that a rule has changed: its new value or None, and the sums added since.
        self.overrides: dict[str, tuple[Any, tuple[int, ...]]] = {}  # replaced, never changed
        self.trace, self.told, self.held = [], {}, {}
        self.as_read, self.written, self.added, self.pressed, self.askings = {}, {}, {}, {}, {}
        self.events = []
        self.choices: dict[str, int] = {}
        self.offers, self.recalled, self.dice, self.insists = {}, None, None, False
        self.moments: dict[str, int] = {}
        self.purchases: list[tuple[str, int]] = []
        self.obstacles: dict[str, str] = {}

    def cancels(self, favor: str) -> int:
        """How many of a list's steps a purchase stands for: enough that one fewer is done."""
        return 1 + self.cancelling.get(favor, 0)

    def act(self, sentence: str, event: dict[str, Any] | None) -> None:
        self.progress += 1
        self.say("action" if event else "step", sentence)
        if event:
            self.events.append(event)

    def changed(self, key: str) -> None:
        self.progress += 1
        if key in self.held and (fact := self.rules.facts.get(key)):
            shown = self.show(self[key], fact.domain)
            self.say("change", f"{_capitalised(fact.name)}: now {shown}.")

    def show(self, value: Any, domain: Domain) -> str:
        words = self.rules.show(value, domain)
        self.charge(len(words))
        return words

    def do(self, id: str, *args: Any) -> None:
        self.run_rule(id, args)

    def run_rule(self, id: str, args: Sequence[Any]) -> None:
        """A change that it makes to a term ends with it."""
        entry = self.rules.entries[id]
        self.count_rounds(entry.title)
        caller = self.rule, self.source, self.overrides, self.counting
        self.rule, self.source = id, entry.source
        if entry.asks:
            self.ask_afresh(entry.asks)
        for reading in entry.readings:
            self.rely(reading)
        self.say("rule", entry.title)
        if entry.reads:
            self.say("step", entry.reads)
        if args:
            entry.code(self, *args)
        else:  # a call with a star leaves the interpreter's quick path
            entry.code(self)
        self.rule, self.source, self.overrides, self.counting = caller

    def repeat(self, line: str, times: int | None = None) -> Iterator[int]:
        """Without `times`, the loop also ends when a round does nothing."""
        done, before = 0, -1
        while done < times if times is not None else self.progress != before:
            self.count_rounds(line)
            before = self.progress
            yield done
            done += 1

    def override(self, id: str, value: Any) -> None:
        self.progress += 1
        new = _sized(value) if value.__class__ is int else value
        self.overrides = {**self.overrides, id: (new, ())}

    def override_by(self, id: str, amount: int) -> None:
        self.progress += 1
        value, sums = self.overrides.get(id, (None, ()))
        self.charge(len(sums) // 10)
        self.overrides = {**self.overrides, id: (value, (*sums, _sized(amount)))}

    def overridden(self, id: str, value: V) -> V:
        """A term's value with what the running rules have done to it, one change at a time."""
        if id not in self.overrides:
            return value
        entry, (new, sums) = self.rules.entries[id], self.overrides[id]
        now: Any = value if new is None else new
        self.charge(len(sums))
        for amount in sums:
            assert entry.domain
            wanted, now = now + amount, entry.domain.clamp(now + amount)
            if now != wanted:
                currency = self.rules.currency * (entry.domain.base == "money")
                self.stopped(wanted, now, entry.title, currency)
        changed: V = now
        return changed

    def looked_up(self, id: str, why: str, is_rare: bool = False) -> None:
        """Tells of a table's row once. One with parameters is read too often to tell."""
        entry = self.rules.entries[id]
        if not self.peeking and why not in self.told:
            if is_rare or id == self.asked or not entry.params or id in self.overrides:
                self.told[why] = self.progress
                caller = self.rule, self.source
                self.rule, self.source = id, entry.source
                self.say("value", why)
                self.rule, self.source = caller

    def either_way(self, sentence: str, amount: int) -> int:
        labels = {"raise": "raise it", "lower": "lower it"}
        return amount if self.choose("change", labels, sentence, "you") == "raise" else -amount

    def prefer(self, sentence: str, before: list[str], after: list[str]) -> list[str]:
        """A preference that would leave nothing is skipped."""
        self.say("narrow", sentence if after else f"{sentence} None is: skipped.", after or before)
        return after or before

    def tier(self, sentence: str, found: list[str]) -> list[str]:
        self.say("narrow", sentence if found else f"{sentence} There is none.", found)
        return found

    def possible(self, sentence: str, before: list[str], after: list[str]) -> list[str]:
        if len(after) < len(before):
            self.say("narrow", sentence, after)
        return after

    def one(self, kind: str, sentence: str, found: list[str], ties: Ties | None = None) -> str:
        """The candidate left after the kind's tie-breaks and the player; "" if there is none."""
        if len(found) > 1 and ties:
            found = ties(self, found)
        if len(found) > 1:
            why = f"{sentence} These are tied, and the rules do not break the tie."
            return self.choose(kind, self._labelled(kind, found), why, self.rules.chooser)
        return found[0] if found else ""

    def take(
        self, kind: str, sentence: str, best: list[str], room: int, ties: Ties | None
    ) -> list[str]:
        """Of those tied for best: all of them if there is room, or else one."""
        return best if len(best) <= room else [self.one(kind, sentence, best, ties)]

    def chosen(self, kind: str, sentence: str, found: list[str]) -> str:
        if len(found) > 1:
            return self.choose(kind, self._labelled(kind, found), sentence, "you")
        return found[0] if found else ""

    def candidates(self, sentence: str, noun: str, found: list[str]) -> list[str]:
        self.say("step", sentence, found)
        if not found:
            self.say("nothing", f"Does nothing: no {noun} fits.")
        return found

    def in_turn(
        self, kind: str, sentence: str, found: list[str], ties: Ties | None
    ) -> Iterator[str]:
        """Serves the candidates one by one, for when the money may run out."""
        self.count_rounds(sentence, len(found))
        waiting = [*found]
        while waiting:
            served = self.one(kind, sentence, waiting, ties) if len(waiting) > 1 else waiting[0]
            waiting.remove(served)
            yield served

    def _labelled(self, kind: str, values: list[str]) -> dict[str, str]:
        return {value: self.rules.labels[kind][value] for value in values}

    def choose(self, name: str, options: dict[str, str], why: str, who: str) -> str:
        self.choices[name] = self.choices.get(name, 0) + 1
        key = f"choice.{name}#{self.choices[name]}"
        if self.given.get(key) is None:
            request = {"who": who, "options": list(options), "labels": options}
            if self.readings:
                self.say("step", why, list(options))
            raise Pause({"outcome": "choose", "fact": key, **request, "why": why})
        answer: str = Domain("kind", name, tuple(options)).check(key, self.given[key])
        self.say("choice", f"Chosen: {options[answer]}.", [answer])
        return answer


def _gap(id: str, words: str) -> NoReturn:
    raise RuleGap(id, words)


def _absent(fact: str, words: str) -> NoReturn:
    raise FactError(fact, words)


def _owner(name: str) -> str:
    return "your" if name == "you" else f"{name}'s"
