"""Names each changed cell, price, condition and step, in the words that the pages use."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from botbook.english import steps as sentences
from botbook.english.outline import finished, outline, running_text
from botbook.english.voice import Voice
from botbook.english.words import plain
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.expressions import Band, Expr, Grid, Pattern
from botbook.model.meaning import meaning


@dataclass(frozen=True)
class Sides:
    old: Voice
    new: Voice

    def arrow(self, before: Expr | None, after: Expr | None) -> str:
        return f"{_said(self.old, before)} → {_said(self.new, after)}"

    def condition(self, label: str, before: Expr | None, after: Expr | None) -> Iterator[str]:
        if meaning(before) != meaning(after):
            yield f"{label}: {self.arrow(before, after)}"

    def value(self, before: Expr, after: Expr, label: str = "") -> Iterator[str]:
        """Cell by cell, if both sides have the same keys or one has none."""
        grids = [each for each in (before, after) if isinstance(each, Grid)]
        if meaning(before) == meaning(after):
            return
        if not grids:
            yield f"{label}{': ' * bool(label)}{self.arrow(before, after)}"
        elif meaning(grids[0].keys) != meaning(grids[-1].keys):
            yield f"{label or 'the table'} was: {_whole(self.old, grids[0])}"
            yield f"{label or 'the table'} is now: {_whole(self.new, grids[1])}"
        else:
            yield from self._cells(before, after, grids, label)

    def _cells(self, before: Expr, after: Expr, grids: list[Grid], label: str) -> Iterator[str]:
        keys, same = grids[0].keys, 0
        axes = [_refined([c.patterns[i] for g in grids for c in g.cells]) for i in range(len(keys))]
        for position in product(*axes):
            was, now = _lookup(before, position), _lookup(after, position)
            if meaning(was) == meaning(now):
                same += 1
                continue
            voice = self.new if isinstance(after, Grid) and now else self.old
            names = [
                sentences.pattern(voice, p, k.type) for p, k in zip(position, keys, strict=True)
            ]
            yield f"{label}{' for ' * bool(label)}{', '.join(names)}: {self.arrow(was, now)}"
        if 0 < same < len(list(product(*axes))):
            yield f"the other {same} unchanged" if same > 1 else "the other one unchanged"

    def steps(self, before: s.Steps, after: s.Steps, where: str = "") -> Iterator[str]:
        was, now = list(map(_head, before)), list(map(_head, after))
        pairs: list[tuple[int, int]] = []
        removed: list[int] = []
        added: list[int] = []

        def pair(i: int, j: int) -> None:
            removed.remove(i)
            added.remove(j)
            pairs.append((i, j))

        for op, i1, i2, j1, j2 in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
            if op == "equal":
                pairs += zip(range(i1, i2), range(j1, j2), strict=True)
            else:
                removed += range(i1, i2)
                added += range(j1, j2)
        for i in list(removed):
            if (j := next((j for j in added if now[j] == was[i]), None)) is not None:
                pair(i, j)
                yield f"{where}moved from step {i + 1} to step {j + 1}: {_line(self.new, after[j])}"
        for i in list(removed):
            alike = (j for j in added if type(after[j]) is type(before[i]))
            j = None if isinstance(before[i], s.Favor) else next(alike, None)
            if j is not None:
                pair(i, j)
                yield f"{where}{_line(self.old, before[i])} → {_line(self.new, after[j])}"
        for verb, voice, steps, places in (
            ("removed", self.old, before, removed),
            ("added", self.new, after, added),
        ):
            for place in places:
                step = steps[place]
                words = (
                    _line(voice, step)
                    if isinstance(step, s.Favor)
                    else plain(running_text(voice, (step,)))
                )
                yield f"{where}{verb} step {place + 1}: {words}"
        for i, j in sorted(pairs):
            yield from self._inside(before[i], after[j], where)

    def _inside(self, before: Any, after: Any, where: str) -> Iterator[str]:
        if isinstance(before, s.By):
            patterns = _refined(
                [p for by in (before, after) for case in by.cases for p in case.patterns]
            )
            groups: dict[tuple[s.Steps, s.Steps], list[Pattern]] = {}
            for pattern in patterns:
                groups.setdefault((_case(before, pattern), _case(after, pattern)), []).append(
                    pattern
                )
            for (was, now), listed in groups.items():
                voice, key = (self.new, after.key) if now else (self.old, before.key)
                label = plain(sentences.patterns(voice, tuple(listed), key.type))
                yield from self.steps(was, now, f"{where}{label}: ")
        elif hasattr(before, "steps") and not isinstance(before, s.Favor):
            head = f"{plain(sentences.order(self.new, after))}: " if isinstance(after, s.If) else ""
            yield from self.steps(before.steps, after.steps, where + head)
            if isinstance(after, s.If):
                yield from self.steps(before.otherwise, after.otherwise, f"{where}unless{head[2:]}")

    def favor(self, before: s.Favor, after: s.Favor) -> Iterator[str]:
        yield from self.value(before.price, after.price, "price")
        yield from self.condition("only if", before.only_if, after.only_if)
        yield from self.condition("forced", before.forced, after.forced)
        yield from self.condition("involves", before.involves, after.involves)
        if (before.limit, before.per_turn, before.each) != (
            after.limit,
            after.per_turn,
            after.each,
        ):
            yield f"limit: {_limit(self.old, before)} → {_limit(self.new, after)}"
        yield from settings(
            before, after, in_part="payable in part", everyone="for every player", asks="asks anew"
        )
        yield from self.steps(before.steps, after.steps, "effect: ")


def shown(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "none"
    return (
        ("yes" if value else "no")
        if isinstance(value, bool)
        else str("none" if value is None else value)
    )


def settings(before: Any, after: Any, **labels: str) -> Iterator[str]:
    for name, label in labels.items():
        if (was := getattr(before, name)) != (now := getattr(after, name)):
            yield f"{label}: {shown(was)} → {shown(now)}"


def _limit(voice: Voice, favor: s.Favor) -> str:
    bare = s.Favor(favor.id, (), favor.price, favor.buyer, (), favor.each)
    terms = sentences.favor_terms(voice, bare.but(limit=favor.limit, per_turn=favor.per_turn))
    each = f" for each {plain(voice.kind_noun(favor.each.type.kind))}" if favor.each else ""
    return plain(terms[0]) if terms else f"none{each}"


def _said(voice: Voice, value: Expr | None) -> str:
    if isinstance(value, e.Dash):
        return "not offered" if value.type == e.PRICE else "no value"
    return plain(voice.noun(value)) if value else "none"


def _whole(voice: Voice, grid: Grid) -> str:
    def label(cell: e.Cell) -> str:
        pairs = zip(cell.patterns, grid.keys, strict=True)
        return ", ".join(sentences.pattern(voice, each, key.type) for each, key in pairs)

    return "; ".join(f"{label(cell)}: {_said(voice, cell.value)}" for cell in grid.cells)


def _refined(patterns: list[Pattern]) -> list[Pattern]:
    """Ranges cut at every end that either side has, so that each piece has one value on both."""
    bands = [each for each in patterns if isinstance(each, Band)]
    if len(bands) < len(patterns):
        return list(dict.fromkeys(patterns))
    cuts = {b.low for b in bands if b.low is not None} | {
        b.high + 1 for b in bands if b.high is not None
    }
    starts = sorted(cuts)
    lows: list[int | None] = [None, *starts]
    pieces = map(Band, lows, [*(start - 1 for start in starts), None])
    return [piece for piece in pieces if any(_covers(band, piece) for band in bands)]


def _covers(pattern: Pattern, piece: Pattern) -> bool:
    if not isinstance(piece, Band):
        return pattern == piece
    return e.matches(pattern, (piece.high or 0) if piece.low is None else piece.low)


def _lookup(value: Expr, position: tuple[Pattern, ...]) -> Expr | None:
    if not isinstance(value, Grid):
        return value
    return next((c.value for c in value.cells if all(map(_covers, c.patterns, position))), None)


def _case(by: s.By, piece: Pattern) -> s.Steps:
    return next((c.steps for c in by.cases if any(_covers(p, piece) for p in c.patterns)), ())


def _head(step: s.Step) -> object:
    """What makes a step itself, without the steps under it. A favor is compared on its own."""
    if isinstance(step, s.Favor):
        return step.id
    inner = {name: () for name in ("steps", "otherwise", "cases") if hasattr(step, name)}
    return meaning(step.but(**inner))


def _line(voice: Voice, step: s.Step) -> str:
    if isinstance(step, s.Favor):
        return f'the favor "{plain(voice.fill(step.phrase))}"'
    if hasattr(step, "steps") or isinstance(step, s.By):
        return f'"{plain(sentences.order(voice, step))}"'
    return f'"{plain(finished(outline(voice, (step,))[0]))}"'
