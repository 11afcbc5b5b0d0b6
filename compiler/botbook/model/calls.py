"""What a call leaves unsaid: its arguments, and which test it makes."""

from botbook.model import steps as s
from botbook.model.effects import may_change
from botbook.model.expressions import Expr, Selection, Variable
from botbook.model.game import Declaration, Game, Rule
from botbook.model.graph import evaluates, evaluation_graph, reachable
from botbook.model.ranges import held_arguments
from botbook.model.tree import find, renamed_apart, substitute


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
    return can_upset(whole, earlier, caller.when)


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


def can_upset(game: Game, steps: s.Steps, value: Expr | None) -> bool:
    changed = may_change(steps, game)
    return not changed.isdisjoint(reachable(evaluation_graph(game), evaluates(value, game)))


def shared_param(game: Game, call: s.Call) -> Variable | None:
    """Under `share out`, the parameter that is paid from the pot."""
    return next((each for each in game.declarations[call.id].params if each.type.numeric), None)
