"""The editor's core on real handbooks, where the bots' own examples are the judge."""

from random import Random

import pytest

from botbook.diagnostics import UserError
from botbook.editor import hovering
from botbook.editor.completion import choices
from botbook.editor.folder import Folder
from botbook.editor.renaming import renaming
from botbook.emitters.python.module import load_engine
from botbook.project.examples import answer, mismatches
from botbook.syntax import lines as n
from botbook.syntax.text import edited
from support.projects import ROOT, compiled


def state_of(id):
    return Folder(ROOT / "handbook" / id).state()


def failures(id, reading, edits):
    """Of the examples that were edited."""
    paths = {each.at.path for each in edits}
    texts = {x: edited(reading.text(x), [e for e in edits if e.at.path == x]) for x in paths}
    after = reading.but(texts)
    assert after.report.errors == 0, after.report.as_text()
    kept = {x: y for x, y in after.files.items() if x in paths or "examples" not in x}
    handbook = compiled(id, kept)
    engine = load_engine(handbook.game)
    outcomes = ((each, answer(handbook.game, engine, each)) for each in handbook.examples)
    return [(each.name, *found) for each, x in outcomes if (found := list(mismatches(each, x)))]


@pytest.mark.parametrize(("id", "count"), [("arkwright", 4), ("crown", 1)])
def test_a_renamed_game_keeps_its_seals_and_passes_its_examples(id, count):
    index, random, renamed = state_of(id).index, Random(id), 0
    for space in ("name", "kind", "value", "variable", "phase"):
        for symbol in random.sample(
            sorted(x for x in index.names.known if x.space == space), count
        ):
            try:
                edits = renaming(index, symbol, f"{symbol.name}_too")
            except UserError:
                continue
            assert failures(id, index.reading, edits) == [], symbol
            renamed += 1
    assert renamed >= 4 * count


@pytest.mark.parametrize("id", ["arkwright", "crown"])
def test_every_step_has_a_sentence_and_every_declaration_a_hover(id):
    state = state_of(id)
    lines = [(x, each) for x in state.reading.handbook.lines for each in state.reading.placed(x)]
    steps = [(x, each.line.at.line) for x, each in lines if isinstance(each.line, n.Step)]
    assert len(steps) > 50
    assert [(path, x) for path, x in steps if x not in state.sentences(path)] == []
    rules = [each for _, each in lines if isinstance(each.line, n.Rule)][::8]
    assert all(hovering.on_the_sheet(state.documents, each) for each in rules)


def test_each_line_of_a_search_and_each_row_of_a_map_has_a_sentence():
    state, said = state_of("crown"), []
    for path in state.reading.handbook.lines:
        for line, above in state.reading.placed(path):
            is_listed = isinstance(line, n.Aim | n.AtMost | n.Prefer | n.Row)
            if is_listed and isinstance(above[0], n.Map | n.Search):
                said.append(state.sentences(path).get(line.at.line))
    assert None not in said
    assert {"Punjab: Delhi, Bombay", "On a tie, the southernmost."} <= set(said)


def test_the_name_that_stands_there_is_among_the_completions():
    state, missed = state_of("arkwright"), []
    uses = [x for path in state.reading.handbook.lines for x in state.index.in_file(path)]
    lines = {each: state.reading.line_at(*each.at[:2]).line for each in uses if not each.declares}
    for use in Random(1).sample(
        [x for x in lines if not isinstance(lines[x], n.Named | n.Row)], 150
    ):
        offered = choices(state.reading, *use.at[:3])[1]
        missed += [use] * (use.symbol.name not in [each.label for each in offered])
    assert missed == []
