"""The steps of a rule."""

from __future__ import annotations

from typing import Literal, assert_never

from botbook.model.expressions import Expr, Node, Pattern, Phrase, Ref, Selection, Variable
from botbook.model.record import Record, field, record

ChangeOp = Literal["set", "add", "subtract", "adjust", "left", "right"]


@record
class Erratum(Record):
    date: str
    source: str
    was: str


@record
class Marks(Record):
    source: str = ""
    assumed: tuple[Phrase, ...] = ()
    gaps: tuple[Phrase, ...] = ()
    errata: tuple[Erratum, ...] = ()


@record
class Marked(Node):
    marks: Marks = field(default=Marks(), kw_only=True)


@record
class If(Marked):
    test: Expr
    steps: Steps
    otherwise: Steps = ()


@record
class Case(Marked):
    patterns: tuple[Pattern, ...]
    steps: Steps
    is_else: bool = False


@record
class By(Marked):
    key: Expr
    cases: tuple[Case, ...]


@record
class ForEach(Marked):
    group: Selection
    source: Expr | None
    steps: Steps


@record
class Repeat(Marked):
    """With `times`, that often. Otherwise while `test` holds and a round does something."""

    times: Expr | None
    test: Expr | None
    steps: Steps


@record
class Try(Marked):
    """The first `count` possible steps. A favor listed here is offered before each of them."""

    count: Expr | None
    steps: Steps


@record
class ShareOut(Marked):
    pot: Ref
    steps: Steps


@record
class Pick(Marked):
    """Names a value for the rest of its block, which is skipped if nothing fits."""

    selection: Selection


@record
class Call(Marked):
    """Performs an action or runs a rule."""

    id: str
    args: tuple[Expr, ...]
    tests_when: bool | None = None  # set by a rewrite, after which `when`s cannot be compared


@record
class Change(Marked):
    op: ChangeOp
    target: Ref
    value: Expr


@record
class Forget(Marked):
    """`args` is empty when every value of a per-value fact is meant."""

    id: str
    args: tuple[Expr, ...]


@record
class Roll(Marked):
    id: str
    dice: Expr


@record
class Draw(Marked):
    id: str
    group: Selection
    weight: Expr


@record
class See(Marked):
    id: str


@record
class Stop(Marked):
    gap: Phrase = ()


class Nothing(Marked):
    pass


@record
class Favor(Marked):
    """A priced option. It stands in its rule, at the step that it changes."""

    id: str
    phrase: Phrase
    price: Expr
    buyer: Variable
    steps: Steps = ()
    each: Variable | None = None
    only_if: Expr | None = None
    forced: Expr | None = None
    in_part: bool = False
    limit: int | None = None
    per_turn: bool = False
    involves: Expr | None = None
    everyone: bool = False
    asks: tuple[str, ...] = ()


@record
class Window(Marked):
    """In the order of play: opens or closes the favors of a rule."""

    id: str
    opens: bool


Step = (
    If
    | By
    | ForEach
    | Repeat
    | Try
    | ShareOut
    | Pick
    | Call
    | Change
    | Forget
    | Roll
    | Draw
    | See
    | Stop
    | Nothing
    | Favor
    | Window
)
Steps = tuple[Step, ...]


def bodies(step: Step) -> tuple[Steps, ...]:
    """The lists of steps directly under a step."""
    match step:
        case If():
            return step.steps, step.otherwise
        case By():
            return tuple(case.steps for case in step.cases)
        case ForEach() | Repeat() | Try() | ShareOut() | Favor():
            return (step.steps,)
        case Pick() | Call() | Change() | Forget() | Roll() | Draw():
            return ()
        case See() | Stop() | Nothing() | Window():
            return ()
    assert_never(step)
