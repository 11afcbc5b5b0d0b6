"""Reads tables and `by` cases, and finds their holes, overlaps and unreachable rows."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import prod

from botbook.analysis.expressions import check_stored
from botbook.analysis.scope import Miss, Scope, describe
from botbook.diagnostics import AlreadyReported, Problem, Span, fix, suggest
from botbook.model.expressions import Band, Cell, Dash, Expr, Grid, Pattern, Type, matches
from botbook.syntax import lines as n
from botbook.syntax import values as v

MAX_CELLS = 100_000

Placed = tuple[Pattern, Span]


def read_grid(
    parent: n.Line, keys: list[tuple[str, Expr]], of: Type, title: str, scope: Scope
) -> Grid:
    """The rows under `parent`. `keys` pairs each key with the name that the file gives it."""
    report = scope.symbols.report
    rows = parent.under(n.Row)
    if not rows or parent.under(n.Broken):
        raise AlreadyReported
    if not 1 <= len(keys) <= 2:
        hint = "give it one or two keys after `by`; a cell can name another table"
        raise Problem("table-shape", f"this table has {len(keys)} keys", parent.at, hint)
    axes, values = _layout(rows, [name for name, _ in keys], scope)
    patterns = []
    for (_, key), heads in zip(keys, axes, strict=True):
        at = rows[0].at if heads[0][1] is rows[0] else parent.at
        patterns.append(
            read_axis(
                _with_else([x for x, _ in heads], key.type, scope), key.type, at, title, scope
            )
        )
    if prod(sum(map(len, axis)) for axis in patterns) > MAX_CELLS:
        message = f"this table has more than the limit of {MAX_CELLS:,} cells"
        raise Problem("too-large", message, parent.at, "split it, or group its keys")
    cells = []
    for position, node in zip(product(*patterns), values, strict=True):
        with report.catching():
            is_dash = isinstance(node, v.Dash)
            value = Dash(of, at=node.at) if is_dash else check_stored(node, scope, of)
            cells += [Cell(each, value, at=node.at) for each in product(*position)]
    order = [_ordering(key.type, scope) for _, key in keys]
    cells.sort(key=lambda cell: [_rank(*pair) for pair in zip(cell.patterns, order, strict=True)])
    return Grid(of, tuple(key for _, key in keys), tuple(cells), at=parent.at)


def _with_else(heads: list[v.Value], key: Type, scope: Scope) -> list[v.Value | None]:
    is_value = key.kind and "else" in scope.symbols.values(key)
    is_else = isinstance(last := heads[-1], v.Name) and last.id == "else" and not is_value
    return [*heads[:-1], None if is_else else last]


def _layout(
    rows: list[n.Row], names: list[str], scope: Scope
) -> tuple[list[list[tuple[v.Value, n.Row]]], list[v.Value]]:
    """Each key's headings (with their rows), and the value cells in reading order."""
    head, body = rows[0], rows[1:]
    ragged = [row for row in body if len(row.cells) != len(head.cells)]
    for row in ragged:
        message = f"this row has {len(row.cells)} cells, the heading {len(head.cells)}"
        hint = "give each column one cell; write `-` where there is no value"
        scope.symbols.report.add(Problem("table-shape", message, row.at, hint))
    if ragged:
        raise AlreadyReported
    corner = isinstance(head.cells[0], v.Name) and head.cells[0].id == names[0]
    across = [(cell, head) for cell in head.cells[corner:]]
    down = [(row.cells[0], row) for row in body]
    values = [cell for row in body for cell in row.cells[corner:]]
    if body and corner and across and (len(names) == 2 or len(across) == 1):
        return ([down, across] if len(names) == 2 else [down]), values
    if len(names) == 1 and not corner and len(body) == 1:
        return [across], values
    hint = f"start the heading with `| {names[0]} |`, and each row with one of its values"
    if len(names) == 1:
        hint = f"write one row of keys over one row of values, or {hint}"
    raise Problem("table-shape", "this table's layout is unclear", head.at, hint)


def read_axis(
    headings: list[v.Value | None], key: Type, at: Span, title: str, scope: Scope
) -> list[list[Pattern]]:
    """The patterns of each heading. None is `else`, and takes all that is left."""
    if key.sequence:
        raise Problem("wrong-type", "a list cannot be a key", at, "use a kind, number or yes/no")
    report, errors_before = scope.symbols.report, scope.symbols.report.errors
    groups: list[list[Placed]] = [[] for _ in headings]
    for group, heading in zip(groups, headings, strict=True):
        several = heading.items if isinstance(heading, v.Items | v.Alternatives) else [heading]
        for node in filter(None, several):
            with report.catching():
                group += [(each, node.at) for each in _patterns(node, key, scope)]
    placed = [each for group in groups for each in group]
    if report.errors == errors_before:
        for problem in _overlaps(placed):
            report.add(problem)
        missing = _holes([pattern for pattern, _ in placed], key, scope)
        if not headings[-1]:
            groups[-1] = [(pattern, at) for pattern in missing]
            if not missing:
                message = "every value has a case, so `else` is never reached"
                report.add(Problem("unreachable", message, at, "remove the `else`"))
        elif missing:
            names = ", ".join(map(_spell, missing))
            hint = f'add {names}; write `gap "…"` if the source gives nothing'
            hint = fix(hint, f"Add {names} as a gap", missing=tuple(map(_spell, missing)))
            report.add(Problem("missing-case", f"{title} has nothing for {names}", at, hint))
    return [[pattern for pattern, _ in group] for group in groups]


def _patterns(node: v.Value, key: Type, scope: Scope) -> list[Pattern]:
    if key.base != "kind" or not isinstance(node, v.Range):
        return [_pattern(node, key, scope)]
    band, values = read_band(node), scope.symbols.values(key)
    if found := [each for each in values if each.isdigit() and band.holds(int(each))]:
        return list(found)
    message = f"`{key.kind}` has no value in this range"
    raise Problem("unknown-name", message, node.at, f"use some of: {', '.join(values)}")


def _pattern(node: v.Value, key: Type, scope: Scope) -> Pattern:
    at = node.at
    if key.base == "flag" and isinstance(node, v.Flag):
        return node.value
    if key.numeric and isinstance(node, v.Number | v.Range):
        band = read_band(node)
        low = max(bound for bound in (band.low, key.low) if bound is not None)
        high = min((bound for bound in (band.high, key.high) if bound is not None), default=None)
        if high is not None and low > high:
            message = f"{_spell(band)} can never come up"
            hint = f"the key runs {_spell(Band(key.low, key.high))}; remove this, or widen that"
            raise Problem("unreachable", message, at, hint)
        return Band(low, high)
    if key.base == "kind" and isinstance(node, v.Name | v.Number) and not getattr(node, "args", ()):
        word = str(node.id if isinstance(node, v.Name) else node.value)
        values = scope.symbols.values(key)
        if word not in values:
            scope.symbols.misses.append(Miss(word, values, what="value"))
            hint = suggest(word, values, f"use one of: {', '.join(values)}")
            raise Problem("unknown-name", f"`{key.kind}` has no value `{word}`", at, hint)
        return word
    hint = "a range is written 4..6, or 15.. with no end" if key.numeric else "join values with /"
    raise Problem("wrong-type", f"this heading must be {describe(key)}", at, hint)


def read_band(node: v.Number | v.Range) -> Band:
    if isinstance(node, v.Number):
        return Band(node.value, node.value)
    band = Band(node.low.value, node.high.value if node.high else None)
    if band.high is not None and not band.holds(band.high):
        raise Problem("out-of-range", "this range is empty", node.at, "put the lower end first")
    return band


def _overlaps(placed: list[Placed]) -> Iterator[Problem]:
    seen: dict[Pattern, Span] = {}
    for pattern, at in placed:
        if pattern in seen:
            message = f"{_spell(pattern)} is given twice, so this one is never reached"
            yield Problem("duplicate", message, at, "remove one of them", seen[pattern])
        seen.setdefault(pattern, at)
    bands = sorted((p for p in seen if isinstance(p, Band)), key=lambda band: band.low or 0)
    for lower, upper in pairwise(bands):
        if matches(lower, upper.low or 0):
            message = f"{_spell(lower)} and {_spell(upper)} overlap"
            hint = "end one range just before the next begins"
            yield Problem("overlap", message, seen[upper], hint, seen[lower])


def _holes(patterns: list[Pattern], key: Type, scope: Scope) -> list[Pattern]:
    if not key.numeric:
        return [value for value in _ordering(key, scope) if value not in patterns]
    holes: list[Pattern] = []
    uncovered = key.low
    for band in sorted((p for p in patterns if isinstance(p, Band)), key=lambda b: b.low or 0):
        assert band.low is not None
        if uncovered is None or band.low > uncovered:
            holes.append(Band(uncovered, band.low - 1))
        if band.high is None:
            return holes
        uncovered = band.high + 1 if uncovered is None else max(uncovered, band.high + 1)
    if key.high is None or uncovered is None or uncovered <= key.high:
        holes.append(Band(uncovered, key.high))
    return holes


def _ordering(key: Type, scope: Scope) -> list[Pattern]:
    return list(scope.symbols.values(key)) if key.kind else [False, True]


def _rank(pattern: Pattern, order: list[Pattern]) -> int:
    return (pattern.low or 0) if isinstance(pattern, Band) else order.index(pattern)


def _spell(pattern: Pattern) -> str:
    if isinstance(pattern, Band):
        ends = ["" if end is None else str(end) for end in (pattern.low, pattern.high)]
        return ends[0] if pattern.low == pattern.high is not None else "..".join(ends)
    return pattern if isinstance(pattern, str) else ("yes" if pattern else "no")
