"""A priority list whose lines differ in only one place, said as one sentence."""

from itertools import takewhile

from botbook.english.words import Text, joined, plain, text, without_span

_LONGEST = 4  # lines
_MOST_WORDS = 4  # in which one of them may differ from the others
_PLACES = ("in", "on", "to", "from", "at", "for", "with")


def as_alternatives(lines: list[Text]) -> Text:
    """Such as "lose a spy, else a guard, in a town". Nothing if they are not that alike."""
    split = [plain(each).split(" ") for each in lines]
    if not 1 < len(lines) <= _LONGEST or len({words[0] for words in split}) > 1:
        return ()
    ending = _shared([words[:1:-1] for words in split])[::-1]
    while ending and ending[0] not in _PLACES:
        ending = ending[1:]
    middles = [words[1 : len(words) - len(ending)] for words in split]
    if not all(
        0 < len(x) <= _MOST_WORDS and "".join(x).replace("'", "").isalnum() for x in middles
    ):
        return ()
    if any({"or", "and", "if"} & set(each) for each in middles):
        return ()
    verb, tail = len(split[0][0]) + 1, len(" ".join(["", *ending]))
    parts = [
        without_span(without_span(x, len(plain(x)) - tail, len(plain(x))), 0, verb * bool(index))
        for index, x in enumerate(lines)
    ]
    place = without_span(lines[0], 0, len(plain(lines[0])) - tail)
    return text(joined(parts, ", else "), "," * bool(ending), place)


def _shared(lists: list[list[str]]) -> list[str]:
    alike = takewhile(lambda words: len(set(words)) == 1, zip(*lists, strict=False))
    return [words[0] for words in alike]
