"""A deck is one fact with four lists, so that a shuffled part needs no order until it is drawn."""

from botbook.model.expressions import Literal, Ref, Type, Variable
from botbook.model.game import Fact, Kind

PARTS = Kind(
    id="deck_part",
    phrase=("part",),
    values=("top", "shuffled", "bottom", "discards"),
    labels=("the known top", "the shuffled cards", "the known bottom", "the discards"),
    visibility="retired",
)
PART = Variable(Type("kind", PARTS.id), PARTS.id)


def part_of(deck: Fact, part: str) -> Ref:
    return Ref(deck.type, deck.id, (Literal(PART.type, part),))


def part_named(ref: Ref) -> str:
    """Which part of a deck this is, if it is one."""
    match ref.args:
        case (Literal(type=PART.type, value=str() as part),):
            return part
    return ""
