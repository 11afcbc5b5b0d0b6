"""Problems in users' files: where they are, what is wrong and how to fix it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

EXCERPT_WIDTH = 120
_CLOSE = 0.6  # the likeness from which a name is suggested


class Span(NamedTuple):
    """A range in a file. Lines and columns count from 1."""

    path: str
    line: int = 1
    column: int = 1
    width: int = 1  # on its first line
    later_end: tuple[int, int] | None = None  # where it ends, if on another line

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"

    @property
    def end(self) -> tuple[int, int]:
        """The line and column just after it."""
        return self.later_end or (self.line, self.column + self.width)

    def through(self, last: "Span") -> "Span":
        line, column = last.end
        if line == self.line:
            return Span(self.path, line, self.column, column - self.column)
        return Span(self.path, self.line, self.column, self.width, (line, column))


NOWHERE = Span("")


@dataclass
class Problem(Exception):
    """Raised to give up on one line, and kept to be reported with all the others."""

    code: str
    message: str
    at: Span
    hint: str
    other: Span | None = None
    severity: str = "error"
    context: str = ""

    def __reduce__(self) -> tuple[object, ...]:
        return Problem, tuple(vars(self).values())


class Fix(str):
    """A hint that an editor can carry out."""

    label = ""
    pattern, replacement = "", ""  # for `re.sub`, once from the problem's column on
    is_for_whole_line = False  # instead: wherever it matches on that line
    removes = False  # the line, with all that stands under it
    missing: tuple[str, ...] = ()  # the cases that a table or `by` lacks


def fix(hint: str, label: str, **how: object) -> Fix:
    found = Fix(hint)
    vars(found).update(how, label=label)
    return found


class AlreadyReported(Exception):
    """The line depends on something broken elsewhere, so it earns no error of its own."""


class UserError(Exception):
    """A mistake that has no place in a file. `status` is the command's exit status."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Report:
    """Every problem of one run, and the texts that their excerpts come from."""

    problems: list[Problem] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    wants_warnings: bool = True  # if not, the checks that only warn and take long are left out

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def add(self, problem: Problem) -> None:
        self.problems.append(problem)

    def catching(self) -> "Report":
        """`with report.catching():` notes the problem that ends the block, and carries on."""
        return self

    def __enter__(self) -> None:
        return None

    def __exit__(self, sort: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Problem):
            self.add(error)
        return isinstance(error, Problem | AlreadyReported)

    def in_order(self) -> list[Problem]:
        distinct = {(p.at[:4], p.code, p.message): p for p in self.problems}
        return [distinct[key] for key in sorted(distinct)]

    def as_text(self) -> str:
        return "\n\n".join(self._describe(problem) for problem in self.in_order())

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "path": problem.at.path,
                "line": problem.at.line,
                "column": problem.at.column,
                "severity": problem.severity,
                "code": problem.code,
                "message": problem.message,
                "excerpt": self._line(problem.at),
                "hint": problem.hint,
                "context": problem.context,
                "other": str(problem.other) if problem.other else None,
            }
            for problem in self.in_order()
        ]

    def as_annotations(self, prefix: str = "") -> str:
        """GitHub workflow commands. `prefix` leads from the repository to the project."""
        lines = []
        for problem in self.in_order():
            path = _escape_annotation(prefix + problem.at.path)
            path = path.replace(":", "%3A").replace(",", "%2C")
            place = f"file={path},line={problem.at.line},col={problem.at.column}"
            body = _escape_annotation(f"{problem.message}\n{problem.hint}")
            lines.append(f"::{problem.severity} {place},title={problem.code}::{body}")
        return "\n".join(lines)

    def _describe(self, problem: Problem) -> str:
        lines = [f"{problem.at}: {problem.severity}[{problem.code}]: {problem.message}"]
        lines += self._excerpt(problem.at)
        if problem.other:
            lines += [f"     = the other is at {problem.other}", *self._excerpt(problem.other)]
        if problem.context:
            lines.append(f"     = in {problem.context}")
        return "\n".join(printable(line) for line in [*lines, f"     = {problem.hint}"])

    def _line(self, at: Span) -> str:
        lines = self.texts.get(at.path, "").split("\n")
        return lines[at.line - 1] if at.line <= len(lines) else ""

    def _excerpt(self, at: Span) -> list[str]:
        start = max(0, at.column - EXCERPT_WIDTH + 20)
        text = self._line(at)[start : start + EXCERPT_WIDTH]
        if not text.strip():
            return []
        indent = at.column - 1 - start
        carets = "^" * max(1, min(at.width, len(text) - indent))
        return ["     |", f"{at.line:>4} | {text}", f"     | {' ' * indent}{carets}"]


class CompileError(Exception):
    """The rule files have errors; the report holds them all."""

    def __init__(self, report: Report) -> None:
        super().__init__(report.as_text())
        self.report = report


def printable(text: str) -> str:
    """Keeps control characters in users' files from driving the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def suggest(word: str, known: Iterable[str], otherwise: str) -> str:
    if not (close := _closest(str(word), frozenset(known))):
        return otherwise
    hint, written = f"did you mean `{close}`?", close.replace("\\", r"\\")
    return fix(hint, f"Change to `{close}`", pattern=re.escape(word), replacement=written)


@lru_cache(maxsize=500)
def _closest(word: str, known: frozenset[str]) -> str:
    """Remembered, as a name that is being retyped is missed wherever it was used."""
    likeness, name = max(((_likeness(word, each), each) for each in known), default=(0, ""))
    return str(name) if likeness else ""


@lru_cache(maxsize=20_000)
def _likeness(word: str, other: str) -> float:
    """0 if they are not close. Remembered, as a keystroke changes one of the known names."""
    pair = SequenceMatcher(None, other, word)
    measures = (pair.real_quick_ratio, pair.quick_ratio, pair.ratio)  # the cheap bounds first
    return pair.ratio() if all(each() >= _CLOSE for each in measures) else 0


def _escape_annotation(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
