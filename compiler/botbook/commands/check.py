"""`botbook check`."""

import json
import os
from pathlib import Path

import click

from botbook.analysis.printing import insist_on_seals
from botbook.commands import plural
from botbook.diagnostics import Report
from botbook.project.artwork import illustrated
from botbook.project.aside import read_examples_aside
from botbook.project.loading import compile_games, project_sources, require_project
from botbook.project.misnamed import passed_over
from botbook.project.revisions import repository_top


@click.command("check")
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text")
def command(style: str) -> None:
    """Report every problem in the rule files, game.yaml and the examples."""
    root, report = require_project(), Report()
    sources = project_sources(root)
    for handbook in compile_games(sources, report, read_examples_aside).values():
        illustrated(handbook.game, root / "handbook", report)
    insist_on_seals(report)
    report.problems += passed_over(root)
    if style == "json":
        click.echo(json.dumps(report.as_json(), indent=2, ensure_ascii=False))
    else:
        if report.problems:
            click.echo(
                report.as_annotations(_prefix(root)) if style == "github" else report.as_text()
            )
        listed = report.in_order()
        errors = sum(problem.severity == "error" for problem in listed)
        counts = f"{plural(errors, 'error')}, {plural(len(listed) - errors, 'warning')}"
        click.echo(f"Checked {', '.join(sources)}: {counts}.")
    raise SystemExit(1 if report.errors else 0)


def _prefix(root: Path) -> str:
    """Annotations name files from the top of the repository."""
    top = repository_top(root) or Path(os.environ.get("GITHUB_WORKSPACE", root)).resolve()
    return f"{root.relative_to(top).as_posix()}/" if top in root.parents else ""
