"""The conversation at the table: tells what happens, asks, and takes commands at any prompt."""

import re
from collections.abc import Callable
from typing import Protocol

from botbook.english import outcomes
from botbook.english.voice import Voice
from botbook.english.words import plain
from botbook.play import reading, telling
from botbook.play.order import Stop
from botbook.play.prompts import Field, as_facts
from botbook.play.reading import NotUnderstood
from botbook.play.session import Refused, Session
from botbook.play.state import PART, Json

COMMANDS = ("help", "why", "status", "set", "undo", "favors", "buy", "history", "quit")


class Screen(Protocol):
    def show(self, line: str, style: str = "") -> None: ...

    def ask(self, prompt: str, completions: list[str]) -> str | None:
        """None when the input has ended."""


class Table:
    def __init__(self, session: Session, screen: Screen, save: Callable[[], None]) -> None:
        self.session, self.screen, self.save = session, screen, save
        self.told: tuple[str, list[str]] = ("", [])
        self.windows: tuple[str, ...] = ()
        self.recent: list[Json] = []  # the outcomes told since the last answer, for `why`
        end_if = session.play.end_if
        self.end_words = plain(Voice(session.game).clause(end_if)) if end_if else ""
        self.end_words *= bool(end_if and end_if.id in session.rules.facts)

    def run(self) -> None:
        self._tell()
        while True:
            _, words = telling.question(self.session, self.session.prompt)
            typed = self.screen.ask(f"{words} > ".lstrip(), self._completions())
            try:
                if typed is None or not self._take(typed.strip()):
                    return
            except (NotUnderstood, Refused) as problem:
                self.screen.show(str(problem), "problem")

    # ---- Telling ----

    def _tell(self) -> None:
        session, self.recent = self.session, []
        for stop, decided, answers in session.finished:
            self._tell_step(stop, decided.outcome, answers, is_over=True)
        session.finished.clear()
        if session.stop and session.current:
            self._tell_step(session.stop, session.current.outcome, session.record.answers, False)
            # They stay open while facts are asked, so they are shown once those are known.
            if session.prompt.kind != "facts" and session.offers():
                offers = telling.offer_lines(session, session.offers(), True)
                self._lines(["Favors:", *(f"  {line}" for line in offers)], "favor")
        self._lines(telling.question(session, session.prompt)[0], "question")

    def _tell_step(self, stop: Stop, outcome: Json, answers: list[Json], is_over: bool) -> None:
        lines, (name, told) = telling.story(outcome, answers), self.told
        applies = any(line["kind"] == "rule" for line in outcome["trace"])
        if stop.rule and applies:
            self._tell_windows(stop)
            self.recent.append(outcome)
            if name != stop.name:
                self._lines(["", telling.heading(self.session, stop)], "heading")
                told = []
            elif lines[: len(told)] != told:
                self.screen.show(
                    "That changes it. Take back what it did in this step; now:", "problem"
                )
                told = []
            self.told = (stop.name, lines)
            lines = lines[len(told) :] or ["Nothing to do."] * (
                is_over and not lines and not answers
            )
        self._lines([f"  {line}" for line in lines])
        if is_over:
            self.told = ("", [])

    def _tell_windows(self, stop: Stop) -> None:
        titles = self.session.rules.entries
        for id in self.windows:
            if id not in stop.windows:
                self._lines(["", f"{titles[id].title} is closed."], "favor")
        for id in stop.windows:
            if id not in self.windows:
                self._lines(
                    ["", f"{titles[id].title} is open: see `favors` at any prompt."], "favor"
                )
        self.windows = stop.windows

    def _lines(self, lines: list[str], style: str = "") -> None:
        for line in lines:
            self.screen.show(line, style)

    def _completions(self) -> list[str]:
        fields, labels = self.session.prompt.fields, self.session.rules.labels
        values = [value for each in fields for value in reading.options_of(each, labels)]
        names = [each.family for each in fields] if len(fields) > 1 else []
        favors = [offer["favor"] for offer in [*self.session.offers(), *self._held_open()]]
        return list(
            dict.fromkeys([*values, *names, *COMMANDS, *favors, *filter(None, [self.end_words])])
        )

    # ---- Listening ----

    def _take(self, typed: str) -> bool:
        """False to leave. A whole command wins over an answer, and an answer over a prefix."""
        word, _, rest = typed.partition(" ")
        if self._is_ending(typed):
            return self._end_early()
        if word.lower() in COMMANDS or word == "?":
            return self._command(word.lower().replace("?", "help"), rest.strip())
        if self.session.prompt.kind == "over" and not typed:
            return False
        try:
            answer = self._answer(typed)
        except NotUnderstood as problem:
            commands = [each for each in COMMANDS if word and each.startswith(word.lower())]
            if problem.is_ambiguous or len(commands) != 1:
                raise
            return self._command(commands[0], rest.strip())
        return self._give(answer)

    def _give(self, answer: Json) -> bool:
        self.session.answer(answer)
        self.save()
        self._tell()
        return True

    def _answer(self, typed: str) -> Json:
        session, prompt = self.session, self.session.prompt
        if not prompt.fields:
            if typed:
                raise NotUnderstood("Press Enter to go on; `help` lists the commands.")
            return {"go": True}
        assert session.current
        outcome, labels = session.current.outcome, session.rules.labels
        if prompt.kind == "roll" and typed.lower() in ("", "roll"):
            return session.rolled()
        faces = re.split(r"[ ,]+", typed)
        if "dice" in outcome and len(faces) > 1:
            valid = [str(face) for face in range(1, outcome["sides"] + 1)]
            if len(faces) != outcome["dice"] or not set(faces) <= set(valid):
                raise NotUnderstood(
                    f"Give all {outcome['dice']} faces, from 1 to {valid[-1]}, or just the result."
                )
            return session.read_dice(list(map(int, faces)))
        labels = {**labels, "": outcome.get("labels", {})}
        facts = as_facts(prompt.fields, reading.read_form(typed, prompt.fields, labels))
        return {"facts": facts, "rolled": True} if prompt.kind == "roll" else {"facts": facts}

    def _is_ending(self, typed: str) -> bool:
        def bare(text: str) -> str:
            return text.lower().strip(' .!"').removeprefix("the ")

        words, ending = bare(typed), bare(self.end_words)
        return bool(ending) and (words == ending or (" " in words and ending.startswith(words)))

    def _end_early(self) -> bool:
        end_if = self.session.play.end_if
        assert end_if
        # Once the final steps have begun, the fact changes them and cuts none of them short.
        return self._give(
            {"facts": {end_if.id: True}, "ends": self.session.state[PART] != "ending"}
        )

    def _command(self, name: str, rest: str) -> bool:
        session = self.session
        if name == "quit":
            return False
        if name == "buy":
            return self._buy(rest)
        if name == "set":
            return self._set(rest)
        if name == "undo":
            if not session.undo():
                raise Refused("This is the start of the game.")
            self.save()
            self.screen.show("Undone. Take back on the board whatever followed that answer.")
            self.told = ("", [])
            self._tell()
            return True
        ending = [f'Type "{self.end_words}" at any prompt to go to the end.'] * bool(self.end_words)
        reports = {
            "help": lambda: [*telling.HELP.split("\n"), *ending],
            "why": lambda: [
                line for each in self.recent for line in outcomes.reasons(each["trace"])
            ],
            "status": lambda: telling.status(session),
            "history": lambda: telling.history(session),
            "favors": lambda: (
                telling.offer_lines(session, session.offers(), True)
                + telling.offer_lines(session, self._held_open(), False)
            ),
        }
        self._lines(
            reports[name]() or ["Nothing yet." if name != "favors" else "No favor is open now."]
        )
        self._lines(telling.question(session, session.prompt)[0], "question")
        return True

    def _held_open(self) -> list[Json]:
        """The favors of windows that stay open across steps."""
        session, stop = self.session, self.session.stop
        facts, favors = session.facts_now(), session.rules.favors
        return [
            offer
            for window in (stop.windows if stop else ())
            for offer in session.engine.offers(window, facts)
            if favors[offer["favor"].partition(".")[0]].rule == window
        ]

    def _buy(self, typed: str) -> bool:
        name, _, moment = typed.partition("@")
        own = {offer["favor"]: offer for offer in self.session.offers()}
        offers = own | {offer["favor"]: offer for offer in self._held_open()}
        if not name:
            if len(own) != 1:
                raise NotUnderstood("Name the favor: `buy NAME`. `favors` lists them.")
            name = next(iter(own))
        titles = {key: offer["title"] for key, offer in offers.items()}
        key = reading.pick(name, titles, "a favor that is open now; `favors` lists them")
        if offers[key].get("affordable") is False:
            raise Refused(f"Refused: it costs {offers[key]['pay']}, and you must pay in full.")
        if key not in own:
            favor = self.session.rules.favors[key.partition(".")[0]]
            bought = sum(each.get("settle") == key for each in self.session.record.answers)
            if favor.limit and bought >= favor.limit:
                raise Refused("Refused: its limit is reached.")
            return self._give({"settle": key, "before": self.session.waiting_on()})
        moments = [str(each) for each in own[key]["at"]]
        if moment and moment not in moments:
            raise NotUnderstood(f"It is open at these moments: {', '.join(moments)}.")
        return self._give({"buy": f"{key}@{moment or moments[0]}"})

    def _set(self, typed: str) -> bool:
        session = self.session
        name, text = (re.split(r"[ =]+", typed, maxsplit=1) + [""])[:2]
        if not text:
            raise NotUnderstood("Write `set NAME VALUE`; `status` shows the names.")
        settable = [k for k in session.rules.facts if not session.lifetimes.is_momentary(k)]
        family = [key for key in settable if key.rpartition(".")[0] == name.lower()]
        chosen = family or [reading.pick(name, dict.fromkeys(settable, ""), "a fact of this game")]
        fields = tuple(Field(key, "", session.rules.facts[key].domain) for key in chosen)
        values = reading.read_form(text, fields, session.rules.labels)
        values = self._balanced(values)
        changed = session.current.outcome["changes"] if session.current else {}
        if any(key in changed for key in values):
            answer: Json = {"put": values, "before": session.waiting_on()}
        else:
            answer = {"facts": values}
        told = ", ".join(
            f"{key} is {telling.shown(session, Field(key, '', session.rules.facts[key].domain), v)}"
            for key, v in values.items()
        )
        session.answer(answer)
        self.save()
        self.screen.show(f"Now {told}.")
        self._tell()
        return True

    def _balanced(self, values: Json) -> Json:
        """Correcting one holder's share of the purse moves the difference to or from another."""
        facts = {**self.session.facts_now(), **values}
        holders, total = self.session.engine.purse(facts) or ([], 0)
        if values.keys().isdisjoint(holders) or not all(key in facts for key in holders):
            return values
        missing = total - sum(facts[key] for key in holders)
        others = [key for key in holders if key not in values]
        if missing and (not others or facts[others[0]] + missing < 0):
            raise Refused(f"{' and '.join(holders)} must total {total}.")
        return {**values, others[0]: facts[others[0]] + missing} if missing else values
