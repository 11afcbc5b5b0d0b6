"""What a call leaves unsaid: which test it makes, and how much of a number it can move."""

from typing import NamedTuple

from botbook.model import steps as s
from botbook.model.expressions import Expr, Literal, Ref, Selection, Variable
from botbook.model.game import Action, Declaration, Game, Rule
from botbook.model.ranges import held_arguments, stops
from botbook.model.tree import find, renamed_apart, substitute


class Move(NamedTuple):
    """An action adds a parameter to a track, or takes it off."""

    param: Variable
    track: Ref
    sign: int


def bound_arguments(game: Game, call: s.Call) -> dict[str, Expr]:
    target = game.declarations[call.id]
    names = (param.name for param in target.params)
    return dict(zip(names, held_arguments(target, call.args, game), strict=True))


def _by_name(game: Game, call: s.Call) -> dict[str, Expr]:
    """The arguments once their choices are made."""
    bound = bound_arguments(game, call).items()
    return {name: arg.variable if isinstance(arg, Selection) else arg for name, arg in bound}


def entry_test(game: Game, caller: Declaration | None, call: s.Call) -> Expr | None:
    """The `when` that a call tests. One that the calling rule has too is taken as still met."""
    target = game.declarations[call.id]
    if not isinstance(target, Rule) or target.when is None or call.tests_when is False:
        return None
    if call.tests_when is None and isinstance(caller, Rule):
        typed = {param.name: arg for param, arg in zip(target.params, call.args, strict=True)}
        if substitute(target.when, typed) == caller.when:
            return None
    bound = _by_name(game, call)
    return substitute(renamed_apart(target.when, find(list(bound.values()), Variable)), bound)


def moves(game: Game, action: Action) -> list[Move]:
    """The moves that the end of a track can cut short. The action's number shrinks to fit, so
    that its event and all its steps carry the amount that really moves."""
    found: list[Move] = []
    touched: set[str] = set()
    for step in action.steps:
        if isinstance(step, s.Pick):
            break
        if isinstance(step, s.Change) and (move := _move(step)) and move.track.id not in touched:
            ends = stops(step, game)
            found += [move] if (ends.low, ends.high) != (None, None) else []
        else:
            touched |= {each.target.id for each in find(step, s.Change)}
            touched |= {each.id for each in find(step, s.Forget)}
    return found


def plain_moves(action: Action) -> list[Move]:
    """Every move that the action makes whatever the position, cut short or not."""
    return [move for x in action.steps if isinstance(x, s.Change) and (move := _move(x))]


def _move(step: s.Change) -> Move | None:
    plain = all(isinstance(arg, Variable | Literal) for arg in step.target.args)
    if plain and step.op in ("add", "subtract") and step.target.type.numeric:
        if isinstance(step.value, Variable):
            return Move(step.value, step.target, 1 if step.op == "add" else -1)
    return None


def shared_param(game: Game, call: s.Call) -> Variable | None:
    """Under `share out`, the parameter that is paid from the pot."""
    return next((each for each in game.declarations[call.id].params if each.type.numeric), None)


def pays_itself(game: Game, call: s.Call, pot: Ref) -> bool:
    """Whether the action takes its share off the pot, which then must not be charged again."""
    target, param = game.declarations[call.id], shared_param(game, call)
    bound = _by_name(game, call)
    return isinstance(target, Action) and any(
        (move.param, move.sign) == (param, -1) and substitute(move.track, bound) == pot
        for move in plain_moves(target)
    )
