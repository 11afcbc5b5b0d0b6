"""Looks for a small position in which the bot acts differently after a change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from botbook.analysis.examples import Example
from botbook.diff.changes import Change
from botbook.diff.isolating import without_change
from botbook.diff.positions import Dealer, Facts, attempt, question
from botbook.emitters.python.module import load_engine
from botbook.english import outcomes
from botbook.model import expressions as e
from botbook.model.game import Game, Rule, Valued
from botbook.model.graph import facts_read
from botbook.model.tree import walk
from botbook.runtime.engine import Engine
from botbook.runtime.facts import FactError
from botbook.runtime.outcomes import Decided, Result, Unknown

POSITIONS = 900  # for one change
POSITIONS_IN_ALL = 4_000
NEAREST_RULES = 6
FEW_CHANGES = 8  # each gets a position in which it makes a difference of its own
ENOUGH = 12  # differing positions from which the smallest is taken

Position = tuple[Facts, tuple[str, ...]]  # with what is bought


@dataclass(frozen=True)
class Witness:
    ask: str
    title: str
    facts: Facts
    buy: tuple[str, ...]
    position: list[str]
    before: list[str]
    after: list[str]


class Search:
    def __init__(
        self, old: Game, new: Game, examples: Sequence[Example], changes: list[Change]
    ) -> None:
        self.games, self.examples = (old, new), examples
        roots = {id for change in changes for id in self._questions(change)}
        self.old, self.new = (load_engine(game, only=roots) for game in self.games)
        self.budget = min(POSITIONS, max(100, POSITIONS_IN_ALL // len(changes)))
        self.counts_offers = False
        self.added = {value for kind in new.kinds.values() for value in kind.values}
        self.added -= {value for kind in old.kinds.values() for value in kind.values}
        self.takes_added_values = False  # which the old rules refuse
        self.isolates = 1 < len(changes) <= FEW_CHANGES
        self.undone: Engine | None = None  # the new rules but for the change being shown
        self.tried = {"examples": 0, "generated": 0}

    def _questions(self, change: Change) -> list[str]:
        """Rules first, as they show what the bot does; then tables, which only show a value."""
        old, new = self.games
        own = [change.id] * (change.kind != "kind")
        ids = [each for each in (*own, *change.affects) if each in old.declarations]
        ids = [id for id in ids if type(old.declarations[id]) is type(new.declarations.get(id))]
        if change.kind == "game":
            ids = sorted(old.declarations.keys() & new.declarations.keys())
        ids = [
            id for id in ids if "private" not in (x.declarations[id].visibility for x in self.games)
        ]
        rules = [id for id in ids if isinstance(new.declarations[id], Rule)]
        declared = new.declarations
        rules.sort(
            key=lambda id: (
                declared[id].off_sheet or declared[id].marks.is_base,
                bool(declared[id].params),
            )
        )
        values = [id for id in ids if new.declarations[id].keyword in ("table", "term")]
        return rules if change.kind == "game" else rules[:NEAREST_RULES] + values[:1]

    def witness(self, change: Change) -> Witness | None:
        if self.isolates and (mixed := without_change(*self.games, change.id)):
            self.undone = load_engine(mixed, only=self._questions(change))
            found = self._first_witness(change)
            self.undone = None
            if found:
                return found
        if (found := self._first_witness(change)) or not self.added:
            return found
        self.takes_added_values = True
        found = self._first_witness(change)
        self.takes_added_values = False
        return found

    def _first_witness(self, change: Change) -> Witness | None:
        """Looks without favors first, unless a favor is what changed: that is the plainer story."""
        questions = self._questions(change)
        self.counts_offers = change.kind == "favor"
        for buying in (True,) if change.kind == "favor" else (False, True):
            for id in questions:
                count = max(10, self.budget // len(questions) // (3 if buying else 1))
                positions = self._positions(change, id, count, buying)
                differing = (each for each in positions if self._differs(id, *each))
                found = [
                    (self._only_what_is_read(id, *each), each[1])
                    for each in islice(differing, ENOUGH)
                ]
                if found:
                    facts, buy = min(found, key=partial(self._plainness, change, id))
                    return self._described(id, self._simpler_values(id, facts, buy), buy)
        return None

    def _plainness(self, change: Change, id: str, position: Position) -> tuple[int, ...]:
        """A favor that changed is best shown being bought."""
        facts, buy = position
        is_bought = any(each.partition("@")[0].partition(".")[0] == change.id for each in buy)
        return not is_bought, len(buy), len(facts)

    def _positions(self, change: Change, id: str, count: int, buying: bool) -> Iterator[Position]:
        dealers = [
            Dealer(each, (change.id, id), self._numbers(change)) for each in (self.old, self.new)
        ]
        is_new_favor = change.kind == "favor" and change.id not in self.old.rules.favors
        for example in (each for each in self.examples if (each.question, each.id) == ("ask", id)):
            if bool(example.buy) != buying or is_new_favor:
                continue
            self.tried["examples"] += 1
            try:
                facts = self.new.rules.read(id, example.facts)
            except FactError:
                continue
            yield self._completed(dealers, id, facts, example.buy), example.buy
        new = self.games[1]
        read = facts_read(new, new.declarations[id])
        read += [change.id] * (change.kind == "fact" and change.id not in read)
        names = [key for fact in read for key, _ in new.instances(new.declarations[fact])]
        favors = [key for key, favor in self.new.rules.favors.items() if id in favor.windows]
        favors = [change.id] if change.id in favors else favors
        for number in range(count if favors or not buying else 0):
            self.tried["generated"] += 1
            buy = self._purchases(dealers[1], favors, number) if buying else ()
            yield self._completed(dealers, id, dealers[1].position(id, names), buy), buy

    def _purchases(self, dealer: Dealer, favors: list[str], number: int) -> tuple[str, ...]:
        if number % 4 == 0:
            return ()
        key = dealer.random.choice(favors)
        if each := dealer.rules.favors[key].each:
            key += "." + dealer.random.choice(list(dealer.rules.labels[each[1]]))
        return (key,) * dealer.random.choice((1, 1, 2))

    def _numbers(self, change: Change) -> Iterator[int]:
        for game in self.games:
            changed = (
                game.favors[change.id][0]
                if change.id in game.favors
                else game.declarations.get(change.id)
            )
            for node in walk(changed):
                bands = [p for p in getattr(node, "patterns", ()) if isinstance(p, e.Band)]
                yield from (band.low for band in bands if band.low is not None)
                if isinstance(node, Valued | e.Variable):
                    yield from (end for end in (node.type.low, node.type.high) if end)
                if isinstance(node, e.Literal) and node.type.numeric:
                    yield int(node.value)

    def _completed(
        self, dealers: list[Dealer], id: str, facts: Facts, buy: tuple[str, ...]
    ) -> Facts:
        for dealer in dealers:
            own = _known_to(dealer.engine, id, facts)
            dealer.play_out(id, own, _on_sale(dealer.engine, buy))
            facts = {**own, **facts}
        return facts

    def _outcomes(self, id: str, facts: Facts, buy: tuple[str, ...]) -> list[Decided | Unknown]:
        """Before and after; or fewer, if a side does not get to an end."""
        both = (_ending(each, id, facts, buy) for each in (self.old, self.new))
        return [each for each in both if each]

    def _differs(self, id: str, facts: Facts, buy: tuple[str, ...]) -> bool:
        if self.takes_added_values:
            return bool(self._added_in(facts) and _ending(self.new, id, facts, buy))
        if len(both := self._outcomes(id, facts, buy)) < 2:
            return False
        before, after = both
        if _on_sale(self.old, buy) != buy and after.get("refused"):  # a new favor, not to be had
            return False
        if self.undone:
            third = _ending(self.undone, id, facts, buy)
            if not third or _behaviour(third, facts) == _behaviour(after, facts):
                return False
        offered = self.counts_offers and _offers(before) != _offers(after)
        return offered or _behaviour(before, facts) != _behaviour(after, facts)

    def _added_in(self, facts: Facts) -> list[str]:
        values = (x for each in facts.values() for x in (each if type(each) is list else [each]))
        return sorted(self.added.intersection(values))

    def _only_what_is_read(self, id: str, facts: Facts, buy: tuple[str, ...]) -> Facts:
        read: Facts = {}
        for engine in (self.old, self.new):
            while asked := question(_attempt(engine, id, read, buy)):
                if (name := asked["fact"]) in read or name not in facts:
                    break
                read[name] = facts[name]
        if self._differs(id, read, buy):
            return read
        # An offer, an option or the end of a track matters, and those are not asked for.
        read = dict(facts)
        for name in facts:
            fewer = {key: value for key, value in read.items() if key != name}
            read = fewer if self._differs(id, fewer, buy) else read
        return read

    def _simpler_values(self, id: str, facts: Facts, buy: tuple[str, ...]) -> Facts:
        for name, value in list(facts.items()):
            fact = self.new.rules.facts.get(name)
            smaller: Sequence[Any] = range(min(value, 25)) if type(value) is int else ()
            if fact and isinstance(value, str) and "." in name:  # alike values read as one line
                smaller = fact.domain.values[: fact.domain.values.index(value)]
            trials = ({**facts, name: number} for number in smaller)
            facts = next((each for each in trials if self._differs(id, each, buy)), facts)
        return self._only_what_is_read(id, facts, buy)

    def _described(self, id: str, facts: Facts, buy: tuple[str, ...]) -> Witness:
        rules, both = self.new.rules, self._outcomes(id, facts, buy)
        if self.takes_added_values:
            before = [f"Could not arise: there was no {' or '.join(self._added_in(facts))}."]
            after = _story(both[-1], both[-1], facts)
        else:
            before, after = (_story(each, other, facts) for each, other in (both, both[::-1]))
        position = outcomes.position(rules, id, facts) + [f"You buy: {each}." for each in buy]
        return Witness(id, rules.entries[id].title, facts, buy, position, before, after)


def _ending(
    engine: Engine, id: str, facts: Facts, buy: tuple[str, ...]
) -> Decided | Unknown | None:
    result = _attempt(engine, id, facts, buy)
    if isinstance(result, FactError):
        return None
    return result if result["outcome"] == "decided" or result["outcome"] == "unknown" else None


def _attempt(engine: Engine, id: str, facts: Facts, buy: tuple[str, ...]) -> Result | FactError:
    return attempt(engine, id, _known_to(engine, id, facts), _on_sale(engine, buy))


def _on_sale(engine: Engine, buy: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(x for x in buy if x.partition("@")[0].partition(".")[0] in engine.rules.favors)


def _known_to(engine: Engine, id: str, facts: Facts) -> Facts:
    known, params = engine.rules.facts, dict(engine.rules.entries[id].params)
    return {
        name: value
        for name, value in facts.items()
        if name in known
        or name in params
        or name.startswith("choice.")
        or name.partition("#")[0] in known
    }


def _offers(outcome: Decided | Unknown) -> dict[str, tuple[Any, ...]]:
    return {each["favor"]: (each.get("pay"), each.get("get")) for each in outcome["offers"]}


def _board(outcome: Decided | Unknown, facts: Facts) -> Facts:
    after = outcomes.facts_after(facts, outcome)
    after |= {key: f"{by:+}" for key, by in outcome["adjustments"].items() if key not in after}
    return {key: x for key, x in after.items() if not key.startswith("used.")}


def _behaviour(outcome: Decided | Unknown, facts: Facts) -> tuple[object, ...]:
    ending: object = None
    if outcome["outcome"] == "decided":
        ending = outcome["value"], [each["favor"] for each in outcome["refused"]]
    return ending, outcome["events"], _board(outcome, facts)


def _story(outcome: Decided | Unknown, other: Decided | Unknown, facts: Facts) -> list[str]:
    lines = outcomes.deeds(outcome) + outcomes.refusals(outcome)
    is_silent = not any(line["kind"] in outcomes.DEEDS for line in outcome["trace"])
    is_unsaid = is_silent and bool(outcome["adjustments"])
    if is_unsaid or lines == outcomes.deeds(other) + outcomes.refusals(other):
        own, theirs = _offers(outcome), _offers(other)
        offers = [
            each for each in outcome["offers"] if own[each["favor"]] != theirs.get(each["favor"])
        ]
        lines += [f"On offer: {outcomes.offer_line(each)}." for each in offers]
        lines += [
            f"Not on offer: {each['title']}."
            for each in other["offers"]
            if each["favor"] not in own
        ]
        board, other_board = _board(outcome, facts), _board(other, facts)
        differing = [
            key for key in {**board, **other_board} if board.get(key) != other_board.get(key)
        ]
        lines += [f"Afterwards {key} is {board.get(key, 'unchanged')}." for key in differing]
    return lines or ["Does nothing."]
