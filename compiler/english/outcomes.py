"""An engine's outcome in words, for the terminal and for worked examples."""

from collections.abc import Mapping
from typing import Any

Json = Mapping[str, Any]

_DEEDS = ("action", "change", "favor", "roll", "result", "note", "gap")


def deeds(outcome: Json) -> list[str]:
    """What happened, without the reasons; or why nothing did."""
    trace = outcome["trace"]
    lines = [line["sentence"] for line in trace if line["kind"] in _DEEDS]
    if lines or outcome["outcome"] != "decided":
        return lines
    return [line["sentence"] for line in trace if line["kind"] == "nothing"][-1:]


def reasons(trace: list[Json]) -> list[str]:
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


def request(outcome: Json) -> list[str]:
    """What an undecided outcome asks for."""
    if outcome["outcome"] == "unknown":
        return [f"No rule covers this. {outcome['gap']}"]
    if outcome["outcome"] == "choose":
        options = [
            f"{id} ({label})" if id != label else id for id, label in outcome["labels"].items()
        ]
        how = f"Answer with {outcome['fact']}=…, one of: {', '.join(options)}."
        return [f"To choose: {outcome['who']}. {outcome['why']}", how]
    return [outcome["question"], f"Answer with {outcome['fact']}=…, {outcome['type']['text']}."]
