"""Our columns count code points after NFC. An editor counts units of the text as it was typed."""

import re
from unicodedata import is_normalized, normalize

from lsprotocol import types as lsp

from botbook.diagnostics import Span

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions:
    def __init__(self, text: str, encoding: str) -> None:
        self.lines = re.split(r"\r\n|\r|\n", text)
        self.ending = "\r\n" if "\r\n" in text else "\n"
        self.codec, self.unit = _CODECS[encoding]

    def _units(self, text: str) -> int:
        return len(text.encode(self.codec, "surrogatepass")) // self.unit

    def place(self, position: lsp.Position) -> tuple[int, int]:
        """Our line and column."""
        number = min(position.line, len(self.lines) - 1)
        encoded = self.lines[number].encode(self.codec, "surrogatepass")
        before = encoded[: position.character * self.unit].decode(self.codec, "ignore")
        return number + 1, _length(before) + 1

    def position(self, line: int, column: int) -> lsp.Position:
        if line > len(self.lines):
            return lsp.Position(len(self.lines) - 1, self._units(self.lines[-1]))
        typed, count = self.lines[line - 1], column - 1
        if typed.startswith("\ufeff") or not is_normalized("NFC", typed):
            while count < len(typed) and _length(typed[: count + 1]) < column:
                count += 1
        return lsp.Position(line - 1, self._units(typed[:count]))

    def range(self, at: Span) -> lsp.Range:
        return lsp.Range(self.position(at.line, at.column), self.position(*at.end))


def _length(typed: str) -> int:
    return len(normalize("NFC", typed.removeprefix("\ufeff")))
