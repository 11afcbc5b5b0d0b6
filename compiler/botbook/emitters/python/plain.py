"""The public function of a table or term: `troops(mood="calm")`."""

from dataclasses import replace

from botbook.emitters.python.expressions import Translator, clamped
from botbook.emitters.python.functions import summary
from botbook.emitters.python.source import Code, docstring, python_type, safe_name
from botbook.model import expressions as e
from botbook.model.game import Fact, Term
from botbook.model.tree import find

LONGEST_CHAIN = 3  # a longer run of rows is halved first


def write_plain_function(t: Translator, code: Code, term: Term) -> None:
    """The usual call of a table is answered inline. Anything else takes the engine's own way,
    which also finds the right error."""
    keys = _keyword_keys(t, term)
    others = _keyword_facts(t, term, keys)
    params = [f"{name}: {python_type(of)} | None = None" for name, of in (keys | others).items()]
    listed = ", ".join([*["*"] * bool(params), *params, "**facts: Any"])
    of = python_type(term.type)
    with code.block(f"def {safe_name(term.id)}({listed}) -> {of}"):
        code.line(docstring(summary(t, term)))
        if keys and isinstance(term.value, e.Grid):
            checks = [_check(name, key) for name, key in keys.items()]
            if all(isinstance(c.value, e.Literal | e.Dash | e.Gap) for c in term.value.cells):
                with code.block(f"if {' and '.join(['not facts', *checks])}"):
                    _inline(t, code, term, list(term.value.cells), list(keys))
            else:
                _with_other_facts(t, code, term, keys, others)
            code.line(f"facts.update({', '.join(f'{name}={name}' for name in keys | others)})")
        code.line(f"checked: {of} = _ENGINE.value({term.id!r}, facts)")
        code.line("return checked")


def _with_other_facts(
    t: Translator, code: Code, term: Term, keys: dict[str, e.Type], others: dict[str, e.Type]
) -> None:
    """The other arguments serve as the position. A missing or unusual one falls through."""
    assert isinstance(term.value, e.Grid)
    checks = [
        _check(name, of) if of.base != "kind" else f"{name} is not None"
        for name, of in keys.items()
    ]
    for name, of in others.items():
        among = t.matching(name, t.game.kinds[of.kind].values) if of.kind else _check(name, of)
        checks.append(f"({name} is None or ({among}))")
    with code.block("try"), code.block(f"if {' and '.join(checks)}"):
        with code.block("if facts"), code.block("for name_, given_ in facts.items()"):
            with code.block("if _QUICK[name_][given_] is not type(given_)"):
                code.line("raise KeyError(name_)")
        code.line("g = facts  # noqa: F841")
        t = replace(t, arguments=frozenset(keys | others))
        _inline(t, code, term, list(term.value.cells), list(keys))
    with code.block("except (KeyError, TypeError)"):
        code.line("pass")


def _keyword_keys(t: Translator, term: Term) -> dict[str, e.Type]:
    """The keys of a table, if each is a single fact or a parameter, and no parameter is left."""
    grid = term.value
    if not isinstance(grid, e.Grid):
        return {}
    keys = {}
    for key in grid.keys:
        if isinstance(key, e.Variable):
            keys[key.name] = key.type
        elif isinstance(key, e.Ref) and isinstance(t.game.declarations[key.id], Fact):
            keys.update({} if key.args else {key.id: key.type})
    complete = len(keys) == len(grid.keys) and all(param.name in keys for param in term.params)
    return keys if complete and all(safe_name(name) == name for name in keys) else {}


def _keyword_facts(t: Translator, term: Term, keys: dict[str, e.Type]) -> dict[str, e.Type]:
    """The single facts that the table's cells read themselves."""
    members = [t.game.kinds[each.type.kind].included for each in find(term.value, e.Selection)]
    found = find([term.value, *members], e.Ref) if keys else []
    refs = (ref for ref in found if not ref.args and not ref.type.sequence)
    return {
        ref.id: ref.type
        for ref in refs
        if isinstance(t.game.declarations[ref.id], Fact) and safe_name(ref.id) == ref.id
        if ref.id not in keys
    }


def _check(name: str, of: e.Type) -> str:
    if of.base == "kind":
        return f"type({name}) is str"  # a name that no row has falls through
    if of.base == "flag":
        return f"({name} is True or {name} is False)"
    low = f" and {name} >= {of.low}" if of.low is not None else ""
    return f"type({name}) is int{low}" + (
        f" and {name} <= {of.high}" if of.high is not None else ""
    )


def _inline(t: Translator, code: Code, term: Term, cells: list[e.Cell], names: list[str]) -> None:
    if not names:
        value = cells[0].value
        if isinstance(value, e.Literal):
            code.line(f"return {t(value)}")
        else:
            result = "_".join(["value", *map(_spelled, cells[0].patterns), ""])
            code.line(f"{result}: {python_type(term.type)} = {clamped(t(value), term.type)}")
            code.line(f"return {result}")
        return
    depth = len(cells[0].patterns) - len(names)
    rows: dict[e.Pattern, list[e.Cell]] = {}
    for cell in cells:
        if not isinstance(cell.value, e.Dash | e.Gap):
            rows.setdefault(cell.patterns[depth], []).append(cell)
    alike: dict[object, list[e.Pattern]] = {}
    for pattern, rest in rows.items():
        alike.setdefault(tuple((c.patterns[depth + 1 :], c.value) for c in rest), []).append(
            pattern
        )

    def branches(groups: list[list[e.Pattern]]) -> None:
        if len(groups) > LONGEST_CHAIN and isinstance(groups[0][0], str):
            half = groups[: len(groups) // 2]
            with code.block(f"if {t.matching(names[0], tuple(p for each in half for p in each))}"):
                branches(half)
            branches(groups[len(half) :])
            return
        for patterns in groups:
            with code.block(f"if {t.matching(names[0], tuple(patterns))}"):
                _inline(t, code, term, rows[patterns[0]], names[1:])

    branches(sorted(alike.values(), key=len, reverse=True))


def _spelled(pattern: e.Pattern) -> str:
    return (
        str(pattern.low).replace("-", "minus")
        if isinstance(pattern, e.Band)
        else str(pattern).lower()
    )
