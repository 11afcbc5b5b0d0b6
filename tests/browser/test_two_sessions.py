"""The app's session shows and saves what the terminal's does, answer by answer."""

import json
import os
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import pytest

from botbook.app.files import PLAY
from botbook.app.script import play_script
from botbook.diff.positions import Dealer
from botbook.emitters.javascript.module import engine_code, joined_sources
from botbook.emitters.python.module import load_plan
from botbook.lowering.game import lower_game
from botbook.play.deals import own_deals, standing_deals
from botbook.play.prompts import as_facts
from botbook.play.session import Refused, Session
from botbook.play.state import Record, opening_state
from botbook.project.loading import read_sources
from botbook.project.saves import SaveFile
from support.node import in_node, needs_node
from support.player import any_answer
from support.projects import bundled, compiled, game_from
from support.random_bots import random_bot

pytestmark = needs_node
ROUNDS = int(os.environ.get("BOTBOOK_ROUNDS", "1"))
RELEASED = Path(__file__).parents[1] / "formats/1"


def seen(session, is_refused=False):
    finished, prompt = [each.lines for each in session.finished], session.prompt
    session.finished.clear()
    return {
        "isRefused": is_refused,
        "kind": prompt.kind,
        "tells": prompt.tells,
        "fields": [[x.key, x.question, x.default, x.offset] for x in prompt.fields],
        "finished": finished,
        "lines": session.lines(),
        "deals": list(map(asdict, session.deals)),
    }


def next_call(session, dealer, fixed):
    """Mostly an answer; now and then a favor, a correction or an undo."""
    random, prompt = dealer.random, session.prompt
    luck = random.random()
    if luck < 0.04:
        return ["undo"]
    if luck < 0.08 and (keys := sorted(session.facts_now().keys() - fixed.keys())):
        key = random.choice(keys)
        return ["correct", {key: dealer.value(session.rules.facts[key].domain)}]
    if luck < 0.11:
        return ["favors"]
    if luck < 0.3 and (deals := session.deals + (standing_deals(session) if luck < 0.13 else [])):
        return ["answer", random.choice(deals).answer]
    if prompt.kind == "roll":
        return ["roll"]
    values = {each.key: any_answer(session, dealer, each, fixed) for each in prompt.fields}
    return ["reply", {"facts": as_facts(prompt.fields, values)} if values else {"go": True}]


def made(session, call):
    name, *args = call
    if name == "favors":
        return [list(map(asdict, x)) for x in (own_deals(session, True), standing_deals(session))]
    try:
        session.reply(session.rolled()) if name == "roll" else getattr(session, name)(*args)
    except Refused:
        return seen(session, True)
    return seen(session)


class Game:
    """Played in Python. The app takes the save over at call `moves_at`, and plays the rest."""

    def __init__(self, game, path, seed, most, fixed=(), moves_at=0, record=None):
        plan, self.path = lower_game(game, exports=False), path
        engine, is_brief = load_plan(plan), bool(seed % 2)
        record = record or Record(game.id, plan.version, seed, seed % 3 == 0, opening_state({}))
        session, dealer = Session(game, engine, record, is_brief), Dealer(engine, seed)
        for _ in range(moves_at):
            made(session, next_call(session, dealer, dict(fixed)))
        SaveFile(path).save(record)
        self.session = session = Session(game, engine, SaveFile(path).load(game.id), is_brief)
        self.screens, calls = [seen(session)], []
        while len(calls) < most and session.prompt.kind != "over":
            calls.append(next_call(session, dealer, dict(fixed)))
            self.screens.append(made(session, calls[-1]))
        self.request = {
            "source": engine_code(plan) + joined_sources("play", *PLAY),
            "script": play_script(game),
            **{"game": game.id, "save": path.read_text("utf-8")},
            **{"isBrief": is_brief, "calls": calls},
        }


def compared(*games):
    counts = Counter()
    for game, result in zip(
        games, in_node("sessions.mjs", [x.request for x in games]), strict=True
    ):
        calls = [None, *game.request["calls"]]
        for call, ours, theirs in zip(calls, game.screens, result["screens"], strict=True):
            assert theirs == json.loads(json.dumps(ours)), call
            counts[call and call[0]] += 1
        game.path.write_text(result["save"], "utf-8")
        saved = SaveFile(game.path).load(game.session.game.id)
        assert vars(saved) == json.loads(json.dumps(vars(game.session.record)))
        assert result["lost"] == game.session.lost
    return counts


@pytest.mark.parametrize("seed", range(3 * ROUNDS))
def test_a_whole_game_of_the_crown_with_a_save_that_moves_in_mid_turn(tmp_path, seed):
    scenario = ("1710", "1813", "1758")[seed % 3]
    fixed = {"players": 1 + seed % 2, "scenario": scenario, "sum_due": 0, "standing": 5}
    fixed["company_failed"] = False
    game = Game(
        bundled("crown").game, tmp_path / "save", seed, 3000, fixed, moves_at=25 * seed % 75
    )
    counts = compared(game)
    assert game.session.prompt.kind == "over" and counts["reply"] > 100
    assert min(counts[each] for each in ("undo", "correct", "favors", "answer")) > 0


def test_a_whole_game_of_arkwright(tmp_path):
    game = Game(bundled("arkwright").game, tmp_path / "save", 1, 3000, moves_at=9)
    assert compared(game)["roll"] > 8 and game.session.prompt.kind == "over"


@pytest.mark.parametrize("part", range(ROUNDS))
def test_random_bots(tmp_path, part):
    bots = (game_from(random_bot(f"sessions {part} {x}", x % 2)) for x in range(40))
    games = [Game(x, tmp_path / str(n), n, 40) for n, x in enumerate(bots) if x and x.play]
    assert len(games) > 20 and compared(*games)["reply"] > 300


def test_a_released_save_resumes_with_its_past_whole(tmp_path):
    raider = compiled("raider", read_sources(RELEASED / "handbook")["raider"]).game
    released = [SaveFile(RELEASED / "raider.save.json").load("raider") for _ in range(2)]
    game = Game(raider, tmp_path / "save", 1, 0, record=released[0])
    compared(game)
    assert [x["told"] for x in game.session.record.past] == [x["told"] for x in released[1].past]
