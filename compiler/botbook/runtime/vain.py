"""Refuses a favor that changes nothing, found by deciding with and without it."""

from collections.abc import Callable, Sequence
from typing import Any

from botbook.runtime.decision import Decision
from botbook.runtime.facts import FactError
from botbook.runtime.outcomes import Result

_MOST_COMPARED = 12  # purchases in one decision
_MOST_CANCELLED = 5
_MOST_FUTURES = 200  # ways for the dice to fall

Attempt = tuple[Decision, Result]
Basket = tuple[Sequence[str], dict[str, int]]  # purchases, and the spare steps that each cancels
Attempter = Callable[[Basket, dict[str, Any] | None], Attempt]  # with these dice, or those given


def _without_the_vain(buy: Sequence[str], attempt: Attempter) -> Attempt:
    whole = attempt((buy, {}), None)
    if len(buy) > _MOST_COMPARED or not any(_is_suspect(whole, each) for each in buy):
        return whole
    kept, vain, cancelling = list[str](), list[str](), dict[str, int]()
    for index, purchase in enumerate(buy):
        key = purchase.partition("@")[0]
        # It is judged along with later favors, which it may serve; one that cancels a step, alone.
        stacks = bool(whole[0].rules.favors[key.partition(".")[0]].effect)
        others = [*kept, *(x for x in buy[index + 1 :] if stacks or x.partition("@")[0] != key)]
        try:
            more = _making_it_count(attempt, others, purchase, cancelling)
        except FactError:  # the answers given fit only the decision with every favor
            more = cancelling
        if more is None:
            vain.append(key)
        else:
            kept, cancelling = [*kept, purchase], more
    g, result = attempt((kept, cancelling), None)
    if result["outcome"] == "decided":
        result["refused"] += [{"favor": key, "reason": "it would change nothing"} for key in vain]
    return g, result


def _making_it_count(
    attempt: Attempter, others: list[str], purchase: str, cancelling: dict[str, int]
) -> dict[str, int] | None:
    """None if it cannot. A favor that only uses up a list's step uses up the spare ones too."""
    bought, without = [*others, purchase], (others, cancelling)
    tried = attempt((bought, cancelling), None)
    if not _is_suspect(tried, purchase) or _can_differ(attempt, (bought, cancelling), without):
        return cancelling
    id = purchase.partition("@")[0].partition(".")[0]
    for extra in () if tried[0].rules.favors[id].effect else range(1, _MOST_CANCELLED):
        more = {**cancelling, id: cancelling.get(id, 0) + extra}
        if _can_differ(attempt, (bought, more), without):
            return more
    return None


def _is_suspect(tried: Attempt, purchase: str) -> bool:
    g, key = tried[0], purchase.partition("@")[0]
    is_paid = any(each.get("favor") == key and each.get("pay") for each in g.events)
    return is_paid and g.rules.favors[key.partition(".")[0]].must_matter


def _can_differ(attempt: Attempter, one: Basket, other: Basket) -> bool:
    """However the dice fall: what one roll happens to undo is no ground for a refund."""
    futures: list[dict[str, Any]] = [{}]
    for dice in futures:
        (g, result), rival = attempt(one, dice), attempt(other, dice)
        if len(futures) > _MOST_FUTURES or _effect(g, result) != _effect(*rival):
            return True
        if result["outcome"] == "roll":
            asked, domain = result["fact"], g.rules.facts[result["fact"].partition("#")[0]].domain
            ends = range(domain.low or 0, (domain.high or _MOST_FUTURES) + 1)
            futures += [{**dice, asked: each} for each in result.get("pile") or ends]
        elif result["outcome"] != "decided" and result["outcome"] != "unknown":
            return True  # it cannot be told yet
    return False


def _effect(g: Decision, result: Any) -> Any:
    purse = (f"{g.rules.purse.fact}.", "used.") if g.rules.purse else ()
    deeds = [each for each in result["events"] if each["action"] != "favor"]
    changed = [*result["changes"].items(), *result["adjustments"].items()]
    asked = [result.get(key) for key in ("fact", "dice", "pile")]
    return asked, deeds, {key: x for key, x in changed if not key.startswith(purse)}
