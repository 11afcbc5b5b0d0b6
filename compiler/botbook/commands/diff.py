"""`botbook diff`."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import click

from botbook.analysis.examples import Example, read_examples
from botbook.diagnostics import Report, UserError
from botbook.diff.report import GROUPS, game_report, one_sided
from botbook.emitters.templating import render
from botbook.model.game import Game
from botbook.project.loading import compile_games, find_project, require_project, rules_only
from botbook.project.revisions import read_side


@click.command("diff")
@click.argument("old", default="HEAD")
@click.argument("new", required=False)
@click.option("--format", "style", type=click.Choice(["text", "markdown", "json"]), default="text")
@click.option("--exit-code", is_flag=True, help="Exit with 1 if the rules differ, as git does.")
def command(old: str, new: str | None, style: str, exit_code: bool) -> None:
    """Say what changed between two git revisions or project folders, in the game's terms.

    OLD defaults to HEAD, and NEW to the working tree.
    """
    root = find_project() or Path.cwd()
    after = read_side(new or str(require_project()), root)
    before = read_side(old, root)
    games: list[dict[str, Any]] = []
    for id in sorted({*before, *after}):
        if rules_only(before.get(id, {})) == rules_only(after.get(id, {})):
            continue
        was = _compiled(id, rules_only(before[id]), old) if id in before else None
        now = _compiled(id, after[id], new or "the working tree") if id in after else None
        if was and now:
            games += filter(None, [game_report(was.game, now.game, now.examples)])
        elif only := was or now:
            games.append(one_sided(only.game, "added" if now else "removed"))
    if style == "json":
        report = {"format": 1, "old": old, "new": new, "games": games}
        click.echo(json.dumps(report, indent=2, ensure_ascii=False))
    else:
        template = "diff.txt.jinja" if style == "text" else "diff.markdown.jinja"
        click.echo(render(template, games=games, groups=GROUPS), nl=False)
    raise SystemExit(1 if exit_code and games else 0)


class _Compiled(NamedTuple):
    game: Game
    examples: Iterator[Example]  # read only when they are wanted


def _compiled(id: str, files: Mapping[str, bytes], side: str) -> _Compiled:
    """Examples only supply positions here, so a broken one is passed over."""
    report = Report(wants_warnings=False)
    handbooks = compile_games({id: rules_only(files)}, report)
    if report.errors:
        click.echo(report.as_text() + "\n", err=True)
        raise UserError(f"{id} does not compile in {side}, so nothing was compared")

    def examples() -> Iterator[Example]:
        yield from read_examples(files)(handbooks[id].vocabulary)().examples

    return _Compiled(handbooks[id].game, examples())
