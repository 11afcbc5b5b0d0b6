"""Cheat sheets: the data that the Typst template lays out, and the PDF."""

import json
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from botbook.emitters.artwork import NO_ARTWORK, Artwork
from botbook.emitters.map_picture import picture
from botbook.emitters.narrow_tables import fitted
from botbook.emitters.templating import template_text
from botbook.english import leaf
from botbook.english.blocks import Block
from botbook.english.by_case import describe_narrowing
from botbook.english.document import Documents, Narrowing, all_items
from botbook.english.outline import Item, Mark, Tag, finished
from botbook.english.small_print import closing_blocks, opening_blocks
from botbook.english.words import Text, capitalised, joined, plain, sentence, text
from botbook.model.game import Fact, Game
from botbook.model.version import fingerprint

PAPERS = {"a4": "a4", "letter": "us-letter"}
_SHORT = 25_000  # characters of JSON: about what one page holds in larger type
_NOT_PRINTED = ("id", "keyword", "style", "pieces", "picture", "icon")
Json = dict[str, Any]


@dataclass(frozen=True)
class Sheet:
    name: str  # such as bot-calm-1
    label: str
    version: str
    game: Game
    parts: list[leaf.Part]

    @cached_property
    def data(self) -> Json:
        blocks = [block for part in self.parts for group in part.groups for block in group.blocks]
        books = Counter(_book(part.source) for part in self.parts)
        book = next((each for each, count in books.most_common() if each and count > 2), "")
        writer = _Writer(self.game, _price_scale(self.game, blocks))
        sections = [writer.section(part, book) for part in self.parts]
        written = json.dumps(sections)
        return {
            "is_short": len(written) < _SHORT,
            "has_readings": '"assumed": true' in written,
            "title": self.game.settings.title,
            "label": self.label[:1].upper() + self.label[1:],
            "credits": self.game.settings.credits,
            "version": self.version,
            "book": book,
            "scale": writer.legend(),
            "has_favors": bool(self.game.favors),
            "sections": sections,
        }

    def sealed_share(self) -> tuple[int, int]:
        """How many of its words are an author's wording, and how many it has."""

        def count(part: Any) -> tuple[int, int]:
            if isinstance(part, str):
                return 0, len(part.split())
            pairs = part.items() if isinstance(part, dict) else ()
            inner = [count(x) for name, x in pairs if name not in _NOT_PRINTED]
            inner += [count(each) for each in part] if isinstance(part, list) else []
            own = count(part["text"])[1] if pairs and part.get("sealed") else 0
            return own + sum(x for x, _ in inner), sum(x for _, x in inner)

        return count(self.data)

    def file_name(self, paper: str) -> str:
        return f"{self.name}-{paper}.pdf"


def sheet(documents: Documents, fixed: Narrowing) -> Sheet:
    game, parts = documents.game, leaf.parts(documents, fixed)
    # The version is this sheet's own, and ignores the order of blocks: only a sheet whose rules
    # changed goes stale. Those include the rules that it leans on and leaves off.
    sections = documents.sections(fixed)
    blocks = [x for each in sections for x in each.blocks if _counts(x)]
    blocks += [
        x for part in (parts[:1] + parts[-1:]) for g in part.groups for x in g.blocks if not x.id
    ]
    titles = [[plain(part.title), _doubts(part.marks)] for part in parts]
    version = fingerprint([sorted(map(_digest, blocks)), titles])
    return Sheet(*name_and_label(game, fixed), version, game, parts)


def name_and_label(game: Game, fixed: Narrowing) -> tuple[str, str]:
    name = "-".join([game.id, *map(str, fixed.values())]).lower()
    return name, describe_narrowing(game, fixed) or "full reference"


def differ(old: Documents, new: Documents, fixed: Narrowing) -> bool:
    """Whether the two sheets have different versions. Mostly that shows without wording them."""
    drafts = [{x.likeness: x for x in each.drafts(fixed)} for each in (old, new)]
    own = [[x for key, x in a.items() if key not in b] for a, b in (drafts, drafts[::-1])]
    was, now = ([_digest(x) for x in map(new.block, each) if _counts(x)] for each in own)
    if sorted(was) != sorted(now):
        return True
    frames = [
        (x.phases, x.play, opening_blocks(x, fixed, ()), closing_blocks(x, fixed, ()))
        for x in (old.game, new.game)
    ]
    is_alike = not any(own) and frames[0] == frames[1]
    return not is_alike and sheet(old, fixed).version != sheet(new, fixed).version


def _counts(block: Block) -> bool:
    return block.on_sheet or block.keyword != "note"


def _digest(block: Block) -> str:
    """Ids are not printed, so renaming one leaves a sheet current."""
    known = vars(block)
    if "_digest" not in known:
        rows = [[(plain(box.text), box.span) for box in row] for row in block.table]
        words = (block.title, block.when, block.text, block.small_print, block.meaning)
        steps = [_tree(block.items), block.full and _digest(block.full)]
        shown = [block.on_sheet, _doubts(block.marks)]
        known["_digest"] = fingerprint([list(map(plain, words)), rows, steps, shown])
    return str(known["_digest"])


def _tree(items: tuple[Item, ...]) -> list[object]:
    def own(item: Item) -> list[object]:
        tags = [(x.direction, plain(x.amount), plain(x.when)) for x in item.prices]
        words = [plain(each) for each in (item.title, item.text, item.terms)]
        return [words, tags, item.forced, item.numbered, item.on_sheet, _doubts(item.marks)]

    return [[own(each), _tree(each.items)] for each in items]


def _doubts(marks: tuple[Mark, ...]) -> Json:
    """An erratum's mark goes on every sheet, and is no reason to reprint one."""
    return _remarks(tuple(each for each in marks if each.kind != "erratum"))


def _remarks(marks: tuple[Mark, ...]) -> Json:
    """A reading is only flagged, as the site has its words. A gap must be seen at the table."""
    labels = {"gap": "Open question: ", "erratum": "Erratum, "}
    return {
        "assumed": any(mark.kind == "assumed" for mark in marks),
        "remarks": [labels[m.kind] + plain(sentence(m.text)) for m in marks if m.kind in labels],
    }


def _book(source: str) -> str:
    found = re.fullmatch(r"(.+?),? pp?\. .+", source)
    return found[1] if found else ""


def _price_scale(game: Game, blocks: list[Block]) -> Fact | None:
    """The fact by which so many prices go that they are printed in its order, as 6/4/3."""
    items = (x for block in blocks for x in all_items(block.items))
    keys = Counter(x.prices[0].key for x in items if x.prices and x.prices[0].key)
    for key, count in keys.most_common(1):
        fact = game.declarations[key]
        if count > 3 and isinstance(fact, Fact) and fact.type.kind and not fact.params:
            return fact
    return None


def _rich(words: Text) -> str | list[str | Json]:
    if all(word.role != "icon" for word in words):
        return plain(words)
    return [{"icon": x.target, "text": x.text} if x.role == "icon" else x.text for x in words]


@dataclass(frozen=True)
class _Writer:
    game: Game
    scale: Fact | None

    def legend(self) -> str:
        return "/".join(self.game.kinds[self.scale.type.kind].labels) if self.scale else ""

    def section(self, part: leaf.Part, book: str) -> Json:
        source = part.source.removesuffix(f", {plain(part.title)}")
        return {
            "id": part.id,
            "title": _rich(part.title),
            "source": source[len(book) :].lstrip(", ").replace(" ", "")
            if book and _book(source) == book
            else source.replace("p. ", "p."),
            "groups": [
                {"when": _rich(each.when), "blocks": list(map(self.block, each.blocks))}
                for each in part.groups
            ],
            **_remarks(part.marks),
        }

    def block(self, block: Block) -> Json:
        rows = [
            [{"text": _rich(x.text), "span": x.span, "head": x.is_head} for x in row]
            for row in block.table
        ]
        drawn = picture(block.links)
        return {
            "id": block.id,
            "keyword": block.keyword,
            "title": _rich(block.title),
            "when": plain(block.when),
            "text": _rich(block.text),
            "items": [self.item(item) for item in block.items if item.on_sheet],
            "table": rows,
            "pieces": fitted(block.table, _rich),
            "picture": drawn and {"svg": drawn.svg("black", "white"), "width": drawn.width},
            "sealed": block.is_sealed,
            **_remarks(block.marks),
        }

    def item(self, item: Item) -> Json:
        if item.style == "favor" and not item.self_explaining:
            title = item.title if item.twin else sentence(item.title)
            item = replace(item, text=joined([x for x in (title, item.text) if x], " "))
        item = _with_short_prices(item)
        twin = item.twin and self.item(item.twin)
        if twin and item.twin:
            twin["text"] = _rich(item.twin.title)
        return {
            "id": item.id,
            "style": item.style,
            "text": _rich(finished(item)),
            "numbered": item.numbered,
            "forced": item.forced,
            "prices": self.prices(item.prices),
            "items": [self.item(each) for each in item.items if each.on_sheet],
            "twin": twin,
            "ending": _rich(capitalised(item.ending)),
            "sealed": item.is_sealed and item.style != "favor",
            **_remarks(item.marks),
        }

    def prices(self, tags: tuple[Tag, ...]) -> list[Json]:
        is_short = all(x.direction and len(plain(x.amount)) < 3 for x in tags)
        if not (tags and self.scale and tags[0].key == self.scale.id and is_short):
            return [
                {"direction": x.direction, "amount": plain(x.amount), "when": plain(x.when)}
                for x in tags
            ]

        def amounts(direction: str) -> str:
            assert self.scale
            own = {c: plain(x.amount) for x in tags if x.direction == direction for c in x.cases}
            return "/".join(own.get(x, "–") for x in self.game.kinds[self.scale.type.kind].values)

        ways = dict.fromkeys(each.direction for each in tags)
        return [{"direction": each, "amount": amounts(each), "when": ""} for each in ways]


def _with_short_prices(item: Item) -> Item:
    """A price's box has room for a letter."""
    sums = list(dict.fromkeys(tag.amount for tag in item.prices if not plain(tag.amount).isdigit()))
    if len(sums) != 1 or not all(tag.direction for tag in item.prices):
        return item
    boxes = (replace(x, amount=text("X")) if x.amount in sums else x for x in item.prices)
    terms = joined([part for part in (sentence(text("X is ", sums[0])), item.terms) if part], " ")
    return replace(item, prices=tuple(boxes), terms=terms)


def pdf(printed: Sheet, paper: str, artwork: Artwork = NO_ARTWORK, address: str = "") -> bytes:
    """No font of the machine's and no date, so that every machine gives the same bytes."""
    import typst

    extras = {"address": address, "fonts": artwork.font_families()}
    inputs = {"sheet": json.dumps(printed.data | extras), "paper": PAPERS[paper]}
    source = template_text("sheet.typ").encode()
    # Typst keeps what it laid out for ten compiles. An empty one in between halves that memory.
    typst.compile(b"", ignore_system_fonts=True)
    return artwork.compiled(source, inputs)
