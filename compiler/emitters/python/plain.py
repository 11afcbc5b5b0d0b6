"""The public function of a table or term: `troops(mood="calm")`."""

from botbook.emitters.python.expressions import Translator, kind_constant
from botbook.emitters.python.functions import summary
from botbook.emitters.python.source import Code, docstring, python_type, safe_name
from botbook.model import expressions as e
from botbook.model.game import Fact, Term


def write_plain_function(t: Translator, code: Code, term: Term) -> None:
    """The usual call is answered inline. Anything else takes the engine's checked way."""
    keys = _direct_keys(t, term)
    params = [f"{name}: {python_type(of)} | None = None" for name, of in keys.items()]
    listed = ", ".join(["*", *params] if params else []) + ", " * bool(params)
    of = python_type(term.type)
    with code.block(f"def {safe_name(term.id)}({listed}**facts: Any) -> {of}"):
        code.line(docstring(summary(t, term)))
        if keys and isinstance(term.value, e.Grid):
            checks = [_check(name, key) for name, key in keys.items()]
            with code.block(f"if {' and '.join(['not facts', *checks])}"):
                _inline(t, code, term.value, list(term.value.cells), list(keys))
            code.line(f"facts.update({', '.join(f'{name}={name}' for name in keys)})")
        elif isinstance(term.value, e.Grid) and not term.params:
            with code.block("try"):
                with code.block("for name, given in facts.items()"):
                    code.line("exact, allowed = _QUICK[name]")
                    with code.block("if given.__class__ is not exact or given not in allowed"):
                        code.line("raise KeyError(name)")
                code.line(f"return _value_{term.id}(facts)")
            with code.block("except KeyError"):
                code.line("pass")
        code.line(f"value: {of} = _ENGINE.value({term.id!r}, facts)")
        code.line("return value")


def _direct_keys(t: Translator, term: Term) -> dict[str, e.Type]:
    """The keys of a table of plain values, if each is a keyword argument of its own."""
    grid = term.value
    if not isinstance(grid, e.Grid):
        return {}
    if not all(isinstance(cell.value, e.Literal | e.Dash) for cell in grid.cells):
        return {}
    keys = {}
    for key in grid.keys:
        if isinstance(key, e.Variable):
            keys[key.name] = key.type
        elif isinstance(key, e.Ref) and isinstance(t.game.declarations[key.id], Fact):
            keys.update({} if key.args else {key.id: key.type})
    complete = len(keys) == len(grid.keys) and all(param.name in keys for param in term.params)
    return keys if complete and all(safe_name(name) == name for name in keys) else {}


def _check(name: str, of: e.Type) -> str:
    if of.base == "kind":
        return f"{name} in {kind_constant(of.kind)}"
    if of.base == "flag":
        return f"({name} is True or {name} is False)"
    low = f" and {name} >= {of.low}" if of.low is not None else ""
    return f"type({name}) is int{low}" + (
        f" and {name} <= {of.high}" if of.high is not None else ""
    )


def _inline(t: Translator, code: Code, grid: e.Grid, cells: list[e.Cell], names: list[str]) -> None:
    if not names:
        if isinstance(cells[0].value, e.Literal):
            code.line(f"return {t(cells[0].value)}")
        return
    depth = len(grid.keys) - len(names)
    groups: dict[e.Pattern, list[e.Cell]] = {}
    for cell in cells:
        if isinstance(cell.value, e.Literal):
            groups.setdefault(cell.patterns[depth], []).append(cell)
    for pattern, rest in groups.items():
        with code.block(f"if {t.matching(names[0], (pattern,))}"):
            _inline(t, code, grid, rest, names[1:])
