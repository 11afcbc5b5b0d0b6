"""The economy of favors: listing them, settling one, and refusing one with the reason."""

from collections.abc import Iterable, Iterator
from typing import Any

from botbook.runtime.decision import Decision
from botbook.runtime.entries import Favor, Purse
from botbook.runtime.facts import FactError

_FAVOR_WORK = 100  # for each player


def _hook(g: Decision, id: str, names: dict[str, Any] | None = None) -> Iterable[str]:
    """A favor's place in its rule. Gives the buyer once for each purchase made here."""
    favor = g.rules.favors[id]
    moment = g.moments.get(id, 0) + 1
    if g.purchases or not favor.fixed_price:
        return _purchases(g, id, favor, moment, names)
    for key in favor.asks:
        if key in g.held or key in g.added or key in g.as_read:
            g.ask_afresh((key,))
    g.moments[id] = moment
    if id in g.offers:
        g.offers[id]["at"].append(moment)
    else:
        _add_offer(g, id, favor, moment, favor.fixed_price)
    return ()


def _purchases(
    g: Decision, id: str, favor: Favor, moment: int, names: dict[str, Any] | None
) -> Iterator[str]:
    for key, value in _variants(g, id):
        bought = 0
        while not favor.limit or favor.per_turn or bought < favor.limit:
            _bind(g, favor, names or {}, value)
            wanted = [each for each in g.purchases if each in ((key, 0), (key, moment))]
            forced = not bought and favor.forced is not None and _is_forced(g, favor)
            buyer = _buy(g, key, favor, forced) if wanted or forced else ""
            if not buyer:
                if not forced and not (bought and favor.forced):
                    _list_offer(g, key, favor, moment)
                break
            if wanted:
                g.purchases.remove(max(wanted))
            bought += 1
            yield buyer
            if forced:
                break
        else:
            g.obstacles[key] = "its limit is reached"
    g.moments[id] = moment  # Counted last: what a purchase here asks is still part of this moment.


def _variants(g: Decision, id: str) -> list[tuple[str, str]]:
    """A favor declared `of` a kind is one offer per value: `id.value`."""
    favor = g.rules.favors[id]
    if favor.each is None:
        return [(id, "")]
    values = list(g.rules.labels[favor.each[1]])
    return [(f"{id}.{value}", value) for value in values]


def _title(g: Decision, key: str, favor: Favor) -> str:
    if favor.each is None:
        return favor.title
    return f"{favor.title}, for {g.rules.labels[favor.each[1]][key.partition('.')[2]]}"


def _bind(g: Decision, favor: Favor, names: dict[str, Any], value: str) -> None:
    g.locals = dict(favor.params)
    g.charge(len(favor.asks) + _FAVOR_WORK * len(g.rules.labels[_purse(g).kind]))
    g.ask_afresh(favor.asks)
    for name, each in names.items():
        g["@" + name] = each
    if favor.each:
        g["@" + favor.each[0]] = value


def _is_forced(g: Decision, favor: Favor) -> bool:
    """Its conditions come first: a favor that is not on offer asks for nothing more."""
    assert favor.forced
    for party in _parties(g, favor):
        g["@buyer"] = party
        if all(test(g) for test, _ in favor.conditions):
            return favor.forced(g)
    return False


def _purse(g: Decision) -> Purse:
    assert g.rules.purse
    return g.rules.purse


def _parties(g: Decision, favor: Favor) -> list[str]:
    players = list(_purse(g).players(g))
    return [each for each in players if each == favor.involves(g)] if favor.involves else players


def _obstacle(g: Decision, key: str, favor: Favor, buyer: str, forced: bool) -> str:
    """Why `buyer` cannot have the favor, or "" if they can."""
    g["@buyer"] = buyer
    price = favor.price(g)
    if price is None:
        return "it is not offered now"
    for test, words in favor.conditions:
        if not test(g):
            return f"it is offered only if {words}"
    if favor.per_turn and g[f"used.{key}"] >= favor.limit:
        return "its limit for this turn is reached"
    holding = g[f"{_purse(g).fact}.{buyer}"]
    if price[0] == "pay" and holding < price[1] and not favor.in_part:
        reason = f"it costs {price[1]}, and the buyer has {holding}"
        if forced:
            g.say("favor", f"{favor.title}: waived, as {reason}.")
        return reason
    return ""


def _ruled_out(g: Decision, favor: Favor) -> str:
    """A refusal that the given facts already settle, for every player, asks for nothing more."""
    reason = ""
    for buyer in g.rules.labels[_purse(g).kind]:
        g["@buyer"] = buyer
        if _glance(g, lambda g: favor.price(g) or ()) == () and favor.price(g) is None:
            reason = "it is not offered now"
        elif unmet := [words for test, words in favor.conditions if _glance(g, test) is False]:
            reason = reason or f"it is offered only if {unmet[0]}"
        else:
            return ""
    return reason


def _buy(g: Decision, key: str, favor: Favor, forced: bool) -> str:
    """Moves the price and returns the buyer, or notes the obstacle and returns ""."""
    if reason := _ruled_out(g, favor):
        g.obstacles[key] = reason
        return ""
    # A player who buys at the table is asked what `legal only if` needs. A program vouches for it.
    g.insists = g.recalled is not None and not (forced or g.peeking)
    obstacles = {each: _obstacle(g, key, favor, each, forced) for each in _parties(g, favor)}
    g.insists = False
    able = [party for party, obstacle in obstacles.items() if not obstacle]
    if not able:
        g.obstacles[key] = next(iter(obstacles.values()), "it is not a player's to use now")
        return ""
    if len(able) > 1 and not favor.everyone:
        able = [g.chosen(_purse(g).kind, f"{favor.title}: who buys this favor?", able)]
    for buyer in able:
        _pay(g, key, favor, buyer, forced)
    if favor.per_turn:
        g.add(f"used.{key}", 1)
    return able[-1]


def _pay(g: Decision, key: str, favor: Favor, buyer: str, forced: bool) -> None:
    purse = _purse(g)
    g["@buyer"] = buyer
    price = favor.price(g)
    assert price
    keys = [f"{purse.fact}.{holder}" for holder in (purse.bank, *purse.players(g))]
    held, total = sum([g[each] for each in keys]), purse.total(g)
    if held != total:
        raise FactError(keys[0], f"{' and '.join(keys)} must total {total}, not {held}")
    payer, payee = f"{purse.fact}.{buyer}", keys[0]
    if price[0] == "get":
        payer, payee = payee, payer
    room = g.rules.facts[payer].domain
    amount = min(price[1], g[payer] - (room.low or 0), room.clamp(g[payee] + price[1]) - g[payee])
    amount = max(0, amount)
    g.add(payer, -amount)
    g.add(payee, amount)
    for reading in favor.readings:
        g.rely(reading)
    g.progress += 1
    who = g.rules.labels[purse.kind][buyer]
    deal = f"{who} {price[0]}{'' if who == 'you' else 's'} {amount}"
    short = f" of {price[1]}, all there is" if amount < price[1] else ""
    g.say(
        "favor", f"{'Forced favor' if forced else 'Favor'}: {_title(g, key, favor)}; {deal}{short}."
    )
    g.trace[-1]["source"] = favor.source
    g.events.append({"action": "favor", "favor": key, "player": buyer, price[0]: amount})


def _glance(g: Decision, read: Any) -> Any:
    """Listing a favor never asks for a fact, and never fails on one."""
    try:
        return g.peek(read)
    except FactError:
        return None


def _list_offer(g: Decision, key: str, favor: Favor, moment: int) -> None:
    if favor.per_turn and _glance(g, lambda g: g[f"used.{key}"] >= favor.limit):
        return
    parties = (
        _glance(g, lambda g: _parties(g, favor)) if favor.conditions or favor.involves else None
    )
    for buyer in g.rules.labels[_purse(g).kind] if parties is None else parties:
        g["@buyer"] = buyer
        price = _glance(g, lambda g: favor.price(g) or ())
        verdicts = [(_glance(g, test), words) for test, words in favor.conditions]
        if price == () or any(verdict is False for verdict, _ in verdicts):
            continue
        offer = _add_offer(g, key, favor, moment, price)
        if unsettled := [words for verdict, words in verdicts if verdict is None]:
            offer["if"] = unsettled
        return


def _add_offer(
    g: Decision, key: str, favor: Favor, moment: int, price: tuple[str, int] | None
) -> dict[str, Any]:
    offer = g.offers.get(key)
    if offer is None:
        offer = {"favor": key, "title": _title(g, key, favor), "effect": favor.effect, "at": []}
        g.offers[key] = offer
    offer["at"].append(moment)
    if price:
        offer[price[0]] = price[1]
    return offer


def _finish_offers(g: Decision) -> list[dict[str, Any]]:
    """Says what can be afforded with the final counts, where those were given."""
    for key, offer in g.offers.items():
        favor = g.rules.favors[key.partition(".")[0]]
        if "get" in offer or favor.in_part:
            offer["affordable"] = True
        elif "pay" in offer and g.rules.purse:
            if g.given.keys().isdisjoint(g.rules.purse.holdings):
                continue
            fact, everyone = g.rules.purse.fact, g.rules.labels[g.rules.purse.kind]
            parties = _glance(g, lambda g, favor=favor: _parties(g, favor)) or everyone
            held = [_glance(g, lambda g, key=f"{fact}.{each}": g[key]) for each in parties]
            if any(each is not None and each >= offer["pay"] for each in held):
                offer["affordable"] = True
            elif None not in held:
                offer["affordable"] = False
    return [*g.offers.values()]


def _out_of_context(g: Decision, favor: Favor) -> str:
    """The caller vouches for the window, so only a fact that was given can rule it out."""
    for test, words in favor.context:
        if _glance(g, test) is False:
            return f"it is offered only if {words}"
    return ""


def _settle(g: Decision, key: str, window: str | None) -> bool:
    id, _, value = key.partition(".")
    favor = g.rules.favors[id]
    g.rule, g.source = favor.rule, favor.source
    _bind(g, favor, {}, value)
    if window and window not in favor.windows:
        g.obstacles[key] = f"it belongs to {g.rules.entries[favor.rule].title}, not to {window}"
    elif obstacle := _ruled_out(g, favor) or _out_of_context(g, favor):
        g.obstacles[key] = obstacle
    elif _buy(g, key, favor, False):
        if favor.alone:
            favor.alone(g)
        elif favor.effect:
            g.say("step", f"{favor.effect} To have it decided, ask {favor.rule} and buy it there.")
        return True
    g.purchases.append((key, 0))
    return False


def _list_window(g: Decision, window: str) -> None:
    for id, favor in g.rules.favors.items():
        for key, value in _variants(g, id) if window in favor.windows else ():
            _bind(g, favor, {}, value)
            if not _out_of_context(g, favor):
                _list_offer(g, key, favor, 1)
                if key in g.offers and favor.forced and _glance(g, favor.forced):
                    g.offers[key]["forced"] = True
