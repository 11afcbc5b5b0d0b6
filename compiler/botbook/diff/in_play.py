"""Every difference between two versions of a declaration that can change a decision."""

from collections.abc import Iterator
from typing import TypeVar, assert_never

from botbook.diff.details import Sides, settings
from botbook.english import decks
from botbook.english import steps as sentences
from botbook.english.voice import Voice
from botbook.english.words import joined, plain
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.effects import written_facts
from botbook.model.game import Action, Declaration, Declared, Fact, Kind, Note, Rule, Tally, Term
from botbook.model.graph import favor_windows
from botbook.model.meaning import meaning
from botbook.model.ranges import held

D = TypeVar("D")


def _same_sort(was: object, now: D) -> D:
    assert isinstance(was, type(now))
    return was


def in_play(sides: Sides, was: object, now: Kind | Declared | s.Favor) -> Iterator[str]:
    match now:
        case s.Favor():
            return sides.favor(_same_sort(was, now), now)
        case Term():
            return _term(sides, _same_sort(was, now), now)
        case Fact():
            return _fact(sides, _same_sort(was, now), now)
        case Tally():
            return _stored(sides, _same_sort(was, now), now)
        case Action():
            return _action(sides, _same_sort(was, now), now)
        case Rule():
            return _rule(sides, _same_sort(was, now), now)
        case Kind():
            return _kind(sides, _same_sort(was, now), now)
        case Note():
            return iter(())
    assert_never(now)


def _ends(sides: Sides, label: str, before: e.Type, after: e.Type) -> Iterator[str]:
    if (before.low, before.high) != (after.low, after.high):
        was, now = sides.old.ends(before) or "no limit", sides.new.ends(after) or "no limit"
        yield f"{label}: {was} → {now}"


def _params(sides: Sides, was: Declaration, now: Declaration) -> Iterator[str]:
    """Arguments go by order, and are held within their ranges."""
    before, after = ([each.name for each in side.params] for side in (was, now))
    if before != after:
        yield f"its values, in order: {', '.join(before) or 'none'} → {', '.join(after) or 'none'}"
    ranges = {each.name: each.type for each in was.params}
    for param in (each for each in now.params if each.name in ranges):
        yield from _ends(sides, f"{param.name} is held to", ranges[param.name], param.type)


def _term(sides: Sides, was: Term, now: Term) -> Iterator[str]:
    yield from sides.value(was.value, now.value)
    yield from _params(sides, was, now)
    bites = any(
        term.id in voice.game.changed_terms or held(term.value, term.type, voice.game) != term.value
        for voice, term in ((sides.old, was), (sides.new, now))
    )
    yield from _ends(sides, "held to", was.type, now.type) if bites else ()


def _stored(sides: Sides, was: Fact | Tally, now: Fact | Tally) -> Iterator[str]:
    yield from _params(sides, was, now)
    if (
        now.id in written_facts(sides.new.game)
        or isinstance(now, Fact)
        and (now.derived or now.usual)
    ):
        yield from _ends(sides, "held to", was.type, now.type)
        if was.type.kind != now.type.kind:
            yield f"its kind: {was.type.kind or 'none'} → {now.type.kind or 'none'}"


def _fact(sides: Sides, was: Fact, now: Fact) -> Iterator[str]:
    yield from _stored(sides, was, now)
    yield from sides.condition("derived from", was.derived, now.derived)
    yield from sides.condition("usually", was.usual, now.usual)
    yield from sides.condition("not as usual if", was.unless, now.unless)
    yield from sides.condition("starts at", was.starts, now.starts)
    yield from settings(was, now, kept="kept between steps", asks_sources="asks for its sources")
    yield from settings(was, now, holds="how long it holds", until="holds until")
    if meaning(was.deck) != meaning(now.deck):
        pairs = (sides.old, was), (sides.new, now)
        yield " → ".join(
            plain(joined(decks.contents(v, x), "; ")) if x.deck else "no deck" for v, x in pairs
        )
    if was.dice != now.dice:
        yield " → ".join(
            f"roll{sentences.dice_reading(sides.new, each)}" if each.dice else "not rolled"
            for each in (was, now)
        )


def _action(sides: Sides, was: Action, now: Action) -> Iterator[str]:
    yield from sides.condition("only if", was.only_if, now.only_if)
    yield from _params(sides, was, now)
    yield from settings(was, now, silent="gives no event")
    yield from sides.steps(was.steps, now.steps)


def _rule(sides: Sides, was: Rule, now: Rule) -> Iterator[str]:
    yield from sides.condition("only if", was.only_if, now.only_if)
    yield from sides.condition("applies when", was.when, now.when)
    yield from settings(was, now, asks="asks anew")
    yield from _params(sides, was, now)
    yield from sides.steps(was.steps, now.steps)
    if was.phase != now.phase and favor_windows(sides.old.game) != favor_windows(sides.new.game):
        yield f"favors are open in the phase: {was.phase} → {now.phase}"


def _kind(sides: Sides, was: Kind, now: Kind) -> Iterator[str]:
    if was.values != now.values:
        yield from settings(
            was, now, values="order" if {*was.values} == {*now.values} else "values"
        )
    for value in dict.fromkeys(each for each, _ in was.included + now.included):
        tests = (_takes_part(kind, value) for kind in (was, now))
        yield from sides.condition(f"{value} takes part if", *tests)
    if meaning(was.ties) != meaning(now.ties):
        yield f"ties: {_ties(sides.old, was)} → {_ties(sides.new, now)}"
    yield from sides.steps(was.after_tie, now.after_tie, "after a tie: ")


def _takes_part(kind: Kind, value: str) -> e.Expr | None:
    tests = tuple(test for each, test in kind.included if each == value)
    return e.Logic(e.FLAG, "and", tests) if tests[1:] else tests[0] if tests else None


def _ties(voice: Voice, kind: Kind) -> str:
    tied = e.Selection(e.Type("kind", kind.id), "one", kind.id)
    ways = [plain(sentences.criterion(voice, tied, each)) for each in kind.ties]
    return "; then ".join(ways) or "the player chooses"
