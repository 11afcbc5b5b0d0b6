"""Facts and their values in the game's words, as they are shown and as they can be typed back."""

import re
from typing import Any

from botbook.play.prompts import Field
from botbook.play.session import Session
from botbook.runtime.entries import _capitalised

_ID = re.compile(r"\b[a-z][a-z0-9]*(?:[_.#][a-z0-9]+)+")


def family_name(session: Session, field: Field) -> str:
    fact = session.rules.facts.get(field.name)
    return session.names.families.get(field.family) or _capitalised(fact.name if fact else "")


def part_name(session: Session, field: Field) -> str:
    """North, for `ships.north`."""
    id, *values = field.name.split(".")
    kinds = session.names.kinds.get(id)
    return (
        session.rules.labels[kinds[-1]][values[-1]]
        if kinds and field.family in session.names.families
        else ""
    )


def options(session: Session, field: Field) -> dict[str, str]:
    """The values that it can have in this game, with their words."""
    domain, outcome = field.domain, session.current.outcome if session.current else {}
    if domain.base == "flag":
        return {"yes": "true", "no": "false"}
    is_asked = outcome.get("fact") == field.key
    if not domain.kind:
        return dict(outcome["labels"]) if is_asked and domain.values else {}
    there = domain.values if domain.base == "order" else session.values_of(domain.kind)
    there = (
        [x for x in domain.values if x in outcome["pile"]]
        if is_asked and "pile" in outcome
        else there
    )
    return {value: session.rules.labels[domain.kind][value] for value in there}


def shown(session: Session, field: Field, value: Any) -> str:
    mark = session.names.marks.get(field.name, {}).get(str(value))
    return session.rules.show(value, field.domain) + (f" ({mark})" if mark else "")


def candidates(session: Session, values: list[str]) -> list[str]:
    """A trace names no kind, so they are taken as of the smallest that has them all."""
    kinds = [each for each in session.rules.labels.values() if set(values) <= each.keys()]
    return [min(kinds, key=len)[each] for each in values] if kinds else values


def without_ids(session: Session, message: str) -> str:
    """An engine's message names facts and rules as a program does."""

    def words(found: re.Match[str]) -> str:
        name = found[0].partition("#")[0]
        if each := session.rules.facts.get(name):
            return each.name
        return (
            session.rules.entries[name].title
            if name in session.rules.entries
            else " ".join(candidates(session, [name]))
        )

    return _capitalised(_ID.sub(words, message))
