import os
import re
import shutil
import threading

import pytest

from botbook.project.building import build
from botbook.project.serving import Preview
from support.projects import ROOT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
assert CHROMIUM or not os.environ.get("CI"), "CI must run the browser tests"
pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the path"),
    pytest.mark.xdist_group("browser"),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "handbook", root / "handbook")
    shutil.copytree(ROOT / "site/docs/manual", root / "site/docs/manual")
    build(root, lambda _: None)
    return root / "site/_build"


@pytest.fixture(scope="module")
def address(site):
    preview = Preview(site.parents[1], print)
    preview.builds = 1
    with preview.server(0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, address):
    """Opens a page, and fails the test on a console error or a request that leaves the site."""
    troubles, contexts = [], []

    def open_page(path, base=address, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("console", lambda line: line.type == "error" and troubles.append(line.text))
        page.on("pageerror", lambda error: troubles.append(str(error)))
        page.on("request", lambda r: r.url.startswith((base, "data:")) or troubles.append(r.url))
        page.goto(base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


def test_the_switch_narrows_and_is_remembered(visit, address):
    page = visit("reference/crown/phase-hiring.html")
    price = page.locator('[data-favor="take_share"]:visible .bb-prices')
    assert price.inner_text().split() == "pay 6 bull pay 4 stag, lion pay 3 bear, peacock".split()
    page.select_option("[name=climate]", "lion")
    page.select_option("[name=players]", "1")
    assert price.inner_text().strip() == "pay 4"
    page.goto(address + "reference/crown/favors.html")
    assert page.input_value("[name=climate]") == "lion"
    assert page.locator('[data-favor="dearer_alliance"]:visible').count() == 1
    assert page.locator('[data-favor="borrow_votes"]:visible').count() == 0
    page.goto(address + "reference/crown/phase-crown.html")
    assert not page.locator("h2#settle_by_button").is_visible()
    page.select_option("[name=players]", "")
    assert page.locator("h2#settle_by_button").is_visible()


def test_without_javascript_everything_shows_once(visit):
    page = visit("reference/crown/phase-chairman.html", java_script_enabled=False)
    text = page.inner_text("article")
    assert text.count("Give £4 to the Crown Presidency with the most ships.") == 1
    assert "Give £4 to each Presidency with an open home port." in text
    assert not page.locator(".bb-switch").is_visible()


def test_search_finds_a_rule(visit):
    page = visit("index.html")
    page.click("[data-md-component=search-query]")
    page.wait_for_function(
        "document.querySelector('.md-search-result__meta').textContent.includes('Type')"
    )
    page.keyboard.type("Royal Privilege")
    page.wait_for_selector('.md-search-result__link[href*="phase-upkeep.html"]')


def test_no_page_is_wider_than_a_phone(visit, site, address):
    page = visit("index.html", viewport={"width": 375, "height": 700})
    paths = [each.relative_to(site).as_posix() for each in site.glob("*/**/*.html")]
    assert len(paths) > 40
    for path in paths:
        page.goto(address + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path


def test_dark_mode_has_light_text_and_light_prices(visit):
    page = visit("reference/crown/favors.html", color_scheme="dark")

    def brightness(selector, name):
        colour = page.locator(selector).first.evaluate(f"e => getComputedStyle(e).{name}")
        return sum(map(float, re.findall(r"[\d.]+", colour)[:3])) / 3

    assert brightness("body", "backgroundColor") < 60
    assert min(brightness(each, "color") for each in (".bb-favor", ".bb-pay", ".bb-get")) > 160


def test_pages_read_and_narrow_from_disk(visit, site):
    page = visit("reference/crown/phase-revenue.html", base=site.as_uri() + "/")
    page.select_option("[name=climate]", "bear")
    assert (
        page.locator('[data-favor="more_dividends"]:visible .bb-prices').inner_text().strip()
        == "pay 2"
    )


def test_every_link_leads_somewhere_and_rule_files_are_highlighted(site):
    pages = {
        path: path.read_text("utf-8") for path in site.rglob("*.html") if path.name != "404.html"
    }
    for path, text in pages.items():
        for target, anchor in set(re.findall(r'<a [^>]*href="([^":#]*)(?:#([^"]*))?"', text)):
            found = (path.parent / target).resolve() if target else path
            assert found.exists(), (path, target)
            assert not anchor or f'id="{anchor}"' in pages[found], (path, anchor)
    assert '<span class="k">share</span>' in pages[site / "manual/tutorial.html"]
