"""What running a part of the rules can change, and whether it can end at a gap."""

from botbook.model import steps as s
from botbook.model.expressions import Gap
from botbook.model.game import Fact, Game, Rule, per_game
from botbook.model.graph import (
    evaluates,
    evaluation_graph,
    everything,
    inverted,
    reachable,
    running_parts,
)
from botbook.model.tree import walk


def _own_changes(root: object, game: Game) -> set[str]:
    found: set[str] = set()
    for node in walk(root):
        if isinstance(node, s.Change):
            found.add(node.target.id)
        elif isinstance(node, s.Forget | s.Roll | s.Draw):
            found.update(filter(None, (node.id, getattr(node, "deck", ""))))
        elif isinstance(node, s.ShareOut) and isinstance(game.declarations[node.pot.id], Fact):
            found.add(node.pot.id)
        elif isinstance(node, s.Favor):
            found.update(node.asks, [game.purse.id] if game.purse else ())
        elif isinstance(node, Rule):
            found.update(node.asks)
    return found


@per_game
def changes_by_declaration(game: Game) -> dict[str, frozenset[str]]:
    """For each rule, action and kind: what it, or anything that it runs, can change."""
    graph, declared = evaluation_graph(game), everything(game)
    found: dict[str, frozenset[str]] = {}

    def visit(key: str) -> frozenset[str]:
        if key not in found:
            found[key] = frozenset()
            if not hasattr(declared[key], "type"):
                own = _own_changes(declared[key], game)
                found[key] = frozenset(own.union(*map(visit, graph[key])))
        return found[key]

    for key in declared:
        visit(key)
    return found


def may_change(root: object, game: Game) -> set[str]:
    """The facts, tallies and terms that may have another value after `root` has run."""
    deeper = changes_by_declaration(game)
    return _own_changes(root, game).union(*(deeper[key] for key in evaluates(root, game)))


@per_game
def written_facts(game: Game) -> frozenset[str]:
    """The facts to which some step gives a value; the others only ever come from the player."""
    found = set()
    for node in walk(list(everything(game).values())):
        if isinstance(node, s.Change):
            found.add(node.target.id)
        elif isinstance(node, s.Roll | s.Draw):
            found.update(filter(None, (node.id, getattr(node, "deck", ""))))
        elif isinstance(node, s.ShareOut):
            found.add(node.pot.id)
    return frozenset(found | ({game.purse.id} if game.purse else set()))


def _has_gap(root: object) -> bool:
    return any(isinstance(node, Gap) for node in walk(root))


@per_game
def _gappy(game: Game) -> set[str]:
    own = [key for key, each in everything(game).items() if _has_gap(running_parts(each))]
    return reachable(inverted(evaluation_graph(game)), own)


def may_meet_gap(root: object, game: Game) -> bool:
    """Such a value must be worked out even where its result is not needed."""
    return _has_gap(root) or not _gappy(game).isdisjoint(evaluates(root, game))
