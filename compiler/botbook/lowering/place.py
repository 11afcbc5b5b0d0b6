"""What lowering knows at one place in the rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from botbook.diagnostics import Span
from botbook.english.voice import Voice
from botbook.english.words import Text, plain, sentence
from botbook.lowering import plan as p
from botbook.model.expressions import Node, Ref, Type
from botbook.model.game import Declaration, Game
from botbook.model.steps import Change, Marks

Probes = list[tuple[Span, str]]  # for coverage: the places that an engine reports by number


@dataclass(frozen=True)
class Pot:
    """A `share out`."""

    source: Ref
    left: p.Local
    key: p.Value | None  # of the fact that pays, if it is a fact
    is_drawn_on: bool  # whether a step can change that fact in some other way


@dataclass(frozen=True)
class Place:
    game: Game
    voice: Voice
    owner: str = ""  # the id that a gap or probe here names
    probes: Probes | None = None
    names: Mapping[str, p.Value] = field(default_factory=dict)  # variables that are not locals
    pot: Pot | None = None
    leave: p.Return = p.Return()  # what `stop` does
    quiet: bool = False  # in an action, whose own line in the trace says what it does
    watched: tuple[Change, ...] = ()  # those of the action that report what they moved
    trial: bool = False  # the value is only tried, so a limit that bites is not told
    keeping: bool = False  # under `as far as known`, whose steps count though they only peek
    numbers: Iterator[int] = field(default_factory=lambda: count(1))

    def inside(self, declaration: Declaration) -> "Place":
        voice = self.voice.inside(declaration)
        return Place(self.game, voice, declaration.id, self.probes)

    def trying(self) -> "Place":
        return replace(self, trial=True, probes=None)

    def local(self, stem: str) -> p.Local:
        return p.Local(f"_{stem}{next(self.numbers)}")

    def currency(self, of: Type) -> str:
        return self.game.settings.currency if of.base == "money" else ""

    def probe_number(self, what: str, node: Node) -> int:
        assert self.probes is not None
        self.probes.append((node.at, f"{self.owner}: {what}"))
        return len(self.probes) - 1

    def probed(self, what: str, node: Node, value: p.Value) -> p.Value:
        if self.probes is None:
            return value
        number = self.probe_number(what, node)
        return p.Probed(p.Constant(~number if self.keeping else number), value)

    def probe(self, what: str, node: Node) -> p.Body:
        return () if self.probes is None else (p.Do(self.probed(what, node, p.Constant(None))),)

    def readings(self, marks: Marks) -> tuple[str, ...]:
        assumed = [plain(self.voice.fill(each)) for each in marks.assumed]
        return (*assumed, *(f"Gap: {plain(self.voice.fill(each))}" for each in marks.gaps))

    def rely(self, marks: Marks) -> p.Body:
        return tuple([p.Do(p.service("rely", each)) for each in self.readings(marks)])


def spoken(words: Text, end: str = ".") -> str:
    return plain(sentence(words, end))


def say(kind: str, words: str | p.Value) -> p.Do:
    return p.Do(p.service("say", kind, words))
