"""The meaning of a way across a map, and of a search of it."""

from typing import assert_never

from botbook.english.steps import title
from botbook.english.words import plain
from botbook.lowering import plan as p
from botbook.lowering import values
from botbook.lowering.place import Place
from botbook.model import expressions as e

_NO_LIMIT = 1_000_000


def _of_each(at: Place, group: e.Selection, value: e.Expr | p.Value, times: int = 1) -> p.Value:
    if isinstance(value, e.Expr):
        value = values.lower(values.hiding(at, group.name), value)
    return p.OfEach(group.name, values.size_of(at, group) * times, value)


def _passes(at: Place, group: e.Selection) -> p.Value:
    kind, where = at.game.kinds[group.type.kind], group.criterion.where
    test = values.lower(values.hiding(at, group.name), where or e.YES)
    if kind.included:
        takes_part = p.Comparison("in", p.Local(group.name), values.members(at, kind.id))
        test = p.Logic("and", (takes_part, test))
    return _of_each(at, group, test)


def distance(at: Place, way: e.Distance) -> p.Value:
    far, ends = values.size_of(at, way.group), values.lower_all(at, (way.start, way.goal))
    steps = p.helper(
        "distance", _of_each(at, way.group, way.links), *ends, _passes(at, way.group), far
    )
    return steps if way.type.numeric else p.Comparison("<", steps, p.Constant(far))


def connected(at: Place, search: e.Connected) -> p.Value:
    group = search.group
    most, most_sorts = (
        values.lower(at, each) if each else _NO_LIMIT for each in (search.most, search.most_sorts)
    )
    return p.helper(
        "connected",
        p.Position(),
        plain(title(at.voice, at.game.declarations[at.owner])),
        _of_each(at, group, search.links, 3),
        values.lower(at, search.start),
        _passes(at, group),
        most,
        _of_each(at, group, search.sorted_by or e.YES, 3),
        most_sorts,
        p.Row(tuple(_aim(at, group, each) for each in search.aims)),
    )


def _aim(at: Place, group: e.Selection, aim: e.Aim) -> p.Value:
    kind = at.game.kinds[group.type.kind]
    score: p.Value = p.Lookup(tuple((x, n) for n, x in enumerate(kind.values)), p.Local(group.name))
    if aim.measure:
        score = values.lower(values.hiding(at, group.name), aim.measure)
    match aim.how:
        case "largest":
            score = p.Constant(1)
        case "fitting":
            score = p.Conditional(score, p.Constant(1), p.Constant(0))
        case "lowest total" | "lowest" | "first":
            score = p.Arithmetic("-", p.Constant(0), score)
        case "highest total" | "highest" | "last":
            pass
        case _:
            assert_never(aim.how)
    how = "best" if aim.how in ("highest", "lowest", "first", "last") else "total"
    return p.Row(p.given(how, _of_each(at, group, score, 2)))
