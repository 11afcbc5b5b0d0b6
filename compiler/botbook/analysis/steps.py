"""Checks the steps of rules, actions and favors."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import assert_never

from botbook.analysis import board, decks, expressions, favors
from botbook.analysis.expressions import check, check_stored, optional, read_group, read_selection
from botbook.analysis.limits import MAX_BRANCHES
from botbook.analysis.prose import read_marks, read_phrase
from botbook.analysis.references import match_arguments
from botbook.analysis.scope import Scope, warn
from botbook.analysis.tables import read_axis
from botbook.diagnostics import AlreadyReported, Problem, fix
from botbook.model import steps as s
from botbook.model.expressions import (
    COUNT,
    FLAG,
    NUMBER,
    YES,
    Band,
    Evenly,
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
from botbook.syntax.text import ELSE_IF
from botbook.syntax.values import Word

_STEP_LINES = n.Step | n.Broken
# An action only keeps the books, so that what a rule decides is all in the rule's own text.
_NOT_IN_ACTIONS = n.Call | n.Favor | n.Roll | n.Draw | n.Look | n.Stop | n.See | n.ShareOut | n.Try
_IN_PLAY = n.ForEach | n.Window | n.If | n.Turn | n.RepeatTimes | n.EndTurn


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
            hint = fix("remove it, or move it above the `stop`", "Remove the step", removes=True)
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
            return favors.read_favor(line, scope)
        case n.See() | n.Window():
            return _mention(line, scope)
        case n.Stop():
            return s.Stop(read_phrase(line.gap, scope) if line.gap else ())
        case n.Nothing():
            return s.Nothing()
        case n.IfKnown():
            if scope.place != "action":
                hint = "move it to an action, where the books are kept"
                raise Problem("misplaced", "a rule cannot depend on what is known", line.at, hint)
            return s.If(YES, read_steps(line.body, scope), if_known=True)
        case n.Restart():
            return board.restart(line, scope)
        case n.AddCard():
            return decks.add_card(line, scope)
        case n.Shuffle():
            return decks.shuffled(
                decks.deck_named(line.deck, scope), scope, "discards" in line.words
            )
        case n.Look():
            if int(line.depth) < 1:
                raise Problem("out-of-range", "the top card is card 1", line.depth.at, "raise it")
            deck, into = decks.deck_named(line.deck, scope), read_fact(line.id, scope)
            return decks.deal(deck, into, line.id, scope, int(line.depth))
        case n.Turn():
            return s.Repeat(
                None, None, read_steps(line.body, scope), check(line.until, scope, FLAG)
            )
        case n.EndTurn():
            return s.EndTurn()
    assert_never(line)


def _stray_else(line: n.Else) -> Problem:
    hint = "put it right after an `if`, at the same indentation"
    return Problem("misplaced", "this `else` has no `if`", line.at, hint)


def _check_place(line: n.Step, scope: Scope) -> None:
    if isinstance(line, n.Turn | n.EndTurn | n.Window) and scope.place != "play":
        hint = "write `repeat while …` here" if isinstance(line, n.Turn) else "move it there"
        raise Problem("misplaced", "this stands only under `play`", line.at, hint)
    if scope.place == "rule":
        return
    barred = {
        "action": isinstance(line, _NOT_IN_ACTIONS),
        "favor": isinstance(line, n.Favor),
        "ties": line.node not in ("act", "nothing"),
        "play": line.node != "do" and not isinstance(line, _IN_PLAY),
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
        if isinstance(node, v.Spread):
            return _spread(node, line, selections, scope, wanted)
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


def _spread(
    node: v.Spread, line: n.Line, among: list[v.Selection], scope: Scope, wanted: Type
) -> Expr:
    if not wanted.numeric:
        raise Problem("wrong-type", "only a number can be spread", node.at, "remove `evenly`")
    is_single = (
        isinstance(line, n.Call) and sum(isinstance(x, v.Spread) for x in line.args or ()) == 1
    )
    if not is_single or [(x.how, x.count) for x in among] != [("each", None)]:
        hint = "spread one number over one `each`: `place 5 evenly to each town that …`"
        raise Problem("arguments", "it is unclear what this is spread over", node.at, hint)
    if among[0].at < node.at:
        raise Problem("arguments", "the number comes first", node.at, "move it before the `each`")
    amount = check(node.amount, scope, wanted)
    return Evenly(Type(wanted.base), amount, at=node.at)


def _call(line: n.Call, scope: Scope) -> s.Step:
    name, symbols = line.id, scope.symbols
    sort, word = (Rule, "rule") if line.node == "do" else (Action, "action")
    target = symbols.declarations.get(name)
    if target is None:
        if name == "elif":
            raise Problem("syntax", "`elif` is not a step", name.at, ELSE_IF)
        known = [id for id, each in symbols.declarations.items() if isinstance(each, sort)]
        keywords = ["source", "assumed", "prefer", "repeat", "pick", "favor", "when", "stop"]
        raise symbols.unknown(name, word, known + keywords)
    if not isinstance(target, sort):
        hint = "run a rule with `do`, and an action by its name alone"
        if isinstance(target, Rule | Action):
            written = "do " * isinstance(target, Rule) + name
            how = {"pattern": rf"^( *)(do +)?{name}", "replacement": rf"\1{written}"}
            hint = fix(hint, f"Change to `{written}`", is_for_whole_line=True, **how)
        raise Problem("wrong-type", f"`{name}` is no {word}", name.at, hint)
    nodes = line.args or []
    args = match_arguments(target, nodes, name.at, scope, _argument_reader(line, nodes))
    chosen = [arg.at[:3] for arg in args if isinstance(arg, Selection)]
    if chosen != sorted(chosen):
        hint = f"write them in this order: {', '.join(param.name for param in target.params)}"
        raise Problem("arguments", "these choices are out of order", line.at, hint)
    return s.Call(target.id, board.within_supply(symbols.complete.get(target.id), args))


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
    adds = op in ("add", "adjust") and isinstance(declared, Fact)
    return s.Change(op, target, value, board.supply_of(target, scope) if adds else None)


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
    if node.args and line.everywhere:
        raise Problem("arguments", "this names one place", line.everywhere.at, "remove one of them")
    if not node.args:
        near = [
            name for name, each in scope.variables if each.type in [x.type for x in fact.params]
        ]
        if near and not line.everywhere:
            message = f"this forgets `{fact.id}` everywhere, and not only of `{near[-1]}`"
            hint = f"write `forget {fact.id} of {near[-1]}`, or `forget {fact.id} everywhere`"
            how = {"pattern": r"forget +\w+", "replacement": r"\g<0> everywhere"}
            hint = fix(hint, "Add `everywhere`", **how)
            warn(scope, "ambiguous", message, line.at, hint)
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
            warn(scope, "out-of-range", message, line.at, hint)
    return s.Roll(fact.id, dice)


def _draw(line: n.Draw, scope: Scope) -> s.Step:
    fact = read_fact(line.id, scope)
    if not line.pile.args and (deck := decks.find_deck(line.pile.id, scope)):
        return decks.deal(deck, fact, line.id, scope)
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
