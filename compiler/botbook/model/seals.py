"""Which logic an author's wording stands for, and the fingerprint that ties the two together.

Wording never stands for a table, a favor or a priority list: those are printed beside it.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Declaration, Game, Rule, Term, is_retired, per_game
from botbook.model.graph import everything, mentions, running_parts
from botbook.model.meaning import meaning
from botbook.model.tree import find, map_children, to_json, walk
from botbook.model.version import fingerprint

Sealable = Declaration | s.Marked

_SHORTEST_LIST = 3


class Passage(NamedTuple):
    owner: str  # the id that `botbook seal` knows it by
    node: Sealable
    wording: s.Wording


class Cover(NamedTuple):
    logic: object  # the passage's own
    helpers: tuple[Term | Rule, ...]  # what only it explains
    beside: frozenset[str]  # what it leans on, and is printed on its own


def is_priority_list(step: s.Marked) -> bool:
    if isinstance(step, s.Try | s.ShareOut):
        bodies = [step.steps, *(x for each in find(step, s.Case) for x in [each.steps])]
        return any(sum(not isinstance(x, s.Favor) for x in b) >= _SHORTEST_LIST for b in bodies)
    chosen = find(step, e.Selection) if isinstance(step, s.Call | s.Pick | s.Change) else ()
    return any(len(each.tiers) + len(each.preferences) >= _SHORTEST_LIST for each in chosen)


def stands_apart(step: s.Marked) -> bool:
    """Whether it is printed even under wording."""
    return isinstance(step, s.Favor) or step.marks.wording is not None or is_priority_list(step)


def passages(game: Game) -> Iterator[Passage]:
    for each in everything(game).values():
        for node in walk(each):
            if isinstance(node, Declaration | s.Marked) and node.marks.wording:
                owner = node.id if isinstance(node, s.Favor) else each.id
                yield Passage(owner, node, node.marks.wording)


@per_game
def _played(game: Game) -> set[str]:
    return {each.id for each in find((game.whole or game).play, s.Call)}


def speaks_for_itself(each: Term | Rule, game: Game) -> bool:
    if each.marks.is_base or each.marks.wording or is_retired(each):
        return True
    if isinstance(each, Term):
        return isinstance(each.value, e.Grid | e.Connected)
    whole = (game.whole or game).declarations[each.id]
    return each.id in _played(game) or any(map(is_priority_list, find(whole, s.Marked)))


def one_cell(id: str, game: Game) -> Term | None:
    """A table that narrowing has cut down to one value, which wording then says in its place."""
    each, whole = game.declarations.get(id), (game.whole or game).declarations.get(id)
    if isinstance(each, Term) and isinstance(whole, Term) and not isinstance(each.value, e.Grid):
        return each if isinstance(whole.value, e.Grid) else None
    return None


def _own_logic(node: Sealable) -> Any:
    """Of what stands apart, only its place is left."""

    def bare(part: Any) -> Any:
        if isinstance(part, s.Marked) and part is not node and stands_apart(part):
            return s.See(part.id if isinstance(part, s.Favor) else "")
        if isinstance(part, s.Marks):
            return s.Marks()
        return map_children(part, bare)

    if isinstance(node, s.Favor):
        return bare((node.steps, node.only_if, node.involves))
    if isinstance(node, Declaration):
        parts = running_parts(node.but(when=None) if isinstance(node, Rule) else node)
        return bare(tuple(parts))
    return bare(node)


def cover(node: Sealable, game: Game) -> Cover:
    wording = node.marks.wording
    assert wording
    phrases = [each.phrase for each in wording.sentences] or [getattr(node, "phrase", ())]
    quoted, logic = mentions(phrases), _own_logic(node)
    helpers: dict[str, Term | Rule] = {}
    beside, waiting = set(quoted), sorted(mentions(logic))
    for key in waiting:
        each = game.declarations.get(key)
        if key in helpers or key in beside:
            continue
        if isinstance(each, Term | Rule) and not speaks_for_itself(each, game):
            helpers[key] = each
            waiting += sorted(mentions([_own_logic(each), getattr(each, "when", None)]))
        elif key in everything(game):
            beside.add(key)
    return Cover(logic, tuple(helpers[key] for key in sorted(helpers)), frozenset(beside))


def seal_of(node: Sealable, game: Game) -> str:
    found = cover(node, game)
    helpers = [
        (each.id, _own_logic(each), getattr(each, "when", None), _ends(each))
        for each in found.helpers
    ]
    return fingerprint(to_json([_ends(node), *map(meaning, (found.logic, tuple(helpers)))]))


def _ends(node: Sealable) -> object:
    typed = [node, *getattr(node, "params", ())]
    return tuple((x.type.low, x.type.high) for x in typed if isinstance(x, Term | e.Variable))
