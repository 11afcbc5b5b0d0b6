"""How another machine can install the very botbook that is running."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from botbook.diagnostics import UserError

_ELSEWHERE_IN_A_CHECKOUT = ("engines", "grammar", "handbook")
_WHEEL = "Wheel-Version: 1.0\nGenerator: botbook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _installed() -> Distribution:
    try:
        return distribution("botbook")
    except PackageNotFoundError:
        raise UserError("this botbook is not installed; run `pip install .` in its clone") from None


def public_address() -> str | None:
    """Where pip took it from, unless that is on this machine or needs a login."""
    origin = json.loads(_installed().read_text("direct_url.json") or "{}")
    url, git = origin.get("url", ""), origin.get("vcs_info", {})
    parts = urlsplit(url)
    is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
    if parts.scheme != "https" or parts.username or is_local or "subdirectory" in origin:
        return None
    return f"{git['vcs']}+{url}@{git['commit_id']}" if git else str(url)


def repacked_wheel() -> tuple[str, bytes]:
    """Its name and bytes, which are the same for the same files."""
    installed = _installed()
    info = f"botbook-{installed.version}.dist-info"
    content = dict(_files_under(files("botbook"), "botbook"))
    for part in _ELSEWHERE_IN_A_CHECKOUT:
        content |= _files_under(files(f"botbook.{part}"), f"botbook/{part}")
    texts = {
        "METADATA": installed.read_text("METADATA") or installed.read_text("PKG-INFO"),
        "WHEEL": _WHEEL,
        **{name: installed.read_text(name) for name in ("entry_points.txt", "licenses/LICENSE")},
    }
    content |= {f"{info}/{name}": text.encode() for name, text in texts.items() if text}
    record = [f"{name},sha256={_digest(each)},{len(each)}\n" for name, each in content.items()]
    content[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    with ZipFile(packed := BytesIO(), "w") as wheel:
        for name, each in content.items():
            (entry := ZipInfo(name)).external_attr = 0o100644 << 16
            wheel.writestr(entry, each, ZIP_DEFLATED)
    return f"botbook-{installed.version}-py3-none-any.whl", packed.getvalue()


def _files_under(folder: Traversable, path: str) -> Iterator[tuple[str, bytes]]:
    for each in sorted(folder.iterdir(), key=lambda each: each.name):
        if each.name == "__pycache__" or each.name.startswith("."):
            continue
        if each.is_dir():
            yield from _files_under(each, f"{path}/{each.name}")
        else:
            yield f"{path}/{each.name}", each.read_bytes()


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).rstrip(b"=").decode()
