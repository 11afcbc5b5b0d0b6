"""A game in progress: moves through the order of play, one answer at a time.

browser/play/ is the same in JavaScript, and tests hold the two together.
"""

from functools import cached_property
from typing import Any, NamedTuple

from botbook.english.outcomes import facts_after
from botbook.model.game import PARTS, Fact, Game
from botbook.play import dice, resuming
from botbook.play import state as keys
from botbook.play.deals import Deal, own_deals
from botbook.play.memory import Lifetimes
from botbook.play.names import names_of
from botbook.play.order import Stop, as_reading, stops
from botbook.play.prompts import Field, Form, Prompt
from botbook.play.state import DOUBT, Json, Record, patch_between
from botbook.play.step import FINISH, Decided, decide
from botbook.play.story import Line, story
from botbook.runtime.engine import Engine
from botbook.runtime.facts import Domain, FactError
from botbook.runtime.table import START, in_the_game

_TOLD = ("rule", "action", "change", "favor", "roll", "choice", "gap")


class Refused(Exception):  # noqa: N818
    """An answer that cannot be taken. The game is as it was."""


class Finished(NamedTuple):
    stop: Stop
    decided: Decided
    lines: list[Line]


class Session:
    def __init__(self, game: Game, engine: Engine, record: Record, is_brief: bool = False) -> None:
        """If it `is_brief`, as in the app, a form has only what its own decision reads."""
        assert game.play
        self.is_brief = is_brief
        self.game, self.play, self.engine, self.record = game, game.play, engine, record
        self.rules, self.names, self.lifetimes = engine.rules, names_of(game), Lifetimes(game)
        self._listed: tuple[object, list[Stop]] = None, []
        self._known: tuple[Json, Json] = {}, {}  # a state, and what is known in it
        self.finished: list[Finished] = []  # for the table to tell, and to clear
        self.current: Decided | None = None
        self.shown: Decided | None = None  # as far as the player has been told of it
        self.deals: list[Deal] = []
        self.prompt = Prompt("over")
        self._restore()
        self.lost = resuming.unusable(self.state, self.rules)
        self._drop_answers_that_no_longer_fit()
        self._advance()

    # ---- Where the game stands ----

    def _restore(self) -> None:
        self.logged = self.record.state()
        self.state = self.lifetimes.on_resuming(self.logged)
        listed = self._stops()
        self.played = resuming.played_in_this_part(self.record, listed, self.rules)
        names = [each.name for each in listed]
        if (name := self.state[keys.STOP]) in names:
            self._go_to(listed, names.index(name))
        elif name or not self.record.past:
            self._go_to(listed, resuming.place_of_lost_stop(self.state, listed, self.played))

    def _stops(self) -> list[Stop]:
        part, readings = place = self.state[keys.PART], self.state[keys.LISTS]
        if self._listed[0] != place:
            self._listed = place, stops(self.game, part, readings) if part in PARTS else []
        return self._listed[1]

    @property
    def stop(self) -> Stop | None:
        return next(iter(self._stops()[self.state[keys.INDEX] :]), None)

    def remembered(self, key: str) -> Any:
        """The last value of a fact, if the rules still accept it."""
        value, fact = self.state.get(key), self.rules.facts.get(key)
        return value if fact and fact.domain.accepts(value) else None

    def known(self) -> Json:
        """What needs no asking: kept facts that are not in doubt."""
        state, (before, known) = self.state, self._known
        if state is not before:
            unused = {key: 0 for key in self.rules.facts if key.startswith("used.")}
            known = unused | {
                key: value
                for key, value in state.items()
                if DOUBT + key not in state and self.lifetimes.is_kept(key)
                if known.get(key) is value or self.remembered(key) is not None
            }
            self._known = state, known
        return known

    def facts_now(self) -> Json:
        """Every fact that is sure, once the moves told so far are made."""
        if self.shown is None:
            return self.known()
        after = facts_after(self.shown.given, self.shown.outcome)
        return {k: v for k, v in after.items() if k in self.rules.facts and v is not None}

    @cached_property
    def places(self) -> dict[str, int]:
        """The one order in which facts are listed."""
        ids = [id for each in self.names.groups.values() for id in each]
        ranks = {id: index for index, id in reversed([*enumerate(ids)])}
        listed = sorted(self.rules.facts, key=lambda x: ranks.get(x.partition(".")[0], len(ids)))
        return {key: index for index, key in enumerate(listed)}

    def values_of(self, kind: str) -> list[str]:
        return in_the_game(self.engine, kind, self.current.given if self.current else self.known())

    def is_in_game(self, key: str) -> bool:
        id, *values = key.split(".")
        pairs = zip(self.names.kinds.get(id, ()), values, strict=False)
        return all(x in self.values_of(kind) for kind, x in pairs if kind in self.rules.members)

    def family_of(self, key: str) -> list[str]:
        """The facts that differ from it in their last value alone."""
        start, _, _ = key.rpartition(".")
        kinds = self.names.kinds.get(key.partition(".")[0])
        return [f"{start}.{each}" for each in self.values_of(kinds[-1])] if kinds else [key]

    # ---- Deciding ----

    def attempt(self, *more: Json, answers: list[Json] | None = None, runs: bool = True) -> Decided:
        """Unless it `runs` the step, it has only what the player did beforehand."""
        stop = self.stop
        assert stop
        id = stop.rule or stop.reads
        known = self.lifetimes.relied_on(self.known(), id) if runs else self.known()
        given = [*(self.record.answers if answers is None else answers), *more]
        if not runs:
            given = [x for x in given if x.get("before", START) == START and "buy" not in x]
        return decide(self.engine, stop, id * runs, known, given)

    def _drop_answers_that_no_longer_fit(self) -> None:
        while self.record.answers and self.stop:
            try:
                self.attempt()
                return
            except FactError:
                self.record.answers.pop()

    def _advance(self) -> None:
        """Goes on until the player is needed."""
        idle_rounds = 0
        while True:
            stop, answers = self.stop, self.record.answers
            self.current, self.shown, self.deals = None, None, []
            if stop is None:
                if self.state[keys.PART] not in PARTS:
                    self.prompt = Prompt("over", text="The game is over.")
                    return
                self._enter("turn" if self.state[keys.PART] == "setup" else "over")
                self._log(Stop(""), None)
                continue
            goes_on = any("go" in each for each in answers)
            try:
                self.current = self.shown = self.attempt()
                prompt = self._prompt(self.current)
            except FactError as error:
                self.current = self.shown = None
                prompt = None if goes_on else Prompt("stuck", text=str(error))
            idle_rounds += stop.comes_round and not answers
            if prompt is None and stop.comes_round and idle_rounds > 1 and not goes_on:
                prompt = Prompt("pause", text="Another round begins.")
            if prompt is None:
                self._finish(stop, self.current)
            elif prompt.kind == "roll" and self.record.auto_roll and not self.deals:
                answers.append({**self.rolled(), "automatic": True})
            else:
                self.prompt = prompt
                return

    def offers(self) -> list[Json]:
        """Those whose moment has not passed with a draw."""
        closing = [each.get("moments", {}) for each in self.record.answers if each.get("closes")]
        found = []
        for offer in self.current.outcome["offers"] if self.current else ():
            last = closing[-1].get(offer["favor"].partition(".")[0], 0) if closing else 0
            if moments := [each for each in offer["at"] if each > last]:
                found.append({**offer, "at": moments})
        return found

    def follows_moves(self, outcome: Json) -> bool:
        """Whether the fact that it needs hangs on the moves before it."""
        key, lifetimes = outcome["fact"], self.lifetimes
        is_new = "#" in key or lifetimes.is_momentary(key) or lifetimes.is_revealed(key)
        return is_new or lifetimes.ends_in(key, outcome["id"])

    def _prompt(self, decided: Decided) -> Prompt | None:
        outcome, answers = decided.outcome, self.record.answers
        if any(answer.get("ends") for answer in answers):
            return None
        if outcome["outcome"] == "needs" and not self.follows_moves(outcome):
            self.shown = self._as_last_told()
            return Prompt("facts", Form(self, outcome, self.shown.outcome).fields(), tells=False)
        if outcome["outcome"] in ("decided", "unknown") and any("go" in x for x in answers):
            return None
        form = Form(self, outcome, outcome)
        if outcome["outcome"] != "needs" or self.lifetimes.is_news(outcome["fact"]):
            self.deals = own_deals(self)
        if outcome["outcome"] == "needs":
            return Prompt("facts", form.fields())
        if outcome["outcome"] == "roll":
            return Prompt("roll", (form.asked(outcome),))
        if outcome["outcome"] == "choose":
            domain = Domain("kind", "", tuple(outcome["options"]))
            who = f" To choose: {outcome['who']}." * (outcome["who"] != "you")
            return Prompt("choose", (Field(outcome["fact"], outcome["why"] + who, domain),))
        return Prompt("pause") if self.deals or outcome["outcome"] == "unknown" else None

    def _last_told(self) -> Json | None:
        return next(
            (x for x in reversed(self.record.answers) if "told" in x or "rolled" in x), None
        )

    def _as_last_told(self) -> Decided:
        if (told := self._last_told()) is None:
            return self.attempt(runs=False)
        return self.attempt(answers=[each for each in self.record.answers if each is not told])

    def told_at(self) -> str:
        """The question that the moves told so far lead up to."""
        if self.current and self.prompt.tells:
            return str(self.current.outcome.get("fact", FINISH))
        told = self._last_told()
        return str(told.get("told") or next(iter(told["facts"]))) if told else START

    def lines(self) -> list[Line]:
        """What the player has been told of this step."""
        return self._story(self.shown) if self.shown else []

    def _story(self, decided: Decided) -> list[Line]:
        return story(self.rules, self.names, decided.outcome, self.record.answers)

    def rolled(self) -> Json:
        assert self.current
        place = [self.record.seed, *(self.state[x] for x in (keys.TURN, keys.PART, keys.STOP))]
        outcome = self.current.outcome
        return dice.rolled(outcome, " ".join(map(str, [*place, outcome["fact"]])))

    # ---- Moving on ----

    def _finish(self, stop: Stop, decided: Decided | None) -> None:
        state = dict(self.state)
        if decided:
            run = {line["rule"] for line in decided.outcome["trace"] if line["kind"] == "rule"}
            state = self.lifetimes.after_rules(state, run)
            self._remember(state, decided)
            if (lines := self._story(decided)) or decided.applies:
                self.finished.append(Finished(stop, decided, lines))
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
            self._go_to(self._stops(), state[keys.INDEX] + 1)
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
            step = {"stop": stop.name, "answers": record.answers, "told": told, "patch": patch}
            record.past.append(step)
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
        self.state, self.played = {**state, keys.PART: part, keys.LISTS: {}}, set()
        self._go_to(self._stops(), 0)

    def _go_to(self, listed: list[Stop], index: int) -> None:
        """An erratum may have put a step that was played further on."""
        while index < len(listed) and listed[index].name in self.played:
            index += 1
        name = listed[index].name if index < len(listed) else ""
        self.state = {**self.state, keys.STOP: name, keys.INDEX: index}

    # ---- What the player does ----

    def reply(self, answer: Json) -> None:
        """Answers the prompt, having made the moves that were told before it."""
        if self.prompt.tells and self.prompt.fields and self.current:
            asked = self.current.outcome["fact"]
            answer = {
                **answer,
                "told": asked,
                **({"closes": True} if self.lifetimes.is_news(asked) else {}),
            }
        self.answer(answer)

    def correct(self, values: Json) -> Json:
        """Puts facts right as the board now shows them. Gives all that it has set."""
        values, outcome = self._balanced(values), self.shown.outcome if self.shown else {}
        changed = {**outcome.get("changes", {}), **outcome.get("adjustments", {})}
        is_late = any(key in changed for key in values)
        self.answer({"put": values, "before": self.told_at()} if is_late else {"facts": values})
        return values

    def _balanced(self, values: Json) -> Json:
        """Correcting one holder's share of the purse moves the difference to or from another."""
        facts = {**self.facts_now(), **values}
        holders, total = self.engine.purse(facts) or ([], 0)
        held = {key: facts.get(key, self.remembered(key)) for key in holders}
        if values.keys().isdisjoint(holders) or None in held.values():
            return values
        missing, others = total - sum(held.values()), [x for x in holders if x not in values]
        if missing and (not others or held[others[0]] + missing < 0):
            raise Refused(f"{' and '.join(holders)} must total {total}.")
        return {**held, **values, **({others[0]: held[others[0]] + missing} if missing else {})}

    def end_early(self) -> None:
        """Once the final steps have begun, the fact changes them and cuts none of them short."""
        assert self.play.end_if
        self.answer(
            {"facts": {self.play.end_if.id: True}, "ends": self.state[keys.PART] != "ending"}
        )

    def answer(self, answer: Json) -> None:
        """Takes an answer, or raises `Refused` and leaves the game as it was."""
        if self.stop is None:
            raise Refused("The game is over; undo goes back.")
        answers = self.answers_that_outlast(answer)
        refused_before = self.current.outcome.get("refused", []) if self.current else []
        if "go" not in answer:
            try:
                outcome = self.attempt(answer, answers=answers).outcome
            except FactError as error:
                raise Refused(str(error)) from None
            for each in outcome.get("refused", []):
                if each not in refused_before and ("buy" in answer or "settle" in answer):
                    raise Refused(f"Refused: {each['reason']}.")
        if answers != self.record.answers:
            answer = {**answer, "replaces": self.record.answers}
        moments = self.current.moments if self.current else {}
        self.record.answers = [*answers, {**answer, "moments": moments} if moments else answer]
        self._advance()

    def answers_that_outlast(self, answer: Json) -> list[Json]:
        """A favor changes what follows it, so choices made after its moment are asked again."""
        key, _, moment = answer.get("buy", "").partition("@")

        def is_void(earlier: Json) -> bool:
            names = [name.partition(".")[0].partition("#")[0] for name in earlier.get("facts", {})]
            passing = any(name == "choice" or self.lifetimes.is_momentary(name) for name in names)
            reached = earlier.get("moments", {}).get(key.partition(".")[0], 0)
            return passing and reached >= int(moment or 1)

        return [each for each in self.record.answers if not is_void(each)]

    def undo(self) -> bool:
        record = self.record
        typed = [each for step in record.past for each in step["answers"]] + record.answers
        if all(answer.get("automatic") for answer in typed):
            return False
        while True:
            while not record.answers:
                record.answers = record.past.pop()["answers"]
            undone = record.answers.pop()
            record.answers = undone.get("replaces", record.answers)
            if not undone.get("automatic"):
                break
        self._restore()
        self._drop_answers_that_no_longer_fit()
        self._advance()
        return True
