"""Each fact as a question to the player, and as a short name."""

import re

from botbook.english import phrases
from botbook.english.voice import Voice
from botbook.english.words import Said, capitalised, plain, text
from botbook.model.expressions import Literal, Ref, Value, Variable
from botbook.model.game import Fact
from botbook.model.tree import substitute


def instance(fact: Fact, values: tuple[Value, ...]) -> Ref:
    args = (Literal(param.type, value) for param, value in zip(fact.params, values, strict=True))
    return Ref(fact.type, fact.id, tuple(args))


def question(voice: Voice, ref: Ref) -> str:
    if written := voice.phrase_of(ref, "question"):
        return plain(capitalised(voice.fill(written)))
    phrase = voice.phrase_of(ref)
    if ref.type.base == "flag":
        return phrases.as_question(plain(voice.fill(phrase)))
    if said := voice.phrase_of(ref, "says"):
        who = {"value": Said(ref.type, text("who"))}
        return plain(capitalised(voice.fill(substitute(said, who)))) + "?"
    if not phrases.is_countable(phrase):
        return f"What is {plain(voice.fill(phrase))}?"
    owner, owned = phrases.split_owner(phrase)
    things = plain(voice.fill(phrases.in_number(owned, True)))
    if owner is None:
        return f"How many {things}?"
    name = owner if isinstance(owner, str) else plain(voice.noun(owner))
    noun, place = re.fullmatch(r"(.*?)((?: (?:in|on) .*)?)", things).groups()  # type: ignore[union-attr]
    return f"How many {noun} {'do' if name == 'you' else 'does'} {name} have{place}?"


def param_question(voice: Voice, param: Variable) -> str:
    if param.type.base == "kind":
        return f"Which {plain(voice.kind_noun(param.type.kind))}?"
    return f"{param.name.replace('_', ' ').capitalize()}?"
