"""Puts arguments into a declaration's phrase. Only those that the reader can supply go unsaid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from botbook.english import phrases
from botbook.english.words import Hole, Said, Text, Wording, bracketed, joined, text
from botbook.model import expressions as e
from botbook.model.expressions import Variable
from botbook.model.game import Declaration, Fact, Game, Valued, per_game
from botbook.model.graph import evaluation_graph, inverted, reachable
from botbook.model.ranges import held
from botbook.model.tree import substitute

if TYPE_CHECKING:
    from botbook.english.voice import Voice

_COMPOUND = e.Binary | e.Choice | e.Over | e.Held | e.Distance | e.Size


def bind(
    voice: Voice, declaration: Declaration, phrase: Wording, args: tuple[Hole, ...], whole: bool
) -> Wording:
    """With `whole`, an argument that the phrase has no hole for is added to it."""
    bound = _bound(voice, declaration, phrase, args, whole)
    hidden = _hidden_facts(voice, declaration) if whole else []
    aside = [text(" (by the actual ", name, ", not this one)") for name in hidden]
    return (*bound, Said(e.FLAG, text(*aside))) if aside else bound


@per_game
def readers_of_current(game: Game) -> dict[str, set[str]]:
    """For each fact that is named as its kind: all that depends on it."""
    users = inverted(evaluation_graph(game))
    return {x.id: reachable(users, [x.id]) for x in game.all(Fact) if _is_current_fact(x.ref)}


def _hidden_facts(voice: Voice, declaration: Declaration) -> list[Text]:
    """In "for each season", a table by the season still goes by the fact of that name."""
    params = {each.name for each in voice.within.params} if voice.within else set()
    names = {each.name for each in voice.variables} - params
    return [
        voice.kind_noun(id)
        for id, readers in readers_of_current(voice.game.whole or voice.game).items()
        if id in names and declaration.id in readers
    ]


def _bound(
    voice: Voice, declaration: Declaration, phrase: Wording, args: tuple[Hole, ...], whole: bool
) -> Wording:
    if not declaration.params:
        return phrases.without_places(phrase, _is_current_fact)
    if not args:
        return phrases.without_places(phrase, lambda part: isinstance(part, Variable))
    in_value = isinstance(declaration, Valued)
    pairs = [
        (param, _argument(voice, param, arg, in_value, phrase[-1] == param))
        for param, arg in zip(declaration.params, args, strict=True)
    ]
    unsaid = [arg for param, arg in pairs if _goes_unsaid(voice, param, arg, args, in_value)]
    unsaid = [arg for arg in unsaid if args.count(arg) == unsaid.count(arg)]
    extra = unnamed(voice, declaration, phrase, pairs) if whole else ()
    phrase = substitute(phrase, {param.name: arg for param, arg in pairs})
    if in_value and phrases.is_countable(phrase) and not phrases.split_owner(phrase)[0]:
        if isinstance(phrase[0], Variable) and phrase[0] in unsaid and isinstance(phrase[1], str):
            phrase = (phrase[1].lstrip(), *phrase[2:])  # "{suit} card[s]" is just "cards"
    if in_value and voice.subject:
        phrase = phrases.as_possession(phrase, voice.subject)
    phrase = phrases.without_places(phrase, lambda part: part in unsaid)
    return (*phrase, Said(e.FLAG, extra)) if extra else phrase


def _argument(voice: Voice, param: Variable, arg: Hole, in_value: bool, is_last: bool) -> Hole:
    arg = arg if isinstance(arg, Said) else held(arg, param.type, voice.game)
    is_nested = (
        isinstance(arg, _COMPOUND) if in_value else isinstance(arg, e.Choice) and not is_last
    )
    return Said(arg.type, bracketed(voice.noun(arg))) if is_nested else arg


def _is_current_fact(part: Hole) -> bool:
    """A fact named as its kind is "the current one", which a rule need not repeat."""
    return isinstance(part, e.Ref) and not part.args and part.id == part.type.kind


def _is_understood(voice: Voice, part: Hole, in_value: bool) -> bool:
    """An order names its place unless that is ambient; a value's place is mostly clear."""
    if not isinstance(part, Variable):
        return _is_current_fact(part)
    is_current = in_value and part.name == part.type.kind and not voice.subject
    return part.name == voice.subject or part.name in voice.ambient or is_current


def _goes_unsaid(
    voice: Voice, param: Variable, arg: Hole, args: tuple[Hole, ...], in_value: bool
) -> bool:
    """It is understood, and nothing else that would fit is likelier to be meant."""
    if not _is_understood(voice, arg, in_value):
        return False
    if isinstance(arg, Variable) and arg.name == voice.subject:
        return True
    is_likeliest = isinstance(arg, Variable) and arg.type == param.type
    return not any(
        each not in args
        and (each.name == voice.subject or not is_likeliest)
        and _is_understood(voice, each, in_value)
        and _fits(voice, each, param)
        for each in voice.variables
    )


def _fits(voice: Voice, variable: Variable, param: Variable) -> bool:
    if not (variable.type.base == param.type.base == "kind"):
        return False
    kinds = voice.game.kinds
    return set(kinds[variable.type.kind].values) <= set(kinds[param.type.kind].values)


def unnamed(
    voice: Voice, declaration: Declaration, phrase: Wording, pairs: list[tuple[Variable, Hole]]
) -> Text:
    shown = {each.name for each in phrase if isinstance(each, Variable)}
    shown |= {x.name for each in phrase if isinstance(each, e.Ref) for x in _variables(each)}
    args, flags, values = tuple(arg for _, arg in pairs), [], []
    for param, arg in pairs:
        name = param.name.replace("_", " ")
        passed_on = getattr(arg, "name", None) == param.name and isinstance(arg, Variable)
        passed_on |= isinstance(arg, e.Ref) and not arg.args and arg.id == param.name
        passed_on &= param.name != param.type.kind
        if param.name in shown or passed_on or arg == e.NO:
            continue
        if param.type.base == "flag":
            when = () if arg == e.YES else text(" if ", voice.noun(arg))
            flags.append(text(" (", name, when, ")"))
        elif param.name != param.type.kind:
            words, role = voice.noun(arg), voice.variable_name(param)
            values.append(words if words == role else text(words, " as ", role))
        elif not _is_obvious(voice, param, arg, args):
            values.append(voice.noun(arg))
    link = " for " if isinstance(declaration, Valued) else ", using "
    return text(link * bool(values), joined(values, ", ", " and "), *flags)


def _is_obvious(voice: Voice, param: Variable, arg: Hole, args: tuple[Hole, ...]) -> bool:
    if voice.game.kinds[param.type.kind].only_value or _goes_unsaid(voice, param, arg, args, True):
        return True
    subjects = (each for each in voice.variables if each.name == voice.subject and each not in args)
    is_contested = any(_fits(voice, each, param) for each in subjects)
    return arg == param and not is_contested


def _variables(ref: e.Ref) -> list[Variable]:
    return [arg for arg in ref.args if isinstance(arg, Variable)]
