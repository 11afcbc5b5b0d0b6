"""What a handbook knows of the board: where a fact starts and comes from, how long it holds, and
which supply limits it."""

from botbook.analysis import decks, expressions
from botbook.analysis.references import match_arguments
from botbook.analysis.scope import Scope, Symbols, only_line
from botbook.diagnostics import Problem, Span
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Action, Fact, Rule, Term
from botbook.model.graph import mentions, reachable
from botbook.model.tree import find, renamed_apart, substitute
from botbook.syntax import lines as n

EVERYTHING = "everything"


def read_traits(fact: Fact, line: n.Line, scope: Scope) -> Fact:
    if source := only_line(line, scope, n.Derived):
        with scope.symbols.report.catching():
            derived = expressions.check(source.value, scope, fact.type)
            fact = fact.but(derived=derived, asks_sources=isinstance(source, n.WorkedOut))
    if usually := only_line(line, scope, n.Usually):
        usual = expressions.check_stored(usually.value, scope, fact.type)
        fact = fact.but(usual=usual, unless=expressions.optional(usually.unless, scope, e.FLAG))
    if starts := only_line(line, scope, n.Starts):
        fact = fact.but(starts=expressions.check_stored(starts.value, scope, fact.type))
    if holds := only_line(line, scope, n.Holds):
        if fact.kept:
            message = "a `kept` fact holds until a step changes or forgets it"
            raise Problem("duplicate", message, holds.at, "keep this line or `kept`, not both")
        until = tuple(scope.symbols.id_of(name, Rule, "rule") for name in holds.ids)
        fact = fact.but(holds=str(holds.span), until=until)
    return fact.but(kept=fact.kept or bool(fact.starts and not fact.holds))


# ---- Starting values ----


def with_a_start(symbols: Symbols) -> list[Fact]:
    """Each after those that its own start reads."""
    complete = symbols.complete
    facts = {id: x for id, x in complete.items() if isinstance(x, Fact) and (x.starts or x.deck)}
    terms = {id: mentions(x.value) for id, x in complete.items() if isinstance(x, Term)}
    needs = {id: reachable(terms, mentions([x.starts, x.deck])) for id, x in facts.items()}
    depth = {id: len(reachable(needs, [id]) & facts.keys()) for id in facts}
    return sorted(facts.values(), key=lambda each: (depth[each.id], each.id))


def restart(line: n.Restart, scope: Scope) -> s.Step:
    node, symbols = line.target, scope.symbols
    if node.id == EVERYTHING and node.id not in symbols.declarations:
        return all_started(scope, line.at)
    fact = symbols.complete.get(node.id)
    if node.id not in symbols.declarations:
        raise symbols.unknown(node.id, "fact", symbols.declarations)
    if not isinstance(fact, Fact) or not (fact.starts or fact.deck):
        hint = "add a line such as `starts at 0` under the fact"
        raise Problem("wrong-type", f"`{node.id}` has no starting value", node.at, hint)
    if node.args and fact.starts:
        args = match_arguments(fact, node.args, node.at, scope, expressions.check)
        return _set(fact, args, scope, line.at)
    return _started(fact, scope, line.at)


def all_started(scope: Scope, at: Span) -> s.Step:
    scope.symbols.restarts += 1
    return s.If(e.YES, tuple(_started(x, scope, at) for x in with_a_start(scope.symbols)), at=at)


def _set(fact: Fact, args: tuple[e.Expr, ...], scope: Scope, at: Span) -> s.Step:
    assert fact.starts
    bound = {param.name: arg for param, arg in zip(fact.params, args, strict=True)}
    value = substitute(renamed_apart(fact.starts, [*find(args, e.Variable), *scope.named]), bound)
    return s.Change("set", fact.ref.but(args=args), value, at=at)


def _started(fact: Fact, scope: Scope, at: Span) -> s.Step:
    if fact.deck:
        return decks.shuffled(fact, scope).but(at=at)
    variables = []
    for param in fact.params:
        scope, variable = scope.introduce(param.name, param.type)
        variables.append(variable)
    step = _set(fact, tuple(variables), scope, at)
    for each in variables[::-1]:
        step = s.ForEach(e.Selection(each.type, "each", each.name), None, (step,), at=at)
    return step


# ---- Supplies ----


def read_supply(line: n.Supply, term: Term, scope: Scope) -> e.Expr:
    """What is left of it: the total, less all that each of its facts counts."""
    left = expressions.check(line.total, scope, e.COUNT)
    for name in line.facts:
        fact = scope.symbols.declarations.get(name)
        if fact is None:
            raise scope.symbols.unknown(name, "fact", scope.symbols.declarations)
        own = {each.name: each.type for each in fact.params}
        has_owner = all(own.get(each.name) == each.type for each in term.params)
        if not (isinstance(fact, Fact) and fact.type.numeric and has_owner):
            hint = "list facts that count pieces, and have each kind that the supply has"
            raise Problem("wrong-type", f"`{name}` cannot draw on this supply", name.at, hint)
        used: e.Expr = fact.ref
        for param in (each for each in fact.params[::-1] if each not in term.params):
            used = e.Over(e.NUMBER, "total", e.Selection(param.type, "each", param.name), used)
        left = e.Binary(e.NUMBER, "-", left, used, at=name.at)
    return left


def supply_of(target: e.Ref, scope: Scope) -> e.Ref | None:
    declared = scope.symbols.declarations
    supply = declared.get(scope.symbols.supplies.get(target.id, ""))
    given = dict(zip((x.name for x in declared[target.id].params), target.args, strict=False))
    if not isinstance(supply, Term) or any(each.name not in given for each in supply.params):
        return None
    return supply.ref.but(args=tuple(given[each.name] for each in supply.params), at=target.at)


def needing_a_piece(action: Action, scope: Scope) -> Action:
    """An action that places a fixed number is impossible with none left, unless it frees some."""
    tests, freed = list(e.conjuncts(action.only_if)), set()
    for step in action.steps:
        if isinstance(step, s.Pick):
            break
        if isinstance(step, s.Change) and step.supply and isinstance(step.value, e.Literal):
            if step.supply.id not in freed and int(step.value.value) > 0:
                tests.append(e.Compare(e.FLAG, ">", step.supply, e.Literal(e.NUMBER, 0)))
        freed |= {scope.symbols.supplies.get(each.target.id) for each in find(step, s.Change)}
    if len(tests) == len(e.conjuncts(action.only_if)):
        return action
    return action.but(only_if=e.Logic(e.FLAG, "and", tuple(tests)) if tests[1:] else tests[0])


def within_supply(called: object, args: tuple[e.Expr, ...]) -> tuple[e.Expr, ...]:
    """What is spread evenly is first cut to its supply, or the last places would go without."""

    def cut(param: e.Variable, arg: e.Expr) -> e.Expr:
        assert isinstance(called, Action)
        for step in called.steps if isinstance(arg, e.Evenly) else ():
            if isinstance(step, s.Change) and step.supply and step.value == param:
                if isinstance(arg, e.Evenly) and not find(step.supply, e.Variable):
                    return arg.but(value=e.Binary(arg.type, "at most", arg.value, step.supply))
        return arg

    return tuple(map(cut, called.params, args)) if isinstance(called, Action) else args
