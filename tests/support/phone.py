"""A player with a phone: taps the app's buttons, counts the taps, and never types."""

import json
import re
from collections import Counter

from botbook.play import state
from botbook.play.state import Record
from support.player import any_answer, typed_answer

_FIND = "[...document.querySelectorAll('[data-id]')].find(x => x.dataset.id === %s)"
_BUTTONS = """Object.fromEntries([...document.querySelectorAll('[data-id]')].map(
    x => [x.dataset.id, {isOn: x.getAttribute('aria-pressed') === 'true', words: x.innerText}]))"""
_STORED = "localStorage.getItem('botbook:' + new URL('.', location).pathname)"
_FAULTS = """(() => {
  const wide = [document.documentElement, document.querySelector('main')]
    .filter(x => x.scrollWidth > x.clientWidth).map(() => 'it scrolls sideways');
  const small = [...document.querySelectorAll('button, a, label')].filter(x => {
    const box = x.getBoundingClientRect();
    return Math.min(box.width, box.height) < 43.5;
  }).map(x => `“${x.innerText}” is too small to tap`);
  return [[...wide, ...small], document.body.innerText];
})()"""
AN_ID = re.compile(r"\b[a-z][a-z0-9]*(?:[_.#][a-z0-9]+)+|\b(?:undefined|null|NaN)\b|\[object")


class Phone:
    """`page` is Playwright's, or anything else with `evaluate`, `click` and `reload`."""

    def __init__(self, page):
        self.page, self.taps, self.turn = page, Counter(), 0
        self.on_screen = lambda: None

    @property
    def buttons(self):
        return self.page.evaluate(_BUTTONS)

    @property
    def text(self):
        return self.page.evaluate("document.body.innerText")

    @property
    def title(self):
        return self.page.evaluate("document.querySelector('h1').innerText")

    @property
    def record(self):
        return Record(**json.loads(self.page.evaluate(_STORED))["record"])

    def wait(self):
        self.page.evaluate(
            "new Promise(function look(done) {"
            " document.querySelector('h1') ? done() : setTimeout(look, 10, done); })"
        )
        return self

    def go_offline(self, server):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        server.is_offline = True
        return self.reload()

    def reload(self):
        self.page.reload()
        return self.wait()

    def tap(self, *ids):
        for id in ids:
            faults, text = self.page.evaluate(_FAULTS)
            assert faults + AN_ID.findall(text.replace(".json", "")) == [], text
            assert self.page.evaluate(f"Boolean({_FIND % json.dumps(id)})"), (id, text)
            self.on_screen()
            self.page.click(f"[data-id={json.dumps(id)}]")
            self.taps[self.turn] += 1
        return self

    def pick(self, key, value):
        """From chips, or from a grid of numbers."""
        id = f"{key}={json.dumps(value) if isinstance(value, bool) else value}"
        while id not in (buttons := self.buttons):
            gap = value - min(int(x.partition("=")[2]) for x in buttons if x.startswith(f"{key}="))
            self.tap(f"{key} by {(100 if abs(gap) >= 100 else 20) * (1 if gap > 0 else -1)}")
        self.tap(id)

    def enter(self, field, value):
        """In a form, by the fewest taps."""
        key, shown, buttons = field.key, field.default, self.buttons
        if f"{key} toggle" in buttons:
            self.tap(*[f"{key} toggle"] * (buttons[f"{key} toggle"]["isOn"] != value))
        elif value == shown or (shown is None and value in (0, []) and value is not False):
            pass
        elif f"{key} more" in buttons and abs(value - (shown or 0)) == 1:
            self.tap(f"{key} {'more' if value > (shown or 0) else 'less'}")
        else:
            self.tap(*[f"{key} open"] * (f"{key} open" in buttons))
            self._list(field, value) if isinstance(value, list) else self.pick(key, value)

    def _list(self, field, values):
        self.tap(*[f"{field.key} drop 0"] * len(field.default or ()))
        self.tap(
            *(f"{field.key}+{x}" for x in values[: -1 if field.domain.base == "order" else None])
        )

    def give(self, position):
        """Answers from these facts for as long as it asks. Any other count is 0."""
        while keys := dict.fromkeys(
            re.findall(r"^([\w.]+)(?:=| more$)", "\n".join(self.buttons), re.M)
        ):
            is_form = "confirm" in self.buttons and len(keys) > 1
            for key in keys:
                self.tap(*[f"{key} open"] * (f"{key} open" in self.buttons))
                self.pick(key, position.get(key, 0))
            self.tap(*["confirm"] * is_form)
        return self

    def answer(self, prompt, values):
        """As the terminal was answered. No values means Enter."""
        first = prompt.fields[0] if prompt.fields else None
        if "begin" in (buttons := self.buttons):
            if first and any(re.match(rf"{re.escape(first.key)}[=+]", x) for x in buttons):
                for each in prompt.fields:
                    value = values[each.key]
                    self._list(each, value) if isinstance(value, list) else self.pick(
                        each.key, value
                    )
                return
            self.tap("begin")
        if not values:
            self.tap("roll" if first else "go")
        elif len(values) == 1 and not isinstance(values[first.key], list):
            self.pick(first.key, values[first.key])
        else:
            for each in prompt.fields:
                self.enter(each, values[each.key])
            self.tap("confirm")


class AnyBoard:
    """Answers at random, and logs as `HonestBoard` does."""

    def __init__(self, fixed=()):
        self.fixed, self.log = dict(fixed), []

    def __call__(self, player):
        session, prompt = player.session, player.session.prompt
        asked = prompt.fields * (prompt.kind in ("facts", "choose"))
        values = {x.key: any_answer(session, player.dealer, x, self.fixed) for x in asked}
        self.log.append((player.turn, session.state[state.STOP], values))
        typed = typed_answer(prompt, lambda field: values[field.key]) if values else ""
        return None if prompt.kind == "over" else typed


def at_both_tables(phone, player, board, between=lambda: None):
    """Plays one game in the terminal and on the phone. `board` answers, and logs each answer."""
    player.session.is_brief = True

    def reply(player):
        if (typed := board(player)) is not None:
            phone.turn = player.session.state[state.TURN]
            phone.answer(player.session.prompt, board.log[-1][2])
            between()
        return typed

    return player.play(reply)
