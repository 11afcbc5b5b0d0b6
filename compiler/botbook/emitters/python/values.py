"""The values of a plan as Python expressions."""

import re
from collections.abc import Iterable, Iterator
from typing import assert_never

from botbook.emitters.python.names import kind_constant, safe_name
from botbook.lowering import plan as p
from botbook.model.expressions import Type

# How tightly an expression binds.
LOOSEST, OR, AND, NOT, COMPARISON, SUM, PRODUCT, ATOM = range(8)
_PLAIN = re.compile(r"[\w\[\]]+")
_ON_A_FACT = ("add", "hand", "known", "pay", "put", "track")  # services that take its key first


class Values:
    """`constants` gathers the lines that must stand above the code, by what they define."""

    def __init__(self, facts: Iterable[str]) -> None:
        self.keys: dict[object, dict[str, str]] = {}  # of facts with one parameter, by their start
        for key in (each for each in facts if each.count(".") == 1):
            id, value = key.split(".")
            self.keys.setdefault(f"{id}.", {})[value] = key
        self.constants: dict[object, tuple[str, str]] = {}
        self.position = "g"
        self.function = ""
        self.inner: set[str] = set()  # inner functions, which see the position already
        self.tables = 0

    def start(self, function: str, position: str) -> None:
        self.function, self.position, self.inner, self.tables = function, position, set(), 0

    def __call__(self, value: p.Value, least: int = LOOSEST) -> str:
        code, binding = self._printed(value)
        return code if binding >= least else f"({code})"

    def listed(self, values: Iterable[p.Value]) -> str:
        return ", ".join([self(each) for each in values])

    def _printed(self, value: p.Value) -> tuple[str, int]:
        g = self.position
        match value:
            case p.Constant():
                return repr(value.value), ATOM
            case p.Local():
                return safe_name(value.name), ATOM
            case p.Service(args=(p.Concat() as key, *rest)) if value.name in _ON_A_FACT:
                return f"{g}.{value.name}({', '.join([self._key(key), *map(self, rest)])})", ATOM
            case p.Service():
                return f"{g}.{value.name}({self.listed(value.args)})", ATOM
            case p.Read(default=None):
                return f"{g}[{self._key(value.key)}]", ATOM
            case p.Read():
                return f"{g}.get({self.listed(filter(None, (value.key, value.default)))})", ATOM
            case p.Call():
                args = () if value.name in self.inner else (p.Position(), *value.args)
                return f"{value.name}({self.listed(args)})", ATOM
            case p.Comparison():
                return f"{self(value.left, SUM)} {value.op} {self(value.right, SUM)}", COMPARISON
            case p.Concat():
                return self._text(value)
            case p.Position():
                return g, ATOM
            case p.Progress():
                return f"{g}.progress", ATOM
            case p.KindValues():
                return kind_constant(value.kind), ATOM
            case p.Digits():
                return f"str({self(value.number)})", ATOM
            case p.Label():
                return f"_LABELS_{value.kind.upper()}[{self(value.value)}]", ATOM
            case p.Row():
                return f"({self.listed(value.items)}{',' * (len(value.items) == 1)})", ATOM
            case p.Fields():
                pairs = zip(value.names, value.items, strict=True)
                return "{" + ", ".join([f"{name!r}: {self(x)}" for name, x in pairs]) + "}", ATOM
            case p.Lookup():
                return f"{self._table(value)}[{self(value.key)}]", ATOM
            case p.Length():
                return f"len({self(value.items)})", ATOM
            case p.Listed():
                return f"[*{self(value.items, ATOM)}]", ATOM
            case p.Arithmetic():
                return self._arithmetic(value)
            case p.Capped():
                return self._capped(value)
            case p.Options():
                return "{" + ", ".join(map(repr, value.values)) + "}", ATOM
            case p.Logic():
                binding = AND if value.op == "and" else OR
                return f" {value.op} ".join([self(x, binding) for x in value.parts]), binding
            case p.Not():
                return f"not {self(value.test, ATOM)}", NOT
            case p.Conditional():
                then, test = self(value.then, OR), self(value.test, OR)
                return f"{then} if {test} else {self(value.otherwise)}", LOOSEST
            case p.Over():
                return self._over(value), ATOM
            case p.Helper():
                return f"_{value.name}({self.listed(value.args)})", ATOM
            case p.Charged():
                return self._after(f"{g}.charge({value.units})", value.value)
            case p.Probed():
                return self._after(f"_probe({g}, {self(value.place)})", value.value)
            case p.DomainOf():
                return self._domain(value.type), ATOM
            case p.FunctionName():
                return value.name, ATOM
            case p.OfEach():
                return f"lambda {safe_name(value.name)}: {self(value.value)}", LOOSEST
            case p.Deferred():
                return f"lambda {g}: {self(value.value)}", LOOSEST
            case p.Description():
                pairs = zip(value.optional.names, value.optional.items, strict=True)
                named = "".join([f", {name}={self(each)}" for name, each in pairs])
                return f"{value.name}({self.listed(value.args)}{named})", ATOM
        assert_never(value)

    def _key(self, key: p.Value) -> str:
        """Looked up where it can be, as a key that is put together must be hashed each time."""
        match key:
            case p.Concat(parts=(p.Constant(value=start), p.Local() as last)) if start in self.keys:
                name = f"_KEYS_{str(start)[:-1].upper()}"
                if name not in self.constants:
                    self.constants[name] = name, f"{name} = {self.keys[start]!r}"
                return f"{name}[{self(last)}]"
        return self(key)

    def _text(self, text: p.Concat) -> tuple[str, int]:
        """An f-string where it is safe, as that is quicker."""
        pieces = []
        for part in _flattened(text):
            if isinstance(part, p.Constant):
                pieces.append(str(part.value).replace("{", "{{").replace("}", "}}"))
            elif _PLAIN.fullmatch(
                code := self(part.number if isinstance(part, p.Digits) else part)
            ):
                pieces.append(f"{{{code}}}")
            else:
                return " + ".join([self(each, PRODUCT) for each in text.parts]), SUM
        return "f" + repr("".join(pieces)), ATOM

    def _capped(self, cap: p.Capped) -> tuple[str, int]:
        args = self.listed((cap.number, cap.limit, *p.given(cap.what, cap.currency)))
        if not all(isinstance(each, p.Local | p.Constant) for each in (cap.number, cap.limit)):
            return f"{self.position}.{cap.op.replace(' ', '_')}({args})", ATOM
        number, fits = self(cap.number), "<=" if cap.op == "at most" else ">="
        stopped = f"{self.position}.stopped({args})"
        return f"{number} if {number} {fits} {self(cap.limit)} else {stopped}", LOOSEST

    def _after(self, call: str, value: p.Value) -> tuple[str, int]:
        """`call` gives None."""
        return (call, ATOM) if value == p.Constant(None) else (f"{call} or {self(value, AND)}", OR)

    def _arithmetic(self, value: p.Arithmetic) -> tuple[str, int]:
        left, right = value.left, value.right
        match value.op:
            case "+" | "-" | "join":
                return (
                    f"{self(left, SUM)} {'-' if value.op == '-' else '+'} {self(right, PRODUCT)}",
                    SUM,
                )
            case "*":
                return f"{self(left, PRODUCT)} * {self(right, ATOM)}", PRODUCT
            case "floor":
                return f"{self(left, PRODUCT)} // {self(right, ATOM)}", PRODUCT
            case "ceiling":
                return f"-(-{self(left, ATOM)} // {self(right, ATOM)})", PRODUCT
            case "min" | "max":
                return f"{value.op}({self(left)}, {self(right)})", ATOM
        assert_never(value.op)

    def _over(self, over: p.Over) -> str:
        name, value = safe_name(over.name), self(over.value)
        loop = f"for {name} in {self(over.source, OR)}"
        loop += f" if {self(over.where, OR)}" if over.where else ""
        match over.op:
            case "any":
                return f"any({value} {loop})"
            case "total":
                return f"sum([{value} {loop}])"
            case "highest" | "lowest":
                return f"{'max' if over.op == 'highest' else 'min'}([{value} {loop}] or [0])"
            case "list":
                return f"[{value} {loop}]"
            case "row" if value == name and not over.where:
                return f"tuple({self(over.source)})"
            case "row":
                return f"tuple([{value} {loop}])"
            case "scores" if isinstance(over.value, p.Constant) and not over.where:
                return f"dict.fromkeys({self(over.source)}, {value})"
            case "scores":
                return f"{{{name}: {value} {loop}}}"
        assert_never(over.op)

    def _table(self, lookup: p.Lookup) -> str:
        literal = repr(dict(lookup.values))  # as keys, 1 and True would be the same
        if literal not in self.constants:
            self.tables += 1
            name = f"_ROWS{self.function.upper()}__{self.tables}"
            self.constants[literal] = name, f"{name}: dict[str, Any] = {literal}"
        return self.constants[literal][0]

    def _domain(self, of: Type) -> str:
        if of not in self.constants:
            if of.kind:
                name, rest = of.kind.upper(), f", {of.kind!r}, {kind_constant(of.kind)}"
            else:
                name = f"{of.low}_{of.high}".replace("-", "MINUS").upper()
                rest = f", low={of.low}, high={of.high}" if of.numeric else ""
            name = f"_DOMAIN_{of.base.upper()}__{name}".removesuffix("__NONE_NONE")
            self.constants[of] = name, f"{name} = Domain({of.base!r}{rest})"
        return self.constants[of][0]


def _flattened(text: p.Concat) -> Iterator[p.Value]:
    for part in text.parts:
        yield from _flattened(part) if isinstance(part, p.Concat) else [part]
