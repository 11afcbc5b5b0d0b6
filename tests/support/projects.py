"""Small projects and games for tests, and ways to run the command on them."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent
from types import ModuleType

from botbook.analysis.game import analyse
from botbook.diagnostics import Report
from botbook.emitters.python.module import engine_source, load_engine
from botbook.emitters.sheets import sheet
from botbook.english.document import Documents
from botbook.lowering.game import lower_game
from botbook.project.loading import compile_games, read_sources, rules_only

ROOT = Path(__file__).resolve().parents[2]
GAME_YAML = "format: 1\ntitle: Test\nsources: {book: Book}\n"
HEAD = 'phase turn "Turn":\n  source book p1\nkind mood "mood[s]": calm, angry, wild\n'
GIT_ENV = {
    **os.environ,
    **{f"GIT_{who}_NAME": "botbook tests" for who in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{who}_EMAIL": "tests@example.invalid" for who in ("AUTHOR", "COMMITTER")},
    "GIT_CONFIG_GLOBAL": os.devnull,
}


def files_of(rules, game_yaml=GAME_YAML, examples=None):
    """`rules` as bytes is a whole file; as text it follows a phase and the kind `mood`."""
    content = rules if isinstance(rules, bytes) else (HEAD + dedent(rules)).encode()
    files = {"01-turn.rules": content, "game.yaml": game_yaml.encode()}
    files |= {"01-turn.examples.yaml": dedent(examples).encode()} if examples is not None else {}
    return {f"handbook/bot/{name}": data for name, data in files.items()}


def rule(*steps):
    return 'rule r "R":\n  source book p1\n' + "".join(f"  {each}\n" for each in steps)


def printed(*args, **fixed):
    """The words of a small bot's sheet: a line for each block, with [brackets] for indentation."""

    def words(part):
        inner = " ".join(map(words, part["items"]))
        cells = [cell["text"] for row in part.get("table", ()) for cell in row]
        inner = f"[{inner}]" if inner and "title" not in part else inner
        return " ".join(filter(None, [part.get("title"), part["text"], *cells, inner]))

    sections = sheet(Documents(game_of(*args)), fixed).data["sections"]
    return "".join(
        f"\n{words(x)}" for s in sections for group in s["groups"] for x in group["blocks"]
    )


def errors_in(*args, **kwargs):
    report = Report()
    analyse("bot", files_of(*args, **kwargs), report)
    return [each for each in report.in_order() if each.severity == "error"]


def warnings_in(rules, code):
    report = Report()
    assert compile_games({"bot": files_of(rules)}, report), report.as_text()
    return [each for each in report.in_order() if each.code == code]


def compiled(id, files):
    report = Report()
    handbook = analyse(id, files, report)
    assert handbook, report.as_text()
    return handbook


def game_from(files):
    """None if `check` refuses them."""
    handbook = analyse(next(iter(files)).split("/")[1], files, Report())
    return handbook and handbook.game


def game_of(*args, **kwargs):
    return compiled("bot", files_of(*args, **kwargs)).game


def source_of(game):
    return engine_source(lower_game(game))


def module_of(game):
    """The generated module, as a program would import it."""
    module = ModuleType(game.id)
    exec(compile(source_of(game), f"{game.id}.py", "exec"), vars(module))
    return module


def engine_of(*args, **kwargs):
    return module_of(game_of(*args, **kwargs))


@cache
def bundled_files(id):
    return read_sources(ROOT / "handbook")[id]


@cache
def bundled(id):
    return compiled(id, bundled_files(id))


@cache
def bundled_engine(id):
    return load_engine(bundled(id).game)


def edited(id, *edits):
    """A bundled game with each (old, new) replaced wherever it occurs."""
    texts = {path: data.decode() for path, data in rules_only(bundled_files(id)).items()}
    for old, new in edits:
        assert any(old in text for text in texts.values()), old
        texts = {path: text.replace(old, new) for path, text in texts.items()}
    return compiled(id, {path: text.encode() for path, text in texts.items()}).game


def write_project(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def run(folder, *words, feed="", **env):
    command = [sys.executable, "-m", "botbook", *map(str, words)]
    done = subprocess.run(
        command,
        cwd=folder,
        input=feed,
        capture_output=True,
        encoding="utf-8",
        env={**GIT_ENV, **env},
        timeout=300,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def git(folder, *words):
    subprocess.run(["git", *words], cwd=folder, env=GIT_ENV, check=True, capture_output=True)


def snapshot(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
