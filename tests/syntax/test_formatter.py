import re

import pytest

from botbook.diagnostics import Report
from botbook.model.version import model_json
from botbook.syntax.formatter import format_rules
from support.projects import bundled, bundled_files, compiled, run


def formatted(text):
    tidy = format_rules(text, "x", report := Report())
    assert not report.errors
    return tidy


def test_it_aligns_tables_and_keeps_comments_and_phrases():
    messy = '\n\ntable  t "a  | # b" by mood: 0..   # why\n# rows\n'
    messy += '     |calm|angry/wild| # keys\n     | 100 | gap "x | y" |\n\n\n'
    assert formatted(messy) == (
        'table t "a  | # b" by mood: 0..  # why\n'
        "  # rows\n"
        "  | calm | angry/wild  |  # keys\n"
        '  | 100  | gap "x | y" |\n'
    )


@pytest.mark.parametrize("id", ["crown", "arkwright"])
def test_it_is_idempotent_and_never_changes_the_model(id):
    files = dict(bundled_files(id))
    for path in (each for each in files if each.endswith(".rules")):
        messy = re.sub(
            r"(?m)^ +", lambda m: m[0] * 2, re.sub(r"(?<=\S) *\| *", "|", files[path].decode())
        )
        tidy = formatted(messy)
        assert tidy != messy and formatted(tidy) == tidy
        files[path] = tidy.encode()
    assert model_json(compiled(id, files).game) == model_json(bundled(id).game)


def test_check_writes_nothing_and_a_broken_file_is_left_alone(project):
    path = project / "handbook/bot/01-turn.rules"
    messy = path.read_text("utf-8").replace("| 1    |", "|1|")
    path.write_text(messy, "utf-8")
    assert run(project, "fmt", "--check").returncode == 1
    path.write_text(messy + "rule (\n", "utf-8")
    assert run(project, "fmt").returncode == 1
    assert path.read_text("utf-8") == messy + "rule (\n"
    path.write_text(messy, "utf-8")
    assert run(project, "fmt").returncode == run(project, "fmt", "--check").returncode == 0
