"""Walks, rewrites and serialises any part of the model."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from botbook.model.expressions import Expr, Node, Selection, Type, Variable

T = TypeVar("T")


@cache
def field_names(sort: type) -> tuple[str, ...]:
    if not is_dataclass(sort):
        return ()
    return tuple(each.name for each in fields(sort) if each.compare)


@cache
def _branches(sort: type) -> tuple[str, ...]:
    return tuple(name for name in field_names(sort) if name not in ("type", "id", "op", "name"))


def walk(root: object) -> Iterator[Node]:
    """Every node under `root`, parents first, in the order that they were written."""
    pending = [root]
    while pending:
        part = pending.pop()
        if isinstance(part, tuple | list):
            pending += part[::-1]
        elif names := _branches(part.__class__):
            if isinstance(part, Node):
                yield part
            pending += [value for name in names[::-1] if (value := getattr(part, name))]
        elif isinstance(part, Node):
            yield part


def find(root: object, sort: type[T]) -> list[T]:
    return [node for node in walk(root) if isinstance(node, sort)]


def map_children(part: T, change: Callable[[Any], Any]) -> T:
    """`part` with `change` applied to each of its direct children."""
    if isinstance(part, tuple):
        changed = tuple(map(change, part))
        same = all(new is old for new, old in zip(changed, part, strict=True))
        return part if same else changed  # type: ignore[return-value]
    updates = {}
    for name in _branches(part.__class__):
        old = getattr(part, name)
        if old and not isinstance(old, str | int) and (new := change(old)) is not old:
            updates[name] = new
    return replace(part, **updates) if updates else part  # type: ignore[type-var]


def substitute(root: T, bound: Mapping[str, Expr]) -> T:
    def change(part: Any) -> Any:
        if isinstance(part, Variable):
            return bound.get(part.name, part)
        return map_children(part, change)

    changed: T = change(root)
    return changed


def free_variables(root: object) -> list[Variable]:
    """The variables that `root` uses and does not introduce itself."""
    own = {selection.name for selection in find(root, Selection)}
    return list({v.name: v for v in find(root, Variable) if v.name not in own}.values())


def to_json(part: object) -> Any:
    if isinstance(part, tuple | list):
        return [to_json(each) for each in part]
    if not is_dataclass(part):
        return part
    result = {} if isinstance(part, Type) else {"node": type(part).__name__.lower()}
    for name in field_names(part.__class__):
        value = getattr(part, name)
        empty = value is None or value == () or value == "" or value is False
        if name == "value" or not empty:
            result[name] = to_json(value)
    if result.get("marks") == {"node": "marks"}:
        del result["marks"]
    return result
