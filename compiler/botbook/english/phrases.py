"""Grammar on phrases, before their holes are filled: number, negation and questions."""

import re
from collections.abc import Callable

from botbook.english.words import Hole, Wording
from botbook.model.expressions import Plural

_PLACE = re.compile(r" (in|of|from|for|under|on)$")
_NEGATIONS = [
    (r"\b(there is|has|have) an? ", r"\1 no "),
    (r"\b(is|are|was|were|would|will|may)\b", r"\1 not"),
    (r"\bcan\b", "cannot"),
    (r"\bhas (?=the |an?other)", "does not have "),
    (r"\b(has|have)\b", r"\1 not"),
    (r"^ ([a-z]+)s\b", r" does not \1"),
    (r"^you ([a-z]+ed)\b", r"you have not \1"),
    (r"^(it|the \w+|) ([a-z]+ed)\b", r"\1 has not \2"),
]
NOT_SO = "it is not so that "
_WITH_YOU = {"is": "are", "has": "have", "was": "were", "does": "do"}


def is_countable(phrase: Wording) -> bool:
    return any(isinstance(part, Plural) for part in phrase)


def in_number(phrase: Wording, many: bool) -> Wording:
    parts: list[str | Plural | Hole] = []
    for part in phrase:
        if isinstance(part, Plural):
            part = part.many if many else part.one
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    return tuple(parts)


def negated(phrase: Wording) -> Wording:
    for pattern, replacement in _NEGATIONS:
        for index, part in enumerate(phrase):
            if isinstance(part, str) and re.search(pattern, part):
                changed = re.sub(pattern, replacement, part, count=1)
                return (*phrase[:index], changed, *phrase[index + 1 :])
    return (NOT_SO, *phrase)


def without_places(phrase: Wording, understood: Callable[[Hole], bool]) -> Wording:
    """Drops "in {town}" where the reader already knows which one is meant."""
    parts: list[str | Plural | Hole] = []
    for index, part in enumerate(phrase):
        before, after = parts[-1] if parts else None, phrase[index + 1 : index + 2]
        owns = bool(after) and isinstance(after[0], str) and after[0].startswith("'s")
        if not isinstance(part, str | Plural) and isinstance(before, str) and not owns:
            if before.endswith(" ") and (place := _PLACE.search(before[:-1])) and understood(part):
                parts[-1] = before[: place.start()]
                continue
        if isinstance(part, str) and isinstance(before, str):
            parts[-1] = before + part
        else:
            parts.append(part)
    return tuple(parts)


def as_possession(phrase: Wording, name: str) -> Wording:
    """Turns "the cost of {name}" into "{name}'s cost", which can then become "its cost"."""
    if len(phrase) == 2 and isinstance(phrase[0], str) and getattr(phrase[1], "name", "") == name:
        if owned := re.fullmatch(r"the (.+) of ", phrase[0]):
            return (phrase[1], f"'s {owned[1]}")
    return phrase


def split_owner(phrase: Wording) -> tuple[Hole | str | None, Wording]:
    """Takes "{family}'s officers" or "your shares" apart: the owner, and what is owned."""
    first, second = phrase[0], phrase[1] if len(phrase) > 1 else None
    if not isinstance(first, str | Plural) and isinstance(second, str) and second.startswith("'s "):
        return first, (second[3:], *phrase[2:])
    if isinstance(first, str) and first.startswith("your "):
        return "you", (first[5:], *phrase[1:])
    if isinstance(first, str) and first.startswith("its "):
        return "it", (first[4:], *phrase[1:])
    return None, phrase


def after_you(rest: str) -> str:
    """Makes the verb that starts `rest` agree with "you"."""
    verb = re.match(r" ([a-z]+)\b", rest)
    if not verb or not (verb[1] in _WITH_YOU or verb[1].endswith("s")):
        return rest
    later = re.sub(
        r"\b(or|and) (is|has|was|does)\b", lambda x: f"{x[1]} {_WITH_YOU[x[2]]}", rest[verb.end() :]
    )
    return f" {_WITH_YOU.get(verb[1], verb[1][:-1])}{later}"


def plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def as_question(statement: str) -> str:
    found = re.match(r"(.+?) (is|are|was|were|can|has|have|[a-z]+s) (.+)", statement)
    found = re.match(r"(.+?) (is|are|was|were|can|has|have) (.+)", statement) or found
    if not found:
        return f"Is it true that {statement}?"
    subject, verb, rest = found.groups()
    if verb in ("is", "are", "was", "were", "can"):
        return f"{verb.capitalize()} {subject} {rest}?"
    bare = "have" if verb in ("has", "have") else verb[:-1]
    return f"{'Do' if verb == 'have' else 'Does'} {subject} {bare} {rest}?"
