"""The inputs of a game: what each fact accepts, and the errors for what it does not."""

import sys
from collections.abc import Container
from typing import Any

_SMALL_COUNTS: dict[Any, type | None] = dict.fromkeys(range(1000), int)


class FactError(ValueError):
    """A wrong value or an unknown name. `fact` is the name at fault."""

    def __init__(self, fact: str, message: str) -> None:
        super().__init__(message)
        self.fact = fact


class MissingFact(FactError):
    """A plain function was not given a fact that it reads. `run` says `needs` instead."""


class RuleGap(FactError):
    """A plain function met a gap in the source. `run` says `unknown` instead."""


class Domain:
    """The values that a fact, parameter or answer accepts."""

    __slots__ = ("allowed", "base", "exact", "high", "kind", "low", "values")

    def __init__(
        self,
        base: str,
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
            end = sys.maxsize if high is None else high + 1
            self.allowed = range(-sys.maxsize if low is None else low, end)

    def usual(self) -> dict[Any, type | None]:
        """The usual values, each with its type: the quickest way to tell 1 from True."""
        if (self.exact, self.low, self.high) == (int, 0, None):
            return _SMALL_COUNTS
        listed = self.allowed[:100] if isinstance(self.allowed, range) else self.values
        return dict.fromkeys((True, False) if self.base == "flag" else listed, self.exact)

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
        if value.__class__ is self.exact and value in self.allowed:
            return value
        if self.exact is str and isinstance(value, str) and value in self.allowed:
            return self.values[self.values.index(value)]
        if self.exact is None and isinstance(value, (list, tuple)):
            kept = [item for item in value if isinstance(item, str) and item in self.allowed]
            is_order = len(kept) == len(self.values) == len(set(kept))
            if len(kept) == len(value) and (is_order or self.base == "list"):
                return tuple(kept)
        shown = repr(value) if len(repr(value)) < 60 else repr(value)[:57] + "..."
        raise FactError(name, f"{name} must be {self.describe()}; it cannot be {shown}")

    def read(self, name: str, text: Any) -> Any:
        """Like `check`, for a value as people type it: `yes`, `£4`, `north, south`."""
        if self.exact is None:
            words = text.replace(",", " ").split() if isinstance(text, str) else text
            if isinstance(words, list | tuple):
                text = [word.lower() if isinstance(word, str) else word for word in words]
        elif isinstance(text, str):
            word = text.strip().lower()
            digits = word.lstrip("£$€").removeprefix("+").replace("−", "-")
            if self.base == "flag":
                text = {"yes": True, "true": True, "on": True}.get(word, text)
                text = False if word in ("no", "false", "off") else text
            elif self.base == "kind":
                text = word if word in self.allowed else str(text)
            elif digits.removeprefix("-").isdecimal() and len(digits) < 20:
                text = int(digits)
        return self.check(name, text)

    def clamp(self, number: int) -> int:
        if self.low is not None and number < self.low:
            return self.low
        return self.high if self.high is not None and number > self.high else number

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

    parts = [each for each in known if each.startswith(f"{name}.")]
    close = parts[:4] or get_close_matches(str(name), known, n=1)
    hint = f"did you mean {', '.join(close)}?" if close else "`botbook list` shows them all"
    return FactError(str(name), f"there is no {what} {name!r}; {hint}")
