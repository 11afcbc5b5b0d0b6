"""`botbook fmt`."""

import click

from botbook.commands import plural
from botbook.diagnostics import CompileError, Report
from botbook.project.loading import project_sources, require_project
from botbook.project.writing import write_file
from botbook.syntax.formatter import format_rules
from botbook.syntax.text import decode


@click.command("fmt")
@click.option("--check", is_flag=True, help="Write nothing; fail if a file would change.")
def command(check: bool) -> None:
    """Align tables and tidy the layout of the rule files."""
    root, report = require_project(), Report()
    changed = {}
    for contents in project_sources(root).values():
        for path in (each for each in contents if each.endswith(".rules")):
            with report.catching():
                tidy = format_rules(decode(contents[path], path, report), path, report)
                ending = "\r\n" if b"\r\n" in contents[path] else "\n"
                if (content := tidy.replace("\n", ending).encode()) != contents[path]:
                    changed[path] = content
    if report.errors:
        raise CompileError(report)
    for path, content in changed.items():
        click.echo(path)
        if not check:
            write_file(root / path, content)
    click.echo(f"{plural(len(changed), 'file')} {'would change' if check else 'changed'}.")
    raise SystemExit(1 if check and changed else 0)
