"""The meaning of choosing: candidates, tiers, preferences and ties."""

from botbook.english import steps as sentences
from botbook.english.words import plain, text
from botbook.lowering import plan as p
from botbook.lowering.place import Place, spoken
from botbook.lowering.values import candidates, kept, narrowed
from botbook.model.expressions import Criterion, Selection

FOUND, _TIER = p.Local("_found"), p.Local("_tier")


def _more_than(items: p.Value, count: int) -> p.Value:
    return p.Comparison(">", p.Length(items), p.Constant(count))


def choosing(
    at: Place,
    selection: Selection,
    sentence: str | p.Value,
    body: p.Body,
    possible: tuple[p.Value, str] | None = None,
    one_by_one: bool = False,
) -> p.Body:
    """Runs `body` with the selection's name bound. `possible` drops candidates, and says why."""
    name, kind = selection.name, at.game.kinds[selection.type.kind]
    noun = plain(at.voice.kind_noun(kind.id))
    found, steps = candidates(at, selection), []
    if possible:
        steps.append(p.Let(FOUND.name, found))
        found = p.service("possible", possible[1], FOUND, kept(at, selection, FOUND, possible[0]))
    steps.append(p.Let(FOUND.name, p.service("candidates", sentence, noun, found)))
    narrowing = (*_tiers(at, selection), *preferences(at, selection, selection.preferences))
    ties = p.FunctionName(f"_ties_{kind.id}") if kind.ties else None
    if selection.how == "each":
        served = p.service("each", sentence, FOUND)
        if one_by_one:
            served = p.service("in_turn", kind.id, sentence, FOUND, ties)
        return (*steps, *narrowing, p.Loop(name, served, body))
    chosen = p.service("one", kind.id, sentence, FOUND, ties)
    if selection.how == "chosen":
        chosen = p.service("chosen", kind.id, sentence, FOUND)
    is_found = p.Comparison("!=", p.Local(name), p.Constant(""))
    return (*steps, *narrowing, p.Let(name, chosen), p.If(is_found, body))


def _tiers(at: Place, selection: Selection) -> p.Body:
    steps: list[p.Statement] = []
    for index, tier in enumerate(selection.tiers):
        lead = "next, " if index else "first, "
        words = text(lead, sentences.criterion(at.voice, selection, tier))
        fitting = p.service("tier", spoken(words), narrowed(at, FOUND, selection, tier))
        attempt: p.Body = (p.Let(_TIER.name, fitting),)
        if probe := at.probe(plain(words), tier):
            attempt += (p.If(_more_than(_TIER, 0), probe),)
        steps += [p.If(p.Not(_more_than(_TIER, 0)), attempt)] if index else attempt
    return (p.If(_more_than(FOUND, 0), (*steps, p.Let(FOUND.name, _TIER))),) if steps else ()


def preferences(
    at: Place, selection: Selection, criteria: tuple[Criterion, ...], lead: str = "prefer "
) -> p.Body:
    steps = []
    for each in criteria:
        words = text(lead, sentences.criterion(at.voice, selection, each))
        left = p.service("prefer", spoken(words), FOUND, narrowed(at, FOUND, selection, each))
        body = (*at.probe(plain(words), each), p.Let(FOUND.name, left))
        steps.append(p.If(_more_than(FOUND, 1), body))
    return tuple(steps)
