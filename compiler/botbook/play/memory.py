"""How long a game remembers each fact, as its handbook says."""

from collections.abc import Container
from functools import cache

from botbook.model.game import Fact, Game, Rule
from botbook.model.graph import evaluation_graph, reachable
from botbook.model.steps import Draw, Roll
from botbook.model.tree import walk
from botbook.play.state import DOUBT, LASTING, STEPS, Json

USES = "used"  # of a favor with a limit per turn


@cache
def _id(key: str) -> str:
    return key.removeprefix(DOUBT).partition(".")[0]


class Lifetimes:
    def __init__(self, game: Game) -> None:
        self.game, facts, steps = game, game.all(Fact), walk(game.all(Rule))
        self.per_turn = {each.id for each in facts if each.holds == "turn"}
        self.until = {each.id: set(each.until) for each in facts if each.until}
        self.expiring = {each.id for each in facts if each.holds in ("turn", "until")}
        self.lasting = {each.id for each in facts if each.is_lasting and each.holds != "moment"}
        self.kept = {each.id for each in facts if each.kept} | self.lasting | {USES}
        self.kept |= {id for id, _ in game.settings.options}
        dealt = {each.id for each in steps if isinstance(each, Draw) and each.deck} & self.kept
        self.momentary = {each.id for each in steps if isinstance(each, Roll | Draw)} - dealt
        self.momentary |= {id for each in steps for id in getattr(each, "asks", ())}
        self.momentary |= {each.id for each in facts if each.holds == "moment"}
        self.momentary -= self.lasting
        self.revealed = {id for each in game.all(Rule) for id in each.asks}
        self._at_risk: dict[str, set[str]] = {}

    def is_kept(self, key: str) -> bool:
        return _id(key) in self.kept

    def is_momentary(self, key: str) -> bool:
        return _id(key) in self.momentary

    def expires(self, key: str) -> bool:
        """Whether it goes blank. The last value of any other fact is still worth offering."""
        return _id(key) in self.expiring

    def is_revealed(self, key: str) -> bool:
        """Whether some rule asks for it anew on each run."""
        return _id(key) in self.revealed

    def is_news(self, asked: str) -> bool:
        """Whether its answer is like the next draw, before which favors must be bought."""
        return "#" in asked and self.is_revealed(asked.partition("#")[0])

    def ends_in(self, key: str, rule: str) -> bool:
        """Whether running the rule can bring the fact to its end. It is then not relied on."""
        return _id(key) in self.at_risk_in(rule)

    def relied_on(self, known: Json, rule: str) -> Json:
        ids = self.at_risk_in(rule)
        return {key: x for key, x in known.items() if _id(key) not in ids} if ids else known

    def at_risk_in(self, rule: str) -> set[str]:
        if rule not in self._at_risk:
            self._at_risk[rule] = self._ended_by(reachable(evaluation_graph(self.game), [rule]))
        return self._at_risk[rule]

    def _ended_by(self, rules: set[str]) -> set[str]:
        return {id for id, ends in self.until.items() if ends & rules}

    def after_rules(self, state: Json, run: set[str]) -> Json:
        return self._ended(state, self._ended_by(run))

    def after_turn(self, state: Json, keeps_facts: bool = False) -> Json:
        """What the setup learns holds for the first turn, and the last turn's for the ending."""
        state = {key: value for key, value in state.items() if _id(key) != USES}
        return state if keeps_facts else self._ended(state, self.per_turn)

    def on_resuming(self, state: Json) -> Json:
        """Earlier rules did not keep a fact up to date that only these rules call lasting."""
        new = self.lasting - set(state.get(LASTING, ())) if state[STEPS] else set()
        return {**self._ended(state, new), LASTING: sorted(self.lasting)} if self.lasting else state

    def _ended(self, state: Json, ids: Container[str]) -> Json:
        ended = [key for key in state if _id(key) in ids]
        doubts = {DOUBT + key: state[STEPS] for key in ended if not key.startswith(DOUBT)}
        return {
            key: value
            for key, value in {**doubts, **state}.items()
            if _id(key) not in ids or not self.expires(key)
        }
