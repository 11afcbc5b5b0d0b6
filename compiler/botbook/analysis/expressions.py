"""Resolves the names in an expression and checks its types."""

from collections.abc import Callable

from botbook.analysis import references
from botbook.analysis.prose import read_phrase
from botbook.analysis.scope import Scope, describe, lines_of
from botbook.diagnostics import Problem, Span
from botbook.model import expressions as e
from botbook.model.expressions import FLAG, NUMBER, PRICE, Criterion, Expr, Selection, Type
from botbook.syntax.builder import Parsed, word_at


def check(node: Parsed, scope: Scope, wanted: Type | None = None) -> Expr:
    """The expression that `node` stands for. It must fit `wanted`, if that is given."""
    found = infer(node, scope, wanted)
    if wanted and not scope.symbols.fits(found.type, wanted):
        message = f"this is {describe(found.type)}, where {describe(wanted)} is needed"
        hint = f"write {describe(wanted)} here"
        if wanted.base == "flag":
            hint = "compare it with something, as in `… > 0` or `… is …`"
        raise Problem("wrong-type", message, node["at"], hint)
    return found


def infer(node: Parsed, scope: Scope, expected: Type | None = None) -> Expr:
    """Like `check`, but `expected` only says how to read bare values."""
    if node["node"] not in _READERS:
        at = node["at"] or Span("")
        raise Problem("misplaced", "a single value is needed here", at, "write one value")
    return _READERS[node["node"]](node, scope, expected)


def optional(node: Parsed | None, scope: Scope, wanted: Type) -> Expr | None:
    return check(node, scope, wanted) if node else None


def check_stored(node: Parsed, scope: Scope, wanted: Type) -> Expr:
    """A value for a declared place, so that a number must also be within its range."""
    found = check(node, scope, wanted)
    if isinstance(found, e.Literal) and wanted.numeric:
        if node.get("money") and wanted.base != "money":
            hint = "drop the currency sign, or declare it as `money`"
            raise Problem("wrong-type", "this is money, not a plain number", node["at"], hint)
        if not e.matches(e.Band(wanted.low, wanted.high), found.value):
            message = f"{found.value} is outside the declared range"
            raise Problem("out-of-range", message, node["at"], "change it, or widen the range")
    return found


def _number(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    if expected and expected.kind:
        word = word_at(str(node["value"]), node["at"])
        return _name({"node": "name", "id": word, "at": word.at}, scope, expected)
    money = node["money"] or (expected and expected.base == "money")
    return e.Literal(Type("money") if money else NUMBER, node["value"], at=node["at"])


def _name(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    found = references.resolve(node, scope, expected, check)
    if expected and expected.base == "list" and found.type.base == "kind":
        return e.Items(Type("list", found.type.kind), (found,), at=node["at"])
    return found


def _items(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    if not (expected and expected.sequence):
        raise Problem("wrong-type", "a list cannot stand here", node["at"], "write one value")
    items = tuple(check(item, scope, Type("kind", expected.kind)) for item in node["items"])
    values = scope.symbols.values(expected)
    typed = [item.value for item in items if isinstance(item, e.Literal)]
    if expected.base == "order" and (len(items) != len(values) or len(set(typed)) < len(typed)):
        message = f"an order of `{expected.kind}` names each value once"
        raise Problem("wrong-type", message, node["at"], f"list each of: {', '.join(values)}")
    return e.Items(expected, items, at=node["at"])


def _arithmetic(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    op = str(node["op"])
    left, right = check(node["left"], scope, NUMBER), check(node["right"], scope, NUMBER)
    # English has no brackets, so only a chain that reads from left to right is allowed.
    chain = op in ("+", "-") and isinstance(left, e.Binary) and left.op in ("+", "-")
    for part, allowed in ((left, chain or op.startswith("at ")), (right, False)):
        if isinstance(part, e.Binary | e.Choice) and not allowed:
            message = "nested arithmetic loses its brackets when it is printed"
            raise Problem("nested", message, part.at, "give this part a name with `term`")
    divides = op in ("up", "down")
    if divides and not references.never_zero(right, scope):
        hint = "divide by a number, or by something declared as `1..`"
        raise Problem("zero-divisor", "this could be zero", node["right"]["at"], hint)
    money = [part.type.base == "money" for part in (left, right)]
    is_money = money == [True, False] if divides else any(money)
    if is_money and not divides and op != "*":
        left, right = _as_money(left), _as_money(right)
    return e.Binary(Type("money") if is_money else NUMBER, op, left, right, at=node["at"])


def _as_money(part: Expr) -> Expr:
    return e.Literal(Type("money"), part.value) if isinstance(part, e.Literal) else part


def _comparison(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    if node["op"] in ("=", "!="):
        return _is({**node, "options": [node["right"]]}, scope, expected)
    left = check(node["left"], scope, NUMBER)
    right = check(node["right"], scope, left.type)
    return e.Compare(FLAG, str(node["op"]), left, right, at=node["at"])


def _is(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    left, options = infer(node["left"], scope), node["options"]
    test: Expr
    if group := references.as_group(options, left.type, scope):
        test = e.Among(FLAG, left, group.values, group.id, at=node["at"])
    else:
        rights = [infer(option, scope, left.type) for option in options]
        for right, option in zip(rights, options, strict=True):
            references.require_overlap(left, right, option["at"], scope)
        values = tuple(str(right.value) for right in rights if isinstance(right, e.Literal))
        if left.type.kind and len(values) == len(rights):
            test = e.Among(FLAG, left, values, at=node["at"])
        elif len(rights) > 1 or left.type.base == "flag":
            hint = "write the condition alone or with `not`; join numbers with `or`"
            raise Problem("wrong-type", "these cannot be compared", node["at"], hint)
        else:
            test = e.Compare(FLAG, "=", left, rights[0], at=node["at"])
    return e.Not(FLAG, test, at=node["at"]) if node["op"] in ("is not", "!=") else test


def _within(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    items = sequence(node["right"], scope)
    item = infer(node["left"], scope, Type("kind", items.type.kind))
    references.require_overlap(item, Expr(Type("kind", items.type.kind)), node["at"], scope)
    test = e.Within(FLAG, item, items, at=node["at"])
    return e.Not(FLAG, test, at=node["at"]) if node["op"] == "is not" else test


def sequence(node: Parsed, scope: Scope) -> Expr:
    found = infer(node, scope)
    if not found.type.sequence:
        hint = "name something declared as `list of …` or `order of …`"
        raise Problem("wrong-type", "this is not a list", node["at"], hint)
    return found


def _logic(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    op = "and" if node["node"] == "both" else "or"
    parts: list[Expr] = []
    for part in (check(each, scope, FLAG) for each in node["parts"]):
        parts += part.parts if isinstance(part, e.Logic) and part.op == op else [part]
    for part in parts:
        if _logic_depth(part) > 1:
            message = "this mix of `and` and `or` loses its brackets when it is printed"
            raise Problem("nested", message, part.at, "give this part a name with `term`")
    return e.Logic(FLAG, op, tuple(parts), at=node["at"])


def _logic_depth(test: Expr) -> int:
    if isinstance(test, e.Not):
        return _logic_depth(test.test)
    return 1 + max(map(_logic_depth, test.parts)) if isinstance(test, e.Logic) else 0


def _choice(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    then = check(node["then"], scope, expected)
    otherwise = check(node["otherwise"], scope, expected or then.type)
    of = expected if expected and not expected.numeric else then.type
    return e.Choice(of, check(node["test"], scope, FLAG), then, otherwise, at=node["at"])


def read_group(node: Parsed, scope: Scope, how: str = "each") -> tuple[Selection, Scope]:
    """`town that …`, and the scope in which its name is known."""
    of = Type("kind", scope.symbols.kind(node["kind"]).id)
    inner, variable = scope.introduce(node["name"] or node["kind"], of)
    where = optional(node["where"], inner, FLAG)
    return Selection(of, how, variable.name, Criterion(where), at=node["kind"].at), inner


def read_selection(node: Parsed, scope: Scope, line: Parsed) -> tuple[Selection, Scope]:
    """A choice of one or each, with the `first`, `next` and `prefer` lines under `line`."""
    how = {"a chosen": "chosen", "each": "each"}.get(node["how"], "one")
    group, inner = read_group(node["group"], scope, how)
    criterion = _ranked(group.criterion.where, node["rank"], inner, group.type)
    tiers, preferences = (
        tuple(read_criterion(each, inner, group.type) for each in lines_of(line, word))
        for word in ("tier", "prefer")
    )
    selection = Selection(group.type, how, group.name, criterion, tiers, preferences, at=group.at)
    return selection, inner


def read_criterion(line: Parsed, scope: Scope, of: Type) -> Criterion:
    parts = line["criterion"]["parts"]
    where, rank = parts if len(parts) == 2 else (None, parts[0])
    return _ranked(optional(where, scope, FLAG), rank, scope, of, line["at"])


def _ranked(
    where: Expr | None, rank: Parsed | None, scope: Scope, of: Type, at: Span | None = None
) -> Criterion:
    if rank is None:
        return Criterion(where, at=at or Span(""))
    word, measure = str(rank["rank"]).replace("lowest", "fewest"), None
    if rank["node"] == "extreme_rank":
        measure = check(rank["measure"], scope, NUMBER)
    elif word in ("starting at", "next after"):
        measure = check(rank["measure"], scope, of)
    elif rank["measure"]:
        measure = sequence(rank["measure"], scope)
        references.require_overlap(
            Expr(of), Expr(Type("kind", measure.type.kind)), rank["at"], scope
        )
    return Criterion(where, word, measure, at=at or rank["at"])


def _quantified(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    group, inner = read_group(node["group"], scope)
    op, at = node.get("op", ""), node["at"]
    if node["node"] == "folded":
        measure = check(node["measure"], inner, NUMBER)
        return e.Over(Type(measure.type.base), str(op), group, measure, at=at)
    if node["node"] == "none" or op == "any":
        some = e.Over(FLAG, "any", group, at=at)
        return some if op else e.Not(FLAG, some, at=at)
    count = e.Over(NUMBER, "count", group, at=at)
    if node["node"] == "quantified":
        return count
    amount = check(node["amount"], scope, expected if expected and expected.numeric else NUMBER)
    if isinstance(amount, e.Binary):
        message = "nested arithmetic loses its brackets when it is printed"
        raise Problem("nested", message, amount.at, "give this part a name with `term`")
    return e.Binary(amount.type, "*", amount, count, at=at)


def _leads(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    of = references.owner_type(node["measure"], scope)
    inner, variable = scope.introduce(of.kind, of)
    criterion = _ranked(None, {**node, "node": "extreme_rank"}, inner, of)
    group = Selection(of, "each", variable.name, criterion)
    return e.Leads(FLAG, check(node["who"], scope, of), group, at=node["at"])


def _gap(node: Parsed, scope: Scope, expected: Type | None) -> Expr:
    return e.Gap(expected or NUMBER, read_phrase(node["text"], scope), at=node["at"])


def read_price(node: Parsed, scope: Scope, expected: Type | None = None) -> Expr:
    amount = check_stored(node["amount"], scope, Type("number", low=0))
    return e.Price(PRICE, str(node["direction"]), amount, at=node["at"])


_READERS: dict[str, Callable[[Parsed, Scope, Type | None], Expr]] = {
    "number": _number,
    "flag": lambda node, scope, _: e.Literal(FLAG, node["value"], at=node["at"]),
    "name": _name,
    "applied": _name,
    "items": _items,
    "binary": _arithmetic,
    "division": _arithmetic,
    "comparison": _comparison,
    "is_test": _is,
    "within": _within,
    "both": _logic,
    "either": _logic,
    "negation": lambda node, scope, _: e.Not(FLAG, check(node["test"], scope, FLAG), at=node["at"]),
    "choice": _choice,
    "quantified": _quantified,
    "none": _quantified,
    "folded": _quantified,
    "per": _quantified,
    "leads": _leads,
    "gap_value": _gap,
    "price": read_price,
}
