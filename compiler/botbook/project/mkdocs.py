"""Runs MkDocs on a project's site/."""

import logging
import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from jinja2 import Environment

from botbook.diagnostics import UserError
from botbook.emitters.templating import compiled_templates
from botbook.project.address import CONFIG

BUILT = "site/_build"
_PARTS = """mkdocs.commands.build mkdocs.localization material.plugins.search.plugin
    pymdownx.superfences pygments.lexers.python pygments.lexers.data pygments.lexers.shell"""


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def loaded_mkdocs() -> Callable[[Path], None]:
    """Loading it takes a good part of its time, and needs no pages."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # keeps the sitemap's bytes the same
    for name in _PARTS.split():
        import_module(name)
    return lambda project: _run_mkdocs(project / CONFIG, project / BUILT)


def _run_mkdocs(config: Path, output: Path) -> None:
    from mkdocs.commands.build import build as mkdocs_build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    complaints, log = _Complaints(), logging.getLogger("mkdocs")
    log.addHandler(complaints)
    try:
        settings = load_config(str(config), site_dir=str(output), strict=True)
        settings.plugins.events["env"].append(_with_compiled_templates)
        settings.plugins.on_startup(command="build", dirty=False)
        mkdocs_build(settings)
    except (MkDocsException, UnicodeError) as error:
        lines = "".join(f"\n  {line}" for line in complaints.messages or [str(error)])
        lines = lines.replace(f"{config.parent.parent}{os.sep}", "")
        raise UserError(f"MkDocs refused the site; fix site/docs/ or {CONFIG}:{lines}") from None
    finally:
        log.removeHandler(complaints)


def _with_compiled_templates(env: Environment, **_: object) -> None:
    env.bytecode_cache = compiled_templates()
