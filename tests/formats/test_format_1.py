"""What users stored with format 1, and what programs were written against, must keep working.

The files in `1/` come from the release at 0d99eef. Never edit them.
"""

import json
import shutil
import tarfile
from collections import Counter
from functools import cache
from pathlib import Path

from botbook.project.examples import answer, mismatches
from botbook.project.loading import rules_only
from support.projects import ROOT, bundled_engine, bundled_files, compiled, run
from support.surface import edited_sample, shape, surface

FROZEN = Path(__file__).parent / "1"


def test_rules_settings_examples_and_a_saved_game(tmp_path):
    project = shutil.copytree(FROZEN, tmp_path / "project")
    assert run(project, "test").stdout == "5 passed, 0 failed\n"
    resumed = run(project, "play", "raider", feed="history\nstatus\n")
    assert resumed.returncode == 0
    assert "Spend $4 on weapons." in resumed.stdout and "camp: the Hills" in resumed.stdout


def test_the_bundled_bots_as_released_still_pass_their_examples(tmp_path):
    with tarfile.open(FROZEN / "bundled.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    assert run(tmp_path, "test").stdout == "1618 passed, 0 failed\n"


# How many released examples of each question expected a result that the books do not give.
CORRECTED = {
    "hire": 3,  # each office has its own pools
    "special_envoys": 1,  # China's office is filled at once
    "govern": 11,  # income, bonus, unrest and placing were left out
    "administer": 6,  # likewise
    "reap": 2,  # likewise
    "take_turn": 1,  # likewise
    "royal_privilege": 6,  # loans lower Standing
    "vote": 1,  # Old Ideas has the side of the law that it revives
    "cast_votes": 1,
    "carry_out_law": 2,
    "close_parliament": 2,  # the Board of Control acts each turn; a failed law has its steps
    "fill_orders": 1,  # the same orders, in another order
    "buy_ships": 1,  # a favor that changes nothing is refused
    "china_trade": 1,  # likewise
    "pay_dividends": 1,  # likewise, for two that undo each other
    "tax_to_crown.bengal": 1,  # a Governor taxes for their own Presidency only
}


# The released answer passed over these facts, and the book's hangs on them: to assume one would be
# to invent it.
NOW_ASKED = {
    ("hire", "candidates.crown.commander"): 2,  # a Commander comes first for Military Affairs
    ("special_envoys", "chairman"): 1,  # who hires the Superintendent
    ("carry_out_law", "revived_law"): 1,
    ("carry_out_law", "fleet.company_ship.bombay"): 1,  # which ships a war takes
    ("close_parliament", "opposition_leader"): 1,  # the new Prime Minister
}


@cache
def released_examples():
    """Each with today's answer to it."""
    with tarfile.open(FROZEN / "bundled.tar.xz") as archive:
        released = {x.name: archive.extractfile(x).read() for x in archive if "examples" in x.name}
    found = []
    for id in ("crown", "arkwright"):
        own = {name: text for name, text in released.items() if f"/{id}/" in name}
        handbook = compiled(id, rules_only(bundled_files(id)) | own)
        found += [(x, answer(handbook.game, bundled_engine(id), x)) for x in handbook.examples]
    assert len(found) == 1618
    return found


def test_todays_bots_pass_the_released_examples_but_for_corrected_results():
    assert Counter(x.id for x, now in released_examples() if any(mismatches(x, now))) == CORRECTED


def test_a_call_that_was_decided_still_is_unless_the_book_needs_another_fact():
    undecided = Counter(
        (x.id, now.get("fact"))
        for x, now in released_examples()
        if now["outcome"] != "decided" and "expected decided" in next(mismatches(x, now), "")
    )
    assert undecided == NOW_ASKED


def frozen(name):
    return json.loads((FROZEN / name).read_text("utf-8"))


def lost(was, now, place=""):
    """What `was` has and `now` lacks. A later release may only add."""
    if isinstance(was, dict) and isinstance(now, dict):
        gone = [f"{place}/{key}" for key in was if key not in now]
        return gone + [
            x for key in was if key in now for x in lost(was[key], now[key], f"{place}/{key}")
        ]
    if isinstance(was, list) and isinstance(now, list):
        return [f"{place}/{each}" for each in was if each not in now]
    return [] if was == now else [f"{place}: {was} is now {now}"]


def test_the_names_ids_facts_flags_pages_and_json_of_the_release_are_all_there():
    # Special retirements stood in Revenue by mistake, which kept the board's favors open for them.
    corrected = ("/windows/london_season", "/windows/special_retirement")
    assert [
        x for x in lost(frozen("surface.json"), surface(ROOT)) if not x.endswith(corrected)
    ] == []


def test_the_model_has_the_same_json(tmp_path):
    project = shutil.copytree(FROZEN / "handbook", tmp_path / "handbook").parent
    assert run(project, "build").returncode == 0
    built = json.loads((project / "generated/raider.json").read_text("utf-8"))
    assert lost(frozen("raider.model.json"), built) == []


def test_the_diff_has_the_same_json(tmp_path):
    shutil.copytree(FROZEN / "handbook", tmp_path / "old/handbook")
    edited_sample(tmp_path)
    was = frozen("raider.diff.json")
    now = json.loads(run(tmp_path, "diff", "old", "new", "--format", "json").stdout)
    for witness in (*was["games"][0]["witnesses"], *now["games"][0]["witnesses"]):
        witness["facts"] = type(witness["facts"])()  # its keys are a position's, not the format's
    assert lost(shape(was), shape(now)) == []
    for group in ("play", "interface", "wording", "sheets"):
        assert now["games"][0][group] == was["games"][0][group]
