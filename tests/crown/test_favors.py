"""No favor buys an illegal move, and none that the engine carries out takes a cube for nothing."""

from collections import Counter
from random import Random

import pytest

from botbook.model.steps import Try
from botbook.model.tree import find
from botbook.runtime.facts import Domain
from support.oracle import any_value
from support.projects import bundled, bundled_engine

GAME, ENGINE = bundled("crown").game, bundled_engine("crown")
HOMES = ("bombay", "madras", "bengal")
CALLERS = {"seek_alliance": "local_alliance", "deploy_in": "deploy"}  # which choose their values
PURSE = ("cubes.", "used.")


def board_for(id, random):
    """The facts read off the board, with the Crown in the seats that it needs to act."""
    facts = {}
    for name, fact in ENGINE.rules.facts.items():
        if not (fact.derive or name.startswith(PURSE)) and name not in ("lowest_die", "route"):
            facts[name] = any_value(fact.domain, random)
    if random.random() < 0.2:
        facts |= {x: min(n, 1) for x, n in facts.items() if "ships." in x or "writers." in x}
    players = facts["players"]
    holders = ["crown", "crown", "you", "vacant", "partner"][: 3 + players]
    for name, fact in ENGINE.rules.facts.items():
        if fact.domain.kind == "holder":
            facts[name] = random.choice(holders)
        elif name.startswith(("treasury.", "balance", "crown_treasury")):
            facts[name] = random.randint(0, 14)
        elif name.startswith(("spent_", "used.", "defence.")):
            facts[name] = 0
        elif name.startswith("filler."):
            facts[name] = "none"
    mine = random.choice((12, 12, 9, 6))
    facts |= {"cubes.you": mine, "cubes.partner": 0, "cubes.crown": 12 - mine}
    facts |= {"button": "you"} if players == 1 else {}
    facts |= (
        {f"shares.{facts['chairman']}": random.randint(1, 4)}
        if facts["chairman"] != "vacant"
        else {}
    )
    params = ENGINE.rules.entries[id].params
    return facts | {name: any_value(param.domain, random) for name, param in params}


def played(id, board, buy, dice, seed):
    facts, rolls = dict(board), iter(dice * 50)
    while (result := ENGINE.run(id, facts, buy=buy))["outcome"] in ("needs", "roll", "choose"):
        key, random = result["fact"], Random(f"{seed} {result['fact']}")
        if result["outcome"] == "needs":
            answer = board.get(
                key.partition("#")[0], any_value(Domain.from_json(result["type"]), random)
            )
        else:
            answer = (
                next(rolls)
                if "dice" in result
                else random.choice(list(result.get("options") or result["pile"]))
            )
        facts[key] = answer
    return result, facts


def effect(result):
    changed = {**result["changes"], **{key: f"{n:+}" for key, n in result["adjustments"].items()}}
    deeds = [each for each in result["events"] if each["action"] != "favor"]
    return deeds, {key: value for key, value in changed.items() if not key.startswith(PURSE)}


def assert_legal(result, board):
    """The base game's limits, on the moves made and on the board that they leave."""
    left = Counter({key: value for key, value in board.items() if type(value) is int})
    controlled = {key[8:]: value for key, value in board.items() if key.startswith("control.")}

    def take(key, amount=1):
        left[key] -= amount
        assert left[key] >= 0, (key, result["events"])

    for event in result["events"]:
        match event:
            case {"action": "envoy", "region": region, "amount": amount}:
                assert controlled[region] == "none"
                take("treasury.director", amount)
            case {"action": "pass_share", "from": giver, "to": taker}:
                take(f"shares.{giver}")
                left[f"shares.{taker}"] += 1
                assert left[f"shares.{giver}"] or board["chairman"] != giver
            case {"action": "invest_share"}:
                take("shares.crown")
                assert board["standing"] > 3 and board["debt"] < 5
                assert left["shares.crown"] or board["chairman"] != "crown"
            case {"action": "elect", "family": family}:
                assert board[f"shares.{family}"] or not board["shares.you"] + board["shares.crown"]
            case {"action": "take_debt", "advances": advances}:
                assert board["debt"] + advances <= 8
            case {"action": "grant" | "give", "amount": amount} if result["id"] in (
                "you_chair",
                "allocate_balance",
            ):
                take("balance", amount)
            case {"action": "take_from_crown", "amount": amount}:
                take("crown_treasury", amount)
            case {"action": "move_ship", "from": origin, "to": goal}:
                take(f"ships.{origin}")
                left[f"ships.{goal}"] += 1
                assert origin != goal and (goal != "china" or board["china_open"])
            case {"action": "place", "to": "china"}:
                assert board["china_open"]
            case {"action": "move_regiment", "from": origin, "to": goal}:
                take(f"regiments.{origin}")
                left[f"regiments.{goal}"] += 1
            case {"action": "fit_ship", "family": family}:
                take(f"unfitted.{family}")
                take("treasury.shipping", 2 if board["in_force.ship_subsidy"] else 3)
            case {"action": "buy_ship"}:
                take("treasury.shipping", 5)
                assert not board["unfitted.crown"] + board["unfitted.you"]
            case {"action": "buy_alliance" | "buy_your_alliance", "presidency": home}:
                assert (
                    board[f"president.{home}"] != "vacant"
                    and board[f"for_sale.{event['alliance']}"]
                )
            case {"action": "target", "region": region}:
                assert controlled[region] in ("none", board["presidency"])
                assert (
                    region == board["presidency"]
                    or region not in HOMES
                    or controlled[region] != "none"
                )
            case {"action": "place_player_writer", "player": player, "presidency": home}:
                take(f"writers.{player}.{home}")
            case {"action": "pay_out", "dividends": dividends}:
                take("balance", dividends * (board["shares.you"] + board["shares.crown"]))


def is_carried_out(favor, rule):
    return bool(favor.steps) or any(favor in x.steps and x.count for x in find(rule.steps, Try))


def test_there_are_101():
    assert len(GAME.favors) == 101


@pytest.mark.parametrize("id", GAME.favors)
def test_a_favor_is_legal_and_buys_something(id):
    (favor, rule), random, sold = GAME.favors[id], Random(id), 0
    window = CALLERS.get(rule.id, rule.id)
    for seed in range(3_000):
        board = board_for(window, random)
        key = f"{id}.{random.choice(GAME.values(favor.each.type))}" if favor.each else id
        result, facts = played(window, board, [key], [random.choice((1, 3))], seed)
        if not (bought := [x for x in result["events"] if x.get("favor") == key]):
            continue
        assert_legal(result, board)
        if bought[0].get("pay") and is_carried_out(favor, rule) and not favor.forced:
            futures = ([first, second] for first in (1, 3, 5) for second in (1, 3))
            assert any(
                effect(played(window, board, [key], dice, seed)[0])
                != effect(played(window, board, [], dice, seed)[0])
                for dice in futures
            ), (seed, result["events"])
        if (sold := sold + 1) == 12:
            break
    assert sold >= 3
