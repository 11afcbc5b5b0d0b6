"""Checks the steps of rules, actions and favors."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import assert_never

from botbook.analysis import expressions
from botbook.analysis.expressions import check, check_stored, optional, read_group, read_selection
from botbook.analysis.limits import MAX_BRANCHES
from botbook.analysis.prose import read_marks, read_phrase
from botbook.analysis.references import match_arguments, plain_name, require_overlap
from botbook.analysis.scope import Scope, only_line, switches
from botbook.analysis.tables import read_axis, read_grid
from botbook.diagnostics import AlreadyReported, Problem
from botbook.model import steps as s
from botbook.model.expressions import (
    COUNT,
    FLAG,
    NUMBER,
    PRICE,
    YES,
    Band,
    Expr,
    Literal,
    Ref,
    Selection,
    Type,
)
from botbook.model.game import Action, Fact, Note, Rule, Tally, Term
from botbook.model.tree import free_variables
from botbook.syntax import lines as n
from botbook.syntax import values as v
from botbook.syntax.values import Word

_STEP_LINES = n.Step | n.Broken
# An action only keeps the books, so that what a rule decides is all in the rule's own text.
_NOT_IN_ACTIONS = n.Call | n.Favor | n.Roll | n.Draw | n.Stop | n.See | n.ShareOut | n.Try


def read_steps(body: Sequence[n.Line], scope: Scope) -> s.Steps:
    waiting = [line for line in body[::-1] if isinstance(line, _STEP_LINES)]
    steps: list[s.Step] = []
    report = scope.symbols.report
    while waiting:
        line, chain = waiting.pop(), []
        while waiting and isinstance(last := waiting[-1], n.Else):
            if not isinstance(line, n.If | n.Broken):
                break
            chain.append(last)
            waiting.pop()
        if isinstance(line, n.Broken):
            if line.words[:1] == ["pick"]:
                break  # The steps after it would only complain about the name that it gives.
            continue
        if steps and isinstance(steps[-1], s.Stop):
            hint = "remove it, or move it above the `stop`"
            report.add(Problem("unreachable", "this step is never reached", line.at, hint))
        count = len(steps)
        with report.catching():
            _check_place(line, scope)
            marks = read_marks(line, scope)
            step = _step(line, chain, scope)
            if isinstance(step, s.Pick):
                name = step.selection.name.partition("__")[0]
                scope = scope.introduce(name, step.selection.type)[0]
            steps.append(step.but(marks=marks, at=line.at))
        if isinstance(line, n.Pick) and len(steps) == count:
            break
    return tuple(steps)


def _step(line: n.Step, chain: list[n.Else], scope: Scope) -> s.Step:
    match line:
        case n.If():
            return _if(line, chain, scope)
        case n.Else():
            raise _stray_else(line)
        case n.By():
            return _by(line, scope)
        case n.ForEach():
            return _for_each(line, scope)
        case n.Repeat():
            steps = read_steps(line.body, scope)
            return s.Repeat(None, optional(line.test, scope, FLAG), steps)
        case n.RepeatTimes():
            steps = read_steps(line.body, scope)
            return s.Repeat(check(line.times, scope, NUMBER), None, steps)
        case n.Try():
            steps = _favors_first(read_steps(line.body, scope))
            return s.Try(optional(line.count, scope, NUMBER), steps)
        case n.ShareOut():
            return _share_out(line, scope)
        case n.Pick():
            return _pick(line, scope)
        case n.Change():
            return _change(line, scope)
        case n.Forget():
            return _forget(line, scope)
        case n.Roll():
            return _roll(line, scope)
        case n.Draw():
            return _draw(line, scope)
        case n.Call():
            return _call(line, scope)
        case n.Favor():
            return _favor(line, scope)
        case n.See() | n.Window():
            return _mention(line, scope)
        case n.Stop():
            return s.Stop(read_phrase(line.gap, scope) if line.gap else ())
        case n.Nothing():
            return s.Nothing()
    assert_never(line)


def _stray_else(line: n.Else) -> Problem:
    hint = "put it right after an `if`, at the same indentation"
    return Problem("misplaced", "this `else` has no `if`", line.at, hint)


def _check_place(line: n.Step, scope: Scope) -> None:
    if scope.place == "rule":
        return
    barred = {
        "action": isinstance(line, _NOT_IN_ACTIONS),
        "favor": isinstance(line, n.Favor),
        "ties": line.node not in ("act", "nothing"),
        "play": line.node not in ("do", "for_each", "open", "close"),
    }
    if barred.get(scope.place) and not isinstance(line, n.Else):
        message = f"this step cannot stand inside `{scope.place}`"
        raise Problem("misplaced", message, line.at, "put it in a rule")


def _pick(line: n.Pick, scope: Scope) -> s.Step:
    selection = read_selection(line.selection, scope, line.body)[0]
    if selection.how == "each":
        raise Problem("misplaced", "`pick` takes one", line.at, "write `for each …`")
    return s.Pick(selection)


def _if(line: n.If, chain: list[n.Else], scope: Scope) -> s.Step:
    if len(chain) > MAX_BRANCHES:
        message = f"this has more than the limit of {MAX_BRANCHES} `else if` lines"
        raise Problem("too-deep", message, line.at, "use `by` or a table")
    steps = read_steps(line.body, scope)
    bodies = [read_steps(each.body, scope) for each in chain]
    otherwise: s.Steps = ()
    for branch, body in zip(chain[::-1], bodies[::-1], strict=True):
        if branch.test:
            test, marks = check(branch.test, scope, FLAG), read_marks(branch, scope)
            otherwise = (s.If(test, body, otherwise, marks=marks, at=branch.at),)
            continue
        if branch is not chain[-1]:
            raise _stray_else(chain[-1])
        for mark in (each for each in branch.body if isinstance(each, n.Mark)):
            message = "a mark cannot stand under a plain `else`"
            raise Problem("misplaced", message, mark.at, "indent it under its step")
        otherwise = body
    return s.If(check(line.test, scope, FLAG), steps, otherwise)


def _by(line: n.By, scope: Scope) -> s.Step:
    cases = line.under(n.Case)
    bodies = [read_steps(case.body, scope) for case in cases]
    key = check(line.key, scope)
    if not cases or line.under(n.Broken):
        raise AlreadyReported
    for case in cases[:-1]:
        if not case.pattern:
            raise Problem("unreachable", "`else` must be the last case", case.at, "move it down")
    headings = [case.pattern for case in cases]
    patterns = read_axis(headings, key.type, line.at, f"`by {line.key.id}`", scope)
    return s.By(
        key,
        tuple(
            s.Case(tuple(each), body, not c.pattern, marks=read_marks(c, scope), at=c.at)
            for c, each, body in zip(cases, patterns, bodies, strict=True)
        ),
    )


def _for_each(line: n.ForEach, scope: Scope) -> s.Step:
    source = None
    group, inner = read_group(line, scope)
    if line.source:
        source = expressions.sequence(line.source, scope)
        check(line.source, scope, Type("list", group.type.kind))
    return s.ForEach(group, source, read_steps(line.body, inner))


def _favors_first(steps: s.Steps) -> s.Steps:
    """A list's favors are offered before each of its steps, wherever they were typed."""
    picked = {step.selection.name for step in steps if isinstance(step, s.Pick)}
    for favor in (step for step in steps if isinstance(step, s.Favor)):
        for early in (each for each in free_variables(favor) if each.name in picked):
            if early not in (favor.buyer, favor.each):
                message = f"this favor is offered before `{early.name}` is picked"
                raise Problem("misplaced", message, favor.at, "put the `pick` above the list")
    return tuple(sorted(steps, key=lambda step: not isinstance(step, s.Favor)))


def _share_out(line: n.ShareOut, scope: Scope) -> s.Step:
    pot = check(line.pot, scope, NUMBER)
    if not isinstance(pot, Ref) or scope.sharing:
        hint = "share out one fact or term at a time"
        raise Problem("misplaced", "this cannot be shared out here", line.at, hint)
    return s.ShareOut(
        pot, _favors_first(read_steps(line.body, replace(scope, sharing=Type(pot.type.base))))
    )


def _argument_reader(
    line: n.Line, nodes: list[v.Argument]
) -> Callable[[v.Argument, Scope, Type], Expr]:
    """Reads arguments from left to right, so that a later one can name an earlier choice."""
    selections = [node for node in nodes if isinstance(node, v.Selection)]
    if not selections and (extra := line.under(n.Choosing)):
        hint = "let the step above choose, as in `… to a region`"
        raise Problem("misplaced", "there is nothing to choose here", extra[0].at, hint)
    scopes: list[Scope] = []

    def read(node: v.Argument, scope: Scope, wanted: Type) -> Expr:
        scope = scopes[-1] if scopes else scope
        if not isinstance(node, v.Selection):
            return check_stored(node, scope, wanted)
        under = line.body if node is selections[-1] else ()
        selection, inner = read_selection(node, scope, under)
        if not scope.symbols.fits(selection.type, wanted):
            message = f"not every `{selection.type.kind}` fits here"
            hint = f"choose from `{wanted.kind}`" if wanted.kind else "write a value"
            raise Problem("wrong-type", message, selection.at, hint)
        scopes.append(inner)
        return selection

    return read


def _call(line: n.Call, scope: Scope) -> s.Step:
    name, symbols = line.id, scope.symbols
    sort, word = (Rule, "rule") if line.node == "do" else (Action, "action")
    target = symbols.declarations.get(name)
    if target is None:
        if name == "elif":
            raise Problem("syntax", "`elif` is not a step", name.at, "write `else if`")
        known = [id for id, each in symbols.declarations.items() if isinstance(each, sort)]
        keywords = ["source", "assumed", "prefer", "repeat", "pick", "favor", "when", "stop"]
        raise symbols.unknown(name, word, known + keywords)
    if not isinstance(target, sort):
        hint = "run a rule with `do`, and an action by its name alone"
        raise Problem("wrong-type", f"`{name}` is no {word}", name.at, hint)
    nodes = line.args or []
    args = match_arguments(target, nodes, name.at, scope, _argument_reader(line, nodes))
    chosen = [arg.at[:3] for arg in args if isinstance(arg, Selection)]
    if chosen != sorted(chosen):
        hint = f"write them in this order: {', '.join(param.name for param in target.params)}"
        raise Problem("arguments", "these choices are out of order", line.at, hint)
    return s.Call(target.id, args)


def _target(node: v.Name, scope: Scope) -> Expr:
    """A term is changed for all its arguments at once, until the rule ends."""
    term = scope.symbols.declarations.get(node.id)
    if not isinstance(term, Term) or scope.variable(node.id):
        return check(node, scope)
    if node.args:
        message = f"`{term.id}` can only be changed as a whole"
        raise Problem("arguments", message, node.at, f"write `{term.id}` alone")
    return Ref(term.type, term.id, at=node.at)


def _change(line: n.Change, scope: Scope) -> s.Step:
    op, target = line.op, _target(line.target, scope)
    changeable = (Fact, Tally) if scope.place == "action" else (Fact, Tally, Term)
    declared = scope.symbols.declarations[target.id] if isinstance(target, Ref) else None
    if not (isinstance(target, Ref) and isinstance(declared, changeable)):
        hint = "change a fact or a tally; a rule can also change a term"
        raise Problem("wrong-type", "this cannot be changed", line.target.at, hint)
    of = target.type
    if op == "set":
        wanted = of
    elif op == "add" and of.base == "list" and not isinstance(declared, Term):
        wanted = Type("kind", of.kind)
    elif of.numeric and op in ("add", "subtract", "adjust"):
        wanted = Type(of.base)
    elif of.base == "kind" and op in ("left", "right") and not isinstance(declared, Term):
        wanted = COUNT
    else:
        hint = "use `add` for numbers, `shift` for a kind and `set` for anything"
        raise Problem("wrong-type", f"`{line.node}` cannot change this", line.at, hint)
    value = _argument_reader(line, [line.value])(line.value, scope, wanted)
    return s.Change(op, target, value)


def read_fact(name: Word, scope: Scope) -> Fact:
    found = scope.symbols.declarations.get(name)
    if not isinstance(found, Fact):
        known = [id for id, each in scope.symbols.declarations.items() if isinstance(each, Fact)]
        raise scope.symbols.unknown(name, "fact", known)
    return found


def read_asks(parent: n.Line, scope: Scope) -> tuple[str, ...]:
    names = [name for line in parent.under(n.Asks) for name in line.ids]
    return tuple(read_fact(name, scope).id for name in names)


def _forget(line: n.Forget, scope: Scope) -> s.Step:
    node = line.target
    fact = read_fact(node.id, scope)
    if not node.args:
        return s.Forget(fact.id, ())
    return s.Forget(fact.id, match_arguments(fact, node.args, node.at, scope, check))


def _roll(line: n.Roll, scope: Scope) -> s.Step:
    fact = read_fact(line.id, scope)
    if not fact.dice:
        hint = "add a line such as `dice 6 sides read lowest` under the fact"
        raise Problem("wrong-type", f"`{fact.id}` is not read from dice", line.id.at, hint)
    dice = check_stored(line.dice, scope, COUNT)
    if isinstance(dice, Literal) and dice.value:
        low, high = fact.dice.results(int(dice.value))
        if not all(map(Band(fact.type.low, fact.type.high).holds, (low, high))):
            message = f"this can give {low} to {high}, and `{fact.id}` refuses some of that"
            hint = "widen its range, and cap it with `at most` where it is used"
            problem = Problem("out-of-range", message, line.at, hint, severity="warning")
            scope.symbols.report.add(problem)
    return s.Roll(fact.id, dice)


def _draw(line: n.Draw, scope: Scope) -> s.Step:
    fact = read_fact(line.id, scope)
    if fact.type.base != "kind" or fact.params:
        hint = "draw into a single fact whose type is a kind"
        raise Problem("wrong-type", f"`{fact.id}` cannot be drawn", line.id.at, hint)
    inner, variable = scope.introduce(fact.type.kind, fact.type)
    weight = check(line.pile, inner)
    if not (weight.type.numeric or weight.type == FLAG):
        hint = "name a count or a yes/no for each value"
        raise Problem("wrong-type", "this is no pile to draw from", line.pile.at, hint)
    return s.Draw(fact.id, Selection(fact.type, "each", variable.name, at=line.pile.at), weight)


def _mention(line: n.Mention, scope: Scope) -> s.Step:
    name, symbols, is_see = line.id, scope.symbols, line.node == "see"
    if not isinstance(symbols.declarations.get(name), (Rule, Note) if is_see else Rule):
        raise symbols.unknown(name, "rule or note" if is_see else "rule", symbols.declarations)
    return s.See(str(name)) if is_see else s.Window(str(name), line.node == "open")


def _favor(line: n.Favor, scope: Scope) -> s.Step:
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
    steps = read_steps(line.body, replace(inner, place="favor"))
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
    return s.Favor(
        str(line.id),
        read_phrase(line.phrase, scope),
        price,
        buyer,
        steps,
        each=each,
        only_if=check(only_if.value, inner, FLAG) if only_if else None,
        forced=(optional(forced.test, scope, FLAG) or YES) if forced else None,
        in_part="in part" in switches(line, scope, "in part"),
        limit=int(limit.count) if limit else None,
        per_turn=bool(limit and limit.per_turn),
        involves=party,
        everyone=everyone,
        asks=read_asks(line, scope),
    )
