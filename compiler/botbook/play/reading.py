"""Reads what a player types: short prefixes, any letter case, `£4` or `4`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from string import ascii_lowercase
from typing import Any

from botbook.play import wording
from botbook.play.prompts import Field
from botbook.play.session import Session
from botbook.play.state import Json

_NOTHING = ("none", "nothing", "-")

Families = dict[str, list[Field]]


class NotUnderstood(Exception):  # noqa: N818
    """`is_ambiguous` means that it was an answer, only too short to tell which."""

    def __init__(self, message: str, is_ambiguous: bool = False) -> None:
        super().__init__(message)
        self.is_ambiguous = is_ambiguous


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower().replace("'s", ""))


def _has_in_order(name: str, wanted: str) -> bool:
    left = iter(name.split())
    return all(any(each.startswith(word) for each in left) for word in wanted.split())


def pick(typed: str, options: Mapping[str, str], what: str = "") -> str:
    """The one id that `typed` means, by id or label: whole, a prefix, or some of its words."""
    wanted = " ".join(_words(typed))
    names = {id: [" ".join(_words(each)) for each in (id, label)] for id, label in options.items()}
    for fits in (
        lambda name: name == wanted,
        lambda name: name.removeprefix("the ").startswith(wanted),
        lambda name: f" {wanted}" in f" {name}" and (len(wanted) > 2 or wanted.isdigit()),
        lambda name: " " in wanted and _has_in_order(name, wanted),
    ):
        found = [id for id, spellings in names.items() if wanted and any(map(fits, spellings))]
        exact = [id for id in found if names[id][0] == wanted]
        if len(exact or found) == 1:
            return (exact or found)[0]
        if found:
            either = " or ".join(options[id] for id in found[:6])
            raise NotUnderstood(f"`{typed}` could be {either}; type a little more.", True)
    raise NotUnderstood(f"`{typed}` is not {what or 'one of: ' + ', '.join(options.values())}.")


def is_numbered(options: Mapping[str, str]) -> bool:
    """Whether they are so wordy that they are shown, and can be typed, by their place."""
    return len("".join(options.values())) > 60 and not any(map(str.isdigit, options))


def _pick_value(typed: str, options: Mapping[str, str]) -> str:
    if is_numbered(options) and typed in map(str, range(1, len(options) + 1)):
        return list(options)[int(typed) - 1]
    return pick(typed, options, "one of those listed" * is_numbered(options))


def read_value(session: Session, typed: str, field: Field) -> Any:
    domain, options = field.domain, wording.options(session, field)
    marks = session.names.marks.get(field.name, {})
    value: Any = typed
    if domain.base == "flag":
        value = pick(typed, options, "yes or no")
    elif domain.base == "kind":
        value = _pick_value(typed, options)
    elif domain.values:
        value = [] if typed.lower() in _NOTHING else _pick_several(typed, options)
        left = [each for each in domain.values if each not in value]
        value += left if domain.base == "order" and len(left) == 1 else []  # the last is implied
    elif marks and typed not in marks:
        value = next((x for x, mark in marks.items() if _words(mark) == _words(typed)), "")
    try:
        read = domain.read("That", value)
    except ValueError:
        accepted = (
            domain.describe().partition(": ")[0]
            + ": " * bool(options)
            + ", ".join(options.values())
        )
        accepted += f", or as printed: {', '.join(marks.values())}" * bool(marks)
        raise NotUnderstood(f"`{typed}` will not do: it must be {accepted}.") from None
    return list(read) if isinstance(read, tuple) else read


def _pick_several(typed: str, options: Mapping[str, str]) -> list[str]:
    if "," not in typed and not typed.replace(" ", "").isdigit():
        with suppress(NotUnderstood):
            if _words(options[one := pick(typed, options)]) == _words(typed):
                return [one]
    parts = re.split(r" *, *" if "," in typed else r" +", typed.strip(" ,"))
    return [_pick_value(each, options) for each in parts]


def families_of(fields: Sequence[Field]) -> Families:
    found: Families = {}
    for each in fields:
        found.setdefault(each.family, []).append(each)
    return found


def read_form(session: Session, typed: str, fields: Sequence[Field]) -> Json:
    """Values by key. Enter takes every default; a correction leaves the other defaults."""
    values = {each.key: each.default for each in fields if each.default is not None}
    families = families_of(fields)
    if typed.strip() and len(families) == 1:
        try:
            values |= _read_line(session, typed.strip(), list(fields))
        except NotUnderstood as problem:
            try:
                values |= read_corrections(session, typed, families)
            except NotUnderstood:
                raise problem from None
    elif typed.strip():
        values |= read_corrections(
            session, typed, families, dict(zip(ascii_lowercase, families, strict=False))
        )
    if len(values) < len(fields):
        what = "Each of these" if fields[1:] else "This"
        raise NotUnderstood(f"{what} needs an answer; `help` says what else you can type.")
    return values


def read_corrections(
    session: Session, typed: str, families: Families, letters: Mapping[str, str] | None = None
) -> Json:
    """Pieces such as `ships 1 2 1; balance 4`. A comma also parts them, where it can."""
    values: Json = {}
    for piece in filter(str.strip, typed.split(";")):
        try:
            values |= _read_correction(session, piece, families, letters or {})
        except NotUnderstood as problem:
            try:
                for each in piece.split(","):
                    values |= _read_correction(session, each, families, letters or {})
            except NotUnderstood:
                raise problem from None
    return values


def _read_correction(
    session: Session, piece: str, families: Families, letters: Mapping[str, str]
) -> Json:
    """The longest start of it that names a family, and leaves an answer."""
    words, problems = re.split(r"[ =]+", piece.strip()), list[NotUnderstood]()
    titles = {name: wording.family_name(session, each[0]) for name, each in families.items()}
    for field in (x for each in families.values() for x in each if x.name == words[0].lower()):
        return _read_line(session, " ".join(words[1:]), [field])
    for end in range(1, len(words)):
        start = " ".join(words[:end])
        try:
            name = letters.get(start.lower()) or pick(start, titles)
        except NotUnderstood as problem:
            problems += [problem] * problem.is_ambiguous
            continue
        try:
            return _read_line(session, " ".join(words[end:]), families[name])
        except NotUnderstood as problem:
            problems.append(problem)
    named = "a line's letter, or a word of its name" if letters else "a few words of a fact's name"
    raise problems[-1] if problems else NotUnderstood(f"Type {named}, and then its value.")


def _read_line(session: Session, typed: str, fields: list[Field]) -> Json:
    """A value for each field in order, or one for all; or some of them by name."""
    if len(fields) == 1 and not wording.part_name(session, fields[0]):
        return {fields[0].key: read_value(session, typed, fields[0])}
    parts = re.split(r"[ ,/]+", typed.strip(" ,").removeprefix("all ")) if fields[1:] else [typed]
    is_flag = fields[0].domain.base == "flag"
    try:
        if len(parts) in (1, len(fields)):
            pairs = zip(fields, parts * (len(fields) // len(parts)), strict=True)
            return {each.key: read_value(session, part, each) for each, part in pairs}
        names = ", ".join(wording.part_name(session, each) for each in fields)
        raise NotUnderstood(f"Give {len(fields)} values ({names}), or one for all.")
    except NotUnderstood as problem:
        with suppress(NotUnderstood):
            return _read_by_name(session, typed, fields)
        if not is_flag:
            raise problem from None
    parts_named = {x.name.rpartition(".")[2]: wording.part_name(session, x) for x in fields}
    chosen = [] if typed.lower() in _NOTHING else _pick_several(typed, parts_named)
    return {each.key: each.name.rpartition(".")[2] in chosen for each in fields}


def _read_by_name(session: Session, typed: str, fields: list[Field]) -> Json:
    """As in `north 3, south 0`."""
    by_part = {each.name.rpartition(".")[2]: each for each in fields}
    names, values = {id: wording.part_name(session, x) for id, x in by_part.items()}, Json()
    for piece in typed.split(","):
        words = piece.split()
        for end in reversed(range(1, len(words))):
            with suppress(NotUnderstood):
                field = by_part[pick(" ".join(words[:end]), names)]
                values[field.key] = read_value(session, " ".join(words[end:]), field)
                break
        else:
            raise NotUnderstood(f"`{piece}` is not a name and its value.")
    return values
