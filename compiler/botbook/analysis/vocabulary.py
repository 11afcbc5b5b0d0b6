"""All that an example can name, apart from the rules that give it its meaning."""

from collections.abc import Mapping
from typing import Any

from botbook.analysis.scope import Symbols, unknown_name
from botbook.analysis.settings import domain_of, read_typed
from botbook.analysis.signatures import USES
from botbook.diagnostics import Problem, Report
from botbook.model.expressions import Type
from botbook.model.game import PARTS, Fact, Game, Rule, Term
from botbook.runtime.facts import Domain
from botbook.syntax.values import Word


class Vocabulary:
    def __init__(self, game: Game, symbols: Symbols) -> None:
        def domain(of: Type) -> Domain:
            return domain_of(of, symbols.values(of) if of.kind else ())

        declared = game.declarations.values()
        self.facts: dict[str, Domain] = {}
        for fact in game.all(Fact):
            self.facts |= dict.fromkeys((key for key, _ in game.instances(fact)), domain(fact.type))
        self.params = {
            each.id: {param.name: domain(param.type) for param in each.params}
            for each in declared
            if isinstance(each, Rule | Term)
        }
        self.rules = {each.id for each in game.all(Rule)}
        self.windows = self.rules | {each.id for each in game.phases}
        self.parts = PARTS if game.play else ()
        self.favors = set(game.favors)
        self.answers = {*game.kinds, *(param.name for each in declared for param in each.params)}
        self.broken = {str(each) for each in symbols.broken}
        self.incomplete, self.has_errors = symbols.incomplete, bool(symbols.report.errors)
        self.accepted: set[tuple[str, str]] = set()

    def _unknown(self, name: Word, what: str, known: Any) -> Exception:
        return unknown_name(name, what, known, self.incomplete or name in self.broken)

    def check_id(self, question: str, name: Word) -> None:
        if question == "settle":
            id = name.partition("@")[0].partition(".")[0]
            if id not in self.favors and not self.has_errors:  # its rule may be the broken one
                raise self._unknown(name, "favor", self.favors)
        elif question == "ask" and name not in self.params:
            raise self._unknown(name, "rule, table or term", self.params)
        elif question == "offers" and name not in self.windows:
            raise self._unknown(name, "rule or phase", self.windows)
        elif question == "play" and name not in self.parts and not self.has_errors:
            hint = f"give the rules a `play:`, and name one of: {', '.join(PARTS)}"
            raise Problem("unknown-name", f"the order of play has no `{name}`", name.at, hint)

    def check_facts(self, facts: Mapping[Word, Any], asked: str, report: Report) -> None:
        params = self.params.get(asked, {})
        for name, text in facts.items():
            is_plain = text.__class__ is Word and name not in params
            if is_plain and (name, text) in self.accepted:
                continue
            with report.catching():
                if domain := params.get(name) or self.facts.get(name.partition("#")[0]):
                    read_typed(name, text, domain)
                    self.accepted.update([(name, text)] * is_plain)
                elif not self._is_answer(name):
                    raise self._unknown(name, "fact", [*self.facts, *params])

    def _is_answer(self, name: str) -> bool:
        """Choices, uses of a favor and other rules' parameters, which the engine checks."""
        stem = name.partition(".")[0]
        return stem in ("choice", USES) or stem in self.broken or name in self.answers
