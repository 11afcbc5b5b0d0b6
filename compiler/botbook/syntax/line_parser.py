"""Parses one line with Lark, and words what the grammar refuses."""

import re
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from lark import Lark, Token, UnexpectedCharacters, UnexpectedInput, UnexpectedToken
from lark.lark import PostLex

from botbook.diagnostics import Problem, Span, suggest
from botbook.syntax import lines as n
from botbook.syntax.builder import Builder
from botbook.syntax.parsed_before import trusted_folder
from botbook.syntax.text import ELSE_IF, stray_character

MAX_LINE_TOKENS = 400
MAX_BRACKETS = 8
MAX_OPERATORS = 40
STARTS = ["declaration", "line", "case", "trait"]

Parts = list[tuple[int, str]]  # the physical lines of one line, with their numbers

_WORD = re.compile(r'"(?:\\.|[^"\\])*"|[£$€]?\w+|[<>!]=|\.\.|\S')
_OPERATORS = {"not", "if", "+", "-", "at"}
_HINTS = {  # by the word before the mistake, or the line's first
    "the": "write `a …` to choose one, and a name without `the`; or one of: `the size of`, "
    "`the place of`, `the list of`, `the distance from`, `the discards of`, `the best`, `the one`",
    "random": "draw it first, with `draw some_fact from some_pile`; then use that fact here",
    **dict.fromkeys(
        ("total", "highest", "lowest", "any", "no"),
        "inside a longer value, bracket it: `25 - (total warriors over place)`",
    ),
    "shuffle": "write `shuffle all cards into …` or `shuffle the discards into …`",
    "look": "write `look at card 1 of some_deck as some_fact`",
    "elif": ELSE_IF,
    "price": "write `pay 2` or `get 2` alone, or `price by` and a key",
}
_MISTAKES = [  # by the line up to its mistake
    (r"^end if \w+ \S+$", "name the condition with a `term`, and write `end if that_term`"),
    (
        r"\b(with|prefer|first|next) (most|fewest|highest|lowest) (\(|the \w+)$",
        "a ranking goes by one name: give this value a `term`, and write its name here",
    ),
    (r" through$", "inside a longer condition, bracket it: `(a is reachable from b through …)`"),
    (r"\bover (\w+) in$", "write `over place that place is in some_list`"),
    (r"^\w+ .*\bin( an? \w+)?$", "separate a step's values with `to`, `from`, `on`, `for` or `,`"),
]
_DESCRIPTIONS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "MONEY": "a sum of money",
    "STRING": "a phrase in quotes",
    "DATE": "a date such as 2026-01-31",
    "$END": "the end of the line",
}


def grammar_text() -> str:
    return files("botbook.grammar").joinpath("rules.lark").read_text("utf-8")


def _table_cache() -> str | bool:
    """Building the parse table takes longer than parsing both games."""
    return str(folder / "rules.lark.cache") if (folder := trusted_folder()) else False


class _WholeWords(PostLex):
    """Where only keywords may follow, Lark would still split `orange` into `or` and a name."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


class LineParser:
    def __init__(self) -> None:
        self.builder = Builder()
        self.lark = Lark(
            grammar_text(),
            parser="lalr",
            lexer="contextual",
            postlex=_WholeWords(),
            start=STARTS,
            transformer=self.builder,
            cache=_table_cache(),
        )
        patterns = {each.name: each.pattern for each in self.lark.terminals}
        self.literals = {p.value: name for name, p in patterns.items() if p.type == "str"}
        self.first_words = {start: self._first_words(start) for start in STARTS}

    def _first_words(self, start: str) -> set[str]:
        choices = self.lark.parse_interactive("", start).choices()  # type: ignore[no-untyped-call]
        return {word for word, name in self.literals.items() if name in choices}

    def next_terminals(self, text: str, start: str) -> set[str]:
        """What the grammar allows after `text`; nothing if that is no start of a line."""
        self.builder.line_numbers = [1] * (text.count("\n") + 1)
        parser: Any = self.lark.parse_interactive(text, start)
        try:
            parser.exhaust_lexer()
        except (UnexpectedInput, Problem):
            return set()
        return set(parser.accepts())

    def parse(self, parts: Parts, start: str, path: str) -> n.Line:
        self.builder.path = path
        self.builder.line_numbers = numbers = [number for number, _ in parts]
        text, first = "\n".join([part for _, part in parts]), parts[0][1]
        width, end = len(first.lstrip()), (numbers[-1], len(parts[-1][1]) + 1)
        whole = Span(path, numbers[0], len(first) - width + 1, width, end if parts[1:] else None)
        if text.strip() != ":":
            text = text.removesuffix(":")
        _check_size(text, whole)
        try:
            parsed: Any = self.lark.parse(text, start)
        except UnexpectedInput as error:
            raise self._refusal(text, error) from None
        assert isinstance(parsed, n.Line)
        parsed.at = whole
        return parsed

    def _refusal(self, text: str, error: UnexpectedInput) -> Problem:
        """A stray character comes first, wherever it is: it explains the rest."""
        try:
            words = [self.builder.word(token) for token in self.lark.lex(text)]
        except UnexpectedCharacters as stray:
            line = self.builder.line_numbers[stray.line - 1]
            return stray_character(stray.char, Span(self.builder.path, line, stray.column))
        assert isinstance(error, UnexpectedToken)
        expected = set(error.accepts or error.expected)
        if error.token.type == "$END":
            at = Span(self.builder.path, *words[-1].at.end)
            hint = f"add {self._describe(expected - {'$END'})}"
            return Problem("syntax", "the line ends too soon", at, hint)
        word = self.builder.word(error.token)
        fitting = [each for each, name in self.literals.items() if name in expected]
        hint = suggest(word, filter(str.isalpha, fitting), f"expected {self._describe(expected)}")
        before = [each for each in words if each.place < word.place]
        hint = next((_HINTS[each] for each in (before[-1:] + before[:1]) if each in _HINTS), hint)
        said = " ".join([*before, word])
        hint = next((words for shape, words in _MISTAKES if re.search(shape, said)), hint)
        return Problem("syntax", f"`{word}` cannot stand here", word.at, hint)

    def _describe(self, expected: set[str]) -> str:
        options = [text for name, text in _DESCRIPTIONS.items() if name in expected]
        options += sorted(f"`{text}`" for text, name in self.literals.items() if name in expected)
        shown = options[:12] + ["…"] * (len(options) > 12)
        return shown[0] if len(shown) == 1 else f"one of: {', '.join(shown)}"


def _check_size(text: str, at: Span) -> None:
    is_short = len(text) <= 2 * MAX_OPERATORS and text.count("+") + text.count("-") < 10
    if is_short and text.count("(") <= MAX_BRACKETS:  # the other operators take three letters
        return
    words = _WORD.findall(text)
    if len(words) <= MAX_OPERATORS and words.count("(") <= MAX_BRACKETS:
        return
    depth = deepest = operators = 0
    for word in words:
        depth += (word == "(") - (word == ")")
        deepest = max(deepest, depth)
        operators = 0 if word == "|" else operators + (word in _OPERATORS)
        if deepest > MAX_BRACKETS or operators > MAX_OPERATORS:
            message = f"more than {MAX_BRACKETS} nested brackets or {MAX_OPERATORS} operators"
            raise Problem("too-deep", message, at, "name a part of it as a term")
    if len(words) > MAX_LINE_TOKENS:
        message = f"this line is longer than the limit of {MAX_LINE_TOKENS} words and signs"
        raise Problem("too-large", message, at, "split it")
