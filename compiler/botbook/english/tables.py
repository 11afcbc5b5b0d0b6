"""A grid as a printed table, with equal neighbouring cells merged."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from botbook.english import steps as sentences
from botbook.english.voice import Voice
from botbook.english.words import (
    Text,
    after_prefix,
    capitalised,
    heading,
    joined,
    lowered,
    plain,
    text,
)
from botbook.model.expressions import Choice, Expr, Grid, Literal, Pattern

ROW_WIDTH = 72  # characters; a wider table is turned on its side
_LONG = 12  # rows
_SHORT = 5  # cells, or letters in one


@dataclass(frozen=True)
class Box:
    text: Text
    span: int = 1
    is_head: bool = False


Table = tuple[tuple[Box, ...], ...]


def table(voice: Voice, grid: Grid) -> Table:
    names = [heading(sentences.key_name(voice, key)) for key in grid.keys]

    def label(depth: int, *patterns: Pattern) -> Box:
        words = sentences.patterns(voice, patterns, grid.keys[depth].type)
        return Box(capitalised(words), is_head=True)

    def boxes(values: list[Expr]) -> list[Box]:
        return [Box(capitalised(voice.noun(v)), len(list(same))) for v, same in groupby(values)]

    columns = list(dict.fromkeys(cell.patterns[-1] for cell in grid.cells))
    heads = [label(len(names) - 1, each) for each in columns]
    if len(names) == 2:
        alike: dict[tuple[Expr, ...], list[Pattern]] = {}
        for pattern, cells in groupby(grid.cells, lambda cell: cell.patterns[0]):
            alike.setdefault(tuple(cell.value for cell in cells), []).append(pattern)
        rows = [(label(0, *patterns), *boxes([*values])) for values, patterns in alike.items()]
        return ((Box(text(names[0], ", ", lowered(names[1])), is_head=True), *heads), *rows)
    # A value over two headings could be read as shared between them.
    values = [box for cell in grid.cells for box in boxes([cell.value])]
    if len(values) > _SHORT or any(len(plain(box.text)) > _SHORT for box in values):
        values = boxes([cell.value for cell in grid.cells])
    is_numbered = any(plain(box.text).isdigit() for box in heads)
    is_plain = sentences.speaks_for_itself(grid.keys[0]) and not is_numbered
    if sum(len(plain(box.text)) + 1 for box in [*heads, *values]) <= ROW_WIDTH:
        if is_plain:
            return (tuple(heads), tuple(values))
        return ((Box(names[0], is_head=True), *heads), (Box(text()), *values))
    if grid.keys[0].type.kind and not is_numbered:
        look_alike = _sides_look_alike(grid)
        grouped = _by_result(voice, grid, " or " if look_alike else None)
        is_clear = (is_plain and not look_alike) or len(grid.cells) > _LONG
        return grouped if is_clear else ((Box(names[0], is_head=True), Box(text())), *grouped)
    return tuple(
        (Box(text(names[0], " ", head.text), is_head=True), *boxes([cell.value]))
        for head, cell in zip(heads, grid.cells, strict=True)
    )


def exception(voice: Voice, grid: Grid) -> Text:
    """A table of two numbers by a yes/no needs no grid: "3 (at night: 5)"."""
    values = {cell.patterns: cell.value for cell in grid.cells if isinstance(cell.value, Literal)}
    if values.keys() != {(True,), (False,)} or grid.keys[0].type.base != "flag":
        return ()
    when, then = sentences.key_name(voice, grid.keys[0]), voice.noun(values[True,])
    return text(voice.noun(values[False,]), " (", when, ": ", then, ")")


def _sides_look_alike(grid: Grid) -> bool:
    """Whether keys that share a row would stand beside results of their own kind."""
    results = {cell.value for cell in grid.cells}
    is_merged = len(results) < len(grid.cells)
    return is_merged and any(each.type.kind == grid.keys[0].type.kind for each in results)


def _by_result(voice: Voice, grid: Grid, before_last_key: str | None) -> Table:
    """A row for each result. In a long table the commonest is "any other", and goes unsaid in
    the cells that fall back on it."""
    keys: dict[Expr, list[Pattern]] = {}
    for cell in grid.cells:
        keys.setdefault(cell.value, []).append(cell.patterns[0])
    arms = [x for cell in grid.cells if isinstance(x := _arms(cell.value)[-1], Literal)]
    usual = max(arms, key=arms.count) if arms and len(grid.cells) > _LONG else None

    def result(value: Expr) -> Text:
        if isinstance(value, Choice) and usual in _arms(value):
            is_first = value.otherwise == usual
            if isinstance(other := value.then if is_first else value.otherwise, Literal):
                test = voice.clause(value.test)
                return text(voice.noun(other), ", if " if is_first else ", unless ", test)
        return voice.noun(value)

    of = grid.keys[0].type

    def names(patterns: list[Pattern]) -> Text:
        said = [sentences.patterns(voice, (each,), of) for each in patterns]
        between = "; " if any(" " in plain(each) for each in said) else ", "
        return joined(said, between, before_last_key)

    rows = [(names(patterns), result(x)) for x, patterns in keys.items() if x != usual]
    starts = Counter(map(_opening, (words for _, words in rows)))
    shared = [start for start, count in starts.items() if start and count > 1]
    own = [(keys, words) for keys, words in rows if _opening(words) not in shared]
    found: list[tuple[Box, ...]] = [
        (Box(capitalised(a), is_head=True), Box(capitalised(b))) for a, b in own
    ]
    for start in shared:
        found.append((Box(capitalised(text(start.strip(), "…")), 2),))
        found += [
            (Box(capitalised(keys), is_head=True), Box(after_prefix(words, start)))
            for keys, words in rows
            if _opening(words) == start
        ]
    if usual:
        found.append(
            (Box(text("Any other: " if usual in keys else "Otherwise: ", voice.noun(usual)), 2),)
        )
    return tuple(found)


def _opening(result: Text) -> str:
    """What several results may have in common, up to the one thing in which they differ."""
    found = re.match(r".+ has the (most|fewest) (?=\S)", plain(result))
    return found[0] if found else ""


def _arms(value: Expr) -> tuple[Expr, ...]:
    return (value.then, value.otherwise) if isinstance(value, Choice) else (value,)


def column(voice: Voice, grid: Grid, title: Text) -> Table:
    """A one-key table down the page, so that others can stand beside it."""
    key = grid.keys[0]
    rows = (
        (
            Box(capitalised(sentences.patterns(voice, cell.patterns, key.type)), is_head=True),
            Box(capitalised(voice.noun(cell.value))),
        )
        for cell in grid.cells
    )
    head = Box(heading(sentences.key_name(voice, key)), is_head=True), Box(title, is_head=True)
    return (head, *rows)
