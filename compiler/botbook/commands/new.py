"""`botbook new`."""

from pathlib import Path

import click

from botbook.diagnostics import UserError
from botbook.project.loading import bundled_handbook, read_sources, select
from botbook.project.writing import commit

IGNORED = b"site/_build/\n__pycache__/\n.botbook-*/\n"


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "game", metavar="GAME", help="Start from a copy of a bundled game.")
def command(folder: Path, game: str | None) -> None:
    """Start a project with a small starter bot, or with a copy of a bundled game."""
    sources = read_sources(bundled_handbook() if game else bundled_handbook() / "_starter")
    id = game or next(iter(sources))
    files = dict(select(sources, id)[id])
    if (folder / "handbook" / id).exists():
        raise UserError(f"{folder / 'handbook' / id} already exists; choose another folder")
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = IGNORED
    folder.mkdir(parents=True, exist_ok=True)
    commit(folder, files, [])
    click.echo(f"Created {folder / 'handbook' / id}. A game is named by its folder.")
    click.echo(f"Next: cd {folder}, then `botbook test`, `botbook build` or `botbook play {id}`.")
