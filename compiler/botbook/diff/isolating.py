"""Tells one change's effect from those of the others, by taking just that one back."""

from dataclasses import replace

from botbook.model.game import Declared, Game
from botbook.model.graph import evaluation_graph, reachable


def without_change(old: Game, new: Game, id: str) -> Game | None:
    """The new game with one declaration as it was; None unless the two are sure to fit."""
    if id not in old.declarations or _sockets(old) != _sockets(new):
        return None
    mixed = replace(new, declarations={**new.declarations, id: old.declarations[id]})
    graph = evaluation_graph(mixed)
    return None if id in reachable(graph, graph[id]) else mixed


def _sockets(game: Game) -> object:
    """All that one declaration takes for granted about another."""

    def sorts(each: Declared) -> object:
        types = [param.type for param in each.params] + [getattr(each, "type", None)]
        return (
            each.keyword,
            getattr(each, "dice", None),
            [x and (x.base, x.kind) for x in types],
        )

    return (
        {id: sorts(each) for id, each in game.declarations.items()},
        {id: kind.values for id, kind in game.kinds.items()},
        {id: rule.id for id, (_, rule) in game.favors.items()},
    )
