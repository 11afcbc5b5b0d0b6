"""The order of play as a flat list of stops, and the place that a game has reached in it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from botbook.model import steps as s
from botbook.model.expressions import Expr, Literal, Ref, Value
from botbook.model.game import PARTS, Game
from botbook.model.play import question_id
from botbook.model.tree import free_variables, substitute

MOST_ROUNDS = 1_000

Readings = Mapping[str, list[Any]]  # by stop: the list that it read, or its one value in a list


@dataclass(frozen=True)
class Stop:
    """A rule to run; or, with no rule, a value to read or the end of a turn."""

    name: str  # unique in its part, and unchanged when other stops are added around it
    rule: str = ""
    args: tuple[Value, ...] = ()
    windows: tuple[str, ...] = ()  # the rules whose favors are held open here
    reads: str = ""
    comes_round: bool = False  # what it reads ends a loop
    ends_turn: bool = False

    @property
    def is_last(self) -> bool:
        return self.ends_turn and self.comes_round


class _Unroller:
    """Loops and branches are written out as far as their values have been read."""

    def __init__(self, game: Game, readings: Readings) -> None:
        self.game, self.readings = game, readings
        self.held: list[str] = []
        self.seen: dict[str, int] = {}

    def stop(self, name: str, **fields: Any) -> Stop:
        count = self.seen[name] = self.seen.get(name, 0) + 1
        return Stop(name if count == 1 else f"{name} #{count}", windows=tuple(self.held), **fields)

    def question(self, value: Expr, bound: dict[str, Literal], comes_round: bool = False) -> Stop:
        id, args = question_id(value), tuple(bound[x.name].value for x in free_variables(value))
        name = " ".join([id, *map(str, args)])
        return self.stop(name, args=args, reads=id, comes_round=comes_round)

    def visit(self, steps: s.Steps, bound: dict[str, Literal], path: str) -> Iterator[Stop]:
        for step in steps:
            if isinstance(step, s.Window):
                self.held = [id for id in self.held if id != step.id] + [step.id] * step.opens
            elif isinstance(step, s.EndTurn):
                yield self.stop("turn ends", ends_turn=True)
            elif isinstance(step, s.Call):
                given = substitute(step.args, bound)
                args = tuple(arg.value for arg in given if isinstance(arg, Literal))
                yield self.stop(" ".join([step.id, *map(str, args)]), rule=step.id, args=args)
            elif isinstance(step, s.ForEach):
                yield from self.for_each(step, bound, path)
            elif isinstance(step, s.Repeat):
                yield from self.repeat(step, bound, path)
            elif isinstance(step, s.If):
                yield (asked := self.question(step.test, bound))
                for holds in self.readings.get(asked.name, ()):
                    yield from self.visit(step.steps if holds else step.otherwise, bound, path)

    def for_each(self, step: s.ForEach, bound: dict[str, Literal], path: str) -> Iterator[Stop]:
        values: list[Any] = self.game.values(step.group.type)
        if isinstance(step.source, Ref):
            yield (asked := self.stop(f"{step.source.id}{path}", reads=step.source.id))
            values = [each for each in self.readings.get(asked.name, []) if each in values]
        for value in values:
            own = {**bound, step.group.name: Literal(step.group.type, value)}
            yield from self.visit(step.steps, own, f"{path} {value}")

    def repeat(self, step: s.Repeat, bound: dict[str, Literal], path: str) -> Iterator[Stop]:
        rounds = MOST_ROUNDS
        if isinstance(step.times, Literal):
            rounds = int(step.times.value)
        elif step.times:
            yield (asked := self.question(step.times, bound))
            rounds = sum(self.readings.get(asked.name, ()))
        for _ in range(min(rounds, MOST_ROUNDS)):
            yield from self.visit(step.steps, bound, path)
            if step.until:
                yield (asked := self.question(step.until, bound, comes_round=True))
                if self.readings.get(asked.name) != [False]:
                    break


def stops(game: Game, part: str, readings: Readings) -> list[Stop]:
    assert game.play
    unroller, found = _Unroller(game, readings), []
    for each in PARTS[: PARTS.index(part) + 1]:  # earlier parts may leave a window open
        unroller.seen.clear()
        found = list(unroller.visit(getattr(game.play, each), {}, ""))
    id = question_id(game.play.until)
    last = unroller.stop("end of turn", reads=id, comes_round=True, ends_turn=True)
    return [*found, last] if part == "turn" else found


def as_reading(value: Any) -> list[Any]:
    return [*value] if isinstance(value, list | tuple) else [] if value is None else [value]


def written_out(game: Game, part: str, read: Callable[[Stop], Any]) -> list[str]:
    """Each rule with its values, and each window as it opens or closes. A loop with `until` is
    written once."""
    readings: dict[str, list[Any]] = {}
    while unread := [x for x in stops(game, part, readings) if x.reads and x.name not in readings]:
        readings[unread[0].name] = [] if unread[0].comes_round else as_reading(read(unread[0]))
    found: list[str] = []
    held: tuple[str, ...] = ()
    for stop in stops(game, part, readings):
        found += [f"close {id}" for id in held if id not in stop.windows]
        found += [f"open {id}" for id in stop.windows if id not in held]
        found += [stop.name.partition(" #")[0]] * bool(stop.rule)
        held = stop.windows
    return found
