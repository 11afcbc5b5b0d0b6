"""The meaning of performing an action or running a rule.

A number goes through these stages, in order: it is held within its parameter's range; under
`share out` it is cut to what is left; the call's conditions are tested with it; it is cut to what
the action's tracks can move, and tested again; and only then is it paid and told.
"""

import typing
from dataclasses import replace

from botbook.english import steps as sentences
from botbook.english.words import Said, Word, plain, sentence, text
from botbook.lowering import plan as p
from botbook.lowering.choosing import choosing
from botbook.lowering.place import Place, Pot, say, spoken
from botbook.lowering.tables import matching
from botbook.lowering.values import (
    EVEN_SHARE,
    candidates,
    capped,
    flat_name,
    live_text,
    lower,
    negation,
    size_of,
)
from botbook.model import steps as s
from botbook.model.calls import bound_arguments, entry_test, shared_param
from botbook.model.expressions import Criterion, Evenly, Literal, Ref, Selection, Variable
from botbook.model.game import Action, Fact, Procedure, Rule
from botbook.model.moves import (
    can_come_to_nothing,
    may_pay_itself,
    moves,
    only_moves,
    tests_what_moves,
    watched,
)

Arguments = dict[str, p.Value]


def lower_call(at: Place, call: s.Call) -> p.Body:
    target = at.game.get(call.id, Procedure)
    words: str | p.Value = spoken(sentences.order(at.voice, call))
    selections = _selections(call)
    if any(each.how == "chosen" for each in selections):
        words = _asking(at, call)
    spread = next((lower(at, arg.value) for arg in call.args if isinstance(arg, Evenly)), None)
    inner = replace(at, names={**at.names, EVEN_SHARE: p.Local(EVEN_SHARE)}) if spread else at
    body, is_shared = _perform(inner, call, target), _share(at, call) is not None
    why = _why_dropped(at, target) if selections else ""
    for index in range(len(selections), 0, -1):
        selection = selections[index - 1]
        test = possible(at, call, index) if why else None
        if at.pot and is_shared and selection.how == "each":
            body += (p.If(p.Comparison("<=", at.pot.left, p.Constant(0)), (p.Break(),)),)
        reason = (test, why) if test else None
        body = choosing(at, selection, words, body, reason, is_shared, spread)
    # With only plain values, the action's own line in the trace says it all.
    says_more = not selections and not all(isinstance(arg, Literal) for arg in call.args)
    return (say("step", words), *body) if says_more else body


def only_if(at: Place, target: Procedure) -> tuple[Word, ...]:
    assert target.only_if
    return text("possible only if ", at.voice.inside(target).clause(target.only_if))


def required(at: Place, target: Procedure, args: tuple[p.Value, ...]) -> p.Value:
    assert target.only_if
    reason = spoken(text("does nothing: ", at.voice.inside(target).clause(target.only_if, True)))
    return p.service("require", reason, p.Call(f"_can_{target.id}", args))


def possible(at: Place, call: s.Call, settled: int = 0) -> p.Value | None:
    """Whether the call can be made, for some choice of its selections from `settled` on. None if
    it always can."""
    at = at.trying()
    found = _passes(at, call)
    for each in _selections(call)[settled:][::-1]:
        if found or each.criterion != Criterion() or at.game.kinds[each.type.kind].included:
            passes = found or p.Constant(True)
            found = p.Over("any", each.name, candidates(at, each), size_of(at, each), None, passes)
    return found


def _passes(at: Place, call: s.Call) -> p.Value | None:
    target, tests = at.game.get(call.id, Procedure), list[p.Value]()
    if target.only_if:
        tests.append(p.Call(f"_can_{call.id}", tuple(_arguments(at, call).values())))
    if isinstance(target, Action) and (sole := only_moves(at.game, target)):
        inner = replace(at.inside(target), names=_arguments(at, call)).trying()
        for move in (each for each in moves(at.game, target) if each.param == sole):
            now, domain = _standing(inner, move.track, "track"), p.DomainOf(move.track.type)
            amount, least = inner.names[sole.name], max(1, sole.type.low or 0)
            room: p.Value = p.service("has_room", now, move.sign, amount, domain, least)
            if move.supply:
                is_left = p.Comparison(">=", lower(inner, move.supply), p.Constant(least))
                is_idle = p.Comparison("<=", amount, p.Constant(0))
                room = p.Logic("and", (p.Logic("or", (is_idle, is_left)), room))
            elsewhere = [negation(matching(lower(inner, key), x)) for key, x in move.branches]
            tests.append(p.Logic("or", (*elsewhere, room)) if elsewhere else room)
    return p.Logic("and", tuple(tests)) if tests[1:] else tests[0] if tests else None


def _standing(at: Place, track: Ref, how: typing.Literal["track", "known"]) -> p.Value:
    if isinstance(at.game.declarations[track.id], Fact):
        return p.service(how, flat_name(at, track.id, track.args))
    return lower(at, track)


def _why_dropped(at: Place, target: Procedure) -> str:
    is_sole = isinstance(target, Action) and only_moves(at.game, target)
    if not target.only_if:
        return "It is possible only if some of it can move." if is_sole else ""
    return spoken(text("it is ", only_if(at, target), ", and some of it can move" * bool(is_sole)))


def _selections(call: s.Call) -> list[Selection]:
    return [arg for arg in call.args if isinstance(arg, Selection)]


def _share(at: Place, call: s.Call) -> Variable | None:
    return shared_param(at.game, call) if at.pot else None


def spare(pot: Pot, amount: p.Value) -> p.Value:
    """What a pot of this amount can give before it reaches the end of its range."""
    floor = pot.source.type.low or 0
    return p.Arithmetic("-", amount, p.Constant(floor)) if pot.key and floor > 0 else amount


def _arguments(at: Place, call: s.Call) -> Arguments:
    args = {name: lower(at, arg) for name, arg in bound_arguments(at.game, call).items()}
    if at.pot and (share := _share(at, call)):
        left: p.Value = at.pot.left
        if at.pot.key and at.pot.is_drawn_on:
            left = p.Arithmetic("min", left, spare(at.pot, p.Read(at.pot.key)))
        if args[share.name] != left:
            args[share.name] = capped(
                at, "at most", args[share.name], left, share.type, "its share"
            )
    return args


def _perform(at: Place, call: s.Call, target: Procedure) -> p.Body:
    args, share = _arguments(at, call), _share(at, call)
    when = entry_test(at.game, at.voice.within, call)
    movers = {m.param.name for m in moves(at.game, target)} if isinstance(target, Action) else set()
    is_guarded = target.only_if is not None and (isinstance(target, Action) or share is not None)
    steps: list[p.Statement] = []
    for name, value in args.items() if share or when or movers or is_guarded else ():
        if (
            name in movers
            or (at.pot and value == at.pot.left)
            or not isinstance(value, p.Constant | p.Local)
        ):
            args[name] = local = at.local("argument")
            steps.append(p.Let(local.name, value))
    values = tuple(args.values())
    body: p.Body = (p.Do(p.Call(f"_action_{call.id}", values)),)
    if isinstance(target, Rule):
        body = (p.Do(p.service("do", call.id, *values)),)
    body = (*at.probe(plain(sentences.order(at.voice, call)), call), *body)
    if share:
        body = _paid(at, call, args[share.name], body)
    if isinstance(target, Action) and movers:
        body = _cut_to_fit(at, target, args, share, body)
    if is_guarded:
        body = (p.If(required(at, target, values), body),)
    if when:
        assert isinstance(target, Rule) and target.when
        voice = at.voice.inside(target)
        skipped = text(
            sentences.title(voice, target), " applies only if ", voice.clause(target.when)
        )
        body = (p.If(p.Call(f"_when_{call.id}", values), body, (say("test", spoken(skipped)),)),)
    if share:
        body = _if_enough(at, share, args[share.name], 1, body)
    return (*steps, *body)


def _if_enough(at: Place, param: Variable, amount: p.Value, least: int, body: p.Body) -> p.Body:
    least = max(least, param.type.low or 0)
    enough: p.Value = p.Comparison(">=", amount, p.Constant(least))
    if (param.type.low or 0) > 0:
        words = f"Does nothing: it takes at least {at.voice.value(least, param.type)}."
        enough = p.service("require", words, enough)
    return (p.If(enough, body),) if least > 0 else body


def _cut_to_fit(
    at: Place, action: Action, args: Arguments, share: Variable | None, body: p.Body
) -> p.Body:
    """A track that was not given is asked for only if more than the number hangs on it."""
    inner, cuts = replace(at.inside(action), names=args), list[p.Statement]()
    found, sole = moves(at.game, action), only_moves(at.game, action)
    if tests_what_moves(at.game, action):
        body = (p.If(required(at, action, tuple(args.values())), body),)
    if sole and sole != share and (sole.type.low or 0) <= 0:
        wanted, zero = at.local("wanted"), p.Constant(0)
        cuts.append(p.Let(wanted.name, args[sole.name]))
        moved = (p.Comparison("!=", args[sole.name], zero), p.Comparison("==", wanted, zero))
        reason = "Does nothing: none of it can move."
        body = (p.If(p.service("require", reason, p.Logic("or", moved)), body),)
    for param, track, sign, supply, branches in found:
        amount, matters = args[param.name], can_come_to_nothing(at.game, action, param)
        now = _standing(inner, track, "track" if matters else "known")
        now = lower(inner, track) if param == share else now
        what = f"what can go {'to' if sign > 0 else 'from'} {plain(inner.voice.name(track))}"
        assert isinstance(amount, p.Local)
        cut: p.Value = p.service("movable", now, sign, amount, p.DomainOf(track.type), what)
        if supply:
            cut = capped(inner, "at most", cut, lower(inner, supply), param.type, what)
        step: p.Statement = p.Let(amount.name, cut)
        for key, patterns in reversed(branches):
            step = p.If(matching(lower(inner.trying(), key), patterns), (step,))
        cuts.append(step)
    for param in dict.fromkeys(move.param for move in found):
        body = _if_enough(at, param, args[param.name], int(param == share), body)
    return (*cuts, *body)


def _paid(at: Place, call: s.Call, share: p.Value, body: p.Body) -> p.Body:
    """The pot pays first, and gets back what was not spent; unless the step can pay for itself."""
    pot, target, param = at.pot, at.game.declarations[call.id], shared_param(at.game, call)
    assert pot and param
    start: p.Body = ()
    spent = share
    if isinstance(target, Rule):
        before = at.local("before")
        start = (p.Let(before.name, p.Progress()),)
        spent = p.Conditional(p.Comparison("==", p.Progress(), before), p.Constant(0), share)
    elif isinstance(target, Action) and (watch := watched(at.game, target)):
        if param in watch.numbers:
            spent = p.Arithmetic("min", share, p.service("last_carried", param.name))
    take = p.Let(pot.left.name, p.Arithmetic("-", pot.left, spent))
    if not pot.key:
        return (*start, *body, take)
    if may_pay_itself(at.game, call, pot.source):
        taken = at.local("taken")
        start += (p.Let(taken.name, p.service("withdrawn", pot.key)),)
        return (*start, *body, take, p.Do(p.service("pay_rest", pot.key, spent, taken)))
    refund = p.Do(p.service("add", pot.key, p.Arithmetic("-", share, spent)))
    back = (p.If(p.Comparison("<", spent, share), (refund,)),) if spent != share else ()
    return (*start, p.Do(p.service("pay", pot.key, share)), *body, take, *back)


def _asking(at: Place, call: s.Call) -> p.Value:
    """The step as it is put to the player, who must be told which one "that colour" is."""
    own = {each.name for each in _selections(call)}
    args = tuple(
        Said(arg.type, (Word("", "value", value=arg),))
        if isinstance(arg, Variable) and arg.type.base == "kind" and arg.name not in own
        else arg
        for arg in call.args
    )
    return live_text(at, sentence(sentences.order(at.voice, call.but(args=args))))
