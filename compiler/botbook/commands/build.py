"""`botbook build`."""

import click

from botbook.commands import plural
from botbook.project.building import build, stale_files
from botbook.project.loading import require_project
from botbook.project.mkdocs import BUILT
from botbook.project.outputs import generate


@click.command("build")
@click.option("--check", is_flag=True, help="Write nothing; fail if committed output is stale.")
def command(check: bool) -> None:
    """Write the engines, the reference pages, the site and the cheat sheets."""
    root = require_project()
    if not check:
        changed = build(root, lambda step: click.echo(step if "\n" in step else f"{step}…"))
        click.echo(f"Done: {plural(changed, 'file')} changed. Open {BUILT}/index.html.")
        return
    stale = stale_files(root, generate(root).files)
    for line in stale:
        click.echo(line)
    click.echo(
        "Run `botbook build` and commit the result." if stale else "Generated files are current."
    )
    raise SystemExit(1 if stale else 0)
