"""What a player of the Crown is asked and told. Expected moves are model-worked from the books."""

import re

import pytest

from botbook.play import state
from botbook.play.memory import Lifetimes
from support.honest_board import HonestBoard
from support.phone import AN_ID
from support.player import Player, at_random, typed_answer
from support.projects import ROOT, bundled, bundled_engine

SOLO = {"players": 1, "scenario": "1710", "difficulty": "normal", "real_cards": True, "turn": 2}
SOLO |= {"climate": "lion", "cubes.you": 6, "cubes.crown": 6, "card_back": "bombay_up"}
PRESIDENCIES = ("bombay", "madras", "bengal")


def each(name, *values):
    return {f"{name}.{place}": x for place, x in zip(PRESIDENCIES, values, strict=True)}


def crown(**options):
    return Player(bundled("crown").game, bundled_engine("crown"), **options)


def blank(domain):
    nothing = {"flag": False, "kind": "none", "list": []}.get(domain.base, 0)
    return "vacant" if domain.kind == "holder" else nothing


def at(stop, board, unknown=()):
    """A game at that step, which knows the board. A count that is not listed is 0."""
    board, is_kept = SOLO | board, Lifetimes(bundled("crown").game).is_kept
    known = {
        key: board.get(key, blank(fact.domain))
        for key, fact in bundled_engine("crown").rules.facts.items()
        if is_kept(key) and key not in unknown
        if key in board or (not fact.derive and fact.domain.accepts(blank(fact.domain)))
    }
    start = state.opening_state(known) | {state.PART: "turn", state.TURN: 2, state.STOP: stop}
    player = crown(record=state.Record("crown", "", 1, False, start))
    player.board = board
    return player


def answered(player, *typed):
    """Types those lines, and then answers from the board until it asks for no more facts."""
    waiting = list(typed)

    def reply(_):
        if waiting or (prompt := player.session.prompt).kind != "facts":
            return waiting.pop(0) if waiting else None
        return typed_answer(prompt, lambda x: player.board.get(x.name, blank(x.domain)))

    return "\n".join(player.play(reply).lines)


def offered(player):
    return {each.favor.partition(".")[0]: each for each in player.session.deals}


@pytest.fixture(scope="module")
def honest_games():
    boards = [HonestBoard(seed, 2) for seed in range(1, 13)]
    return [(crown(seed=seed).play(board), board) for seed, board in enumerate(boards, 1)]


def test_the_same_board_gives_the_same_moves_however_its_facts_are_asked_for(honest_games):
    for seed, (in_long_forms, _) in enumerate(honest_games[:4], 1):
        briefly = crown(seed=seed)
        briefly.session.is_brief = True
        records = briefly.play(HonestBoard(seed, 2)).record, in_long_forms.record
        one, other = ([step["told"] for step in each.past if step["told"]] for each in records)
        assert len(one) > 30 and one == other


def test_the_failure_of_the_company_costs_the_player_and_not_the_crown():
    player = at("crown_chairs", {"turn": 1, "chairman": "crown", "score.crown": 8, "score.you": 9})
    said = answered(player, "the Company failed")
    while player.session.prompt.kind != "over":
        said = answered(player, "")
    assert said.index("> 8 9") < said.index("Add −5 to your") < said.index("goes to the Crown")


def test_the_balance_is_asked_for_before_the_advances_are_told():
    player = at("crown_chairs", {"chairman": "crown", "balance": 5}, unknown=["balance"])
    said = answered(player)
    assert said.index("Before it moves: What is the Balance?") < said.index("Take 3 Debt advances")
    assert sum(map(int, re.findall(r"^  Give £(\d+)", said, re.M))) == 20


def test_a_partner_never_pays_for_your_firm():
    board = {"players": 2, "scenario": "1813", "deregulated": True, "has_firm.you": True}
    board |= {"cubes.you": 1, "cubes.partner": 5, "unfitted.crown": 1, "shipyards.crown": 1}
    player = at("firm_dealings", board)
    answered(player)
    answered(player, "buy fit_crown_ship_in_firm")
    assert len(player.problems) == 1 and player.session.facts_now()["cubes.partner"] == 5


def test_writers_on_orders_come_home_for_the_next_turn():
    board = {"president.madras": "crown", "treasury.madras": 9, "ships.madras": 2}
    board |= {"crown_writers.madras": 2, "order_closed.madras_1": False}
    player = at("order_presidency madras", board)
    answered(player)
    player.board["crown_writers.madras"] = 0  # they stand on the orders until the refresh
    player.board |= {"drawn_law": "ship_subsidy", "standing": 5, "ai_card": "5"}
    player.board |= {"prime_minister": "you", "law": "ship_subsidy"}
    while player.turn == 2:
        answered(player, "1" * (player.session.prompt.kind == "roll"))
    moves = [words for step in player.carried_out for _, words, *_ in step.lines]
    assert sum("Place a Crown writer from Madras" in each for each in moves) == 2
    enlisted = moves.count("Enlist a writer in Madras.")
    assert player.session.remembered("crown_writers.madras") == 2 + enlisted


@pytest.mark.parametrize(("typed", "space"), [("£6", 2), ("£14", 6), ("6", 6)])
def test_standing_is_read_as_the_board_prints_it(typed, space):
    player = at("crown_chairs", {"chairman": "crown"}).type(f"set standing {typed}")
    assert player.session.facts_now()["standing"] == space


@pytest.mark.parametrize(
    ("id", "passing"),
    [
        ("crown", "ai_card card_back presidency_order law drawn_law pensioners prestige_type"),
        ("arkwright", "drawn_good good"),
    ],
)
def test_no_expired_value_is_offered_and_no_id_is_shown(id, passing):
    asked, fixed = [], {"players": 1, "scenario": "1710", "sum_due": 0, "standing": 5}

    def reply(player):
        asked.extend(x for x in player.session.prompt.fields if x.name in passing.split())
        return at_random(player, fixed)

    player = Player(bundled(id).game, bundled_engine(id)).play(reply)
    assert len(asked) >= 12 and [x.key for x in asked if x.default is not None] == []
    assert AN_ID.findall("\n".join(x for x in player.lines if ">" not in x)) == []


def test_a_conquered_region_is_never_offered_as_it_was():
    board = {"commander.madras": "crown", "regiments.madras": 9, "defence.madras": 1}
    player = at("order_presidency madras", board | {"ai_card": "5"})
    while "Resolve the victory in Madras" not in answered(player):
        answered(player, "1" * (player.session.prompt.kind == "roll"))
    assert player.session.facts_now()["control.madras"] == "madras"


def test_presidencies_are_always_listed_in_one_order(honest_games):
    lines = [x for player, _ in honest_games for x in player.lines if " each Presidency: " in x]
    orders = [re.findall("Bombay|Madras|Bengal", x) for x in lines]
    assert {tuple(x) for x in orders if len(x) == 3} == {("Bombay", "Madras", "Bengal")}


def test_keeping_a_law_is_offered_after_each_draw_and_keeps_that_law():
    board = {"prime_minister": "crown", "standing": 3, "shaded": "right"}
    player = at("open_parliament", board).type("2", "Ship Subsidy")
    assert "keep_law" in offered(player)
    player.type("Army Spending")
    assert "keep_law" in offered(player)
    player.type("buy keep_law")
    assert player.session.facts_now()["law"] == "army_spending"


def test_the_preview_of_a_cancelled_transfer_is_what_happens():
    board = {"military": "crown", "regiments.bombay": 3, **each("ships", 0, 3, 1)}
    player = at("crown_military", board)
    assert answered(player).count("  Move a regiment from Bombay to Madras.") == 2
    assert offered(player)["prevent_army_transfer"].change.count("Move a regiment") == 1
    answered(player, "buy prevent_army_transfer")
    assert sum("Move a regiment" in words for _, words in player.session.lines()) == 1


@pytest.mark.parametrize("crown_writers", [0, 1])
def test_placing_your_writer_is_for_sale_only_if_it_would_not_anyway(crown_writers):
    board = {"president.madras": "crown", "treasury.madras": 4, "ships.madras": 1}
    player = at(
        "order_presidency madras",
        board | {"writers.you.madras": 1, "crown_writers.madras": crown_writers},
    )
    while player.session.prompt.kind != "roll":
        answered(player, "")
    answered(player, "1")
    assert ("place_your_writer" in offered(player)) == bool(crown_writers)


def test_a_favor_shows_what_a_crown_without_cubes_would_really_pay():
    board = {"chairman": "crown", "director": "crown", "manager": "vacant"}
    board |= {"cubes.crown": 0, "cubes.you": 12, "crown_writers.bombay": 1, "writers.you.madras": 1}
    player = at("fill_office shipping", board)
    answered(player)
    assert offered(player)["allow_nepotism"].price == "you get 0 of 2"


@pytest.mark.parametrize(
    ("stop", "board", "typed", "words"),
    [
        (
            "order_presidency madras",
            {"commander.madras": "crown"},
            "",
            "Target: does nothing, because",
        ),
        ("order_presidency madras", {"president.madras": "crown"}, "", "Trade.*nothing, because"),
        ("director_transfers", {"director": "crown"}, "", "Transfers: does nothing, because"),
        (
            "special_envoys",
            {"director": "crown", "treasury.director": 3, "order_closed.delhi_1": True},
            "3",
            "fail",
        ),
    ],
)
def test_it_says_when_and_why_it_does_nothing(stop, board, typed, words):
    player = at(stop, board | {"ai_card": "5", "standing": 3, "prime_minister": "you"})
    answered(player)
    assert re.search(words, "\n".join(player.type(typed, "").lines))


def test_it_speaks_as_the_board_does_and_of_your_own_turn(honest_games):
    said = "\n".join(x for player, _ in honest_games for x in player.lines)
    assert "Your family action" in said and re.search(r"to the £\d+ prize", said)
    assert not re.search("leftmost space|third prize", said)
    partner = at(
        "you_chair", {"players": 2, "chairman": "partner", "cubes.partner": 0, "ai_card": "5"}
    )
    assert "Your turn" not in answered(partner) and "The player in office" in answered(partner)


def test_a_card_and_a_law_are_named_once(honest_games):
    asked = [x for _, board in honest_games for *_, values in board.log for x in values]
    names = {re.split("[.#]", x)[0] for x in asked}
    assert {"ai_card", "drawn_law"} <= names
    assert not names & {"presidency_order", "region_order", "shaded", "ai_direction"}
    for _, board in honest_games:
        for turn in (1, 2):
            stops = [(stop, list(x)) for at_turn, stop, x in board.log if at_turn == turn]
            assert sum(stop == "pick_policy" and bool(x) for stop, x in stops) <= 3
            assert (
                len({stop for stop, x in stops if any("law" in y for y in x if "passed" not in y)})
                <= 1
            )


def test_two_turns_take_the_answers_that_the_manual_states(honest_games):
    manual = (ROOT / "site/docs/manual/playing.md").read_text("utf-8")
    counts = [
        [sum(x[0] in turns for x in b.log) for turns in ((0, 1), (2,))] for _, b in honest_games
    ]
    assert "| Terminal, in answers | {} | {} |".format(*counts[0]) in manual
    assert all(first <= 65 and second <= 45 for first, second in counts)
