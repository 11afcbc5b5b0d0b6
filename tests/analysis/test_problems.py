import json

import pytest

from botbook.analysis.game import analyse
from botbook.diagnostics import Report
from support.projects import GAME_YAML, engine_of, errors_in, files_of, rule, run, write_project

FACTS = 'fact mood "the mood": mood\nfact gold "the gold": money\naction act "act"\n'


def table(key, *rows):
    return f'table t "the size" by {key}: 0..\n  source book p1\n' + "".join(
        f"  {r}\n" for r in rows
    )


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        (table("mood", "| calm | angry |", "| 1 | 2 |"), "missing-case", "wild"),
        (table("mood", "| calm | angry | wilde |", "| 1 | 2 | 3 |"), "unknown-name", "`wild`"),
        (table("mood", "| calm | angry | wild |", "| 1 | 2 |"), "table-shape", "2 cells"),
        (table("mood", "| calm/angry/wild |", "| £1 |"), "wrong-type", "money"),
        (table("mood", "| calm/angry/wild |", "| -1 |"), "out-of-range", "-1"),
        (table("gold", "| 0..3 | 5.. |", "| 1 | 2 |"), "missing-case", "for 4"),
        (table("gold", "| 0..3 | 4..9 |", "| 1 | 2 |"), "missing-case", "10.."),
        (table("gold", "| 0..4 | 4.. |", "| 1 | 2 |"), "overlap", "0..4 and 4.."),
        (table("gold", "| -3..-1 | 0.. |", "| 1 | 2 |"), "unreachable", "never"),
        ('table t "t" by mood: 0..\n  | calm/angry/wild |\n  | 1 |', "missing-source", "source"),
        ('rule r "R":\n  source bok p1\n  act', "unknown-source", "`book`"),
        (rule("if gld > 1:", "  act"), "unknown-name", "`gold`"),
        (rule("if gold:", "  act"), "wrong-type", "yes or no"),
        (rule("if mood is clam:", "  act"), "unknown-name", "`calm`"),
        (rule("else:", "  act"), "misplaced", "no `if`"),
        (rule("stop", "act"), "unreachable", "never reached"),
        (rule("act 3"), "arguments", "takes 0"),
        (rule("do r"), "cycle", "r → r"),
        (rule("by mood:", "  calm:", "    act"), "missing-case", "angry, wild"),
        (rule('favor f "F":', "  pay 1"), "missing-purse", "purse"),
        (rule("act", " act"), "misplaced", "cannot stand under"),
        ('term a "a": number = b\nterm b "b": number = a', "cycle", "depends on itself"),
        ('term a "a": number = gold * (gold + 1)', "nested", "term"),
        ('term a "a": number = 6 divided by gold rounded up', "zero-divisor", "zero"),
        ('term a "a": number = gold divided by 2', "syntax", "rounded"),
        ('action b "pay £3"', "number-in-prose", "£3"),
        ('note n "N":\n  source book p1\n  text "Take three."', "number-in-prose", "three"),
        ('fact None "x": money', "character", "lower case"),
        ('action for "x"', "reserved", "rename"),
    ],
)
def test_a_mistake_gets_one_error_that_says_how_to_fix_it(rules, code, words):
    (error,) = errors_in(FACTS + rules)
    assert error.code == code
    assert words in f"{error.message} {error.hint}"
    assert error.at.line > 6


@pytest.mark.parametrize(
    ("rules", "game_yaml", "lines"),
    [
        ('fact gold "gold": money', GAME_YAML, (7, 5)),
        (
            table("mood", "| mood | t |", "| calm | 1 |", "| angry/wild | 2 |", "| calm | 3 |"),
            GAME_YAML,
            (12, 10),
        ),
        ("", GAME_YAML + "title: Again\n", (4, 2)),
    ],
)
def test_something_given_twice_shows_both_places(rules, game_yaml, lines):
    (error,) = errors_in(FACTS + rules, game_yaml)
    assert (error.code, error.at.line, error.other.line) == ("duplicate", *lines)


@pytest.mark.parametrize(
    ("example", "words", "line"),
    [
        ("ask: r\n    expcet: {value: 1}", "did you mean `expect`", 5),
        ("ask: r", "expect", 3),
        ("ask: r\n    expect: {}", "empty", 5),
        ("ask: q\n    expect: {value: 1}", "no rule", 4),
        ("ask: r\n    facts: {gld: 1}\n    expect: {value: 1}", "`gold`", 5),
        ("ask: r\n    facts: {gold: 2.5}\n    expect: {value: 1}", "whole number", 5),
    ],
)
def test_a_faulty_example_is_an_error_at_its_line(example, words, line):
    examples = f"format: 1\nexamples:\n  - name: x\n    {example}\n"
    (error,) = errors_in(FACTS + rule("act"), examples=examples)
    assert words in f"{error.message} {error.hint}" and error.at.line == line


def test_a_newer_format_is_refused():
    (error,) = errors_in("", GAME_YAML.replace("format: 1", "format: 2"))
    assert "newer botbook" in error.hint


def test_an_unused_declaration_is_a_warning():
    report = Report()
    assert analyse("bot", files_of(FACTS + rule("if mood is calm:", "  act")), report)
    assert [(each.severity, each.message) for each in report.problems] == [
        ("warning", "the fact `gold` is never used")
    ]


def test_a_region_is_never_read_as_the_smaller_kind_beside_it():
    engine = engine_of("""
        kind town "town": north, south, port
        kind capital "capital": north
        fact size "the size of {town}" of town: 0..
        term own_size "the size" of town, capital: 0.. = size
    """)
    assert engine.run("own_size", {"town": "port", "capital": "north"}).fact == "size.port"


def test_one_run_reports_every_independent_error_with_place_excerpt_and_hint(tmp_path):
    rules = (
        FACTS
        + "fact ( oops\n"
        + table("mood", "| calm |", "| 1 |")
        + rule("if gld:", "  atc", "set = 2")
    )
    write_project(tmp_path, files_of(rules, GAME_YAML + "narow: []\n"))
    done = run(tmp_path, "check", "--format", "json")
    found = json.loads(done.stdout)
    assert done.returncode == 1
    assert [each["line"] for each in found] == [7, 10, 14, 15, 16, 4]
    assert all(each["excerpt"] and each["hint"] for each in found)
    text = run(tmp_path, "check").stdout
    assert 'handbook/bot/01-turn.rules:10:3: error[missing-case]: "the size" has nothing' in text
    assert "  10 |   | calm |\n     |   ^^^^^^^^\n     = in Turn" in text
    annotations = run(tmp_path, "check", "--format", "github").stdout
    assert (
        "::error file=handbook/bot/01-turn.rules,line=10,col=3,title=missing-case::" in annotations
    )


@pytest.mark.parametrize(("length", "expected"), [(40, []), (41, ["too-deep"])])
def test_a_chain_may_be_forty_declarations_long(length, expected):
    links = [f'term t{n} "link": number = t{n - 1} + 1\n' for n in range(1, length)]
    rules = 'term t0 "link": number = 1\n' + "".join(links)
    assert [each.code for each in errors_in(rules)] == expected
