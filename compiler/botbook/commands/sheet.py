"""`botbook sheet`."""

from pathlib import Path

import click

from botbook.analysis.settings import domain_of
from botbook.commands.arguments import GameName, assignments
from botbook.diagnostics import Report, UserError, suggest
from botbook.emitters.sheets import PAPERS, pdf, sheet
from botbook.english.document import Documents
from botbook.model.expressions import Value
from botbook.model.game import Fact, Game
from botbook.project.artwork import illustrated
from botbook.project.loading import find_project, game_sources, handbook_folder, load_to_print
from botbook.project.site_settings import site_address
from botbook.project.writing import write_file
from botbook.runtime.facts import FactError


@click.command("sheet")
@click.argument("game", type=GameName())
@click.argument("given", nargs=-1, metavar="[FACT=VALUE]...")
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
def command(game: str, given: tuple[str, ...], output: Path, paper: str) -> None:
    """Print a cheat sheet as a PDF, narrowed to the facts given."""
    if output.suffix.lower() != ".pdf":
        raise UserError(f"a sheet is a PDF; name it `{output.stem}.pdf`", status=2)
    texts = assignments(given)
    report = Report()
    handbook = load_to_print(game_sources(game), report)[game]
    model, artwork = illustrated(handbook.game, handbook_folder(), report)
    names = sorted(texts, key=lambda name: [*model.settings.narrow, name].index(name))
    printed = sheet(Documents(model), {name: _value(model, name, texts[name]) for name in names})
    write_file(output, pdf(printed, paper, artwork, site_address(find_project())))
    report.problems = [each for each in report.problems if each.code != "unused"]  # see examples
    if report.problems:
        click.echo(report.as_text(), err=True)
    click.echo(f"Wrote {output}: {printed.label}, rules version {printed.version}.")


def _value(game: Game, name: str, text: str) -> Value:
    single = {f.id: f.type for f in game.all(Fact) if not f.params and not f.type.sequence}
    if name not in single:
        hint = suggest(name, single, f"try: {', '.join(game.settings.narrow) or 'no fact at all'}")
        raise UserError(f"a sheet cannot be narrowed by `{name}`; {hint}", status=2)
    of = single[name]
    try:
        value: Value = domain_of(of, game.kinds[of.kind].values if of.kind else ()).read(name, text)
    except FactError as error:
        raise UserError(str(error), status=2) from None
    return value
