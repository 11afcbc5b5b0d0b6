"""The calls that a program makes, and the outcome that each returns."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from botbook.runtime.board import Pause
from botbook.runtime.decision import Decision
from botbook.runtime.entries import Entry, Rules
from botbook.runtime.facts import FactError, MissingFact, RuleGap, unknown_name
from botbook.runtime.favors import _finish_offers, _list_window, _settle, _variants


class Outcome:
    """`outcome` is decided, needs, roll, choose or unknown. Each JSON key is an attribute."""

    outcome: str
    value: Any
    events: list[dict[str, Any]]
    changes: dict[str, Any]
    adjustments: dict[str, int]
    trace: list[dict[str, Any]]
    offers: list[dict[str, Any]]
    refused: list[dict[str, str]]
    fact: str
    question: str
    options: list[str]
    gap: str

    def __init__(self, fields: dict[str, Any]) -> None:
        self.__dict__ = fields

    def to_json(self) -> dict[str, Any]:
        return dict(self.__dict__)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        shown = {key: value for key, value in self.__dict__.items() if value and key != "trace"}
        return f"Outcome({shown})"


class Engine:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.quick = {key: fact.domain.usual() for key, fact in rules.facts.items()}
        holders: list[Any] = [*rules.entries.values(), *rules.favors.values()]
        self.params = {name for holder in holders for name, _ in holder.params}

    def checked(
        self, facts: Mapping[str, Any], own: Iterable[tuple[str, Any]] = ()
    ) -> dict[str, Any]:
        """A checked copy. None stands for a fact that is not given."""
        given = {**self.rules.options, **facts}
        params, quick = dict(own), {} if own else self.quick
        for name, value in facts.items():
            try:
                if quick[name][value] is type(value):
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

    def run(
        self, id: str, facts: Any, answers: Any = None, buy: Any = (), at_table: Any = None
    ) -> Outcome:
        """`botbook play` passes `at_table`, which sees the decision first and returns what to call
        after it. There a rule's `when` is tested, and a fact can be asked for as it is."""
        entry = self.rules.entries.get(id) if isinstance(id, str) else None
        if entry is None and at_table:
            entry = Entry("fact", id, "", lambda g: g[id], domain=self.rules.facts[id].domain)
        if entry is None:
            if str(id).partition(".")[0] in self.rules.favors:
                return self.settle(id, facts, answers)
            raise unknown_name(id, "rule, table or term", list(self.rules.entries))
        g = self._start(id, facts, answers, entry.params)
        g.source = entry.source
        for each in [buy] if isinstance(buy, str) else buy:
            g.purchases.append(self._purchase(g, each))

        def decide() -> Any:
            for name, param in entry.params:
                if name not in g.given:
                    raise g.needs(name, param)
            args = [g.given[name] for name, _ in entry.params]
            if entry.domain is None:
                if g.do(id, *args, checked=at_table is not None) and not g.progress:
                    g.say("nothing", "Does nothing: none of its steps applies.")
                return None
            value = entry.code(g, *args)
            for key, read in g.as_read.items():
                fact = self.rules.facts[key]
                g.say("fact", f"Given: {fact.name}: {self.rules.show(read, fact.domain)}.")
            g.say("result", f"{entry.title}: {self.rules.show(value, entry.domain)}.")
            return list(value) if isinstance(value, tuple) else value

        if at_table is None:
            return self._finish(g, decide)
        afterwards = at_table(g)
        return self._finish(g, lambda: (decide(), afterwards())[0])

    def settle(self, favor: str, facts: Any, answers: Any = None, window: Any = None) -> Outcome:
        g = self._start(favor, facts, answers)
        key, _ = self._purchase(g, favor)
        if window is not None:
            self._check_window(window)
        return self._finish(g, lambda: _settle(g, key, window))

    def offers(self, window: str, facts: Any) -> list[dict[str, Any]]:
        self._check_window(window)
        g = self._start(window, facts, None)
        _list_window(g, window)
        return _finish_offers(g)

    def value(self, id: str, facts: dict[str, Any]) -> Any:
        """The slow way of a plain function, which finds the right error if there is one."""
        outcome = self.run(id, facts)
        if outcome.outcome == "needs":
            accepts = outcome.to_json()["type"]["text"]
            message = f"{id} needs {outcome.fact}, which is {accepts}. {outcome.question}"
            raise MissingFact(outcome.fact, message)
        if outcome.outcome == "unknown":
            raise RuleGap(id, outcome.gap)
        return tuple(outcome.value) if isinstance(outcome.value, list) else outcome.value

    def _check_window(self, window: Any) -> None:
        if window not in self.rules.windows:
            raise unknown_name(window, "rule or phase", list(self.rules.windows))

    def _start(self, id: str, facts: Any, answers: Any, own: Any = ()) -> Decision:
        for name, given in (("facts", facts), ("answers", answers)):
            if given is not None and type(given) is not dict and not isinstance(given, Mapping):
                raise FactError(name, f"{name} must map names to values, like a dict")
        merged = {**(facts or {}), **answers} if answers else facts or {}
        return Decision(self.rules, self.checked(merged, own), id)

    def _purchase(self, g: Decision, text: Any) -> tuple[str, int]:
        """`favor`, `favor.value` or `favor@2`: at the second moment that it comes up."""
        key, at, moment = str(text).partition("@")
        id = key.partition(".")[0]
        if id not in self.rules.favors:
            raise unknown_name(key, "favor", list(self.rules.favors))
        keys = [each for each, _ in _variants(g, id)]
        if key not in keys:
            raise FactError(key, f"{key} must be named as one of: {', '.join(keys)}")
        if at and not (moment.isdecimal() and len(moment) < 9 and int(moment)):
            raise FactError(key, f"after {key}@ comes a number from 1: when to buy it")
        return key, int(moment or 0)

    def _finish(self, g: Decision, decide: Callable[[], Any]) -> Outcome:
        fields: dict[str, Any] = {
            "outcome": "decided",
            "id": g.asked,
            "version": self.rules.version,
        }
        try:
            fields["value"] = decide()
            fields["refused"] = [
                {
                    "favor": key,
                    "reason": g.obstacles.get(key, "it does not come up in this decision"),
                }
                for key, _ in g.purchases
            ]
        except Pause as pause:
            fields.update(pause.request, outcome=pause.outcome)
        except RuleGap as gap:
            fields.update(outcome="unknown", gap=str(gap))
            g.say("gap", str(gap))
        if g.readings and g.trace:
            last = g.trace[-1]
            last["readings"] = list(dict.fromkeys(last["readings"] + g.readings))
        fields["events"], fields["changes"] = g.events, g.changes()
        fields["adjustments"] = {key: by for key, by in g.unseen_additions.items() if by}
        fields["trace"], fields["offers"] = g.trace, _finish_offers(g)
        return Outcome(fields)
