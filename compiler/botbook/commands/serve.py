"""`botbook serve`."""

import signal
import threading
from contextlib import suppress

import click

from botbook.diagnostics import UserError, printable
from botbook.preview.server import server_for
from botbook.preview.state import Preview
from botbook.project.loading import require_project
from botbook.syntax.parsed_before import keep_between_commands


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def command(port: int) -> None:
    """Serve the site on this computer, and show each save in the open page."""
    keep_between_commands(False)
    preview = Preview(require_project(), _say)
    try:
        server = server_for(preview, port)
    except OSError as error:
        raise UserError(f"cannot listen on port {port}: {error.strerror}; try --port") from None
    for name in {"SIGTERM", "SIGHUP"} & set(vars(signal)):  # so that it clears up after itself
        signal.signal(getattr(signal, name), signal.default_int_handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    click.echo(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)")
    with server, suppress(KeyboardInterrupt):
        preview.run()


def _say(text: str) -> None:
    with suppress(OSError):  # nobody may be reading
        click.echo("\n".join(map(printable, text.split("\n"))))
