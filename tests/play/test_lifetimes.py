"""What a game remembers, for how long, and the loops and branches of its order of play."""

import pytest

from botbook.emitters.python.module import load_engine
from support.player import Player
from support.projects import game_of

BOT = """
fact wind "the wind": 0..
  {holds}
fact laps "lap[s]": 0..
  starts at 0
action sail "sail {{amount}}" (amount: 0..)
rule move "Move":
  source book p1
  sail wind
rule night "Night":
  source book p1
  add 1 to laps
play:
{play}
"""
TWO_MOVES = "  repeat until laps >= 2:\n    do move\n    do move\n    do night"


def player_of(holds, play=TWO_MOVES, **options):
    game = game_of(BOT.format(holds=holds, play=play))
    return Player(game, load_engine(game), **options)


def defaults_offered(player):
    offered = []

    def reply(player):
        prompt = player.session.prompt
        offered.extend(each.default for each in prompt.fields)
        return {"over": None, "facts": "3"}.get(prompt.kind, "")

    player.play(reply)
    return offered


@pytest.mark.parametrize(
    ("holds", "offered"),
    [
        ("holds for the moment", [None] * 4),
        ("holds for the turn", [None, None]),
        ("holds until night", [None, None]),
        ("kept until night", [None, 3]),
        ("kept", [None]),
        ("starts at 5", []),
    ],
)
def test_a_fact_is_asked_again_when_it_no_longer_holds(holds, offered):
    assert defaults_offered(player_of(holds)) == offered


@pytest.mark.parametrize(
    ("play", "moves", "asked"),
    [
        ("  repeat 3 times:\n    do move", 3, 1),
        ("  for each mood:\n    if mood is not angry:\n      do move\n      end of turn", 2, 2),
        ("  repeat 2 times:\n    repeat until laps > 2:\n      do move\n      do night", 4, 1),
        ("  repeat until laps = 2:\n    do night\n    repeat laps times:\n      do move", 3, 2),
    ],
)
def test_the_order_of_play_loops_and_branches(play, moves, asked):
    player = player_of("holds for the turn", play)
    assert len(defaults_offered(player)) == asked
    assert player.lines.count("  Sail 3.") == moves and player.session.prompt.kind == "over"


def test_a_value_from_rules_that_did_not_keep_it_is_confirmed_on_resuming():
    record = player_of('question "Wind?"').type("4").record
    prompt = player_of("kept until night", record=record).session.prompt
    assert [(each.key, each.default) for each in prompt.fields] == [("wind", 4)]


def test_a_term_ends_the_game_as_soon_as_it_holds():
    play = "  end if done\n  repeat until laps >= 9:\n    do night\n    do move"
    player = player_of('kept\nterm done "it is done": yes/no = laps >= 2', play)
    defaults_offered(player)
    assert player.lines.count("  Sail 3.") == 1 and player.session.prompt.kind == "over"
