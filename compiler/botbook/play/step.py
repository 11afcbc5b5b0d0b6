"""Decides the current step from the remembered facts and the answers given in it so far."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from botbook.play.order import Stop
from botbook.play.state import Json

FINISH = "finish"  # stands for the pause at the end of a step


@dataclass(frozen=True)
class Decided:
    outcome: Json
    given: Json
    moments: dict[str, int]
    applies: bool


class _Given(dict[str, Any]):
    """The facts given, with things that the player did just before one of them was asked."""

    interludes: dict[str, list[Callable[[], None]]]
    decision: Any

    def get(self, key: str, default: Any = None) -> Any:
        if not self.decision.peeking:
            self.play_interludes(key)
        return super().get(key, default)

    def play_interludes(self, key: str) -> None:
        for interlude in self.interludes.pop(key, ()):
            interlude()


def decide(engine: ModuleType, stop: Stop, id: str, known: Json, answers: list[Json]) -> Decided:
    """An answer holds `facts`, a favor to `buy`, or something done `before` a question was
    answered: a favor of an open window to `settle`, or facts to `put` right."""
    facts = {**known}
    for answer in answers:
        facts.update(answer.get("facts", {}))
    params = [name for name, _ in engine._RULES.entries[id].params] if stop.rule else []
    facts.update(zip(params, stop.args, strict=True))
    given = _Given()

    def prepare(g: Any) -> Callable[[], None]:
        given.update(g.given)
        g.given, given.decision, given.interludes = given, g, {}
        for answer in answers:
            if "before" in answer:
                waiting = given.interludes.setdefault(answer["before"], [])
                waiting.append(lambda answer=answer: _interlude(engine, g, answer))  # type: ignore[misc]
        return finish

    def finish() -> None:
        for key in list(given.interludes):  # including any whose question no longer comes up
            given.play_interludes(key)

    buy = [answer["buy"] for answer in answers if "buy" in answer]
    outcome = engine._ENGINE.run(id, facts, None, buy, prepare).to_json()
    applies = bool(stop.rule) and any(line["kind"] == "rule" for line in outcome["trace"])
    return Decided(outcome, facts, dict(given.decision.moments), applies)


def _interlude(engine: ModuleType, g: Any, answer: Json) -> None:
    for key, value in answer.get("put", {}).items():
        g.put(key, tuple(value) if isinstance(value, list) else value)
    if "settle" in answer:
        place = g.rule, g.source, g.locals, {k: v for k, v in g.items() if k.startswith("@")}
        engine._settle(g, answer["settle"], None)
        g.rule, g.source, g.locals, names = place
        g.update(names)
