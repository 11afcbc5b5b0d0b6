"""What each name in a rule file stands for."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from botbook.diagnostics import Span
from botbook.editor.reading import Placed, Reading
from botbook.model import expressions as e
from botbook.model.graph import everything
from botbook.model.tree import walk
from botbook.syntax import lines as n
from botbook.syntax import values as v
from botbook.syntax.outline import without_comment
from botbook.syntax.values import Typed, Word, word_at

Space = Literal["name", "kind", "value", "phase", "book", "variable"]

STRING = re.compile(r'"(?:\\.|[^"\\])*"?')
NAME = re.compile(r"\b[a-z][a-z0-9_]*")
_HOLE = re.compile(r"(?<!\{)\{([a-z][a-z0-9_]*)\}")
_SPACES: dict[str, Space] = {  # by the field that a word stands in
    **dict.fromkeys(["id", "ids", "facts", "map", "deck"], "name"),
    **dict.fromkeys(["kind", "players"], "kind"),
    "bank": "value",
    "book": "book",
}


class Symbol(NamedTuple):
    """A value is one symbol in all the kinds that have it. A variable that is named after its
    kind is that kind."""

    space: Space
    name: str
    owner: str = ""  # the declaration that a variable stands in


class Use(NamedTuple):
    at: Span
    symbol: Symbol
    declares: bool = False


def parts_of(node: object) -> Iterator[Typed]:
    """A line, and all its parts; but not the lines under it."""
    if isinstance(node, list):
        yield from (part for each in node for part in parts_of(each))
    elif isinstance(node, Typed):
        yield node
        yield from parts_of([getattr(node, name) for name in node.compared])


class Names:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.known: set[Symbol] = {Symbol("book", str(x)) for x in reading.symbols.books or ()}
        self.owners: dict[str, str] = {}  # by id: the declaration that has its parameters
        placed = [each for path in reading.handbook.lines for each in reading.placed(path)]
        for each in placed:
            self.known.update(use.symbol for use in _declared(each))
            if isinstance(each.line, n.Named):
                self.owners[each.line.id] = owner_of(each)

    def first_known(self, name: str, *spaces: Space, owner: str = "") -> Symbol | None:
        symbols = (Symbol(space, str(name), owner * (space == "variable")) for space in spaces)
        return next((each for each in symbols if each in self.known), None)

    def in_rules(self, path: str) -> list[Use]:
        game, lines = self.reading.game, self.reading.lines(path)
        roots = [*everything(game).values(), *game.phases, game.play, game.purse]
        meant: dict[tuple[int, int, str], tuple[Space, ...]] = {}
        for node in walk([each for each in roots if each and each.at.path == path]):
            if found := _meaning(node):
                meant.setdefault((node.at.line, node.at.column, found[0]), found[1])
        uses: dict[Span, Use] = {}
        unread = set(range(1, len(lines) + 1))
        owners = [""] * (len(lines) + 2)
        for placed in self.reading.placed(path):
            line, owner = placed.line, owner_of(placed)
            if not placed.above:
                owners[line.at.line :] = [owner] * (len(owners) - line.at.line)
            if isinstance(line, n.Broken):
                continue
            unread -= set(range(line.at.line, line.at.end[0] + 1))
            uses |= {each.at: each for each in _declared(placed)}
            for word, spaces in (*_words(placed), *_holes(line, lines)):
                _, row, column, _ = word.place
                is_hole = lines[row - 1][column - 2 : column - 1] == "{"
                spaces = meant.get((row, column - is_hole, word), spaces)
                if symbol := self.first_known(word, *spaces, owner=owner):
                    uses.setdefault(word.at, Use(word.at, symbol))
        for number in unread:  # it did not parse, so its names can only be guessed
            for word in _loose_words(path, number, lines[number - 1]):
                if symbol := self.first_known(word, *_ANY, owner=owners[number]):
                    uses[word.at] = Use(word.at, symbol)
        return sorted(uses.values())


_ANY: tuple[Space, ...] = ("variable", "name", "value", "kind")


def owner_of(placed: Placed) -> str:
    top = placed.top
    return f"{top.node} {top.id}" if isinstance(top, n.Named) else top.node


def _meaning(node: e.Node) -> tuple[str, tuple[Space, ...]] | None:
    """Where the rules could be read, they tell a variable, a value and a declaration apart."""
    if isinstance(node, e.Ref):
        return node.id, ("name",)
    if isinstance(node, e.Variable):
        return node.name.partition("__")[0], ("variable", "kind")
    if isinstance(node, e.Literal) and node.type.kind:
        return str(node.value), ("value",)
    return None


def _declared(placed: Placed) -> Iterator[Use]:
    def use(space: Space, word: Word) -> Use:
        owner = owner_of(placed) * (space == "variable")
        return Use(word.at, Symbol(space, str(word), owner), True)

    for part in parts_of(placed.line):
        match part:
            case n.Phase():
                yield use("phase", part.id)
            case n.Named():
                yield use("kind" if isinstance(part, n.Kind) else "name", part.id)
            case v.KindValue() if not part.id.isdigit():
                yield use("value", part.id)
            case v.Param() if part.type and part.type != v.NamedType(part.id):
                yield use("variable", part.id)
            case v.Group() | n.ForEach() if part.name and part.name != part.kind:
                yield use("variable", part.name)


def _words(placed: Placed) -> Iterator[tuple[Word, tuple[Space, ...]]]:
    """Each name on the line, with what it may be, the likeliest first."""
    line, parent = placed.line, placed.above[-1] if placed.above else None
    is_heading = isinstance(line, n.Row) and parent is not None and parent.under(n.Row)[0] is line
    compared: list[v.Value] = []  # these are read as values of what stands before them
    for part in parts_of(line):
        compared += part.options if isinstance(part, v.IsTest) else ()
        compared += [part.right] if isinstance(part, v.Comparison) else ()
        if isinstance(part, v.Name):
            if is_heading and parent and part.id in _corners(parent):
                yield part.id, _corners(parent)[part.id]
            else:
                is_key = isinstance(line, n.Row | n.Case) or any(x is part for x in compared)
                yield part.id, ("value", *_ANY) if is_key else _ANY
        elif isinstance(part, v.NamedType | v.SequenceType | v.Param):
            yield part.id, ("kind",)
        elif isinstance(part, v.Group | n.ForEach):
            yield from ((x, ("kind",)) for x in (part.kind, part.name) if x)
        else:
            for field in part.compared:
                held = getattr(part, field)
                for word in held if isinstance(held, list) else [held]:
                    if isinstance(word, Word) and (field in _SPACES or field == "keys"):
                        yield (
                            word,
                            _key_spaces(part, word) if field == "keys" else (_SPACES[field],),
                        )


def _key_spaces(table: Typed, key: str) -> tuple[Space, ...]:
    is_param = key in [each.id for each in getattr(table, "params", None) or ()]
    return ("variable", "kind") if is_param else _ANY


def _corners(table: n.Line) -> dict[str, tuple[Space, ...]]:
    """The names in a table's heading that are no values: its first key, and its columns."""
    keys = getattr(table, "keys", None) or [x.id for x in getattr(table, "params", None) or ()]
    found: dict[str, tuple[Space, ...]] = {x.id: ("name",) for x in table.under(n.Column)}
    return found | {key: _key_spaces(table, key) for key in keys[:1]}


def _holes(line: n.Line, lines: list[str]) -> Iterator[tuple[Word, tuple[Space, ...]]]:
    if not isinstance(line, n.Source | n.Erratum | n.Sealed):
        for number in range(line.at.line, line.at.end[0] + 1):
            yield from ((x, _ANY) for x in _in_braces(line.at.path, number, lines[number - 1]))


def _in_braces(path: str, number: int, text: str) -> Iterator[Word]:
    for found in _HOLE.finditer(without_comment(text)):
        yield word_at(found[1], (path, number, found.start(1) + 1, len(found[1])))


def _loose_words(path: str, number: int, text: str) -> Iterator[Word]:
    code = STRING.sub(lambda found: " " * len(found[0]), without_comment(text))
    for found in NAME.finditer(code):
        yield word_at(found[0], (path, number, found.start() + 1, len(found[0])))
    yield from _in_braces(path, number, text)
