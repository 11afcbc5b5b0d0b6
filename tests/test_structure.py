"""The compiler knows no game, and its imports run one way."""

import ast
import re

from support.projects import ROOT

LAYERS = (
    "diagnostics runtime model syntax analysis rewriting english lowering emitters "
    "diff play project commands"
).split()
GAME_WORDS = r"\b(climates?|presidenc\w+|peacock|cubes?|automa|arkwright|crown|bombay|raider)\b"


def sources(*folders):
    paths = (path for each in folders for path in (ROOT / each).rglob("*") if path.is_file())
    return [path for path in paths if "__pycache__" not in path.parts]


def test_no_word_of_a_game_is_in_the_compiler_or_the_grammar():
    texts = {path.name: path.read_text("utf-8") for path in sources("compiler", "grammar")}
    assert len(texts) > 50
    assert [
        name for name, text in texts.items() if re.search(GAME_WORDS, text, re.IGNORECASE)
    ] == []


def test_imports_run_one_way():
    upward = []
    for path in sources("compiler"):
        layer = path.relative_to(ROOT / "compiler/botbook").parts[0].removesuffix(".py")
        if path.suffix == ".py" and layer in LAYERS:
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                parts = (getattr(node, "module", None) or "").split(".")
                if parts[0] == "botbook" and LAYERS.index(parts[1]) > LAYERS.index(layer):
                    upward.append((path.name, parts[1]))
    assert upward == []
