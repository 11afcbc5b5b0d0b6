"""The limits within which every accepted game loads and prints."""

import sys
from math import prod

from botbook.diagnostics import Problem, Report
from botbook.model import steps as s
from botbook.model.expressions import Ref, Selection
from botbook.model.game import Action, Declaration, Fact, Game, Kind, Procedure
from botbook.model.graph import everything
from botbook.model.record import per_record
from botbook.model.tree import find, walk

MAX_PARTS = 100_000
MAX_PHRASE = 10_000
MAX_LOOPS = 20  # Python nests no deeper
MAX_CHOICES = 50
MAX_BRANCHES = 350

_LETTERS_PER_PART = 100
_PARTS_PER_CHOICE = 8


def allow_deep_rules() -> None:
    """A chain of `else if` is a deep tree, and every stage walks trees by recursion."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 20 * MAX_BRANCHES))


def check_size(game: Game, report: Report) -> bool:
    """Whether the game is small enough to go on with."""
    phrases = _Phrases(game)
    calls = dict.fromkeys(game.declarations, 0)
    calls |= {each.id: _parts_per_call(each, phrases) for each in game.all(Procedure)}
    sizes = {key: _parts(each, game, phrases, calls) for key, each in everything(game).items()}
    for each in everything(game).values():
        if phrases.of(each) > MAX_PHRASE:
            message = f"filled in, this phrase has more than the limit of {MAX_PHRASE:,} letters"
            report.add(Problem("too-large", message, each.at, "shorten it, or those that it names"))
        elif not _is_shallow(each):
            with report.catching():
                _check_depth(_steps(each), 0, 0, 0)
    if (total := sum(sizes.values())) > MAX_PARTS:
        largest = everything(game)[max(sizes, key=sizes.__getitem__)]
        message = f"this game has {total:,} parts, more than the limit of {MAX_PARTS:,}"
        hint = f"shorten it; `{largest.id}` is its largest declaration"
        report.add(Problem("too-large", message, largest.at, hint))
    return total <= MAX_PARTS


class _Phrases(dict[str, int]):
    """The length of each declaration's longest wording, with those that it names filled in."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def __missing__(self, id: str) -> int:
        self[id] = 0  # a cycle has its own error
        self[id] = min(self.of(self.game.declarations[id]), MAX_PHRASE)
        return self[id]

    def of(self, each: Declaration) -> int:
        longest = 0
        for own, ids in _wordings(each):
            longest = max(longest, own + sum(map(self.__getitem__, ids)) if ids else own)
        return longest


@per_record
def _wordings(each: Declaration) -> list[tuple[int, list[str]]]:
    """For each, its own letters and the declarations that it names."""
    return [
        (
            sum(len(x) if isinstance(x, str) else not isinstance(x, Ref) for x in phrase),
            [part.id for part in phrase if isinstance(part, Ref)],
        )
        for phrase in (each.phrase, *(words for _, words in each.forms))
    ]


def _parts(each: Declaration, game: Game, phrases: _Phrases, calls: dict[str, int]) -> int:
    """Each value and step is one part, and so is each value of a per-value fact."""
    parts, named, others = _own_parts(each)
    letters = sum(map(phrases.__getitem__, named))
    parts += sum(map(calls.__getitem__, named))
    for node in others:
        if isinstance(node, s.See):
            parts += len(walk(game.declarations[node.id]))
        elif not node.args:
            parts += _instances(game.declarations[node.id], game) // 10
    if isinstance(each, Fact):
        parts += _instances(each, game) * (1 + phrases.of(each) // _LETTERS_PER_PART)
    return parts + letters // _LETTERS_PER_PART


@per_record
def _own_parts(each: Declaration) -> tuple[int, list[str], list[s.See | s.Forget]]:
    """With the parts whose size hangs on another declaration."""
    nodes = walk(each)
    named = [x.id for x in nodes if isinstance(x, (Ref, s.Call))]
    others = [x for x in nodes if isinstance(x, (s.See, s.Forget))]
    return len(nodes) + _PARTS_PER_CHOICE * len(find(each, Selection)), named, others


def _parts_per_call(called: Procedure, phrases: _Phrases) -> int:
    """Each call words the conditions again, and fits its number to each track."""
    parts, worded = _own_parts_per_call(called)
    return parts + sum(map(phrases.__getitem__, worded)) // _LETTERS_PER_PART


@per_record
def _own_parts_per_call(called: Procedure) -> tuple[int, list[str]]:
    tests = find([called.only_if, getattr(called, "when", None)], Ref)
    tracks = find(called.steps, s.Change) if isinstance(called, Action) else []
    worded = [each.id for each in [*tests, *(each.target for each in tracks)]]
    return len(tests) // 4 + 3 * len(tracks), worded


def _instances(fact: Declaration, game: Game) -> int:
    return prod([len(game.kinds[param.type.kind].values) for param in fact.params])


def _steps(each: Declaration) -> s.Steps:
    if isinstance(each, Kind):
        return each.after_tie
    return each.steps if isinstance(each, Procedure) else ()


@per_record
def _is_shallow(each: Declaration) -> bool:
    try:
        _check_depth(_steps(each), 0, 0, 0)
    except Problem:
        return False
    return True


def _check_depth(steps: s.Steps, loops: int, choices: int, branches: int) -> None:
    for step in steps:
        choices += isinstance(step, s.Pick | s.Draw)
        args = step.args if isinstance(step, s.Call) else ()
        chosen = [each for each in args if isinstance(each, Selection)]
        inner = loops + isinstance(step, s.ForEach | s.Repeat | s.Favor)
        depths = (
            ("loops", inner + sum(each.how == "each" for each in chosen), MAX_LOOPS),
            ("choices", choices + len(chosen), MAX_CHOICES),
            ("branches of `if`", branches, MAX_BRANCHES),
        )
        for what, depth, limit in depths:
            if depth > limit:
                message = f"this step stands inside more than the limit of {limit} {what}"
                raise Problem("too-deep", message, step.at, "move some to a rule of their own")
        for body in s.bodies(step):
            _check_depth(body, inner, choices, branches + isinstance(step, s.If))
