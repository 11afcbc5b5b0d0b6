"""Seeded random positions for any engine, played through to a decision."""

from collections.abc import Iterable
from random import Random
from typing import Any

from botbook.runtime.engine import Engine
from botbook.runtime.facts import Domain, FactError, ImpossibleAnswer
from botbook.runtime.outcomes import Choose, Needs, Result, Roll

MAX_ANSWERS = 150

Facts = dict[str, Any]


class Dealer:
    def __init__(self, engine: Engine, seed: object, notable: Iterable[int] = ()) -> None:
        """`notable` numbers, such as those in a changed rule, come up often, give or take one."""
        self.engine, self.rules = engine, engine.rules
        self.random, self.notable = Random(str(seed)), sorted(set(notable))

    def value(self, domain: Domain) -> Any:
        random = self.random
        if domain.base == "flag":
            return random.random() < 0.5
        if domain.base == "kind":
            return random.choice(domain.values)
        if domain.kind:
            size = len(domain.values)
            return random.sample(
                domain.values, size if domain.base == "order" else random.randint(0, size)
            )
        if self.notable and random.random() < 0.3:
            return domain.clamp(random.choice(self.notable) + random.randint(-1, 1))
        low, spread = domain.low or 0, 20 if domain.base == "money" else random.choice((2, 2, 6))
        return random.randint(low, low + spread if domain.high is None else domain.high)

    def position(self, id: str, names: Iterable[str] | None = None) -> Facts:
        """A value for each parameter of `id` and each fact in `names`; by default, for all."""
        asked = self.rules.entries.get(id) or self.rules.favors[id.partition(".")[0]]
        known = self.rules.facts
        domains = [(name, known[name]) for name in (known if names is None else names)]
        facts = {name: self.value(fact.domain) for name, fact in [*domains, *asked.params]}
        holders, left = self.engine.purse(facts) or ([], 0)
        if holders and holders[0] in facts:
            for player in holders[1:]:
                facts[player] = self.random.randint(0, max(0, left))
                left -= facts[player]
            facts[holders[0]] = left
        return facts

    def answer(self, asked: Needs | Roll | Choose) -> Any:
        if asked["outcome"] == "choose":
            return self.random.choice(asked["options"])
        if asked["outcome"] == "roll" and "pile" in asked:
            return self.random.choice(list(asked["pile"]))
        return self.value(Domain.from_json(asked["type"]))

    def play_out(self, id: str, facts: Facts, buy: Iterable[str] = ()) -> Result | FactError:
        """Answers whatever is asked, into `facts`."""
        for _ in range(MAX_ANSWERS):
            result = attempt(self.engine, id, facts, buy)
            if isinstance(result, ImpossibleAnswer) and result.fact in facts:
                del facts[result.fact]
            elif asked := question(result):
                facts[asked["fact"]] = self.answer(asked)
            else:
                break
        return result


def attempt(engine: Engine, id: str, facts: Facts, buy: Iterable[str] = ()) -> Result | FactError:
    try:
        return engine.run(id, facts, buy=buy)
    except FactError as error:
        return error


def question(result: Result | FactError) -> Needs | Roll | Choose | None:
    if isinstance(result, FactError) or result["outcome"] == "decided":
        return None
    return None if result["outcome"] == "unknown" else result
