"""A game as a document: a section per phase and a block per declaration."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from botbook.english import conditions
from botbook.english import steps as sentences
from botbook.english.outline import Item, Mark, marks_of, outline, running_text
from botbook.english.tables import Table, table
from botbook.english.voice import Voice
from botbook.english.words import Text, capitalised, joined, plain, sentence, text
from botbook.model import expressions as e
from botbook.model.expressions import Value
from botbook.model.game import Action, Declaration, Fact, Game, Kind, Note, Rule, Term, Valued
from botbook.model.graph import everything, key_of, mentions, reachable
from botbook.model.narrow import constant, narrow, never_applies
from botbook.model.steps import Call, Steps
from botbook.model.tree import find

Narrowing = Mapping[str, Value]


@dataclass(frozen=True)
class Block:
    id: str
    keyword: str
    title: Text
    marks: tuple[Mark, ...]
    text: Text = ()
    when: Text = ()
    items: tuple[Item, ...] = ()
    table: Table = ()
    uses: frozenset[str] = frozenset()
    on_sheet: bool = True


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    source: str
    blocks: tuple[Block, ...]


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


def describe_narrowing(game: Game, fixed: Narrowing) -> str:
    """Such as "calm, 1 player"."""
    voice, parts = Voice(game), []
    for name, value in fixed.items():
        fact = game.get(name, Fact)
        if fact.type.base == "flag":
            parts.append(voice.clause(fact.ref, negate=not value))
        elif any(isinstance(part, e.Plural) for part in fact.phrase):
            parts.append(voice.fill((e.Literal(fact.type, value), " ", *fact.phrase)))
        else:
            name_first = text(voice.name(fact.ref), " ") if fact.type.numeric else ()
            parts.append(text(name_first, voice.value(value, fact.type)))
    return plain(joined(parts))


class _Faces(dict[str, object]):
    """All of a declaration that shows in the sentences of others."""

    def __init__(self, game: Game) -> None:
        self.game, self.declared = game, everything(game)

    def __missing__(self, key: str) -> object:
        each = self.declared[key]
        face: list[object] = [each.keyword, each.phrase, each.forms, each.params, each.off_sheet]
        if isinstance(each, Kind):
            face += [each.values, each.labels, self.game.only_value(each.id)]
        else:
            face += [self[id] for id in sorted(mentions((each.phrase, each.forms)) - {key})]
        face += [each.when] if isinstance(each, Rule) else []
        face += [each.dice] if isinstance(each, Fact) else []
        if isinstance(each, Term):
            face += [
                constant(each.ref, self.game),
                isinstance(each.value, e.Literal) and each.value,
            ]
        self[key] = tuple(face)
        return self[key]


class Documents:
    """Writes one game under many narrowings, and each block only as often as it differs."""

    def __init__(self, game: Game, related: "Documents | None" = None) -> None:
        """A `related` game, such as the same one before an erratum, lends its written blocks."""
        self.game = game
        self.blocks: dict[object, Block] = related.blocks if related else {}
        self.mentioned = {key: mentions(each) - {key} for key, each in everything(game).items()}
        used = set().union(*self.mentioned.values())
        played = {call.id for call in find(game.play, Call)}
        self.roots = [key for key in self.mentioned if key not in used or key in played]
        self.written: dict[tuple[object, ...], tuple[Section, ...]] = {}

    def sections(self, fixed: Narrowing) -> tuple[Section, ...]:
        key = tuple(sorted(fixed.items()))
        if key not in self.written:
            self.written[key] = self._write(narrow(self.game, fixed))
        return self.written[key]

    def _write(self, game: Game) -> tuple[Section, ...]:
        voice, original = Voice(game), everything(self.game)
        declared = {key: each for key, each in everything(game).items() if not never_applies(each)}
        uses = {
            key: self.mentioned[key] if each is original[key] else mentions(each) - {key}
            for key, each in declared.items()
        }
        live = reachable(uses, self.roots)
        in_order = sorted(
            (each for key, each in declared.items() if key in live), key=lambda d: d.at
        )
        blocks: dict[str, list[Block]] = {phase.id: [] for phase in game.phases}
        faces = _Faces(game)
        for each in in_order:
            used = frozenset(uses[key_of(each)])
            key = (
                each,
                game.settings.currency,
                *(faces[id] for id in sorted({key_of(each), *used})),
            )
            if key not in self.blocks:
                self.blocks[key] = replace(block(voice.inside(each), each), uses=used)
            blocks[each.phase].append(self.blocks[key])
        return tuple(
            Section(p.id, capitalised(voice.fill(p.phrase)), p.marks.source, tuple(blocks[p.id]))
            for p in game.phases
        )


def block(voice: Voice, each: Declaration) -> Block:
    title, marks = sentences.title(voice, each), marks_of(voice, each.marks)
    found = Block(key_of(each).replace(" ", "-"), each.keyword, title, marks)
    found = replace(found, on_sheet=not each.off_sheet)
    when = capitalised(text("if ", voice.clause(each.when))) if getattr(each, "when", None) else ()  # type: ignore[attr-defined]
    match each:
        case Rule() | Action():
            guard = sentence(text("only if ", voice.clause(each.only_if))) if each.only_if else ()
            on_sheet = found.on_sheet and isinstance(each, Rule)
            items = outline(voice, each.steps)
            return replace(found, when=when, text=guard, items=items, on_sheet=on_sheet)
        case Note():
            return replace(found, when=when, text=voice.fill(each.text))
        case Term():
            return _term(voice, each, found)
        case Kind():
            return _kind(voice, each, found)
    assert isinstance(each, Valued)
    derived = getattr(each, "derived", None)
    words = text("worked out as ", voice.noun(derived)) if derived else ()
    if isinstance(each, Fact) and each.dice:
        words = text("roll the dice", sentences.dice_reading(voice, each))
    return replace(found, text=sentence(words), on_sheet=False)


def _term(voice: Voice, term: Term, found: Block) -> Block:
    value, of = term.value, term.type
    describes = term.phrase[:1] == term.params[:1] or term.form("adjective")
    subject = term.params[0] if term.params and describes else None
    if of.base == "flag" and subject and subject.type.base == "kind":
        group = e.Selection(subject.type, "one", subject.name, e.Criterion(term.ref))
        found = replace(found, title=capitalised(text(plain(conditions.described(voice, group)))))
        voice = voice.about(subject.name)
    # A plain number is printed wherever it is used, so a sheet does not repeat it.
    found = replace(found, on_sheet=found.on_sheet and not constant(term.ref, voice.game))
    bounds = []
    cells = [cell.value for cell in value.cells] if isinstance(value, e.Grid) else [value]
    if not all(isinstance(cell, e.Literal | e.Dash | e.Gap) for cell in cells):
        bounds += [f"at least {voice.value(of.low, of)}"] if of.low else []
        bounds += [f"at most {voice.value(of.high, of)}"] if of.high is not None else []
    if isinstance(value, e.Grid):
        return replace(found, table=table(voice, value), text=sentence(text(" and ".join(bounds))))
    words = joined([voice.noun(value), *map(text, bounds)])
    return replace(found, text=sentence(words))


def _kind(voice: Voice, kind: Kind, found: Block) -> Block:
    name = voice.kind_noun(kind.id, many=True)
    members = [text(label) for label in kind.labels]
    for value, test in kind.included:
        members[kind.values.index(value)] = text(kind.label(value), " if ", voice.clause(test))
    if not kind.ties or voice.game.only_value(kind.id):
        listed = sentence(joined(members))
        return replace(found, title=capitalised(name), text=listed, on_sheet=False)
    tied = e.Selection(e.Type("kind", kind.id), "one", kind.id)
    ways = [sentences.criterion(voice, tied, each) for each in kind.ties]
    parts = [sentence(text("take ", joined(ways, "; then "))), running_text(voice, kind.after_tie)]
    for value, test in kind.included:
        if test != e.YES:
            parts.append(sentence(text(kind.label(value), " counts only if ", voice.clause(test))))
    words = joined([part for part in parts if part], " ")
    return replace(found, keyword="ties", title=text("Tied ", name), text=words)


def order_of_play(game: Game) -> tuple[Item, ...]:
    if (play := game.play) is None:
        return ()
    voice = Voice(game)

    def part(words: Text, steps: Steps) -> tuple[Item, ...]:
        return (Item(words, outline(voice, steps), numbered=True),) if steps else ()

    early = (
        (Item(text("go to the end at once if ", voice.clause(play.end_if))),) if play.end_if else ()
    )
    turn = part(text("each turn, until ", voice.clause(play.until)), play.turn)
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
