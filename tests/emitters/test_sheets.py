import io
import re
from functools import cache

import pytest
from pypdf import PdfReader

from botbook.emitters.sheets import pdf, sheet
from botbook.english.document import Documents
from support.projects import bundled, run

CLIMATES = ["bull", "stag", "lion", "bear", "peacock"]

# From the Handbook: the climates that offer each favor that some climate does not.
OFFERED_IN = {
    "request_investment": "bull stag",
    "refuse_investment": "lion bear peacock",
    "small_office_grant": "bull",
    "usual_office_grant": "stag lion bear",
    "large_office_grant": "peacock",
    "less_debt": "bull stag lion bear",
    "open_home_order": "bull stag lion",
    "level_presidencies": "bull stag lion",
    "buy_one_ship": "bull peacock",
    "buy_no_ship": "stag bear",
    "set_ships_bought": "lion",
    "buy_another_ship": "bull stag bear peacock",
    "conquer_with_crown": "lion bear peacock",
    "pacify_for_crown": "bull stag lion",
    "dearer_alliance": "lion",
    "cheaper_alliance": "bear peacock",
    "no_alliance": "lion bear peacock",
    "allow_alliance": "lion bear peacock",  # the others buy no alliance of their own
    "deploy_again": "bull stag lion",
    "stop_deploying": "bear peacock",
}
ONLY_WITH = {
    1: {"refuse_investment", "allow_nepotism", "idle_writers", "upkeep"},
    2: {"back_takeover", "borrow_votes", "both_allow_nepotism", "settle_by_button"},
}
# Rules that hold nothing for some climates: the first has only favors that those do not offer.
RULES_IN = {"your_directorship": "bull stag lion", "seek_alliance": "lion bear peacock"}


@cache
def documents(id):
    return Documents(bundled(id).game)


def parts(printed):
    def within(items):
        return [each for item in items for each in (item, *within(item["items"]))]

    groups = (group for section in printed.data["sections"] for group in section["groups"])
    return within([block for group in groups for block in group["blocks"]])


def letters(text):
    return re.sub(r"[^\w£]", "", text.replace("ﬁ", "fi").replace("ﬂ", "fl"))


def read(printed, paper):
    """The pages, their text, and the sizes of type that most of the text has."""
    pages, sizes = PdfReader(io.BytesIO(pdf(printed, paper))).pages, []

    def note_size(text, matrix, _, __, size):
        sizes.extend([round(size * abs(matrix[0]), 1)] * len(text.strip()))

    text = "".join(page.extract_text(visitor_text=note_size) for page in pages)
    return len(pages), text, sorted(sizes)[len(sizes) // 10]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("climate", CLIMATES)
def test_a_sheet_holds_what_applies_and_nothing_else(climate, players):
    game = documents("crown").game
    printed = sheet(documents("crown"), {"climate": climate, "players": players})
    rules = {
        id
        for id, each in game.declarations.items()
        if each.keyword == "rule" and not each.off_sheet and each.visibility != "retired"
    }
    absent = {id for id, where in (OFFERED_IN | RULES_IN).items() if climate not in where}
    absent |= ONLY_WITH[3 - players]
    everything = rules | set(game.favors)
    assert {each["id"] for each in parts(printed)} & everything == everything - absent
    pages, text, size = read(printed, "letter")
    assert pages <= 10 and size >= 8.5
    rest = re.sub(r"Climates:[^.]*\.", "", text)  # a shift needs their order
    assert not re.search(
        "|".join(each for each in CLIMATES if each != climate) + r"\b", rest.replace("stage", "")
    )
    on_paper = letters(text)
    assert [each["text"] for each in parts(printed) if letters(each["text"]) not in on_paper] == []
    assert printed.version in text and "\0" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("id", "most_pages"), [("crown", 13), ("arkwright", 2)])
def test_the_full_references_fit(id, most_pages, paper):
    printed = sheet(documents(id), {})
    pages, text, size = read(printed, paper)
    assert pages <= most_pages and size >= 8.5
    assert set(documents(id).game.favors) <= {each["id"] for each in parts(printed)}
    assert ("shuffle17Developmentcards" in letters(text)) == (id == "arkwright")


def test_narrowing_resolves_prices_and_keeps_conditions():
    favors = {
        each["id"]: each
        for each in parts(sheet(documents("crown"), {"climate": "lion", "players": 1}))
    }
    assert favors["take_share"]["prices"] == [{"direction": "pay", "amount": "4", "when": ""}]
    assert "Only if the Crown has the share majority." in favors["give_pound"]["text"]
    assert favors["chairman_toll"]["forced"]


def test_the_command_prints_the_same_bytes_twice_and_refuses_a_wrong_fact(tmp_path):
    for name in ("a.pdf", "b.pdf"):
        assert run(tmp_path, "sheet", "arkwright", "decade=2", "-o", name).returncode == 0
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    refused = run(tmp_path, "sheet", "arkwright", "decade=9", "-o", "c.pdf")
    assert (
        refused.returncode == 2 and "1 to 3" in refused.stderr and not (tmp_path / "c.pdf").exists()
    )
