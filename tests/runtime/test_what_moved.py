"""An event carries what really moved, however the action's steps are arranged."""

from random import Random

import pytest

from botbook.english.outcomes import facts_after
from support.projects import engine_of, printed, rule

TOWNS = """
kind town "town[s]": north, south
fact guards "guard[s] in {town}" of town: 0..3
fact walled "{town} has a wall" of town: yes/no
fact camp "the camp": town
fact coins "its purse": 0..
fact mood "the mood": mood
action feast "feast for {amount}" (amount: 0..)
action post "post {amount} guard[s]" (amount: 0..):
"""
BOARD = {"guards.north": 2, "guards.south": 0, "walled.north": True, "walled.south": False}
BOARD |= {"camp": "north", "coins": 9, "mood": "angry"}
PICKED = ["pick a town first", "add amount to guards of town"]


def bot(steps, *lines):
    return TOWNS + "".join(f"  {each}\n" for each in steps) + rule(*lines)


@pytest.mark.parametrize(
    ("steps", "fields"),
    [
        (PICKED, {"amount": 1}),
        (["add amount to guards of camp"], {"amount": 1}),
        (["set guards of south to 1", "add amount to guards of south"], {"amount": 2}),
        (["for each town that walled:", "  add amount to guards"], {"amount": 1}),
        (["set guards of north to guards of north + amount"], {"amount": 1}),
        (["shift mood right amount"], {"amount": 1}),
        (
            ["for each town:", "  add amount to guards"],
            {"amount": 3, "moved": {"guards.north": 1, "guards.south": 3}},
        ),
        (["add amount * 2 to guards of south"], {"amount": 3, "moved": {"guards.south": 3}}),
    ],
)
def test_an_event_is_put_right_after_its_steps(steps, fields):
    outcome = engine_of(bot(steps, "post 3")).run("r", BOARD)
    assert outcome.events == [{"action": "post", **fields}]
    told = [line["sentence"] for line in outcome.trace if line["kind"] == "action"]
    assert told[0].startswith(f"Post {fields['amount']} guard")


def test_an_event_carries_the_value_that_was_really_set():
    outcome = engine_of(bot(["set guards of north to amount"], "post 7")).run("r", BOARD)
    assert outcome.events == [{"action": "post", "amount": 3}]


@pytest.mark.parametrize(
    "steps", [PICKED, ["pick a town that guards > 5", "add amount to guards of town"]]
)
def test_an_action_that_moves_nothing_is_not_done(steps):
    text = bot(steps, "try until 1 done:", "  post 2", "  feast 1")
    events = engine_of(text).run("r", BOARD | {"guards.north": 3}).events
    assert events == [{"action": "feast", "amount": 1}]
    assert "counts only as far as it really goes; if none does, it does nothing" in printed(text)


def test_a_track_is_asked_for_while_a_running_step_goes_on_by_it():
    inner = 'rule inner "Inner":\n  source book p1\n  post 1\n'
    steps = ["add amount to guards of north"]
    engine = engine_of(bot(steps, "try until 1 done:", "  do inner", "  feast 1") + inner)
    assert engine.run("r").fact == "guards.north"
    assert engine.run("r", {"guards.north": 3}).events == [{"action": "feast", "amount": 1}]
    assert engine.run("inner").outcome == "decided"


def test_a_track_is_not_asked_for_once_such_a_step_has_stopped():
    inner = 'rule inner "Inner":\n  source book p1\n  try until 1 done:\n    post 0\n    stop\n'
    text = bot(["add amount to guards of south"], "do inner", "store 1") + inner
    text += 'action store "store {amount}" (amount: 0..):\n  add amount to guards of north\n'
    assert engine_of(text).run("r", {"guards.south": 0}).outcome == "decided"


def test_a_full_track_drops_out_of_a_choice():
    text = bot(["nothing"], "station 2 to a town", "  prefer walled")
    text += 'action station "station {n} in {town}" (n: 0.., town: town):\n  add n to guards\n'
    events = engine_of(text).run("r", BOARD | {"guards.north": 3}).events
    assert events == [{"action": "station", "n": 2, "town": "south"}]


def test_a_favor_whose_move_has_no_room_is_refused():
    text = bot(["add amount to guards of north"], 'favor more "More":', "  pay 1", "  post 2")
    text += 'kind side "side[s]": bot, you\nkind player "player[s]": you\n'
    text += 'fact tokens "token[s] of {side}" of side: 0..\n'
    text += "purse tokens between bot and player total 4\n"
    outcome = engine_of(text).run("r", BOARD | {"tokens.bot": 0, "tokens.you": 4}, buy=["more"] * 2)
    assert (outcome.changes["tokens.you"], len(outcome.refused)) == (3, 1)


def test_a_loop_ends_when_a_priced_move_has_no_room():
    steps = ["subtract amount * 2 from coins", "add amount to guards of north"]
    outcome = engine_of(bot(steps, "repeat while coins >= 2:", "  post 1")).run("r", BOARD)
    assert (outcome.outcome, outcome.changes) == ("decided", {"coins": 7, "guards.north": 3})


def random_move(random):
    """Steps that add the number to guards, in one of the places where a step can stand."""
    lines = [f"add amount to guards of {random.choice(['north', 'south', 'camp'])}"]
    for _ in range(random.randint(0, 2)):
        head = random.choice(["for each town", "if walled of north", "pick", "repeat 2 times"])
        if head.endswith(("town", "pick")):
            lines = [line.replace("of north", "of town") for line in lines]
        if head == "pick":
            lines = ["pick a town that walled first", *lines]
        elif head.startswith("if"):
            lines = [f"{head}:", *(f"  {x}" for x in lines), "else:", *(f"  {x}" for x in lines)]
        else:
            lines = [f"{head}:", *(f"  {x}" for x in lines)]
    return lines


def test_events_account_for_all_that_a_pot_loses_and_tracks_gain():
    random, stopped = Random("what moved"), 0
    for _ in range(60):
        steps = random_move(random)
        is_single = not any(x.strip().startswith(("for", "repeat")) for x in steps)
        steps += random.choice([[], ["if walled of south:", "  subtract amount from coins"]])
        engine = engine_of(bot(steps, "share out coins:", "  post 2", "  post 3", "  feast rest"))
        for _ in range(10):
            facts = BOARD | {
                "coins": random.randint(1, 7),
                "camp": random.choice(["north", "south"]),
            }
            for town in ("north", "south"):
                facts |= {
                    f"guards.{town}": random.randint(0, 3),
                    f"walled.{town}": random.random() < 0.7,
                }
            outcome = engine.run("r", facts)
            after, events = facts_after(facts, outcome.to_json()), outcome.events
            assert after["coins"] == 0, (steps, facts)
            assert sum(each["amount"] for each in events) == facts["coins"], (steps, facts)
            posts = [each for each in events if each["action"] == "post"]
            gained = sum(after[x] - facts[x] for x in ("guards.north", "guards.south"))
            if is_single and any(facts[f"walled.{town}"] for town in ("north", "south")):
                said = [
                    sum(x for key, x in each["moved"].items() if key != "coins")
                    if "moved" in each
                    else each["amount"]
                    for each in posts
                ]
                assert sum(said) == gained, (steps, facts)
                stopped += gained < min(5, facts["coins"])
    assert stopped >= 50
