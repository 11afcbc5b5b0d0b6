"""An author's sealed wording, with its numbers filled in."""

from dataclasses import replace

from botbook.english.voice import Voice
from botbook.english.words import Text, plain, text
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Game
from botbook.model.seals import Passage


def sentences(voice: Voice, wording: s.Wording) -> list[Text]:
    quoting, found = replace(voice, quotes=True), []
    for each in (each for each in wording.sentences if each.when != e.NO):
        words = quoting.fill(each.phrase)
        is_open = each.when is not None and each.when != e.YES
        found.append(
            text("if ", voice.clause(each.when), ": ", words) if each.when and is_open else words
        )
    return found


def passage_words(passage: Passage, game: Game) -> str:
    voice = Voice(game)
    said = sentences(voice, passage.wording) or [voice.fill(getattr(passage.node, "phrase", ()))]
    return " ".join(map(plain, said))
