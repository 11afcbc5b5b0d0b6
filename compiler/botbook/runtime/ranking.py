"""The ways to keep the best of several candidates. Ties are always kept."""

from collections.abc import Sequence

from botbook.runtime.facts import FactError


def _scoring(scores: dict[str, int], wanted: int) -> list[str]:
    return [name for name, score in scores.items() if score == wanted]


def _highest(scores: dict[str, int]) -> list[str]:
    return _scoring(scores, max(scores.values())) if scores else []


def _most(scores: dict[str, int]) -> list[str]:
    """Unlike the highest, the most is at least one."""
    best, found = 1, []
    for name, score in scores.items():
        if score > best:
            best, found = score, [name]
        elif score == best:
            found.append(name)
    return found


def _outright_most(scores: dict[str, int]) -> list[str]:
    leaders = _most(scores)
    return leaders if len(leaders) == 1 else []


def _fewest(scores: dict[str, int]) -> list[str]:
    return _scoring(scores, min(scores.values())) if scores else []


def _first(names: Sequence[str], order: Sequence[str]) -> list[str]:
    for name in order:
        if name in names:
            return [name]
    return []


def _last(names: Sequence[str], order: Sequence[str]) -> list[str]:
    return _first(names, order[::-1])


def _onward(names: Sequence[str], track: Sequence[str], start: str, skip: int) -> list[str]:
    """The first of `names` from `start` on, wrapping round; `skip` 1 leaves `start` to the end."""
    at = track.index(start) + skip
    return _first(names, [*track[at:], *track[:at]])


def _sole(found: list[str], id: str) -> str:
    if not found:
        raise FactError(id, f"{id} has no value here, as nothing fits")
    return found[0]
