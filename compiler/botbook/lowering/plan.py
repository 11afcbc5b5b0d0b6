"""The plan: a few operations, with their sentences attached.

Every function takes the position first. A name that lowering makes up starts with `_`; the others
are the rule files' own.
"""

from __future__ import annotations

from typing import Literal

from botbook.model.expressions import Bound, Connective, Node, Type
from botbook.model.record import record

Data = bool | int | str | None | tuple["Data", ...]

# Methods of the runtime's `Decision`, and its plain functions.
Method = Literal[
    "act", "add", "append", "cancels", "candidates", "carried", "changed", "chosen", "count_deeds",
    "deal", "do", "draw", "each", "either_way", "forget", "gather", "hand", "has_room", "in_turn",
    "itemise", "known", "last_carried", "looked_up", "movable", "note_move", "note_set",
    "note_withdrawal", "one", "overridden", "override", "override_by", "pay", "pay_rest",
    "possible", "prefer", "presumes", "put", "rely", "repeat", "require", "reshuffle", "retell",
    "roll", "say", "shift", "show", "take", "take_back", "test", "tier", "track", "watch",
    "withdrawn",
]  # fmt: skip
HelperName = Literal[
    "absent", "capitalised", "connected", "distance", "fewest", "first", "gap", "highest", "hook",
    "last", "most", "onward", "outright_most", "owner", "sized", "sole",
]  # fmt: skip


# ---- Values ----


@record
class Constant(Node):
    value: Data


@record
class Local(Node):
    name: str


@record
class KindValues(Node):
    kind: str


class Position(Node):
    pass


class Progress(Node):
    """How many things the decision has done so far."""


@record
class Read(Node):
    """What the position holds under a flat name. Without `default`, a missing one is asked for."""

    key: Value
    default: Constant | None = None


@record
class Concat(Node):
    parts: tuple[Value, ...]


@record
class Digits(Node):
    number: Value


@record
class Label(Node):
    kind: str
    value: Value


@record
class Row(Node):
    items: tuple[Value, ...]


@record
class Fields(Node):
    names: tuple[str, ...]
    items: tuple[Value, ...]


@record
class Lookup(Node):
    values: tuple[tuple[str, Data], ...]
    key: Value


@record
class Length(Node):
    items: Value


@record
class Listed(Node):
    """A fresh list."""

    items: Value


@record
class Arithmetic(Node):
    op: Literal["+", "-", "*", "floor", "ceiling", "min", "max", "join"]  # the last of lists
    left: Value
    right: Value


@record
class Capped(Node):
    """`min` or `max`, with a line in the trace if the limit bites."""

    op: Bound
    number: Value
    limit: Value
    what: str
    currency: str


@record
class Comparison(Node):
    op: Literal["==", "!=", "<", "<=", ">", ">=", "in", "not in"]
    left: Value
    right: Value


@record
class Options(Node):
    """A set, for `in`."""

    values: tuple[str, ...]


@record
class Logic(Node):
    op: Connective
    parts: tuple[Value, ...]


@record
class Not(Node):
    test: Value


@record
class Conditional(Node):
    test: Value
    then: Value
    otherwise: Value


@record
class Over(Node):
    """`value` for each of `source` that passes `where`. `highest` and `lowest` of none are 0;
    `scores` maps each to its value."""

    op: Literal["any", "total", "highest", "lowest", "list", "row", "scores"]
    name: str
    source: Value
    size: int  # the most that `source` can hold
    where: Value | None
    value: Value


@record
class OfEach(Node):
    """A function of one value of a kind, which its helper calls at most `size` times."""

    name: str
    size: int
    value: Value


@record
class Call(Node):
    """A function of the plan."""

    name: str
    args: tuple[Value, ...] = ()


@record
class Service(Node):
    name: Method
    args: tuple[Value, ...]


@record
class Helper(Node):
    name: HelperName
    args: tuple[Value, ...]


@record
class Charged(Node):
    """`value`, after counting its work against the decision's limit."""

    units: int
    value: Value


@record
class Probed(Node):
    """`value`, after reporting a place that was reached."""

    place: Value
    value: Value


@record
class DomainOf(Node):
    type: Type


@record
class FunctionName(Node):
    name: str


@record
class Deferred(Node):
    """A function of the position alone, for the runtime to call."""

    value: Value


@record
class Description(Node):
    """One of the runtime's entries."""

    name: Literal["Fact", "Entry", "Favor", "Purse"]
    args: tuple[Value, ...]
    optional: Fields


Value = (
    Constant | Local | KindValues | Position | Progress | Read | Concat | Digits | Label | Row
    | Fields | Lookup | Length | Listed | Arithmetic | Capped | Comparison | Options | Logic | Not
    | Conditional | Over | Call | Service | Helper | Charged | Probed | DomainOf | FunctionName
    | Deferred | Description | OfEach
)  # fmt: skip

# ---- Statements ----


@record
class Let(Node):
    """`type` is given where the name first stands; without a value, it is only declared."""

    name: str
    value: Value | None
    type: Type | None = None


@record
class Do(Node):
    value: Value


@record
class Told(Node):
    """Statements that matter only within a decision: its trace, and its changes to terms."""

    body: Body


@record
class If(Node):
    test: Value
    body: Body
    otherwise: Body = ()


@record
class Loop(Node):
    name: str
    source: Value
    body: Body


class Break(Node):
    pass


@record
class Return(Node):
    value: Value | None = None


@record
class Define(Node):
    """An inner function that gives yes or no, and may change the `shared` names around it."""

    name: str
    shared: tuple[str, ...]
    body: Body


Statement = Let | Do | Told | If | Loop | Break | Return | Define
Body = tuple[Statement, ...]

# ---- A game ----

TWIN = "_plain"
CANDIDATES = Type("list", "*")  # the type of a list that is being narrowed


@record
class Function(Node):
    name: str
    params: tuple[tuple[str, Type], ...]
    result: Type | None
    body: Body
    summary: str = ""
    is_plain: bool = False  # any mapping of facts will do for its position

    @property
    def is_twin(self) -> bool:
        """Whether it is the untraced copy of another, which only exports call."""
        return self.name.startswith(TWIN)


@record
class Export(Node):
    """A table or term as a function of keywords. `body` answers usual facts; with others, or if it
    is empty or misses a fact, the engine is asked instead."""

    id: str
    params: tuple[tuple[str, Type], ...]
    result: Type
    body: Body
    summary: str


@record
class Plan(Node):
    id: str
    summary: str
    version: str
    currency: str
    chooser: str
    labels: dict[str, dict[str, str]]
    options: dict[str, bool | int | str]
    windows: tuple[str, ...]
    functions: tuple[Function, ...]
    facts: dict[str, Value]
    entries: dict[str, Value]
    favors: dict[str, Value]
    members: dict[str, Value]  # of the kinds that can lack a value
    purse: Value
    exports: tuple[Export, ...]


def given(*values: Data | Value) -> tuple[Value, ...]:
    return tuple([each if isinstance(each, Node) else Constant(each) for each in values])


def service(name: Method, *args: Data | Value) -> Service:
    return Service(name, given(*args))


def helper(name: HelperName, *args: Data | Value) -> Helper:
    return Helper(name, given(*args))


def concat(*parts: str | Value) -> Value:
    joined: list[str | Value] = []
    for part in parts:
        part = part.value if isinstance(part, Constant) and isinstance(part.value, str) else part
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += part
        elif part != "":
            joined.append(part)
    values = given(*joined or [""])
    return values[0] if len(values) == 1 else Concat(values)


def described(
    name: Literal["Fact", "Entry", "Favor", "Purse"],
    *values: Data | Value,
    **optional: Data | Value,
) -> Description:
    """An optional field that is empty keeps the runtime's default."""
    kept = {key: each for key, each in optional.items() if each and each != Row(())}
    return Description(name, given(*values), Fields(tuple(kept), given(*kept.values())))
