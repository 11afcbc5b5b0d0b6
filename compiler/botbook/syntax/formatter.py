"""Lays a rule file out: indentation, spacing and aligned tables. Comments are kept."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from botbook.diagnostics import Report
from botbook.syntax.outline import Line, outline, without_comment
from botbook.syntax.parser import parse_rules

INDENT = "  "

_STRING = r'"(?:\\.|[^"\\])*"'
_SPACES = re.compile(rf"({_STRING})|[ \t]+")
_CELL = re.compile(rf'((?:{_STRING}|[^"|])*)\|')


def format_rules(text: str, path: str, report: Report) -> str:
    """If the report then holds an error, the text is left as it is."""
    parse_rules(text, path, report)
    if report.errors:
        return text
    physical = text.split("\n")
    code = dict(_laid_out(outline(text, path, report), 0))
    result: list[str] = []
    depth = ""
    for number in range(len(physical), 0, -1):  # upwards: a comment lines up with what follows it
        original = physical[number - 1]
        comment = original[len(without_comment(original)) :].strip()
        if number in code:
            depth = code[number][: len(code[number]) - len(code[number].lstrip())]
            result.append(f"{code[number]}  {comment}" if comment else code[number])
        elif comment:
            result.append(depth + comment)
        elif result and result[-1]:
            result.append("")
    return "\n".join(result[::-1]).lstrip("\n") + "\n"


def _laid_out(lines: list[Line], depth: int) -> Iterator[tuple[int, str]]:
    for are_rows, group in groupby(lines, _is_row):
        run = list(group)
        for line, row in zip(run, _aligned(run) if are_rows else [""] * len(run), strict=True):
            for index, (number, part) in enumerate(line.parts):
                yield number, INDENT * (depth + bool(index)) + (row or _spaced(part))
            yield from _laid_out(line.body, depth + 1)


def _is_row(line: Line) -> bool:
    return len(line.parts) == 1 and line.parts[0][1].lstrip().startswith("|")


def _spaced(code: str) -> str:
    return _SPACES.sub(lambda match: match[1] or " ", code.strip())


def _aligned(rows: list[Line]) -> list[str]:
    table = [list(map(_spaced, _CELL.findall(row.parts[0][1].strip()[1:]))) for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*table, fillvalue="")]
    return [
        "| "
        + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False))
        + " |"
        for row in table
    ]
