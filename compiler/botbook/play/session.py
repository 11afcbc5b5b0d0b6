"""A game in progress: moves through the order of play, one answer at a time."""

from random import Random
from typing import Any

from botbook.english.outcomes import facts_after
from botbook.model.game import PARTS, Fact, Game
from botbook.play import state as keys
from botbook.play.memory import Lifetimes
from botbook.play.order import Stop, as_reading, stops
from botbook.play.prompts import Field, Prompt, gather
from botbook.play.state import DOUBT, Json, Record, patch_between
from botbook.play.step import FINISH, NOTHING, Decided, decide
from botbook.runtime.engine import Engine
from botbook.runtime.facts import Domain, FactError

_NEW_PART = (keys.PART, keys.TURN)
_TOLD = ("rule", "action", "change", "favor", "roll", "choice", "gap")


class Refused(Exception):  # noqa: N818
    """An answer that cannot be taken. The game is as it was."""


class Session:
    def __init__(self, game: Game, engine: Engine, record: Record) -> None:
        assert game.play
        self.game, self.play, self.engine, self.record = game, game.play, engine, record
        self.rules = engine.rules
        self.lifetimes = Lifetimes(game)
        self._listed: tuple[object, list[Stop]] = None, []
        self._known: tuple[Json, Json] = {}, {}  # a state, and what is known in it
        self._restore()
        self.finished: list[
            tuple[Stop, Decided, list[Json]]
        ] = []  # for the table to tell, and to clear
        self.current: Decided | None = None
        self.prompt = Prompt("over")
        self._drop_answers_that_no_longer_fit()
        self._advance()

    # ---- Where the game stands ----

    def _restore(self) -> None:
        self.logged = self.record.state()
        self.state = self.lifetimes.on_resuming(self.logged)

    def _stops(self) -> list[Stop]:
        part, readings = place = self.state[keys.PART], self.state[keys.LISTS]
        if self._listed[0] != place:
            self._listed = place, stops(self.game, part, readings) if part in PARTS else []
        return self._listed[1]

    @property
    def stop(self) -> Stop | None:
        """Found by name, so that an erratum in the order of play does not lose the place."""
        listed = self._stops()
        named = [each for each in listed if each.name == self.state[keys.STOP]]
        return next(iter(named or listed[self._place_of_lost_stop(listed) :]), None)

    def _place_of_lost_stop(self, listed: list[Stop]) -> int:
        """After the last step played in this turn, if that is still there."""
        names, last = [each.name for each in listed], self.record.past[-1:]
        if last and last[0]["stop"] in names and last[0]["patch"].keys().isdisjoint(_NEW_PART):
            return names.index(last[0]["stop"]) + 1
        return int(self.state[keys.INDEX])

    def is_kept(self, key: str) -> bool:
        return self.lifetimes.is_kept(key)

    def remembered(self, key: str) -> Any:
        """The last value of a fact, if the rules still accept it."""
        value, fact = self.state.get(key), self.rules.facts.get(key)
        try:
            return value if fact and fact.domain.check(key, value) is not None else None
        except FactError:
            return None

    def known(self) -> Json:
        """What needs no asking: kept facts that are not in doubt."""
        state, (before, known) = self.state, self._known
        if state is not before:
            unused = {key: 0 for key in self.rules.facts if key.startswith("used.")}
            known = unused | {
                key: value
                for key, value in state.items()
                if DOUBT + key not in state and self.is_kept(key)
                if known.get(key) is value or self.remembered(key) is not None
            }
            self._known = state, known
        return known

    def facts_now(self) -> Json:
        """Every fact that is sure at this point of the step."""
        if self.current is None:
            return self.known()
        after = facts_after(self.current.given, self.current.outcome)
        return {k: v for k, v in after.items() if k in self.rules.facts and v is not None}

    # ---- Deciding ----

    def attempt(self, *more: Json, answers: list[Json] | None = None) -> Decided:
        stop = self.stop
        assert stop
        if not (id := stop.rule or stop.reads):
            return NOTHING
        known = self.lifetimes.relied_on(self.known(), id)
        given = self.record.answers if answers is None else answers
        return decide(self.engine, stop, id, known, [*given, *more])

    def _drop_answers_that_no_longer_fit(self) -> None:
        while self.record.answers and self.stop:
            try:
                self.attempt()
                return
            except FactError:
                self.record.answers.pop()

    def _advance(self) -> None:
        """Goes on until the player is needed."""
        idle_turns = 0
        while True:
            stop, answers = self.stop, self.record.answers
            if stop is None:
                if self.state[keys.PART] not in PARTS:
                    self.current, self.prompt = None, Prompt("over", text="The game is over.")
                    return
                self._enter({"setup": "turn"}.get(self.state[keys.PART], "over"))
                self._log(Stop(""), None)
                continue
            try:
                self.current = self.attempt()
            except FactError as error:
                self.current, self.prompt = None, Prompt("stuck", text=str(error))
                if not any("go" in answer for answer in answers):
                    return
                self._finish(stop, None)
                continue
            prompt = self._prompt(self.current)
            idle_turns += stop.comes_round and not answers
            if (
                prompt is None
                and stop.comes_round
                and idle_turns > 1
                and not any("go" in answer for answer in answers)
            ):
                prompt = Prompt("pause", text="Press Enter for the next turn.")
            if prompt is None:
                self._finish(stop, self.current)
            elif prompt.kind == "roll" and self.record.auto_roll and not self.offers():
                answers.append({**self.rolled(), "automatic": True})
            else:
                self.prompt = prompt
                return

    def offers(self) -> list[Json]:
        return list(self.current.outcome["offers"]) if self.current else []

    def _prompt(self, decided: Decided) -> Prompt | None:
        outcome, answers = decided.outcome, self.record.answers
        if any(answer.get("ends") for answer in answers):
            return None
        if outcome["outcome"] == "needs":
            return Prompt("facts", self._fields(decided))
        if outcome["outcome"] == "roll":
            return Prompt("roll", (self._field(outcome, outcome),))
        if outcome["outcome"] == "choose":
            domain = Domain("kind", "", tuple(outcome["options"]))
            text = outcome["why"] + (
                f" To choose: {outcome['who']}." if outcome["who"] != "you" else ""
            )
            return Prompt("choose", (Field(outcome["fact"], text, domain),))
        waits = outcome["offers"] or outcome["outcome"] == "unknown"
        return Prompt("pause") if waits and not any("go" in each for each in answers) else None

    def _field(self, outcome: Json, shown: Json) -> Field:
        """`shown` is the outcome whose events the player has carried out on the board."""
        key, name = outcome["fact"], outcome["fact"].partition("#")[0]
        domain = Domain.from_json(outcome["type"])
        offset = shown["adjustments"].get(name, 0)
        is_over = self.lifetimes.expires(name) and self.lifetimes.ends_in(name, outcome["id"])
        is_stale = is_over or self.lifetimes.is_momentary(name)
        last = None if is_stale else self.remembered(name)
        if last is not None and offset:
            last = domain.clamp(last + offset)
        return Field(key, outcome["question"], domain, last, offset)

    def _fields(self, decided: Decided) -> tuple[Field, ...]:
        def next_field(assumed: Json) -> Field | None:
            try:
                outcome = self.attempt({"facts": assumed}).outcome
            except FactError:
                return None
            return self._field(outcome, decided.outcome) if outcome["outcome"] == "needs" else None

        first = self._field(decided.outcome, decided.outcome)
        # Whatever has fallen into doubt, such as who holds each office, is confirmed in one go.
        doubted = [
            Field(key, fact.question, fact.domain, self.remembered(key))
            for key, fact in self.rules.facts.items()
            if DOUBT + first.key in self.state and DOUBT + key in self.state and not fact.derive
            if key not in decided.given and self.remembered(key) is not None
            if self.lifetimes.go_together(first.key, key)
        ]
        return gather(first, next_field, doubted)

    def with_favor(self, purchase: str) -> tuple[Json | None, bool]:
        """The outcome if a favor were bought, and whether it leans on facts' last values."""
        answers, assumed = self.answers_that_outlast(purchase), dict[str, Any]()
        while True:
            try:
                outcome = self.attempt({"buy": purchase, "facts": assumed}, answers=answers).outcome
            except FactError:
                return None, False
            key = outcome["fact"] if outcome["outcome"] == "needs" else ""
            if self.remembered(key) is None:
                return outcome, bool(assumed)
            assumed[key] = self.remembered(key)

    def rolled(self) -> Json:
        """The same seed gives the same roll at the same place, so undo cannot fish for another."""
        assert self.current
        outcome, state = self.current.outcome, self.state
        place = [
            self.record.seed,
            state[keys.TURN],
            state[keys.PART],
            state[keys.STOP],
            outcome["fact"],
        ]
        random = Random(str(place))
        if "pile" in outcome:
            value = random.choices(list(outcome["pile"]), list(outcome["pile"].values()))[0]
            return {"facts": {outcome["fact"]: value}, "rolled": True}
        return self.read_dice([random.randint(1, outcome["sides"]) for _ in range(outcome["dice"])])

    def read_dice(self, faces: list[int]) -> Json:
        assert self.current
        outcome = self.current.outcome
        low, high = outcome["faces"]
        readings = {
            "count": sum(low <= face <= high for face in faces),
            "total": sum(faces),
            "lowest": min(faces, default=outcome["sides"]),
            "highest": max(faces, default=1),
        }
        return {
            "facts": {outcome["fact"]: readings[outcome["reading"]]},
            "rolled": True,
            "faces": faces,
        }

    # ---- Moving on ----

    def _finish(self, stop: Stop, decided: Decided | None) -> None:
        answers, state = self.record.answers, dict(self.state)
        if decided:
            run = {line["rule"] for line in decided.outcome["trace"] if line["kind"] == "rule"}
            state = self.lifetimes.after_rules(state, run)
            self._remember(state, decided)
        if stop.ends_turn and not stop.is_last:
            state = self.lifetimes.after_turn(state)
        state[keys.STEPS] += 1
        self.state = state
        value = decided.outcome.get("value") if decided else None
        if state[keys.PART] != "ending" and self._is_cut_short():
            self._enter("ending")
        elif stop.is_last:
            self._enter("ending" if value else "turn")
        else:
            if stop.reads:
                state[keys.LISTS] = {**state[keys.LISTS], stop.name: as_reading(value)}
            listed = self._stops()
            self._go_to(listed, [each.name for each in listed].index(stop.name) + 1)
        if decided and (decided.applies or answers):
            self.finished.append((stop, decided, answers))
        self._log(stop, decided)

    def _is_cut_short(self) -> bool:
        """By the player's word, or by what the game keeps."""
        if not (end := self.play.end_if):
            return False
        if self.state.get(end.id) or self.state[keys.PART] == "setup":
            return bool(self.state.get(end.id))
        declared = self.game.declarations[end.id]
        if isinstance(declared, Fact) and not declared.derived:
            return False
        return bool(decide(self.engine, Stop(""), end.id, self.known(), []).outcome.get("value"))

    def _log(self, stop: Stop, decided: Decided | None) -> None:
        """A step that was skipped leaves no entry; its patch joins the one before."""
        record, patch = self.record, patch_between(self.logged, self.state)
        trace = decided.outcome["trace"] if decided and stop.rule else []
        told = [line["sentence"] for line in trace if line["kind"] in _TOLD]
        if told or record.answers or not record.past:
            record.past.append(
                {"stop": stop.name, "answers": record.answers, "told": told, "patch": patch}
            )
        else:
            record.past[-1]["patch"].update(patch)
        self.logged, record.answers = dict(self.state), []

    def _remember(self, state: Json, decided: Decided) -> None:
        given, outcome = decided.given, decided.outcome
        last = {key: self.remembered(key) for key in outcome["adjustments"] if key in state}
        for key, value in facts_after({**last, **given}, outcome).items():
            if key not in self.rules.facts or self.lifetimes.is_momentary(key):
                continue
            if value is not None:
                domain = self.rules.facts[key].domain
                state[key] = domain.clamp(value) if type(value) is int else value
                if key in given or key in outcome["changes"]:
                    state.pop(DOUBT + key, None)
            elif self.lifetimes.expires(key):
                state.pop(key, None)
            elif key in outcome["changes"]:
                state.update({key: given[key]} if key in given else {})
                state.update({DOUBT + key: state[keys.STEPS]} if key in state else {})

    def _enter(self, part: str) -> None:
        is_first = self.state[keys.PART] == "setup"
        state = self.lifetimes.after_turn(self.state, keeps_facts=is_first or part != "turn")
        state[keys.TURN] += part == "turn"
        self.state = {**state, keys.PART: part, keys.LISTS: {}}
        self._go_to(self._stops(), 0)

    def _go_to(self, listed: list[Stop], index: int) -> None:
        name = listed[index].name if index < len(listed) else ""
        self.state = {**self.state, keys.STOP: name, keys.INDEX: index}

    # ---- What the player does ----

    def answer(self, answer: Json) -> None:
        """Takes an answer, or raises `Refused` and leaves the game as it was."""
        if self.stop is None:
            raise Refused("The game is over; `undo` goes back.")
        answers = self.record.answers
        if "buy" in answer:
            answers = self.answers_that_outlast(answer["buy"])
        refused_before = self.current.outcome.get("refused", []) if self.current else []
        if "go" not in answer:
            try:
                outcome = self.attempt(answer, answers=answers).outcome
            except FactError as error:
                raise Refused(str(error)) from None
            for each in outcome.get("refused", []):
                if each not in refused_before and ("buy" in answer or "settle" in answer):
                    raise Refused(f"Refused {each['favor']}: {each['reason']}.")
        if answers != self.record.answers:
            answer = {**answer, "replaces": self.record.answers}
        moments = self.current.moments if self.current else {}
        self.record.answers = [*answers, {**answer, "moments": moments} if moments else answer]
        self._advance()

    def answers_that_outlast(self, purchase: str) -> list[Json]:
        """A favor changes what follows it, so choices made after its moment are asked again."""
        key, _, moment = purchase.partition("@")

        def is_void(answer: Json) -> bool:
            names = [name.partition(".")[0].partition("#")[0] for name in answer.get("facts", {})]
            passing = any(name == "choice" or self.lifetimes.is_momentary(name) for name in names)
            reached = answer.get("moments", {}).get(key.partition(".")[0], 0)
            return passing and reached >= int(moment or 1)

        return [each for each in self.record.answers if not is_void(each)]

    def waiting_on(self) -> str:
        return self.current.outcome.get("fact", FINISH) if self.current else FINISH

    def undo(self) -> bool:
        record = self.record
        typed = [each for step in record.past for each in step["answers"]] + record.answers
        if all(answer.get("automatic") for answer in typed):
            return False
        while True:
            while not record.answers:
                record.answers = record.past.pop()["answers"]
                self._restore()
            undone = record.answers.pop()
            record.answers = undone.get("replaces", record.answers)
            if not undone.get("automatic"):
                break
        self._drop_answers_that_no_longer_fit()
        self._advance()
        return True
