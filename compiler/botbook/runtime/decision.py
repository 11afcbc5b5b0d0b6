"""One run of a rule: its events, its trace, and the points where it must stop and ask."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn, TypeVar, cast

from botbook.runtime.board import Board, Pause
from botbook.runtime.entries import Position, Rules
from botbook.runtime.facts import Domain, FactError, RuleGap

LOOP_BOUND = 10_000

V = TypeVar("V")
Ties = Callable[[Any, list[str]], list[str]]


class Decision(Board):
    __slots__ = (
        "asked",
        "choices",
        "events",
        "looked_up",
        "moments",
        "obstacles",
        "offers",
        "overrides",
        "progress",
        "purchases",
        "rounds",
        "rule",
        "source",
        "trace",
    )

    def __init__(self, rules: Rules, given: dict[str, Any], asked: str) -> None:
        super().__init__(rules, given)
        self.asked = self.rule = asked
        self.source = ""
        self.events: list[dict[str, Any]] = []
        self.trace: list[dict[str, Any]] = []
        self.progress = self.rounds = 0
        self.overrides: dict[str, tuple[Any, int]] = {}
        self.choices: dict[str, int] = {}
        self.looked_up: set[str] = set()
        self.offers: dict[str, dict[str, Any]] = {}
        self.moments: dict[str, int] = {}
        self.purchases: list[tuple[str, int]] = []
        self.obstacles: dict[str, str] = {}

    def say(self, kind: str, sentence: str, candidates: Sequence[str] = ()) -> None:
        """Adds a trace line. It carries every reading relied on since the line before."""
        readings = []
        if self.readings:
            readings, self.readings = list(dict.fromkeys(self.readings)), []
        self.trace.append(
            {
                "kind": kind,
                "sentence": sentence,
                "candidates": [*candidates],
                "rule": self.rule,
                "source": self.source,
                "readings": readings,
            }
        )

    def rely(self, *readings: str) -> None:
        self.readings += readings

    def test(self, sentence: str, holds: bool) -> bool:
        self.say("test", f"{sentence}: {'yes' if holds else 'no'}.")
        return holds

    def act(self, sentence: str, event: dict[str, Any] | None) -> None:
        self.progress += 1
        if sentence[0].islower():
            sentence = sentence[0].upper() + sentence[1:]
        self.say("action" if event else "step", sentence)
        if event:
            self.events.append(event)

    def changed(self, key: str) -> None:
        self.progress += 1
        if key in self and (fact := self.rules.facts.get(key)):
            shown = self.rules.show(self[key], fact.domain)
            self.say("change", f"{fact.name[:1].upper()}{fact.name[1:]}: now {shown}.")

    def do(self, id: str, *args: Any, checked: bool = True) -> bool:
        """Runs a rule if it applies. A change that it makes to a term ends with it."""
        entry = self.rules.entries[id]
        if checked and entry.when and not entry.when(self, *args):
            return False
        self.spend_round(entry.title)
        caller = self.rule, self.source, self.overrides
        self.rule, self.source, self.overrides = id, entry.source, dict(self.overrides)
        if entry.asks:
            self.ask_afresh(*entry.asks)
        self.readings += entry.readings
        self.say("rule", entry.title)
        entry.code(self, *args)
        self.rule, self.source, self.overrides = caller
        return True

    def spend_round(self, line: str) -> None:
        self.rounds += 1
        if self.rounds > LOOP_BOUND:
            where = f'the line "{line}" of the rule {self.rule}'
            gap = f"Stopped at {where}, after {LOOP_BOUND:,} rounds."
            raise Pause("unknown", {"gap": gap, "loop": {"rule": self.rule, "line": line}})

    def repeat(self, line: str, times: int | None = None) -> Iterator[int]:
        """Without `times`, the loop also ends when a round does nothing."""
        done, before = 0, -1
        while done < times if times is not None else self.progress != before:
            self.spend_round(line)
            before = self.progress
            yield done
            done += 1

    def override(self, id: str, value: Any = None, by: int = 0) -> None:
        self.progress += 1
        old_value, old_by = self.overrides.get(id, (None, 0))
        self.overrides[id] = (old_value, old_by + by) if value is None else (value, 0)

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
        waiting = list(found)
        while waiting:
            served = self.one(kind, sentence, waiting, ties)
            waiting.remove(served)
            yield served

    def _labelled(self, kind: str, values: list[str]) -> dict[str, str]:
        return {value: self.rules.labels[kind][value] for value in values}

    def choose(self, name: str, options: dict[str, str], why: str, who: str) -> str:
        self.choices[name] = self.choices.get(name, 0) + 1
        key = f"choice.{name}#{self.choices[name]}"
        if self.given.get(key) is None:
            request = {"fact": key, "who": who, "options": list(options), "labels": options}
            if self.readings:
                self.say("step", why, list(options))
            raise Pause("choose", {**request, "why": why})
        answer: str = Domain("kind", name, tuple(options)).check(key, self.given[key])
        self.say("choice", f"Chosen: {options[answer]}.", [answer])
        return answer

    def roll(
        self, key: str, dice: int, sides: int, reading: str, faces: tuple[int, int], how: str
    ) -> None:
        details = {"dice": dice, "sides": sides, "reading": reading, "faces": list(faces)}
        name = self._chance(key, f"Roll {dice} {'die' if dice == 1 else 'dice'}{how}", details)
        if reading == "count" and self[key] > dice:
            raise FactError(name, f"{name} cannot be more than the {dice} rolled")

    def draw(self, key: str, sentence: str, weights: dict[str, int]) -> bool:
        pile = {value: int(weight) for value, weight in weights.items() if weight > 0}
        if not pile:
            self.say("nothing", f"{sentence}. Does nothing: there is none to draw.")
            return False
        name = self._chance(key, sentence, {"pile": pile})
        if self[key] not in pile:
            raise FactError(
                name, f"{name} must be one of: {', '.join(pile)}; no {self[key]} is left"
            )
        return True

    def _chance(self, key: str, sentence: str, details: dict[str, Any]) -> str:
        self.ask_afresh(key)
        fact, name = self.rules.facts[key], self.answer_name(key)
        if self.given.get(name) is None:
            kind = {**fact.domain.to_json(), "text": fact.domain.describe()}
            request = {"fact": name, "type": kind, "question": f"{sentence}. {fact.question}"}
            raise Pause("roll", {**request, **details})
        self.progress += 1
        self.offers.clear()  # Nobody buys a favor after seeing how the dice fell.
        self.say("roll", f"{sentence}: {self.rules.show(self[key], fact.domain)}.")
        return name


def _found(g: Position, id: str, value: V, why: str = "") -> V:
    """Finishes a term or table: applies a rule's change to it, and tells the trace."""
    if not isinstance(g, Decision):
        return value
    entry = g.rules.entries[id]
    g.readings += entry.readings
    if id in g.overrides and entry.domain:
        replaced, by = g.overrides[id]
        value = value if replaced is None else replaced
        value = cast(V, entry.domain.clamp(cast(int, value) + by)) if by else value
    if why and not g.peeking and why not in g.looked_up:
        if id == g.asked or not entry.params or id in g.overrides:
            g.looked_up.add(why)
            caller = g.rule, g.source
            g.rule, g.source = id, entry.source
            g.say("value", why)
            g.rule, g.source = caller
    return value


def _gap(id: str, words: str) -> NoReturn:
    raise RuleGap(id, words)


def _absent(fact: str, words: str) -> NoReturn:
    raise FactError(fact, words)


def _owner(name: str) -> str:
    return "your" if name == "you" else f"{name}'s"
