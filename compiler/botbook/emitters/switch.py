"""The site's switch: each of its positions, and the wordings that differ between them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from botbook.english.by_case import describe_narrowing
from botbook.english.document import Narrowing, narrowings
from botbook.english.steps import title
from botbook.english.voice import Voice
from botbook.english.words import capitalised, plain, text
from botbook.model.game import Fact, Game

T = TypeVar("T")


@dataclass(frozen=True)
class Variant(Generic[T]):
    """One wording of something. `when` lists the positions of the switch that show it."""

    content: T
    when: str
    is_whole: bool


class Switch:
    def __init__(self, game: Game, only: str | None = None) -> None:
        self.game, self.positions = game, list(narrowings(game, partial=True))
        if only is not None:
            self.positions = [x for x in self.positions if not x or self._key(x) == only]

    def _key(self, fixed: Narrowing) -> str:
        values = (str(fixed.get(name, "")).lower() for name in self.game.settings.narrow)
        return "/".join(values) + "/"

    def when(self, positions: Iterable[Narrowing]) -> str:
        keys = list(map(self._key, positions))
        return "" if len(keys) == len(self.positions) else " ".join(keys)

    def agreeing(self, facts: Mapping[str, Any]) -> list[Narrowing]:
        return [x for x in self.positions if all(facts.get(k, v) == v for k, v in x.items())]

    def variants(
        self, extract: Callable[[Narrowing], Iterable[tuple[str, T]]]
    ) -> dict[str, list[Variant[T]]]:
        """For each thing that `extract` names, its distinct wordings under every narrowing."""
        seen: dict[str, dict[T, list[Narrowing]]] = {}
        for fixed in self.positions:
            for id, content in extract(fixed):
                listed = seen.setdefault(id, {}).setdefault(content, [])
                listed += [fixed] * (fixed not in listed[-1:])
        return {
            id: [Variant(content, self.when(at), {} in at) for content, at in found.items()]
            for id, found in seen.items()
        }

    def controls(self) -> list[dict[str, Any]]:
        game, controls = self.game, []
        for name in game.settings.narrow:
            fact = game.get(name, Fact)
            options = {
                str(value).lower(): plain(
                    capitalised(text(describe_narrowing(game, {name: value})))
                )
                for value in game.values(fact.type)
            }
            label = plain(title(Voice(game), fact))
            controls.append({"name": name, "label": label, "options": options})
        return controls
