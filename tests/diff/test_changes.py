import json

import pytest

from botbook.diff.report import game_report
from botbook.emitters.python.module import load_engine
from support.projects import bundled, edited, game_of, git, rule, run, snapshot, write_project

RULES = "handbook/bot/01-turn.rules"
LION = """        give £3 to director
        give £1 to each presidency that crown_writers > 0
      bear"""


def report(*edits, id="crown"):
    return game_report(bundled(id).game, edited(id, *edits), bundled(id).examples)


def details(found, group):
    return {each["id"]: list(each["details"]) for each in found[group]}


def test_the_envoy_erratum_costs_the_bear_an_attempt():
    engine = load_engine(
        edited("crown", ("| £3   | £3   | £3   | £3   | £3      |", "| £3 | £3 | £3 | £4 | £5 |"))
    )
    regions = engine.rules.labels["region"]
    board = {f"control.{each}": "none" for each in regions} | {
        f"closed_orders.{each}": 0 for each in regions
    }
    board |= {"closed_orders.delhi": 1, "lowest_die": 3, "lowest_die#2": 3, "lowest_die#3": 3}

    def attempts(climate, pounds):
        return len(
            engine.run(
                "special_envoys", {**board, "climate": climate, "treasury.director": pounds}
            )["events"]
        )

    assert [
        attempts(*each) for each in (("lion", 9), ("bear", 9), ("peacock", 9), ("peacock", 4))
    ] == [3, 2, 1, 0]


def test_an_erratum_that_adds_a_limit():
    found = report(("    add 1 to advances", "    limit 1 per turn\n    add 1 to advances"))
    assert details(found, "play") == {"more_debt": ["limit: none → once a turn"]}
    (witness,) = found["witnesses"]
    assert "its limit for this turn is reached" in " ".join(
        witness["after"]
    ) or "Not on offer" in " ".join(witness["after"])


def test_an_erratum_that_adds_a_favor():
    found = report(
        (
            "  favor hold_back_money",
            '  favor no_lease "It leases nothing":\n    pay 3\n    stop\n  favor hold_back_money',
        )
    )
    assert details(found, "play") == {
        "lease_ships": [
            'added step 1: the favor "It leases nothing"',
            'on the sheet: "As many as it can.", which is yet to be reread and sealed',
        ],
        "no_lease": ["added: pay 3. Stop."],
    }
    assert found["witnesses"][0]["after"] == ["Favor: It leases nothing; you pay 3."]


def test_swapping_two_priorities_shows_with_a_position_and_only_that_climates_sheets():
    first, second, rest = LION.split("\n")
    found = report((LION, "\n".join([second, first, rest])))
    (line,) = details(found, "play")["allocate_balance"]
    assert line.startswith("lion: moved from step")
    assert found["witnesses"][0]["facts"]["climate"] == "lion"
    assert [each["facts"].get("climate") for each in found["sheets"]] == [None, "lion", "lion"]


def test_a_moved_boundary_names_only_the_values_that_changed():
    found = report(("£4..£6 | £7..£10", "£4..£7 | £8..£10"))
    assert details(found, "play")["bonus_votes"][0] == "£7: 2 → 1"
    assert "cast_votes" in found["play"][0]["affects"]
    assert found["witnesses"][0]["facts"]["crown_treasury"] == 7


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("opening_appeal", "first_appeal"),
        ("has_factory", "owns_factory"),
        ("idle_shares", "bonus_shares"),
        ("cutlery", "knives"),
    ],
)
def test_a_rename_is_a_rename(old, new):
    found = report((old, new), id="arkwright")
    ((line,),) = details(found, "interface").values()
    assert line.endswith(f"renamed: {old} → {new}")
    assert found["play"] == found["wording"] == found["sheets"] == []


def test_a_narrowed_fact_is_interface_and_a_new_phrase_is_wording():
    found = report(
        ('emptiest factory": 0..', 'emptiest factory": 0..2'),
        ('"Production":', '"Selling":'),
        id="arkwright",
    )
    assert details(found, "interface")["fewest_workers"][0].startswith("narrowed")
    assert details(found, "wording") == {
        "produce": ['was: phrase "Production"', 'now: phrase "Selling"']
    }
    assert found["play"] == []


def test_layout_comments_and_the_order_of_declarations_show_nothing():
    term = 'term good_sales "the sales that raise share value": 0.. = 2\n'
    moved = ("rule end_round", f"# moved\n{term}\n\nrule end_round")
    assert report((term, ""), moved, ("| food", "|food"), id="arkwright") is None


def test_a_change_that_plays_the_same_says_how_many_positions_were_tried():
    found = report(("sold >= good_sales", "good_sales <= sold"), id="arkwright")
    assert (
        found["witnesses"] == []
        and found["tried"]["examples"]
        and found["tried"]["generated"] > 100
    )


def test_reordering_a_kind_that_a_loop_follows_plays_differently():
    found = report(
        ('"colour[s]": automa_a, automa_b,', '"colour[s]": automa_b, automa_a,'), id="arkwright"
    )
    assert details(found, "play")["marker"][0].startswith("order: automa_a, automa_b")
    assert found["witnesses"]


def test_git_sides_and_their_failures(project, tmp_path):
    outside = run(project, "diff")
    assert outside.returncode == 2 and "not in a git repository" in outside.stderr
    marker = tmp_path / "ran"
    trap = f"open({str(marker)!r}, 'w')".encode()
    write_project(
        project,
        {"generated/bot.py": trap, "handbook/bot/conftest.py": trap, "handbook/__init__.py": trap},
    )
    for words in (["init"], ["add", "."], ["commit", "-m", "One"]):
        git(project.parent, *words)  # the project is a folder inside the repository
    assert run(project, "diff", "--exit-code").stdout == "No changes to the rules.\n"
    unknown = run(project, "diff", "nope")
    assert (
        unknown.returncode == 2
        and "`nope` is no folder and is not a git revision" in unknown.stderr
    )

    text = (project / RULES).read_text("utf-8")
    (project / RULES).write_text(text.replace("17", "19"), "utf-8")
    before = snapshot(project.parent)
    changed = run(project, "diff", "--exit-code", "--format", "json")
    assert changed.returncode == 1 and run(project, "diff").returncode == 0
    assert json.loads(changed.stdout)["games"][0]["play"][0]["details"][0] == "wild: 17 → 19"
    assert snapshot(project.parent) == before and not marker.exists()

    (project / RULES).write_text(text.replace("17", "oops"), "utf-8")
    broken = run(project, "diff")
    assert broken.returncode == 1 and "does not compile in the working tree" in broken.stderr

    (project / RULES).write_text(text, "utf-8")
    git(project, "mv", "handbook/bot", "handbook/other")
    git(project, "commit", "-am", "Two")
    assert (
        run(project, "diff", "HEAD~1", "HEAD").stdout
        == "Test [bot]: removed\n\nTest [other]: added\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "id", "before", "after"),
    [
        ("0..3 = x", "0..9 = x", "cap", "Spend 3.", "Spend 4."),
        ("(amount: 0..5)", "(amount: 0..2)", "send", "Send 3 troops.", "Send 2 troops."),
        (
            "from: town, to: town",
            "to: town, from: town",
            "move",
            "north to south.",
            "south to north.",
        ),
        ("0..7", "0..8", "coins", "coins is 7", "coins is 8"),
        ("  add 1 to coins\n", "  silent\n  add 1 to coins\n", "earn", "Earn.", "Spend"),
    ],
)
def test_a_range_an_order_of_values_and_a_silent_action_change_the_play(
    old, new, id, before, after
):
    rules = """
kind town "town[s]": north, south
fact x "the score": 0..
fact coins "coin[s]": 0..7
term cap "the cap": 0..3 = x
action spend "spend {amount}" (amount: 0..)
action send "send {amount} troop[s]" (amount: 0..5)
action move "move from {from} to {to}" (from: town, to: town)
action earn "earn":
  add 1 to coins
""" + rule("spend cap", "send x", "move north to south", "earn")
    found = game_report(game_of(rules), game_of(rules.replace(old, new)), ())
    assert list(details(found, "play")) == [id] and found["sheets"]
    (witness,) = found["witnesses"]
    assert witness["before"] != witness["after"]
    assert before in " ".join(witness["before"]) and after in " ".join(witness["after"])


def test_each_of_several_changes_gets_a_position_that_shows_it():
    def bot(cap, troops):
        return game_of(
            'fact x "the score": 0..\naction spend "spend {amount}" (amount: 0..)\n'
            f'term cap "the cap": 0..{cap} = x\n'
            f'action send "send {{amount}} troop[s]" (amount: 0..{troops})\n'
            + rule("spend cap", "send x")
        )

    found = game_report(bot(6, 5), bot(9, 2), ())
    assert [each["facts"] for each in found["witnesses"]] == [{"x": 7}, {"x": 3}]
