"""An author's sentence takes its numbers from the rules, and cannot outlive their logic."""

import pytest

from support.projects import (
    GAME_YAML,
    engine_of,
    errors_in,
    files_of,
    printed,
    rule,
    run,
    warnings_in,
    write_project,
)

NARROWED = GAME_YAML + "narrow: [mood]\n"
BOT = """
fact mood "the mood": mood
fact gold "its gold": money
fact debt "its debt": money
term wage "the wage": £1.. = £2
term solvent "it is solvent": yes/no = gold >= wage
table troops "troop[s]" by mood: 0..
  source book p2
  | calm | angry/wild |
  | 1    | 3          |
action spend "pay {amount}" (amount: money)
action march "send {amount} troop[s]" (amount: 0..)
rule r "R":
  source book p1
  reads "If it has {wage}, it pays that to send {troops} troop[s]."
  if solvent:
    spend wage
    march troops
"""


@pytest.fixture
def sealed(tmp_path):
    """A project whose wording is sealed, and a way to edit it."""
    path = write_project(tmp_path, files_of(BOT, NARROWED)) / "handbook/bot/01-turn.rules"
    assert "this wording has no seal" in run(tmp_path, "check").stdout
    assert run(tmp_path, "seal", "r").stdout.endswith("Renewed 1 seal.\n")

    def edit(*pairs):
        text = path.read_text("utf-8")
        for old, new in pairs:
            assert old in text
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        return text.encode()

    return edit


def line(rules, **fixed):
    return printed(rules, NARROWED, **fixed).partition("\nR ")[2].partition("\n")[0]


def is_stale(rules):
    return bool(warnings_in(rules, "stale-seal"))


def test_numbers_and_cells_flow_into_the_sentence(sealed):
    assert line(sealed(), mood="calm") == "If it has £2, it pays that to send 1 troop."
    rules = sealed(("= £2", "= £4"), ("| 3          |", "| 5          |"))
    assert not is_stale(rules)
    assert line(rules, mood="wild") == "If it has £4, it pays that to send 5 troops."
    assert line(rules) == "If it has £4, it pays that to send 1 (calm) or 5 (angry, wild) troops."
    trace = engine_of(rules, NARROWED).run("r", {"gold": 4, "mood": "calm"}).trace
    assert trace[1]["sentence"] == line(rules)


@pytest.mark.parametrize(
    "change",
    [
        ("gold >= wage", "gold > wage"),
        ("gold >= wage", "debt >= wage"),
        ("    spend wage\n", ""),
        ("spend wage\n    march troops", "march troops\n    spend wage"),
        ("march troops", "march troops + 1"),
    ],
)
def test_a_change_of_logic_breaks_the_seal_even_in_a_helper(sealed, change):
    assert is_stale(sealed(change))


@pytest.mark.parametrize(
    "change",
    [("solvent", "liquid"), ("gold", "cash"), ('"its gold"', '"its hoard"'), ("pays", "gives")],
)
def test_a_new_name_or_new_words_do_not(sealed, change):
    old, new = change
    pairs = [
        (old, new),
        *[(f'{x} {new}"', f'{x} {old}"') for x in ("its", "is") if f'{x} {old}"' in BOT],
    ]
    assert not is_stale(sealed(*pairs))


def test_stale_wording_is_never_printed_but_its_logic_can_be_tried_and_diffed(sealed, tmp_path):
    write_project(tmp_path / "old", files_of(sealed(), NARROWED))
    sealed(("gold >= wage", "gold > wage"))
    for command in (["check"], ["build"], ["sheet", "bot", "-o", "a.pdf"]):
        done = run(tmp_path, *command)
        assert done.returncode == 1 and "botbook seal r" in done.stdout + done.stderr
    asked = run(tmp_path, "ask", "bot", "r", "gold=3", "mood=calm", "--json")
    assert "Send 1 troop." in asked.stdout and "it pays that" not in asked.stdout
    diff = run(tmp_path, "diff", "old").stdout
    assert 'on the sheet: "If it has £2, it pays that' in diff and "yet to be reread" in diff
    assert run(tmp_path, "seal").returncode == 1
    assert run(tmp_path, "seal", "--all").returncode == run(tmp_path, "check").returncode == 0


def test_a_table_that_the_wording_does_not_tell_keeps_a_line_of_its_own():
    rules = BOT.replace("{troops} troop[s].", "troops.")
    assert "Troops 3." in printed(rules, NARROWED, mood="wild")
    assert "Troops" not in printed(BOT, NARROWED, mood="wild")


def test_a_sentence_for_some_cases_names_them():
    rules = BOT.replace('troop[s]."', 'troop[s]." if troops > 1')
    assert line(rules) == "Angry, wild: if it has £2, it pays that to send 3 troops."
    assert line(rules, mood="wild") == "If it has £2, it pays that to send 3 troops."


def test_prices_and_priorities_are_printed_beside_wording():
    steps = ["try:", "  spend £1", "  march 4", "  spend £7"]
    rules = BOT.partition("rule r")[0] + rule('reads "It goes on."', *steps)
    assert "[Pay £1. Send 4 troops. Pay £7.]" in printed(rules)
    headed = rules.replace("It goes on.", "It goes on:")
    assert line(headed) == "It goes on: [Pay £1. Send 4 troops. Pay £7.]"
    for wrong in (
        rules.replace("  try:\n", '  try:\n    reads "All of it."\n'),
        BOT.replace("  source book p2\n", '  source book p2\n  reads "Some."\n'),
    ):
        assert [each.code for each in errors_in(wrong)] == ["unsealable"]


def test_a_line_that_leans_on_something_hidden_gets_a_warning():
    rules = BOT.replace("  reads", "  # reads").replace(">= wage\n", ">= wage\n  off sheet\n")
    (warning,) = warnings_in(rules, "not-closed")
    assert "leans on `solvent`" in warning.message
    assert warnings_in(rules.replace("off sheet", "base rule"), "not-closed") == []


def test_a_sheet_that_is_mostly_wording_gets_a_warning(sealed, tmp_path):
    assert "mostly-sealed" not in run(tmp_path, "build").stdout
    sealed(("it pays that", "it pays that" + " and thinks" * 200))
    assert "warning[mostly-sealed]" in run(tmp_path, "build").stdout


def test_a_hole_that_is_more_than_a_name_is_an_error():
    (error,) = errors_in(BOT.replace("{troops}", "{troops of mood}"))
    assert "`term`" in error.hint
