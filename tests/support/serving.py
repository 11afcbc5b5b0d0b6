"""`botbook serve` as a process, on a free port of loopback."""

import subprocess
import sys
import urllib.request
from contextlib import contextmanager

_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serving(project):
    """Gives its address."""
    command = [sys.executable, "-u", "-m", "botbook", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=project, **pipes) as server:
        try:
            yield server.stdout.readline().split()[1]
            assert server.poll() is None
        finally:
            server.terminate()
            _, errors = server.communicate()
    assert "Traceback" not in errors, errors


def fetched(address):
    return _OPENER.open(address, timeout=120).read()
