"""Every small slip that a maintainer could make in a rule file, found from its text alone."""

import re
from typing import NamedTuple

SWAPS = {
    ">=": ">", "<=": "<", ">": ">=", "<": "<=", "+": "-", "-": "+", "*": "+", "and": "or",
    "or": "and", "most": "fewest", "fewest": "most", "highest": "lowest", "lowest": "highest",
    "up": "down", "down": "up", "left": "right", "right": "left", "yes": "no", "no": "yes",
    "pay": "get", "get": "pay", "first": "last", "last": "first", "not": "", "outright": "",
    "at most": "at least", "at least": "at most", "any": "no", "each": "a",
}  # fmt: skip
WORD = re.compile(r"(?<!\w)\d+(?!\w)|[<>]=?|(?<= )[-+*](?= [^|])|\bat (?:most|least)\b|\b[a-z]+\b")
NO_LOGIC = re.compile(
    r'\s*(#|"|$|(source|phase|assumed|gap|erratum|text|off sheet|kept|negated|adjective|opposite'
    r"|says|question|note|reads|sealed|means|base rule)\b|(most|fewest) \")"
)
DECLARES_INPUT = re.compile(r"(fact|kind)\b")
NO_STEP = re.compile(
    r"\s*((when|legal|only|asks|price|pay|get|limit|forced|involves|in part|silent|else|end|dice"
    r"|derived|include|ties|and|or|to)\b|[|=(])"
)

REARRANGEMENTS = {
    r"\(([^():]*)\)": r"\1",
    r"(\w+(?:: [^,)]+)?), (\w+(?:: [^,)]+)?)": r"\2, \1",
    r"(\d)\.\.(?![\d£])": r"\1..5",
    r"(?<=: )0\.\.(?!\d)": "number",
    r"^fact(?=.*: (0\.\.|yes/no)$)": "tally",
    r"\ban? (?!chosen)": "a chosen ",
}


class Edit(NamedTuple):
    sort: str  # number, operator, order, removal or slip
    path: str
    line: int
    what: str
    start: int  # the lines from `start` to `end` give way to `lines`
    end: int
    lines: tuple

    def __str__(self):
        return f"{self.path}:{self.line}: {self.what}"

    def applied(self, files):
        lines = files[self.path].decode().split("\n")
        lines[self.start : self.end] = self.lines
        return {**files, self.path: "\n".join(lines).encode()}


def indent(line):
    return len(line) - len(line.lstrip())


def block_end(lines, at):
    deeper = (n for n in range(at + 1, len(lines)) if indent(lines[n]) <= indent(lines[at]))
    return next(deeper, len(lines))


def word_edits(path, lines, at):
    line = lines[at]
    code = re.sub(r'"[^"]*"', lambda text: " " * len(text[0]), line)
    for found in WORD.finditer(code):
        word = found[0]
        new = str(int(word) + 1) if word.isdigit() else SWAPS.get(word)
        if new is not None:
            changed = line[: found.start()] + new + line[found.end() + (not new) :]
            sort = "number" if word.isdigit() else "operator"
            what = f"`{word}` at column {found.start() + 1} becomes `{new}`"
            yield Edit(sort, path, at + 1, what, at, at + 1, (changed,))


def line_edits(path, lines, at):
    end = block_end(lines, at)
    if end == at + 1 and not re.match(r"\s*[|=(]", lines[at]):
        yield Edit("removal", path, at + 1, f"`{lines[at].strip()}` is removed", at, end, ())
    pair = lines[at : at + 1] + lines[end : end + 1]
    if len(pair) == 2 and indent(pair[0]) == indent(pair[1]):
        if not any(NO_STEP.match(each) or NO_LOGIC.match(each) for each in pair):
            last = block_end(lines, end)
            what = f"`{lines[at].strip()}` trades places with the next step"
            yield Edit("order", path, at + 1, what, at, last, (*lines[end:last], *lines[at:end]))


def slips_of(files, random):
    """Looser edits, which `check` mostly refuses: one name for another, a line at another depth,
    brackets dropped, and changes to what facts and kinds accept."""
    for path in sorted(each for each in files if each.endswith(".rules")):
        lines = files[path].decode().split("\n")
        for at, line in enumerate(lines):
            if NO_LOGIC.match(line):
                continue
            if DECLARES_INPUT.match(line):
                yield from word_edits(path, lines, at)
            code = re.sub(r'"[^"]*"', lambda text: " " * len(text[0]), line)
            near = re.findall(
                r"[a-z]\w*", re.sub(r'"[^"]*"', "", " ".join(lines[max(0, at - 9) : at + 9]))
            )
            changed = [
                line[: found.start()] + random.choice(near) + line[found.end() :]
                for found in re.finditer(r"(?<=[ (/])[a-z]\w*", code)
                if not line[found.end() :].startswith(' "')  # a new id is a rename, not a slip
            ]
            changed += [line[2:], f"  {line}"] * bool(indent(line))
            changed += [
                re.sub(pattern, new, line, count=1) for pattern, new in REARRANGEMENTS.items()
            ]
            for new in (each for each in changed if each != line):
                yield Edit("slip", path, at + 1, f"becomes `{new}`", at, at + 1, (new,))


def edits_of(files):
    """Prose, and what a fact or kind accepts, are left alone: no example can speak of them."""
    for path in sorted(each for each in files if each.endswith(".rules")):
        lines, owner = files[path].decode().split("\n"), ""
        for at, line in enumerate(lines):
            owner = line if line[:1].isalpha() else owner
            continues = lines[at - 1].endswith(",")
            is_input = DECLARES_INPUT.match(owner) and (line is owner or continues)
            if not (NO_LOGIC.match(line) or is_input or owner.startswith("note")):
                yield from word_edits(path, lines, at)
                yield from line_edits(path, lines, at) if indent(line) else ()
