"""Finds stale seals, and writes their new fingerprints into the rule files."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from botbook.analysis.game import understand
from botbook.diagnostics import CompileError, Report, Span
from botbook.english.sealed import passage_words
from botbook.model import seals
from botbook.model.game import Game
from botbook.project.loading import project_sources, rules_only
from botbook.project.writing import commit
from botbook.syntax.text import Edit, decode, edited


class Stale(NamedTuple):
    owner: str
    at: Span  # of its `sealed` line, or else of the line that one must follow
    words: str
    seal: str


def stale_passages(root: Path) -> list[Stale]:
    report = Report()
    games = [understand(id, rules_only(x), report).game for id, x in project_sources(root).items()]
    if report.errors:
        raise CompileError(report)
    return [each for game in games for each in stale_in(game)]


def stale_in(game: Game) -> list[Stale]:
    return [
        Stale(x.owner, x.wording.at, passage_words(x, game), seals.seal_of(x.node, game))
        for x in seals.passages(game)
        if not seals.is_current(x.node, game)
    ]


def renewal(stale: Stale, lines: Sequence[str]) -> Edit:
    first, path = lines[stale.at.line - 1], stale.at.path
    if old := re.match(r' *sealed +"([^"]*)', first):
        return Edit(Span(path, stale.at.line, old.start(1) + 1, len(old[1])), stale.seal)
    last, indent = stale.at.end[0], " " * (stale.at.column - 1)
    return Edit(Span(path, last, len(lines[last - 1]) + 1, 0), f'\n{indent}sealed "{stale.seal}"')


def renew(root: Path, stale: Sequence[Stale]) -> None:
    files = {}
    for path in {each.at.path for each in stale}:
        content = (root / path).read_bytes()
        text = decode(content, path, Report())
        text = edited(text, [renewal(x, text.split("\n")) for x in stale if x.at.path == path])
        files[path] = (text.replace("\n", "\r\n") if b"\r\n" in content else text).encode()
    commit(root, files, [])
