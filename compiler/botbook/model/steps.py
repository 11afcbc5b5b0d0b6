"""The steps of a rule."""

from __future__ import annotations

from typing import Literal, assert_never

from botbook.model.expressions import Expr, Node, Pattern, Phrase, Ref, Selection, Variable
from botbook.model.record import Record, field, record

ChangeOp = Literal["set", "add", "subtract", "adjust", "left", "right", "gather", "reshuffle"]


@record
class Erratum(Record):
    date: str
    source: str
    was: str


@record
class Sentence(Record):
    phrase: Phrase
    when: Expr | None = None


@record
class Wording(Node):
    """An author's words for some logic. With no sentence, its own phrase says it all."""

    sentences: tuple[Sentence, ...]
    seal: str


@record
class Marks(Record):
    source: str = ""
    assumed: tuple[Phrase, ...] = ()
    gaps: tuple[Phrase, ...] = ()
    errata: tuple[Erratum, ...] = ()
    is_base: bool = False  # a rule of the base game, which a player knows
    wording: Wording | None = None

    def joined(self, own: Marks) -> Marks:
        """`own`, with the remarks of what stood around it."""
        return own.but(
            source=own.source or self.source,
            assumed=self.assumed + own.assumed,
            gaps=self.gaps + own.gaps,
            errata=self.errata + own.errata,
        )


@record
class Marked(Node):
    marks: Marks = field(default=Marks(), kw_only=True)


@record
class If(Marked):
    test: Expr
    steps: Steps
    otherwise: Steps = ()
    if_known: bool = False  # its steps end at the first fact that was not given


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
    until: Expr | None = None  # only in the order of play, and tested after each round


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
    value: Expr  # for `gather`, which shuffles a whole deck: its `Deck.copies`
    supply: Ref | None = None  # the most that it can add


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
    """From a pile, with a weight for each value; or from the deck that `weight` is part of."""

    id: str
    group: Selection
    weight: Expr
    looks_at: int = 0  # a card's place from the top, where it then stays

    @property
    def deck(self) -> str:
        return self.weight.id if isinstance(self.weight, Ref) and self.weight.type.sequence else ""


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


class EndTurn(Marked):
    """In the order of play, where a round has several turns."""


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
    | EndTurn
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
        case See() | Stop() | Nothing() | Window() | EndTurn():
            return ()
    assert_never(step)
