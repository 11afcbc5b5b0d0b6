"""Says a rule or term in the one place that uses it. The result plays as the original does."""

from collections import Counter
from dataclasses import replace
from typing import Any

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.calls import entry_test
from botbook.model.game import Declared, Fact, Game, Kind, Rule, Term, is_retired
from botbook.model.graph import everything, running_parts
from botbook.model.ranges import constant, held
from botbook.model.tree import find, map_children, renamed_apart, substitute, walk

_PLAIN = e.Ref | e.Literal | e.Variable


def inline(game: Game) -> tuple[Game, dict[str, str]]:
    """Also, for each declaration that is now said elsewhere, the id of its host."""
    inliner = _Inliner(game)
    declarations = {id: inliner.rewritten(id) for id in game.declarations}
    return replace(game, declarations=declarations), inliner.hosts


def _is_plain(each: Kind | Declared) -> bool:
    """Nothing says how, or whether, it is to be printed."""
    marks = each.marks
    return not (each.off_sheet or marks.is_base or marks.wording or is_retired(each))


class _Inliner:
    def __init__(self, game: Game) -> None:
        self.game, self.hosts = game, dict[str, str]()
        self.done: dict[str, Declared] = {}
        named = walk([x for x in everything(game).values() if not is_retired(x)] + [game.play])
        self.uses = Counter(x.id for x in named if isinstance(x, e.Ref | s.Call | s.See | s.Window))
        self.uses.update(id for fact in game.all(Fact) for id in fact.until)
        self.once = {id for id, count in self.uses.items() if count == 1}

    def rewritten(self, id: str) -> Declared:
        if id not in self.done:
            each = self.game.declarations[id]
            is_host = isinstance(each, Rule | Term) and _is_plain(each)
            names = (getattr(node, "id", "") for node in walk(running_parts(each)))
            self.done[id] = each
            if is_host and isinstance(each, Rule | Term) and not self.once.isdisjoint(names):
                self.done[id] = _Host(self, each).result()
        return self.done[id]


class _Host:
    def __init__(self, inliner: _Inliner, host: Rule | Term) -> None:
        self.inliner, self.game, self.host = inliner, inliner.game, host
        self.marks = host.marks
        self.names = {x.name for x in walk(host) if isinstance(x, e.Variable | e.Selection)}

    def result(self) -> Declared:
        host = self.host
        if isinstance(host, Term):
            return host.but(value=self.value(host.value), marks=self.marks)
        # Its `when` stays as it is, as calls compare it with that of the rule they run.
        steps, only_if = self.steps(host.steps, is_tail=True), self.value(host.only_if)
        return host.but(steps=steps, only_if=only_if, marks=self.marks)

    def _guest(self, id: str, args: tuple[e.Expr, ...]) -> Any:
        """The declaration with these arguments in it, if it can move here."""
        each = self.game.declarations[id]
        if id not in self.inliner.once or not isinstance(each, Rule | Term) or not _is_plain(each):
            return None
        pairs = list(zip(each.params, args, strict=True))
        if any(not isinstance(x, e.Literal | e.Variable) or p.type.has_end for p, x in pairs):
            return None
        each = self.inliner.rewritten(id)
        body = each.steps if isinstance(each, Rule) else getattr(each, "value", None)
        body = renamed_apart(body, [e.Variable(e.FLAG, name) for name in self.names])
        return each, substitute(body, {param.name: arg for param, arg in pairs})

    def _take_in(self, guest: Declared) -> None:
        self.inliner.hosts[guest.id] = self.host.id
        self.marks = guest.marks.joined(self.marks).but(source=self.marks.source)

    # ---- Terms ----

    def value(self, part: Any, is_nested: bool = False) -> Any:
        """Inside a longer value, only what needs no brackets is said in place."""
        match part:
            case e.Ref():
                return self._term(part, is_nested)
            case e.Logic(op="and"):
                parts = (self.value(each, True) for each in part.parts)
                return part.but(parts=tuple(x for each in parts for x in e.conjuncts(each)))
            case e.Criterion():
                return part.but(where=self.value(part.where, True))
            case e.Grid():
                return part.but(cells=self.value(part.cells))
            case e.Cell() | tuple() | e.Price():
                return map_children(part, self.value)
            case e.Selection() | e.Over() | e.Compare() | e.Binary() | e.Logic():
                nested = map_children(part, lambda each: self.value(each, True))
                return nested.but(measure=part.measure) if isinstance(part, e.Over) else nested
        return part

    def _term(self, ref: e.Ref, is_nested: bool) -> e.Expr:
        if ref.id in self.game.changed_terms or constant(ref, self.game):
            return ref
        term, value = self._guest(ref.id, ref.args) or (None, ref)
        if not isinstance(term, Term) or {name for name, _ in term.forms} - {"negated"}:
            return ref
        is_short = isinstance(value, _PLAIN | e.Compare | e.Among | e.Leads | e.Not | e.Within)
        fits = is_short or (not is_nested and isinstance(value, e.Logic | e.Over | e.Binary))
        if not fits or isinstance(held(value, term.type, self.game), e.Held):
            return ref
        if term.type.base != "flag" and value.type.base != term.type.base:
            return ref
        self._take_in(term)
        result: e.Expr = value
        return result

    # ---- Rules ----

    def steps(self, steps: s.Steps, is_tail: bool = False, in_list: bool = False) -> s.Steps:
        found: list[s.Step] = []
        for index, step in enumerate(steps, 1):
            found += self._step(step, is_tail and index == len(steps), in_list)
        return tuple(found)

    def _step(self, step: s.Step, is_tail: bool, in_list: bool) -> s.Steps:
        if step.marks.wording or step.marks.is_base:
            return (step,)
        match step:
            case s.If():
                bodies = (self.steps(each, is_tail, in_list) for each in s.bodies(step))
                steps, otherwise = bodies
                return (step.but(test=self.value(step.test), steps=steps, otherwise=otherwise),)
            case s.By():
                cases = (x.but(steps=self.steps(x.steps, is_tail, in_list)) for x in step.cases)
                return (step.but(cases=tuple(cases)),)
            case s.Repeat():
                inner = self.steps(step.steps, False, in_list)
                return (step.but(test=self.value(step.test), steps=inner),)
            case s.ForEach():
                inner = self.steps(step.steps, False, in_list)
                return (step.but(group=self.value(step.group), steps=inner),)
            case s.Try() | s.ShareOut():
                return (step.but(steps=self.steps(step.steps, False, True)),)
            case s.Favor():
                return (step.but(only_if=self.value(step.only_if), price=self.value(step.price)),)
            case s.Pick():
                return (step.but(selection=self.value(step.selection)),)
            case s.Call():
                return (None if in_list else self._rule(step, is_tail)) or (self._call(step),)
        return (step,)

    def _call(self, call: s.Call) -> s.Call:
        if getattr(self.game.declarations[call.id], "when", None):
            return call  # its arguments are part of that comparison
        return call.but(args=tuple(self.value(each) for each in call.args))

    def _rule(self, call: s.Call, is_tail: bool) -> s.Steps | None:
        rule, steps = self._guest(call.id, call.args) or (None, ())
        if not isinstance(rule, Rule) or rule.only_if or rule.asks or not steps:
            return None
        if entry_test(self.game, self.host, call) or rule.when != getattr(self.host, "when", None):
            return None
        changes = (self.game.declarations[each.target.id] for each in find(steps, s.Change))
        ends_with_rule = find(steps, s.Stop) or any(isinstance(x, Term) for x in changes)
        if (ends_with_rule and not is_tail) or any(
            isinstance(x, s.Favor | e.Rest) for x in walk(steps)
        ):
            return None
        self._take_in(rule)
        takes_the_rest = any(isinstance(each, s.Pick | s.Draw) for each in steps)
        is_grouped = takes_the_rest or call.marks != s.Marks()
        return (s.If(e.YES, steps, marks=call.marks),) if is_grouped else tuple(steps)
