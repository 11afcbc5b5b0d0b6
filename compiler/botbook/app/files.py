"""The app's files: one script with all that it needs, and what installs it."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from urllib.parse import quote

from botbook.emitters.javascript.module import joined_sources
from botbook.emitters.templating import render
from botbook.play.state import Json

PLAY = """script state order memory step sha256 dice resuming story prompts deals position session
    guide saves""".split()
SCREENS = """dom wording controls form card teller moves board panels bar table start storage
    offline notices app""".split()
ICONS = (192, 512)  # pixels
_COMMENTS = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n|^ *//[^\n]*\n|^ +", re.MULTILINE | re.DOTALL)


def app_files(id: str, engine_code: str, script: Json, icons: Iterable[str]) -> dict[str, bytes]:
    """By their path in the built site."""
    own, title = files("botbook.browser") / "app", script["screens"]["title"]
    bundle = _bundle(engine_code, script, (own / "app.css").read_text("utf-8")).encode()
    name = f"app-{sha256(bundle).hexdigest()[:10]}.js"
    version = re.search(r'^const VERSION = "(\w+)"', engine_code, re.MULTILINE)
    assert version
    manifest = {
        "name": title,
        "short_name": title.partition(" (")[0],
        "start_url": "index.html",
        "display": "standalone",
        "background_color": "#1d2b3a",
        "theme_color": "#1d2b3a",
        "icons": [
            {"src": f"icon-{x}.png", "sizes": f"{x}x{x}", "type": "image/png"} for x in ICONS
        ],
    }
    found = {
        name: bundle,
        "index.html": render("app.html.jinja", title=title, file=name, rules=version[1]).encode(),
        "manifest.json": json.dumps(manifest).encode(),
        **{f"icon-{x}.png": (own / f"icon-{x}.png").read_bytes() for x in ICONS},
    }
    kept = [*found, *(f"../../icons/{id}/{quote(each)}" for each in icons)]
    worker = (own / "worker.js").read_text("utf-8").replace('["index.html"]', json.dumps(kept))
    return {f"play/{id}/{name}": x for name, x in {**found, "worker.js": worker.encode()}.items()}


def _bundle(engine_code: str, script: Json, style: str) -> str:
    """A classic script, which also runs from a file. The inner block keeps the app's names apart
    from the game's."""
    data = json.dumps(script, ensure_ascii=False, separators=(",", ":"))
    parsed = f"JSON.parse({json.dumps(data, ensure_ascii=False)})"  # quicker than a literal
    start = f"startApp(ENGINE, {parsed}, {json.dumps(style)});"
    app = joined_sources("play", *PLAY) + joined_sources("app", *SCREENS)
    eager = "//# allFunctionsCalledOnLoad"  # Chromium then compiles while it loads, not at a tap
    return f'{eager}\n"use strict";\n{{\n{_lean(engine_code)}\n{{\n{_lean(app)}\n{start}\n}}\n}}\n'


def _lean(code: str) -> str:
    """No string of ours or of a game's spans lines, so a line's start is never inside one."""
    return _COMMENTS.sub("", code)
