"""Everything that a build generates, as bytes in memory."""

import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from botbook.analysis.game import Handbook
from botbook.diagnostics import Problem, Report
from botbook.emitters.artwork import Artwork
from botbook.emitters.pages import GamePages, WorkedExample
from botbook.emitters.python.module import engine_source, load_plan
from botbook.emitters.sheets import Sheet, sheet
from botbook.emitters.site import HOME, REFERENCE, site_files
from botbook.emitters.templating import GENERATED
from botbook.english.document import Documents, narrowings
from botbook.forking import meanwhile
from botbook.lowering.game import lower_game
from botbook.model.seals import passages
from botbook.model.version import model_json, rules_version
from botbook.project.artwork import illustrated
from botbook.project.worked import worked_examples

_FEW_WORDS = 300


def generate(
    root: Path,
    handbooks: Mapping[str, Handbook],
    say: Callable[[str], None] = lambda _: None,
    print_sheet: Callable[[Sheet, Artwork], None] = lambda *_: None,
    report: Report | None = None,
) -> dict[str, bytes]:
    """The files that are committed. Each sheet goes to `print_sheet` as soon as it is ready."""
    engines = meanwhile(lambda: {id: _engine_files(each) for id, each in handbooks.items()})
    printed = {}
    for id, handbook in handbooks.items():
        say(f"Generating {id} and its sheets")
        shown, artwork = illustrated(handbook.game, root / "handbook", report or Report())
        documents, sheets = Documents(shown), []
        for fixed in narrowings(shown):
            sheets.append(sheet(documents, fixed))
            print_sheet(sheets[-1], artwork)
        if report:
            report.problems += _too_much_wording(sheets)
        printed[id] = GamePages(documents), sheets
    files, games = dict[str, str](), []
    for id, (own, worked) in engines().items():
        files |= own
        games.append((*printed[id], worked))
    files |= site_files(games, _written_pages(root))
    return {path: text.encode() for path, text in files.items()}


def _engine_files(handbook: Handbook) -> tuple[dict[str, str], list[WorkedExample]]:
    game, plan = handbook.game, lower_game(handbook.game)
    name = f"generated/{game.id}"
    mark = f"{GENERATED} as {name}.json from handbook/{game.id}/. Do not edit."
    model = {"generated": mark, "version": rules_version(game), **model_json(game)}
    files = {f"{name}.py": engine_source(plan), f"{name}.json": _json_lines(model)}
    return files, worked_examples(handbook, load_plan(plan))


def _too_much_wording(sheets: list[Sheet]) -> Iterator[Problem]:
    """Derived sentences cannot go wrong, so they should be most of any sheet of some length."""
    for printed in sheets:
        sealed, words = printed.sealed_share()
        if 3 * sealed > words > _FEW_WORDS:
            message = f"{sealed} of the {words} words of the sheet “{printed.label}” are sealed"
            hint = "keep `reads` to a third: reword phrases, or simplify the rules, instead"
            at = next(passages(printed.game)).wording.at
            yield Problem("mostly-sealed", message, at, hint, severity="warning")
            return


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
