"""Conditions, groupings and scopes are on the sheet, narrowed or not."""

import pytest

from botbook.diff.report import game_report
from botbook.english.document import Documents
from botbook.english.words import plain
from support.projects import GAME_YAML, game_of, printed, rule

WORDS = """
kind town "town[s]": north, south
fact mood "the mood": mood
fact rain "it rains": yes/no
fact fog "it is foggy": yes/no
fact x "the score": 0..
fact y "the rank": 0..
fact guards "guard[s] in {town}" of town: 0..
table troops "troop[s] sent" by mood: 0..
  source book p1
  | calm | angry/wild |
  | 1    | 3          |
action march "send {amount} troop[s]" (amount: 0..)
action spend "spend {amount}" (amount: money)
action hit "hit {town}" of town
action camp "make camp"
action fort "build a fort":
  only if x > 0
"""
NARROWED = GAME_YAML + "narrow: [mood]\n"


def steps(*lines, **fixed):
    """The words of the rule alone."""
    text = printed(WORDS + rule(*lines), NARROWED, **fixed)
    return text.partition("\nR ")[2].partition("\n")[0]


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (
            "spend (£1 if rain else £2) if fog else £3",
            "Spend (£1 if it rains, otherwise £2) if it is foggy, otherwise £3.",
        ),
        (
            "spend £1 if rain else (£2 if fog else £3)",
            "Spend £1 if it rains, otherwise £2 if it is foggy, otherwise £3.",
        ),
        (
            "spend (count of town that guards > x) + y",
            "Spend (the number of towns where the guards are more than the score) plus the rank.",
        ),
        (
            "spend count of town that guards > x + y",
            "Spend the number of towns where the guards are more than the score plus the rank.",
        ),
    ],
)
def test_a_grouping_keeps_its_brackets(step, sentence):
    assert steps(step) == sentence


def test_a_narrowed_sheet_keeps_a_table_whose_key_the_rule_has_changed():
    assert steps("march troops", "set mood to angry", mood="calm").startswith("Send 1 troop.")
    rules = WORDS + rule("set mood to angry", "march troops")
    sheet = printed(rules, NARROWED, mood="calm")
    assert "Send the troops sent." in sheet and "Calm Angry Wild 1 3" in sheet


def test_the_steps_that_a_pick_takes_with_it_stand_under_it():
    pick = ["pick a town that guards > 5", "hit town"]
    head = "Pick a town with more than 5 guards. If there is one: [Hit that town."
    assert (
        steps("if mood is angry:", *(f"  {x}" for x in pick), "camp", mood="angry")
        == f"{head}] Make camp."
    )
    assert steps(*pick, "camp", mood="angry") == f"{head} Make camp.]"


def test_a_choice_with_a_name_gives_it():
    assert (
        steps("pick a town as origin", "hit origin")
        == "Pick a town (the origin). Then: [Hit the origin.]"
    )


def test_a_case_that_does_nothing_is_not_left_to_otherwise():
    cases = ["by mood:", "  calm:", "    nothing", "  else:", "    camp"]
    assert steps(*cases) == "By the mood: [Calm: do nothing. Otherwise: make camp.]"


def test_an_actions_condition_is_on_the_sheet_and_an_erratum_to_it_needs_a_reprint():
    rules = WORDS + rule("fort")
    assert "Build a fort Only if the score is more than 0." in printed(rules)
    report = game_report(game_of(rules), game_of(rules.replace("x > 0", "x > 4")), ())
    assert [each["label"] for each in report["sheets"]] == ["full reference"]


def test_an_edit_to_a_helper_that_is_off_the_sheet_still_makes_it_stale():
    rules = WORDS + 'term fee "the fee": money = x + 1\n  off sheet\n' + rule("spend fee")
    changed = rules.replace("x + 1", "x + 2")
    assert printed(rules) == printed(changed)
    assert game_report(game_of(rules), game_of(changed), ())["sheets"]


def test_a_term_that_is_said_in_place_brings_its_marks():
    rules = WORDS + 'term wet "it is wet": yes/no = rain or fog\n  gap "Snow is unlisted."\n'
    (section,) = Documents(game_of(rules + rule("if wet:", "  camp"))).sections({})
    (block,) = (each for each in section.blocks if each.id == "r")
    assert "rains" in plain(block.items[0].text)
    assert "Snow is unlisted." in [plain(each.text) for each in block.marks]
