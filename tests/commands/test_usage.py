import json

import pytest

from botbook.project.aside import WORTH_A_PROCESS
from support.projects import files_of, rule, run, write_project


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("check", "no handbook/"),
        ("list", "The games here are: arkwright, crown."),
        ("serve", "--from GAME"),
        ("ask crwon vote", "did you mean `crown`"),
        ("ask arkwright produse", "did you mean produce"),
        ("ask arkwright produce good", "name=value"),
        ("ask arkwright produce good=fish", "one of: food"),
        ("ask arkwright produce --facts missing.yaml", "does not exist"),
        ("sheet arkwright -o notes.txt", "notes.pdf"),
        ("new x --from chess", "arkwright, crown"),
    ],
)
def test_wrong_usage_exits_with_2_and_a_fix(words, message, tmp_path):
    done = run(tmp_path, *words.split())
    assert done.returncode == 2 and message in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_list_gives_ids_kinds_and_facts(tmp_path):
    listed = {
        each["id"]: each for each in json.loads(run(tmp_path, "list", "crown", "--json").stdout)
    }
    assert listed["bonus_votes"]["kind"] == "table" and listed["bonus_votes"]["facts"] == [
        "crown_treasury"
    ]
    assert "ships.<zone>" in listed["allocate_balance"]["facts"]
    # The Handbook's 87 and the board's 13; one of its boxes holds two favors.
    assert sum(each["kind"] == "favor" for each in listed.values()) == 101


def test_new_never_overwrites_a_game(tmp_path):
    assert run(tmp_path, "new", ".").returncode == 0
    rules = tmp_path / "handbook/starter/01-turn.rules"
    rules.write_text("mine")
    assert run(tmp_path, "new", ".").returncode == 1 and rules.read_text() == "mine"


def test_check_reports_a_mistake_among_many_examples(tmp_path):
    case = "  - {{name: Case {}, ask: {}, expect: {{events: []}}}}\n"
    cases = [case.format(number, "r") for number in range(1500)] + [case.format("last", "rr")]
    examples = "format: 1\nexamples:\n" + "".join(cases)
    assert len(examples) > WORTH_A_PROCESS
    write_project(tmp_path, files_of(rule("nothing"), examples=examples))
    result = run(tmp_path, "check")
    assert result.returncode == 1 and "01-turn.examples.yaml:1503:" in result.stdout + result.stderr
