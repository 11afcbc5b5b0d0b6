"""What a player may look up by name, with its answer: a table's row, an office, a favor."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from botbook.english.blocks import Block
from botbook.english.document import Documents, Narrowing, all_items
from botbook.english.outline import Tag, finished
from botbook.english.voice import Voice
from botbook.english.words import Text, capitalised, joined, plain, sentence, text
from botbook.model import expressions as e
from botbook.model.game import Game, Term
from botbook.rewriting.narrow import narrow

_AT_A_GLANCE = 6  # rows


class Answer(NamedTuple):
    place: str  # the id of the block that it comes from
    where: Text
    words: Text
    prices: tuple[Tag, ...] = ()
    forced: bool = False


def answers(documents: Documents, fixed: Narrowing) -> Iterator[tuple[str, Answer]]:
    game, sections = narrow(documents.game, fixed), documents.sections(fixed)
    shown = [(each.title, x) for each in sections for x in each.blocks if x.on_sheet]
    for phase, block in shown:
        yield from _rows(game, phase, block)
    for phase, block in shown:
        if office := re.search(r"\b(?:is|are|holds?) ([A-Z].*)", plain(block.when)):
            lead = next((finished(x) for x in block.items if x.is_sealed and x.style == "step"), ())
            yield office[1], Answer(block.id, _where(phase, block), lead or block.text)
    for phase, block in shown:
        for favor in (each for each in all_items(block.items) if each.style == "favor"):
            words = favor.terms if favor.is_sealed else finished(favor)
            answer = Answer(block.id, _where(phase, block), words, favor.prices, favor.forced)
            yield plain(favor.title), answer


def _where(phase: Text, block: Block) -> Text:
    return joined([x for x in dict.fromkeys((phase, block.when, block.title)) if x], " › ")


def _rows(game: Game, phase: Text, block: Block) -> Iterator[tuple[str, Answer]]:
    """Of a table too long to take in at a glance, if it goes by named things."""
    term, voice = game.declarations.get(block.id), Voice(game)
    if not isinstance(term, Term) or not isinstance(grid := term.value, e.Grid) or grid.keys[1:]:
        return
    key = grid.keys[0]
    if key.type.kind and len(grid.cells) > _AT_A_GLANCE and not block.records:
        for cell in (each for each in grid.cells if isinstance(each.patterns[0], str)):
            name = plain(capitalised(text(voice.value(str(cell.patterns[0]), key.type))))
            yield name, Answer(block.id, _where(phase, block), sentence(voice.noun(cell.value)))
