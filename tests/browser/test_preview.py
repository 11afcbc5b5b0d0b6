"""`botbook serve`, as an author meets it in a browser."""

import json
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.browser import in_a_browser
from support.projects import run, write_project
from support.serving import fetched, serving

pytestmark = in_a_browser
expect.set_options(timeout=60_000)

RULES, PHASE = "handbook/starter/01-turn.rules", "reference/starter/phase-turn.html"
NOTES = "".join(f'note n{"x" * n} "Note":\n  source rules p1\n  text "Mind."\n' for n in range(30))
WHOLE = "#botbook-live:not([data-only])"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}"/>'
ILLUSTRATED = {"site/docs/mine.md": b"![](a.svg)", "site/docs/a.svg": SQUARE.format(10).encode()}


class Desk:
    def __init__(self, project, address, page):
        self.project, self.address, self.page = project, address, page
        self.article, self.notice = page.locator("article"), page.locator("#botbook-live")

    def save(self, old, new, name=RULES):
        text = (self.project / name).read_text("utf-8")
        assert old in text
        (self.project / name).write_text(text.replace(old, new), "utf-8")

    def open(self, path=PHASE):
        self.page.goto(self.address + path)
        self.page.wait_for_selector(WHOLE, state="attached", timeout=60_000)

    def shows(self, text):
        expect(self.article).to_contain_text(text, use_inner_text=True)


@pytest.fixture
def desk(request, tmp_path, browser):
    project = tmp_path / "a bot"
    run(tmp_path, "new", project)
    write_project(project, getattr(request, "param", {}))  # later, they would reload the page
    with serving(project) as address, browser.new_context() as context:
        yield Desk(project, address, context.new_page())
    assert not list(project.glob(".botbook-*"))


def test_a_save_shows_at_once_and_then_becomes_the_page_that_a_build_gives(desk):
    desk.open()
    desk.page.select_option("select[name=mood]", "angry")
    desk.save("| 3 ", "| 7 ")
    desk.shows("Send 7 troops")
    assert desk.notice.get_attribute("data-only") == "angry/"
    at_once = desk.page.locator(".bb-block").all_inner_texts()
    desk.page.select_option("select[name=mood]", "calm")
    desk.shows("Send 1 troop ")
    desk.page.wait_for_selector(WHOLE, state="attached", timeout=60_000)
    desk.page.select_option("select[name=mood]", "angry")
    assert desk.page.locator(".bb-block").all_inner_texts() == at_once
    assert run(desk.project, "build", "--check").returncode == 0
    assert not (desk.project / "site/_build").exists()  # no sheet was printed unasked


@pytest.mark.parametrize("desk", [ILLUSTRATED], indirect=True)
def test_a_sheet_an_image_and_the_search_are_fresh_with_the_cache_on(desk):
    desk.open("mine.html")

    def from_the_page(path):
        read = "async x => [...new Uint8Array(await (await fetch(x)).arrayBuffer())]"
        return bytes(desk.page.evaluate(read, path))

    def sheet():
        pdf = from_the_page("sheets/starter-angry-a4.pdf")
        return PdfReader(BytesIO(pdf)).pages[0].extract_text()

    assert "Send 3 troops" in sheet() and b"Raid" not in from_the_page("search/search_index.json")
    desk.page.evaluate("window.isOld = true")
    desk.save("10", "20", "site/docs/a.svg")
    desk.page.wait_for_function(
        "!window.isOld && document.querySelector('img')?.naturalWidth == 20"
    )
    desk.page.goto(desk.address + "reference/botbook.css")  # no page, so it does not reload
    desk.page.evaluate(f"history.replaceState(0, '', {json.dumps(desk.address)})")
    desk.save("| 3 ", "| 7 ")
    desk.save("Take a turn", "Raid")
    assert "Send 7 troops" in sheet() and b"Raid" in from_the_page("search/search_index.json")


def test_a_renamed_phase_leads_on_and_recovers(desk):
    desk.open()
    desk.save("phase turn", "phase move")
    expect(desk.page.locator("h1")).to_have_text("This page is not here")
    link = desk.page.get_by_text("Read the rules").evaluate("link => link.href")
    assert b"phase-move.html" in fetched(link)
    desk.save("phase move", "phase turn")
    desk.shows("Take a turn")


def test_a_typo_and_its_mending_keep_the_place_and_warnings_show(desk):
    desk.save("play:", NOTES + "play:")
    desk.open()
    desk.page.locator(".bb-example summary").first.click()
    desk.page.evaluate("scrollTo(0, 900)")
    desk.save("march troops", "march <b>troop")
    expect(desk.notice).to_contain_text("01-turn.rules:23:")
    expect(desk.notice).to_contain_text("<b>troop")
    assert desk.page.evaluate("scrollY") == 900
    assert b"01-turn.rules:23:" in fetched(desk.address + PHASE)
    desk.save("march <b>troop", "march troops")
    desk.save("Take a turn", "Raid")
    desk.save("play:", 'term spare "the spare": number = 1\nplay:')
    desk.shows("Raid")
    expect(desk.notice).to_contain_text("warning[unused]")
    expect(desk.page.locator(".bb-example").first).to_have_attribute("open", "")
    assert desk.page.evaluate("scrollY") == 900


def test_it_survives_whatever_is_wrong(desk):
    desk.open()
    hooked = b"INHERIT: reference.yml\nsite_name: A\nhooks: [h.py]"
    for files, said in (
        ({"handbook/starter/a.examples.yaml": b"["}, "this is not YAML"),
        ({"site/docs/mine.md": b"[lost](nowhere.md)"}, "nowhere.md"),
        ({"site/mkdocs.yml": hooked, "site/h.py": b"def on_env(*_, **__): 1 / 0"}, "ZeroDivision"),
        ({"site/theme/main.html": b"MINE"}, "site/theme/main.html: move"),
    ):
        write_project(desk.project, files)
        expect(desk.notice).to_contain_text(said)
        for name in files:
            (desk.project / name).unlink()
    (desk.project / "handbook").rename(desk.project / "away")
    expect(desk.notice).to_contain_text("holds no game")
    (desk.project / "away").rename(desk.project / "handbook")
    desk.save("Take a turn", "Raid")
    desk.shows("Raid")
    expect(desk.notice).to_be_empty()


def test_the_app_is_made_on_demand_and_follows_a_save(desk):
    desk.page.goto(desk.address + "play/starter/")
    desk.page.wait_for_selector("[data-id]")
    desk.save("Starter bot", "Raider", "handbook/starter/game.yaml")
    expect(desk.page).to_have_title("Raider")
