"""Checks a favor: its price, its terms and its steps."""

from dataclasses import replace

from botbook.analysis import expressions
from botbook.analysis import steps as step_reader
from botbook.analysis.expressions import check, optional
from botbook.analysis.prose import read_phrase
from botbook.analysis.references import plain_name, require_overlap
from botbook.analysis.scope import Scope, only_line, switches
from botbook.analysis.tables import read_grid
from botbook.diagnostics import AlreadyReported, Problem
from botbook.model import steps as s
from botbook.model.expressions import FLAG, PRICE, YES, Logic, Presumed, Type, conjuncts
from botbook.syntax import lines as n


def read_favor(line: n.Favor, scope: Scope) -> s.Step:
    symbols = scope.symbols
    if symbols.purse is None:
        if "purse" in symbols.broken or symbols.incomplete:
            raise AlreadyReported
        hint = "declare what favors are paid in: `purse … between … and … total …`"
        raise Problem("missing-purse", "this game has no purse", line.at, hint)
    each = None
    if params := line.params:
        if len(params) > 1 or params[0].type:
            hint = "write `of` and one kind, or use `asks`"
            raise Problem("arguments", "a favor takes one kind at most", line.at, hint)
        kind = symbols.kind(params[0].id).id
        scope, each = scope.introduce(kind, Type("kind", kind))
    players = Type("kind", symbols.purse.players)
    inner, buyer = scope.introduce("buyer", players)
    steps = step_reader.read_steps(line.body, replace(inner, place="favor"))
    price_line = only_line(line, scope, n.Priced)
    if isinstance(price_line, n.FixedPrice):
        price = expressions.read_price(price_line, inner)
    elif isinstance(price_line, n.PriceTable):
        keys = [(str(name), plain_name(name, inner)) for name in price_line.keys]
        price = read_grid(price_line, keys, PRICE, f"the price of `{line.id}`", inner)
    else:
        raise AlreadyReported
    only_if, forced = only_line(line, scope, n.OnlyIf), only_line(line, scope, n.Forced)
    limit, involves = only_line(line, scope, n.Limit), only_line(line, scope, n.Involves)
    everyone = involves is not None and getattr(involves.value, "id", "") == "everyone"
    party = None
    if involves and not everyone:
        party = expressions.infer(involves.value, scope, players)
        require_overlap(party.type, players, involves.at, scope)
    if limit and int(limit.count) < 1:
        raise Problem("out-of-range", "a limit is at least 1", limit.at, "raise or remove it")
    own = check(only_if.value, inner, FLAG) if only_if else None
    legal = [check(each.value, inner, FLAG) for each in line.under(n.LegalOnlyIf)]
    tests = (
        *(conjuncts(own) if legal else [own] if own else []),
        *(Presumed(FLAG, x, True) for x in legal),
    )
    return s.Favor(
        str(line.id),
        read_phrase(line.phrase, scope),
        price,
        buyer,
        steps,
        each=each,
        only_if=Logic(FLAG, "and", tests) if tests[1:] else next(iter(tests), None),
        forced=(optional(forced.test, scope, FLAG) or YES) if forced else None,
        in_part="in part" in switches(line, scope, "in part"),
        limit=int(limit.count) if limit else None,
        per_turn=bool(limit and limit.per_turn),
        involves=party,
        everyone=everyone,
        asks=step_reader.read_asks(line, scope),
    )
