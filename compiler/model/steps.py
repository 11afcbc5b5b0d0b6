"""The steps of a rule."""

from dataclasses import dataclass, field

from botbook.model.expressions import Expr, Node, Pattern, Phrase, Ref, Selection, Variable


@dataclass(frozen=True)
class Erratum:
    date: str
    source: str
    was: str


@dataclass(frozen=True)
class Marks:
    source: str = ""
    assumed: tuple[Phrase, ...] = ()
    gaps: tuple[Phrase, ...] = ()
    errata: tuple[Erratum, ...] = ()


@dataclass(frozen=True)
class Step(Node):
    marks: Marks = field(default=Marks(), kw_only=True)


Steps = tuple[Step, ...]


@dataclass(frozen=True)
class If(Step):
    test: Expr
    steps: Steps
    otherwise: Steps = ()


@dataclass(frozen=True)
class Case(Step):
    patterns: tuple[Pattern, ...]
    steps: Steps
    is_else: bool = False


@dataclass(frozen=True)
class By(Step):
    key: Expr
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class ForEach(Step):
    group: Selection
    source: Expr | None
    steps: Steps


@dataclass(frozen=True)
class Repeat(Step):
    """With `times`, that often. Otherwise while `test` holds and a round does something."""

    times: Expr | None
    test: Expr | None
    steps: Steps


@dataclass(frozen=True)
class Try(Step):
    """The first `count` possible steps. A favor listed here is offered before each of them."""

    count: Expr | None
    steps: Steps


@dataclass(frozen=True)
class ShareOut(Step):
    pot: Ref
    steps: Steps


@dataclass(frozen=True)
class Pick(Step):
    """Names a value for the rest of its block, which is skipped if nothing fits."""

    selection: Selection


@dataclass(frozen=True)
class Call(Step):
    """Performs an action or runs a rule."""

    id: str
    args: tuple[Expr, ...]


@dataclass(frozen=True)
class Change(Step):
    op: str  # set, add, subtract, adjust, left, right
    target: Ref
    value: Expr


@dataclass(frozen=True)
class Forget(Step):
    """`args` is empty when every value of a per-value fact is meant."""

    id: str
    args: tuple[Expr, ...]


@dataclass(frozen=True)
class Roll(Step):
    id: str
    dice: Expr


@dataclass(frozen=True)
class Draw(Step):
    id: str
    group: Selection
    weight: Expr


@dataclass(frozen=True)
class See(Step):
    id: str


@dataclass(frozen=True)
class Stop(Step):
    gap: Phrase = ()


@dataclass(frozen=True)
class Nothing(Step):
    pass


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Window(Step):
    """In the order of play: opens or closes the favors of a rule."""

    id: str
    opens: bool
