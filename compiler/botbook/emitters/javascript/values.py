"""The values of a plan as JavaScript expressions."""

from collections.abc import Iterable
from typing import assert_never

from botbook.emitters.javascript.names import camel, literal, safe_name
from botbook.lowering import plan as p
from botbook.model.expressions import Type

# How tightly an expression binds.
LOOSEST, OR, AND, COMPARISON, SUM, PRODUCT, NOT, ATOM = range(8)
_COMPARATORS = {"==": "===", "!=": "!=="}


def kind_constant(kind: str) -> str:
    return f"_KIND_{kind.upper()}"


class Values:
    """`constants` gathers the lines that must stand above the code, by what they define."""

    def __init__(self) -> None:
        self.constants: dict[object, tuple[str, str]] = {}
        self.inner: set[str] = set()  # inner functions, which see the position already

    def __call__(self, value: p.Value, least: int = LOOSEST) -> str:
        code, binding = self._printed(value)
        return code if binding >= least else f"({code})"

    def listed(self, values: Iterable[p.Value]) -> str:
        return ", ".join([self(each) for each in values])

    def _printed(self, value: p.Value) -> tuple[str, int]:
        match value:
            case p.Constant():
                is_negative = isinstance(value.value, int) and value.value < 0
                return literal(value.value), SUM if is_negative else ATOM
            case p.Local():
                return safe_name(value.name), ATOM
            case p.Service():
                return f"g.{camel(value.name)}({self.listed(value.args)})", ATOM
            case p.Read():
                args = self.listed(filter(None, (value.key, value.default)))
                return f"g.{'get' if value.default else 'read'}({args})", ATOM
            case p.Call():
                given = () if value.name in self.inner else (p.Position(), *value.args)
                return f"{value.name}({self.listed(given)})", ATOM
            case p.Comparison():
                return self._comparison(value)
            case p.Concat():
                return " + ".join([self(each, PRODUCT) for each in value.parts]), SUM
            case p.Position():
                return "g", ATOM
            case p.Progress():
                return "g.progress", ATOM
            case p.KindValues():
                return f"{kind_constant(value.kind)}.values", ATOM
            case p.Digits():
                return f"String({self(value.number)})", ATOM
            case p.Label():
                return f"{kind_constant(value.kind)}.labels[{self(value.value)}]", ATOM
            case p.Row():
                return f"[{self.listed(value.items)}]", ATOM
            case p.Fields():
                return self._fields(value.names, value.items), ATOM
            case p.Lookup():
                rows = self._constant("ROWS", "Record<string, any>", literal(dict(value.values)))
                return f"{rows}[{self(value.key)}]", ATOM
            case p.Length():
                return f"{self(value.items, ATOM)}.length", ATOM
            case p.Listed():
                return f"[...{self(value.items, ATOM)}]", ATOM
            case p.Arithmetic():
                return self._arithmetic(value)
            case p.Capped():
                limits = (value.number, value.limit, *p.given(value.what, value.currency))
                return f"g.{camel(value.op.replace(' ', '_'))}({self.listed(limits)})", ATOM
            case p.Options():
                return literal(value.values), ATOM
            case p.Logic():
                sign, binding = (" && ", AND) if value.op == "and" else (" || ", OR)
                return sign.join([self(each, binding) for each in value.parts]), binding
            case p.Not():
                return f"!{self(value.test, NOT)}", NOT
            case p.Conditional():
                test, then = self(value.test, OR), self(value.then)
                return f"{test} ? {then} : {self(value.otherwise)}", LOOSEST
            case p.Over():
                return self._over(value), ATOM
            case p.Helper():
                return f"_{camel(value.name)}({self.listed(value.args)})", ATOM
            case p.Charged():
                charge = f"g.charge({value.units})"
                is_alone = value.value == p.Constant(None)
                return charge if is_alone else f"({charge}, {self(value.value)})", ATOM
            case p.Probed():
                return self._printed(value.value)
            case p.DomainOf():
                return self._domain(value.type), ATOM
            case p.FunctionName():
                return value.name, ATOM
            case p.OfEach():
                return self._function(value.name, value.value), LOOSEST
            case p.Deferred():
                return f"(/** @type {{any}} */ g) => {self(value.value)}", LOOSEST
            case p.Description():
                more = self._fields(map(camel, value.optional.names), value.optional.items)
                parts = [self.listed(value.args), *[more] * bool(value.optional.names)]
                return f"${value.name.lower()}({', '.join(parts)})", ATOM
        assert_never(value)

    def _fields(self, names: Iterable[str], items: Iterable[p.Value]) -> str:
        pairs = zip(names, items, strict=True)
        return "{ " + ", ".join([f"{name}: {self(each)}" for name, each in pairs]) + " }"

    def _function(self, name: str, value: p.Value) -> str:
        return f"({safe_name(name)}) => {self(value)}"

    def _comparison(self, value: p.Comparison) -> tuple[str, int]:
        left, right = value.left, value.right
        if value.op not in ("in", "not in"):
            sign = _COMPARATORS.get(value.op, value.op)
            return f"{self(left, SUM)} {sign} {self(right, SUM)}", COMPARISON
        if isinstance(right, p.Options | p.Local) or isinstance(left, p.Constant | p.Local):
            test = f"{self(right, ATOM)}.includes({self(left)})"
        else:
            test = f"$isIn({self(left)}, {self(right)})"
        return (test, ATOM) if value.op == "in" else (f"!{test}", NOT)

    def _arithmetic(self, value: p.Arithmetic) -> tuple[str, int]:
        left, right = value.left, value.right
        match value.op:
            case "+" | "-":
                return f"{self(left, SUM)} {value.op} {self(right, PRODUCT)}", SUM
            case "*":
                return f"_sized({self(left, PRODUCT)} * {self(right, ATOM)})", ATOM
            case "floor":
                return f"Math.floor({self(left, PRODUCT)} / {self(right, ATOM)})", ATOM
            case "ceiling":
                return f"$roundedUp({self(left)}, {self(right)})", ATOM
            case "min" | "max":
                return f"Math.{value.op}({self(left)}, {self(right)})", ATOM
            case "join":
                return f"[...{self(left, ATOM)}, ...{self(right, ATOM)}]", ATOM
        assert_never(value.op)

    def _over(self, over: p.Over) -> str:
        name, source = over.name, self(over.source, ATOM)
        where = self._function(name, over.where) if over.where else ""

        def values(value: p.Value) -> str:
            return (
                f"$values({', '.join(filter(None, [source, self._function(name, value), where]))})"
            )

        match over.op:
            case "any":
                test = p.Logic("and", (over.where, over.value)) if over.where else over.value
                return f"$any({source}, {self._function(name, test)})"
            case "total" | "highest" | "lowest":
                return f"${over.op}({values(over.value)})"
            case "list" | "row":
                if over.value != p.Local(name):
                    return values(over.value)
                return f"$those({source}, {where})" if where else f"[...{source}]"
            case "scores":
                return f"new Map({values(p.Row((p.Local(name), over.value)))})"
        assert_never(over.op)

    def _constant(self, sort: str, of: str, code: str) -> str:
        if code not in self.constants:
            name = f"_{sort}_{len(self.constants) + 1}"
            self.constants[code] = name, f"/** @type {{{of}}} */\nconst {name} = {code};"
        return self.constants[code][0]

    def _domain(self, of: Type) -> str:
        rest = f', "", [], {literal(of.low)}, {literal(of.high)}' if of.numeric else ""
        rest = f", {literal(of.kind)}, {kind_constant(of.kind)}.values" if of.kind else rest
        return self._constant("DOMAIN", "Domain", f"new Domain({literal(of.base)}{rest})")
