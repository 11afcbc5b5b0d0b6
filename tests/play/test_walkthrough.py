"""One solo turn, model-worked from the rules: 1710, turn 3, Normal, lion, cubes 5 to 7."""

import re

from botbook.english.outcomes import facts_after
from botbook.play import state
from support.player import Player, typed_answer
from support.projects import ROOT, bundled, bundled_engine


def each(name, *values):
    return dict(zip([f"{name}.bombay", f"{name}.madras", f"{name}.bengal"], values, strict=True))


# The board as turn 3 begins. A count that is not listed is 0, and a yes/no is no.
BOARD = {
    **{"players": 1, "scenario": "1710", "difficulty": "normal", "real_cards": True},
    **dict.fromkeys(["chairman", "director", "manager", "prime_minister"], "crown"),
    **{"military": "you", "card_climate": "lion", "shaded": "left", "ai_direction": "clockwise"},
    "presidency_order": ["bengal", "madras", "bombay"],
    "region_order": "punjab delhi maratha hyderabad mysore bombay madras bengal".split(),
    **each("president", "you", "vacant", "you"),
    **each("ships", 1, 2, 1),
    **each("crown_writers", 2, 0, 1),
    **each("writers.you", 0, 1, 0),
    **each("commander", "vacant", "vacant", "vacant"),
    **{"pensioners": 2, "crown_treasury": 9, "vacant_offices": 1, "extra_action": "none"},
    **{"in_supply.shipyard": True, "candidates.crown.writer": 1, "candidates.you.writer": 1},
    **{"treasury.director": 0, "treasury.shipping": 0, "debt": 0},
    **{"balance": 3, "shares.crown": 4, "shares.you": 2, "closed_orders.punjab": 1},
    **{"unfitted.crown": 1, "unfitted.you": 1, "treasury.madras": 1, "crown_appointments": 1},
    **{"crown_writers_placed.bombay": 2, "home_port_open.madras": True, "route_regions.madras": 3},
    **{"route": ["madras", "mysore"], "standing": 3, "law": "ship_subsidy", "enterprise_votes": 1},
    **{"policy_effect.clockwise": "bonus", "policy_effect.counterclockwise": "bonus"},
    **{"policy_target.clockwise": "shares", "policy_target.counterclockwise": "workshops"},
    "writer_returned.madras": True,
    **{f"order_free.{order}": True for order in "madras_1 madras_2 mysore_1 mysore_2".split()},
}
# What changes on the board by the base rules, before the step named.
BEFORE = {
    "crown_revenue": {"balance": 17},
    "open_parliament": {"crown_treasury": 11},
    "order_presidency bombay": {"commander.bengal": "crown"},
}
ROLLS = {"special_envoys": "3", "take_turn trade madras": "1", "open_parliament": "4"}

# The turn before was another: most numbers that the player is offered have to be corrected.
EARLIER = {
    **BOARD,
    **each("president", "you", "crown", "you"),
    **each("ships", 2, 1, 1),
    **each("crown_writers", 1, 1, 0),
    **{"pensioners": 1, "crown_treasury": 12, "vacant_offices": 0, "balance": 14, "standing": 4},
    **{
        "law": "army_spending",
        "crown_appointments": 0,
        "route_regions.madras": 2,
        "enterprise_votes": 2,
    },
    **{"policy_effect.clockwise": "tax", "policy_target.counterclockwise": "shipyards"},
}


class Board:
    """A player who carries out each step on the board, and answers from it."""

    def __init__(self, facts, turn, favors=()):
        self.facts, self.turn, self.favors = dict(facts), turn, dict(favors)
        self.stop = None

    def __call__(self, player):
        session = player.session
        if player.turn > self.turn:
            return None
        for decided in player.carried_out:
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
        usual = {"flag": False, "kind": "none"}.get(field.domain.base, 0)
        value = self.facts.get(field.name, usual)
        return value + field.offset if field.offset else value


def play_the_turn():
    player = Player(bundled("crown").game, bundled_engine("crown"))
    player.play(Board(EARLIER, turn=2)).type("set cubes.you 5", "set climate lion")
    player.lines, player.typed = [], []
    player.carried_out.clear()
    return player.play(Board(BOARD, turn=3, favors={"crown_chairs": "buy more_debt"}))


def test_the_turn_plays_out_as_written_in_at_most_60_answers():
    player = play_the_turn()
    told = iter(line.strip() for line in player.lines)
    for line in [
        "Retire a pensioner to the second prize.",
        "Enlist a writer in Madras.",
        "Buy a shipyard.",
        "Enlist an officer.",
        "Forced favor: Allow its nepotism; you get 2.",
        "Hire a writer from the Crown for the President of Madras.",
        "Take 2 Debt advances.",
        "Give £3 to Madras.",
        "Favor: One more Debt advance; you pay 2.",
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
        "Forced favor: The toll for that ship; you pay 1.",
        "Lease an extra ship.",
        "Lease an extra ship.",
        "Place 4 ships in Madras.",
        "Forced favor: For giving it the command; you get 1.",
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
        r"takes (\d+) answers", (ROOT / "site/docs/manual/playing.md").read_text("utf-8")
    )
    assert int(stated[1]) == len(player.typed) <= 60
