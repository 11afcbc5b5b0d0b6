"""The base of the model's classes: values that are never changed once made.

A frozen dataclass would do, but defining sixty of them takes as long as parsing a game, and they
hash their whole tree every time. These share one `__eq__` and remember their hash.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

R = TypeVar("R", bound="Record")

_FORGOTTEN = {"_hash": 0, "_walked": None, "_mentions": None}  # what a record remembers of itself


class Record:
    compared: ClassVar[tuple[str, ...]] = ()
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
        """`dataclasses.replace`, several times faster and without its checks."""
        copy = object.__new__(self.__class__)
        copy.__dict__ = {**self.__dict__, **_FORGOTTEN, **changes}
        return copy

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.compared)
        return f"{type(self).__name__}({shown})"


def _prepare(sort: type[R], kw_only: bool) -> type[R]:
    sort.__doc__ = sort.__doc__ or sort.__name__  # or dataclass works one out, slowly
    sort = dataclass(eq=False, repr=False, kw_only=kw_only)(sort)
    sort.compared = tuple(each.name for each in fields(sort) if each.compare)  # type: ignore[arg-type]
    sort._values = attrgetter("__class__", *sort.compared)
    return sort


@dataclass_transform(field_specifiers=(field,))
def record(sort: type[R]) -> type[R]:
    return _prepare(sort, kw_only=False)


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def keyword_record(sort: type[R]) -> type[R]:
    return _prepare(sort, kw_only=True)
