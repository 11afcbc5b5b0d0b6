"""Everything that a build generates, as bytes in memory."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from botbook.analysis.game import Handbook
from botbook.app.files import app_files
from botbook.app.script import app_script
from botbook.diagnostics import Problem, Report
from botbook.emitters.javascript.module import engine_code, module_files
from botbook.emitters.pages import GamePages, WorkedExample
from botbook.emitters.python.module import engine_source, load_plan
from botbook.emitters.sheets import sheet
from botbook.emitters.site import HOME, REFERENCE, site_files
from botbook.emitters.templating import GENERATED
from botbook.english.document import Documents, narrowings
from botbook.forking import meanwhile
from botbook.lowering.game import lower_game
from botbook.model.version import model_json, rules_version
from botbook.project.address import site_address
from botbook.project.artwork import illustrated
from botbook.project.loading import (
    Sources,
    compile_games,
    load_to_print,
    project_sources,
    rules_only,
)
from botbook.project.misnamed import passed_over
from botbook.project.printing import print_all
from botbook.project.worked import worked_examples


class _Engine(NamedTuple):
    files: dict[str, str]
    code: str  # in JavaScript
    version: str
    worked: list[WorkedExample]


class Generated(NamedTuple):
    files: dict[str, bytes]  # those that are committed
    warnings: Report
    printed: Callable[[], tuple[dict[str, bytes], list[Problem]]]  # waits for the PDFs and icons
    apps: Callable[[], dict[str, bytes]]


def generate(
    root: Path, say: Callable[[str], None] = lambda _: None, prints: bool = False
) -> Generated:
    """This process words the rules. Another writes the engines, and then another the PDFs."""
    sources, own, games = project_sources(root), Report(), {}
    engines = meanwhile(lambda: _engines(sources))
    handbooks = compile_games({id: rules_only(each) for id, each in sources.items()}, own)
    own.problems = []  # the engines' process finds them all, with those of the examples
    for id, handbook in handbooks.items() if len(handbooks) == len(sources) else ():
        say(f"Generating {id} and its sheets")
        shown, artwork = illustrated(handbook.game, root / "handbook", own)
        documents = Documents(shown)
        games[id] = documents, [sheet(documents, each) for each in narrowings(shown)], artwork
    wanted = [(sheets, artwork) for _, sheets, artwork in games.values() if prints]
    printed = meanwhile(lambda: print_all(wanted, site_address(root)), is_urgent=False)
    sites = {id: GamePages(documents) for id, (documents, _, _) in games.items()}
    (made, report), files, pages = engines(), dict[str, str](), []
    report.problems += [*own.problems, *passed_over(root)]
    for id, site in sites.items():
        files |= made[id].files
        pages.append((site, site.pages(games[id][1], made[id].worked, made[id].version)))
    files |= site_files(pages, _written_pages(root))

    def apps() -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for id, (documents, sheets, artwork) in games.items():
            found |= app_files(id, made[id].code, app_script(documents, sheets), artwork.icons)
        return found

    return Generated({path: text.encode() for path, text in files.items()}, report, printed, apps)


def _engines(sources: Sources) -> tuple[dict[str, _Engine], Report]:
    report = Report()
    return {id: _engine(each) for id, each in load_to_print(sources, report).items()}, report


def _engine(handbook: Handbook) -> _Engine:
    game, plan = handbook.game, lower_game(handbook.game)
    name, version = f"generated/{game.id}", rules_version(game)
    mark = f"{GENERATED} as {name}.json from handbook/{game.id}/. Do not edit."
    model = {"generated": mark, "version": version, **model_json(game)}
    files = {f"{name}.py": engine_source(plan), f"{name}.json": _json_lines(model)}
    files |= module_files(plan, code := engine_code(plan))
    return _Engine(files, code, version, worked_examples(handbook, load_plan(plan)))


def is_generated(root: Path, name: str) -> bool:
    with (root / name).open("rb") as file:
        return f"{GENERATED} as {name} from".encode() in file.read(400)


def left_over(root: Path, outputs: Mapping[str, bytes]) -> list[str]:
    """Generated files that the rules no longer give, such as those of a removed game."""
    paths = [*root.glob("generated/*"), *(root / REFERENCE).rglob("*")]
    names = [path.relative_to(root).as_posix() for path in paths if path.is_file()]
    return sorted(n for n in names if n not in outputs and is_generated(root, n))


def _written_pages(root: Path) -> dict[str, str]:
    docs = (root / HOME).parent
    return {
        path.relative_to(docs).as_posix(): path.read_text("utf-8", "replace")
        for path in docs.rglob("*.md")
        if path.is_file() and not is_generated(root, path.relative_to(root).as_posix())
        if not any(part.startswith(".") for part in path.relative_to(docs).parts)
        if root / REFERENCE not in path.parents
    }


def _json_lines(model: Mapping[str, object]) -> str:
    """One declaration on each line: small enough to commit, and a change stays one line."""

    def pairs(mapping: Mapping[str, object], indent: str) -> str:
        lines = []
        for key, value in mapping.items():
            spread = key in ("kinds", "declarations") and indent == " " and isinstance(value, dict)
            text = pairs(value, "  ") if spread else json.dumps(value, ensure_ascii=False)  # type: ignore[arg-type]
            lines.append(f"{indent}{json.dumps(key)}: {text}")
        return "{\n" + ",\n".join(lines) + f"\n{indent[1:]}}}"

    return pairs(model, " ") + "\n"
