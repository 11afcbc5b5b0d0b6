"""Sees through renames."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Declared, Fact, Game, Kind, Note, Purse
from botbook.model.graph import everything
from botbook.model.meaning import meaning
from botbook.model.tree import map_children


@dataclass
class Renames:
    """Old name to new name."""

    ids: dict[str, str] = field(default_factory=dict)
    kinds: dict[str, str] = field(default_factory=dict)
    values: dict[str, str] = field(default_factory=dict)

    def apply(self, game: Game) -> Game:
        if not (self.ids or self.kinds or self.values):
            return game
        options = tuple((self._id(k), self._value(v)) for k, v in game.settings.options)
        was = game.settings
        settings = was.but(
            options=tuple(sorted(options)),
            groups=tuple((title, tuple(map(self._id, ids))) for title, ids in was.groups),
            printed_as=tuple((self._id(fact), self._id(table)) for fact, table in was.printed_as),
            **{x: tuple(map(self._id, getattr(was, x))) for x in ("narrow", "pinned", "asides")},
        )
        return Game(
            game.id,
            settings,
            self._rewrite(game.phases),
            {each.id: each for each in map(self._rewrite, game.kinds.values())},
            {each.id: each for each in map(self._rewrite, game.declarations.values())},
            self._rewrite(game.purse),
            self._rewrite(game.play),
        )

    def _id(self, name: str) -> str:
        return self.ids.get(name, name)

    def _kind(self, name: str) -> str:
        return self.kinds.get(name, name)

    def _value(self, value: Any) -> Any:
        return self.values.get(value, value) if isinstance(value, str) else value

    def _rewrite(self, part: Any) -> Any:
        part = map_children(part, self._rewrite)
        if not isinstance(part, e.Node):
            return part
        new: dict[str, Any] = {}
        if hasattr(part, "id") and getattr(part, "keyword", "") != "phase":
            new["id"] = self._kind(part.id) if isinstance(part, Kind) else self._id(part.id)
        if (of := getattr(part, "type", None)) and of.kind:
            new["type"] = of.but(kind=self._kind(of.kind))
        if isinstance(part, e.Variable | e.Selection):
            base, mark, number = part.name.partition("__")
            new["name"] = self._kind(base) + mark + number
        for name, rename in (
            ("values", self._value),
            ("patterns", self._value),
            ("asks", self._id),
        ):
            new |= {name: tuple(map(rename, getattr(part, name)))} if hasattr(part, name) else {}
        if isinstance(part, Fact):
            new["until"] = tuple(map(self._id, part.until))
        elif isinstance(part, e.Literal):
            new["value"] = self._value(part.value)
        elif isinstance(part, e.Among):
            new["group"] = self._kind(part.group)
        elif isinstance(part, Kind):
            new["included"] = tuple((self._value(value), test) for value, test in part.included)
        elif isinstance(part, Purse):
            new |= {"bank": self._value(part.bank), "players": self._kind(part.players)}
        return part.but(**new)


def find_renames(old: Game, new: Game) -> Renames:
    """A name is renamed if it is gone, and one new name has its meaning or else its phrase."""
    renames = Renames()
    old_values, new_values = (
        {v for kind in g.kinds.values() for v in kind.values} for g in (old, new)
    )
    for id in old.kinds.keys() & new.kinds.keys():
        before, after = old.kinds[id].values, new.kinds[id].values
        for was, now in zip(before, after, strict=True) if len(before) == len(after) else ():
            if was not in new_values and now not in old_values:
                renames.values[was] = now
    while True:
        before_all, after_all = named(renames.apply(old)), named(new)
        gone = {key: each for key, each in before_all.items() if key not in after_all}
        come = {key: each for key, each in after_all.items() if key not in before_all}
        pair = _matching_pair(gone, come)
        if pair is None:
            return renames
        (renames.kinds if isinstance(pair[0], Kind) else renames.ids)[pair[0].id] = pair[1].id


def named(game: Game) -> dict[str, Kind | Declared | s.Favor]:
    return {**everything(game), **{id: favor for id, (favor, _) in game.favors.items()}}


def _matching_pair(gone: Mapping[str, Any], come: Mapping[str, Any]) -> tuple[Any, Any] | None:
    for needs_meaning, needs_phrase in ((True, True), (False, True), (True, False)):
        for was in gone.values():
            found = [
                now
                for now in come.values()
                if type(now) is type(was)
                and (not needs_phrase or now.phrase == was.phrase)
                and (not needs_meaning or meaning(was.but(id=now.id)) == meaning(now))
            ]
            # Many notes and plain favors mean the same, so for those only the phrase can tell.
            if len(found) == 1 and (needs_phrase or not isinstance(was, Note | s.Favor)):
                return was, found[0]
    return None
