"""The app and the reference's switch in a second browser engine."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import Select, WebDriverWait

from botbook.play import state
from botbook.project.saves import SaveFile
from support.browser import in_a_browser
from support.honest_board import HonestBoard
from support.phone import Phone, at_both_tables
from support.player import Player
from support.projects import bundled, bundled_engine

DRIVER = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
assert DRIVER or not os.environ.get("CI"), "CI must run the WebKit test"
pytestmark = [*in_a_browser, pytest.mark.skipif(not DRIVER, reason="WebKitGTK is not installed")]


class WebKitPage:
    def __init__(self, driver):
        self.driver, self.reload = driver, driver.refresh

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, selector):
        self.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}})")
        self.driver.find_element("css selector", selector).click()


@pytest.fixture
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(DRIVER, env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.set_window_size(390, 800)
                yield driver
        finally:
            screen.terminate()


def test_a_solo_game_offline_with_reloads_and_the_references_switch(server, webkit, tmp_path):
    webkit.get(server.address + "reference/crown/phase-hiring.html")
    Select(webkit.find_element("name", "climate")).select_by_value("lion")
    webkit.refresh()
    prices = webkit.find_elements("css selector", '[data-favor="take_share"] .bb-prices')
    assert [each.text.strip() for each in prices if each.is_displayed()] == ["pay 4"]

    player, board = Player(bundled("crown").game, bundled_engine("crown")), HonestBoard(1, 1)
    SaveFile(tmp_path / "save.json").save(player.record)
    webkit.get(server.address + "play/crown/index.html")
    phone = Phone(WebKitPage(webkit)).wait().go_offline(server).tap("mode")
    webkit.find_element("css selector", "[type=file]").send_keys(str(tmp_path / "save.json"))
    WebDriverWait(webkit, 20).until(lambda _: "undo" in phone.buttons)
    at_both_tables(phone, player, board, lambda: len(board.log) % 15 or phone.reload())
    assert [x["told"] for x in phone.record.past] == [x["told"] for x in player.record.past]
    phone.tap("More", "mode", "back", "done")
    while phone.title != "The game is over":
        phone.tap("next")
    assert phone.record.state()[state.TURN] == 5
