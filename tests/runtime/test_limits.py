"""Whatever `check` accepts loads, and then answers or stops at a stated limit."""

import pytest

from support.projects import engine_of, errors_in, printed, rule

SCORE = 'fact x "the score": 0..\naction act "act"\n'
CARDS = f'kind card "card[s]": {", ".join(f"c{n}" for n in range(150))}\n'


def chain(step, length=33):
    terms = (
        f'term t{n} "the t": 0.. = {step.replace("@", f"t{n - 1}")}\n' for n in range(1, length)
    )
    return SCORE + 'term t0 "the t": 0.. = x\n' + "".join(terms)


def test_a_table_of_three_thousand_rows_answers():
    rows = "".join(f"  | {n} | {n % 7} |\n" for n in range(3000))
    engine = engine_of(
        f'fact x "x": 0..2999\ntable t "t" by x: 0..\n  source book p1\n  | x | t |\n{rows}'
    )
    assert [engine.t(x=x) for x in (1, 1500, 2999)] == [1, 2, 3]
    assert engine.run("t", {"x": 2998}).value == 2


def test_a_thousand_cases_and_three_hundred_else_ifs_answer_and_print():
    cases = [line for n in range(1000) for line in (f"  {n}:", "    nothing")]
    branches = [line for n in range(1, 300) for line in (f"else if x = {n}:", "  act")]
    rules = SCORE + rule("by x:", *cases, "  else:", "    act", "if x = 0:", "  nothing", *branches)
    engine = engine_of(rules)
    assert [len(engine.run("r", {"x": x}).events) for x in (0, 299, 300, 1000)] == [0, 1, 0, 1]
    assert "Otherwise, if the score is 299, act." in printed(rules)


@pytest.mark.parametrize(
    ("rules", "id", "limit"),
    [
        (chain("@ + @"), "t32", "work"),
        (chain("@ * @", 9), "t8", "number"),
        (SCORE + rule("repeat 9000 times:", "  set x to x + x"), "r", "number"),
        (
            SCORE
            + CARDS
            + 'term t "t": 0.. = count of card '
            + "that (any card that (any card that (any card that x < 0)))",
            "t",
            "work",
        ),
        (SCORE + rule("repeat 9000 times:", *["  act"] * 100), "r", "work"),
        (
            SCORE
            + CARDS
            + 'tally seen "s": list of card\n'
            + rule("repeat 9000 times:", "  add c1 to seen"),
            "r",
            "list",
        ),
    ],
    ids="doubling squaring growing quantifiers events list".split(),
)
def test_a_decision_stops_at_a_limit_that_it_names(rules, id, limit):
    engine = engine_of(rules)
    outcome = engine.run(id, {"x": 3})
    assert (outcome.outcome, outcome.limit) == ("unknown", limit) and "limit of" in outcome.gap


def test_a_plain_function_stops_at_the_same_limit():
    engine = engine_of(chain("@ + @"))
    assert engine.t5(x=1) == 32
    with pytest.raises(engine.RuleGap, match="limit of"):
        engine.t32(x=1)


def test_nested_for_each_counts_its_rounds():
    loops = [f"{'  ' * n}for each mood as v{n}:" for n in range(10)]
    outcome = engine_of(SCORE + rule(*loops, f"{'  ' * 10}act")).run("r")
    assert outcome.outcome == "unknown" and "after 10,000 rounds" in outcome.gap


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (SCORE + rule(*["pick a mood"] * 60, "act"), "50 choices"),
        (SCORE + rule("if x = 0:", "  act", *["else if x = 1:", "  act"] * 400), "350 `else if`"),
        (
            f'action a "a" ({", ".join(f"m{n}: mood" for n in range(21))})\n'
            + rule(f"a {', '.join(['each mood'] * 21)}"),
            "20 loops",
        ),
        (
            'fact t0 "the t": 0..\n'
            + "".join(f'fact t{n} "{{t{n - 1}}} {{t{n - 1}}}": 0..\n' for n in range(1, 35)),
            "10,000 letters",
        ),
        (
            CARDS
            + 'kind lot "lot": a, b, c, d, e, f, g, h, i, j\n'
            + "".join(f'fact f{n} "f" of card, lot: 0..\n' for n in range(150)),
            "100,000",
        ),
        (
            SCORE
            + 'action pile "pile {n}" (n: 0..):\n'
            + "  subtract n from x\n" * 300
            + rule(*["pile 1"] * 300),
            "100,000",
        ),
    ],
    ids="picks branches loops phrases facts calls".split(),
)
def test_check_refuses_what_could_not_load(rules, words):
    assert words in errors_in(rules)[0].message


@pytest.mark.parametrize("score", [10**30, 10**5000, -(10**5000), 2**63], ids=range(4))
def test_a_huge_number_is_refused_alike_by_run_and_the_plain_function(score):
    engine = engine_of(
        SCORE + 'table t "t" by x: 0..\n  source book p1\n  | 0..3 | 4.. |\n  | 1 | 2 |'
    )
    for ask in (lambda: engine.t(x=score), lambda: engine.run("t", {"x": score})):
        with pytest.raises(engine.FactError, match="x is beyond the limit"):
            ask()
    assert engine.t(x=10**18) == engine.run("t", {"x": 10**18}).value == 2


@pytest.mark.parametrize(
    "arguments",
    [
        {"id": "r", "buy": None},
        {"id": "r", "buy": [10**5000]},
        {"id": "r", "facts": {10**5000: 1}},
        {"id": "r", "facts": {"x": [10**5000]}},
        {"id": ["r"]},
        {"id": "r", "answers": 3},
    ],
    ids=range(6),
)
def test_any_bad_argument_is_a_fact_error(arguments):
    engine = engine_of(SCORE + rule("act"))
    with pytest.raises(engine.FactError):
        engine.run(**arguments)
