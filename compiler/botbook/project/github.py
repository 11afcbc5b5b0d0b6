"""A project's workflows, and the file that tells them where botbook comes from."""

import re
from importlib.resources import files
from pathlib import Path

from botbook.project.own_source import public_address, repacked_wheel

REQUIREMENTS = ".github/botbook.txt"
_HEAD = "# What the workflows install with pip. botbook is not on PyPI, so never name it bare."
_WHEELS = ".github/botbook-*.whl"
_OURS = re.compile(r"botbook\b|.*\bbotbook-\S*\.whl\b|\.$", re.IGNORECASE)


def missing_workflows(root: Path) -> dict[str, bytes]:
    """Those that are there may have been edited, so they stay."""
    ours = {f".github/workflows/{x.name}": x for x in (files(__package__) / "workflows").iterdir()}
    return {name: each.read_bytes() for name, each in ours.items() if not (root / name).exists()}


def pinned_to_this_botbook(root: Path) -> tuple[dict[str, bytes], list[str]]:
    """The files to write and to delete. Other requirements stay."""
    written = {}
    if address := public_address():
        source = f"botbook @ {address}"
    else:
        name, wheel = repacked_wheel()
        source, written[f".github/{name}"] = f"./.github/{name}", wheel
    listed = root / REQUIREMENTS
    before = listed.read_text("utf-8-sig", "replace").splitlines() if listed.exists() else [_HEAD]
    kept = [x for x in before if x.startswith("#") or not _OURS.match(x.strip())]
    written[REQUIREMENTS] = "".join(f"{each}\n" for each in [*kept, source]).encode()
    named = (each.relative_to(root).as_posix() for each in root.glob(_WHEELS))
    return written, [x for x in named if x not in written and any(x in line for line in before)]
