"""Steps through Lark's LALR table.

Lark's own driver cannot tell a keyword from a name by what the grammar expects next, and it spends
most of a `check` passing single values up through the levels of precedence. This one skips those.
"""

from typing import Any

from lark import Lark

from botbook.syntax.builder import Word

Token = tuple[str, Word]  # the terminal's name, and the text
END = ("$END", Word(""))


class Stuck(Exception):  # noqa: N818
    def __init__(self, word: Word, expected: set[str]) -> None:
        self.word, self.expected = word, expected


class Automaton:
    def __init__(self, lark: Lark, start: str, keywords: dict[str, str]) -> None:
        conf = lark.parse_interactive(start=start).parser_state.parse_conf
        self.keywords, self.first, self.last = keywords, conf.start_state, conf.end_state
        reductions = {
            rule: _reduction(rule, callback)
            for rule, callback in conf.callbacks.items()
            if not isinstance(rule, str)
        }
        self.table: dict[int, dict[str, Any]] = {
            state: {
                name: to if isinstance(to, int) else reductions[to] for name, (_, to) in row.items()
            }
            for state, row in conf.states.items()
        }

    def first_words(self) -> set[str]:
        """The keywords that can begin a line, and so cannot be names there."""
        return {word for word, name in self.keywords.items() if name in self.table[self.first]}

    def parse(self, tokens: list[Token]) -> Any:
        table, states = self.table, [self.first]
        values: list[Any] = []
        for sort, word in [*tokens, END]:
            expected = table[states[-1]]
            if sort == "NAME" and self.keywords.get(word) in expected:
                sort = self.keywords[word]
            while (move := table[states[-1]].get(sort)).__class__ is tuple:
                size, origin, build = move
                if build:
                    values[-size:] = [build(values[-size:])]
                states[-size:] = [table[states[-size - 1]][origin]]
                if sort == "$END" and states[-1] == self.last:
                    return values[-1]
            if move is None:
                raise Stuck(word, set(table[states[-1]]) & set(expected))
            states.append(move)
            values.append(word)
        raise AssertionError("the end of a line is never shifted")


def _reduction(rule: Any, callback: Any) -> tuple[int, str, Any]:
    """The grammar has no empty rule. `?sum: product` builds nothing, so it has no callback."""
    symbols = rule.expansion
    passes_on = rule.options.expand1 and not rule.alias and len(symbols) == 1
    passes_on = passes_on and not symbols[0].is_term and not symbols[0].name.startswith("_")
    return len(symbols), str(rule.origin.name), None if passes_on else callback
