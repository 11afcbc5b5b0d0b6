"""Turns a problem's hint into edits."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from botbook.diagnostics import Fix, Problem, Span
from botbook.editor.reading import Placed, Reading, last_line
from botbook.project.sealing import renewal, stale_in
from botbook.syntax import lines as n
from botbook.syntax.outline import without_comment
from botbook.syntax.text import Edit

GAP = 'gap "The source does not say."'


class Action(NamedTuple):
    title: str
    edits: list[Edit]


def action_for(problem: Problem, reading: Reading) -> Action | None:
    hint, at = problem.hint, problem.at
    lines, placed = reading.lines(at.path), reading.line_at(at.path, at.line)
    if problem.code == "stale-seal":
        edits = [renewal(each, lines) for each in stale_in(reading.game) if each.at == at]
        return Action("I have reread this wording: seal it", edits)
    if not isinstance(hint, Fix) or at.line > len(lines):
        return None
    if hint.pattern:
        edits = list(_replaced(hint, at, lines[at.line - 1]))
    elif placed and hint.removes:
        first, last = placed.line.at.line, last_line(placed.line)
        is_apart = not any(x.strip() for x in lines[first - 2 : first - 1] + lines[last : last + 1])
        edits = [Edit(Span(at.path, first, 1, 0, (last + 1 + is_apart, 1)), "")]
    else:
        edits = list(_with_cases(placed, hint.missing, lines)) if placed else []
    return Action(hint.label, edits) if edits else None


def _replaced(fix: Fix, at: Span, line: str) -> Iterator[Edit]:
    found = list(
        re.compile(fix.pattern).finditer(line, 0 if fix.is_for_whole_line else at.column - 1)
    )
    for each in found if fix.is_for_whole_line else found[:1]:
        place = Span(at.path, at.line, each.start() + 1, len(each[0]))
        yield Edit(place, each.expand(fix.replacement))


def _with_cases(placed: Placed, missing: tuple[str, ...], lines: list[str]) -> Iterator[Edit]:
    line, path = placed.line, placed.line.at.path
    if isinstance(line, n.Row):  # the heading, so they are columns
        for row in placed.above[-1].under(n.Row):
            cells = missing if row is line else [GAP] * len(missing)
            end = row.at.end[0]
            after = Span(path, end, len(without_comment(lines[end - 1])) + 1, 0)
            yield Edit(after, "".join(f" {each} |" for each in cells))
        return
    table = placed.above[-1] if isinstance(line, n.Column) else line
    if isinstance(table, n.By):
        last: n.Line = table.under(n.Case)[-1]
        added = [x for each in missing for x in (f"{each}:", f"  stop at {GAP}")]
    else:
        last = row = table.under(n.Row)[-1]
        added = [f"| {each} |" + f" {GAP} |" * (len(row.cells) - 1) for each in missing]
    end, indent = last_line(last), " " * (last.at.column - 1)
    after = Span(path, end, len(lines[end - 1]) + 1, 0)
    yield Edit(after, "".join(f"\n{indent}{each}" for each in added))
