import json
import re

import pytest
from jsonschema import Draft202012Validator
from lark import Lark

from botbook.diagnostics import Report
from botbook.emitters.highlighting import RulesLexer
from botbook.syntax.line_parser import STARTS, grammar_text
from botbook.syntax.parser import line_parser, parse_rules
from botbook.syntax.schema import load_schema
from support.projects import HEAD, ROOT, bundled_files, errors_in, game_of, source_of

RULES = (
    HEAD
    + """fact gold "the gold": money
action spend "spend {amount}" (amount: money)
rule buy "Buy":
  source book p2
  if gold > £3:
    spend £3
"""
)


def test_the_grammar_has_no_conflict():
    assert Lark(grammar_text(), parser="lalr", start=STARTS, strict=True).rules


@pytest.mark.parametrize("name", ["rules", "game", "examples"])
def test_each_schema_is_a_valid_schema(name):
    assert Draft202012Validator.check_schema(load_schema(name)) is None


def test_the_whole_schema_agrees_with_the_line_by_line_check():
    def shape(line):
        return {"node": line.node, "body": [shape(each) for each in line.body]}

    validator = Draft202012Validator(load_schema("rules"))
    text = bundled_files("crown")["handbook/crown/09-chairman.rules"].decode()
    assert validator.is_valid([shape(each) for each in parse_rules(text, "x", Report())])
    misplaced = parse_rules('fact a "a": money\n  stop\n', "x", Report())
    assert not validator.is_valid([shape(each) for each in misplaced])


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + RULES.encode(),
        RULES.replace("\n", "\r\n").encode(),
        RULES.replace("\n", "\r").encode(),
        RULES.rstrip().encode(),
        RULES.encode("utf-16"),
        RULES.replace("\n", "\n# a\n       # b\n\t# c\n\n").encode(),
        RULES.replace("\n", '  # it is "so" \n').encode(),
        RULES.replace("  ", "    ").encode(),
    ],
    ids="bom crlf cr no-final-newline utf-16 comments trailing-comments wide-indent".split(),
)
def test_however_a_file_is_saved_the_engine_has_the_same_bytes(saved):
    assert source_of(game_of(saved)) == source_of(game_of(RULES.encode()))


@pytest.mark.parametrize(
    ("old", "new", "name", "fix"),
    [
        ('"Buy"', "“Buy”", "LEFT DOUBLE QUOTATION MARK", '`"`'),
        ("> £3", "> 4–3", "EN DASH", "`-`"),
        ("> £3", "> −3", "MINUS SIGN", "`-`"),
        ("if gold", "if\u00a0gold", "NO-BREAK SPACE", "spaces"),
        ("    spend £3", "\t\tspend £3", "TAB", "spaces"),
    ],
)
def test_a_pasted_character_is_named_with_its_fix(old, new, name, fix):
    (error,) = errors_in(RULES.replace(old, new).encode())
    assert name in error.message and fix in error.hint


def test_a_no_break_space_in_yaml_is_named():
    (error,) = errors_in("", "format: 1\ntitle:\u00a0Test\nsources: {book: Book}\n")
    assert "NO-BREAK SPACE" in error.message and (error.at.line, error.at.column) == (2, 7)


def test_a_windows_code_page_is_named_at_its_pound_sign():
    (error,) = errors_in(RULES.encode("cp1252"))
    assert "Windows-1252" in error.message and "UTF-8" in error.hint
    assert (error.at.line, error.at.column) == (8, 13)


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("#" * 1_000_001, "too-large"),
        ('term a "a": number = ' + "(" * 500 + "1" + ")" * 500, "too-deep"),
        ('term a "a": yes/no = ' + "not " * 5000 + "yes", "too-deep"),
        ('term a "a": number = ' + "9" * 5000, "too-large"),
        ('rule a "A"\n' + "".join(f"{' ' * n}repeat\n" for n in range(1, 900)), "too-deep"),
        (
            "".join(f'term t{n} "t": number = t{n + 1}\n' for n in range(99))
            + 'term t99 "t": number = 1',
            "too-deep",
        ),
    ],
    ids="size brackets operators digits indentation chain".split(),
)
def test_each_stated_limit_is_refused(rules, code):
    assert [each.code for each in errors_in(rules)] == [code]


def test_yaml_aliases_and_nesting_are_limited():
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60)
    )
    assert [each.code for each in errors_in("", examples=bomb)] == ["too-large"]
    assert [each.code for each in errors_in("", examples="[" * 200 + "]" * 200)] == ["too-deep"]


def test_the_textmate_grammar_and_the_highlighter_know_the_grammars_keywords():
    keywords = {word for word in line_parser().literals if word.isalpha()}
    textmate = json.loads((ROOT / "grammar/botbook.tmLanguage.json").read_text("utf-8"))
    (rule,) = (
        each for each in textmate["patterns"] if each.get("name") == "keyword.control.botbook"
    )
    assert set(re.findall(r"[a-z]+", rule["match"].replace(r"\b", ""))) == keywords
    tokens = RulesLexer().get_tokens("\n".join(keywords))
    assert {text for kind, text in tokens if "Keyword" in str(kind)} == keywords
