"""Renaming or deleting any one declaration gives an error or a clean build, never a crash.

The examples are left out, as the preview leaves them out: they would only add errors.
"""

import os
import re

import pytest

from botbook.app.script import app_script
from botbook.diagnostics import CompileError, Report
from botbook.emitters.javascript.module import engine_code
from botbook.emitters.pages import GamePages
from botbook.emitters.python.module import load_plan
from botbook.emitters.sheets import sheet
from botbook.english.document import Documents, narrowings
from botbook.lowering.game import lower_game
from botbook.project.loading import load_to_print, read_sources, rules_only
from support.projects import ROOT

# A line at the left margin, with all that stands under it. The group is its id, if it has one.
DECLARATION = re.compile(r"^(?:private |retired )*[a-z]+(?: (\w+))?.*\n(?:(?: .*|#.*)?\n)*", re.M)
BOTS = {**read_sources(ROOT / "handbook"), **read_sources(ROOT / "handbook/_starter")}
# The whole Crown takes a quarter of an hour: BOTBOOK_ROUNDS=15 tries it.
STRIDES = {"starter": 1, "arkwright": 1, "crown": max(1, 15 // int(os.getenv("BOTBOOK_ROUNDS", 1)))}


def variants(files):
    for path in sorted(each for each in files if each.endswith(".rules")):
        text = files[path].decode()
        for found in DECLARATION.finditer(text):
            yield f"without {found[0][:40]}", path, text[: found.start()] + text[found.end() :]
            if found[1]:
                renamed = f"{text[: found.end(1)]}s{text[found.end(1) :]}"
                yield f"renamed {found[0][:40]}", path, renamed


def build(game, lender):
    """All that is made from rules. Typst and MkDocs only lay it out."""
    plan, documents = lower_game(game), Documents(game, lender)
    sheets, pages = [sheet(documents, each) for each in narrowings(game)], GamePages(documents)
    assert load_plan(plan) and engine_code(plan) and app_script(documents, sheets)
    assert all(pages.page(each, sheets, ()) for each in pages.titles)
    return documents


@pytest.mark.parametrize("id", STRIDES)
def test_an_error_or_a_clean_build(id):
    files = rules_only(BOTS[id])
    lender, refused, built = build(load_to_print({id: files}, Report())[id].game, None), 0, 0
    for name, path, text in list(variants(files))[:: STRIDES[id]]:
        print(name)
        try:
            game = load_to_print({id: files | {path: text.encode()}}, report := Report())[id].game
        except CompileError:
            assert all(each.hint and each.at.path for each in report.problems)
            refused += 1
        else:
            build(game, lender)
            built += 1
    assert refused > 10 and built
