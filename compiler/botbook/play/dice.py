"""Rolls and draws. They follow from the seed and the place, in the same way as in the app."""

from hashlib import sha256

from botbook.play.state import Json


def _below(end: int, place: str) -> int:
    return int(sha256(place.encode()).hexdigest()[:12], 16) % end


def rolled(outcome: Json, place: str) -> Json:
    """The same place gives the same roll, so undo cannot fish for another."""
    if "pile" not in outcome:
        dice = range(outcome["dice"])
        return read_dice(outcome, [1 + _below(outcome["sides"], f"{place} {x}") for x in dice])
    pile = outcome["pile"]
    left = _below(sum(pile.values()), place)
    for value in outcome["type"]["values"]:
        if (left := left - pile.get(value, 0)) < 0:
            break
    return {"facts": {outcome["fact"]: value}, "rolled": True}


def read_dice(outcome: Json, faces: list[int]) -> Json:
    low, high = outcome["faces"]
    readings = {
        "count": sum(low <= face <= high for face in faces),
        "total": sum(faces),
        "lowest": min(faces, default=outcome["sides"]),
        "highest": max(faces, default=1),
    }
    facts = {outcome["fact"]: readings[outcome["reading"]]}
    return {"facts": facts, "rolled": True, "faces": faces}
