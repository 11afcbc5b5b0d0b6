"""Types and expressions. Every name in them is resolved and every argument explicit."""

from __future__ import annotations

import typing

from botbook.diagnostics import NOWHERE, Span
from botbook.model.record import Record, field, record

Value = bool | int | str

Base = typing.Literal["flag", "number", "money", "kind", "list", "order", "price"]
Bound = typing.Literal["at most", "at least"]
Operator = typing.Literal["+", "-", "*", "up", "down"] | Bound  # up and down are the divisions
Comparator = typing.Literal["=", "<", "<=", ">", ">="]
Connective = typing.Literal["and", "or"]
Extreme = typing.Literal["most", "outright most", "highest", "fewest"]
Place = typing.Literal["first", "last", "starting at", "next after", "next before"]
Rank = Extreme | Place | typing.Literal[""]
How = typing.Literal["one", "chosen", "each"]
Fold = typing.Literal["any", "count", "total", "highest", "lowest", "list"]
Aiming = typing.Literal[
    "highest total", "lowest total", "largest", "fitting", "highest", "lowest", "first", "last"
]
Direction = typing.Literal["pay", "get"]


@record
class Node(Record):
    """Where a node was typed is no part of its meaning, so it is left out of comparisons."""

    at: Span = field(default=NOWHERE, compare=False, kw_only=True)


@record
class Type(Record):
    base: Base
    kind: str = ""
    low: int | None = None
    high: int | None = None

    @property
    def numeric(self) -> bool:
        return self.base in ("number", "money")

    @property
    def has_end(self) -> bool:
        return self.low is not None or self.high is not None

    @property
    def sequence(self) -> bool:
        return self.base in ("list", "order")


FLAG = Type("flag")
NUMBER = Type("number")
COUNT = Type("number", low=0)
PRICE = Type("price")


@record
class Expression(Node):
    type: Type


@record
class Literal(Expression):
    value: Value


@record
class Variable(Expression):
    name: str


@record
class Ref(Expression):
    """The value of a fact, tally, term or table."""

    id: str
    args: tuple[Expr, ...] = ()


@record
class Items(Expression):
    items: tuple[Expr, ...]


@record
class Binary(Expression):
    op: Operator
    left: Expr
    right: Expr


@record
class Compare(Expression):
    op: Comparator
    left: Expr
    right: Expr


@record
class Among(Expression):
    """`mood is calm/angry`, or with `group` set, `mayor is player`."""

    subject: Expr
    values: tuple[str, ...]
    group: str = ""


@record
class Within(Expression):
    item: Expr
    items: Expr


@record
class Logic(Expression):
    op: Connective
    parts: tuple[Expr, ...]


@record
class Not(Expression):
    test: Expr


@record
class Choice(Expression):
    test: Expr
    then: Expr
    otherwise: Expr


@record
class Criterion(Node):
    """Keeps the candidates that pass `where`, then those that `rank` puts first."""

    where: Expr | None = None
    rank: Rank = ""
    measure: Expr | None = None


@record
class Selection(Expression):
    how: How
    name: str
    criterion: Criterion = Criterion()
    tiers: tuple[Criterion, ...] = ()
    preferences: tuple[Criterion, ...] = ()
    count: Expr | None = None  # of `each`: only the best so many

    @property
    def variable(self) -> Variable:
        return Variable(self.type, self.name)


@record
class Over(Expression):
    op: Fold
    group: Selection
    measure: Expr | None = None


@record
class Leads(Expression):
    """`bot has most farms`: whether the group's ranking keeps `who`."""

    who: Expr
    group: Selection


@record
class Price(Expression):
    direction: Direction
    amount: Expr


class Dash(Expression):
    """A cell that does not exist: a favor not offered, a turn that a scenario lacks."""


class Rest(Expression):
    """What `share out` has left."""


@record
class Gap(Expression):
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
class Grid(Expression):
    """A table, one cell per combination of its keys, however the file lays it out."""

    keys: tuple[Expr, ...]
    cells: tuple[Cell, ...]


@record
class Plural(Record):
    """`ship[s]` or `[die/dice]` in a phrase."""

    one: str
    many: str


@record
class Held(Expression):
    """A number stopped at the ends of its type. Nobody types this: `ranges.held` makes it."""

    value: Expr


@record
class Ordinal(Expression):
    """A kind's value as a number: its own, if the kind is numbered, or else its place from 1."""

    value: Expr


@record
class Size(Expression):
    """The length of a list, or of the lists that make up a deck."""

    lists: tuple[Expr, ...]


@record
class Evenly(Expression):
    """One receiver's part of an amount that a step spreads over `each` of a kind."""

    value: Expr


@record
class Distance(Expression):
    """The fewest links from `start` to `goal`, by way of `group`; as a flag, whether there is a
    way. `links` gives the neighbours of the group's variable."""

    group: Selection
    links: Ref
    start: Expr
    goal: Expr


@record
class Presumed(Expression):
    """A condition that holds unless the facts that were given say otherwise. It asks for none."""

    test: Expr
    is_base: bool = False  # a limit of the base game, which a player knows


@record
class Sole(Expression):
    """The value that a ranking by place leaves."""

    group: Selection


@record
class Aim(Node):
    how: Aiming
    measure: Expr | None = None


@record
class Connected(Expression):
    """The best set of `group` that hangs together and holds `start`."""

    group: Selection
    links: Ref
    start: Expr
    most: Expr | None
    sorted_by: Expr | None
    most_sorts: Expr | None
    aims: tuple[Aim, ...]


Expr = (
    Literal
    | Variable
    | Ref
    | Items
    | Binary
    | Compare
    | Among
    | Within
    | Logic
    | Not
    | Choice
    | Selection
    | Over
    | Leads
    | Price
    | Dash
    | Rest
    | Gap
    | Grid
    | Held
    | Presumed
    | Sole
    | Ordinal
    | Size
    | Evenly
    | Distance
    | Connected
)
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
