"""The ids that callers rely on. Expected values are worked out from the game's rules."""

import json

import pytest

from botbook.engines import crown
from support.projects import run

CLIMATES = ["bull", "stag", "lion", "bear", "peacock"]
PRESIDENCIES = ["bombay", "madras", "bengal"]

# Right shifts then left shifts, for 0 to 6 successes (rows) at Standing 1 to 7.
SHIFTS = """
00 00 00 00 00 01 02
10 00 00 00 01 02 02
20 10 00 01 02 02 02
20 20 11 02 02 02 02
20 21 22 12 02 02 02
21 22 22 22 12 02 02
22 22 22 22 22 12 02
"""


def each(name, *values):
    return {f"{name}.{place}": value for place, value in zip(PRESIDENCIES, values, strict=True)}


BOARD = {
    "players": 1,
    "presidency_order": ["bengal", "madras", "bombay"],
    "director": "you",
    **each("president", "you", "crown", "you"),
    **each("home_port_open", True, True, False),
    **each("ships", 1, 2, 1),
    **each("crown_writers", 2, 0, 1),
    **each("commander", "crown", "vacant", "you"),
    **each("officers.crown", 0, 0, 1),
    **each("officers.you", 0, 0, 1),
    **{
        f"control.{region}": "none"
        for region in [*PRESIDENCIES, *"punjab delhi maratha hyderabad mysore".split()]
    },
}


def test_bonus_votes_at_each_end_of_each_bracket():
    treasuries = [0, 3, 4, 6, 7, 10, 11, 14, 15, 99]
    assert [crown.bonus_votes(crown_treasury=n) for n in treasuries] == [
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        4,
        4,
    ]


def test_tables_by_climate():
    assert [crown.deploy_dice(climate=c, company_region=False) for c in CLIMATES] == [6, 5, 4, 3, 2]
    assert [crown.deploy_dice(climate=c, company_region=True) for c in CLIMATES] == [2, 3, 4, 5, 6]
    assert [crown.dividend_reserve(climate=c) for c in CLIMATES] == [0, 2, 4, 6, 8]
    assert [crown.vote(law="ship_subsidy", climate=c) for c in CLIMATES] == ["for"] * 3 + [
        "against"
    ] * 2


def test_the_failure_penalty_exists_only_on_a_scenarios_own_turns():
    assert crown.failure_penalty(scenario="1758", turn=3) == -5
    assert crown.failure_penalty(scenario="long_1710", turn=6) == 0
    with pytest.raises(ValueError, match="turn can be: 5, 6, 7, 8"):
        crown.failure_penalty(scenario="1813", turn=4)


def test_the_climate_shift_in_all_245_cases():
    for successes, row in enumerate(SHIFTS.strip().split("\n")):
        for standing, (right, left) in enumerate(row.split(), 1):
            for start, climate in enumerate(CLIMATES):
                end = CLIMATES[max(0, min(4, start + int(right)) - int(left))]
                facts = {"climate": climate, "standing": standing, "successes": successes}
                assert crown.run("shift_climate", facts).changes == (
                    {"climate": end} if end != climate else {}
                )
    assert crown.run("shift_climate", {"climate": "lion", "standing": 3}).outcome == "roll"


@pytest.mark.parametrize(
    ("climate", "gifts"),
    [
        ("bull", "madras 4, bombay 4, director 5, shipping 5"),
        ("stag", "madras 4, bengal 1, bombay 1, director 3, shipping 9"),
        ("lion", "shipping 10, madras 4, director 3, bengal 1"),
        ("bear", "bombay 4, bengal 2, bombay 2, shipping 10"),
        ("peacock", "bombay 5, shipping 13"),
    ],
)
def test_the_allocation_from_python_and_from_the_command_line(climate, gifts, tmp_path):
    facts = {**BOARD, "climate": climate, "balance": 18}
    outcome = crown.run("allocate_balance", facts).to_json()
    pairs = map(str.split, gifts.split(", "))
    assert outcome["events"] == [{"action": "give", "to": to, "amount": int(n)} for to, n in pairs]
    assert {line["source"] for line in outcome["trace"]} == {"Crown Handbook p. 5"}
    (tmp_path / "facts.json").write_text(json.dumps(facts, indent="\t"))
    done = run(tmp_path, "ask", "crown", "allocate_balance", "--facts", "facts.json", "--json")
    assert json.loads(done.stdout) == outcome


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("bonus_votes crown_treasury=£7", 2),
        ("deploy_dice climate=Bear company_region=yes", 5),
        ("dividend_reserve climate=peacock", 8),
        ("failure_penalty scenario=1710 turn=2", -4),
        (
            "vote law=masses_demand_franchise rotten_boroughs.crown=0",
            "for",
        ),
    ],
)
def test_ask_outside_any_project(words, value, tmp_path):
    assert (
        json.loads(run(tmp_path, "ask", "crown", *words.split(), "--json").stdout)["value"] == value
    )


def test_a_missing_fact_is_needed_and_never_zero():
    outcome = crown.run("bonus_votes", {}).to_json()
    assert (outcome["outcome"], outcome["fact"]) == ("needs", "crown_treasury")
    assert outcome["question"] == "What is the Crown's treasury?"
    with pytest.raises(crown.MissingFact, match="crown_treasury"):
        crown.bonus_votes()


def test_it_asks_only_for_what_it_reads():
    assert crown.run("seek_debt", {"climate": "peacock"}).outcome == "decided"
    assert crown.run("debt_sought", {"climate": "lion", **each("ships", 1, 2, 1)}).value == 2
    assert crown.bonus_votes(crown_treasury=7, climate="lion") == 2


@pytest.mark.parametrize("value", [True, 2.5, 2.0, "7", -1, [7]])
def test_a_wrong_count_is_an_error_that_names_the_fact(value):
    with pytest.raises(crown.FactError, match="crown_treasury must be a whole number"):
        crown.bonus_votes(crown_treasury=value)
    with pytest.raises(crown.FactError, match="balance must be"):
        crown.run("allocate_balance", {"balance": value})


def test_other_wrong_input_is_the_same_error():
    for call in (
        lambda: crown.vote(law="ship_subsidy", climate="tiger"),
        lambda: crown.vote(law=["ship_subsidy"]),
        lambda: crown.deploy_dice(climate="bull", company_region=1),
        lambda: crown.run("allocate_balance", {"presidency_order": ["bengal", "bengal", "madras"]}),
        lambda: crown.run("no_such_rule", {}),
        lambda: crown.run("seek_debt", {}, buy=["no_such_favor"]),
        lambda: crown.offers("no_such_window"),
    ):
        with pytest.raises(crown.FactError):
            call()
    with pytest.raises(ValueError, match="did you mean climate"):
        crown.run("vote", {"climat": "bull"})


def test_the_vote_on_old_ideas_is_on_the_law_revived():
    assert crown.run("vote", {"law": "old_ideas_made_new"}).fact == "revived_law"
    assert crown.vote(law="old_ideas_made_new", revived_law="ship_subsidy", climate="lion") == "for"


def test_ask_shows_the_decision_with_and_without_a_favor(tmp_path):
    facts = "climate=lion debt=0 players=1 cubes.you=7 cubes.crown=5"
    facts += " ships.bombay=1 ships.madras=2 ships.bengal=1"
    shown = run(tmp_path, "ask", "crown", "seek_debt", *facts.split(), "--buy", "more_debt").stdout
    without, _, bought = shown.partition("With the favor")
    assert "Take 2 Debt advances." in without and "Take 3 Debt advances." in bought
