"""Builds a project in a scratch folder, then swaps the results in all at once."""

import shutil
from collections.abc import Callable
from pathlib import Path

from botbook.emitters.templating import template_text
from botbook.forking import ahead, meanwhile
from botbook.project.address import CONFIG
from botbook.project.mkdocs import BUILT, loaded_mkdocs
from botbook.project.outputs import generate, left_over
from botbook.project.writing import commit, staging

MANIFEST = f"{BUILT}/.botbook-files"


Say = Callable[[str], None]


def build(root: Path, say: Say) -> int:
    """Returns how many files changed."""
    say("Checking the rules")
    mkdocs = ahead(loaded_mkdocs)
    files, report, printed, apps = generate(root, say, prints=True)
    stale = left_over(root, files)
    if not (root / CONFIG).exists():
        files[CONFIG] = template_text("mkdocs.yml").encode()
    say("Building the site")
    apps = meanwhile(apps)
    built = _site(root, files, stale, mkdocs)
    sheets, warnings = printed()
    built |= {f"{BUILT}/{name}": content for name, content in (sheets | apps()).items()}
    report.problems += warnings
    if report.problems:
        say(report.as_text())
    stale += [name for name in _built_before(root) if name not in built]
    built[MANIFEST] = "".join(f"{name}\n" for name in sorted(built)).encode()
    return commit(root, files | built, stale)


def stale_files(root: Path, outputs: dict[str, bytes]) -> list[str]:
    """A line for each committed file that a build would change."""
    found = [f"{name}: left over" for name in left_over(root, outputs)]
    for name, content in outputs.items():
        if not (root / name).is_file():
            found.append(f"{name}: missing")
        elif (root / name).read_bytes().replace(b"\r\n", b"\n") != content:
            found.append(f"{name}: stale or edited")
    return sorted(found)


def _built_before(root: Path) -> list[str]:
    manifest = root / MANIFEST
    names = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    inside = (name for name in names if (root / BUILT).resolve() in (root / name).resolve().parents)
    return [name for name in inside if (root / name).is_file()]


def _site(
    root: Path, files: dict[str, bytes], stale: list[str], mkdocs: Callable[[Path], None]
) -> dict[str, bytes]:
    with staging(root) as scratch:
        if (root / "site").is_dir():
            shutil.copytree(
                root / "site", scratch / "site", ignore=shutil.ignore_patterns("_build")
            )
        for name in stale:
            (scratch / name).unlink(missing_ok=True)
        for name, content in files.items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(content)
        mkdocs(scratch)
        paths = (path for path in (scratch / BUILT).rglob("*") if path.is_file())
        return {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}
