"""Works out the values that known facts decide. Nothing that may meet a gap is dropped."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from botbook.model import expressions as e
from botbook.model.effects import may_meet_gap
from botbook.model.expressions import NO, YES, Expr, Literal, Value
from botbook.model.game import Declaration, Game, Term
from botbook.model.ranges import calculate, clamped
from botbook.model.tree import map_children, substitute
from botbook.runtime.facts import LARGEST

_COMPARE: dict[e.Comparator, Callable[[Any, Any], bool]] = {
    "=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


@dataclass(frozen=True)
class Folder:
    game: Game
    known: Mapping[str, Value]
    narrowed: Callable[[str], Declaration]
    only_value: Callable[[str], str | None]

    def __call__(self, part: Any) -> Any:
        """`part` is a value, a phrase or anything else without steps."""
        if isinstance(part, Literal | e.Variable):
            return part
        folded = map_children(part, self)
        if isinstance(part, e.Distance | e.Connected):
            return folded.but(links=part.links)  # a map stays a map, even with one place in it
        return self._value(folded) if isinstance(folded, Expr) else folded

    def can_skip(self, *parts: object) -> bool:
        return not may_meet_gap(parts, self.game)

    def sole(self, group: e.Selection) -> dict[str, Expr]:
        """Where a kind has one value left, as "player" has in a solo game, that value by name."""
        only = None if group.criterion.rank or group.tiers else self.only_value(group.type.kind)
        return {group.name: Literal(group.type, only)} if only else {}

    def _value(self, expr: Expr) -> Expr:
        match expr:
            case e.Ref():
                return self._reference(expr)
            case e.Grid():
                return self._grid(expr)
            case e.Logic():
                return self._logic(expr)
            case e.Over(op="any") if sole := self.sole(expr.group):
                test: Expr = self(substitute(expr.group.criterion.where or YES, sole))
                return test
            case e.Over(op="total" | "highest" | "lowest", measure=e.Ref() as measure) if (
                not expr.group.criterion.where and (sole := self.sole(expr.group))
            ):
                value: Expr = self(substitute(measure, sole))
                return value
            case e.Presumed(test=Literal() as known):
                return known
            case e.Not(test=Literal() as known):
                return NO if known.value else YES
            case e.Choice(test=Literal() as known):
                return expr.then if known.value else expr.otherwise
            case e.Ordinal(value=Literal() as known) if self.game.kinds[
                known.type.kind
            ].is_numbered:
                return Literal(expr.type, int(known.value))
            case e.Compare(
                left=e.Ordinal(value=Literal() as a), right=e.Ordinal(value=Literal() as b)
            ):
                places = (self.game.kinds[x.type.kind].number(str(x.value)) for x in (a, b))
                return YES if _COMPARE[expr.op](*places) else NO
            case e.Among(subject=Literal() as known):
                return YES if known.value in expr.values else NO
            case e.Compare(left=Literal() as left, right=Literal() as right):
                return YES if _COMPARE[expr.op](left.value, right.value) else NO
            case e.Binary(left=Literal(value=int(left)), right=Literal(value=int(right))):
                number = calculate(expr.op, left, right)
                return Literal(expr.type, number) if abs(number) <= LARGEST else expr
        return expr

    def _logic(self, expr: e.Logic) -> Expr:
        decisive, neutral = (NO, YES) if expr.op == "and" else (YES, NO)
        parts = tuple(part for part in expr.parts if part != neutral)
        if decisive in parts:
            before = parts[: parts.index(decisive)]
            parts = (decisive,) if self.can_skip(*before) else (*before, decisive)
        return expr.but(parts=parts) if parts[1:] else parts[0] if parts else neutral

    def _reference(self, ref: e.Ref) -> Expr:
        if ref.id in self.known:
            return Literal(ref.type, self.known[ref.id])
        whole = self.game.declarations[ref.id]
        if not isinstance(whole, Term) or ref.id in self.game.changed_terms:
            return ref
        term = self.narrowed(ref.id)
        if not isinstance(term, Term) or term is whole or not self.can_skip(*ref.args):
            return ref
        if isinstance(term.value, e.Items) and all(
            isinstance(x, Literal) for x in term.value.items
        ):
            return term.value
        return clamped(term.value, ref.type) if isinstance(term.value, Literal) else ref

    def _grid(self, grid: e.Grid) -> Expr:
        known = {i: key.value for i, key in enumerate(grid.keys) if isinstance(key, Literal)}
        if not known:
            return grid
        open_keys = [index for index in range(len(grid.keys)) if index not in known]
        keys = tuple(grid.keys[index] for index in open_keys)
        cells = tuple(
            cell.but(patterns=tuple(cell.patterns[index] for index in open_keys))
            for cell in grid.cells
            if all(e.matches(cell.patterns[index], value) for index, value in known.items())
        )
        if all(cell.value == cells[0].value for cell in cells) and self.can_skip(*keys):
            return cells[0].value
        return grid.but(keys=keys, cells=cells)
