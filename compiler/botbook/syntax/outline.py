"""Splits a rule file into logical lines and nests them by indentation."""

import re
from dataclasses import dataclass, field

from botbook.diagnostics import Problem, Report, Span, fix
from botbook.syntax.text import stray_character

MAX_DEPTH = 12

CONTINUING_WORDS = ("and", "or", "of", "that", "with", "to", "was")

_CONTINUES = re.compile(rf'({"|".join(CONTINUING_WORDS)})\b|["+=(]|else (?!if )\w')
_BRANCH = re.compile(r" *(else )?if ")
_CODE = re.compile(r'(?:"(?:\\.|[^"\\])*"?|[^"#])*')


@dataclass
class Line:
    """One line with the physical lines that continue it, and the lines indented under it."""

    number: int
    indent: int
    parts: list[tuple[int, str]]
    body: list["Line"] = field(default_factory=list)


def without_comment(text: str) -> str:
    if "#" not in text:
        return text.rstrip()
    code = _CODE.match(text)
    assert code
    return code.group().rstrip()


def outline(text: str, path: str, report: Report) -> list[Line]:
    root = Line(0, -1, [])
    stack = [root]
    for number, physical in enumerate(text.split("\n"), 1):
        code = without_comment(physical)
        stripped = code.lstrip()
        if not stripped:
            continue
        indent = len(code) - len(stripped)
        if odd := code[:indent].strip(" "):
            report.add(stray_character(odd[0], Span(path, number, code.index(odd[0]) + 1)))
            code = code[:indent].expandtabs(2).replace(odd[0], " ") + stripped
            indent = len(code) - len(stripped)
        last = stack[-1]
        if last.parts and indent > last.indent:
            if _CONTINUES.match(stripped) or last.parts[-1][1].endswith(","):
                last.parts.append((number, code))
                continue
        while stack[-1].indent >= indent:
            stack.pop()
        parent = stack[-1]
        at = (path, number, indent + 1, len(stripped))
        if len(stack) > MAX_DEPTH:
            message = f"lines nest deeper than the limit of {MAX_DEPTH}"
            raise Problem(
                "too-deep", message, Span(*at), "move the inner steps to a rule of their own"
            )
        wanted = parent.body[0].indent if parent.body else (indent if parent.parts else 0)
        if indent != wanted:
            if parent.parts and stripped.startswith("else") and _BRANCH.match(parent.parts[0][1]):
                wanted, parent = stack.pop().indent, stack[-1]  # it belongs beside that `if`
            hint = f"indent it by {wanted} spaces, like the lines beside it"
            how = {"pattern": "^ *", "replacement": " " * wanted, "is_for_whole_line": True}
            hint = fix(hint, f"Indent by {wanted} spaces", **how)
            report.add(Problem("indentation", "this line lines up with no other", Span(*at), hint))
        line = Line(number, indent, [(number, code)])
        parent.body.append(line)
        stack.append(line)
    return root.body
