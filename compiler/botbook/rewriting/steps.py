"""Drops the steps that known facts rule out, and lifts those that they decide.

Lifting steps out of their `if` can change what they mean. Where it would, they stay together
under an `if yes`.
"""

from dataclasses import dataclass, replace
from typing import assert_never

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.calls import entry_test
from botbook.model.effects import written_facts
from botbook.model.expressions import NO, YES, Literal
from botbook.model.game import Action, Declaration, Note, Procedure, Rule
from botbook.model.tree import substitute
from botbook.rewriting.values import Folder


def never_applies(declaration: Declaration) -> bool:
    if isinstance(declaration, Rule):
        return NO in (declaration.when, declaration.only_if) or not declaration.steps
    if isinstance(declaration, Action):
        return declaration.only_if == NO
    return isinstance(declaration, Note) and declaration.when == NO


@dataclass(frozen=True)
class StepFolder:
    fold: Folder
    owner: Declaration
    in_list: bool = False  # under `try` or `share out`, which treat each step on its own
    offers_favors: bool = False  # and offer their favors before each

    def steps(self, steps: s.Steps) -> s.Steps:
        kept: list[s.Step] = []
        for index, step in enumerate(steps):
            rest = steps[index + 1 :]
            if isinstance(step, s.Pick) and not self.in_list:
                if sole := self.fold.sole(step.selection):
                    test = step.selection.criterion.where or YES
                    direct = substitute(s.If(test, rest, marks=step.marks), sole)
                    return (*kept, *self._step(direct, is_last=True))
            kept += self._step(step, is_last=not rest)
            if isinstance(step, s.Pick | s.Draw):
                return (*kept, *self._outside_list().steps(rest))
            if kept and isinstance(kept[-1], s.Stop):
                break
        return tuple(kept)

    def _outside_list(self) -> "StepFolder":
        return StepFolder(self.fold, self.owner)

    def _dropped(self) -> s.Steps:
        return (s.Nothing(),) if self.offers_favors else ()

    def _step(self, step: s.Step, is_last: bool) -> s.Steps:
        fold, marks = self.fold, self.fold(step.marks)
        match step:
            case s.If():
                return self._if(step.but(test=fold(step.test), marks=marks), is_last)
            case s.By():
                return self._by(step.but(key=fold(step.key), marks=marks), is_last)
            case s.ForEach():
                if sole := None if step.source else fold.sole(step.group):
                    direct = s.If(step.group.criterion.where or YES, step.steps, marks=step.marks)
                    return self._step(substitute(direct, sole), is_last)
                loop = fold(step.but(steps=())).but(steps=self.steps(step.steps))
                return (loop,) if loop.steps or not fold.can_skip(loop) else ()
            case s.Repeat():
                loop = fold(step.but(steps=())).but(steps=self.steps(step.steps))
                is_idle = loop.test == NO or (
                    isinstance(loop.times, Literal) and not loop.times.value
                )
                return () if is_idle or (not loop.steps and fold.can_skip(loop)) else (loop,)
            case s.Try() | s.ShareOut():
                return self._list(step.but(marks=marks))
            case s.Favor():
                return self._favor(step)
            case s.Call():
                return self._call(step)
            case s.See():
                return self._dropped() if never_applies(fold.narrowed(step.id)) else (fold(step),)
            case s.Change():
                target = step.target.but(args=fold(step.target.args))
                supply = step.supply and step.supply.but(args=fold(step.supply.args))
                return (
                    step.but(target=target, value=fold(step.value), supply=supply, marks=marks),
                )
            case s.Pick() | s.Forget() | s.Roll() | s.Draw() | s.Stop() | s.Nothing() | s.Window():
                return (fold(step),)
            case s.EndTurn():
                return (step,)
        assert_never(step)

    def _if(self, step: s.If, is_last: bool) -> s.Steps:
        if step.if_known:
            return (step,)  # as it is: which fact is missed first decides how far it gets
        if isinstance(step.test, Literal):
            taken = self.steps(step.steps if step.test.value else step.otherwise)
            return self._lifted(step.marks, taken, is_last)
        step = step.but(steps=self.steps(step.steps), otherwise=self.steps(step.otherwise))
        if step.otherwise and not step.steps:
            return (step.but(test=e.Not(e.FLAG, step.test), steps=step.otherwise, otherwise=()),)
        return (step,) if step.steps or not self.fold.can_skip(step.test) else ()

    def _by(self, step: s.By, is_last: bool) -> s.Steps:
        key = step.key
        for case in step.cases:
            if isinstance(key, Literal) and any(e.matches(x, key.value) for x in case.patterns):
                own = self.fold(case.marks)
                marks = own.joined(step.marks) if step.marks.wording else step.marks.joined(own)
                return self._lifted(marks, self.steps(case.steps), is_last)
        cases = (c.but(steps=self.steps(c.steps), marks=self.fold(c.marks)) for c in step.cases)
        return (step.but(cases=tuple(cases)),)

    def _lifted(self, marks: s.Marks, steps: s.Steps, is_last: bool) -> s.Steps:
        takes_the_rest = not is_last and any(isinstance(each, s.Pick | s.Draw) for each in steps)
        escapes_the_list = self.in_list and any(isinstance(x, s.Favor | s.Stop) for x in steps)
        if takes_the_rest or escapes_the_list or (steps and (marks.wording or marks.is_base)):
            return (s.If(YES, steps, marks=marks),)
        if not steps or marks == s.Marks():
            return steps
        return (steps[0].but(marks=marks.joined(steps[0].marks)), *steps[1:])

    def _list(self, step: s.Try | s.ShareOut) -> s.Steps:
        offers = any(isinstance(each, s.Favor) for each in step.steps)
        step = step.but(steps=replace(self, in_list=True, offers_favors=offers).steps(step.steps))
        if isinstance(step, s.Try):
            step = step.but(count=step.count and self.fold(step.count))
        else:
            step = step.but(pot=step.pot.but(args=self.fold(step.pot.args)))
        return (step,) if step.steps or not self.fold.can_skip(step) else self._dropped()

    def _favor(self, whole: s.Favor) -> s.Steps:
        favor: s.Favor = self.fold(whole.but(steps=()))
        is_off = isinstance(favor.price, e.Dash) or favor.only_if == NO
        if is_off and self.fold.can_skip(favor, whole.steps[:1]) and self._are_idle(favor.asks):
            return ()
        # Its first step, if that is a call or a change, decides whether it can be bought.
        inner, first = self._outside_list(), whole.steps[0] if whole.steps else None
        if isinstance(first, s.Call):
            steps = (self._pinned(first), *inner.steps(whole.steps[1:]))
        else:
            steps = inner.steps(whole.steps)
            if (
                steps
                and isinstance(steps[0], s.Call | s.Change)
                and not isinstance(first, s.Change)
            ):
                steps = (s.If(YES, steps),)
        only_if = None if favor.only_if == YES else favor.only_if
        forced = None if favor.forced == NO else favor.forced
        return (favor.but(steps=steps, only_if=only_if, forced=forced),)

    def _are_idle(self, asks: tuple[str, ...]) -> bool:
        return written_facts(self.fold.game).isdisjoint(asks)

    def _pinned(self, call: s.Call) -> s.Call:
        folded: s.Call = self.fold(call)
        if getattr(self.fold.game.declarations[call.id], "when", None) is None:
            return folded
        return folded.but(tests_when=entry_test(self.fold.game, self.owner, call) is not None)

    def _call(self, whole: s.Call) -> s.Steps:
        call, target = self._pinned(whole), self.fold.narrowed(whole.id)
        assert isinstance(target, Procedure)
        is_idle = target.only_if == NO
        if isinstance(target, Rule):
            is_idle = (is_idle or not target.steps) and self._are_idle(target.asks)
            is_idle = is_idle and self.fold.can_skip(target.when, target.only_if)
            is_idle = is_idle or (target.when == NO and bool(call.tests_when))
        chooses = any(isinstance(arg, e.Selection) for arg in call.args)
        return (
            self._dropped()
            if is_idle and not chooses and self.fold.can_skip(call.args)
            else (call,)
        )
