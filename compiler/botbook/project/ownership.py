"""Tells the files that a build wrote from a project's own, which it never replaces."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from botbook.diagnostics import UserError
from botbook.emitters.site import HOME, REFERENCE, home_advice
from botbook.emitters.templating import GENERATED

BUILT = "site/_build"
MANIFEST = f"{BUILT}/.botbook-files"

# What stood on a home page before its mark had a checksum.
_UNSIGNED_HOME = re.compile(
    r"""\s*\#\ Bot\ reference\n\s*
    (The\ rules\ of\ a\ board\ game's.*\n.*is\ what\ it\ does\.\n
      (\n\#\#\ .*\n\n(<a\ class="md-button.*\n)?(\[.*\]\(reference/.*\.md-button\ \}\n){3})*
      (\n\#\#\ More\n\n)?)?
    (-\ \[.*\]\(reference/\w+/index\.md\),\ and\ its\ \[cheat\ sheets\]\(\S*\)\n)*
    (-\ \[[^]\n]*\]\([^:\n]*/[^:\n]*\.md\)\n)*\s*""",
    re.VERBOSE,
)
_ADVICE = {
    HOME: "it has been edited; delete its first line to keep it as yours, or the file to renew it",
    "site/theme/main.html": "move your templates to another folder, and name it as `custom_dir`",
}


def is_marked(root: Path, name: str) -> bool:
    if not (root / name).is_file():
        return False
    with (root / name).open("rb") as file:
        return f"{GENERATED} as {name} from".encode() in file.read(400)


def is_generated(root: Path, name: str) -> bool:
    if name != HOME or not is_marked(root, name):
        return is_marked(root, name)
    mark, _, page = (root / name).read_text("utf-8-sig", "replace").partition("\n")
    if mark.endswith("Do not edit. -->"):
        return bool(_UNSIGNED_HOME.fullmatch(page))
    return mark.endswith(f"{home_advice(page)} -->")


def is_own(root: Path, name: str) -> bool:
    return os.path.lexists(root / name) and not is_generated(root, name)


def left_over(root: Path, outputs: Mapping[str, bytes]) -> list[str]:
    """Generated files that the rules no longer give, such as those of a removed game."""
    paths = [*root.glob("generated/*"), *(root / REFERENCE).rglob("*"), root / HOME]
    names = [path.relative_to(root).as_posix() for path in paths]
    return sorted(n for n in names if n not in outputs and is_generated(root, n))


def built_before(root: Path) -> list[str]:
    manifest = root / MANIFEST
    names = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    inside = (name for name in names if (root / BUILT).resolve() in (root / name).resolve().parents)
    return [name for name in inside if (root / name).is_file()]


def refuse_to_replace_own(root: Path, outputs: Mapping[str, bytes]) -> None:
    listed = {MANIFEST, *built_before(root)}
    own = [
        name
        for name, content in outputs.items()
        if name not in listed and is_own(root, name)
        if not ((root / name).is_file() and (root / name).read_bytes() == content)
    ]
    lines = [
        f"{name}: {_ADVICE.get(name, 'move, rename or delete it')}"
        for name in own
        if not name.startswith(BUILT)
    ]
    if built := [name for name in own if name.startswith(BUILT)]:
        more = f" and {len(built) - 1} more" * bool(built[1:])
        lines.append(f"{built[0]}{more}: move what you need to site/docs/, and delete {BUILT}/")
    if lines:
        head = "a build would replace what it did not write, so nothing was written:"
        raise UserError("\n  ".join([head, *lines]))
