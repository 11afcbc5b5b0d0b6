import io
import re
import shutil

import pytest
from pypdf import PdfReader

from botbook.english.voice import Voice
from botbook.english.words import plain
from botbook.project.building import build
from support.browser import in_a_browser, served
from support.projects import ROOT, bundled

pytestmark = in_a_browser

ERRATA = {
    "10-director.rules": (
        "  | £3   | £3   | £3   | £3   | £3      |\n",
        "  | £3 | £3 | £3 | £4 | £5 |\n"
        '  erratum 2026-01-31 "Player aid" was "£3 in every climate"\n',
    ),
    "09-chairman.rules": (
        '  assumed "Advances beyond',
        '  erratum 2026-02-01 "FAQ" was "a term\'s slip"\n  assumed "Advances beyond',
    ),
    "20-upkeep.rules": (
        'phase upkeep "Upkeep":\n',
        'phase upkeep "Upkeep":\n  erratum 2026-02-02 "FAQ" was "a phase\'s slip"\n',
    ),
    "21-end.rules": ("play:\n", 'play:\n  erratum 2026-02-03 "FAQ" was "a slip in the order"\n'),
}
PHONE = {"width": 390, "height": 700}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "handbook", root / "handbook")
    shutil.copytree(ROOT / "site/docs/manual", root / "site/docs/manual")
    for name, (old, new) in ERRATA.items():
        path = root / "handbook/crown" / name
        assert path.read_text("utf-8").count(old) == 1
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    build(root, lambda _: None)
    return root / "site/_build"


@pytest.fixture(scope="module")
def address(site):
    with served(site) as server:
        yield server.address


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
    assert not page.locator("h2#shared_free_choices").is_visible()
    page.select_option("[name=players]", "")
    assert page.locator("h2#shared_free_choices").is_visible()


def test_without_javascript_everything_shows_once(visit):
    page = visit("reference/crown/phase-chairman.html", java_script_enabled=False)
    text = page.inner_text("article")
    assert text.count("Give £4 to the Crown Presidency with the most ships.") == 1
    assert "Give £4 to each Presidency with an open home port." in text
    assert not page.locator(".bb-switch").is_visible()


OFFICES = """Chairman, Director of Trade, Governor General, Manager of Shipping, Military Affairs,
    President, Commander, Governor, Superintendent of China, Prime Minister"""


@pytest.fixture
def search(visit):
    page = visit("index.html")
    page.click("[data-md-component=search-query]")
    page.wait_for_function(
        "document.querySelector('.md-search-result__meta').textContent.includes('Type')"
    )

    def first_hit(words):
        """Its address, heading and text."""
        page.evaluate("document.querySelector('.md-search-result__list').replaceChildren()")
        page.fill("[data-md-component=search-query]", words)
        page.keyboard.press("Shift")
        hit = page.locator(".md-search-result__link:visible").first
        return hit.get_attribute("href"), hit.locator("h1, h2").inner_text(), hit.inner_text()

    first_hit.page = page
    return first_hit


def test_a_search_for_any_law_favor_or_office_finds_its_answer_first(search):
    game = bundled("crown").game
    favors = [plain(Voice(game).fill(each.phrase)) for each, _ in game.favors.values()]
    names = [*game.kinds["law"].labels, *re.split(r",\s+", OFFICES), *dict.fromkeys(favors)]
    assert len(names) > 120
    hits = {name: search(name) for name in names}
    assert {x: hit[1] for x, hit in hits.items() if hit[1] != x or "look-up" not in hit[0]} == {}
    assert "For if the Crown is Prime Minister" in hits["Board of Control"][2]


def test_enter_opens_the_answer_and_cells_stay_apart(search, site):
    search("Board of Control")
    search.page.keyboard.press("Enter")
    search.page.wait_for_url("**/look-up.html*#board-of-control")
    index = (site / "search/search_index.json").read_text("utf-8")
    assert "Easy Normal Hard Expert" in index and "EasyNormal" not in index


def test_every_word_that_a_player_can_tap_is_explained_in_one_tap(visit, site, address):
    page, tapped = visit("index.html"), set()
    for path in site.glob("reference/crown/phase-*.html"):
        page.goto(address + f"reference/crown/{path.name}")
        links = page.locator("article a:visible").evaluate_all("all => all.map(a => a.href)")
        tapped |= {each.rpartition("/")[2] for each in links}
    assert not [each for each in tapped if each.startswith("workings")]
    page.goto(address + "reference/crown/glossary.html")
    entries = page.locator(".bb-block").evaluate_all(
        "all => all.map(x => [x.dataset.block, x.querySelector('div:not([hidden]) p').innerText])"
    )
    assert {f"glossary.html#{id}" for id, _ in entries} == {x for x in tapped if "glossary" in x}
    assert len(entries) > 5 and all(len(words.split()) > 2 for _, words in entries)


def test_a_mark_shows_by_its_rule_on_errata_and_on_the_sheet(visit, site, address):
    page = visit("reference/crown/phase-director.html")
    page.select_option("[name=climate]", "bear")
    rule = page.locator('[data-block="special_envoys"]').inner_text()
    assert "£4 each, while it can" in rule and "was £3 in every climate" in rule
    slips = {"phase-chairman": "a term's", "phase-upkeep": "a phase's", "index": "a slip in the"}
    page.select_option("[name=climate]", "")
    for name, slip in slips.items():
        page.goto(address + f"reference/crown/{name}.html")
        assert slip in page.inner_text("article")
    page.goto(address + "reference/crown/errata.html")
    assert all(each in page.inner_text("article") for each in slips.values())
    page.select_option("[name=climate]", "bear")
    assert "was £3 in every climate" in page.inner_text("article")
    pages = PdfReader(site / "sheets/crown-bear-1-a4.pdf").pages
    on_paper = " ".join(" ".join(each.extract_text() for each in pages).split())
    assert "was £3 in every climate" in on_paper and "a phase's slip" in on_paper


def test_a_link_to_a_hidden_block_shows_it_and_says_why(visit, address):
    page = visit("reference/crown/index.html")
    page.select_option("[name=players]", "1")
    page.goto(address + "reference/crown/phase-setup.html#trading")
    assert "may trade cubes" in page.locator('[data-block="trading"]').inner_text()
    assert page.inner_text(".bb-why") == "This does not apply with the switch at 1 player."


def test_a_link_to_a_heading_shows_it_below_the_switch_and_an_old_link_follows(visit, address):
    page = visit("reference/crown/phase-commanders.html#deploy", viewport=PHONE)
    switch, heading = (page.locator(x).bounding_box() for x in (".bb-switch", "h2#deploy"))
    assert switch["y"] + switch["height"] <= heading["y"] < PHONE["height"] / 2
    page.goto(address + "reference/crown/glossary.html#lowest_die", wait_until="commit")
    page.wait_for_url("**/workings.html#lowest_die")


def test_two_tabs_follow_one_switch(visit, address):
    first = visit("reference/crown/phase-chairman.html")
    second = first.context.new_page()
    second.goto(address + "reference/crown/phase-voting_plan.html")
    first.select_option("[name=climate]", "peacock")
    second.wait_for_function("document.querySelector('[name=climate]').value === 'peacock'")
    assert "if the climate is" not in second.inner_text("article")


def test_a_few_worked_examples_stand_beside_a_rule(visit):
    page = visit("reference/crown/phase-revenue.html")
    examples = page.locator('[data-beside="pay_dividends"] details')
    assert 1 <= examples.count() <= 3
    examples.first.locator("summary").click()
    assert re.search(r"The Balance is £\d+\..*Pay \d+ dividend", examples.first.inner_text(), re.S)


def test_the_home_page_says_what_this_is_and_where_to_go(visit):
    page = visit("index.html")
    assert "solo opponent" in page.inner_text("article")
    assert page.locator('article a[href="play/crown/index.html"]').inner_text() == "Play"
    page.locator("article a", has_text="Print a cheat sheet").last.click()
    page.wait_for_url("**/crown/sheets.html")
    assert page.locator('a[href$="crown-lion-1-a4.pdf"]').is_visible()


@pytest.mark.parametrize("name", ["sheets", "phase-trade", "look-up"])
def test_what_a_thumb_must_hit_is_large_enough(visit, name):
    page = visit(f"reference/crown/{name}.html", viewport=PHONE)
    targets = page.locator("article :is(select, summary, .bb-sheets a, .bb-where):visible")
    heights = targets.evaluate_all("all => all.map(x => x.getBoundingClientRect().height)")
    assert len(heights) > 5 and min(heights) >= 44
    assert name != "sheets" or max(heights) < 50  # no link wraps


def test_printing_from_dark_mode_gives_black_prices_and_no_blank_page(visit, site, address):
    page = visit("reference/crown/phase-hiring.html", color_scheme="dark")
    page.emulate_media(media="print", color_scheme="dark")
    assert (
        page.locator(".bb-pay").first.evaluate("x => getComputedStyle(x).color") == "rgb(0, 0, 0)"
    )
    for path in site.glob("reference/crown/phase-*.html"):
        page.goto(address + f"reference/crown/{path.name}")
        last = PdfReader(io.BytesIO(page.pdf())).pages[-1]
        assert len(last.extract_text().split()) > 5, path.name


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
            if rule := re.fullmatch("try=(.*)", anchor):
                assert rule[1] in bundled(found.parent.name).game.declarations, (path, anchor)
            else:
                assert not anchor or f'id="{anchor}"' in pages[found], (path, anchor)
    assert '<span class="k">share</span>' in pages[site / "manual/tutorial.html"]
