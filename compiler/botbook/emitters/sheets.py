"""Cheat sheets: the data that the Typst template lays out, and the PDF."""

import json
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from botbook.emitters.templating import template_text
from botbook.english import small_print
from botbook.english.blocks import Block
from botbook.english.document import Documents, Narrowing, all_items, describe_narrowing
from botbook.english.outline import Item, Mark, finished
from botbook.english.words import Text, joined, plain, sentence, text
from botbook.model.game import Game
from botbook.model.graph import reachable
from botbook.model.version import fingerprint

PAPERS = {"a4": "a4", "letter": "us-letter"}
Part = tuple[Text, str, list[tuple[Text, Block]]]  # a title, a source, blocks with their conditions


@dataclass(frozen=True)
class Sheet:
    name: str  # such as bot-calm-1
    label: str
    version: str
    game: Game
    parts: list[Part]
    is_narrowed: bool

    @property
    def data(self) -> dict[str, Any]:
        return {
            "title": self.game.settings.title,
            "label": self.label[:1].upper() + self.label[1:],
            "credits": self.game.settings.credits,
            "version": self.version,
            "has_favors": bool(self.game.favors),
            "sections": [
                {"title": plain(title), "source": source, "groups": _groups(x, self.is_narrowed)}
                for title, source, x in self.parts
            ],
        }

    def file_name(self, paper: str) -> str:
        return f"{self.name}-{paper}.pdf"


def sheet(documents: Documents, fixed: Narrowing) -> Sheet:
    game, narrowed = documents.game, bool(fixed)
    sections = documents.sections(fixed)
    everything = [block for section in sections for block in section.blocks]
    uses = {id: block.uses for block in everything for id in (block.id, *block.columns)}
    parts = [
        (section.title, section.source, _reading_order(_in_phase(section.blocks, documents), uses))
        for section in sections
    ]
    opening = small_print.opening_blocks(game, fixed, everything)
    closing = small_print.closing_blocks(game, fixed, everything)
    parts.insert(0, (text(small_print.OPENING), "", [((), each) for each in opening]))
    parts.append((text(small_print.CLOSING), "", [((), each) for each in closing]))
    parts = [part for part in parts if part[2]]
    # The version is this sheet's own, and ignores the order of blocks: only a sheet whose rules
    # changed goes stale. Those include the rules that it leans on and leaves off.
    shown = [_words(block, narrowed) for _, _, blocks in parts for _, block in blocks]
    hidden = [_hidden_words(block) for block in everything if block.keyword != "note"]
    titles = [plain(title) for title, _, _ in parts]
    version = fingerprint([sorted(shown), sorted(filter(None, hidden)), titles])
    label = describe_narrowing(game, fixed) or "full reference"
    name = "-".join([game.id, *map(str, fixed.values())]).lower()
    return Sheet(name, label, version, game, parts, narrowed)


def _words(block: Block, narrowed: bool) -> str:
    """Ids are not printed, so renaming one leaves a sheet current."""
    known = vars(block).setdefault("_words", {})

    def without_ids(part: dict[str, Any]) -> dict[str, Any]:
        return {**part, "id": "", "items": [without_ids(each) for each in part["items"]]}

    if narrowed not in known:
        known[narrowed] = fingerprint(without_ids(_block(block, narrowed)))
    return str(known[narrowed])


def _hidden_words(block: Block) -> str:
    known = vars(block)
    if "_hidden" not in known:
        is_whole = block.on_sheet and all(each.on_sheet for each in all_items(block.items))
        rows = [[(plain(box.text), box.span) for box in row] for row in block.table]
        words = [plain(each) for each in (block.title, block.when, block.text, block.small_print)]
        known["_hidden"] = "" if is_whole else fingerprint([words, rows, _tree(block.items)])
    return str(known["_hidden"])


def _tree(items: tuple[Item, ...]) -> list[object]:
    return [[_item(replace(each, items=(), id="", marks=())), _tree(each.items)] for each in items]


def _in_phase(blocks: tuple[Block, ...], documents: Documents) -> list[Block]:
    """An action's condition stands with the rules. What it changes is in the small print."""
    found = []
    for block in (each for each in blocks if each.on_sheet):
        if block.keyword == "action":
            found += [replace(block, items=(), marks=())] if block.text else []
        elif block.keyword == "rule":
            found += [block] if any(item.on_sheet for item in block.items) else []
        elif block.keyword in ("fact", "tally", "kind"):
            found += [replace(block, keyword="term", text=block.meaning)] * bool(block.meaning)
        elif block.text or block.table:
            found += [block] if not block.is_constant or block.id in documents.unused else []
    return found


def _reading_order(
    blocks: list[Block], uses: dict[str, frozenset[str]]
) -> list[tuple[Text, Block]]:
    """Each block with its condition. What a rule needs follows the first that does."""
    waiting = [block for block in blocks if block.keyword in ("table", "term", "action")]
    followers: dict[str, list[Block]] = {}
    rules = {block.id for block in blocks if block.keyword == "rule"}
    direct = {id: found - rules for id, found in uses.items()}
    for rule in (block for block in blocks if block.id in rules):
        needed = reachable(direct, [rule.id])
        followers[rule.id] = [block for block in waiting if needed & {block.id, *block.columns}]
        waiting = [block for block in waiting if block not in followers[rule.id]]
    placed = {block.id for each in followers.values() for block in each}
    return [
        (block.when, each)
        for block in blocks
        if block.id not in placed
        for each in (block, *followers.get(block.id, ()))
    ]


def _groups(blocks: list[tuple[Text, Block]], narrowed: bool) -> list[dict[str, Any]]:
    return [
        {"when": when, "blocks": [_block(block, narrowed) for _, block in group]}
        for when, group in groupby(blocks, lambda pair: plain(pair[0]))
    ]


def _marks(marks: tuple[Mark, ...], errata: bool = True) -> dict[str, Any]:
    """A reading is only flagged, as the site has its words. A gap must be seen at the table."""
    labels = {"gap": "Open question: ", **({"erratum": "Erratum, "} if errata else {})}
    return {
        "assumed": any(mark.kind == "assumed" for mark in marks),
        "remarks": [labels[m.kind] + plain(sentence(m.text)) for m in marks if m.kind in labels],
    }


def _block(block: Block, narrowed: bool) -> dict[str, Any]:
    source = next((plain(mark.text) for mark in block.marks if mark.kind == "source"), "")
    return {
        "id": block.id,
        "keyword": block.keyword,
        "title": plain(block.title),
        "when": plain(block.when),
        "source": source if block.keyword == "rule" else "",
        "text": plain(block.text),
        "items": [_item(item) for item in block.items if item.on_sheet],
        "table": [
            [{"text": plain(box.text), "span": box.span, "head": box.is_head} for box in row]
            for row in block.table
        ],
        **_marks(block.marks, errata=not narrowed),
    }


def _item(item: Item) -> dict[str, Any]:
    if item.style == "favor" and not item.self_explaining:
        item = replace(item, text=joined([x for x in (sentence(item.title), item.text) if x], " "))
    sums = list(dict.fromkeys(tag.amount for tag in item.prices if not plain(tag.amount).isdigit()))
    if len(sums) == 1 and all(tag.direction for tag in item.prices):  # a box has room for a letter
        boxes = (
            replace(tag, amount=text("X")) if tag.amount in sums else tag for tag in item.prices
        )
        terms = joined(
            [part for part in (sentence(text("X is ", sums[0])), item.terms) if part], " "
        )
        item = replace(item, prices=tuple(boxes), terms=terms)
    return {
        "id": item.id,
        "style": item.style,
        "text": plain(finished(item)),
        "numbered": item.numbered,
        "forced": item.forced,
        "prices": [
            {"direction": tag.direction, "amount": plain(tag.amount), "when": plain(tag.when)}
            for tag in item.prices
        ],
        "items": [_item(each) for each in item.items if each.on_sheet],
        **_marks(item.marks),
    }


def pdf(printed: Sheet, paper: str) -> bytes:
    """Only Typst's own fonts and no date, so that every machine gives the same bytes."""
    import typst

    inputs = {"sheet": json.dumps(printed.data), "paper": PAPERS[paper]}
    source = template_text("sheet.typ").encode()
    # Typst keeps what it laid out for ten compiles. An empty one in between halves that memory.
    typst.compile(b"", ignore_system_fonts=True)
    return typst.compile(source, sys_inputs=inputs, ignore_system_fonts=True)
