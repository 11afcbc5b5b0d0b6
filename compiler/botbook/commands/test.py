"""`botbook test`."""

import click

from botbook.diagnostics import Report, printable
from botbook.emitters.python.module import load_engine
from botbook.project.examples import answer, mismatches, untried
from botbook.project.loading import load_all, project_sources, require_project, select


@click.command("test")
@click.argument("game", required=False)
@click.option("--coverage", is_flag=True, help="Also name every row, branch and favor not reached.")
def command(game: str | None, coverage: bool) -> None:
    """Run the handbook's examples on the generated engine."""
    sources = project_sources(require_project())
    passed = failed = missed = 0
    report = Report()
    handbooks = load_all(select(sources, game) if game else sources, report)
    report.problems = [each for each in report.problems if each.code in ("vague", "stale-seal")]
    if report.problems:
        click.echo(report.as_text())
    for id, handbook in handbooks.items():
        engine = load_engine(handbook.game)
        if not handbook.examples:
            click.echo(f"{id} has no examples: add handbook/{id}/NN-phase.examples.yaml")
        for example in handbook.examples:
            problems = list(mismatches(example, answer(handbook.game, engine, example)))
            passed, failed = passed + (not problems), failed + bool(problems)
            if problems:
                click.echo(printable(f"{example.at}: failed: {example.name}"))
            for problem in problems:
                click.echo(printable(f"  {problem}"))
        for each in untried(handbook) if coverage else ():
            click.echo(f"{each.at}: not reached: {each.what}")
            missed += 1
    if coverage:
        click.echo(f"Rows, branches and favors that no example reaches: {missed or 'none'}.")
    click.echo(f"{passed} passed, {failed} failed")
    raise SystemExit(1 if failed or missed else 0)
