"""Makes a node of each of Lark's reductions, and gives it its range."""

import re
from collections.abc import Callable
from typing import Any

from lark import Token

from botbook.diagnostics import Problem, Span
from botbook.syntax import lines as n
from botbook.syntax import values as v
from botbook.syntax.values import Typed, Word, name_of, word_at

MAX_DIGITS = 9

# Each rule of the grammar, and what makes its node from its children.
_LINES: dict[str, Callable[..., n.Line]] = {
    "phase": n.Phase,
    "kind": lambda id, phrase, *values: n.Kind(id, phrase, list(values)),
    "fact": n.Fact,
    "tally": n.Tally,
    "term": n.Term,
    "table": n.Table,
    "action": n.Action,
    "rule": n.Rule,
    "note": n.Note,
    "records": n.Records,
    "map": n.Map,
    "search": n.Search,
    "deck": n.Deck,
    "supply": lambda id, phrase, params, total, *ids: n.Supply(id, phrase, params, total, [*ids]),
    "starts": n.Starts,
    "usually": n.Usually,
    "worked_out": n.WorkedOut,
    "holds_for": lambda span: n.Holds(span, []),
    "holds_until": lambda *ids: n.Holds("until", list(ids)),
    "kept_until": lambda *ids: n.Holds("kept", list(ids)),
    "never_in_vain": n.NeverInVain,
    "if_known": lambda words: n.IfKnown(),
    "copies": n.Copies,
    "reshuffled": n.Reshuffled,
    "column": n.Column,
    "origin": n.Origin,
    "through": n.Through,
    "at_most": n.AtMost,
    "aim": n.Aim,
    "restart": lambda target, words: n.Restart(target),
    "add_card": lambda card, words, deck: n.AddCard(card, _deck_part(words, deck)),
    "look": lambda words, depth, deck, id: n.Look(depth, deck, id),
    "shuffle": n.Shuffle,
    "end_turn": n.EndTurn,
    "purse": n.Purse,
    "play": n.Play,
    "source": n.Source,
    "assumed": n.Assumed,
    "gap": n.Gap,
    "erratum": n.Erratum,
    "reads": lambda word, text, test: n.Reads(text, test),
    "sealed": lambda word, text: n.Sealed(text),
    "base_rule": lambda words: n.BaseRule(),
    "legal_only_if": lambda words, test: n.LegalOnlyIf(test),
    "form": n.Form,
    "prose": n.Prose,
    "switch": n.Switch,
    "when": n.When,
    "only_if": n.OnlyIf,
    "asks": lambda *ids: n.Asks(list(ids)),
    "derived": n.Derived,
    "dice": n.Dice,
    "include": n.Include,
    "ties": n.Ties,
    "fixed_price": n.FixedPrice,
    "price_table": n.PriceTable,
    "forced": n.Forced,
    "limit": n.Limit,
    "involves": n.Involves,
    "prefer": n.Prefer,
    "tier": n.Tier,
    "row": lambda *cells: n.Row(list(cells)),
    "if_step": n.If,
    "else_step": n.Else,
    "by": n.By,
    "case": n.Case,
    "for_each": n.ForEach,
    "repeat": n.Repeat,
    "repeat_times": n.RepeatTimes,
    "repeat_until": n.Turn,
    "try_step": n.Try,
    "share_out": n.ShareOut,
    "pick": n.Pick,
    "set": lambda target, value: n.Change("set", target, value),
    "add": lambda value, target: n.Change("add", target, value),
    "subtract": lambda value, target: n.Change("subtract", target, value),
    "adjust": lambda target, value: n.Change("adjust", target, value),
    "shift": lambda target, side, value: n.Change(side, target, value),
    "forget": n.Forget,
    "roll": n.Roll,
    "draw": n.Draw,
    "do": n.Call,
    "act": n.Call,
    "favor": n.Favor,
    "see": n.See,
    "stop": n.Stop,
    "nothing": n.Nothing,
    "open": n.Window,
    "close": n.Window,
    "end_if": n.EndIf,
}
_PARTS: dict[str, Callable[..., Typed]] = {
    "value": v.KindValue,
    "param": v.Param,
    "typed_param": v.Param,
    "named_type": v.NamedType,
    "flag_type": lambda *words: v.FlagType(),
    "sequence_type": v.SequenceType,
    "range": lambda low, dots, high: v.Range(low, high),
    "selection": v.Selection,
    "best": lambda words, count, group, rank: v.Selection("each", group, rank, count),
    "spread": lambda amount, word: v.Spread(amount),
    "presumed": lambda test, words: v.Presumed(test),
    "sole": lambda words, group, rank: v.Sole(group, rank),
    "listing": lambda words, group: v.Listing(group),
    "next_to": lambda left, words, right, map: v.NextTo(left, "not" in words, right, map),
    "way": lambda words, start, goal, map: v.Way(start, goal, map),
    "reach": lambda goal, words, start, map: v.Way(start, goal, map, "not" not in words),
    "way_through": lambda way, group: way.but(through=group),
    "deck_part": lambda words, deck: _deck_part(words, deck),
    "measure": lambda words, of: v.Measure(words.split()[1], of),
    "group": v.Group,
    "criterion": lambda *parts: v.Criterion(*parts) if parts[1:] else v.Criterion(None, parts[0]),
    "extreme_rank": v.Rank,
    "place_rank": v.Rank,
    "items": lambda *items: v.Items(list(items)),
    "alternatives": lambda *items: v.Alternatives(list(items)),
    "dash": lambda dash: v.Dash(),
    "price": v.Price,
    "choice": v.Choice,
    "quantified": v.Quantified,
    "folded": v.Folded,
    "per": v.Per,
    "gap_value": lambda gap, text: v.Gap(text),
    "either": lambda *parts: v.Logic("or", list(parts)),
    "both": lambda *parts: v.Logic("and", list(parts)),
    "negation": lambda word, test: v.Negation(test),
    "comparison": v.Comparison,
    "is_test": lambda left, op, *options: v.IsTest(left, op, list(options)),
    "within": v.Within,
    "leads": v.Leads,
    "binary": v.Binary,
    "division": lambda left, right, rounding: v.Binary(left, rounding, right),
    "applied": lambda id, *args: v.Name(id, list(args)),
    "flag": lambda word: v.Flag(word == "yes"),
}
_WORDS = (
    "form_name switch_name reading direction per_turn side how extreme end onward quantifier fold "
    "comparator is_word bound sign times rounding dots minus not_word gap_word yes_no answer "
    "visibility span everywhere evenly"
).split()
_PHRASES = (
    "LOOK_AT_CARD SHUFFLE PREFER_TOTAL PREFER_LARGEST NEXT_TO REACHABLE_FROM THE_BEST "
    "THE_DISTANCE_FROM THE_LIST_OF THE_MEASURE_OF THE_PART_OF THE_START THE_ONE "
    "AS_FAR_AS_KNOWN MEANS"
).split()
_LISTS = ("params", "keys", "arguments")
_ESCAPE = re.compile(r'\\(["\\])')


class Builder:
    """Lark looks each rule's and terminal's callback up by name."""

    def __init__(self) -> None:
        self.path = ""
        self.line_numbers: list[int] = []  # in the file, of the text being parsed
        for name, make_line in _LINES.items():
            setattr(self, name, _line_builder(name, make_line))
        for name, make in _PARTS.items():
            setattr(self, name, _part_builder(make))
        for name in _WORDS:
            setattr(self, name, self._keywords)
        for name in _LISTS:
            setattr(self, name, list)
        for name in _PHRASES:
            setattr(self, name, self.word)
        self.NAME = self.STRING = self.DATE = self.word
        self.NUMBER = self.MONEY = self._digits

    def word(self, token: Any) -> Word:
        word = Word(token)
        word.place = (self.path, self.line_numbers[token.line - 1], token.column, len(word))
        return word

    def _digits(self, token: Token) -> Word:
        word = self.word(token)
        if len(word) > MAX_DIGITS:
            hint = f"use at most {MAX_DIGITS} digits"
            raise Problem("too-large", "this number is too large", word.at, hint)
        return word

    def _keywords(self, tokens: list[Token]) -> Word:
        first = self.word(tokens[0])
        if len(tokens) == 1:
            return first
        return word_at(" ".join(tokens), first.at.through(self.word(tokens[-1]).at))

    def text(self, strings: list[Word]) -> Word:
        text = " ".join([_ESCAPE.sub(r"\1", each[1:-1]) for each in strings])
        return word_at(text, strings[0].place)

    def marked_off(self, children: list[Any]) -> n.Line:
        line: n.Line = children[1].but(visibility=str(children[0]))
        return line

    def name(self, words: list[Word]) -> v.Name:
        return name_of(words[0])

    def number(self, words: list[Word]) -> v.Number:
        digits = words[-1].lstrip("£$€")
        node = v.Number(-int(digits) if len(words) > 1 else int(digits), digits != words[-1])
        node.at = _range(words)
        return node


def _deck_part(words: Word, deck: Word) -> v.DeckPart:
    node = v.DeckPart(words.split()[1], deck)
    node.at = words.at.through(deck.at)
    return node


def _line_builder(name: str, make: Callable[..., n.Line]) -> Callable[[list[Any]], n.Line]:
    def build(children: list[Any]) -> n.Line:
        line = make(*children)
        line.node = name
        return line

    return build


def _part_builder(make: Callable[..., Typed]) -> Callable[[list[Any]], Typed]:
    def build(children: list[Any]) -> Typed:
        part = make(*children)
        part.at = _range([child for child in children if child is not None])
        return part

    return build


def _range(children: list[Any]) -> Span:
    first: Span = children[0].at
    return first.through(children[-1].at) if len(children) > 1 else first
