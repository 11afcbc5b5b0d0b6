"""Word tokens. Text stays in tokens until an output escapes it, once."""

import re
from typing import NamedTuple

from botbook.model.expressions import Expr, Expression, Plural
from botbook.model.record import record


class Word(NamedTuple):
    """`role` is empty for plain text. Otherwise:

    ref: part of the phrase of the declaration `target`, which the site links to.
    icon: a value that has a picture, in the file `target`.
    subject: stands for the thing being described, until its sentence is shaped around it.
    value, owner, plural: filled in by the engine, from `value`, as it runs.
    """

    text: str
    role: str = ""
    target: str = ""
    value: Expr | None = None
    plural: Plural | None = None


Text = tuple[Word, ...]


@record
class Said(Expression):
    """Words that are ready, standing in a hole."""

    words: Text


Hole = Expr | Said
Wording = tuple[str | Plural | Hole, ...]  # a phrase, with words in some of its holes


def text(*parts: str | Word | Text) -> Text:
    words: list[Word] = []
    for part in parts:
        if isinstance(part, str):
            part = Word(part)
        for word in (part,) if isinstance(part, Word) else part:
            last = words[-1] if words else None
            if last and word.role in ("", "ref") and last[1:] == word[1:]:
                words[-1] = Word(last.text + word.text, word.role, word.target)
            elif word.text or word.value:
                words.append(word)
    return tuple(words)


def plain(words: Text) -> str:
    return "".join(word.text for word in words)


def joined(parts: list[Text], separator: str = ", ", last: str | None = None) -> Text:
    pieces: list[str | Text] = []
    for index, part in enumerate(parts):
        if index:
            pieces.append(last if last and index == len(parts) - 1 else separator)
        pieces.append(part)
    return text(*pieces)


def without_prefix(words: Text, prefix: str) -> Text | None:
    if not words or not words[0].text.startswith(prefix):
        return None
    return text(words[0]._replace(text=words[0].text[len(prefix) :]), words[1:])


def after_prefix(words: Text, prefix: str) -> Text:
    """The words after `prefix`, which may span several of them."""
    left = len(prefix)
    while left >= len(words[0].text):
        left, words = left - len(words[0].text), words[1:]
    return (words[0]._replace(text=words[0].text[left:]), *words[1:])


def capitalised(words: Text) -> Text:
    if not words:
        return words
    first = words[0].text
    return (words[0]._replace(text=first[:1].upper() + first[1:]), *words[1:])


def lowered(words: Text) -> Text:
    """A title used as an order: "Raid Rome" becomes "raid Rome"."""
    if not words or not words[0].text[1:2].islower():
        return words
    first = words[0].text
    return (words[0]._replace(text=first[0].lower() + first[1:]), *words[1:])


def heading(words: Text) -> Text:
    return capitalised(without_prefix(words, "the ") or words)


def sentence(words: Text, end: str = ".") -> Text:
    closed = (
        plain(words).endswith((".", "!", "?", ":") if end != ":" else ":")
        and words[-1].value is None
    )
    return capitalised(words if closed or not words else text(words, end))


# Listed, as no ending tells them from "a barracks" or "a species".
_ONLY_PLURAL = ("arms", "funds", "goods", "provisions", "spoils", "supplies", "wares")


def indefinite(words: Text) -> Text:
    if plain(words) in _ONLY_PLURAL:
        return text("some ", words)
    vowel = re.match(r"(?i)[aeio]|u(?!ni[ot]|s[eu])", plain(words))
    return text("an " if vowel else "a ", words)


def bracketed(words: Text) -> Text:
    return text("(", words, ")")


def linked(words: Text, target: str) -> Text:
    return tuple(word if word.role else Word(word.text, "ref", target) for word in words)


def without_span(words: Text, start: int, end: int) -> Text:
    found, place = [], 0
    for word in words:
        before, after = word.text[: max(0, start - place)], word.text[max(0, end - place) :]
        found.append(word._replace(text=before + after))
        place += len(word.text)
    return text(*found)


def without_echo(words: Text) -> Text:
    """A ranking and the order around it may both name the place."""
    echo = re.search(r"( (?:in|on|at) th(?:at|is|e) [\w ]+?)(?: \(even 0\))?(\1)\b", plain(words))
    return without_span(words, *echo.span(1)) if echo else words
