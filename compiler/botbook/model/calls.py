"""What a call leaves unsaid: which test it makes, and how much of a number it can move."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from botbook.model import steps as s
from botbook.model.effects import may_change
from botbook.model.expressions import Expr, Literal, Pattern, Ref, Selection, Variable
from botbook.model.game import Action, Declaration, Game, Rule
from botbook.model.graph import evaluates, evaluation_graph, reachable
from botbook.model.ranges import held_arguments, stops
from botbook.model.tree import find, renamed_apart, substitute

Branch = tuple[Expr, tuple[Pattern, ...]]  # a value, and what it must be


class Move(NamedTuple):
    """An action adds a parameter to a track, or takes it off."""

    param: Variable
    track: Ref
    sign: int
    branches: tuple[Branch, ...] = ()  # those that it stands under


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


def outlasts_its_test(game: Game, caller: Declaration | None, call: s.Call) -> bool:
    """Whether the call takes a `when` as met although the calling rule can make it false."""
    when = getattr(game.declarations[call.id], "when", None)
    if when is None or not isinstance(caller, Rule) or entry_test(game, caller, call):
        return False
    whole = game.whole or game
    earlier = _run_before(whole.get(caller.id, Rule).steps, call) or ()
    return _can_upset(whole, earlier, caller.when)


def _run_before(steps: s.Steps, call: s.Call) -> s.Steps | None:
    """The steps that can have run by the time of the call; None if it is not among them."""
    for index, step in enumerate(steps):
        if isinstance(step, s.Call) and (step.id, step.at) == (call.id, call.at):
            return steps[: index + any(each.how == "each" for each in find(step, Selection))]
        for body in s.bodies(step):
            if (inner := _run_before(body, call)) is not None:
                comes_round = isinstance(step, s.ForEach | s.Repeat | s.Favor)
                return steps[:index] + ((step,) if comes_round else inner)
    return None


def _can_upset(game: Game, steps: s.Steps, value: Expr | None) -> bool:
    changed = may_change(steps, game)
    return not changed.isdisjoint(reachable(evaluation_graph(game), evaluates(value, game)))


def moves(game: Game, action: Action) -> list[Move]:
    """The moves that the end of a track can cut short. The action's number shrinks to fit, so
    that its event and all its steps carry the amount that really moves."""
    return list(_moves(game, action.steps, (), ()))


def _moves(
    game: Game, steps: s.Steps, before: s.Steps, branches: tuple[Branch, ...]
) -> Iterator[Move]:
    """Only those for which the track and the branch can be told before the action begins."""
    for step in takewhile(lambda each: not isinstance(each, s.Pick), steps):
        if isinstance(step, s.Change) and (move := _move(step)):
            others = [x for x in before if not (isinstance(x, s.Change) and _move(x))]
            if stops(step, game).has_end and not _writes(others, move.track.id):
                yield move._replace(branches=branches)
        for branch, body in _branches(step):
            for move in _moves(game, body, before, (*branches, branch)):
                is_known = move.param not in find(branch[0], Variable)
                if is_known and not _can_upset(game, before, branch[0]):
                    yield move
        before += (step,)


def _writes(steps: list[s.Step], id: str) -> bool:
    changed = [each.target.id for each in find(steps, s.Change)]
    return id in changed or any(each.id == id for each in find(steps, s.Forget))


def _branches(step: s.Step) -> list[tuple[Branch, s.Steps]]:
    if isinstance(step, s.If):
        return [((step.test, (True,)), step.steps), ((step.test, (False,)), step.otherwise)]
    if isinstance(step, s.By):
        return [((step.key, case.patterns), case.steps) for case in step.cases]
    return []


def only_moves(game: Game, action: Action) -> Variable | None:
    """The number that is all there is to the action. Cut to none, the action does nothing."""
    found = plain_moves(action)
    is_all = len(found) == len(action.steps) and len({move.param for move in found}) == 1
    return found[0].param if is_all and moves(game, action) else None


def tests_what_moves(game: Game, action: Action) -> bool:
    """Whether its condition must hold again for a number that has been cut."""
    return any(move.param in find(action.only_if, Variable) for move in moves(game, action))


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
