"""The lines of a rule file, as they were typed. Fields stand in the order of the grammar."""

import typing
from collections.abc import Sequence
from typing import TypeVar

from botbook.model.expressions import Direction
from botbook.model.game import Reading, Visibility
from botbook.model.record import field, record
from botbook.model.steps import ChangeOp
from botbook.syntax import values as v
from botbook.syntax.values import Argument, Name, Typed, Value, Word

L = TypeVar("L", bound="Line")


@record
class Line(Typed):
    node: str = field(
        default="", init=False, compare=False
    )  # its name in the grammar and the schema
    body: "Sequence[Line]" = field(default=(), init=False, compare=False)

    def under(self, sort: type[L]) -> list[L]:
        return [line for line in self.body if isinstance(line, sort)]


@record
class Broken(Line):
    """A line that did not parse, or stands in the wrong place."""

    words: list[str]


# ---- At the left margin ----


@record
class Named(Line):
    id: Word
    phrase: Word
    visibility: Visibility = field(default="", init=False, compare=False)


class Phase(Named):
    pass


@record
class Kind(Named):
    values: list[v.KindValue]


@record
class Stored(Named):
    params: list[v.Param] | None
    type: v.TypeName


class Fact(Stored):
    pass


class Tally(Stored):
    pass


@record
class Term(Stored):
    value: Value


@record
class Table(Named):
    params: list[v.Param] | None
    keys: list[Word] | None
    type: v.TypeName
    records: "Records | None" = None  # of which it is a column


@record
class Records(Named):
    params: list[v.Param] | None
    keys: list[Word] | None


@record
class Map(Named):
    param: v.Param


class Search(Stored):
    pass


@record
class Deck(Named):
    kind: Word


@record
class Supply(Named):
    params: list[v.Param] | None
    total: Value
    facts: list[Word]


@record
class Procedure(Named):
    params: list[v.Param] | None


class Action(Procedure):
    pass


class Rule(Procedure):
    pass


class Note(Named):
    pass


@record
class Purse(Line):
    id: Word
    bank: Word
    players: Word
    total: Value


class Play(Line):
    pass


Calculated = Term | Table | Map | Search | Supply
Declaration = Kind | Fact | Deck | Tally | Calculated | Action | Rule | Note

# ---- Marks and attributes ----


@record
class Source(Line):
    book: Word
    page: Word | None
    last_page: Word | None
    section: Word | None


@record
class Remark(Line):
    text: Word


class Assumed(Remark):
    pass


class Gap(Remark):
    pass


class Prose(Remark):
    pass


@record
class Erratum(Line):
    date: Word
    source: Word
    was: Word


@record
class Reads(Line):
    text: Word
    test: Value | None


class Sealed(Remark):
    pass


class BaseRule(Line):
    pass


Mark = Source | Assumed | Gap | Erratum | Reads | Sealed | BaseRule


@record
class Form(Line):
    form: Word
    text: Word


@record
class Switch(Line):
    switch: typing.Literal["kept", "silent", "off sheet", "in part"]


@record
class Attribute(Line):
    value: Value


class When(Attribute):
    pass


class OnlyIf(Attribute):
    pass


class LegalOnlyIf(Attribute):
    pass


class Derived(Attribute):
    pass


class WorkedOut(Derived):
    pass


class Starts(Attribute):
    pass


class Copies(Attribute):
    pass


class Through(Attribute):
    pass


@record
class Usually(Attribute):
    unless: Value | None


@record
class Holds(Line):
    span: typing.Literal["moment", "turn", "until", "kept"]
    ids: list[Word]


class NeverInVain(Line):
    pass


class IfKnown(Line):
    pass


class Reshuffled(Line):
    pass


@record
class Column(Named):
    type: v.TypeName


@record
class Origin(Attribute):
    map: Word | None


@record
class AtMost(Attribute):
    different: Name | None


@record
class Aim(Line):
    words: Word
    measure: Name | None = None


class Involves(Attribute):
    pass


@record
class Forced(Line):
    test: Value | None


@record
class Asks(Line):
    ids: list[Word]


@record
class Dice(Line):
    sides: Word
    reading: Reading
    faces: v.Range | None


@record
class Include(Line):
    value: Value
    test: Value


class Ties(Line):
    pass


class Priced(Line):
    pass


@record
class FixedPrice(Priced):
    direction: Direction
    amount: Value


@record
class PriceTable(Priced):
    keys: list[Word]


@record
class Limit(Line):
    count: Word
    per_turn: Word | None


@record
class Choosing(Line):
    criterion: v.Criterion


class Prefer(Choosing):
    pass


class Tier(Choosing):
    pass


@record
class Row(Line):
    cells: list[Value]


# ---- Steps ----


@record
class If(Line):
    test: Value


@record
class Else(Line):
    test: Value | None


@record
class By(Line):
    key: Name


@record
class Case(Line):
    pattern: Value | None = None  # none for `else`


@record
class ForEach(Line):
    kind: Word
    name: Word | None
    source: Name | None
    where: Value | None


@record
class Repeat(Line):
    test: Value | None


@record
class RepeatTimes(Line):
    times: Value


@record
class Try(Line):
    count: Value | None


@record
class ShareOut(Line):
    pot: Name


@record
class Pick(Line):
    selection: v.Selection


@record
class Change(Line):
    op: ChangeOp
    target: Name
    value: Argument


@record
class AddCard(Line):
    card: Value
    to: v.DeckPart


@record
class Restart(Line):
    target: Name


@record
class Look(Line):
    depth: Word
    deck: Word
    id: Word


@record
class Shuffle(Line):
    words: Word
    deck: Word


@record
class Forget(Line):
    target: Name
    everywhere: Word | None


@record
class Roll(Line):
    dice: Value
    id: Word


@record
class Draw(Line):
    id: Word
    pile: Name


@record
class Call(Line):
    """`do rule`, or an action by its name."""

    id: Word
    args: list[Argument] | None


class Favor(Procedure):
    pass


@record
class Mention(Line):
    id: Word


class See(Mention):
    pass


class Window(Mention):
    """`open` or `close`."""


class EndIf(Mention):
    pass


@record
class Stop(Line):
    gap: Word | None


class Nothing(Line):
    pass


@record
class Turn(Line):
    until: Value


class EndTurn(Line):
    pass


Step = (
    If
    | Else
    | By
    | ForEach
    | Repeat
    | RepeatTimes
    | Try
    | ShareOut
    | Pick
    | Change
    | Forget
    | Roll
    | Draw
    | Call
    | Favor
    | See
    | Window
    | Stop
    | Nothing
    | IfKnown
    | AddCard
    | Restart
    | Look
    | Shuffle
    | Turn
    | EndTurn
)
