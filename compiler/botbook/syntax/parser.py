"""Parses each line on its own, so that one run finds every syntax error."""

import os
import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from lark import Lark

from botbook.diagnostics import Problem, Report, Span, suggest
from botbook.syntax.automaton import Automaton, Stuck, Token
from botbook.syntax.builder import Builder, Parsed, Word
from botbook.syntax.outline import Line, outline
from botbook.syntax.text import stray_character

MAX_LINE_TOKENS = 400
MAX_BRACKETS = 8
MAX_OPERATORS = 40
MAX_DIGITS = 9
STARTS = ["declaration", "line", "case"]

_MARK = re.compile(r' *(source|assumed|gap|erratum) +[\w"]')
_OPERATORS = {"not", "if", "+", "-", "at"}
_HINTS = {  # by the word before the mistake, or the line's first
    "the": "write `a …` to choose one, and a name without `the`",
    "elif": "write `else if`",
    "price": "write `pay 2` or `get 2` alone, or `price by` and a key",
}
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
    """Building the parse table takes longer than parsing both games. Lark keeps it as a pickle,
    so it goes beside this module's bytecode, which is trusted already, and never in a shared
    temporary folder."""
    folder = Path(__file__).with_name("__pycache__")
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
    return str(folder / "rules.lark.cache") if os.access(folder, os.W_OK) else False


class LineParser:
    """Splits a line into the grammar's tokens, and words what the grammar refuses."""

    def __init__(self) -> None:
        self.lark = Lark(
            grammar_text(),
            parser="lalr",
            lexer="basic",
            start=STARTS,
            transformer=Builder(),
            cache=_table_cache(),
        )
        terminals = {each.name: each.pattern for each in self.lark.terminals}
        self.literals = {p.value: name for name, p in terminals.items() if p.type == "str"}
        signs = sorted((text for text in self.literals if not text.isalpha()), key=len)
        groups = [
            f"(?P<{name}>{terminals[name].value})"
            for name in ("DATE", "NUMBER", "MONEY", "STRING", "NAME")
        ]
        groups += [f"(?P<SIGN>{'|'.join(map(re.escape, signs[::-1]))})", r"(?P<STRAY>[^ \t])"]
        self.token = re.compile("|".join(groups))
        self.automata = {start: Automaton(self.lark, start, self.literals) for start in STARTS}
        self.first_words = {start: each.first_words() for start, each in self.automata.items()}

    def parse(self, line: Line, start: str, path: str) -> Parsed:
        tokens = self.tokens(line, path)
        if len(tokens) > 1 and tokens[-1][1] == ":":
            tokens.pop()
        whole = Span(path, line.number, line.indent + 1, len(line.parts[0][1]) - line.indent)
        _check_size(tokens, whole)
        try:
            parsed: Parsed = self.automata[start].parse(tokens)
        except Stuck as stuck:
            raise self._unexpected(stuck.word, tokens, stuck.expected) from None
        parsed["at"] = whole
        return parsed

    def tokens(self, line: Line, path: str) -> list[Token]:
        tokens = []
        for number, text in line.parts:
            for match in self.token.finditer(text):
                sort, word = match.lastgroup or "", Word(match.group())
                word.place = (path, number, match.start() + 1, len(word))
                if sort == "SIGN":
                    sort = self.literals[word]
                elif sort == "STRAY":
                    raise stray_character(word, word.at)
                elif len(word) > MAX_DIGITS and sort in ("NUMBER", "MONEY"):
                    hint = f"use at most {MAX_DIGITS} digits"
                    raise Problem("too-large", "this number is too large", word.at, hint)
                tokens.append((sort, word))
        return tokens

    def _unexpected(self, word: Word, tokens: list[Token], expected: set[str]) -> Problem:
        if not word:
            last = tokens[-1][1].at
            at = Span(last.path, last.line, last.column + last.width)
            hint = f"add {self._describe(expected - {'$END'})}"
            return Problem("syntax", "the line ends too soon", at, hint)
        words = [text for text, name in self.literals.items() if name in expected and text != word]
        hint = suggest(word, filter(str.isalpha, words), f"expected {self._describe(expected)}")
        before = [each for _, each in tokens if each.place < word.place]
        hint = next((_HINTS[each] for each in (before[-1:] + before[:1]) if each in _HINTS), hint)
        return Problem("syntax", f"`{word}` cannot stand here", word.at, hint)

    def _describe(self, expected: set[str]) -> str:
        options = [text for name, text in _DESCRIPTIONS.items() if name in expected]
        options += sorted(f"`{text}`" for text, name in self.literals.items() if name in expected)
        shown = options[:12] + ["…"] * (len(options) > 12)
        return shown[0] if len(shown) == 1 else f"one of: {', '.join(shown)}"


@cache
def line_parser() -> LineParser:
    return LineParser()


def parse_rules(text: str, path: str, report: Report) -> list[Parsed]:
    """The file's declarations. A line that does not parse becomes a `broken` node."""

    parser = line_parser()

    def parse(line: Line, start: str) -> Parsed:
        if start == "case" and _MARK.match(line.parts[0][1]):
            start = "line"
        try:
            node = parser.parse(line, start, path)
        except Problem as problem:
            report.add(problem)
            words = re.findall(r"\w+", line.parts[0][1])
            node = {"node": "broken", "at": problem.at, "words": words[:2]}
            if words[:1] == ["by"] or line.parts[0][1].lstrip().startswith("|"):
                return {**node, "body": []}
        inner = "case" if node["node"] == "by" else "line"
        node["body"] = [parse(child, inner) for child in line.body]
        return node

    return [parse(line, "declaration") for line in outline(text, path, report)]


def _check_size(tokens: list[Token], at: Span) -> None:
    words: list[str] = [word for _, word in tokens]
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
    if len(tokens) > MAX_LINE_TOKENS:
        message = f"this line is longer than the limit of {MAX_LINE_TOKENS} words and signs"
        raise Problem("too-large", message, at, "split it")
