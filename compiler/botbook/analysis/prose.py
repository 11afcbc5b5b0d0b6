"""Reads phrases and marks, and keeps game numbers out of them."""

import re
from datetime import date
from typing import get_args

from botbook.analysis import expressions
from botbook.analysis.references import plain_name
from botbook.analysis.scope import Miss, Scope, only_line
from botbook.diagnostics import Problem, Span, suggest
from botbook.model.expressions import FLAG, Expr, Phrase, Plural
from botbook.model.steps import Erratum, Marks, Sentence, Wording
from botbook.syntax import lines as n
from botbook.syntax.text import stray_character
from botbook.syntax.values import Word, word_at

_MARKS = get_args(n.Mark)  # a tuple is quicker to test than a union
_MARKUP = re.compile(
    r"(?<!\{)\{(?P<hole>[a-z][a-z0-9_]*)\}"
    r"|\[(?P<ending>e?s)\]|\[(?P<one>[a-zA-Z]+)/(?P<many>[a-zA-Z]+)\]"
)
# "One" is left out, as it is mostly a pronoun; so are page references and player counts.
_NUMBER = re.compile(
    r"(?=[\d£$€<efhnpst])"  # only to skip ahead quickly
    r"(?:(?P<harmless>\bpp?\. ?\d+|\btwo[- ]players?\b|</?\w+>)"
    r"|[£$€]?\b\d+|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice|"
    r"(thir|four|fif|six|seven|eigh|nine)teen|twenty|thirty|forty|fifty|hundred)\b)",
    re.IGNORECASE,
)


def read_phrase(text: Word, scope: Scope, own_id: str = "") -> Phrase:
    """Splits a phrase into text, plural endings and the values that it refers to."""
    report = scope.symbols.report
    if not text.strip():
        report.add(Problem("empty", "this phrase is empty", text.at, "write a few words"))
    parts: list[str | Plural | Expr] = []
    position = 0
    for match in _MARKUP.finditer(text):
        parts.append(text[position : match.start()])
        position = match.end()
        if match["hole"]:
            name = word_at(match["hole"], _within(text, match.start(), len(match.group())))
            with report.catching():
                parts.append(plain_name(name, scope))
        else:
            parts.append(Plural(match["one"] or "", match["many"] or match["ending"]))
    parts.append(text[position:])
    check_prose(text, scope, own_id)
    return tuple(part for part in parts if part != "")


def in_the_singular(label: str) -> str:
    return _MARKUP.sub(lambda found: found[0] if found["hole"] else found["one"] or "", label)


def check_prose(text: Word, scope: Scope, own_id: str = "") -> None:
    report = scope.symbols.report
    for index, char in enumerate("" if text.isprintable() else text):
        if not char.isprintable() and not (char.isspace() and char > "\x85"):
            report.add(stray_character(char, _within(text, index, 1)))
    for match in _NUMBER.finditer(text):
        if not match["harmless"] and match.group().lower() not in own_id.split("_"):
            message = f"the number `{match.group()}` is typed into prose, where no erratum finds it"
            hint = "give it a name with `term`, and write `{that_name}` here"
            at = _within(text, match.start(), len(match.group()))
            report.add(Problem("number-in-prose", message, at, hint))


def _within(text: Word, offset: int, width: int) -> Span:
    if offset + 2 > text.at.width:  # on a continuation line
        return text.at
    return text.at._replace(column=text.at.column + 1 + offset, width=width)


def read_marks(parent: n.Line, scope: Scope, inherited_source: str = "") -> Marks:
    if not parent.body or not any(isinstance(line, _MARKS) for line in parent.body):
        return Marks(inherited_source)
    source, errata = inherited_source, []
    if line := only_line(parent, scope, n.Source):
        with scope.symbols.report.catching():
            source = _citation(line, scope)
    for erratum in parent.under(n.Erratum):
        with scope.symbols.report.catching():
            errata.append(_erratum(erratum))
    assumed, gaps = (
        tuple(read_phrase(line.text, scope) for line in remarks)
        for remarks in (parent.under(n.Assumed), parent.under(n.Gap))
    )
    is_base = bool(parent.under(n.BaseRule))
    return Marks(source, assumed, gaps, tuple(errata), is_base, _wording(parent, scope))


def _wording(parent: n.Line, scope: Scope) -> Wording | None:
    lines, sealed = parent.under(n.Reads), only_line(parent, scope, n.Sealed)
    if not lines and not sealed:
        return None
    sentences = []
    for line in lines:
        with scope.symbols.report.catching():
            if call := re.search(r"\{[a-z]\w* [\w ]+\}", line.text):
                message, at = (
                    f"`{call[0]}` is more than a name",
                    _within(line.text, call.start(), len(call[0])),
                )
                raise Problem("syntax", message, at, "give it a name with `term`, and write that")
            when = expressions.optional(line.test, scope, FLAG)
            sentences.append(Sentence(read_phrase(line.text, scope), when))
    at = sealed.at if sealed else lines[-1].at
    return Wording(tuple(sentences), str(sealed.text) if sealed else "", at=at)


def _citation(line: n.Source, scope: Scope) -> str:
    book, books = line.book, scope.symbols.books
    if books is not None and book not in books:
        scope.symbols.misses.append(Miss(book, books, what="book"))
        hint = suggest(book, books, "add it under `sources:` in game.yaml")
        raise Problem("unknown-source", f"game.yaml lists no source `{book}`", book.at, hint)
    citation: str = books[book] if books else book
    if page := line.page:
        if not re.fullmatch(r"p\d+", page):
            hint = 'write a page as `p5` or `p5-7`, or a section as "Setup"'
            raise Problem("syntax", f"`{page}` is not a page", page.at, hint)
        last = line.last_page
        citation += f" pp. {page[1:]}–{last}" if last else f" p. {page[1:]}"
    return f"{citation}, {line.section}" if line.section else str(citation)


def _erratum(line: n.Erratum) -> Erratum:
    try:
        date.fromisoformat(line.date)
    except ValueError:
        message = f"`{line.date}` is not a date"
        raise Problem("syntax", message, line.date.at, "write year-month-day") from None
    return Erratum(str(line.date), str(line.source), str(line.was))
