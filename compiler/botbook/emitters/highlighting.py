"""Highlights rule files in the manual. Pygments finds this lexer as `rules`."""

import re
from importlib.resources import files

from pygments.lexer import RegexLexer, bygroups, words
from pygments.token import Comment, Keyword, Name, Number, Operator, String, Text

DECLARATIONS = "phase kind fact tally term table action rule note favor purse".split()
DECLARATIONS += "records column map search deck supply".split()


def keywords() -> list[str]:
    grammar = files("botbook.grammar").joinpath("rules.lark").read_text("utf-8")
    return sorted(set(re.findall(r'"([a-z]+)"', re.sub(r"//.*", "", grammar))))


class RulesLexer(RegexLexer):
    name = "botbook rules"
    aliases = ["rules"]
    filenames = ["*.rules"]
    tokens = {
        "root": [
            (r"#.*", Comment),
            (r'"(\\.|[^"\\\n])*"', String),
            (
                rf"^( *)({'|'.join(DECLARATIONS)})( +)(\w+)",
                bygroups(Text, Keyword, Text, Name.Function),  # type: ignore[no-untyped-call]
            ),
            (r'(base rule|legal(?= only)|(reads|sealed|means)(?= +"))\b', Keyword),
            (words(keywords(), suffix=r"\b"), Keyword),
            (r"[£$€]?\d+", Number),
            (r"\w+", Name),
            (r"[ \t]+|\n", Text),
            (r".", Operator),
        ]
    }
