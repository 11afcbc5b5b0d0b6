"""The steps of a rule."""

from dataclasses import field

from botbook.model.expressions import Expr, Node, Pattern, Phrase, Ref, Selection, Variable
from botbook.model.record import Record, record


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
class Step(Node):
    marks: Marks = field(default=Marks(), kw_only=True)


Steps = tuple[Step, ...]


@record
class If(Step):
    test: Expr
    steps: Steps
    otherwise: Steps = ()


@record
class Case(Step):
    patterns: tuple[Pattern, ...]
    steps: Steps
    is_else: bool = False


@record
class By(Step):
    key: Expr
    cases: tuple[Case, ...]


@record
class ForEach(Step):
    group: Selection
    source: Expr | None
    steps: Steps


@record
class Repeat(Step):
    """With `times`, that often. Otherwise while `test` holds and a round does something."""

    times: Expr | None
    test: Expr | None
    steps: Steps


@record
class Try(Step):
    """The first `count` possible steps. A favor listed here is offered before each of them."""

    count: Expr | None
    steps: Steps


@record
class ShareOut(Step):
    pot: Ref
    steps: Steps


@record
class Pick(Step):
    """Names a value for the rest of its block, which is skipped if nothing fits."""

    selection: Selection


@record
class Call(Step):
    """Performs an action or runs a rule."""

    id: str
    args: tuple[Expr, ...]


@record
class Change(Step):
    op: str  # set, add, subtract, adjust, left, right
    target: Ref
    value: Expr


@record
class Forget(Step):
    """`args` is empty when every value of a per-value fact is meant."""

    id: str
    args: tuple[Expr, ...]


@record
class Roll(Step):
    id: str
    dice: Expr


@record
class Draw(Step):
    id: str
    group: Selection
    weight: Expr


@record
class See(Step):
    id: str


@record
class Stop(Step):
    gap: Phrase = ()


@record
class Nothing(Step):
    pass


@record
class Favor(Step):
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
class Window(Step):
    """In the order of play: opens or closes the favors of a rule."""

    id: str
    opens: bool
