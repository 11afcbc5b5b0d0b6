"""Runs the JavaScript side of a test in Node."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")


def in_node(script, request):
    """`script` stands beside this file. It reads JSON and writes JSON."""
    command = ["node", str(Path(__file__).with_name(script))]
    done = subprocess.run(
        command, input=json.dumps(request), capture_output=True, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout)
