"""The whole comparison of one game, as data that text, Markdown and JSON are made from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from botbook.analysis.examples import Example
from botbook.diff.changes import Change, compare
from botbook.diff.renames import find_renames
from botbook.diff.witness import Search
from botbook.emitters.sheets import differ, name_and_label
from botbook.english.document import Documents, narrowings
from botbook.forking import meanwhile
from botbook.model.expressions import Value
from botbook.model.game import Game

GROUPS = {"play": "Play", "interface": "Engine interface", "wording": "Wording only"}


def one_sided(game: Game, status: str) -> dict[str, Any]:
    return _entry(game, status, [])


def game_report(old: Game, new: Game, examples: Iterable[Example]) -> dict[str, Any] | None:
    renames = find_renames(old, new)
    renamed = renames.apply(old)
    changes = compare(renamed, new, renames)
    if not changes:
        return None
    report, stale_sheets = _entry(new, "changed", changes), _stale_sheets(old, new)
    if played := [each for each in changes if each.group == "play"]:
        search = Search(renamed, new, list(examples), played)
        for change in played:
            witness = search.witness(change)
            if witness and asdict(witness) not in report["witnesses"]:
                report["witnesses"].append(asdict(witness))
        report["tried"] = search.tried
    return report | {"sheets": stale_sheets()}


def _entry(game: Game, status: str, changes: list[Change]) -> dict[str, Any]:
    groups = {group: [asdict(each) for each in changes if each.group == group] for group in GROUPS}
    head = {"game": game.id, "title": game.settings.title, "status": status}
    return {
        **head,
        **groups,
        "witnesses": [],
        "tried": {"examples": 0, "generated": 0},
        "sheets": [],
    }


def _stale_sheets(old: Game, new: Game) -> Callable[[], list[dict[str, Any]]]:
    """Starts on most of them in a second process, which leaves this one time for the rest."""
    before = Documents(old)
    after = Documents(new, related=before)
    existing, wanted = list(narrowings(old)), list(narrowings(new))

    def stale(listed: Sequence[dict[str, Value]]) -> list[dict[str, Any]]:
        found = [x for x in listed if x not in existing or differ(before, after, x)]
        named = ((name_and_label(new, each), each) for each in found)
        return [{"name": name, "label": label, "facts": x} for (name, label), x in named]

    share = len(wanted) // 5 or 1
    rest = meanwhile(lambda: stale(wanted[share:])) if wanted[share:] else list
    return lambda: stale(wanted[:share]) + rest()
