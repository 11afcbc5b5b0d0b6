"""Decides the current step from the remembered facts and the answers given in it so far."""

from dataclasses import dataclass

from botbook.play.order import Stop
from botbook.play.state import Json
from botbook.runtime.engine import Engine
from botbook.runtime.table import Interlude, run_at_table

FINISH = "finish"  # stands for the pause at the end of a step


@dataclass(frozen=True)
class Decided:
    outcome: Json
    given: Json
    moments: dict[str, int]
    applies: bool


def decide(engine: Engine, stop: Stop, id: str, known: Json, answers: list[Json]) -> Decided:
    """An answer holds `facts`, a favor to `buy`, or something done `before` a question was
    answered: a favor of an open window to `settle`, or facts to `put` right. `told` names the
    question at which the moves so far were made."""
    facts = {**known}
    for answer in answers:
        facts.update(answer.get("facts", {}))
    recalled = known.keys() - {name for answer in answers for name in answer.get("facts", {})}
    params = [name for name, _ in engine.rules.entries[id].params] if id and stop.args else []
    facts.update(zip(params, stop.args, strict=False))
    interludes = [
        Interlude(each["before"], each.get("put", {}), each.get("settle", ""))
        for each in answers
        if "before" in each
    ]
    buy = [answer["buy"] for answer in answers if "buy" in answer]
    result, moments = run_at_table(engine, id, facts, buy, interludes, recalled)
    applies = bool(stop.rule) and any(line["kind"] == "rule" for line in result["trace"])
    return Decided(dict(result), facts, moments, applies)
