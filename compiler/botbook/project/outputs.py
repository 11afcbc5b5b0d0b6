"""Everything that a build generates, as bytes in memory."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from botbook.analysis.game import Handbook
from botbook.app.files import app_files
from botbook.app.script import app_script
from botbook.diagnostics import Problem, Report
from botbook.emitters.javascript.module import engine_code, module_files
from botbook.emitters.pages import GamePages, WorkedExample
from botbook.emitters.python.module import engine_source, load_plan
from botbook.emitters.sheets import PAPERS, name_and_label, sheet
from botbook.emitters.site import NOT_FOUND, site_files
from botbook.emitters.templating import GENERATED, template_text
from botbook.english.document import Documents, narrowings
from botbook.forking import meanwhile
from botbook.lowering.game import lower_game
from botbook.model.game import Game
from botbook.model.version import model_json, rules_version
from botbook.project.artwork import illustrated
from botbook.project.loading import (
    Sources,
    compile_games,
    load_to_print,
    project_sources,
    rules_only,
)
from botbook.project.misnamed import passed_over
from botbook.project.own_pages import own_pages
from botbook.project.ownership import is_own
from botbook.project.printing import print_all
from botbook.project.site_settings import CONFIG, SiteSettings
from botbook.project.worked import worked_examples


class _Engine(NamedTuple):
    files: dict[str, str]
    code: str  # in JavaScript
    worked: list[WorkedExample]


class Generated(NamedTuple):
    files: dict[str, bytes]  # those that are committed
    warnings: Report
    printed: Callable[[], tuple[dict[str, bytes], list[Problem]]]  # waits for the PDFs and icons
    apps: Callable[[], dict[str, bytes]]
    linked: list[str]
    worked: dict[str, list[WorkedExample]]  # by game


def generate(
    root: Path,
    settings: SiteSettings,
    say: Callable[[str], None] = lambda _: None,
    prints: bool = False,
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
    printed = meanwhile(lambda: print_all(wanted, settings.address), is_urgent=False)
    sites = {id: GamePages(documents) for id, (documents, _, _) in games.items()}
    (made, report), files, pages = engines(), dict[str, bytes](), []
    report.problems += [*own.problems, *passed_over(root)]
    for id, site in sites.items():
        files |= {path: text.encode() for path, text in made[id].files.items()}
        pages.append((site, {x: site.page(x, games[id][1], made[id].worked) for x in site.titles}))
    files |= site_sources(root, settings, pages)

    def apps() -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for id, (documents, sheets, artwork) in games.items():
            found |= app_files(id, made[id].code, app_script(documents, sheets), artwork.icons)
        return found

    linked = [x for each, _, art in games.values() for x in linked_files(each.game, art.icons)]
    return Generated(files, report, printed, apps, linked, {id: made[id].worked for id in made})


def _engines(sources: Sources) -> tuple[dict[str, _Engine], Report]:
    report = Report()
    return {id: _engine(x, report) for id, x in load_to_print(sources, report).items()}, report


def _engine(handbook: Handbook, report: Report) -> _Engine:
    game, plan = handbook.game, lower_game(handbook.game)
    name, version = f"generated/{game.id}", rules_version(game)
    mark = f"{GENERATED} as {name}.json from handbook/{game.id}/. Do not edit."
    model = {"generated": mark, "version": version, **model_json(game)}
    files = {f"{name}.py": engine_source(plan), f"{name}.json": _json_lines(model)}
    files |= module_files(plan, code := engine_code(plan))
    return _Engine(files, code, worked_examples(handbook, load_plan(plan), report))


def site_sources(
    root: Path, settings: SiteSettings, pages: list[tuple[GamePages, dict[str, str]]]
) -> dict[str, bytes]:
    files = {path: x.encode() for path, x in site_files(pages, own_pages(root, settings)).items()}
    return {path: x for path, x in files.items() if path != NOT_FOUND or not is_own(root, path)}


def with_settings(root: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    """The project's own settings are written once, if it has none."""
    is_missing = not os.path.lexists(root / CONFIG)
    return files | ({CONFIG: template_text("mkdocs.yml").encode()} if is_missing else {})


def linked_files(game: Game, icons: Iterable[str]) -> list[str]:
    """What a page may link to beside pages, by its path in the site."""
    names = [name_and_label(game, each)[0] for each in narrowings(game)]
    found = [f"sheets/{name}-{paper}.pdf" for name in names for paper in PAPERS]
    return [*found, f"play/{game.id}/index.html", *(f"icons/{game.id}/{x}" for x in icons)]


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
