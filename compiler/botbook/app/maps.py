"""A map on a grid narrow enough for a phone, where each place is large enough to tap."""

from itertools import combinations, product

from botbook.emitters.map_picture import Picture, picture
from botbook.english.blocks import Block
from botbook.english.voice import Voice
from botbook.english.words import plain
from botbook.model.game import Game, Term
from botbook.play.state import Json

Cell = tuple[int, int]


def maps_data(game: Game, blocks: list[Block]) -> dict[str, Json]:
    """By kind: the first map of it that can be drawn."""
    found: dict[str, Json] = {}
    for block in blocks:
        if drawn := picture(block.links):
            kind = game.kinds[game.get(block.id, Term).params[0].type.kind]
            by_label = dict(zip(kind.labels, kind.values, strict=True))
            places = [by_label.get(label) for label, _ in block.links]
            if all(places) and kind.id not in found:
                title = plain(Voice(game).kind_noun(kind.id, True))
                cells = dict(zip(places, _on_a_grid(drawn), strict=True))
                found[kind.id] = {"title": title, "places": [*cells.items()], "roads": drawn.roads}
    return found


def _on_a_grid(drawn: Picture) -> list[Cell]:
    """Each place starts near where the picture has it; swaps then shorten the roads."""
    count = len(drawn.points)
    columns = 3 if count <= 10 else 4
    rows = -(-count * 4 // (columns * 3))
    points = [(y, x) if drawn.width > drawn.height else (x, y) for x, y in drawn.points]
    width, height = sorted((drawn.width, drawn.height))
    free = list(product(range(columns), range(rows)))
    cells = []
    for x, y in points:
        wanted = x / width * columns - 0.5, y / height * rows - 0.5
        cells.append(min(free, key=lambda cell: _apart(cell, wanted)))
        free.remove(cells[-1])
    cells += free
    near = [[a + b - at for a, b in drawn.roads if at in (a, b)] for at in range(len(cells))]

    def cost(*places: int) -> float:
        return sum(_apart(cells[at], cells[x]) ** 2 for at in places for x in near[at])

    is_better = True
    while is_better:
        is_better = False
        for a, b in combinations(range(len(cells)), 2):
            before = cost(a, b)
            cells[a], cells[b] = cells[b], cells[a]
            if cost(a, b) < before:
                is_better = True
            else:
                cells[a], cells[b] = cells[b], cells[a]
    # Places are mostly listed from north to south.
    slope = sum((2 * at + 1 - count) * row for at, (_, row) in enumerate(cells[:count]))
    used = sorted({row for _, row in cells[:count]}, reverse=slope < 0)
    return [(column, used.index(row)) for column, row in cells[:count]]


def _apart(a: tuple[float, float], b: tuple[float, float]) -> float:
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
