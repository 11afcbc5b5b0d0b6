"""Leaves out of a declaration what a player need not read: the base game's own routine, the
bookkeeping, and the logic that sealed wording stands for. The result no longer runs."""

from collections.abc import Iterator
from typing import NamedTuple

from botbook.model import expressions as e
from botbook.model import seals
from botbook.model import steps as s
from botbook.model.game import Action, Declared, Game, Kind, Rule, Term, is_retired
from botbook.model.graph import mentions
from botbook.model.tree import find


class Abridged(NamedTuple):
    declaration: Kind | Declared
    uses: frozenset[str]  # what its words lean on


def abridge(each: Kind | Declared, game: Game) -> Abridged:
    abridger = _Abridger(game)
    found: Kind | Declared = each
    if isinstance(each, Rule):
        steps = (
            abridger.under(each, each.steps) if each.marks.wording else abridger.steps(each.steps)
        )
        only_if = None if each.marks.wording else each.only_if
        if (steps, only_if) != (each.steps, each.only_if):
            found = each.but(steps=steps, only_if=only_if)
    elif each.marks.wording:
        abridger.note(each)
        return Abridged(each, frozenset(mentions((each.phrase, each.marks)) | abridger.beside))
    return Abridged(found, mentions(found) | abridger.beside)


class _Abridger:
    def __init__(self, game: Game) -> None:
        self.game, self.beside = game, set[str]()
        self.hides_bookkeeping = game.settings.hides_bookkeeping

    def note(self, node: seals.Sealable) -> seals.Cover:
        found = seals.cover(node, self.game)
        self.beside |= found.beside
        return found

    def steps(self, steps: s.Steps) -> s.Steps:
        return tuple(found for step in steps for found in self._step(step))

    def under(self, node: seals.Sealable, steps: s.Steps) -> s.Steps:
        """What is printed beside the wording of `node`."""
        helpers = {each.id: each for each in self.note(node).helpers if isinstance(each, Rule)}

        def apart(listed: s.Steps) -> Iterator[s.Step]:
            for step in listed:
                if seals.stands_apart(step):
                    yield from self._step(step)
                elif isinstance(step, s.Call) and step.id in helpers:
                    yield from apart(helpers.pop(step.id).steps)
                elif isinstance(step, s.By) and self._narrows(step.key):
                    cases = tuple(x.but(steps=tuple(apart(x.steps))) for x in step.cases)
                    yield from [step.but(cases=cases)] * any(each.steps for each in cases)
                elif isinstance(step, s.If) and not step.otherwise and self._narrows(step.test):
                    yield from (
                        [step.but(steps=inner)] if (inner := tuple(apart(step.steps))) else ()
                    )
                else:
                    yield from (x for body in s.bodies(step) for x in apart(body))

        return tuple(apart(steps))

    def _narrows(self, value: e.Expr) -> bool:
        """Whether it goes by nothing but the facts that sheets are narrowed by."""

        def leaves(part: e.Expr) -> Iterator[str]:
            for ref in find(part, e.Ref):
                each = self.game.declarations[ref.id]
                yield from leaves(each.value) if isinstance(each, Term) else [ref.id]

        ids = set(leaves(value))
        return bool(ids) and ids <= set(self.game.settings.narrow)

    def _step(self, step: s.Step) -> s.Steps:
        if step.marks.is_base or self._is_bookkeeping(step):
            return ()
        if isinstance(step, s.Favor):
            return (self._favor(step),)
        if step.marks.wording:
            bare = step.but(marks=s.Marks())
            return (s.If(e.YES, self.under(step, (bare,)), marks=step.marks),)
        match step:
            case s.If():
                steps, otherwise = self.steps(step.steps), self.steps(step.otherwise)
                if otherwise and step.steps and not steps:
                    return (step.but(test=e.Not(e.FLAG, step.test), steps=otherwise, otherwise=()),)
                found: s.Step = step.but(steps=steps, otherwise=otherwise)
            case s.By():
                found = step.but(cases=tuple(x.but(steps=self.steps(x.steps)) for x in step.cases))
            case s.ForEach() | s.Repeat() | s.Try() | s.ShareOut():
                found = step.but(steps=self.steps(step.steps))
            case _:
                return (step,)
        return (found,) if any(s.bodies(found)) or not any(s.bodies(step)) else ()

    def _is_bookkeeping(self, step: s.Step) -> bool:
        declared = self.game.declarations
        if isinstance(step, s.Change | s.Forget):
            each = declared[step.target.id if isinstance(step, s.Change) else step.id]
            is_noted = isinstance(step, s.Forget) and self.hides_bookkeeping
            return is_noted or is_retired(each)
        called = declared[step.id] if isinstance(step, s.Call) else None
        if not isinstance(called, Action):
            return False
        return called.silent and (self.hides_bookkeeping or is_retired(called))

    def _favor(self, favor: s.Favor) -> s.Favor:
        if favor.marks.wording:
            return favor.but(steps=self.under(favor, favor.steps), only_if=None)
        tests = e.conjuncts(favor.only_if)
        own = tuple(x for x in tests if not (isinstance(x, e.Presumed) and x.is_base))
        only_if = e.Logic(e.FLAG, "and", own) if own[1:] else own[0] if own else None
        return favor.but(steps=self.steps(favor.steps), only_if=only_if)
