"""A game's reference pages: Markdown for MkDocs, with every narrowing of each block inside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from botbook.emitters.map_picture import picture
from botbook.emitters.sheets import PAPERS, Sheet
from botbook.emitters.switch import Switch, Variant
from botbook.emitters.templating import render
from botbook.english.blocks import Block, block_id
from botbook.english.document import (
    Documents,
    Narrowing,
    Section,
    all_items,
    narrowings,
    order_of_play,
)
from botbook.english.look_up import answers
from botbook.english.outline import Item, Mark, finished, marks_of
from botbook.english.small_print import with_purse_as_note
from botbook.english.voice import Voice
from botbook.english.words import Text, Word, plain, text
from botbook.model.decks import PARTS
from botbook.model.graph import everything as declarations_of
from botbook.model.version import rules_version

_ON_PHASE_PAGES = ("rule", "table", "note", "ties")
_WORKINGS = {
    "term": "Terms",
    "action": "What actions change",
    "fact": "Facts",
    "tally": "Tallies",
    "kind": "Kinds",
}
_HEADINGS = {  # of the pages after the phases
    "look-up": "A to Z",
    "favors": "Favor index",
    "glossary": "Glossary",
    "examples": "Worked examples",
    "errata": "Errata",
    "open-questions": "Open questions",
    "sheets": "Cheat sheets",
    "workings": "Workings, for authors",
}
_MARKS = {
    "errata": {"erratum": "Corrections"},
    "open-questions": {"gap": "Gaps", "assumed": "Our readings"},
}
PLAY = "order-of-play"
SHEETS_PAGE = "sheets.md"


@dataclass(frozen=True)
class WorkedExample:
    name: str
    rule: str
    facts: dict[str, Any]
    given: list[str]
    deeds: list[str]


@dataclass(frozen=True)
class Marked:
    place: str
    title: Text
    detail: Text
    mark: Mark


def explanation(block: Block) -> Text:
    """What the glossary says of a word that a player meets."""
    if block.keyword == "term":
        return () if block.is_constant else block.text
    return block.meaning or (block.text if block.keyword == "fact" and block.is_rolled else ())


class GamePages:
    def __init__(self, documents: Documents, position: str | None = None) -> None:
        """With a `position` of the switch, the pages hold only its wording and the whole game's."""
        self.game, self.documents = documents.game, documents
        self.switch = Switch(self.game, position)
        self.whole = [
            replace(each, blocks=tuple(with_purse_as_note(self.game, x) for x in each.blocks))
            for each in documents.sections({})
        ]
        placed = [(section, block) for section in self.whole for block in section.blocks]
        self.links = {
            id: f"{self._page_of(section, block)}.html#{block.id}"
            for section, block in placed
            for id in (block.id, *block.columns)
        }
        for guest in documents.hosts:
            host = guest
            while host in documents.hosts:
                host = documents.hosts[host]
            self.links |= {guest: self.links[host]} if host in self.links else {}
        self.links |= {f"phase {each.id}": f"phase-{each.id}.html" for each in self.whole}
        self.links[PLAY] = f"index.html#{PLAY}"
        # A player's text leads only to more of the same.
        self.plain_links = {x.id: self.links[x.id] for _, x in placed if self._is_for_players(x)}
        self.glossary = [x for _, x in placed if self.links[x.id].startswith("glossary")]
        self.named = {plain(x.title).lower(): x.id for x in self.glossary}
        self.at_positions = {
            tuple(fixed.items()): {
                block.id: with_purse_as_note(self.game, block)
                for section in documents.sections(fixed)
                for block in section.blocks
            }
            for fixed in self.switch.positions
        }
        self.said: dict[int, tuple[Item, Text]] = {}
        self.titles = {"index.md": "Overview"}  # in the order of the navigation
        self.titles |= {f"phase-{each.id}.md": plain(each.title) for each in self.whole}
        self.titles |= {
            f"{name}.md": x for name, x in _HEADINGS.items() if name != "favors" or self.game.favors
        }
        self.controls = self.switch.controls()

    def _is_for_players(self, block: Block) -> bool:
        if block.keyword in _ON_PHASE_PAGES:
            is_said = block.keyword != "rule" or any(each.on_sheet for each in block.items)
            return block.keyword == "note" or (block.on_sheet and is_said and not block.is_constant)
        return block.on_sheet and bool(explanation(block))

    def _page_of(self, section: Section, block: Block) -> str:
        if block.keyword in _ON_PHASE_PAGES:
            return f"phase-{section.id}"
        return "glossary" if self._is_for_players(block) else "workings"

    def _blocks(self, fixed: Narrowing) -> dict[str, Block]:
        return self.at_positions[tuple(fixed.items())]

    @cached_property
    def _variants(self) -> dict[str, list[Variant[Block]]]:
        return self.switch.variants(lambda fixed: self._blocks(fixed).items())

    def page(self, name: str, sheets: Sequence[Sheet], examples: Sequence[WorkedExample]) -> str:
        """One of `titles`. Only SHEETS_PAGE needs the sheets."""
        template, values = self._content(name.removesuffix(".md"), sheets, examples)
        return render(
            f"{template}.md.jinja",
            game=self.game,
            heading=self.titles[name],
            links=self.links,
            plain_links=self.plain_links,
            switch=self.controls,
            phases_of_game=self.whole,
            finished=self._finished,
            explanation=explanation,
            picture=picture,
            **values,
        )

    def _content(
        self, name: str, sheets: Sequence[Sheet], examples: Sequence[WorkedExample]
    ) -> tuple[str, dict[str, Any]]:
        """A page's template, and what fills it."""
        match name:
            case "index":
                return "overview", self._overview()
            case "look-up":
                return name, {"names": self._look_up()}
            case "favors":
                return name, {"phases": self._favor_index()}
            case "glossary":
                return name, {"entries": self._by_title(self.glossary), "moved": self._moved(name)}
            case "examples":
                shown = ((x, self._entries(x.blocks, examples)) for x in self.whole)
                return name, {"phases": [(s, [x for x in of if x["examples"]]) for s, of in shown]}
            case "errata" | "open-questions":
                return "marks", {"groups": {x: self._marked(k) for k, x in _MARKS[name].items()}}
            case "sheets":
                offered = (self.switch.when(self.switch.agreeing(x)) for x in narrowings(self.game))
                return name, {"sheets": list(zip(sheets, offered, strict=True)), "papers": PAPERS}
            case "workings":
                return name, {"groups": self._workings()}
        section = next(each for each in self.whole if name == f"phase-{each.id}")
        listed = [each for each in section.blocks if each.keyword in _ON_PHASE_PAGES]
        return "phase", {
            "entries": self._entries([x for x in listed if x.id in self.plain_links], examples),
            "routine": self._entries([x for x in listed if x.id not in self.plain_links]),
            "section": section,
            "moved": self._moved(name, section.id),
        }

    def _entries(
        self, listed: Sequence[Block], examples: Sequence[WorkedExample] = ()
    ) -> list[dict[str, Any]]:
        def worked(id: str) -> Iterator[tuple[WorkedExample, str]]:
            for each in (x for x in examples if x.rule == id and id in self.plain_links):
                live = (x for x in self.switch.agreeing(each.facts) if id in self._blocks(x))
                yield each, self.switch.when(live)

        return [
            {"block": x, "variants": self._variants[x.id], "examples": list(worked(x.id))}
            for x in listed
        ]

    def _by_title(self, listed: list[Block]) -> list[dict[str, Any]]:
        return self._entries(sorted(listed, key=lambda each: (plain(each.title), each.id)))

    def _workings(self) -> dict[str, list[dict[str, Any]]]:
        inner = [x for x in self._blocks({}).values() if self.links[x.id].startswith("workings")]
        return {
            heading: self._by_title(listed)
            for keyword, heading in _WORKINGS.items()
            if (listed := [each for each in inner if each.keyword == keyword])
        }

    def _overview(self) -> dict[str, Any]:
        play, version = self.game.play, rules_version(self.documents.as_read)
        marks = marks_of(Voice(self.game), play.marks) if play else ()
        return {"play": order_of_play(self.game), "marks": marks, "version": version}

    def _moved(self, page: str, phase: str = "") -> list[tuple[str, str]]:
        """The anchors that a page keeps for old links, each with where it now leads."""
        found = []
        for key, each in declarations_of(self.game).items():
            id, was_ruled = block_id(key), each.keyword in (*_ON_PHASE_PAGES, "kind")
            could_be_here = (
                each.phase == phase and was_ruled if phase else each.keyword not in _ON_PHASE_PAGES
            )
            is_here = self.links.get(id, "") == f"{page}.html#{id}"
            if could_be_here and not is_here and each is not self.game.kinds.get(PARTS.id):
                found += [(id, self.links.get(id, ""))] * (each.visibility != "private")
        groups = (f"group-{number}" for number, _ in enumerate(_WORKINGS, 1))
        return sorted(found) + [(id, "workings.html") for id in groups if not phase]

    def _look_up(self) -> list[tuple[str, str, list[Variant[Any]]]]:
        names = self.switch.variants(lambda fixed: answers(self.documents, fixed))
        found: dict[str, tuple[str, list[Variant[Any]]]] = {}
        for name in sorted(names, key=str.lower):
            anchor = "-".join(re.findall(r"[a-z0-9]+", name.lower())) or "name"
            while anchor in found:
                anchor += "-too"
            found[anchor] = name, names[name]
        return [(anchor, *rest) for anchor, rest in found.items()]

    def _favor_index(self) -> list[tuple[Text, list[Variant[tuple[Block, Item]]]]]:
        def favors(section: Section) -> Iterator[tuple[str, tuple[Block, Item]]]:
            ordered = sorted(section.blocks, key=lambda each: each.id not in self.plain_links)
            seen = set()
            for block in ordered:
                head = Block(block.id, block.keyword, block.title, (), when=block.when)
                for item in all_items(block.items):
                    if item.style == "favor" and item.id not in seen:
                        seen.add(item.id)
                        yield item.id, (head, replace(item, text=(), items=(), marks=()))

        variants = self.switch.variants(
            lambda fixed: (x for each in self.documents.sections(fixed) for x in favors(each))
        )
        return [
            (section.title, rows)
            for section in self.whole
            if (rows := [each for id, _ in favors(section) for each in variants[id]])
        ]

    def _marked(self, kind: str) -> list[Variant[Marked]]:
        """Each mark once, by the first thing that a player reads it with."""
        voice, play = Voice(self.game), self.game.play
        steps = tuple(x for each in all_items(order_of_play(self.game)) for x in each.marks)
        of_play = (*marks_of(voice, play.marks), *steps) if play else ()

        def marks(fixed: Narrowing) -> Iterator[tuple[str, Marked]]:
            sections = self.documents.sections(fixed)
            found = [Marked(f"phase {x.id}", x.title, (), m) for x in sections for m in x.marks]
            found += [Marked(PLAY, text("Order of play"), (), each) for each in of_play]
            blocks = self._blocks(fixed).values()
            for block in sorted(blocks, key=lambda x: x.id not in self.plain_links):
                own = [(text(), block.marks), *((i.title, i.marks) for i in all_items(block.items))]
                found += [
                    Marked(block.id, block.title, d, m) for d, x in own for m in x if m.kind == kind
                ]
            first = {each.mark: each for each in reversed(found) if each.mark.kind == kind}
            return ((repr(each), each) for each in found if first.get(each.mark) is each)

        return [each for variants in self.switch.variants(marks).values() for each in variants]

    def _finished(self, item: Item) -> Text:
        if id(item) not in self.said:
            self.said[id(item)] = item, self._with_links(finished(item))
        return self.said[id(item)][1]

    def _with_links(self, words: Text) -> Text:
        """An author's sentence names glossary words without marking them."""
        if not self.named:
            return words
        pattern = r"\b(" + "|".join(map(re.escape, self.named)) + r")\b"
        found: list[Word] = []
        for word in words:
            parts = [] if word.role else re.split(pattern, word.text, flags=re.IGNORECASE)
            linked = (
                Word(x, "ref", self.named[x.lower()]) if x.lower() in self.named else Word(x)
                for x in parts
            )
            found += linked if parts[1:] else [word]
        return tuple(found)
