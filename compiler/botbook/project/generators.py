"""Runs MkDocs, or its successor Zensical, on a folder that is laid out as site/ is."""

import logging
import os
import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader

from botbook.diagnostics import UserError
from botbook.emitters.templating import compiled_templates

_PARTS = """mkdocs.commands.build mkdocs.localization material.plugins.search.plugin
    pymdownx.superfences pygments.lexers.python pygments.lexers.data pygments.lexers.shell"""


class Job(NamedTuple):
    folder: Path
    only: str | None = None  # the one page that is wanted, by its path in the site


def loaded_generator(name: str) -> Callable[[Job], list[str]]:
    """The function gives what was refused. Loading takes a good part of a run's time."""
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # keeps the sitemap's bytes the same
    if name == "zensical":
        return _run_zensical
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    for part in _PARTS.split():
        import_module(part)
    return _run_mkdocs


def _run_zensical(job: Job) -> list[str]:
    if not find_spec("zensical"):
        raise UserError("site/mkdocs.yml asks for Zensical; install it with `pip install zensical`")
    command = [sys.executable, "-m", "zensical", "build", "-f", str(job.folder / "mkdocs.yml")]
    done = subprocess.run(command + ["--strict"] * (job.only is None), capture_output=True)
    said = re.sub(r"\x1b\[[\d;]*m", "", (done.stdout + done.stderr).decode(errors="replace"))
    reasons = re.sub(r"Traceback .*\n( .*\n)+", "", said).replace("Build started\n", "")
    return [reasons or "Zensical gave no reason"] if done.returncode else []


class _Complaints(logging.Handler):
    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _run_mkdocs(job: Job) -> list[str]:
    from mkdocs.commands.build import build as mkdocs_build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    is_whole, log = job.only is None, logging.getLogger("mkdocs")
    log.addHandler(complaints := _Complaints(logging.WARNING if is_whole else logging.ERROR))
    try:
        settings = load_config(str(job.folder / "mkdocs.yml"), strict=is_whole)
        settings.theme.get_env = partial(_quick_templates, settings.theme.get_env)  # type: ignore[method-assign]
        if not is_whole:
            settings.plugins.events["nav"].append(lambda _, **given: _skip_others(job, **given))
        settings.plugins.on_startup(command="build", dirty=not is_whole)
        mkdocs_build(settings, dirty=not is_whole)
    except MkDocsException as error:
        return complaints.messages or [str(error)]
    except Exception as error:  # a project's hooks and templates can raise anything
        return [*complaints.messages, f"{type(error).__name__}: {error}"]
    finally:
        log.removeHandler(complaints)
    return []


class _WithoutHidden(FileSystemLoader):
    """MkDocs lists the theme's 14,000 icons, only to leave out their hidden folder."""

    def list_templates(self) -> list[str]:
        found = set[str]()
        for top in self.searchpath:
            for folder, inner, names in os.walk(top):
                inner[:] = [each for each in inner if not each.startswith(".")]
                found.update(Path(folder, each).relative_to(top).as_posix() for each in names)
        return sorted(found)


def _quick_templates(usual: Callable[[], Environment]) -> Environment:
    env = usual()
    env.bytecode_cache = compiled_templates()
    if isinstance(env.loader, FileSystemLoader):
        env.loader = _WithoutHidden(env.loader.searchpath)
    return env


def _skip_others(job: Job, config: Any, files: Any) -> None:
    """A dirty build passes over what is not modified. The navigation still needs its title."""
    for file in files.documentation_pages():
        if file.dest_uri != job.only:
            file.is_modified = lambda: False
            if file.page and file.page.title is None:
                file.page.read_source(config)
