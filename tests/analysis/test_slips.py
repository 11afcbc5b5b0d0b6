"""Slips that an author makes around the files, and not in the language."""

import pytest

from support.projects import HEAD, errors_in, files_of, git, run, write_project

RULES = "handbook/bot/01-turn.rules"


def test_a_renamed_kind_is_an_error_where_it_was_used():
    rules = HEAD.replace("kind mood", "kind moods") + 'fact mood "the mood": mood'
    (error,) = errors_in(rules.encode())
    assert (error.at.line, error.hint) == (4, "did you mean `moods`?")


@pytest.mark.parametrize("name", ["01-turn.rules", "game.yaml"])
def test_conflict_marks_are_one_error(project, name):
    path = project / "handbook/bot" / name
    first, rest = path.read_text().split("\n", 1)
    path.write_text(f"{first}\n<<<<<<< HEAD\n{rest}=======\n{rest}>>>>>>> theirs\n")
    said = run(project, "check").stdout
    assert f"{name}:2:1: error[conflict]" in said and "1 error," in said


def test_several_mappings_merge_with_the_first_winning(project):
    (project / "handbook/bot/turn.examples.yaml").write_text("""
format: 1
examples:
  - {name: A, ask: troops, facts: &a {mood: angry}, expect: {value: 3}}
  - {name: B, ask: take_turn, facts: &b {mood: calm, gold: 0}, expect: {events: []}}
  - {name: C, ask: take_turn, facts: {<<: [*a, *b], gold: 2}, expect: {events: [{amount: 3}]}}
""")
    assert "3 passed" in run(project, "test").stdout


def test_files_that_look_like_sources_and_are_not_read_get_a_warning(project):
    unread = ["bot/02-b.rules.txt", "bot/03-c.RULES", "bot/04.rule", "bot/more/05.rules", "6.rules"]
    set_aside = [
        "bot/.07.rules",
        "bot/08.rules~",
        "bot/09.rules.bak",
        "_drafts/10.rules",
        "bot/a.md",
    ]
    write_project(project, {f"handbook/{name}": b"not valid" for name in unread + set_aside})
    checked = run(project, "check")
    warned = [x.split(":")[0] for x in checked.stdout.splitlines() if "[passed-over]" in x]
    assert checked.returncode == 0 and warned == sorted(f"handbook/{name}" for name in unread)
    assert "name it `03-c.rules`" in checked.stdout


def test_annotations_name_files_from_the_top_of_a_checkout_below_the_workspace(tmp_path):
    project = write_project(tmp_path / "checkout/bots", files_of("fact x"))
    git(project.parent, "init")
    said = run(project, "check", "--format", "github", GITHUB_WORKSPACE=str(tmp_path)).stdout
    assert said.startswith(f"::error file=bots/{RULES},line=4,")
