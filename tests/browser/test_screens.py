"""What each part of the app does, and that anyone can use it."""

import json
import re

import pytest

from support.browser import in_a_browser
from support.projects import ROOT

pytestmark = in_a_browser
AXE = ROOT / "node_modules/axe-core/axe.min.js"
KEPT = ["director_card", "military_card", "bombay_card", "bengal_card"]


def set_up(phone):
    """1710, Normal, lion, with the Crown as Chairman. It stands at the first card."""
    phone.tap("difficulty=normal", *(f"setup_cards.you+{x}" for x in KEPT), "begin")
    return phone.tap("ai_card=5", "done", "Board", "climate=lion", "back")


def to_card(phone, title):
    while phone.title != title:
        phone.tap("next")
    return phone


def test_a_card_is_worded_for_the_climate_and_for_who_holds_the_office(server, open_app):
    phone = to_card(set_up(open_app(server, "crown")), "Hiring")
    assert "Pay 4 Take a share" in phone.text
    assert "Pay 6 Take a share" in phone.tap("Board", "climate=bull", "back").text
    to_card(phone, "Chairman").tap("Board", "group Offices", "chairman=you", "back")
    assert "Before acting" in phone.text and "Debt advances" not in phone.text
    phone.tap("Board", "chairman=crown", "back")
    assert "Before acting" not in phone.text and "Debt advances" in phone.text


def test_a_step_by_hand_puts_in_doubt_what_it_can_change_until_it_is_confirmed(server, open_app):
    phone = set_up(open_app(server, "crown"))
    assert "?" not in phone.buttons["pins"]["words"]
    pins = phone.tap("next").buttons["pins"]["words"]
    assert re.search(r"treasury £\d+\?", pins) and "Turn 1\n" in pins and "cubes 6\n" in pins
    assert "Family by hand" in phone.buttons["undo"]["words"]
    assert "?" not in phone.tap("Board", "confirm crown_treasury").buttons["pins"]["words"]
    assert phone.tap("back", "undo", "undo").title == "Family"


def test_an_expired_value_is_blank_on_the_board(server, open_app):
    phone = to_card(set_up(open_app(server, "crown")), "Chairman").tap("Board", "group The game")
    assert phone.buttons["ai_card open"]["words"] == "5"
    phone.tap("back", "next", "Board", "group The game")
    assert phone.buttons.get("ai_card open", {"words": "–"})["words"] == "–"


def test_correcting_one_share_of_the_purse_moves_the_other(server, open_app):
    phone = set_up(open_app(server, "crown")).tap("pins", "cubes.you more")
    assert "Crown's cubes 5\nYour cubes 7" in phone.buttons["pins"]["words"]


def test_a_tap_on_the_map_shows_that_place(server, open_app):
    phone = set_up(open_app(server, "crown")).tap("Board", "map region", "place region delhi")
    assert phone.tap("unrest.delhi=true").record.state()["unrest.delhi"] is True


def test_try_it_opens_a_rule_with_no_game_and_a_favor_shows_its_price_and_change(server, open_app):
    phone = open_app(server, "reference/crown/phase-chairman.html")
    phone.page.get_by_label("Try it: Debt advances").click()
    phone.page.wait_for_selector("[data-id=undo]")
    position = {"chairman": "crown", "climate": "lion", "debt": 0, "players": 1, "cubes.you": 5}
    position |= {"ships.bombay": 1, "ships.madras": 2, "ships.bengal": 1, "cubes.crown": 7}
    position |= {"shares.crown": 4, "shares.you": 2}
    phone.give(position)
    assert "Take 2 Debt advances." in phone.text
    words = phone.buttons["buy less_debt@1"]["words"]
    assert re.search("(?i)pay 2", words) and "Instead: Take 1 Debt advance." in words
    assert "Take 3 Debt advances." in phone.tap("buy more_debt@1").give(position).text
    assert "Crown Handbook p. 5" in phone.tap("Why").text
    assert phone.page.evaluate("Object.keys(localStorage).filter(x => x.includes('play'))") == []


def test_a_deck_that_the_app_holds_is_drawn_from_even_in_the_guide(server, open_app):
    phone = open_app(server, "crown").tap(*(f"setup_cards.you+{x}" for x in KEPT))
    phone.tap("real_cards=false", "begin", "roll", "roll", "done", "next", "next")
    while "next" not in (buttons := phone.buttons):
        phone.tap(next(x for x in ("roll", "confirm", "done") if x in buttons))
    assert len(phone.record.state()["ai_deck.discards"]) == 2


@pytest.mark.skipif(not AXE.exists(), reason="`make test` installs axe where there is Node")
@pytest.mark.parametrize(("scheme", "width"), [("light", 390), ("dark", 820)])
def test_axe_finds_nothing_serious_on_any_screen(server, open_app, scheme, width):
    size = {"width": width, "height": 760}
    phone, found = open_app(server, "crown", color_scheme=scheme, viewport=size), {}
    phone.page.evaluate(AXE.read_text("utf-8") + ";0")

    def look():
        run = "axe.run({resultTypes: ['violations']}).then(x => x.violations)"
        serious = [x for x in phone.page.evaluate(run) if x["impact"] in ("serious", "critical")]
        found.setdefault(phone.title, []).extend(json.dumps(x["nodes"][0])[:400] for x in serious)

    set_up(phone).on_screen = look
    phone.tap("next", "next", "needed", "work", "ai_card=3")
    while "go" not in (buttons := phone.buttons):
        phone.tap("confirm" if "confirm" in buttons else next(x for x in buttons if "=" in x))
    phone.tap("Why", "Favors", "Board", "map order", "More", "History", "More", "leave", "new")
    phone.tap("begin", "cancel")
    assert len(found) > 9 and {title: x for title, x in found.items() if x} == {}
