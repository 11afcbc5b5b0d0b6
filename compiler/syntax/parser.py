"""Parses each line on its own, so that one run finds every syntax error."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from lark import Lark, Token

from botbook.diagnostics import Problem, Report, Span, suggest
from botbook.syntax.automaton import Automaton, Stuck
from botbook.syntax.builder import Builder, Parsed
from botbook.syntax.outline import Line, outline
from botbook.syntax.text import stray_character

MAX_LINE_TOKENS = 400
MAX_BRACKETS = 8
MAX_OPERATORS = 40
MAX_DIGITS = 9
STARTS = ["declaration", "line", "case"]

_MARK = re.compile(r' *(source|assumed|gap|erratum) +[\w"]')
_OPERATORS = {"not", "if", "+", "-", "at"}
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
        self.builder = Builder()
        self.lark = Lark(
            grammar_text(),
            parser="lalr",
            lexer="basic",
            start=STARTS,
            transformer=self.builder,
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
        self.builder.path = path
        tokens = list(self.tokens(line, path))
        if len(tokens) > 1 and tokens[-1].value == ":":
            tokens.pop()
        whole = Span(path, line.number, line.indent + 1, len(line.parts[0][1]) - line.indent)
        _check_size(tokens, whole)
        try:
            parsed: Parsed = self.automata[start].parse(tokens)
        except Stuck as stuck:
            raise self._unexpected(stuck.token, tokens[-1], stuck.expected, path) from None
        parsed["at"] = whole
        return parsed

    def tokens(self, line: Line, path: str) -> Iterator[Token]:
        for number, text in line.parts:
            for match in self.token.finditer(text):
                sort, word, column = match.lastgroup or "", match.group(), match.start() + 1
                if sort == "STRAY":
                    raise stray_character(word, Span(path, number, column))
                if sort in ("NUMBER", "MONEY") and len(word) > MAX_DIGITS:
                    at = Span(path, number, column, len(word))
                    hint = f"use at most {MAX_DIGITS} digits"
                    raise Problem("too-large", "this number is too large", at, hint)
                sort = self.literals[word] if sort == "SIGN" else sort
                yield Token(sort, word, None, number, column)

    def _unexpected(self, token: Token, last: Token, expected: set[str], path: str) -> Problem:
        if token.type == "$END":
            at = Span(path, last.line or 1, (last.column or 1) + len(last))
            hint = f"add {self._describe(expected - {'$END'})}"
            return Problem("syntax", "the line ends too soon", at, hint)
        at = Span(path, token.line or 1, token.column or 1, len(token))
        words = [text for text, name in self.literals.items() if name in expected]
        hint = suggest(str(token), words, f"expected {self._describe(expected)}")
        return Problem("syntax", f"`{token}` cannot stand here", at, hint)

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
    words = [token.value for token in tokens]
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
