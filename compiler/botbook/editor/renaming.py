"""Renames a name everywhere, and only if the rules then still mean what they did."""

from collections import Counter

from botbook.diagnostics import Problem, Span, UserError
from botbook.editor.index import Index
from botbook.editor.names import NAME, Symbol
from botbook.editor.reading import Reading
from botbook.model import seals
from botbook.project.sealing import renewal, stale_in
from botbook.syntax.text import Edit, edited


def renaming(index: Index, symbol: Symbol, new: str) -> list[Edit]:
    if not NAME.fullmatch(new):
        raise UserError(f"`{new}` cannot be an id: use lower-case letters, digits and underscores")
    if new != symbol.name and symbol._replace(name=new) in index.names.known:
        raise UserError(f"there is a `{new}` already")
    for path in index.files_with(symbol.name):
        if not path.endswith(".rules") and index.reading.document(path) is None:
            raise UserError(f"{path} does not read, and may use `{symbol.name}`; mend it first")
    try:
        return _checked(index, {symbol}, new)
    except UserError as refusal:
        # A parameter that is left out is filled by the fact or variable of the same name.
        spaces = {"name", "kind", "variable"}
        alike = {x for x in index.names.known if x.name == symbol.name and x.space in spaces}
        if symbol not in alike or alike == {symbol}:
            raise
        try:
            return _checked(index, alike, new)
        except UserError:
            raise refusal from None


def _checked(index: Index, symbols: set[Symbol], new: str) -> list[Edit]:
    before, old = index.reading, next(iter(symbols)).name
    edits = [Edit(each.at, new) for symbol in symbols for each in index.uses(symbol)]
    paths = {each.at.path for each in edits}
    after = before.but(
        {x: edited(before.text(x), [each for each in edits if each.at.path == x]) for x in paths}
    )
    known = Counter((each.at[:2], each.code) for each in _errors(before))
    for problem in _errors(after):
        known[problem.at[:2], problem.code] -= 1
        if known[problem.at[:2], problem.code] < 0:
            raise UserError(f"as `{new}`, {problem.at} would go wrong: {problem.message}")
    renamed = Index(after)
    for path in (each for each in renamed.files_with(new) if each.endswith(".rules")):
        was = [
            (x.at.line, x.symbol.space, new if x.symbol in symbols else x.symbol.name)
            for x in index.in_file(path)
        ]
        now = [(x.at.line, x.symbol.space, x.symbol.name) for x in renamed.in_file(path)]
        for line, _, _ in sorted(Counter(was) - Counter(now))[:1]:
            raise UserError(
                f"`{old}` cannot be `{new}`: at {path}:{line} that means something else"
            )
    return _with_tables_aligned(before, after, edits) + _renewed_seals(before, after)


def _with_tables_aligned(before: Reading, after: Reading, edits: list[Edit]) -> list[Edit]:
    """A file that `botbook fmt` would have left alone stays so."""
    rows = {}
    for path in {each.at.path for each in edits if each.at.path.endswith(".rules")}:
        if before.formatted(path) == before.text(path):
            tidy = after.formatted(path).split("\n")
            lines = zip(before.lines(path), after.lines(path), tidy, strict=True)
            for number, (old, renamed, aligned) in enumerate(lines, 1):
                if renamed != aligned:
                    rows[path, number] = Edit(Span(path, number, 1, len(old)), aligned)
    return [each for each in edits if each.at[:2] not in rows] + [*rows.values()]


def _errors(reading: Reading) -> list[Problem]:
    problems = reading.report.problems + reading.examples.report.problems
    return [each for each in problems if each.severity == "error" and each.code != "stale-seal"]


def _renewed_seals(before: Reading, after: Reading) -> list[Edit]:
    """A rename changes no logic, so a seal that held before it holds after it."""
    if not (before.is_sound and after.is_sound):
        return []
    passages = seals.passages(before.game)
    held = {x.wording.at[:2] for x in passages if seals.is_current(x.node, before.game)}
    stale = (each for each in stale_in(after.game) if each.at[:2] in held)
    return [renewal(each, after.lines(each.at.path)) for each in stale]
