"""A position as plain statements, for worked examples."""

from collections.abc import Mapping
from typing import Any

from botbook.english.questions import instance
from botbook.english.voice import Voice
from botbook.english.words import Text, joined, plain, sentence, text
from botbook.model import expressions as e
from botbook.model.game import Fact, Game, per_game


@per_game
def _facts(game: Game) -> dict[str, e.Ref]:
    return {name: instance(x, values) for x in game.all(Fact) for name, values in game.instances(x)}


def statements(game: Game, rule: str, facts: Mapping[str, Any]) -> list[str]:
    voice, params = Voice(game), {each.name: each for each in game.declarations[rule].params}
    found = []
    for name, value in facts.items():
        first, _, again = name.partition("#")
        if param := params.get(name):
            words = text(voice.variable_name(param), " is ", _value(voice, value, param.type))
            found.append(plain(sentence(words)).replace("That ", "The ", 1))
        elif ref := _facts(game).get(first):
            found.append(plain(sentence(text("then " * bool(again), _said(voice, ref, value)))))
        elif not name.startswith("used."):
            found.append(f"The choice is {str(value).replace('_', ' ')}.")
    return found


def _value(voice: Voice, value: Any, of: e.Type) -> Text:
    listed = value if of.sequence else [value]
    return joined([text(voice.value(each, of)) for each in listed]) or text("empty")


def _said(voice: Voice, ref: e.Ref, value: Any) -> Text:
    if ref.type.base == "flag":
        return voice.clause(ref, negate=not value)
    if ref.type.sequence:
        return text(voice.name(ref), " is ", _value(voice, value, ref.type))
    said = voice.clause(e.Compare(e.FLAG, "=", ref, e.Literal(ref.type, value)))
    return tuple(word._replace(text=word.text.replace(" exactly ", " ")) for word in said)
