"""Resolves a game for known facts: one mood's rules say "pay 4", and nothing of the others."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.expressions import NO, YES, Expr, Literal, Value
from botbook.model.game import Declaration, Game, Kind, Note, Rule, Term
from botbook.model.tree import find, map_children, substitute

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "down": operator.floordiv,
    "up": lambda a, b: -(-a // b),
    "at most": min,
    "at least": max,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def constant(expr: Expr, game: Game) -> Literal | None:
    """The value of `expr`, if it is the same in every position and no step changes it."""
    if isinstance(expr, Literal):
        return expr
    if not isinstance(expr, e.Ref) or expr.id in game.changed_terms:
        return None
    term = game.declarations[expr.id]
    if not isinstance(term, Term):
        return None
    value = _uniform(term.value)
    return Literal(term.type, value.value) if isinstance(value, Literal) else None


def _uniform(value: Expr) -> Expr:
    if isinstance(value, e.Grid) and all(
        cell.value == value.cells[0].value for cell in value.cells
    ):
        return value.cells[0].value
    return value


def narrow(game: Game, fixed: Mapping[str, Value]) -> Game:
    """What cannot happen is gone from the bodies; a rule that never applies has `when` NO."""
    if not fixed:
        return game
    # Dropping a favor can leave a term that nothing changes, which the second pass resolves.
    for _ in range(2):
        folder = _Folder(game, fixed)
        kinds = {id: folder.declaration(kind) for id, kind in game.kinds.items()}
        folder.only = {id: replace(game, kinds=kinds).only_value(id) for id in kinds}
        declarations = {id: folder.named(id) for id in game.declarations}
        before = game.changed_terms
        game = replace(game, kinds=kinds, declarations=declarations, fixed=dict(fixed))
        if game.changed_terms == before:
            break
    return game


def never_applies(declaration: Declaration) -> bool:
    if isinstance(declaration, Rule):
        return NO in (declaration.when, declaration.only_if) or not declaration.steps
    return isinstance(declaration, Note) and declaration.when == NO


class _Folder:
    def __init__(self, game: Game, fixed: Mapping[str, Value]) -> None:
        self.game, self.fixed = game, fixed
        self.done: dict[str, Declaration] = {}
        self.only: dict[str, str | None] = {}
        self.touched = game.depending_on(frozenset(fixed))

    def named(self, id: str) -> Any:
        if id not in self.done:
            found = self.game.declarations[id]
            self.done[id] = self.declaration(found) if id in self.touched else found
        return self.done[id]

    def declaration(self, found: Any) -> Any:
        if isinstance(found, Kind):
            included = tuple((value, self.fold(test)) for value, test in found.included)
            return replace(found, included=included) if included else found
        found = self.fold(found)
        if isinstance(found, Rule | Note) and found.when == YES:
            found = replace(found, when=None)
        return found

    def fold(self, part: Any) -> Any:
        if isinstance(part, tuple) and part and isinstance(part[0], s.Step):
            return self._steps(part)
        if isinstance(part, Literal | e.Variable):
            return part
        if isinstance(part, s.Change):
            target = replace(part.target, args=self.fold(part.target.args))
            return replace(part, target=target, value=self.fold(part.value))
        folded = map_children(part, self.fold)
        return self._expression(folded) if isinstance(folded, Expr) else folded

    def _expression(self, expr: Expr) -> Expr:
        match expr:
            case e.Ref():
                return self._reference(expr)
            case e.Grid():
                return self._grid(expr)
            case e.Over(op="any") if sole := self._sole(expr.group):
                test: Expr = self.fold(substitute(expr.group.criterion.where or YES, sole))
                return test
            case e.Not(test=Literal() as known):
                return NO if known.value else YES
            case e.Choice(test=Literal() as known):
                return expr.then if known.value else expr.otherwise
            case e.Among(subject=Literal() as known):
                return YES if known.value in expr.values else NO
            case e.Compare(left=Literal() as left, right=Literal() as right):
                return YES if _ARITHMETIC[expr.op](left.value, right.value) else NO
            case e.Binary(left=Literal() as left, right=Literal() as right):
                return Literal(expr.type, _ARITHMETIC[expr.op](left.value, right.value))
            case e.Logic():
                decisive, neutral = (NO, YES) if expr.op == "and" else (YES, NO)
                parts = tuple(part for part in expr.parts if part != neutral)
                if decisive in parts or not parts:
                    return decisive if parts else neutral
                return parts[0] if len(parts) == 1 else replace(expr, parts=parts)
        return expr

    def _sole(self, group: e.Selection) -> dict[str, Expr]:
        """Where a kind has one value left, as "player" has in a solo game, that value by name."""
        only = self.only.get(group.type.kind)
        return {group.name: Literal(group.type, only)} if only and not group.criterion.rank else {}

    def _reference(self, ref: e.Ref) -> Expr:
        if ref.id in self.fixed:
            return Literal(ref.type, self.fixed[ref.id])
        if ref.id in self.touched and ref.id not in self.game.changed_terms:
            term = self.named(ref.id)
            if isinstance(term, Term) and isinstance(term.value, Literal):
                return Literal(ref.type, _clamped(term.value.value, ref.type))
            if isinstance(term, Term) and isinstance(term.value, e.Items):
                return ref if find(term.value, e.Ref) else term.value
        return ref

    def _grid(self, grid: e.Grid) -> Expr:
        known = {i: key.value for i, key in enumerate(grid.keys) if isinstance(key, Literal)}
        if not known:
            return grid
        open_keys = [index for index in range(len(grid.keys)) if index not in known]
        cells = tuple(
            e.Cell(tuple(cell.patterns[index] for index in open_keys), cell.value, at=cell.at)
            for cell in grid.cells
            if all(e.matches(cell.patterns[index], value) for index, value in known.items())
        )
        if all(cell.value == cells[0].value for cell in cells):
            return cells[0].value
        return replace(grid, keys=tuple(grid.keys[index] for index in open_keys), cells=cells)

    def _steps(self, steps: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
        kept: list[s.Step] = []
        for index, step in enumerate(steps):
            group = step.selection if isinstance(step, s.Pick) else getattr(step, "group", None)
            if isinstance(step, s.Pick | s.ForEach) and group and (sole := self._sole(group)):
                body = step.steps if isinstance(step, s.ForEach) else steps[index + 1 :]
                direct = substitute(
                    s.If(group.criterion.where or YES, body, marks=step.marks), sole
                )
                kept += self._resolved(self.fold(direct))
                if isinstance(step, s.Pick):
                    break
                continue
            kept += self._resolved(self.fold(step))
            if kept and isinstance(kept[-1], s.Stop):
                break
        return tuple(kept)

    def _resolved(self, step: s.Step) -> tuple[s.Step, ...]:
        match step:
            case s.If(test=Literal() as known):
                return _carry_marks(step, step.steps if known.value else step.otherwise)
            case s.By(key=Literal() as known):
                for case in step.cases:
                    if any(e.matches(pattern, known.value) for pattern in case.patterns):
                        return _carry_marks(step, _carry_marks(case, case.steps))
            case s.Favor():
                if isinstance(step.price, e.Dash) or step.only_if == NO:
                    return ()
                only_if = None if step.only_if == YES else step.only_if
                forced = None if step.forced == NO else step.forced
                return (replace(step, only_if=only_if, forced=forced),)
            case s.Call() | s.See() if step.id in self.touched:
                return () if never_applies(self.named(step.id)) else (step,)
            case s.If(steps=()) if step.otherwise:
                return (
                    replace(
                        step, test=e.Not(e.FLAG, step.test), steps=step.otherwise, otherwise=()
                    ),
                )
            case s.Repeat() if step.test == NO or step.times == Literal(e.NUMBER, 0):
                return ()
            case s.If() | s.Repeat() | s.Try() | s.ShareOut() | s.ForEach() if not step.steps:
                return ()
        return (step,)


def _clamped(value: Value, of: e.Type) -> Value:
    if not of.numeric:
        return value
    number = int(value) if of.low is None else max(int(value), of.low)
    return number if of.high is None else min(number, of.high)


def _carry_marks(outer: s.Step, steps: s.Steps) -> s.Steps:
    """A reading marked on a branch that is resolved away stays with the first step left."""
    if not steps or outer.marks == s.Marks():
        return steps
    own, lost = steps[0].marks, outer.marks
    marks = s.Marks(
        own.source or lost.source,
        lost.assumed + own.assumed,
        lost.gaps + own.gaps,
        lost.errata + own.errata,
    )
    return (replace(steps[0], marks=marks), *steps[1:])
