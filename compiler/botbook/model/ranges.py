"""How far a number can reach, and so where the end of a declared range can stop it.

The engine and the printed sentence both take their limits from `held` and `stops`.
"""

from collections.abc import Iterable
from math import inf
from typing import assert_never

from botbook.model import expressions as e
from botbook.model.expressions import Expr, Literal, Type
from botbook.model.game import Declaration, Game, Tally, Term, per_game
from botbook.model.steps import Change
from botbook.runtime.facts import LARGEST, _clamp

Reach = tuple[float, float]  # whole numbers or infinite

_NO_VALUE: Reach = (inf, -inf)


def calculate(op: e.Operator, left: int, right: int) -> int:
    match op:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
        case "down":
            return left // right
        case "up":
            return -(-left // right)
        case "at most":
            return min(left, right)
        case "at least":
            return max(left, right)
    assert_never(op)


def clamped(known: Literal, of: Type) -> Literal:
    value = _clamp(int(known.value), of.low, of.high) if of.numeric else known.value
    return Literal(of, value)


def constant(expr: e.Expression, game: Game) -> Literal | None:
    """The value of `expr`, if it is the same in every position and no step changes it."""
    if isinstance(expr, Literal):
        return expr
    if not isinstance(expr, e.Ref) or expr.id in game.changed_terms:
        return None
    term = game.declarations[expr.id]
    if not isinstance(term, Term):
        return None
    value = term.value
    if isinstance(value, e.Grid) and all(c.value == value.cells[0].value for c in value.cells):
        value = value.cells[0].value
    return clamped(value, term.type) if isinstance(value, Literal) else None


def held(expr: Expr, of: Type, game: Game) -> Expr:
    """`expr` as a place of this type takes it, with only the ends that it can pass."""
    if not of.has_end:
        return expr
    low, high = reach(expr, game)
    ends = _ends(of, of.low is not None and low < of.low, of.high is not None and high > of.high)
    if not ends.has_end:
        return expr
    return clamped(expr, of) if isinstance(expr, Literal) else e.Held(ends, expr, at=expr.at)


def held_arguments(target: Declaration, args: tuple[Expr, ...], game: Game) -> tuple[Expr, ...]:
    return tuple([held(arg, p.type, game) for arg, p in zip(args, target.params, strict=False)])


def stops(change: Change, game: Game) -> Type:
    """The ends of the target's range at which `add`, `subtract` or `adjust` can be stopped."""
    low, high = reach(change.value, game)
    falls, rises = low < 0, high > 0
    if change.op == "subtract":
        falls, rises = rises, falls
    elif change.op == "adjust":
        falls = rises = falls or rises
    return _ends(change.target.type, falls, rises)


def _ends(of: Type, low: bool, high: bool) -> Type:
    return Type(of.base, low=of.low if low else None, high=of.high if high else None)


def reach(expr: Expr, game: Game) -> Reach:
    match expr:
        case Literal():
            return (expr.value, expr.value) if isinstance(expr.value, int) else _NO_VALUE
        case e.Variable():
            return _declared(expr.type)
        case e.Ref():
            return declared_reach(expr.id, game)
        case e.Held():
            return _within(reach(expr.value, game), expr.type)
        case e.Binary():
            return _combined(expr.op, reach(expr.left, game), reach(expr.right, game))
        case e.Choice():
            return _hull([reach(expr.then, game), reach(expr.otherwise, game)])
        case e.Grid():
            return _hull(reach(cell.value, game) for cell in expr.cells)
        case e.Over():
            low, high = _hull([reach(expr.measure, game) if expr.measure else (1, 1), (0, 0)])
            size = len(game.kinds[expr.group.type.kind].values)
            return (low, high) if expr.op in ("highest", "lowest") else (low * size, high * size)
        case e.Ordinal():
            kind = game.kinds[expr.value.type.kind]
            return _hull((each, each) for each in map(kind.number, kind.values))
        case e.Evenly():
            return (1, max(1, reach(expr.value, game)[1]))
        case e.Distance():
            return (0, len(game.kinds[expr.group.type.kind].values))
        case e.Rest() | e.Size():
            return (0, inf)
        case e.Gap() | e.Dash() | e.Items() | e.Selection() | e.Price() | e.Connected():
            return _NO_VALUE
        case e.Compare() | e.Among() | e.Within() | e.Logic() | e.Not() | e.Leads():
            return _NO_VALUE
        case e.Presumed() | e.Sole():
            return _NO_VALUE
    assert_never(expr)


@per_game
def _term_reaches(game: Game) -> dict[str, Reach]:
    return {}


def declared_reach(id: str, game: Game) -> Reach:
    found = game.declarations[id]
    if isinstance(found, Term) and id not in game.changed_terms:
        known = _term_reaches(game)
        if id not in known:
            known[id] = _within(reach(found.value, game), found.type)
        return known[id]
    whole = _declared(getattr(found, "type", e.NUMBER))
    return _hull([whole, (0, 0)]) if isinstance(found, Tally) else whole


def _declared(of: Type) -> Reach:
    return (-inf if of.low is None else of.low, inf if of.high is None else of.high)


def _within(found: Reach, of: Type) -> Reach:
    if found[0] > found[1]:
        return _NO_VALUE
    low, high = _declared(of)
    return min(max(found[0], low), high), min(max(found[1], low), high)


def _hull(reaches: Iterable[Reach]) -> Reach:
    lows, highs = zip(*reaches, strict=True)
    return min(lows), max(highs)


def _combined(op: e.Operator, left: Reach, right: Reach) -> Reach:
    (a, b), (c, d) = left, right
    if a > b or c > d:
        return _NO_VALUE
    match op:
        case "+":
            ends = [a + c, b + d]
        case "-":
            ends = [a - d, b - c]
        case "*":
            ends = [x * y if x and y else 0 for x in left for y in right]
        case "up" | "down":
            divisors = [max(1, int(min(each, LARGEST))) for each in right]
            ends = [
                x if abs(x) == inf else calculate(op, int(x), y) for x in left for y in divisors
            ]
        case "at most":
            ends = [min(a, c), min(b, d)]
        case "at least":
            ends = [max(a, c), max(b, d)]
        case _:
            assert_never(op)
    low, high = min(ends), max(ends)
    return (
        -inf if low < -LARGEST else min(low, LARGEST),
        inf if high > LARGEST else max(high, -LARGEST),
    )


def plain_cell(term: object, key: int | str) -> Literal | None:
    """What a table of one key has for it, if that is a plain value."""
    if not (isinstance(term, Term) and isinstance(term.value, e.Grid)) or term.value.keys[1:]:
        return None
    for cell in term.value.cells:
        band = cell.patterns[0]
        if band == key or (
            isinstance(band, e.Band)
            and isinstance(key, int)
            and (band.low is None or band.low <= key)
            and (band.high is None or key <= band.high)
        ):
            return cell.value if isinstance(cell.value, Literal) else None
    return None
