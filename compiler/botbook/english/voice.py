"""Fills phrases in, and names values: the nouns of the generated English."""

from __future__ import annotations

from dataclasses import dataclass, replace

from botbook.english import conditions, phrases
from botbook.english.words import Said, Text, Word, joined, linked, plain, text
from botbook.model import expressions as e
from botbook.model.expressions import Expr, Phrase, Plural, Type, Value
from botbook.model.game import Declaration, Game, Term, Valued
from botbook.model.narrow import constant
from botbook.model.tree import substitute

_OPERATORS = {"+": " plus ", "-": " minus ", "*": " times "}
_VARIABLES = {"from": "the origin", "to": "the destination", "buyer": "you"}
_DETERMINED = ("the ", "its ", "your ", "a ", "as ", "all ")


@dataclass(frozen=True)
class Voice:
    """What the reader knows at one place in the text."""

    game: Game
    subject: str = ""  # the variable being described, as in "a region that …"
    ambient: frozenset[str] = frozenset()  # variables that go without saying
    holding: tuple[Expr, ...] = ()  # conditions that the reader knows to hold
    live: bool = False  # the engine fills variables in as it runs

    def inside(self, declaration: Declaration) -> Voice:
        """In a rule, the parameters that its title does not name go without saying."""
        titled = () if isinstance(declaration, Valued) else declaration.phrase
        named = {part.name for part in titled if isinstance(part, e.Variable)}
        params = {each.name for each in declaration.params if each.name == each.type.kind}
        holding = e.conjuncts(getattr(declaration, "when", None))
        return replace(self, ambient=frozenset(params - named), holding=holding)

    def about(self, variable: str) -> Voice:
        return replace(self, subject=variable)

    def understands(self, part: Expr, in_value: bool = False) -> bool:
        """An order names its place unless that is ambient; a value's place is mostly clear."""
        if not isinstance(part, e.Variable):
            # A fact named as its kind is "the current one", which a rule need not repeat.
            return isinstance(part, e.Ref) and not part.args and part.id == part.type.kind
        is_current = in_value and part.name == part.type.kind and not self.subject
        return part.name == self.subject or part.name in self.ambient or is_current

    def bind(self, declaration: Declaration, phrase: Phrase, args: tuple[Expr, ...]) -> Phrase:
        if args:
            names = (param.name for param in declaration.params)
            phrase = substitute(phrase, dict(zip(names, args, strict=True)))
        elif declaration.params:
            return phrases.without_places(phrase, lambda part: isinstance(part, e.Variable))
        in_value = isinstance(declaration, Valued)
        if in_value and phrases.is_countable(phrase) and not phrases.split_owner(phrase)[0]:
            if isinstance(phrase[0], e.Variable) and isinstance(phrase[1], str):
                phrase = (phrase[1].lstrip(), *phrase[2:])  # "{suit} card[s]" is just "cards"
        if in_value and self.subject:
            phrase = phrases.as_possession(phrase, self.subject)
        return phrases.without_places(phrase, lambda part: self.understands(part, in_value))

    def phrase_of(self, ref: e.Ref, form: str = "") -> Phrase:
        declared = self.game.declarations[ref.id]
        return self.bind(declared, declared.form(form) if form else declared.phrase, ref.args)

    def fill(self, phrase: Phrase) -> Text:
        parts = list(phrase)
        words: list[str | Word | Text] = []
        count: Expr | None = None
        first = True
        while parts:
            part = parts.pop(0)
            if isinstance(part, Plural):
                words.append(self._ending(part, count))
            elif isinstance(part, str):
                words.append(part)
            elif part.type.numeric and (counted := self._counted(part, parts)):
                words.append(counted)
            else:
                count = part if part.type.numeric else count
                words.append(self._hole(part, parts, first))
            first = False
        return text(*words)

    def _ending(self, plural: Plural, count: Expr | None) -> Word:
        if self.live and isinstance(count, e.Variable):
            return Word("", "plural", value=count, plural=plural)
        known = constant(count, self.game) if count else None
        return Word(plural.one if known and known.value == 1 else plural.many)

    def _counted(self, count: Expr, rest: list[str | Plural | Expr]) -> Text | None:
        """ "{n} ship[s]", where n is itself named: its own noun replaces "ships"."""
        ends = [i for i, part in enumerate(rest[:2]) if isinstance(part, Plural)]
        if not ends or any(isinstance(part, Expr) for part in rest[: ends[0]]):
            return None
        known = constant(count, self.game)
        if not known and (self.live or isinstance(count, Said)):
            return None
        noun = self.fill(
            phrases.in_number(tuple(rest[: ends[0] + 1]), not known or known.value != 1)
        )
        del rest[: ends[0] + 1]
        if known:
            return text(str(known.value), noun)
        if isinstance(count, e.Variable):
            return text("that many", noun)
        if not (isinstance(count, e.Ref) and phrases.is_countable(self.phrase_of(count))):
            return text("as many", noun, " as ", self.noun(count))
        rest[:] = phrases.without_places(tuple(rest), lambda part: part in count.args)
        return self.noun(count)

    def _hole(self, hole: Expr, rest: list[str | Plural | Expr], leads: bool) -> Text:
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

    def kind_noun(self, kind: str, many: bool = False) -> Text:
        return self.fill(phrases.in_number(self.game.kinds[kind].phrase, many))

    def noun(self, expr: Expr) -> Text:
        if known := constant(expr, self.game):
            return text(self.value(known.value, known.type))
        match expr:
            case Said():
                return expr.words
            case e.Variable():
                return self._variable(expr)
            case e.Choice():
                then, otherwise = self.noun(expr.then), self.noun(expr.otherwise)
                return text(then, " if ", self.clause(expr.test), ", otherwise ", otherwise)
            case e.Gap():
                return self.fill(expr.text)
            case e.Dash():
                return text("–")
            case _ if expr.type.base == "flag":
                return self.clause(expr)
            case e.Ref():
                return self._reference(expr)
            case e.Items():
                return joined([self.noun(item) for item in expr.items]) or text("empty")
            case e.Binary():
                return self._arithmetic(expr)
            case e.Selection():
                return conditions.selected(self, expr)
            case e.Over():
                return conditions.aggregate(self, expr)
            case e.Price():
                return text(expr.direction, " ", self.noun(expr.amount))
        assert isinstance(expr, e.Rest), expr
        return text("the rest")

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
        if isinstance(declared, Term) and isinstance(declared.value, e.Literal):
            if phrases.is_countable(phrase):  # a known number that a favor can still change
                number = declared.value.value
                words = text(f"the {number} ", self.fill(phrases.in_number(phrase, number != 1)))
        return linked(words, ref.id) if isinstance(declared, Term) else words

    def _variable(self, variable: e.Variable) -> Text:
        if self.live:
            return (Word("", "value", value=variable),)
        if variable.name == self.subject:
            return (Word("it", "subject"),)
        name, kind = variable.name.partition("__")[0], variable.type.kind
        if kind and (only := self.game.only_value(kind)):
            return text(self.value(only, variable.type))
        if name == kind:
            return text("this " if name in self.ambient else "that ", self.kind_noun(kind))
        return text(_VARIABLES.get(name, "the " + name.replace("_", " ")))

    def _arithmetic(self, expr: e.Binary) -> Text:
        left, right = self.noun(expr.left), expr.right
        if expr.op == "*" and isinstance(right, e.Over) and right.op == "count":
            return text(left, " for each ", conditions.described(self, right.group))
        if expr.op in _OPERATORS:
            return text(left, _OPERATORS[expr.op], self.noun(right))
        if expr.op.startswith("at "):
            return text(left, f", {expr.op} ", self.noun(right))
        if isinstance(right, e.Literal) and right.value == 2:
            return text("half of ", left, f", rounded {expr.op}")
        return text(left, " divided by ", self.noun(right), f", rounded {expr.op}")
