"""Finds what a name means, and fills in the arguments that a rule leaves unsaid."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from botbook.analysis.scope import Miss, Scope, describe, unknown_name
from botbook.diagnostics import Problem, Span, suggest
from botbook.model.expressions import Expr, Items, Literal, Ref, Rest, Type, Variable
from botbook.model.game import Declaration, Fact, Kind, Valued
from botbook.syntax import values as v
from botbook.syntax.values import Word, name_of

A = TypeVar("A", bound=v.Argument)
Checker = Callable[[A, Scope, Type], Expr]


def resolve(node: v.Name, scope: Scope, expected: Type | None, check: Checker[v.Value]) -> Expr:
    """In order: a variable, a value of the expected kind, a declaration, any other value."""
    name, typed, symbols = node.id, node.args, scope.symbols
    if not typed:
        if variable := scope.variable(name):
            return Variable(variable.type, variable.name, at=name.at)
        if expected and expected.kind and name in symbols.values(expected):
            return Literal(Type("kind", expected.kind), str(name), at=name.at)
        if name == "rest" and scope.sharing:
            return Rest(scope.sharing, at=name.at)
        if name == "nothing" and expected and expected.base == "list":
            return Items(expected, (), at=name.at)
    target = symbols.declarations.get(name)
    if isinstance(target, Fact) and target.deck and not typed and not scope.variable("deck_part"):
        hint = f"draw from it, or write `the size of {name}` or `the discards of {name}`"
        raise Problem("wrong-type", f"`{name}` is a deck", name.at, hint)
    if isinstance(target, Valued):
        args = match_arguments(target, typed, name.at, scope, check)
        return Ref(target.type, target.id, args, at=node.at)
    if target:
        message = f"`{name}` is a {target.keyword}, which has no value"
        raise Problem("wrong-type", message, name.at, "name a fact, tally, term or table")
    symbols.misses.append(Miss(name, scope=scope, expected=expected))
    is_explained = name in symbols.broken or symbols.incomplete
    if expected and expected.kind and not is_explained:
        values = symbols.values(expected)
        hint = suggest(name, [*values, *symbols.declarations], f"use one of: {', '.join(values)}")
        raise Problem("unknown-name", f"`{expected.kind}` has no value `{name}`", name.at, hint)
    owners = sorted(id for id, kind in symbols.kinds.items() if name in kind.values)
    if owners and not typed:
        return Literal(Type("kind", owners[0]), str(name), at=name.at)
    known = [*symbols.declarations, *(typed for typed, _ in scope.variables)]
    raise unknown_name(name, "fact, term or table", known, is_explained)


def match_arguments(
    target: Declaration, typed: Sequence[A], at: Span, scope: Scope, check: Checker[A]
) -> tuple[Expr, ...]:
    """Each typed argument takes the first free parameter that it fits; the scope fills the rest."""
    params = target.params
    if len(typed) > len(params):
        message = (
            f"`{target.id}` takes {len(params)} value{'s' * (len(params) != 1)}, not {len(typed)}"
        )
        hint = _signature(target)
        if any(isinstance(each, v.Selection) or getattr(each, "args", ()) for each in typed[:-1]):
            hint = (
                "a comma starts the step's next value; join a name's own with `of`: `x of a of b`"
            )
        raise Problem("arguments", message, at, hint)
    filled: dict[int, Expr] = {}
    for node in typed:
        free = [index for index in range(len(params)) if index not in filled]
        problems = []
        for index in free:
            try:
                filled[index] = check(node, scope, params[index].type)
                break
            except Problem as problem:
                problems.append(problem)
        else:
            raise next((p for p in problems if p.code != "wrong-type"), problems[0])
    return tuple(
        filled[index] if index in filled else _implied(target, param, at, scope)
        for index, param in enumerate(params)
    )


def _implied(target: Declaration, param: Variable, at: Span, scope: Scope) -> Expr:
    """The innermost variable of that very kind, or else one that fits, or else the fact that is
    named like the parameter."""
    symbols = scope.symbols
    if param.type.base == "kind":
        inward = [variable for _, variable in scope.variables[::-1]]
        fitting = [each for each in inward if symbols.fits(each.type, param.type)]
        exact = next((each for each in fitting if each.type == param.type), None)
        if exact and fitting[0] is not exact and fitting[0] not in scope.params:
            if all(other.type != fitting[0].type for other in target.params):
                message = f"`{target.id}` could mean `{exact.name}` or `{fitting[0].name}` here"
                raise Problem("ambiguous", message, at, f"write `{target.id} of` one of them")
        if fitting:
            return exact or fitting[0]
    elif same_name := scope.variable(param.name):
        if symbols.fits(same_name.type, param.type):
            return same_name
    fact = symbols.declarations.get(param.name)
    if isinstance(fact, Fact) and not fact.params and symbols.fits(fact.type, param.type):
        return Ref(fact.type, fact.id, at=at)
    message = f"`{target.id}` needs {describe(param.type)} for `{param.name}`"
    raise Problem("arguments", message, at, _signature(target))


def _signature(target: Declaration) -> str:
    wanted = ", ".join(param.name for param in target.params)
    return f"write `{target.id} of …` with: {wanted}" if wanted else f"write `{target.id}` alone"


def plain_name(name: Word, scope: Scope) -> Expr:
    """A name with no arguments typed: a table's key, or a hole in a phrase."""

    def never(node: v.Value, scope: Scope, wanted: Type) -> Expr:
        raise AssertionError("a plain name has no arguments to check")

    return resolve(name_of(name), scope, None, never)


def as_group(options: list[v.Value], subject: Type, scope: Scope) -> Kind | None:
    """The kind meant by `mayor is player`: one whose name stands for nothing else here."""
    first, *others = options
    if others or not isinstance(first, v.Name) or first.args or subject.base != "kind":
        return None
    name, symbols = first.id, scope.symbols
    taken = scope.variable(name) or name in symbols.declarations or name in symbols.values(subject)
    if taken or name not in symbols.kinds:
        return None
    require_overlap(subject, Type("kind", name), name.at, scope)
    return symbols.kinds[name]


def require_overlap(left: Type, right: Type, at: Span, scope: Scope) -> None:
    if left.base == right.base == "kind":
        overlap = bool(set(scope.symbols.values(left)) & set(scope.symbols.values(right)))
    else:
        overlap = not left.sequence and scope.symbols.fits(left, right)
    if not overlap:
        message = f"{describe(left)} is never {describe(right)}"
        raise Problem("wrong-type", message, at, "compare things of the same kind")


def owner_type(measure: v.Name, scope: Scope) -> Type:
    """In `bot has most farms`, the kind that the farms are counted over."""
    target = scope.symbols.declarations.get(measure.id)
    if target is None:
        raise scope.symbols.unknown(measure.id, "fact or term", scope.symbols.declarations)
    if not target.params or target.params[0].type.base != "kind":
        message = f"`{target.id}` has one value, so nobody can have the most of it"
        raise Problem("wrong-type", message, measure.at, "name something declared `of` a kind")
    return target.params[0].type


def never_zero(divisor: Expr, scope: Scope) -> bool:
    if isinstance(divisor, Literal):
        return int(divisor.value) > 0
    return isinstance(divisor, Ref) and (divisor.type.low or 0) > 0
