"""Ways on a map, and the search for its best connected set."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from botbook.runtime.board import Board
from botbook.runtime.facts import LimitReached

SEARCH_BOUND = 200_000

Links = Callable[[str], Sequence[str]]
Passes = Callable[[str], bool]
Aim = tuple[str, Callable[[str], int]]  # "total" or "best", and a score of which more is better


def _distance(links: Links, start: str, goal: str, passes: Passes, far: int) -> int:
    """`far` if there is no way. Only the places between the two must pass."""
    seen, front, steps = {start}, [start], 0
    while front:
        if goal in front:
            return steps
        reached = [each for here in front if not steps or passes(here) for each in links(here)]
        front, steps = [each for each in dict.fromkeys(reached) if each not in seen], steps + 1
        seen.update(front)
    return far


class Search(NamedTuple):
    title: str
    links: Links
    start: str
    passes: Passes
    most: int
    sort_of: Callable[[str], Any]
    most_sorts: int
    aims: tuple[Aim, ...]


def _connected(g: Board, *parts: Any) -> tuple[str, ...]:
    """The best set, in an order in which each place is linked to an earlier one."""
    search = Search(*parts)
    places = _within_reach(search)
    if not places:
        return ()
    how, score = search.aims[0]
    weights = {each: score(each) if how == "total" else 0 for each in places}
    is_free = (
        len(places) <= search.most and len({*map(search.sort_of, places)}) <= search.most_sorts
    )
    takes_all = is_free and min(weights.values()) > 0
    links = [(search.links(each), search.sort_of(each)) for each in places]
    memo = f"~{search.start, search.most, search.most_sorts, weights, links}"
    if memo not in g.held:  # a fact that is worked out is worked out each time it is read
        g[memo] = [tuple(places)] if takes_all else _heaviest(g, search, weights)
    sets: list[tuple[str, ...]] = g[memo]
    scored = [(how, _remembered(score)) for how, score in search.aims]
    for how, score in scored:
        if sets[1:]:
            g.charge(sum(map(len, sets)))
            keys = [_merit(how, [*map(score, each)]) for each in sets]
            best = max(keys)
            sets = [each for each, key in zip(sets, keys, strict=True) if key == best]
    return tuple(_best_first(search, sets[0], [score for _, score in scored]))


def _remembered(score: Callable[[str], int]) -> Callable[[str], int]:
    known: dict[str, int] = {}
    return lambda place: known[place] if place in known else known.setdefault(place, score(place))


def _merit(how: str, scores: list[int]) -> list[int]:
    return [sum(scores)] if how == "total" else sorted(scores, reverse=True)


def _within_reach(search: Search) -> list[str]:
    """No fact is read of a place that no set could hold."""
    if min(search.most, search.most_sorts) < 1:
        return []
    found, seen, front = list[str](), {search.start}, [search.start]
    for _ in range(search.most):
        if not (front := [each for each in front if search.passes(each)]):
            break
        found += front
        near = dict.fromkeys(each for here in front for each in search.links(here))
        front = [each for each in near if each not in seen]
        if search.most_sorts == 1:
            front = [x for x in front if search.sort_of(x) == search.sort_of(search.start)]
        seen.update(front)
    return found


def _heaviest(g: Board, search: Search, weights: dict[str, int]) -> list[tuple[str, ...]]:
    """Meets each set once: a place on its edge is either taken, or left out for good."""
    links = {here: [each for each in search.links(here) if each in weights] for here in weights}
    sorts = {each: search.sort_of(each) for each in weights}
    heavy = sorted((each for each in weights if weights[each] > 0), key=lambda x: -weights[x])
    start, best, tried = search.start, weights[search.start], 0
    found: list[tuple[str, ...]] = [(start,)]
    waiting: list[tuple[tuple[str, ...], int, list[str], frozenset[str]]]
    waiting = [((start,), best, links[start], frozenset([start]))]
    while waiting:
        chosen, total, edge, settled = waiting.pop()
        if not edge or (room := search.most - len(chosen)) < 1:
            continue
        if (tried := tried + 1) > SEARCH_BOUND:
            words = (
                f'Stopped in the search "{search.title}", at the limit of {SEARCH_BOUND:,} sets.'
            )
            advice = " Let it take fewer places, or pass through fewer."
            raise LimitReached("", words + advice, {"limit": "search"})
        g.charge(len(weights) // 2)
        if total + sum([weights[each] for each in heavy if each not in settled][:room]) < best:
            continue
        place, others, settled = edge[0], edge[1:], settled | {edge[0]}
        waiting.append((chosen, total, others, settled))
        chosen, total = (*chosen, place), total + weights[place]
        if len({sorts[each] for each in chosen}) <= search.most_sorts:
            if total >= best:
                found, best = found if total == best else [], total
                found.append(chosen)
            new = [each for each in links[place] if each not in settled and each not in others]
            waiting.append((chosen, total, others + new, settled))
    return found


def _best_first(
    search: Search, members: tuple[str, ...], scores: list[Callable[[str], int]]
) -> Iterator[str]:
    left, edge = set(members), [search.start]
    while edge:
        tied = edge
        for score in scores:
            if tied[1:]:
                best = max(map(score, tied))
                tied = [each for each in tied if score(each) == best]
        left.remove(place := tied[0])
        yield place
        edge = [each for each in dict.fromkeys([*edge, *search.links(place)]) if each in left]
