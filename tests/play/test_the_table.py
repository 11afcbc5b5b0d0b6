"""Commands, typing and saved games, on a small invented bot."""

import json
import subprocess
import sys

import pytest

from botbook.emitters.python.module import load_engine
from support.player import Player, typed_answer
from support.projects import files_of, game_of, run, write_project

RULES = """
kind town "town[s]": north, northwest, south
kind side "side[s]": bot, you
kind player "player[s]": you
fact coins "{side}'s coin[s]" of side: 0..
  kept
fact gold "its gold": money
fact guards "guard[s] in {town}" of town: 0..
fact die "the die": 1..6
  dice 6 sides read lowest
fact over "the game is over": yes/no
fact fell "the castle fell": yes/no
purse coins between bot and player total 6
term troops "troop[s]": 0.. = 2
action pay_wages "pay {amount}" (amount: money):
  subtract amount from gold
action raid "send {amount} troop[s] to {town}" (amount: 0.., town: town)
action finish "count the score"
rule market "Market":
  source book p1
  favor sell "Sell a cow":
    get 1
rule turn "Raid":
  source book p7
  if gold >= £1:
    pay_wages £1
  favor more "One more":
    pay 2
    add 1 to troops
  raid troops to a town with fewest guards
  roll 2 dice for die
rule score "Score":
  source book p9
  finish
play:
  end if fell
  repeat until over:
    open market
    do turn
  do score
"""
START = {"coins.you": 3, "coins.bot": 3}
COMMAND = ["play", "bot", "coins.you=3", "coins.bot=3", "--seed", "1"]


def typed(*lines):
    game = game_of(RULES)
    return Player(game, load_engine(game), START).type(*lines)


def said(player):
    return "\n".join(player.lines)


@pytest.fixture
def table(tmp_path):
    return write_project(tmp_path, files_of(RULES))


def test_prefixes_case_and_currency_work_and_a_wrong_answer_is_asked_again():
    player = typed("lots", "£4", "1 2", "1 1 1", "NOR", "S")
    assert "Send 2 troops to south." in said(player)
    assert [each.split(" ")[1] for each in player.problems] == ["will", "3", "could"]


def test_a_last_value_is_offered_and_never_used_unasked():
    player = typed("4", "1 2 3", "", "no")
    assert [(each.key, each.default) for each in player.session.prompt.fields][:2] == [
        ("gold", 3),
        ("guards.north", 1),
    ]
    assert "Send 2 troops to south." in said(player.type("guards south 0; gold 9"))
    assert player.session.facts_now()["gold"] == 8


def test_a_favor_shows_what_it_would_change_and_closes_with_the_roll():
    player = typed("4", "1 2 3")
    assert "1. One more: you pay 2.\n       Instead: Send 3 troops to north." in said(player)
    player.type("buy mo", "buy more", "3 5", "buy more")
    assert "Send 3 troops to north." in said(
        player
    ) and "the lowest: 3. The dice show 3 5." in said(player)
    assert "paid in full" in player.problems[1] and "not a favor that is open" in player.problems[2]


def test_a_favor_of_an_open_window_is_settled_at_the_point_that_it_is_bought():
    player = typed("4", "1 2 3", "buy more", "buy sell", "buy sell", "buy sell")
    assert player.session.facts_now()["coins.you"] == 4
    bought = [each["favor"] for each in player.session.current.outcome["events"] if "favor" in each]
    assert bought == ["more", "sell", "sell", "sell"]


def test_undo_never_changes_a_roll():
    player = typed("4", "1 2 3", "", "undo", "")
    first, second = (line for line in player.lines if "The dice show" in line)
    assert first == second


def test_why_status_set_and_help():
    player = typed("4", "1 2 3", "wh", "set coins.you 5", "st", "help", "set gold 0")
    assert "the town with the fewest guards. [north]" in said(player) and "(Book p. 7)" in said(
        player
    )
    assert "coins: bot 1, you 5" in said(player) and '"the castle fell" at any prompt' in said(
        player
    )
    assert player.session.facts_now()["gold"] == 0


def test_the_early_ending_works_at_any_prompt():
    player = typed("4", "The Castle fell")
    assert "Count the score." in said(player) and player.session.prompt.kind == "over"


def test_the_limit_of_a_favor_in_an_open_window_holds():
    game = game_of(RULES.replace("    get 1", "    get 1\n    limit 1"))
    player = Player(game, load_engine(game), START).type("4", "1 2 3", "buy sell", "buy sell")
    assert player.session.facts_now()["coins.you"] == 4
    assert len(player.problems) == 1 and "not a favor that is open" in player.problems[0]


def test_an_open_window_is_announced():
    assert "Market is open: see `favors` at any prompt." in typed().lines


def test_a_killed_game_resumes_with_its_answers(table):
    command = [sys.executable, "-u", "-m", "botbook", *COMMAND]
    with subprocess.Popen(
        command, cwd=table, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        game.stdin.write("4\n3 2 1\n")
        game.stdin.flush()
        assert any("Send 2 troops" in line for line in game.stdout)
        game.kill()
    assert "Send 2 troops to south." in run(table, "play", "bot").stdout


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-20], "damaged"),
        (lambda text: text.replace('"gold": 4', '"gold": 5'), "checksum"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer botbook"),
        (lambda text: "[]", "not a saved game"),
        (lambda text: "", "damaged"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_and_left_untouched(table, damage, message):
    run(table, *COMMAND, feed="4\n")
    path = table / "bot.save.json"
    path.write_text(damaged := damage(path.read_text()))
    done = run(table, *COMMAND, feed="4\n")
    assert done.returncode == 1 and message in done.stderr and path.read_text() == damaged


def test_another_games_save_is_never_overwritten(table):
    run(table, *COMMAND, feed="4\n")
    saved = (table / "bot.save.json").read_bytes()
    (table / "handbook/bot").rename(table / "handbook/other")
    done = run(table, "play", "other", "--save", "bot.save.json", feed="4\n")
    assert "holds a game of bot" in done.stderr and (table / "bot.save.json").read_bytes() == saved


def test_after_an_erratum_the_past_stays_as_it_was_played(table):
    run(table, *COMMAND, feed="4\n1 2 3\n\nno\n")
    past = json.loads((table / "bot.save.json").read_text())["past"]
    changed = RULES.replace("0.. = 2", "0.. = 5").replace(
        "    do turn", "    do score\n    do turn"
    )
    write_project(table, files_of(changed))
    shown = run(table, "play", "bot", feed="history\n\n").stdout
    assert "The rules have changed" in shown and "Count the score" not in shown
    assert shown.index("Send 2 troops") < shown.index("Send 5 troops")
    assert json.loads((table / "bot.save.json").read_text())["past"] == past


def test_a_map_of_twelve_places_takes_one_answer_for_each_fact():
    places = [f"p{n}" for n in range(1, 13)]
    game = game_of(f"""
kind place "place[s]": {", ".join(places)}
fact guards "guard[s] in {{place}}" of place: 0..
fact loot "the loot in {{place}}" of place: 0..
action raid "raid {{place}}" of place
rule turn "Raid":
  source book p1
  raid a place that loot > 0 with fewest guards
fact over "the game is over": yes/no
play:
  repeat until over:
    do turn
""")
    board = {"guards": [5, 4, 3, 2, 1, 0, 0, 2, 3, 4, 5, 6], "loot": [1] * 5 + [0, 0] + [1] * 5}

    def reply(player):
        if any(each.family in board for each in player.session.prompt.fields):
            return typed_answer(
                player.session.prompt, lambda x: board[x.family][places.index(x.key.split(".")[1])]
            )
        return None

    player = Player(game, load_engine(game)).play(reply)
    assert "Raid p5." in said(player) and len(player.typed) <= 2 and not player.problems
