"""What can stand at the cursor. The grammar gives the keywords. For the names, a stand-in is
typed there, and the checker says what it had hoped to find."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from botbook.analysis.scope import Miss
from botbook.diagnostics import Problem, Report, Span
from botbook.editor.names import STRING
from botbook.editor.reading import Reading
from botbook.editor.signatures import signature
from botbook.model.expressions import Type
from botbook.model.game import Declaration, Valued, is_retired
from botbook.syntax import lines as n
from botbook.syntax.outline import Line, outline, without_comment
from botbook.syntax.parser import TRAITS, line_parser
from botbook.syntax.schema import may_stand_under

STAND_IN = "zz_being_typed"

# What a line that stops at the cursor may still need, before it parses.
_ENDINGS = ["", ")", " |", " to x", " from x", " by 1", " left 1", " times", " done", " else x"]
_ENDINGS += [" dice for x", " over x", " = 0", ") = 0", ": number", " first", " as x"]
_SWITCHES = {"SILENT": "action", "IN": "favor", "KEPT": "fact"}  # one line to the schema
_TYPES = ["number", "money", "list of", "order of"]


class Choice(NamedTuple):
    label: str
    sort: str  # a declaration's keyword, or value, variable, book or keyword
    detail: str = ""
    rank: int = 1  # the lowest are listed first


def choices(reading: Reading, path: str, number: int, column: int) -> tuple[Span, list[Choice]]:
    """With the start of a word that they replace."""
    lines = list(reading.lines(path))
    before, after = lines[number - 1][: column - 1], lines[number - 1][column - 1 :]
    lead, rest = re.sub(r"\w*$", "", before), re.sub(r"^\w*", "", after)
    typed = Span(path, number, len(lead) + 1, len(before) - len(lead))
    is_in_phrase = STRING.findall(f"{lead}x")[-1:] and STRING.findall(f"{lead}x")[-1].endswith("x")
    is_in_comment = not without_comment(f"{lead}x").endswith("x")
    if is_in_comment or (is_in_phrase and not lead.endswith("{")):
        return typed, []
    if is_in_phrase:
        rest = "}" + rest.removeprefix("}")
        rest += '"' * ('"' not in rest)
    lines[number - 1] = lead + STAND_IN + without_comment(f"{lead}{rest}")[len(lead) :]
    if not (chain := _lines_down_to(number, "\n".join(lines), path)):
        return typed, []
    above = reading.line_at(path, chain[-2].number) if chain[1:] else None
    parent = above.line if above else None
    starts = _starts(parent) if chain[1:] else ["declaration"]
    text = "\n".join(part for _, part in chain[-1].parts)
    found = [] if is_in_phrase else list(_keywords(text.partition(STAND_IN)[0], starts, parent))
    last = chain[-1].parts[-1][0]
    code = without_comment(lines[last - 1]).removesuffix(":")
    lines[last - 1] = code + _ending(text.removesuffix(":"), starts)
    probed = reading.but({path: "\n".join(lines)})
    for miss in (each for each in probed.symbols.misses if each.name == STAND_IN):
        found += _names(miss, reading, probed)
        if miss.expected and miss.expected.kind and re.search(r"\bis (not )?$", lead):
            values = set(probed.symbols.values(miss.expected))
            groups = (id for id, x in probed.symbols.kinds.items() if values > set(x.values))
            found += [Choice(str(each), "kind") for each in groups]
    is_type = not chain[1:] or lead.lstrip().startswith("column")
    if is_type and re.search(r": *$", lead) and any(each.sort == "kind" for each in found):
        found += [Choice(each, "keyword") for each in _TYPES]
    best = {each.label: each for each in sorted(found, key=lambda each: -each.rank)}
    return typed, sorted(best.values(), key=lambda each: (each.rank, each.label))


def _lines_down_to(number: int, text: str, path: str) -> list[Line]:
    """The line that holds that physical line, after those that it stands under."""
    chain: list[Line] = []
    try:
        level = outline(text, path, Report())
    except Problem:
        return []
    while earlier := [each for each in level if each.number <= number]:
        chain.append(earlier[-1])
        level = earlier[-1].body
    return chain


def _starts(parent: n.Line | None) -> list[str]:
    return ["case"] if isinstance(parent, n.By) else ["trait"] * (type(parent) in TRAITS) + ["line"]


def _ending(text: str, starts: list[str]) -> str:
    parser = line_parser()
    fitting = (x for x in _ENDINGS for y in starts if "$END" in parser.next_terminals(text + x, y))
    return next(fitting, "")


def _keywords(before: str, starts: list[str], parent: n.Line | None) -> Iterator[Choice]:
    for start in starts:
        terminals = line_parser().next_terminals(before, start)
        if parent and not before.strip() and start != "case" and not isinstance(parent, n.Broken):
            fitting = (x for x, node in _first_terminals() if may_stand_under(parent.node, node))
            terminals &= set(fitting) - {x for x, node in _SWITCHES.items() if node != parent.node}
        yield from (Choice(x, "keyword", rank=3) for name in terminals for x in _spellings(name))


@cache
def _first_terminals() -> list[tuple[str, str]]:
    """Each word that can begin an indented line, with that line's name in the schema."""
    rules: list[Any] = line_parser().lark.rules

    def first(symbol: Any) -> list[str]:
        inner = (x.expansion[0] for x in rules if x.origin == symbol)
        return [symbol.name] if symbol.is_term else [name for x in inner for name in first(x)]

    lines = (x for x in rules if x.origin.name in ("mark", "attribute", "step", "trait"))
    return [(name, str(each.alias)) for each in lines for name in first(each.expansion[0])]


@cache
def _spellings(terminal: str) -> list[str]:
    """Of a keyword, or of a phrase such as /the\\s+(size|place)\\s+of\\b/."""
    patterns = {each.name: each.pattern.value for each in line_parser().lark.terminals}
    words = re.sub(r"\(\?=.*|\\b", "", patterns.get(terminal, "")).replace(r"\s+", " ")
    parts = re.split(r"\(([^)]*)\)", re.sub(r"\)\?", "|)", words))
    spelled = map("".join, product(*(each.split("|") for each in parts)))
    return [each for each in spelled if re.fullmatch(r"[a-z ]+", each)]


def _names(miss: Miss, reading: Reading, probed: Reading) -> Iterator[Choice]:
    symbols, wanted = probed.symbols, miss.expected

    def declared(each: Declaration, rank: int = 1) -> Iterator[Choice]:
        whole = reading.game.declarations.get(each.id, each)
        if not is_retired(whole):
            yield Choice(each.id, whole.keyword, signature(whole).with_phrase, rank)

    def rank_of(given: Type) -> int | None:
        """A condition may also begin with what it compares."""
        if wanted is None or symbols.fits(given, wanted):
            return 1
        if given.base == "kind" and wanted.kind:
            return 2 if set(symbols.values(given)) & set(symbols.values(wanted)) else None
        is_numbered = given.base == "kind" and symbols.kinds[given.kind].is_numbered
        return 2 if wanted.base == "flag" or (wanted.numeric and is_numbered) else None

    for name in miss.names:
        if miss.what in ("kind", "value", "book"):
            yield Choice(str(name), miss.what)
        elif name in symbols.declarations:
            yield from declared(symbols.declarations[name])
    if not miss.scope:
        return
    for value in symbols.values(wanted) if wanted and wanted.kind else ():
        yield Choice(value, "value", wanted.kind if wanted else "", 0)
    for name, variable in miss.scope.variables:
        yield from [Choice(str(name), "variable", "", 0)] * bool(rank_of(variable.type))
    for each in symbols.declarations.values():
        if isinstance(each, Valued) and (rank := rank_of(each.type)):
            yield from declared(each, rank)
