"""Types and expressions. Every name in them is resolved and every argument explicit."""

from __future__ import annotations

from dataclasses import dataclass, field

from botbook.diagnostics import NOWHERE, Span

Value = bool | int | str


@dataclass(frozen=True)
class Node:
    """Where a node was typed is no part of its meaning, so it is left out of comparisons."""

    at: Span = field(default=NOWHERE, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Type:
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


@dataclass(frozen=True)
class Expr(Node):
    type: Type


@dataclass(frozen=True)
class Literal(Expr):
    value: Value


@dataclass(frozen=True)
class Variable(Expr):
    name: str


@dataclass(frozen=True)
class Ref(Expr):
    """The value of a fact, tally, term or table."""

    id: str
    args: tuple[Expr, ...] = ()


@dataclass(frozen=True)
class Items(Expr):
    items: tuple[Expr, ...]


@dataclass(frozen=True)
class Binary(Expr):
    op: str  # +, -, *, up, down (the two divisions), at most, at least
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Compare(Expr):
    op: str
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Among(Expr):
    """`climate is bull/stag`, or with `group` set, `chairman is player`."""

    subject: Expr
    values: tuple[str, ...]
    group: str = ""


@dataclass(frozen=True)
class Within(Expr):
    item: Expr
    items: Expr


@dataclass(frozen=True)
class Logic(Expr):
    op: str  # and, or
    parts: tuple[Expr, ...]


@dataclass(frozen=True)
class Not(Expr):
    test: Expr


@dataclass(frozen=True)
class Choice(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True)
class Criterion(Node):
    """Keeps the candidates that pass `where`, then those that `rank` puts first."""

    where: Expr | None = None
    rank: str = ""  # most, outright most, highest, fewest, first, last, starting at, next after
    measure: Expr | None = None


@dataclass(frozen=True)
class Selection(Expr):
    how: str  # one, chosen or each
    name: str
    criterion: Criterion = Criterion()
    tiers: tuple[Criterion, ...] = ()
    preferences: tuple[Criterion, ...] = ()

    @property
    def variable(self) -> Variable:
        return Variable(self.type, self.name)


@dataclass(frozen=True)
class Over(Expr):
    op: str  # any, count, total, highest, lowest
    group: Selection
    measure: Expr | None = None


@dataclass(frozen=True)
class Leads(Expr):
    """`crown has most workshops`: whether the group's ranking keeps `who`."""

    who: Expr
    group: Selection


@dataclass(frozen=True)
class Price(Expr):
    direction: str  # pay or get
    amount: Expr


@dataclass(frozen=True)
class Dash(Expr):
    """A cell that does not exist: a favor not offered, a turn that a scenario lacks."""


@dataclass(frozen=True)
class Rest(Expr):
    """What `share out` has left."""


@dataclass(frozen=True)
class Gap(Expr):
    text: Phrase


@dataclass(frozen=True)
class Band:
    low: int | None
    high: int | None

    def holds(self, number: int) -> bool:
        above = self.low is None or number >= self.low
        return above and (self.high is None or number <= self.high)


Pattern = bool | str | Band


@dataclass(frozen=True)
class Cell(Node):
    patterns: tuple[Pattern, ...]
    value: Expr


@dataclass(frozen=True)
class Grid(Expr):
    """A table, one cell per combination of its keys, however the file lays it out."""

    keys: tuple[Expr, ...]
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Plural:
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
