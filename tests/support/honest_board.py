"""A solo 1710 table, model-worked from the base rules: it makes the Crown's moves, plays the
player's part and the base game's, and answers every question truly."""

from collections import Counter, defaultdict
from random import Random

from botbook.english.outcomes import facts_after
from botbook.play import state
from support.player import typed_answer

PRESIDENCIES = ("bombay", "madras", "bengal")
PORTS = {"bombay": ("bombay_3", 4), "madras": ("madras_1", 5), "bengal": ("bengal_2", 6)}
CARDS = "chairman director shipping military bombay madras bengal".split()
CARDS += "bombay_army madras_army bengal_army minister ship".split()
OFFICES = {"director": "director", "shipping": "manager", "military": "military"}
OFFICES |= {each: f"president.{each}" for each in PRESIDENCIES}
LAWS = "ship_subsidy army_spending inclosure_acts trade_regulations tenure_limits".split()


class HonestBoard:
    """`log` has each answer's turn, step and true values, for the app to be given the same."""

    def __init__(self, seed, last_turn, real_cards=True):
        self.seed, self.random, self.last_turn = seed, Random(seed), last_turn
        kept = [f"{each}_card" for each in self.random.sample(CARDS, 4)]
        self.facts = {"players": 1, "scenario": "1710", "difficulty": "normal"}
        self.facts |= {"real_cards": real_cards, "setup_cards.you": kept}
        self.after, self.log, self.times = {}, [], Counter()

    def catch_up(self, player):
        """Makes the moves that were told since the last answer."""
        for stop, decided, _ in player.carried_out:
            self.facts = self._played(stop)
            made = facts_after(self.facts, decided.outcome)
            made |= self._without_extra_ships() if stop.rule == "end_turn" else {}
            self.facts |= {key: x for key, x in made.items() if x is not None}
            self.after = {}
            self.times[stop.name] += 1
        player.carried_out.clear()

    def __call__(self, player):
        session = player.session
        self.catch_up(player)
        if player.turn > self.last_turn or session.prompt.kind == "over":
            return None
        prompt, values = session.prompt, {}
        if prompt.kind == "facts":
            values = {each.key: self._read(session, each) for each in prompt.fields}
        elif prompt.kind == "choose":
            values = {prompt.fields[0].key: prompt.fields[0].domain.values[0]}
        self.log.append((player.turn, session.state[state.STOP], values))
        return typed_answer(prompt, lambda field: values[field.key]) if values else ""

    def untrue(self, session):
        """What the game is sure of at the start of a step, and the board does not show."""
        sure = session.lifetimes.relied_on(session.known(), session.stop.rule or session.stop.reads)
        return {key: x for key, x in sure.items() if self.facts.get(key, x) != x}

    def _read(self, session, field):
        outcome = {"fact": field.key, "id": session.current.outcome["id"]}
        board = self._played(session.stop) if session.follows_moves(outcome) else self.facts
        board = {**self._played(session.stop), **board}
        if field.name not in board:
            nothing = {"flag": False, "kind": "none", "list": []}.get(field.domain.base, 0)
            return "vacant" if field.domain.kind == "holder" else nothing
        return board[field.name] + field.offset if field.offset else board[field.name]

    def _without_extra_ships(self):
        """The refresh returns them, whether or not the game was told how many there were."""
        count = defaultdict(int, self.facts)
        return {
            f"ships.{each}": max(0, count[f"ships.{each}"] - count[f"extra_ships.{each}"])
            for each in PRESIDENCIES
        }

    def _played(self, stop):
        """The board once the player and the base game have done their part of a step."""
        if stop.name not in self.after:
            # Each step has its own luck, so that what is asked, and when, changes no later one.
            self.random = Random(f"{self.seed} {stop.name} {self.times[stop.name]}")
            board = defaultdict(int, self.facts)
            getattr(self, stop.rule, lambda *_: None)(board, *stop.args)
            self.after[stop.name] = dict(board)
        return self.after[stop.name]

    # ---- By step ----

    def flip_ai_card(self, board):
        card = self.random.randint(1, 10)
        backs = ["bombay_up", "bombay_bengal", "madras_top", "bengal_up", "bengal_down"]
        board |= {"ai_card": str(card), "card_back": self.random.choice(backs)}
        board["fitted_ships"] = sum(board[f"ships.{each}"] for each in PRESIDENCIES)
        board["card_climate"] = "lion" if board["fitted_ships"] < 6 else "stag"

    flip_after_you = flip_before_crown = flip_ai_card

    def attrition(self, board):
        leaving = self.random.sample(sorted(OFFICES.values()), 2)
        board["pensioners"] = sum(board[each] == "crown" for each in leaving)
        board |= dict.fromkeys(leaving, "vacant")

    def take_prestige_card(self, board):
        board |= {f"filled.{each}": True for each in ("left", "middle", "right")}
        board["prestige_type"] = "blackmail"

    def your_family(self, board):
        board[f"writers.you.{self.random.choice(PRESIDENCIES)}"] += 1

    def new_shares(self, board):
        spaces = [key for key in board if key.startswith("space_empty") and not board[key]]
        for key in spaces[: board["debt"]]:
            board |= {key: True, "debt": board["debt"] - 1}
            board["shares.crown"] += 1
            board["fresh_shares"] += 1

    def fill_office(self, board, post):
        hirer = "director" if post in PRESIDENCIES else "chairman"
        if board[hirer] == "you" and board[OFFICES.get(post, "")] == "vacant":
            board[OFFICES[post]] = "you"
            homes = [x for x in PRESIDENCIES if post in (x, "shipping", "director")]
            for key in [f"writers.you.{x}" for x in homes if board[f"writers.you.{x}"]][:1]:
                board[key] -= 1

    def you_chair(self, board):
        board["debt"] += 1
        for office in ("shipping", self.random.choice(PRESIDENCIES)):
            board[f"treasury.{office}"] += 5 if office == "shipping" else board["balance"]
        board["balance"] = 0

    def your_directorship(self, board):
        board |= {"treasury.director": 0, "order_closed.hyderabad_1": False}

    def your_shipping(self, board):
        sea = self.random.choice(PRESIDENCIES)
        for key in (f"ships.{sea}", f"extra_ships.{sea}"):
            board[key] += board["treasury.shipping"] // 2

    def count_your_shipping(self, board):
        board["treasury.shipping"] %= 2

    def your_military(self, board):
        board["officers.crown.bengal"] += board["trainees.crown"]
        board["trainees.crown"] = 0

    def take_turn(self, board, actor, presidency):
        if actor != "trade" or board[f"president.{presidency}"] != "you":
            return
        port, pay = PORTS[presidency]
        placed = min(1, board[f"crown_writers.{presidency}"])
        board |= {f"filler.{port}": "company", f"treasury.{presidency}": 0}
        board[f"crown_writers_placed.{presidency}"] = placed
        board["balance"] += pay
        board["crown_treasury"] += placed

    def crown_revenue(self, board):
        seas = sum(board[f"ships.{each}"] for each in PRESIDENCIES)
        board["balance"] = max(0, board["balance"] - seas - board["debt"] - 3)
        board["crown_treasury"] += board["shipyards.crown"] + board["workshops.crown"]

    def events_in_india(self, board):
        board["standing"] -= self.random.randint(0, 1)
        board[f"order_closed.{self.random.choice(['delhi_1', 'mysore_1', 'bengal_1'])}"] = True
        board[f"defence.{self.random.choice(['mysore', 'madras', 'bengal'])}"] += 1
        board["crown_treasury"] += board["shares.crown"]
        sea = f"ships.{self.random.choice(PRESIDENCIES)}"
        board[sea] = max(0, board[sea] - 1)

    def open_parliament(self, board):
        board["law"] = board["drawn_law"] = self.random.choice(LAWS)

    def close_parliament(self, board):
        board |= {"law_passed": self.random.random() < 0.6, "opposition_leader": "you"}

    def royal_privilege(self, board):
        board["sum_due"] = self.random.randint(0, 2)
