"""Each declaration as a block of a page or sheet, with all that can change what it does."""

import re
from dataclasses import dataclass, field, replace
from typing import assert_never

from botbook.english import conditions, decks, phrases, sealed
from botbook.english import steps as sentences
from botbook.english.outline import Item, Mark, marks_of, outline, running_text, worded
from botbook.english.tables import Table, column, exception, table
from botbook.english.voice import Voice
from botbook.english.words import (
    Text,
    after_prefix,
    capitalised,
    indefinite,
    joined,
    linked,
    plain,
    sentence,
    text,
    without_prefix,
)
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import (
    Action,
    Declared,
    Fact,
    Game,
    Kind,
    Note,
    Purse,
    Rule,
    Tally,
    Term,
    is_retired,
)
from botbook.model.graph import key_of, kind_key, mentions
from botbook.model.moves import moves, only_moves, tests_what_moves, watched
from botbook.model.ranges import constant, held
from botbook.model.tree import find, walk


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
    small_print: Text = ()  # a sheet gathers these at its end
    on_sheet: bool = True
    is_constant: bool = False  # so it is printed wherever it is used
    uses: frozenset[str] = field(default=frozenset(), compare=False)
    records: Text = ()  # the title of the table of which it is a column
    columns: tuple[str, ...] = ()  # the ids of the other columns, once they are joined to it
    lists: frozenset[str] = field(default=frozenset(), compare=False)  # kinds that it goes through
    is_sealed: bool = False  # its `text` is an author's
    full: "Block | None" = None  # with every step, where this one is abridged
    is_rolled: bool = False
    question: str = ""  # what the player is asked, for a fact
    is_base: bool = False  # a rule of the base game
    links: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a map's places, with their neighbours
    meaning: Text = ()  # what the glossary says of a word that has no rule


def block(voice: Voice, each: Kind | Declared) -> Block:
    found = Block(
        block_id(key_of(each)),
        each.keyword,
        sentences.title(voice, each),
        marks_of(voice, each.marks),
        on_sheet=not each.off_sheet,
        is_base=each.marks.is_base,
        uses=mentions(each) - {key_of(each)},
        lists=_kinds_listed(each),
    )
    found = replace(found, meaning=sentence(voice.fill(each.form("means"))))
    wording = each.marks.wording if voice.abridges else None
    if wording and isinstance(each, Term | Fact):
        words = _sentences(*sealed.sentences(voice, wording))
        return replace(
            found, keyword="term", title=_titled(voice, each), text=words, is_sealed=True
        )
    match each:
        case Rule() if wording:
            items = worded(voice, wording, each.steps)
            return replace(found, when=_when(voice, each), items=items)
        case Rule():
            asked = () if voice.abridges and voice.game.settings.hides_bookkeeping else each.asks
            words = _sentences(_only_if(voice, each), *sentences.asked_again(voice, asked))
            items = outline(voice, each.steps)
            return replace(found, when=_when(voice, each), text=words, items=items)
        case Action():
            return _action(voice, each, found)
        case Note():
            return replace(found, when=_when(voice, each), text=voice.fill(each.text))
        case Term():
            return _term(voice, each, found)
        case Kind():
            return _kind(voice, each, found)
        case Fact():
            return _fact(voice, each, found)
        case Tally():
            start = "empty" if each.type.sequence else "0" if each.type.numeric else "not so"
            return replace(found, small_print=text(f"At the start of each decision: {start}."))
    assert_never(each)


def block_id(key: str) -> str:
    return key.replace(" ", "-")


def _kinds_listed(each: Kind | Declared) -> frozenset[str]:
    kinds = {each.id} if isinstance(each, Kind) and each.included else set()
    for node in walk(each):
        if isinstance(node, e.Selection):
            kinds.add(node.type.kind)
        elif isinstance(node, e.Ordinal):
            kinds.add(node.value.type.kind)
        elif isinstance(node, e.Among):
            kinds.add(node.group)
        elif isinstance(node, s.Change) and node.op in ("left", "right"):
            kinds.add(node.target.type.kind)
        elif isinstance(node, s.Favor):
            kinds.update(x.type.kind for x in (node.each, node.buyer) if x)
    return frozenset(block_id(kind_key(id)) for id in kinds)


def _sentences(*parts: Text) -> Text:
    return joined([sentence(part) for part in parts if part], " ")


def _when(voice: Voice, each: Rule | Note) -> Text:
    if each.when is None:
        return ()
    words, purse = conditions.in_short(voice, each.when), voice.game.purse
    if purse and sentences.officer(voice) and (office := without_prefix(words, "you are ")):
        players = voice.game.kinds[purse.players]
        if players.values[1:] and not players.only_value:  # "you" would be one of them
            words = text(indefinite(voice.kind_noun(players.id)), " is ", office)
    return capitalised(text("if ", words))


def _only_if(voice: Voice, each: Rule | Action) -> Text:
    test = each.only_if or e.YES
    return () if test == e.YES else text("only if ", voice.clause(test))


def _action(voice: Voice, action: Action, found: Block) -> Block:
    notes = [text("nothing to do on the board")] * action.silent
    for param in dict.fromkeys(move.param for move in moves(voice.game, action)):
        least = param.type.low or 0
        unless = f"; with less than {voice.value(least, param.type)}, it does nothing" * (least > 0)
        if param == only_moves(voice.game, action):
            unless = unless or "; if none can, it is impossible"
        notes.append(text(voice.variable_name(param), " is only what can really move", unless))
    notes += [text("its condition must hold for that too")] * tests_what_moves(voice.game, action)
    if watch := watched(voice.game, action):
        names = [voice.variable_name(each) for each in watch.numbers]
        unless = "; if none does, it does nothing" * watch.is_all
        notes += [text(each, " counts only as far as it really goes", unless) for each in names]
    guard, effects = _sentences(_only_if(voice, action)), outline(voice, action.steps)
    title = _action_title(voice, action)
    return replace(found, title=title, text=guard, items=effects, small_print=_sentences(*notes))


def _action_title(voice: Voice, action: Action) -> Text:
    """With its values under the names that its condition and steps use."""
    args = tuple(
        e.Selection(each.type, "one", each.name) if each.name == each.type.kind else each
        for each in action.params
    )
    return capitalised(voice.fill(voice.bind(action, action.phrase, args, whole=False)))


def _fact(voice: Voice, fact: Fact, found: Block) -> Block:
    game, notes = voice.game, []
    if fact.derived:
        source = voice.noun(held(fact.derived, fact.type, game))
        notes += [text("unless you give it, worked out as ", source)] * _is_current(
            game, fact.derived
        )
    if fact.deck:
        notes += decks.contents(voice, fact)
    elif fact.usual and _is_current(game, fact.usual):
        notes.append(usual(voice, fact))
    if fact.id in (options := dict(game.settings.options)) and fact.id not in game.fixed:
        notes.append(text("unless you say otherwise, ", voice.value(options[fact.id], fact.type)))
    if game.purse and game.purse.id == fact.id:
        notes += _purse(voice, game.purse, fact)
    rolled = text("roll the dice", sentences.dice_reading(voice, fact)) if fact.dice else ()
    if fact.dice and fact.dice.faces and fact.dice.sides == sentences.USUAL_SIDES:
        rolled = text("dice showing ", sentences.pattern(voice, fact.dice.faces, e.NUMBER))
    start = text("starts as ", voice.noun(fact.starts)) if fact.starts else ()
    words = _sentences(rolled, start, _lifetime(voice, fact))
    asked = plain(
        capitalised(
            voice.fill(voice.bind(fact, fact.form("question"), sentences.any_values(fact), False))
        )
    )
    return replace(
        found, text=words, small_print=_sentences(*notes), is_rolled=bool(rolled), question=asked
    )


def _is_current(game: Game, value: e.Expr) -> bool:
    return not any(is_retired(game.declarations[each.id]) for each in find(value, e.Ref))


def usual(voice: Voice, fact: Fact) -> Text:
    assert fact.usual
    value = voice.noun(held(fact.usual, fact.type, voice.game))
    unless = text(", or it is known that ", voice.clause(fact.unless)) if fact.unless else ()
    return text("taken as ", value, " unless you give it", unless)


def _lifetime(voice: Voice, fact: Fact) -> Text:
    if not fact.until:
        return text(f"holds for the {fact.holds}") if fact.holds else ()
    steps = [linked(sentences.title(voice, voice.game.declarations[id]), id) for id in fact.until]
    return text(
        "kept until " if fact.holds == "kept" else "holds until ", joined(steps, ", ", " or ")
    )


def _purse(voice: Voice, purse: Purse, fact: Fact) -> list[Text]:
    bank = voice.value(purse.bank, fact.params[0].type)
    is_forced = any(each.forced for each, _ in (voice.game.whole or voice.game).favors.values())
    things = voice.fill(phrases.in_number(phrases.split_owner(fact.phrase)[1], True))
    things = things if plain(things).replace(" ", "").isalpha() else text("these")
    notes = [
        text("pay ", bank, " ", things, " or get them; there are ", voice.noun(purse.total)),
        text("pay in full; get at most what it has"),
        *[text("a forced price you cannot pay is waived")] * is_forced,
        text(
            "use favors before their step; repeat them while legal",
            " and effective" * purse.never_in_vain,
        ),
    ]
    total = constant(purse.total, voice.game)
    is_capped = fact.type.high is not None and not (total and int(total.value) <= fact.type.high)
    ends = fact.type.but(low=fact.type.low or None, high=fact.type.high if is_capped else None)
    return notes + [text("each holds ", voice.ends(ends))] * bool(voice.ends(ends))


def _subject(each: Term | Fact) -> e.Variable | None:
    """The value that a yes/no describes."""
    describes = each.phrase[:1] == each.params[:1] or each.form("adjective")
    is_about = each.params and describes and each.type.base == "flag"
    return each.params[0] if is_about and each.params[0].type.base == "kind" else None


def _titled(voice: Voice, each: Term | Fact) -> Text:
    if (subject := _subject(each)) is None or not each.form("adjective"):
        words = sentences.title(voice, each)
        if subject is None or plain(words).startswith("It has the "):
            return capitalised(without_prefix(words, "It has the ") or words)
    group = e.Selection(subject.type, "one", subject.name, e.Criterion(each.ref))
    return capitalised(text(plain(conditions.described(voice, group))))


def _term(voice: Voice, term: Term, found: Block) -> Block:
    if subject := _subject(term):
        found, voice = replace(found, title=_titled(voice, term)), voice.about(subject.name)
    found = replace(found, is_constant=constant(term.ref, voice.game) is not None)
    value = held(term.value, term.type, voice.game)
    if isinstance(term.value, e.Connected):
        return replace(found, keyword="table", text=voice.noun(value))
    if not isinstance(term.value, e.Grid):
        return replace(found, text=sentence(voice.noun(value)))
    if voice.abridges and (words := exception(voice, term.value)) and value is term.value:
        return replace(found, text=sentence(words))
    ends = text(voice.ends(value.type)) if isinstance(value, e.Held) else ()
    found = replace(found, table=table(voice, term.value), text=sentence(ends))
    if term.is_map:
        return replace(found, links=_links(voice, term.value))
    if term.records and len(term.value.keys) == 1 and not ends and not found.is_constant:
        records = capitalised(voice.fill(term.form("records")))
        return replace(found, table=column(voice, term.value, found.title), records=records)
    return found


def _links(voice: Voice, grid: e.Grid) -> tuple[tuple[str, tuple[str, ...]], ...]:
    def name(value: object) -> str:
        return voice.value(str(value), grid.keys[0].type)

    return tuple(
        (name(cell.patterns[0]), tuple(name(x.value) for x in find(cell.value, e.Literal)))
        for cell in grid.cells
    )


def _kind(voice: Voice, kind: Kind, found: Block) -> Block:
    name, members = voice.kind_noun(kind.id, many=True), []
    for value, label in zip(kind.values, kind.labels, strict=True):
        tests = [test for each, test in kind.included if each == value and test != e.YES]
        if e.NO not in tests:
            members.append(text(label, *(text(" (if ", voice.clause(x), ")") for x in tests)))
    found = replace(found, title=capitalised(name), small_print=sentence(joined(members)))
    if not kind.ties or kind.only_value:
        return found
    tied = e.Selection(e.Type("kind", kind.id), "one", kind.id)
    ways = [sentences.criterion(voice, tied, each) for each in kind.ties]
    ways = [
        without_prefix(each, "the first one ")
        and text("first ", after_prefix(each, "the first one "))
        or each
        for each in ways
    ]
    if all(bare := [re.fullmatch(r"an? (\S+) one", plain(each)) for each in ways]) and ways[1:]:
        ways = [text(each[1]) for each in bare if each]
    words = _sentences(
        text("pick " * bool(kind.after_tie), joined(ways, "; then ")),
        running_text(voice, kind.after_tie),
    )
    return replace(found, keyword="ties", title=text("Tied ", name), text=words)
