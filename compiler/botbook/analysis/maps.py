"""Maps: their links, and the values that are read off them."""

from botbook.analysis import expressions
from botbook.analysis.scope import Scope, only_line, warn
from botbook.diagnostics import AlreadyReported, Problem, Span
from botbook.model import expressions as e
from botbook.model.expressions import FLAG, NUMBER, Expr, Type
from botbook.model.game import Term
from botbook.syntax import lines as n
from botbook.syntax import values as v


def read_links(line: n.Map, term: Term, scope: Scope) -> Expr:
    """Each link holds both ways. A value's neighbours are in the order of their links."""
    of, rows = term.params[0].type, line.under(n.Row)
    if not rows or line.under(n.Broken):
        raise AlreadyReported
    links: dict[str, dict[str, Span]] = {value: {} for value in scope.symbols.values(of)}
    for row in rows:
        with scope.symbols.report.catching():
            _link(row, links, of, scope)
    cells = []
    for value, others in links.items():
        if not others:
            warn(scope, "unlinked", f"`{value}` has no link", line.at, "add one, unless it is so")
        listed = tuple(e.Literal(of, each) for each in others)
        cells.append(e.Cell((value,), e.Items(term.type, listed), at=line.at))
    return e.Grid(term.type, term.params, tuple(cells), at=line.at)


def _link(row: n.Row, links: dict[str, dict[str, Span]], of: Type, scope: Scope) -> None:
    def value(node: v.Value) -> str:
        found = expressions.check(node, Scope(scope.symbols), of)
        if not isinstance(found, e.Literal):
            raise Problem("wrong-type", "this is no value", node.at, f"name one of `{of.kind}`")
        return str(found.value)

    if len(row.cells) != 2:
        hint = "write a value, then those that it is linked to: `| a | b, c |`"
        raise Problem("table-shape", "a map's row has two cells", row.at, hint)
    start, goals = value(row.cells[0]), row.cells[1]
    for node in goals.items if isinstance(goals, v.Items) else [goals]:
        if (goal := value(node)) == start:
            raise Problem("duplicate", f"`{start}` is linked to itself", node.at, "remove it")
        if goal in links[start]:
            message, hint = f"`{start}` and `{goal}` are linked already", "a link holds both ways"
            raise Problem("duplicate", message, node.at, f"{hint}: remove one", links[start][goal])
        links[start][goal] = links[goal][start] = node.at


def map_for(name: v.Word | None, ends: list[v.Value], at: Span, scope: Scope) -> Term:
    """The map that is named, or else the only one on which these values lie."""
    symbols = scope.symbols
    every = [id for ids in symbols.maps.values() for id in ids]
    if name and name not in every:
        raise symbols.unknown(name, "map", every)
    maps = [each for id in every if isinstance(each := symbols.declarations[id], Term)]
    maps = [each for each in maps if each.id == name] or maps
    fitting, problems = [], []
    for each in maps:
        try:
            for end in ends:
                expressions.check(end, scope, each.params[0].type)
            fitting.append(each)
        except Problem as problem:
            problems.append(problem)
    if fitting[1:]:
        hint = f"add `by` and one of: {', '.join(each.id for each in fitting)}"
        raise Problem("ambiguous", "more than one map could be meant", at, hint)
    if not fitting:
        if not problems and (symbols.incomplete or "map" in symbols.broken):
            raise AlreadyReported
        hint = 'declare one, as in `map roads "the roads from {town}" of town`'
        raise next(iter(problems), Problem("missing-map", "this game has no map", at, hint))
    return fitting[0]


def next_to(node: v.NextTo, scope: Scope) -> Expr:
    found = map_for(node.map, [node.left, node.right], node.at, scope)
    left, right = (
        expressions.check(x, scope, found.params[0].type) for x in (node.left, node.right)
    )
    test = e.Within(FLAG, left, e.Ref(found.type, found.id, (right,), at=node.at), at=node.at)
    return e.Not(FLAG, test, at=node.at) if node.negated else test


def way(node: v.Way, scope: Scope) -> Expr:
    found = map_for(node.map, [node.start, node.goal], node.at, scope)
    of = found.params[0].type
    start, goal = (expressions.check(each, scope, of) for each in (node.start, node.goal))
    if node.through:
        group = expressions.read_group(node.through, scope)[0]
        if group.type != of:
            message = f"`{found.id}` links each `{of.kind}`"
            raise Problem(
                "wrong-type", message, node.through.at, f"write `through {of.kind} that …`"
            )
    else:
        group = e.Selection(of, "each", scope.introduce(of.kind, of)[1].name, at=node.at)
    links = e.Ref(found.type, found.id, (group.variable,), at=node.at)
    value = e.Distance(
        NUMBER if node.is_there is None else FLAG, group, links, start, goal, at=node.at
    )
    return e.Not(FLAG, value, at=node.at) if node.is_there is False else value


def read_search(line: n.Search, term: Term, scope: Scope) -> Expr:
    origin = only_line(line, scope, n.Origin)
    if origin is None:
        raise AlreadyReported
    found = map_for(origin.map, [origin.value], origin.at, scope)
    of = found.params[0].type
    if term.type != found.type:
        message = f"a search of `{found.id}` gives a list of `{of.kind}`"
        raise Problem("wrong-type", message, line.type.at, f"write `list of {of.kind}`")
    inner, variable = scope.introduce(of.kind, of)
    through = only_line(line, scope, n.Through)
    where = expressions.check(through.value, inner, FLAG) if through else None
    limits: dict[bool, n.AtMost] = {}
    for each in line.under(n.AtMost):
        if (first := limits.setdefault(each.different is not None, each)) is not each:
            raise Problem("duplicate", "this is given twice", each.at, "keep one", first.at)
    most, most_sorts = (
        expressions.check(limits[key].value, scope, NUMBER) if key in limits else None
        for key in (False, True)
    )
    different = limits[True].different if True in limits else None
    sorted_by = expressions.infer(different, inner) if different else None
    if sorted_by and sorted_by.type.sequence:
        hint = "name something that has one value for each"
        raise Problem("wrong-type", "a list cannot tell them apart", sorted_by.at, hint)
    aims = [_aim(x, inner, of) for x in line.body if isinstance(x, n.Aim | n.Prefer)]
    if not aims or aims[-1].how not in ("first", "last"):
        if [x.how for x in aims] != ["largest"] or limits:
            hint = "end it with `prefer first` or `prefer last`, which go by the kind's order"
            raise Problem("missing-case", "this search can end in a tie", line.at, hint)
    return e.Connected(
        term.type,
        e.Selection(of, "each", variable.name, e.Criterion(where), at=line.at),
        e.Ref(found.type, found.id, (variable,), at=origin.at),
        expressions.check(origin.value, scope, of),
        most,
        sorted_by,
        most_sorts,
        tuple(aims),
        at=line.at,
    )


def _aim(line: n.Aim | n.Prefer, scope: Scope, of: Type) -> e.Aim:
    if isinstance(line, n.Aim):
        if line.measure is None:
            return e.Aim("largest", at=line.at)
        how: e.Aiming = "highest total" if "highest" in line.words else "lowest total"
        return e.Aim(how, expressions.number(line.measure, scope), at=line.at)
    match expressions.read_criterion(line, scope, of):
        case e.Criterion(where=where, rank=""):
            return e.Aim("fitting", where, at=line.at)
        case e.Criterion(where=None, rank="first" | "last" as end, measure=None):
            return e.Aim(end, at=line.at)
        case e.Criterion(where=None, rank="highest" | "fewest" as rank, measure=measure):
            return e.Aim("highest" if rank == "highest" else "lowest", measure, at=line.at)
    hint = "prefer a condition, `highest x`, `lowest total x`, `the largest`, `first` or `last`"
    raise Problem("misplaced", "a search cannot rank its sets this way", line.at, hint)
