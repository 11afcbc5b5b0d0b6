"""`botbook new`."""

import shlex
from pathlib import Path

import click

from botbook.diagnostics import UserError
from botbook.project.github import REQUIREMENTS, missing_workflows, pinned_to_this_botbook
from botbook.project.loading import bundled_handbook, read_sources, select
from botbook.project.writing import commit

IGNORED = b"site/_build/\n__pycache__/\n.botbook-*/\n.venv/\n*.save.json\n"
ATTRIBUTES = b"# `botbook build --check` compares bytes.\n* text=auto eol=lf\n"


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "game", metavar="GAME", help="Start from a copy of a bundled game.")
@click.option(
    "--workflows",
    is_flag=True,
    help="Add no game: give a project the workflows that it lacks, and pin them to this botbook.",
)
def command(folder: Path, game: str | None, workflows: bool) -> None:
    """Start a project with a small starter bot, or with a copy of a bundled game."""
    if workflows and game:
        raise click.UsageError("--workflows adds no game, so leave --from out")
    if workflows:
        _renew_workflows(folder)
        return
    sources = read_sources(bundled_handbook() if game else bundled_handbook() / "_starter")
    id = game or next(iter(sources))
    files = dict(select(sources, id)[id])
    if (folder / "handbook" / id).exists():
        raise UserError(f"{folder / 'handbook' / id} already exists; choose another folder")
    if not (folder / "handbook").exists():  # a project that is there may have dropped them
        files |= missing_workflows(folder)
        files |= {} if (folder / REQUIREMENTS).exists() else pinned_to_this_botbook(folder)[0]
        files |= {} if (folder / ".gitattributes").exists() else {".gitattributes": ATTRIBUTES}
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = IGNORED
    folder.mkdir(parents=True, exist_ok=True)
    commit(folder, files, [])
    click.echo(f"Created {folder / 'handbook' / id}. A game is named by its folder.")
    enter = "" if folder.samefile(".") else f"`cd {shlex.quote(str(folder))}`, then "
    click.echo(f"Next: {enter}`botbook test`, `botbook build` or `botbook play {id}`.")


def _renew_workflows(folder: Path) -> None:
    if not (folder / "handbook").is_dir():
        raise UserError(f"{folder} has no handbook/; leave --workflows out to start a project")
    files, outdated = pinned_to_this_botbook(folder)
    files |= missing_workflows(folder)
    commit(folder, files, outdated)
    click.echo("\n".join(f"Wrote {folder / name}" for name in sorted(files)))
    click.echo("Workflows that were there are as they were. To get ours anew, delete one first.")
