"""The base of the syntax, model and plan classes: values that are never changed once made.

Frozen dataclasses would do, but defining two hundred of them takes as long as parsing a game, and
they hash their whole tree every time. These share one `__eq__` and remember their hash.
"""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, dataclass_transform

R = TypeVar("R", bound="Record")
T = TypeVar("T")

# What a record remembers of itself.
_FORGOTTEN = {"_hash": 0, "_walked": None, "_mentions": None, "_kept": None}
_REQUIRED = object()


class _Field(NamedTuple):
    default: object
    compare: bool = True
    init: bool = True
    kw_only: bool = False


def field(*, default: Any, compare: bool = True, init: bool = True, kw_only: bool = False) -> Any:
    return _Field(default, compare, init, kw_only)


class Record:
    compared: ClassVar[tuple[str, ...]] = ()
    _fields: ClassVar[dict[str, _Field]] = {}
    _values: ClassVar[Any]
    _hash = 0

    def __eq__(self, other: object) -> bool:
        if self.__class__ is not other.__class__:
            return False
        return self is other or bool(self._values(self) == self._values(other))

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(self._values(self))
        return self._hash

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        copy = object.__new__(self.__class__)
        copy.__dict__ = {**self.__dict__, **_FORGOTTEN, **changes}
        return copy

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.compared)
        return f"{type(self).__name__}({shown})"


def per_record(work_out: Callable[[R], T]) -> Callable[[R], T]:
    """Remembers the result on the record, so that it lasts through an edit to another."""

    name = f"{work_out.__module__}.{work_out.__name__}"

    @wraps(work_out)
    def remembered(each: R) -> T:
        if (kept := each.__dict__.get("_kept")) is None:
            kept = each.__dict__["_kept"] = {}
        if name not in kept:
            kept[name] = work_out(each)
        result: T = kept[name]
        return result

    return remembered


def _prepare(sort: type[R], kw_only: bool) -> type[R]:
    fields = sort._fields = dict(sort._fields)
    for name in sort.__annotations__:
        given = vars(sort).get(name, _REQUIRED)
        fields[name] = given if isinstance(given, _Field) else _Field(given, kw_only=kw_only)
        if isinstance(given, _Field):
            setattr(sort, name, given.default)
    sort.compared = tuple(name for name, each in fields.items() if each.compare)
    sort._values = attrgetter("__class__", *sort.compared)
    sort.__init__ = _initialiser({name: x for name, x in fields.items() if x.init})  # type: ignore[method-assign]
    return sort


def _initialiser(fields: dict[str, _Field]) -> Any:
    listed: dict[bool, list[str]] = {False: ["self"], True: []}
    for name, each in fields.items():
        listed[each.kw_only].append(name if each.default is _REQUIRED else f"{name}={name}")
    params = ", ".join([*listed[False], *["*"] * bool(listed[True]), *listed[True]])
    body = "; ".join(f"self.{name} = {name}" for name in fields) or "pass"
    names = {name: each.default for name, each in fields.items()}
    exec(f"def __init__({params}): {body}", names)
    return names["__init__"]


@dataclass_transform(field_specifiers=(field,))
def record(sort: type[R]) -> type[R]:
    return _prepare(sort, kw_only=False)


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def keyword_record(sort: type[R]) -> type[R]:
    return _prepare(sort, kw_only=True)
