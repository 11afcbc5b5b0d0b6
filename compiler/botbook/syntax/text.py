"""Turns a file's bytes into text, whichever editor saved them."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from botbook.diagnostics import Problem, Report, Span, fix

MAX_FILE_BYTES = 1_000_000

ELSE_IF = fix(
    "write `else if`",
    "Change to `else if`",
    pattern=r"\belif\b",
    replacement="else if",
    is_for_whole_line=True,
)
_CONFLICT = re.compile(r"\n(?:<<<<<<<|=======|>>>>>>>)(?= |$)", re.MULTILINE)
_REPLACEMENTS = {
    '"': "“”„‟«»",
    "'": "‘’",
    "-": "–—−‑‐",
    "*": "×",
    "<=": "≤",
    ">=": "≥",
    "..": "…",
    " ": "\t\u00a0\u2009\u202f\u3000",
}


def decode(data: bytes, path: str, report: Report) -> str:
    """The text with `\\n` line ends, which the report keeps for its excerpts."""
    if len(data) > MAX_FILE_BYTES:
        message = f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes"
        raise Problem("too-large", message, Span(path), "split it into several files")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not wide and b"\0" in data:
        message = "the file holds NUL bytes: it is UTF-16 without a byte order mark, or not text"
        raise Problem("encoding", message, Span(path), "save it as UTF-8")
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise _wrong_encoding(error, path, report) from None
    text = report.texts[path] = unicodedata.normalize("NFC", _unix_lines(text))
    if mark := _CONFLICT.search(f"\n{text}"):
        at = Span(path, text.count("\n", 0, mark.start()) + 1, width=7)
        hint = "keep the lines that you want, and delete git's `<<<<<<<`, `=======` and `>>>>>>>`"
        raise Problem("conflict", "this file has a merge conflict that is not resolved", at, hint)
    return text


class Edit(NamedTuple):
    at: Span
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The edits may not overlap."""
    lines = text.split("\n")
    for at, new in sorted(edits, key=lambda each: each.at[1:3], reverse=True):
        line, column = at.end
        whole = lines[at.line - 1][: at.column - 1] + new + lines[line - 1][column - 1 :]
        lines[at.line - 1 : line] = [whole]
    return "\n".join(lines)


def stray_character(char: str, at: Span) -> Problem:
    name = "TAB" if char == "\t" else unicodedata.name(char, "a control character")
    message = f"`{char}` ({name}, U+{ord(char):04X}) cannot stand here"
    hint = "remove it, or put it inside a phrase in straight quotes"
    for plain, pasted in _REPLACEMENTS.items():
        if char in pasted:
            hint = "use plain spaces" if plain == " " else f"type a plain `{plain}`"
            hint += "; a range is written 4..6" if plain == "-" else ""
            title = "Use plain spaces" if plain == " " else f"Change to `{plain}`"
            how = {"pattern": f"[{pasted}]", "replacement": plain * (1 + (char == "\t"))}
            hint = fix(hint, title, is_for_whole_line=plain in '" ', **how)
    if char == '"':
        message, hint = "this phrase never ends", 'close it with a straight `"` on the same line'
        hint = fix(hint, "Close the phrase", pattern=r"(:?) *$", replacement=r'"\1')
    elif char.isupper():
        hint = "write ids in lower case, with digits and underscores"
    return Problem("character", message, at, hint)


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _wrong_encoding(error: UnicodeDecodeError, path: str, report: Report) -> Problem:
    if error.encoding != "utf-8":
        return Problem("encoding", "the file is damaged UTF-16", Span(path), "save it as UTF-8")
    guess = error.object.decode("cp1252", "replace")
    report.texts[path] = _unix_lines(guess)
    before = _unix_lines(guess[: error.start]).split("\n")
    message = f"the file is not UTF-8: this looks like `{guess[error.start]}` in Windows-1252"
    at = Span(path, len(before), len(before[-1]) + 1)
    return Problem("encoding", message, at, "save the file as UTF-8")
