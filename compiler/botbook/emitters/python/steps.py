"""Steps as Python statements."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import count

from botbook.emitters.python import calls
from botbook.emitters.python.expressions import Translator, clamped, empty_value
from botbook.emitters.python.source import Code, quoted, readings, safe_name
from botbook.english import steps as sentences
from botbook.english.outline import running_text
from botbook.english.words import plain, text
from botbook.model import steps as s
from botbook.model.expressions import Selection, Variable
from botbook.model.game import Fact, Game, Note, Rule, Tally, Term
from botbook.model.tree import find, free_variables


@dataclass(frozen=True)
class _List:
    """A `try` or `share out`: each of its steps runs only while `open` holds."""

    open: str
    offer: str = ""  # the statement that offers the list's favors
    counter: str = ""


def favor_names(favor: s.Favor) -> list[Variable]:
    """The rule's own names that decide whether a favor is on offer, and its price."""
    own = {favor.buyer.name, favor.each.name if favor.each else ""}
    parts = [favor.price, favor.only_if, favor.forced, favor.involves, favor.steps[:1]]
    return [each for each in free_variables(parts) if each.name not in own]


def flat_names(game: Game, ids: tuple[str, ...]) -> list[str]:
    return [repr(key) for id in ids for key, _ in game.instances(game.declarations[id])]


class StepWriter:
    """Writes one function's body. `quiet` is for actions, whose bookkeeping leaves no trace."""

    def __init__(self, t: Translator, code: Code, quiet: bool = False) -> None:
        self.t, self.code, self.quiet = t, code, quiet
        self.numbers = count(1)
        self.pot = self.pot_key = ""
        self.leave = "return"

    def write(self, steps: s.Steps, within: _List | None = None) -> None:
        for index, step in enumerate(steps):
            is_block = isinstance(step, s.If | s.By | s.ForEach | s.Repeat)
            with ExitStack() as blocks:
                if within and not isinstance(step, s.Favor | s.Stop):
                    blocks.enter_context(self.code.block(f"if {within.open}"))
                    if not is_block:
                        self._list_step(blocks, within)
                self._marks(step)
                if isinstance(step, s.Pick | s.Draw):
                    self._bind(step, steps[index + 1 :])
                    return
                self._step(step, within if is_block else None)

    def _list_step(self, blocks: ExitStack, within: _List) -> None:
        if within.offer:
            self.code.line(within.offer)
            blocks.enter_context(self.code.block(f"if {within.open}"))
        if within.counter:
            before = f"_before{next(self.numbers)}"
            self.code.line(f"{before} = g.progress")
            blocks.callback(self.code.line, f"{within.counter}[0] += g.progress > {before}")

    def _marks(self, step: s.Step) -> None:
        found = readings(self.t.voice, step.marks)
        if found and not isinstance(step, s.Favor):
            self.code.line(f"g.rely({', '.join(found)})")

    def _sentence(self, step: s.Step, end: str = ".") -> str:
        return quoted(sentences.order(self.t.voice, step), end)

    def _bind(self, step: s.Pick | s.Draw, rest: s.Steps) -> None:
        t = self.t
        if isinstance(step, s.Pick):
            block = calls.choosing(t, self.code, step.selection, self._sentence(step))
        else:
            name = safe_name(step.group.name)
            pile = f"{{{name}: {t(step.weight)} for {name} in {t.members(step.group.type.kind)}}}"
            block = self.code.block(f"if g.draw({step.id!r}, {self._sentence(step, '')}, {pile})")
        with block:
            self.write(rest)

    def _step(self, step: s.Step, within: _List | None) -> None:
        t, code = self.t, self.code
        match step:
            case s.If():
                self._if(step, within, "if")
            case s.By():
                self._by(step, within)
            case s.ForEach():
                self._for_each(step, within)
            case s.Repeat():
                self._repeat(step, within)
            case s.Try() | s.ShareOut():
                self._list(step)
            case s.Call():
                calls.call(t, code, step, self.pot, self.pot_key)
            case s.Change():
                self._change(step)
            case s.Favor():
                self._favor(step)
            case s.Forget():
                keys = [t.key(step.id, step.args)] if step.args else flat_names(t.game, (step.id,))
                code.line(f"g.forget({', '.join(keys)})")
            case s.Roll():
                self._roll(step, t.game.get(step.id, Fact))
            case s.See():
                code.line(f"g.say('note', {self._reminder(step)!r})")
            case s.Stop(gap=()):
                code.line(self.leave)
            case s.Stop():
                code.line(f"_gap({t.owner!r}, {quoted(t.voice.fill(step.gap))})")

    def _roll(self, step: s.Roll, fact: Fact) -> None:
        assert fact.dice
        dice, band = fact.dice, fact.dice.faces
        faces = (band.low, band.high or dice.sides) if band else (1, dice.sides)
        how = (
            dice.sides,
            dice.reading,
            faces,
            sentences.dice_reading(self.t.voice, fact, step.dice),
        )
        self.code.line(f"g.roll({step.id!r}, {self.t(step.dice)}, {repr(how)[1:-1]})")

    def _reminder(self, step: s.See) -> str:
        target, voice = self.t.game.declarations[step.id], self.t.voice
        if isinstance(target, Note):
            body = voice.fill(target.text)
        else:
            assert isinstance(target, Rule)
            body = running_text(voice.inside(target), target.steps)
        return plain(text(sentences.title(voice, target), ": ", body))

    def _branch(self, head: str, step: s.If, steps: s.Steps, within: _List | None) -> None:
        with self.code.block(head):
            if self.t.probes:
                test = plain(self.t.voice.clause(step.test, negate=steps is not step.steps))
                self.t.probe(self.code, f"the branch where {test}", step)
            self.write(steps, within)

    def _if(self, step: s.If, within: _List | None, word: str) -> None:
        test = self.t(step.test)
        if not self.quiet:
            test = f"g.test({quoted(self.t.voice.clause(step.test), '')}, {test})"
        self._branch(f"{word} {test}", step, step.steps, within)
        rest = step.otherwise
        if len(rest) == 1 and isinstance(rest[0], s.If) and rest[0].marks == s.Marks():
            self._if(rest[0], within, "elif")
        elif rest:
            self._branch("else", step, rest, within)

    def _by(self, step: s.By, within: _List | None) -> None:
        key, voice = f"_key{next(self.numbers)}", self.t.voice
        self.code.line(f"{key} = {self.t(step.key)}")
        for index, case in enumerate(step.cases):
            test = self.t.matching(key, case.patterns)
            last = index and index == len(step.cases) - 1
            with self.code.block("else" if last else f"{'elif' if index else 'if'} {test}"):
                self._marks(case)
                if not self.quiet:
                    label = sentences.patterns(voice, case.patterns, step.key.type)
                    label = text("any other") if case.is_else else label
                    words = text(sentences.key_name(voice, step.key), ": ", label)
                    self.t.probe(self.code, plain(words), case)
                    self.code.line(f"g.say('test', {quoted(words)})")
                self.write(case.steps, within)

    def _for_each(self, step: s.ForEach, within: _List | None) -> None:
        t, group = self.t, step.group
        source = t(step.source) if step.source else t.members(group.type.kind)
        if not self.quiet:
            self.code.line(f"g.say('step', {self._sentence(step, ':')})")
        with self.code.block(f"for {safe_name(group.name)} in {source}"), ExitStack() as blocks:
            if where := group.criterion.where:
                blocks.enter_context(self.code.block(f"if {t(where)}"))
            self.write(step.steps, within)

    def _repeat(self, step: s.Repeat, within: _List | None) -> None:
        times = f", {self.t(step.times)}" if step.times else ""
        with self.code.block(f"for _ in g.repeat({self._sentence(step, '')}{times})"):
            if step.test:
                words = quoted(self.t.voice.clause(step.test), "")
                with self.code.block(f"if not g.test({words}, {self.t(step.test)})"):
                    self.code.line("break")
            self.write(step.steps, within)

    def _list(self, step: s.Try | s.ShareOut) -> None:
        t, code, number = self.t, self.code, next(self.numbers)
        outer = self.t, self.pot, self.pot_key
        code.line(f"g.say('step', {self._sentence(step, ':')})")
        # One-item lists, so that the function that offers the favors can change them.
        if isinstance(step, s.ShareOut):
            self.pot = f"_pot{number}"
            is_fact = isinstance(t.game.declarations[step.pot.id], Fact)
            self.pot_key = t.key(step.pot.id, step.pot.args) if is_fact else ""
            code.line(f"{self.pot} = [max(0, {t(step.pot)})]")
            self.t, within = replace(t, rest=f"{self.pot}[0]"), _List(f"{self.pot}[0]")
        else:
            counter = f"_done{number}"
            code.line(f"{counter} = [0]")
            within = _List(f"{counter}[0] < {t.atom(step.count)}" if step.count else "True")
            within = replace(within, counter=counter)
        favors = [each for each in step.steps if isinstance(each, s.Favor)]
        if favors:
            within = replace(within, offer=self._offer_function(favors, within, number))
        self.write(tuple(each for each in step.steps if not isinstance(each, s.Favor)), within)
        self.t, self.pot, self.pot_key = outer

    def _offer_function(self, favors: list[s.Favor], within: _List, number: int) -> str:
        stops = any(not stop.gap for stop in find(favors, s.Stop))

        def count_purchase() -> None:
            if within.counter:
                self.code.line(f"{within.counter}[0] += 1")
            with self.code.block(f"if not ({within.open})"):
                self.code.line("return False")

        leave, self.leave = self.leave, "return True"
        with self.code.block(f"def _offer{number}() -> bool"):
            for favor in favors:
                self._favor(favor, count_purchase)
            self.code.line("return False")
        self.leave = leave
        return f"if _offer{number}(): {leave}" if stops else f"_offer{number}()"

    def _favor(self, favor: s.Favor, afterwards: Callable[[], None] | None = None) -> None:
        names = {each.name: safe_name(each.name) for each in favor_names(favor)}
        passed = ", {" + ", ".join(f"{k!r}: {v}" for k, v in names.items()) + "}" if names else ""
        uses_buyer = favor.buyer in find(favor.steps, Variable)
        buyer = favor.buyer.name if uses_buyer else "_"
        with self.code.block(f"for {buyer} in _hook(g, {favor.id!r}{passed})"):
            if favor.each and favor.each in find(favor.steps, Variable):
                self.code.line(f"{safe_name(favor.each.name)} = g['@{favor.each.name}']")
            self.write(favor.steps)
            if afterwards and not (favor.steps and isinstance(favor.steps[-1], s.Stop)):
                afterwards()

    def _change(self, step: s.Change) -> None:
        t, code, target = self.t, self.code, step.target
        sentence = self._sentence(step)
        with ExitStack() as blocks:
            if isinstance(step.value, Selection):
                blocks.enter_context(calls.choosing(t, code, step.value, sentence))
                value = safe_name(step.value.name)
            else:
                value = t.atom(step.value) if step.op in ("subtract", "left") else t(step.value)
                if not self.quiet:
                    code.line(f"g.say('step', {sentence})")
            if step.op == "adjust":
                value = f"g.either_way({sentence}, {value})"
            elif step.op in ("subtract", "left"):
                value = f"-{value}" if value.replace("_", "").isalnum() else f"-({value})"
            elif step.op == "set" and target.type.numeric and not value.isdigit():
                value = clamped(value, target.type)
            declared = t.game.declarations[target.id]
            if isinstance(declared, Term):
                code.line(f"g.override({target.id!r}, {'' if step.op == 'set' else 'by='}{value})")
                return
            key = t.key(target.id, target.args)
            code.line(self._store(step, key, value, isinstance(declared, Tally)))
            if not self.quiet:
                code.line(f"g.changed({key})")

    def _store(self, step: s.Change, key: str, value: str, is_tally: bool) -> str:
        of = step.target.type
        if step.op in ("left", "right"):
            return f"g.shift({key}, {value})"
        if step.op == "set":
            return f"g.put({key}, {value})"
        old = f"g.get({key}, {empty_value(of)})" if is_tally else f"g[{key}]"
        if of.sequence:
            return f"g.put({key}, (*{old}, {value}))"
        return (
            f"g.put({key}, {clamped(f'{old} + ({value})', of)})"
            if is_tally
            else f"g.add({key}, {value})"
        )
