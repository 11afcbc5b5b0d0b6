"""Ways and searches on a map, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from botbook.english import conditions
from botbook.english.words import (
    Text,
    after_prefix,
    joined,
    linked,
    plain,
    sentence,
    text,
    without_prefix,
    without_span,
)
from botbook.model import expressions as e
from botbook.model.game import Term

if TYPE_CHECKING:
    from botbook.english.voice import Voice


def is_map(voice: Voice, value: e.Expr) -> bool:
    return isinstance(value, e.Ref) and getattr(voice.game.declarations[value.id], "is_map", False)


def _by(voice: Voice, links: e.Ref) -> Text:
    """Names the map only if another could be meant."""
    whole = voice.game.whole or voice.game
    rivals = [x for x in whole.all(Term) if x.is_map and x.type == links.type and x.id != links.id]
    return text(" by ", linked(voice.name(links.but(args=())), links.id)) if rivals else ()


def next_to(voice: Voice, item: e.Expr, links: e.Ref, negate: bool) -> Text:
    verb = " is not next to " if negate else " is next to "
    return text(voice.fill((item, verb, links.args[0])), _by(voice, links))


def way(voice: Voice, way: e.Distance, negate: bool = False) -> Text:
    through = conditions.described(voice, way.group, many=True)
    rest = text(_by(voice, way.links), text(" through ", through) * bool(way.group.criterion.where))
    if way.type.numeric:
        return text(voice.fill(("the distance from ", way.start, " to ", way.goal)), rest)
    verb = " cannot be reached from " if negate else " can be reached from "
    return text(voice.fill((way.goal, verb, way.start)), rest)


def search_limits(voice: Voice, found: e.Connected) -> list[Text]:
    inner = voice.about(found.group.name)
    limits = [text("no more than ", voice.noun(found.most))] if found.most else []
    if found.most and plain(voice.noun(found.most)).isdigit():
        limits = [text("at most ", voice.noun(found.most))]
    if found.sorted_by and found.most_sorts:
        kind = found.sorted_by.type.kind
        sorts = voice.kind_noun(kind, many=True) if kind else text("values")
        how = () if kind else text(" of ", inner.noun(found.sorted_by))
        is_plain = plain(most := voice.noun(found.most_sorts)).isdigit()
        limit = (
            text(most, " ", sorts, how) if is_plain else text("as many ", sorts, how, " as ", most)
        )
        limit = most if kind and plain(sorts) in plain(most) else limit
        limit = text("at most ", limit)
        if kind and (clause := without_prefix(most, f"the {plain(sorts)} it ")):
            limit = text("no more ", sorts, " than it ", clause)
        limits.append(text("in ", limit, _sorted_by(voice, found) if kind else ()))
    return limits


def search(voice: Voice, found: e.Connected) -> Text:
    group, limits = found.group, search_limits(voice, found)
    aims = [search_aim(voice, group, each) for each in found.aims]
    members = conditions.described(voice, group, many=True)
    start = text(_by(voice, found.links), ", starting at ", voice.noun(found.start))
    parts = [joined([text("linked ", members, start), *limits], "; "), text("take ", aims[0])]
    ties = [without_prefix(each, "those with ") or each for each in aims[1:]]
    parts += [text("ties: ", joined(ties, "; then "))] * bool(ties)
    return joined([sentence(each) for each in parts], " ")


def _sorted_by(voice: Voice, found: e.Connected) -> Text:
    """ "Regions" says it, if there is only one way to tell a value's region."""
    assert found.sorted_by
    sort, game = (found.group.type, found.sorted_by.type), voice.game.whole or voice.game
    ways = [
        each
        for each in game.declarations.values()
        if (*(x.type for x in each.params), getattr(each, "type", None)) == sort
    ]
    is_clear = isinstance(found.sorted_by, e.Ref) and [x.id for x in ways] == [found.sorted_by.id]
    return () if is_clear else text(", by ", voice.about(found.group.name).noun(found.sorted_by))


def search_aim(voice: Voice, group: e.Selection, aim: e.Aim) -> Text:
    def ranked(rank: e.Rank) -> Text:
        words = conditions.ranked(voice, text("one"), group, e.Criterion(None, rank, aim.measure))
        if said := without_prefix(words, "the one "):
            return text("those ", said)
        return without_span(words, len(plain(words).removesuffix(" one")), len(plain(words)))

    match aim.how:
        case "largest":
            return text("as many as possible")
        case "highest total" | "lowest total":
            assert aim.measure
            things = voice.about(group.name).noun(aim.measure)
            article = plain(things)[:4]
            things = after_prefix(things, article) if article in ("its ", "the ") else things
            return text(f"those with the {aim.how} ", things)
        case "fitting":
            fitting = group.but(criterion=e.Criterion(aim.measure))
            return text("the most ", conditions.described(voice, fitting, many=True))
        case "highest" | "lowest":
            return ranked("highest" if aim.how == "highest" else "fewest")
        case "first" | "last":
            return ranked(aim.how)
    assert_never(aim.how)
