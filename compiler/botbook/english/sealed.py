"""An author's sealed wording, with its numbers filled in."""

import re
from dataclasses import replace

from botbook.english import by_case
from botbook.english.voice import Voice
from botbook.english.words import Hole, Said, Text, lowered, plain, sentence, text
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Game, Rule
from botbook.model.seals import Passage, is_current, one_cell
from botbook.model.tree import substitute


def sentences(voice: Voice, wording: s.Wording) -> list[Text]:
    quoting, found = replace(voice, quotes=True), []
    for each in wording.sentences:
        for label, test, known in by_case.cases(each.when or e.YES, voice.game):
            parts = (_in_place(quoting, part, known) for part in each.phrase)
            words = _tidied(quoting.fill(tuple(parts)))
            condition = () if test in (e.YES, e.NO) else text("if ", voice.clause(test), ", ")
            lead = text(f"{label}: " * bool(label), condition)
            found += [text(lead, lowered(words) if lead else words)] * (test != e.NO)
    return found


def _tidied(words: Text) -> Text:
    """A value may start a sentence, and a 0 may end a clause."""

    def tidy(said: str) -> str:
        said = re.sub(r"(?<=\w\w\. )(once|twice)\b", lambda found: found[0].capitalize(), said)
        return re.sub(r"(?<=[a-z]s )(?<! is )0(?=[,.;]| \()", "none", said)

    return tuple(word._replace(text=tidy(word.text)) for word in words)


def _in_place(
    voice: Voice, part: str | e.Plural | e.Expr, known: by_case.Known
) -> str | e.Plural | Hole:
    if isinstance(part, e.Ref) and (term := one_cell(part.id, voice.game)):
        if not isinstance(term.value, e.Literal | e.Items):
            args = {param.name: arg for param, arg in zip(term.params, part.args, strict=True)}
            return Said(part.type, voice.noun(substitute(term.value, args)))
    if isinstance(part, e.Ref) and by_case.is_short(part.id, voice.game):
        return by_case.in_all_cases(voice, part, known)
    return part


def passage_words(passage: Passage, game: Game) -> str:
    voice = Voice(game)
    said = sentences(voice, passage.wording) or [voice.fill(getattr(passage.node, "phrase", ()))]
    return " ".join(map(plain, said))


def rule_words(rule: Rule, game: Game) -> str:
    """For a trace: the sentences that hold whatever the position."""
    wording = rule.marks.wording
    if not wording or not is_current(rule, game):
        return ""
    always = tuple(x for x in wording.sentences if x.when is None and _has_own_words(x.phrase))
    said = sentences(Voice(game).inside(rule), wording.but(sentences=always))
    return " ".join(plain(sentence(each)) for each in said)


def _has_own_words(phrase: e.Phrase) -> bool:
    """A sentence that only names a term stands for its definition, which a trace gives anyway."""
    return any(isinstance(part, str) and re.search(r"\w", part) for part in phrase)
