"""A rule's steps as a nested list of sentences, the way the pages and sheets print them."""

from dataclasses import dataclass, replace

from botbook.english import steps as sentences
from botbook.english.voice import Voice
from botbook.english.words import Text, capitalised, joined, plain, sentence, text
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.expressions import Selection
from botbook.model.game import Action, Rule
from botbook.model.tree import substitute


@dataclass(frozen=True)
class Mark:
    kind: str  # source, assumed, gap or erratum
    text: Text


@dataclass(frozen=True)
class Tag:
    """One price of a favor. `when` is empty if it is the only one."""

    direction: str
    amount: Text
    when: Text = ()


@dataclass(frozen=True)
class Item:
    text: Text
    items: tuple["Item", ...] = ()
    marks: tuple[Mark, ...] = ()
    style: str = "step"  # step, case or favor
    numbered: bool = False  # whether the order of its items is a priority
    id: str = ""
    title: Text = ()
    prices: tuple[Tag, ...] = ()
    forced: bool = False
    terms: Text = ()  # a favor's conditions and limits; `text` is its effect
    self_explaining: bool = False  # a favor whose effect needs no title
    on_sheet: bool = True


def marks_of(voice: Voice, marks: s.Marks, with_source: bool = True) -> tuple[Mark, ...]:
    found = [Mark("source", text(marks.source))] if marks.source and with_source else []
    found += [Mark("assumed", voice.fill(each)) for each in marks.assumed]
    found += [Mark("gap", voice.fill(each)) for each in marks.gaps]
    for erratum in marks.errata:
        found.append(Mark("erratum", text(f"{erratum.date}, {erratum.source}: was {erratum.was}")))
    return tuple(found)


def outline(voice: Voice, steps: s.Steps) -> tuple[Item, ...]:
    items: list[Item] = []
    for step in steps:
        if isinstance(step, s.Stop) and not step.gap and items and _is_simple(items[-1]):
            if step.marks == s.Marks() and not isinstance(steps[steps.index(step) - 1], _BLOCKS):
                items[-1] = replace(items[-1], text=text(items[-1].text, ", then stop"))
                continue
        made = _items(voice, step)
        marks = marks_of(voice, step.marks)
        items += [replace(made[0], marks=marks + made[0].marks), *made[1:]]
    return tuple(items)


_BLOCKS = (s.If, s.By, s.ForEach, s.Repeat, s.Try, s.ShareOut, s.Favor)


def _is_simple(item: Item) -> bool:
    return item.style == "step" and not item.items


def _headed(voice: Voice, head: Text, steps: s.Steps, style: str = "step") -> Item:
    """ "If X, do Y" where Y is one plain order; a nested list otherwise."""
    items = outline(voice, steps)
    is_bare_loop = plain(head).startswith("repeat")
    plain_orders = not any(isinstance(step, _BLOCKS) for step in steps)
    if len(items) == 1 and (plain_orders or (style == "case" and _is_simple(items[0]))):
        words = text(head, ": " if style == "case" or is_bare_loop else ", ", items[0].text)
        return replace(items[0], text=words, on_sheet=steps != (s.Nothing(),))
    return Item(head, items, style=style)


def _items(voice: Voice, step: s.Step) -> list[Item]:
    words = sentences.order(voice, step)
    match step:
        case s.If():
            items = [
                _headed(replace(voice, holding=(*voice.holding, step.test)), words, step.steps)
            ]
            if len(step.otherwise) == 1 and isinstance(step.otherwise[0], s.If):
                first, *rest = outline(voice, step.otherwise)
                return [*items, replace(first, text=text("otherwise, ", first.text)), *rest]
            return items + [_headed(voice, text("otherwise"), step.otherwise)] * bool(
                step.otherwise
            )
        case s.By():
            return [Item(words, tuple(_case(voice, step, case) for case in step.cases))]
        case s.ForEach():
            inner = replace(voice, ambient=voice.ambient | {step.group.name})
            return [
                _headed(
                    inner if step.group.name == step.group.type.kind else voice, words, step.steps
                )
            ]
        case s.Repeat():
            return [_headed(voice, words, step.steps)]
        case s.Try() | s.ShareOut():
            return [_priority_list(voice, words, step)]
        case s.Favor():
            return [_favor(voice, step)]
    parts = [getattr(step, name, None) for name in ("selection", "value")]
    chosen = [each for each in [*parts, *getattr(step, "args", ())] if isinstance(each, Selection)]
    called = voice.game.declarations[step.id] if isinstance(step, s.Call) else None
    if isinstance(step, s.Call) and isinstance(called, Rule) and called.when:
        bound = {param.name: arg for param, arg in zip(called.params, step.args, strict=True)}
        tests = [t for t in e.conjuncts(substitute(called.when, bound)) if t not in voice.holding]
        if tests:  # a rule is skipped when it does not apply
            words = text(words, ", if ", joined([voice.clause(each) for each in tests], " and "))
    item = _with_criteria(voice, words, chosen[-1]) if chosen else Item(words)
    return [replace(item, on_sheet=not (isinstance(called, Action) and called.off_sheet))]


def _case(voice: Voice, by: s.By, case: s.Case) -> Item:
    label = (
        text("otherwise") if case.is_else else sentences.patterns(voice, case.patterns, by.key.type)
    )
    item = _headed(voice, label, case.steps, "case")
    return replace(item, marks=marks_of(voice, case.marks) + item.marks)


def _priority_list(voice: Voice, words: Text, step: s.Try | s.ShareOut) -> Item:
    uses_one = isinstance(step, s.Try) and step.count is not None
    when = "counts as one" if uses_one else "before any step"
    items = []
    for item in outline(voice, step.steps):
        if item.style == "favor":
            item = replace(
                item, terms=text(item.terms, " " * bool(item.terms), sentence(text(when)))
            )
        cases = tuple(replace(each, numbered=each.style == "case") for each in item.items)
        items.append(replace(item, items=cases) if item.style == "step" else item)
    return Item(words, tuple(items), numbered=True)


def _with_criteria(voice: Voice, words: Text, selection: Selection) -> Item:
    tiers, preferences = (
        [sentences.criterion(voice, selection, each) for each in criteria]
        for criteria in (selection.tiers, selection.preferences)
    )
    if tiers:
        words = text(words, ": ", joined(tiers, "; failing that, "))
    if preferences:
        words = text(words, ". Prefer ", joined(preferences, "; then "))
    return Item(words)


def _favor(voice: Voice, favor: s.Favor) -> Item:
    """A favor that ends in `stop` happens instead of what the rule would have done."""
    instead = len(favor.steps) > 1 and favor.steps[-1] == s.Stop()
    effect = favor.steps[:-1] if instead else favor.steps
    steps = outline(voice, effect)
    flat = all(map(_is_simple, steps))
    parts = [item.text for item in steps] if flat else []
    if instead and flat:
        parts[-1] = text(parts[-1], " instead")
    first = effect[0] if len(effect) == 1 else None
    called = voice.game.declarations[first.id] if isinstance(first, s.Call) else None
    is_action = isinstance(called, Action) and not called.off_sheet
    return Item(
        joined([sentence(part) for part in parts], " "),
        () if flat else outline(voice, favor.steps),
        tuple(mark for item in steps for mark in item.marks) if flat else (),
        style="favor",
        id=favor.id,
        title=capitalised(voice.fill(favor.phrase)),
        prices=prices(voice, favor.price),
        forced=favor.forced is not None,
        terms=joined([sentence(part) for part in sentences.favor_terms(voice, favor)], " "),
        self_explaining=is_action or isinstance(first, s.Change),
    )


def prices(voice: Voice, price: e.Expr) -> tuple[Tag, ...]:
    if isinstance(price, e.Price) and isinstance(price.amount, e.Choice):
        choice = price.amount
        then = Tag(price.direction, voice.noun(choice.then), text("if ", voice.clause(choice.test)))
        return (Tag(price.direction, voice.noun(choice.otherwise), text("usually")), then)
    if isinstance(price, e.Price):
        return (Tag(price.direction, voice.noun(price.amount)),)
    if not isinstance(price, e.Grid):
        return (Tag("", voice.noun(price)),)
    cases: dict[e.Expr, list[Text]] = {}
    for cell in price.cells:
        labels = [
            sentences.pattern(voice, p, k.type)
            for p, k in zip(cell.patterns, price.keys, strict=True)
        ]
        cases.setdefault(cell.value, []).append(text(" and ".join(labels)))
    return tuple(
        replace(prices(voice, value)[0], when=joined(labels))
        for value, labels in cases.items()
        if not isinstance(value, e.Dash)
    )


def finished(item: Item) -> Text:
    """The item's text with its capital and its closing mark."""
    if item.style == "favor":
        return joined([part for part in (item.text, item.terms) if part], " ")
    return sentence(item.text, ":" if item.items else ".")


def running_text(voice: Voice, steps: s.Steps) -> Text:
    """The steps as one paragraph, for where there is no room for a list."""

    def flatten(items: tuple[Item, ...]) -> list[Text]:
        return [part for item in items for part in (finished(item), *flatten(item.items)) if part]

    return joined(flatten(outline(voice, steps)), " ")
