"""Seeded random positions for any engine, played through to a decision."""

from collections.abc import Iterable
from random import Random
from types import ModuleType
from typing import Any

MAX_ANSWERS = 150

Facts = dict[str, Any]


class Dealer:
    def __init__(self, engine: ModuleType, seed: object, notable: Iterable[int] = ()) -> None:
        """`notable` numbers, such as those in a changed rule, come up often, give or take one."""
        self.engine, self.rules = engine, engine._RULES
        self.random, self.notable = Random(str(seed)), sorted(set(notable))

    def value(self, domain: Any) -> Any:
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
        purse = self.rules.purse
        if purse and f"{purse.fact}.{purse.bank}" in facts:
            left = purse.total(facts)
            for player in purse.players(facts):
                facts[f"{purse.fact}.{player}"] = self.random.randint(0, left)
                left -= facts[f"{purse.fact}.{player}"]
            facts[f"{purse.fact}.{purse.bank}"] = left
        return facts

    def answer(self, outcome: dict[str, Any]) -> Any:
        if "options" in outcome or "pile" in outcome:
            return self.random.choice(list(outcome.get("options") or outcome["pile"]))
        return self.value(self.engine.Domain.from_json(outcome["type"]))

    def play_out(self, id: str, facts: Facts, buy: Iterable[str] = ()) -> dict[str, Any]:
        """Answers whatever is asked, into `facts`. A refused fact gives the outcome `error`."""
        for _ in range(MAX_ANSWERS):
            outcome = attempt(self.engine, id, facts, buy)
            if outcome.get("message", "").endswith("is left"):
                del facts[outcome["error"]]  # a draw that the pile does not hold
            elif "fact" in outcome:
                facts[outcome["fact"]] = self.answer(outcome)
            else:
                break
        return outcome


def attempt(engine: ModuleType, id: str, facts: Facts, buy: Iterable[str] = ()) -> dict[str, Any]:
    try:
        outcome: dict[str, Any] = engine.run(id, facts, buy=buy).to_json()
    except engine.FactError as error:
        return {"outcome": "error", "error": error.fact, "message": str(error), "trace": []}
    return outcome
