"""The meaning of choosing: candidates, tiers, preferences and ties."""

from botbook.english import steps as sentences
from botbook.english.words import plain, text
from botbook.lowering import plan as p
from botbook.lowering.place import Place, spoken
from botbook.lowering.values import EVEN_SHARE, candidates, kept, lower, narrowed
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
    spread: p.Value | None = None,
) -> p.Body:
    """Runs `body` with the selection's name bound. `possible` drops candidates, and says why.
    `spread` is an amount of which each gets its `EVEN_SHARE`."""
    name, kind = selection.name, at.game.kinds[selection.type.kind]
    noun = plain(at.voice.kind_noun(kind.id))
    unranked = selection.but(criterion=Criterion(selection.criterion.where))
    found, steps = candidates(at, unranked if selection.count else selection), []
    if possible:
        steps.append(p.Let(FOUND.name, found))
        found = p.service("possible", possible[1], FOUND, kept(at, selection, FOUND, possible[0]))
    steps.append(p.Let(FOUND.name, p.service("candidates", sentence, noun, found)))
    preferring = preferences(at, selection, selection.preferences)
    narrowing = (*_tiers(at, selection), *(() if spread else preferring))
    ties = _ties(at, selection)
    if selection.count:
        ranked = narrowed(at, FOUND, selection, selection.criterion.but(where=None))
        count, best = lower(at, selection.count), at.local("best")
        taking = _take(
            at, selection, sentence, best, count, (p.Let(FOUND.name, ranked), *narrowing)
        )
        narrowing = (*taking, p.Let(FOUND.name, best))
    elif spread:
        whole, many, extra = at.local("whole"), at.local("many"), at.local("extra")
        each = p.Arithmetic("floor", whole, many)
        left_over = p.Arithmetic("-", whole, p.Arithmetic("*", each, many))
        everyone = at.local("everyone")
        narrowing += (
            p.Let(everyone.name, FOUND),
            p.Let(whole.name, p.Arithmetic("max", spread, p.Constant(0))),
            p.Let(many.name, p.Arithmetic("max", p.Length(FOUND), p.Constant(1))),
            *_take(at, selection, sentence, extra, left_over, preferring),
            p.Let(FOUND.name, everyone),
        )
        one_more = p.Conditional(p.Comparison("in", p.Local(name), extra), *p.given(1, 0))
        is_some = p.Comparison(">", p.Local(EVEN_SHARE), p.Constant(0))
        body = (p.Let(EVEN_SHARE, p.Arithmetic("+", each, one_more)), p.If(is_some, body))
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


def _ties(at: Place, selection: Selection) -> p.Value | None:
    kind = at.game.kinds[selection.type.kind]
    return p.FunctionName(f"_ties_{kind.id}") if kind.ties else None


def _take(
    at: Place,
    selection: Selection,
    sentence: str | p.Value,
    taken: p.Local,
    count: p.Value,
    narrowing: p.Body,
) -> p.Body:
    """Takes the best of those found, again and again, until it has `count` of them."""
    pool, most = at.local("pool"), at.local("most")
    left = kept(at, selection, pool, p.Comparison("not in", p.Local(selection.name), taken))
    room = p.Arithmetic("-", most, p.Length(taken))
    more = p.service("take", selection.type.kind, sentence, FOUND, room, _ties(at, selection))
    body = (
        p.If(p.Comparison("<=", room, p.Constant(0)), (p.Break(),)),
        p.Let(FOUND.name, left),
        *narrowing,
        p.If(p.Not(_more_than(FOUND, 0)), (p.Break(),)),
        p.Let(taken.name, p.Arithmetic("join", taken, more)),
    )
    start = p.Let(pool.name, FOUND), p.Let(most.name, count)
    none = p.Let(taken.name, p.Listed(p.Row(())), p.CANDIDATES)
    return (*start, none, p.Loop(at.local("round").name, p.service("each", sentence, pool), body))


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
