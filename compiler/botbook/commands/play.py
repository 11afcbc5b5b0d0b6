"""`botbook play`."""

import secrets
from pathlib import Path

import click

from botbook.commands.arguments import GameName, assignments
from botbook.diagnostics import UserError
from botbook.emitters.python.module import load_engine
from botbook.play.session import Session
from botbook.play.state import Record, opening_state
from botbook.play.table import Table
from botbook.play.terminal import Terminal
from botbook.project.loading import load_game
from botbook.project.saves import SaveFile
from botbook.runtime.facts import FactError


@click.command("play")
@click.argument("game", type=GameName())
@click.argument("given", nargs=-1, metavar="[FACT=VALUE]...")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to save to and resume from.  [default: GAME.save.json]",
)
@click.option("--seed", type=int, help="Seeds the dice and draws of a new game.")
@click.option(
    "--auto-roll", is_flag=True, help="Roll and draw without asking, unless a favor is open."
)
def command(
    game: str, given: tuple[str, ...], save: Path | None, seed: int | None, auto_roll: bool
) -> None:
    """Run the bot through a whole game at the table. Facts given here start a new game."""
    texts, model = assignments(given), load_game(game).game
    if model.play is None:
        raise UserError(f"{game} has no order of play; add a `play:` declaration to a rule file")
    engine, screen = load_engine(model), Terminal()
    version = engine.rules.version
    file = SaveFile(save or Path(f"{game}.save.json"))
    record = file.load(game)
    if record is None:
        try:
            facts = engine.checked(engine.rules.read("", texts))
        except FactError as error:
            raise UserError(str(error), status=2) from None
        start = opening_state({k: list(v) if isinstance(v, tuple) else v for k, v in facts.items()})
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        record = Record(game, version, seed, auto_roll, start)
        screen.show(
            f"{model.settings.title}: a new game, saved in {file.path}. Type `help` at any prompt."
        )
    else:
        screen.show(f"{model.settings.title}: resuming {file.path}.")
        if texts or seed not in (None, record.seed):
            screen.show(
                "It keeps its own facts and seed; for a new game, name another file with --save."
            )
        if record.rules != version:
            screen.show(
                f"The rules have changed since this was saved ({record.rules} → {version}). "
                "The past stays as it was played; the new rules apply from this step on.",
                "problem",
            )
        record.rules, record.auto_roll = version, record.auto_roll or auto_roll
    session = Session(model, engine, record)
    if session.lost:
        screen.show(
            f"These rules cannot use what was kept as {'; '.join(session.lost)}.", "problem"
        )
    if file.last_seen is None:
        file.save(record)
    Table(session, screen, lambda: file.save(record)).run()
    screen.show(f"Saved in {file.path}.")
