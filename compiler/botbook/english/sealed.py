"""An author's sealed wording, with its numbers filled in."""

from dataclasses import replace

from botbook.english.voice import Voice
from botbook.english.words import Hole, Said, Text, plain, sentence, text
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Game, Rule
from botbook.model.seals import Passage, one_cell
from botbook.model.tree import substitute


def sentences(voice: Voice, wording: s.Wording) -> list[Text]:
    quoting, found = replace(voice, quotes=True), []
    for each in (each for each in wording.sentences if each.when != e.NO):
        words = quoting.fill(tuple(_in_place(voice, part) for part in each.phrase))
        is_open = each.when is not None and each.when != e.YES
        found.append(
            text("if ", voice.clause(each.when), ": ", words) if each.when and is_open else words
        )
    return found


def _in_place(voice: Voice, part: str | e.Plural | e.Expr) -> str | e.Plural | Hole:
    if isinstance(part, e.Ref) and (term := one_cell(part.id, voice.game)):
        if not isinstance(term.value, e.Literal | e.Items):
            args = {param.name: arg for param, arg in zip(term.params, part.args, strict=True)}
            return Said(part.type, voice.noun(substitute(term.value, args)))
    return part


def passage_words(passage: Passage, game: Game) -> str:
    voice = Voice(game)
    said = sentences(voice, passage.wording) or [voice.fill(getattr(passage.node, "phrase", ()))]
    return " ".join(map(plain, said))


def rule_words(rule: Rule, game: Game) -> str:
    wording = rule.marks.wording
    said = sentences(Voice(game).inside(rule), wording) if wording else []
    return " ".join(plain(sentence(each)) for each in said)
