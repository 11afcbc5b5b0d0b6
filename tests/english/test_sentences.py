import re

import pytest

from botbook.english.document import Documents, all_items, narrowings
from botbook.english.outline import finished, running_text
from botbook.english.voice import Voice
from botbook.english.words import plain
from support.projects import bundled, game_of

WORDS = """
kind town "town[s]": north "North", south "South"
kind side "side[s]": rebels "the Rebels", you
fact mood "the mood": mood
fact gold "its gold": money
fact ships "ship[s] in {town}" of town: 0..
fact farms "{side}'s farm[s]" of side: 0..
fact walled "{town} has a wall" of town: yes/no
fact loyal "{town} is loyal" of town: yes/no
  adjective "loyal"
action give "give {amount} to {to}" (amount: money, to: town)
action build "build {amount} wall[s]" (amount: 0..)
rule r "R":
  source book p1
"""


@pytest.mark.parametrize(
    ("steps", "sentence"),
    [
        ("give £4 to each town that walled", "Give £4 to each town with a wall."),
        ("give £4 to a town that not walled", "Give £4 to a town with no wall."),
        (
            "give £4 to a town that loyal with most ships",
            "Give £4 to the loyal town with the most ships.",
        ),
        (
            "give £4 to a town with highest ships",
            "Give £4 to the town with the most ships (even 0).",
        ),
        ("give £1 to a chosen town", "Give £1 to a town of your choice."),
        (
            "give £5 per town that ships < 2 to north",
            "Give £5 for each town with fewer than 2 ships to North.",
        ),
        (
            "give £1 to a town that ships > 0 and walled",
            "Give £1 to a town with a ship and a wall.",
        ),
        ("build 1", "Build 1 wall."),
        ("if farms of you = 0:\n    build 2", "If you have no farms, build 2 walls."),
        ("if you has most farms:\n    stop", "If you have the most farms, stop."),
        (
            "if gold >= £2 and gold < £9:\n    stop",
            "If its gold is at least £2 and less than £9, stop.",
        ),
        ("if mood is not calm/wild:\n    stop", "If the mood is not calm or wild, stop."),
        (
            "give £1 to a town\n    prefer loyal\n    prefer fewest ships",
            "Give £1 to a town. Prefer a loyal one; then the one with the fewest ships.",
        ),
    ],
)
def test_a_step_reads_as_a_sentence(steps, sentence):
    game = game_of(f"{WORDS}  {steps}\n")
    assert plain(running_text(Voice(game), game.declarations["r"].steps)) == sentence


@pytest.mark.parametrize("id", ["crown", "arkwright"])
def test_no_id_bracket_or_operator_shows_in_a_bundled_game(id):
    documents = Documents(bundled(id).game)
    texts = {
        plain(words)
        for fixed in narrowings(documents.game, partial=True)
        for section in documents.sections(fixed)
        for block in section.blocks
        for words in (
            block.title,
            block.text,
            block.when,
            *(box.text for row in block.table for box in row),
            *map(finished, all_items(block.items)),
        )
    }
    assert len(texts) > 100
    garbled = (
        r"[_{}\[\]<>=*]|\b(the|a|an) (the|a|an|it|its|that|this)\b|  |,,|,\.|'s's|\byou's|\bit's"
    )
    assert [each for each in texts if re.search(garbled, each.lower())] == []
