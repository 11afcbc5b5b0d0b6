"""Decks, supplies, records, ordered values, and facts that need not be given."""

import pytest

from support.projects import engine_of, errors_in, files_of, printed, rule, run, write_project

TOWNS = """
kind town "town[s]": north, south, west
fact guards "guard[s] in {town}" of town: 0..
action post "post {amount} guard[s] in {town}" (amount: 0.., town: town):
  add amount to guards
action visit "visit {town}" of town
"""
DECK = TOWNS + 'fact card "the card": town\ndeck cards "the deck" of town:\n'


def guards(*counts):
    return dict(zip(("guards.north", "guards.south", "guards.west"), counts, strict=True))


def fields(outcome, *names):
    return [tuple(each.get(name) for name in names) for each in outcome.events]


def test_a_deck_gives_its_top_then_its_shuffled_cards_then_its_bottom():
    engine = engine_of(DECK + rule("repeat 4 times:", "  draw card from cards", "  visit card"))
    facts = {"cards.top": ["west"], "cards.shuffled": ["south"], "cards.bottom": ["north"]}
    assert engine.run("r", facts).pile == {"south": 1}
    outcome = engine.run("r", facts, {"card#2": "south"})
    assert fields(outcome, "town") == [("west",), ("south",), ("north",)]


def test_a_card_that_was_seen_or_put_on_top_is_the_next_one_drawn():
    steps = ["look at card 1 of cards as card", "add west to the top of cards"]
    steps += ["repeat 2 times:", "  draw card from cards", "  visit card"]
    facts = {"cards.shuffled": ["north", "south"], "card": "south"}
    outcome = engine_of(DECK + rule(*steps)).run("r", facts)
    assert fields(outcome, "town") == [("west",), ("south",)]
    assert outcome.changes["cards.shuffled"] == ["north"]
    assert "Look at the top town of the deck" in printed(DECK + rule(*steps))


@pytest.mark.parametrize(
    ("line", "outcome"), [("copies 1", "decided"), ("reshuffled when empty", "roll")]
)
def test_an_empty_deck_is_reshuffled_only_if_it_says_so(line, outcome):
    engine = engine_of(f"{DECK}  {line}\n" + rule("draw card from cards", "visit card"))
    assert engine.run("r", {"cards.shuffled": [], "cards.discards": ["west"]}).outcome == outcome


def test_a_whole_deck_has_its_copies():
    text = DECK + "  copies 2 if town is west else 1\n"
    text += rule("shuffle all cards into cards", "draw card from cards")
    assert engine_of(text).run("r").pile == {"north": 1, "south": 1, "west": 2}


SUPPLY = TOWNS + 'supply spare "spare guard[s]": 6 for guards\n'


def test_a_supply_cuts_what_is_placed():
    outcome = engine_of(SUPPLY + rule("post 3 to each town")).run("r", guards(1, 0, 1))
    assert fields(outcome, "town", "amount") == [("north", 3), ("south", 1)]
    assert "adding no more than the spare guards" in printed(SUPPLY + rule("post 3 to each town"))


def test_a_short_supply_is_spread_evenly():
    outcome = engine_of(SUPPLY + rule("post 6 evenly to each town")).run("r", guards(1, 1, 1))
    assert fields(outcome, "amount") == [(1,), (1,), (1,)]


def test_an_empty_supply_bars_a_new_piece_but_not_a_move():
    text = SUPPLY + 'action hire "hire":\n  add 1 to guards of west\n'
    text += 'action march "march {n}" (n: 0..):\n  subtract n from guards of north\n'
    text += "  add n to guards of west\n" + rule("hire", "march 2")
    outcome = engine_of(text).run("r", guards(6, 0, 0))
    assert (outcome.events, outcome.changes["guards.west"]) == ([{"action": "march", "n": 2}], 2)


def test_the_best_two_leave_a_tie_to_the_player_only_if_it_matters():
    text = TOWNS + rule("visit the best 2 town with lowest guards")
    assert fields(engine_of(text).run("r", guards(1, 4, 1)), "town") == [("north",), ("west",)]
    assert engine_of(text).run("r", guards(2, 2, 0)).options == ["north", "south"]
    assert "Visit each of the 2 towns with the fewest guards." in printed(text)


def test_what_is_left_of_an_even_spread_goes_to_the_preferred():
    text = TOWNS + rule("post 5 evenly to each town", "  prefer highest guards")
    assert fields(engine_of(text).run("r", guards(0, 3, 1)), "amount") == [(1,), (2,), (2,)]
    assert "Split evenly, any left over going one each: post 5 guards" in printed(text)


def test_values_compare_by_their_kinds_order_and_numbered_ones_count():
    text = 'kind lot "lot[s]": 1, 5, 12\nfact lot "the lot": lot\nfact mood "the mood": mood\n'
    text += 'term hot "it is hot": yes/no = mood > calm\nterm twice "the double": 0.. = lot * 2\n'
    text += (
        'table big "it is big" by lot: yes/no\n  source book p1\n  | 1 | 5..12 |\n  | no | yes |\n'
    )
    engine = engine_of(text)
    assert [engine.hot(mood=each) for each in ("calm", "wild")] == [False, True]
    assert (engine.twice(lot="12"), engine.big(lot="5"), engine.big(lot="1")) == (24, True, False)
    assert "The mood is after calm." in printed(text)


def test_records_are_a_function_for_each_column_and_one_printed_table():
    text = TOWNS + 'records towns "the towns" of town:\n  source book p1\n'
    text += '  column toll "the toll of {town}": money\n  column size "the size of {town}": 0..\n'
    text += "  | town | toll | size |\n  | north | £2 | 7 |\n  | else | £1 | 3 |\n"
    assert (engine_of(text).toll(town="west"), engine_of(text).size(town="north")) == (1, 7)
    assert "Town Toll Size North £2 7 South £1 3 West £1 3" in printed(text)


def test_a_fact_is_worked_out_or_taken_as_usual_unless_it_is_given():
    text = TOWNS + 'fact war "it is war": yes/no\nfact held "{town} is held" of town: yes/no\n'
    text += '  derived from guards > 0\nfact all "all guards": 0..\n'
    text += '  worked out from total guards over town\nfact fog "the fog": 0..\n'
    text += "  usually 1 unless war\n"
    for name, value in (("a", "1 if held of west else 0"), ("b", "all"), ("c", "fog")):
        text += f'term {name}_of "it": 0.. = {value}\n'
    engine = engine_of(text)
    assert [engine.run(id).fact for id in ("a_of", "b_of")] == ["held.west", "guards.north"]
    assert (engine.a_of(**guards(0, 0, 2)), engine.b_of(all=4), engine.c_of()) == (1, 4, 1)
    assert engine.run("c_of", {"war": True}).fact == "fog"
    assert "Fog: taken as 1 unless you give it" in str(engine.run("c_of").trace)


def test_books_are_kept_as_far_as_known():
    text = TOWNS + 'action halve "halve them":\n  for each town:\n    as far as known:\n'
    text += "      set guards to guards divided by 2 rounded down\n"
    outcome = engine_of(text + rule("halve")).run("r", {"guards.south": 5})
    assert (outcome.outcome, outcome.changes) == ("decided", {"guards.south": 2})


def test_a_private_id_cannot_be_called_and_a_retired_one_is_not_printed(tmp_path):
    text = (
        'private term helper "the helper": 0.. = 2\nretired term old "the old way": 0.. = helper\n'
    )
    engine = engine_of(text)
    assert (
        engine.old() == 2
        and not hasattr(engine, "helper")
        and "old way" not in printed(text).lower()
    )
    with pytest.raises(ValueError, match="there is no rule, table or term 'helper'"):
        engine.run("helper")
    assert "helper" not in run(write_project(tmp_path, files_of(text)), "list", "bot").stdout


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("post 25 - total guards over town to north", "bracket it"),
        ("post 5 - count of town to north", "bracket it"),
        ("visit a town that guards of north, town > 0", "join a name's own with `of`"),
        ("visit a random town", "draw it first"),
        ("post 3 evenly to north", "over one `each`"),
        ("post 3 in a town", "separate a step's values"),
        ("visit a town with lowest (guards + 1)", "give this value a `term`"),
        ("post (total guards over town in route) to north", "that place is in"),
    ],
)
def test_an_error_leads_to_its_fix(line, hint):
    (error,) = errors_in(TOWNS + rule(line))
    assert hint in error.hint


def test_words_of_newer_syntax_are_still_good_ids():
    words = "the shuffle look starts usually holds private retired map deck through evenly".split()
    text = 'kind step "step[s]": top, best, one, size, start, distance, known\n'
    text += "".join(f'action {word} "do it to {{step}}" of step\n' for word in words)
    calls = [
        f"{word} {value}" for word, value in zip(words, ["top", "best", "one"] * 4, strict=True)
    ]
    assert [each["action"] for each in engine_of(text + rule(*calls)).run("r").events] == words
