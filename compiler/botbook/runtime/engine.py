"""The one face of an engine: the calls that a program, or the rest of botbook, makes."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from botbook.runtime.board import Pause
from botbook.runtime.decision import Decision
from botbook.runtime.entries import Entry, Fact, Rules
from botbook.runtime.facts import FactError, LimitReached, MissingFact, RuleGap, unknown_name
from botbook.runtime.favors import _finish_offers, _list_window, _settle, _variants
from botbook.runtime.outcomes import Result
from botbook.runtime.vain import Attempt, Basket, _without_the_vain

T = TypeVar("T")
Params = tuple[tuple[str, Fact], ...]


class Engine:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        usual = {domain: domain.usual() for domain in {f.domain for f in rules.facts.values()}}
        self.quick = {key: usual[fact.domain] for key, fact in rules.facts.items()}
        self.askable = {id: each for id, each in rules.entries.items() if not each.is_private}
        holders: list[Any] = [*rules.entries.values(), *rules.favors.values()]
        self.with_readings = {key for key, fact in rules.facts.items() if fact.readings}
        self.params = {name for holder in holders for name, _ in holder.params}

    def opened(self) -> "Engine":
        """Lets private ids be asked too, as a handbook's own examples may."""
        self.askable = self.rules.entries
        return self

    def checked(self, facts: Mapping[str, Any], own: Params = ()) -> dict[str, Any]:
        """A checked copy, with the options. None stands for a fact that is not given."""
        given = {**self.rules.options, **facts}
        params = dict(own) if own else {}
        quick = self.quick if not own or self.quick.keys().isdisjoint(params) else {}
        for name, value in facts.items():
            if type(value) is list and name in quick:
                given[name] = self.rules.facts[name].domain.check(name, value)
                continue
            try:
                if (usual := quick[name][value]) is value or type(usual) is type(value):
                    continue
            except (KeyError, TypeError):
                pass
            known = isinstance(name, str)
            fact = params.get(name) or (known and self.rules.facts.get(name.partition("#")[0]))
            if not fact and not (known and (name in self.params or name.startswith("choice."))):
                raise unknown_name(name, "fact", [*self.rules.facts, *params])
            if value is None:
                del given[name]
                given = {**self.rules.options, **given}
            elif fact:
                given[name] = fact.domain.check(name, value)
        return given

    def run(self, id: str, facts: Any = None, answers: Any = None, buy: Any = ()) -> Result:
        entry = self.askable.get(id) if isinstance(id, str) else None
        if entry is None:
            if isinstance(id, str) and id.partition(".")[0] in self.rules.favors:
                return self.settle(id, facts, answers)
            raise unknown_name(id, "rule, table or term", list(self.askable))
        g = self.start(id, facts, answers, entry.params, buy)
        if not g.purchases:
            return self.finish(g, self.decide, entry)
        bought = [f"{key}@{moment}" if moment else key for key, moment in g.purchases]
        return self._with_favors(id, entry, g.given, bought)

    def _with_favors(self, id: str, entry: Entry, facts: Any, buy: list[str]) -> Result:
        def attempt(basket: Basket, dice: dict[str, Any] | None) -> Attempt:
            g = self.start(id, facts, None, entry.params, basket[0])
            g.cancelling, g.dice = basket[1], dice
            return g, self.finish(g, self.decide, entry)

        return _without_the_vain(buy, attempt)[1]

    def settle(
        self, favor: str, facts: Any = None, answers: Any = None, window: Any = None
    ) -> Result:
        g = self.start(favor, facts, answers)
        key, _ = self._purchase(g, favor)
        if window is not None:
            self._check_window(window)
        return self.finish(g, lambda g, key: _settle(g, key, window), key)

    def offers(self, window: str, facts: Any = None) -> list[dict[str, Any]]:
        self._check_window(window)
        g = self.start(window, facts, None)
        _list_window(g, window)
        return _finish_offers(g)

    def purse(self, facts: Mapping[str, Any]) -> tuple[list[str], int] | None:
        """The facts that hold the purse, the bank's first, and their total; if `facts` tell."""
        if (purse := self.rules.purse) is None:
            return None
        try:
            found = Decision(self.rules, dict(facts), purse.fact).peek(
                lambda g: ([purse.bank, *purse.players(g)], purse.total(g))
            )
        except FactError:
            return None
        return ([f"{purse.fact}.{each}" for each in found[0]], found[1]) if found else None

    def value(self, id: str, facts: dict[str, Any]) -> Any:
        """The slow way of a plain function, which finds the right error if there is one."""
        result = self.run(id, facts)
        if result["outcome"] == "needs":
            name, accepts = result["fact"], result["type"]["text"]
            raise MissingFact(name, f"{id} needs {name}, which is {accepts}. {result['question']}")
        if result["outcome"] == "unknown":
            raise RuleGap(id, result["gap"])
        assert result["outcome"] == "decided"
        return tuple(result["value"]) if isinstance(result["value"], list) else result["value"]

    def is_usual(self, facts: dict[str, Any]) -> bool:
        """Whether a plain function can read its facts as they are. Lists are made tuples."""
        quick = self.quick
        for name, value in facts.items():
            try:
                if type(quick[name][value]) is type(value):
                    continue
            except (KeyError, TypeError):
                pass
            if value is None or name not in quick:
                return False
            facts[name] = self.rules.facts[name].domain.check(name, value)
        return True

    # ---- The stages of a decision ----

    def start(self, id: str, facts: Any, answers: Any, own: Params = (), buy: Any = ()) -> Decision:
        if facts.__class__ is not dict or answers is not None:
            for name, given in (("facts", facts), ("answers", answers)):
                if given is not None and not isinstance(given, Mapping):
                    raise FactError(name, f"{name} must map names to values, like a dict")
            facts = {**(facts or {}), **(answers or {})}
        g = Decision(self.rules, self.checked(facts, own), id, self.with_readings)
        if buy != ():
            if not isinstance(buy, Iterable):
                raise FactError("buy", "buy must list the favors bought, like a list of names")
            for each in [buy] if isinstance(buy, str) else buy:
                g.purchases.append(self._purchase(g, each))
        return g

    def arguments(self, g: Decision, entry: Entry) -> list[Any]:
        args = []
        for name, param in entry.params:
            if name not in g.given:
                raise g.needs(name, param)
            args.append(g.given[name])
            try:  # A parameter also answers for a fact of its name, if it fits.
                if name in self.rules.facts:
                    self.rules.facts[name].domain.check(name, args[-1])
            except FactError:
                del g.given[name]
        return args

    def decide(self, g: Decision, entry: Entry, tests_when: bool = False) -> Any:
        args, g.source = self.arguments(g, entry) if entry.params else (), entry.source
        if entry.domain is None:
            if not (tests_when and entry.when) or entry.when(g, *args):
                g.run_rule(g.asked, args)
                if not g.progress:
                    g.say("nothing", "Does nothing: none of its steps applies.")
            return None
        value = entry.code(g, *args)
        for key, read in g.as_read.items():
            fact = self.rules.facts[key]
            g.say("fact", f"Given: {fact.name}: {self.rules.show(read, fact.domain)}.")
        g.say("result", f"{entry.title}: {self.rules.show(value, entry.domain)}.")
        return list(value) if isinstance(value, tuple) else value

    def finish(self, g: Decision, decide: Callable[[Decision, T], Any], what: T) -> Result:
        fields: Any = {"outcome": "decided", "id": g.asked, "version": self.rules.version}
        try:
            fields["value"] = decide(g, what)
            fields["refused"] = refused = []
            for key, _ in g.purchases:
                reason = g.obstacles.get(key, "it does not come up in this decision")
                refused.append({"favor": key, "reason": reason})
        except Pause as pause:
            fields.update(pause.request)
        except RuleGap as gap:
            fields.update(outcome="unknown", gap=str(gap))
            fields.update(gap.where if isinstance(gap, LimitReached) else {})
            g.say("gap", str(gap))
        if g.readings and g.trace:
            last = g.trace[-1]
            last["readings"] = [*dict.fromkeys([*last["readings"], *g.readings])]
        fields["events"], fields["changes"] = g.events, g.changes()
        added = g.added
        fields["adjustments"] = (
            {k: x for k, x in added.items() if x} if 0 in added.values() else added
        )
        fields["trace"], fields["offers"] = g.trace, _finish_offers(g)
        result: Result = fields
        return result

    def _check_window(self, window: Any) -> None:
        if window not in self.rules.windows:
            raise unknown_name(window, "rule or phase", list(self.rules.windows))

    def _purchase(self, g: Decision, text: Any) -> tuple[str, int]:
        """`favor`, `favor.value` or `favor@2`: at the second moment that it comes up."""
        if not isinstance(text, str):
            raise unknown_name(text, "favor", list(self.rules.favors))
        key, at, moment = text.partition("@")
        id = key.partition(".")[0]
        if id not in self.rules.favors:
            raise unknown_name(key, "favor", list(self.rules.favors))
        keys = [each for each, _ in _variants(g, id)]
        if key not in keys:
            raise FactError(key, f"{key} must be named as one of: {', '.join(keys)}")
        if at and not (moment.isdecimal() and len(moment) < 9 and int(moment)):
            raise FactError(key, f"after {key}@ comes a number from 1: when to buy it")
        return key, int(moment or 0)
