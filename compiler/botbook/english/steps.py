"""One sentence per step. The engine's trace and the printed pages both come from here."""

from typing import assert_never

from botbook.english import conditions, decks, phrases
from botbook.english.voice import Voice
from botbook.english.words import (
    Hole,
    Said,
    Text,
    heading,
    indefinite,
    joined,
    linked,
    lowered,
    plain,
    text,
    without_echo,
    without_span,
)
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.effects import written_facts
from botbook.model.expressions import Band, Criterion, Pattern, Selection, Type
from botbook.model.game import Declaration, Fact, Game, Rule, Term, per_game
from botbook.model.ranges import constant, held, stops
from botbook.model.tree import find, substitute

USUAL_SIDES = 6


def title(voice: Voice, declaration: Declaration) -> Text:
    """A declaration's name, with its parameters as "a region" and the like."""
    if declaration.form("deck"):
        return heading(voice.fill(declaration.form("deck")))
    args = any_values(declaration)
    phrase = phrases.without_places(declaration.phrase, lambda part: isinstance(part, e.Variable))
    is_whole = isinstance(declaration, Rule) or declaration.off_sheet
    phrase = declaration.phrase if is_whole else phrase
    return heading(voice.fill(voice.bind(declaration, phrase, args, whole=False)))


def any_values(declaration: Declaration) -> tuple[Hole, ...]:
    return tuple(
        Selection(param.type, "one", param.type.kind) if param.type.base == "kind" else _some(param)
        for param in declaration.params
    )


def _some(param: e.Variable) -> Hole:
    return Said(param.type, text("a sum" if param.type.base == "money" else "some"))


def order(voice: Voice, step: s.Step) -> Text:
    """The step's own words, without those of the steps under it and without punctuation."""
    match step:
        case s.If(if_known=True):
            return text("as far as known")
        case s.If():
            return text("if ", voice.clause(step.test))
        case s.By():
            return text("by ", key_name(voice, step.key))
        case s.ForEach(source=e.Items() as listed) if _is_bare(step.group):
            return text("for each of ", voice.noun(listed))
        case s.ForEach():
            source = text(" in ", voice.noun(step.source)) if step.source else ()
            return text("for each ", conditions.described(voice, step.group, is_named=True), source)
        case s.Repeat():
            return _repeat(voice, step)
        case s.Try():
            return _try(voice, step)
        case s.ShareOut():
            return _share_out(voice, step)
        case s.Pick():
            return text("pick ", voice.noun(step.selection))
        case s.Call():
            target = voice.game.declarations[step.id]
            words = voice.fill(voice.bind(target, target.phrase, _second_by_the_first(voice, step)))
            words = without_echo(words)
            words = linked(lowered(words), step.id) if isinstance(target, Rule) else words
            if any(isinstance(each, e.Evenly) for each in step.args):
                return text("split evenly, any left over going one each: ", words)
            return words
        case s.Change():
            return decks.change(voice, step) or _change(voice, step)
        case s.Forget():
            return text("check again ", forgotten(voice, step))
        case s.Roll():
            fact, count = voice.game.get(step.id, Fact), held(step.dice, e.COUNT, voice.game)
            dice = voice.fill(("roll ", count, " ", e.Plural("die", "dice")))
            return text(dice, dice_reading(voice, fact, count), _which_fact(voice, fact))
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
        case s.EndTurn():
            return text("the turn ends")
        case s.Nothing():
            return text("do nothing")
    assert_never(step)


def _second_by_the_first(voice: Voice, call: s.Call) -> tuple[Hole, ...]:
    """ "From the town with the fewest ships to the one with the most"; on a sheet, no town."""
    args: list[Hole] = [*call.args]
    chosen = [x for x in call.args if isinstance(x, Selection) and x.how == "one" and not x.count]
    if len(chosen) == 2 and chosen[0].type == chosen[1].type:
        first, second = chosen
        measures = [substitute(x.criterion.measure, {x.name: e.YES}) for x in chosen]
        is_counted = isinstance(x := second.criterion.measure, e.Ref) and phrases.is_countable(
            voice.phrase_of(x)
        )
        is_mirror = {first.criterion.rank, second.criterion.rank} == {"most", "fewest"}
        if is_mirror and is_counted and measures[0] == measures[1] and not second.criterion.where:
            words = text(f"the one with the {second.criterion.rank}")
            args[call.args.index(second)] = Said(second.type, words)
        is_bare = not (first.criterion.where or second.criterion.where)
        if voice.abridges and is_mirror and is_bare and measures[0] == measures[1]:
            ends = [conditions.extreme(voice, each) for each in chosen]
            ends[1] = text(f"the {second.criterion.rank}") if is_counted else ends[1]
            for each, words in zip(chosen, ends, strict=True):
                args[call.args.index(each)] = Said(each.type, words)
    return tuple(args)


def _is_bare(group: Selection) -> bool:
    return not group.criterion.where and group.name == group.type.kind


def forgotten(voice: Voice, step: s.Forget) -> Text:
    fact = voice.game.get(step.id, Fact)
    args: tuple[e.Expr, ...] = step.args
    if not args:
        args = tuple(Selection(each.type, "each", each.type.kind) for each in fact.params)
    return text("whether " * (fact.type.base == "flag"), voice.name(fact.ref.but(args=args)))


def asked_again(voice: Voice, asks: tuple[str, ...]) -> list[Text]:
    """A fact that only ever comes from the player is read anew in any case."""
    written = written_facts(voice.game.whole or voice.game)
    names = [forgotten(voice, s.Forget(id, ())) for id in asks if id in written]
    return [text("each time, start afresh with ", joined(names, ", ", " and "))] * bool(names)


@per_game
def rival_facts(game: Game) -> set[str]:
    """The facts that a roll or a draw must name, since another could be meant."""
    alike: dict[object, list[str]] = {}
    for fact in game.all(Fact):
        if fact.dice or (fact.type.base == "kind" and not fact.params):
            looks = (fact.dice.sides, fact.dice.faces) if fact.dice else fact.type
            alike.setdefault(looks, []).append(fact.id)
    return {id for ids in alike.values() if ids[1:] for id in ids}


def _which_fact(voice: Voice, fact: Fact) -> Text:
    is_unclear = fact.id in rival_facts(voice.game.whole or voice.game)
    name, kind = voice.name(fact.ref), fact.type.kind
    is_implied = bool(kind) and plain(name) == f"that {plain(voice.kind_noun(kind))}"
    return text(", as ", name) if is_unclear and not is_implied else ()


def _share_out(voice: Voice, step: s.ShareOut) -> Text:
    pot, low = step.pot, step.pot.type.low or 0
    if not isinstance(voice.game.declarations[pot.id], Fact):
        return text("share out ", voice.noun(pot), " in this order, as far as it goes")
    floor = f", down to {voice.value(low, pot.type)}," if low > 0 else ""
    return text("use up ", voice.noun(pot), floor, " in this order, as far as it goes")


def dice_reading(voice: Voice, fact: Fact, count: e.Expr | None = None) -> str:
    """How the faces give the fact, to follow "roll 3 dice"."""
    assert fact.dice
    dice, known = fact.dice, constant(count, voice.game) if count else None
    sides = "" if dice.sides == USUAL_SIDES else f" of {dice.sides} sides"
    if dice.faces:
        return f"{sides} and count each {pattern(voice, dice.faces, e.NUMBER)}"
    return sides if known and known.value == 1 else f"{sides} and read the {dice.reading}"


def _repeat(voice: Voice, step: s.Repeat) -> Text:
    if step.until:
        return text("again and again, until ", voice.clause(step.until))
    if step.test:
        return text("while ", voice.clause(step.test))
    if step.times is None:
        return text("repeat while possible")
    if known := constant(step.times, voice.game):
        return text({1: "once", 2: "twice"}.get(int(known.value), f"{known.value} times"))
    if isinstance(step.times, e.Ref) and phrases.is_countable(voice.phrase_of(step.times)):
        owner, owned = phrases.split_owner(voice.phrase_of(step.times))
        if owner or voice.game.kinds.keys() & {plain(voice.fill(phrases.in_number(owned, False)))}:
            return text("for each of ", voice.noun(step.times))
        return text("for each ", voice.fill(phrases.in_number(owned, False)))
    return text("as many times as ", voice.noun(step.times))


def _try(voice: Voice, step: s.Try) -> Text:
    if step.count is None:
        return text("in this order, skipping the impossible")
    known = constant(step.count, voice.game)
    if known is None:
        return text("do the first possible, up to ", voice.noun(step.count))
    if known.value == 1:
        return text("do the first possible")
    return text(f"do the first {known.value} possible, once each")


def _change(voice: Voice, step: s.Change) -> Text:
    is_term = isinstance(voice.game.declarations[step.target.id], Term)
    words = (is_term and _counted_change(voice, step)) or _plain_change(voice, step)
    supply = text(" (adding no more than ", voice.noun(step.supply), ")") if step.supply else ()
    is_plain = not is_term or (voice.abridges and step in _favor_changes(voice.within))
    return text(words, _stops(voice, step), supply, "" if is_plain else ", for this rule")


def _favor_changes(rule: Declaration | None) -> list[s.Change]:
    """That a favor's change lasts only for its own rule goes without saying."""
    return find(find(rule, s.Favor), s.Change)


def _stops(voice: Voice, step: s.Change) -> str:
    if step.op == "set" or not step.target.type.numeric:
        return ""
    ends = stops(step, voice.game)
    pairs = (("down", ends.low), ("up", ends.high))
    limits = [f"{way} to {voice.value(end, ends)}" for way, end in pairs if end is not None]
    return f" ({' or '.join(limits)})" if limits else ""


def _counted_change(voice: Voice, step: s.Change) -> Text:
    """Such as "one more die"."""
    phrase, known = voice.phrase_of(step.target), constant(_new_value(voice, step), voice.game)
    if not known or not phrases.is_countable(phrase) or phrases.split_owner(phrase)[0]:
        return ()
    things = voice.fill(phrases.in_number(phrase, known.value != 1))
    more = {"add": " more ", "subtract": " fewer ", "adjust": " more or fewer ", "set": " "}
    number = {0: "no" if step.op == "set" else "0", 1: "one"}.get(int(known.value))
    return text(number or voice.noun(known), more[step.op], things)


def _new_value(voice: Voice, step: s.Change) -> e.Expr:
    return held(step.value, step.target.type, voice.game) if step.op == "set" else step.value


def _plain_change(voice: Voice, step: s.Change) -> Text:
    target, value = voice.name(step.target), voice.noun(_new_value(voice, step))
    match step.op:
        case "left" | "right":
            spaces = voice.fill((step.value, " space", e.Plural("", "s")))
            return text("shift ", target, " ", spaces, f" {step.op}, if able")
        case "set":
            return _set(voice, step, target, value)
        case "add":
            return text("add ", value, " to ", target)
        case "subtract":
            return text("take ", value, " off ", target)
        case "adjust":
            return text("raise or lower ", target, " by ", value)
        case "gather" | "reshuffle":
            raise AssertionError("only a deck is shuffled")
    assert_never(step.op)


def _set(voice: Voice, step: s.Change, target: Text, value: Text) -> Text:
    new = step.value
    if step.target.type.base == "flag":
        if isinstance(new, e.Literal):
            return text("now ", voice.clause(step.target, not new.value))
        return text("now ", voice.clause(step.target), " only if ", value)
    if isinstance(new, Selection) and new.how == "chosen" and new.type == step.target.type:
        if new.criterion == Criterion():
            return text("choose ", target, " yourself")
    return text("set ", target, " to ", value)


def _draw(voice: Voice, step: s.Draw) -> Text:
    which = _which_fact(voice, voice.game.get(step.id, Fact))
    if step.deck:
        return text(decks.deal(voice, step), which)
    drawn = indefinite(voice.kind_noun(step.group.type.kind))
    if step.weight.type.base == "flag":
        pile = Selection(step.group.type, "each", step.group.name, Criterion(step.weight))
        return text("draw at random ", indefinite(conditions.described(voice, pile)), which)
    return text("draw ", drawn, " from ", voice.about(step.group.name).noun(step.weight), which)


def criterion(voice: Voice, selection: Selection, each: Criterion) -> Text:
    """A line under a choice: "a loyal one", "the one with the most ships"."""
    where = each.where
    if isinstance(where, e.Among) and where.subject == selection.variable and not each.rank:
        return joined([voice.shown(value, selection.type) for value in where.values], " or ")
    if isinstance(where, e.Compare) and where.left == selection.variable and not each.rank:
        if where.op == "=":
            return voice.noun(where.right)
    words = conditions.ranked(voice, text("one"), selection, each)
    if plain(words).endswith("'s one"):
        return without_span(words, len(plain(words)) - len(" one"), len(plain(words)))
    return text("one", words[0].text[6:], words[1:]) if plain(words).startswith("an one") else words


def key_name(voice: Voice, key: e.Expr) -> Text:
    if isinstance(key, e.Variable) and key.name.partition("__")[0] == key.type.kind:
        return voice.kind_noun(key.type.kind)
    if isinstance(key, e.Variable):
        is_flag = key.type.base == "flag"
        return text(key.name.replace("_", " ")) if is_flag else voice.variable_name(key)
    return voice.name(key) if isinstance(key, e.Ref) else voice.noun(key)


def speaks_for_itself(key: e.Expr) -> bool:
    """Whether a key's values alone tell which key it is."""
    is_single = isinstance(key, e.Variable) or (isinstance(key, e.Ref) and not key.args)
    return is_single and getattr(key, "name", getattr(key, "id", "")) == key.type.kind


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
    return joined(
        [text(pattern(voice, x, of)) if isinstance(x, Band) else voice.shown(x, of) for x in listed]
    )


def _is_solo(voice: Voice, favor: s.Favor) -> bool:
    players = voice.game.kinds[favor.buyer.type.kind]
    return bool(players.only_value) or len(players.values) == 1


def officer(voice: Voice) -> e.Expr | None:
    """Under the heading "If a player is mayor", favors are that player's unless they say so."""
    when = voice.within.when if voice.abridges and isinstance(voice.within, Rule) else None
    players = voice.game.purse and voice.game.purse.players
    named = (voice.game.declarations[x.id] for x in e.conjuncts(when) if isinstance(x, e.Ref))
    meant = [x for each in named if isinstance(each, Term) for x in e.conjuncts(each.value)]
    tests = [
        x for x in (*e.conjuncts(when), *meant) if isinstance(x, e.Among) and x.group == players
    ]
    return tests[0].subject if len(tests) == 1 else None


def favor_terms(voice: Voice, favor: s.Favor) -> list[Text]:
    """A favor's small print: its conditions and limits."""
    terms = []
    if favor.only_if:
        terms.append(text("only if ", voice.clause(favor.only_if)))
    if favor.forced and favor.forced != e.YES:
        terms.append(text("you may refuse only if ", voice.clause(favor.forced, True)))
    if favor.in_part and any(each.direction == "pay" for each in find(favor.price, e.Price)):
        terms.append(text("if you are short, pay all you have"))
    if (holder := officer(voice)) and favor.involves in (holder, None):
        is_clear = favor.involves or favor.everyone or favor.marks.wording or _is_solo(voice, favor)
        terms += [] if is_clear else [text("for any player")]
    elif favor.involves and favor.involves != favor.each:
        is_sole = voice.game.kinds[favor.involves.type.kind].only_value
        terms += [] if is_sole else [text("only for ", voice.noun(favor.involves))]
    if favor.everyone:
        terms.append(text("this applies to each player"))
    each = voice.kind_noun(favor.each.type.kind) if favor.each else ()
    if favor.each and favor.involves == favor.each:
        is_sole = voice.game.kinds[favor.each.type.kind].only_value
        terms += [] if is_sole else [text("each ", each, " for themselves")]
    elif favor.each and not favor.limit and not voice.game.kinds[favor.each.type.kind].only_value:
        terms.append(text("for any ", each))
    if favor.limit:
        times = {1: "once", 2: "twice"}.get(favor.limit, f"{favor.limit} times")
        terms.append(
            text(
                times,
                " a turn" if favor.per_turn else " only" * (not voice.abridges),
                " per " * bool(each),
                each,
            )
        )
    return terms + asked_again(voice, favor.asks)
