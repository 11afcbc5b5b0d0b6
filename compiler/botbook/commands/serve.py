"""`botbook serve`."""

import threading
from contextlib import suppress

import click

from botbook.diagnostics import UserError
from botbook.project.loading import require_project
from botbook.project.serving import Preview


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def command(port: int) -> None:
    """Serve the site on this computer, and rebuild it as rule files are saved."""
    preview = Preview(require_project(), click.echo)
    try:
        server = preview.server(port)
    except OSError as error:
        raise UserError(f"cannot listen on port {port}: {error.strerror}; try --port") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    click.echo(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)")
    with server, suppress(KeyboardInterrupt):
        preview.watch(threading.Event())
