"""JavaScript names and types. Users' text enters the code only through `literal` or `remark`."""

import json
from functools import cache
from typing import assert_never

from botbook.diagnostics import printable
from botbook.lowering.plan import CANDIDATES
from botbook.model.expressions import Type

_TAKEN = frozenset(
    """arguments async await break case catch class const continue debugger default delete do else
    enum eval export extends false finally for function g if implements import in instanceof
    interface let new null of package private protected public return static super switch this
    throw true try typeof undefined var void while with yield""".split()
)
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def safe_name(id: str) -> str:
    """Ids never end in an underscore, so adding one keeps them apart from JavaScript's names."""
    return id + "_" if id in _TAKEN else id


@cache
def camel(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


def literal(value: object) -> str:
    """Tools that split lines differ on the two separators that JSON leaves as they are."""
    return _ENCODER.encode(value).replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def remark(text: str) -> str:
    """As line comments, which tsc does not read for tags."""
    return "\n".join(
        f"// {printable(line)}".replace("@", "(at)").rstrip() for line in text.splitlines()
    )


def javascript_type(of: Type | None) -> str:
    if of is None or of is CANDIDATES:
        return "void" if of is None else "string[]"
    match of.base:
        case "flag":
            return "boolean"
        case "number" | "money":
            return "number"
        case "kind":
            return "string"
        case "list" | "order":
            return "string[]"
        case "price":
            return "Price"
    assert_never(of.base)
