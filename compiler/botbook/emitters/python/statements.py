"""The functions of a plan as Python, one statement on each line."""

from collections.abc import Collection, Iterator, Mapping
from typing import assert_never

from botbook.emitters.python.names import docstring, python_type, safe_name
from botbook.emitters.python.values import Values
from botbook.lowering import plan as p
from botbook.model.expressions import Type
from botbook.runtime.facts import LARGEST

INDENT = "    "
Labels = Mapping[str, Collection[str]]  # the values of each kind

# The first loop of `Engine.is_usual`, in line: a call would add a sixth to a short decision.
_FACTS_FIT = """\
try:
    for _name in facts:
        if _USUAL[_name][_given := facts[_name]] is _given:
            continue
        if type(_USUAL[_name][_given]) is not type(_given):
            raise KeyError(_name)
except (KeyError, TypeError):
    if not _usual(facts):
        raise KeyError from None
"""


def function_lines(function: p.Function, value: Values) -> Iterator[str]:
    value.start(function.name, "g")
    params = [f"{safe_name(name)}: {python_type(of)}" for name, of in function.params]
    position = "g: Position" if function.is_plain else "g: Decision"
    listed = ", ".join([position, *params])
    yield f"def {function.name}({listed}) -> {python_type(function.result)}:"
    if function.summary:
        yield INDENT + docstring(function.summary)
    yield from _block(_typed(function.body, function.result), value, INDENT)


def export_lines(export: p.Export, value: Values, labels: Labels) -> Iterator[str]:
    value.start(f"_{export.id}", "facts")
    own = [(name, of) for name, of in export.params if safe_name(name) == name]
    params = [f"{name}: {python_type(of)} | None = None" for name, of in own]
    listed = ", ".join([*["*"] * bool(params), *params, "**facts: Any"])
    result = python_type(export.result)
    yield f"def {safe_name(export.id)}({listed}) -> {result}:"
    yield INDENT + docstring(export.summary)
    for name in (name for name, of in export.params if (name, of) not in own):
        yield f"{INDENT}{safe_name(name)} = facts.pop({name!r}, None)"
    if export.body:
        checks = [
            f"{safe_name(name)} is not None"
            if _is_looked_up(export.body, name, labels.get(of.kind, ()))
            else _is_usual(safe_name(name), of)
            for name, of in export.params
        ]
        body = _block(
            _returning(export.body) or _typed(export.body, export.result), value, INDENT * 2
        )
        reads_facts = any("facts" in line for line in body)
        checks += [] if reads_facts else ["(not facts or _usual(facts))"]
        yield f"{INDENT}try:"
        yield from (INDENT * 2 + line for line in _FACTS_FIT.splitlines() if reads_facts)
        yield from [f"{INDENT * 2}if {' and '.join(checks)}:"] * bool(checks)
        yield from (INDENT * bool(checks) + line for line in body)
        yield f"{INDENT}except (KeyError, TypeError, FactError):  # the slow way says what is wrong"
        yield f"{INDENT * 2}pass"
    named = "".join(f"{name!r}: {safe_name(name)}, " for name, _ in export.params)
    everything = "{" + named + "**facts}" if named else "facts"
    yield f"{INDENT}_answer: {result} = _ENGINE.value({export.id!r}, {everything})"
    yield f"{INDENT}return _answer"


def _is_usual(name: str, of: Type) -> str:
    if of.kind:
        return f"{name} in _LABELS_{of.kind.upper()}"
    if not of.numeric:
        return f"({name} is True or {name} is False)"
    low, high = -LARGEST if of.low is None else of.low, LARGEST if of.high is None else of.high
    return f"type({name}) is int and {low} <= {name} <= {high}"


def _is_looked_up(body: p.Body, name: str, values: Collection[str]) -> bool:
    """Whether the first step fails unless the parameter is one of `values`, and so checks it."""

    def checks(key: p.Value) -> bool:
        match key:
            case p.Conditional(test=p.Comparison(op="==", right=p.Constant() as one) as test):
                return test.left == p.Local(name) and one.value in values and checks(key.otherwise)
        return key == p.Local(name)

    match next(x for x in body if not isinstance(x, p.Let) or x.value):
        case p.Let(value=p.Lookup() as table) | p.Return(value=p.Lookup() as table):
            return checks(table.key) and all(key in values for key, _ in table.values)
    return False


def _returning(body: p.Body) -> p.Body | None:
    """A table of constants, in which each branch returns its own."""

    def is_constant(value: p.Value | None) -> bool:
        if isinstance(value, p.Conditional):
            return is_constant(value.then) and is_constant(value.otherwise)
        return isinstance(value, p.Constant)

    def ended(steps: p.Body, name: str) -> p.Body | None:
        match steps:
            case (*start, p.Let() as last) if last.name == name and is_constant(last.value):
                return (*start, p.Return(last.value))
            case (*_, p.Do(value=p.Helper(name="gap"))):
                return steps
            case (*start, p.If() as last):
                then, otherwise = ended(last.body, name), ended(last.otherwise, name)
                if then and otherwise:
                    return (*start, last.but(body=then, otherwise=otherwise))
        return None

    match body:
        case (p.Let(value=None) as declared, *steps, p.Return(value=p.Local() as result)):
            return ended(tuple(steps), result.name) if declared.name == result.name else None
    return None


def _typed(body: p.Body, result: Type | None) -> p.Body:
    """Facts are `Any` to mypy, and so is a name once one is assigned to it again."""
    match body:
        case (_, _, *_, p.Return(value=p.Local() as name)) if result:
            return (*body[:-1], p.Let("_result", name, result), p.Return(p.Local("_result")))
    return body


def _block(body: p.Body, value: Values, indent: str) -> list[str]:
    return [line for each in body for line in _lines(each, value, indent)] or [f"{indent}pass"]


def _lines(statement: p.Statement, value: Values, indent: str) -> list[str]:
    deeper = indent + INDENT
    match statement:
        case p.Do():
            is_call = isinstance(statement.value, p.Call | p.Service | p.Helper | p.Charged)
            return [f"{indent}{'' if is_call else '_read = '}{value(statement.value)}"]
        case p.Let():
            annotation = f": {python_type(statement.type)}" if statement.type else ""
            assigned = f" = {value(statement.value)}" if statement.value else ""
            return [f"{indent}{safe_name(statement.name)}{annotation}{assigned}"]
        case p.If():
            return _if(statement, value, indent)
        case p.Loop():
            head = f"{indent}for {safe_name(statement.name)} in {value(statement.source)}:"
            return [head, *_block(statement.body, value, deeper)]
        case p.Told():
            return _block(statement.body, value, indent)
        case p.Return():
            return [
                f"{indent}return {value(statement.value)}" if statement.value else f"{indent}return"
            ]
        case p.Break():
            return [f"{indent}break"]
        case p.Define():
            value.inner.add(statement.name)
            shared = [f"{deeper}nonlocal {', '.join(statement.shared)}"] * bool(statement.shared)
            head = f"{indent}def {statement.name}() -> bool:"
            return [head, *shared, *_block(statement.body, value, deeper)]
    assert_never(statement)


def _if(branch: p.If, value: Values, indent: str) -> list[str]:
    lines: list[str] = []
    while True:
        lines.append(f"{indent}{'elif' if lines else 'if'} {value(branch.test)}:")
        lines += _block(branch.body, value, indent + INDENT)
        match branch.otherwise:
            case ():
                return lines
            case (p.If() as chained,):
                branch = chained
            case rest:
                return [*lines, f"{indent}else:", *_block(rest, value, indent + INDENT)]
