"""A browser, and a folder served to it on loopback."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
assert CHROMIUM or not os.environ.get("CI"), "CI must run the browser tests"
in_a_browser = [
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the path"),
    pytest.mark.xdist_group("browser"),
]


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_offline:  # the connection just closes
            return
        del self.headers["If-Modified-Since"]  # a test rebuilds within a second
        super().do_GET()

    def send_error(self, code, *details):
        if code != 404 or not self.server.not_found:
            return super().send_error(code, *details)
        self.send_response(404)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(self.server.not_found.read_bytes() * (self.command == "GET"))
        return None

    def log_message(self, *_):
        pass


@contextmanager
def served(folder, not_found=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.address, server.is_offline = f"http://127.0.0.1:{server.server_port}/", False
        server.not_found = not_found
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
