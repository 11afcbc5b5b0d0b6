"""Declarations, and the game that holds them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from itertools import product
from typing import Literal, TypeVar

from botbook.model.expressions import (
    NO,
    YES,
    Band,
    Criterion,
    Expr,
    Grid,
    Node,
    Phrase,
    Ref,
    Type,
    Value,
    Variable,
)
from botbook.model.record import Record, keyword_record, record
from botbook.model.steps import Change, Favor, Marks, Steps
from botbook.model.tree import find

FORMAT = 1

PARTS = ("setup", "turn", "ending")  # of the order of play
Visibility = Literal["", "private", "retired"]
Reading = Literal["lowest", "highest", "total", "count"]


@keyword_record
class Declaration(Node):
    id: str
    phrase: Phrase
    phase: str = ""
    params: tuple[Variable, ...] = ()
    marks: Marks = Marks()
    forms: tuple[tuple[str, Phrase], ...] = ()
    off_sheet: bool = False
    visibility: Visibility = ""

    def form(self, name: str) -> Phrase:
        return dict(self.forms).get(name, ())

    @property
    def keyword(self) -> str:
        return type(self).__name__.lower()


class Phase(Declaration):
    pass


@keyword_record
class Kind(Declaration):
    values: tuple[str, ...]
    labels: tuple[str, ...]
    included: tuple[tuple[str, Expr], ...] = ()
    ties: tuple[Criterion, ...] = ()
    after_tie: Steps = ()

    @property
    def is_numbered(self) -> bool:
        return all(each.isdigit() for each in self.values)

    def number(self, value: str) -> int:
        return int(value) if self.is_numbered else self.values.index(value) + 1

    def label(self, value: str) -> str:
        return self.labels[self.values.index(value)]

    @property
    def only_value(self) -> str | None:
        """The one value that it has left in a narrowed game, if so."""
        if not self.included or any(test not in (YES, NO) for _, test in self.included):
            return None
        absent = {value for value, test in self.included if test == NO}
        left = [value for value in self.values if value not in absent]
        return left[0] if absent and len(left) == 1 else None


@keyword_record
class Valued(Declaration):
    type: Type

    @property
    def ref(self) -> Ref:
        return Ref(self.type, self.id, self.params)


@record
class Dice(Record):
    sides: int
    reading: Reading
    faces: Band | None

    def results(self, count: int) -> tuple[int, int]:
        """The least and the most that so many of them can give."""
        if self.reading == "count":
            return 0, count
        return (count, count * self.sides) if self.reading == "total" else (1, self.sides)


@record
class Deck(Record):
    copies: Expr  # an `Over` of each card and how many there are of it
    reshuffled: bool = False


@keyword_record
class Fact(Valued):
    kept: bool = False
    dice: Dice | None = None
    derived: Expr | None = None
    asks_sources: bool = False  # in place of itself, where it cannot be derived
    usual: Expr | None = None
    unless: Expr | None = None
    starts: Expr | None = None
    holds: Literal["", "moment", "turn", "until", "kept"] = ""
    until: tuple[str, ...] = ()  # for the last two: these rules run
    deck: Deck | None = None

    @property
    def is_lasting(self) -> bool:
        """Whether the handbook says enough of it for a game to remember it."""
        return self.holds not in ("", "moment") or self.starts is not None or self.deck is not None


class Tally(Valued):
    """What has happened so far in one decision. It starts at zero, no or empty."""


@keyword_record
class Term(Valued):
    value: Expr
    is_map: bool = False
    records: str = ""  # of which it is a column

    @property
    def keyword(self) -> str:
        return "table" if isinstance(self.value, Grid) else "term"


@keyword_record
class Procedure(Declaration):
    steps: Steps = ()
    only_if: Expr | None = None


@keyword_record
class Action(Procedure):
    silent: bool = False


@keyword_record
class Rule(Procedure):
    when: Expr | None = None
    asks: tuple[str, ...] = ()


@keyword_record
class Note(Declaration):
    text: Phrase
    when: Expr | None = None


@record
class Purse(Node):
    """What favors are paid in: a fact per holder, of which `bank` is the bot."""

    id: str
    bank: str
    players: str
    total: Expr
    never_in_vain: bool = False


@record
class Play(Node):
    setup: Steps
    turn: Steps
    until: Expr
    ending: Steps
    end_if: Ref | None
    marks: Marks = Marks()


@record
class Settings(Record):
    """What game.yaml says."""

    title: str
    credits: str = ""
    currency: str = "£"
    chooser: str = "you"
    narrow: tuple[str, ...] = ()
    options: tuple[tuple[str, Value], ...] = ()
    hides_bookkeeping: bool = False  # on its sheets
    pinned: tuple[str, ...] = ()
    groups: tuple[tuple[str, tuple[str, ...]], ...] = ()  # of facts, by title
    printed_as: tuple[tuple[str, str], ...] = ()  # a fact, and the table of its marks on the board
    asides: tuple[str, ...] = ()  # rules that have no card of their own in the app


Declared = Fact | Tally | Term | Action | Rule | Note
D = TypeVar("D", bound=Declaration)
T = TypeVar("T")


@dataclass(frozen=True)
class Game:
    id: str
    settings: Settings
    phases: tuple[Phase, ...]
    kinds: Mapping[str, Kind]
    declarations: Mapping[str, Declared]
    purse: Purse | None = None
    play: Play | None = None
    fixed: Mapping[str, Value] = field(default_factory=dict)  # the facts it is narrowed to
    whole: "Game | None" = None  # what it is narrowed from
    icons: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by kind and value

    def all(self, sort: type[D]) -> list[D]:
        return [each for each in self.declarations.values() if isinstance(each, sort)]

    def get(self, id: str, sort: type[D]) -> D:
        found = self.declarations[id]
        assert isinstance(found, sort), id
        return found

    @cached_property
    def favors(self) -> dict[str, tuple[Favor, Rule]]:
        """Each favor with the rule that it stands in."""
        return {f.id: (f, rule) for rule in self.all(Rule) for f in find(rule.steps, Favor)}

    @cached_property
    def changed_terms(self) -> frozenset[str]:
        """The terms and tables that some step changes, such as a favor that adds a die."""
        changes = find([rule.steps for rule in self.all(Rule)], Change)
        ids = (change.target.id for change in changes)
        return frozenset(id for id in ids if isinstance(self.declarations[id], Term))

    def values(self, of: Type) -> list[Value]:
        """Every value of a finite type."""
        if of.base == "flag":
            return [True, False]
        if of.numeric:
            assert of.low is not None and of.high is not None
            return list(range(of.low, of.high + 1))
        return list(self.kinds[of.kind].values)

    def instances(self, fact: Declaration) -> Iterator[tuple[str, tuple[Value, ...]]]:
        """The flat names of a per-value fact, such as `ships.north`, with their values."""
        for values in product(*(self.values(param.type) for param in fact.params)):
            yield ".".join([fact.id, *map(str, values)]), values


def is_retired(each: Declaration) -> bool:
    return each.visibility == "retired"


def per_game(work_out: Callable[[Game], T]) -> Callable[[Game], T]:
    """Remembers the result on the game, which never changes."""
    name = f"{work_out.__module__}.{work_out.__name__}"

    @wraps(work_out)
    def remembered(game: Game) -> T:
        known = game.__dict__
        if name not in known:
            known[name] = work_out(game)
        result: T = known[name]
        return result

    return remembered
