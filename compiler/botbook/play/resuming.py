"""Finds a saved game's place and values in rules that may have changed since."""

from botbook.play import state as keys
from botbook.play.order import Stop
from botbook.play.state import Json, Record
from botbook.runtime.entries import Rules


def played_in_this_part(record: Record, listed: list[Stop], rules: Rules) -> set[str]:
    """By name; or by title, if a rule has had another id since."""
    steps: list[Json] = []
    for step in reversed(record.past):
        if keys.PART in step["patch"] or keys.TURN in step["patch"]:
            break
        steps.append(step)
    names = {each.name for each in listed if each.rule}
    found: set[str] = {step["stop"] for step in steps} & names
    for step in (each for each in reversed(steps) if each["stop"] not in names):
        values = step["stop"].partition(" ")[2]
        alike = (x for x in listed if x.rule and x.name.partition(" ")[2] == values)
        renamed = [x.name for x in alike if [rules.entries[x.rule].title] == step["told"][:1]]
        found.update([each for each in renamed if each not in found][:1])
    return found


def place_of_lost_stop(state: Json, listed: list[Stop], played: set[str]) -> int:
    """After the last step that was played, if one is still there."""
    places = [index + 1 for index, each in enumerate(listed) if each.name in played]
    return places[-1] if places else min(int(state[keys.INDEX]), max(0, len(listed) - 1))


def unusable(state: Json, rules: Rules) -> list[str]:
    """The kept values that these rules do not know, or no longer accept. They stay in the save."""
    lost = []
    for key, value in state.items():
        fact = rules.facts.get(key)
        if key[0] not in ("!", keys.DOUBT) and not (fact and fact.domain.accepts(value)):
            said = ", ".join(value) or "none" if isinstance(value, list) else str(value)
            said = ("yes" if value else "no") if isinstance(value, bool) else said
            lost.append(f"{fact.name if fact else key}: {said}".replace("_", " "))
    return sorted(lost)
