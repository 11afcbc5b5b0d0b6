"""Finds a project and reads its games. A project is a folder that holds `handbook/`."""

import keyword
import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from botbook.analysis.examples import read_examples
from botbook.analysis.game import ExampleReader, Handbook, analyse
from botbook.analysis.printing import insist_on_seals
from botbook.diagnostics import CompileError, Problem, Report, Span, UserError, suggest
from botbook.english.awkward import awkward_phrases
from botbook.syntax.text import MAX_FILE_BYTES

Sources = Mapping[str, Mapping[str, bytes]]  # game → path in the project → content

SUFFIXES = (".rules", ".yaml", ".yml")


def find_project(start: Path | None = None) -> Path | None:
    here = (start or Path.cwd()).resolve()
    return next((each for each in (here, *here.parents) if (each / "handbook").is_dir()), None)


def require_project() -> Path:
    if (root := find_project()) is None:
        hint = "start a project with `botbook new DIR`; `--from GAME` copies a bundled game into it"
        raise UserError(f"there is no handbook/ here or above; {hint}", status=2)
    return root


def bundled_handbook() -> Path:
    return Path(str(files("botbook.handbook")))


def is_source(game: str, name: str) -> bool:
    """Editors' hidden files and folders such as `_drafts` are passed over."""
    return not game.startswith((".", "_")) and not name.startswith(".") and name.endswith(SUFFIXES)


def read_sources(handbook: Path) -> dict[str, dict[str, bytes]]:
    sources: dict[str, dict[str, bytes]] = {}
    for path in sorted(handbook.glob("*/*")):
        game = path.parent.name
        if is_source(game, path.name) and not (path.exists() and not path.is_file()):
            with path.open("rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
            sources.setdefault(game, {})[f"handbook/{game}/{path.name}"] = content
    return sources


def compile_games(
    sources: Sources, report: Report, reader: ExampleReader = read_examples
) -> dict[str, Handbook]:
    """The games without errors. The report has the problems of all of them."""
    handbooks = {}
    for id, contents in sources.items():
        if not is_game_id(id):
            hint = "rename the folder with lower-case letters, digits and underscores"
            message = f"`{id}` cannot name a game, as it also names a Python module"
            report.add(Problem("reserved", message, Span(f"handbook/{id}"), hint))
        elif handbook := analyse(id, contents, report, reader):
            handbooks[id] = handbook
            report.problems += awkward_phrases(handbook.game) if report.wants_warnings else []
    return handbooks


def is_game_id(id: str) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z0-9_]*", id)) and not keyword.iskeyword(id)


def project_sources(root: Path) -> Sources:
    if not (sources := read_sources(root / "handbook")):
        raise UserError("handbook/ holds no game: add a folder with game.yaml and a .rules file")
    return sources


def load_all(sources: Sources, report: Report | None = None) -> dict[str, Handbook]:
    """`report` takes the warnings."""
    report = report or Report()
    handbooks = compile_games(sources, report)
    if report.errors:
        raise CompileError(report)
    return handbooks


def load_to_print(sources: Sources, report: Report) -> dict[str, Handbook]:
    handbooks = compile_games(sources, report)
    insist_on_seals(report)
    if report.errors:
        raise CompileError(report)
    return handbooks


def game_names(sources: Sources) -> str:
    return ", ".join(sources) or "none"


def select(sources: Sources, id: str) -> Sources:
    if id not in sources:
        hint = suggest(id, sources, f"the games here are: {game_names(sources)}")
        raise UserError(f"there is no game `{id}`; {hint}", status=2)
    return {id: sources[id]}


def handbook_folder() -> Path:
    root = find_project()
    return root / "handbook" if root else bundled_handbook()


def game_sources(id: str) -> Sources:
    """One game as its rule files are now, without examples; a bundled one outside any project."""
    return {id: rules_only(select(read_sources(handbook_folder()), id)[id])}


def load_game(id: str) -> Handbook:
    return load_all(game_sources(id))[id]


def rules_only(contents: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        path: text for path, text in contents.items() if path.endswith((".rules", "/game.yaml"))
    }
