"""What the app says, and keeps, when storage fails, a tab or a file gets in the way, or the rules
change."""

import json

import pytest

from botbook.project.building import build
from support.browser import in_a_browser, served
from support.projects import GAME_YAML, files_of, run, write_project

pytestmark = in_a_browser

MARKUP = "<img src=x onerror=alert()></script>&amp; */"
RULES = f"""
kind town "town[s]": north "{MARKUP}", south
fact coins "its coin[s]": 0..
  starts at 0
fact guards "guard[s] in {{town}}" of town: 0..
fact over "the game is over": yes/no
term wage "the wage": 0.. = 5
action earn "earn {{amount}}" (amount: 0..):
  add amount to coins
action raid "raid {{town}}" (town: town)
rule begin "Begin":
  source book p1
  set everything to the start
rule income "Income {MARKUP}":
  source book p1
  earn wage
rule attack "Attack":
  source book p2
  raid a town with fewest guards
play:
  do begin
  repeat until over:
    do income
    do attack
"""
SETTINGS = GAME_YAML.replace("Test", json.dumps(MARKUP)) + "pinned: [coins]\n"


def built(root, rules=RULES):
    build(write_project(root, files_of(rules, SETTINGS)), lambda _: None)
    return root


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    with served(built(tmp_path_factory.mktemp("small")) / "site/_build") as server:
        yield server


def begun(phone):
    """At the question of the first attack."""
    return phone.tap("mode", "begin")


def one_turn(phone):
    return phone.tap("guards.south more", "confirm", "over=false")


def coins(phone):
    return phone.record.state()["coins"]


def downloaded(phone, tmp_path):
    with phone.page.expect_download() as download:
        phone.tap("download")
    download.value.save_as(tmp_path / "bot.save.json")
    return json.loads((tmp_path / "bot.save.json").read_text("utf-8"))


def test_a_handbooks_text_stays_text(small, open_app):
    phone = open_app(small, "bot")
    assert phone.title == phone.page.title() == MARKUP
    assert f"Income {MARKUP}: Earn 5" in phone.tap("begin").text
    assert MARKUP in phone.tap("work").text
    assert f"Raid {MARKUP}" in phone.tap("guards.south more", "confirm", "Why").text
    assert phone.page.locator("img").count() == 0


def test_a_reload_or_a_closed_tab_keeps_the_game_its_ticks_and_a_half_filled_form(small, open_app):
    phone = begun(open_app(small, "bot")).tap("guards.north more", "guards.north more")
    phone.page.get_by_label("Earn 5.").check()
    before, again = phone.text, open_app(small, "bot", beside=phone)
    phone.page.close()
    assert again.reload().tap("resume").text == before
    assert again.page.get_by_label("Earn 5.").is_checked()
    assert "Raid south." in again.tap("confirm").text


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ("localStorage.setItem('x', 'x'.repeat(5 * 2 ** 20 - 20))", "storage is full"),
        (
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})",
            "will not let the game be saved",
        ),
    ],
)
def test_without_storage_the_game_goes_on_and_can_be_downloaded(
    small, open_app, tmp_path, before, words
):
    phone = one_turn(begun(open_app(small, "bot", before=before)))
    assert words in phone.text and "Its coins 10" in phone.text
    assert len(downloaded(phone, tmp_path)["past"]) == 5


def test_saving_begins_again_when_there_is_room(small, open_app):
    phone = begun(open_app(small, "bot", before="localStorage.x = 'x'.repeat(5 * 2 ** 20 - 20)"))
    phone.page.evaluate("localStorage.removeItem('x')")
    assert "storage is full" not in one_turn(phone).text and coins(phone) == 10


@pytest.mark.parametrize("is_told", [True, False])
def test_a_second_tab_never_overwrites_the_first(small, open_app, is_told):
    asleep = "addEventListener('storage', x => x.stopImmediatePropagation(), true)"
    first = begun(open_app(small, "bot", before="" if is_told else asleep))
    second = one_turn(open_app(small, "bot", beside=first).tap("resume"))
    first.tap(*[] if is_told else ["confirm"])
    first.page.wait_for_selector("[data-id=follow]")
    assert "gone on in another tab" in first.text and coins(first) == 10
    assert first.tap("follow").text == second.text


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:-20], "is damaged"),
        (lambda text: text.replace('"coins":5', '"coins":6'), "checksum does not match"),
        (lambda text: text.replace('"format":1', '"format":2'), "needs a newer app"),
        (lambda text: "null", "is not a saved game"),
    ],
)
def test_a_damaged_import_is_refused_and_the_game_is_untouched(
    small, open_app, tmp_path, damage, words
):
    phone = begun(open_app(small, "bot")).tap("More")
    text = json.dumps(downloaded(phone, tmp_path), separators=(",", ":"))
    before = phone.tap("leave").record
    file = {"name": "mine", "mimeType": "application/json", "buffer": damage(text).encode()}
    phone.page.set_input_files("[type=file]", file)
    assert words in phone.page.get_by_role("alert").inner_text() and phone.record == before


def test_a_game_is_replaced_only_on_the_players_word(small, open_app):
    phone = one_turn(begun(open_app(small, "bot"))).tap("More", "leave", "new", "begin")
    assert phone.title == "Replace your game?" and coins(phone.tap("cancel")) == 10
    assert coins(phone.tap("new", "begin", "replace")) == 0


def test_damaged_storage_is_told_of_and_left_alone(small, open_app):
    phone = begun(open_app(small, "bot"))
    phone.page.evaluate("for (const x in localStorage) if (x.endsWith('/')) localStorage[x] = '{'")
    assert "is damaged" in phone.reload().text
    assert phone.tap("begin").title == "Replace your game?"


def test_an_erratum_waits_for_the_players_word_and_the_past_stays(open_app, tmp_path):
    with served(built(tmp_path) / "site/_build") as server:
        phone = begun(open_app(server, "bot").go_offline(server))
        server.is_offline = False
        built(tmp_path, RULES.replace("= 5", "= 7"))
        assert "The rules have changed" in phone.reload().text
        past = one_turn(phone.tap("later")).record.past
        assert coins(phone) == 10
        other = open_app(server, "bot", beside=phone).tap("resume")
        other.page.wait_for_selector("[data-id=keep]")
        other.page.close()
        with phone.page.expect_navigation(), phone.page.expect_event("load"):
            phone.tap("More", "update")
        assert coins(one_turn(phone.wait())) == 17 and phone.record.past[: len(past)] == past
        assert "have changed" not in phone.reload().text


def test_a_save_from_other_rules_skips_what_was_played_and_names_what_is_lost(open_app, tmp_path):
    run(built(tmp_path), "play", "bot", feed="quit\n")
    swapped = RULES.replace("    do income\n    do attack", "    do attack\n    do income")
    built(tmp_path, swapped.replace('coin[s]": 0..', 'coin[s]": 0..4'))
    with served(tmp_path / "site/_build") as server:
        phone = open_app(server, "bot").tap("mode")
        phone.page.set_input_files("[type=file]", tmp_path / "bot.save.json")
        assert "have changed" in phone.page.get_by_role("alert").inner_text()
        assert "cannot use what was kept as its coins: 5" in phone.tap("update").text
        assert "Earn" not in phone.tap("guards.south more", "confirm").text
