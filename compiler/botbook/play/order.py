"""The order of play as a flat list of stops, and the place that a game has reached in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from botbook.model import steps as s
from botbook.model.expressions import Literal, Ref, Value
from botbook.model.game import PARTS, Game
from botbook.model.tree import substitute


@dataclass(frozen=True)
class Stop:
    """A rule to run; or, with no rule, a list to read or the end of a turn."""

    name: str  # unique in its part, and unchanged when other stops are added around it
    rule: str = ""
    args: tuple[Value, ...] = ()
    windows: tuple[str, ...] = ()  # the rules whose favors are held open here
    listing: str = ""


def stops(game: Game, part: str, lists: Mapping[str, list[str]]) -> list[Stop]:
    """`lists` holds what each `for each … in` stop has read so far this turn."""
    assert game.play
    found: list[Stop] = []
    held: list[str] = []
    seen: dict[str, int] = {}

    def unique(name: str) -> str:
        seen[name] = seen.get(name, 0) + 1
        return name if seen[name] == 1 else f"{name} #{seen[name]}"

    def visit(steps: s.Steps, path: str) -> Iterator[Stop]:
        for step in steps:
            if isinstance(step, s.Window):
                held[:] = [id for id in held if id != step.id] + [step.id] * step.opens
            elif isinstance(step, s.Call):
                args = tuple(arg.value for arg in step.args if isinstance(arg, Literal))
                name = unique(" ".join([step.id, *map(str, args)]))
                yield Stop(name, step.id, args, tuple(held))
            elif isinstance(step, s.ForEach):
                values: list[Any] = game.values(step.group.type)
                if isinstance(step.source, Ref):
                    name = unique(f"{step.source.id}{path}")
                    yield Stop(name, windows=tuple(held), listing=step.source.id)
                    values = [each for each in lists.get(name, []) if each in values]
                for value in values:
                    bound = {step.group.name: Literal(step.group.type, value)}
                    yield from visit(substitute(step.steps, bound), f"{path} {value}")

    for each in PARTS[: PARTS.index(part) + 1]:  # earlier parts may leave a window open
        seen.clear()
        found = list(visit(getattr(game.play, each), ""))
    return [*found, Stop("end of turn", windows=tuple(held))] if part == "turn" else found


def written_out(game: Game, part: str, lists: Mapping[str, list[str]]) -> list[str]:
    """Each rule with its values, and each window as it opens or closes. `lists` is by id."""
    read: dict[str, list[str]] = {}
    while unread := [x for x in stops(game, part, read) if x.listing and x.name not in read]:
        read |= {stop.name: lists.get(stop.listing, []) for stop in unread}
    found: list[str] = []
    held: tuple[str, ...] = ()
    for stop in stops(game, part, read):
        found += [f"close {id}" for id in held if id not in stop.windows]
        found += [f"open {id}" for id in stop.windows if id not in held]
        found += [stop.name.partition(" #")[0]] * bool(stop.rule)
        held = stop.windows
    return found
