"""Wide tables, maps, icons, fonts and the site's address."""

import io
import shutil
from base64 import b64decode
from itertools import combinations
from pathlib import Path

import pytest
from pypdf import PdfReader

from botbook.emitters.narrow_tables import text_width
from botbook.emitters.sheets import pdf, sheet
from botbook.english.document import Documents
from support.projects import files_of, game_of, rule, run, write_project

TOWNS = "Northfield Southgate Eastwood Westbrook Highcliff Lowmarsh Riverside Stonebridge".split()
SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>'
MOODY = 'action turn_to "become {mood}" of mood\n' + rule("turn_to angry", "turn_to calm")


def placed_words(document):
    """Each run of text with its page and where it starts."""
    found = []
    for number, page in enumerate(PdfReader(io.BytesIO(document)).pages):

        def note(text, matrix, _, __, size, number=number):
            found.append((text.strip(), number, matrix[4], matrix[5], size * abs(matrix[0])))

        page.extract_text(visitor_text=note)
    return [each for each in found if each[0]]


def town_kind(names):
    return 'kind town "town[s]": ' + ", ".join(f'{x.lower()} "{x}"' for x in names) + "\n"


@pytest.mark.parametrize("copies", [1, 5])
def test_no_heading_of_a_wide_table_runs_into_another(copies):
    names = [name + "s" * copy for copy in range(copies) for name in TOWNS]
    rows = [["mood", *map(str.lower, names)]]
    rows += [
        [x, *(str(n + at) for n in range(len(names)))] for at, x in enumerate(["calm", "else"])
    ]
    rules = town_kind(names) + 'fact mood "the mood": mood\nfact town "the town": town\n'
    rules += 'table toll "the toll" by mood, town: 0..\n  source book p1\n'
    rules += "".join(f"  | {' | '.join(row)} |\n" for row in rows)
    heads = placed_words(pdf(sheet(Documents(game_of(rules)), {}), "a4"))
    heads = [each for each in heads if each[0] in names]
    assert {each[0] for each in heads} == set(names) and min(each[4] for each in heads) >= 8.5
    for left, right in combinations(sorted(heads, key=lambda each: each[2]), 2):
        if left[1] == right[1] and abs(left[3] - right[3]) < 4:
            assert right[2] - left[2] > 0.85 * text_width(left[0]) * left[4] / 8.5


def test_a_map_is_a_picture_with_every_place_and_link(tmp_path):
    rules = town_kind(TOWNS[:4]) + 'map roads "the roads from {town}" of town:\n  source book p1\n'
    rules += "  | northfield | southgate, eastwood |\n  | westbrook | eastwood |\n"
    assert run(write_project(tmp_path, files_of(rules)), "build").returncode == 0
    page = (tmp_path / "site/_build/reference/bot/phase-turn.html").read_text("utf-8")
    drawn = page.partition('class="bb-map"')[2].partition("</svg>")[0]
    assert all(f">{name}<" in drawn for name in TOWNS[:4]) and drawn.count("<path") == 3
    on_paper = PdfReader(tmp_path / "site/_build/sheets/bot-a4.pdf").pages[0].extract_text()
    assert on_paper.count("Westbrook") == 3  # in the picture, and in two rows of links


def test_an_icon_stands_beside_its_text_and_a_bad_one_falls_back_on_it(tmp_path):
    icons = {"angry.svg": SQUARE, "calm.svg": b"not a picture", "angy.svg": SQUARE}
    write_project(
        tmp_path, files_of(MOODY) | {f"handbook/bot/icons/{x}": y for x, y in icons.items()}
    )
    said = run(tmp_path, "check").stdout
    assert (
        "calm.svg:1:1: warning[bad-icon]" in said and "angy.svg:1:1: warning[unused-icon]" in said
    )
    assert run(tmp_path, "build").returncode == 0
    built = tmp_path / "site/_build"
    page = (built / "reference/bot/phase-turn.html").read_text("utf-8")
    assert 'icons/bot/angry.svg" alt="">angry' in page and "Become calm." in page
    assert (built / "icons/bot/angry.svg").read_bytes() == SQUARE
    with_icon = (built / "sheets/bot-a4.pdf").read_bytes()
    assert "angry" in PdfReader(io.BytesIO(with_icon)).pages[0].extract_text()
    assert with_icon != pdf(sheet(Documents(game_of(MOODY)), {}), "a4")


def test_a_png_is_an_icon_too_and_a_damaged_one_is_named(tmp_path):
    dot = b64decode(
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8Dw"
        "HwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
    )
    icons = {"angry.png": dot, "calm.png": dot[:9], "wild.svg": b"\xff\xfe"}
    write_project(
        tmp_path, files_of(MOODY) | {f"handbook/bot/icons/{x}": y for x, y in icons.items()}
    )
    said = run(tmp_path, "build").stdout
    assert said.count("warning[bad-icon]") == 2 and "angry.png" not in said
    assert PdfReader(tmp_path / "site/_build/sheets/bot-a4.pdf").pages[0].images


def test_a_letter_that_no_font_has_gets_a_warning_with_its_line(tmp_path):
    write_project(tmp_path, files_of(MOODY.replace("become", "中 🎲 become")))
    said = run(tmp_path, "check").stdout
    assert "01-turn.rules:4:17: warning[missing-glyph]: no font has `中`" in said and "`🎲`" in said


def test_a_font_in_the_games_folder_prints_it(tmp_path):
    font = next(Path("/usr/share/fonts").rglob("DejaVuSans.ttf"), None)
    if font is None:
        pytest.skip("DejaVu Sans is not installed")
    write_project(tmp_path, files_of(MOODY.replace("become", "ᚁ become")))
    assert "missing-glyph" in run(tmp_path, "check").stdout
    (tmp_path / "handbook/bot/fonts").mkdir()
    shutil.copy(font, tmp_path / "handbook/bot/fonts")
    assert run(tmp_path, "sheet", "bot", "-o", "a.pdf").stderr == ""
    assert "ᚁ" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()


def test_a_sheet_carries_the_sites_address(project):
    settings = b"INHERIT: reference.yml\nsite_name: Bots\nsite_url: https://example.org/bots/\n"
    write_project(project, {"site/mkdocs.yml": settings})
    assert (
        run(project, "build").returncode
        == run(project, "sheet", "bot", "-o", "a.pdf").returncode
        == 0
    )
    for path in ("a.pdf", "site/_build/sheets/bot-letter.pdf"):
        assert "example.org/bots" in PdfReader(project / path).pages[0].extract_text()
