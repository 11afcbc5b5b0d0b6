"""`botbook list`."""

import json
from textwrap import fill

import click

from botbook.commands.arguments import GameName
from botbook.emitters.catalogue import catalogue, vocabulary
from botbook.project.loading import load_game


@click.command("list")
@click.argument("game", type=GameName())
@click.option("--facts", "of_facts", is_flag=True, help="List the facts and events instead.")
@click.option("--json", "as_json", is_flag=True, help="A list of objects with `id` and `kind`.")
def command(game: str, of_facts: bool, as_json: bool) -> None:
    """List a game's rules, tables and favors, with the facts that each can read."""
    model = load_game(game).game
    entries = vocabulary(model) if of_facts else catalogue(model)
    if as_json:
        click.echo(json.dumps(entries, indent=2, ensure_ascii=False))
        return
    for entry in entries:
        words = entry.get("title") or f"{entry['question']} Takes {entry['accepts']}."
        words += " (retired)" * entry.get("retired", False)
        click.echo(f"{entry['kind']:<5} {click.style(entry['id'], bold=True)}: {words}")
        details = {
            "for": [*entry.get("parameters", ()), *entry.get("for_each", ())],
            "in": [entry["rule"]] if "rule" in entry else [],
            "reads": entry.get("facts"),
            "gives": entry.get("events"),
            "fields": entry.get("fields"),
            **entry.get("per", {}),
        }
        for label, names in details.items():
            if names:
                line = f"{label}: {', '.join(names)}"
                click.echo(fill(line, 100, initial_indent=" " * 6, subsequent_indent=" " * 8))
