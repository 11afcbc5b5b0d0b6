"""Walks, rewrites and serialises any part of the model."""

from collections.abc import Callable, Iterable, Mapping
from operator import is_
from typing import Any, TypeVar

from botbook.model.expressions import Expression, Node, Selection, Type, Variable
from botbook.model.record import Record

T = TypeVar("T")

_ATOMS = (str, int)
_LEAVES = ("type", "id", "op", "name", "patterns", "values", "labels", "how", "rank", "holds")


def field_names(sort: type) -> tuple[str, ...]:
    return sort.compared if issubclass(sort, Record) else ()


class _Branches(dict[type, tuple[str, ...]]):
    """For each class, the fields that can hold nodes."""

    def __missing__(self, sort: type) -> tuple[str, ...]:
        self[sort] = tuple(name for name in field_names(sort) if name not in _LEAVES)
        return self[sort]


_BRANCHES = _Branches()


def walk(root: Any) -> list[Node]:
    """Every node under `root`, parents first. A node remembers its list; do not change it."""
    if root.__class__ is tuple or root.__class__ is list:
        return [node for part in root if part and part.__class__ is not str for node in walk(part)]
    if not isinstance(root, Record):
        return []
    found: list[Node] | None = root.__dict__.get("_walked")
    if found is None:
        found = root.__dict__["_walked"] = [root] if isinstance(root, Node) else []
        for name in _BRANCHES[root.__class__]:
            if (part := getattr(root, name)) and part.__class__ is not str:
                found += walk(part)
    return found


def find(root: object, sort: type[T]) -> list[T]:
    return [node for node in walk(root) if isinstance(node, sort)]


def map_children(part: T, change: Callable[[Any], Any]) -> T:
    """`part` with `change` applied to each of its direct children."""
    if isinstance(part, tuple):
        changed = tuple(map(change, part))
        return part if all(map(is_, changed, part)) else changed  # type: ignore[return-value]
    updates = {}
    for name in _BRANCHES[part.__class__]:
        old = getattr(part, name)
        if old and not isinstance(old, _ATOMS) and (new := change(old)) is not old:
            updates[name] = new
    return part.but(**updates) if updates and isinstance(part, Record) else part


def substitute(root: T, bound: Mapping[str, Expression]) -> T:
    def change(part: Any) -> Any:
        if isinstance(part, Variable):
            return bound.get(part.name, part)
        return map_children(part, change)

    changed: T = change(root)
    return changed


def renamed_apart(root: T, others: Iterable[Variable]) -> T:
    """`root`, with those of its own variables renamed that would hide one of `others`."""
    hidden = {each.name for each in others} & {each.name for each in find(root, Selection)}

    def change(part: Any) -> Any:
        part = map_children(part, change)
        is_hiding = isinstance(part, Variable | Selection) and part.name in hidden
        return part.but(name=f"other_{part.name}") if is_hiding else part

    changed: T = change(root) if hidden else root
    return changed


def free_variables(root: object) -> list[Variable]:
    """The variables that `root` uses and does not introduce itself."""
    own = {selection.name for selection in find(root, Selection)}
    return list({v.name: v for v in find(root, Variable) if v.name not in own}.values())


def to_json(part: Any) -> Any:
    sort = part.__class__
    if sort is tuple or sort is list:
        return [to_json(each) for each in part]
    if not isinstance(part, Record):
        return part
    result: dict[str, Any] = {} if sort is Type else {"node": sort.__name__.lower()}
    for name in part.compared:
        value = getattr(part, name)
        if value or name == "value" or value.__class__ is int:  # 0 is not empty
            result[name] = value if value.__class__ is str else to_json(value)
    if result.get("marks") == {"node": "marks"}:
        del result["marks"]
    return result
