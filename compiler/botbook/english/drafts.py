"""Which blocks a narrowed game has, and which of them are on its sheet, before any is worded."""

from dataclasses import replace
from typing import NamedTuple

from botbook.english.abridging import Abridged, abridge, remarks_of
from botbook.english.blocks import Block, block
from botbook.english.lending import lent_marks
from botbook.english.likeness import Faces, Numbering
from botbook.english.outline import marks_of
from botbook.english.voice import Voice
from botbook.model import expressions as e
from botbook.model.game import Action, Declared, Fact, Game, Kind, Rule, Tally, Term, is_retired
from botbook.model.graph import everything, key_of, mentions, reachable
from botbook.model.ranges import constant
from botbook.model.seals import untold_tables
from botbook.model.steps import Marks
from botbook.model.tree import find
from botbook.rewriting.steps import never_applies


class Draft(NamedTuple):
    likeness: object  # two drafts that have the same are worded alike
    game: Game
    whole: Kind | Declared
    short: Abridged
    remarks: tuple[Marks, ...]
    is_shown: bool

    def worded(self) -> Block:
        game, each = self.game, self.short.declaration
        voice = Voice(game, abridges=True)
        is_cut = each is not self.whole or bool(each.marks.wording)
        if not self.is_shown and not each.marks.wording:  # so only ever printed whole
            each, is_cut, voice = self.whole, False, Voice(game)
        written = block(voice.inside(each), each)
        remarks = (x for marks in self.remarks for x in marks_of(voice, marks, False))
        return replace(
            written,
            marks=tuple(dict.fromkeys((*written.marks, *remarks))),
            on_sheet=self.is_shown,
            uses=self.short.uses - {key_of(each)},
            full=block(Voice(game).inside(self.whole), self.whole) if is_cut else None,
        )


class Drafter:
    def __init__(
        self, game: Game, rewritten: Game, lender: "Drafter | None", lent: frozenset[str]
    ) -> None:
        self.numbering: Numbering = lender.numbering if lender else Numbering()
        printed = [(key, each) for key, each in everything(game).items() if not is_retired(each)]
        used = set().union(*(mentions(each) - {key} for key, each in printed))
        self.unused = {key for key in everything(game) if key not in used}
        self.roots = self.unused | mentions([game.play, game.purse])
        self.roots |= {game.purse.id} if game.purse else set()
        asked = {x.id for x in find(game.play, e.Ref) if game.settings.hides_bookkeeping}
        self.tops = self.roots - asked  # where a sheet's reading starts
        self.owed = {key: ids for key, ids in untold_tables(rewritten).items() if ids}
        self.untold = frozenset[str]().union(*self.owed.values())
        self.abridged: dict[int, tuple[object, Abridged]] = {}
        self.borrowed, self.lent = lender.abridged if lender else {}, lent

    def drafts(self, game: Game) -> list[Draft]:
        """`game` is a narrowing of the rewritten one."""
        declared = {key: each for key, each in everything(game).items() if _is_printed(each)}
        uses = {key: _uses(each, game) for key, each in declared.items()}
        owed = {
            key: {id for id in ids if constant(game.get(id, Term).ref, game)}
            for key, ids in self.owed.items()
        }
        uses |= {key: uses[key] | ids for key, ids in owed.items() if key in uses}
        live = reachable(uses, self.roots) & declared.keys()
        short = {key: self._abridged(declared[key], game) for key in live}
        short |= {
            k: short[k]._replace(uses=short[k].uses | x) for k, x in owed.items() if k in live
        }
        needed = reachable({key: _leans_on(x, game) for key, x in short.items()}, self.tops)
        shown = {key for key in needed & live if _is_for_sheets(declared[key], game)}
        terms = (x for key in shown if isinstance(x := declared[key], Term))
        own_remarks = {remarks_of(each) for each in terms if not constant(each.ref, game)}
        faces, number = Faces(game, self.numbering), self.numbering.declaration
        settings = game.settings.currency, game.settings.hides_bookkeeping
        for_facts = self.numbering.of((game.purse, game.settings))
        found = []
        for key in sorted(live, key=lambda key: declared[key].at[:3]):
            whole, (each, _, left_out) = declared[key], short[key]
            remarks = (*(x for x in left_out if x not in own_remarks), *lent_marks(key, game))
            own = isinstance(each, Fact) and (for_facts, key in game.fixed)
            named = frozenset(map(faces.__getitem__, uses[key] | mentions(each)))
            likeness = number(each)[0], number(whole)[0], remarks, own, key in shown, faces[key]
            found.append(
                Draft((likeness, settings, named), game, whole, short[key], remarks, key in shown)
            )
        return found

    def _abridged(self, each: Kind | Declared, game: Game) -> Abridged:
        """One that narrowing leaves alone is the same object, and so is all that it runs."""
        known = self.borrowed if key_of(each) in self.lent else self.abridged
        if id(each) not in known:
            known[id(each)] = each, abridge(each, game)
        return known[id(each)][1]


def _is_printed(each: Kind | Declared) -> bool:
    return not (never_applies(each) or is_retired(each))


def _uses(each: Kind | Declared, game: Game) -> frozenset[str]:
    used = mentions(each)
    if not isinstance(each, Fact):
        return used
    is_purse = game.purse is not None and game.purse.id == each.id
    return used.union(each.until, mentions(game.purse) if is_purse else ())


def _is_bookkeeping(each: Kind | Declared, game: Game) -> bool:
    is_purse = game.purse is not None and isinstance(each, Fact) and each.id == game.purse.id
    is_said = each.marks.wording or is_purse or getattr(each, "dice", None)
    is_kept = isinstance(each, Action | Fact | Tally) and not is_said
    return is_kept and game.settings.hides_bookkeeping


def _is_for_sheets(each: Kind | Declared, game: Game) -> bool:
    if each.off_sheet or each.marks.is_base:
        return False
    return not _is_bookkeeping(each, game) or bool(each.form("means"))


def _leans_on(short: Abridged, game: Game) -> frozenset[str]:
    """What a player knows needs nothing explained; but the base game may call on the bot."""
    each = short.declaration
    if isinstance(each, Rule) and each.marks.is_base:
        return frozenset(x for x in short.uses if isinstance(game.declarations.get(x), Rule))
    if each.marks.is_base or _is_bookkeeping(each, game):
        return frozenset()
    is_whole = isinstance(each, Fact) and not each.marks.wording
    return _uses(each, game) if is_whole else short.uses
