"""One run of a rule: its events, and the points where it must stop and ask."""

from collections.abc import Callable, Container, Iterator
from typing import Any, NoReturn, TypeVar

from botbook.runtime.board import Pause
from botbook.runtime.entries import Rules, _capitalised
from botbook.runtime.facts import Domain, FactError, ImpossibleAnswer, LimitReached, RuleGap
from botbook.runtime.moves import Moving
from botbook.runtime.trace import _sized

MOST_DICE = 1_000
_NOTHING_YET: dict[str, int] = {}  # shared, as what holds it replaces it and never changes it

V = TypeVar("V")
Ties = Callable[[Any, list[str]], list[str]]


class Decision(Moving):
    __slots__ = ("choices", "moments", "obstacles", "offers", "overrides", "purchases")

    def __init__(
        self, rules: Rules, given: dict[str, Any], asked: str, indirect: Container[str] = ()
    ) -> None:
        self.rules, self.given, self.indirect = rules, given, indirect
        self.asked = self.rule = asked
        self.source, self.peeking, self.readings = "", False, []
        self.progress = self.rounds = self.work = self.counting = 0
        self.carrying = self.taken = _NOTHING_YET
        # For each term that a rule has changed: its new value or None, and the sums added since.
        self.overrides: dict[str, tuple[Any, tuple[int, ...]]] = {}  # replaced, never changed
        self.trace, self.told = [], {}
        self.as_read, self.written, self.added, self.pressed, self.askings = {}, {}, {}, {}, {}
        self.events = []
        self.choices: dict[str, int] = {}
        self.offers: dict[str, dict[str, Any]] = {}
        self.moments: dict[str, int] = {}
        self.purchases: list[tuple[str, int]] = []
        self.obstacles: dict[str, str] = {}

    def act(self, sentence: str, event: dict[str, Any] | None) -> None:
        self.progress += 1
        self.say("action" if event else "step", sentence)
        if event:
            self.events.append(event)

    def changed(self, key: str) -> None:
        self.progress += 1
        if key in self and (fact := self.rules.facts.get(key)):
            shown = self.show(self[key], fact.domain)
            self.say("change", f"{_capitalised(fact.name)}: now {shown}.")

    def show(self, value: Any, domain: Domain) -> str:
        words = self.rules.show(value, domain)
        self.charge(len(words))
        return words

    def do(self, id: str, *args: Any) -> None:
        """Runs a rule. A change that it makes to a term ends with it."""
        entry = self.rules.entries[id]
        self.count_rounds(entry.title)
        caller = self.rule, self.source, self.overrides, self.counting
        self.rule, self.source = id, entry.source
        if entry.asks:
            self.ask_afresh(entry.asks)
        for reading in entry.readings:
            self.rely(reading)
        self.say("rule", entry.title)
        entry.code(self, *args)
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

    def looked_up(self, id: str, why: str) -> None:
        """Tells of a table's row once. One with parameters is read too often to tell."""
        entry = self.rules.entries[id]
        if not self.peeking and why not in self.told:
            if id == self.asked or not entry.params or id in self.overrides:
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
            served = self.one(kind, sentence, waiting, ties) if waiting[1:] else waiting[0]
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

    def roll(
        self, key: str, dice: int, sides: int, reading: str, faces: tuple[int, int], how: str
    ) -> None:
        if dice > MOST_DICE:
            words = f"Stopped in {self.rule}, at a roll over the limit of {MOST_DICE:,} dice."
            raise LimitReached(self.asked, words, {"limit": "dice"})
        details = {"dice": dice, "sides": sides, "reading": reading, "faces": list(faces)}
        name = self._chance(key, f"Roll {dice} {'die' if dice == 1 else 'dice'}{how}", details)
        if reading == "count" and self[key] > dice:
            raise ImpossibleAnswer(name, f"{name} cannot be more than the {dice} rolled")

    def draw(self, key: str, sentence: str, weights: dict[str, int]) -> bool:
        pile = {value: int(weight) for value, weight in weights.items() if weight > 0}
        if not pile:
            self.say("nothing", f"{sentence}. Does nothing: there is none to draw.")
            return False
        name = self._chance(key, sentence, {"pile": pile})
        if self[key] not in pile:
            raise ImpossibleAnswer(
                name, f"{name} must be one of: {', '.join(pile)}; no {self[key]} is left"
            )
        return True

    def _chance(self, key: str, sentence: str, details: dict[str, Any]) -> str:
        entry = self.rules.entries.get(self.asked)
        if entry and key in entry.standing:
            self.forget((key,))  # its plain name is its value at the start, read or not
        else:
            self.ask_afresh((key,))
        fact, name = self.rules.facts[key], self.answer_name(key)
        if self.given.get(name) is None:
            kind = {**fact.domain.to_json(), "text": fact.domain.describe()}
            request = {"fact": name, "type": kind, "question": f"{sentence}. {fact.question}"}
            raise Pause({"outcome": "roll", **request, **details})
        self.progress += 1
        self.offers.clear()  # Nobody buys a favor after seeing how the dice fell.
        self.say("roll", f"{sentence}: {self.rules.show(self[key], fact.domain)}.")
        return name


def _gap(id: str, words: str) -> NoReturn:
    raise RuleGap(id, words)


def _absent(fact: str, words: str) -> NoReturn:
    raise FactError(fact, words)


def _owner(name: str) -> str:
    return "your" if name == "you" else f"{name}'s"
