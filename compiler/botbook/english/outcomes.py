"""An engine's outcome in words, for the terminal and for worked examples."""

from collections.abc import Mapping, Sequence
from typing import Any, assert_never

from botbook.runtime.entries import Rules
from botbook.runtime.outcomes import Choose, Needs, Roll, Unknown

Json = Mapping[str, Any]

DEEDS = ("action", "change", "favor", "roll", "result", "note", "gap")


def facts_after(facts: Json, outcome: Json) -> dict[str, Any]:
    after = {**facts, **outcome.get("changes", {})}
    for key, amount in outcome.get("adjustments", {}).items():
        if after.get(key) is not None:
            after[key] += amount
    return after


def deeds(outcome: Json) -> list[str]:
    """What happened, without the reasons; or why nothing did."""
    trace = outcome["trace"]
    lines = [line["sentence"] for line in trace if line["kind"] in DEEDS]
    if lines or outcome["outcome"] != "decided":
        return lines
    return [line["sentence"] for line in trace if line["kind"] == "nothing"][-1:]


def refusals(outcome: Json) -> list[str]:
    return [f"Refused {each['favor']}: {each['reason']}." for each in outcome.get("refused", ())]


def position(rules: Rules, id: str, facts: Json) -> list[str]:
    """Each fact as "Name: value.", by the tables of the engine that `rules` belongs to."""
    known = {**rules.facts, **dict(rules.entries[id].params)}
    alike: dict[tuple[str, str], list[str]] = {}
    for name, value in facts.items():
        alike.setdefault((name.rpartition(".")[0] or name, str(value)), []).append(name)
    lines = []
    for first, *others in alike.values():
        fact, value = known.get(first.partition("#")[0]), facts[first]
        words = f"{fact.name}: {rules.show(value, fact.domain)}" if fact else f"chosen: {value}"
        parts = [each.rpartition(".")[2].replace("_", " ").title() for each in others if fact]
        words += f", and likewise for {', '.join(parts)}." if parts else "."
        lines.append(words[:1].upper() + words[1:])
    return lines


def reasons(trace: Sequence[Json]) -> list[str]:
    lines, source = [], ""
    for line in trace:
        left = f" [{', '.join(line['candidates'])}]" if line["candidates"] else ""
        cited = f" ({line['source']})" if line["source"] != source or line["kind"] == "rule" else ""
        source = line["source"]
        lines.append(f"{'' if line['kind'] == 'rule' else '  '}{line['sentence']}{left}{cited}")
        for reading in line["readings"]:
            words = f"    {reading if reading.startswith('Gap: ') else 'Our reading: ' + reading}"
            lines += [] if words in lines else [words]
    return lines


def price(offer: Json) -> str:
    tags = [f"{word} {offer[word]}" for word in ("pay", "get") if word in offer]
    return tags[0] if tags else "price depends"


def offer_line(offer: Json) -> str:
    notes = [f"if {words}" for words in offer.get("if", ())]
    notes += ["too dear now"] * (offer.get("affordable") is False)
    return f"{price(offer)}: {offer['title']}" + "".join(f"; {note}" for note in notes)


def request(outcome: Needs | Roll | Choose | Unknown) -> list[str]:
    """What an undecided outcome asks for."""
    match outcome["outcome"]:
        case "unknown":
            is_limit = "loop" in outcome or "limit" in outcome
            return [outcome["gap"] if is_limit else f"No rule covers this. {outcome['gap']}"]
        case "choose":
            labels = outcome["labels"].items()
            options = [f"{id} ({label})" if id != label else id for id, label in labels]
            how = f"Answer with {outcome['fact']}=…, one of: {', '.join(options)}."
            return [f"To choose: {outcome['who']}. {outcome['why']}", how]
        case "needs" | "roll":
            how = f"Answer with {outcome['fact']}=…, {outcome['type']['text']}."
            return [outcome["question"], how]
        case _:
            assert_never(outcome)
