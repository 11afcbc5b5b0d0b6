"""What users stored with format 1, and what programs were written against, must keep working.

The files in `1/` come from the release at 0d99eef. Never edit them.
"""

import json
import shutil
import tarfile
from pathlib import Path

from support.projects import ROOT, run
from support.surface import edited_sample, shape, surface

FROZEN = Path(__file__).parent / "1"


def test_rules_settings_examples_and_a_saved_game(tmp_path):
    project = shutil.copytree(FROZEN, tmp_path / "project")
    assert run(project, "test").stdout == "5 passed, 0 failed\n"
    resumed = run(project, "play", "raider", feed="history\nstatus\n")
    assert resumed.returncode == 0
    assert "Spend $4 on weapons." in resumed.stdout and "camp   hills" in resumed.stdout


def test_the_bundled_bots_as_released_still_pass_their_examples(tmp_path):
    with tarfile.open(FROZEN / "bundled.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    assert run(tmp_path, "test").stdout == "1618 passed, 0 failed\n"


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
    assert lost(frozen("surface.json"), surface(ROOT)) == []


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
