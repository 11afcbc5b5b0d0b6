"""What users stored with format 1 must keep opening. Never edit the files in `1/`."""

import shutil
from pathlib import Path

from support.projects import run


def test_rules_settings_examples_and_a_saved_game(tmp_path):
    project = shutil.copytree(Path(__file__).parent / "1", tmp_path / "project")
    assert run(project, "test").stdout == "5 passed, 0 failed\n"
    resumed = run(project, "play", "raider", feed="history\nstatus\n")
    assert resumed.returncode == 0
    assert "Spend $4 on weapons." in resumed.stdout and "camp   hills" in resumed.stdout
