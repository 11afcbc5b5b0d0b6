"""A saved game under rules that have changed since."""

from support.projects import files_of, run, write_project

RULES = """
fact coins "its purse": money
  kept
fact done "the game is over": yes/no
fact rain "it rains": yes/no
action gain "gain {amount}" (amount: money):
  add amount to coins
rule income "Income":
  source book p1
  gain $5
rule tidy "Tidy":
  source book p1
  if rain:
    gain $1
rule greet "Greet":
  source book p1
  gain $1
play:
  repeat until done:
    do income
    do tidy
"""


def resumed(folder, rules):
    run(write_project(folder, files_of(RULES)), "play", "bot", "coins=0", feed="quit\n")
    return run(write_project(folder, files_of(rules)), "play", "bot", feed="status\nquit\n").stdout


def test_a_step_that_was_played_is_not_played_again_when_the_next_is_renamed(tmp_path):
    changed = RULES.replace("tidy", "clean_up").replace("do income", "do greet\n    do income")
    said = resumed(tmp_path, changed)
    assert "Its purse: £5" in said and "Gain" not in said and "Turn: Tidy" in said


def test_a_kept_value_that_the_rules_no_longer_have_is_named(tmp_path):
    assert "cannot use what was kept as coins: 5" in resumed(
        tmp_path, RULES.replace("coins", "cash")
    )
