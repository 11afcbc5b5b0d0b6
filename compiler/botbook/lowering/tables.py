"""The meaning of a table, and of telling the cases of a key apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from botbook.english import steps as sentences
from botbook.english.words import plain
from botbook.lowering import plan as p
from botbook.lowering.place import Place
from botbook.lowering.values import among, lower
from botbook.model import expressions as e
from botbook.model.expressions import Band, Cell, Grid, Pattern

VALUE, WHY = "_value", "_why"
SHORT_CHAIN = 3  # more rows than this are halved
LONG_CHAIN = 20  # more cases than this are not chained, as each `else` nests


def matching(key: p.Value, patterns: Sequence[Pattern]) -> p.Value:
    names = tuple(each for each in patterns if isinstance(each, str))
    if names:
        return among(key, names)
    tests = tuple([_fits(key, each) for each in patterns])
    return tests[0] if len(tests) == 1 else p.Logic("or", tests)


def _fits(key: p.Value, pattern: Pattern) -> p.Value:
    if not isinstance(pattern, Band):
        return key if pattern else p.Not(key)
    if pattern.low == pattern.high is not None:
        return p.Comparison("==", key, p.Constant(pattern.low))
    ends = [p.Comparison(">=", key, p.Constant(pattern.low))] * (pattern.low is not None)
    ends += [p.Comparison("<=", key, p.Constant(pattern.high))] * (pattern.high is not None)
    return p.Logic("and", tuple(ends)) if ends[1:] else ends[0] if ends else p.Constant(True)


def one_of(branches: Sequence[tuple[p.Value, p.Body]]) -> p.Body:
    """Runs the one branch whose test holds. No branch may change what the tests read."""
    if len(branches) > LONG_CHAIN:
        return tuple(p.If(test, body) for test, body in branches)
    chain = branches[-1][1]
    for test, body in branches[-2::-1]:
        chain = (p.If(test, body, chain),)
    return chain


def _halved(key: p.Value, starts: Sequence[int], bodies: Sequence[p.Body]) -> p.Body:
    """`starts` rises, and each body is for the numbers from its start to the next."""
    if len(bodies) == 1:
        return bodies[0]
    half = len(bodies) // 2
    test = p.Comparison("<", key, p.Constant(starts[half]))
    lower_half = _halved(key, starts[:half], bodies[:half])
    return (p.If(test, lower_half, _halved(key, starts[half:], bodies[half:])),)


@dataclass(frozen=True)
class Table:
    """Sets `VALUE`, and for a table with a title, `WHY`."""

    at: Place
    grid: Grid
    title: str

    def lowered(self) -> p.Body:
        return self._rows(self.grid.cells, [])

    def _rows(self, cells: Sequence[Cell], path: list[str]) -> p.Body:
        at, depth = self.at, len(path)
        if depth == len(self.grid.keys):
            return self._cell(cells[0], path)
        of = self.grid.keys[depth].type
        rows: dict[Pattern, list[Cell]] = {}
        for cell in cells:
            rows.setdefault(cell.patterns[depth], []).append(cell)
        groups = self._alike(rows, depth)
        labels = [plain(sentences.patterns(at.voice, tuple(each), of)) for each in groups]
        bodies = [self._rows(rows[g[0]], [*path, x]) for g, x in zip(groups, labels, strict=True)]
        value, key = lower(at, self.grid.keys[depth]), at.local("key")
        start = (p.Let(key.name, value),)
        if len(groups) == 1:
            return (p.Do(value), *bodies[0])
        if of.numeric:
            lows = [each.low or 0 for group in groups for each in group if isinstance(each, Band)]
            first = [isinstance(g[0], Band) and g[0].low is None for g in groups]
            order = sorted(range(len(groups)), key=lambda i: (not first[i], lows[i]))
            return (*start, *_halved(key, [lows[i] for i in order], [bodies[i] for i in order]))
        if not of.kind or len(groups) <= SHORT_CHAIN:
            tests = [matching(key, group) for group in groups]
            return (*start, *one_of(list(zip(tests, bodies, strict=True))))
        numbers = {str(each): index for index, group in enumerate(groups) for each in group}
        if (constants := _constants(bodies)) is not None:
            values, reasons = (
                p.Lookup(tuple((name, column[index]) for name, index in numbers.items()), key)
                for column in constants
            )
            told = (p.Told((p.Let(WHY, reasons),)),) if self.title else ()
            return (*start, p.Let(VALUE, values), *told)
        row = p.Let(key.name, p.Lookup(tuple(numbers.items()), value))
        return (row, *_halved(key, range(len(bodies)), bodies))

    def _alike(self, rows: dict[Pattern, list[Cell]], depth: int) -> list[list[Pattern]]:
        groups: dict[object, list[Pattern]] = {}
        for pattern, cells in rows.items():
            dashes = self.title and any(isinstance(cell.value, e.Dash) for cell in cells)
            apart = dashes or isinstance(pattern, Band) or self.at.probes is not None
            same = tuple((cell.patterns[depth + 1 :], cell.value) for cell in cells)
            groups.setdefault(pattern if apart else same, []).append(pattern)
        return list(groups.values())

    def _cell(self, cell: Cell, path: list[str]) -> p.Body:
        at, row = self.at, " and ".join(path)
        probe = at.probe(f"the row {row}", cell)
        if probe and getattr(at.game.declarations.get(at.owner), "visibility", "") == "private":
            # No program can ask for the rest of a joined row, or for what does not exist.
            assert at.probes
            at.probes.pop()
            probe = () if isinstance(cell.value, e.Dash) else at.probe("this cell", cell)
        if isinstance(cell.value, e.Dash) and self.title:
            return (*probe, p.Do(self._absent(cell, path)))
        if isinstance(cell.value, e.Gap):
            return (*probe, p.Do(lower(at, cell.value)))
        value = p.Let(VALUE, lower(at, cell.value))
        if not self.title:
            return (*probe, value)
        why = f"{self.title}, for {row}: {plain(at.voice.noun(cell.value))}."
        return (*probe, value, p.Told((p.Let(WHY, p.Constant(why)),)))

    def _absent(self, cell: Cell, path: list[str]) -> p.Value:
        keys = self.grid.keys
        names = [getattr(key, "id", getattr(key, "name", "")) for key in keys]
        given = " and ".join(f"{name} {label}" for name, label in zip(names, path, strict=True))
        others = self._with_a_value.get(cell.patterns[:-1], [])
        listed = ", ".join(others[:LONG_CHAIN]) + ", …" * (len(others) > LONG_CHAIN)
        message = f"{self.title} has no value for {given}; {names[-1]} can be: {listed}"
        return p.helper("absent", names[-1], message)

    @cached_property
    def _with_a_value(self) -> dict[tuple[Pattern, ...], list[str]]:
        found: dict[tuple[Pattern, ...], list[str]] = {}
        for each in self.grid.cells:
            if not isinstance(each.value, e.Dash):
                label = sentences.pattern(self.at.voice, each.patterns[-1], self.grid.keys[-1].type)
                found.setdefault(each.patterns[:-1], []).append(label)
        return found


def _constants(bodies: list[p.Body]) -> tuple[list[p.Data], list[p.Data]] | None:
    """The value and the reason of each row, if no row does more than name them."""
    values: list[p.Data] = []
    reasons: list[p.Data] = []
    for body in bodies:
        match body:
            case (p.Let(value=p.Constant(value=value)),):
                reason: p.Data = None
            case (
                p.Let(value=p.Constant(value=value)),
                p.Told(body=(p.Let(value=p.Constant(value=reason)),)),
            ):
                pass
            case _:
                return None
        values.append(value)
        reasons.append(reason)
    return values, reasons
