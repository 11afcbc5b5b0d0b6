"""Holds parsed rules and YAML documents against the schemas in grammar/."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from botbook.diagnostics import Problem, Report, Span, suggest
from botbook.syntax import lines as n
from botbook.syntax.parser import broken
from botbook.syntax.yaml_reader import Mapping, Sequence

_KEYWORDS = {
    "act": "an action",
    "fixed_price": "`pay` or `get`",
    "price_table": "`price by`",
    "form": "a form of a phrase",
    "prose": "`text`",
    "row": "a table row",
    "switch": "this word",
    "holds_for": "`holds`",
    "holds_until": "`holds`",
    "if_known": "`as far as known`",
    "origin": "`from`",
    "tier": "`first` or `next`",
}
_TYPE_NAMES = {"string": "a single value", "array": "a list", "object": "`key: value` lines"}


@cache
def load_schema(name: str) -> dict[str, Any]:
    text = files("botbook.grammar").joinpath(f"{name}.schema.json").read_text("utf-8")
    schema: dict[str, Any] = json.loads(text)
    return schema


def _inline(part: Any, definitions: dict[str, Any]) -> Any:
    """Following a `$ref` is most of jsonschema's cost, and the parts used here never recurse."""
    if isinstance(part, list):
        return [_inline(each, definitions) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _inline(definitions[part["$ref"].rpartition("/")[2]], definitions)
    return {key: _inline(value, definitions) for key, value in part.items() if key != "$defs"}


@cache
def _shape_of(node: str) -> str:
    shapes = load_schema("rules")["$defs"]["line"]["allOf"]
    shape = next(each for each in shapes if node in each["if"]["properties"]["node"]["enum"])
    return str(shape["then"]["$ref"])


@cache
def _line_validator(shape: str) -> Draft202012Validator:
    return Draft202012Validator(_inline({"$ref": shape}, load_schema("rules")["$defs"]))


_VALID: dict[str, list[frozenset[str]]] = {}


@cache
def _line_errors(shape: str, children: tuple[str, ...]) -> list[ValidationError]:
    """The schema allows some lines and demands some, so what lies between valid shapes is valid."""
    valid, own = _VALID.setdefault(shape, []), frozenset(children)
    if any(each <= own for each in valid) and own <= frozenset().union(*valid):
        return []
    errors = list(_line_validator(shape).iter_errors({"body": [{"node": x} for x in children]}))
    valid += [] if errors else [own]
    return errors


@cache
def _shapes_as_text() -> str:
    return json.dumps([x for name, x in load_schema("rules")["$defs"].items() if name != "line"])


@cache
def _alike(node: str) -> str:
    """One name for all the steps, and one for the marks, that no shape tells from another."""
    definitions, text = load_schema("rules")["$defs"], _shapes_as_text()
    for group in (definitions["step_names"]["enum"], definitions["mark_names"]["enum"]):
        plain = [each for each in group if text.count(f'"{each}"') == 1]
        if node in plain:
            return str(plain[0])
    return node


def may_stand_under(parent: str, node: str) -> bool:
    errors = _line_errors(_shape_of(parent), (_alike(node),))
    return not any(len(each.path) > 1 or each.validator == "maxItems" for each in errors)


def validate_rules(lines: Iterable[n.Line], report: Report) -> None:
    """Reports lines that stand in the wrong place, and makes them `Broken`. The schema looks one
    level down, so lines of the same shape share one validation."""
    for line in lines:
        if isinstance(line, n.Broken):
            continue
        sorts = {_alike(child.node) for child in line.body} - {"broken"} if line.body else ()
        children = tuple(sorted(sorts))
        if errors := _line_errors(_shape_of(line.node), children):
            _report_shape(line, children, errors, report)
        if line.body:
            validate_rules(line.body, report)


def _report_shape(
    line: n.Line, children: tuple[str, ...], errors: list[ValidationError], report: Report
) -> None:
    misplaced = {children[int(e.path[1])] for e in errors if len(e.path) > 1}
    if any(error.validator == "maxItems" for error in errors):
        misplaced = set(children)

    def checked(child: n.Line) -> n.Line:
        if _alike(child.node) not in misplaced:
            return child
        message = f"{_keyword(child)} cannot stand under {_keyword(line)}"
        hint = "check this line's indentation and its first word"
        report.add(Problem("misplaced", message, child.at, hint))
        return broken([], child.at)

    line.body = [checked(child) for child in line.body]
    for error in () if line.under(n.Broken) else errors:
        report.add(_missing(line, error))


def _missing(line: n.Line, error: ValidationError) -> Problem:
    assert isinstance(error.schema, dict)
    what = error.schema["title"]
    name = f"`{line.id}`" if isinstance(line, n.Named) else _keyword(line)
    message = f"{name} has no {what}"
    return Problem(f"missing-{what}", message, line.at, error.schema["description"])


def _keyword(line: n.Line) -> str:
    return _KEYWORDS.get(line.node) or f"`{line.node.removesuffix('_step').replace('_', ' ')}`"


@cache
def _document_validator(name: str, part: str) -> Draft202012Validator:
    schema = load_schema(name)
    definitions = schema.get("$defs", {})
    return Draft202012Validator(_inline(definitions[part] if part else schema, definitions))


def document_problems(document: Any, name: str, at: Span, part: str = "") -> Iterator[Problem]:
    """What the schema `name`, or one of its definitions, finds wrong with a YAML document."""
    errors = list(_document_validator(name, part).iter_errors(document))
    misspelt = {tuple(e.path) for e in errors if e.validator == "additionalProperties"}
    for error in errors:
        if error.validator != "required" or tuple(error.path) not in misspelt:
            yield from _explain(error, getattr(error.instance, "at", at))


def _explain(error: ValidationError, at: Span) -> Iterator[Problem]:
    assert isinstance(error.schema, dict)
    schema, instance = error.schema, error.instance
    keys = [step for step in error.path if isinstance(step, str)]
    name = f"`{keys[-1]}`" if keys else "this"
    if error.validator == "additionalProperties" and isinstance(instance, Mapping):
        known = schema["properties"]
        for key in instance:
            if key not in known:
                hint = suggest(key, known, f"the keys here are: {', '.join(known)}")
                yield Problem("unknown-key", f"`{key}` is not a key here", key.at, hint)
    elif error.validator == "required" and isinstance(instance, Mapping):
        for key in schema["required"]:
            if key not in instance:
                hint = schema["properties"][key].get("description", f"add `{key}:`")
                yield Problem("missing-key", f"`{key}` is missing", at, hint)
    elif error.validator == "type":
        wanted = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        words = " or ".join(_TYPE_NAMES[each] for each in wanted)
        found = "a list" if isinstance(instance, Sequence) else "something else"
        hint = schema.get("description", f"write {words}")
        yield Problem("wrong-shape", f"{name} takes {words}, not {found}", at, hint)
    elif error.validator == "enum":
        options = ", ".join(map(str, schema["enum"]))
        hint = schema.get("description", f"write one of: {options}")
        yield Problem("wrong-value", f"{name} cannot be `{instance}`", at, hint)
    elif error.validator == "uniqueItems":
        yield Problem("duplicate", f"{name} lists a value twice", at, "remove one")
    else:
        yield Problem("empty", f"{name} is empty", at, schema.get("description", "fill it in"))
