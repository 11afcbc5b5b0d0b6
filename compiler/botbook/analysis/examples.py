"""Reads a game's examples: a question, the facts, and what should come out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from botbook.analysis.scope import Symbols
from botbook.analysis.settings import read_typed
from botbook.analysis.signatures import USES
from botbook.diagnostics import Problem, Span
from botbook.model.expressions import Type
from botbook.model.game import Fact, Game, Rule, Term
from botbook.syntax.schema import document_problems
from botbook.syntax.values import Word
from botbook.syntax.yaml_reader import Mapping, Sequence

_QUESTIONS = ("ask", "settle", "offers")


@dataclass(frozen=True)
class Example:
    """Facts and expectations stay text; the engine reads them by their declared types."""

    name: str
    question: str
    id: str
    facts: dict[str, Any]
    buy: tuple[str, ...]
    window: str | None
    expect: dict[str, Any]
    at: Span


def read_examples(document: Any, path: str, reader: "ExampleReader") -> list[Example]:
    symbols = reader.symbols
    listed = document.get("examples") if isinstance(document, Mapping) else None
    entries = listed if isinstance(listed, Sequence) else []
    head = Mapping({**document, "examples": []}) if entries else document
    for problem in document_problems(head, "examples", Span(path)):
        symbols.report.add(problem)
    examples: list[Example] = []
    for entry in entries:
        with symbols.report.catching():
            examples += reader.entry(entry)
    return examples


def _shape(part: Any, key: str = "") -> Any:
    """All that the schema can tell apart, so that examples of one shape are validated once."""
    if isinstance(part, str):
        return str(part) if key == "outcome" else ""
    if isinstance(part, list):
        return ("list", frozenset([_shape(each, key) for each in part]))
    if key in ("facts", "changes", "events"):
        return frozenset([_shape(each) for each in part.values() if each.__class__ is not Word])
    return frozenset((name, _shape(value, name)) for name, value in part.items())


_VALID_SHAPES: set[Any] = set()


class ExampleReader:
    def __init__(self, game: Game, symbols: Symbols) -> None:
        self.game, self.symbols = game, symbols
        self.types: dict[str, Type] = {
            key: fact.type for fact in game.all(Fact) for key, _ in game.instances(fact)
        }
        self.names = {*game.kinds, *(p.name for d in game.declarations.values() for p in d.params)}
        self.checked: set[tuple[str, str]] = set()

    def entry(self, entry: Any) -> Iterator[Example]:
        cases = entry.get("cases") if isinstance(entry, Mapping) else None
        if isinstance(cases, Sequence) and cases:
            head = Mapping({key: value for key, value in entry.items() if key != "cases"})
            head.at = entry.at
            parts = [(head, "example"), *((case, "case") for case in cases)]
        else:
            parts, cases = [(entry, "example")], [entry]
        if False in [self._is_valid(*part) for part in parts]:
            return
        asked = [word for word in _QUESTIONS if word in entry]
        if len(asked) != 1:
            hint = "give it exactly one of `ask:`, `settle:` and `offers:`"
            raise Problem("missing-key", "this example has no clear question", entry.at, hint)
        if ("expect" in entry) == ("cases" in entry):
            message = "this example needs either `expect` or `cases`"
            hint = "say what should come out, as in `expect: {value: 2}`"
            raise Problem("missing-key", message, entry.at, hint)
        question = asked[0]
        self._check_id(question, entry[question])
        for number, case in enumerate(cases, 1):
            facts = {**entry.get("facts", {}), **case.get("facts", {})}
            buy = tuple(case.get("buy", entry.get("buy", ())))
            for purchase in buy:
                self._check_id("settle", purchase)
            self._check_expectation(case["expect"], question, entry[question])
            if "error" not in case["expect"]:
                self._check_facts(facts, question, entry[question])
            name = (
                entry["name"] if case is entry else f"{entry['name']} ({case.get('name', number)})"
            )
            id, window = str(entry[question]), entry.get("window")
            yield Example(str(name), question, id, facts, buy, window, case["expect"], case.at)

    def _is_valid(self, part: Any, definition: str) -> bool:
        shape = (definition, _shape(part))
        if shape not in _VALID_SHAPES:
            problems = list(document_problems(part, "examples", part.at, definition))
            for problem in problems:
                self.symbols.report.add(problem)
            if problems:
                return False
            _VALID_SHAPES.add(shape)
        return True

    def _check_expectation(self, expect: Any, question: str, id: str) -> None:
        for event in expect.get("events", ()):
            if not event:
                message, hint = "any event fits this one", "name its `action`, and what matters"
                self.symbols.report.add(
                    Problem("vague", message, event.at, hint, severity="warning")
                )
        asks_a_rule = question == "ask" and isinstance(self.game.declarations[id], Rule)
        if "applies" in expect and (not asks_a_rule or len(expect) > 1):
            message = "`applies` stands alone, under `ask:` and a rule"
            raise Problem("misplaced", message, expect.at, "give it a case of its own")

    def _check_id(self, question: str, name: Any) -> None:
        game = self.game
        if question == "settle":
            found = name.partition("@")[0].partition(".")[0] in game.favors
            found = found or bool(self.symbols.report.errors)  # its rule may be the broken one
        elif question == "ask":
            found = isinstance(game.declarations.get(name), Rule | Term)
        else:
            found = name in [each.id for each in [*game.all(Rule), *game.phases]]
        if not found:
            what = {"ask": "rule, table or term", "settle": "favor"}.get(question, "rule or phase")
            known = game.favors if question == "settle" else game.declarations
            raise self.symbols.unknown(name, what, known)

    def _check_facts(self, facts: dict[Any, Any], question: str, id: str) -> None:
        asked = self.game.declarations.get(id) if question == "ask" else None
        params = {param.name: param.type for param in asked.params} if asked else {}
        for name, text in facts.items():
            if text.__class__ is Word and (name, text) in self.checked and name not in params:
                continue
            of = params.get(name) or self.types.get(name.partition("#")[0])
            with self.symbols.report.catching():
                if of:
                    read_typed(name, text, of, self.symbols)
                    self.checked |= set() if name in params else {(name, str(text))}
                elif not self._is_answer(name):
                    raise self.symbols.unknown(name, "fact", [*self.types, *params])

    def _is_answer(self, name: str) -> bool:
        """Choices, uses of a favor and other rules' parameters, which the engine checks."""
        stem = name.partition(".")[0]
        return stem in ("choice", USES) or stem in self.symbols.broken or name in self.names
