"""The Crown's Trade against trying every set of orders, on the map as the game board prints it."""

from collections import deque
from functools import cache
from random import Random

from botbook.engines import crown

# From north to south.
VALUES = {
    "delhi_1": 5, "punjab_1": 7, "delhi_2": 5, "delhi_3": 3, "bombay_1": 3, "maratha_1": 4,
    "bengal_1": 5, "bengal_2": 6, "bombay_2": 3, "maratha_2": 3, "maratha_3": 2, "bombay_3": 4,
    "hyderabad_1": 7, "mysore_1": 3, "madras_1": 5, "mysore_2": 6, "madras_2": 4,
}  # fmt: skip
ROADS = [
    "bombay_3 bombay_1 punjab_1 delhi_1 delhi_3 delhi_2 maratha_1 bengal_1 bengal_2",
    "bombay_3 bombay_2 maratha_2 maratha_3 hyderabad_1 madras_1 madras_2 mysore_2",
    "mysore_2 mysore_1 bombay_3",
    "bombay_1 delhi_3",
    "maratha_3 bengal_1",
    "hyderabad_1 mysore_2",
]
LINKS = {order: set() for order in VALUES}
for road in map(str.split, ROADS):
    for one, other in zip(road, road[1:], strict=False):
        LINKS[one].add(other)
        LINKS[other].add(one)
PORTS = {"bombay": "bombay_3", "madras": "madras_1", "bengal": "bengal_2"}
DICE = {"bull": 2, "stag": 3, "lion": 4, "bear": 5, "peacock": 6}


def region(order):
    return order.partition("_")[0]


@cache
def every_set(home):
    allowed = {each for each in VALUES if region(each) == home or region(each) not in PORTS}
    found = [frozenset([PORTS[home]])]
    seen = set(found)
    for orders in found:
        for more in {orders | {x} for each in orders for x in LINKS[each] & allowed} - seen:
            seen.add(more)
            found.append(more)
    return [(each, len({*map(region, each)})) for each in found]


@cache
def links_from(home):
    steps = {each: 0 for each in VALUES if region(each) == home}
    waiting = deque(steps)
    while waiting:
        for each in LINKS[here := waiting.popleft()] - steps.keys():
            steps[each] = steps[here] + 1
            waiting.append(each)
    return steps


def tie_breaks(orders, home):
    nearness = sorted((-links_from(home)[each] for each in orders), reverse=True)
    south = sorted(map(list(VALUES).index, orders), reverse=True)
    return sum(region(each) == home for each in orders), nearness, south


def test_it_fills_the_best_set_that_it_can_pay_for_in_5000_positions():
    random, traded, tied, short = Random("trade"), 0, 0, 0
    for _ in range(5_000):
        home, climate = random.choice(list(PORTS)), random.choice(list(DICE))
        ships, money = random.randint(0, 12), random.randint(1, 14)
        closed = random.choice((0, 0.1, 0.25))
        free = {each for each in VALUES if random.random() >= closed}
        by_firm = {each for each in VALUES if each not in free and random.random() < 0.3}
        pay = {each: VALUES[each] for each in free} | {each: VALUES[each] // 2 for each in by_firm}
        possible = [x for x in every_set(home) if len(x[0]) <= ships and x[0] <= pay.keys()]
        totals = {x: sum(map(pay.get, x)) for x, n in possible if DICE[climate] + n - 1 <= money}
        most = max(totals.values(), default=0)
        best = [each for each, total in totals.items() if total == most]
        wanted = max(best, key=lambda each: tie_breaks(each, home), default=frozenset())

        facts = {"presidency": home, "climate": climate, "lowest_die": 1}
        facts |= {f"ships.{home}": ships, f"treasury.{home}": money}
        facts |= {f"order_free.{each}": each in free for each in VALUES}
        outcome = crown.run("crown_trade", facts | {f"firm_filled.{x}": True for x in by_firm})
        filled = [each["order"] for each in outcome.events if "order" in each]
        assert (outcome.outcome, sorted(filled)) == ("decided", sorted(wanted)), facts
        if wanted:
            regions = len({*map(region, wanted)})
            spent = min(money, DICE[climate] + regions - 1 + 3)
            assert (outcome.events[0]["regions"], outcome.events[0]["amount"]) == (regions, spent)
            assert all(LINKS[x] & {*filled[:n]} for n, x in enumerate(filled) if n)
            assert outcome.adjustments["balance"] == most
        traded, tied, short = (
            traded + bool(wanted),
            tied + bool(best[1:]),
            short + (len(totals) < len(possible)),
        )
    assert traded > 2_500 and tied > 100 and short > 1_000


def test_a_routes_length_is_the_size_of_the_largest_set():
    random = Random("length")
    for _ in range(200):
        free = {each for each in VALUES if random.random() > 0.25}
        facts = {f"order_free.{each}": each in free for each in VALUES}
        lengths = {
            home: max((len(x) for x, _ in every_set(home) if x <= free), default=0)
            for home in PORTS
        }
        facts |= {"climate": "bull", "fleet": 1, "presidency_order": list(PORTS)}
        outcome = crown.run("place_ships", facts | {f"president.{x}": "you" for x in PORTS})
        assert outcome.events[0]["to"] == max(PORTS, key=lengths.get)
