"""What the player is asked next. Facts that a step is about to read are asked together."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from botbook.play.state import DOUBT, Json
from botbook.play.story import MOVES
from botbook.runtime.facts import Domain, FactError

if TYPE_CHECKING:
    from botbook.play.session import Session

MOST_FOLLOWED = 12  # families in one form
MOST_IN_A_GRID = 60
SHORT_LIST = 5  # facts in doubt from an earlier step, which then get no prompt of their own
FEW = 3  # values of a fact of the moment, which are asked for only as they are read


@dataclass(frozen=True)
class Field:
    key: str
    question: str
    domain: Domain
    default: Any = None
    offset: int = 0  # what the moves made in this step have added, which the board now shows

    @property
    def name(self) -> str:
        return self.key.partition("#")[0]

    @property
    def family(self) -> str:
        """`ships` for `ships.north`: the facts that share one line."""
        return self.name.rpartition(".")[0] or self.name


@dataclass(frozen=True)
class Prompt:
    kind: str  # facts, roll, choose, pause, stuck or over
    fields: tuple[Field, ...] = ()
    text: str = ""
    tells: bool = True  # whether the moves so far come before it; if not, they wait for its answer


def as_facts(fields: tuple[Field, ...], values: Json) -> Json:
    """The engine wants each fact as it was when the step began."""
    return {
        each.key: each.domain.clamp(values[each.key] - each.offset)
        if each.offset
        else values[each.key]
        for each in fields
        if each.key in values
    }


class Form:
    """The facts to ask for when `outcome` needs one. `made` has the moves already on the board."""

    def __init__(self, session: Session, outcome: Json, made: Json) -> None:
        self.session, self.outcome, self.made = session, outcome, made
        self.lifetimes, self.facts = session.lifetimes, session.rules.facts

    def field(self, key: str, question: str, domain: Domain) -> Field:
        name, rule = key.partition("#")[0], self.outcome["id"]
        offset = self.made["adjustments"].get(name, 0)
        is_over = self.lifetimes.expires(name) and (
            name != key or self.lifetimes.ends_in(name, rule)
        )
        last = (
            None if is_over or self.lifetimes.is_momentary(name) else self.session.remembered(name)
        )
        return Field(
            key,
            question,
            domain,
            domain.clamp(last + offset) if offset and last is not None else last,
            offset,
        )

    def asked(self, outcome: Json) -> Field:
        return self.field(outcome["fact"], outcome["question"], Domain.from_json(outcome["type"]))

    def fields(self) -> tuple[Field, ...]:
        """Facts with a last value are followed on that value, to be confirmed at once."""
        fields = self._with_its_like(self.asked(self.outcome), [])
        for _ in range(MOST_FOLLOWED if fields[0].default is not None else 0):
            found = self._next(fields, {each.key: each.default for each in fields})
            if found is None or found.default is None:
                break
            fields += self._with_its_like(found, fields)
        return tuple(sorted(fields, key=lambda each: self.session.places.get(each.name, -1)))

    def _next(self, fields: list[Field], values: Json) -> Field | None:
        """What would be asked after these answers, unless moves would come first."""
        try:
            outcome = self.session.attempt({"facts": as_facts(tuple(fields), values)}).outcome
        except FactError:
            return None
        if outcome["outcome"] != "needs":
            return None
        is_later = self.session.follows_moves(outcome) and _moves(outcome) > _moves(self.made)
        return None if is_later else self.asked(outcome)

    def _with_its_like(self, first: Field, asked: list[Field]) -> list[Field]:
        """A grid at a time, and what fell into doubt together."""
        session, taken = self.session, {each.name for each in [first, *asked]}
        assert session.current and session.stop
        if first.name not in self.facts or first.domain.base in ("list", "order"):
            return [first]
        again = first.key.removeprefix(first.name)
        family = [x for x in session.family_of(first.name) if x not in taken]
        if again or (first.default is None and first.name.rpartition(".")[2] in session.stop.args):
            family = []
        else:
            family += [x for x in self._doubted_with(first) if x not in taken and x not in family]
        unknown = (x for x in family if x not in session.current.given)
        others = [self.field(x, self.facts[x].question, self.facts[x].domain) for x in unknown]
        others = [x for x in others if (x.default is None) == (first.default is None)]
        if first.default is not None or FEW <= len(others) < MOST_IN_A_GRID:
            return [first, *others]
        fields = [first]
        while (found := self._sure_to_follow(fields)) and found.family == first.family:
            fields.append(found)
        return fields

    def _doubted_with(self, first: Field) -> list[str]:
        session, kind = self.session, first.domain.kind
        since, by_step = session.state.get(DOUBT + first.name), dict[int, list[str]]()
        for key, step in session.state.items():
            if key[0] == DOUBT:
                by_step.setdefault(step, []).append(key[1:])

        def rides_along(step: int) -> bool:
            is_short = len({key.partition(".")[0] for key in by_step[step]}) <= SHORT_LIST
            return since is not None and step < since and is_short and not session.is_brief

        keys = (
            x for step, each in by_step.items() if step == since or rides_along(step) for x in each
        )
        return [
            key
            for key in keys
            if (fact := self.facts.get(key)) and not fact.derive and session.is_in_game(key)
            if not session.is_brief or (kind and fact.domain.kind == kind)
            if not self.lifetimes.ends_in(key, self.outcome["id"])
        ]

    def _sure_to_follow(self, fields: list[Field]) -> Field | None:
        domain = fields[0].domain
        samples: list[Any] = [*domain.values] or [domain.clamp(each) for each in (0, 1, 3)]
        samples = [True, False] if domain.base == "flag" else samples
        if "." not in fields[0].name:
            return None
        found = [self._next(fields, {each.key: value for each in fields}) for value in samples[:4]]
        is_sure = len({each and each.key for each in found}) == 1
        return found[0] if is_sure and found[0] and found[0].default is None else None


def _moves(outcome: Json) -> int:
    return sum(line["kind"] in MOVES for line in outcome["trace"])
