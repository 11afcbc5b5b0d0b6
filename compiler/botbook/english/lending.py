"""A table that narrowing turns into one number has no block of its own. Its marks go to the
rules that use it."""

from botbook.model.game import Game, Term, per_game
from botbook.model.graph import everything, mentions, reachable
from botbook.model.ranges import constant
from botbook.model.seals import cover, passages, speaks_for_itself
from botbook.model.steps import Marks


@per_game
def _marked_terms(game: Game) -> dict[str, list[str]]:
    """For each declaration, the marked terms that it reads, itself or through other terms."""
    marked = {x.id for x in game.all(Term) if x.marks.assumed or x.marks.gaps or x.marks.errata}
    through = {x.id: mentions(x) for x in game.all(Term)}
    covered: dict[str, set[str]] = {}
    for owner, node, _ in passages(game):
        key = (
            game.favors[owner][1].id
            if owner not in everything(game) and owner in game.favors
            else owner
        )
        covered.setdefault(key, set()).update(mentions(list(cover(node, game).helpers)))
    found = {}
    for key, each in everything(game).items():
        named = mentions(each) | covered.get(key, set())
        hidden = {x for x in named if x in through and not _has_block(x, game)}
        found[key] = sorted(marked & (named | reachable(through, hidden)) - {key})
    return found


def _has_block(id: str, game: Game) -> bool:
    term = game.get(id, Term)
    return speaks_for_itself(term, game) or constant(term.ref, game) is None


def lent_marks(key: str, game: Game) -> tuple[Marks, ...]:
    terms = (game.get(id, Term) for id in _marked_terms(game.whole or game)[key])
    return tuple(each.marks for each in terms if constant(each.ref, game))
