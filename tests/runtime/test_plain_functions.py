"""A table or term called as a function takes short cuts, and must still answer as `run` does."""

import json
from collections import Counter

import pytest

from botbook.diff.positions import Dealer, attempt, question
from botbook.emitters.python.names import safe_name
from support.projects import bundled, bundled_engine, module_of

SLIPS = (None, True, 0, 1, 1.0, -1, 300, "1", "nowhere", "crown", "bombay", [], ["bombay"], {})


def positions(engine, id):
    """Each with just the facts that are asked for, then with each of them wrong in every way."""
    dealer, asks = Dealer(engine, id), engine.rules.entries[id].params
    for _ in range(2):
        board = dealer.position(id)
        facts = {name: board[name] for name, _ in asks}
        while asked := question(attempt(engine, id, facts)):
            facts[asked["fact"]] = board[asked["fact"]]
        yield from (facts, json.loads(json.dumps(facts)), facts | {"no_such_fact": 1})
        yield from (facts | {name: slip} for name in list(facts)[:3] for slip in SLIPS)


@pytest.mark.parametrize("game", ["arkwright", "crown"])
def test_it_answers_and_refuses_as_run_does(game):
    module, engine, seen = module_of(bundled(game).game), bundled_engine(game), Counter()

    def by_run(id, facts):
        result = module.run(id, facts)
        if result.outcome != "decided":
            raise module.FactError(id, result.outcome)
        return tuple(result.value) if isinstance(result.value, list) else result.value

    def shown(call, /, *args, **facts):
        try:
            return repr(call(*args, **facts))
        except module.FactError:
            return "refused"

    for id, entry in engine.rules.entries.items():
        for facts in positions(engine, id) if entry.kind != "rule" and not entry.is_private else ():
            wanted = shown(by_run, id, facts)
            assert shown(getattr(module, safe_name(id)), **facts) == wanted, (id, facts)
            seen[wanted == "refused"] += 1
    assert min(seen[True], seen[False]) > 100
