"""Dice, piles and decks. An engine never rolls or shuffles: it asks what came up."""

from typing import Any

from botbook.runtime.board import Pause
from botbook.runtime.facts import ImpossibleAnswer, LimitReached
from botbook.runtime.moves import Moving

MOST_DICE = 1_000
_DECK_PARTS = ("top", "shuffled", "bottom", "discards")


class Chancing(Moving):
    __slots__ = ("dice", "offers")

    offers: dict[str, dict[str, Any]]
    dice: dict[str, Any] | None  # in a trial: how they fall, whatever was given

    def roll(
        self, key: str, dice: int, sides: int, reading: str, faces: tuple[int, int], how: str
    ) -> None:
        if dice > MOST_DICE:
            words = f"Stopped in {self.rule}, at a roll over the limit of {MOST_DICE:,} dice."
            raise LimitReached(self.asked, words, {"limit": "dice"})
        details = {"dice": dice, "sides": sides, "reading": reading, "faces": list(faces)}
        name = self._chance(key, f"Roll {dice} {'die' if dice == 1 else 'dice'}{how}", details)
        if reading == "count" and self[key] > dice:
            raise ImpossibleAnswer(name, f"{name} cannot be more than the {dice} rolled")

    def draw(self, key: str, sentence: str, weights: dict[str, int]) -> bool:
        pile = {value: int(weight) for value, weight in weights.items() if weight > 0}
        if not pile:
            self.say("nothing", f"{sentence}. Does nothing: there is none to draw.")
            return False
        name = self._chance(key, sentence, {"pile": pile})
        if self[key] not in pile:
            raise ImpossibleAnswer(
                name, f"{name} must be one of: {', '.join(pile)}; no {self[key]} is left"
            )
        return True

    def _chance(self, key: str, sentence: str, details: dict[str, Any]) -> str:
        entry = self.rules.entries.get(self.asked)
        if (entry and key in entry.standing) or key in (self.recalled or ()):
            self.forget((key,))  # its plain name is its value at the start, read or not
        else:
            self.ask_afresh((key,))
        fact, name = self.rules.facts[key], self.answer_name(key)
        if self.dice is not None:
            self.given[name] = self.dice.get(name)
        if self.given.get(name) is None:
            kind = {**fact.domain.to_json(), "text": fact.domain.describe()}
            request = {"fact": name, "type": kind, "question": f"{sentence}. {fact.question}"}
            raise Pause({"outcome": "roll", **request, **details})
        self.progress += 1
        self.offers.clear()  # Nobody buys a favor after seeing how the dice fell.
        self.say("roll", f"{sentence}: {self.rules.show(self[key], fact.domain)}.")
        return name

    def deal(self, key: str, deck: str, sentence: str, looks_at: int, reshuffled: bool) -> bool:
        """Cards take their places on top only as they are seen."""
        top, shuffled, was_asked = f"{deck}.top", f"{deck}.shuffled", False
        while len(self[top]) < max(1, looks_at):
            if not self[shuffled] and not self[f"{deck}.bottom"]:
                if not (reshuffled and self[f"{deck}.discards"]):
                    self.say("nothing", f"{sentence}. Does nothing: there is none left.")
                    return False
                self.say("change", "It has run out, so its discards are shuffled.")
                self.put(shuffled, self[f"{deck}.discards"])
                self.put(f"{deck}.discards", ())
            source = shuffled if self[shuffled] else f"{deck}.bottom"
            cards = [*self[source]]
            self.charge(len(cards))
            if was_asked := source == shuffled:
                values = self.rules.facts[top].domain.values
                self.draw(key, sentence, {x: cards.count(x) for x in values if x in cards})
            card = self[key] if was_asked else cards[0]
            cards.remove(card)
            self.put(source, tuple(cards))
            self.put(top, (*self[top], card))
        self.put(key, self[top][max(1, looks_at) - 1])
        if not looks_at:
            self.put(top, self[top][1:])
        if not was_asked:
            self.progress += 1
            self.say(
                "roll", f"{sentence}: {self.rules.show(self[key], self.rules.facts[key].domain)}."
            )
        return True

    def gather(self, deck: str, copies: dict[str, int]) -> None:
        self.check_length(sum(copies.values()))
        self._shuffle(deck, [card for card, count in copies.items() for _ in range(count)])

    def reshuffle(self, deck: str) -> None:
        cards = [card for part in _DECK_PARTS for card in self[f"{deck}.{part}"]]
        self.check_length(len(cards))
        self._shuffle(deck, sorted(cards, key=self.rules.facts[f"{deck}.top"].domain.values.index))

    def _shuffle(self, deck: str, cards: list[str]) -> None:
        self.charge(10 * len(cards))
        for part in _DECK_PARTS:
            self.put(f"{deck}.{part}", tuple(cards) if part == "shuffled" else ())
