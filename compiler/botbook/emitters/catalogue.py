"""What a caller can ask of a game: ids, the facts that each can read and the events it gives."""

from typing import Any

from botbook.analysis.settings import domain_of
from botbook.english import questions
from botbook.english.steps import title
from botbook.english.voice import Voice
from botbook.english.words import capitalised, plain
from botbook.model.expressions import Type
from botbook.model.game import Action, Declaration, Fact, Game, Rule, Term, is_retired
from botbook.model.graph import evaluates, evaluation_graph, favor_windows, reachable


def accepts(game: Game, of: Type) -> str:
    return domain_of(of, game.kinds[of.kind].values if of.kind else ()).describe()


def catalogue(game: Game) -> list[dict[str, Any]]:
    voice, graph, windows = Voice(game), evaluation_graph(game), favor_windows(game)

    def reach(root: object) -> dict[str, list[str]]:
        found = [
            game.declarations.get(key) for key in sorted(reachable(graph, evaluates(root, game)))
        ]
        return {
            "facts": [_pattern(each) for each in found if isinstance(each, Fact)],
            "events": [each.id for each in found if isinstance(each, Action) and not each.silent],
        }

    def head(each: Declaration) -> dict[str, Any]:
        params = {param.name: accepts(game, param.type) for param in each.params}
        name = plain(title(voice, each))
        found = {"id": each.id, "kind": each.keyword, "title": name, "phase": each.phase}
        return {**found, "source": each.marks.source, "parameters": params, **_retired(each)}

    listed = []
    for each in game.declarations.values():
        if each.visibility == "private":
            continue
        if isinstance(each, Term):
            listed.append({**head(each), "facts": reach(each.value)["facts"]})
        elif isinstance(each, Rule):
            listed.append({**head(each), **reach((each.only_if, each.steps))})
    for id, (favor, rule) in game.favors.items():
        found = {"id": id, "kind": "favor", "title": plain(capitalised(voice.fill(favor.phrase)))}
        place = {"phase": rule.phase, "source": favor.marks.source or rule.marks.source}
        each_of = list(game.values(favor.each.type)) if favor.each else []
        where = {"rule": rule.id, "windows": windows[rule.id], "for_each": each_of}
        listed.append({**found, **place, **where, **reach(favor)})
    return listed


def vocabulary(game: Game) -> list[dict[str, Any]]:
    """The facts that go in and the events that come out."""
    voice, listed = Voice(game), []
    options = dict(game.settings.options)
    for fact in game.all(Fact):
        key, values = next(game.instances(fact))
        asked = questions.question(voice, questions.instance(fact, values))
        per = {param.name: game.values(param.type) for param in fact.params}
        found = {
            "id": _pattern(fact),
            "kind": "fact",
            "accepts": accepts(game, fact.type),
            "per": per,
        }
        default = {"default": options[fact.id]} if fact.id in options else {}
        listed.append({**found, "example": key, "question": asked, **default, **_retired(fact)})
    for action in game.all(Action):
        if not action.silent:
            fields = {param.name: accepts(game, param.type) for param in action.params}
            name = plain(capitalised(voice.fill(action.phrase)))
            listed.append({"id": action.id, "kind": "event", "title": name, "fields": fields})
    return listed


def _retired(each: Declaration) -> dict[str, bool]:
    return {"retired": True} if is_retired(each) else {}


def _pattern(fact: Fact) -> str:
    return ".".join([fact.id, *(f"<{param.name}>" for param in fact.params)])
