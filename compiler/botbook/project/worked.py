"""Picks a few telling cases of each rule from a handbook's examples."""

from typing import Any

from botbook.analysis.examples import Example
from botbook.analysis.game import Handbook
from botbook.emitters.pages import WorkedExample
from botbook.english.outcomes import deeds
from botbook.english.positions import statements
from botbook.model.game import Game, Rule, is_retired
from botbook.project.examples import answer, mismatches
from botbook.runtime.engine import Engine

PER_RULE = 2
MOST_TRIED = 6
MOST_GIVEN = 30
MOST_TOLD = 12


def worked_examples(handbook: Handbook, engine: Engine) -> list[WorkedExample]:
    """Short ones that the engine plays as expected, each with a result of its own."""
    game, tried, chosen = handbook.game, dict[str, int](), dict[str, list[WorkedExample]]()
    for example in handbook.examples:
        rule, listed = game.declarations.get(example.id), chosen.setdefault(example.id, [])
        is_wanted = isinstance(rule, Rule) and not (rule.off_sheet or rule.marks.is_base)
        is_short = example.question == "ask" and len(example.facts) <= MOST_GIVEN
        if (
            not (is_wanted and is_short)
            or listed[PER_RULE - 1 :]
            or tried.get(example.id) == MOST_TRIED
        ):
            continue
        outcome = answer(game, engine, example)
        if (
            outcome["outcome"] == "decided"
            and outcome["events"]
            and not any(mismatches(example, outcome))
        ):
            tried[example.id] = tried.get(example.id, 0) + 1
            facts, done = _that_matter(engine, example, outcome), deeds(outcome)
            if _is_telling(game, facts) and all(done != each.deeds for each in listed):
                given = statements(game, example.id, facts)
                listed.append(
                    WorkedExample(example.name, example.id, outcome["facts"], given, done)
                )
    return [each for listed in chosen.values() for each in listed]


def _is_telling(game: Game, facts: dict[str, Any]) -> bool:
    declared = (game.declarations.get(name.split(".")[0].split("#")[0]) for name in facts)
    return len(facts) <= MOST_TOLD and not any(each and is_retired(each) for each in declared)


def _that_matter(engine: Engine, example: Example, outcome: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = outcome["facts"]
    params = dict(engine.rules.entries[example.id].params)
    for name in [each for each in facts if each not in params]:
        fewer = {key: value for key, value in facts.items() if key != name}
        result: dict[str, Any] = {**engine.run(example.id, fewer, buy=example.buy)}
        if result["outcome"] == "decided" and result["events"] == outcome["events"]:
            facts = fewer
    return facts
