"""Seeded random positions for every rule of both games."""

import copy
import json
import re
from functools import cache

import pytest

from botbook.diff.positions import Dealer, attempt
from botbook.english.outcomes import facts_after
from botbook.english.voice import Voice
from botbook.english.words import plain
from botbook.model.expressions import Presumed
from botbook.model.game import Fact, Rule
from botbook.model.graph import facts_read
from botbook.model.steps import Forget, If, Marked
from botbook.model.tree import find
from botbook.project.examples import answer
from support.projects import bundled, bundled_engine

POSITIONS = 25
ENGINES = {id: bundled_engine(id) for id in ("crown", "arkwright")}
crown, arkwright = ENGINES.values()
RULES = [
    (game, id)
    for game, e in ENGINES.items()
    for id, entry in e.rules.entries.items()
    if entry.kind == "rule"
]


def played(engine, id, count=POSITIONS):
    """Complete positions, every other one with favors bought, and how each comes out."""
    dealer = Dealer(engine, id)
    favors = [
        key for key, each in engine.rules.favors.items() if id in each.windows and not each.each
    ]
    for number in range(count):
        facts = dealer.position(id)
        if "scenario" in facts:
            facts["turn"] = 5  # the one turn that every scenario has
        buy = [dealer.random.choice(favors) for _ in range(2)] if favors and number % 2 else []
        yield facts, buy, dealer.play_out(id, facts, buy)


@cache
def never_asked(id):
    """Options, and the facts that are worked out, taken as usual or used as far as known."""
    game = bundled(id).game
    declared = list(game.declarations.values())
    lenient = [each for each in game.all(Fact) if each.derived or each.usual]
    unasked = [*find(declared, Presumed), *(x for x in find(declared, If) if x.if_known)]
    again = {each.id for each in find(declared, Forget)} | {
        x for r in game.all(Rule) for x in r.asks
    }
    unasked += [each.derived for each in lenient if each.id in again]
    return {*dict(game.settings.options), *(x.id for x in lenient), *facts_read(game, unasked)}


def total(facts, *prefixes):
    return sum(value for key, value in facts.items() if key.startswith(prefixes))


@pytest.mark.parametrize(("game", "id"), RULES)
def test_a_rule_ends_leaves_its_input_alone_and_needs_nothing_in_advance(game, id):
    engine = ENGINES[game]
    for facts, buy, outcome in played(engine, id):
        assert outcome["outcome"] in ("decided", "unknown") and "loop" not in outcome
        untouched = copy.deepcopy(facts)
        assert attempt(engine, id, facts, buy) == outcome == json.loads(json.dumps(outcome))
        assert facts == untouched
        asked = {
            key: x for key, x in facts.items() if re.match(r"\w+", key)[0] in never_asked(game)
        }
        while "fact" in (step := attempt(engine, id, asked, buy)):
            asked[step["fact"]] = facts[step["fact"]]
        # A track that is only added to is never asked for, so only its end can tell the two apart.
        stopped = [line for line in outcome["trace"] if line["kind"] == "limit"]
        if all(line in step["trace"] for line in stopped):
            for key in ("outcome", "value", "events", "changes", "adjustments"):
                assert step.get(key) == outcome.get(key)
        if game == "crown":
            after = facts_after(facts, outcome)
            holders = ["crown", "you", "partner"][: facts["players"] + 1]
            assert sum(after[f"cubes.{each}"] for each in holders) == 12
            assert min(after[f"cubes.{each}"] for each in holders) >= 0


def test_an_allocation_sums_to_the_balance():
    for facts, _, outcome in played(crown, "allocate_balance", 300):
        gifts = [each["amount"] for each in outcome["events"] if each["action"] == "give"]
        assert sum(gifts) == facts["balance"] and all(each > 0 for each in gifts)


@pytest.mark.parametrize(
    ("id", "pieces"),
    [
        ("director_transfers", ["ships."]),
        ("director_transfers", ["crown_writers."]),
        ("director_transfers", ["writers."]),
        ("army_transfers", ["regiments."]),
        ("army_transfers", ["officers."]),
        ("assign_officers", ["officers.", "trainees."]),
        ("trade_shares", ["shares."]),
        ("allocate_balance", ["balance", "treasury."]),
    ],
)
def test_pieces_are_conserved(id, pieces):
    moved = 0
    for facts, _, outcome in played(crown, id, 100):
        after = facts_after(facts, outcome)
        assert total(after, *pieces) == total(facts, *pieces)
        assert all(value >= 0 for key, value in after.items() if key.startswith(tuple(pieces)))
        moved += any(after[key] != facts[key] for key in facts if key.startswith(tuple(pieces)))
    assert moved


def test_a_disc_lands_on_a_free_card_or_stays():
    for facts, _, outcome in played(arkwright, "move_disc", 200):
        disc = f"disc.{facts['marker']}"
        landed = facts_after(facts, outcome)[disc]
        others = [value for key, value in facts.items() if key.startswith("disc.") and key != disc]
        assert landed == facts[disc] or (facts[f"has_card.{landed}"] and landed not in others)


@pytest.mark.parametrize("id", ENGINES)
def test_every_reading_of_ours_shows_in_a_trace(id):
    handbook, shown = bundled(id), set()
    for example in handbook.examples:
        for line in answer(bundled(id).game, ENGINES[id], example).get("trace", ()):
            shown.update(line["readings"])
    game = handbook.game
    marked = [*game.kinds.values(), *(d for d in game.declarations.values() if d.keyword != "note")]
    marked += find(game.all(Rule), Marked)
    readings = {plain(Voice(game).fill(each)) for part in marked for each in part.marks.assumed}
    assert len(readings) > 5
    assert readings - shown == set()
