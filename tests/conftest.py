import gc

import pytest
from hypothesis import settings

from support.browser import CHROMIUM
from support.projects import files_of, write_project

gc.set_threshold(200_000, 20, 20)  # as the command does
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

SMALL_BOT = """
fact mood "the mood": mood
fact gold "the gold": money
table troops "troop[s]" by mood: 0..
  source book p2
  | calm | angry | wild |
  | 1    | 3     | 17   |
action march "send {amount} troop[s]" (amount: 0..)
rule take_turn "Take a turn":
  source book p2
  if gold >= £2:
    march troops
"""


@pytest.fixture
def project(tmp_path):
    """A folder that holds only a handbook/ with one small bot."""
    return write_project(tmp_path / "project", files_of(SMALL_BOT))


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is up, no other event loop can run."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)
