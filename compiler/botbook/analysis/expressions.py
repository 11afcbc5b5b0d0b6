"""Resolves the names in an expression and checks its types."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never, get_args

from botbook.analysis import decks, maps, references
from botbook.analysis.prose import read_phrase
from botbook.analysis.scope import Scope, describe
from botbook.diagnostics import Problem, Span, fix
from botbook.model import expressions as e
from botbook.model.decks import part_of
from botbook.model.expressions import COUNT, FLAG, NUMBER, PRICE, Criterion, Expr, Selection, Type
from botbook.syntax import lines as n
from botbook.syntax import values as v
from botbook.syntax.values import name_of


def check(node: v.Value, scope: Scope, wanted: Type | None = None) -> Expr:
    """The expression that `node` stands for. It must fit `wanted`, if that is given."""
    found = infer(node, scope, wanted)
    if wanted and not scope.symbols.fits(found.type, wanted):
        message = f"this is {describe(found.type)}, where {describe(wanted)} is needed"
        hint = f"write {describe(wanted)} here"
        if wanted.base == "flag":
            hint = "compare it with something, as in `… > 0` or `… is …`"
        elif wanted.numeric and found.type.base == "kind":
            hint = "write `the place of …` for its number in the kind's order"
        elif wanted.base == found.type.base == "kind" and scope.place == "rule":
            hint += "; `in` and `of` join a name's own values, and `to` or `,` a step's"
        raise Problem("wrong-type", message, node.at, hint)
    return found


def number(node: v.Value, scope: Scope, any_kind: bool = False) -> Expr:
    """A number, for which a numbered kind's value will do; or any kind's, to rank by its order."""
    found = infer(node, scope, NUMBER)
    if found.type.base == "kind" and (any_kind or scope.symbols.kinds[found.type.kind].is_numbered):
        return e.Ordinal(NUMBER, found, at=node.at)
    return found if found.type.numeric else check(node, scope, NUMBER)


def _measure(node: v.Measure, scope: Scope) -> Expr:
    if node.what == "size":
        if not node.of.args and (deck := decks.find_deck(node.of.id, scope)):
            parts = (part_of(deck, each) for each in ("top", "shuffled", "bottom"))
            return e.Size(COUNT, tuple(parts), at=node.at)
        return e.Size(COUNT, (sequence(node.of, scope),), at=node.at)
    found = infer(node.of, scope)
    if found.type.base != "kind":
        raise Problem("wrong-type", "this has no place", node.of.at, "name a value of a kind")
    return e.Ordinal(NUMBER, found, at=node.at)


def infer(node: v.Value, scope: Scope, expected: Type | None = None) -> Expr:
    """Like `check`, but `expected` only says how to read bare values."""
    match node:
        case v.Name():
            return _name(node, scope, expected)
        case v.Number():
            return _number(node, scope, expected)
        case v.Flag():
            return e.Literal(FLAG, node.value, at=node.at)
        case v.Items():
            return _items(node, scope, expected)
        case v.Binary():
            return _arithmetic(node, scope)
        case v.Comparison():
            return _comparison(node, scope)
        case v.IsTest():
            return _is(node.left, node.op == "is not", node.options, node.at, scope)
        case v.Within():
            return _within(node, scope)
        case v.Logic():
            return _logic(node, scope)
        case v.Negation():
            return e.Not(FLAG, check(node.test, scope, FLAG), at=node.at)
        case v.Choice():
            return _choice(node, scope, expected)
        case v.Quantified() | v.Folded() | v.Per():
            return _quantified(node, scope, expected)
        case v.Leads():
            return _leads(node, scope)
        case v.Gap():
            return e.Gap(expected or NUMBER, read_phrase(node.text, scope), at=node.at)
        case v.Price():
            return read_price(node, scope)
        case v.Listing():
            group = read_group(node.group, scope)[0]
            return e.Over(Type("list", group.type.kind), "list", group, at=node.at)
        case v.Presumed():
            return e.Presumed(FLAG, check(node.test, scope, FLAG), at=node.at)
        case v.Sole():
            group, inner = read_group(node.group, scope)
            criterion = _ranked(group.criterion.where, node.rank, inner, group.type, node.at)
            return e.Sole(group.type, group.but(criterion=criterion), at=node.at)
        case v.NextTo():
            return maps.next_to(node, scope)
        case v.Way():
            return maps.way(node, scope)
        case v.DeckPart():
            return decks.read_part(node, scope)
        case v.Measure():
            return _measure(node, scope)
        case v.Range() | v.Alternatives() | v.Dash():
            raise Problem("misplaced", "a single value is needed here", node.at, "write one value")
    assert_never(node)


def optional(node: v.Value | None, scope: Scope, wanted: Type) -> Expr | None:
    return check(node, scope, wanted) if node else None


def check_stored(node: v.Value, scope: Scope, wanted: Type) -> Expr:
    """A value for a declared place, so that a number must also be within its range."""
    found = check(node, scope, wanted)
    if isinstance(found, e.Literal) and wanted.numeric:
        if isinstance(node, v.Number) and node.money and wanted.base != "money":
            hint = "drop the currency sign, or declare it as `money`"
            hint = fix(hint, "Drop the currency sign", pattern="[£$€]")
            raise Problem("wrong-type", "this is money, not a plain number", node.at, hint)
        if not e.matches(e.Band(wanted.low, wanted.high), found.value):
            message = f"{found.value} is outside the declared range"
            raise Problem("out-of-range", message, node.at, "change it, or widen the range")
    return found


def _number(node: v.Number, scope: Scope, expected: Type | None) -> Expr:
    if expected and expected.kind:
        name = v.word_at(str(node.value), node.at)
        if not node.money or name in scope.symbols.values(expected):
            return _name(name_of(name), scope, expected)
    money = node.money or (expected and expected.base == "money")
    return e.Literal(Type("money") if money else NUMBER, node.value, at=node.at)


def _name(node: v.Name, scope: Scope, expected: Type | None) -> Expr:
    found = references.resolve(node, scope, expected, check)
    if expected and expected.base == "list" and found.type.base == "kind":
        return e.Items(Type("list", found.type.kind), (found,), at=node.at)
    return found


def _items(node: v.Items, scope: Scope, expected: Type | None) -> Expr:
    if not (expected and expected.sequence):
        raise Problem("wrong-type", "a list cannot stand here", node.at, "write one value")
    items = tuple(check(item, scope, Type("kind", expected.kind)) for item in node.items)
    values = scope.symbols.values(expected)
    typed = [item.value for item in items if isinstance(item, e.Literal)]
    if expected.base == "order" and (len(items) != len(values) or len(set(typed)) < len(typed)):
        message = f"an order of `{expected.kind}` names each value once"
        raise Problem("wrong-type", message, node.at, f"list each of: {', '.join(values)}")
    return e.Items(expected, items, at=node.at)


def _arithmetic(node: v.Binary, scope: Scope) -> Expr:
    op = node.op
    left, right = number(node.left, scope), number(node.right, scope)
    # English has no brackets, so only a chain that reads from left to right is allowed.
    chain = op in ("+", "-") and isinstance(left, e.Binary) and left.op in ("+", "-")
    for part, allowed in ((left, chain or op.startswith("at ")), (right, False)):
        if isinstance(part, e.Binary | e.Choice) and not allowed:
            message = "nested arithmetic loses its brackets when it is printed"
            raise Problem("nested", message, part.at, "give this part a name with `term`")
    divides = op in ("up", "down")
    if divides and not references.never_zero(right, scope):
        hint = "divide by a number, or by something declared as `1..`"
        raise Problem("zero-divisor", "this could be zero", node.right.at, hint)
    money = [part.type.base == "money" for part in (left, right)]
    is_money = money == [True, False] if divides else any(money)
    if is_money and not divides and op != "*":
        left, right = _as_money(left), _as_money(right)
    return e.Binary(Type("money") if is_money else NUMBER, op, left, right, at=node.at)


def _as_money(part: Expr) -> Expr:
    return part.but(type=Type("money")) if isinstance(part, e.Literal) else part


def _comparison(node: v.Comparison, scope: Scope) -> Expr:
    if node.op == "=" or node.op == "!=":
        return _is(node.left, node.op == "!=", [node.right], node.at, scope)
    left = number(node.left, scope, any_kind=True)
    if isinstance(left, e.Ordinal) and not scope.symbols.kinds[left.value.type.kind].is_numbered:
        right: Expr = left.but(value=check(node.right, scope, left.value.type))
        if left.value.type != getattr(right, "value", right).type:
            hint = "compare two values of one kind"
            raise Problem("wrong-type", "these have no common order", node.at, hint)
    else:
        right = infer(node.right, scope, left.type)
        right = right if right.type.numeric else number(node.right, scope)
    return e.Compare(FLAG, node.op, left, right, at=node.at)


def _is(subject: v.Value, negated: bool, options: list[v.Value], at: Span, scope: Scope) -> Expr:
    left = infer(subject, scope)
    test: Expr
    if group := references.as_group(options, left.type, scope):
        test = e.Among(FLAG, left, group.values, group.id, at=at)
    else:
        rights = [infer(option, scope, left.type) for option in options]
        for right, option in zip(rights, options, strict=True):
            references.require_overlap(left.type, right.type, option.at, scope)
        values = tuple(str(right.value) for right in rights if isinstance(right, e.Literal))
        if left.type.kind and len(values) == len(rights):
            test = e.Among(FLAG, left, values, at=at)
        elif len(rights) > 1 or left.type.base == "flag":
            hint = "write the condition alone or with `not`; join numbers with `or`"
            raise Problem("wrong-type", "these cannot be compared", at, hint)
        else:
            test = e.Compare(FLAG, "=", left, rights[0], at=at)
    return e.Not(FLAG, test, at=at) if negated else test


def _within(node: v.Within, scope: Scope) -> Expr:
    items = sequence(node.right, scope)
    item = infer(node.left, scope, Type("kind", items.type.kind))
    references.require_overlap(item.type, Type("kind", items.type.kind), node.at, scope)
    test = e.Within(FLAG, item, items, at=node.at)
    return e.Not(FLAG, test, at=node.at) if node.op == "is not" else test


def sequence(node: v.Name, scope: Scope) -> Expr:
    found = infer(node, scope)
    if not found.type.sequence:
        hint = "name something declared as `list of …` or `order of …`"
        raise Problem("wrong-type", "this is not a list", node.at, hint)
    return found


def _logic(node: v.Logic, scope: Scope) -> Expr:
    op = node.op
    parts: list[Expr] = []
    for part in (check(each, scope, FLAG) for each in node.parts):
        parts += part.parts if isinstance(part, e.Logic) and part.op == op else [part]
    for part in parts:
        if _logic_depth(part) > 1:
            message = "this mix of `and` and `or` loses its brackets when it is printed"
            raise Problem("nested", message, part.at, "give this part a name with `term`")
    return e.Logic(FLAG, op, tuple(parts), at=node.at)


def _logic_depth(test: Expr) -> int:
    if isinstance(test, e.Not):
        return _logic_depth(test.test)
    return 1 + max(map(_logic_depth, test.parts)) if isinstance(test, e.Logic) else 0


def _choice(node: v.Choice, scope: Scope, expected: Type | None) -> Expr:
    then = check(node.then, scope, expected)
    otherwise = check(node.otherwise, scope, expected or then.type)
    of = expected if expected and not expected.numeric else then.type
    return e.Choice(of, check(node.test, scope, FLAG), then, otherwise, at=node.at)


def read_group(
    node: v.Group | n.ForEach, scope: Scope, how: e.How = "each"
) -> tuple[Selection, Scope]:
    """`town that …`, and the scope in which its name is known."""
    of = Type("kind", scope.symbols.kind(node.kind).id)
    inner, variable = scope.introduce(node.name or node.kind, of)
    criterion = Criterion(optional(node.where, inner, FLAG), at=node.at)
    return Selection(of, how, variable.name, criterion, at=node.at), inner


def read_selection(
    node: v.Selection, scope: Scope, under: Sequence[n.Line]
) -> tuple[Selection, Scope]:
    """A choice of one or each, with the `first`, `next` and `prefer` lines `under` it."""
    how: e.How = "chosen" if node.how == "a chosen" else "each" if node.how == "each" else "one"
    group, inner = read_group(node.group, scope, how)
    criterion = _ranked(group.criterion.where, node.rank, inner, group.type, node.at)
    tiers, preferences = (
        tuple(read_criterion(each, inner, group.type) for each in under if isinstance(each, sort))
        for sort in (n.Tier, n.Prefer)
    )
    count = check_stored(node.count, scope, COUNT) if node.count else None
    selection = Selection(
        group.type, how, group.name, criterion, tiers, preferences, count, at=node.at
    )
    return selection, inner


def read_criterion(line: n.Choosing, scope: Scope, of: Type) -> Criterion:
    where = optional(line.criterion.where, scope, FLAG)
    return _ranked(where, line.criterion.rank, scope, of, line.at)


def _ranked(where: Expr | None, node: v.Rank | None, scope: Scope, of: Type, at: Span) -> Criterion:
    if node is None:
        return Criterion(where, at=at)
    rank: e.Rank = "fewest" if node.rank == "lowest" else node.rank
    measure = None
    if rank in get_args(e.Place):  # where to count from cannot depend on the candidate
        scope = replace(scope, variables=scope.variables[:-1])
    if node.measure and rank in ("first", "last"):
        measure = sequence(node.measure, scope)
        references.require_overlap(of, Type("kind", measure.type.kind), node.at, scope)
    elif node.measure:
        is_place = rank in get_args(e.Place)
        measure = check(node.measure, scope, of) if is_place else number(node.measure, scope, True)
    return Criterion(where, rank, measure, at=at)


def _quantified(node: v.Quantified | v.Folded | v.Per, scope: Scope, expected: Type | None) -> Expr:
    (group, inner), at = read_group(node.group, scope), node.at
    if isinstance(node, v.Folded):
        measure = number(node.measure, inner)
        return e.Over(Type(measure.type.base), node.op, group, measure, at=at)
    count = e.Over(NUMBER, "count", group, at=at)
    if isinstance(node, v.Quantified):
        some = e.Over(FLAG, "any", group, at=at)
        return some if node.op == "any" else e.Not(FLAG, some, at=at) if node.op == "no" else count
    amount = check(node.amount, scope, expected if expected and expected.numeric else NUMBER)
    if isinstance(amount, e.Binary):
        message = "nested arithmetic loses its brackets when it is printed"
        raise Problem("nested", message, amount.at, "give this part a name with `term`")
    return e.Binary(amount.type, "*", amount, count, at=at)


def _leads(node: v.Leads, scope: Scope) -> Expr:
    of = references.owner_type(node.measure, scope)
    inner, variable = scope.introduce(of.kind, of)
    criterion = _ranked(None, v.Rank(node.rank, node.measure), inner, of, node.at)
    group = Selection(of, "each", variable.name, criterion, at=node.at)
    return e.Leads(FLAG, check(node.who, scope, of), group, at=node.at)


def read_price(node: v.Price | n.FixedPrice, scope: Scope) -> Expr:
    return e.Price(PRICE, node.direction, check_stored(node.amount, scope, COUNT), at=node.at)
