"""Resolves a game for known facts: one mood's rules say "pay 4", and nothing of the others.

The result plays as the original does in every decision that starts with those facts.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from botbook.model.expressions import YES, Value
from botbook.model.game import Action, Game, Kind, Note, Procedure, Rule, per_game
from botbook.model.graph import everything, inverted, kind_key, reachable
from botbook.model.moves import moves, only_moves, tests_what_moves, watched
from botbook.rewriting.settled import dependencies, unsettled
from botbook.rewriting.steps import StepFolder
from botbook.rewriting.values import Folder


def narrow(game: Game, fixed: Mapping[str, Value]) -> Game:
    """What cannot happen is gone from the bodies; a rule that never applies has `when` NO."""
    if not fixed:
        return game
    narrowing = Narrower(game, fixed)
    return replace(
        game,
        kinds={id: narrowing.of(kind_key(id)) for id in game.kinds},
        declarations={id: narrowing.of(id) for id in game.declarations},
        fixed=dict(fixed),
        whole=game,
    )


class _Memory:
    """What the narrowings of one game share."""

    def __init__(self, game: Game) -> None:
        self.game, self.users = game, inverted(dependencies(game))
        self.facts: dict[str, tuple[set[str], set[str]]] = {}
        self.done: dict[object, Any] = {}
        self.lender, self.lent = self, frozenset[str]()

    def reach_of(self, fact: str) -> tuple[set[str], set[str]]:
        """The declarations that depend on the fact, and those that cannot rely on it."""
        if fact not in self.facts:
            self.facts[fact] = reachable(self.users, [fact]), unsettled(self.game, fact)
        return self.facts[fact]


@per_game
def _memory(game: Game) -> _Memory:
    return _Memory(game)


def sharing_narrowings(old: Game, new: Game, alike: frozenset[str]) -> Game:
    """`new`, where each declaration that is `alike` in both is narrowed once for the two."""
    shared = {id: old.declarations[id] for id in alike}
    game = replace(new, declarations={**new.declarations, **shared})
    _memory(game).lender, _memory(game).lent = _memory(old), alike
    return game


class Narrower:
    def __init__(self, game: Game, fixed: Mapping[str, Value]) -> None:
        self.game, self.memory = game, _memory(game)
        self.fixed = [(name, value, *self.memory.reach_of(name)) for name, value in fixed.items()]
        lender = self.memory.lender
        is_alike = all(lender.reach_of(name)[1] == late for name, _, _, late in self.fixed)
        self.lent = self.memory.lent if is_alike else frozenset()

    def of(self, key: str) -> Any:
        """One declaration or kind, narrowed. One that the facts leave alone stays itself."""
        whole = everything(self.game)[key]
        bearing = tuple([(name, value) for name, value, users, _ in self.fixed if key in users])
        if not bearing:
            return whole
        done = (self.memory.lender if key in self.lent else self.memory).done
        if (key, bearing) not in done:
            done[key, bearing] = self._folded(key)
        return done[key, bearing]

    def _folder(self, key: str) -> Folder:
        known = {name: value for name, value, _, late in self.fixed if key not in late}
        return Folder(self.game, known, self.of, self._only_value)

    def _only_value(self, id: str) -> str | None:
        kind = self.game.kinds[id]
        return kind.but(included=self._folder(kind_key(id))(kind.included)).only_value

    def _moves(self, action: Action) -> object:
        game = self.game
        cuts = moves(game, action), only_moves(game, action), tests_what_moves(game, action)
        return *cuts, watched(game, action)

    def _folded(self, key: str) -> Any:
        whole, fold = everything(self.game)[key], self._folder(key)
        steps = StepFolder(fold, whole).steps
        if isinstance(whole, Kind):
            found = fold(whole.but(after_tie=())).but(after_tie=steps(whole.after_tie))
        elif isinstance(whole, Procedure):
            found = fold(whole.but(steps=())).but(steps=steps(whole.steps))
            if isinstance(whole, Action) and self._moves(found) != self._moves(whole):
                found = whole  # folding would change how its number is cut
        else:
            found = fold(whole)
        return (
            found.but(when=None) if isinstance(found, Rule | Note) and found.when == YES else found
        )
