"""Fills phrases in, and names values: the nouns of the generated English."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import assert_never

from botbook.english import arguments, conditions, maps, phrases
from botbook.english.grouping import as_part
from botbook.english.words import (
    Hole,
    Said,
    Text,
    Word,
    Wording,
    indefinite,
    joined,
    linked,
    plain,
    text,
)
from botbook.model import expressions as e
from botbook.model.expressions import Expr, Plural, Type, Value
from botbook.model.game import Declaration, Game, Term, Valued
from botbook.model.ranges import clamped, constant, held
from botbook.model.steps import Draw
from botbook.model.tree import find

_OPERATORS = {"+": " plus ", "-": " minus ", "*": " times "}
_VARIABLES = {"from": "the origin", "to": "the destination"}
_OWN_ARTICLE = re.compile(r"(the|an?|each|that|this|its|your) ")
_DETERMINED = ("the ", "its ", "your ", "a ", "as ", "all ")


@dataclass(frozen=True)
class Voice:
    """What the reader knows at one place in the text."""

    game: Game
    subject: str = ""  # the variable being described, as in "a region that …"
    ambient: frozenset[str] = frozenset()  # variables that go without saying
    variables: frozenset[e.Variable] = frozenset()  # all that the declaration has
    live: bool = False  # the engine fills variables in as it runs
    within: Declaration | None = None
    abridges: bool = False  # the steps are abridged, and sealed wording stands for their logic
    quotes: bool = False  # in an author's wording, a number that a favor can change is a number

    def inside(self, declaration: Declaration) -> Voice:
        """In a rule, the parameters that its title does not name go without saying."""
        titled = () if isinstance(declaration, Valued) else declaration.phrase
        named = {part.name for part in titled if isinstance(part, e.Variable)}
        params = {each.name for each in declaration.params if each.name == each.type.kind}
        chosen = [each.variable for each in find(declaration, e.Selection)]
        variables = frozenset([*find(declaration, e.Variable), *chosen])
        dealt = [each.group for each in find(declaration, Draw) if each.deck]
        variables -= {x.variable for x in dealt if chosen.count(x.variable) == dealt.count(x)} - {
            *declaration.params
        }
        ambient = frozenset(params - named)
        return Voice(self.game, "", ambient, variables, False, declaration, self.abridges)

    def about(self, variable: str) -> Voice:
        return Voice(self.game, variable, self.ambient, self.variables, self.live, self.within)

    def known(self, expr: Hole) -> e.Literal | None:
        term = self.game.declarations[expr.id] if self.quotes and isinstance(expr, e.Ref) else None
        if isinstance(term, Term) and isinstance(term.value, e.Literal):
            return clamped(term.value, term.type)
        return constant(expr, self.game)

    def bind(
        self, declaration: Declaration, phrase: Wording, args: tuple[Hole, ...], whole: bool = True
    ) -> Wording:
        return arguments.bind(self, declaration, phrase, args, whole) if phrase else ()

    def phrase_of(self, ref: e.Ref, form: str = "") -> Wording:
        declared = self.game.declarations[ref.id]
        phrase = declared.form(form) if form else declared.phrase
        return self.bind(declared, phrase, ref.args, whole=form != "question")

    def fill(self, phrase: Wording) -> Text:
        parts = list(phrase)
        words: list[str | Word | Text] = []
        count: Hole | None = None
        first = True
        while parts:
            part = parts.pop(0)
            if isinstance(part, Plural):
                words.append(self._ending(part, count))
            elif isinstance(part, str):
                words.append(part)
            elif part.type.numeric and (often := self._how_often(part, parts)):
                words.append(often)
            elif part.type.numeric and (counted := self._counted(part, parts)):
                words.append(counted)
            else:
                count = part if part.type.numeric else count
                words += self._in_its_place(part, words, parts, first)
            first = False
        return text(*words)

    def _in_its_place(
        self,
        hole: Hole,
        before: list[str | Word | Text],
        rest: list[str | Plural | Hole],
        leads: bool,
    ) -> list[str | Word | Text]:
        """A hole's words, made to agree with the article before it and the ending after it."""
        words = self._hole(hole, rest, leads)
        kind = self.game.kinds.get(hole.type.kind) if hole.type.base == "kind" else None
        if kind is None or not words:
            return [words]
        lead = before[-1] if before and isinstance(before[-1], str) else ""
        after, said = rest[0] if rest else "", plain(words)
        is_label = words[0].role in ("value", "icon") or said in kind.labels
        if (isinstance(after, Plural) or re.match(r"e?s\b", str(after))) and not words[0].value:
            rest[0] = "" if isinstance(after, Plural) else re.sub(r"^e?s", "", str(after))
            if words[0].role == "subject":
                return ["of them"]
            return [phrases.plural(said)] if is_label else ["such ", self.kind_noun(kind.id, True)]
        if article := re.search(r"\b(an?|the) $", lead):
            if _OWN_ARTICLE.match(said):
                before[-1] = lead[: article.start()]
            elif is_label and said and article[1] != "the":
                before[-1] = lead[: article.start()] + plain(indefinite(words))[: -len(said)]
        elif is_label and all(map(str.isdigit, [said] if said else kind.labels)):
            noun = plain(self.kind_noun(kind.id))
            if not lead.endswith((f"{noun} ", " is ", " is not ")):
                return [f"{noun} ", words]  # a bare number would read as an amount
        return [words]

    def _how_often(self, count: Hole, rest: list[str | Plural | Hole]) -> str:
        known, after = self.known(count), rest[0] if rest else None
        if known and known.value in (1, 2) and isinstance(after, str):
            if re.match(r" times\b", after):
                rest[0] = after.removeprefix(" times")
                return "once" if known.value == 1 else "twice"
        return ""

    def _ending(self, plural: Plural, count: Hole | None) -> Word:
        if self.live and isinstance(count, e.Variable):
            return Word("", "plural", value=count, plural=plural)
        known = self.known(count) if count else None
        return Word(plural.one if known and known.value == 1 else plural.many)

    def _counted(self, count: Hole, rest: list[str | Plural | Hole]) -> Text | None:
        """ "{n} ship[s]", where n is itself named: its own noun replaces "ships"."""
        ends = [i for i, part in enumerate(rest[:2]) if isinstance(part, Plural)]
        if not ends or any(isinstance(part, e.Expression) for part in rest[: ends[0]]):
            return None
        count = count.value if isinstance(count, e.Evenly) else count
        known = self.known(count)
        if not known and (
            self.live or (isinstance(count, Said) and count.words[0].text[:1] != "(")
        ):
            return None
        noun = self.fill(
            phrases.in_number(tuple(rest[: ends[0] + 1]), not known or known.value != 1)
        )
        del rest[: ends[0] + 1]
        if known:
            return text(str(known.value), noun)
        if isinstance(count, e.Variable) and sum(x.type.numeric for x in self.variables) < 2:
            return text("that many", noun)
        if not (isinstance(count, e.Ref) and plain(noun).strip() in self._things_counted(count)):
            return text("as many", noun, " as ", self.noun(count))
        rest[:] = phrases.without_places(tuple(rest), lambda part: part in count.args)
        return self.noun(count)

    def _things_counted(self, ref: e.Ref) -> str:
        phrase = self.phrase_of(ref)
        return plain(self.fill(phrases.in_number(phrase, True))) * phrases.is_countable(phrase)

    def _hole(self, hole: Hole, rest: list[str | Plural | Hole], leads: bool) -> Text:
        words = self.noun(hole)
        after = rest[0] if rest and isinstance(rest[0], str) else ""
        is_you, role = plain(words) == "you", words[0].role if len(words) == 1 else ""
        if after.startswith("'s") and (is_you or role in ("subject", "value")):
            rest[0] = after[2:]
            if role == "value":
                return (words[0]._replace(role="owner"),)
            return text("your") if is_you else (Word("its", "subject"),)
        if after.startswith("'s") and isinstance(hole, e.Selection) and hole.how == "chosen":
            if hole.criterion == e.Criterion():
                return text("any ", self.kind_noun(hole.type.kind))
        if is_you and leads and after:
            rest[0] = phrases.after_you(after)
        return words

    def value(self, value: Value, of: Type) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str):
            return self.game.kinds[of.kind].label(value)
        currency = self.game.settings.currency if of.base == "money" else ""
        return f"{'−' if value < 0 else ''}{currency}{abs(value)}"

    def shown(self, value: Value, of: Type) -> Text:
        """With its icon, for outputs that can show one."""
        icon = self.game.icons.get((of.kind, value), "") if isinstance(value, str) else ""
        return text(Word(self.value(value, of), "icon" * bool(icon), icon))

    def kind_noun(self, kind: str, many: bool = False) -> Text:
        return self.fill(phrases.in_number(self.game.kinds[kind].phrase, many))

    def noun(self, expr: Hole) -> Text:
        if known := self.known(expr):
            return self.shown(known.value, known.type)
        match expr:
            case Said():
                return expr.words
            case e.Variable() if self.live or expr.type.base != "flag":
                return self._variable(expr)
            case e.Ref() if expr.type.base != "flag":
                return self._reference(expr)
            case e.Variable() | e.Ref() | e.Compare() | e.Among() | e.Within():
                return self.clause(expr)
            case e.Logic() | e.Not() | e.Leads() | e.Presumed():
                return self.clause(expr)
            case e.Choice():
                then, test = as_part(expr.then, self.noun(expr.then)), self.clause(expr.test)
                test = as_part(expr.test, test, is_last=True)
                return text(then, " if ", test, ", otherwise ", self.noun(expr.otherwise))
            case e.Gap():
                return self.fill(expr.text)
            case e.Dash():
                return text("–")
            case e.Items():
                return joined([as_part(x, self.noun(x), True) for x in expr.items]) or text("empty")
            case e.Binary():
                return self._arithmetic(expr)
            case e.Held():
                return text(
                    as_part(expr.value, self.noun(expr.value)), f" ({self.ends(expr.type)})"
                )
            case e.Selection():
                return conditions.selected(self, expr)
            case e.Distance():
                return maps.way(self, expr)
            case e.Connected():
                return maps.search(self, expr)
            case e.Ordinal():
                is_numbered = self.game.kinds[expr.value.type.kind].is_numbered
                of = "the number of " if is_numbered else "the place in order of "
                is_plain = is_numbered and isinstance(expr.value, e.Ref)
                return self.noun(expr.value) if is_plain else self.fill((of, expr.value))
            case e.Size(lists=(e.Ref() as top, _, *_)):
                cards = self.kind_noun(top.type.kind, many=True)
                return text("the number of ", cards, " left in ", self.deck_name(top.id))
            case e.Size():
                things = self.kind_noun(expr.lists[0].type.kind, many=True)
                return text("the number of ", things, " in ", self.noun(expr.lists[0]))
            case e.Sole():
                return conditions.selected(self, expr.group)
            case e.Evenly():
                return self.noun(expr.value)
            case e.Over():
                return self.clause(expr) if expr.op == "any" else conditions.aggregate(self, expr)
            case e.Price():
                return text(expr.direction, " ", self.noun(held(expr.amount, e.COUNT, self.game)))
            case e.Rest():
                return text("the rest")
            case e.Literal() | e.Grid():
                raise AssertionError("a literal is known, and a table has no noun")
        assert_never(expr)

    def deck_name(self, id: str) -> Text:
        return linked(self.fill(self.game.declarations[id].form("deck")), id)

    def ends(self, of: Type) -> str:
        """Such as "at least 1 and at most 3"."""
        pairs = (("at least", of.low), ("at most", of.high))
        return " and ".join(f"{x} {self.value(end, of)}" for x, end in pairs if end is not None)

    def clause(self, test: Expr, negate: bool = False) -> Text:
        return conditions.clause(self, test, negate)

    def name(self, ref: e.Ref) -> Text:
        """A value's own phrase, never its number: what a step changes or a table defines."""
        phrase = self.phrase_of(ref)
        if phrases.is_countable(phrase):
            owner, _ = phrases.split_owner(phrase)
            phrase = phrases.in_number(phrase, True)
            if not owner and not str(phrase[0]).startswith(_DETERMINED):
                phrase = ("the ", *phrase)
        return self.fill(phrase)

    def _reference(self, ref: e.Ref) -> Text:
        declared, phrase = self.game.get(ref.id, Valued), self.phrase_of(ref)
        words = self.name(ref)
        if isinstance(declared, Term) and isinstance(declared.value, e.Literal) and not ref.args:
            if phrases.is_countable(phrase):  # a known number that a favor can still change
                number = clamped(declared.value, declared.type).value
                words = text(f"the {number} ", self.fill(phrases.in_number(phrase, number != 1)))
        return linked(words, ref.id) if isinstance(declared, Term) else words

    def _variable(self, variable: e.Variable) -> Text:
        if self.live:
            return (Word("", "value", value=variable),)
        if variable.name == self.subject:
            return (Word("it", "subject"),)
        kind = self.game.kinds.get(variable.type.kind) if variable.type.base == "kind" else None
        if variable.name == "buyer" and self.abridges:
            return text("you")  # a sheet's favors speak to whoever buys them
        is_sole_buyer = kind and variable.name == "buyer" and len(kind.values) == 1
        if kind and (only := kind.values[0] if is_sole_buyer else kind.only_value):
            return text(kind.label(only))
        return self.variable_name(variable)

    def variable_name(self, variable: e.Variable) -> Text:
        name, kind = variable.name.partition("__")[0], variable.type.kind
        if name == kind:
            return text("this " if name in self.ambient else "that ", self.kind_noun(kind))
        counts = "number of " * (variable.type.base == "number" and name.endswith("s"))
        return text(_VARIABLES.get(name, f"the {counts}" + name.replace("_", " ")))

    def _arithmetic(self, expr: e.Binary) -> Text:
        left, right = as_part(expr.left, self.noun(expr.left)), expr.right
        if expr.op == "*" and isinstance(right, e.Over) and right.op == "count":
            return text(left, " for each ", conditions.described(self, right.group))
        last = as_part(right, self.noun(right), is_last=True)
        match expr.op:
            case "+" | "-" | "*":
                return text(left, _OPERATORS[expr.op], last)
            case "at most" | "at least":
                return text(left, f", {expr.op} ", last)
            case "up" | "down":
                is_half = isinstance(right, e.Literal) and right.value == 2
                words = text("half of ", left) if is_half else text(left, " divided by ", last)
                return text(words, f", rounded {expr.op}")
        assert_never(expr.op)
