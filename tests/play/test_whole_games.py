import json

import pytest

from botbook.play.state import Record
from support.player import Player, at_random
from support.projects import bundled, bundled_engine

TURNS = {"1710": 5, "1758": 5, "1813": 4, "long_1710": 8}


def player_of(id, **options):
    return Player(bundled(id).game, bundled_engine(id), **options)


def copied(record):
    return Record(**json.loads(json.dumps(vars(record))))


DIFFICULTIES = ["easy", "normal", "hard", "expert"]


@pytest.mark.parametrize("scenario", TURNS)
@pytest.mark.parametrize("players", [1, 2])
def test_the_crown_plays_to_the_final_score_with_12_cubes_throughout(players, scenario):
    difficulty = DIFFICULTIES[(list(TURNS).index(scenario) + players) % 4]
    fixed = {
        "players": players,
        "scenario": scenario,
        "difficulty": difficulty,
        "real_cards": difficulty == "hard",
        **{"sum_due": 0, "standing": 5},  # or the Company soon fails
    }
    totals = set()

    def reply(player):
        cubes = [
            count for key, count in player.session.facts_now().items() if key.startswith("cubes.")
        ]
        totals.update([sum(cubes)] if cubes else [])
        assert len(player.typed) < 2500 and player.session.prompt.kind != "stuck"
        return at_random(player, fixed, buying=0.15)

    player = player_of("crown", seed=f"{players}{scenario}{difficulty}", auto_roll=True).play(reply)
    assert totals == {12} and player.turn == TURNS[scenario]
    assert any("Victory goes to" in line or "Break the tie" in line for line in player.lines[-6:])


def test_arkwright_plays_12_rounds_and_claims_awards():
    fixed = {"placing": "won", "score": 500, "used_ship": False}
    player = player_of("arkwright").play(lambda each: at_random(each, fixed))
    drawn = [
        line.rpartition(": ")[2] for line in player.lines if line.startswith("  Draw a colour")
    ]
    assert player.turn == len(drawn) == 12
    for decade in (drawn[:4], drawn[4:8], drawn[8:]):
        assert decade.count("neutral.") <= 2 and decade.count("automa A.") <= 3
    assert sum(line.startswith("  Record ") for line in player.lines) == 2


@pytest.mark.parametrize("id", ["crown", "arkwright"])
def test_undo_goes_back_to_the_start_and_the_same_answers_give_the_same_game(id):
    fixed, saves = {"players": 2, "scenario": "1813"}, {}

    def reply(player):
        saves[len(player.typed)] = copied(player.record)
        return at_random(player, fixed) if len(player.typed) < 150 else None

    player = player_of(id).play(reply)
    answers, reached = list(player.typed), copied(player.record)
    undone = 0
    while player.session.undo():
        undone += 1
        assert copied(player.record) in saves.values()
    assert undone > 60 and copied(player.record) == saves[0]
    player.session.finished.clear()
    assert copied(player.type(*answers).record) == reached


def test_a_game_resumes_from_any_answer_where_it_stood():
    def reply(player):
        resumed = player_of("crown", record=copied(player.record)).session
        assert [(each.key, each.default) for each in resumed.prompt.fields] == [
            (each.key, each.default) for each in player.session.prompt.fields
        ]
        assert resumed.facts_now() == player.session.facts_now()
        return at_random(player, {"players": 1}) if len(player.typed) < 150 else None

    assert len(player_of("crown").play(reply).typed) == 150
