"""The sheets as the app shows them, a section on each card."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from botbook.emitters.sheets import Sheet
from botbook.english.blocks import block_id
from botbook.english.document import narrowings
from botbook.model.game import Game, Rule
from botbook.model.graph import evaluation_graph, reachable
from botbook.play.state import Json

_FOR_PAPER = ("pieces", "picture")


def sheets_data(game: Game, sheets: Sequence[Sheet]) -> Json:
    """Sheets share most of their blocks, so each is listed once and then named by its number."""
    numbers: dict[str, int] = {}

    def number(part: Json) -> int:
        return numbers.setdefault(json.dumps(part), len(numbers))

    def section(data: Json) -> int:
        groups = [{**x, "blocks": list(map(number, x["blocks"]))} for x in data["groups"]]
        return number({**data, "groups": groups})

    listed = [
        {
            "fixed": fixed,
            "book": sheet.data["book"],
            "scale": sheet.data["scale"],
            "sections": list(map(section, sheet.data["sections"])),
        }
        for fixed, sheet in zip(narrowings(game), sheets, strict=True)
    ]
    return {"sheets": listed, "parts": [_without_blanks(json.loads(each)) for each in numbers]}


def _without_blanks(data: Any) -> Any:
    if isinstance(data, list):
        return list(map(_without_blanks, data))
    if not isinstance(data, dict):
        return data
    return {key: _without_blanks(x) for key, x in data.items() if x and key not in _FOR_PAPER}


def needed_elsewhere(game: Game, whole: Sheet, homes: Mapping[str, str]) -> dict[str, list[str]]:
    """By phase: the blocks of other sections that its card leans on."""
    places = {
        id: (part.id, block.id)
        for part in whole.parts
        for group in part.groups
        for block in group.blocks
        for id in (block.id, *block.columns)
    }
    found = {}
    for phase in dict.fromkeys(homes.values()):
        own = [x.id for x in game.all(Rule) if x.phase == phase and not x.marks.is_base]
        reached = (places.get(block_id(x)) for x in reachable(evaluation_graph(game), own))
        found[phase] = sorted({x[1] for x in reached if x and x[0] != phase})
    return found
