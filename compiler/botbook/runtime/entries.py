"""What a generated module says about its game, beside the code that decides."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, Protocol, dataclass_transform

from botbook.runtime.facts import Domain

Test = Callable[[Any], bool]


class Position(Protocol):
    """What a plain function reads: its caller's facts, or a decision's board."""

    def __getitem__(self, key: str, /) -> Any: ...
    def get(self, key: str, default: Any, /) -> Any: ...


class Fact(NamedTuple):
    domain: Domain
    name: str
    question: str
    readings: tuple[str, ...] = ()
    derive: Callable[[Any], Any] | None = None
    asks_sources: bool = False
    usual: Callable[[Any], Any] | None = None
    unless: Test | None = None
    usual_words: tuple[str, ...] = ()
    is_lasting: bool = False


@dataclass_transform()
class Record:
    """Quicker to read than a NamedTuple, and to import than a dataclass."""

    def __init__(self, *values: Any, **named: Any) -> None:
        fields = type(self).__annotations__
        given = dict(zip(fields, values, strict=False), **named)
        for name in fields:
            setattr(self, name, given[name] if name in given else getattr(type(self), name))


class Entry(Record):
    """A rule, table or term that can be asked."""

    kind: Literal["rule", "table", "term", "fact"]
    title: str
    source: str
    code: Callable[..., Any]
    params: tuple[tuple[str, Fact], ...] = ()
    domain: Domain | None = None
    readings: tuple[str, ...] = ()
    when: Callable[..., bool] | None = None
    asks: tuple[str, ...] = ()
    standing: tuple[str, ...] = ()  # facts that it may read before it rolls or draws them
    is_private: bool = False
    reads: str = ""  # a rule's sealed wording, as on the full reference


class Favor(Record):
    """Its functions read the rule's own names, and `buyer`, from the position as `@name`."""

    title: str
    effect: str
    rule: str
    source: str
    windows: tuple[str, ...]
    price: Callable[[Any], tuple[str, int] | None]
    conditions: tuple[tuple[Test, str], ...] = ()
    context: tuple[tuple[Test, str], ...] = ()
    forced: Test | None = None
    involves: Callable[[Any], str] | None = None
    everyone: bool = False
    in_part: bool = False
    limit: int = 0
    per_turn: bool = False
    each: tuple[str, str] | None = None
    params: tuple[tuple[str, Fact], ...] = ()
    asks: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()
    alone: Callable[[Any], None] | None = None
    must_matter: bool = False
    fixed_price: tuple[str, int] | None = None  # if nothing at all decides it or its offer


class Purse(Record):
    fact: str
    bank: str
    kind: str
    holdings: tuple[str, ...]  # the players' facts
    players: Callable[[Any], Any]
    total: Callable[[Any], int]


class Rules(Record):
    game: str
    version: str
    currency: str
    chooser: str
    labels: dict[str, dict[str, str]]
    facts: dict[str, Fact]
    options: dict[str, Any]
    entries: dict[str, Entry]
    favors: dict[str, Favor]
    windows: tuple[str, ...]
    members: dict[str, Callable[[Any], Any]]  # of the kinds that can lack a value
    purse: Purse | None

    def read(self, id: str, texts: Mapping[str, Any]) -> dict[str, Any]:
        """Facts as people type them, read by their declared types. `run` refuses unknown names."""
        asked = self.entries.get(id) or self.favors.get(id.partition(".")[0])
        params = dict(asked.params) if asked else {}
        facts = {}
        for name, text in texts.items():
            fact = params.get(name) or self.facts.get(name.partition("#")[0])
            facts[str(name)] = fact.domain.read(name, text) if fact else str(text)
        return facts

    def show(self, value: Any, domain: Domain) -> str:
        """A value in the game's words."""
        if domain.base == "flag":
            return "yes" if value else "no"
        if domain.base == "kind":
            return self.labels[domain.kind][value]
        if domain.kind:
            return ", ".join(self.labels[domain.kind][each] for each in value) or "none"
        return _spelled(value, self.currency if domain.base == "money" else "")


def _spelled(number: int, currency: str) -> str:
    return f"−{currency}{-number}" if number < 0 else f"{currency}{number}"


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
