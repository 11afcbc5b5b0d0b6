"""One solo turn, model-worked from the rules: 1710, turn 3, Normal, lion, cubes 5 to 7."""

import re

from botbook.english.outcomes import facts_after
from botbook.play import state
from botbook.play.memory import Lifetimes
from support.player import Player, typed_answer
from support.projects import ROOT, bundled, bundled_engine


def each(name, *values):
    return dict(zip([f"{name}.bombay", f"{name}.madras", f"{name}.bengal"], values, strict=True))


# The board as turn 3 begins. A count that is not listed is 0, and a yes/no is no.
BOARD = {
    **{"players": 1, "scenario": "1710", "difficulty": "normal", "real_cards": True, "turn": 3},
    **{"climate": "lion", "cubes.you": 5, "cubes.crown": 7},
    **dict.fromkeys(["chairman", "director", "manager", "prime_minister"], "crown"),
    **{"military": "you", "ai_card": "5", "unfitted.crown": 0},
    "card_back": "madras_top",
    **each("president", "you", "vacant", "you"),
    **each("ships", 1, 2, 1),
    **each("fleet.fresh_player_ship", 1, 2, 1),
    **each("crown_writers", 2, 0, 1),
    **each("writers.you", 0, 1, 0),
    **{"pensioners": 2, "crown_treasury": 9, "extra_action": "none", "in_supply.shipyard": True},
    **{"balance": 3, "shares.crown": 4, "shares.you": 2, "unfitted.you": 1, "shipyards.you": 5},
    "shipyards.crown": 0,
    **{"treasury.madras": 1, "crown_appointments": 1, "crown_writers_placed.bombay": 2},
    **{"standing": 3, "drawn_law": "ship_subsidy", "law_passed": True, "policy_space": "0"},
    **{f"order_closed.{order}": True for order in ("punjab_1", "hyderabad_1")},
    **{"writer_returned.madras": True, "filled.left": True, "prestige_type": "blackmail"},
}
# What changes on the board by the base rules, before the step named.
BEFORE = {
    "crown_revenue": {"balance": 17},
    "open_parliament": {"crown_treasury": 11},
    "order_presidency bombay": {"commander.bengal": "crown"},
}
ROLLS = {"special_envoys": "3", "take_turn trade madras": "1", "open_parliament": "4"}


class Board:
    """A player who carries out each step on the board, and answers from it."""

    def __init__(self, facts, turn, favors=()):
        self.facts, self.turn, self.favors = dict(facts), turn, dict(favors)
        self.stop = None

    def __call__(self, player):
        session = player.session
        if player.turn > self.turn:
            return None
        for _, decided, _ in player.carried_out:
            self.facts |= {
                k: v for k, v in facts_after(self.facts, decided.outcome).items() if v is not None
            }
        player.carried_out.clear()
        prompt, stop = session.prompt, session.stop.name
        if stop != self.stop:
            self.facts.update(BEFORE.get(stop, {}))
            self.stop = stop
        if prompt.kind == "facts":
            return typed_answer(prompt, lambda field: self._read(field))
        if prompt.kind == "choose":
            return prompt.fields[0].domain.values[0]
        return ROLLS.get(stop, "") if prompt.kind == "roll" else self.favors.pop(stop, "")

    def _read(self, field):
        value = self.value(field.name, field.domain)
        return value + field.offset if field.offset else value

    def value(self, name, domain):
        empty = "vacant" if domain.kind == "holder" else "none"
        return self.facts.get(name, {"flag": False, "kind": empty}.get(domain.base, 0))


def play_the_turn():
    """The game remembers what it keeps of the board, and asks for the rest."""
    game, engine = bundled("crown").game, bundled_engine("crown")
    board = Board(BOARD, turn=3, favors={"crown_chairs": "buy more_debt"})
    kept = Lifetimes(game).is_kept
    known = {
        key: board.value(key, fact.domain)
        for key, fact in engine.rules.facts.items()
        if kept(key) and key not in ("drawn_law", "ai_card", "card_back")
        if (key in BOARD or fact.domain.kind in ("", "holder", "ruler", "trader"))
    }
    start = state.opening_state(known) | {state.PART: "turn", state.TURN: 3}
    return Player(game, engine, record=state.Record("crown", "", 1, False, start)).play(board)


def test_the_turn_plays_out_as_written_in_at_most_60_answers():
    player = play_the_turn()
    told = iter(line.strip() for line in player.lines)
    for line in [
        "Retire a pensioner to the £4 prize.",
        "Enlist a writer in Madras.",
        "Buy a shipyard.",
        "Enlist an officer.",
        "Forced favor: It hires its own over your candidate; refuse, and it hires yours;"
        " you get 2.",
        "Hire a writer from the Crown for the President of Madras.",
        "Take 2 Debt advances.",
        "Give £3 to Madras.",
        "Favor: One advance more; beyond 3, only with the share majority; you pay 2.",
        "Take 3 Debt advances.",
        "Give £10 to the Manager of Shipping.",
        "Give £4 to Madras.",
        "Give £3 to the Director or Governor General.",
        "Give £1 to Bengal.",
        "Spend £3 on an Envoy to Punjab.",
        "Move a ship from Madras to Bombay.",
        "Move a Crown writer from Bengal to Bombay.",
        "Fit a ship for the Crown.",
        "Fit a ship for you.",
        "Forced favor: For each ship of yours that it fits unasked; you pay 1.",
        "Lease an extra ship.",
        "Lease an extra ship.",
        "Place 4 ships in Madras.",
        "Forced favor: For each Crown Commander that you appoint; you get 1.",
        "Forced favor: Fill orders with Crown writers; you get 2.",
        "Spend £5 on a Trade over 2 regions from Madras.",
        "Pay 2 dividends.",
        "The climate: now peacock.",
        "The climate: now lion.",
        "Vote for, with 4 votes.",
    ]:
        assert line in told, line
    assert sum(line.startswith("  Retire a pensioner") for line in player.lines) == 1
    assert (player.session.state["cubes.you"], player.session.state[state.TURN]) == (7, 4)
    stated = re.search(
        r"Trade takes (\d+) answers", (ROOT / "site/docs/manual/playing.md").read_text("utf-8")
    )
    assert int(stated[1]) == len(player.typed) <= 60
