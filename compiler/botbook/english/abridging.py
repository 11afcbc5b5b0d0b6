"""Leaves out of a declaration what a player need not read: the base game's own routine, the
bookkeeping, and the logic that sealed wording stands for. The result no longer runs."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from botbook.english import by_case
from botbook.model import expressions as e
from botbook.model import seals
from botbook.model import steps as s
from botbook.model.game import Action, Declared, Game, Kind, Rule, Term, is_retired
from botbook.model.graph import mentions
from botbook.model.tree import find, map_children, walk


class Abridged(NamedTuple):
    declaration: Kind | Declared
    uses: frozenset[str]  # what its words lean on
    remarks: tuple[s.Marks, ...]  # of what was left out


def abridge(each: Kind | Declared, game: Game) -> Abridged:
    abridger = _Abridger(game, e.conjuncts(getattr(each, "when", None)))
    found: Kind | Declared = each
    if isinstance(each, Rule):
        steps = (
            abridger.under(each, each.steps) if each.marks.wording else abridger.steps(each.steps)
        )
        only_if = None if each.marks.wording else each.only_if
        when = _heading(each.when, game)
        if (steps, only_if, when) != (each.steps, each.only_if, each.when):
            found = each.but(steps=steps, only_if=only_if, when=when)
    elif each.marks.wording:
        abridger.note(each)
        leaned_on = frozenset(mentions((each.phrase, each.marks)) | abridger.beside)
        return Abridged(each, leaned_on, _left_out(each, each, abridger.helpers))
    if not (wordings := find(found, s.Wording)):
        return Abridged(
            found, mentions(found) | abridger.beside, _left_out(each, found, abridger.helpers)
        )
    told = _told([x for each in wordings for x in each.sentences], game)
    derived = mentions(_without_wording(found)) if told else frozenset()
    terms = [game.get(id, Term) for id in sorted(told)]
    within = mentions([each.value for each in terms])
    leaned_on = (mentions(found) | abridger.beside | within) - (told - derived)
    return Abridged(found, leaned_on, _left_out(each, found, [*abridger.helpers, *terms]))


def _told(sentences: list[s.Sentence], game: Game) -> set[str]:
    """The terms of which wording gives the value, and not the name."""

    def is_told(id: str) -> bool:
        is_number = isinstance(getattr(game.declarations.get(id), "value", None), e.Literal)
        return is_number or seals.one_cell(id, game) is not None or by_case.is_short(id, game)

    quoted, tested = mentions([x.phrase for x in sentences]), mentions([x.when for x in sentences])
    told = set(filter(is_told, quoted | tested))
    return told | {id for id in tested - quoted if by_case.case_table(id, game)}


def _heading(when: e.Expr | None, game: Game) -> e.Expr | None:
    """A fact that is a base rule goes without saying, and so does such a term if it is off the
    sheet too."""

    def is_understood(test: e.Expr) -> bool:
        each = game.declarations[test.id] if isinstance(test, e.Ref) else None
        return (
            each is not None and each.marks.is_base and (each.off_sheet or each.keyword == "fact")
        )

    said = tuple(each for each in e.conjuncts(when) if not is_understood(each))
    return when if said == tuple(e.conjuncts(when)) else _all_of(said)


def _all_of(tests: tuple[e.Expr, ...]) -> e.Expr | None:
    return e.Logic(e.FLAG, "and", tests) if tests[1:] else tests[0] if tests else None


def remarks_of(each: s.Marked | Kind | Declared) -> s.Marks:
    return s.Marks("", each.marks.assumed, each.marks.gaps, each.marks.errata)


def _left_out(whole: object, kept: object, helpers: list[Term | Rule]) -> tuple[s.Marks, ...]:
    if whole is kept and not helpers:
        return ()

    def remarks(part: object) -> list[s.Marks]:
        gaps = [s.Marks(gaps=(each.gap,)) for each in find(part, s.Stop) if each.gap]
        return [
            *(remarks_of(x) for x in walk(part) if isinstance(x, s.Marked | Term | Rule)),
            *gaps,
        ]

    shown = {s.Marks(), *remarks(kept)}
    return tuple(dict.fromkeys(x for x in remarks([whole, helpers]) if x not in shown))


def _without_wording(part: Any) -> Any:
    return None if isinstance(part, s.Wording) else map_children(part, _without_wording)


class _Abridger:
    def __init__(self, game: Game, heading: Sequence[e.Expr]) -> None:
        self.game, self.heading, self.beside = game, heading, set[str]()
        self.helpers: list[Term | Rule] = []
        self.met: list[s.Step] = []  # a helper may be run from two places
        self.hides_bookkeeping = game.settings.hides_bookkeeping

    def note(self, node: seals.Sealable) -> seals.Cover:
        found = seals.cover(node, self.game)
        self.beside |= found.beside
        self.helpers += found.helpers
        return found

    def steps(self, steps: s.Steps) -> s.Steps:
        return tuple(found for step in steps for found in self._step(step))

    def under(self, node: seals.Sealable, steps: s.Steps) -> s.Steps:
        """What is printed beside the wording of `node`."""
        helpers = {each.id: each for each in self.note(node).helpers if isinstance(each, Rule)}

        def apart(listed: s.Steps) -> Iterator[s.Step]:
            for step in listed:
                if seals.stands_apart(step):
                    yield from () if step in self.met else self._step(step)
                    self.met.append(step)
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
            self.note(favor)  # its helpers' favors are printed with the rule
            unsaid = (x for x in e.conjuncts(favor.only_if) if x not in self.heading)
            narrowing = tuple(filter(self._narrows, unsaid))
            buyer = favor.involves if favor.involves == favor.each else None
            return favor.but(steps=(), only_if=_all_of(narrowing), involves=buyer)
        tests = e.conjuncts(favor.only_if)
        own = tuple(x for x in tests if not (isinstance(x, e.Presumed) and x.is_base))
        return favor.but(steps=self.steps(favor.steps), only_if=_all_of(own))
