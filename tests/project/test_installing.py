"""The package as users get it: installed away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from support.projects import ROOT, git

PARTS = "pyproject.toml README.md LICENSE compiler generated grammar handbook".split()


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_asks_starts_and_builds(way, tmp_path):
    source, target, work = (tmp_path / name for name in ("source", "installed", "work"))
    source.mkdir()
    for part in PARTS:
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, source / part)
    pip, offline = (
        [sys.executable, "-m", "pip", "--quiet"],
        ["--no-deps", "--no-build-isolation", "--no-index"],
    )
    if way == "wheel":
        subprocess.run([*pip, "wheel", *offline, "-w", tmp_path, source], check=True)
        (package,) = tmp_path.glob("*.whl")
    else:
        for words in (["init"], ["add", "."], ["commit", "-m", "All"]):
            git(source, *words)
        package = f"git+{source.as_uri()}"
    subprocess.run([*pip, "install", *offline, "--target", target, package], check=True)
    shutil.rmtree(source)
    work.mkdir()

    def python(*words):
        # -S keeps the checkout's editable install out; the libraries come in by the path.
        libraries = [each for each in sys.path if each.endswith("site-packages")]
        env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(target), *libraries])}
        done = subprocess.run(
            [sys.executable, "-S", *words], cwd=work, env=env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert python("-c", "from botbook.engines import crown; print(crown.__file__)").startswith(
        str(target)
    )
    assert "Bonus votes: 2." in python(
        "-m", "botbook", "ask", "crown", "bonus_votes", "crown_treasury=7"
    )
    python("-m", "botbook", "new", ".")
    python("-m", "botbook", "build")
    assert (work / "generated/starter.py").exists() and (work / "site/_build/index.html").exists()
