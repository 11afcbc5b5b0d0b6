"""Conditions as clauses, and selections as noun phrases: "the loyal town with the most …"."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from botbook.english import maps, phrases
from botbook.english.grouping import as_part, ends_open
from botbook.english.words import (
    Hole,
    Said,
    Text,
    Word,
    Wording,
    after_prefix,
    bracketed,
    indefinite,
    joined,
    linked,
    plain,
    text,
    without_prefix,
)
from botbook.model import expressions as e
from botbook.model.expressions import Criterion, Expr, Selection
from botbook.model.game import Term
from botbook.model.ranges import constant
from botbook.model.tree import find

if TYPE_CHECKING:
    from botbook.english.voice import Voice

_OPPOSITES = {"<": ">=", ">=": "<", ">": "<=", "<=": ">", "=": "!=", "!=": "="}
_COMPARISONS = {
    "<": "less than ",
    "<=": "at most ",
    ">": "more than ",
    ">=": "at least ",
    "=": "",
    "!=": "not ",
}
_ORDER = {"<": " is before ", ">": " is after ", "<=": " is not after ", ">=": " is not before "}
_OPENING = re.compile(r"(?!it is ).*?\b(is|are|has|have) (?!not |no )")  # "it" may be no thing
_OR_CLAUSE = re.compile(r" or (is|are|was|were|has|have|it|you|there)\b")
_QUANTITIES = {**_COMPARISONS, "<": "fewer than ", "=": "exactly ", "!=": "not exactly "}


def clause(voice: Voice, test: Expr, negate: bool = False) -> Text:
    match test:
        case e.Not():
            return clause(voice, test.test, not negate)
        case e.Literal():
            return text("always" if test.value != negate else "never")
        case e.Ref():
            phrase = voice.phrase_of(test)
            if negate:
                phrase = voice.phrase_of(test, "negated") or phrases.negated(phrase)
            words = voice.fill(phrase)
            is_term = isinstance(voice.game.declarations[test.id], Term)
            return linked(words, test.id) if is_term else words
        case e.Logic():
            return _logic(voice, test, negate)
        case e.Compare(left=e.Ordinal(value=left), right=e.Ordinal(value=right)) if (
            not voice.game.kinds[left.type.kind].is_numbered and test.op != "="
        ):
            verb = _ORDER[_OPPOSITES[test.op] if negate else test.op]
            return voice.fill((_part(voice, left), verb, _part(voice, right)))
        case e.Presumed():
            words = clause(voice, test.test, negate)
            return bracketed(words) if isinstance(_without_nots(test.test), e.Logic) else words
        case e.Distance():
            return maps.way(voice, test, negate)
        case e.Within(items=e.Ref() as links) if maps.is_map(voice, links):
            return maps.next_to(voice, test.item, links, negate)
        case e.Compare() if test.left.type.numeric:
            return _comparison(voice, test, _OPPOSITES[test.op] if negate else test.op)
        case e.Compare():
            flipped = _says(voice, test.right) and not _says(voice, test.left)
            subject, other = (test.right, test.left) if flipped else (test.left, test.right)
            return _identity(voice, subject, other, negate)
        case e.Among():
            return _identity(voice, test.subject, _alternatives(voice, test), negate)
        case e.Within():
            verb = " is not in " if negate else " is in "
            return voice.fill((_part(voice, test.item), verb, test.items))
        case e.Over():
            some = described(voice, test.group)
            return text("there is no ", some) if negate else text("there is ", indefinite(some))
        case e.Leads():
            verb = " does not have " if negate else " has "
            return text(voice.fill((_part(voice, test.who), verb)), extreme(voice, test.group))
        case e.Variable():
            return text(test.name.replace("_", " "), " does not apply" if negate else " applies")
        case e.Choice() | e.Gap() | e.Dash():
            words = voice.noun(test)
            return text("it is not so that ", as_part(test, words)) if negate else words
        case e.Items() | e.Binary() | e.Selection() | e.Price() | e.Rest() | e.Grid() | e.Held():
            raise AssertionError("this is not a condition")
        case e.Ordinal() | e.Size() | e.Evenly() | e.Connected() | e.Sole():
            raise AssertionError("this is not a condition")
    assert_never(test)


def in_short(voice: Voice, test: Expr) -> Text:
    """In a heading or beside a price, a single yes/no goes by its adjective: "if flooded"."""
    is_single = isinstance(test, e.Ref) and not test.args
    short = voice.phrase_of(test, "adjective") if isinstance(test, e.Ref) and is_single else ()
    return voice.fill(short) or clause(voice, test)


def _part(voice: Voice, value: Hole) -> Hole:
    return Said(value.type, bracketed(voice.noun(value))) if isinstance(value, e.Choice) else value


def _between(voice: Voice, test: e.Logic) -> Text:
    """ "It has 2 to 5 ships"."""
    match test.op, test.parts:
        case "and", (
            e.Compare(op=">=", right=e.Literal() as low) as first,
            e.Compare(op="<=", right=e.Literal() as high) as last,
        ) if first.left == last.left and 0 < int(low.value) < int(high.value):
            words, end = clause(voice, last), voice.value(high.value, last.left.type)
            both = f"{voice.value(low.value, last.left.type)} to {end}"
            if plain(words).count("at most ") == 1 and any(
                f"at most {end}" in x.text for x in words
            ):
                return tuple(x._replace(text=x.text.replace(f"at most {end}", both)) for x in words)
    return ()


def _logic(voice: Voice, test: e.Logic, negate: bool) -> Text:
    word = test.op if not negate else {"and": "or", "or": "and"}[test.op]
    if not negate and (words := _between(voice, test)):
        return words
    parts, mixed, opening = [], False, ""
    for index, part in enumerate(test.parts, 1):
        words = as_part(part, clause(voice, part, negate), index == len(test.parts))
        if plain(words).startswith(phrases.NOT_SO) and index < len(test.parts):
            words = bracketed(words)
        is_either = word == "and" and isinstance(_without_nots(part), e.Ref)
        if plain(words).startswith("("):
            opening = ""
        elif isinstance(_without_nots(part), e.Logic) or (
            is_either and _OR_CLAUSE.search(plain(words))
        ):
            mixed, opening = True, ""
            words = text("either ", words) if word == "and" and " or " in plain(words) else words
        elif opening and re.match(f"{re.escape(opening)}(?!not )", plain(words)):
            words = after_prefix(words, opening)  # "X is 1 or X is 2" is "X is 1 or 2"
        else:
            found = _OPENING.match(plain(words))
            opening = found.group() if found else ""
        parts.append(words)
    return joined(parts, f", {word} ") if mixed else joined(parts, ", ", f" {word} ")


def _without_nots(test: Expr) -> Expr:
    return _without_nots(test.test) if isinstance(test, e.Not) else test


def _says(voice: Voice, subject: Expr) -> Wording:
    return voice.phrase_of(subject, "says") if isinstance(subject, e.Ref) else ()


def _alternatives(voice: Voice, test: e.Among) -> Hole:
    of = test.subject.type
    if test.group:
        only = voice.game.kinds[test.group].only_value
        if not only:
            return Said(of, indefinite(voice.kind_noun(test.group)))
        return e.Literal(e.Type("kind", test.group), only)
    return Said(of, joined([voice.shown(each, of) for each in test.values], ", ", " or "))


def _identity(voice: Voice, subject: Expr, other: Hole, negate: bool) -> Text:
    said, other = _says(voice, subject), _part(voice, other)
    absent = re.fullmatch(r"nobody|no (.+)", plain(voice.noun(other))) if negate else None
    if absent:  # "is not nobody" is "is somebody"
        other, negate = (
            Said(other.type, indefinite(text(absent[1])) if absent[1] else text("somebody")),
            False,
        )
    if said:
        is_value = [isinstance(part, e.Variable) and part.name == "value" for part in said]
        said = tuple(other if hole else part for hole, part in zip(is_value, said, strict=True))
        return voice.fill(phrases.negated(said) if negate else said)
    return voice.fill((_part(voice, subject), " is not " if negate else " is ", other))


def _comparison(voice: Voice, test: e.Compare, op: str) -> Text:
    left, limit = test.left, constant(test.right, voice.game)
    is_count = isinstance(left, e.Ref) and phrases.is_countable(voice.phrase_of(left))
    is_count = is_count and left.type.low is not None and left.type.low >= 0
    if not (isinstance(left, e.Ref) and is_count and limit and not constant(left, voice.game)):
        right = e.Literal(left.type, limit.value) if limit else test.right
        words = {
            "<": "fewer than " if is_count else "less than ",
            "=": "" if limit else "equal to ",
        }
        verb = " are " if is_count else " is "
        first, last = as_part(left, voice.noun(left)), as_part(right, voice.noun(right), True)
        return text(first, verb, words.get(op, _COMPARISONS[op]), last)
    number = limit.value
    owner, phrase = phrases.split_owner(voice.phrase_of(left))
    is_one = (op, number) in ((">", 0), (">=", 1), ("!=", 0))
    things = voice.fill(phrases.in_number(phrase, not is_one and number != 1))
    if is_one:
        amount = indefinite(things)
    elif (op, number) in (("=", 0), ("<=", 0), ("<", 1)):
        amount = text("no ", voice.fill(phrases.in_number(phrase, True)))
    else:
        amount = text(_QUANTITIES[op], f"{number} ", things)
    if isinstance(voice.game.declarations[left.id], Term):
        amount = linked(amount, left.id)
    place = next((arg for arg in left.args if getattr(arg, "name", "") == voice.subject), None)
    if owner in ("you", "it"):
        return text("you have " if owner == "you" else "it has ", amount)
    if holder := owner or (place if voice.subject else None):
        return text(voice.fill((holder, " has ")), amount)
    singular = is_one or (number == 1 and op != "<")
    return text("there is " if singular else "there are ", amount)


def _adjective(voice: Voice, test: Expr) -> Text:
    inner = test.test if isinstance(test, e.Not) else test
    if not isinstance(inner, e.Ref) or not inner.args:
        return ()
    if getattr(inner.args[0], "name", "") != voice.subject:
        return ()
    if any(not isinstance(arg, e.Variable) for arg in inner.args):
        return ()
    phrase = voice.phrase_of(inner, "adjective" if inner is test else "opposite")
    words = () if any(isinstance(part, Said) for part in phrase) else voice.fill(phrase)
    return linked(words, inner.id) if isinstance(voice.game.declarations[inner.id], Term) else words


def _is_compound(test: Expr) -> bool:
    return isinstance(_without_nots(test), e.Logic) or ends_open(test)


def _relative(voice: Voice, test: Expr) -> tuple[str, Text]:
    """A condition on the subject, as a linking word and the rest: "with", "an open port"."""
    words = clause(voice, test)
    if isinstance(test, e.Logic):
        if test.op == "or" and not any(_is_compound(part) for part in test.parts):
            parts = [_relative(voice, part) for part in test.parts]
            return parts[0][0], _chain(parts, " or ")
    elif _is_compound(test):
        return "where ", as_part(test, words, is_last=True)
    elif words and words[0] == Word("its", "subject"):
        return "whose", words[1:]
    elif words and words[0].role == "subject":
        owned = without_prefix(words[1:], " has ")
        if owned and not plain(owned).startswith(("not ", "yet ", "acted")):
            return "with ", owned
        return "that ", without_prefix(words[1:], " ") or words[1:]
    elif isinstance(test, e.Ref) and [x for x in words if x.role == "subject"] == [words[-1]]:
        return "which ", text(words[:-2], words[-2]._replace(text=words[-2].text.rstrip()))
    return "where ", words


def _chain(parts: list[tuple[str, Text]], separator: str) -> Text:
    """Joins relative clauses, without the first link and any that would repeat."""
    pieces = [parts[0][1]]
    for (before, _), (link, words) in zip(parts, parts[1:], strict=False):
        link = "has " if (before, link) == ("that ", "with ") else link
        pieces.append(words if link == before != "whose" else text(link, words))
    return joined(pieces, separator)


def qualified(
    voice: Voice, noun: Text, group: Selection, criterion: Criterion, many: bool = False
) -> Text:
    # Beside a second one of its kind, the first must be named again.
    inner = replace(voice, subject=group.name, ambient=voice.ambient - {group.type.kind})
    adjectives, relatives = [], []
    is_ranked = criterion.rank in ("most", "outright most", "highest", "fewest")
    tests = [(test, _adjective(inner, test)) for test in e.conjuncts(criterion.where)]
    for test, adjective in tests:
        if adjective:
            adjectives.append(adjective)
        else:
            link, rest = _relative(inner, test)
            if (many or is_ranked) and link == "that ":
                rest = text(
                    rest[0]._replace(text=phrases.after_you(f" {rest[0].text}")[1:]), rest[1:]
                )
            is_alone = sum(not each for _, each in tests) == 1
            relatives.append(
                (link, rest if is_alone or not _is_compound(test) else bracketed(rest))
            )
    words = text(joined(adjectives), " " * bool(adjectives), noun)
    ranked = group.but(criterion=criterion)
    if is_ranked:
        words = text(words, " with ", extreme(voice, ranked))
        if relatives:
            words = text(words, " among those")
    if relatives:
        words = text(words, " ", relatives[0][0], _chain(relatives, " and "))
    return words


def described(voice: Voice, group: Selection, many: bool = False, is_named: bool = False) -> Text:
    """`is_named` is for a choice that later words speak of."""
    noun = _noun(voice, group, many, is_named or bool(find(group.criterion, Selection)))
    return qualified(voice, noun, group, group.criterion, many)


def _noun(voice: Voice, group: Selection, many: bool, is_named: bool) -> Text:
    noun = voice.kind_noun(group.type.kind, many)
    has_own_name = group.name.partition("__")[0] != group.type.kind
    name = bracketed(voice.variable_name(group.variable)) if is_named and has_own_name else ()
    return text(noun, " " * bool(name), name)


def extreme(voice: Voice, group: Selection) -> Text:
    rank, measure = group.criterion.rank, group.criterion.measure
    assert measure
    inner = voice.about(group.name)
    if isinstance(measure, e.Ordinal) and isinstance(measure.value, e.Ref):
        measure = measure.value
    elif isinstance(measure, e.Ordinal) and measure.value == group.variable:
        sort = "number" if voice.game.kinds[group.type.kind].is_numbered else "place in order"
        end = "lowest" if rank == "fewest" else "highest"
        return text(f"the {end} {sort}", " (at least 1)" * ("most" in rank))
    if not isinstance(measure, e.Ref):
        return text(f"the {rank} of ", inner.noun(measure))
    phrase = inner.phrase_of(measure)
    owner, owned = phrases.split_owner(phrase)
    if owner and getattr(owner, "name", "") != group.name:
        owned = ("of ", *phrase)
    things = inner.fill(phrases.in_number(owned, True))
    things = without_prefix(things, "the ") or things
    special = inner.fill(inner.phrase_of(measure, "fewest" if rank == "fewest" else "most"))
    if not special and not phrases.is_countable(phrase):
        adjective = {"fewest": "lowest", "most": "greatest", "outright most": "single greatest"}
        least = " (at least 1)" * (rank in ("most", "outright most"))
        return text(f"the {adjective.get(rank, rank)} ", things, least)
    if rank == "outright most":
        return text("more ", things, " than any other ", voice.kind_noun(group.type.kind))
    words = linked(special, measure.id) or text(
        "the fewest " if rank == "fewest" else "the most ", things
    )
    return text(words, " (even 0)") if rank == "highest" else words


def ranked(
    voice: Voice, noun: Text, group: Selection, criterion: Criterion, many: bool = False
) -> Text:
    """One thing that meets a criterion, with its article."""
    words, rank, measure = (
        qualified(voice, noun, group, criterion, many),
        criterion.rank,
        criterion.measure,
    )
    if rank in ("first", "last") and measure:
        return text(f"the {rank} ", words, " in ", voice.noun(measure))
    if rank in ("first", "last"):
        kind = voice.game.kinds[group.type.kind]
        end = voice.fill(kind.form("fewest" if rank == "first" else "most"))
        return text(end or f"the {rank}", " ", words)
    if rank == "next after" and measure:
        return text("the next ", words, " after ", voice.noun(measure), ", wrapping round")
    if rank == "next before" and measure:
        return text("the nearest ", words, " before ", voice.noun(measure), ", wrapping round")
    if rank == "starting at" and measure:
        return text("the first ", words, " from ", voice.noun(measure), " on, wrapping round")
    return text("the ", words) if rank else words if many else indefinite(words)


def selected(voice: Voice, selection: Selection) -> Text:
    kind, criterion = selection.type.kind, selection.criterion
    only = None if selection.count else voice.game.kinds[kind].only_value
    if only and criterion == Criterion():
        return text(voice.value(only, selection.type))
    if selection.count:
        return _best(voice, selection, selection.count)
    leaves_one = criterion.rank in ("first", "last", "starting at", "next after", "next before")
    if selection.how == "each" and not leaves_one:
        return text("each ", described(voice, selection, is_named=True))
    words = ranked(voice, _noun(voice, selection, False, True), selection, criterion)
    if selection.how == "one" or leaves_one:
        return words
    if plain(words).endswith(plain(voice.kind_noun(kind))):
        return text(words, " of your choice")
    return text("your choice of ", described(voice, selection, is_named=True))


def _best(voice: Voice, selection: Selection, count: Expr) -> Text:
    """Such as "each of the 2 towns with the fewest guards"."""
    known, criterion = constant(count, voice.game), selection.criterion
    noun = _noun(voice, selection, not known or known.value != 1, True)
    noun = text(f"{known.value} ", noun) if known else noun
    words = ranked(voice, noun, selection, criterion, many=True)
    limit = () if known else text(" (up to ", voice.noun(count), ")")
    return text("each of ", words, limit)


def aggregate(voice: Voice, over: e.Over) -> Text:
    if over.op == "list":
        return text("all ", described(voice, over.group, many=True))
    if over.measure is None:
        return text("the number of ", described(voice, over.group, many=True))
    inner = voice.about(over.group.name)
    things = inner.noun(over.measure)
    things = (
        after_prefix(things, plain(things)[:4]) if plain(things)[:4] in ("the ", "its ") else things
    )
    if over.op == "total":
        return text("the total ", things, " of all ", described(voice, over.group, many=True))
    counted = isinstance(over.measure, e.Ref) and phrases.is_countable(
        inner.phrase_of(over.measure)
    )
    word = {"highest": "most", "lowest": "fewest"}[over.op] if counted else over.op
    return text(f"the {word} ", things, " of any ", described(voice, over.group))
