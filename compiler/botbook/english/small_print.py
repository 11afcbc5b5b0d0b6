"""What opens and closes a sheet: all that can change a result and belongs to no one rule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from botbook.english import steps as sentences
from botbook.english.blocks import Block, block_id
from botbook.english.document import Narrowing, each_turn
from botbook.english.outline import paragraph
from botbook.english.voice import Voice
from botbook.english.words import (
    Text,
    bracketed,
    capitalised,
    joined,
    lowered,
    plain,
    sentence,
    text,
    without_prefix,
)
from botbook.model import steps as s
from botbook.model.effects import written_facts
from botbook.model.expressions import Selection
from botbook.model.game import Fact, Game, Play, Procedure
from botbook.model.graph import kind_key
from botbook.model.order import counts_capped_changes
from botbook.model.tree import find
from botbook.rewriting.narrow import Narrower
from botbook.rewriting.steps import never_applies

OPENING, CLOSING = "Always", "Keeping track"


def opening_blocks(game: Game, fixed: Narrowing, blocks: Sequence[Block]) -> list[Block]:
    """When to change sheets, and how favors are paid."""
    found = []
    if changing := [name for name in fixed if name in written_facts(game)]:
        names = [Voice(game).name(game.get(name, Fact).ref) for name in changing]
        found.append(
            _note("This sheet", text("switch when ", joined(names, ", ", " or "), " changes"))
        )
    if game.settings.hides_bookkeeping:
        found += _tracks(game, blocks)
    return found + [_note("Favors", x.small_print) for x in blocks if _is_purse(game, x)]


def _tracks(game: Game, blocks: Sequence[Block]) -> list[Block]:
    """What is shifted left and right needs its values in order."""
    changes = find([each.steps for each in game.all(Procedure)], s.Change)
    shifted = {block_id(kind_key(x.target.type.kind)) for x in changes if x.op in ("left", "right")}
    return [
        replace(_small(each), title=text(_small(each).title, ", left to right"))
        for each in blocks
        if each.id in shifted
    ]


def _is_purse(game: Game, block: Block) -> bool:
    return bool(game.purse and block.keyword == "fact" and block.id == game.purse.id)


def with_purse_as_note(game: Game, block: Block) -> Block:
    """The site has no small print, so there how favors are paid is a note of its own."""
    if not _is_purse(game, block):
        return block
    return replace(_note("Paying for favors", block.small_print), id=block.id, marks=block.marks)


def closing_blocks(game: Game, fixed: Narrowing, blocks: Sequence[Block]) -> list[Block]:
    if game.settings.hides_bookkeeping:
        return []
    shown = [each for each in blocks if each.on_sheet and not _is_purse(game, each)]
    listed = frozenset().union(*(each.lists for each in blocks))
    found = [*_general(game, bool(listed))]
    found += [_small(each) for each in shown if each.keyword == "fact" and each.small_print]
    found += [_small(each) for each in shown if each.id in listed]
    if tallies := [lowered(each.title) for each in shown if each.keyword == "tally"]:
        found.append(_note("None or not so, as each decision starts", joined(tallies, "; ")))
    found += [_effect(x) for x in shown if x.keyword == "action" and (x.items or x.small_print)]
    return [*found, *(_order_of_play(game, game.play, fixed) if game.play else ())]


def _note(title: str, words: Text) -> Block:
    return Block("", "note", text(title), (), sentence(words))


def _general(game: Game, chooses: bool) -> Iterator[Block]:
    if counts_capped_changes(game):
        yield _note("Possible", text("a change that only meets the end of its range still counts"))
    if any(_is_ranked_first(game, each) for each in find(game.all(Procedure), s.Call)):
        yield _note("The most or fewest", text("if the step is impossible there, it is skipped"))
    if chooses:
        yield _note("Other ties", text("settled by ", game.settings.chooser))


def _is_ranked_first(game: Game, call: s.Call) -> bool:
    ranks = (each.criterion.rank for each in call.args if isinstance(each, Selection))
    is_ranked = any(each.endswith(("most", "highest", "fewest")) for each in ranks)
    return is_ranked and getattr(game.declarations[call.id], "only_if", None) is not None


def _small(block: Block) -> Block:
    title = capitalised(without_prefix(block.title, "Tied ") or block.title)
    return Block("", block.keyword, title, (), block.small_print)


def _effect(action: Block) -> Block:
    if any(item.items for item in action.items):
        return replace(_small(action), items=action.items, marks=action.marks)
    words = joined([part for part in (paragraph(action.items), action.small_print) if part], " ")
    return replace(_small(action), text=words, marks=action.marks)


def _order_of_play(game: Game, play: Play, fixed: Narrowing) -> Iterator[Block]:
    voice, narrower = Voice(game), Narrower(game, fixed)

    def phase_of(step: s.Step) -> str:
        return game.declarations[step.id].phase if isinstance(step, s.Call) else ""

    def named(step: s.Step) -> Text:
        inner = [bracketed(listed(body)) for body in s.bodies(step) if body]
        return text(sentences.order(voice, step), " " * bool(inner), joined(inner, ", otherwise "))

    def listed(steps: s.Steps) -> Text:
        live = [
            x for x in steps if not (isinstance(x, s.Call) and never_applies(narrower.of(x.id)))
        ]
        titles = {phase.id: voice.fill(phase.phrase) for phase in game.phases}
        runs = [(id, [named(each) for each in run]) for id, run in groupby(live, phase_of)]
        return joined(
            [text(titles[id], ": ", joined(run)) if id else joined(run, "; ") for id, run in runs],
            "; ",
        )

    head, _, until = plain(each_turn(voice, play)).partition(", ")
    turn = text(f"{until}. " * bool(until), sentence(listed(play.turn)))
    early = text("go there at once if ", voice.clause(play.end_if), ".") if play.end_if else ()
    parts = (("To begin", listed(play.setup)), (head.capitalize(), turn))
    for title, words in (
        *parts,
        ("At the end", joined([x for x in (early, sentence(listed(play.ending))) if x], " ")),
    ):
        yield from [_note(title, words)] * bool(words)
