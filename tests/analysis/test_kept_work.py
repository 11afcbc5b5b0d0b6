"""An edit in one file reaches what was worked out from another, which was not touched."""

import pytest

from botbook.analysis.game import understand
from botbook.diagnostics import Report
from botbook.model.seals import passages, seal_of
from support.projects import files_of, game_from

OTHER = "handbook/bot/02-other.rules"


def beside(rules, other):
    return files_of(rules) | {OTHER: b'phase other "Other":\n  source book p1\n' + other.encode()}


def codes(files):
    understand("bot", files, report := Report())
    return {(each.at.path, each.code) for each in report.problems if each.code != "unused"}


def towns(count):
    return 'kind town "town": ' + ", ".join(f"t{number}" for number in range(count))


@pytest.mark.parametrize(
    ("declaration", "edited", "code"),
    [
        ('fact home "the home": town', "", "unknown-name"),
        ('fact walls "the walls" of town: 0..9', "", "unknown-name"),
        ('fact road "the road" (start: town, goal: town): yes/no', towns(45), "too-large"),
    ],
)
def test_a_first_line_follows_its_kinds(declaration, edited, code):
    """44 towns have 1,936 pairs, and 45 have more than the limit of 2,000."""
    assert codes(beside(towns(44), declaration)) == set()
    assert codes(beside(edited, declaration)) == {(OTHER, code)}
    assert codes(beside(towns(44), declaration)) == set()


def test_a_seal_follows_a_helper_that_its_wording_covers():
    helper = 'term toll "the toll": number = {}\n'
    sealed = 'term fee "the fee": number = toll + 1\n  reads "One more than the toll."\n'
    game = game_from(beside(helper.format(2), sealed))
    sealed += f'  sealed "{seal_of(next(passages(game)).node, game)}"\n'
    assert codes(beside(helper.format(2), sealed)) == set()
    assert codes(beside(helper.format(3), sealed)) == {(OTHER, "stale-seal")}
