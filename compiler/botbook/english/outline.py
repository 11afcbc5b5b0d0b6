"""A rule's steps as a nested list of sentences, the way the pages and sheets print them."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal, assert_never

from botbook.english import conditions, sealed
from botbook.english import steps as sentences
from botbook.english.short_lists import as_alternatives
from botbook.english.voice import Voice
from botbook.english.words import (
    Text,
    bracketed,
    capitalised,
    joined,
    plain,
    sentence,
    text,
    without_prefix,
)
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.calls import entry_test, outlasts_its_test, shared_param
from botbook.model.expressions import Selection
from botbook.model.game import Action, is_retired
from botbook.model.ranges import constant, held
from botbook.model.seals import heads_a_list

Style = Literal["step", "case", "favor"]
_LONG_LIST = 4  # preferences
_LONG_TIERS = 140  # characters
_LINKS = ("one where ", "one with ", "the one with ")


@dataclass(frozen=True)
class Mark:
    kind: Literal["source", "assumed", "gap", "erratum"]
    text: Text


@dataclass(frozen=True)
class Tag:
    """One price of a favor. `when` is empty if it is the only one."""

    direction: str
    amount: Text
    when: Text = ()
    cases: tuple[e.Pattern, ...] = ()  # of the table's one key
    key: str = ""  # the fact that is that key


@dataclass(frozen=True)
class Item:
    text: Text
    items: tuple["Item", ...] = ()
    marks: tuple[Mark, ...] = ()
    style: Style = "step"
    numbered: bool = False  # whether the order of its items is a priority
    id: str = ""
    title: Text = ()
    prices: tuple[Tag, ...] = ()
    forced: bool = False
    terms: Text = ()  # a favor's conditions and limits; `text` is its effect
    self_explaining: bool = False  # a favor whose effect needs no title
    on_sheet: bool = True
    is_sealed: bool = False  # the words are an author's
    twin: "Item | None" = None  # the next favor, whose title ends as this one's does
    ending: Text = ()  # those words, which both titles then leave out


def marks_of(voice: Voice, marks: s.Marks, with_source: bool = True) -> tuple[Mark, ...]:
    found = [Mark("source", text(marks.source))] if marks.source and with_source else []
    found += [Mark("assumed", voice.fill(each)) for each in marks.assumed]
    found += [Mark("gap", voice.fill(each)) for each in marks.gaps]
    for erratum in marks.errata:
        found.append(Mark("erratum", text(f"{erratum.date}, {erratum.source}: was {erratum.was}")))
    return tuple(found)


@dataclass(frozen=True)
class Around:
    """What the steps stand in."""

    in_list: bool = False  # a `try` or `share out` treats each of them on its own
    in_pot: bool = False
    moment: str = ""  # for a favor that comes after the steps above it, and not before them


def _is_favor(step: s.Step) -> bool:
    return isinstance(step, s.Favor)


def worded(voice: Voice, wording: s.Wording, beside: s.Steps) -> tuple[Item, ...]:
    """The author's sentences, and then what they do not stand for."""
    said = [Item(each, is_sealed=True) for each in sealed.sentences(voice, wording)]
    parts = [x for each in beside for x in outline(voice, (each,))]
    lists = [each for each in parts if each.style != "favor"]
    if said and heads_a_list(wording) and len(lists) == 1 and lists[0].numbered:
        said[-1] = replace(lists[0], text=said[-1].text, is_sealed=True)
        parts.remove(lists[0])
    return (*said, *sorted(parts, key=lambda each: each.style == "favor"))


def outline(voice: Voice, steps: s.Steps, around: Around | None = None) -> tuple[Item, ...]:
    around = around or Around()
    items: list[Item] = []
    steps = tuple(each for each in steps if not _is_for_old_callers(voice, each))
    if voice.abridges and (early := tuple(takewhile(_is_favor, steps))) not in ((), steps):
        late = outline(voice, steps[len(early) :], around)
        return (*late, *outline(voice, early, replace(around, moment="")))
    for index, step in enumerate(steps):
        if items and (merged := _merged(voice, items[-1], steps[index - 1], step, around)):
            items[-1] = merged
            continue
        takes_the_rest = isinstance(step, s.Pick | s.Draw)
        is_late = voice.abridges and any(each.style != "favor" and each.on_sheet for each in items)
        rest = steps[index + 1 :] if takes_the_rest else ()
        is_last = all(map(_is_favor, steps[index:]))
        moment = ("afterwards" if is_last else "at this point") * is_late
        made = _items(voice, step, rest, replace(around, moment=moment))
        marks = marks_of(voice, step.marks)
        items += [replace(each, marks=marks + each.marks) for each in made[:1]] + made[1:]
        if takes_the_rest:
            break
    return tuple(items)


def _is_for_old_callers(voice: Voice, step: s.Step) -> bool:
    """It only keeps retired facts up to date."""
    if isinstance(step, s.Change | s.Forget):
        return is_retired(
            voice.game.declarations[step.target.id if isinstance(step, s.Change) else step.id]
        )
    called = voice.game.declarations[step.id] if isinstance(step, s.Call) else None
    return isinstance(called, Action) and called.silent and is_retired(called)


def _merged(voice: Voice, item: Item, before: s.Step, step: s.Step, around: Around) -> Item | None:
    if s.bodies(before) or around.in_list or step.marks != s.Marks() or not item.on_sheet:
        return None
    if isinstance(step, s.Stop) and not step.gap:
        return replace(item, text=text(item.text, ", then stop"))
    if isinstance(step, s.Forget) and isinstance(before, s.Forget):
        return replace(item, text=text(item.text, "; ", sentences.forgotten(voice, step)))
    return None


def _is_simple(item: Item) -> bool:
    return item.style == "step" and not item.items


def _headed(
    voice: Voice, head: Text, steps: s.Steps, around: Around, style: Style = "step"
) -> Item:
    """ "If X, do Y" where Y is one plain order; a nested list otherwise."""
    items = outline(voice, steps, around) or (Item(text("nothing happens")),)
    is_bare_loop = plain(head).startswith("repeat")
    if len(items) == 1 and _is_simple(items[0]) and not items[0].is_sealed:
        if style == "case" or not any(map(s.bodies, steps)):
            words = text(head, ": " if style == "case" or is_bare_loop else ", ", items[0].text)
            return replace(items[0], text=words, on_sheet=True)
    return Item(head, items, style=style)


def _items(voice: Voice, step: s.Step, rest: s.Steps, around: Around) -> list[Item]:
    if voice.abridges and step.marks.wording and isinstance(step, s.If):
        return list(worded(voice, step.marks.wording, step.steps))
    words = sentences.order(voice, step)
    match step:
        case s.If():
            return _if(voice, step, words, around)
        case s.By():
            return [Item(words, tuple(_case(voice, step, case, around) for case in step.cases))]
        case s.ForEach():
            if step.group.name == step.group.type.kind:
                voice = replace(voice, ambient=voice.ambient | {step.group.name})
            return [_headed(voice, words, step.steps, around)]
        case s.Repeat():
            return _repeat(voice, step, words, around)
        case s.Try() | s.ShareOut():
            return [_in_one_sentence(voice, step, _priority_list(voice, words, step, around))]
        case s.Favor():
            return [_favor(voice, step, replace(around, in_list=False))]
        case s.Pick() | s.Draw():
            return [
                _choice(voice, step, words, outline(voice, rest, replace(around, in_list=False)))
            ]
        case s.Call():
            return [_call(voice, step, words, around)]
        case s.Change():
            return [Item(_with_criteria(voice, words, step.value))]
        case s.Forget() | s.Roll() | s.See() | s.Stop() | s.Nothing() | s.Window() | s.EndTurn():
            return [Item(words)]
    assert_never(step)


def _if(voice: Voice, step: s.If, words: Text, around: Around) -> list[Item]:
    if step.test == e.YES and not (
        step.otherwise or step.if_known
    ):  # only keeps its steps together
        if not around.in_list:
            return list(outline(voice, step.steps, around))
        words = text("if it gets this far")
    items = [_headed(voice, words, step.steps, around)]
    match step.otherwise:
        case (s.If() as chained,) if chained.test != e.YES:
            first, *others = outline(voice, step.otherwise, around)
            return [*items, replace(first, text=text("otherwise, ", first.text)), *others]
    return items + [_headed(voice, text("otherwise"), step.otherwise, around)] * bool(
        step.otherwise
    )


def _repeat(voice: Voice, step: s.Repeat, words: Text, around: Around) -> list[Item]:
    """A counted loop of one order is one sentence: "Buy a ship, as many as it can afford"."""
    known = constant(step.times, voice.game) if step.times else None
    if known and known.value == 1 and not around.in_list:
        return list(outline(voice, step.steps, around))
    if step.times and not known and len(step.steps) == 1 and isinstance(step.steps[0], s.Call):
        (item,), count = outline(voice, step.steps, around) or (Item(()),), voice.noun(step.times)
        if plain(count).startswith("as many") and "." not in plain(item.text):
            return [replace(item, text=text(item.text, ", ", count))]
    return [_headed(voice, words, step.steps, around)]


def _case(voice: Voice, by: s.By, case: s.Case, around: Around) -> Item:
    label = sentences.patterns(voice, case.patterns, by.key.type)
    item = _headed(voice, text("otherwise") if case.is_else else label, case.steps, around, "case")
    return replace(item, marks=marks_of(voice, case.marks) + item.marks)


def _choice(voice: Voice, step: s.Pick | s.Draw, words: Text, rest: tuple[Item, ...]) -> Item:
    """The steps after it stand under it, as they are skipped if there is nothing to take."""
    if isinstance(step, s.Pick):
        words = _with_criteria(voice, words, step.selection)
    if not rest:
        return Item(words)
    can_fail = isinstance(step, s.Draw) or _can_fail(voice, step.selection)
    return Item(text(words, ". If there is one" if can_fail else ". Then"), rest)


def _can_fail(voice: Voice, selection: Selection) -> bool:
    kind, criterion = voice.game.kinds[selection.type.kind], selection.criterion
    is_listed = criterion.rank in ("first", "last") and criterion.measure is not None
    is_optional = {value for value, _ in kind.included} == set(kind.values)
    return bool(
        criterion.where or selection.tiers or "most" in criterion.rank or is_listed or is_optional
    )


def _call(voice: Voice, call: s.Call, words: Text, around: Around) -> Item:
    called = voice.game.declarations[call.id]
    share = shared_param(voice.game, call) if around.in_pot else None
    if share and (least := share.type.low or 0) > 1:
        words = text(words, f", unless less than {voice.value(least, share.type)} is left")
    is_routine = voice.abridges and voice.game.settings.hides_bookkeeping
    within = voice.within and voice.game.declarations.get(voice.within.id)
    if test := entry_test(voice.game, within or voice.within, call):
        words = text(words, ", if ", voice.clause(test))
    elif not is_routine and outlasts_its_test(voice.game, voice.within, call):
        words = text(words, ", even if its heading no longer holds")
    chosen = [arg for arg in call.args if isinstance(arg, Selection)]
    on_sheet = not (isinstance(called, Action) and called.off_sheet)
    if chosen and voice.abridges and (tests := _as_tests(voice, chosen[-1])):
        words = text(words, ". Narrow by each test in turn, skipping any that none meets")
        return Item(words, tests, numbered=True, on_sheet=on_sheet)
    if chosen and voice.abridges and (tiers := _as_tiers(voice, chosen[-1])):
        return Item(text(words, ", the first of"), tiers, numbered=True, on_sheet=on_sheet)
    return Item(_with_criteria(voice, words, chosen[-1]) if chosen else words, on_sheet=on_sheet)


def _as_tests(voice: Voice, choice: Selection) -> tuple[Item, ...]:
    """A long list of preferences, one on each line."""
    if len(choice.preferences) < _LONG_LIST or choice.tiers:
        return ()
    said = (sentences.criterion(voice, choice, each) for each in choice.preferences)
    return tuple(
        Item(next(filter(None, (without_prefix(words, x) for x in _LINKS)), words))
        for words in said
    )


def _as_tiers(voice: Voice, choice: Selection) -> tuple[Item, ...]:
    """Tiers that would make too long a sentence, one on each line."""
    said = [sentences.criterion(voice, choice, each) for each in choice.tiers]
    if choice.preferences or len(said) < 3 or sum(len(plain(x)) for x in said) < _LONG_TIERS:
        return ()
    return tuple(map(Item, said))


def _priority_list(voice: Voice, words: Text, step: s.Try | s.ShareOut, around: Around) -> Item:
    uses_one = isinstance(step, s.Try) and step.count is not None
    when = "counts as one" if uses_one else "before any step"
    inner = Around(True, around.in_pot or isinstance(step, s.ShareOut))
    items = []
    for item in outline(voice, step.steps, inner):
        if item.style == "favor":
            item = replace(
                item, terms=joined([x for x in (item.terms, sentence(text(when))) if x], " ")
            )
        cases = tuple(replace(each, numbered=each.style == "case") for each in item.items)
        items.append(replace(item, items=cases) if item.style == "step" else item)
    if items and isinstance(step.steps[-1], s.Stop) and len(items) >= len(step.steps):
        items[-1] = replace(items[-1], text=text("in any case, ", items[-1].text))
    return Item(words, tuple(items), numbered=True)


def _in_one_sentence(voice: Voice, step: s.Try | s.ShareOut, listed: Item) -> Item:
    count = constant(step.count, voice.game) if isinstance(step, s.Try) and step.count else None
    is_plain = all(_is_simple(x) and x.on_sheet and not x.marks for x in listed.items)
    if voice.abridges and count and count.value == 1 and is_plain:
        if words := as_alternatives([each.text for each in listed.items]):
            return Item(words)
    return listed


def _with_criteria(voice: Voice, words: Text, selection: e.Expr) -> Text:
    if not isinstance(selection, Selection):
        return words
    tiers, preferences = (
        [sentences.criterion(voice, selection, each) for each in criteria]
        for criteria in (selection.tiers, selection.preferences)
    )
    if tiers:
        words = text(words, ": ", joined(tiers, "; else "))
    if preferences and selection.criterion.rank:
        words = text(words, "; on a tie, ", joined(preferences, "; then "))
    elif preferences:
        words = text(words, ". Prefer ", joined(preferences, "; then "))
    return words


def _favor(voice: Voice, favor: s.Favor, around: Around) -> Item:
    """A favor that ends in `stop` happens instead of what the rule would have done."""
    wording = favor.marks.wording if voice.abridges else None
    instead = len(favor.steps) > 1 and favor.steps[-1] == s.Stop()
    effect = favor.steps[:-1] if instead else favor.steps
    steps = outline(voice, effect, replace(around, moment=""))
    flat = all(map(_is_simple, steps)) and not any(map(s.bodies, effect))
    parts = [item.text for item in steps] if flat else []
    if instead and flat:
        parts[-1] = text(parts[-1], " instead")
    first = effect[0] if len(effect) == 1 else None
    called = voice.game.declarations[first.id] if isinstance(first, s.Call) else None
    is_action = isinstance(called, Action) and not called.off_sheet
    if wording:
        parts, flat = sealed.sentences(voice, wording), not favor.steps
    terms = [text(around.moment)] * bool(around.moment) + sentences.favor_terms(voice, favor)
    is_clear = flat and (is_action or isinstance(first, s.Change))
    return Item(
        joined([sentence(part) for part in parts], " "),
        () if flat else outline(voice, favor.steps, around),
        tuple(mark for item in steps for mark in item.marks) if flat else (),
        style="favor",
        id=favor.id,
        title=capitalised(voice.fill(favor.phrase)),
        prices=prices(voice, favor.price),
        forced=favor.forced is not None,
        terms=joined([sentence(part) for part in terms], " "),
        self_explaining=bool(wording.sentences) if wording else is_clear,
        is_sealed=bool(wording),
    )


def prices(voice: Voice, price: e.Expr) -> tuple[Tag, ...]:
    if not isinstance(price, e.Grid):
        whole = _tag(voice, price)
        amount = held(price.amount, e.COUNT, voice.game) if isinstance(price, e.Price) else None
        if not isinstance(amount, e.Choice):
            return (whole,)
        when = text("if ", conditions.in_short(voice, amount.test))
        usual = Tag(whole.direction, voice.noun(amount.otherwise))
        return usual, Tag(whole.direction, voice.noun(amount.then), when)
    names = [
        () if sentences.speaks_for_itself(key) else text(sentences.key_name(voice, key), ": ")
        for key in price.keys
    ]
    cases: dict[e.Expr, list[Text]] = {}
    for cell in price.cells:
        labels = [
            text(name, sentences.pattern(voice, pattern, key.type))
            for name, pattern, key in zip(names, cell.patterns, price.keys, strict=True)
        ]
        cases.setdefault(cell.value, []).append(joined(labels, " and "))
    offered = {value: when for value, when in cases.items() if not isinstance(value, e.Dash)}
    key = price.keys[0].id if not price.keys[1:] and isinstance(price.keys[0], e.Ref) else ""
    return tuple(
        replace(
            _tag(voice, value),
            when=joined(when),
            cases=tuple(cell.patterns[0] for cell in price.cells if cell.value == value),
            key=key,
        )
        for value, when in offered.items()
    )


def _tag(voice: Voice, price: e.Expr) -> Tag:
    if isinstance(price, e.Price):
        return Tag(price.direction, voice.noun(held(price.amount, e.COUNT, voice.game)))
    return Tag("", voice.noun(price))


def finished(item: Item) -> Text:
    """The item's text with its capital and its closing mark."""
    if item.style == "favor":
        return joined([part for part in (item.text, item.terms) if part], " ")
    return sentence(item.text, ":" if item.items else ".")


def running_text(voice: Voice, steps: s.Steps) -> Text:
    return paragraph(outline(voice, steps))


def paragraph(items: tuple[Item, ...]) -> Text:
    """For where there is no room for a list. Brackets show what stands under a step."""
    parts = []
    for item in items:
        inner = paragraph(item.items)
        parts += [finished(item), bracketed(inner) if inner and item is not items[-1] else inner]
    return joined([part for part in parts if part], " ")
