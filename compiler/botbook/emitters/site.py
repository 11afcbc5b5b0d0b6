"""The site's sources: reference pages, navigation and assets, keyed by their path in a project."""

import html
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import quote

import yaml

from botbook.emitters.pages import GamePages
from botbook.emitters.templating import GENERATED, render, template_text

REFERENCE = "site/docs/reference"
HOME = "site/docs/index.md"
NOT_FOUND = "site/theme/404.html"

_COMMENTS = {
    ".md": "<!-- {} -->\n",
    ".yml": "# {}\n",
    ".css": "/* {} */\n",
    ".js": "// {}\n",
    ".html": "{{# {} -#}}\n",
}
# By the start of a page's name. An answer outranks a rule that mentions it, and that the manual.
_SEARCH = {"look": "boost: 30", "phase": "boost: 4", "glossary.md": "boost: 4"}
_SEARCH |= dict.fromkeys(["favors.md", "examples.md", "workings.md", "open"], "exclude: true")


def signed(path: str, content: str) -> str:
    """A file that names itself as generated may be replaced or deleted; a copy of it may not."""
    comment = _COMMENTS[path[path.rindex(".") :]]
    search = (
        _SEARCH.get(path.rpartition("/")[2].partition("-")[0]) if path.startswith(REFERENCE) else ""
    )
    head = f"---\nsearch: {{{search}}}\n---\n" if search else ""
    advice = home_advice(content) if path == HOME else "Do not edit."
    return head + comment.format(f"{GENERATED} as {path} from handbook/. {advice}") + content


def home_advice(content: str) -> str:
    """People do add to the home page, and the checksum lets a build see that."""
    return f"Delete this line to make the page yours. ({sha256(content.encode()).hexdigest()[:8]})"


def site_files(
    games: list[tuple[GamePages, dict[str, str]]], written: Mapping[str, str]
) -> dict[str, str]:
    """`written` maps the project's own pages, by their path under docs/, to their text."""
    files = {f"{REFERENCE}/{name}": template_text(name) for name in ("botbook.css", "botbook.js")}
    files["site/theme/main.html"] = template_text("main.html")
    files[NOT_FOUND] = render("404.html.jinja", games=[each.game for each, _ in games])
    home = next((each for each in written if is_index(each) and "/" not in each), None)
    own = {path: text for path, text in written.items() if path != home}
    navigation: list[object] = [{"Home": home or "index.md"}]
    for pages, texts in games:
        folder = f"reference/{pages.game.id}/"
        files |= {f"site/docs/{folder}{name}": text for name, text in texts.items()}
        listed: list[object] = [
            {html.escape(t, False): folder + x} for x, t in pages.titles.items()
        ]
        listed += sorted(each for each in own if each.startswith(folder))
        own = {path: text for path, text in own.items() if not path.startswith(folder)}
        navigation.append({html.escape(pages.game.settings.title, False): listed})
    folders = _by_folder(own)
    navigation += folders.pop("", [])
    navigation += [{name.capitalize(): pages} for name, pages in folders.items()]
    dumped = yaml.safe_dump({"nav": navigation}, allow_unicode=True, sort_keys=False, width=200)
    files["site/reference.yml"] = render("reference.yml.jinja", navigation=dumped.rstrip())
    if not home:
        extras = [(name.capitalize(), quote(pages[0])) for name, pages in folders.items()]
        files[HOME] = render("home.md.jinja", games=[each.game for each, _ in games], extras=extras)
    return {path: signed(path, content) for path, content in files.items()}


def is_index(path: str) -> bool:
    return PurePosixPath(path).stem in ("index", "README")


def _by_folder(written: Mapping[str, str]) -> dict[str, list[str]]:
    """By top folder. A folder's index comes first, then the pages in the order it links them."""
    folders: dict[str, list[str]] = {}
    for path in sorted(written):
        folders.setdefault(path.partition("/")[0] if "/" in path else "", []).append(path)
    for name, paths in folders.items():
        order = [each for each in paths if is_index(each) and each.count("/") == 1]
        links = re.findall(r"\]\(([^)#]+)", "".join(written[each] for each in order))
        order += [f"{name}/{link}" for link in links]
        paths.sort(key=lambda path: [*order, path].index(path))
    return folders
