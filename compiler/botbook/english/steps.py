"""One sentence per step. The engine's trace and the printed pages both come from here."""

from botbook.english import conditions, phrases
from botbook.english.voice import Voice
from botbook.english.words import (
    Said,
    Text,
    heading,
    indefinite,
    joined,
    linked,
    lowered,
    plain,
    text,
)
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.expressions import Band, Criterion, Pattern, Selection, Type
from botbook.model.game import Declaration, Fact, Rule, Term
from botbook.model.narrow import constant
from botbook.model.tree import find

USUAL_SIDES = 6


def title(voice: Voice, declaration: Declaration) -> Text:
    """A declaration's name, with its parameters as "a region" and the like."""
    args = tuple(
        Selection(param.type, "one", param.name) if param.type.base == "kind" else _some(param)
        for param in declaration.params
    )
    phrase = phrases.without_places(declaration.phrase, lambda part: isinstance(part, e.Variable))
    is_whole = isinstance(declaration, Rule) or declaration.off_sheet
    phrase = declaration.phrase if is_whole else phrase
    return heading(voice.fill(voice.bind(declaration, phrase, args)))


def _some(param: e.Variable) -> e.Expr:
    return Said(param.type, text("a sum" if param.type.base == "money" else "some"))


def order(voice: Voice, step: s.Step) -> Text:
    """The step's own words, without those of the steps under it and without punctuation."""
    match step:
        case s.If():
            return text("if ", voice.clause(step.test))
        case s.By():
            return text("by ", key_name(voice, step.key))
        case s.ForEach(source=e.Items() as listed) if not step.group.criterion.where:
            return text("for each of ", voice.noun(listed))
        case s.ForEach():
            source = text(" in ", voice.noun(step.source)) if step.source else ()
            return text("for each ", conditions.described(voice, step.group), source)
        case s.Repeat():
            return _repeat(voice, step)
        case s.Try():
            return _try(voice, step)
        case s.ShareOut():
            return text("use up ", voice.noun(step.pot), " in this order")
        case s.Pick():
            return text("pick ", voice.noun(step.selection))
        case s.Call():
            target = voice.game.declarations[step.id]
            words = voice.fill(voice.bind(target, target.phrase, step.args))
            words = linked(lowered(words), step.id) if isinstance(target, Rule) else words
            return text(words, _unnamed_arguments(voice, target, step))
        case s.Change():
            return _change(voice, step)
        case s.Forget():
            fact = voice.game.get(step.id, Fact)
            name = voice.name(e.Ref(fact.type, step.id, step.args))
            return text("check again ", "whether " * (fact.type.base == "flag"), name)
        case s.Roll():
            dice = voice.fill(("roll ", step.dice, " ", e.Plural("die", "dice")))
            return text(dice, dice_reading(voice, voice.game.get(step.id, Fact), step.dice))
        case s.Draw():
            return _draw(voice, step)
        case s.See():
            return text("see ", linked(title(voice, voice.game.declarations[step.id]), step.id))
        case s.Stop():
            return text("you decide. ", voice.fill(step.gap)) if step.gap else text("stop")
        case s.Favor():
            return voice.fill(step.phrase)
        case s.Window():
            name = linked(title(voice, voice.game.declarations[step.id]), step.id)
            return text(name, " opens" if step.opens else " closes")
    return text("do nothing")


def _unnamed_arguments(voice: Voice, target: Declaration, call: s.Call) -> Text:
    """A value that the phrase has no hole for is still part of the step, so it is printed."""
    shown = {each.name for each in find(target.phrase, e.Variable)}
    flags, values = [], []
    for param, arg in zip(target.params, call.args, strict=True):
        goes_unsaid = isinstance(arg, e.Variable) or getattr(arg, "id", "") == param.name
        if param.name in shown or goes_unsaid or arg == e.NO:
            continue
        if arg == e.YES:
            flags.append(text(", ", param.name.replace("_", " ")))
        else:
            values.append(voice.noun(arg))
    return text(*flags, ", using " * bool(values), joined(values, ", ", " and "))


def dice_reading(voice: Voice, fact: Fact, count: e.Expr | None = None) -> str:
    """How the faces give the fact, to follow "roll 3 dice"."""
    assert fact.dice
    dice, known = fact.dice, constant(count, voice.game) if count else None
    sides = "" if dice.sides == USUAL_SIDES else f" of {dice.sides} sides"
    if dice.faces:
        return f"{sides} and count each {pattern(voice, dice.faces, e.NUMBER)}"
    return sides if known and known.value == 1 else f"{sides} and read the {dice.reading}"


def _repeat(voice: Voice, step: s.Repeat) -> Text:
    if step.test:
        return text("while ", voice.clause(step.test))
    if step.times is None:
        return text("repeat while possible")
    if known := constant(step.times, voice.game):
        return text({1: "once", 2: "twice"}.get(int(known.value), f"{known.value} times"))
    if isinstance(step.times, e.Ref) and phrases.is_countable(voice.phrase_of(step.times)):
        owner, owned = phrases.split_owner(voice.phrase_of(step.times))
        if owner:
            return text("for each of ", voice.noun(step.times))
        return text("for each ", voice.fill(phrases.in_number(owned, False)))
    return text("as many times as ", voice.noun(step.times))


def _try(voice: Voice, step: s.Try) -> Text:
    if step.count is None:
        return text("in this order, skipping the impossible")
    known = constant(step.count, voice.game)
    if known is None:
        return text("do the first possible, up to ", voice.noun(step.count))
    return text(f"do the first {'' if known.value == 1 else f'{known.value} '}possible")


def _change(voice: Voice, step: s.Change) -> Text:
    target, value = voice.name(step.target), voice.noun(step.value)
    if step.op in ("left", "right"):
        spaces = voice.fill((step.value, " space", e.Plural("", "s")))
        return text("shift ", target, " ", spaces, f" {step.op}, if able")
    phrase, known = voice.phrase_of(step.target), constant(step.value, voice.game)
    is_term = isinstance(voice.game.declarations[step.target.id], Term)
    if is_term and known and phrases.is_countable(phrase) and not phrases.split_owner(phrase)[0]:
        things = voice.fill(phrases.in_number(phrase, known.value != 1))
        more = {"add": " more ", "subtract": " fewer ", "adjust": " more or fewer ", "set": " "}
        number = {0: "no" if step.op == "set" else "0", 1: "one"}.get(int(known.value), value)
        return text(number, more[step.op], things)
    if step.op == "set" and step.target.type.base == "flag":
        if isinstance(step.value, e.Literal):
            return text("now ", voice.clause(step.target, not step.value.value))
        return text("now ", voice.clause(step.target), " only if ", value)
    if step.op == "set" and isinstance(step.value, Selection) and step.value.how == "chosen":
        if step.value.criterion == Criterion():
            return text("choose ", target, " yourself")
    return {
        "set": text("set ", target, " to ", value),
        "add": text("add ", value, " to ", target),
        "subtract": text("take ", value, " off ", target),
        "adjust": text("raise or lower ", target, " by ", value),
    }[step.op]


def _draw(voice: Voice, step: s.Draw) -> Text:
    drawn = indefinite(voice.kind_noun(step.group.type.kind))
    if step.weight.type.base == "flag":
        pile = Selection(step.group.type, "each", step.group.name, Criterion(step.weight))
        return text("draw at random ", indefinite(conditions.described(voice, pile)))
    return text("draw ", drawn, " from ", voice.about(step.group.name).noun(step.weight))


def criterion(voice: Voice, selection: Selection, each: Criterion) -> Text:
    """A line under a choice: "a loyal one", "the one with the most ships"."""
    where = each.where
    if isinstance(where, e.Among) and where.subject == selection.variable and not each.rank:
        return joined([text(voice.value(value, selection.type)) for value in where.values], " or ")
    words = conditions.ranked(voice, text("one"), selection, each)
    return text("one", words[0].text[6:], words[1:]) if plain(words).startswith("an one") else words


def key_name(voice: Voice, key: e.Expr) -> Text:
    if isinstance(key, e.Variable) and key.type.base == "kind":
        return voice.kind_noun(key.type.kind)
    if isinstance(key, e.Variable):
        return text(key.name.replace("_", " "))
    return voice.name(key) if isinstance(key, e.Ref) else voice.noun(key)


def pattern(voice: Voice, each: Pattern, of: Type) -> str:
    if not isinstance(each, Band):
        return voice.value(each, of)
    if each.low is None:
        return "any" if each.high is None else f"up to {voice.value(each.high, of)}"
    low = voice.value(each.low, of)
    if each.high is None:
        return f"{low}+"
    return low if each.low == each.high else f"{low}–{voice.value(each.high, e.NUMBER)}"


def patterns(voice: Voice, listed: tuple[Pattern, ...], of: Type) -> Text:
    return joined([text(pattern(voice, each, of)) for each in listed])


def favor_terms(voice: Voice, favor: s.Favor) -> list[Text]:
    """A favor's small print: its conditions and limits."""
    terms = []
    if favor.only_if:
        terms.append(text("only if ", voice.clause(favor.only_if)))
    if favor.forced and favor.forced != e.YES:
        terms.append(text("forced if ", voice.clause(favor.forced)))
    if favor.in_part:
        terms.append(text("if you are short, pay all you have"))
    if favor.everyone:
        terms.append(text("this applies to each player"))
    each = voice.kind_noun(favor.each.type.kind) if favor.each else ()
    if each and not favor.limit and favor.involves != favor.each:
        terms.append(text("for any ", each))
    if favor.limit:
        times = {1: "once", 2: "twice"}.get(favor.limit, f"{favor.limit} times")
        terms.append(
            text(times, " a turn" if favor.per_turn else " only", " per " * bool(each), each)
        )
    return terms
