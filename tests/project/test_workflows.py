"""A new project's workflows: linted, and their steps run as GitHub would run them."""

import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution

import pytest
import yaml

from botbook.project import own_source
from support.projects import GIT_ENV, ROOT, git, run, snapshot

ACTIONLINT = shutil.which("actionlint")
assert ACTIONLINT or not os.environ.get("CI"), "CI must lint the workflows"
CONTEXT = {
    "${{ github.token }}": "token",
    "${{ github.event.pull_request.number }}": "7",
    "${{ steps.pages.outputs.base_url }}": "https://example.invalid/my-bot",
}


@pytest.fixture
def started(tmp_path):
    assert run(tmp_path, "new", "my bot").returncode == 0
    for words in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Start"]):
        git(tmp_path / "my bot", *words)
    return tmp_path / "my bot"


def run_workflow(project, name):
    """On a clone, with a botbook that only the workflow's own step has installed.

    Gives the runner's folder, and the command that failed, if any. `gh` only notes its words.
    """
    runner = project.parent / f"runner {len(list(project.parent.iterdir()))}"
    (runner / "bin").mkdir(parents=True)
    git(runner, "clone", "--depth=2", project.as_uri(), "checkout")
    tools = {
        "python": f'exec "{sys.executable}" -S "$@"',  # without the checkout's editable install
        "botbook": 'exec python -m botbook "$@"',
        "gh": 'echo "$@" > "$RUNNER_TEMP/gh"; for last; do :; done; cp "$last" "$RUNNER_TEMP/said"',
    }
    for tool, script in tools.items():
        (runner / "bin" / tool).write_text(f"#!/bin/sh\n{script}\n")
        (runner / "bin" / tool).chmod(0o755)
    libraries = [each for each in sys.path if each.endswith("site-packages")]
    env = GIT_ENV | {
        "PATH": f"{runner / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": os.pathsep.join([str(runner / "installed"), *libraries]),
        **{"PIP_TARGET": str(runner / "installed"), "PIP_NO_DEPS": "1", "PIP_NO_INDEX": "1"},
        **{"RUNNER_TEMP": str(runner), "GITHUB_STEP_SUMMARY": str(runner / "summary")},
        "GITHUB_WORKSPACE": str(runner / "checkout"),
    }
    (job,) = yaml.safe_load((project / f".github/workflows/{name}.yml").read_text())[
        "jobs"
    ].values()
    for step in (each for each in job["steps"] if "run" in each):
        if "hashFiles('generated" in step.get("if", "") and not (project / "generated").exists():
            continue
        own = {key: CONTEXT[value] for key, value in step.get("env", {}).items()}
        done = subprocess.run(
            ["bash", "-e", "-c", step["run"]], cwd=runner / "checkout", env=env | own
        )
        if done.returncode:
            return runner, step["run"]
    return runner, None


def commit_all(project):
    git(project, "add", ".")
    git(project, "commit", "-m", "Edit")


@pytest.mark.skipif(not ACTIONLINT, reason="actionlint is not on the path")
def test_they_pass_actionlint(started):
    done = subprocess.run([ACTIONLINT, "-verbose"], cwd=started, capture_output=True, text=True)
    assert done.returncode == 0 and "in 3 files" in done.stderr, done.stdout


def test_this_project_uses_the_same_ones(started):
    assert snapshot(started / ".github/workflows") == snapshot(ROOT / ".github/workflows")


def test_check_passes_on_a_new_project_and_fails_on_stale_output_or_a_typo(started):
    assert run_workflow(started, "check")[1] is None
    run(started, "build")
    rules = started / "handbook/starter/01-turn.rules"
    rules.write_text(rules.read_text("utf-8").replace('"Take a', '"Play a'), "utf-8")
    commit_all(started)
    assert run_workflow(started, "check")[1] == "botbook build --check"
    rules.write_text(rules.read_text("utf-8").replace("kind mood", "kind moods"), "utf-8")
    commit_all(started)
    assert run_workflow(started, "check")[1] == "botbook check --format github"


def test_a_pull_request_shows_its_own_diff_and_not_what_main_did_meanwhile(started):
    git(started, "switch", "-c", "erratum")
    (started / "handbook/starter/02-end.rules").write_text(
        'phase end "End":\n  source rules p9\nterm fine "the fine": money = £7\n', "utf-8"
    )
    commit_all(started)
    git(started, "switch", "main")
    (started / "handbook/starter/03-meanwhile.rules").write_text(
        'phase late "Late":\n  source rules p9\nterm toll "the toll": money = £2\n', "utf-8"
    )
    commit_all(started)
    git(started, "merge", "--no-ff", "--no-edit", "erratum")
    runner, failed = run_workflow(started, "diff")
    summary = (runner / "summary").read_text("utf-8")
    assert not failed and "fine" in summary and "toll" not in summary
    assert (runner / "said").read_text("utf-8") == summary
    assert (runner / "gh").read_text().startswith("pr comment 7 ")


def test_publishing_builds_the_site_and_the_app_for_their_address(started):
    runner, failed = run_workflow(started, "publish")
    built = runner / "checkout/site/_build"
    assert not failed and (built / "play/starter/index.html").exists()
    assert "/my-bot/" in (built / "404.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("origin", "address"),
    [
        ({"url": "https://a.invalid/b.git", "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}},
         "git+https://a.invalid/b.git@c0ffee"),
        ({"url": "https://a.invalid/b.whl", "archive_info": {}}, "https://a.invalid/b.whl"),
        ({"url": "file:///home/b", "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}}, None),
        ({"url": "ssh://git@a.invalid/b", "vcs_info": {"vcs": "git", "commit_id": "c"}}, None),
        ({"url": "https://${TOKEN}@a.invalid/b.whl", "archive_info": {}}, None),
        ({}, None),
    ],
)  # fmt: skip
def test_only_an_address_that_any_machine_can_reach_is_named(
    origin, address, tmp_path, monkeypatch
):
    (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.setattr(own_source, "distribution", lambda _: PathDistribution(tmp_path))
    assert own_source.public_address() == address


def test_an_older_project_gets_what_it_lacks_and_keeps_what_is_its_own(project):
    github = project / ".github"
    (github / "workflows").mkdir(parents=True)
    (github / "workflows/check.yml").write_text("mine")
    (github / "botbook-0.0.1-py3-none-any.whl").write_text("old")
    (github / "botbook.txt").write_text("zensical\n./.github/botbook-0.0.1-py3-none-any.whl\n")
    games = snapshot(project / "handbook")
    assert run(project, "new", ".", "--workflows").returncode == 0
    (wheel,) = github.glob("*.whl")
    assert (github / "botbook.txt").read_text() == f"zensical\n./.github/{wheel.name}\n"
    assert (github / "workflows/check.yml").read_text() == "mine" and "0.0.1" not in wheel.name
    assert (github / "workflows/publish.yml").exists() and snapshot(project / "handbook") == games
