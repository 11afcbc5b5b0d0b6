"""The built site as a host serves it: in a folder of its own, with its 404 page."""

import shutil
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.browser import in_a_browser, served
from support.projects import run

pytestmark = in_a_browser
FOLDER = "my bots/raider/"


@pytest.fixture(params=["mkdocs", "zensical"])
def published(request, tmp_path, browser):
    run(tmp_path, "new", "project")
    settings = f"INHERIT: reference.yml\nsite_name: Ours\nextra: {{built_with: {request.param}}}"
    (tmp_path / "project/site/docs").mkdir(parents=True)
    (tmp_path / "project/site/mkdocs.yml").write_text(settings)
    (tmp_path / "project/site/docs/tips.md").write_text("# Tips\n[Sheet](sheets/starter-a4.pdf)")
    built = run(tmp_path / "project", "build")
    assert built.returncode == 0, built.stderr
    site = shutil.copytree(tmp_path / "project/site/_build", tmp_path / "host" / FOLDER)
    assert f'"generator" content="{request.param}' in (site / "index.html").read_text("utf-8")
    with served(tmp_path / "host", not_found=site / "404.html") as server:
        with browser.new_context() as context:
            yield context.new_page(), server.address + FOLDER.replace(" ", "%20")


def test_the_reference_a_sheet_the_app_and_the_404_page_work_under_a_sub_path(published):
    page, top = published
    answers, errors = [], []
    page.on("response", lambda each: answers.append((each.url, each.status)))
    page.on("pageerror", lambda each: errors.append(each))
    page.goto(top)
    page.click("article >> text=Read the rules")
    page.goto(page.url.replace("index.html", "phase-turn.html"))
    page.select_option("select[name=mood]", "angry")
    expect(page.locator("article")).to_contain_text("Send 3 troops", use_inner_text=True)
    page.goto(top + "reference/starter/sheets.html")
    sheet = page.locator("tr:visible", has_text="Angry").locator("a").first
    printed = page.request.get(sheet.evaluate("link => link.href")).body()
    assert "Send 3 troops" in PdfReader(BytesIO(printed)).pages[0].extract_text()
    page.goto(top)
    page.click("article a:text-is('Play')")
    page.wait_for_selector("[data-id]")
    assert (
        page.evaluate("navigator.serviceWorker.ready.then(x => x.scope)") == top + "play/starter/"
    )
    assert [each for each in answers if not each[0].startswith(top) or each[1] != 200] == []

    assert page.goto(top + "reference/starter/phase-gone.html").status == 404
    assert page.evaluate("getComputedStyle(document.body).margin") == "0px"
    link = page.get_by_text("Read the rules")
    expect(link).to_have_attribute("href", top + "reference/starter/index.html")
    link.click()
    expect(page.locator("h1")).to_contain_text("Overview")
    assert errors == []


def test_the_address_given_to_a_build_is_on_its_sheets_and_404_page(project):
    assert run(project, "build", "--site-url", "https://example.org/bots/").returncode == 0
    assert 'href="/bots/index.html"' in (project / "site/_build/404.html").read_text()
    sheet = PdfReader(project / "site/_build/sheets/bot-a4.pdf").pages[0].extract_text()
    assert "example.org/bots" in sheet and run(project, "build", "--check").returncode == 0
