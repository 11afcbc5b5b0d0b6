"""The first pass: every declaration's id, parameters and type, before any body is read."""

from collections.abc import Sequence
from math import prod
from typing import assert_never

from botbook.analysis.scope import Symbols
from botbook.analysis.tables import read_band
from botbook.diagnostics import Problem, Span
from botbook.model import decks
from botbook.model.expressions import COUNT, FLAG, NO, NUMBER, Gap, Type, Variable
from botbook.model.game import (
    Action,
    Deck,
    Declared,
    Dice,
    Fact,
    Kind,
    Note,
    Rule,
    Tally,
    Term,
    Valued,
)
from botbook.model.record import per_record
from botbook.syntax import lines as n
from botbook.syntax import values as v
from botbook.syntax.outline import CONTINUING_WORDS
from botbook.syntax.parser import first_words
from botbook.syntax.values import Word

MAX_FACT_VALUES = 2_000
USES = "used"  # `used.<favor>` counts purchases against a limit per turn

_Signed = n.Fact | n.Deck | n.Tally | n.Calculated | n.Action | n.Rule | n.Note


def declare(lines: Sequence[n.Line], symbols: Symbols) -> list[n.Declaration]:
    """Enters the signatures into `symbols`, and returns the lines that are fit to read on."""
    accepted = []
    seen: dict[tuple[bool, str], Span] = {}
    symbols.broken.update(w for line in lines if isinstance(line, n.Broken) for w in line.words)
    named = [line for line in lines if isinstance(line, n.Declaration)]
    if any(isinstance(line, n.Deck) for line in named):
        symbols.kinds[decks.PARTS.id] = decks.PARTS
        seen[True, decks.PARTS.id] = next(x.at for x in named if isinstance(x, n.Deck))
    for line in sorted(named, key=lambda line: line.node != "kind"):
        name, is_kind = line.id, line.node == "kind"
        if (is_kind, name) in seen:
            hint = "rename or remove one of them"
            message = f"`{name}` is declared twice"
            symbols.report.add(Problem("duplicate", message, name.at, hint, seen[is_kind, name]))
            continue
        seen[is_kind, name] = name.at
        with symbols.report.catching():
            if isinstance(line, n.Kind):
                check_id(name, line.node)
                symbols.kinds[name] = _kind(line, symbols)
            else:
                symbols.declarations[str(name)] = _kept_signature(line, symbols)
            accepted.append(line)
        if not accepted or accepted[-1] is not line:
            symbols.broken.add(name)
    return accepted


def check_id(name: Word, node: str) -> None:
    if "__" in name or name.endswith("_"):
        hint = "use single underscores, between words"
        raise Problem("reserved", f"`{name}` cannot be an id", name.at, hint)
    taken = {USES, "rest", "nothing", "everyone"}
    if node == "action":
        taken |= {*first_words()["line"], *CONTINUING_WORDS}
    elif node == "param":
        taken = {"action", *first_words()["case"]}
    elif node not in ("kind", "rule", "note"):
        taken |= first_words()["case"]
    if name in taken:
        message = f"`{name}` is a word of the rule language, so it cannot be this id"
        raise Problem("reserved", message, name.at, f"rename it, for example to `the_{name}`")


def _kind(line: n.Kind, symbols: Symbols) -> Kind:
    values: dict[str, Word] = {}
    for value in line.values:
        name = value.id
        if name in values:
            message = f"`{name}` is listed twice"
            symbols.report.add(
                Problem("duplicate", message, name.at, "remove one", values[name].at)
            )
        if name in ("yes", "no") or (name.startswith("0") and name != "0"):
            hint = "rename it; for a plain yes or no, use the type `yes/no`"
            raise Problem("reserved", f"`{name}` cannot be a value of a kind", name.at, hint)
        values.setdefault(str(name), name)
    return Kind(id=str(line.id), phrase=(), values=tuple(values), labels=(), at=line.at)


def _kept_signature(line: _Signed, symbols: Symbols) -> Declared:
    """Beside its own line, a signature hangs only on how many values its kinds have."""
    if isinstance(line, (n.Map, n.Supply)):  # these also enter themselves in `symbols`
        return _signature(line, symbols)
    for found, sizes in (kept := _last_signature(line)):
        if all(id in symbols.kinds and len(symbols.kinds[id].values) == size for id, size in sizes):
            return found
    found = _signature(line, symbols)
    types = [each.type for each in (found, *found.params) if isinstance(each, (Valued, Variable))]
    kept[:] = [(found, [(of.kind, len(symbols.values(of))) for of in types if of.kind])]
    return found


@per_record
def _last_signature(line: n.Line) -> list[tuple[Declared, list[tuple[str, int]]]]:
    return []


def _signature(line: _Signed, symbols: Symbols) -> Declared:
    id, node, at = str(line.id), line.node, line.id.at
    check_id(line.id, node)
    if isinstance(line, n.Note):
        return Note(id=id, phrase=(), text=(), at=at)
    if isinstance(line, n.Deck):
        cards = Type("list", symbols.kind(line.kind).id)
        return Fact(id=id, phrase=(), params=(decks.PART,), type=cards, deck=Deck(NO), at=at)
    if isinstance(line, n.Map):
        params = _params([line.param], symbols)
        of = Type("list", params[0].type.kind)
        symbols.maps.setdefault(of.kind, []).append(id)
        return Term(id=id, phrase=(), params=params, type=of, value=Gap(of, ()), is_map=True, at=at)
    params = _params(line.params or [], symbols)
    if isinstance(line, n.Rule | n.Action):
        return (Rule if node == "rule" else Action)(id=id, phrase=(), params=params, at=at)
    of = COUNT if isinstance(line, n.Supply) else read_type(line.type, symbols)
    for fact in line.facts if isinstance(line, n.Supply) else ():
        if symbols.supplies.setdefault(str(fact), id) != id:
            message = f"`{fact}` is in the supply `{symbols.supplies[fact]}` already"
            raise Problem("duplicate", message, fact.at, "list it under one supply")
    if isinstance(line, n.Calculated):
        return Term(id=id, phrase=(), params=params, type=of, value=Gap(of, ()), at=at)
    if any(param.type.base != "kind" for param in params):
        raise Problem(
            "wrong-type", f"a {node} is kept per value of a kind", at, "write `of` a kind"
        )
    if prod(len(symbols.values(param.type)) for param in params) > MAX_FACT_VALUES:
        message = f"`{id}` has more than the limit of {MAX_FACT_VALUES:,} values"
        raise Problem("too-large", message, at, "keep it per fewer kinds")
    if isinstance(line, n.Fact):
        dice = _dice(rolled[0], of) if (rolled := line.under(n.Dice)) else None
        if dice and params:
            raise Problem("wrong-type", "a roll is a single fact", at, "remove the `of …`")
        return Fact(id=id, phrase=(), params=params, type=of, dice=dice, at=at)
    if of.base in ("kind", "order") or (of.low or 0) > 0:
        hint = "make it a number from 0, a yes/no or a list"
        raise Problem("wrong-type", "a tally must be able to start empty", at, hint)
    return Tally(id=id, phrase=(), params=params, type=of, at=at)


def _dice(dice: n.Dice, of: Type) -> Dice:
    faces = read_band(dice.faces) if dice.faces else None
    if not of.numeric or int(dice.sides) < 2 or (dice.reading == "count") != bool(faces):
        hint = "under a number, write `dice 6 sides read lowest` or `… read count 1..2`"
        raise Problem("wrong-type", "these dice cannot give this fact", dice.at, hint)
    return Dice(int(dice.sides), dice.reading, faces)


def _params(nodes: list[v.Param], symbols: Symbols) -> tuple[Variable, ...]:
    params: dict[str, Variable] = {}
    for node in nodes:
        name = node.id
        check_id(name, "param")
        if name in params:
            hint = "name them apart, as in `(origin: region, target: region)`"
            raise Problem("duplicate", f"`{name}` is given twice", name.at, hint, params[name].at)
        typed = node.type
        of = read_type(typed, symbols) if typed else Type("kind", symbols.kind(name).id)
        params[name] = Variable(of, str(name), at=name.at)
    return tuple(params.values())


def read_type(node: v.TypeName, symbols: Symbols) -> Type:
    match node:
        case v.FlagType():
            return FLAG
        case v.Range():
            band = read_band(node)
            return Type("money" if node.low.money else "number", low=band.low, high=band.high)
        case v.NamedType(id="money"):
            return Type("money", low=0)
        case v.NamedType(id="number"):
            return NUMBER
        case v.NamedType():
            return Type("kind", symbols.kind(node.id).id)
        case v.SequenceType():
            if node.base not in ("list", "order"):
                hint = "write `list of` or `order of` a kind"
                raise Problem("wrong-type", f"`{node.base}` is not a type", node.at, hint)
            return Type("list" if node.base == "list" else "order", symbols.kind(node.id).id)
    assert_never(node)
