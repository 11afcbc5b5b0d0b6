"""Expressions as Python. `g` is the position, a dict of flat fact names."""

from dataclasses import dataclass, field

from botbook.diagnostics import Span
from botbook.emitters.python.source import Code, as_tuple, safe_name
from botbook.english import steps as sentences
from botbook.english.voice import Voice
from botbook.english.words import Text, plain
from botbook.model import expressions as e
from botbook.model.expressions import Band, Criterion, Expr, Pattern, Selection, Type
from botbook.model.game import Game, Tally, Term
from botbook.model.tree import substitute

_RANKS = {"most", "outright most", "highest", "fewest"}


@dataclass
class Probes:
    """For coverage: the places that a probed engine reports by number as it reaches them."""

    places: list[tuple[Span, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Translator:
    game: Game
    voice: Voice
    owner: str = ""
    probes: Probes | None = None
    bound: frozenset[str] = frozenset()  # variables that a favor's functions read as `@name`
    arguments: frozenset[str] = frozenset()  # facts that a plain function has as keywords
    rest: str = ""

    def hit(self, what: str, node: e.Node) -> str:
        assert self.probes
        self.probes.places.append((node.at, f"{self.owner}: {what}"))
        return f"_hit(g, {len(self.probes.places) - 1})"

    def probe(self, code: Code, what: str, node: e.Node) -> None:
        if self.probes:
            code.line(self.hit(what, node))

    def __call__(self, expr: Expr) -> str:
        match expr:
            case e.Literal():
                return repr(expr.value)
            case e.Variable():
                return f"g['@{expr.name}']" if expr.name in self.bound else safe_name(expr.name)
            case e.Ref():
                return self._reference(expr)
            case e.Items():
                return as_tuple([self(item) for item in expr.items])
            case e.Binary():
                return self._arithmetic(expr)
            case e.Compare():
                op = "==" if expr.op == "=" else expr.op
                return f"{self.atom(expr.left)} {op} {self.atom(expr.right)}"
            case e.Among():
                return self.matching(self.atom(expr.subject), expr.values)
            case e.Within():
                return f"{self.atom(expr.item)} in {self.atom(expr.items)}"
            case e.Not():
                return self._negation(expr.test)
            case e.Logic():
                return f" {expr.op} ".join(self.operand(part) for part in expr.parts)
            case e.Choice():
                then, otherwise = (self._arm(arm) for arm in (expr.then, expr.otherwise))
                return f"{then} if {self.operand(expr.test)} else {otherwise}"
            case e.Over():
                return self._over(expr)
            case e.Leads():
                if spelled := self._comparisons(expr):
                    return f"({self(spelled)})"
                return f"{self.atom(expr.who)} in {self.candidates(expr.group)}"
            case e.Price():
                amount = self(expr.amount)
                safe = amount if isinstance(expr.amount, e.Literal) else f"max(0, {amount})"
                return f"({expr.direction!r}, {safe})"
            case e.Gap():
                return f"_gap({self.owner!r}, {plain(self.voice.fill(expr.text))!r})"
        assert isinstance(expr, e.Rest), expr
        return self.rest

    def atom(self, expr: Expr) -> str:
        simple = isinstance(expr, e.Literal | e.Variable | e.Ref | e.Over | e.Rest | e.Items)
        summed = isinstance(expr, e.Binary) and expr.op in ("+", "-", "at most", "at least")
        return self(expr) if simple or summed else f"({self(expr)})"

    def operand(self, expr: Expr) -> str:
        return f"({self(expr)})" if isinstance(expr, e.Logic | e.Choice) else self(expr)

    def _arm(self, arm: Expr) -> str:
        if self.probes and not isinstance(arm, e.Choice):
            hit = self.hit(f"the branch {plain(self.voice.noun(arm))}", arm)
            return f"({hit} or ({self(arm)}))"
        return self.operand(arm)

    def _negation(self, test: Expr) -> str:
        match test:
            case e.Among():
                return self.matching(self.atom(test.subject), test.values, negate=True)
            case e.Within():
                return f"{self.atom(test.item)} not in {self.atom(test.items)}"
            case e.Leads():
                return f"not ({self(test)})"
            case e.Compare(op="="):
                return f"{self.atom(test.left)} != {self.atom(test.right)}"
        return f"not {self.atom(test)}"

    def _comparisons(self, leads: e.Leads) -> Expr | None:
        """Having the most, as a comparison with each rival that stops at the first to fail."""
        group, who = leads.group, leads.who
        kind, rank, measure = (
            self.game.kinds[group.type.kind],
            group.criterion.rank,
            group.criterion.measure,
        )
        included = dict(kind.included)
        if not isinstance(who, e.Literal) or who.value in included or not 1 < len(kind.values) < 7:
            return None
        assert measure
        scores = {
            v: substitute(measure, {group.name: e.Literal(group.type, v)}) for v in kind.values
        }
        own = scores.pop(str(who.value))
        tests: list[Expr] = [e.Compare(e.FLAG, ">", own, e.Literal(e.NUMBER, 0))] * ("most" in rank)
        for rival, score in scores.items():
            test: Expr = e.Compare(
                e.FLAG, {"fewest": "<=", "outright most": ">"}.get(rank, ">="), own, score
            )
            absent = e.Not(e.FLAG, included[rival]) if rival in included else None
            tests.append(e.Logic(e.FLAG, "or", (absent, test)) if absent else test)
        return e.Logic(e.FLAG, "and", tuple(tests))

    def matching(self, key: str, patterns: tuple[Pattern, ...], negate: bool = False) -> str:
        if all(isinstance(each, str) for each in patterns):
            if len(patterns) == 1:
                return f"{key} {'!=' if negate else '=='} {patterns[0]!r}"
            return f"{key} {'not in' if negate else 'in'} {{{repr(patterns)[1:-1]}}}"
        return " or ".join(_test(key, each) for each in patterns)

    def key(self, id: str, args: tuple[Expr, ...]) -> str:
        """The flat name of a fact or tally, such as `f"ships.{zone}"`."""
        prefix = "~" if isinstance(self.game.declarations[id], Tally) else ""
        if all(isinstance(arg, e.Literal) for arg in args):
            return repr(".".join([prefix + id, *(str(getattr(arg, "value", "")) for arg in args)]))
        values = [
            str(arg.value) if isinstance(arg, e.Literal) else f"{{{self(arg)}}}" for arg in args
        ]
        if all(value.strip("{}").isidentifier() or value.isdigit() for value in values):
            return "f" + repr(".".join([prefix + id, *values]))
        return f"'.'.join({as_tuple([repr(prefix + id), *map(self, args)])})"

    def _reference(self, ref: e.Ref) -> str:
        declared = self.game.declarations[ref.id]
        if isinstance(declared, Term):
            return f"_value_{ref.id}({', '.join(['g', *map(self, ref.args)])})"
        if isinstance(declared, Tally):
            return f"g.get({self.key(ref.id, ref.args)}, {empty_value(ref.type)})"
        if ref.id in self.arguments:  # if it was left out, the lookup fails as it should
            return f"({ref.id} if {ref.id} is not None else g[{ref.id!r}])"
        return f"g[{self.key(ref.id, ref.args)}]"

    def _arithmetic(self, expr: e.Binary) -> str:
        left, right = self.atom(expr.left), self.atom(expr.right)
        if expr.op in ("at most", "at least"):
            return f"{'min' if expr.op == 'at most' else 'max'}({left}, {right})"
        if expr.op == "up":
            return f"-(-{left} // {right})"
        return f"{left} {'//' if expr.op == 'down' else expr.op} {right}"

    def members(self, kind: str) -> str:
        return f"_members_{kind}(g)" if self.game.kinds[kind].included else kind_constant(kind)

    def _over(self, over: e.Over) -> str:
        name, where = safe_name(over.group.name), over.group.criterion.where
        loop = f"for {name} in {self.members(over.group.type.kind)}"
        if over.op == "any":
            return f"any({self.operand(where) if where else True} {loop})"
        loop += f" if {self.operand(where)}" if where else ""
        each = self.operand(over.measure) if over.measure else "1"
        if over.op in ("count", "total"):
            return f"sum({each} {loop})"
        return f"{'max' if over.op == 'highest' else 'min'}(({each} {loop}), default=0)"

    def candidates(self, selection: Selection) -> str:
        return self.narrowed(self.members(selection.type.kind), selection, selection.criterion)

    def narrowed(self, among: str, selection: Selection, criterion: Criterion) -> str:
        """The list of those in `among` that the criterion keeps."""
        name, rank, measure = safe_name(selection.name), criterion.rank, criterion.measure
        loop = f"for {name} in {among}"
        loop += f" if {self.operand(criterion.where)}" if criterion.where else ""
        if rank in _RANKS and measure:
            return f"_{rank.replace(' ', '_')}({{{name}: {self(measure)} {loop}}})"
        kept = f"[{name} {loop}]" if criterion.where else among if rank else f"list({among})"
        track = kind_constant(selection.type.kind)
        if rank in ("first", "last"):
            return f"_{rank}({kept}, {self(measure) if measure else track})"
        if rank and measure:
            return f"_onward({kept}, {track}, {self(measure)}, {int(rank == 'next after')})"
        return kept

    def live_text(self, words: Text) -> str:
        """A sentence whose values the engine fills in."""
        pieces = []
        for word in words:
            if word.value is None:
                pieces.append(repr(word.text))
            elif word.plural:
                one, many = word.plural.one, word.plural.many
                pieces.append(f"({one!r} if {self(word.value)} == 1 else {many!r})")
            else:
                shown = self._shown(word.value)
                pieces.append(f"_owner({shown})" if word.role == "owner" else shown)
        return " + ".join(pieces)

    def _shown(self, value: Expr) -> str:
        of = value.type
        if of.base == "kind":
            return f"_LABELS[{of.kind!r}][{self(value)}]"
        if of.numeric and of.low is not None and of.low >= 0:
            currency = self.game.settings.currency if of.base == "money" else ""
            return "f" + repr(f"{currency}{{{self(value)}}}")
        return f"g.rules.show({self(value)}, {domain(of)})"

    def grid(self, code: Code, grid: e.Grid, title: str) -> None:
        """Sets `value`, and `why` if the table has a title, reading each key only if it matters."""
        self._rows(code, grid, list(grid.cells), 0, title, [])

    def _rows(
        self, code: Code, grid: e.Grid, cells: list[e.Cell], depth: int, title: str, path: list[str]
    ) -> None:
        if depth == len(grid.keys):
            self._cell(code, grid, cells[0], title, path)
            return
        key = grid.keys[depth]
        by_pattern: dict[Pattern, list[e.Cell]] = {}
        for cell in cells:
            by_pattern.setdefault(cell.patterns[depth], []).append(cell)
        groups: dict[object, list[Pattern]] = {}
        for pattern, rest in by_pattern.items():
            same = tuple((cell.patterns[depth + 1 :], cell.value) for cell in rest)
            dashes = any(isinstance(cell.value, e.Dash) for cell in rest) and title
            apart = dashes or key.type.numeric or self.probes
            groups.setdefault(pattern if apart else same, []).append(pattern)
        name = f"_key{depth + 1}"
        code.line(f"{name} = {self(key)}" if len(groups) > 1 else self(key) + "  # noqa: B018")
        for index, patterns in enumerate(groups.values()):
            label = plain(sentences.patterns(self.voice, tuple(patterns), key.type))
            rest = by_pattern[patterns[0]]
            if len(groups) == 1:
                self._rows(code, grid, rest, depth + 1, title, [*path, label])
                continue
            head = f"{'elif' if index else 'if'} {self.matching(name, tuple(patterns))}"
            with code.block("else" if index == len(groups) - 1 else head):
                self._rows(code, grid, rest, depth + 1, title, [*path, label])

    def _cell(self, code: Code, grid: e.Grid, cell: e.Cell, title: str, path: list[str]) -> None:
        self.probe(code, f"the row {' and '.join(path)}", cell)
        if isinstance(cell.value, e.Dash) and title:
            names = [getattr(key, "id", getattr(key, "name", "")) for key in grid.keys]
            given = " and ".join(f"{name} {label}" for name, label in zip(names, path, strict=True))
            others = [
                sentences.pattern(self.voice, each.patterns[-1], grid.keys[-1].type)
                for each in grid.cells
                if each.patterns[:-1] == cell.patterns[:-1] and not isinstance(each.value, e.Dash)
            ]
            message = f"{title} has no value for {given}; {names[-1]} can be: {', '.join(others)}"
            code.line(f"_absent({names[-1]!r}, {message!r})")
            return
        if isinstance(cell.value, e.Gap):
            code.line(self(cell.value))
            return
        code.line(f"value = {'None' if isinstance(cell.value, e.Dash) else self(cell.value)}")
        if title:
            why = f"{title}, for {' and '.join(path)}: {plain(self.voice.noun(cell.value))}."
            code.line(f"why = {why!r}")


def _test(key: str, pattern: Pattern) -> str:
    if not isinstance(pattern, Band):
        return key if pattern else f"not {key}"
    if pattern.low is None or pattern.high is None:
        return f"{key} <= {pattern.high}" if pattern.low is None else f"{key} >= {pattern.low}"
    if pattern.low == pattern.high:
        return f"{key} == {pattern.low}"
    return f"{pattern.low} <= {key} <= {pattern.high}"


def kind_constant(kind: str) -> str:
    return f"_KIND_{kind.upper()}"


def empty_value(of: Type) -> str:
    return {"flag": "False", "list": "()"}.get(of.base, "0")


def clamped(code: str, of: Type) -> str:
    code = code if of.low is None else f"max({of.low}, {code})"
    return code if of.high is None else f"min({of.high}, {code})"


def domain(of: Type) -> str:
    if of.kind:
        return f"Domain({of.base!r}, {of.kind!r}, {kind_constant(of.kind)})"
    bounds = [
        f", {end}={getattr(of, end)}" for end in ("low", "high") if getattr(of, end) is not None
    ]
    return f"Domain({of.base!r}{''.join(bounds)})"
