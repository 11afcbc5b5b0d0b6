"""What an action's number really moves, on tracks that have an end."""

from typing import Any, NamedTuple

from botbook.runtime.board import Board
from botbook.runtime.entries import _capitalised
from botbook.runtime.facts import Domain
from botbook.runtime.outcomes import TraceLine


class Watch(NamedTuple):
    """An action that has been told of, and whose steps are running."""

    line: TraceLine
    event: dict[str, Any] | None
    wanted: dict[str, int]  # by track
    moved: dict[str, int]
    sizes: dict[str, list[int]]  # by parameter: what it came to in each change


class Moving(Board):
    __slots__ = ("carrying", "counting", "events", "taken")

    events: list[dict[str, Any]]
    counting: int  # how many of the running steps go on by what the steps under them do
    carrying: dict[str, int]  # the numbers of the last watched action
    taken: dict[str, int]  # off each pot, by steps that pay for themselves

    def count_deeds(self, depth: int) -> None:
        self.counting += depth

    def track(self, key: str) -> Any:
        """Like `known`, but it is asked for if later steps hang on it."""
        return self[key] if self.counting else self.known(key)

    def has_room(self, now: int | None, sign: int, amount: int, domain: Domain, least: int) -> bool:
        return now is None or not amount or abs(domain.clamp(now + sign * amount) - now) >= least

    def movable(self, now: int | None, sign: int, amount: int, domain: Domain, what: str) -> int:
        """How much of `amount` a track can take. If the track was not given, all of it."""
        if now is None:
            self.say("limit", f"{_capitalised(what)} was not given, so it may be less.")
        if now is None or (moved := (domain.clamp(now + sign * amount) - now) * sign) == amount:
            return amount
        return self.stopped(amount, moved, what, self.rules.currency * (domain.base == "money"))

    def watch(self) -> Watch:
        line = self.trace[-1]
        return Watch(line, self.events[-1] if line["kind"] == "action" else None, {}, {}, {})

    def note_move(
        self, watch: Watch, key: str, before: Any, wanted: int, name: str, sign: int
    ) -> None:
        """`sign` times `wanted` is the parameter `name`; 0 leaves the sign to the player."""
        moved, after = wanted, self.known(key)
        if isinstance(after, str):
            spaces = self.rules.facts[key].domain.values
            moved = spaces.index(after) - spaces.index(before)
        elif before is not None and after is not None:
            moved = after - before
        watch.wanted[key] = watch.wanted.get(key, 0) + wanted
        watch.moved[key] = watch.moved.get(key, 0) + moved
        watch.sizes.setdefault(name, []).append(moved * sign if sign else abs(moved))

    def note_set(self, watch: Watch, key: str, name: str) -> None:
        watch.sizes.setdefault(name, []).append(self[key])

    def carried(self, watch: Watch, name: str, amount: int, is_certain: bool) -> int:
        """The most that the number moved in any one change."""
        sizes = watch.sizes.get(name) or [0 if is_certain else amount]
        self.carrying = {**self.carrying, name: max(sizes, key=abs)}
        return self.carrying[name]

    def last_carried(self, name: str) -> int:
        return max(0, self.carrying[name])

    def retell(self, watch: Watch, sentence: str, event: dict[str, Any] | None) -> None:
        watch.line["sentence"] = sentence
        if watch.event and event:
            watch.event.update(event)

    def take_back(self, watch: Watch) -> None:
        self.progress -= 1
        self.events[:] = [each for each in self.events if each is not watch.event]
        watch.line["kind"] = "step"
        self.say("nothing", "Does nothing: none of it can move.")

    def itemise(self, watch: Watch) -> None:
        """Where one number cannot say what moved, the event lists it by track."""
        is_said = "" not in watch.sizes and all(len({*x}) == 1 for x in watch.sizes.values())
        if watch.event and watch.wanted != watch.moved and not is_said:
            if facts := {key: each for key, each in watch.moved.items() if key[0] != "~"}:
                watch.event.setdefault("moved", facts)

    def note_withdrawal(self, key: str, amount: int) -> None:
        self.taken = {**self.taken, key: self.withdrawn(key) + amount}

    def withdrawn(self, key: str) -> int:
        return self.taken.get(key, 0)

    def pay_rest(self, key: str, share: int, withdrawn_before: int) -> None:
        """What a step took off the pot itself counts towards its share."""
        if (owed := share - (self.withdrawn(key) - withdrawn_before)) > 0:
            self.add(key, -owed)
