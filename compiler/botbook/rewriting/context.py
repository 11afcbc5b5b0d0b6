"""Drops from a condition what the `if` around it has already decided."""

from dataclasses import replace

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.calls import can_upset
from botbook.model.game import Game, Rule
from botbook.model.tree import find


def without_repeats(game: Game) -> Game:
    def rewritten(rule: Rule) -> Rule:
        tests = [x for each in find(rule, s.If) for x in e.conjuncts(each.test) if x != e.YES]
        return rule if len({*tests}) == len(tests) else rule.but(steps=_steps(game, rule.steps, ()))

    rules = {each.id: rewritten(each) for each in game.all(Rule)}
    return replace(game, declarations={**game.declarations, **rules})


def _steps(game: Game, steps: s.Steps, known: tuple[e.Expr, ...]) -> s.Steps:
    found = []
    for step in steps:
        found.append(_if(game, step, known) if isinstance(step, s.If) else step)
        known = tuple(each for each in known if not can_upset(game, (step,), each))
    return tuple(found)


def _if(game: Game, step: s.If, known: tuple[e.Expr, ...]) -> s.If:
    left = tuple(each for each in e.conjuncts(step.test) if each not in known)
    test = e.Logic(e.FLAG, "and", left) if left[1:] else left[0] if left else e.YES
    steps = _steps(game, step.steps, (*known, *left))
    return step.but(
        test=test, steps=steps, otherwise=_steps(game, step.otherwise, known) if left else ()
    )
