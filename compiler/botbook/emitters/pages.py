"""A game's reference pages: Markdown for MkDocs, with every narrowing of each block inside."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from botbook.emitters.sheets import PAPERS, Sheet
from botbook.emitters.templating import render
from botbook.english.blocks import Block, block_id
from botbook.english.document import (
    Documents,
    Section,
    all_items,
    describe_narrowing,
    narrowings,
    order_of_play,
)
from botbook.english.outline import Item, Mark, finished
from botbook.english.steps import title
from botbook.english.voice import Voice
from botbook.english.words import Text, capitalised, plain, text
from botbook.model.decks import PARTS
from botbook.model.game import Fact
from botbook.model.graph import everything as declarations_of
from botbook.model.version import rules_version

T = TypeVar("T")

_ON_PHASE_PAGES = ("rule", "table", "note", "ties")
_GLOSSARY = {
    "term": "Terms",
    "action": "What actions change",
    "fact": "Facts",
    "tally": "Tallies",
    "kind": "Kinds",
}


@dataclass(frozen=True)
class Variant(Generic[T]):
    """One wording of something. `when` lists the positions of the switch that show it."""

    content: T
    when: str
    is_whole: bool


@dataclass(frozen=True)
class WorkedExample:
    name: str
    rule: str
    facts: Mapping[str, Any]
    given: list[str]
    deeds: list[str]


@dataclass(frozen=True)
class Marked:
    place: Block
    detail: Text
    mark: Mark


class GamePages:
    def __init__(self, documents: Documents) -> None:
        self.game, self.documents = documents.game, documents
        self.whole = documents.sections({})
        self.positions = list(narrowings(self.game, partial=True))
        self.links = {
            id: f"{self._page_of(section, block)}.html#{block.id}"
            for section in self.whole
            for block in section.blocks
            for id in (block.id, *block.columns)
        }
        self.titles: dict[str, str] = {}

    def _page_of(self, section: Section, block: Block) -> str:
        return f"phase-{section.id}" if block.keyword in _ON_PHASE_PAGES else "glossary"

    def _key(self, fixed: Mapping[str, Any]) -> str:
        return (
            "/".join(str(fixed.get(name, "")).lower() for name in self.game.settings.narrow) + "/"
        )

    def _variants(
        self, extract: Callable[[Sequence[Section]], Iterator[tuple[str, T]]]
    ) -> dict[str, list[Variant[T]]]:
        """For each thing that `extract` names, its distinct wordings under every narrowing."""
        seen: dict[str, dict[T, list[str]]] = {}
        for fixed in self.positions:
            for id, content in extract(self.documents.sections(fixed)):
                seen.setdefault(id, {}).setdefault(content, []).append(self._key(fixed))
        return {
            id: [Variant(c, self._when(keys), self._key({}) in keys) for c, keys in found.items()]
            for id, found in seen.items()
        }

    def _when(self, keys: list[str]) -> str:
        return "" if len(keys) == len(self.positions) else " ".join(keys)

    def pages(self, sheets: list[Sheet], examples: list[WorkedExample]) -> dict[str, str]:
        """File name to content, in the order of the navigation."""
        blocks = self._variants(lambda sections: ((b.id, b) for s in sections for b in s.blocks))

        def entries(listed: list[Block]) -> list[dict[str, Any]]:
            return [{"block": each, "variants": blocks[each.id]} for each in listed]

        everything = [block for section in self.whole for block in section.blocks]
        found = {"index.md": self._page("overview", "Overview", play=order_of_play(self.game))}
        for section in self.whole:
            listed = [each for each in section.blocks if each.keyword in _ON_PHASE_PAGES]
            listed.sort(
                key=lambda each: (each.is_constant or not each.on_sheet) and each.keyword == "table"
            )  # data last
            page = self._page(
                "phase",
                plain(section.title),
                entries=entries(listed),
                section=section,
                retired=self._retired(section.id),
            )
            found[f"phase-{section.id}.md"] = page
        if self.game.favors:
            found["favors.md"] = self._page("favors", "Favor index", phases=self._favor_index())
        groups = {
            heading: entries(sorted(listed, key=lambda each: (plain(each.title), each.id)))
            for keyword, heading in _GLOSSARY.items()
            if (listed := [each for each in everything if each.keyword == keyword])
        }
        found["glossary.md"] = self._page(
            "glossary", "Glossary", groups=groups, retired=self._retired("")
        )
        worked = [
            (each, self._when(self._showing(each))) for each in examples if each.rule in self.links
        ]
        found["examples.md"] = self._page("examples", "Worked examples", examples=worked)
        for name, heading, kinds in (
            ("errata", "Errata", {"erratum": "Corrections"}),
            ("open-questions", "Open questions", {"gap": "Gaps", "assumed": "Our readings"}),
        ):
            marked = {label: self._marked(kind) for kind, label in kinds.items()}
            found[f"{name}.md"] = self._page("marks", heading, groups=marked)
        keys = [self._key(fixed) for fixed in narrowings(self.game)]
        rows = [
            (each, self._when(self._offering(key))) for each, key in zip(sheets, keys, strict=True)
        ]
        found["sheets.md"] = self._page("sheets", "Cheat sheets", sheets=rows, papers=PAPERS)
        self.titles = dict(zip(found, self.titles.values(), strict=True))
        return found

    def _retired(self, phase: str) -> list[str]:
        """The anchors that a phase's page, or else the glossary, keeps for old links."""
        found = []
        for key, each in declarations_of(self.game).items():
            has_page = each.keyword in _ON_PHASE_PAGES or bool(getattr(each, "ties", ()))
            if block_id(key) not in self.links and each.phase * has_page == phase:
                found += [block_id(key)] * (each is not self.game.kinds.get(PARTS.id))
            elif has_page and each.keyword == "kind" and not phase:
                found.append(block_id(key))  # where it stood before it had ties
        return sorted(found)

    def _showing(self, example: WorkedExample) -> list[str]:
        return [
            self._key(fixed)
            for fixed in self.positions
            if all(example.facts.get(name, value) == value for name, value in fixed.items())
            and any(b.id == example.rule for s in self.documents.sections(fixed) for b in s.blocks)
        ]

    def _offering(self, sheet_key: str) -> list[str]:
        keys = map(self._key, self.positions)
        parts = sheet_key.split("/")
        return [
            k
            for k in keys
            if all(a == b or not a or not b for a, b in zip(k.split("/"), parts, strict=True))
        ]

    def _favor_index(self) -> list[tuple[Text, list[Variant[tuple[Block, Item]]]]]:
        def favors(section: Section) -> Iterator[tuple[str, tuple[Block, Item]]]:
            for block in section.blocks:
                head = Block(block.id, block.keyword, block.title, (), when=block.when)
                for item in all_items(block.items):
                    if item.style == "favor":
                        yield item.id, (head, replace(item, text=(), items=(), marks=()))

        variants = self._variants(lambda sections: (x for each in sections for x in favors(each)))
        return [
            (section.title, rows)
            for section in self.whole
            if (rows := [each for id, _ in favors(section) for each in variants[id]])
        ]

    def _marked(self, kind: str) -> list[Variant[Marked]]:
        def marks(sections: Sequence[Section]) -> Iterator[tuple[str, Marked]]:
            for block in (each for section in sections for each in section.blocks):
                place = Block(block.id, block.keyword, block.title, ())
                own = [(text(), block.marks), *((i.title, i.marks) for i in all_items(block.items))]
                for detail, mark in dict.fromkeys((d, m) for d, found in own for m in found):
                    if mark.kind == kind:
                        yield f"{block.id} {detail} {mark}", Marked(place, detail, mark)

        return [each for variants in self._variants(marks).values() for each in variants]

    def _switch(self) -> list[dict[str, Any]]:
        voice, controls = Voice(self.game), []
        for name in self.game.settings.narrow:
            fact = self.game.get(name, Fact)
            options = {
                str(value).lower(): plain(
                    capitalised(text(describe_narrowing(self.game, {name: value})))
                )
                for value in self.game.values(fact.type)
            }
            controls.append({"name": name, "label": plain(title(voice, fact)), "options": options})
        return controls

    def _page(self, template: str, heading: str, **values: Any) -> str:
        self.titles[f"{template} {len(self.titles)}"] = heading
        return render(
            f"{template}.md.jinja",
            game=self.game,
            heading=heading,
            links=self.links,
            switch=self._switch(),
            phases_of_game=self.whole,
            version=rules_version(self.game) if template == "overview" else "",
            finished=finished,
            **values,
        )
