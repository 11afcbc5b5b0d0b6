"""Which logic an author's wording stands for, and the fingerprint that ties the two together.

Wording never stands for a table, a favor or a priority list: those are printed beside it.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Declaration, Game, Rule, Term, is_retired, per_game
from botbook.model.graph import everything, mentions, running_parts
from botbook.model.meaning import meaning
from botbook.model.record import per_record
from botbook.model.tree import find, map_children, to_json, walk
from botbook.model.version import fingerprint

Sealable = Declaration | s.Marked

_SHORTEST_LIST = 3
_DIGITS = 6
_NAMING = ("id", "kind", "group", "name", "value", "values", "patterns")  # keys of the JSON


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


def heads_a_list(wording: s.Wording | None) -> bool:
    """Wording that ends in a colon takes the place of the first line of the list under it."""
    ends = (each.phrase[-1] for each in wording.sentences[-1:]) if wording else ()
    return any(isinstance(end, str) and end.endswith(":") for end in ends)


def passages(game: Game) -> Iterator[Passage]:
    for each in everything(game).values():
        yield from _passages_in(each)


@per_record
def _passages_in(each: Declaration) -> list[Passage]:
    return [
        Passage(node.id if isinstance(node, s.Favor) else each.id, node, node.marks.wording)
        for node in walk(each)
        if isinstance(node, Sealable) and node.marks.wording
    ]


@per_game
def _played(game: Game) -> set[str]:
    return {each.id for each in find((game.whole or game).play, s.Call)}


def speaks_for_itself(each: Term | Rule, game: Game) -> bool:
    if each.marks.is_base or each.marks.wording or is_retired(each):
        return True
    if isinstance(each, Term):
        return isinstance(each.value, e.Grid | e.Connected)
    whole = (game.whole or game).declarations[each.id]
    return each.id in _played(game) or _has_a_priority_list(whole)


@per_record
def _has_a_priority_list(each: Declaration) -> bool:
    return any(map(is_priority_list, find(each, s.Marked)))


def one_cell(id: str, game: Game) -> Term | None:
    """A table that narrowing has cut down to one value, which wording then says in its place."""
    each, whole = game.declarations.get(id), (game.whole or game).declarations.get(id)
    if isinstance(each, Term) and isinstance(whole, Term) and not isinstance(each.value, e.Grid):
        return each if isinstance(whole.value, e.Grid) else None
    return None


@per_game
def untold_tables(game: Game) -> dict[str, frozenset[str]]:
    """For each declaration, the tables that its sealed logic reads and that no wording is sure to
    tell. Narrowed to one value, such a table still needs a line of its own."""
    read: dict[str, frozenset[str]] = {}
    narrowing, terms = game.settings.narrow, {each.id for each in game.all(Term)}
    told = {each.id for each in game.all(Term) if not isinstance(each.value, e.Grid)}
    for key, each in everything(game).items():
        for node in walk(each):
            if isinstance(node, Sealable) and (wording := node.marks.wording):
                read[key] = read.get(key, frozenset()) | cover(node, game).beside
                said = (x for x in wording.sentences if mentions(x.when).isdisjoint(narrowing))
                told |= mentions([*said, *(x.when for x in wording.sentences)])
    return {key: (ids & terms) - told for key, ids in read.items()}


@per_record
def _own_logic(node: Sealable) -> Any:
    """Of what stands apart, only its place is left."""

    def bare(part: Any) -> Any:
        if isinstance(part, s.Marked) and part is not node and stands_apart(part):
            if isinstance(part, s.Try | s.ShareOut) and heads_a_list(node.marks.wording):
                return part.but(steps=(), marks=s.Marks())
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


@per_game
def _covers(game: Game) -> dict[int, tuple[Sealable, Cover]]:
    return {}


def cover(node: Sealable, game: Game) -> Cover:
    if id(node) not in (known := _covers(game)):
        known[id(node)] = node, _cover(node, game)
    return known[id(node)][1]


def _cover(node: Sealable, game: Game) -> Cover:
    helpers: dict[str, Term | Rule] = {}
    beside, waiting = set(_quoted(node)), list(_leaned_on(node))
    for key in waiting:
        if key in helpers or key in beside:
            continue
        each = game.declarations.get(key)
        if isinstance(each, (Term, Rule)) and not speaks_for_itself(each, game):
            helpers[key] = each
            waiting += sorted({*_leaned_on(each), *mentions(getattr(each, "when", None))})
        elif each or key in everything(game):
            beside.add(key)
    found = tuple(helpers[key] for key in sorted(helpers))
    return Cover(_own_logic(node), found, frozenset(beside))


@per_record
def _quoted(node: Sealable) -> frozenset[str]:
    assert node.marks.wording
    phrases = [each.phrase for each in node.marks.wording.sentences]
    return mentions(phrases or [getattr(node, "phrase", ())])


@per_record
def _leaned_on(node: Sealable) -> list[str]:
    return sorted(mentions(_own_logic(node)))


def _covered(node: Sealable, game: Game) -> list[Any]:
    return [_as_passage(node), *map(_as_helper, cover(node, game).helpers)]


@per_record
def _as_passage(node: Sealable) -> Any:
    return to_json(("", meaning(_own_logic(node)), _ends(node)))


@per_record
def _as_helper(each: Term | Rule) -> Any:
    logic = _own_logic(each), getattr(each, "when", None)
    return to_json((each.id, meaning(logic), _ends(each)))


def seal_of(node: Sealable, game: Game) -> str:
    """Two fingerprints: one knows things by their ids, and the other by their phrases. Either is
    enough, so neither a rename nor a new phrase breaks a seal."""
    return f"{_by_ids(node, game)}-{_by_phrases(node, game)}"


def is_current(node: Sealable, game: Game) -> bool:
    assert node.marks.wording
    by_ids, _, by_phrases = node.marks.wording.seal.partition("-")
    return by_ids == _by_ids(node, game) or by_phrases == _by_phrases(node, game)


def _by_ids(node: Sealable, game: Game) -> str:
    helpers, last = cover(node, game).helpers, _last_by_ids(node)
    if not last or last[0][0] != helpers:
        last[:] = [(helpers, fingerprint(_covered(node, game))[:_DIGITS])]
    return last[0][1]


@per_record
def _last_by_ids(node: Sealable) -> list[tuple[tuple[Term | Rule, ...], str]]:
    """With the helpers that it was made from."""
    return []


def _by_phrases(node: Sealable, game: Game) -> str:
    logic, names = _covered(node, game), _other_names(game)

    def unnamed(part: Any, key: str = "id") -> Any:
        if isinstance(part, dict):
            return {name: unnamed(each, name) for name, each in part.items()}
        if isinstance(part, list):
            listed = [unnamed(each, key) for each in part]
            return sorted(listed, key=repr) if key in ("values", "patterns", "cases") else listed
        return names.get(part, part) if isinstance(part, str) and key in _NAMING else part

    return fingerprint(sorted(map(repr, unnamed(logic))))[:_DIGITS]


@per_game
def _other_names(game: Game) -> dict[str, str]:
    """A value goes by its place in its kind. Like phrases are told apart by their order."""
    names: dict[str, str] = {}
    seen: Counter[str] = Counter()
    for each in (*everything(game).values(), *(favor for favor, _ in game.favors.values())):
        words = "".join(part for part in each.phrase if isinstance(part, str))
        seen[words] += 1
        name = f"{words} {seen[words]}"
        own = {x: f"{name} {at}" for at, x in enumerate(getattr(each, "values", ()))}
        names |= {id: names.get(id, "") + x for id, x in {each.id: name, **own}.items()}
    return names


def _ends(node: Sealable) -> object:
    typed = [node, *getattr(node, "params", ())]
    return tuple((x.type.low, x.type.high) for x in typed if isinstance(x, Term | e.Variable))
