"""Draws a map from its links alone: places lie about as far apart as they are links apart."""

from collections import deque
from functools import cache
from html import escape
from math import sqrt
from textwrap import wrap
from typing import NamedTuple

from botbook.emitters.narrow_tables import text_width

Links = tuple[tuple[str, tuple[str, ...]], ...]
Point = tuple[float, float]

MOST_PLACES = 60  # beyond that, the table reads better
_LINE = 9.5  # points
_ROUNDS = 80


class Picture(NamedTuple):
    labels: list[list[str]]
    points: list[Point]
    sizes: list[Point]
    roads: list[tuple[int, int]]
    width: int
    height: int

    def svg(self, ink: str, paper: str) -> str:
        parts = []
        for start, end in self.roads:
            (x1, y1), (x2, y2) = self.points[start], self.points[end]
            parts.append(f'<path d="M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" stroke="{ink}"/>')
        for lines, (x, y), (w, h) in zip(self.labels, self.points, self.sizes, strict=True):
            box = f'x="{x - w / 2:.0f}" y="{y - h / 2:.0f}" width="{w:.0f}" height="{h:.0f}"'
            parts.append(f'<rect {box} rx="4" style="fill:{paper}" stroke="{ink}"/>')
            for number, line in enumerate(lines, 1):
                place = f'x="{x:.0f}" y="{y - h / 2 + number * _LINE:.1f}"'
                parts.append(f'<text {place} fill="{ink}">{escape(line)}</text>')
        frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}"'
        style = 'font-family="Libertinus Serif, serif" font-size="8.5" text-anchor="middle"'
        return f'<svg {frame} {style} stroke-width="0.6">{"".join(parts)}</svg>'


@cache
def picture(links: Links) -> Picture | None:
    names = [name for name, _ in links]
    if not 1 < len(names) <= MOST_PLACES or len(set(names)) < len(names):
        return None
    near = [[names.index(x) for x in others if x in names] for _, others in links]
    apart = [_distances(near, start) for start in range(len(names))]
    labels = [wrap(name, 12, break_long_words=False) or [""] for name in names]
    sizes = [(max(map(text_width, x)) + 5, len(x) * _LINE + 4) for x in labels]
    layouts = (_relaxed(apart, pivot) for pivot in range(min(len(names), 6)))
    points = _spread(min(layouts, key=lambda each: round(_stress(each, apart), 6)), sizes)
    left, top = (
        min(p[a] - s[a] / 2 for p, s in zip(points, sizes, strict=True)) - 1 for a in (0, 1)
    )
    points = [(x - left, y - top) for x, y in points]
    width, height = (
        max(p[a] + s[a] / 2 for p, s in zip(points, sizes, strict=True)) for a in (0, 1)
    )
    roads = [(a, b) for a, others in enumerate(near) for b in others if a < b]
    return Picture(labels, points, sizes, roads, int(width) + 2, int(height) + 2)


def _distances(near: list[list[int]], start: int) -> list[int]:
    found, waiting = {start: 0}, deque([start])
    while waiting:
        place = waiting.popleft()
        for other in (x for x in near[place] if x not in found):
            found[other] = found[place] + 1
            waiting.append(other)
    return [found.get(place, max(found.values()) + 2) for place in range(len(near))]


def _length(a: Point, b: Point) -> float:
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])) or 1e-6


def _relaxed(apart: list[list[int]], pivot: int) -> list[Point]:
    """Stress majorization. With only sums, products and roots, every machine draws the same."""
    far = apart[pivot].index(max(apart[pivot]))
    points = [
        (apart[far][i] + i * 7 % 11 / 20, apart[pivot][i] + i * 5 % 13 / 9)
        for i in range(len(apart))
    ]
    for _ in range(_ROUNDS):
        for i, row in enumerate(apart):
            x = y = total = 0.0
            for other, goal in zip(points, row, strict=True):
                if goal:
                    weight, stretch = 1 / (goal * goal), goal / _length(points[i], other)
                    x += weight * (other[0] + stretch * (points[i][0] - other[0]))
                    y += weight * (other[1] + stretch * (points[i][1] - other[1]))
                    total += weight
            points[i] = x / total, y / total
    return points


def _stress(points: list[Point], apart: list[list[int]]) -> float:
    errors = (
        _length(a, b) / d - 1
        for a, row in zip(points, apart, strict=True)
        for b, d in zip(points, row, strict=True)
        if d
    )
    return sum(each * each for each in errors)


def _spread(points: list[Point], sizes: list[Point]) -> list[Point]:
    """Stretched until no two labels touch, and as little as will do."""
    aspect = max(w for w, _ in sizes) / max(h for _, h in sizes)
    aspect, scale = min(aspect, 1.6), 20.0
    for i, (a, size_a) in enumerate(zip(points, sizes, strict=True)):
        for b, size_b in zip(points[:i], sizes, strict=False):
            across = ((size_a[0] + size_b[0]) / 2 + 8) / aspect / (abs(a[0] - b[0]) or 1e-6)
            down = ((size_a[1] + size_b[1]) / 2 + 8) / (abs(a[1] - b[1]) or 1e-6)
            scale = max(scale, min(across, down, 200))
    return [(x * scale * aspect, y * scale) for x, y in points]
