"""A game's folder in the editor: its files on disk, and the buffers that stand in for them."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from botbook.diagnostics import Problem, Report
from botbook.editor.index import Index
from botbook.editor.reading import Reading
from botbook.editor.sentences import sentences
from botbook.english.document import Documents
from botbook.project.artwork import illustrated
from botbook.project.loading import is_source
from botbook.project.misnamed import passed_over
from botbook.syntax.text import MAX_FILE_BYTES


class State:
    """All that is worked out from one state of the files, as it is asked for."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._sentences: dict[str, dict[int, str]] = {}

    @cached_property
    def index(self) -> Index:
        return Index(self.reading)

    @cached_property
    def documents(self) -> Documents | None:
        return Documents(self.reading.game) if self.reading.is_sound else None

    def sentences(self, path: str) -> dict[int, str]:
        if path not in self._sentences:
            self._sentences[path] = sentences(self.reading, path)
        return self._sentences[path]


class Folder:
    def __init__(self, place: Path) -> None:
        self.place, self.id = place, place.name
        self.buffers: dict[str, str] = {}  # by path, as problems give it
        self.slow_problems: list[Problem] = []  # of the examples and the artwork, as last checked
        self._asked: set[str] = set()
        self._state: State | None = None

    def path_of(self, name: str) -> str:
        return f"handbook/{self.id}/{name}"

    def file_of(self, path: str) -> Path:
        return self.place / path.removeprefix(self.path_of(""))

    def state(self) -> State:
        files = {}
        for file in self.place.glob("*"):
            if is_source("", file.name) and self.path_of(file.name) not in self.buffers:
                with suppress(OSError), file.open("rb") as opened:
                    files[self.path_of(file.name)] = opened.read(MAX_FILE_BYTES + 1)
        files |= {path: text.encode(errors="replace") for path, text in self.buffers.items()}
        last = self._state.reading if self._state else None
        if not (self._state and last and (last.files, last.asked) == (files, self._asked)):
            self._state = State(Reading(self.id, files, self._asked))
        return self._state

    def problems(self) -> list[Problem]:
        return Report(self.state().reading.report.problems + self.slow_problems).in_order()

    def check_the_rest(self) -> None:
        """What `botbook check` finds beside the rules, and would hold up a keystroke."""
        reading = self.state().reading
        found = Report(list(reading.examples.report.problems), reading.report.texts)
        if reading.is_sound:
            illustrated(reading.game, self.place.parent, found)
            self._asked = reading.examples.asked
        misnamed = passed_over(self.place.parent.parent)
        found.problems += [x for x in misnamed if x.at.path.startswith(self.path_of(""))]
        self.slow_problems = found.problems

    def typed(self, path: str) -> str:
        """The text as the editor has it, or would on opening the file."""
        if path in self.buffers:
            return self.buffers[path]
        content = self._state.reading.files.get(path, b"") if self._state else b""
        is_wide = content[:2] in (b"\xff\xfe", b"\xfe\xff")
        return content.decode("utf-16" if is_wide else "utf-8-sig", "replace")
