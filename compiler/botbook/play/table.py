"""The conversation at the table: asks, tells what happens, and takes commands at any prompt."""

import re
from collections.abc import Callable
from typing import Protocol

from botbook.play import dice, reading, telling, wording
from botbook.play.deals import Deal, own_deals, standing_deals
from botbook.play.order import Stop
from botbook.play.prompts import Field, as_facts
from botbook.play.reading import NotUnderstood
from botbook.play.session import Refused, Session
from botbook.play.state import Json
from botbook.play.story import Line

COMMANDS = ("help", "why", "status", "set", "undo", "favors", "buy", "history", "quit")


class Screen(Protocol):
    def show(self, line: str, style: str = "") -> None: ...

    def ask(self, prompt: str, completions: list[str]) -> str | None:
        """None when the input has ended."""


class Table:
    def __init__(self, session: Session, screen: Screen, save: Callable[[], None]) -> None:
        self.session, self.screen, self.save = session, screen, save
        self.told: tuple[str, list[Line]] = ("", [])
        self.windows: tuple[str, ...] = ()
        self.recent: list[Json] = []  # the outcomes told since the last answer, for `why`
        self.numbered: list[Deal] = []  # as they were last listed
        self.end_words = session.names.ending

    def run(self) -> None:
        self._tell()
        while True:
            _, words = telling.question(self.session, self.session.prompt)
            typed = self.screen.ask(f"{words} > ".lstrip(), self._completions())
            try:
                if typed is None or not self._take(typed.strip()):
                    return
            except NotUnderstood as problem:
                self.screen.show(str(problem), "problem")
            except Refused as problem:
                self.screen.show(wording.without_ids(self.session, str(problem)), "problem")

    # ---- Telling ----

    def _tell(self) -> None:
        session, self.recent = self.session, []
        for stop, decided, lines in session.finished:
            if lines or self.told[0] == stop.name:
                self._tell_step(stop, decided.outcome, lines, decided.applies)
            self.told = ("", [])
        session.finished.clear()
        if session.stop and session.current and session.shown:
            self._tell_step(
                session.stop, session.shown.outcome, session.lines(), session.current.applies
            )
        self.numbered = session.deals
        self._lines(["Favors:"] * bool(session.deals) + telling.deal_lines(session.deals), "favor")
        self._lines(telling.question(session, session.prompt)[0], "question")

    def _tell_step(self, stop: Stop, outcome: Json, lines: list[Line], applies: bool) -> None:
        name, told = self.told
        if name != stop.name:
            told = []
            if applies:
                self._tell_windows(stop)
                self._lines(["", telling.heading(self.session, stop)], "heading")
        same = next((n for n, each in enumerate(told) if lines[n : n + 1] != [each]), len(told))
        if moves := [words for kind, words in told[same:] if kind != "idle"]:
            self.screen.show(
                f"That changes it. Leave out, or take back: {' '.join(moves)}", "problem"
            )
        self._lines([f"  {words}" for _, words in lines[same:]])
        self.told = (stop.name, lines) if applies or lines else ("", [])
        self.recent += [outcome] * applies

    def _tell_windows(self, stop: Stop) -> None:
        titles = self.session.rules.entries
        news = [f"{titles[id].title} is closed." for id in self.windows if id not in stop.windows]
        opened = (titles[id].title for id in stop.windows if id not in self.windows)
        news += [f"{title} is open: see `favors` at any prompt." for title in opened]
        self._lines([""] * bool(news) + news, "favor")
        self.windows = stop.windows

    def _lines(self, lines: list[str], style: str = "") -> None:
        for line in lines:
            self.screen.show(line, style)

    def _completions(self) -> list[str]:
        fields = (x for x in self.session.prompt.fields if x.domain.base != "flag")
        values = [x for each in fields for x in wording.options(self.session, each).values()]
        return list(dict.fromkeys([*values, *COMMANDS, *filter(None, [self.end_words])]))

    # ---- Listening ----

    def _take(self, typed: str) -> bool:
        """False to leave. A whole command wins over an answer, and an answer over a prefix."""
        word, _, rest = typed.partition(" ")
        if self._is_ending(typed):
            self.session.end_early()
            return self._go_on()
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
        self.session.reply(answer)
        return self._go_on()

    def _go_on(self, news: str = "") -> bool:
        self.save()
        self._lines([news] * bool(news))
        self._tell()
        return True

    def _answer(self, typed: str) -> Json:
        session, prompt = self.session, self.session.prompt
        if not prompt.fields:
            if typed:
                raise NotUnderstood("Press Enter to go on; `help` lists the commands.")
            return {"go": True}
        assert session.current
        outcome = session.current.outcome
        if prompt.kind == "roll" and typed.lower() in ("", "roll"):
            return session.rolled()
        faces = re.split(r"[ ,]+", typed)
        if "dice" in outcome and len(faces) > 1:
            valid = [str(face) for face in range(1, outcome["sides"] + 1)]
            if len(faces) != outcome["dice"] or not set(faces) <= set(valid):
                raise NotUnderstood(
                    f"Give all {outcome['dice']} faces, from 1 to {valid[-1]}, or just the result."
                )
            return dice.read_dice(outcome, list(map(int, faces)))
        facts = as_facts(prompt.fields, reading.read_form(session, typed, prompt.fields))
        return {"facts": facts, "rolled": True} if prompt.kind == "roll" else {"facts": facts}

    def _is_ending(self, typed: str) -> bool:
        def bare(text: str) -> str:
            return text.lower().strip(' .!"').removeprefix("the ")

        words, ending = bare(typed), bare(self.end_words)
        return bool(ending) and (words == ending or (" " in words and ending.startswith(words)))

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
            self.told = ("", [])
            return self._go_on("Undone. Take back on the board whatever followed that answer.")
        if name == "favors":
            self.numbered = self._every_deal()
        ending = [f'Type "{self.end_words}" at any prompt to go to the end.'] * bool(self.end_words)
        reports = {
            "help": lambda: [*telling.HELP.split("\n"), *ending],
            "why": lambda: telling.why(session, self.recent),
            "status": lambda: telling.status(session),
            "history": lambda: telling.history(session),
            "favors": lambda: telling.deal_lines(self.numbered) or ["No favor is open now."],
        }
        self._lines(reports[name]() or ["Nothing yet."])
        self._lines(telling.question(session, session.prompt)[0], "question")
        return True

    def _every_deal(self) -> list[Deal]:
        own = own_deals(self.session, every_moment=True) if self.session.deals else []
        return own + standing_deals(self.session)

    def _buy(self, typed: str) -> bool:
        session, (name, _, moment) = self.session, typed.partition("@")
        if not name and len(self.numbered) != 1:
            raise NotUnderstood("Give the favor's number: `buy 1`. `favors` lists them.")
        numbered = {str(number): each for number, each in enumerate(self.numbered, 1)}
        if not (deal := numbered.get(name or "1")):
            deals = {x.favor: x for x in reversed([*session.deals, *standing_deals(session)])}
            titles = {key: each.title for key, each in deals.items()}
            what = "a favor that is open now and would change something; `favors` lists them"
            deal = deals[reading.pick(name, titles, what)]
        if deal.obstacle:
            raise Refused(f"Refused: {deal.obstacle}; a price is paid in full.")
        moments = [
            str(x) for each in session.offers() if each["favor"] == deal.favor for x in each["at"]
        ]
        if moment and moment not in moments:
            raise NotUnderstood(f"It is open at these moments: {', '.join(moments) or 'any'}.")
        session.answer({"buy": f"{deal.favor}@{moment}"} if moment else deal.answer)
        return self._go_on()

    def _set(self, typed: str) -> bool:
        session, facts = self.session, self.session.rules.facts
        if not re.search(r"\S[ =]+\S", typed):
            raise NotUnderstood("Write `set NAME VALUE`; `status` shows the names.")
        keys = (x for x in session.places if not session.lifetimes.is_momentary(x))
        fields = {x: Field(x, "", facts[x].domain) for x in keys if session.is_in_game(x)}
        given = reading.read_corrections(session, typed, reading.families_of([*fields.values()]))
        values = session.correct(given)
        said = (
            f"{facts[x].name}: {wording.shown(session, fields[x], v)}" for x, v in values.items()
        )
        return self._go_on(f"Now {'; '.join(said)}.")
