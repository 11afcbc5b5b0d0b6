"""The parts of a line, as they were typed. Fields stand in the order of the grammar."""

import typing
from typing import Any, TypeVar

from botbook.diagnostics import NOWHERE, Span
from botbook.model import expressions as model
from botbook.model.record import Record, field, record

T = TypeVar("T")
Extreme = typing.Literal["most", "fewest", "highest", "lowest", "outright most"]

_new_tuple = tuple.__new__  # twice as quick as `Span(…)`, and every word comes here


class Word(str):
    """A name, number or phrase that remembers where it was typed."""

    __slots__ = ("place",)

    place: tuple[str, int, int, int]

    @property
    def at(self) -> Span:
        return _new_tuple(Span, (*self.place, None))


def word_at(text: str, at: tuple[str, int, int, int] | Span) -> Word:
    word = Word(text)
    word.place = at[:4]
    return word


@record
class Typed(Record):
    at: Span = field(default=NOWHERE, init=False, compare=False)


def moved(part: T, path: str, lines: int) -> T:
    """A copy of a node, word or list, as if it were typed in `path` and so many lines later."""
    found: Any = part
    if found.__class__ is Word:
        _, line, column, width = found.place
        found = Word(found)
        found.place = (path, line + lines, column, width)
    elif found.__class__ is list:
        found = [moved(each, path, lines) for each in found]
    elif isinstance(found, Typed):
        _, line, column, width, end = found.at
        at = Span(path, line + lines, column, width, end and (end[0] + lines, end[1]))
        found = found.but(
            at=at, **{x: moved(getattr(found, x), path, lines) for x in found.compared}
        )
    copy: T = found
    return copy


@record
class Name(Typed):
    id: Word
    args: "list[Value]"


def name_of(word: Word) -> Name:
    node = Name(word, [])
    node.at = word.at
    return node


@record
class Number(Typed):
    value: int
    money: bool


@record
class Flag(Typed):
    value: bool


@record
class Range(Typed):
    low: Number
    high: Number | None


@record
class Items(Typed):
    items: "list[Value]"


@record
class Alternatives(Typed):
    items: "list[Value]"


class Dash(Typed):
    pass


@record
class Price(Typed):
    direction: model.Direction
    amount: "Value"


@record
class Choice(Typed):
    then: "Value"
    test: "Value"
    otherwise: "Value"


@record
class Group(Typed):
    kind: Word
    name: Word | None
    where: "Value | None"


@record
class Quantified(Typed):
    op: typing.Literal["any", "no", "count of"]
    group: Group


@record
class Folded(Typed):
    op: typing.Literal["total", "highest", "lowest"]
    measure: Name
    group: Group


@record
class Per(Typed):
    amount: "Value"
    group: Group


@record
class Gap(Typed):
    text: Word


@record
class Logic(Typed):
    op: model.Connective
    parts: "list[Value]"


@record
class Negation(Typed):
    test: "Value"


@record
class Comparison(Typed):
    left: "Value"
    op: model.Comparator | typing.Literal["!="]
    right: "Value"


@record
class IsTest(Typed):
    left: "Value"
    op: typing.Literal["is", "is not"]
    options: "list[Value]"


@record
class Within(Typed):
    left: "Value"
    op: typing.Literal["is", "is not"]
    right: Name


@record
class Leads(Typed):
    who: "Value"
    rank: Extreme
    measure: Name


@record
class Binary(Typed):
    left: "Value"
    op: model.Operator
    right: "Value"


@record
class Rank(Typed):
    rank: Extreme | model.Place
    measure: Name | None


@record
class Criterion(Typed):
    where: "Value | None"
    rank: Rank | None


@record
class Selection(Typed):
    how: typing.Literal["a", "an", "a chosen", "each"]
    group: Group
    rank: Rank | None
    count: "Value | None" = None


@record
class Spread(Typed):
    amount: "Value"


@record
class Listing(Typed):
    group: Group


@record
class Presumed(Typed):
    test: "Value"


@record
class Sole(Typed):
    group: Group
    rank: Rank


@record
class NextTo(Typed):
    left: "Value"
    negated: bool
    right: "Value"
    map: Word | None


@record
class Way(Typed):
    """A distance; or with `is_there` set, whether there is a way at all or none."""

    start: "Value"
    goal: "Value"
    map: Word | None
    is_there: bool | None = None
    through: Group | None = None


@record
class DeckPart(Typed):
    part: str
    deck: Word


@record
class Measure(Typed):
    what: str  # size or place
    of: Name


@record
class NamedType(Typed):
    id: Word


class FlagType(Typed):
    pass


@record
class SequenceType(Typed):
    base: Word
    id: Word


@record
class Param(Typed):
    id: Word
    type: "TypeName | None" = None


@record
class KindValue(Typed):
    id: Word
    label: Word | None


TypeName = NamedType | FlagType | SequenceType | Range
Value = (
    Name
    | Number
    | Flag
    | Range
    | Items
    | Alternatives
    | Dash
    | Price
    | Choice
    | Quantified
    | Folded
    | Per
    | Gap
    | Logic
    | Negation
    | Comparison
    | IsTest
    | Within
    | Leads
    | Binary
    | Listing
    | Presumed
    | Sole
    | NextTo
    | Way
    | DeckPart
    | Measure
)
Argument = Value | Selection | Spread
