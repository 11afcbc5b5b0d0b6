"""The second pass: fills each signature in with its phrases, marks and body."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from botbook.analysis.expressions import check, check_stored, read_criterion
from botbook.analysis.prose import check_prose, read_marks, read_phrase
from botbook.analysis.references import plain_name
from botbook.analysis.scope import Scope, Symbols, only_line, switches
from botbook.analysis.steps import read_asks, read_fact, read_steps
from botbook.analysis.tables import read_grid
from botbook.diagnostics import AlreadyReported, Problem
from botbook.model.expressions import COUNT, FLAG, Expr, Literal, Phrase, Ref, Selection, Type
from botbook.model.game import (
    Action,
    Declaration,
    Declared,
    Fact,
    Kind,
    Note,
    Phase,
    Play,
    Purse,
    Rule,
    Tally,
    Term,
    Valued,
)
from botbook.model.steps import Call, ForEach, Steps
from botbook.model.tree import find
from botbook.syntax import lines as n


def complete(
    signature: Kind | Declared, line: n.Declaration, phase: Phase, symbols: Symbols
) -> Kind | Declared:
    scope = Scope(symbols).with_params(signature.params)
    allowed = {"fact": ["kept"], "action": ["silent", "off sheet"]}.get(line.node, ["off sheet"])
    on = switches(line, scope, *allowed)
    found = signature.but(
        phase=phase.id,
        phrase=read_phrase(line.phrase, scope, signature.id),
        marks=read_marks(line, scope, phase.marks.source),
        forms=_forms(line, signature, scope),
        off_sheet="off sheet" in on,
    )
    match found:
        case Kind():
            assert isinstance(line, n.Kind)
            return _kind(found, line, scope)
        case Fact():
            derived = _attribute(line, n.Derived, scope, found.type)
            if derived and found.params:
                hint = "remove the line, or make this a term"
                raise Problem("misplaced", "only a single fact can be derived", derived.at, hint)
            return found.but(kept="kept" in on, derived=derived)
        case Tally():
            return found
        case Term():
            assert isinstance(line, n.Term | n.Table)
            return found.but(value=_term_value(found, line, scope))
        case Action():
            steps = read_steps(line.body, replace(scope, place="action"))
            only_if = _attribute(line, n.OnlyIf, scope)
            return found.but(steps=steps, only_if=only_if, silent="silent" in on)
        case Rule():
            steps = read_steps(line.body, scope)
            when, only_if = _attribute(line, n.When, scope), _attribute(line, n.OnlyIf, scope)
            asks = read_asks(line, scope)
            return found.but(steps=steps, when=when, only_if=only_if, asks=asks)
        case Note():
            prose = only_line(line, scope, n.Prose)
            text = read_phrase(prose.text, scope) if prose else ()
            return found.but(text=text, when=_attribute(line, n.When, scope))
    assert_never(found)


def _attribute(
    parent: n.Line, sort: type[n.Attribute], scope: Scope, wanted: Type = FLAG
) -> Expr | None:
    if line := only_line(parent, scope, sort):
        with scope.symbols.report.catching():
            return check(line.value, scope, wanted)
    return None


def _forms(parent: n.Line, found: Declaration, scope: Scope) -> tuple[tuple[str, Phrase], ...]:
    forms: dict[str, Phrase] = {}
    for line in parent.under(n.Form):
        name = str(line.form)
        if name in forms:
            problem = Problem("duplicate", f"`{name}` is given twice", line.at, "remove one")
            scope.symbols.report.add(problem)
        inner = scope
        if name == "says" and isinstance(found, Valued):
            inner = scope.introduce("value", found.type)[0]
        forms[name] = read_phrase(line.text, inner)
    return tuple(sorted(forms.items()))


def _term_value(term: Term, line: n.Term | n.Table, scope: Scope) -> Expr:
    if isinstance(line, n.Term):
        return check_stored(line.value, scope, term.type)
    keys: list[tuple[str, Expr]] = [(param.name, param) for param in term.params]
    if line.keys:
        keys = [(str(name), plain_name(name, scope)) for name in line.keys]
    return read_grid(line, keys, term.type, f'"{line.phrase}"', scope)


def _kind(kind: Kind, line: n.Kind, scope: Scope) -> Kind:
    of = Type("kind", kind.id)
    labels: dict[str, str] = {}
    for value in line.values:
        if value.label:
            check_prose(value.label, scope, value.id)
            labels[value.id] = str(value.label)
    included = []
    for each in line.under(n.Include):
        with scope.symbols.report.catching():
            named = check(each.value, scope, of)
            if not isinstance(named, Literal):
                raise Problem("wrong-type", "this is no value", each.at, "name one of the kind")
            included.append((str(named.value), check(each.test, scope, FLAG)))
    kind = kind.but(labels=tuple(labels.get(value, "") for value in kind.values))
    kind = kind.but(included=tuple(included))
    if ties := only_line(line, scope, n.Ties):
        inner = scope.introduce(kind.id, of)[0]
        criteria = tuple(read_criterion(each, inner, of) for each in ties.under(n.Prefer))
        after = read_steps(ties.body, replace(inner, place="ties"))
        kind = kind.but(ties=criteria, after_tie=after)
    return kind


def share_labels(kinds: dict[str, Kind]) -> dict[str, Kind]:
    """A value with no label takes the one from the smallest kind that has one, or its own id."""
    given: dict[str, str] = {}
    for id in sorted(kinds, key=lambda id: (len(kinds[id].values), id), reverse=True):
        pairs = zip(kinds[id].values, kinds[id].labels, strict=False)
        given.update((value, label) for value, label in pairs if label)
    return {
        id: kind.but(
            labels=tuple(
                label or given.get(value, value.replace("_", " "))
                for value, label in zip(kind.values, kind.labels, strict=False)
            ),
        )
        for id, kind in kinds.items()
    }


def read_purse(line: n.Purse, symbols: Symbols) -> Purse:
    scope = Scope(symbols)
    fact, players = read_fact(line.id, scope), symbols.kind(line.players)
    holders = symbols.values(fact.params[0].type) if len(fact.params) == 1 else ()
    if not fact.type.numeric or sorted(holders) != sorted([line.bank, *players.values]):
        message = f"`{fact.id}` must be a count for `{line.bank}` and each `{players.id}`"
        hint = "use two kinds: the fact's has the bot and the players, the other only the players"
        raise Problem("wrong-type", message, line.id.at, hint)
    total = check(line.total, scope, COUNT)
    return Purse(fact.id, str(line.bank), players.id, total, at=line.at)


def read_play(line: n.Play, symbols: Symbols) -> Play:
    scope = Scope(symbols, place="play")
    turn = only_line(line, scope, n.Turn)
    if turn is None:
        raise AlreadyReported
    split = next(index for index, each in enumerate(line.body) if each is turn)
    parts = [line.body[:split], turn.body, line.body[split + 1 :]]
    setup, steps, ending = (_play_steps(part, scope) for part in parts)
    until = check(turn.until, scope, FLAG)
    if not isinstance(until, Ref) or until.args:
        hint = "name a single yes/no fact or term"
        raise Problem("wrong-type", "a game cannot end on this", turn.at, hint)
    end_if = None
    if early := only_line(line, scope, n.EndIf):
        fact = read_fact(early.id, scope)
        if fact.type != FLAG or fact.params:
            hint = "name a single yes/no fact"
            raise Problem("wrong-type", "a game cannot end on this", early.at, hint)
        end_if = fact.ref
    return Play(setup, steps, until, ending, end_if, at=line.at)


def _play_steps(lines: Sequence[n.Line], scope: Scope) -> Steps:
    steps = read_steps(lines, scope)
    for call in find(steps, Call):
        if any(isinstance(arg, Selection | Ref) or find(arg, Ref) for arg in call.args):
            hint = "give it plain values; let the rule itself read facts and choose"
            raise Problem("misplaced", "the order of play decides nothing", call.at, hint)
    for loop in find(steps, ForEach):
        listed = loop.source is None or (isinstance(loop.source, Ref) and not loop.source.args)
        if loop.group.criterion.where or not listed:
            hint = "put the condition in the rule's `when`; `in` takes a single list"
            raise Problem("misplaced", "the order of play decides nothing", loop.at, hint)
    return steps
