"""The site's sources: reference pages, navigation and assets, keyed by their path in a project."""

import html
import re
from collections.abc import Mapping

import yaml

from botbook.emitters.pages import GamePages
from botbook.emitters.templating import GENERATED, render, template_text

REFERENCE = "site/docs/reference"
HOME = "site/docs/index.md"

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
    return head + comment.format(f"{GENERATED} as {path} from handbook/. Do not edit.") + content


def site_files(
    games: list[tuple[GamePages, dict[str, str]]], written: Mapping[str, str]
) -> dict[str, str]:
    """`written` maps the project's own pages, by their path under docs/, to their text."""
    files = {f"{REFERENCE}/{name}": template_text(name) for name in ("botbook.css", "botbook.js")}
    files["site/theme/main.html"] = template_text("main.html")
    navigation: list[object] = [{"Home": "index.md"}]
    for pages, texts in games:
        id = pages.game.id
        files |= {f"{REFERENCE}/{id}/{name}": text for name, text in texts.items()}
        listed = [
            {html.escape(t, False): f"reference/{id}/{name}"} for name, t in pages.titles.items()
        ]
        navigation.append({html.escape(pages.game.settings.title, False): listed})
    folders = _written_pages(written)
    navigation += folders.pop("", [])
    navigation += [{name.capitalize(): pages} for name, pages in folders.items()]
    dumped = yaml.safe_dump({"nav": navigation}, allow_unicode=True, sort_keys=False, width=200)
    files["site/reference.yml"] = render("reference.yml.jinja", navigation=dumped.rstrip())
    if "index.md" not in written:
        extras = [(name.capitalize(), pages[0]) for name, pages in folders.items()]
        files[HOME] = render("home.md.jinja", games=[each.game for each, _ in games], extras=extras)
    return {path: signed(path, content) for path, content in files.items()}


def _written_pages(written: Mapping[str, str]) -> dict[str, list[str]]:
    """By top folder. A folder's index.md comes first, then the pages in the order it links them."""
    folders: dict[str, list[str]] = {}
    for path in sorted(set(written) - {"index.md"}):
        folders.setdefault(path.partition("/")[0] if "/" in path else "", []).append(path)
    for name, paths in folders.items():
        links = re.findall(r"\]\(([^)#]+\.md)", written.get(f"{name}/index.md", ""))
        order = [f"{name}/{link}" for link in ("index.md", *links)]
        paths.sort(key=lambda path: [*order, path].index(path))
    return folders
