"""Picks a few telling cases of each rule from a handbook's examples."""

import re
from collections import Counter
from typing import Any

from botbook.analysis.examples import Example
from botbook.analysis.game import Handbook
from botbook.diagnostics import Problem, Report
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
MOST_DEEDS = 7
_NUMBERED = re.compile(r" \(\d+\)$")


def worked_examples(handbook: Handbook, engine: Engine, report: Report) -> list[WorkedExample]:
    """Short ones that the engine plays as expected, each with a result of its own. Those come
    first that buy no favor, and that their author gave a name."""
    game, tried, chosen = handbook.game, Counter[str](), dict[str, list[WorkedExample]]()
    wanted = [each for each in handbook.examples if _is_wanted(game, each)]
    for example in sorted(wanted, key=lambda x: (bool(x.buy), bool(_NUMBERED.search(x.name)))):
        listed = chosen.setdefault(example.id, [])
        if len(listed) == PER_RULE or tried[example.id] == MOST_TRIED:
            continue
        outcome = answer(game, engine, example)
        if wrong := next(mismatches(example, outcome), None):
            message = f"this example fails, so the site leaves it out: {wrong}"
            hint = "run `botbook test`, and mend the rule or the example"
            report.add(Problem("failing-example", message, example.at, hint, severity="warning"))
        if wrong or not _shows_a_move(game, outcome):
            continue
        tried[example.id] += 1
        facts, done = _that_matter(engine, example, outcome), deeds(outcome)
        name = _NUMBERED.sub("", example.name)
        if _is_telling(game, facts) and all(done != x.deeds and name != x.name for x in listed):
            given = statements(game, example.id, facts)
            listed.append(WorkedExample(name, example.id, outcome["facts"], given, done))
    return [each for listed in chosen.values() for each in listed]


def _is_wanted(game: Game, example: Example) -> bool:
    rule = game.declarations.get(example.id)
    is_read = isinstance(rule, Rule) and not (rule.off_sheet or rule.marks.is_base)
    return is_read and example.question == "ask" and len(example.facts) <= MOST_GIVEN


def _shows_a_move(game: Game, outcome: dict[str, Any]) -> bool:
    if outcome["outcome"] != "decided" or any(x.startswith("choice") for x in outcome["facts"]):
        return False
    done = (game.declarations.get(each["action"]) for each in outcome["events"])
    return any(each and not each.off_sheet for each in done) and len(deeds(outcome)) <= MOST_DEEDS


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
