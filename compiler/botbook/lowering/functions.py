"""The functions of each kind, term, action and rule."""

from dataclasses import replace

from botbook.english import steps as sentences
from botbook.english.words import plain, sentence
from botbook.lowering import plan as p
from botbook.lowering.calls import required
from botbook.lowering.changes import WATCH
from botbook.lowering.choosing import FOUND, preferences
from botbook.lowering.place import Place
from botbook.lowering.steps import lower_steps
from botbook.lowering.tables import VALUE, WHY, Table
from botbook.lowering.values import live_text, lower, negation, within
from botbook.model import expressions as e
from botbook.model.game import Action, Declaration, Kind, Rule, Term
from botbook.model.moves import Watched, watched
from botbook.model.ranges import held

_RETURN = p.Return(p.Local(VALUE))


def params_of(declaration: Declaration) -> tuple[tuple[str, e.Type], ...]:
    return tuple((each.name, each.type) for each in declaration.params)


def summary(at: Place, declaration: Declaration) -> str:
    return f"{plain(sentences.title(at.voice, declaration))} ({declaration.marks.source})."


def lower_kind(at: Place, kind: Kind) -> list[p.Function]:
    functions = [_members(at, kind)] if kind.included else []
    if kind.ties:
        tied = e.Selection(e.Type("kind", kind.id), "one", kind.id)
        body = (*at.rely(kind.marks), *preferences(at, tied, kind.ties, "break the tie: "))
        if kind.after_tie:
            is_broken = p.Comparison("==", p.Length(FOUND), p.Constant(1))
            body += (p.If(is_broken, (p.Loop(kind.id, FOUND, lower_steps(at, kind.after_tie)),)),)
        params = ((FOUND.name, p.CANDIDATES),)
        functions.append(
            p.Function(f"_ties_{kind.id}", params, p.CANDIDATES, (*body, p.Return(FOUND)))
        )
    return functions


def _members(at: Place, kind: Kind) -> p.Function:
    of, each = e.Type("list", kind.id), p.Local("_each")
    body: list[p.Statement] = [p.Let(VALUE, p.KindValues(kind.id), of)]
    for index, (value, test) in enumerate(kind.included):
        left: p.Value = p.Constant(tuple(other for other in kind.values if other != value))
        if index:
            stays = p.Comparison("!=", each, p.Constant(value))
            left = p.Over("row", each.name, p.Local(VALUE), len(kind.values), stays, each)
        body.append(p.If(negation(lower(at, test)), (p.Let(VALUE, left),)))
    return p.Function(f"_members_{kind.id}", (), of, (*body, _RETURN))


def lower_term(at: Place, term: Term) -> list[p.Function]:
    title, value = plain(sentences.title(at.voice, term)), p.Local(VALUE)
    body: p.Body
    if isinstance(term.value, e.Grid):
        body = (p.Let(VALUE, None, term.type), *Table(at, term.value, title).lowered())
        if isinstance(limited := held(term.value, term.type, at.game), e.Held):
            body += (p.Let(VALUE, within(at, value, limited.type, title)),)
    elif isinstance(limited := held(term.value, term.type, at.game), e.Held):
        body = (p.Let(VALUE, within(at, lower(at, term.value), limited.type, title), term.type),)
    else:
        body = (p.Let(VALUE, lower(at, limited), term.type),)
    told = at.rely(term.marks)
    if term.id in at.game.changed_terms:
        told += (p.Let(VALUE, p.service("overridden", term.id, value)),)
    if isinstance(term.value, e.Grid):
        told += (p.Do(p.service("looked_up", term.id, p.Local(WHY))),)
    if isinstance(term.value, e.Connected):
        found = p.concat(f"{title}: ", p.service("show", value, p.DomainOf(term.type)), ".")
        told += (p.Do(p.service("looked_up", term.id, found, True)),)
    body += (p.Told(told), _RETURN) if told else (_RETURN,)
    return [p.Function(f"_value_{term.id}", params_of(term), term.type, body, summary(at, term))]


def _test(at: Place, name: str, owner: Declaration, test: e.Expr | None) -> list[p.Function]:
    if test is None:
        return []
    body = (p.Let(VALUE, lower(at, test), e.FLAG), _RETURN)
    return [p.Function(f"_{name}_{owner.id}", params_of(owner), e.FLAG, body)]


def lower_action(at: Place, action: Action) -> list[p.Function]:
    """Its caller tests its condition."""
    values = [
        p.Listed(p.Local(each.name)) if each.type.sequence else p.Local(each.name)
        for each in action.params
    ]
    names = ("action", *(each.name for each in action.params))
    event = None if action.silent else p.Fields(names, p.given(action.id, *values))
    live = replace(at.voice, live=True, ambient=frozenset())
    words = sentence(live.fill(action.phrase))
    said = live_text(at, words)
    said = p.helper("capitalised", said) if words[0].value else said
    watch = watched(at.game, action)
    steps = lower_steps(
        replace(at, quiet=True, watched=watch.changes if watch else ()), action.steps
    )
    if watch:
        steps = (p.Let(WATCH.name, p.service("watch")), *steps, *_put_right(watch, said, event))
    body = (*at.rely(action.marks), p.Do(p.service("act", said, event)), *steps)
    perform = p.Function(f"_action_{action.id}", params_of(action), None, body)
    return [*_test(at, "can", action, action.only_if), perform]


def _put_right(watch: Watched, said: p.Value, event: p.Value | None) -> p.Body:
    """Makes the action's event and sentence carry what really moved."""
    itemise = p.Do(p.service("itemise", WATCH))
    if not watch.numbers:
        return (itemise,)
    steps, is_other, is_none = list[p.Statement](), list[p.Value](), list[p.Value]()
    for each in watch.numbers:
        now, told = p.Local(each.name), p.Local(f"_told_{each.name}")
        measured = p.service("carried", WATCH, each.name, now, each in watch.certain)
        steps += [p.Let(told.name, now), p.Let(now.name, measured)]
        is_other.append(p.Comparison("!=", now, told))
        is_none.append(p.Comparison("==", now, p.Constant(0)))
    retell: p.Statement = p.Do(p.service("retell", WATCH, said, event))
    if watch.is_all:
        take_back = p.Do(p.service("take_back", WATCH))
        retell = p.If(p.Logic("and", tuple(is_none)), (take_back,), (retell,))
    return (*steps, p.If(p.Logic("or", tuple(is_other)), (retell,)), itemise)


def lower_rule(at: Place, rule: Rule) -> list[p.Function]:
    """Its caller tests its `when`."""
    body = at.probe("the rule", rule)
    if rule.only_if:
        args = tuple(p.Local(each.name) for each in rule.params)
        body += (p.If(p.Not(required(at, rule, args)), (p.Return(),)),)
    body += lower_steps(at, rule.steps)
    run = p.Function(f"_rule_{rule.id}", params_of(rule), None, body, summary(at, rule))
    return [*_test(at, "when", rule, rule.when), *_test(at, "can", rule, rule.only_if), run]
