"""Makes a plan count its own work, so that every decision ends at a stated limit.

A unit is about one operation. Whatever may take more than `FREE` units counts them as it starts,
so that small terms, which are most, run with no counting at all.
"""

from collections.abc import Iterable
from typing import Any

from botbook.lowering import plan as p
from botbook.model.expressions import Node
from botbook.model.tree import map_children

FREE = 5_000
TRACE_LINE = 200
LETTERS_PER_UNIT = 5

_UNTOLD = ("add", "hand", "known", "track", "pay", "put", "rely", "each", "show", "overridden")


class Meter:
    def __init__(self, functions: Iterable[p.Function], labels: dict[str, dict[str, str]]) -> None:
        self.waiting = {each.name: each for each in functions}
        self.done: dict[str, tuple[p.Function, int]] = {}
        self.longest = {kind: max(map(len, each.values())) for kind, each in labels.items()}
        self.units = 0

    def function(self, name: str) -> tuple[p.Function, int]:
        """The function, and the work that its caller must count."""
        if name not in self.done:
            found = self.waiting[name]
            body, units = self._measured(found.body)
            if units > FREE or name.startswith(("_rule_", "_ties_", "_price_", "_effect_")):
                body, units = _charging(units, body), 1  # the runtime calls those, and counts none
            self.done[name] = found.but(body=body), units
        return self.done[name]

    def described(self, entry: p.Value) -> p.Value:
        counted: p.Value = self._measured(entry)[0]
        return counted

    def _measured(self, part: Any) -> tuple[Any, int]:
        outer, self.units = self.units, 0
        part = self._visit(part)
        units, self.units = self.units, outer
        return part, units

    def _visit(self, part: Any) -> Any:
        """Adds the part's work to `units`, or makes the part count it."""
        sort = part.__class__
        if sort is tuple:
            return map_children(part, self._visit)
        self.units += 1
        if sort is p.Constant:
            self.units += len(str(part.value)) // LETTERS_PER_UNIT
        elif sort is p.If:
            test = self._visit(part.test)
            (body, one), (otherwise, other) = map(self._measured, (part.body, part.otherwise))
            self.units += max(one, other)
            return part.but(test=test, body=body, otherwise=otherwise)
        elif sort is p.Loop or sort is p.Define:
            part = part.but(source=self._visit(part.source)) if sort is p.Loop else part
            body, units = self._measured(part.body)
            is_slight = sort is p.Define and units < TRACE_LINE  # its callers count that much
            return part.but(body=body if is_slight or not body else _charging(units, body))
        elif sort is p.Over:
            (where, value), units = self._measured((part.where, part.value))
            part = part.but(source=self._visit(part.source), where=where, value=value)
            if units * part.size > FREE:
                return p.Charged(units * part.size, part)
            self.units += units * part.size
        elif sort is p.OfEach:
            value, units = self._measured(part.value)
            if units * part.size > FREE:
                return part.but(value=p.Charged(units, value))
            self.units += units * part.size
            return part.but(value=value)
        elif sort is p.Deferred:
            value, units = self._measured(part.value)
            return p.Deferred(p.Charged(units, value) if units > TRACE_LINE else value)
        elif isinstance(part, Node):
            self.units += self._own_work(part)
            return map_children(part, self._visit)
        return part

    def _own_work(self, part: Node) -> int:
        if isinstance(part, p.Call):
            return self.function(part.name)[1] if part.name in self.waiting else TRACE_LINE
        if isinstance(part, p.Service):
            return 10 if part.name in _UNTOLD else TRACE_LINE
        if isinstance(part, p.Label):
            return self.longest[part.kind] // LETTERS_PER_UNIT
        return 20 if isinstance(part, p.Helper | p.Capped | p.Listed) else 0


def _charging(units: int, body: p.Body) -> p.Body:
    return (p.Do(p.Charged(units, p.Constant(None))), *body)
