"""`botbook ask`."""

import json
from pathlib import Path
from typing import Any

import click

from botbook.commands.arguments import GameName, assignments, facts_file
from botbook.diagnostics import UserError
from botbook.emitters.python.module import load_engine
from botbook.english import outcomes
from botbook.english.steps import order
from botbook.english.voice import Voice
from botbook.english.words import plain, sentence
from botbook.model.game import Game, Rule
from botbook.model.steps import ForEach, Repeat
from botbook.model.tree import walk
from botbook.project.loading import load_game
from botbook.runtime.engine import Engine
from botbook.runtime.facts import FactError
from botbook.runtime.outcomes import Result

LOOP_LINES = 20


@click.command("ask")
@click.argument("game", type=GameName())
@click.argument("id")
@click.argument("given", nargs=-1, metavar="[FACT=VALUE]...")
@click.option(
    "--facts",
    "path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read facts from a YAML or JSON file.",
)
@click.option("--buy", multiple=True, metavar="FAVOR", help="Buy a favor; may be repeated.")
@click.option("--json", "as_json", is_flag=True, help="Print the outcome as JSON.")
def command(
    game: str,
    id: str,
    given: tuple[str, ...],
    path: Path | None,
    buy: tuple[str, ...],
    as_json: bool,
) -> None:
    """Make one decision and give its reasons. ID may also be a favor, which is then settled."""
    texts = {**(facts_file(path) if path else {}), **assignments(given)}
    model = load_game(game).game
    engine = Engine(load_engine(model).rules)  # as a program has it, with nothing private
    try:
        facts = engine.rules.read(id, texts)
        outcome = engine.run(id, facts, buy=buy)
    except FactError as error:
        place = getattr(texts.get(error.fact), "at", None)
        raise UserError(f"{place}: {error}" if place else str(error), status=2) from None
    if as_json:
        click.echo(json.dumps(outcome, indent=2, ensure_ascii=False))
        return
    if outcome["outcome"] == "unknown" and ("loop" in outcome or "limit" in outcome):
        # Its thousands of rounds would bury the reason.
        outcome["trace"] = outcome["trace"][:LOOP_LINES]
    if buy:
        try:
            _section("Without the favor", _summary(engine.run(id, facts)))
        except FactError as error:
            _section("Without the favor", [f"These answers do not fit: {error}"])
    _section("With the favor" if buy else "Result", _summary(outcome) + _loop_place(model, outcome))
    _section(
        "Changes",
        [f"{key} = {_shown(value)}" for key, value in outcome["changes"].items()]
        + [f"{key} {amount:+}" for key, amount in outcome["adjustments"].items()],
    )
    offers = [f"{each['favor']} - {outcomes.offer_line(each)}" for each in outcome["offers"]]
    _section("Favors on offer (--buy)", offers)
    _section("Why", outcomes.reasons(outcome["trace"]))


def _summary(outcome: Result) -> list[str]:
    lines = outcomes.refusals(outcome) + outcomes.deeds(outcome)
    if outcome["outcome"] == "unknown" and lines[-1:] == [outcome["gap"]]:
        lines.pop()
    return lines if outcome["outcome"] == "decided" else lines + outcomes.request(outcome)


def _loop_place(game: Game, outcome: Result) -> list[str]:
    """The engine holds no line numbers, so that a comment never changes it; the model does."""
    if outcome["outcome"] != "unknown" or "loop" not in outcome:
        return []
    rule = game.get(outcome["loop"]["rule"], Rule)
    voice = Voice(game).inside(rule)
    found = [each for each in walk(rule) if isinstance(each, Repeat | ForEach)]
    loops = {plain(sentence(order(voice, each), "")): each.at for each in found}
    return [f"The loop is at {loops.get(outcome['loop']['line'], rule.at)}."]


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(value)
    if value is None or isinstance(value, bool):
        return {None: "to be read from the board again", True: "yes", False: "no"}[value]
    return str(value)


def _section(title: str, lines: list[str]) -> None:
    if lines:
        click.secho(f"{title}:", bold=True)
        click.echo("".join(f"  {line}\n" for line in lines), nl=False)
