"""What stands on a sheet, in reading order, with like neighbours merged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, takewhile

from botbook.english import small_print
from botbook.english.blocks import Block
from botbook.english.document import Documents, Narrowing, Section
from botbook.english.outline import Item, Mark
from botbook.english.tables import Box
from botbook.english.words import Text, capitalised, plain, text, without_span
from botbook.model.graph import reachable


@dataclass(frozen=True)
class Group:
    when: Text
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Part:
    title: Text
    source: str
    groups: tuple[Group, ...]
    marks: tuple[Mark, ...] = ()
    id: str = ""  # of its phase


def parts(documents: Documents, fixed: Narrowing) -> list[Part]:
    game, sections = documents.game, documents.sections(fixed)
    everything = [block for section in sections for block in section.blocks]
    uses = {id: block.uses for block in everything for id in (block.id, *block.columns)}

    printed = _moved_to_their_use([_printed(each, documents) for each in sections])

    def plain_part(title: str, blocks: list[Block]) -> Part:
        return Part(text(title), "", (Group((), tuple(blocks)),) * bool(blocks))

    found = [
        plain_part(small_print.OPENING, small_print.opening_blocks(game, fixed, everything)),
        *(_part(each, _reading_order(x, uses)) for each, x in zip(sections, printed, strict=True)),
        plain_part(small_print.CLOSING, small_print.closing_blocks(game, fixed, everything)),
    ]
    return [each for each in found if each.groups or each.marks]


def _printed(section: Section, documents: Documents) -> list[Block]:
    """An action's condition stands with the rules. What it changes is in the small print."""
    found = []
    for block in (each for each in section.blocks if each.on_sheet):
        if block.keyword == "action":
            found += [replace(block, items=(), marks=())] if block.text else []
        elif block.keyword == "rule":
            found += [block] if any(item.on_sheet for item in block.items) else []
        elif block.keyword in ("fact", "tally", "kind"):
            words = block.meaning or block.text * documents.game.settings.hides_bookkeeping
            found += [replace(block, keyword="term", text=words)] * bool(words)
        elif block.text or block.table:
            is_needed = block.id in documents.drafter.unused or block.id in documents.drafter.untold
            found += [block] if not block.is_constant or is_needed else []
    return found


def _moved_to_their_use(sections: list[list[Block]]) -> list[list[Block]]:
    """A word that only one section needs is explained there."""
    needs = [frozenset().union(*(block.uses for block in each)) for each in sections]
    found: list[list[Block]] = [[] for _ in sections]
    moved: list[tuple[int, Block]] = []
    for home, blocks in enumerate(sections):
        for block in blocks:
            users = [index for index, each in enumerate(needs) if block.id in each]
            if block.keyword == "term" and len(users) == 1 and users != [home]:
                moved.append((users[0], block))
            else:
                found[home].append(block)
    for index, block in moved:
        found[index].append(block)
    return found


def _reading_order(
    blocks: list[Block], uses: dict[str, frozenset[str]]
) -> list[tuple[Text, Block]]:
    """Each block with its condition. What a rule needs follows the first that does."""
    waiting = [block for block in blocks if block.keyword in ("table", "term", "action")]
    followers: dict[str, list[Block]] = {}
    rules = {block.id for block in blocks if block.keyword == "rule"}
    direct = uses | dict.fromkeys(rules, frozenset[str]())
    for rule in (block for block in blocks if block.id in rules):
        needed = reachable(direct, uses[rule.id])
        followers[rule.id] = [block for block in waiting if needed & {block.id, *block.columns}]
        waiting = [block for block in waiting if block not in followers[rule.id]]
    placed = {block.id for each in followers.values() for block in each}
    return [
        (block.when, each)
        for block in blocks
        if block.id not in placed
        for each in (block, *followers.get(block.id, ()))
    ]


def _part(section: Section, blocks: list[tuple[Text, Block]]) -> Part:
    called = {id for _, block in blocks for id in block.uses}
    groups = []
    for when, run in groupby(blocks, lambda pair: pair[0]):
        listed = [replace(x, items=_paired(x.items)) for x in _stacked([x for _, x in run])]
        first = listed[0]
        is_told = plain(first.title) in plain(when or section.title) and first.keyword == "rule"
        is_offer = bool(when) and all(x.style == "favor" or not x.on_sheet for x in first.items)
        if first.items and first.id not in called and (is_told or is_offer):
            listed[0] = replace(first, title=())
        groups.append(Group(_under_heading(when, section.title), tuple(listed)))
    return Part(section.title, section.source, tuple(groups), section.marks, section.id)


def _under_heading(when: Text, title: Text) -> Text:
    """Under the heading Mayor, "If you are Mayor" is "You"."""
    found = re.fullmatch(r"If (you|an? \w+|the \w+) (?:is|are|holds?) (.+)", plain(when))
    if not found or plain(title) not in (found[2], f"{found[2]}s"):
        return when
    return capitalised(text(found[1]))


def _stacked(blocks: Sequence[Block]) -> list[Block]:
    """Tables of one row over the same headings become one table."""

    def heads(block: Block) -> object:
        is_row = len(block.table) == 2 and all(box.is_head for box in block.table[0])
        return block.table[0] if is_row and not (block.text or block.records) else id(block)

    found: list[Block] = []
    for _, run in groupby(blocks, heads):
        first, *others = tables = list(run)
        is_named = bool(others) and not first.table[1][0].text
        if not others or (first.table[1][0].is_head and not is_named):
            found += map(_titled_inside, tables)
            continue
        top = first.table[0] if is_named else (Box((), is_head=True), *first.table[0])
        rows = [(Box(x.title, is_head=True), *x.table[1][is_named:]) for x in tables]
        marks = tuple(dict.fromkeys(mark for each in tables for mark in each.marks))
        found.append(replace(first, title=(), table=(top, *rows), marks=marks))
    return found


def _titled_inside(block: Block) -> Block:
    """The title stands in the corner that the table has free."""
    if len(block.table) != 2 or block.text or block.table[1][0].text:
        return block
    top, (_, *cells) = block.table
    return replace(block, title=(), table=(top, (Box(block.title, is_head=True), *cells)))


def _paired(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """Several pairs such as "Give it a red die" and "Take a red die" make a table."""
    pairs = [_pair(*each) for each in pairwise(items)]
    found, index = list[Item](), 0
    while index < len(items):
        alike = next((list(each) for _, each in groupby(pairs[index::2], _verbs)), [])
        run, item = [each for each in alike if each], items[index]
        found += run if run[1:] else [replace(item, items=_paired(item.items))]
        index += 2 * len(run) if run[1:] else 1
    return tuple(found)


def _verbs(pair: Item | None) -> tuple[str, str] | None:
    return (plain(pair.title), plain(pair.twin.title)) if pair and pair.twin else None


def _pair(first: Item, second: Item) -> Item | None:
    if not (shared := _shared_ending(first, second)):
        return None
    ends = [len(plain(each.title)) for each in (first, second)]
    twin = replace(second, title=without_span(second.title, ends[1] - shared, ends[1]))
    verb = without_span(first.title, ends[0] - shared, ends[0])
    ending = without_span(first.title, 0, ends[0] - shared + 1)
    return replace(first, title=verb, twin=twin, ending=ending)


def _shared_ending(first: Item, second: Item) -> int:
    """Its length, if it starts with an article and leaves each of them a verb."""
    pair = (first, second)
    if not all(
        x.style == "favor"
        and not (x.text or x.terms or x.items or x.marks or x.forced)
        and all(plain(tag.amount).isdigit() for tag in x.prices)
        for x in pair
    ):
        return 0
    words = [plain(each.title).split(" ") for each in pair]
    same = [
        a for a, _ in takewhile(lambda x: x[0] == x[1], zip(*map(reversed, words), strict=False))
    ]
    is_noun = len(same) > 1 and same[-1] in ("a", "an", "the") and min(map(len, words)) > len(same)
    return len(" ".join(same)) + 1 if is_noun else 0
