"""The order of play as data, and what a guide must know of each of its steps."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from botbook.english.voice import Voice
from botbook.english.words import plain
from botbook.model import steps as s
from botbook.model.effects import changes_by_declaration
from botbook.model.expressions import Expr, Literal, Ref, Value, Variable
from botbook.model.game import PARTS, Fact, Game, Rule
from botbook.model.graph import evaluates, evaluation_graph, reachable
from botbook.model.play import question_id
from botbook.model.tree import find, free_variables
from botbook.play.state import Json


def order_data(game: Game) -> Json:
    if game.play is None:
        return {**dict.fromkeys(PARTS, ()), "until": ""}
    parts = {each: _steps(Voice(game), getattr(game.play, each)) for each in PARTS}
    return {**parts, "until": question_id(game.play.until)}


def _steps(voice: Voice, steps: s.Steps) -> list[Json]:
    return [found for step in steps if (found := _step(voice, step))]


def _step(voice: Voice, step: s.Step) -> Json | None:
    if isinstance(step, s.Window):
        return {"window": step.id, "opens": step.opens}
    if isinstance(step, s.EndTurn):
        return {"ends_turn": True}
    if isinstance(step, s.Call):
        return {"rule": step.id, "args": [x for arg in step.args if (x := _argument(arg))]}
    if isinstance(step, s.ForEach):
        source = step.source if isinstance(step.source, Ref) else None
        return {
            "each": step.group.name,
            "values": voice.game.values(step.group.type),
            "source": source and source.id,
            "words": source and f"it is in {plain(voice.name(source))}",
            "steps": _steps(voice, step.steps),
        }
    if isinstance(step, s.If):
        return {
            "test": {**_question(step.test), "words": plain(voice.clause(step.test))},
            "unless": plain(voice.clause(step.test, True)),
            "steps": _steps(voice, step.steps),
            "otherwise": _steps(voice, step.otherwise),
        }
    if isinstance(step, s.Repeat):
        times = step.times
        return {
            "times": times.value if isinstance(times, Literal) else times and _question(times),
            "until": step.until and _question(step.until),
            "steps": _steps(voice, step.steps),
        }
    return None


def _argument(arg: Expr) -> Json | None:
    if isinstance(arg, Variable):
        return {"name": arg.name}
    return {"value": arg.value} if isinstance(arg, Literal) else None


def _question(value: Expr) -> Json:
    return {"id": question_id(value), "names": [each.name for each in free_variables(value)]}


def rules_played(game: Game) -> list[Rule]:
    return [game.get(id, Rule) for id in dict.fromkeys(x.id for x in find(game.play, s.Call))]


def homes(game: Game) -> dict[str, str]:
    """By a step's name: the phase on whose card it stands. A base rule that only hands over to
    the bot's rules stands with the first of them."""
    found = {}
    for call in (x for x in find(game.play, s.Call) if x.id not in game.settings.asides):
        rule = game.get(call.id, Rule)
        choices = [[x.value] if isinstance(x, Literal) else game.values(x.type) for x in call.args]
        for values in product(*choices):
            bound = {param.name: x for param, x in zip(rule.params, values, strict=False)}
            inner = _called(game, rule.steps, bound) if rule.marks.is_base else ()
            lead = next((x for x in inner if not (x.marks.is_base or x.off_sheet)), rule)
            found[" ".join([rule.id, *map(str, values)])] = lead.phase
    return found


def _called(game: Game, steps: s.Steps, bound: Mapping[str, Value]) -> Iterator[Rule]:
    for step in steps:
        inner: Any = step
        if isinstance(step, s.By) and isinstance(step.key, Variable) and step.key.name in bound:
            value = bound[step.key.name]
            inner = next((x for x in step.cases if x.is_else or value in x.patterns), None)
        called = (game.declarations[each.id] for each in find(inner, s.Call))
        yield from (each for each in called if isinstance(each, Rule))


def may_change(game: Game, rule: Rule) -> set[str]:
    """Its favors, and those of the rules that it runs, can change the purse too."""
    run = [game.declarations.get(id) for id in reachable(evaluation_graph(game), [rule.id])]
    trades = game.purse and any(isinstance(x, Rule) and find(x.steps, s.Favor) for x in run)
    ids = {
        *changes_by_declaration(game)[rule.id],
        *([game.purse.id] if game.purse and trades else ()),
    }
    return {id for id in ids if isinstance(game.declarations.get(id), Fact)}


def clocks(game: Game) -> list[Rule]:
    """The steps that count towards the end of the game, or of a round."""
    ends = [game.play and game.play.until, *(x.until for x in find(game.play, s.Repeat))]
    read = reachable(evaluation_graph(game), evaluates(ends, game))
    return [x for x in rules_played(game) if read & changes_by_declaration(game)[x.id]]


def unseen_decks(game: Game, rule: Rule) -> list[str]:
    """Those that it draws from in a rule that no sheet prints."""
    run = (game.declarations.get(id) for id in reachable(evaluation_graph(game), [rule.id]))
    hidden = [each.steps for each in run if isinstance(each, Rule) and each.off_sheet]
    return sorted({each.deck for each in find(hidden, s.Draw) if each.deck})
