"""The second pass: fills each signature in with its phrases, marks and body."""

from dataclasses import replace
from typing import assert_never

from botbook.analysis import board, decks, maps
from botbook.analysis.expressions import check, check_stored, read_criterion
from botbook.analysis.prose import check_prose, in_the_singular, read_marks, read_phrase
from botbook.analysis.references import plain_name
from botbook.analysis.scope import Scope, Symbols, only_line, switches
from botbook.analysis.steps import read_asks, read_fact, read_steps
from botbook.analysis.tables import read_grid
from botbook.diagnostics import Problem
from botbook.model.expressions import COUNT, FLAG, Expr, Literal, Phrase, Type
from botbook.model.game import (
    Action,
    Declaration,
    Declared,
    Fact,
    Kind,
    Note,
    Phase,
    Purse,
    Rule,
    Tally,
    Term,
    Valued,
)
from botbook.syntax import lines as n


def complete(
    signature: Kind | Declared, line: n.Declaration, phase: Phase, symbols: Symbols
) -> Kind | Declared:
    scope = Scope(symbols).with_params(signature.params)
    allowed = {"fact": ["kept"], "action": ["silent", "off sheet"]}.get(line.node, ["off sheet"])
    on = switches(line, scope, *allowed)
    marks = read_marks(line, scope, phase.marks.source)
    found = signature.but(
        phase=phase.id,
        phrase=read_phrase(line.phrase, scope, signature.id),
        marks=marks.but(is_base=True) if phase.marks.is_base else marks,
        forms=_forms(line, signature, scope),
        off_sheet="off sheet" in on,
        visibility=line.visibility,
    )
    if line.visibility == "private" and not isinstance(found, Term | Rule):
        message = "only a term, table, map, search or rule can be private"
        raise Problem("misplaced", message, line.at, "remove `private`")
    match found:
        case Kind():
            assert isinstance(line, n.Kind)
            return _kind(found, line, scope)
        case Fact():
            fact = board.read_traits(found.but(kept="kept" in on), line, scope)
            return decks.read_deck(fact, line, scope) if isinstance(line, n.Deck) else fact
        case Tally():
            return found
        case Term():
            assert isinstance(line, n.Calculated)
            if isinstance(line, n.Table) and line.records:
                title = ("records", read_phrase(line.records.phrase, scope))
                found = found.but(records=str(line.records.id), forms=(*found.forms, title))
            return found.but(value=_term_value(found, line, scope))
        case Action():
            steps = read_steps(line.body, replace(scope, place="action"))
            only_if = _attribute(line, n.OnlyIf, scope)
            action = found.but(steps=steps, only_if=only_if, silent="silent" in on)
            return board.needing_a_piece(action, scope)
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


def _attribute(parent: n.Line, sort: type[n.Attribute], scope: Scope) -> Expr | None:
    if line := only_line(parent, scope, sort):
        with scope.symbols.report.catching():
            return check(line.value, scope, FLAG)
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


def _term_value(term: Term, line: n.Calculated, scope: Scope) -> Expr:
    if isinstance(line, n.Map):
        return maps.read_links(line, term, scope)
    if isinstance(line, n.Search):
        return maps.read_search(line, term, scope)
    if isinstance(line, n.Supply):
        return board.read_supply(line, term, scope)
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
            labels[value.id] = in_the_singular(value.label)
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
    return Purse(
        fact.id, str(line.bank), players.id, total, bool(line.under(n.NeverInVain)), at=line.at
    )
