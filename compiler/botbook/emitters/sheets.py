"""Cheat sheets: the data that the Typst template lays out, and the PDF."""

import json
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from botbook.emitters.templating import template_text
from botbook.english.document import Block, Documents, Narrowing, describe_narrowing
from botbook.english.outline import Item, Mark, finished
from botbook.english.words import Text, joined, plain, sentence, text
from botbook.model.graph import reachable
from botbook.model.version import fingerprint

PAPERS = {"a4": "a4", "letter": "us-letter"}


@dataclass(frozen=True)
class Sheet:
    name: str  # such as bot-calm-1
    label: str
    version: str
    data: dict[str, Any]

    def file_name(self, paper: str) -> str:
        return f"{self.name}-{paper}.pdf"


def sheet(documents: Documents, fixed: Narrowing) -> Sheet:
    game = documents.game
    sections = documents.sections(fixed)
    uses = {block.id: set(block.uses) for section in sections for block in section.blocks}
    printed: list[dict[str, Any]] = [
        {
            "title": plain(section.title),
            "source": section.source,
            "groups": _groups(blocks, bool(fixed)),
        }
        for section in sections
        if (blocks := _reading_order(list(filter(_is_printed, section.blocks)), uses))
    ]
    # The version is this sheet's own, and ignores the order of blocks: only a sheet whose rules
    # changed goes stale.
    content = [block for each in printed for group in each["groups"] for block in group["blocks"]]
    version = fingerprint(
        [sorted(map(_printed_fingerprint, content)), [each["title"] for each in printed]]
    )
    label = describe_narrowing(game, fixed) or "full reference"
    data = {
        "title": game.settings.title,
        "label": label[:1].upper() + label[1:],
        "credits": game.settings.credits,
        "version": version,
        "has_favors": bool(game.favors),
        "sections": printed,
    }
    return Sheet("-".join([game.id, *map(str, fixed.values())]).lower(), label, version, data)


def _printed_fingerprint(part: dict[str, Any]) -> str:
    """Ids are not printed, so renaming one leaves a sheet current."""
    return fingerprint({**part, "id": "", "items": list(map(_printed_fingerprint, part["items"]))})


def _is_printed(block: Block) -> bool:
    return block.on_sheet and (block.keyword != "rule" or any(i.on_sheet for i in block.items))


def _reading_order(blocks: list[Block], uses: dict[str, set[str]]) -> list[tuple[Text, Block]]:
    """Each block with its condition. A table or term follows the first rule that uses it."""
    waiting = [block for block in blocks if block.keyword in ("table", "term")]
    followers: dict[str, list[Block]] = {}
    rules = {block.id for block in blocks if block.keyword == "rule"}
    direct = {id: found - rules for id, found in uses.items()}
    for rule in (block for block in blocks if block.id in rules):
        needed = reachable(direct, [rule.id])
        followers[rule.id] = [block for block in waiting if block.id in needed]
        waiting = [block for block in waiting if block.id not in needed]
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
        item = replace(item, text=sentence(item.title))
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
    return typst.compile(source, sys_inputs=inputs, ignore_system_fonts=True)
