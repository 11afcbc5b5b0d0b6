"""What depends on the order of steps, worked out from the rules and never from one run of them."""

from typing import NamedTuple

from botbook.model import steps as s
from botbook.model.game import Game, Rule, per_game
from botbook.model.graph import evaluates, evaluation_graph, inverted, reachable
from botbook.model.ranges import stops
from botbook.model.tree import find, walk


def is_counting(step: s.Step) -> bool:
    """Whether it goes on or ends by whether the steps under it did anything."""
    if isinstance(step, s.Repeat):
        return step.times is None and step.until is None
    return isinstance(step, s.ShareOut) or (isinstance(step, s.Try) and step.count is not None)


@per_game
def counts_capped_changes(game: Game) -> bool:
    """Whether such a step has a change under it that the end of a range can stop."""
    steps = (x for x in walk(list(game.all(Rule))) if isinstance(x, s.Repeat | s.Try))
    changes = find([x for x in steps if is_counting(x)], s.Change)
    ends = (stops(x, game) for x in changes if x.op != "set" and x.target.type.numeric)
    return any(each.has_end for each in ends)


class _Chance(NamedTuple):
    read_first: set[str]
    rolled: set[str]


@per_game
def read_before_chance(game: Game) -> dict[str, list[str]]:
    """For each rule: the facts that it may read as they stand, and later rolls or draws."""
    rules = {rule.id: rule for rule in game.all(Rule)}
    by_chance = {x.id for x in walk(list(rules.values())) if isinstance(x, s.Roll | s.Draw)}
    values = {key: used for key, used in evaluation_graph(game).items() if key not in rules}
    users = inverted(values)
    readers = {id: reachable(users, [id]) for id in by_chance}
    found: dict[str, _Chance] = {}

    def read(own: _Chance, root: object) -> None:
        used = evaluates(root, game)
        own.read_first.update(id for id in by_chance - own.rolled if used & readers[id])

    def follow(own: _Chance, steps: s.Steps) -> None:
        for step in steps:
            if isinstance(step, s.Roll | s.Draw):
                read(own, step.dice if isinstance(step, s.Roll) else step.weight)
                own.rolled.add(step.id)
                continue
            read(own, step.but(steps=(), otherwise=(), cases=()) if s.bodies(step) else step)
            if isinstance(step, s.Call) and step.id in rules:
                inner = of_rule(step.id)
                own.read_first.update(inner.read_first - own.rolled)
                own.rolled.update(inner.rolled)
            for body in s.bodies(step):
                follow(own, body)

    def of_rule(id: str) -> _Chance:
        if id not in found:
            found[id] = own = _Chance(set(), set())
            read(own, rules[id].only_if)
            follow(own, rules[id].steps)
        return found[id]

    return {id: sorted(set.intersection(*of_rule(id))) if by_chance else [] for id in rules}
