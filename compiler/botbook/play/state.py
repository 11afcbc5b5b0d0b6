"""What a game remembers between steps. It is one flat dict, so that a step is a small patch."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

# Keys of the state that are not facts. A fact's name never starts with `!`.
PART, STOP, INDEX, TURN, LISTS, STEPS = "!part", "!stop", "!index", "!turn", "!lists", "!steps"
LASTING = "!lasting"  # the facts that the rules kept up to date, when the state was written
DOUBT = "?"  # `?name` holds the step at which a remembered fact fell into doubt


def opening_state(facts: Json) -> Json:
    return {PART: "setup", STOP: "", INDEX: 0, TURN: 0, LISTS: {}, STEPS: 0, **facts}


def patch_between(before: Json, after: Json) -> Json:
    changed = {key: value for key, value in after.items() if before.get(key) != value}
    return changed | dict.fromkeys(before.keys() - after.keys())


def patched(state: Json, patch: Json) -> Json:
    return {key: value for key, value in {**state, **patch}.items() if value is not None}


@dataclass
class Record:
    """A whole game: how it began, each step as it was played, and the answers of this one."""

    game: str
    rules: str
    seed: int
    auto_roll: bool
    start: Json
    past: list[Json] = field(default_factory=list)
    answers: list[Json] = field(default_factory=list)

    def state(self) -> Json:
        """The state as the current step began. Nothing is decided again to find it."""
        state = dict(self.start)
        for step in self.past:
            state.update(step["patch"])
        return patched(state, {})
