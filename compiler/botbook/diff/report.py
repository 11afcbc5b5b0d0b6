"""The whole comparison of one game, as data that text, Markdown and JSON are made from."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from botbook.analysis.examples import Example
from botbook.diff.changes import Change, compare
from botbook.diff.renames import find_renames
from botbook.diff.witness import Search
from botbook.emitters.sheets import sheet
from botbook.english.document import Documents, narrowings
from botbook.model.game import Game

GROUPS = {"play": "Play", "interface": "Engine interface", "wording": "Wording only"}


def one_sided(game: Game, status: str) -> dict[str, Any]:
    return _entry(game, status, [], [])


def game_report(old: Game, new: Game, examples: Sequence[Example]) -> dict[str, Any] | None:
    renames = find_renames(old, new)
    renamed = renames.apply(old)
    changes = compare(renamed, new, renames)
    if not changes:
        return None
    report = _entry(new, "changed", changes, _stale_sheets(old, new))
    if played := [each for each in changes if each.group == "play"]:
        search = Search(renamed, new, examples, played)
        for change in played:
            witness = search.witness(change)
            if witness and asdict(witness) not in report["witnesses"]:
                report["witnesses"].append(asdict(witness))
        report["tried"] = search.tried
    return report


def _entry(
    game: Game, status: str, changes: list[Change], sheets: list[dict[str, Any]]
) -> dict[str, Any]:
    groups = {group: [asdict(each) for each in changes if each.group == group] for group in GROUPS}
    head = {"game": game.id, "title": game.settings.title, "status": status}
    return {
        **head,
        **groups,
        "witnesses": [],
        "tried": {"examples": 0, "generated": 0},
        "sheets": sheets,
    }


def _stale_sheets(old: Game, new: Game) -> list[dict[str, Any]]:
    before = Documents(old)
    after = Documents(new, related=before)
    existing = list(narrowings(old))
    return [
        {"name": printed.name, "label": printed.label, "facts": fixed}
        for fixed in narrowings(new)
        if (printed := sheet(after, fixed))
        if fixed not in existing or sheet(before, fixed).version != printed.version
    ]
