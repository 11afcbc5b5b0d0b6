"""The meaning of each step, and of the lists that `try` and `share out` make of them."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import assert_never

from botbook.english import steps as sentences
from botbook.english.outline import running_text
from botbook.english.words import plain, text
from botbook.lowering import plan as p
from botbook.lowering.calls import lower_call, spare
from botbook.lowering.changes import lower_change
from botbook.lowering.choosing import choosing
from botbook.lowering.place import Place, Pot, say, spoken
from botbook.lowering.tables import matching, one_of
from botbook.lowering.values import flat_name, flat_names, lower, members, size_of
from botbook.model import steps as s
from botbook.model.effects import may_change
from botbook.model.expressions import COUNT, YES, Rest, Variable
from botbook.model.game import Fact, Note, Rule
from botbook.model.moves import hangs_on_tracks
from botbook.model.order import is_counting
from botbook.model.ranges import held
from botbook.model.tree import find, free_variables


@dataclass(frozen=True)
class _List:
    """A `try` or `share out`. It reaches through `if`, `by` and loops to the steps under them."""

    is_open: p.Value | None
    offer: p.Body = ()  # offers the list's favors
    done: p.Local | None = None

    def while_open(self, body: p.Body) -> p.Body:
        return (p.If(self.is_open, body),) if self.is_open else body

    def count_one(self, favor: s.Favor | None = None) -> p.Body:
        if self.done is None:
            return ()
        one = p.service("cancels", favor.id) if favor and not favor.steps else p.Constant(1)
        return (p.Let(self.done.name, p.Arithmetic("+", self.done, one)),)


def lower_steps(at: Place, steps: s.Steps, within: _List | None = None) -> p.Body:
    lowered: list[p.Statement] = []
    for index, step in enumerate(steps):
        is_block = isinstance(step, s.If | s.By | s.ForEach | s.Repeat)
        marks = () if isinstance(step, s.Favor) else at.rely(step.marks)
        body = (*marks, *_step(at, step, steps[index + 1 :], within if is_block else None))
        if is_counting(step) and hangs_on_tracks(at.game, step):
            body = (p.Do(p.service("count_deeds", 1)), *body, p.Do(p.service("count_deeds", -1)))
        if within and not isinstance(step, s.Favor | s.Stop):
            body = within.while_open(body if is_block else _one_of_list(at, within, body))
        lowered += body
        if isinstance(step, s.Pick | s.Draw):
            break
    return tuple(lowered)


def _one_of_list(at: Place, within: _List, body: p.Body) -> p.Body:
    if within.done:
        before = at.local("before")
        counted = p.If(p.Comparison(">", p.Progress(), before), within.count_one())
        body = (p.Let(before.name, p.Progress()), *body, counted)
    return (*within.offer, *within.while_open(body)) if within.offer else body


def _step(at: Place, step: s.Step, rest: s.Steps, within: _List | None) -> p.Body:
    """`rest` is the steps after it, which a `pick` or `draw` takes with it."""
    match step:
        case s.If():
            return _if(at, step, within)
        case s.By():
            return _by(at, step, within)
        case s.ForEach():
            return _for_each(at, step, within)
        case s.Repeat():
            return _repeat(at, step, within)
        case s.Try() | s.ShareOut():
            return _list(at, step)
        case s.Pick():
            body = (*_probe(at, step), *lower_steps(at, rest))
            return choosing(at, step.selection, _sentence(at, step), body)
        case s.Draw():
            return _draw(at, step, rest)
        case s.Call():
            return lower_call(at, step)
        case s.Change():
            return lower_change(at, step)
        case s.Favor():
            return _favor(at, step)
        case s.Forget():
            keys = p.Row((flat_name(at, step.id, step.args),)) if step.args else None
            forget = p.service("forget", keys or flat_names(at.game, (step.id,)))
            return (*_probe(at, step), p.Do(forget))
        case s.Roll():
            return (*_probe(at, step), p.Do(_roll(at, step)))
        case s.See():
            return (*_probe(at, step), say("note", _reminder(at, step)))
        case s.Stop() if step.gap:
            gap = p.helper("gap", at.owner, spoken(at.voice.fill(step.gap)))
            return (*_probe(at, step), p.Do(gap))
        case s.Stop():
            return (*_probe(at, step), at.leave)
        case s.Nothing() | s.Window() | s.EndTurn():
            return ()
    assert_never(step)


def _sentence(at: Place, step: s.Step, end: str = ".") -> str:
    return spoken(sentences.order(at.voice, step), end)


def _probe(at: Place, step: s.Step) -> p.Body:
    return () if at.probes is None else at.probe(plain(sentences.order(at.voice, step)), step)


def _if(at: Place, step: s.If, within: _List | None) -> p.Body:
    if step.if_known:
        steps = (
            *lower_steps(replace(at, watched=(), keeping=True), step.steps),
            p.Return(p.Constant(True)),
        )
        keeping = p.Define(at.local("keep").name, (), steps)
        return keeping, p.Do(p.service("presumes", p.Deferred(p.Call(keeping.name))))
    if step.test == YES:  # only keeps its steps together
        return lower_steps(at, step.steps, within)

    def probe(negate: bool) -> p.Body:
        if at.probes is None:
            return ()
        return at.probe(f"the branch where {plain(at.voice.clause(step.test, negate))}", step)

    test = p.service("test", spoken(at.voice.clause(step.test), ""), lower(at, step.test))
    body = (*probe(False), *lower_steps(at, step.steps, within))
    match step.otherwise:
        case (s.If() as chained,):
            otherwise = (*at.rely(chained.marks), *_if(at, chained, within))
            return (p.If(test, body, otherwise),)
    return (p.If(test, body, (*probe(True), *lower_steps(at, step.otherwise, within))),)


def _by(at: Place, step: s.By, within: _List | None) -> p.Body:
    key, branches = at.local("key"), []
    for case in step.cases:
        label = sentences.patterns(at.voice, case.patterns, step.key.type)
        label = text("any other") if case.is_else else label
        words = text(sentences.key_name(at.voice, step.key), ": ", label)
        told = (*at.rely(case.marks), *at.probe(plain(words), case), say("test", spoken(words)))
        branches.append((matching(key, case.patterns), told + lower_steps(at, case.steps, within)))
    return (p.Let(key.name, lower(at, step.key)), *one_of(branches))


def _for_each(at: Place, step: s.ForEach, within: _List | None) -> p.Body:
    group, body = step.group, lower_steps(at, step.steps, within)
    source = lower(at, step.source) if step.source else members(at, group.type.kind)
    if where := group.criterion.where:
        passed = p.concat("Passed over: ", p.Label(group.type.kind, p.Local(group.name)), ".")
        body = (p.If(lower(at, where), body, () if at.quiet else (say("test", passed),)),)
    loop = p.Loop(group.name, p.service("each", _sentence(at, step, ""), source), body)
    return (loop,) if at.quiet else (say("step", _sentence(at, step, ":")), loop)


def _repeat(at: Place, step: s.Repeat, within: _List | None) -> p.Body:
    body = lower_steps(at, step.steps, within)
    if step.test:
        test = p.service("test", spoken(at.voice.clause(step.test), ""), lower(at, step.test))
        body = (p.If(p.Not(test), (p.Break(),)), *body)
    times = lower(at, step.times) if step.times else None
    return (p.Loop("_", p.service("repeat", _sentence(at, step, ""), times), body),)


def _list(at: Place, step: s.Try | s.ShareOut) -> p.Body:
    start: p.Body = (say("step", _sentence(at, step, ":")),)
    if isinstance(step, s.ShareOut):
        is_fact = isinstance(at.game.declarations[step.pot.id], Fact)
        key = flat_name(at, step.pot.id, step.pot.args) if is_fact else None
        if key and not isinstance(key, p.Constant):  # a step may move what the name reads
            local = at.local("name")
            start, key = (*start, p.Let(local.name, key)), local
        pot = Pot(step.pot, at.local("left"), key, step.pot.id in may_change(step.steps, at.game))
        amount = spare(pot, lower(at, step.pot))
        if step.pot.type.low is None or step.pot.type.low < 0:
            amount = p.Arithmetic("max", amount, p.Constant(0))
        start += (p.Let(pot.left.name, amount),)
        at, within = replace(at, pot=pot), _List(p.Comparison(">", pot.left, p.Constant(0)))
    elif step.count:
        done = at.local("done")
        start += (p.Let(done.name, p.Constant(0)),)
        within = _List(p.Comparison("<", done, lower(at, step.count)), done=done)
    else:
        within = _List(None)
    leading = takewhile(lambda each: isinstance(each, s.Favor), step.steps)
    if favors := [each for each in leading if isinstance(each, s.Favor)]:
        offer = _offer(at, favors, within)
        stops = any(not stop.gap for stop in find(favors, s.Stop))
        called = p.Call(offer.name)
        within = replace(within, offer=(p.If(called, (at.leave,)) if stops else p.Do(called),))
        start += (offer,)
    return (*start, *lower_steps(at, step.steps[len(favors) :], within))


def _offer(at: Place, favors: list[s.Favor], within: _List) -> p.Define:
    """Offers a list's favors, and gives yes if one of them stops the rule."""
    inner, go_on = replace(at, leave=p.Return(p.Constant(True))), p.Return(p.Constant(False))
    closed = (p.If(p.Not(within.is_open), (go_on,)),) if within.is_open else ()
    body = [
        each for favor in favors for each in _favor(inner, favor, within.count_one(favor) + closed)
    ]
    shared = tuple(each.name for each in (within.done, at.pot and at.pot.left) if each)
    return p.Define(at.local("offer").name, shared, (*body, go_on))


def favor_names(favor: s.Favor) -> list[Variable]:
    """The rule's own names that decide whether a favor is on offer, and its price."""
    own = {favor.buyer.name, favor.each.name if favor.each else ""}
    parts = [favor.price, favor.only_if, favor.forced, favor.involves, favor.steps[:1]]
    return [each for each in free_variables(parts) if each.name not in own]


def favor_values(favor: s.Favor, *names: Variable | None) -> p.Body:
    """Takes those of the favor's own values that its steps use out of the position."""
    used = find(favor.steps, Variable)
    return tuple(p.Let(v.name, p.Read(p.Constant(f"@{v.name}"))) for v in names if v and v in used)


def _favor(at: Place, favor: s.Favor, afterwards: p.Body = ()) -> p.Body:
    names = {each.name: lower(at, each) for each in favor_names(favor)}
    if at.pot and find([favor.price, favor.only_if, favor.forced], Rest):
        names["rest"] = at.pot.left
    passed = [p.Fields(tuple(names), tuple(names.values()))] if names else []
    body = (*favor_values(favor, favor.each), *lower_steps(at, favor.steps))
    may_skip = any(isinstance(each, s.Pick | s.Draw) for each in favor.steps)
    ends = favor.steps and isinstance(favor.steps[-1], s.Stop) and not may_skip
    buyer = favor.buyer.name if favor.buyer in find(favor.steps, Variable) else "_"
    purchases = p.helper("hook", p.Position(), favor.id, *passed)
    return (p.Loop(buyer, purchases, body if ends else body + afterwards),)


def _draw(at: Place, step: s.Draw, rest: s.Steps) -> p.Body:
    group = step.group
    source, weight = members(at, group.type.kind), lower(at, step.weight)
    pile = p.Over("scores", group.name, source, size_of(at, group), None, weight)
    drawn = p.service("draw", step.id, _sentence(at, step, ""), pile)
    if step.deck and (deck := at.game.get(step.deck, Fact).deck):
        words = _sentence(at, step, "")
        drawn = p.service("deal", step.id, step.deck, words, step.looks_at, deck.reshuffled)
    return (p.If(drawn, (*_probe(at, step), *lower_steps(at, rest))),)


def _roll(at: Place, step: s.Roll) -> p.Value:
    fact = at.game.get(step.id, Fact)
    assert fact.dice
    sides, band = fact.dice.sides, fact.dice.faces
    faces = (band.low, band.high or sides) if band else (1, sides)
    dice = lower(at, held(step.dice, COUNT, at.game))
    how = sentences.dice_reading(at.voice, fact, step.dice)
    return p.service("roll", step.id, dice, sides, fact.dice.reading, faces, how)


def _reminder(at: Place, step: s.See) -> str:
    target = at.game.declarations[step.id]
    if isinstance(target, Note):
        body = at.voice.fill(target.text)
    else:
        assert isinstance(target, Rule)
        body = running_text(at.voice.inside(target), target.steps)
    return plain(text(sentences.title(at.voice, target), ": ", body))
