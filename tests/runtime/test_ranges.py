"""Where a range, a pot or a track stops a number, the engine, its trace and the sheet agree."""

import pytest

from botbook.analysis.game import analyse
from botbook.diagnostics import Report
from botbook.english.outcomes import facts_after
from support.projects import engine_of, files_of, printed, rule

PURSE = """
fact coins "its purse": 0..10
fact rain "it rains": yes/no
action act "act"
action gain "gain {amount} coin[s]" (amount: 0..):
  add amount to coins
"""
SHOP = """
fact coins "its purse": money
fact rain "it rains": yes/no
action hire "hire for {amount}" (amount: money):
  only if amount >= £3
action bribe "bribe with {amount}" (amount: £2..£3)
action save "save {amount}" (amount: money)
action pay_out "pay out {amount}" (amount: money):
  only if coins >= amount
  subtract amount from coins
action toll "pay the toll":
  subtract £2 from coins
action levy "levy {amount}" (amount: money):
  if not rain:
    subtract amount from coins
action tithe "tithe {amount}" (amount: money):
  if rain:
    subtract amount from coins
rule settle "Settle {amount}" (amount: money):
  source book p1
  pay_out amount
rule shop "Shop with {amount}" (amount: money):
  source book p1
  if rain:
    save amount
"""


def limits(outcome):
    return [line["sentence"] for line in outcome.trace if line["kind"] == "limit"]


def amounts(outcome):
    return [(each["action"], each.get("amount")) for each in outcome.events]


@pytest.mark.parametrize(
    "first", ["nothing", "if coins >= 0:\n    nothing"], ids=["unread", "read"]
)
@pytest.mark.parametrize(
    ("steps", "start", "end"),
    [
        (["subtract 5 from coins", "add 3 to coins"], 2, 3),
        (["add 5 to coins", "subtract 3 from coins"], 8, 7),
        (["add 5 to coins", "subtract 3 from coins"], 2, 4),
        (["subtract 5 from coins"], 2, 0),
    ],
)
def test_a_track_stops_at_each_step_whether_or_not_it_was_read(first, steps, start, end):
    outcome = engine_of(PURSE + rule(first, *steps)).run("r", {"coins": start})
    assert facts_after({"coins": start}, outcome.to_json()) == {"coins": end}


def test_a_later_test_sees_the_stopped_track_and_the_trace_and_sheet_say_so():
    rules = PURSE + rule("subtract 5 from coins", "add 3 to coins", "if coins >= 3:", "  act")
    outcome = engine_of(rules).run("r", {"coins": 2})
    assert (outcome.events, outcome.changes) == ([{"action": "act"}], {"coins": 3})
    assert limits(outcome) == ["Its purse: −3, but at least 0."]
    assert "Take 5 off its purse (down to 0). Add 3 to its purse (up to 10)." in printed(rules)


def test_a_track_that_is_not_given_is_asked_for_only_when_a_sum_cannot_say_it():
    one_way = engine_of(PURSE + rule("subtract 5 from coins", "subtract 1 from coins")).run("r")
    assert (one_way.outcome, one_way.adjustments) == ("decided", {"coins": -6})
    assert (
        engine_of(PURSE + rule("subtract 5 from coins", "add 1 to coins")).run("r").fact == "coins"
    )


def test_a_changed_term_stops_at_each_step_too():
    rules = PURSE + 'term wage "the wage": 0.. = 2\n'
    rules += rule("subtract 5 from wage", "add 3 to wage", "gain wage")
    assert amounts(engine_of(rules).run("r", {"coins": 0})) == [("gain", 3)]


def test_a_derived_fact_follows_its_source_whether_or_not_it_was_read():
    rules = PURSE + 'fact worth "its worth": 0..\n  derived from coins\n'
    engine = engine_of(rules + rule("if worth > 9:", "  act", "set coins to 1", "gain worth"))
    assert amounts(engine.run("r", {"coins": 4})) == [("gain", 1)]


def test_an_event_carries_what_the_track_could_take():
    rules = PURSE + rule("gain 5")
    outcome = engine_of(rules).run("r", {"coins": 8})
    assert amounts(outcome) == [("gain", 2)]
    assert limits(outcome) == ["What can go to its purse: 5, but at most 2."]
    assert "The amount is only what can really move" in printed(rules)
    assert "was not given" in limits(engine_of(rules).run("r"))[0]


def test_an_argument_is_held_within_its_range_in_print_and_in_the_trace():
    rules = 'fact mills "mill[s]": 0..\naction gain "score {amount}" (amount: 1..)\n'
    rules += rule("gain mills - 1")
    outcome = engine_of(rules).run("r", {"mills": 0})
    assert amounts(outcome) == [("gain", 1)]
    assert limits(outcome) == ["The mills minus 1: −1, but at least 1."]
    assert limits(engine_of(rules).run("r", {"mills": 4})) == []
    assert "Score the mills minus 1 (at least 1)." in printed(rules)


def test_a_terms_argument_and_both_arms_of_a_choice_are_held():
    rules = PURSE + 'term double "the double" (size: 0..3): 0.. = size * 2\n'
    rules += 'term small "the small one": 0..3 = 1\naction hit "hit {amount}" (amount: 0..3)\n'
    engine = engine_of(rules + rule("gain double of coins", "hit small if rain else coins"))
    assert amounts(engine.run("r", {"coins": 4, "rain": False})) == [("gain", 6), ("hit", 3)]


@pytest.mark.parametrize(
    ("steps", "coins", "events"),
    [
        (["hire £5", "save rest"], 2, [("save", 2)]),
        (["hire £5", "save rest"], 4, [("hire", 4)]),
        (["bribe rest", "save rest"], 7, [("bribe", 3), ("save", 4)]),
        (["bribe £3", "save rest"], 1, [("save", 1)]),
        (["pay_out £4", "save rest"], 5, [("pay_out", 4), ("save", 1)]),
        (["toll", "save rest"], 5, [("toll", None), ("save", 3)]),
        (["do shop of £4", "save rest"], 5, [("save", 5)]),
        (["levy £2", "save rest"], 6, [("levy", 2), ("save", 4)]),
        (["tithe £2", "save rest"], 6, [("tithe", 2), ("save", 4)]),
        (["do settle of £2", "save rest"], 6, [("pay_out", 2), ("save", 4)]),
    ],
)
def test_a_pot_loses_only_what_its_events_carry(steps, coins, events):
    engine = engine_of(SHOP + rule("share out coins:", *(f"  {each}" for each in steps)))
    outcome = engine.run("r", {"coins": coins, "rain": False})
    assert (amounts(outcome), outcome.changes) == (events, {"coins": 0})


def test_a_condition_that_stands_in_the_way_is_in_the_trace():
    rules = (
        SHOP
        + 'rule wet "Wet":\n  source book p1\n  when rain\n  toll\n'
        + rule("do wet", "hire £1")
    )
    said = [line["sentence"] for line in engine_of(rules).run("r", {"rain": False}).trace]
    assert "Wet applies only if it rains." in said
    assert "Does nothing: the amount is less than £3." in said


def test_a_share_for_a_track_with_an_end_asks_where_the_track_stands():
    text = SHOP + 'fact fund "the chest": £0..£5\naction store "store {amount}" (amount: money):\n'
    engine = engine_of(
        text
        + "  add amount to fund\n  set rain to no\n"
        + rule("share out coins:", "  store £3", "  save rest")
    )
    assert engine.run("r", {"coins": 5}).fact == "fund"
    assert amounts(engine.run("r", {"coins": 5, "fund": 5})) == [("save", 5)]
    assert amounts(engine.run("r", {"coins": 5, "fund": 4})) == [("store", 1), ("save", 4)]


def test_a_move_that_nothing_fits_into_is_not_possible():
    text = PURSE + rule("try until 1 done:", "  gain 1", "  act")
    assert amounts(engine_of(text).run("r", {"coins": 10})) == [("act", None)]
    assert engine_of(text).run("r").fact == "coins"
    assert "if none can, it is impossible" in printed(text)
    filled = engine_of(PURSE + rule("repeat:", "  gain 1")).run("r", {"coins": 8})
    assert (filled.outcome, amounts(filled)) == ("decided", [("gain", 1), ("gain", 1)])


def test_a_sheet_says_that_a_change_at_its_end_counts_as_done():
    text = PURSE + rule("try until 1 done:", "  add 1 to coins", "  act")
    assert engine_of(text).run("r", {"coins": 10}).events == []
    assert "the end of its range still counts" in printed(text)


def test_an_actions_condition_holds_for_the_amount_that_moves():
    text = SHOP + 'action guard "guard for {amount}" (amount: money):\n  only if amount >= £3\n'
    text += "  subtract amount from coins\n" + rule("guard £5")
    assert engine_of(text).run("r", {"coins": 1}).events == []
    assert amounts(engine_of(text).run("r", {"coins": 4})) == [("guard", 4)]
    assert "Its condition must hold for that too" in printed(text)


@pytest.mark.parametrize(("rain", "moved"), [(True, 5), (False, 3)])
def test_a_move_under_a_condition_carries_what_its_own_track_can_move(rain, moved):
    text = SHOP + 'fact bank "the bank": money\naction give "give {amount}" (amount: money):\n'
    text += "  if rain:\n    subtract amount from bank\n  else:\n    subtract amount from coins\n"
    outcome = engine_of(text + rule("give £5")).run("r", {"coins": 3, "bank": 9, "rain": rain})
    assert amounts(outcome) == [("give", moved)]


@pytest.mark.parametrize("rain", [True, False])
def test_a_draw_is_never_answered_by_the_value_that_stood_before_it(rain):
    text = PURSE + 'fact mood "the mood": mood\nfact bag "{mood} token[s]" of mood: 0..\n'
    text += rule("if rain and mood is angry:", "  act", "draw mood from bag")
    facts = {"rain": rain, "mood": "calm", "bag.calm": 0, "bag.angry": 1, "bag.wild": 1}
    outcome = engine_of(text).run("r", facts)
    assert (outcome.outcome, outcome.fact) == ("roll", "mood#2")
    assert engine_of(text).run("r", facts, {"mood#2": "wild"}).changes == {"mood": "wild"}


def test_a_sheet_tells_a_loops_value_from_the_fact_of_its_name():
    def bot(head):
        text = PURSE + f'fact mood "the mood": mood\ntable toll "the toll" {head}: 0..\n'
        text += "  source book p1\n  | calm | angry | wild |\n  | 1 | 2 | 3 |\n"
        return text + rule("for each mood:", "  gain toll")

    by_fact, by_loop = bot("by mood"), bot("of mood by mood")
    for text, gains in ((by_fact, [1, 1, 1]), (by_loop, [1, 2, 3])):
        events = engine_of(text).run("r", {"mood": "calm", "coins": 0}).events
        assert [each["amount"] for each in events] == gains
    assert "by the actual mood" in printed(by_fact)
    assert "actual" not in printed(by_loop)


def test_a_sheet_says_when_a_shared_heading_is_not_tested_again():
    text = SHOP + 'rule buy "Buy":\n  source book p1\n  when coins >= £2\n  toll\n'
    text += rule("when coins >= £2", "do buy", "do buy")
    assert len(engine_of(text).run("r", {"coins": 3}).events) == 2
    assert "Buy. Buy, even if its heading no longer holds." in printed(text)


def test_a_roll_of_too_many_dice_stops_at_its_limit():
    text = 'fact die "the die": 1..6\n  dice 6 sides read lowest\n' + rule("roll 1001 dice for die")
    assert engine_of(text).run("r").limit == "dice"


@pytest.mark.parametrize(
    ("ends", "reading", "warned"),
    [
        ("1..6", "total", "2 to 12"),
        ("0..1", "count 5..6", "0 to 2"),
        ("2..12", "total", None),
        ("1..6", "lowest", None),
    ],
)
def test_check_warns_of_a_roll_that_its_fact_would_refuse(ends, reading, warned):
    text = f'fact die "the die": {ends}\n  dice 6 sides read {reading}\n'
    report = Report()
    assert analyse("bot", files_of(text + rule("roll 2 dice for die")), report)
    said = [each.message for each in report.problems if each.code == "out-of-range"]
    assert [warned in each for each in said] == [True] * bool(warned)
