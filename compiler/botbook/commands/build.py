"""`botbook build`."""

import re

import click

from botbook.commands import plural
from botbook.project.building import build, stale_files
from botbook.project.loading import require_project
from botbook.project.outputs import generate
from botbook.project.ownership import BUILT
from botbook.project.site_settings import SiteSettings


@click.command("build")
@click.option("--check", is_flag=True, help="Write nothing; fail if committed output is stale.")
@click.option("--site-url", metavar="URL", default="", help="Where the site will be published.")
def command(check: bool, site_url: str) -> None:
    """Write the engines, the reference pages, the site and the cheat sheets."""
    if site_url and not re.fullmatch(r"(?i)https?://[^\s/?#\[\]]+(/[^?#]*)?", site_url):
        hint = "write the whole address of its folder, like https://example.org/raids/"
        raise click.BadParameter(f"`{site_url}` will not do; {hint}", param_hint="--site-url")
    root = require_project()
    if not check:
        changed = build(
            root, lambda step: click.echo(step if "\n" in step else f"{step}…"), site_url
        )
        click.echo(f"Done: {plural(changed, 'file')} changed. Open {BUILT}/index.html.")
        return
    stale = stale_files(root, generate(root, SiteSettings(root)).files)
    for line in stale:
        click.echo(line)
    click.echo(
        "Run `botbook build` and commit the result." if stale else "Generated files are current."
    )
    raise SystemExit(1 if stale else 0)
