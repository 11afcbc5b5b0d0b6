"""Python names and types. Users' text only ever enters the code through `repr` or `docstring`."""

import builtins
import keyword
from typing import assert_never

from botbook.diagnostics import printable
from botbook.lowering.plan import CANDIDATES
from botbook.model.expressions import Type

# These decide which public functions get a trailing `_`, so no word may join or leave them.
_API = {"run", "settle", "offers", "sys", "g", "value", "why", "found", "facts", "l", "self"}
_RUNTIME = {"cast", "unknown_name", "x", "members", "checked"}
_SITE_BUILTINS = {"copyright", "credits", "exit", "help", "license", "quit"}
_TAKEN = {*keyword.kwlist, *dir(builtins), *_SITE_BUILTINS, *_API, *_RUNTIME} - {"_"}


def safe_name(id: str) -> str:
    """Ids never end in an underscore, so adding one keeps them apart from Python's names."""
    return id + "_" if id in _TAKEN else id


def kind_constant(kind: str) -> str:
    return f"_KIND_{kind.upper()}"


def python_type(of: Type | None) -> str:
    if of is None or of is CANDIDATES:
        return "None" if of is None else "list[str]"
    match of.base:
        case "flag":
            return "bool"
        case "number" | "money":
            return "int"
        case "kind":
            return "str"
        case "list" | "order":
            return "tuple[str, ...]"
        case "price":
            return "tuple[str, int] | None"
    assert_never(of.base)


def docstring(text: str) -> str:
    text = "\n".join(map(printable, text.split("\n")))
    return '"""' + text.replace("\\", "\\\\").replace('"', '\\"') + '"""'
