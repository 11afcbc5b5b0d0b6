"""The JavaScript engine in Node, and the app in Chromium."""

import gzip
import json
import shutil
import statistics
import subprocess
from pathlib import Path

import peers
from playwright.sync_api import sync_playwright
from timing import BOTBOOK, command, report

from support.browser import CHROMIUM, served
from support.honest_board import HonestBoard
from support.phone import Phone, at_both_tables
from support.player import Player
from support.projects import ROOT, bundled, bundled_engine

SLOWDOWN = 4
APP, CHAIRMAN = "play/crown/index.html", "reference/crown/phase-chairman.html"
_READY = """new MutationObserver(() => {
  if (document.querySelector('[data-id]')) window.ready ??= performance.now();
}).observe(document, {childList: true, subtree: true});"""
_LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"
_TAP = """selector => {
  const [button, start] = [document.querySelector(selector), performance.now()];
  button.click();
  document.querySelector('main').offsetHeight;
  return performance.now() - start;
}"""


def node(_):
    request = json.dumps({"cases": peers.cases(), "graphs": peers.zen_graphs()})
    script = Path(__file__).with_name("tables.mjs")
    found = json.loads(subprocess.check_output(["node", script], input=request, text=True))
    for id, (ours, theirs) in found.items():
        sides = f"{theirs:.2f} µs, {ours:.2f} µs"
        report(f"In Node, zen-engine's table / `{id}`", theirs / ours, 10, sides, at_least=True)


class _Timed:
    """A page that times each tap, until the next screen is laid out."""

    def __init__(self, page):
        self.page, self.evaluate, self.times = page, page.evaluate, []

    def click(self, selector):
        self.times.append(self.page.evaluate(_TAP, selector))


def _opened(browser, address):
    page = browser.new_context(viewport={"width": 390, "height": 760}).new_page()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.add_init_script(f"Math.random = () => 1.5e-6; {_READY * address.endswith(APP)}")
    page.goto(address)
    return page


def _first_visit(browser, address, moment):
    page = _opened(browser, address)
    milliseconds = page.wait_for_function(moment).json_value()
    page.context.close()
    return milliseconds


def _taps_of_a_game(browser, address):
    page = _opened(browser, address)
    phone = Phone(_Timed(page)).wait().tap("mode")
    at_both_tables(phone, Player(bundled("crown").game, bundled_engine("crown")), HonestBoard(1, 2))
    page.context.close()
    return phone.page.times


def app(scratch):
    project = scratch / "app"
    shutil.copytree(ROOT / "handbook", project / "handbook")
    command(project, *BOTBOOK, "build")()
    site = project / "site/_build"
    files = [*(site / "play/crown").iterdir(), *site.glob("icons/crown/*")]
    kilobytes = sum(len(gzip.compress(each.read_bytes())) for each in files) / 1000
    report("The Crown's app, in KB gzipped", kilobytes, 250, "")
    with served(site) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        visits, games = [], []
        for _ in range(7):
            ready = _first_visit(browser, server.address + APP, "window.ready")
            visits.append((ready, _first_visit(browser, server.address + CHAIRMAN, _LOADED)))
            games.append(_taps_of_a_game(browser, server.address + APP))
    ready, loaded = map(min, zip(*visits, strict=True))
    sides = f"{ready:.0f} ms, {loaded:.0f} ms"
    report("The app is ready / the Chairman page has loaded", ready / loaded, 1, sides)
    taps = sorted(map(min, zip(*games, strict=True)))
    for name, taken in (("The median tap", statistics.median(taps)), ("The slowest tap", taps[-1])):
        report(f"{name} / that page's load", taken / loaded, 0.1, f"{taken:.0f} ms")
