"""Where a known fact can be relied on: wherever no step of the same decision has changed it."""

from botbook.model import steps as s
from botbook.model.effects import changes_by_declaration, may_change
from botbook.model.expressions import Selection
from botbook.model.game import Game, Kind, Procedure, Rule, per_game
from botbook.model.graph import (
    evaluates,
    evaluation_graph,
    everything,
    kind_key,
    mentions,
    reachable,
)
from botbook.model.tree import find


def _named(root: object, game: Game) -> set[str]:
    return {key for key in mentions(root) if key in game.declarations}


@per_game
def dependencies(game: Game) -> dict[str, set[str]]:
    """What each declaration needs in order to run, or to be put into words."""
    running = evaluation_graph(game)
    return {key: running[key] | _named(each, game) for key, each in everything(game).items()}


def unsettled(game: Game, fact: str) -> set[str]:
    """The declarations that may meet `fact` after it has changed."""
    found: set[str] = set()
    for key, changed in changes_by_declaration(game).items():
        if fact in changed:
            late = _after_change(everything(game)[key], fact, game)
            met = reachable(dependencies(game), evaluates(late, game) | _named(late, game))
            if fact in met:
                kinds = (k for k in game.kinds.values() if not met.isdisjoint(mentions(k.included)))
                found |= {key, *met, *(kind_key(each.id) for each in kinds)}
    return found


def _after_change(declaration: object, fact: str, game: Game) -> list[object]:
    if isinstance(declaration, Rule) and fact in declaration.asks:
        return [declaration]
    late: list[object] = []

    def visit(steps: s.Steps) -> None:
        for index, step in enumerate(steps):
            if fact not in may_change(step, game):
                continue
            if isinstance(step, s.If | s.By):
                for body in s.bodies(step):
                    visit(body)
            elif s.bodies(step) or find(step, Selection):  # it may come round again
                late.append(step)
            late.extend(steps[index + 1 :])
            return

    if isinstance(declaration, Kind | Procedure):
        visit(declaration.after_tie if isinstance(declaration, Kind) else declaration.steps)
    return late
