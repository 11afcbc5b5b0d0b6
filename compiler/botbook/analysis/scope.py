"""What a name can mean at one place in a rule file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from botbook.diagnostics import AlreadyReported, Problem, Report, Span, fix, suggest
from botbook.model.expressions import Type, Variable
from botbook.model.game import Declared, Kind, Purse
from botbook.syntax import lines as n
from botbook.syntax.values import Word


def unknown_name(name: Word, what: str, known: Iterable[str], is_explained: bool) -> Exception:
    if is_explained:
        return AlreadyReported()
    hint = suggest(name, known, "declare it, or check the spelling")
    if name == "count":
        hint = "inside a longer value, bracket it: `5 - (count of place that …)`"
    return Problem("unknown-name", f"there is no {what} `{name}`", name.at, hint)


class Miss(NamedTuple):
    """A name that was not found, and what could have stood there. An editor completes from it."""

    name: str
    names: Iterable[str] = ()
    scope: "Scope | None" = None  # if any value would do that fits `expected`
    expected: Type | None = None
    what: str = ""


@dataclass
class Symbols:
    """A game's names. Declarations start as bare signatures, so any order of files works."""

    report: Report
    books: dict[str, str] | None
    kinds: dict[str, Kind] = field(default_factory=dict)
    declarations: dict[str, Declared] = field(default_factory=dict)
    broken: set[str] = field(default_factory=set)
    incomplete: bool = False  # a whole file could not be read, so any name may be in it
    purse: Purse | None = None
    maps: dict[str, list[str]] = field(default_factory=dict)  # by kind
    supplies: dict[str, str] = field(default_factory=dict)  # by the fact that each limits
    complete: dict[str, Declared] = field(default_factory=dict)  # procedures come last
    restarts: int = 0  # the steps that set everything to the start
    misses: list[Miss] = field(default_factory=list)

    def unknown(self, name: Word, what: str, known: Iterable[str]) -> Exception:
        self.misses.append(Miss(name, known, what=what))
        return unknown_name(name, what, known, name in self.broken or self.incomplete)

    def id_of(self, name: Word, sort: type, what: str) -> str:
        """The name, if it is declared as that sort."""
        if not isinstance(self.declarations.get(name), sort):
            known = [id for id, each in self.declarations.items() if isinstance(each, sort)]
            raise self.unknown(name, what, known)
        return str(name)

    def kind(self, name: Word) -> Kind:
        if name not in self.kinds:
            raise self.unknown(name, "kind", self.kinds)
        return self.kinds[name]

    def values(self, of: Type) -> tuple[str, ...]:
        return self.kinds[of.kind].values

    def fits(self, given: Type, wanted: Type) -> bool:
        """Whether every value of `given` is one that `wanted` accepts."""
        if given is wanted:
            return True
        if given.numeric or not given.kind:
            return wanted.numeric if given.numeric else given.base == wanted.base
        if not (given.base == wanted.base or (given.base, wanted.base) == ("order", "list")):
            return False
        if given.kind == wanted.kind:
            return True
        have, allowed = set(self.values(given)), set(self.values(wanted))
        return have == allowed if wanted.base == "order" else have <= allowed


@dataclass(slots=True)
class Scope:
    symbols: Symbols
    variables: tuple[tuple[str, Variable], ...] = ()  # by the name typed, outermost first
    params: tuple[Variable, ...] = ()
    sharing: Type | None = None
    place: Literal["rule", "action", "favor", "ties", "play"] = "rule"

    def variable(self, name: str) -> Variable | None:
        for typed, found in reversed(self.variables):
            if typed == name:
                return found
        return None

    def introduce(self, name: str, of: Type) -> tuple["Scope", Variable]:
        """A name that hides another gets a suffix, which no typed id can have."""
        hidden = sum(typed == name for typed, _ in self.variables)
        variable = Variable(of, f"{name}__{hidden + 1}" if hidden else str(name))
        variables = (*self.variables, (name, variable))
        return Scope(self.symbols, variables, self.params, self.sharing, self.place), variable

    @property
    def named(self) -> list[Variable]:
        return [variable for _, variable in self.variables]

    def with_params(self, params: tuple[Variable, ...]) -> "Scope":
        return Scope(self.symbols, tuple([(each.name, each) for each in params]), params)


def warn(scope: Scope, code: str, message: str, at: Span, hint: str) -> None:
    scope.symbols.report.add(Problem(code, message, at, hint, severity="warning"))


def describe(of: Type) -> str:
    if of.kind:
        return f"a value of `{of.kind}`" if of.base == "kind" else f"the {of.base} of `{of.kind}`"
    return {"flag": "yes or no", "price": "`pay`, `get` or `-`"}.get(of.base, "a number")


def only_line(parent: n.Line, scope: Scope, sort: type[n.L]) -> n.L | None:
    if not (found := parent.under(sort)):
        return None
    for extra in found[1:]:
        hint = "keep one; join conditions with `and`"
        problem = Problem("duplicate", "this is given twice", extra.at, hint, found[0].at)
        scope.symbols.report.add(problem)
    return found[0]


def switches(parent: n.Line, scope: Scope, *allowed: str) -> set[str]:
    found: set[str] = set()
    for line in parent.under(n.Switch):
        found.add(line.switch)
        if line.switch not in allowed:
            message = f"`{line.switch}` means nothing under `{parent.node}`"
            hint = fix("remove it", "Remove the line", removes=True)
            scope.symbols.report.add(Problem("misplaced", message, line.at, hint))
    return found
