"""Checks the steps of rules, actions and favors."""

from collections.abc import Callable
from dataclasses import replace

from botbook.analysis import expressions
from botbook.analysis.expressions import check, check_stored, optional, read_group, read_selection
from botbook.analysis.prose import read_marks, read_phrase
from botbook.analysis.references import match_arguments, plain_name, require_overlap
from botbook.analysis.scope import Scope, lines_of, only_line, switches
from botbook.analysis.tables import read_axis, read_grid
from botbook.diagnostics import AlreadyReported, Problem
from botbook.model import steps as s
from botbook.model.expressions import FLAG, NUMBER, PRICE, YES, Expr, Ref, Selection, Type
from botbook.model.game import Action, Fact, Note, Rule, Tally, Term
from botbook.syntax.builder import Parsed, Word

COUNT = Type("number", low=0)
# An action only keeps the books, so that what a rule decides is all in the rule's own text.
_NOT_IN_ACTIONS = {"do", "act", "favor", "roll", "draw", "stop", "see", "share_out", "try_step"}


def read_steps(parent: Parsed, scope: Scope) -> s.Steps:
    lines = [line for line in parent["body"] if line["node"] in _STEP_LINES]
    steps: list[s.Step] = []
    report = scope.symbols.report
    while lines:
        line = lines.pop(0)
        chain = []
        while lines and lines[0]["node"] == "else_step" and line["node"] in ("if_step", "broken"):
            chain.append(lines.pop(0))
        if line["node"] == "broken":
            if line["words"][:1] == ["pick"]:
                break  # The steps after it would only complain about the name that it gives.
            continue
        if steps and isinstance(steps[-1], s.Stop):
            hint = "remove it, or move it above the `stop`"
            report.add(Problem("unreachable", "this step is never reached", line["at"], hint))
        count = len(steps)
        with report.catching():
            _check_place(line, scope)
            marks = read_marks(line, scope)
            if line["node"] == "pick":
                selection, scope = read_selection(line["selection"], scope, line)
                step = _pick(selection, line)
            else:
                step = _READERS[line["node"]]({**line, "chain": chain}, scope)
            steps.append(step.but(marks=marks, at=line["at"]))
        if line["node"] == "pick" and len(steps) == count:
            break
    return tuple(steps)


def _check_place(line: Parsed, scope: Scope) -> None:
    node, place = line["node"], scope.place
    if node == "else_step":
        hint = "put it right after an `if`, at the same indentation"
        raise Problem("misplaced", "this `else` has no `if`", line["at"], hint)
    barred = {
        "action": node in _NOT_IN_ACTIONS,
        "favor": node == "favor",
        "ties": node not in ("act", "nothing"),
        "play": node not in ("do", "for_each", "open", "close"),
    }
    if barred.get(place):
        message = f"this step cannot stand inside `{place}`"
        raise Problem("misplaced", message, line["at"], "put it in a rule")


def _pick(selection: Selection, line: Parsed) -> s.Step:
    if selection.how == "each":
        raise Problem("misplaced", "`pick` takes one", line["at"], "write `for each …`")
    return s.Pick(selection)


def _if(line: Parsed, scope: Scope) -> s.Step:
    steps = read_steps(line, scope)
    otherwise: s.Steps = ()
    if chain := line["chain"]:
        first = chain[0]
        if first["test"]:
            nested = _if({**first, "chain": chain[1:]}, scope)
            otherwise = (replace(nested, at=first["at"], marks=read_marks(first, scope)),)
        elif len(chain) > 1:
            _check_place(chain[1], scope)
        else:
            otherwise = read_steps(first, scope)
            for mark in lines_of(first, "source", "assumed", "gap", "erratum"):
                message = "a mark cannot stand under a plain `else`"
                raise Problem("misplaced", message, mark["at"], "indent it under its step")
    return s.If(check(line["test"], scope, FLAG), steps, otherwise)


def _by(line: Parsed, scope: Scope) -> s.Step:
    cases = lines_of(line, "case")
    bodies = [read_steps(case, scope) for case in cases]
    key = check(line["key"], scope)
    if not cases or lines_of(line, "broken"):
        raise AlreadyReported
    for case in cases[:-1]:
        if not case["patterns"]:
            raise Problem("unreachable", "`else` must be the last case", case["at"], "move it down")
    headings = [case["patterns"] for case in cases]
    patterns = read_axis(headings, key.type, line["at"], f"`by {line['key']['id']}`", scope)
    return s.By(
        key,
        tuple(
            s.Case(tuple(each), body, not c["patterns"], marks=read_marks(c, scope), at=c["at"])
            for c, each, body in zip(cases, patterns, bodies, strict=True)
        ),
    )


def _for_each(line: Parsed, scope: Scope) -> s.Step:
    source = None
    group, inner = read_group(line, scope)
    if line["source"]:
        source = expressions.sequence(line["source"], scope)
        check(line["source"], scope, Type("list", group.type.kind))
    return s.ForEach(group, source, read_steps(line, inner))


def _repeat(line: Parsed, scope: Scope) -> s.Step:
    steps = read_steps(line, scope)
    times, test = optional(line.get("times"), scope, NUMBER), line.get("test")
    return s.Repeat(times, optional(test, scope, FLAG), steps)


def _favors_first(steps: s.Steps) -> s.Steps:
    """A list's favors are offered before each of its steps, wherever they were typed."""
    return tuple(sorted(steps, key=lambda step: not isinstance(step, s.Favor)))


def _try(line: Parsed, scope: Scope) -> s.Step:
    steps = _favors_first(read_steps(line, scope))
    return s.Try(optional(line["count"], scope, NUMBER), steps)


def _share_out(line: Parsed, scope: Scope) -> s.Step:
    pot = check(line["pot"], scope, NUMBER)
    if not isinstance(pot, Ref) or scope.sharing:
        hint = "share out one fact or term at a time"
        raise Problem("misplaced", "this cannot be shared out here", line["at"], hint)
    return s.ShareOut(
        pot, _favors_first(read_steps(line, replace(scope, sharing=Type(pot.type.base))))
    )


def _argument_reader(line: Parsed, nodes: list[Parsed]) -> Callable[[Parsed, Scope, Type], Expr]:
    """Reads arguments from left to right, so that a later one can name an earlier choice."""
    selections = [node for node in nodes if node["node"] == "selection"]
    if not selections and (extra := lines_of(line, "prefer", "tier")):
        hint = "let the step above choose, as in `… to a region`"
        raise Problem("misplaced", "there is nothing to choose here", extra[0]["at"], hint)
    scopes: list[Scope] = []

    def read(node: Parsed, scope: Scope, wanted: Type) -> Expr:
        scope = scopes[-1] if scopes else scope
        if node["node"] != "selection":
            return check_stored(node, scope, wanted)
        under = line if node is selections[-1] else {"body": []}
        selection, inner = read_selection(node, scope, under)
        if not scope.symbols.fits(selection.type, wanted):
            message = f"not every `{selection.type.kind}` fits here"
            hint = f"choose from `{wanted.kind}`" if wanted.kind else "write a value"
            raise Problem("wrong-type", message, selection.at, hint)
        scopes.append(inner)
        return selection

    return read


def _call(line: Parsed, scope: Scope) -> s.Step:
    name, symbols = line["id"], scope.symbols
    sort, word = (Rule, "rule") if line["node"] == "do" else (Action, "action")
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
    nodes = line["args"] or []
    args = match_arguments(target, nodes, name.at, scope, _argument_reader(line, nodes))
    chosen = [arg.at for arg in args if isinstance(arg, Selection)]
    if chosen != sorted(chosen):
        hint = f"write them in this order: {', '.join(param.name for param in target.params)}"
        raise Problem("arguments", "these choices are out of order", line["at"], hint)
    return s.Call(target.id, args)


def _target(node: Parsed, scope: Scope) -> Expr:
    """A term is changed for all its arguments at once, until the rule ends."""
    term = scope.symbols.declarations.get(node["id"])
    if not isinstance(term, Term) or scope.variable(node["id"]):
        return check(node, scope)
    if "args" in node:
        message = f"`{term.id}` can only be changed as a whole"
        raise Problem("arguments", message, node["at"], f"write `{term.id}` alone")
    return Ref(term.type, term.id, at=node["at"])


def _change(line: Parsed, scope: Scope) -> s.Step:
    op, target = str(line.get("side", line["node"])), _target(line["target"], scope)
    changeable = (Fact, Tally) if scope.place == "action" else (Fact, Tally, Term)
    declared = scope.symbols.declarations[target.id] if isinstance(target, Ref) else None
    if not (isinstance(target, Ref) and isinstance(declared, changeable)):
        hint = "change a fact or a tally; a rule can also change a term"
        raise Problem("wrong-type", "this cannot be changed", line["target"]["at"], hint)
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
        raise Problem("wrong-type", f"`{line['node']}` cannot change this", line["at"], hint)
    value = _argument_reader(line, [line["value"]])(line["value"], scope, wanted)
    return s.Change(op, target, value)


def read_fact(name: Word, scope: Scope) -> Fact:
    found = scope.symbols.declarations.get(name)
    if not isinstance(found, Fact):
        known = [id for id, each in scope.symbols.declarations.items() if isinstance(each, Fact)]
        raise scope.symbols.unknown(name, "fact", known)
    return found


def read_asks(parent: Parsed, scope: Scope) -> tuple[str, ...]:
    names = [name for line in lines_of(parent, "asks") for name in line["ids"]]
    return tuple(read_fact(name, scope).id for name in names)


def _forget(line: Parsed, scope: Scope) -> s.Step:
    node = line["target"]
    fact = read_fact(node["id"], scope)
    if "args" not in node:
        return s.Forget(fact.id, ())
    return s.Forget(fact.id, match_arguments(fact, node["args"], node["at"], scope, check))


def _roll(line: Parsed, scope: Scope) -> s.Step:
    fact = read_fact(line["id"], scope)
    if not fact.dice:
        hint = "add a line such as `dice 6 sides read lowest` under the fact"
        raise Problem("wrong-type", f"`{fact.id}` is not read from dice", line["id"].at, hint)
    return s.Roll(fact.id, check_stored(line["dice"], scope, COUNT))


def _draw(line: Parsed, scope: Scope) -> s.Step:
    fact = read_fact(line["id"], scope)
    if fact.type.base != "kind" or fact.params:
        hint = "draw into a single fact whose type is a kind"
        raise Problem("wrong-type", f"`{fact.id}` cannot be drawn", line["id"].at, hint)
    inner, variable = scope.introduce(fact.type.kind, fact.type)
    weight = check(line["pile"], inner)
    if not (weight.type.numeric or weight.type == FLAG):
        hint = "name a count or a yes/no for each value"
        raise Problem("wrong-type", "this is no pile to draw from", line["pile"]["at"], hint)
    return s.Draw(fact.id, Selection(fact.type, "each", variable.name), weight)


def _mention(line: Parsed, scope: Scope) -> s.Step:
    name, symbols, is_see = line["id"], scope.symbols, line["node"] == "see"
    if not isinstance(symbols.declarations.get(name), (Rule, Note) if is_see else Rule):
        raise symbols.unknown(name, "rule or note" if is_see else "rule", symbols.declarations)
    return s.See(str(name)) if is_see else s.Window(str(name), line["node"] == "open")


def _favor(line: Parsed, scope: Scope) -> s.Step:
    symbols = scope.symbols
    if symbols.purse is None:
        if "purse" in symbols.broken or symbols.incomplete:
            raise AlreadyReported
        hint = "declare what favors are paid in: `purse … between … and … total …`"
        raise Problem("missing-purse", "this game has no purse", line["at"], hint)
    each = None
    if params := line["params"]:
        if len(params) > 1 or params[0]["node"] != "param":
            hint = "write `of` and one kind, or use `asks`"
            raise Problem("arguments", "a favor takes one kind at most", line["at"], hint)
        kind = symbols.kind(params[0]["id"]).id
        scope, each = scope.introduce(kind, Type("kind", kind))
    players = Type("kind", symbols.purse.players)
    inner, buyer = scope.introduce("buyer", players)
    steps = read_steps(line, replace(inner, place="favor"))
    price_line = only_line(line, scope, "fixed_price", "price_table")
    if price_line is None:
        raise AlreadyReported
    if price_line["node"] == "fixed_price":
        price = expressions.read_price(price_line, inner)
    else:
        keys = [(str(name), plain_name(name, inner)) for name in price_line["keys"]]
        price = read_grid(price_line, keys, PRICE, f"the price of `{line['id']}`", inner)
    only_if, forced, limit, involves = (
        only_line(line, scope, word) for word in ("only_if", "forced", "limit", "involves")
    )
    everyone = bool(involves and involves["value"].get("id") == "everyone")
    party = None
    if involves and not everyone:
        party = expressions.infer(involves["value"], scope, players)
        require_overlap(party, buyer, involves["at"], scope)
    if limit and int(limit["count"]) < 1:
        raise Problem("out-of-range", "a limit is at least 1", limit["at"], "raise or remove it")
    return s.Favor(
        str(line["id"]),
        read_phrase(line["phrase"], scope),
        price,
        buyer,
        steps,
        each=each,
        only_if=check(only_if["value"], inner, FLAG) if only_if else None,
        forced=(optional(forced["value"], scope, FLAG) or YES) if forced else None,
        in_part="in part" in switches(line, scope, "in part"),
        limit=int(limit["count"]) if limit else None,
        per_turn=bool(limit and limit["per_turn"]),
        involves=party,
        everyone=everyone,
        asks=read_asks(line, scope),
    )


def _stop(line: Parsed, scope: Scope) -> s.Step:
    return s.Stop(read_phrase(line["text"], scope) if line["text"] else ())


def _nothing(line: Parsed, scope: Scope) -> s.Step:
    return s.Nothing()


_READERS: dict[str, Callable[[Parsed, Scope], s.Step]] = {
    "if_step": _if,
    "by": _by,
    "for_each": _for_each,
    "try_step": _try,
    "share_out": _share_out,
    "forget": _forget,
    "roll": _roll,
    "draw": _draw,
    "favor": _favor,
    "stop": _stop,
    **dict.fromkeys(["nothing", "pick"], _nothing),
    **dict.fromkeys(["repeat", "repeat_times"], _repeat),
    **dict.fromkeys(["do", "act"], _call),
    **dict.fromkeys(["set", "add", "subtract", "adjust", "shift"], _change),
    **dict.fromkeys(["see", "open", "close"], _mention),
}
_STEP_LINES = {*_READERS, "else_step", "broken"}
