"""A bot written with ordinary phrases gets grammatical English."""

import re

import pytest

from botbook.english.document import Documents, all_items
from botbook.english.outline import finished
from botbook.english.words import plain
from support.projects import bundled, engine_of, printed, rule, warnings_in

WORDS = """
kind building "building[s]": sawmill, workshop
kind clearing "clearing[s]": 1, 2, 7
fact built "it placed a building": yes/no
fact night "it is night": yes/no
fact rich "it is rich": yes/no
fact majority "you have the share majority": yes/no
fact led "you were Chairman": yes/no
term decides "you have the share majority or were Chairman": yes/no = majority or led
fact standing "{building}[s] on the map" of building: 0..
fact held "{building}[s] in {clearing}" of building, clearing: 0..
fact score "its victory point[s]": 0..
fact enemies "enemy piece[s] in {clearing}" of clearing: 0..
fact paths "the paths": list of clearing
fact ruin "{clearing} has a ruin" of clearing: yes/no
fact ruled "the Baron rules {clearing}" of clearing: yes/no
action put "build a {building}" of building
action raze "remove a {building} in {clearing}" of building, clearing
action send "place {amount} warrior[s] in {clearing}" (amount: 0.., clearing: clearing)
action recruit "hire a spy in {clearing}" of clearing
action guard "hire a guard in {clearing}" of clearing
action win "declare victory"
"""


@pytest.mark.parametrize(
    ("steps", "sentence"),
    [
        (
            "if not built and night:;  win",
            "If it has not placed a building and it is night, declare victory.",
        ),
        ("if rich and night:;  win", "If it is rich and it is night, declare victory."),
        (
            "if decides and night:;  win",
            "If either you have the share majority or were Chairman, and it is night, "
            "declare victory.",
        ),
        (
            "put a building with most standing",
            "Build the building with the most of them on the map.",
        ),
        ("if score >= 30:;  win", "If it has at least 30 victory points, declare victory."),
        (
            "for each clearing:;  raze a building with most held",
            "For each clearing, remove the building with the most of them.",
        ),
        (
            "send 1 to a clearing that clearing is in paths with highest enemies",
            "Place 1 warrior in the clearing with the most enemy pieces (even 0) among those that "
            "are in the paths.",
        ),
        (
            "if score >= 2 and score <= 5:;  win",
            "If it has 2 to 5 victory points, declare victory.",
        ),
        (
            "send 1 to each clearing that ruled",
            "Place 1 warrior in each clearing which the Baron rules.",
        ),
        ("send 1, 2", "Place 1 warrior in clearing 2."),
        (
            "pick a clearing as origin;send 1, origin",
            "Pick a clearing (the origin). Then: [Place 1 warrior in the origin.]",
        ),
        (
            "try until 1 done:;  recruit 7;  guard 7",
            "Hire a spy, else a guard, in clearing 7.",
        ),
        (
            "try until 1 done:;  recruit 7;  win",
            "Do the first possible: [Hire a spy in clearing 7. Declare victory.]",
        ),
    ],
)
def test_a_step(steps, sentence):
    words = printed(WORDS + rule(*steps.split(";")))
    assert words.partition("\nR ")[2].partition("\n")[0] == sentence


@pytest.mark.parametrize(
    ("steps", "question"),
    [
        (["put a building with most standing"], "How many sawmills on the map?"),
        (["if ruin of 7:", "  win"], "Does clearing 7 have a ruin?"),
    ],
)
def test_a_question(steps, question):
    assert engine_of(WORDS + rule(*steps)).run("r").question == question


def test_a_solo_game_speaks_of_no_partner_and_of_nothing_that_cannot_be():
    sections = Documents(bundled("crown").game).sections({"players": 1, "climate": "peacock"})
    blocks = [x for each in sections for x in each.blocks if x.on_sheet]
    said = [plain(x.text) for x in blocks]
    said += [plain(finished(item)) for x in blocks for item in all_items(x.items)]
    assert len(said) > 200
    assert [x for x in said if re.search(r"partner|if never|\bthe 0 |named applies", x)] == []


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ('action camp "make camp."\n' + rule("camp"), "take the `.` off"),
        ('fact fog "fog": yes/no\n' + rule("if not fog:", "  stop"), "negated"),
        (rule("if named:", "  stop").replace('"R"', '"R" (named: yes/no)'), "two named values"),
    ],
)
def test_a_phrase_that_will_print_badly_gets_a_warning(text, hint):
    (warning,) = warnings_in(text, "awkward-phrase")
    assert hint in warning.hint


def test_keys_that_share_a_row_are_told_from_results_of_their_kind():
    rules = """
kind isle "isle[s]": ash "Ash Island", elm "Elm Island", fir "Fir Island", oak "Oak Island"
table ferries "the ferries from {isle}" of isle: list of isle
  source book p1
  | ash      | elm      | fir      | oak |
  | fir, oak | fir, oak | ash, elm | ash |
"""
    assert "Isle Ash Island or Elm Island Fir Island, Oak Island" in printed(rules)


@pytest.mark.parametrize(
    ("noun", "said"), [("goods", "some goods"), ("boss[/es]", "a boss"), ("barracks", "a barracks")]
)
def test_a_noun_without_a_singular_takes_no_a(noun, said):
    rules = f'kind thing "{noun}": x, y\naction take "take {{thing}}" of thing\n'
    assert f"Take {said}" in printed(rules + rule("take a thing"))
