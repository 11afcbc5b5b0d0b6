"""Checks game.yaml against the rule files, and reads YAML text by a declared type."""

from typing import Any

from botbook.analysis.at_the_table import with_table_settings
from botbook.analysis.scope import Scope, Symbols
from botbook.analysis.steps import read_fact
from botbook.diagnostics import Problem
from botbook.model.expressions import Type, Value
from botbook.model.game import Settings
from botbook.runtime.facts import Domain, FactError

MAX_NARROWINGS = 64


def domain_of(of: Type, values: tuple[str, ...]) -> Domain:
    return Domain(of.base, of.kind, values, of.low, of.high)


def read_typed(name: str, text: Any, domain: Domain) -> Any:
    try:
        return domain.read(name, text)
    except FactError as error:
        raise Problem("wrong-value", str(error), text.at, "correct the value") from None


def read_settings(id: str, document: Any, symbols: Symbols) -> Settings:
    if document is None:
        return Settings(id)
    scope = Scope(symbols)
    options: dict[str, Value] = {}
    for name, text in document.get("options", {}).items():
        with symbols.report.catching():
            fact = read_fact(name, scope)
            if fact.params or fact.type.sequence:
                hint = "make it a yes/no, a number or a kind"
                raise Problem("wrong-type", f"`{name}` is not a single value", name.at, hint)
            values = symbols.values(fact.type) if fact.type.kind else ()
            options[fact.id] = read_typed(name, text, domain_of(fact.type, values))
    narrow, combinations = [], 1
    for name in document.get("narrow", []):
        with symbols.report.catching():
            fact = read_fact(name, scope)
            combinations *= _choices(fact.type, symbols) + 1
            if fact.params or combinations > MAX_NARROWINGS:
                message = f"`{name}` has too many values to narrow by"
                hint = f"name single facts with at most {MAX_NARROWINGS} combinations in all"
                raise Problem("too-large", message, name.at, hint)
            narrow.append(fact.id)
    texts: dict[str, Any] = {
        key: str(document[key]) for key in ("credits", "currency", "chooser") if key in document
    }
    settings = Settings(
        str(document["title"]),
        narrow=tuple(narrow),
        options=tuple(sorted(options.items())),
        hides_bookkeeping=document.get("bookkeeping") == "off sheet",
        **texts,
    )
    return with_table_settings(settings, document, symbols)


def _choices(of: Type, symbols: Symbols) -> int:
    if of.base == "kind":
        return len(symbols.values(of))
    if of.low is not None and of.high is not None:
        return of.high - of.low + 1
    return 2 if of.base == "flag" else MAX_NARROWINGS
