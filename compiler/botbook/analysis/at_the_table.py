"""What game.yaml says of a game in progress, and the figures that labels take from tables."""

import re
from collections.abc import Mapping
from typing import Any

from botbook.analysis.scope import Scope, Symbols
from botbook.analysis.steps import read_fact
from botbook.diagnostics import Problem
from botbook.model.game import Fact, Kind, Rule, Settings, Term
from botbook.model.ranges import plain_cell
from botbook.runtime.entries import _spelled
from botbook.syntax.values import Word

MOST_MARKS = 100


def with_table_settings(settings: Settings, document: Any, symbols: Symbols) -> Settings:
    scope = Scope(symbols)

    def facts(names: list[Word]) -> tuple[str, ...]:
        found = []
        for name in names:
            with symbols.report.catching():
                found.append(read_fact(name, scope).id)
        return tuple(found)

    printed, asides = [], []
    for name, table in document.get("printed_as", {}).items():
        with symbols.report.catching():
            printed.append((str(name), _marks(read_fact(name, scope), table, symbols)))
    for name in document.get("asides", []):
        with symbols.report.catching():
            asides.append(symbols.id_of(name, Rule, "rule"))
    return settings.but(
        pinned=facts(document.get("pinned", [])),
        groups=tuple((str(x), facts(names)) for x, names in document.get("groups", {}).items()),
        printed_as=tuple(printed),
        asides=tuple(asides),
    )


def _marks(fact: Fact, name: Word, symbols: Symbols) -> str:
    table, low, high = (
        symbols.complete.get(symbols.id_of(name, Term, "table")),
        fact.type.low,
        fact.type.high,
    )
    spaces = range(0) if low is None or high is None else range(low, high + 1)
    cells = [plain_cell(table, each) for each in spaces[: MOST_MARKS + 1]]
    keys = getattr(getattr(table, "value", None), "keys", ())
    if not (cells and all(cells) and len(set(cells)) == len(spaces) and keys == (fact.ref,)):
        hint = (
            f"give `{fact.id}` a range of at most {MOST_MARKS} values, and name a table "
            f"`by {fact.id}` that has a different plain value for each"
        )
        raise Problem("wrong-type", f"`{name}` does not mark the track", name.at, hint)
    return str(name)


def with_figures(kind: Kind, declared: Mapping[str, object], currency: str) -> Kind:
    """In a label, `{price}` is that value's cell in the table `price`. Other braces are text."""

    def filled(label: str, value: str) -> str:
        def figure(hole: re.Match[str]) -> str:
            cell = plain_cell(declared.get(hole[1]), value)
            if cell is None or not cell.type.numeric:
                return hole[0]
            return _spelled(int(cell.value), currency * (cell.type.base == "money"))

        return re.sub(r"\{(\w+)\}", figure, label) if "{" in label else label

    return kind.but(labels=tuple(map(filled, kind.labels, kind.values)))
