"""Reads a game's `icons/` and `fonts/`, and warns of what a sheet could not print."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from botbook.diagnostics import Problem, Report, Span, suggest
from botbook.emitters.artwork import Artwork
from botbook.forking import meanwhile
from botbook.model.game import Game
from botbook.syntax.text import MAX_FILE_BYTES

_BEYOND_THE_FONT = re.compile(r"[^\x00-\u017e–—‘’“”…†•−€]")


def illustrated(game: Game, handbook: Path, report: Report) -> tuple[Game, Artwork]:
    """Typst is asked in another process, as one that has run it can start no more."""
    own = {x: text for x, text in report.texts.items() if x.startswith(f"handbook/{game.id}/")}
    places = _unusual_letters(own)

    def read() -> tuple[dict[tuple[str, str], str], Artwork, list[Problem]]:
        found = Report()
        icons, artwork = _read(game, handbook, found)
        return icons, artwork, [*found.problems, *_unprintable(places, artwork, game)]

    needs_typst = places or (handbook / game.id / "icons").is_dir()
    icons, artwork, problems = meanwhile(read)() if needs_typst else read()
    report.problems += problems
    return (replace(game, icons=icons) if icons else game), artwork


def _read(game: Game, handbook: Path, report: Report) -> tuple[dict[tuple[str, str], str], Artwork]:
    """`icons/red.svg` is for every value `red`; `icons/suit.red.svg` only for that of one kind."""
    folder = handbook / game.id
    fonts = folder / "fonts" if (folder / "fonts").is_dir() else None
    files: dict[str, bytes] = {}
    icons: dict[tuple[str, str], str] = {}
    values = [(kind.id, value) for kind in game.kinds.values() for value in kind.values]
    paths = (x for x in folder.glob("icons/*") if x.is_file() and not x.name.startswith("."))
    for path in sorted(paths, key=lambda each: (each.name.count("."), each.name)):
        owners = [each for each in values if path.stem in (each[1], ".".join(each))]
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES)
        if not owners:
            hint = suggest(
                path.stem, [value for _, value in values], "name it after a kind's value"
            )
            _warn(report, game, path, "unused-icon", "this icon is for no value", hint)
        elif path.suffix not in (".svg", ".png") or not Artwork({path.name: content}).can_show(
            path.name
        ):
            hint = "save it as a small .svg or .png; until then, only its text is printed"
            _warn(report, game, path, "bad-icon", "this icon cannot be drawn", hint)
        else:
            files[path.name] = content
            icons |= dict.fromkeys(owners, path.name)
    return icons, Artwork(files, fonts)


def _warn(report: Report, game: Game, path: Path, code: str, message: str, hint: str) -> None:
    at = Span(f"handbook/{game.id}/icons/{path.name}")
    report.add(Problem(code, message, at, hint, severity="warning"))


def _unusual_letters(texts: Mapping[str, str]) -> dict[str, Span]:
    places: dict[str, Span] = {}
    for path, text in texts.items():
        if path.endswith((".rules", "/game.yaml")) and _BEYOND_THE_FONT.search(text):
            for number, line in enumerate(text.splitlines(), 1):
                code = re.match(r'(?:[^"#]|"(?:[^"\\]|\\.)*")*', line)
                for found in _BEYOND_THE_FONT.finditer(code[0] if code else ""):
                    places.setdefault(found[0], Span(path, number, found.start() + 1))
    return {x: at for x, at in places.items() if x.isprintable() and x != "\ufe0f"}


def _unprintable(places: dict[str, Span], artwork: Artwork, game: Game) -> Iterator[Problem]:
    if places and not artwork.can_print("".join(places)):
        hint = f"put a font that has it into handbook/{game.id}/fonts/, or write it another way"
        for letter in (each for each in places if not artwork.can_print(each)):
            message = f"no font has `{letter}` (U+{ord(letter):04X}), so sheets show a box"
            yield Problem("missing-glyph", message, places[letter], hint, severity="warning")
