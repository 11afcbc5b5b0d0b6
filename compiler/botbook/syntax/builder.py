"""Shapes Lark's reductions into plain dicts, each with its `node` name and its place."""

import re
from collections.abc import Callable
from typing import Any

from botbook.diagnostics import Span

Parsed = dict[str, Any]

# The fields of each grammar rule, in order. A starred field takes all that remain.
_FIELDS = {
    "phase": "id phrase",
    "kind": "id phrase *values",
    "fact": "id phrase params type",
    "tally": "id phrase params type",
    "term": "id phrase params type value",
    "table": "id phrase params keys type",
    "action": "id phrase params",
    "rule": "id phrase params",
    "note": "id phrase",
    "purse": "id bank players total",
    "value": "id label",
    "param": "id",
    "typed_param": "id type",
    "named_type": "id",
    "sequence_type": "base id",
    "range": "low high",
    "source": "book page last_page section",
    "assumed": "text",
    "gap": "text",
    "erratum": "date source was",
    "form": "form text",
    "prose": "text",
    "switch": "switch",
    "when": "value",
    "only_if": "value",
    "asks": "*ids",
    "derived": "value",
    "dice": "sides reading faces",
    "include": "id value",
    "fixed_price": "direction amount",
    "price_table": "keys",
    "forced": "value",
    "limit": "count per_turn",
    "involves": "value",
    "prefer": "criterion",
    "tier": "criterion",
    "row": "*cells",
    "if_step": "test",
    "else_step": "test",
    "by": "key",
    "for_each": "kind name source where",
    "repeat": "test",
    "repeat_times": "times",
    "repeat_until": "test",
    "try_step": "count",
    "share_out": "pot",
    "pick": "selection",
    "set": "target value",
    "add": "value target",
    "subtract": "value target",
    "adjust": "target value",
    "shift": "target side value",
    "forget": "target",
    "roll": "dice id",
    "draw": "id pile",
    "do": "id args",
    "act": "id args",
    "favor": "id phrase params",
    "see": "id",
    "stop": "text",
    "open": "id",
    "close": "id",
    "end_if": "id",
    "case": "*patterns",
    "selection": "how group rank",
    "group": "kind name where",
    "criterion": "*parts",
    "extreme_rank": "rank measure",
    "place_rank": "rank measure",
    "items": "*items",
    "alternatives": "*items",
    "price": "direction amount",
    "choice": "then test otherwise",
    "quantified": "op group",
    "none": "group",
    "folded": "op measure group",
    "per": "amount group",
    "gap_value": "text",
    "either": "*parts",
    "both": "*parts",
    "negation": "test",
    "comparison": "left op right",
    "is_test": "left op *options",
    "within": "left op right",
    "leads": "who rank measure",
    "binary": "left op right",
    "division": "left right op",
    "applied": "id *args",
    "name": "id",
    **dict.fromkeys(["play", "flag_type", "ties", "nothing", "dash"], ""),
}
_WORDS = (
    "form_name switch_name reading direction per_turn side how extreme end onward "
    "quantifier fold comparator is_word bound sign times rounding"
).split()
_ESCAPE = re.compile(r'\\(["\\])')
_LISTS = ("params", "keys", "arguments")


class Word(str):
    """A name, number or phrase that remembers where it was typed."""

    __slots__ = ("place",)

    place: tuple[str, int, int, int]

    @property
    def at(self) -> Span:
        return Span._make(self.place)


def word_at(text: str, at: tuple[str, int, int, int]) -> Word:
    word = Word(text)
    word.place = at
    return word


class Builder:
    """Lark looks each rule's callback up by name; most are made here from the tables above."""

    def __init__(self) -> None:
        for name, fields in _FIELDS.items():
            setattr(self, name, _node_builder(name, fields.split()))
        for name in _WORDS:
            setattr(self, name, lambda words: word_at(" ".join(words), words[0].place))
        for name in _LISTS:
            setattr(self, name, list)

    def text(self, strings: list[Word]) -> Word:
        text = " ".join([_ESCAPE.sub(r"\1", each[1:-1]) for each in strings])
        return word_at(text, strings[0].place)

    def number(self, words: list[Word]) -> Parsed:
        digits = words[-1].lstrip("£$€")
        value = -int(digits) if len(words) > 1 else int(digits)
        return {"node": "number", "value": value, "money": digits != words[-1], "at": words[-1].at}

    def flag(self, words: list[Word]) -> Parsed:
        return {"node": "flag", "value": words[0] == "yes", "at": words[0].at}


def _node_builder(name: str, fields: list[str]) -> Callable[[list[Any]], Parsed]:
    rest = fields.pop()[1:] if fields and fields[-1][0] == "*" else ""

    def build(children: list[Any]) -> Parsed:
        node: Parsed = dict(zip(fields, children, strict=False), node=name, at=None)
        if rest:
            node[rest] = children[len(fields) :]
        for child in children:
            if place := child.at if type(child) is Word else type(child) is dict and child["at"]:
                node["at"] = place
                break
        return node

    return build
