"""Tells when a declaration would be worded as it already was under another narrowing."""

from botbook.english import steps as sentences
from botbook.english.arguments import readers_of_current
from botbook.english.by_case import case_table
from botbook.model import expressions as e
from botbook.model.effects import written_facts
from botbook.model.game import Declared, Fact, Game, Kind, Rule, Term, Valued, per_game
from botbook.model.graph import everything, mentions
from botbook.model.ranges import constant, declared_reach
from botbook.model.seals import one_cell


class Numbering:
    """Equal things get one number, so that a tree is compared once and not once per narrowing."""

    def __init__(self) -> None:
        self.numbers: dict[object, int] = {}
        self.seen: dict[int, tuple[Kind | Declared, int, int, list[str]]] = {}

    def of(self, thing: object) -> int:
        return self.numbers.setdefault(thing, len(self.numbers))

    def declaration(self, each: Kind | Declared) -> tuple[int, int, list[str]]:
        """The number of the whole, that of what others quote of it, and what the latter names."""
        if id(each) not in self.seen:
            when = each.when if isinstance(each, Rule) else None
            quoted = (each.phrase, each.forms, each.params, when)
            face = self.of((each.keyword, each.off_sheet, each.marks.is_base, quoted))
            self.seen[id(each)] = each, self.of(each), face, sorted(mentions(quoted))
        return self.seen[id(each)][1:]


@per_game
def _read_by(game: Game) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for id, readers in readers_of_current(game).items():
        for reader in readers:
            found.setdefault(reader, []).append(id)
    return found


class Faces(dict[str, int]):
    """A number for all of a declaration that shows in the sentences of others."""

    def __init__(self, game: Game, numbering: Numbering) -> None:
        self.game, self.declared, self.numbering = game, everything(game), numbering
        whole = game.whole or game
        self.written, self.rivals = written_facts(whole), sentences.rival_facts(whole)
        self.read_by = _read_by(whole)

    def __missing__(self, key: str) -> int:
        each, game = self.declared[key], self.game
        self[key] = -1  # a kind's phrase may name a term of that kind
        _, quoted, named = self.numbering.declaration(each)
        face: list[object] = [key, quoted, *[self[id] for id in named]]
        face += self.read_by.get(key, ())
        if isinstance(each, Kind):
            face += [each.values, each.labels, each.only_value, *(x for x, _ in each.included)]
        if isinstance(each, Valued):
            face += [each.type, declared_reach(key, game)]
        if isinstance(each, Fact):
            face += [each.deck, each.dice, key in self.written, key in self.rivals]
        if isinstance(each, Term):
            face += (
                [x.id for x in (game.whole or game).all(Term) if x.is_map] if each.is_map else []
            )
            face += [constant(each.ref, game), isinstance(each.value, e.Literal) and each.value]
            face += [each.value] * bool(one_cell(key, game) or case_table(key, game))
        self[key] = self.numbering.of(tuple(face))
        return self[key]
