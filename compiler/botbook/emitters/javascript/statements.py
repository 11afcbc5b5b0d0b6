"""The functions of a plan as JavaScript, one statement on each line."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from botbook.emitters.javascript.names import javascript_type, remark, safe_name
from botbook.emitters.javascript.values import Values
from botbook.lowering import plan as p

INDENT = "  "


def function_lines(function: p.Function, value: Values) -> Iterator[str]:
    value.inner = set()
    params = [
        ("g", "Decision"),
        *((safe_name(x), javascript_type(of)) for x, of in function.params),
    ]
    tags = [f"@param {{{of}}} {name}" for name, of in params]
    if function.summary:
        yield remark(function.summary)
    yield f"/** {' '.join(tags)} @returns {{{javascript_type(function.result)}}} */"
    yield f"function {function.name}({', '.join(name for name, _ in params)}) {{"
    yield from _scope(function.body, [name for name, _ in function.params], value, INDENT)
    yield "}"


def _scope(body: p.Body, outer: Iterable[str], value: Values, indent: str) -> list[str]:
    """A plan's names belong to their whole function, so they are declared at its top."""
    names: dict[str, str] = {}
    for each in _assigning(body):
        of = javascript_type(each.type) if isinstance(each, p.Let) and each.type else "any"
        names[each.name] = of if names.get(each.name, of) == of else "any"
    for name in ("_", *outer):
        names.pop(name, None)
    lines = [f"{indent}/** @type {{{of}}} */ let {safe_name(name)};" for name, of in names.items()]
    return lines + _block(body, value, indent)


def _assigning(body: p.Body) -> Iterator[p.Let | p.Loop]:
    for each in body:
        if isinstance(each, p.Let | p.Loop):
            yield each
        if isinstance(each, p.If | p.Loop | p.Told):
            yield from _assigning(
                each.body + each.otherwise if isinstance(each, p.If) else each.body
            )


def _block(body: p.Body, value: Values, indent: str) -> list[str]:
    return [line for each in body for line in _lines(each, value, indent)]


def _lines(statement: p.Statement, value: Values, indent: str) -> list[str]:
    deeper, end = indent + INDENT, indent + "}"
    match statement:
        case p.Do():
            return [f"{indent}{value(statement.value)};"]
        case p.Let():
            name = safe_name(statement.name)
            return [f"{indent}{name} = {value(statement.value)};"] if statement.value else []
        case p.If():
            return _if(statement, value, indent)
        case p.Loop():
            name = "const _" if statement.name == "_" else safe_name(statement.name)
            head = f"{indent}for ({name} of {value(statement.source)}) {{"
            return [head, *_block(statement.body, value, deeper), end]
        case p.Told():
            return _block(statement.body, value, indent)
        case p.Return():
            return [f"{indent}return{' ' + value(statement.value) if statement.value else ''};"]
        case p.Break():
            return [f"{indent}break;"]
        case p.Define():
            value.inner.add(statement.name)
            head = f"{indent}const {statement.name} = () => {{"
            return [head, *_scope(statement.body, statement.shared, value, deeper), end + ";"]
    assert_never(statement)


def _if(branch: p.If, value: Values, indent: str) -> list[str]:
    lines: list[str] = []
    while True:
        lines.append(f"{indent}{'} else if' if lines else 'if'} ({value(branch.test)}) {{")
        lines += _block(branch.body, value, indent + INDENT)
        match branch.otherwise:
            case (p.If() as chained,):
                branch = chained
            case rest:
                others = _block(rest, value, indent + INDENT)
                return [*lines, *[indent + "} else {"] * bool(others), *others, indent + "}"]
