"""A game as a document: a section per phase and a block per declaration."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from botbook.english.blocks import Block
from botbook.english.drafts import Draft, Drafter
from botbook.english.outline import Item, Mark, marks_of, outline
from botbook.english.voice import Voice
from botbook.english.words import Text, capitalised, text
from botbook.model import expressions as e
from botbook.model.expressions import Value
from botbook.model.game import (
    Fact,
    Game,
    Play,
    per_game,
)
from botbook.model.steps import EndTurn, Steps
from botbook.model.tree import find
from botbook.rewriting.context import without_repeats
from botbook.rewriting.inline import inline
from botbook.rewriting.narrow import narrow, sharing_narrowings
from botbook.rewriting.untouched import untouched

Narrowing = Mapping[str, Value]


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    source: str
    blocks: tuple[Block, ...]
    marks: tuple[Mark, ...] = ()


def narrowings(game: Game, partial: bool = False) -> Iterator[dict[str, Value]]:
    """The whole game first, then each way to fix the facts that game.yaml narrows by."""
    names = game.settings.narrow
    choices: list[list[Value | None]] = [
        [*[None] * partial, *game.values(game.get(name, Fact).type)] for name in names
    ]
    if names and not partial:
        yield {}
    for values in product(*choices):
        yield {name: value for name, value in zip(names, values, strict=True) if value is not None}


class Documents:
    """Writes one game under many narrowings, and each block only as often as it differs."""

    def __init__(self, game: Game, related: "Documents | None" = None) -> None:
        """A `related` game, such as the same one before an erratum, lends the work done on it."""
        self.game: Game
        self.game, self.hosts = rewritten(game)
        self.as_read: Game = game
        alike = frozenset[str]()
        if related:
            alike = untouched((related.as_read, related.game), (game, self.game))
            self.game = sharing_narrowings(related.game, self.game, alike)
        self.blocks: dict[object, Block] = related.blocks if related else {}
        self.drafter: Drafter = Drafter(
            game, self.game, related.drafter if related else None, alike
        )
        self.written: dict[tuple[object, ...], tuple[Section, ...]] = {}

    def drafts(self, fixed: Narrowing) -> list[Draft]:
        return self.drafter.drafts(narrow(self.game, fixed))

    def block(self, draft: Draft) -> Block:
        if (found := self.blocks.get(draft.likeness)) is None:
            found = self.blocks[draft.likeness] = draft.worded()
        return found

    def sections(self, fixed: Narrowing) -> tuple[Section, ...]:
        key = tuple(sorted(fixed.items()))
        if key not in self.written:
            self.written[key] = self._write(narrow(self.game, fixed))
        return self.written[key]

    def _write(self, game: Game) -> tuple[Section, ...]:
        voice = Voice(game, abridges=True)
        blocks: dict[str, list[Block]] = {phase.id: [] for phase in game.phases}
        for draft in self.drafter.drafts(game):
            blocks[draft.whole.phase].append(self.block(draft))
        return tuple(
            Section(
                p.id,
                capitalised(voice.fill(p.phrase)),
                p.marks.source,
                _joined(blocks[p.id]),
                marks_of(voice, p.marks, False),
            )
            for p in game.phases
        )


@per_game
def rewritten(game: Game) -> tuple[Game, dict[str, str]]:
    """The game as it is printed, and the host of each declaration that is said inside another."""
    return inline(without_repeats(game))


def _joined(blocks: list[Block]) -> tuple[Block, ...]:
    """The columns of the same records, side by side."""
    found: list[Block] = []
    for each in blocks:
        last = found[-1] if found else each
        fits = [x[0] for x in last.table] == [x[0] for x in each.table] if each.records else False
        if (
            last is each
            or not fits
            or (last.records, last.on_sheet) != (each.records, each.on_sheet)
        ):
            found.append(replace(each, title=each.records) if each.records else each)
            continue
        found[-1] = replace(
            last,
            table=tuple(
                (*left, right[1]) for left, right in zip(last.table, each.table, strict=True)
            ),
            marks=tuple(dict.fromkeys(last.marks + each.marks)),
            columns=(*last.columns, each.id),
            uses=last.uses | each.uses,
        )
    return tuple(found)


def each_turn(voice: Voice, play: Play) -> Text:
    if play.until == e.YES:
        return text("then")
    unit = "round" if find(play.turn, EndTurn) else "turn"
    return text(f"each {unit}, until ", voice.clause(play.until))


def order_of_play(game: Game) -> tuple[Item, ...]:
    if (play := game.play) is None:
        return ()
    voice = Voice(game)

    def part(words: Text, steps: Steps) -> tuple[Item, ...]:
        return (Item(words, outline(voice, steps), numbered=True),) if steps else ()

    early = (
        (Item(text("go to the end at once if ", voice.clause(play.end_if))),) if play.end_if else ()
    )
    turn = part(each_turn(voice, play), play.turn)
    return (
        *part(text("to begin"), play.setup),
        *turn,
        *early,
        *part(text("at the end"), play.ending),
    )


def all_items(items: tuple[Item, ...]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from all_items(item.items)
