"""The arguments of the action, rule or value that is being typed."""

import re
from typing import NamedTuple

from botbook.editor.names import STRING
from botbook.editor.reading import Reading
from botbook.model import expressions as e
from botbook.model.game import Action, Declaration, Rule, Valued

_TOKEN = re.compile(r"[£$€]?\w+|\S")
_LINKS = ("to", "from", "on", "for", ",")


class Signature(NamedTuple):
    label: str
    params: list[str]  # each a part of the label
    phrase: str

    @property
    def with_phrase(self) -> str:
        return f"{self.label} “{self.phrase}”" if self.phrase else self.label


def signature(each: Declaration) -> Signature:
    params = [f"{param.name}: {_typed(param.type)}" for param in each.params]
    label = f"{each.id} ({', '.join(params)})" if params else each.id
    label += f": {_typed(each.type)}" if isinstance(each, Valued) else ""
    return Signature(label, params, "".join(map(_as_typed, each.phrase)))


def _typed(of: e.Type) -> str:
    if of.kind:
        return of.kind if of.base == "kind" else f"{of.base} of {of.kind}"
    if of.base == "flag":
        return "yes/no"
    if of.low is None or of == e.Type("money", low=0):
        return of.base
    return f"{'money ' * (of.base == 'money')}{of.low}..{'' if of.high is None else of.high}"


def _as_typed(part: str | e.Plural | e.Expr) -> str:
    if isinstance(part, e.Plural):
        return f"[{part.one}/{part.many}]" if part.one else f"[{part.many}]"
    return (
        part if isinstance(part, str) else f"{{{getattr(part, 'id', getattr(part, 'name', '…'))}}}"
    )


def being_called(
    reading: Reading, path: str, number: int, column: int
) -> tuple[Signature, int] | None:
    """With the parameter that the cursor is at. The line need not parse yet."""
    placed, lines = reading.line_at(path, number), reading.lines(path)
    first = placed.line.at.line if placed else number
    before = " ".join([*lines[first - 1 : number - 1], lines[number - 1][: column - 1]])
    if not before.startswith(" ") and "=" not in before:
        return None
    words, declared = _TOKEN.findall(STRING.sub("", before)), reading.game.declarations
    done = words[:-1] if re.search(r"\w$", before) else words  # without the one being typed
    joins = 0
    while done[-1 - 2 * joins : len(done) - 2 * joins] in (["of"], ["in"]):
        joins += 1
        value = declared.get("".join(done[-2 * joins :][:1]))
        if isinstance(value, Valued) and value.params:
            return signature(value), min(joins, len(value.params)) - 1
    name, *rest = (words[1:] if words[:1] == ["do"] else words) or [""]
    called = declared.get(name)
    if not isinstance(called, Rule | Action) or not called.params:
        return None
    return signature(called), _next_parameter(reading, called, rest)


def _next_parameter(reading: Reading, called: Rule | Action, words: list[str]) -> int:
    """Arguments go by type, and then by order."""
    arguments: list[list[str]] = [[]]
    depth = 0
    for word in words:
        depth += (word == "(") - (word == ")")
        if word in _LINKS and not depth:
            arguments += [[]] * bool(arguments[-1])
        else:
            arguments[-1] = [*arguments[-1], word]
    free, taken = list(range(len(called.params))), 0
    for argument in arguments:
        fitting = [x for x in free if _may_be(reading, argument, called.params[x].type)]
        taken = (fitting or free or [taken])[0]
        free = [each for each in free if each != taken]
    return taken


def _may_be(reading: Reading, words: list[str], wanted: e.Type) -> bool:
    symbols = reading.symbols
    name = next((x for x in words if x not in ("a", "an", "chosen", "each", "of", "(")), "")
    if wanted.kind and name in symbols.values(wanted):
        return True
    if isinstance(found := symbols.declarations.get(name), Valued):
        return symbols.fits(found.type, wanted)
    if name in symbols.kinds:
        return symbols.fits(e.Type("kind", name), wanted)
    return wanted.numeric and name.lstrip("£$€").isdigit()
