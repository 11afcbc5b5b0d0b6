"""Serves the preview on loopback. Each page gets a script that keeps it current."""

import json
import mimetypes
import re
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from botbook.emitters.templating import render
from botbook.preview.state import NOT_FOUND, Preview, Status

LONGEST_WAIT_SECONDS = 25
_STATE = ".botbook/state"
_OWN = (".botbook/live.js", ".botbook/live.css")
_COOKIE = "botbook-switch="
_BLANK = b'<!doctype html><meta charset="utf-8"><title>botbook</title><body></body>'
_NAMED_BY_CONTENT = re.compile(r"assets/.*\.[0-9a-f]{8}\.min\.(css|js)")  # the theme's
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html; charset=utf-8"}


def server_for(preview: Preview, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, preview))


def _mark(status: Status) -> str:
    return sha256(repr(status).encode()).hexdigest()[:12]


def _notice(status: Status) -> str:
    return render("notice.html.jinja", status=status)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, preview: Preview, *args: Any) -> None:
        self.preview = preview
        super().__init__(*args)

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page that reloads hangs up on what it had asked for
            super().handle()

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        path = _file_of(address.path)
        if path == _STATE:
            self._send_state(dict(parse_qsl(address.query)))
        elif path in _OWN:
            own = files("botbook.browser") / "preview" / path.partition("/")[2]
            self._send(200, path, own.read_bytes())
        else:
            self._send_file(path)

    do_HEAD = do_GET

    def _position(self) -> str:
        cookies = (each.strip() for each in self.headers.get("Cookie", "").split(";"))
        return next((x.removeprefix(_COOKIE) for x in cookies if x.startswith(_COOKIE)), "")

    def _send_state(self, asked: dict[str, str]) -> None:
        """Answers once the status is no longer the one that the page has seen."""
        if self.preview.status.is_whole:
            self.preview.warm_up(_file_of(asked.get("page", "")), self._position())
        seen = asked.get("seen")
        status = self.preview.next_status(lambda x: _mark(x) != seen, LONGEST_WAIT_SECONDS)
        state = {"seen": _mark(status), "version": status.version, "isWhole": status.is_whole}
        self._send(200, "state.json", json.dumps(state | {"notice": _notice(status)}).encode())

    def _send_file(self, path: str) -> None:
        content, status = self.preview.file(path, self._position())
        code, is_partial = 200, not status.is_whole and bool(self.preview.on_demand.bot_of(path))
        if status.error and (content is None or path.endswith(".pdf")):  # it could show no error
            code, path, content = (200 if path.endswith(".html") else 503), NOT_FOUND, _BLANK
        elif content is None:
            code, path, is_partial = 404, NOT_FOUND, False
            content = self.preview.file(NOT_FOUND, "")[0] or _BLANK
        if path.endswith(".html"):
            values = {"version": status.version, "seen": _mark(status), "is_partial": is_partial}
            added = render("live.html.jinja", status=status, position=self._position(), **values)
            before, end, after = content.rpartition(b"</body>")
            content = before + added.encode() + end + after if end else after + added.encode()
        self._send(code, path, content)

    def _send(self, code: int, path: str, content: bytes) -> None:
        sort = _TYPES.get(path[path.rfind(".") :]) or mimetypes.guess_type(path)[0]
        self.send_response(code)
        self.send_header("Content-Type", sort or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        is_lasting = code == 200 and _NAMED_BY_CONTENT.fullmatch(path)
        self.send_header("Cache-Control", "max-age=86400" if is_lasting else "no-store")
        self.end_headers()
        self.wfile.write(content * (self.command == "GET"))

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged, so that rule errors stay in sight."""


def _file_of(address: str) -> str:
    return unquote(address).lstrip("/") + "index.html" * address.endswith("/")
