"""A scripted player: reads each prompt, and answers from a board or at random."""

from botbook.diff.positions import Dealer
from botbook.play import state
from botbook.play.session import Session
from botbook.play.state import Record, opening_state
from botbook.play.table import Table
from botbook.runtime.facts import Domain


def spelled(value):
    if isinstance(value, list):
        return ",".join(value) or "none"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def typed_answer(prompt, value_of):
    """What a player types: Enter if every last value holds, else only the lines that differ."""
    values = {field.key: value_of(field) for field in prompt.fields}
    wrong = {each.family for each in prompt.fields if values[each.key] != each.default}
    lines = {
        family: " ".join(
            spelled(values[each.key]) for each in prompt.fields if each.family == family
        )
        for family in sorted(wrong)
    }
    if len({each.family for each in prompt.fields}) == 1:
        return "".join(lines.values())
    return "; ".join(f"{family} {line}" for family, line in lines.items())


class _Watched(list):
    """The steps that a session has finished, copied to `seen` before the table clears them."""

    def __init__(self, finished, seen):
        super().__init__(finished)
        self.seen = seen

    def clear(self):
        self.seen += self
        super().clear()


class Player:
    """A screen whose answers come from `reply`, which returns None to leave."""

    def __init__(self, game, engine, facts=(), seed=1, record=None, auto_roll=False):
        self.record = record or Record(
            game.id, engine.rules.version, seed, auto_roll, opening_state(dict(facts))
        )
        self.session = Session(game, engine, self.record)
        self.carried_out = []
        self.session.finished = _Watched(self.session.finished, self.carried_out)
        self.dealer = Dealer(engine, seed)
        self.lines, self.problems, self.typed = [], [], []

    @property
    def turn(self):
        return self.session.state[state.TURN]

    def show(self, line, style=""):
        self.lines.append(line)
        if style == "problem":
            self.problems.append(line)

    def ask(self, prompt, completions):
        assert len(self.problems) < 100 and len(self.typed) < 5_000, self.lines[-6:]
        typed = self.reply(self)
        if typed is not None:
            self.typed.append(typed)
            self.lines.append(prompt + typed)
        return typed

    def play(self, reply):
        self.reply = reply
        Table(self.session, self, lambda: None).run()
        return self

    def type(self, *lines):
        waiting = list(lines)
        return self.play(lambda _: waiting.pop(0) if waiting else None)


def at_random(player, fixed=(), buying=0.3):
    """A reply that keeps most last values, and buys some favors."""
    session, dealer, fixed = player.session, player.dealer, dict(fixed)
    prompt, random = session.prompt, dealer.random
    if prompt.kind == "over":
        return None
    offers = [each.favor for each in session.deals if not each.obstacle]
    if offers and random.random() < buying:
        return f"buy {random.choice(offers)}"
    if prompt.kind not in ("facts", "choose"):
        return ""

    return typed_answer(prompt, lambda field: any_answer(session, dealer, field, fixed))


def any_answer(session, dealer, field, fixed):
    if field.name in fixed:
        return fixed[field.name]
    if field.default is not None and dealer.random.random() < 0.8:
        return field.default
    domain = field.domain
    if domain.kind and domain.base != "order":
        domain = Domain(domain.base, domain.kind, tuple(session.values_of(domain.kind)))
    return dealer.value(domain)
