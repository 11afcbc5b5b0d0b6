"""The plain functions of tables and terms: the same plan, with the trace left out."""

from collections.abc import Iterable, Mapping
from typing import Any

from botbook.lowering import plan as p
from botbook.model.expressions import Choice, Grid, Ref, Type
from botbook.model.game import Fact, Game, Term
from botbook.model.graph import facts_read
from botbook.model.tree import find, map_children, walk


class _NeedsDecision(Exception):  # noqa: N818
    """It counts its work or peeks at facts, which only a decision can do."""


class Untraced:
    def __init__(self, game: Game, functions: Iterable[p.Function]) -> None:
        self.game, self.options = game, dict(game.settings.options)
        self.traced = {each.name: each for each in functions}
        self.bodies: dict[str, p.Body | None] = {}
        self.called: dict[str, p.Function] = {}  # by the name of the function that it stands for

    def export(self, term: Term) -> p.Export:
        function = self.traced[f"_value_{term.id}"]
        body, params = self._body(function.name) or (), dict(function.params)
        if not self.options.keys().isdisjoint(params) or any(t.sequence for t in params.values()):
            body = ()
        keyed, body = self._with_keys_inlined(term, body)
        keys = self._keyword_keys(keyed, body)
        body = _with_arguments(body, keys)
        return p.Export(
            term.id, (*params.items(), *keys.items()), term.type, body, function.summary
        )

    def _with_keys_inlined(self, term: Term, body: p.Body) -> tuple[Term, p.Body]:
        """A key that is a term of one value is worked out in place, and its facts are keys."""
        keys = term.value.keys if isinstance(term.value, Grid) else ()
        match keys, body:
            case (Ref(id=id, args=()),), (_, *_) if isinstance(self.game.declarations[id], Term):
                callee, own = self.called[f"_value_{id}"], self.game.get(id, Term).value
                if isinstance(only := callee.body[0], p.Let) and only.value and not callee.body[2:]:
                    always_read = find(own.test if isinstance(own, Choice) else own, Ref)[:1]
                    grid = term.value.but(keys=tuple(always_read))
                    return term.but(value=grid), _replaced(body, callee.name, only.value)
        return term, body

    def _keyword_keys(self, term: Term, body: p.Body) -> dict[str, Type]:
        """The keys of a table that can be arguments of their own, as only this body reads them."""
        keys = term.value.keys if isinstance(term.value, Grid) else ()
        facts = [key for key in keys if isinstance(key, Ref) and not key.args]
        if not facts:
            return {}
        declared = self.game.declarations
        deeper = [
            ref.but(args=()) for ref in find(term.value, Ref) if isinstance(declared[ref.id], Term)
        ]
        groups = [node for node in walk(term.value) if hasattr(node, "criterion")]
        taken = {*facts_read(self.game, [deeper, groups]), *(each.name for each in term.params)}
        taken |= {each.name for each in walk(body) if isinstance(each, p.Over | p.OfEach)}
        return {
            k.id: k.type for k in facts if isinstance(declared[k.id], Fact) and k.id not in taken
        }

    def _body(self, name: str) -> p.Body | None:
        if name not in self.bodies:
            try:
                self.bodies[name] = self._stripped(self.traced[name].body)
            except _NeedsDecision:
                self.bodies[name] = None
        return self.bodies[name]

    def _stripped(self, part: Any) -> Any:
        if isinstance(part, p.Charged | p.Position | p.Deferred):
            raise _NeedsDecision
        if isinstance(part, p.Constant):
            return part
        if isinstance(part, tuple) and any(isinstance(each, p.Told) for each in part):
            part = tuple(each for each in part if not isinstance(each, p.Told))
        part = map_children(part, self._stripped)
        match part:
            case p.Capped():
                return p.Arithmetic(
                    "min" if part.op == "at most" else "max", part.number, part.limit
                )
            case p.Read(key=p.Constant(value=str() as name)) if name in self.options:
                return p.Read(part.key, p.Constant(self.options[name]))
            case p.Call():
                plain = self._callee(part.name)
                return part if plain.name == part.name else part.but(name=plain.name)
        return part

    def _callee(self, name: str) -> p.Function:
        """A function that tells nothing serves both uses."""
        if name not in self.called:
            function, body = self.traced[name], self._body(name)
            if body is None:
                raise _NeedsDecision
            own_name = name if body == function.body else p.TWIN + name
            self.called[name] = function.but(name=own_name, body=body, is_plain=True)
        return self.called[name]

    def functions(self) -> list[p.Function]:
        """Each function of the plan, followed by its plain twin if an export calls one."""
        found = []
        for name, function in self.traced.items():
            plain = self.called.get(name, function)
            found += [plain] if plain.name == name else [function, plain]
        return found


def _replaced(part: Any, called: str, value: p.Value) -> Any:
    if isinstance(part, p.Call) and part.name == called:
        return value
    if isinstance(part, p.Constant):
        return part
    return map_children(part, lambda each: _replaced(each, called, value))


def _with_arguments(body: p.Body, keys: Mapping[str, Type]) -> p.Body:
    def change(part: Any) -> Any:
        if isinstance(part, p.Read) and isinstance(part.key, p.Constant) and part.key.value in keys:
            return p.Local(str(part.key.value))
        return part if isinstance(part, p.Constant) else map_children(part, change)

    changed: p.Body = change(body) if keys else body
    return changed
