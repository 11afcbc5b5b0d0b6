"""The JavaScript engine gives the JSON that the Python engine gives."""

import json
import os
from collections import Counter
from random import Random

import pytest

from botbook.diff.positions import Dealer
from botbook.emitters.javascript.module import engine_code, module_files
from botbook.emitters.python.module import load_plan
from botbook.lowering.game import lower_game
from botbook.runtime.facts import FactError
from support.node import in_node, needs_node
from support.projects import ROOT, bundled, bundled_engine, game_from, game_of, rule
from support.random_bots import random_bot

pytestmark = needs_node
ROUNDS = int(os.environ.get("BOTBOOK_ROUNDS", "1"))


def source_of(plan):
    return module_files(plan, engine_code(plan))[f"generated/{plan.id}.mjs"]


def opened(id):
    """The committed module, with its private ids askable as in the examples."""
    return (ROOT / f"generated/{id}.mjs").read_text("utf-8") + "ENGINE.isOpen = true;"


def in_python(engine, call):
    try:
        return json.loads(json.dumps(getattr(engine, call[0])(*call[1:])))
    except FactError as error:
        return {"error": error.fact}


def compared(*cases):
    """Each case is an engine, its module's text and calls. Counts the outcomes by sort."""
    answers = in_node("calls.mjs", [{"source": text, "calls": calls} for _, text, calls in cases])
    counts = Counter()
    for (engine, _, calls), results in zip(cases, answers, strict=True):
        for call, result in zip(calls, results, strict=True):
            expected = in_python(engine, call)
            assert json.dumps(result, sort_keys=True) == json.dumps(expected, sort_keys=True), call
            counts[result.get("outcome", "error") if isinstance(result, dict) else "offers"] += 1
    return counts


def pauses(engine, seed, count):
    """A call for each pause of random decisions, which start from few facts or from nearly all."""
    dealer, rules = Dealer(engine, seed), engine.rules
    random, calls = dealer.random, []
    public = [id for id, each in rules.entries.items() if not each.is_private]
    with_favors = [id for id in public if any(id in x.windows for x in rules.favors.values())]
    for _ in range(count):
        id = random.choice(random.choice([public, with_favors or public]))
        share, whole = random.choice((0, 0.6, 0.9, 0.9)), dealer.position(id)
        purse = rules.purse.fact if rules.purse else " "
        facts = {k: v for k, v in whole.items() if k.startswith(purse) or random.random() < share}
        favors = [
            f"{key}.{random.choice(list(rules.labels[favor.each[1]]))}" if favor.each else key
            for key, favor in rules.favors.items()
            if id in favor.windows
        ]
        buy = [x + random.choice(("", "", "@2")) for x in random.choices(favors or [""], k=3)]
        buy = buy[: random.randint(0, 3) if favors else 0]
        call = ["run", id, facts, {}, buy]
        if favors and random.random() < 0.2:
            calls.append(["offers", id, facts])
            call = ["settle", random.choice(favors), facts, {}, random.choice((None, id))]
        for _ in range(25):
            calls.append(call)
            if "fact" not in (asked := in_python(engine, call)):
                break
            call = [*call[:3], {**call[3], asked["fact"]: dealer.answer(asked)}, call[4]]
    return calls


@pytest.mark.parametrize("id", ["arkwright", "crown"])
def test_every_example_gives_the_same_json(id):
    engine, calls = bundled_engine(id), []
    for each in (x for x in bundled(id).examples if x.question != "play"):
        try:
            facts = engine.rules.read(each.id, each.facts)
        except FactError:
            facts = dict(each.facts)
        rest = {"ask": [None, list(each.buy)], "settle": [None, each.window], "offers": []}
        calls.append([each.question.replace("ask", "run"), each.id, facts, *rest[each.question]])
    assert compared((engine, opened(id), calls))["decided"] > 0.8 * len(calls) > 80


@pytest.mark.parametrize(("id", "count"), [("arkwright", 150), ("crown", 400)])
def test_every_pause_of_a_random_decision_is_the_same(id, count):
    engine = bundled_engine(id)
    counts = compared((engine, opened(id), pauses(engine, id, count * ROUNDS)))
    assert (
        min(counts["decided"], counts["needs"]) > count / 2 and counts["roll"] and counts["choose"]
    )


@pytest.mark.parametrize("part", range(2 * ROUNDS))
def test_every_pause_in_a_random_bot_is_the_same(part):
    cases = []
    for number in range(30):
        if game := game_from(random_bot(seed := f"engines {part} {number}", number % 2)):
            engine = load_plan(plan := lower_game(game, exports=False))
            cases.append((engine, source_of(plan), pauses(engine, seed, 30)))
    counts = compared(*cases)
    assert len(cases) > 20
    assert all(counts[each] > 10 for each in ("decided", "needs", "roll", "choose", "offers"))


def test_names_and_text_that_mean_something_to_javascript_stay_names_and_text():
    words = ["class", "constructor", "undefined", "g", "new", "length", "arguments", "prototype"]
    params = ", ".join(f"{each}: 0.." for each in words)
    game = game_of(
        'kind slot "slot[s] */ `$x` </script> \\\\": constructor "\\"\u2028", 10, 2, length\n'
        'fact constructor "the size of {slot}" of slot: 0..\n'
        f'action note "note */ @type" ({params}, slot: slot)\n'
        + rule(f"note {', '.join('1' for _ in words)}, a slot with most constructor")
    )
    engine = load_plan(plan := lower_game(game))
    assert compared((engine, source_of(plan), pauses(engine, "names", 30)))["choose"]


def test_a_wrong_call_names_the_same_fault():
    random, engine = Random(1), bundled_engine("crown")
    wrong = [True, 2.5, -1, 10**30, "lion", "4", [], ["bombay"], ["bombay"] * 3, {}, [[]], None]
    names = [*random.sample(sorted(engine.rules.facts), 40), "climat", "constructor", "ships"]
    calls = [["run", "bonus_votes", {name: value}] for name in names for value in wrong]
    calls += [["run", id] for id in ("nothing", "constructor", "empty_post", "take_share")]
    calls += [["run", "seek_debt", {}, {}, [x]] for x in ("x", "more_debt@", "more_debt@0", 4)]
    calls += [["offers", "nowhere"], ["settle", "tax_to_crown"], ["run", "vote", [1]]]
    assert compared((engine, opened("crown"), calls))["error"] > 400


def test_a_number_that_javascript_cannot_hold_stops_the_decision():
    game = game_of('fact n "n": 0..\nterm square "the square": 0.. = n * n\n')
    calls = [["run", "square", {"n": 2**26}], ["run", "square", {"n": 2**27}]]
    [[fits, stops]] = in_node(
        "calls.mjs", [{"source": source_of(lower_game(game)), "calls": calls}]
    )
    assert (fits["value"], stops["outcome"], stops["limit"]) == (2**52, "unknown", "number")
