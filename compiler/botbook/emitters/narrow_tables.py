"""Cuts a table into pieces that each fit a column of a sheet, with no word broken."""

from collections.abc import Callable
from itertools import groupby
from typing import Any
from unicodedata import east_asian_width

from botbook.english.tables import Box, Table
from botbook.english.words import Text, plain

_COLUMN = 180.0  # points, as are all widths here
_PADDING = 4.5
_LONGEST_WORD = 80.0  # the template breaks longer ones


def fitted(table: Table, shown: Callable[[Text], object]) -> list[dict[str, Any]]:
    if not table:
        return []
    rows = [[box for box in row for _ in range(box.span)] for row in table]
    columns = list(zip(*rows, strict=True))
    least = [max(_widest(box, True) for box in each) for each in columns]
    most = [_roomy(each) for each in columns]
    stub = [0] if len(rows) > 1 and (rows[1][0].is_head or not rows[1][0].text) else []
    pieces = [stub.copy()]
    for index in range(len(stub), len(columns)):
        if pieces[-1] != stub and sum(least[x] for x in (*pieces[-1], index)) > _COLUMN:
            pieces.append(stub.copy())
        pieces[-1].append(index)
    return [
        {
            "widths": _shared_out([least[x] for x in piece], [most[x] for x in piece]),
            "rows": [_cells([row[x] for x in piece], shown) for row in rows],
        }
        for piece in pieces
    ]


def _roomy(column: tuple[Box, ...]) -> float:
    """Wide enough for all but a few long cells to keep to one line."""
    widths = sorted(_widest(box, False) for box in column)
    return max(widths[len(widths) * 3 // 4], *(_widest(box, True) for box in column))


def _cells(boxes: list[Box], shown: Callable[[Text], object]) -> list[dict[str, Any]]:
    runs = [list(run) for _, run in groupby(boxes, id)]
    return [{"text": shown(x[0].text), "span": len(x), "head": x[0].is_head} for x in runs]


def _shared_out(least: list[float], most: list[float]) -> list[float]:
    wanted, spare = sum(most) - sum(least), max(0.0, _COLUMN - sum(least))
    share = min(1.0, spare / wanted) if wanted else 0.0
    return [round(a + (b - a) * share, 1) for a, b in zip(least, most, strict=True)]


def _widest(box: Box, by_word: bool) -> float:
    words, icons = plain(box.text), sum(each.role == "icon" for each in box.text)
    if by_word:
        width = min(_LONGEST_WORD, max(map(text_width, words.split() or [""]))) + 11 * bool(icons)
    else:
        width = min(2 * _COLUMN, text_width(words) + 11 * icons)
    return width / box.span + _PADDING


def text_width(words: str) -> float:
    """A little more than it takes at 8.5 pt."""

    def width(letter: str) -> float:
        if letter in "mwMW@%—" or east_asian_width(letter) == "W":
            return 8.5 if letter not in "mw" else 6.9
        return 2.6 if letter in " iljtfr.,;:'!" else 5.8 if letter.isupper() else 4.3

    return sum(map(width, words))
