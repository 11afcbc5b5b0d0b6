"""What the preview knows of the project as it now stands, shared by all its threads."""

import gc
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from botbook.emitters.pages import WorkedExample
from botbook.preview.on_demand import OnDemand
from botbook.preview.watching import Watch
from botbook.preview.whole_site import Building, Whole, explained
from botbook.project.outputs import with_settings
from botbook.project.ownership import left_over, refuse_to_replace_own
from botbook.project.writing import commit

POLL_SECONDS = 0.04
HEAD_START_SECONDS = 0.8  # of the open page, before the whole site is built
NOT_FOUND = "404.html"
_SEARCH = ("search/search_index.json", "search.json")  # MkDocs's and Zensical's
_MADE_APART = ("sheets/", "play/", "icons/")


class Status(NamedTuple):
    version: str = ""  # a page of another is out of date
    is_whole: bool = False
    error: str = ""
    warnings: str = ""


class Preview:
    def __init__(self, root: Path, say: Callable[[str], None]) -> None:
        self.root, self.say = root, say
        self.watch, self.on_demand = Watch(root), OnDemand(root)
        self.status, self.status_changed = Status(), threading.Condition()
        self.working = threading.RLock()  # the compiler's caches are for one thread at a time
        self.files: dict[str, bytes] = {}  # of this version
        self.last_good: dict[str, bytes] = {}
        self.worked: dict[str, list[WorkedExample]] = {}
        self.building: Building | None = None
        self.build_at: float | None = None
        self.has_shown = False  # a page of this version
        self.warmed: set[tuple[str, str]] = set()

    def run(self) -> None:
        """Until it is interrupted."""
        try:
            while True:
                with self.working, self._showing_errors():
                    self.refresh()
                    self._attend_to_whole_site()
                time.sleep(POLL_SECONDS)
        finally:
            with self.working:
                self._cancel()

    def refresh(self) -> None:
        with self.working, self._showing_errors():
            if not self.watch.has_changed():
                return
            self._cancel()
            self.on_demand.load()
            self.files, self.build_at = {}, time.monotonic() + HEAD_START_SECONDS
            self.has_shown = False
            self._publish(Status(secrets.token_hex(4), warnings=self.status.warnings))

    def next_status(self, is_news: Callable[[Status], bool], seconds: float) -> Status:
        with self.status_changed:
            self.status_changed.wait_for(lambda: is_news(self.status), seconds)
            return self.status

    def file(self, path: str, position: str) -> tuple[bytes | None, Status]:
        """With the status that it was made under. An error leaves the last good one."""
        if path in _SEARCH:
            self.next_status(lambda each: each.is_whole or bool(each.error), 120)
            return self.last_good.get(path), self.status
        with self.working:
            self.refresh()
            with self._showing_errors():
                return self._made(path, position), self.status
            return self.last_good.get(path), self.status

    def warm_up(self, path: str, position: str) -> None:
        """Words an open page before it is edited, so that a save finds most of the work done."""
        with self.working, self._showing_errors():
            bot = self.on_demand.bot_of(path)
            if bot and (key := (bot.rules.id, position)) not in self.warmed:
                self.warmed.add(key)
                self.on_demand.site(path, position, {})

    def _made(self, path: str, position: str) -> bytes | None:
        if not self.status.version:
            return None
        if path.startswith(_MADE_APART) and (found := self.on_demand.apart(path)):
            return found
        is_page = path.endswith(".html") and path != NOT_FOUND
        if not self.status.is_whole and (is_page or not self.files):
            self.files = self.on_demand.site(path, position, self.worked)
            self.last_good |= {x: y for x, y in self.files.items() if x not in _SEARCH}
            if self.build_at and not self.has_shown:  # the browser has yet to lay the page out
                self.build_at, self.has_shown = time.monotonic() + HEAD_START_SECONDS, True
        return self.files.get(path)

    def _attend_to_whole_site(self) -> None:
        if self.build_at and time.monotonic() > self.build_at:
            self.build_at, self.building = None, Building(self.root)
            gc.collect()  # now, so that no save waits for it
        if not self.building or (result := self.building.result()) is None:
            return
        self.building = None
        if not isinstance(result, Whole):
            self._publish(self.status._replace(error=result))
            return
        refuse_to_replace_own(self.root, result.files)
        commit(
            self.root, with_settings(self.root, result.files), left_over(self.root, result.files)
        )
        self.files, self.last_good, self.worked = result.site, dict(result.site), result.worked
        self._publish(Status(self.status.version, is_whole=True, warnings=result.warnings))
        self.say(f"{result.warnings}\nBuilt.".lstrip())

    def _cancel(self) -> None:
        building, self.building, self.build_at = self.building, None, None
        if building:
            building.cancel()

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._publish(self.status._replace(error=explained(error)))

    def _publish(self, status: Status) -> None:
        if status.error and status.error != self.status.error:
            self.say(status.error)
        with self.status_changed:
            self.status = status
            self.status_changed.notify_all()
