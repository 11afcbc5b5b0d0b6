"""What the language promises, shown on small invented rules."""

import pytest

from support.projects import GAME_YAML, engine_of, errors_in, files_of, rule, run, write_project

TOWNS = """
kind town "town[s]": north, south, west
fact guards "guard[s] in {town}" of town: 0..
action raid "raid {town}" of town:
  add 1 to guards
rule r "Raid":
  source book p3
"""
FAVORS = """
kind side "side[s]": bot, you
kind player "player[s]": you
fact coins "{side}'s coin[s]" of side: 0..
purse coins between bot and player total 6
action step "step {amount}" (amount: 0..)
rule r "R":
  source book p1
  try until 2 done:
    favor block "Block":
      pay 2
    step 1
    step 2
    step 3
"""


def guards(*counts):
    return dict(zip(["guards.north", "guards.south", "guards.west"], counts, strict=True))


def test_half_rounded_up():
    engine = engine_of('fact n "n": 0..\nterm half "half": 0.. = n divided by 2 rounded up')
    assert [engine.half(n=n) for n in (15, 1, 0)] == [8, 1, 0]


def test_each_step_sees_what_the_one_before_changed():
    engine = engine_of(
        TOWNS + "  repeat 2 times:\n    raid a town with fewest guards\n      prefer first"
    )
    assert [each["town"] for each in engine.run("r", guards(1, 1, 4)).events] == ["north", "south"]


def test_a_three_way_tie_says_why_and_who_chooses_and_is_answered_by_id():
    engine = engine_of(TOWNS + "  raid a town with most guards")
    tie = engine.run("r", guards(2, 2, 2))
    assert (tie.outcome, tie.who, tie.options) == ("choose", "you", ["north", "south", "west"])
    assert "the most guards" in tie.why and "tied" in tie.why
    assert engine.run("r", guards(2, 2, 2), {tie.fact: "west"}).changes == {"guards.west": 3}
    with pytest.raises(engine.FactError):
        engine.run("r", guards(2, 2, 2), {tie.fact: 0})


def test_most_needs_one_and_doing_nothing_gives_its_reason():
    outcome = engine_of(TOWNS + "  try until 1 done:\n    raid a town with most guards").run(
        "r", guards(0, 0, 0)
    )
    assert outcome.events == []
    assert "Does nothing: no town fits." in [line["sentence"] for line in outcome.trace]


def test_a_preference_that_would_leave_nothing_is_skipped():
    engine = engine_of(TOWNS + "  raid a town\n    prefer guards > 9\n    prefer most guards")
    assert engine.run("r", guards(1, 3, 2)).events == [{"action": "raid", "town": "south"}]


def test_a_loop_that_never_ends_names_its_line(tmp_path):
    write_project(tmp_path, files_of(TOWNS + "  repeat while guards of north > 0:\n    raid north"))
    done = run(tmp_path, "ask", "bot", "r", "guards.north=1")
    assert "While there is a guard in north" in done.stdout and "01-turn.rules:11:3" in done.stdout


def test_a_favor_uses_up_a_step_and_is_refused_with_a_reason():
    engine = engine_of(FAVORS)
    assert "affordable" not in engine.run("r", {}).offers[0]
    outcome = engine.run("r", {"coins.you": 3, "coins.bot": 3}, buy=["block", "block"])
    assert [each["action"] for each in outcome.events] == ["favor", "step"]
    assert outcome.changes == {"coins.you": 1, "coins.bot": 5}
    assert outcome.refused == [{"favor": "block", "reason": "it costs 2, and the buyer has 1"}]
    later = engine.run("r", {"coins.you": 3, "coins.bot": 3}, buy=["block@2"])
    assert [each["action"] for each in later.events] == ["step", "favor"]
    with pytest.raises(engine.FactError, match="must total 6"):
        engine.settle("block", {"coins.you": 3, "coins.bot": 9})


@pytest.mark.parametrize(
    "id", ["pass", "for", "run", "class", "max", "value", "g", "found", "str", "cast"]
)
def test_an_id_that_python_uses_still_works(id):
    engine = engine_of(f"""
        kind {id} "thing[s]": {id}, other
        fact size "the size of {{{id}}}" of {id}: 0..
        term {id} "the top": 0.. = highest size over {id}
        action take "take {{{id}}}" of {id}
        rule r "R":
          source book p1
          take a {id} with most size
    """)
    facts = {f"size.{id}": 4, "size.other": 1}
    assert engine.run(id, facts).value == getattr(engine, f"{id}_")(**facts) == 4
    assert engine.run("r", facts).events == [{"action": "take", id: id}]


def test_yaml_values_are_read_by_their_declared_type(tmp_path):
    rules = """
        kind era "era[s]": 1710, on, off
        fact era "the era": era
        fact open "it is open": yes/no
        fact gold "the gold": money
        term t "t": number = gold if era is 1710/on and not open else 0
    """
    examples = """
        format: 1
        examples:
          - {name: a, ask: t, facts: {era: 1710, open: no, gold: 010}, expect: {value: 10}}
          - {name: b, ask: t, facts: {era: on, gold: 3}, expect: {value: 3}}
          - {name: wrong on purpose, ask: t, facts: {era: off, gold: 3}, expect: {value: 3}}
    """
    write_project(tmp_path, files_of(rules, GAME_YAML + "options: {open: no}\n", examples))
    done = run(tmp_path, "test")
    assert done.returncode == 1 and done.stdout.endswith("2 passed, 1 failed\n")
    assert "wrong on purpose\n  value: expected 3, got 0" in done.stdout


def test_coverage_names_what_no_example_reaches(project):
    example = (
        "{name: a, ask: take_turn, facts: {mood: calm, gold: 5}, expect: {events: [{amount: 1}]}}"
    )
    (project / "handbook/bot/a.yaml").write_text(f"format: 1\nexamples: [{example}]")
    done = run(project, "test", "--coverage")
    assert done.returncode == 1
    assert [line.partition("reached: ")[2] for line in done.stdout.split("\n")[:2]] == [
        "troops: the row angry",
        "troops: the row wild",
    ]


def test_a_roll_says_how_to_read_the_dice_and_refuses_more_hits_than_dice():
    engine = engine_of("""
        fact hits "hit[s]": 0..
          dice 8 sides read count 7..8
        rule r "R":
          source book p1
          roll 2 dice for hits
    """)
    assert engine.run("r").question == "Roll 2 dice of 8 sides and count each 7–8. How many hits?"
    with pytest.raises(engine.FactError, match="more than the 2 rolled"):
        engine.run("r", {"hits": 3})


def test_a_favor_for_each_value_skips_a_value_that_is_not_in_the_game():
    isles = """
fact hard "it is hard": yes/no
kind isle "isle[s]": near, far
  include far if hard
rule port "Port":
  source book p1
  favor bribe "Bribe" of isle:
    pay 1
"""
    engine = engine_of(FAVORS + isles)
    assert [each["title"] for each in engine.offers("port", {"hard": False})] == ["Bribe, for near"]
    assert engine.run("bribe.far", {"hard": False}).refused
    assert engine.run("bribe.far", {"hard": True, "coins.you": 1, "coins.bot": 5}).value


def test_a_control_character_in_the_title_cannot_break_the_engine():
    assert engine_of("", GAME_YAML.replace("Test", '"a\\0b"')).__doc__.startswith("a b")


def test_coverage_wants_an_if_both_ways_and_every_step(tmp_path):
    rules = """
        fact gold "the gold": money
        fact die "the die": 1..6
          dice 6 sides read total
        rule r "R":
          source book p1
          if gold > £1:
            stop
          set gold to £3
          forget gold
          roll 1 dice for die
    """
    examples = "format: 1\nexamples: [{name: a, ask: r, facts: {gold: 2}, expect: {events: []}}]"
    done = run(write_project(tmp_path, files_of(rules, examples=examples)), "test", "--coverage")
    assert [line.partition("reached: r: ")[2] for line in done.stdout.split("\n")[:-3]] == [
        "the branch where the gold is at most £1",
        "set the gold to £3",
        "check again the gold",
        "roll 1 die",
    ]


def test_an_example_can_ask_whether_a_rule_applies_and_is_warned_if_it_says_nothing(tmp_path):
    rules = TOWNS + "  when guards of north > 0\n  raid north"
    examples = """
        format: 1
        examples:
          - {name: a, ask: r, facts: {guards.north: 0}, expect: {applies: no}}
          - {name: wrong on purpose, ask: r, facts: {guards.north: 1}, expect: {applies: no}}
          - {name: vague, ask: r, expect: {events: [{}]}}
    """
    write_project(tmp_path, files_of(rules, examples=examples))
    done = run(tmp_path, "test")
    assert "applies: expected no, got yes" in done.stdout and "2 passed, 1 failed" in done.stdout
    for said in (done.stdout, run(tmp_path, "check").stdout):
        assert "examples.yaml:6:45: warning[vague]: any event fits this one" in said


def test_an_example_can_hold_the_order_of_play(tmp_path):
    rules = """
        kind side "side": only
        fact over "it is over": yes/no
        fact queue "the queue": list of mood
        rule greet "Greet" of mood:
          source book p1
          nothing
        rule rest_up "Rest":
          source book p1
          nothing
        play:
          repeat until over:
            open rest_up
            for each side:
              for each mood in queue:
                do greet
            close rest_up
            do rest_up
    """
    examples = """
        format: 1
        examples:
          - name: a
            play: turn
            facts: {queue: [wild, calm]}
            expect:
              until: over
              steps: [open rest_up, greet wild, greet calm, close rest_up, rest_up]
          - {name: wrong on purpose, play: setup, expect: {steps: [rest_up]}}
    """
    done = run(write_project(tmp_path, files_of(rules, examples=examples)), "test")
    assert "steps: expected [rest_up], got []" in done.stdout
    assert "1 passed, 1 failed" in done.stdout
    (error,) = errors_in(rules, examples=examples.replace("setup", "start"))
    assert error.message == "the order of play has no `start`"


def test_where_to_count_from_is_named_outside_the_choice():
    head = 'action sulk "sulk, {mood}" of mood\n'
    text = head + rule("for each mood that mood is angry:", "  sulk a mood next after mood")
    assert engine_of(text).run("r").events == [{"action": "sulk", "mood": "wild"}]
    assert "mood" in errors_in(head + rule("sulk a mood next after mood"))[0].message


@pytest.mark.parametrize("between", ["nothing", "if rain:\n    nothing"], ids=["unread", "read"])
def test_a_forgotten_fact_stays_forgotten_when_a_rule_asks_it_anew(between):
    text = 'fact rain "it rains": yes/no\n'
    text += 'rule look "Look":\n  source book p1\n  asks rain\n  nothing\n'
    engine = engine_of(text + rule("forget rain", between, "do look"))
    assert engine.run("r", {"rain#2": True}).changes == {"rain": None}
