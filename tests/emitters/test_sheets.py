import io
import re
from functools import cache

import pytest
from pypdf import PdfReader

from botbook.emitters.sheets import pdf, sheet
from botbook.english.document import Documents
from support.projects import bundled, game_of, rule, run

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
    1: {"refuse_investment", "allow_nepotism", "idle_writers"},
    2: {"back_takeover", "borrow_votes", "both_allow_nepotism"},
}
# The phases in which the Crown does something of its own.
PHASES = """Setup, AI cards, Favors, Vote to Deregulate, London Season, Family, Firms, Hiring,
    Chairman, Director of Trade, Governor General, Manager of Shipping, Military Affairs,
    Presidencies and Governors, Commanders, Trade and China, Revenue and Events, Parliament,
    Voting plan, Upkeep, End of the game"""


@cache
def documents(id):
    return Documents(bundled(id).game)


def parts(printed):
    def within(items):
        inner = (x for item in items for x in (*item["items"], item.get("twin")) if x)
        return [*items, *within(list(inner))] if items else []

    groups = (group for section in printed.data["sections"] for group in section["groups"])
    return within([block for group in groups for block in group["blocks"]])


def sealed_words(printed):
    return sum(len(each["text"].split()) for each in parts(printed) if each["sealed"])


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
    favors = set(documents("crown").game.favors)
    printed = sheet(documents("crown"), {"climate": climate, "players": players})
    absent = {id for id, where in OFFERED_IN.items() if climate not in where}
    absent |= ONLY_WITH[3 - players]
    assert {each["id"] for each in parts(printed)} & favors == favors - absent
    titles = [each["title"] for each in printed.data["sections"]]
    assert titles[2:] == re.split(r",\s+", PHASES)
    for paper in ("a4", "letter"):
        pages, text, size = read(printed, paper)
        assert pages == 2 and size >= 8.5
        assert 3 * sealed_words(printed) <= len(text.split()) <= (2700, 3000)[players - 1]
    rest = re.sub(r"Climates, left to right:[^.]*\.", "", text).lower()
    assert not re.search("|".join(rf"\b{each}\b" for each in CLIMATES if each != climate), rest)
    assert not re.search(r"partner|button|two players" if players == 1 else r"\bsolo\b", rest)
    assert not re.search(r"engine|\btally|\bfacts?\b|\bnever if\b|\bif never\b|\bthe 0\b", rest)
    on_paper = letters(re.sub(r"\w+, \d players?, version \w+ \d/\d", "", text))
    assert [each["text"] for each in parts(printed) if letters(each["text"]) not in on_paper] == []
    assert printed.version in text and "\0" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("id", "leaves", "words"), [("crown", 4, 4800), ("arkwright", 1, 750)])
def test_the_full_references_fit(id, leaves, words, paper):
    printed = sheet(documents(id), {})
    pages, text, size = read(printed, paper)
    assert pages <= leaves and size >= 8.5
    assert 3 * sealed_words(printed) <= len(text.split()) <= words
    assert set(documents(id).game.favors) <= {each["id"] for each in parts(printed)}
    assert ("shuffle17Developmentcards" in letters(text)) == (id == "arkwright")


def test_narrowing_resolves_prices_and_keeps_conditions():
    favors = {
        each["id"]: each
        for each in parts(sheet(documents("crown"), {"climate": "lion", "players": 1}))
    }
    assert favors["take_share"]["prices"] == [{"direction": "pay", "amount": "4", "when": ""}]
    assert "Only if it has the share majority." in favors["give_pound"]["text"]
    assert favors["chairman_toll"]["forced"]


def test_the_command_prints_the_same_bytes_twice_and_refuses_a_wrong_fact(tmp_path):
    for name in ("a.pdf", "b.pdf"):
        assert run(tmp_path, "sheet", "arkwright", "decade=2", "-o", name).returncode == 0
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    refused = run(tmp_path, "sheet", "arkwright", "decade=9", "-o", "c.pdf")
    assert (
        refused.returncode == 2 and "1 to 3" in refused.stderr and not (tmp_path / "c.pdf").exists()
    )


@pytest.mark.parametrize(("players", "heading"), [(1, "You"), (2, "A player")])
def test_every_office_is_headed_alike(players, heading):
    printed = sheet(documents("crown"), {"climate": "stag", "players": players})
    headings = {x["id"]: x["groups"][0]["when"] for x in printed.data["sections"]}
    offices = ("chairman", "director", "governor_general", "shipping", "military_affairs")
    assert {headings[each] for each in offices} == {heading}


@pytest.mark.parametrize("mark", ["", '  assumed "We think so."\n'])
def test_the_dagger_is_explained_only_where_it_stands(mark):
    game = game_of('action win "win"\n' + rule("win") + mark)
    assert read(sheet(Documents(game), {}), "a4")[1].count("†") == (2 if mark else 0)
