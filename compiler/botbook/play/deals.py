"""The favors that can be bought now, each tried out: its true price, and what it would change."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from botbook.play.state import Json
from botbook.runtime.facts import FactError

if TYPE_CHECKING:
    from botbook.play.session import Session

MOST_MOMENTS = 12
MOST_ASSUMED = 40


@dataclass(frozen=True)
class Deal:
    favor: str
    title: str
    price: str
    change: str
    obstacle: str  # why it cannot be paid for
    answer: Json
    before: str = ""  # the move that it would come before


class _Trial(NamedTuple):
    outcome: Json
    refusals: list[str]
    is_assumed: bool  # whether it leans on facts' last values

    @property
    def is_in_vain(self) -> bool:
        return bool(self.refusals) and not self.is_assumed


def own_deals(session: Session, every_moment: bool = False) -> list[Deal]:
    """Those of this step. One that would be refused, or change nothing, is left out."""
    found: list[Deal] = []
    for offer in session.offers():
        own: list[Deal] = []
        for moment in offer["at"][:MOST_MOMENTS]:
            deal = _tried(session, offer, {"buy": f"{offer['favor']}@{moment}"})
            if deal and all((x.change, x.before) != (deal.change, deal.before) for x in own):
                own.append(deal)
            if own and (own[0].obstacle or not every_moment):
                break
        found += own
    return found


def standing_deals(session: Session) -> list[Deal]:
    """Those of the windows that stay open across steps."""
    stop, facts, favors = session.stop, session.facts_now(), session.rules.favors
    found = []
    for window in stop.windows if stop and session.current else ():
        for offer in session.engine.offers(window, facts):
            key = offer["favor"]
            favor = favors[key.partition(".")[0]]
            bought = sum(each.get("settle") == key for each in session.record.answers)
            if favor.rule == window and not 0 < favor.limit <= bought:
                found.append(_tried(session, offer, {"settle": key, "before": session.told_at()}))
    return [each for each in found if each]


def _tried(session: Session, offer: Json, answer: Json) -> Deal | None:
    assert session.current
    key, before = offer["favor"], session.current.outcome
    if (trial := _with(session, answer, {})) is None:
        return None
    obstacle = next((each for each in trial.refusals if each.startswith("it costs")), "")
    if offer.get("affordable") is False and not obstacle:
        obstacle = f"it costs {offer['pay']}"
    if trial.is_in_vain and not obstacle:
        return None
    after, change = trial.outcome, _change(before, trial) if "buy" in answer else ""
    if after["outcome"] == "choose" != before["outcome"] and not (obstacle or after["options"][2:]):
        ways = {
            after["labels"][x]: _with(session, answer, {after["fact"]: x}) for x in after["options"]
        }
        changes = {x: _change(before, way) for x, way in ways.items() if way and not way.is_in_vain}
        if not changes:
            return None
        if all(changes.values()):
            change = " ".join(f"If “{x}”: {words}" for x, words in changes.items())
    says_more = offer["effect"] != f"{offer['title']}."
    if not change and says_more and (after["outcome"] in ("choose", "needs") or trial.refusals):
        change = offer["effect"]
    if unsettled := [x for x in offer.get("if", ()) if not x.startswith("it is possible")]:
        change += f" Only if {', and '.join(unsettled)}."
    paid = [[x for x in each["events"] if x.get("favor") == key] for each in (before, after)]
    price, next_move = (
        _price(session, offer, paid[1][len(paid[0]) :]),
        _parting(before, after)[0][:1],
    )
    return Deal(key, offer["title"], price, change.strip(), obstacle, answer, "".join(next_move))


def _with(session: Session, answer: Json, chosen: Json) -> _Trial | None:
    assert session.current
    answers, assumed = session.answers_that_outlast(answer), Json()
    for _ in range(MOST_ASSUMED):
        try:
            bought = {**answer, "facts": {**chosen, **assumed}}
            outcome = session.attempt(bought, answers=answers).outcome
        except FactError:
            return None
        key = outcome["fact"] if outcome["outcome"] == "needs" else ""
        if session.remembered(key) is None or session.lifetimes.expires(key):
            break
        assumed[key] = session.remembered(key)
    earlier = session.current.outcome.get("refused", ())
    refusals = [each["reason"] for each in outcome.get("refused", ()) if each not in earlier]
    return _Trial(outcome, refusals, bool(assumed))


def _change(before: Json, trial: _Trial) -> str:
    """As far as it can be told yet."""
    was, now = _parting(before, trial.outcome)
    goes_on = trial.outcome["outcome"] in ("choose", "needs")
    if trial.refusals or not (now or (was and not goes_on)):
        return ""
    lead = "It would skip" if not now else "Instead" if was else "Then"
    return f"{lead}{', going by last values' * trial.is_assumed}: {' '.join(now or was)}" + (
        " …" * goes_on
    )


def _parting(before: Json, after: Json) -> tuple[list[str], list[str]]:
    """The moves of each, from the first that differs."""
    was, now = _doings(before), _doings(after)
    same = next((n for n, each in enumerate(was) if now[n : n + 1] != [each]), len(was))
    return was[same:], now[same:]


def _price(session: Session, offer: Json, payments: list[Json]) -> str:
    assert session.rules.purse
    way = next((x for x in ("pay", "get") for each in [*payments, offer] if x in each), "")
    if not payments:
        return f"{way} {offer[way]}" if way else "the price depends"
    said = []
    for each in payments:
        who = session.rules.labels[session.rules.purse.kind][each["player"]]
        short = f" of {offer[way]}" if each[way] < offer.get(way, 0) else ""
        said.append(f"{who} {way}{'s' * (who != 'you')} {each[way]}{short}")
    return " and ".join(said)


def _doings(outcome: Json) -> list[str]:
    lines = [line["sentence"] for line in outcome["trace"] if line["kind"] in ("action", "change")]
    return lines + [outcome.get("question", "").partition(".")[0] + "."] * (
        outcome["outcome"] == "roll"
    )
