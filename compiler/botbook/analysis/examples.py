"""Reads a game's examples: a question, the facts, and what should come out.

Their form is checked first, which needs no rules; then the names in them, against a vocabulary.
"""

from collections.abc import Callable, Iterator
from collections.abc import Mapping as Files
from functools import partial
from typing import Any, NamedTuple

from botbook.analysis.vocabulary import Vocabulary
from botbook.diagnostics import Problem, Report, Span
from botbook.syntax.schema import document_problems
from botbook.syntax.text import decode
from botbook.syntax.values import Word
from botbook.syntax.yaml_reader import Mapping, Sequence, read_yaml

_QUESTIONS = ("ask", "settle", "offers", "play")
_VALID_FEATURES: set[str] = set()


class Example(NamedTuple):
    """Facts and expectations stay text; the engine reads them by their declared types."""

    name: str
    question: str
    id: Word
    facts: dict[Any, Any]
    buy: tuple[Word, ...]
    window: str | None
    expect: Mapping
    at: Span


class Checked(NamedTuple):
    examples: tuple[Example, ...]
    asked: set[str]
    report: Report


Checker = Callable[[Vocabulary], Callable[[], Checked]]  # it may go on in another process


def read_examples(files: Files[str, bytes]) -> Checker:
    examples, report = list[Example](), Report()
    for path in sorted(files):
        if path.endswith((".yaml", ".yml")) and not path.endswith("/game.yaml"):
            with report.catching():
                document = read_yaml(decode(files[path], path, report), path, report)
                examples += _in_file(document, path, report)
    return lambda vocabulary: partial(_checked, examples, report, vocabulary)


def _checked(examples: list[Example], read: Report, vocabulary: Vocabulary) -> Checked:
    sound, report = [], Report(list(read.problems), read.texts)
    for each in examples:
        with report.catching():
            vocabulary.check_id(each.question, each.id)
            for purchase in each.buy:
                vocabulary.check_id("settle", purchase)
            asked = each.id if each.question == "ask" else ""
            if "applies" in each.expect and (asked not in vocabulary.rules or len(each.expect) > 1):
                message = "`applies` stands alone, under `ask:` and a rule"
                raise Problem("misplaced", message, each.expect.at, "give it a case of its own")
            if "error" not in each.expect:
                vocabulary.check_facts(each.facts, asked, report)
            sound.append(each)
    return Checked(tuple(sound), {str(each.id) for each in sound}, report)


def _in_file(document: Any, path: str, report: Report) -> Iterator[Example]:
    listed = document.get("examples") if isinstance(document, Mapping) else None
    entries = listed if isinstance(listed, Sequence) else []
    head = Mapping({**document, "examples": []}) if entries else document
    for problem in document_problems(head, "examples", Span(path)):
        report.add(problem)
    for entry in entries:
        with report.catching():
            yield from _in_entry(entry, report)


def _in_entry(entry: Any, report: Report) -> Iterator[Example]:
    cases = entry.get("cases") if isinstance(entry, Mapping) else None
    if isinstance(cases, Sequence) and cases:
        head = Mapping({key: value for key, value in entry.items() if key != "cases"})
        head.at = entry.at
        parts = [(head, "example"), *((case, "case") for case in cases)]
    else:
        parts, cases = [(entry, "example")], [entry]
    if False in [_is_valid(*part, report) for part in parts]:
        return
    asked = [word for word in _QUESTIONS if word in entry]
    if len(asked) != 1:
        hint = "give it exactly one of `ask:`, `settle:`, `offers:` and `play:`"
        raise Problem("missing-key", "this example has no clear question", entry.at, hint)
    if ("expect" in entry) == ("cases" in entry):
        message = "this example needs either `expect` or `cases`"
        hint = "say what should come out, as in `expect: {value: 2}`"
        raise Problem("missing-key", message, entry.at, hint)
    question, window = asked[0], entry.get("window")
    for number, case in enumerate(cases, 1):
        facts = {**entry.get("facts", {}), **case.get("facts", {})}
        buy, expect = tuple(case.get("buy", entry.get("buy", ()))), case["expect"]
        for event in (each for each in expect.get("events", ()) if not each):
            message, hint = "any event fits this one", "name its `action`, and what matters"
            report.add(Problem("vague", message, event.at, hint, severity="warning"))
        name = entry["name"] if case is entry else f"{entry['name']} ({case.get('name', number)})"
        yield Example(str(name), question, entry[question], facts, buy, window, expect, case.at)


def _is_valid(part: Any, definition: str, report: Report) -> bool:
    features = _features(part, definition, set())
    if features <= _VALID_FEATURES:
        return True
    problems = list(document_problems(part, "examples", part.at, definition))
    report.problems += problems
    _VALID_FEATURES.update(() if problems else features)
    return not problems


def _features(part: Any, path: str, found: set[str]) -> set[str]:
    """All that the schema can tell apart. It judges each key on its own, so an example needs no
    validating if each of its features has been seen in a valid one."""
    if part.__class__ is Word:
        found.add(f"{path}={part}" if path.endswith("/outcome") else path)
    elif not part:
        found.add(f"{path} empty {part.__class__.__name__}")
    elif part.__class__ is Sequence:
        found.add(f"{path} list")
        for each in part:
            _features(each, f"{path}[]", found)
    elif path.endswith(("/facts", "/changes", "/events[]")):
        found.add(f"{path} mapping")
        for each in part.values():
            if each.__class__ is not Word:
                _features(each, f"{path}/*", found)
    else:
        found.add(f"{path} mapping {'name' in part} {'expect' in part}")
        for name, each in part.items():
            _features(each, f"{path}/{name}" if name.isalpha() else f"{path}/?", found)
    return found
