"""`botbook lsp`."""

import click

from botbook.editor.server import start


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors add it
def command() -> None:
    """Run the language server for an editor, on standard input and output."""
    start()
