"""Parses each line on its own, so that one run finds every syntax error."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from botbook.diagnostics import Problem, Report, Span
from botbook.syntax import lines as n
from botbook.syntax import parsed_before
from botbook.syntax.outline import Line, outline
from botbook.syntax.values import moved

if TYPE_CHECKING:
    from botbook.syntax.line_parser import LineParser, Parts

_VISIBILITY = re.compile(r"^(private|retired) ")
_MARK = re.compile(r' *((source|assumed|gap|erratum) +[\w"]|(reads|sealed) +"|base +rule)')
TRAITS: dict[type[n.Line], re.Pattern[str]] = {  # the first words that are keywords under a line
    n.Fact: re.compile(r" *(starts|usually|worked|holds|kept +until)\b"),
    n.Deck: re.compile(r" *(copies|reshuffled|worked)\b"),
    n.Purse: re.compile(r" *never\b"),
    n.Records: re.compile(r" *column\b"),
    n.Search: re.compile(r" *(from|through|at|prefer +(the largest|\w+ +total))\b"),
}


@cache
def line_parser() -> "LineParser":
    """Loading Lark takes a tenth of a `check`, so it waits for a file that has changed."""
    from botbook.syntax.line_parser import LineParser

    return LineParser()


@cache
def first_words() -> dict[str, set[str]]:
    """The keywords that can begin each sort of line, and so cannot be names there."""
    found: dict[str, set[str]] | None = parsed_before.recalled("", "first words")
    if found is None:
        found = line_parser().first_words
        parsed_before.keep("", "first words", found)
    return found


@lru_cache(maxsize=20_000)
def _earlier(start: str, texts: tuple[str, ...]) -> list[n.Line]:
    """The line that these texts gave before, if any."""
    return []


def _parsed(path: str, start: str, parts: "Parts") -> n.Line:
    """Many lines repeat, and an edit leaves the rest as they were, so each is parsed once."""
    first = parts[0][0]
    earlier = _earlier(start, tuple([f"{number - first} {text}" for number, text in parts]))
    if not earlier:
        earlier.append(line_parser().parse(parts, start, path))
    line = earlier[0]
    return line.but() if line.at[:2] == (path, first) else moved(line, path, first - line.at.line)


def parse_rules(text: str, path: str, report: Report) -> list[n.Line]:
    """The file's declarations. A line that does not parse is kept as `Broken`."""

    def parse(line: Line, start: str, traits: re.Pattern[str] | None = None) -> n.Line:
        first = line.parts[0][1]
        if traits and traits.match(first):
            start = "trait"
        if start == "case" and _MARK.match(first):
            start = "line"
        try:
            node = _parsed(path, start, line.parts)
        except Problem as problem:
            report.add(problem)
            node = broken(re.findall(r"\w+", _VISIBILITY.sub("", first))[:2], problem.at)
            if node.words[:1] in (["by"], ["search"]) or first.lstrip().startswith("|"):
                return node
        inner = "case" if isinstance(node, n.By) else "line"
        node.body = [parse(child, inner, TRAITS.get(type(node))) for child in line.body]
        return node

    return [parse(line, "declaration") for line in outline(text, path, report)]


def broken(words: list[str], at: Span) -> n.Broken:
    line = n.Broken(words)
    line.node, line.at = "broken", at
    return line
