"""Builds every page and the search in a process of its own, which the next save can end."""

import gc
import os
import pickle
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from botbook.diagnostics import CompileError, UserError
from botbook.emitters.pages import WorkedExample
from botbook.project.outputs import generate
from botbook.project.ownership import refuse_to_replace_own
from botbook.project.site import SiteSources, built_site
from botbook.project.site_settings import SiteSettings
from botbook.project.writing import staging
from botbook.syntax.parsed_before import keep_between_commands

_RESULT = ".result"


class Whole(NamedTuple):
    files: dict[str, bytes]  # those that are committed
    site: dict[str, bytes]
    worked: dict[str, list[WorkedExample]]
    warnings: str


def explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, CompileError | UserError):
        return str(error)
    return f"botbook failed on these rules, which is its own fault: {error!r}"


class Building:
    def __init__(self, root: Path) -> None:
        self.cleanup = ExitStack()
        self.scratch = self.cleanup.enter_context(staging(root))
        start = [sys.executable, "-P", "-c", f"from {__name__} import main; main()"]
        self.process = subprocess.Popen(
            [*start, root, self.scratch], stdin=subprocess.DEVNULL, start_new_session=True
        )

    def result(self) -> Whole | str | None:
        """The site, or what is wrong; None while it is being built."""
        if (status := self.process.poll()) is None:
            return None
        with self.cleanup:
            if status:
                return f"the site's build ended with status {status}; save a file to try again"
            found: Whole | str = pickle.loads((self.scratch / _RESULT).read_bytes())
            return found

    def cancel(self) -> None:
        with self.cleanup, suppress(ProcessLookupError):
            if hasattr(os, "killpg"):  # with the processes that it has started
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()
            self.process.wait()


def main() -> None:
    root, scratch = map(Path, sys.argv[1:])
    if hasattr(os, "nice"):
        os.nice(15)
    gc.set_threshold(5_000_000, 20, 20)
    keep_between_commands()
    result: Whole | str
    try:
        made = generate(root, settings := SiteSettings(root))
        refuse_to_replace_own(root, made.files)
        site = built_site(root, scratch, SiteSources(settings, made.files, made.linked))
        result = Whole(made.files, site, made.worked, made.warnings.as_text())
    except Exception as error:
        result = explained(error)
    (scratch / _RESULT).write_bytes(pickle.dumps(result))
