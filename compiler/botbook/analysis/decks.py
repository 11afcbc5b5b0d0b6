"""Decks: their declaration, and the steps and values that name one."""

from botbook.analysis import expressions
from botbook.analysis.scope import Scope, only_line
from botbook.diagnostics import Problem
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.decks import PART, part_of
from botbook.model.game import Deck, Fact
from botbook.model.tree import renamed_apart
from botbook.syntax import lines as n
from botbook.syntax import values as v


def read_deck(fact: Fact, line: n.Deck, scope: Scope) -> Fact:
    card = e.Type("kind", fact.type.kind)
    inner, variable = Scope(scope.symbols).introduce(card.kind, card)
    copies: e.Expr = e.Literal(e.NUMBER, 1)
    if given := only_line(line, scope, n.Copies):
        copies = expressions.check_stored(given.value, inner, e.COUNT)
    every = e.Over(e.NUMBER, "total", e.Selection(card, "each", variable.name), copies)
    is_unordered = e.Among(e.FLAG, PART, ("shuffled",))
    return fact.but(
        phrase=(PART, " of ", *fact.phrase),
        forms=(("deck", fact.phrase),),
        kept=True,
        usual=None if fact.derived else e.Items(fact.type, ()),
        unless=None if fact.derived else is_unordered,
        deck=Deck(every, bool(line.under(n.Reshuffled))),
    )


def find_deck(name: str, scope: Scope) -> Fact | None:
    found = scope.symbols.complete.get(name) or scope.symbols.declarations.get(name)
    return found if isinstance(found, Fact) and found.deck else None


def deck_named(name: v.Word, scope: Scope) -> Fact:
    if found := find_deck(name, scope):
        return found
    known = [id for id in scope.symbols.declarations if find_deck(id, scope)]
    raise scope.symbols.unknown(name, "deck", known)


def read_part(node: v.DeckPart, scope: Scope) -> e.Expr:
    if node.part != "discards":
        hint = f"write `look at card 1 of {node.deck} as some_fact`, and use that fact"
        raise Problem("misplaced", "a face-down card has no value yet", node.at, hint)
    return part_of(deck_named(node.deck, scope), node.part).but(at=node.at)


def shuffled(deck: Fact, scope: Scope, only_discards: bool = False) -> s.Change:
    assert deck.deck
    if only_discards:
        return s.Change("reshuffle", part_of(deck, "shuffled"), part_of(deck, "discards"))
    copies = renamed_apart(deck.deck.copies, scope.named)
    return s.Change("gather", part_of(deck, "shuffled"), copies)


def add_card(line: n.AddCard, scope: Scope) -> s.Step:
    deck = deck_named(line.to.deck, scope)
    card = expressions.check(line.card, scope, e.Type("kind", deck.type.kind))
    return s.Change("add", part_of(deck, line.to.part), card)


def deal(deck: Fact, into: Fact, name: v.Word, scope: Scope, looks_at: int = 0) -> s.Step:
    card = e.Type("kind", deck.type.kind)
    if into.params or not scope.symbols.fits(card, into.type):
        hint = f"name a single fact of the type `{card.kind}`"
        raise Problem("wrong-type", f"`{into.id}` cannot hold such a card", name.at, hint)
    group = e.Selection(card, "each", scope.introduce(card.kind, card)[1].name)
    return s.Draw(into.id, group, part_of(deck, "shuffled"), looks_at)
