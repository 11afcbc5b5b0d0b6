"""Refuses a favor that changes nothing, found by deciding with and without it."""

from collections.abc import Callable, Sequence
from typing import Any

from botbook.runtime.decision import Decision
from botbook.runtime.facts import FactError
from botbook.runtime.outcomes import Result

_MOST_COMPARED = 12  # purchases in one decision
_MOST_CANCELLED = 5

Attempt = tuple[Decision, Result]
Attempter = Callable[[Sequence[str], dict[str, int]], Attempt]


def _without_the_vain(buy: Sequence[str], attempt: Attempter) -> Attempt:
    whole = attempt(buy, {})
    if len(buy) > _MOST_COMPARED or not any(_is_suspect(whole, each) for each in buy):
        return whole
    kept, vain, cancelling = list[str](), list[str](), dict[str, int]()
    for index, purchase in enumerate(buy):
        key = purchase.partition("@")[0]
        # It is judged along with later favors, which it may serve; but not with itself again.
        others = [*kept, *(x for x in buy[index + 1 :] if x.partition("@")[0] != key)]
        try:
            more = _making_it_count(attempt, others, purchase, cancelling)
        except FactError:  # the answers given fit only the decision with every favor
            more = cancelling
        if more is None:
            vain.append(key)
        else:
            kept, cancelling = [*kept, purchase], more
    g, result = attempt(kept, cancelling)
    if result["outcome"] == "decided":
        result["refused"] += [{"favor": key, "reason": "it would change nothing"} for key in vain]
    return g, result


def _making_it_count(
    attempt: Attempter, others: list[str], purchase: str, cancelling: dict[str, int]
) -> dict[str, int] | None:
    """None if it cannot. A favor that only uses up a list's step uses up the spare ones too."""
    tried = attempt([*others, purchase], cancelling)
    if not _is_suspect(tried, purchase) or _effect(tried) != _effect(attempt(others, cancelling)):
        return cancelling
    id = purchase.partition("@")[0].partition(".")[0]
    for extra in () if tried[0].rules.favors[id].effect else range(1, _MOST_CANCELLED):
        more = {**cancelling, id: cancelling.get(id, 0) + extra}
        if _effect(attempt([*others, purchase], more)) != _effect(tried):
            return more
    return None


def _is_suspect(tried: Attempt, purchase: str) -> bool:
    """It was paid for after the last roll: what the dice then undo is no ground for a refund."""
    (g, result), key = tried, purchase.partition("@")[0]
    paid = [n for n, each in enumerate(g.events) if each.get("favor") == key and each.get("pay")]
    must_matter = g.rules.favors[key.partition(".")[0]].must_matter
    return must_matter and result["outcome"] == "decided" and max([-1, *paid]) >= g.before_chance


def _effect(tried: Attempt) -> Any:
    g, result = tried
    purse = (f"{g.rules.purse.fact}.", "used.") if g.rules.purse else ()
    deeds = [each for each in result["events"] if each["action"] != "favor"]
    changed = [*result["changes"].items(), *result["adjustments"].items()]
    return result["outcome"], deeds, {key: x for key, x in changed if not key.startswith(purse)}
