"""Serves the site on loopback, and rebuilds it as its sources are saved."""

import html
import threading
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from botbook.diagnostics import CompileError, UserError
from botbook.project.address import CONFIG
from botbook.project.building import build
from botbook.project.mkdocs import BUILT
from botbook.project.outputs import is_generated

POLL_SECONDS = 0.3
STATE_PATH = "/.botbook-state"

_RELOAD = """<script>setInterval(async () => {
  try { if (await (await fetch("%s")).text() !== "%d") location.reload(); } catch {}
}, 700);</script>"""


class Preview:
    def __init__(self, root: Path, say: Callable[[str], None]) -> None:
        self.root, self.say = root, say
        self.builds, self.error = 0, ""

    def rebuild(self) -> None:
        try:
            build(self.root, lambda _: None)
            self.error = ""
        except (CompileError, UserError, OSError) as error:
            self.error = str(error)
        self.builds += 1
        self.say(self.error or "Built.")

    def sources(self) -> dict[Path, tuple[int, int]]:
        found = {}
        for path in [
            *self.root.glob("handbook/*/**/*"),
            *self.root.glob("site/docs/**/*"),
            self.root / CONFIG,
        ]:
            try:
                if path.is_file() and not is_generated(
                    self.root, path.relative_to(self.root).as_posix()
                ):
                    found[path] = (path.stat().st_mtime_ns, path.stat().st_size)
            except OSError:
                continue  # an editor is replacing it; the next look will see it
        return found

    def watch(self, stop: threading.Event) -> None:
        seen = None
        while seen is None or not stop.wait(POLL_SECONDS):
            if (now := self.sources()) != seen:
                seen = now
                self.rebuild()

    def server(self, port: int) -> ThreadingHTTPServer:
        handler = partial(_Handler, self, directory=str(self.root / BUILT))
        return ThreadingHTTPServer(("127.0.0.1", port), handler)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, preview: Preview, *args: Any, **kwargs: Any) -> None:
        self.preview = preview
        super().__init__(*args, **kwargs)

    def do_GET(self) -> None:
        preview, path = self.preview, Path(self.translate_path(self.path))
        page = path / "index.html" if self.path.partition("?")[0].endswith("/") else path
        reload = _RELOAD % (STATE_PATH, preview.builds)
        if self.path == STATE_PATH:
            self._send(str(preview.builds))
        elif page.suffix == ".html" and (preview.error or not preview.builds):
            heading = "The site did not build" if preview.error else "Building…"
            self._send(
                f"<!doctype html><h1>{heading}</h1><pre>{html.escape(preview.error)}</pre>{reload}"
            )
        elif page.suffix == ".html" and page.is_file():
            self._send(page.read_text("utf-8").replace("</body>", reload + "</body>"))
        else:
            super().do_GET()

    def _send(self, text: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged, so that rule errors stay in sight."""
