"""Changes numbers, operators and the order of steps in the real handbooks. Each change must show
in the engine, in the printed text and in the diff. `make drift` tries them all."""

import os
import random
import re

import pytest

from botbook.analysis.game import analyse
from botbook.diagnostics import Report
from botbook.diff.changes import compare
from botbook.diff.meaning import Renames, meaning
from botbook.emitters.python.module import engine_source
from botbook.english.document import block, order_of_play
from botbook.english.voice import Voice
from botbook.model.graph import everything
from botbook.project.loading import rules_only
from support.projects import bundled, bundled_files

SAMPLE = 20  # of each sort of change, in each game's share
OPERATORS = {
    ">=": ">", "<=": "<", ">": ">=", "<": "<=", "+": "-", "and": "or", "or": "and",
    "most": "fewest", "fewest": "most", "highest": "lowest", "up": "down", "down": "up",
    "left": "right", "add": "subtract", "yes": "no", "pay": "get", "get": "pay",
}  # fmt: skip
NOT_RULES = re.compile(r'\s*(#|"|source|fact|kind|tally|phase|assumed|gap|text|dice)')
DECLARES = re.compile(
    r"\s*(when|only|asks|off|price|pay|get|limit|forced|involves|in part|silent|else|end)\b"
    r"|\s*[|\"=(]"
)


def indent(line):
    return len(line) - len(line.lstrip())


def changes_of(lines):
    """Each way to change a file: the sort of change, its line, and the new lines."""
    for at, line in enumerate(lines):
        if NOT_RULES.match(line):
            continue
        code = re.sub(r'"[^"]*"', lambda text: " " * len(text[0]), line)
        for found in re.finditer(r"(?<![\w.])\d+(?![\w.])|[<>]=?|\+|\b[a-z]+\b", code):
            word = found[0]
            new = str(int(word) + 1) if word.isdigit() else OPERATORS.get(word)
            if new:
                changed = line[: found.start()] + new + line[found.end() :]
                yield (
                    "number" if word.isdigit() else "operator",
                    at,
                    [*lines[:at], changed, *lines[at + 1 :]],
                )
        middle = next(
            (n for n in range(at + 1, len(lines)) if indent(lines[n]) <= indent(line)), at
        )
        if indent(line) and indent(lines[middle]) == indent(line) and middle > at:
            if not any(DECLARES.match(lines[n]) or NOT_RULES.match(lines[n]) for n in (at, middle)):
                end = next(
                    n for n in range(middle + 1, len(lines)) if indent(lines[n]) <= indent(line)
                )
                yield (
                    "order",
                    at,
                    [*lines[:at], *lines[middle:end], *lines[at:middle], *lines[end:]],
                )


def mutations():
    found = {}
    for id in ("crown", "arkwright"):
        for path, content in bundled_files(id).items():
            for sort, at, lines in (
                changes_of(content.decode().split("\n")) if path.endswith(".rules") else ()
            ):
                param = pytest.param(id, path, "\n".join(lines), id=f"{sort}-{path[9:]}:{at + 1}")
                found.setdefault(sort, []).append(param)
    if os.environ.get("BOTBOOK_ALL_MUTATIONS"):
        return [each for listed in found.values() for each in listed]
    return [each for listed in found.values() for each in random.Random(1).sample(listed, SAMPLE)]


def logic(game, keys):
    """What the engine does for these declarations: its code without sentences or version."""
    source = engine_source(game, only=set(keys)).partition("# ---- The game ----")[2]
    literals = re.compile(r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\"""")
    return literals.sub(lambda text: "" if " " in text[0] else text[0], source), meaning(game.play)


def printed(game, keys):
    declared = everything(game)
    blocks = [block(Voice(game).inside(declared[key]), declared[key]) for key in keys]
    return blocks, order_of_play(game)


@pytest.mark.parametrize(("id", "path", "text"), mutations())
def test_a_change_shows_in_the_engine_the_text_and_the_diff(id, path, text):
    old, report = bundled(id).game, Report()
    handbook = analyse(id, {**rules_only(bundled_files(id)), path: text.encode()}, report)
    if handbook is None:
        assert report.errors  # refused by `check`, so it cannot drift
        return
    new = handbook.game
    before, after = everything(old), everything(new)
    changed = [k for k in before if before[k] != after[k]]
    changed = [key for key in changed if meaning(before[key]) != meaning(after[key])]
    if not changed and meaning(old.play) == meaning(new.play):
        # Only the cases of a `by` trade places, or a note's condition changes.
        assert all(each.group == "wording" for each in compare(old, new, Renames()))
        return
    assert logic(new, changed) != logic(old, changed)
    assert printed(new, changed) != printed(old, changed)
    assert any(each.group != "wording" for each in compare(old, new, Renames()))
