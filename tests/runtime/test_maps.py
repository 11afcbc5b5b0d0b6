"""Maps, ways across them and searches of them, against plain enumeration."""

from itertools import combinations
from random import Random

import pytest

from support.projects import engine_of, errors_in, printed, rule

RING = """
kind town "town[s]": a "Ash", b "Bay", c "Cove", d "Dell", e "Elm"
map roads "the roads from {town}" of town:
  source book p1
  | a | b, e |
  | c | b, d |
  | d | e    |
fact open "{town} is open" of town: yes/no
  adjective "open"
fact camp "the camp": town
action visit "visit {town}" of town
"""


def test_a_link_holds_both_ways():
    engine = engine_of(RING + rule("visit each town that town is next to camp"))
    assert engine.roads(town="b") == ("a", "c")
    assert [each["town"] for each in engine.run("r", {"camp": "e"}).events] == ["a", "d"]


@pytest.mark.parametrize(("closed", "steps"), [("", 2), ("b", 3), ("bd", 5), ("ac", 2)])
def test_a_distance_goes_round_what_it_cannot_pass(closed, steps):
    text = RING + 'term far "the way": 0.. = the distance from a to c through town that open\n'
    text += 'term any_way "it can go": yes/no = c is reachable from a through town that open\n'
    engine, facts = engine_of(text), {f"open.{each}": each not in closed for each in "abcde"}
    assert (engine.far(**facts), engine.any_way(**facts)) == (steps, steps < 5)
    assert "The distance from Ash to Cove through open towns." in printed(text)
    assert "Cove can be reached from Ash through open towns." in printed(text)


@pytest.mark.parametrize(
    ("row", "said"),
    [("| b | a |", "linked already"), ("| b | b |", "linked to itself"), ("| b |", "two cells")],
)
def test_a_wrong_link_is_refused(row, said):
    (error,) = errors_in(RING.replace("  | d | e    |", f"  | d | e |\n  {row}"))
    assert said in error.message


def search_on(names, links, *lines):
    rows = "".join(f"  | {one} | {other} |\n" for one, other in links)
    return (
        f'kind spot "spot[s]": {", ".join(names)}\nmap ways "the ways" of spot:\n'
        f'  source book p1\n{rows}fact worth "the worth of {{spot}}" of spot: number\n'
        'fact zone "the zone of {spot}" of spot: mood\nfact most "the most": 0..\n'
        'fact zones "the zones": 0..\nsearch tour "the tour": list of spot\n'
        + "".join(f"  {each}\n" for each in (f"from {names[0]}", *lines))
    )


def hangs_together(chosen, links):
    reached = {chosen[0]}
    for _ in chosen:
        reached |= {x for pair in links if reached & {*pair} for x in pair if x in chosen}
    return len(reached) == len(chosen)


def test_a_search_finds_what_trying_every_set_finds():
    random, names, tied = Random("search"), [f"s{number}" for number in range(8)], 0
    limits = ("at most most", "at most zones different zone", "through worth != 0")
    for _ in range(15):
        links = random.sample(list(combinations(names, 2)), 12)
        lines = (*limits, "prefer highest total worth", "prefer last")
        engine = engine_of(search_on(names, links, *lines))
        for _ in range(20):
            worth = {each: random.randint(-2, 4) for each in names} | {"s0": 1}
            zone = {each: random.choice(["calm", "angry", "wild"]) for each in names}
            most, zones = random.randint(1, 8), random.randint(1, 3)
            legal = [
                chosen
                for size in range(most)
                for chosen in (("s0", *x) for x in combinations(names[1:], size))
                if all(map(worth.get, chosen)) and len({*map(zone.get, chosen)}) <= zones
                if hangs_together(chosen, links)
            ]
            totals = [sum(map(worth.get, each)) for each in legal]
            best = [x for x, total in zip(legal, totals, strict=True) if total == max(totals)]
            facts = {f"worth.{x}": worth[x] for x in names} | {f"zone.{x}": zone[x] for x in names}
            found = engine.tour(most=most, zones=zones, **facts)
            assert sorted(found) == sorted(max(best, key=lambda each: each[::-1]))
            assert all(hangs_together(found[:size], links) for size in range(1, len(found) + 1))
            tied += len(best) > 1
    assert tied >= 20


def test_a_search_of_too_many_sets_stops_at_its_limit():
    names = [f"s{number}" for number in range(30)]
    text = search_on(
        names, combinations(names, 2), "at most 12", "prefer the largest", "prefer last"
    )
    outcome = engine_of(text).run("tour")
    assert outcome.limit == "search" and '"Tour", at the limit of 200,000 sets' in outcome.gap


def test_a_search_must_settle_its_ties_and_says_how():
    lines = ["at most 2", "prefer highest total worth"]
    (error,) = errors_in(search_on(["x", "y"], [("x", "y")], *lines))
    assert "prefer first" in error.hint
    words = printed(search_on(["x", "y"], [("x", "y")], *lines, "prefer last"))
    assert (
        "Linked spots, starting at x; at most 2. Take those with the highest total worth." in words
    )
