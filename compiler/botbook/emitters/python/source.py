"""Python names and literals. Users' text only ever enters the code through `repr`."""

import builtins
import keyword
from collections.abc import Iterator
from contextlib import contextmanager

from botbook.diagnostics import printable
from botbook.english.voice import Voice
from botbook.english.words import Text, plain, sentence
from botbook.model.expressions import Type
from botbook.model.steps import Marks

_API = {"run", "settle", "offers", "sys", "g", "value", "why", "found", "facts", "l", "self"}
_RUNTIME = {"cast", "unknown_name", "x", "members", "checked"}
_SITE_BUILTINS = {"copyright", "credits", "exit", "help", "license", "quit"}
_TAKEN = {*keyword.kwlist, *dir(builtins), *_SITE_BUILTINS, *_API, *_RUNTIME}


def safe_name(id: str) -> str:
    """Ids never end in an underscore, so adding one keeps them apart from Python's names."""
    return id + "_" if id in _TAKEN else id


def python_type(of: Type) -> str:
    if of.sequence:
        return "tuple[str, ...]"
    return {"flag": "bool", "kind": "str", "price": "tuple[str, int] | None"}.get(of.base, "int")


def quoted(words: Text, end: str = ".") -> str:
    return repr(plain(sentence(words, end)))


def as_tuple(items: list[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def docstring(text: str) -> str:
    text = "\n".join(map(printable, text.split("\n")))
    return '"""' + text.replace("\\", "\\\\").replace('"', '\\"') + '"""'


def readings(voice: Voice, marks: Marks) -> list[str]:
    assumed = [plain(voice.fill(each)) for each in marks.assumed]
    return [repr(each) for each in assumed + [f"Gap: {plain(voice.fill(g))}" for g in marks.gaps]]


class Code:
    """Lines of Python with their indentation."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.depth = 0

    def line(self, text: str) -> None:
        self.lines.append("    " * self.depth + text)

    @contextmanager
    def block(self, head: str) -> Iterator[None]:
        self.line(head + ":")
        self.depth += 1
        count = len(self.lines)
        yield
        if len(self.lines) == count:
            self.line("pass")
        self.depth -= 1
        if not self.depth and head.startswith("def "):
            self.lines += ["", ""]

    def __str__(self) -> str:
        return "\n".join(self.lines)
