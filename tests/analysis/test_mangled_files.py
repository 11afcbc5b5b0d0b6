"""However a real file is damaged, the result is a report or a game that works."""

import os
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from botbook.analysis.game import analyse
from botbook.diagnostics import Report
from botbook.diff.positions import Dealer
from botbook.emitters.python.module import load_engine
from botbook.emitters.sheets import sheet
from botbook.english.document import Documents
from botbook.project.examples import answer, mismatches
from botbook.project.loading import rules_only
from botbook.syntax.parser import line_parser
from support.projects import bundled_files

ROUNDS = int(os.environ.get("BOTBOOK_MANGLE_ROUNDS", "1"))
NOISE = [
    *sorted(line_parser().literals),
    "0",
    "-1",
    "£2",
    '"',
    '""',
    '"{x}"',
    "\n",
    "\t",
    "é",
    "*a",
    "&a",
    "{",
    "]",
]


def mangled(content, random):
    lines = content.decode().split("\n")
    at = random.choice([index for index, line in enumerate(lines) if line.strip()])
    words = re.findall(r'"[^"]*"|\w+|\S| +', lines[at])
    spot, way = random.randrange(len(words)), random.randrange(9)
    if way == 0:
        del lines[at]
    elif way == 1:
        lines.insert(random.randrange(len(lines)), lines[at])
    elif way == 2:
        lines[at] = random.choice(["  " + lines[at], lines[at][2:]])
    elif way == 3:
        cut = random.randrange(len(content))
        return content[:cut] + random.choice([b"", b"\xff" + content[cut:]])
    else:
        others = re.findall(r"\w+", "\n".join(lines[max(0, at - 8) : at + 8])) or ["x"]
        words[spot] = {4: "", 5: f" {random.choice(NOISE)} "}.get(way, random.choice(others))
        lines[at] = "".join(words)
    return "\n".join(lines).encode()


def survives(id, files, random):
    path = random.choice(sorted(files))
    report = Report()
    handbook = analyse(id, {**files, path: mangled(files[path], random)}, report)
    assert (handbook is None) == bool(report.errors)
    assert all(each.hint and each.at.path for each in report.problems), report.as_text()
    assert bool(report.as_text()) == bool(report.as_json())
    if handbook:
        engine = load_engine(handbook.game)
        assert sheet(Documents(handbook.game), {}).version
        dealer = Dealer(engine, 1)
        for each in engine.rules.entries:
            assert dealer.play_out(each, dealer.position(each, []))
        for example in handbook.examples:
            list(mismatches(example, answer(handbook.game, engine, example)))


@settings(max_examples=150 * ROUNDS)
@given(st.randoms(use_true_random=True))
def test_arkwright_with_its_examples(random):
    survives("arkwright", bundled_files("arkwright"), random)


@settings(max_examples=25 * ROUNDS)
@given(st.randoms(use_true_random=True))
def test_the_crown(random):
    survives("crown", rules_only(bundled_files("crown")), random)
