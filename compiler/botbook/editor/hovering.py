"""What shows over a line: the name under the cursor, its sentence, and its block on the sheet."""

import re
from collections.abc import Iterator

from botbook.editor.index import Index
from botbook.editor.names import Use
from botbook.editor.reading import Placed
from botbook.english.blocks import Block
from botbook.english.document import Documents
from botbook.english.outline import Item, finished
from botbook.english.words import Text, plain
from botbook.model.graph import key_of, kind_key
from botbook.syntax import lines as n
from botbook.syntax.outline import without_comment

MOST_LINES = 6  # of a declaration that is quoted


def escaped(words: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|#~&$])", r"\\\1", words)


def declaration_of(index: Index, use: Use) -> str:
    """The line that declares a name, as Markdown."""
    for declared in index.declarations(use.symbol)[: not use.declares]:
        path, number = declared.at[:2]
        placed = index.reading.line_at(path, number)
        first, last = (placed.line.at.line, placed.line.at.end[0]) if placed else (number, number)
        lines = [without_comment(each) for each in index.reading.lines(path)[first - 1 : last]]
        quoted = "\n".join(lines[:MOST_LINES] + ["  …"] * bool(lines[MOST_LINES:])).strip()
        fence = "`" * max([2, *map(len, re.findall("`+", quoted))]) + "`"
        return f"{fence}botbook\n{quoted}\n{fence}"
    return ""


def on_the_sheet(documents: Documents, placed: Placed) -> str:
    """A sheet shortens, merges and leaves out, so it may not have a line's own sentence."""
    named = placed.line if isinstance(placed.line, n.Column) else placed.top
    if not isinstance(named, n.Named) or isinstance(named, n.Phase | n.Records):
        return ""
    key = own = kind_key(named.id) if isinstance(named, n.Kind) else str(named.id)
    while key in documents.hosts:
        key = documents.hosts[key]
    draft = next((each for each in documents.drafts({}) if key_of(each.whole) == key), None)
    if not draft or not draft.is_shown:
        return "*It has no entry of its own on the sheet.*"
    block = documents.block(draft)
    if block.is_constant:
        return "*It is printed where it is used.*"
    lead = "On the full sheet" + ", as part of" * (key != own)
    return "\n".join([f"*{lead}:* **{_words(block.title)}**", "", *_lines(block)])


def _words(words: Text) -> str:
    return escaped(plain(words))


def _lines(block: Block) -> Iterator[str]:
    yield from (f"{_words(each)}\n" for each in (block.when, block.text, block.meaning) if each)
    for number, row in enumerate(block.table):
        cells = [_words(box.text) for box in row for _ in range(box.span)]
        yield f"| {' | '.join(cells)} |" + ("\n|" + "---|" * len(cells)) * (not number)
    yield from _items(block.items, False, "")
    yield from [_words(block.small_print)] * (not (block.text or block.items or block.table))


def _items(items: tuple[Item, ...], is_numbered: bool, indent: str) -> Iterator[str]:
    for item in (each for each in items if each.on_sheet):
        tags = (f"{x.direction} {_words(x.amount)} {_words(x.when)}".strip() for x in item.prices)
        head = f"**{_words(item.title)}** ({'; '.join(tags)}) " * (item.style == "favor")
        mark = "1." if is_numbered and item.style != "favor" else "- "
        yield f"{indent}{mark} {head}{_words(finished(item))}"
        yield from _items(item.items, item.numbered, indent + "   ")
