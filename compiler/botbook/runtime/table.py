"""A decision at the table, where the player can do things between two of its questions.

This is the one module here that is not copied into engines.
"""

from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple

from botbook.runtime.decision import Decision
from botbook.runtime.engine import Engine
from botbook.runtime.entries import Entry
from botbook.runtime.favors import _glance, _settle
from botbook.runtime.outcomes import Result
from botbook.runtime.vain import Attempt, Basket, _without_the_vain

START = "start"  # stands for the moment before a step's first question


class Interlude(NamedTuple):
    """Just `before` a fact was asked: facts `put` right, or a favor to `settle`."""

    before: str
    put: Mapping[str, Any]
    settle: str


class _Given(dict[str, Any]):
    decision: Decision
    waiting: list[Interlude]

    def get(self, key: str, default: Any = None) -> Any:
        if not self.decision.peeking:
            self.play(key)
        return super().get(key, default)

    def play(self, key: str) -> None:
        due = [each for each in self.waiting if each.before == key]
        self.waiting = [each for each in self.waiting if each.before != key]
        for each in due:
            _play(self.decision, each)


def _play(g: Decision, interlude: Interlude) -> None:
    for key, value in interlude.put.items():
        g.put(key, tuple(value) if isinstance(value, list) else value)
    if interlude.settle:
        place = g.rule, g.source, g.locals, {k: v for k, v in g.held.items() if k.startswith("@")}
        _settle(g, interlude.settle, None)
        g.rule, g.source, g.locals, names = place
        g.held.update(names)


def run_at_table(
    engine: Engine,
    id: str,
    facts: Mapping[str, Any],
    buy: Sequence[str],
    interludes: Sequence[Interlude],
    recalled: Container[str] = (),
) -> tuple[Result, dict[str, int]]:
    """The result, and how often each favor has come up. Here a rule's `when` is tested, and `id`
    can also be a fact. With no `id`, only the interludes are played."""
    entry = engine.rules.entries.get(id) if id else Entry("rule", "", "", lambda _: None)
    entry = entry or Entry("fact", id, "", lambda g: g[id], domain=engine.rules.facts[id].domain)

    def attempt(basket: Basket, dice: dict[str, Any] | None) -> Attempt:
        g = engine.start(id, facts, None, entry.params, basket[0])
        g.locals, g.recalled, g.cancelling, g.dice = {}, recalled, basket[1], dice
        g.given = given = _Given(g.given)
        given.decision, given.waiting = g, list(interludes)

        def decide(g: Decision, entry: Entry) -> Any:
            given.play(START)
            value = engine.decide(g, entry, tests_when=True) if id else None
            while given.waiting:  # those whose question no longer comes up
                given.play(given.waiting[0].before)
            return value

        return g, engine.finish(g, decide, entry)

    g, result = _without_the_vain(buy, attempt)
    return result, dict(g.moments)


def applies(engine: Engine, id: str, facts: Mapping[str, Any]) -> Result:
    """As its value: whether `do` and `play` would run the rule, which is what its `when` says."""
    entry = engine.rules.entries[id]

    def decide(g: Decision, entry: Entry) -> bool:
        return entry.when(g, *engine.arguments(g, entry)) if entry.when else True

    return engine.finish(engine.start(id, facts, None, entry.params), decide, entry)


def in_the_game(engine: Engine, kind: str, facts: Mapping[str, Any]) -> list[str]:
    """A kind's values, without those that the facts rule out."""
    rules = engine.rules
    members = rules.members.get(kind)
    found = members and _glance(Decision(rules, dict(facts), kind), members)
    return list(found or rules.labels[kind])
