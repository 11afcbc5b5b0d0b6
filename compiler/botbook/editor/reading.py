"""One game as an editor has it: its files, saved or not, and all that can be made of them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from botbook.analysis.examples import Checked, Checker, read_examples
from botbook.analysis.game import understand
from botbook.analysis.printing import insist_on_seals
from botbook.diagnostics import Problem, Report
from botbook.english.awkward import awkward_phrases
from botbook.project.loading import rules_only
from botbook.syntax import lines as n
from botbook.syntax.formatter import format_rules
from botbook.syntax.text import decode
from botbook.syntax.yaml_reader import read_yaml


class Placed(NamedTuple):
    line: n.Line
    above: tuple[n.Line, ...]  # the lines that it stands under, outermost first

    @property
    def top(self) -> n.Line:
        return self.above[0] if self.above else self.line


class Reading:
    """The rules are read at once, and the examples only when their problems are wanted."""

    def __init__(self, id: str, files: Mapping[str, bytes], asked: set[str] | None = None) -> None:
        """`asked` is what the examples last asked for, and so is not unused."""
        self.id, self.files, self.report = id, files, Report()
        self.asked = asked or set()
        earlier = Checked((), self.asked, Report())
        self.handbook = understand(id, rules_only(files), self.report, earlier)
        self.game, self.symbols = self.handbook.game, self.handbook.symbols
        self.is_sound = not self.report.errors  # a stale seal is no bar to printing here
        self.report.problems += awkward_phrases(self.game) if self.is_sound else ()
        insist_on_seals(self.report)
        self._lines: dict[str, list[str]] = {}

    def but(self, texts: Mapping[str, str]) -> "Reading":
        changed = {path: text.encode() for path, text in texts.items()}
        return Reading(self.id, {**self.files, **changed}, self.asked)

    @cached_property
    def examples(self) -> Checked:
        paths = sorted(self.files.keys() - rules_only(self.files).keys())
        vocabulary = self.handbook.vocabulary
        checked = [_examples_in(path, self.files[path])(vocabulary)() for path in paths]
        problems = [problem for each in checked for problem in each.report.problems]
        return Checked((), {id for each in checked for id in each.asked}, Report(problems))

    def text(self, path: str) -> str:
        """As places count it: in NFC, with plain line ends."""
        return "\n".join(self.lines(path))

    def formatted(self, path: str) -> str:
        return format_rules(self.text(path), path, Report())

    def lines(self, path: str) -> list[str]:
        if path not in self._lines:
            with (quiet := Report()).catching():
                decode(self.files.get(path, b""), path, quiet)
            self._lines[path] = quiet.texts.get(path, "").split("\n")
        return self._lines[path]

    def placed(self, path: str) -> Iterator[Placed]:
        def under(lines: Sequence[n.Line], above: tuple[n.Line, ...]) -> Iterator[Placed]:
            for line in lines:
                yield Placed(line, above)
                yield from under(line.body, (*above, line))

        return under(self.handbook.lines.get(path, ()), ())

    def line_at(self, path: str, number: int) -> Placed | None:
        found = (x for x in self.placed(path) if x.line.at.line <= number <= x.line.at.end[0])
        return next(found, None)

    def document(self, path: str) -> Any:
        """A YAML file's content; None if it does not read."""
        return _document(path, self.files[path])


def last_line(line: n.Line) -> int:
    """Of the line and all under it."""
    return max([line.at.end[0], *map(last_line, line.body[-1:])])


@lru_cache(maxsize=200)
def _examples_in(path: str, content: bytes) -> Checker:
    return read_examples({path: content})


@lru_cache(maxsize=200)
def _document(path: str, content: bytes) -> Any:
    try:
        return read_yaml(decode(content, path, Report()), path, Report())
    except Problem:
        return None
