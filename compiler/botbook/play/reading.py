"""Reads what a player types: short prefixes, any letter case, `£4` or `4`."""

import re
from collections.abc import Mapping
from typing import Any

from botbook.play.prompts import Field
from botbook.play.state import Json

Labels = Mapping[str, Mapping[str, str]]

_FLAGS = {"yes": "true", "no": "false"}
_NOTHING = ("none", "nothing", "-")


class NotUnderstood(Exception):  # noqa: N818
    """`is_ambiguous` means that it was an answer, only too short to tell which."""

    def __init__(self, message: str, is_ambiguous: bool = False) -> None:
        super().__init__(message)
        self.is_ambiguous = is_ambiguous


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower().replace("'s", ""))


def pick(typed: str, options: Mapping[str, str], what: str = "") -> str:
    """The one id that `typed` means, by id or label: whole, a prefix, or a later word."""
    wanted = " ".join(_words(typed))
    names = {id: [" ".join(_words(each)) for each in (id, label)] for id, label in options.items()}
    for fits in (
        lambda name: name == wanted,
        lambda name: name.removeprefix("the ").startswith(wanted),
        lambda name: f" {wanted}" in f" {name}" and len(wanted) > 2,
    ):
        found = [id for id, spellings in names.items() if wanted and any(map(fits, spellings))]
        exact = [id for id in found if names[id][0] == wanted]
        if len(exact or found) == 1:
            return (exact or found)[0]
        if found:
            raise NotUnderstood(
                f"`{typed}` could be {' or '.join(found[:6])}; type a little more.", True
            )
    raise NotUnderstood(f"`{typed}` is not {what or 'one of: ' + ', '.join(options)}.")


def options_of(field: Field, labels: Labels) -> dict[str, str]:
    domain = field.domain
    if domain.base == "flag":
        return dict(_FLAGS)
    named = labels.get(domain.kind, {})
    return {value: named.get(value, value) for value in domain.values}


def read_value(typed: str, field: Field, labels: Labels) -> Any:
    domain, options = field.domain, options_of(field, labels)
    value: Any = typed
    if domain.base in ("flag", "kind"):
        value = pick(typed, options)
    elif domain.values:
        parts = re.split(r" *, *" if "," in typed else r" +", typed.strip(" ,"))
        value = [] if typed.lower() in _NOTHING else [pick(each, options) for each in parts]
        left = [each for each in domain.values if each not in value]
        value += left if domain.base == "order" and len(left) == 1 else []  # the last is implied
    try:
        read = domain.read("That", value)
    except ValueError:
        raise NotUnderstood(f"`{typed}` will not do: it must be {domain.describe()}.") from None
    return list(read) if isinstance(read, tuple) else read


def read_form(typed: str, fields: tuple[Field, ...], labels: Labels) -> Json:
    """Values by key. Enter takes every default; a correction leaves the other defaults."""
    values = {each.key: each.default for each in fields if each.default is not None}
    if not typed.strip():
        if len(values) < len(fields):
            raise NotUnderstood("This needs an answer; `help` says what else you can type.")
        return values
    if len({each.family for each in fields}) == 1:
        try:
            return values | _read_line(typed, list(fields), labels)
        except NotUnderstood:
            if not re.search(r"\S[ =]+\S", typed) or not _named(typed, fields):
                raise
    for targets, text in _corrections(typed, fields):
        values |= _read_line(text, targets, labels)
    return values


def _read_line(typed: str, fields: list[Field], labels: Labels) -> Json:
    """One value for each field in order, or one for all."""
    if len(fields) == 1:
        return {fields[0].key: read_value(typed.strip(), fields[0], labels)}
    parts = re.split(r"[ ,/]+", typed.strip(" ,").removeprefix("all "))
    if len(parts) not in (1, len(fields)):
        names = " ".join(each.name.rpartition(".")[2] for each in fields)
        raise NotUnderstood(f"Give {len(fields)} values ({names}), or one for all.")
    parts *= len(fields) // len(parts)
    return {
        each.key: read_value(part, each, labels) for each, part in zip(fields, parts, strict=True)
    }


def _named(text: str, fields: tuple[Field, ...]) -> list[Field]:
    """The fields that the first word of `text` names: by family, whole name or last part."""
    word = re.split(r"[ =]", text.strip(), maxsplit=1)[0].lower()
    spellings = [(each.name, each.family, each.name.rpartition(".")[2]) for each in fields]
    for fits in (str.__eq__, str.startswith):
        for way in range(3):
            found = [
                f for f, names in zip(fields, spellings, strict=True) if fits(names[way], word)
            ]
            if word and len({each.family for each in found}) == 1:
                return found
    return []


def _corrections(typed: str, fields: tuple[Field, ...]) -> list[tuple[list[Field], str]]:
    found: list[tuple[list[Field], str]] = []
    for separator, piece in re.findall(r"(^|[;,])([^;,]+)", typed):
        name, text = (re.split(r"[ =]+", piece.strip(), maxsplit=1) + [""])[:2]
        targets = _named(name, fields) if text else []
        if len(targets) > 1 and (inner := _named(text, tuple(targets))) and " " in text:
            if len(inner) == 1 and len(text.split()) == 2 != len(targets):  # `ships south 3`
                targets, text = inner, text.split()[1]
        if targets:
            found.append((targets, text))
        elif found and separator == ",":
            found[-1] = (found[-1][0], f"{found[-1][1]},{piece}")
        else:
            names = ", ".join(dict.fromkeys(each.family for each in fields))
            raise NotUnderstood(
                f"Press Enter if all is right, or type a name and its value: {names}."
            )
    return found
