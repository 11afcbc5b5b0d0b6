"""Runs a handbook's examples on its generated engine, and finds what they leave untried."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from botbook.analysis.examples import Example
from botbook.analysis.game import Handbook
from botbook.diagnostics import Span
from botbook.emitters.python.module import load_probed
from botbook.english.outcomes import facts_after
from botbook.model.game import Game
from botbook.model.play import question_id
from botbook.play.order import Stop, written_out
from botbook.runtime.engine import Engine
from botbook.runtime.facts import Domain, FactError
from botbook.runtime.table import applies


@dataclass(frozen=True)
class Untried:
    at: Span
    what: str


def answer(game: Game, engine: Engine, example: Example) -> dict[str, Any]:
    """The outcome as JSON, with `facts` as given; or `error`, the fact that was refused."""
    try:
        facts = engine.rules.read(example.id, example.facts)
        if example.question == "play":
            return _order_of_play(game, engine, example, facts)
        if example.question == "offers":
            return {"outcome": "decided", "offers": engine.offers(example.id, facts)}
        if example.question == "settle":
            outcome = engine.settle(example.id, facts, window=example.window)
        elif "applies" in example.expect:
            outcome = applies(engine, example.id, facts)
        else:
            outcome = engine.run(example.id, facts, buy=example.buy)
    except FactError as error:
        return {"outcome": "error", "error": error.fact, "message": str(error)}
    return {**outcome, "facts": facts}


def _order_of_play(
    game: Game, engine: Engine, example: Example, facts: dict[str, Any]
) -> dict[str, Any]:
    assert game.play

    def read(stop: Stop) -> Any:
        if stop.reads in engine.rules.facts:
            return facts.get(stop.reads)
        params = (name for name, _ in engine.rules.entries[stop.reads].params)
        given = {**facts, **dict(zip(params, stop.args, strict=True))}
        return facts.get(stop.reads, engine.run(stop.reads, given).get("value"))

    named = {each.partition(" ")[0] for each in example.expect.get("steps", ())}
    steps = written_out(game, example.id, read)
    return {
        "outcome": "decided",
        "steps": [each for each in steps if each.partition(" ")[0] in named],
        "until": question_id(game.play.until),
        "end_if": game.play.end_if and game.play.end_if.id,
    }


def mismatches(example: Example, outcome: dict[str, Any]) -> Iterator[str]:
    expect = example.expect
    implied = {"needs": "needs", "options": "choose", "error": "error"}
    implied |= dict.fromkeys(["dice", "sides", "reading", "faces"], "roll")
    wanted = expect.get("outcome") or next(
        (v for k, v in implied.items() if k in expect), "decided"
    )
    if outcome["outcome"] != wanted:
        detail = outcome.get("message") or outcome.get("gap") or outcome.get("fact") or ""
        options = f" among {', '.join(outcome['options'])}" if "options" in outcome else ""
        yield f"expected {wanted}, got {outcome['outcome']} {detail}{options}".strip()
        return
    actual = {
        **outcome,
        "needs": outcome.get("fact"),
        "applies": outcome.get("value"),
        "offers": sorted(offer["favor"] for offer in outcome.get("offers", [])),
        "refused": sorted(each["favor"] for each in outcome.get("refused", [])),
        "options": sorted(outcome.get("options", [])),
    }
    if expect.get("changes"):
        actual["changes"] = facts_after(outcome.get("facts", {}), outcome)
    elif "changes" in expect and (outcome.get("changes") or outcome.get("adjustments")):
        changed = {**outcome["adjustments"], **outcome["changes"]}
        yield f"expected no changes, got {_spelled(changed)}"
    if actual["refused"] and "refused" not in expect:
        yield f"a favor was refused: {_spelled(outcome['refused'])}"
    for key, value in expect.items():
        value = sorted(value) if key in ("offers", "refused", "options") else value
        if not _agrees(value, actual.get(key)):
            got = actual.get(key)
            got = {name: (got or {}).get(name) for name in value} if key == "changes" else got
            yield f"{key}: expected {_spelled(value)}, got {_spelled(got)}"


def _agrees(expected: Any, actual: Any) -> bool:
    """Expected text against a typed value. A mapping need only list the keys that matter."""
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(
            _agrees(v, actual.get(k)) for k, v in expected.items()
        )
    if isinstance(actual, list | tuple):
        listed = expected if isinstance(expected, list) else expected.replace(",", " ").split()
        return len(listed) == len(actual) and all(map(_agrees, listed, actual))
    word = str(expected).strip().lower()
    if not isinstance(actual, int):
        return word == ("unknown" if actual is None else actual)
    try:
        return bool(
            Domain("flag" if isinstance(actual, bool) else "number").read("", word) == actual
        )
    except FactError:
        return False


def _spelled(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_spelled(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_spelled, value)) + "]"
    return (
        ("yes" if value else "no")
        if isinstance(value, bool)
        else str(value).replace("None", "unknown")
    )


def untried(handbook: Handbook) -> list[Untried]:
    """Every row, branch (taken or not), step and favor that no example reaches."""
    reached: set[int] = set()
    settled: set[str] = set()
    engine, probes = load_probed(handbook.game, reached.add)
    for example in handbook.examples:
        events = answer(handbook.game, engine, example).get("events", [])
        settled |= {each["favor"].partition(".")[0] for each in events if each["action"] == "favor"}
    found = [Untried(*place) for place in probes]
    missing = set(found) - {found[number] for number in reached}
    for id, (favor, _) in handbook.game.favors.items():
        missing |= set() if id in settled else {Untried(favor.at, f"favor {id}")}
    return sorted(missing, key=lambda each: (each.at, each.what))
