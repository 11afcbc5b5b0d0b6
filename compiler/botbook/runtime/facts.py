"""The inputs of a game: what each fact accepts, and the errors for what it does not."""

from collections.abc import Container, Sequence
from typing import Any, Literal

LARGEST = 2**63 - 2
LONGEST_LIST = 1_000

_SMALL_COUNTS: dict[Any, Any] = {each: each for each in range(1000)}


class FactError(ValueError):
    """A wrong value or an unknown name. `fact` is the name at fault."""

    def __init__(self, fact: str, message: str) -> None:
        super().__init__(message)
        self.fact = fact


class MissingFact(FactError):
    """A plain function was not given a fact that it reads. `run` says `needs` instead."""


class RuleGap(FactError):
    """A plain function met a gap in the source. `run` says `unknown` instead."""


class LimitReached(RuleGap):
    """A decision has outgrown a stated limit. `where` joins its outcome."""

    def __init__(self, fact: str, message: str, where: dict[str, Any]) -> None:
        super().__init__(fact, message)
        self.where = where


class ImpossibleAnswer(FactError):
    """A roll or draw that the fact accepts, but that these dice or this pile cannot give."""


def _clamp(number: int, low: int | None, high: int | None) -> int:
    if low is not None and number < low:
        return low
    return high if high is not None and number > high else number


def _quoted(value: object) -> str:
    from reprlib import Repr  # only needed for errors

    try:
        short = Repr()
        short.maxstring = short.maxlong = short.maxother = 60
        return short.repr(value)[:80]
    except ValueError:  # Python refuses to spell out a huge number
        return "so large"


class Domain:
    """The values that a fact, parameter or answer accepts."""

    __slots__ = ("allowed", "base", "exact", "high", "kind", "low", "values")

    def __init__(
        self,
        base: Literal["flag", "number", "money", "kind", "list", "order", "price"],
        kind: str = "",
        values: tuple[str, ...] = (),
        low: int | None = None,
        high: int | None = None,
    ) -> None:
        self.base, self.kind, self.values, self.low, self.high = base, kind, values, low, high
        # `exact` and `allowed` are the quick test; a list has none, so it always takes `check`.
        self.exact: type | None = {"flag": bool, "kind": str, "list": None, "order": None}.get(
            base, int
        )
        self.allowed: Container[Any] = (True, False) if base == "flag" else frozenset(values)
        if self.exact is int:
            end = LARGEST if high is None else high
            self.allowed = range(-LARGEST if low is None else low, end + 1)

    def usual(self) -> dict[Any, Any]:
        """The usual values, each as its own key. True also finds 1, whose type tells them apart."""
        if (self.exact, self.low, self.high) == (int, 0, None):
            return _SMALL_COUNTS
        if self.base == "flag":
            return {True: True, False: False}
        listed = self.allowed[:100] if isinstance(self.allowed, range) else self.values
        return {each: each for each in listed} if self.exact else {}

    def describe(self) -> str:
        names = ", ".join(self.values)
        if self.exact is not int:
            return {
                "flag": "yes or no (true or false in Python and JSON)",
                "kind": f"one of: {names}",
                "list": f"a list drawn from: {names}",
                "order": f"an order that names each of these once: {names}",
            }[self.base]
        if self.low is None:
            return "a whole number"
        end = "or more" if self.high is None else f"to {self.high}"
        return f"a whole number, {self.low} {end}"

    def check(self, name: str, value: Any) -> Any:
        """The value as the engine keeps it. `True` is no count, and neither is 2.5."""
        if self.exact is None and isinstance(value, (list, tuple)):
            if self._is_listing(value):
                return tuple(value)
            if len(value) > LONGEST_LIST:
                raise FactError(name, f"{name} is longer than the limit of {LONGEST_LIST:,} values")
        elif value.__class__ is self.exact and value in self.allowed:
            return value
        elif self.exact is str and isinstance(value, str) and value in self.allowed:
            return self.values[self.values.index(value)]
        elif self.exact is int and value.__class__ is int and abs(value) > LARGEST:
            raise FactError(name, f"{name} is beyond the limit of {LARGEST:,}")
        raise FactError(name, f"{name} must be {self.describe()}; it cannot be {_quoted(value)}")

    def accepts(self, value: Any) -> bool:
        if self.exact is None:
            return isinstance(value, (list, tuple)) and self._is_listing(value)
        return value.__class__ is self.exact and value in self.allowed

    def _is_listing(self, items: Sequence[Any]) -> bool:
        try:
            named = {*items}
        except TypeError:
            return False
        if self.base == "order":
            return len(items) == len(named) and named == self.allowed
        return len(items) <= LONGEST_LIST and named <= {*self.values}

    def read(self, name: str, text: Any) -> Any:
        """Like `check`, for a value as people type it: `yes`, `£4`, `north, south`."""
        if self.exact is None:
            words = text.replace(",", " ").split() if isinstance(text, str) else text
            if isinstance(words, list | tuple):
                text = [word.lower() if isinstance(word, str) else word for word in words]
        elif isinstance(text, str):
            word = text.strip().lower()
            signed = word.replace("−", "-").removeprefix("+")
            digits = "-" * signed.startswith("-") + signed.removeprefix("-").lstrip("£$€")
            digits = digits.removeprefix("+")
            if self.base == "flag":
                text = {"yes": True, "true": True, "on": True}.get(word, text)
                text = False if word in ("no", "false", "off") else text
            elif self.base == "kind":
                text = word if word in self.allowed else str(text)
            elif digits.removeprefix("-").isdecimal() and len(digits) < 20:
                text = int(digits)
        return self.check(name, text)

    def clamp(self, number: int) -> int:
        return _clamp(number, self.low, self.high)

    @classmethod
    def from_json(cls, of: dict[str, Any]) -> "Domain":
        values = tuple(of.get("values", ()))
        return cls(of["base"], of.get("kind", ""), values, of.get("min"), of.get("max"))

    def to_json(self) -> dict[str, Any]:
        found = {"base": self.base, "kind": self.kind or None, "values": list(self.values) or None}
        found_range = {"min": self.low, "max": self.high}
        return {key: value for key, value in {**found, **found_range}.items() if value is not None}


def unknown_name(name: object, what: str, known: list[str]) -> FactError:
    from difflib import get_close_matches  # only needed here, and slow to import

    text = name if isinstance(name, str) else _quoted(name)
    parts = [each for each in known if each.startswith(f"{text}.")]
    close = parts[:4] or get_close_matches(text[:100], known, n=1)
    hint = f"did you mean {', '.join(close)}?" if close else "`botbook list` shows them all"
    return FactError(str(text), f"there is no {what} {_quoted(name)}; {hint}")
