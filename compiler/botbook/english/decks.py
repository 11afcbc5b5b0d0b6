"""What is done with a deck, in words."""

from botbook.english.voice import Voice
from botbook.english.words import Text, indefinite, text
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.decks import part_named
from botbook.model.game import Fact

_PLACES = {1: "top", 2: "second", 3: "third"}


def change(voice: Voice, step: s.Change) -> Text:
    """Empty unless the step moves cards."""
    deck = voice.game.declarations[step.target.id]
    if not (isinstance(deck, Fact) and deck.deck):
        return ()
    name = voice.deck_name(deck.id)
    if step.op == "reshuffle":
        return text("shuffle ", name, " together with its discards")
    if step.op == "gather":
        return text("shuffle all of ", name)
    place = {"top": "on top of ", "bottom": "under ", "discards": "on the discards of "}
    part = part_named(step.target)
    if step.op == "add" and part in place:
        return text("put ", voice.noun(step.value), f" {place[part]}", name)
    return ()


def deal(voice: Voice, step: s.Draw) -> Text:
    card, name = voice.kind_noun(step.group.type.kind), voice.deck_name(step.deck)
    if not step.looks_at:
        return text("draw ", indefinite(card), " from ", name)
    if step.looks_at in _PLACES:
        return text(f"look at the {_PLACES[step.looks_at]} ", card, " of ", name)
    return text("look at ", card, f" number {step.looks_at} from the top of ", name)


def contents(voice: Voice, fact: Fact) -> list[Text]:
    assert fact.deck and isinstance(every := fact.deck.copies, e.Over) and every.measure
    card, copies = voice.kind_noun(fact.type.kind), voice.noun(every.measure)
    held = text("it has one of each ", card)
    if every.measure != e.Literal(e.NUMBER, 1):
        held = text("of each ", card, " it has ", copies)
    return [held] + [text("when it runs out, shuffle its discards")] * fact.deck.reshuffled
