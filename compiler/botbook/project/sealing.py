"""Finds stale seals, and writes their new fingerprints into the rule files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from botbook.analysis.game import understand
from botbook.diagnostics import CompileError, Report, Span
from botbook.english.sealed import passage_words
from botbook.model import seals
from botbook.project.loading import project_sources, rules_only
from botbook.project.writing import commit
from botbook.syntax.text import decode


class Stale(NamedTuple):
    owner: str
    at: Span  # of its `sealed` line, or else of the line that one must follow
    words: str
    seal: str


def stale_passages(root: Path) -> list[Stale]:
    report, found = Report(), []
    games = [understand(id, rules_only(x), report).game for id, x in project_sources(root).items()]
    if report.errors:
        raise CompileError(report)
    for game in games:
        for each in seals.passages(game):
            if not seals.is_current(each.node, game):
                seal = seals.seal_of(each.node, game)
                found.append(Stale(each.owner, each.wording.at, passage_words(each, game), seal))
    return found


def renew(root: Path, stale: Sequence[Stale]) -> None:
    files = {}
    for path in {each.at.path for each in stale}:
        content = (root / path).read_bytes()
        lines = decode(content, path, Report()).split("\n")
        for each in sorted((x for x in stale if x.at.path == path), key=lambda x: -x.at.line):
            first = lines[each.at.line - 1]
            indent = first[: len(first) - len(first.lstrip())]
            new = f'{indent}sealed "{each.seal}"'
            if first.lstrip().startswith("sealed"):
                lines[each.at.line - 1] = new + first.split('"', 2)[2]
            else:
                lines.insert(each.at.end[0], new)
        files[path] = ("\r\n" if b"\r\n" in content else "\n").join(lines).encode()
    commit(root, files, [])
