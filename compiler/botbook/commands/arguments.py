"""Games and facts on the command line, and facts in files."""

from pathlib import Path
from typing import Any

import click

from botbook.diagnostics import CompileError, Problem, Report, Span, UserError
from botbook.project.loading import game_names, handbook_folder, read_sources
from botbook.syntax.text import MAX_FILE_BYTES, decode
from botbook.syntax.yaml_reader import Mapping, read_yaml


class GameName(click.types.StringParamType):
    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None = None) -> str:
        return f"The games here are: {game_names(read_sources(handbook_folder()))}."


def assignments(words: tuple[str, ...]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or not name:
            raise UserError(f"`{word}` is not a fact; write it as name=value", status=2)
        if name in facts:
            raise UserError(f"`{name}` is given twice; remove one", status=2)
        facts[name] = value
    return facts


def facts_file(path: Path) -> dict[str, Any]:
    """YAML or JSON. `ships: {north: 1}` may stand for `ships.north: 1`."""
    report, facts = Report(), {}
    with path.open("rb") as file, report.catching():
        text = decode(file.read(MAX_FILE_BYTES + 1), str(path), report)
        # Tabs may indent JSON, but not YAML.
        text = text.replace("\t", " ") if text.lstrip().startswith("{") else text
        document = read_yaml(text, str(path), report)
        if not isinstance(document, Mapping):
            hint = "write one `fact: value` on each line"
            raise Problem("wrong-shape", "this is not a set of facts", Span(str(path)), hint)
        facts = _flattened(document, "")
    if report.errors:
        raise CompileError(report)
    return facts


def _flattened(document: Mapping, prefix: str) -> dict[str, Any]:
    facts = {}
    for name, value in document.items():
        if isinstance(value, Mapping):
            facts.update(_flattened(value, f"{prefix}{name}."))
        elif value != "null":
            facts[prefix + name] = value
    return facts
