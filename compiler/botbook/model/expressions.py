"""Types and expressions. Every name in them is resolved and every argument explicit."""

from __future__ import annotations

from dataclasses import field

from botbook.diagnostics import NOWHERE, Span
from botbook.model.record import Record, record

Value = bool | int | str


@record
class Node(Record):
    """Where a node was typed is no part of its meaning, so it is left out of comparisons."""

    at: Span = field(default=NOWHERE, compare=False, repr=False, kw_only=True)


@record
class Type(Record):
    base: str  # flag, number, money, kind, list, order or price
    kind: str = ""
    low: int | None = None
    high: int | None = None

    @property
    def numeric(self) -> bool:
        return self.base in ("number", "money")

    @property
    def sequence(self) -> bool:
        return self.base in ("list", "order")


FLAG = Type("flag")
NUMBER = Type("number")
PRICE = Type("price")


@record
class Expr(Node):
    type: Type


@record
class Literal(Expr):
    value: Value


@record
class Variable(Expr):
    name: str


@record
class Ref(Expr):
    """The value of a fact, tally, term or table."""

    id: str
    args: tuple[Expr, ...] = ()


@record
class Items(Expr):
    items: tuple[Expr, ...]


@record
class Binary(Expr):
    op: str  # +, -, *, up, down (the two divisions), at most, at least
    left: Expr
    right: Expr


@record
class Compare(Expr):
    op: str
    left: Expr
    right: Expr


@record
class Among(Expr):
    """`mood is calm/angry`, or with `group` set, `mayor is player`."""

    subject: Expr
    values: tuple[str, ...]
    group: str = ""


@record
class Within(Expr):
    item: Expr
    items: Expr


@record
class Logic(Expr):
    op: str  # and, or
    parts: tuple[Expr, ...]


@record
class Not(Expr):
    test: Expr


@record
class Choice(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@record
class Criterion(Node):
    """Keeps the candidates that pass `where`, then those that `rank` puts first."""

    where: Expr | None = None
    rank: str = ""  # most, outright most, highest, fewest, first, last, starting at, next after
    measure: Expr | None = None


@record
class Selection(Expr):
    how: str  # one, chosen or each
    name: str
    criterion: Criterion = Criterion()
    tiers: tuple[Criterion, ...] = ()
    preferences: tuple[Criterion, ...] = ()

    @property
    def variable(self) -> Variable:
        return Variable(self.type, self.name)


@record
class Over(Expr):
    op: str  # any, count, total, highest, lowest
    group: Selection
    measure: Expr | None = None


@record
class Leads(Expr):
    """`bot has most farms`: whether the group's ranking keeps `who`."""

    who: Expr
    group: Selection


@record
class Price(Expr):
    direction: str  # pay or get
    amount: Expr


@record
class Dash(Expr):
    """A cell that does not exist: a favor not offered, a turn that a scenario lacks."""


@record
class Rest(Expr):
    """What `share out` has left."""


@record
class Gap(Expr):
    text: Phrase


@record
class Band(Record):
    low: int | None
    high: int | None

    def holds(self, number: int) -> bool:
        above = self.low is None or number >= self.low
        return above and (self.high is None or number <= self.high)


Pattern = bool | str | Band


@record
class Cell(Node):
    patterns: tuple[Pattern, ...]
    value: Expr


@record
class Grid(Expr):
    """A table, one cell per combination of its keys, however the file lays it out."""

    keys: tuple[Expr, ...]
    cells: tuple[Cell, ...]


@record
class Plural(Record):
    """`ship[s]` or `[die/dice]` in a phrase."""

    one: str
    many: str


Phrase = tuple[str | Plural | Expr, ...]

YES = Literal(FLAG, True)
NO = Literal(FLAG, False)


def matches(pattern: Pattern, value: Value) -> bool:
    if isinstance(pattern, Band):
        return isinstance(value, int) and pattern.holds(value)
    return pattern == value


def conjuncts(test: Expr | None) -> tuple[Expr, ...]:
    if test is None:
        return ()
    return test.parts if isinstance(test, Logic) and test.op == "and" else (test,)
