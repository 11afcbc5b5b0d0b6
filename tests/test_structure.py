"""The compiler knows no game, and its imports run one way."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

from support.projects import ROOT

LAYERS = (
    "diagnostics forking runtime model syntax analysis rewriting english lowering emitters "
    "diff play app project preview editor commands"
).split()
GAME_WORDS = r"\b(climates?|presidenc\w+|peacock|cubes?|automa|arkwright|crown|bombay|raider)\b"


def sources(*folders):
    paths = (path for each in folders for path in (ROOT / each).rglob("*") if path.is_file())
    return [path for path in paths if "__pycache__" not in path.parts and path.suffix != ".png"]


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


def test_every_imported_package_is_declared():
    def plain(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    def undeclared(folder, requirements, own):
        imported = set()
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Import):
                    imported |= {each.name.partition(".")[0] for each in node.names}
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    imported.add(node.module.partition(".")[0])
        declared, packages = set(map(plain, requirements)), packages_distributions()
        foreign = imported - sys.stdlib_module_names - own
        assert len(foreign) > 5
        return {x for x in foreign if declared.isdisjoint(map(plain, packages.get(x, [x])))}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert undeclared("compiler", project["dependencies"], {"botbook"}) == set()
    for_tests = sum(project["optional-dependencies"].values(), project["dependencies"])
    own = {"botbook", "support", "zen", *(path.stem for path in (ROOT / "tests").rglob("*.py"))}
    assert undeclared("tests", for_tests, own) == set()


def test_a_new_step_fails_mypy_in_every_stage_that_forgets_it(tmp_path):
    skipped = shutil.ignore_patterns("engines", "__pycache__")
    shutil.copytree(ROOT / "compiler/botbook", tmp_path / "botbook", ignore=skipped)
    steps = tmp_path / "botbook/model/steps.py"
    added = "\n@record\nclass Jump(Marked):\n    pass\n\n\nStep = (\n    Jump |"
    steps.write_text(steps.read_text("utf-8").replace("\nStep = (", added), "utf-8")
    mypy = [sys.executable, "-m", "mypy", "--strict", "botbook/lowering", "botbook/rewriting"]
    said = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    stages = re.findall(r'botbook/(\w+)/\w+\.py:.*"assert_never".*"Jump"', said)
    assert set(stages) >= {"model", "rewriting", "english", "lowering"}
