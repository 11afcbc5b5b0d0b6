"""What a reviewer is told where the edit, or git, is out of the ordinary."""

import os
import shutil
import subprocess

import pytest

from botbook.diff.report import game_report
from support.projects import GIT_ENV, game_of, git, run

RULES = "handbook/bot/01-turn.rules"
BOT = """
kind family "famil[y/ies]": bot "the bot", you
kind player "player[s]": you
fact cubes "{family}'s cube[s]" of family: 0..
purse cubes between bot and player total 12
fact mood "the mood": mood
table troops "troop[s]" by mood: 0..
  source book p2
  | calm | angry | else |
  | 2    | 4     | 7    |
  erratum 2026-01-31 "FAQ" was "3 when calm"
action march "send {amount} troop[s]" (amount: 0..)
rule take_turn "Take a turn":
  source book p2
  march troops
"""


def committed(folder):
    for words in (["init"], ["add", "."], ["commit", "-m", "All"]):
        git(folder, *words)
    return folder


def report(old, new):
    def game(rules):
        head = 'phase turn "Turn":\n  source book p1\n'
        return game_of((head + rules).encode())

    whole = 'kind mood "mood[s]": calm, angry, wild\n' + BOT
    assert old in whole
    return game_report(game(whole), game(whole.replace(old, new)), [])


@pytest.mark.parametrize(("cell", "is_undone"), [("3", True), ("5", False)])
def test_an_edit_that_brings_back_what_an_erratum_replaced(cell, is_undone):
    (change,) = report("| 2    |", f"| {cell}    |")["play"]
    assert ("undo the erratum of 2026-01-31" in " ".join(change["details"])) == is_undone


def test_a_new_value_gets_a_position_that_has_it():
    (witness,) = report("angry, wild", "angry, wild, sly")["witnesses"]
    assert witness["facts"] == {"mood": "sly"}
    assert witness["before"] == ["Could not arise: there was no sly."]
    assert witness["after"] == ["Send 7 troops."]


def test_a_new_favor_gets_a_position_in_which_it_is_bought():
    favor = '  favor truce "It stays at home":\n    pay 2\n    stop\n  march troops'
    witnesses = report("  march troops", favor)["witnesses"]
    assert witnesses and all(each["buy"] == ("truce",) for each in witnesses)
    assert "Send" in " ".join(witnesses[0]["before"])
    assert "Send" not in " ".join(witnesses[0]["after"])


@pytest.mark.parametrize("linked", [RULES, "handbook/bot", "handbook"])
def test_a_link_is_followed_in_git_as_it_is_on_disk(project, linked):
    (project / linked).rename(project / "shared")
    (project / linked).symlink_to("../" * linked.count("/") + "shared")
    assert run(committed(project), "diff").stdout == "No changes to the rules.\n"
    (project / RULES).write_text((project / RULES).read_text().replace("17", "19"))
    assert "wild: 17 → 19" in run(project, "diff").stdout


def test_a_link_out_of_the_repository_is_named(project, tmp_path):
    (project / RULES).rename(tmp_path / "outside.rules")
    (project / RULES).symlink_to(tmp_path / "outside.rules")
    refused = run(committed(project), "diff")
    assert refused.returncode == 1 and f"{RULES} in HEAD is a link that leads out" in refused.stderr


@pytest.mark.parametrize("left_out", ["blob:none", "tree:0"])
def test_a_partial_clone_without_its_remote_gives_gits_reason(project, tmp_path, left_out):
    git(committed(project), "config", "uploadpack.allowFilter", "true")
    (project / RULES).write_text((project / RULES).read_text().replace("17", "19"))
    git(project, "commit", "-am", "Wilder")
    git(tmp_path, "clone", f"--filter={left_out}", project.as_uri(), "partial")
    shutil.rmtree(project)
    refused = run(tmp_path / "partial", "diff", "HEAD~1")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "git failed" in refused.stderr and "remote" in refused.stderr


def test_a_repository_that_git_distrusts_gives_gits_reason(project):
    distrust = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1", "GIT_CONFIG_SYSTEM": os.devnull}
    status = subprocess.run(
        ["git", "status"], cwd=committed(project), env=GIT_ENV | distrust, capture_output=True
    )
    refused = run(project, "diff", **distrust)
    assert status.returncode and refused.returncode == 1 and "dubious ownership" in refused.stderr
