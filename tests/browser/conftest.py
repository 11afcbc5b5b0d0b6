import shutil

import pytest

from botbook.project.building import build
from support.browser import served
from support.manual import blocks
from support.phone import Phone
from support.projects import ROOT, write_project


@pytest.fixture(scope="session")
def three_bots(tmp_path_factory):
    """A built project with the bundled bots and the tutorial's."""
    root = tmp_path_factory.mktemp("apps")
    shutil.copytree(ROOT / "handbook", root / "handbook")
    typed = blocks("site/docs/manual/tutorial.md")
    write_project(root, {path: x.encode() for how, path, x in typed if path and how != "diff"})
    build(root, lambda _: None)
    return root


@pytest.fixture
def server(three_bots):
    with served(three_bots / "site/_build") as found:
        yield found


@pytest.fixture
def open_app(browser):
    """Fails the test on a script's error, or on a request that leaves the site."""
    troubles, contexts = [], []

    def opened(server, path, seed=1, beside=None, before="", **options):
        options = {"viewport": {"width": 390, "height": 760}, "has_touch": True, **options}
        context = beside.page.context if beside else browser.new_context(**options)
        contexts.append(context)
        page, own = context.new_page(), (server.address, "blob:", "data:")
        page.set_default_timeout(20_000)
        page.add_init_script(f"Math.random = () => {(seed + 0.5) / 1e6}; {before}")
        page.on("pageerror", lambda error: troubles.append(error.stack))
        page.on("request", lambda x: x.url.startswith(own) or troubles.append(x.url))
        page.goto(server.address + (path if "/" in path else f"play/{path}/index.html"))
        return Phone(page).wait()

    yield opened
    for context in contexts:
        context.close()
    assert troubles == []
