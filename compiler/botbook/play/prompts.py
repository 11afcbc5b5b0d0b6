"""What the player is asked next. Facts that a step is about to read are asked together."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from botbook.play.state import Json

MAX_TOGETHER = 40


@dataclass(frozen=True)
class Field:
    key: str
    question: str
    domain: Any
    default: Any = None
    offset: int = 0  # what the bot has already added in this step, which the board now shows

    @property
    def name(self) -> str:
        return self.key.partition("#")[0]

    @property
    def family(self) -> str:
        """`ships` for `ships.north`: the facts that share one line."""
        return self.name.rpartition(".")[0] or self.name


@dataclass(frozen=True)
class Prompt:
    kind: str  # facts, roll, choose, pause, stuck or over
    fields: tuple[Field, ...] = ()
    text: str = ""


def gather(
    first: Field, next_field: Callable[[Json], Field | None], doubted: list[Field]
) -> tuple[Field, ...]:
    """`first`, and the facts that are sure to be read next.

    `next_field` tries the step with some answers assumed. Facts with a last value are followed
    on that value, to be confirmed at once. New ones join only their own family, and only if they
    come next whatever the answers are.
    """
    fields = [first]
    if first.default is not None:
        fields += [each for each in doubted if each.key != first.key]
        while len(fields) < MAX_TOGETHER and "#" not in first.key:
            found = next_field({each.key: _stored(each, each.default) for each in fields})
            if found is None or found.default is None or "#" in found.key:
                break
            fields.append(found)
        return tuple(fields)
    while "." in first.name and first.domain.base not in ("list", "order"):
        trials = [{each.key: value for each in fields} for value in _samples(first.domain)]
        found_each = {getattr(next_field(trial), "key", None): trial for trial in trials}
        found = next_field(trials[0])
        if len(found_each) > 1 or found is None or found.family != first.family:
            break
        fields.append(found)
    return tuple(fields)


def _stored(field: Field, shown: Any) -> Any:
    return field.domain.clamp(shown - field.offset) if field.offset else shown


def as_facts(fields: tuple[Field, ...], values: Json) -> Json:
    """The engine wants each fact as it was when the step began."""
    return {each.key: _stored(each, values[each.key]) for each in fields if each.key in values}


def _samples(domain: Any) -> list[Any]:
    if domain.base in ("flag", "kind"):
        return list(domain.values) or [True, False]
    return [domain.clamp(number) for number in (0, 1, 3)]
