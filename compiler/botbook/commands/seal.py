"""`botbook seal`."""

import click

from botbook.commands import plural
from botbook.diagnostics import UserError, suggest
from botbook.project.loading import require_project
from botbook.project.sealing import renew, stale_passages


@click.command("seal")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--all", "everything", is_flag=True, help="Renew every seal that is stale.")
def command(ids: tuple[str, ...], everything: bool) -> None:
    """Renew the seals of wording that you have reread; with no id, list the stale ones."""
    root = require_project()
    stale = stale_passages(root)
    owners = list(dict.fromkeys(each.owner for each in stale))
    for id in (each for each in ids if each not in owners):
        hint = suggest(id, owners, f"these have one: {', '.join(owners) or 'none'}")
        raise UserError(f"`{id}` has no stale seal; {hint}", status=2)
    chosen = [each for each in stale if everything or each.owner in ids]
    for each in chosen or stale:
        click.echo(f"{each.at.path}:{each.at.line}: {each.owner}: {each.words}")
    if not (ids or everything):
        click.echo(f"{plural(len(stale), 'seal')} to renew.")
        raise SystemExit(1 if stale else 0)
    renew(root, chosen)
    click.echo(f"Renewed {plural(len(chosen), 'seal')}.")
