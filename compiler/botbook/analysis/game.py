"""Turns the files of one game's folder into its checked model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import PurePosixPath
from typing import Any

from botbook.analysis import declarations, limits, printing, whole_game
from botbook.analysis.at_the_table import with_figures
from botbook.analysis.examples import Checked, Checker, Example, read_examples
from botbook.analysis.play import read_play, starting_rule
from botbook.analysis.prose import read_marks, read_phrase
from botbook.analysis.read_before import ReadBefore
from botbook.analysis.records import as_tables
from botbook.analysis.scope import Scope, Symbols, only_line
from botbook.analysis.settings import read_settings
from botbook.analysis.signatures import declare
from botbook.analysis.vocabulary import Vocabulary
from botbook.diagnostics import Problem, Report, Span
from botbook.model.decks import PARTS
from botbook.model.game import Declared, Game, Kind, Phase
from botbook.model.steps import Call
from botbook.syntax import lines as n
from botbook.syntax import parsed_before
from botbook.syntax.parser import parse_rules
from botbook.syntax.schema import document_problems, validate_rules
from botbook.syntax.text import decode
from botbook.syntax.yaml_reader import read_yaml


@dataclass(frozen=True)
class Handbook:
    game: Game
    examples: tuple[Example, ...]
    symbols: Symbols
    lines: Mapping[str, Sequence[n.Line]]  # by path

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.game, self.symbols)


ExampleReader = Callable[[Mapping[str, bytes]], Checker]


def analyse(
    id: str, files: Mapping[str, bytes], report: Report, reader: ExampleReader = read_examples
) -> Handbook | None:
    """`files` maps paths, as errors should show them, to contents. None means errors."""
    errors_before = report.errors
    handbook = understand(id, files, report, reader)
    return handbook if report.errors == errors_before else None


def understand(
    id: str,
    files: Mapping[str, bytes],
    report: Report,
    reader: ExampleReader | Checked = read_examples,
) -> Handbook:
    """All that can be made out, errors or not. A declaration or step with an error is left bare
    or left out, so the result is for an editor to read, and not to run. An editor checks
    the examples apart, and gives what it last found in place of a reader."""
    limits.allow_deep_rules()
    errors_before = report.errors
    checker = reader if isinstance(reader, Checked) else reader(files)
    folder = f"handbook/{id}"
    document = _game_yaml(files, f"{folder}/game.yaml", report)
    symbols = Symbols(report, document["sources"] if document else None)
    parsed = _parse_files(files, symbols)
    if not parsed and not symbols.incomplete:
        hint = "add one, such as 01-turn.rules"
        report.add(Problem("empty", "this game has no rule file", Span(folder), hint))
    game = _read_game(id, parsed, document, symbols)
    whole_game.check_favor_ids(game, report)
    whole_game.check_cycles(game, report)
    if not limits.check_size(game, report):
        return Handbook(game, (), symbols, parsed)
    examples = checker if isinstance(checker, Checked) else checker(Vocabulary(game, symbols))
    late = Report(wants_warnings=report.wants_warnings)
    if report.errors == errors_before:
        whole_game.check_retired(game, late)
        printing.check_closed(game, late)
        printing.check_seals(game, late)
    checked = examples if isinstance(examples, Checked) else examples()
    report.problems += checked.report.problems
    report.texts |= checked.report.texts
    if report.errors == errors_before:
        whole_game.check_unused(game, checked.asked, report)
        report.problems += late.problems
    return Handbook(game, checked.examples, symbols, parsed)


def _game_yaml(files: Mapping[str, bytes], path: str, report: Report) -> Any:
    with report.catching():
        if path not in files:
            hint = "add it, with `format: 1`, `title:` and `sources:`"
            raise Problem("missing-file", "this game has no game.yaml", Span(path), hint)
        document, problems = _read_settings(decode(files[path], path, report), path)
        report.problems += problems
        return document
    return None


@lru_cache(maxsize=8)
def _read_settings(text: str, path: str) -> tuple[Any, list[Problem]]:
    with (report := Report()).catching():
        document = read_yaml(text, path, report)
        problems = list(document_problems(document, "game", Span(path)))
        return None if problems else document, report.problems + problems
    return None, report.problems


def _parse_files(files: Mapping[str, bytes], symbols: Symbols) -> dict[str, list[n.Line]]:
    parsed = {}
    for path in sorted(each for each in files if each.endswith(".rules")):
        with symbols.report.catching():
            text = decode(files[path], path, symbols.report)
            parsed[path], problems = _parse(text, path)
            symbols.report.problems += problems
        symbols.incomplete |= path not in parsed
    return parsed


@lru_cache(maxsize=64)
def _parse(text: str, path: str) -> tuple[list[n.Line], list[Problem]]:
    """Remembered, as `diff` and `serve` compile mostly the same files twice."""
    if (lines := parsed_before.recalled(text, path)) is not None:
        return lines, []
    report = Report()
    lines = parse_rules(text, path, report)
    validate_rules(lines, report)
    if not report.problems:
        parsed_before.keep(text, path, lines)
    return lines, report.problems


def _read_game(id: str, parsed: dict[str, list[n.Line]], document: Any, symbols: Symbols) -> Game:
    report = symbols.report
    lines = list(as_tables([line for each in parsed.values() for line in each], symbols))
    accepted = sorted(declare(lines, symbols), key=lambda line: line.at)
    purse_line = only_line(_holding(lines), Scope(symbols), n.Purse)
    play_line = only_line(_holding(lines), Scope(symbols), n.Play)
    if purse_line:
        with report.catching():
            symbols.purse = declarations.read_purse(purse_line, symbols)
        symbols.broken |= set() if symbols.purse else {"purse"}
    phases = _phases(parsed, symbols)
    kinds: dict[str, Kind] = {}
    complete, before = symbols.complete, ReadBefore(id, parsed, symbols)
    for line in sorted(accepted, key=lambda x: (isinstance(x, n.Procedure), x.node == "rule")):
        phase = phases[line.at.path]
        found = before.recall(line, phase, partial(_read_declaration, line, phase, symbols))
        if isinstance(found, Kind):
            kinds[found.id] = found
        else:
            complete[found.id] = found
    play = None
    if play_line:
        with report.catching():
            play = read_play(play_line, symbols)
            if starter := starting_rule(play, next(iter(phases.values())), symbols):
                complete[starter.id] = symbols.declarations[starter.id] = starter
                play = play.but(setup=(Call(starter.id, (), at=play.at), *play.setup))
    complete = dict(sorted(complete.items(), key=lambda pair: pair[1].at[:3]))
    settings = read_settings(id, document, symbols)
    kinds = {id: with_figures(each, complete, settings.currency) for id, each in kinds.items()}
    kinds = declarations.share_labels(kinds)
    if symbols.kinds.get(PARTS.id) is PARTS:
        kinds[PARTS.id] = PARTS.but(phase=next(iter(phases.values())).id)
    return Game(
        id, settings, tuple(dict.fromkeys(phases.values())), kinds, complete, symbols.purse, play
    )


def _read_declaration(line: n.Declaration, phase: Phase, symbols: Symbols) -> Kind | Declared:
    """It stays a bare signature if its first line has an error."""
    report, known = symbols.report, len(symbols.report.problems)
    found: Kind | Declared = (symbols.kinds if line.node == "kind" else symbols.declarations)[
        line.id
    ]
    with report.catching():
        found = declarations.complete(found, line, phase, symbols)
    for problem in report.problems[known:]:
        problem.context = _context(phase, line, symbols)
    return found


def _holding(lines: Sequence[n.Line]) -> n.Line:
    return n.Line().but(body=lines)


def _beside(path: str) -> str:
    """The file whose phase this one may share: `03-war.rules` for `03-war.retired.rules`."""
    name = PurePosixPath(path)
    return str(name.with_name(name.name.partition(".")[0] + ".rules"))


def _phases(parsed: dict[str, list[n.Line]], symbols: Symbols) -> dict[str, Phase]:
    scope = Scope(symbols)
    phases: dict[str, Phase] = {}
    seen: dict[str, Span] = {}
    for path, lines in sorted(parsed.items(), key=lambda pair: _beside(pair[0]) != pair[0]):
        line = only_line(_holding(lines), scope, n.Phase)
        if line is None and _beside(path) in phases:
            phases[path] = phases[_beside(path)]
            continue
        if line is None:
            if "phase" not in symbols.broken:
                hint = 'start the file with a line such as `phase setup "Setup"`'
                symbols.report.add(
                    Problem("missing-phase", "this file has no phase", Span(path), hint)
                )
            phases[path] = Phase(id=PurePosixPath(path).stem, phrase=())
            continue
        id = line.id
        if id in seen:
            message, hint = f"the phase `{id}` is declared twice", "rename one of them"
            symbols.report.add(Problem("duplicate", message, id.at, hint, seen[id]))
        seen[id] = id.at
        phrase, marks = read_phrase(line.phrase, scope), read_marks(line, scope)
        phases[path] = Phase(id=str(id), phrase=phrase, marks=marks, at=line.at)
    return dict(sorted(phases.items()))


def _context(phase: Phase, line: n.Line, symbols: Symbols) -> str:
    """Where in the book a problem falls, so that it can be checked against the page."""
    title = "".join(part for part in phase.phrase if isinstance(part, str))
    sources = _holding(line.under(n.Source))
    quiet = Scope(replace(symbols, report=Report()))
    source = read_marks(sources, quiet, phase.marks.source).source
    return f"{title} ({source})" if title and source else title
