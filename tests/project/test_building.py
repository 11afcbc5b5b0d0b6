import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from botbook.project import building
from botbook.project.writing import commit
from support.projects import ROOT, run, snapshot

RULES = "handbook/bot/01-turn.rules"


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def alone(module, code):
    command = [sys.executable, "-S", "-I", "-c", f"import sys; sys.path[:0] = ['.']; {code}"]
    return subprocess.run(
        command, cwd=module.parent, capture_output=True, text=True, check=True
    ).stdout


def test_one_number_changes_the_engine_the_page_and_the_sheet(project):
    assert run(project, "build").returncode == 0
    before = snapshot(project)
    edit(project / RULES, "17", "19")
    assert "19" in run(project, "ask", "bot", "troops", "mood=wild").stdout  # never a stale build
    stale = run(project, "build", "--check")
    assert stale.returncode == 1 and "generated/bot.py: stale" in stale.stdout
    assert snapshot(project) == {**before, RULES: (project / RULES).read_bytes()}
    assert (
        run(project / "handbook", "build").returncode
        == run(project, "build", "--check").returncode
        == 0
    )
    assert (
        alone(project / "generated/bot.py", "import bot; print(bot.troops(mood='wild'))") == "19\n"
    )
    after, page = snapshot(project), "site/_build/reference/bot/phase-turn.html"
    assert b"<td>17 </td>" in before[page] and b"<td>19 </td>" in after[page]
    assert before["site/_build/sheets/bot-a4.pdf"] != after["site/_build/sheets/bot-a4.pdf"]


def test_two_builds_elsewhere_give_the_same_bytes(project, tmp_path):
    other = shutil.copytree(project, tmp_path / "an other" / "földer")
    run(project, "build", PYTHONHASHSEED="1", LC_ALL="C")
    run(other, "build", PYTHONHASHSEED="2", LC_ALL="C.UTF-8", TZ="Asia/Tokyo")
    assert len(snapshot(project)) > 20 and snapshot(project) == snapshot(other)


def test_a_build_removes_its_own_left_overs_and_nothing_else(project):
    run(project, "build")
    mine = ["generated/notes.txt", "site/docs/reference/bot/mine.md", "site/_build/CNAME"]
    for name in mine:
        (project / name).write_text("mine")
    shutil.copy(project / "generated/bot.py", project / "generated/backup.py")
    (project / "handbook/bot").rename(project / "handbook/other")
    assert "generated/bot.py: left over" in run(project, "build", "--check").stdout
    assert run(project, "build").returncode == 0
    files = snapshot(project)
    assert {*mine, "generated/backup.py", "generated/other.py"} <= set(files)
    assert not {"generated/bot.py", "site/_build/sheets/bot-a4.pdf"} & set(files)


def test_a_failed_or_interrupted_build_leaves_the_earlier_output(project, monkeypatch):
    run(project, "build")
    edit(project / RULES, "17", "19")
    (project / "site/docs/mine.md").write_text("[lost](nowhere.md)")
    before = snapshot(project)
    refused = run(project, "build")
    assert (
        refused.returncode == 1 and "nowhere.md" in refused.stderr and snapshot(project) == before
    )

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(building, "built_site", interrupt)
    with pytest.raises(KeyboardInterrupt):
        building.build(project, print)
    assert snapshot(project) == before


@pytest.mark.parametrize("failing_move", range(1, 5))
def test_a_swap_that_fails_part_way_is_rolled_back(tmp_path, monkeypatch, failing_move):
    commit(tmp_path, {"a": b"old", "gone": b"old"}, [])
    moves, replace = [], Path.replace

    def failing(source, target):
        moves.append(source)
        if len(moves) == failing_move:
            raise OSError("the disk is full")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(OSError, match="full"):
        commit(tmp_path, {"a": b"new", "b": b"new"}, ["gone"])
    assert snapshot(tmp_path) == {"a": b"old", "gone": b"old"}


def test_a_bundled_engine_runs_alone(tmp_path):
    module = Path(shutil.copy(ROOT / "generated/crown.py", tmp_path))
    assert (
        alone(
            module, "import crown; print(crown.run('dividend_reserve', {'climate': 'lion'}).value)"
        )
        == "4\n"
    )


def test_an_example_that_fails_is_not_left_off_the_site_in_silence(project):
    (project / "handbook/bot/turn.examples.yaml").write_text(
        "format: 1\nexamples:\n"
        "  - {name: A, ask: take_turn, facts: {mood: angry, gold: 2}, expect: {events: []}}\n"
    )
    built = run(project, "build")
    assert built.returncode == 0
    assert "turn.examples.yaml:3:5: warning[failing-example]" in built.stdout
