"""Builds a project in a scratch folder, then swaps the results in all at once."""

import logging
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from botbook.diagnostics import Report, UserError
from botbook.emitters.artwork import Artwork
from botbook.emitters.sheets import PAPERS, Sheet, pdf
from botbook.emitters.templating import template_text
from botbook.project.address import CONFIG, site_address
from botbook.project.loading import load_to_print, project_sources
from botbook.project.outputs import generate, left_over
from botbook.project.writing import commit, staging

BUILT = "site/_build"
MANIFEST = f"{BUILT}/.botbook-files"

Say = Callable[[str], None]


def build(root: Path, say: Say) -> int:
    """Returns how many files changed."""
    say("Checking the rules")
    # Typst lets go of the interpreter while it works, so the sheets print beside all the rest.
    pool, printing = ThreadPoolExecutor(max_workers=1), {}

    report, address, icons = Report(), site_address(root), {}

    def print_sheet(sheet: Sheet, artwork: Artwork) -> None:
        icons.update({f"{BUILT}/icons/{sheet.game.id}/{x}": y for x, y in artwork.icons.items()})
        for paper in PAPERS:
            job = pool.submit(pdf, sheet, paper, artwork, address)
            printing[f"{BUILT}/sheets/{sheet.file_name(paper)}"] = job

    try:
        files = generate(
            root, load_to_print(project_sources(root), report), say, print_sheet, report
        )
        if report.problems:
            say(report.as_text())
        stale = left_over(root, files)
        if not (root / CONFIG).exists():
            files[CONFIG] = template_text("mkdocs.yml").encode()
        say("Building the site")
        built = _site(root, files, stale) | icons
        built |= {name: job.result() for name, job in printing.items()}
    finally:
        pool.shutdown(cancel_futures=True)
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


def _site(root: Path, files: dict[str, bytes], stale: list[str]) -> dict[str, bytes]:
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
        run_mkdocs(scratch / CONFIG, scratch / BUILT)
        paths = (path for path in (scratch / BUILT).rglob("*") if path.is_file())
        return {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def run_mkdocs(config: Path, output: Path) -> None:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # keeps the sitemap's bytes the same
    from mkdocs.commands.build import build as mkdocs_build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    complaints, log = _Complaints(), logging.getLogger("mkdocs")
    log.addHandler(complaints)
    try:
        settings = load_config(str(config), site_dir=str(output), strict=True)
        settings.plugins.on_startup(command="build", dirty=False)
        mkdocs_build(settings)
    except (MkDocsException, UnicodeError) as error:
        lines = "".join(f"\n  {line}" for line in complaints.messages or [str(error)])
        lines = lines.replace(f"{config.parent.parent}{os.sep}", "")
        raise UserError(f"MkDocs refused the site; fix site/docs/ or {CONFIG}:{lines}") from None
    finally:
        log.removeHandler(complaints)
