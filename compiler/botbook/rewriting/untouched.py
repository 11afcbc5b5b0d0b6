"""What an edit cannot have reached, so that the work done on it before the edit still stands."""

from botbook.model.effects import written_facts
from botbook.model.game import Game
from botbook.model.graph import inverted, reachable
from botbook.rewriting.settled import dependencies

Printed = tuple[Game, Game]  # as it was read, and as rewritten for print


def untouched(old: Printed, new: Printed) -> frozenset[str]:
    """The declarations that are the very same, as is all that they name or run."""
    if _shared_by_all(old[0]) != _shared_by_all(new[0]):
        return frozenset()
    edited = [
        id
        for id, each in new[0].declarations.items()
        if each is not old[0].declarations.get(id)
        or new[1].declarations[id] != old[1].declarations[id]
    ]
    return frozenset(new[0].declarations) - reachable(inverted(dependencies(new[0])), edited)


def _shared_by_all(game: Game) -> object:
    return game.kinds, game.settings, game.purse, game.play, game.changed_terms, written_facts(game)
