"""A game as a document: a section per phase and a block per declaration."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from botbook.english.abridging import Abridged, abridge, remarks_of
from botbook.english.blocks import Block, block
from botbook.english.lending import lent_marks
from botbook.english.likeness import Faces, Numbering
from botbook.english.outline import Item, Mark, marks_of, outline
from botbook.english.voice import Voice
from botbook.english.words import Text, capitalised, text
from botbook.model import expressions as e
from botbook.model.expressions import Value
from botbook.model.game import (
    Action,
    Declared,
    Fact,
    Game,
    Kind,
    Play,
    Rule,
    Tally,
    Term,
    is_retired,
    per_game,
)
from botbook.model.graph import everything, key_of, mentions, reachable
from botbook.model.ranges import constant
from botbook.model.seals import untold_tables
from botbook.model.steps import EndTurn, Steps
from botbook.model.tree import find
from botbook.rewriting.context import without_repeats
from botbook.rewriting.inline import inline
from botbook.rewriting.narrow import narrow
from botbook.rewriting.steps import never_applies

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
        """A `related` game, such as the same one before an erratum, lends its written blocks."""
        self.source = game
        self.game, self.hosts = rewritten(game)
        self.blocks: dict[object, Block] = related.blocks if related else {}
        self.numbering: Numbering = related.numbering if related else Numbering()
        printed = [(key, each) for key, each in everything(game).items() if not is_retired(each)]
        used = set().union(*(mentions(each) - {key} for key, each in printed))
        self.unused = {key for key in everything(game) if key not in used}
        self.roots = self.unused | mentions([game.play, game.purse])
        self.roots |= {game.purse.id} if game.purse else set()
        asked = {x.id for x in find(game.play, e.Ref) if game.settings.hides_bookkeeping}
        self.tops = self.roots - asked  # where a sheet's reading starts
        self.owed = untold_tables(self.game)
        self.untold = frozenset[str]().union(*self.owed.values())
        self.written: dict[tuple[object, ...], tuple[Section, ...]] = {}
        self.abridged: dict[int, tuple[object, Abridged]] = {}

    def sections(self, fixed: Narrowing) -> tuple[Section, ...]:
        key = tuple(sorted(fixed.items()))
        if key not in self.written:
            self.written[key] = self._write(narrow(self.game, fixed))
        return self.written[key]

    def _abridged(self, each: Kind | Declared, game: Game) -> Abridged:
        """One that narrowing leaves alone is the same object, and so is all that it runs."""
        if id(each) not in self.abridged:
            self.abridged[id(each)] = each, abridge(each, game)
        short, owed = self.abridged[id(each)][1], self._owed(key_of(each), game)
        return short._replace(uses=short.uses | owed) if owed else short

    def _owed(self, key: str, game: Game) -> set[str]:
        return {id for id in self.owed.get(key, ()) if constant(game.get(id, Term).ref, game)}

    def _write(self, game: Game) -> tuple[Section, ...]:
        declared = {key: each for key, each in everything(game).items() if _is_printed(each)}
        uses = {key: _uses(x, game) | self._owed(key, game) for key, x in declared.items()}
        live = reachable(uses, self.roots) & declared.keys()
        short = {key: self._abridged(declared[key], game) for key in live}
        needed = reachable({key: _leans_on(x, game) for key, x in short.items()}, self.tops)
        terms = (declared[key] for key in needed & live if isinstance(declared[key], Term))
        own_remarks = {remarks_of(each) for each in terms if _has_own_line(each, game)}
        blocks: dict[str, list[Block]] = {phase.id: [] for phase in game.phases}
        voice, faces = Voice(game, abridges=True), Faces(game, self.numbering)
        for key in sorted(live, key=lambda key: declared[key].at[:3]):
            each, is_shown = (
                short[key].declaration,
                key in needed and _is_for_sheets(declared[key], game),
            )
            own = (game.purse, game.settings, key in game.fixed) * isinstance(each, Fact)
            lent = (
                *(x for x in short[key].remarks if x not in own_remarks),
                *lent_marks(key, game),
            )
            known = (
                self.numbering.declaration(each)[0],
                self.numbering.declaration(declared[key])[0],
                lent,
                game.settings.currency,
                game.settings.hides_bookkeeping,
                own,
                is_shown,
                faces[key],
                *sorted(map(faces.__getitem__, uses[key] | mentions(each))),
            )
            if known not in self.blocks:
                written = block(voice.inside(each), each)
                is_cut = each is not declared[key] or each.marks.wording
                whole = Voice(game).inside(declared[key])
                remarks = (x for marks in lent for x in marks_of(voice, marks, False))
                self.blocks[known] = replace(
                    written,
                    marks=tuple(dict.fromkeys((*written.marks, *remarks))),
                    on_sheet=is_shown,
                    uses=short[key].uses - {key},
                    full=block(whole, declared[key]) if is_cut else None,
                )
            blocks[each.phase].append(self.blocks[known])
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


def _is_bookkeeping(each: Kind | Declared, game: Game) -> bool:
    is_purse = game.purse is not None and isinstance(each, Fact) and each.id == game.purse.id
    is_said = each.marks.wording or is_purse or getattr(each, "dice", None)
    is_kept = isinstance(each, Action | Fact | Tally) and not is_said
    return is_kept and game.settings.hides_bookkeeping


def _is_for_sheets(each: Kind | Declared, game: Game) -> bool:
    if each.off_sheet or each.marks.is_base:
        return False
    return not _is_bookkeeping(each, game) or bool(each.form("means"))


def _has_own_line(each: Kind | Declared, game: Game) -> bool:
    return _is_for_sheets(each, game) and not (isinstance(each, Term) and constant(each.ref, game))


def _leans_on(short: Abridged, game: Game) -> frozenset[str]:
    """What a player knows needs nothing explained; but the base game may call on the bot."""
    each = short.declaration
    if isinstance(each, Rule) and each.marks.is_base:
        return frozenset(x for x in short.uses if isinstance(game.declarations.get(x), Rule))
    if each.marks.is_base or _is_bookkeeping(each, game):
        return frozenset()
    is_whole = isinstance(each, Fact) and not each.marks.wording
    return _uses(each, game) if is_whole else short.uses


def _is_printed(each: Kind | Declared) -> bool:
    return not (never_applies(each) or is_retired(each))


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


def _uses(each: Kind | Declared, game: Game) -> frozenset[str]:
    is_purse = game.purse is not None and game.purse.id == each.id
    used = mentions(each) | set(getattr(each, "until", ()))
    return used | mentions(game.purse) if is_purse else used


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
