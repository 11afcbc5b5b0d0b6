"""How much of an action's number really moves.

Where that can be told before the action begins, the number is cut to fit. Elsewhere the action is
watched, and its event is put right afterwards.
"""

from collections.abc import Iterator
from itertools import combinations, takewhile
from typing import NamedTuple

from botbook.diagnostics import Span
from botbook.model import steps as s
from botbook.model.calls import can_upset, shared_param
from botbook.model.expressions import Binary, Expr, Held, Literal, Pattern, Ref, Variable
from botbook.model.game import Action, Game, Procedure, Rule, per_game
from botbook.model.graph import evaluates, evaluation_graph, inverted, reachable
from botbook.model.ranges import held, stops
from botbook.model.tree import find, walk

Branch = tuple[Expr, tuple[Pattern, ...]]  # a value, and what it must be


class Move(NamedTuple):
    """An action adds a parameter to a track, or takes it off."""

    param: Variable
    track: Ref
    sign: int
    supply: Ref | None = None
    branches: tuple[Branch, ...] = ()  # those that it stands under


class Watched(NamedTuple):
    changes: tuple[s.Change, ...]  # those that use one of the action's numbers
    numbers: tuple[Variable, ...]  # those that a change uses as they are
    certain: tuple[Variable, ...]  # of those, the ones that move under no condition
    is_all: bool  # whether the action does nothing if none of them moves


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
            if move.supply and can_upset(game, before, move.supply):
                move = move._replace(supply=None)
            if (stops(step, game).has_end or move.supply) and not _writes(others, move.track.id):
                yield move._replace(branches=branches)
        for branch, body in _branches(step):
            for move in _moves(game, body, before, (*branches, branch)):
                is_known = move.param not in find(branch[0], Variable)
                if is_known and not can_upset(game, before, branch[0]):
                    yield move
        before += (step,)


def _writes(steps: list[s.Step], id: str) -> bool:
    changed = [each.target.id for each in find(steps, s.Change)]
    return id in changed or any(each.id == id for each in find(steps, s.Forget))


def _branches(step: s.Step) -> list[tuple[Branch, s.Steps]]:
    if isinstance(step, s.If) and not step.if_known:
        return [((step.test, (True,)), step.steps), ((step.test, (False,)), step.otherwise)]
    if isinstance(step, s.By):
        return [((step.key, case.patterns), case.steps) for case in step.cases]
    return []


def only_moves(game: Game, action: Action) -> Variable | None:
    """The number that is all there is to the action. Cut to none, the action does nothing."""
    found, changes = moves(game, action), find(action.steps, s.Change)
    if not found or find(action.steps, s.Forget):
        return None
    param = found[0].param
    is_all = all(x.op in ("add", "subtract") and _is_multiple(x.value, param) for x in changes)
    return param if is_all else None


def _is_multiple(value: Expr, param: Variable) -> bool:
    return value == param or (
        isinstance(value, Binary) and value.op == "*" and param in (value.left, value.right)
    )


def tests_what_moves(game: Game, action: Action) -> bool:
    """Whether its condition must hold again for a number that has been cut."""
    return any(move.param in find(action.only_if, Variable) for move in moves(game, action))


def _move(step: s.Change) -> Move | None:
    plain = all(isinstance(arg, Variable | Literal) for arg in step.target.args)
    if plain and step.op in ("add", "subtract") and step.target.type.numeric:
        if isinstance(step.value, Variable):
            return Move(step.value, step.target, 1 if step.op == "add" else -1, step.supply)
    return None


def as_sum(change: s.Change) -> s.Change:
    """`set x to x + n` moves as `add n to x` does."""
    value = change.value
    if change.op == "set" and isinstance(value, Binary) and value.op in ("+", "-"):
        if value.left == change.target:
            return change.but(op="add" if value.op == "+" else "subtract", value=value.right)
        if value.right == change.target and value.op == "+":
            return change.but(op="add", value=value.left)
    return change


def number_moved(change: s.Change) -> Variable | None:
    value = as_sum(change).value
    return value if isinstance(value, Variable) and value.type.numeric else None


def can_stop(game: Game, change: s.Change) -> bool:
    if change.op == "set":
        return isinstance(held(change.value, change.target.type, game), Held)
    return change.op in ("left", "right") or stops(change, game).has_end or bool(change.supply)


def watched(game: Game, action: Action) -> Watched | None:
    """None if every use of its numbers goes through whole, once they are cut."""
    own, every = {x for x in action.params if x.type.numeric}, find(action.steps, s.Change)
    changes = [
        each
        for each in every
        if (each.target.type.numeric or each.op in ("left", "right"))
        and not own.isdisjoint(find(each.value, Variable))
    ]
    stoppable = [each for each in changes if can_stop(game, each)]
    cut = [move._replace(branches=()) for move in moves(game, action)] if stoppable else []
    meet = any(
        one.target.id == other.target.id and (one.op == other.op or one.value != other.value)
        for one, other in combinations(stoppable, 2)
    )
    if not meet and all(_move(each) in cut for each in stoppable):
        return None
    direct = [each for each in changes if number_moved(each)]
    certain = [number_moved(each) for each in _under_no_condition(action.steps)]
    numbers = [x for x in action.params if x in map(number_moved, direct)]
    is_all = every == [x for x in direct if as_sum(x).op != "set"] and not find(
        action.steps, s.Forget
    )
    return Watched(
        tuple(changes), tuple(numbers), tuple(x for x in numbers if x in certain), is_all
    )


def _under_no_condition(steps: s.Steps) -> Iterator[s.Change]:
    for step in steps:
        if isinstance(step, s.Change) and as_sum(step).op != "set":
            yield step
        elif isinstance(step, s.ForEach | s.Repeat):
            yield from _under_no_condition(step.steps)


def can_come_to_nothing(game: Game, action: Action, param: Variable) -> bool:
    """Whether cutting this number can keep the action from being done at all."""
    least = param.type.low or 0
    return least > 0 or param == only_moves(game, action) or tests_what_moves(game, action)


@per_game
def _hanging_on_tracks(game: Game) -> set[str]:
    own = [
        action.id
        for action in game.all(Action)
        if watched(game, action)
        or any(can_come_to_nothing(game, action, move.param) for move in moves(game, action))
    ]
    return reachable(inverted(evaluation_graph(game)), own)


def hangs_on_tracks(game: Game, step: s.Step) -> bool:
    """Whether a track can decide if something under the step is done."""
    return not _hanging_on_tracks(game).isdisjoint(evaluates(step, game))


@per_game
def _withdrawals(game: Game) -> dict[tuple[str, Span], s.Change]:
    pots = {each.pot.id for each in find(game.all(Rule), s.ShareOut)}
    return {
        (procedure.id, each.at): each
        for procedure in (game.all(Procedure) if pots else ())
        for each in walk(procedure.steps)
        if isinstance(each, s.Change) and each.target.id in pots
        if as_sum(each).op == "subtract" and number_moved(each)
    }


def is_withdrawal(game: Game, owner: str, change: s.Change) -> bool:
    """Whether it takes a parameter off something that is shared out somewhere."""
    return (owner, change.at) in _withdrawals(game.whole or game)


def may_pay_itself(game: Game, call: s.Call, pot: Ref) -> bool:
    """Whether the step can take its share off the pot, which then must not be charged again."""
    game = game.whole or game
    found = [(id, each) for (id, _), each in _withdrawals(game).items() if each.target.id == pot.id]
    if isinstance(game.declarations[call.id], Action):
        return any(
            (id, number_moved(each)) == (call.id, shared_param(game, call)) for id, each in found
        )
    return not reachable(evaluation_graph(game), [call.id]).isdisjoint(id for id, _ in found)
