"""Whole games on a phone, with the terminal playing the same game beside it."""

import json
import re

import pytest

from botbook.emitters.python.module import load_engine
from botbook.play import state
from botbook.project.loading import read_sources
from botbook.project.saves import SaveFile
from support.browser import in_a_browser
from support.honest_board import HonestBoard
from support.phone import AnyBoard, at_both_tables
from support.player import Player
from support.projects import ROOT, bundled, bundled_engine, compiled

pytestmark = in_a_browser
MANUAL = (ROOT / "site/docs/manual/playing.md").read_text("utf-8")


def stated(row):
    """The manual's counts for turns 1 and 2."""
    return list(map(int, re.search(rf"\| {row} \| (\d+) \| (\d+) \|", MANUAL).groups()))


def crown(seed):
    return Player(bundled("crown").game, bundled_engine("crown"), seed=seed)


def moves(record):
    return [step["told"] for step in record.past if step["told"]]


def reloading(phone, every):
    count = iter(range(1, 10_000))

    def now_and_then():
        if next(count) % every == 0 and "begin" not in phone.buttons:
            before = phone.text
            assert phone.reload().text == before

    return now_and_then


def test_a_solo_game_worked_out_offline_has_the_terminals_moves_in_few_taps(server, open_app):
    phone = open_app(server, "crown").go_offline(server).tap("mode")
    beside = at_both_tables(phone, crown(1), HonestBoard(1, 5), reloading(phone, 17))
    assert phone.title == "The game is over" and "Break the tie" in phone.text  # none has scored
    assert (
        moves(phone.record)
        == moves(beside.record)
        == moves(crown(1).play(HonestBoard(1, 5)).record)
    )
    assert [phone.taps[1], phone.taps[2]] == stated("App, every step worked out")
    assert max(phone.taps.values()) <= 80 and len(phone.taps) == 6


def test_a_solo_game_as_a_guide_asks_nothing_and_takes_few_taps(server, open_app):
    phone, board, titles = open_app(server, "crown").go_offline(server), HonestBoard(1, 0), []
    at_both_tables(phone, crown(1), board)
    phone.tap("done")
    reload = reloading(phone, 11)
    while phone.title != "The game is over":
        phone.turn = phone.record.state()[state.TURN]
        titles.append(phone.title)
        if "tap to confirm" in phone.text:
            phone.tap("climate=bear")
            assert "tap to confirm" not in phone.text and "Climate Bear\n" in phone.text
        phone.tap("next")
        reload()
    assert [phone.taps[1], phone.taps[2]] == stated("App, as a guide")
    assert max(phone.taps.values()) <= 35 and len(phone.taps) == 6
    assert titles.count("Parliament") == titles.count("Commanders: Madras") == 5
    assert "Firms" not in titles and titles[-1] == "End of the game"


@pytest.mark.parametrize(
    ("id", "fixed"),
    [
        ("crown", {"players": 2, "scenario": "1813", "sum_due": 0, "standing": 5}),
        ("arkwright", {"score": 510}),
        ("raider", {}),
    ],
)
def test_other_games_to_the_end_offline(three_bots, server, open_app, id, fixed):
    game = compiled(id, read_sources(three_bots / "handbook")[id]).game
    phone = open_app(server, id, seed=4).go_offline(server).tap("mode")
    beside = Player(game, load_engine(game), seed=4)
    at_both_tables(phone, beside, AnyBoard(fixed), reloading(phone, 3 if id == "raider" else 23))
    assert phone.title == "The game is over"
    assert vars(phone.record) == json.loads(json.dumps(vars(beside.record)))


def test_arkwright_as_a_guide_counts_its_own_rounds(server, open_app):
    phone = open_app(server, "arkwright").tap("begin")
    while "done" not in (buttons := phone.buttons):
        phone.tap(next(x for x in buttons if re.match("roll|choice|random_factories=true", x)))
    phone.tap("done")
    while phone.title != "The game is over":
        phone.tap("next")
    assert phone.record.state()[state.TURN] == 12


def test_a_save_moves_to_the_phone_and_back_in_mid_turn(server, open_app, tmp_path):
    board, player, path = HonestBoard(2, 2), crown(2), tmp_path / "crown.save.json"
    player.play(lambda each: board(each) if len(each.typed) < 20 else None)
    SaveFile(path).save(player.record)
    phone = open_app(server, "crown").tap("mode")
    phone.page.set_input_files("[type=file]", path)
    phone.page.wait_for_selector("[data-id=undo]")
    player.session.is_brief = True
    player.session._advance()

    def thirty_more(each):
        return board(each) if len(each.typed) < 50 else None

    thirty_more.log = board.log
    board.catch_up(at_both_tables(phone, player, thirty_more))
    with phone.page.expect_download() as download:
        phone.tap("More", "download")
    download.value.save_as(path)
    back = Player(player.session.game, player.session.engine, record=SaveFile(path).load("crown"))
    assert moves(back.play(board).record) == moves(crown(2).play(HonestBoard(2, 2)).record)
    assert back.turn == 3 and len(back.typed) > 10


def test_a_game_imported_halfway_down_a_card_goes_on_from_there(server, open_app, tmp_path):
    board, second_steps = HonestBoard(1, 1), ("flip_after_you", "crown_chairs")
    player = crown(1).play(lambda x: None if x.session.stop.name in second_steps else board(x))
    assert player.session.stop.name in second_steps and not player.record.answers
    SaveFile(tmp_path / "game.json").save(player.record)
    phone = open_app(server, "crown")
    phone.page.set_input_files("[type=file]", tmp_path / "game.json")
    phone.page.wait_for_selector("[data-id=undo]")
    assert phone.title == "Chairman" and "next" not in phone.buttons


def test_all_turns_a_whole_family_on_in_one_tap(server, open_app):
    phone = open_app(server, "play/arkwright/index.html#try=return_cards")
    phone.give({"cards_returned": 1})
    while "has_card all" not in phone.buttons:
        phone.tap("confirm")
    phone.tap("has_card all", "has_card.7 toggle", "confirm")
    assert "Put a returned card on space 7." in phone.text
