"""Checks the order of play, and tells its setup, its turns and its ending apart."""

from collections.abc import Sequence

from botbook.analysis import board
from botbook.analysis.expressions import check
from botbook.analysis.prose import read_marks
from botbook.analysis.scope import Scope, Symbols, only_line
from botbook.analysis.steps import read_fact, read_steps
from botbook.diagnostics import AlreadyReported, Problem
from botbook.model.expressions import FLAG, YES, Expr, Ref, Selection
from botbook.model.game import Phase, Play, Rule, Term
from botbook.model.steps import Call, ForEach, Steps
from botbook.model.tree import find
from botbook.syntax import lines as n

STARTER = "set_starting_values"


def read_play(line: n.Play, symbols: Symbols) -> Play:
    scope = Scope(symbols, place="play")
    split = _main_loop(line)
    loop = line.body[split]
    is_until = isinstance(loop, n.Turn)
    parts = [line.body[:split], loop.body if is_until else [loop], line.body[split + 1 :]]
    setup, steps, ending = (_play_steps(part, scope) for part in parts)
    until: Expr = check(loop.until, scope, FLAG) if isinstance(loop, n.Turn) else YES
    end_if = None
    if early := only_line(line, scope, n.EndIf):
        term = symbols.declarations.get(early.id)
        fact = term if isinstance(term, Term) else read_fact(early.id, scope)
        if fact.type != FLAG or fact.params:
            hint = "name a single yes/no fact or term"
            raise Problem("wrong-type", "a game cannot end on this", early.at, hint)
        end_if = fact.ref
    return Play(setup, steps, until, ending, end_if, read_marks(line, Scope(symbols)), at=line.at)


def _main_loop(play: n.Play) -> int:
    """What comes before it is the setup, and what follows it the ending."""

    def size(line: n.Line) -> int:
        return 1 + sum(map(size, line.body))

    loops = [x for x in play.body if isinstance(x, n.Turn | n.RepeatTimes | n.ForEach)]
    if not loops:
        if play.under(n.Broken):
            raise AlreadyReported
        hint = "add `repeat until …` with the steps of one turn"
        raise Problem("missing-turn", "`play` has no turn", play.at, hint)
    main = max(play.under(n.Turn) or loops, key=size)
    return next(index for index, each in enumerate(play.body) if each is main)


def _play_steps(lines: Sequence[n.Line], scope: Scope) -> Steps:
    steps = read_steps(lines, scope)
    for call in find(steps, Call):
        if any(isinstance(arg, Selection | Ref) or find(arg, Ref) for arg in call.args):
            hint = "give it plain values; let the rule itself read facts and choose"
            raise Problem("misplaced", "the order of play decides nothing", call.at, hint)
    for loop in find(steps, ForEach):
        listed = loop.source is None or (isinstance(loop.source, Ref) and not loop.source.args)
        if loop.group.criterion.where or not listed:
            hint = "put the condition in an `if` under it; `in` takes a single list"
            raise Problem("misplaced", "the order of play decides nothing", loop.at, hint)
    return steps


def starting_rule(play: Play, phase: Phase, symbols: Symbols) -> Rule | None:
    """A game whose rules never set everything to the start does so before all else."""
    if symbols.restarts or not board.with_a_start(symbols):
        return None
    if taken := symbols.declarations.get(STARTER):
        hint = "rename it, or give a rule the step `set everything to the start`"
        raise Problem("reserved", f"`{STARTER}` is needed for the game's start", taken.at, hint)
    steps = (board.all_started(Scope(symbols), play.at),)
    phrase, at = ("Starting position",), phase.at
    return Rule(id=STARTER, phrase=phrase, phase=phase.id, marks=phase.marks, steps=steps, at=at)
