"""The manual is run as it is written."""

import subprocess

import pytest

from support.manual import blocks, follow
from support.node import needs_node
from support.projects import ROOT, run


def test_the_tutorial(tmp_path):
    said = {command: output for command, _, output in follow("tutorial.md", tmp_path)}
    project = tmp_path / "raids"
    assert said["botbook test --coverage"].endswith("none.\n5 passed, 0 failed\n")
    assert (project / "generated/raider.py").exists() and (tmp_path / "bold.pdf").exists()
    page = (project / "site/docs/reference/raider/phase-turn.md").read_text("utf-8")
    assert "province with the fewest defenders and loot $3" in page
    diff = said["botbook diff"]
    assert "bold: 3 → 2" in diff and "Plays differently" in diff
    assert diff.endswith("Sheets to reprint: full reference; bold\n")
    assert [*follow("publishing.md", project)]
    assert "/raids/" in (project / "site/_build/404.html").read_text("utf-8")
    played = run(project, "play", "raider", "mood=wary", "coins=7", feed="4\nyes\n").stdout
    assert "Spend $2 on scouts." in played and "The game is over." in played


def test_the_recipes(tmp_path):
    *_, (command, shown, output) = follow("recipes.md", tmp_path)
    assert (command, shown) == ("botbook test", output)
    project = tmp_path / "woods"
    assert "0 errors, 0 warnings" in run(project, "check").stdout
    assert run(project, "fmt", "--check").returncode == 0
    played = run(project, "play", "warden", "--auto-roll", feed="0 0 0 0 0\n" * 12).stdout
    assert played.count("Take your turn.") == 6 and "The game is over." in played


def test_the_errata_guide(tmp_path):
    *_, (command, shown, output) = follow("errata.md", tmp_path)
    assert (command, shown) == ("botbook diff", output)
    assert "bear: £3 → £4\n    peacock: £3 → £5\n" in output and "Plays differently" in output
    sheets = (
        "full reference; bear, 1 player; bear, 2 players; peacock, 1 player; peacock, 2 players"
    )
    assert output.endswith(f"Sheets to reprint: {sheets}\n")


@pytest.mark.parametrize("page", ["README.md", "site/docs/manual/engine.md"])
def test_the_python_examples_hold(page):
    (code,) = (text for language, _, text in blocks(page) if language == "python")
    assert "assert" in code
    exec(code, {})


def test_the_readme_quotes_the_real_rule():
    rule = next(text for language, _, text in blocks("README.md") if language == "rules")
    source = (ROOT / "handbook/crown/09-chairman.rules").read_text("utf-8")
    assert all(line.strip() in source for line in rule.splitlines())


@needs_node
def test_the_javascript_example_holds():
    (code,) = (
        text for language, _, text in blocks("site/docs/manual/engine.md") if language == "js"
    )
    node = ["node", "--input-type=module", "--eval", code]
    said = subprocess.run(node, cwd=ROOT / "generated", capture_output=True, text=True, check=True)
    assert code.endswith(f"// {said.stdout}")
