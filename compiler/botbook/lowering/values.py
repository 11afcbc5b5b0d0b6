"""The meaning of each value."""

from dataclasses import replace
from functools import reduce
from math import inf
from typing import Literal, assert_never

from botbook.english.words import Text, plain
from botbook.lowering import maps
from botbook.lowering import plan as p
from botbook.lowering.place import Place
from botbook.model import expressions as e
from botbook.model.expressions import Criterion, Expr, Selection, Type
from botbook.model.game import Game, Tally, Term
from botbook.model.ranges import held, held_arguments, reach
from botbook.model.tree import find, substitute

EVEN_SHARE = "_even"
FEW_RIVALS = 6
FEW_VALUES = 4  # so few are counted one by one, which is quicker than a loop

_COMPARATORS: dict[e.Comparator, Literal["==", "<", "<=", ">", ">="]] = {
    "=": "==", "<": "<", "<=": "<=", ">": ">", ">=": ">=",
}  # fmt: skip


def lower(at: Place, expr: Expr) -> p.Value:
    match expr:
        case e.Literal():
            return p.Constant(expr.value)
        case e.Variable() | Selection():
            return at.names.get(expr.name) or p.Local(expr.name)
        case e.Ref():
            return _reference(at, expr)
        case e.Items():
            known = [item.value for item in expr.items if isinstance(item, e.Literal)]
            if len(known) == len(expr.items):
                return p.Constant(tuple(known))
            return p.Row(lower_all(at, expr.items))
        case e.Binary():
            return _arithmetic(at, expr)
        case e.Held():
            return within(at, lower(at, expr.value), expr.type, expr.value)
        case e.Compare():
            return p.Comparison(_COMPARATORS[expr.op], lower(at, expr.left), lower(at, expr.right))
        case e.Among():
            return among(lower(at, expr.subject), expr.values)
        case e.Within():
            return p.Comparison("in", lower(at, expr.item), lower(at, expr.items))
        case e.Not():
            return negation(lower(at, expr.test))
        case e.Logic():
            return p.Logic(expr.op, lower_all(at, expr.parts))
        case e.Choice():
            return p.Conditional(
                lower(at, expr.test), _arm(at, expr.then), _arm(at, expr.otherwise)
            )
        case e.Over():
            return _over(at, expr)
        case e.Leads():
            if spelled := _comparisons(at.game, expr):
                return lower(at, spelled)
            return p.Comparison("in", lower(at, expr.who), candidates(at, expr.group))
        case e.Price():
            amount = lower(at, held(expr.amount, e.COUNT, at.game))
            if isinstance(amount, p.Constant):
                return p.Constant((expr.direction, amount.value))
            return p.Row(p.given(expr.direction, amount))
        case e.Gap():
            return p.helper("gap", at.owner, plain(at.voice.fill(expr.text)))
        case e.Dash():
            if expr.type == e.PRICE:
                return p.Constant(None)
            return p.helper("absent", at.owner, f"{at.owner} has no value here")
        case e.Rest():
            return at.pot.left if at.pot else at.names["rest"]
        case e.Ordinal():
            kind = at.game.kinds[expr.value.type.kind]
            return p.Lookup(tuple((x, kind.number(x)) for x in kind.values), lower(at, expr.value))
        case e.Size():
            lengths: list[p.Value] = [p.Length(lower(at, each)) for each in expr.lists]
            return reduce(lambda left, right: p.Arithmetic("+", left, right), lengths)
        case e.Evenly():
            return at.names.get(EVEN_SHARE) or p.Constant(1)
        case e.Presumed():
            return p.service("presumes", p.Deferred(lower(at.trying(), expr.test)))
        case e.Sole():
            return p.helper("sole", candidates(at, expr.group), at.owner)
        case e.Distance():
            return maps.distance(at, expr)
        case e.Connected():
            return maps.connected(at, expr)
        case e.Grid():
            raise AssertionError("a table is lowered to statements")
    assert_never(expr)


def lower_all(at: Place, exprs: tuple[Expr, ...]) -> tuple[p.Value, ...]:
    return tuple([lower(at, each) for each in exprs])


def deferred(at: Place, expr: Expr | None) -> p.Value | None:
    return p.Deferred(lower(at, expr)) if expr else None


def negation(test: p.Value) -> p.Value:
    if isinstance(test, p.Comparison) and test.op in ("==", "in"):
        return test.but(op="!=" if test.op == "==" else "not in")
    return test.test if isinstance(test, p.Not) else p.Not(test)


def among(subject: p.Value, values: tuple[str, ...]) -> p.Value:
    if len(values) == 1:
        return p.Comparison("==", subject, p.Constant(values[0]))
    return p.Comparison("in", subject, p.Options(values))


def capped(
    at: Place, op: e.Bound, number: p.Value, limit: p.Value, of: Type, what: Expr | str
) -> p.Value:
    if at.trial:
        return p.Arithmetic("min" if op == "at most" else "max", number, limit)
    words = what if isinstance(what, str) else plain(at.voice.noun(what))
    return p.Capped(op, number, limit, words, at.currency(of))


def within(at: Place, number: p.Value, ends: Type, what: Expr | str) -> p.Value:
    if ends.low is not None:
        number = capped(at, "at least", number, p.Constant(ends.low), ends, what)
    if ends.high is not None:
        number = capped(at, "at most", number, p.Constant(ends.high), ends, what)
    return number


def _arm(at: Place, arm: Expr) -> p.Value:
    if at.probes is None or isinstance(arm, e.Choice):
        return lower(at, arm)
    return at.probed(f"the branch {plain(at.voice.noun(arm))}", arm, lower(at, arm))


def flat_name(at: Place, id: str, args: tuple[Expr, ...]) -> p.Value:
    """The name under which the position holds a fact or tally, such as `ships.north`."""
    prefix = "~" if isinstance(at.game.declarations[id], Tally) else ""
    return p.concat(prefix + id, *(part for arg in args for part in (".", lower(at, arg))))


def flat_names(game: Game, ids: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([key for id in ids for key, _ in game.instances(game.declarations[id])])


def _reference(at: Place, ref: e.Ref) -> p.Value:
    declared = at.game.declarations[ref.id]
    if isinstance(declared, Term):
        return p.Call(
            f"_value_{ref.id}", lower_all(at, held_arguments(declared, ref.args, at.game))
        )
    start: p.Data = () if ref.type.sequence else 0 if ref.type.numeric else False
    default = p.Constant(start) if isinstance(declared, Tally) else None
    return p.Read(flat_name(at, ref.id, ref.args), default)


def _arithmetic(at: Place, expr: e.Binary) -> p.Value:
    left, right = lower(at, expr.left), lower(at, expr.right)
    match expr.op:
        case "+" | "-":
            return p.Arithmetic(expr.op, left, right)
        case "*":
            low, high = reach(expr, at.game)
            product = p.Arithmetic("*", left, right)
            return p.helper("sized", product) if low == -inf or high == inf else product
        case "up" | "down":
            return p.Arithmetic("ceiling" if expr.op == "up" else "floor", left, right)
        case "at most" | "at least":
            return capped(at, expr.op, left, right, expr.type, expr.left)
    assert_never(expr.op)


def _comparisons(game: Game, leads: e.Leads) -> Expr | None:
    """Having the most, as a comparison with each rival, which asks for less."""
    group, who = leads.group, leads.who
    kind, rank, measure = game.kinds[group.type.kind], group.criterion.rank, group.criterion.measure
    optional = {value for value, _ in kind.included}
    if not isinstance(who, e.Literal) or who.value in optional:
        return None
    if not 1 < len(kind.values) <= FEW_RIVALS or find(measure, Selection):
        return None
    assert measure
    scores = {v: substitute(measure, {group.name: e.Literal(group.type, v)}) for v in kind.values}
    own = scores.pop(str(who.value))
    op: e.Comparator = "<=" if rank == "fewest" else ">" if rank == "outright most" else ">="
    tests: list[Expr] = [e.Compare(e.FLAG, ">", own, e.Literal(e.NUMBER, 0))] * ("most" in rank)
    for rival, score in scores.items():
        absent = [e.Not(e.FLAG, test) for value, test in kind.included if value == rival]
        test = e.Compare(e.FLAG, op, own, score)
        tests.append(e.Logic(e.FLAG, "or", (*absent, test)) if absent else test)
    return e.Logic(e.FLAG, "and", tuple(tests))


def members(at: Place, kind: str) -> p.Value:
    """The values of a kind that are in the game."""
    return p.Call(f"_members_{kind}") if at.game.kinds[kind].included else p.KindValues(kind)


def size_of(at: Place, group: Selection) -> int:
    return len(at.game.kinds[group.type.kind].values)


def hiding(at: Place, name: str) -> Place:
    """The place in which a loop's own `name` hides any other."""
    if name not in at.names:
        return at
    return replace(at, names={key: value for key, value in at.names.items() if key != name})


def _only_looks_up(test: Expr, group: Selection) -> bool:
    args = [arg for ref in find(test, e.Ref) for arg in ref.args]
    return not find(test, Selection) and all(
        each.name != group.name or any(each is arg for arg in args)
        for each in find(test, e.Variable)
    )


def _over(at: Place, over: e.Over) -> p.Value:
    group, kind = over.group, at.game.kinds[over.group.type.kind]
    where, inner = group.criterion.where, hiding(at, group.name)
    is_simple = not kind.included and len(kind.values) <= FEW_VALUES
    if is_simple and over.op in ("any", "count") and where and _only_looks_up(where, group):
        each = (replace(at, names={**at.names, group.name: p.Constant(v)}) for v in kind.values)
        tests = tuple([lower(place, where) for place in each])
        if over.op == "any":
            return p.Logic("or", tests)
        total: p.Value = p.Conditional(tests[0], p.Constant(1), p.Constant(0))
        for test in tests[1:]:
            total = p.Arithmetic("+", total, p.Conditional(test, p.Constant(1), p.Constant(0)))
        return total
    source, size = members(at, kind.id), size_of(at, group)
    passes = lower(inner, where) if where else None
    match over.op:
        case "any":
            return p.Over("any", group.name, source, size, None, passes or p.Constant(True))
        case "count":
            return p.Over("total", group.name, source, size, passes, p.Constant(1))
        case "list":
            return p.Over("row", group.name, source, size, passes, p.Local(group.name))
        case "total" | "highest" | "lowest":
            assert over.measure
            return p.Over(over.op, group.name, source, size, passes, lower(inner, over.measure))
    assert_never(over.op)


def kept(at: Place, selection: Selection, source: p.Value, test: p.Value) -> p.Value:
    name = selection.name
    return p.Over("list", name, source, size_of(at, selection), test, p.Local(name))


def candidates(at: Place, selection: Selection) -> p.Value:
    return narrowed(at, members(at, selection.type.kind), selection, selection.criterion)


def narrowed(at: Place, source: p.Value, selection: Selection, criterion: Criterion) -> p.Value:
    """The list of those in `source` that the criterion keeps."""
    at, rank = hiding(at, selection.name), criterion.rank
    where = lower(at, criterion.where) if criterion.where else None
    measure = lower(at, criterion.measure) if criterion.measure else None
    passing = kept(at, selection, source, where) if where else source
    track = p.KindValues(selection.type.kind)
    match rank:
        case "":
            return passing if where else p.Listed(source)
        case "most" | "outright most" | "highest" | "fewest":
            assert measure
            scores = p.Over(
                "scores", selection.name, source, size_of(at, selection), where, measure
            )
            return p.helper("outright_most" if rank == "outright most" else rank, scores)
        case "first" | "last":
            return p.helper(rank, passing, measure or track)
        case "starting at" | "next after":
            return p.helper("onward", passing, track, measure, int(rank == "next after"))
        case "next before":
            backwards = at.game.kinds[selection.type.kind].values[::-1]
            return p.helper("onward", passing, backwards, measure, 1)
    assert_never(rank)


def live_text(at: Place, words: Text) -> p.Value:
    """A sentence whose values the engine fills in."""
    pieces: list[str | p.Value] = []
    for word in words:
        if word.value is None:
            pieces.append(word.text)
        elif word.plural:
            is_one = p.Comparison("==", lower(at, word.value), p.Constant(1))
            pieces.append(p.Conditional(is_one, *p.given(word.plural.one, word.plural.many)))
        else:
            shown = _shown(at, word.value)
            pieces.append(p.helper("owner", shown) if word.role == "owner" else shown)
    return p.concat(*pieces)


def _shown(at: Place, expr: Expr) -> p.Value:
    of, value = expr.type, lower(at, expr)
    if of.base == "kind":
        return p.Label(of.kind, value)
    if of.numeric and of.low is not None and of.low >= 0:
        return p.concat(at.currency(of), p.Digits(value))
    return p.service("show", value, p.DomainOf(of))
