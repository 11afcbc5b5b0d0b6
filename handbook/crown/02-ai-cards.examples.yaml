# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Card 1 beside a Bengal, Bombay, Madras back puts Bengal first and Bombay last
    ask: arrow_order
    facts: {ai_card: 1, next_card: 8}
    expect: {value: [bengal, madras, bombay]}

  - name: The arrows of the face-up card point at the next card's back
    ask: arrow_order
    cases:
      - {facts: {ai_card: 1, next_card: 2}, expect: {value: [bombay, bengal, madras]}}
      - {facts: {ai_card: 2, next_card: 3}, expect: {value: [bombay, madras, bengal]}}
      - {facts: {ai_card: 3, next_card: 4}, expect: {value: [bombay, madras, bengal]}}
      - {facts: {ai_card: 4, next_card: 5}, expect: {value: [bombay, bengal, madras]}}
      - {facts: {ai_card: 5, next_card: 6}, expect: {value: [bengal, madras, bombay]}}
      - {facts: {ai_card: 6, next_card: 7}, expect: {value: [bengal, bombay, madras]}}
      - {facts: {ai_card: 7, next_card: 8}, expect: {value: [bombay, bengal, madras]}}
      - {facts: {ai_card: 8, next_card: 9}, expect: {value: [madras, bombay, bengal]}}
      - {facts: {ai_card: 9, next_card: 10}, expect: {value: [madras, bengal, bombay]}}
      - {facts: {ai_card: 10, next_card: 1}, expect: {value: [bengal, madras, bombay]}}

  - name: The finger picks one of the two arrows on the next card's back
    ask: finger_direction
    cases:
      - {facts: {ai_card: 1, next_card: 2}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 2, next_card: 3}, expect: {value: clockwise}}
      - {facts: {ai_card: 3, next_card: 4}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 4, next_card: 5}, expect: {value: clockwise}}
      - {facts: {ai_card: 5, next_card: 6}, expect: {value: clockwise}}
      - {facts: {ai_card: 6, next_card: 7}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 7, next_card: 8}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 8, next_card: 9}, expect: {value: clockwise}}
      - {facts: {ai_card: 9, next_card: 10}, expect: {value: clockwise}}
      - {facts: {ai_card: 10, next_card: 1}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 1, next_card: 7}, expect: {value: clockwise}}
      - {facts: {ai_card: 2, next_card: 8}, expect: {value: clockwise}}
      - {facts: {ai_card: 3, next_card: 9}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 4, next_card: 10}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 6, next_card: 2}, expect: {value: clockwise}}
      - {facts: {ai_card: 7, next_card: 3}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 8, next_card: 4}, expect: {value: clockwise}}
      - {facts: {ai_card: 9, next_card: 5}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 10, next_card: 6}, expect: {value: counterclockwise}}
      - {facts: {ai_card: 5, next_card: 1}, expect: {value: clockwise}}

  - name: Each card shades one position
    ask: card_shade
    cases:
      - {facts: {card: 1}, expect: {value: left}}
      - {facts: {card: 2}, expect: {value: middle}}
      - {facts: {card: 3}, expect: {value: right}}
      - {facts: {card: 4}, expect: {value: left}}
      - {facts: {card: 5}, expect: {value: middle}}
      - {facts: {card: 6}, expect: {value: right}}
      - {facts: {card: 7}, expect: {value: left}}
      - {facts: {card: 8}, expect: {value: middle}}
      - {facts: {card: 9}, expect: {value: right}}
      - {facts: {card: 10}, expect: {value: middle}}

  - name: Each card lists the regions in its own order
    ask: card_regions
    cases:
      - {facts: {card: 1}, expect: {value: [madras, mysore, bombay, punjab, delhi, maratha, hyderabad, bengal]}}
      - {facts: {card: 2}, expect: {value: [mysore, bombay, punjab, bengal, delhi, maratha, hyderabad, madras]}}
      - {facts: {card: 3}, expect: {value: [bombay, punjab, delhi, hyderabad, maratha, bengal, madras, mysore]}}
      - {facts: {card: 4}, expect: {value: [punjab, maratha, delhi, hyderabad, bengal, madras, mysore, bombay]}}
      - {facts: {card: 5}, expect: {value: [punjab, hyderabad, maratha, bengal, madras, mysore, bombay, delhi]}}
      - {facts: {card: 6}, expect: {value: [hyderabad, delhi, bengal, madras, mysore, bombay, maratha, punjab]}}
      - {facts: {card: 7}, expect: {value: [maratha, bengal, madras, mysore, bombay, delhi, punjab, hyderabad]}}
      - {facts: {card: 8}, expect: {value: [bengal, madras, mysore, bombay, hyderabad, punjab, maratha, delhi]}}
      - {facts: {card: 9}, expect: {value: [delhi, bengal, bombay, madras, mysore, punjab, hyderabad, maratha]}}
      - {facts: {card: 10}, expect: {value: [hyderabad, bombay, punjab, mysore, maratha, delhi, bengal, madras]}}

  - name: Company Expectations rise by £2 a space
    ask: expectations
    cases:
      - {facts: {standing: 1}, expect: {value: 4}}
      - {facts: {standing: 2}, expect: {value: 6}}
      - {facts: {standing: 3}, expect: {value: 8}}
      - {facts: {standing: 4}, expect: {value: 10}}
      - {facts: {standing: 5}, expect: {value: 12}}
      - {facts: {standing: 6}, expect: {value: 14}}
      - {facts: {standing: 7}, expect: {value: 16}}

  - name: Card 1 reads Company Expectations
    ask: climate_by_card
    facts: {card: 1}
    cases:
      - {facts: {standing: 1}, expect: {value: peacock}}
      - {facts: {standing: 2}, expect: {value: lion}}
      - {facts: {standing: 3}, expect: {value: bull}}
      - {facts: {standing: 7}, expect: {value: bull}}

  - name: Card 2 counts Presidencies with a region, not regions
    ask: climate_by_card
    facts: {card: 2, control.madras: none, control.bengal: none, control.punjab: none, control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none}
    cases:
      - {facts: {control.bombay: none}, expect: {value: peacock}}
      - {facts: {control.bombay: bombay, control.punjab: bombay, control.delhi: bombay}, expect: {value: peacock}}
      - {facts: {control.bombay: bombay, control.madras: madras}, expect: {value: bear}}
      - {facts: {control.bombay: bombay, control.madras: madras, control.bengal: bengal}, expect: {value: bull}}
      - {name: a region away from home counts, facts: {control.bombay: bombay, control.mysore: madras}, expect: {value: bear}}

  - name: Card 3 reads the Debt
    ask: climate_by_card
    facts: {card: 3}
    cases:
      - {facts: {debt: 0}, expect: {value: stag}}
      - {facts: {debt: 1}, expect: {value: bull}}
      - {facts: {debt: 4}, expect: {value: bull}}
      - {facts: {debt: 5}, expect: {value: peacock}}
      - {facts: {debt: 8}, expect: {value: peacock}}

  - name: Card 4 reads Company Expectations
    ask: climate_by_card
    facts: {card: 4}
    cases:
      - {facts: {standing: 1}, expect: {value: bear}}
      - {facts: {standing: 2}, expect: {value: bear}}
      - {facts: {standing: 3}, expect: {value: stag}}
      - {facts: {standing: 4}, expect: {value: bull}}
      - {facts: {standing: 7}, expect: {value: bull}}

  - name: Card 5 counts sea zones with two ships, leaving out China
    ask: climate_by_card
    facts: {card: 5, ships.china: 3}
    cases:
      - {facts: {ships.bombay: 1, ships.madras: 1, ships.bengal: 0}, expect: {value: lion}}
      - {facts: {ships.bombay: 5, ships.madras: 1, ships.bengal: 1}, expect: {value: lion}}
      - {facts: {ships.bombay: 2, ships.madras: 1, ships.bengal: 2}, expect: {value: stag}}
      - {facts: {ships.bombay: 2, ships.madras: 2, ships.bengal: 2}, expect: {value: bull}}

  - name: Card 6 counts all Company shares
    ask: climate_by_card
    facts: {card: 6, players: 1, shares.you: 3}
    cases:
      - {facts: {shares.crown: 3, deregulated: no}, expect: {value: bull}}
      - {facts: {shares.crown: 3, deregulated: yes}, expect: {value: peacock}}
      - {facts: {shares.crown: 4, deregulated: no}, expect: {value: bear}}
      - {facts: {shares.crown: 5, deregulated: yes}, expect: {value: bear}}
      - {facts: {shares.crown: 6, deregulated: no}, expect: {value: lion}}
      - {facts: {shares.crown: 3, players: 2, shares.partner: 3}, expect: {value: lion}}

  - name: Card 7 reads the Crown's treasury
    ask: climate_by_card
    facts: {card: 7}
    cases:
      - {facts: {crown_treasury: 0}, expect: {value: bear}}
      - {facts: {crown_treasury: 7}, expect: {value: bear}}
      - {facts: {crown_treasury: 8}, expect: {value: peacock}}
      - {facts: {crown_treasury: 16}, expect: {value: peacock}}
      - {facts: {crown_treasury: 17}, expect: {value: stag}}

  - name: Card 8 counts Presidencies with two Crown writers
    ask: climate_by_card
    facts: {card: 8}
    cases:
      - {facts: {crown_writers.bombay: 1, crown_writers.madras: 1, crown_writers.bengal: 1}, expect: {value: peacock}}
      - {facts: {crown_writers.bombay: 2, crown_writers.madras: 0, crown_writers.bengal: 1}, expect: {value: stag}}
      - {facts: {crown_writers.bombay: 2, crown_writers.madras: 3, crown_writers.bengal: 1}, expect: {value: stag}}
      - {facts: {crown_writers.bombay: 2, crown_writers.madras: 2, crown_writers.bengal: 2}, expect: {value: lion}}

  - name: Card 9 counts Crown Commanders
    ask: climate_by_card
    facts: {card: 9}
    cases:
      - {facts: {commander.bombay: you, commander.madras: vacant, commander.bengal: you}, expect: {value: lion}}
      - {facts: {commander.bombay: crown, commander.madras: vacant, commander.bengal: you}, expect: {value: bear}}
      - {facts: {commander.bombay: crown, commander.madras: you, commander.bengal: crown}, expect: {value: bear}}
      - {facts: {commander.bombay: crown, commander.madras: crown, commander.bengal: crown}, expect: {value: peacock}}

  - name: Card 10 counts fitted ships
    ask: climate_by_card
    facts: {card: 10}
    cases:
      - {facts: {fitted_ships: 0}, expect: {value: lion}}
      - {facts: {fitted_ships: 5}, expect: {value: lion}}
      - {facts: {fitted_ships: 6}, expect: {value: stag}}
      - {facts: {fitted_ships: 8}, expect: {value: stag}}
      - {facts: {fitted_ships: 9}, expect: {value: bear}}

  - name: A Presidency tie goes to the black arrow, then the white, then the third
    ask: break_presidency_tie
    facts: {suitable.bombay: yes, suitable.madras: yes, suitable.bengal: yes}
    cases:
      - {facts: &arrows {ai_card: 1, next_card: 8}, expect: {events: [{action: use_presidency, presidency: bengal}]}}
      - {facts: {<<: *arrows, suitable.bengal: no}, expect: {events: [{action: use_presidency, presidency: madras}]}}
      - {facts: {<<: *arrows, suitable.bengal: no, suitable.madras: no}, expect: {events: [{action: use_presidency, presidency: bombay}]}}
      - {name: read from the real cards, facts: {presidency_order: [madras, bombay, bengal]}, expect: {events: [{action: use_presidency, presidency: madras}]}}

  - name: A region tie goes to the first eligible region on the card
    ask: break_region_tie
    facts: {eligible.bombay: no, eligible.madras: no, eligible.bengal: yes, eligible.punjab: no,
      eligible.delhi: yes, eligible.maratha: no, eligible.hyderabad: yes, eligible.mysore: no}
    cases:
      - {facts: {ai_card: 1}, expect: {events: [{action: use_region, region: delhi}]}}
      - {facts: {ai_card: 2}, expect: {events: [{action: use_region, region: bengal}]}}
      - {facts: {ai_card: 5}, expect: {events: [{action: use_region, region: hyderabad}]}}

  - name: It takes the shaded card, or the next to the right, wrapping round
    ask: pick_card
    facts: {filled.left: yes, filled.middle: yes, filled.right: yes}
    cases:
      - {facts: {ai_card: 2}, expect: {events: [{action: use_slot, slot: middle}]}}
      - {facts: {shaded: middle, filled.middle: no}, expect: {events: [{action: use_slot, slot: right}]}}
      - {facts: {shaded: right, filled.right: no}, expect: {events: [{action: use_slot, slot: left}]}}
      - {facts: {shaded: right, filled.right: no, filled.left: no}, expect: {events: [{action: use_slot, slot: middle}]}}

  - name: The next card's direction breaks a tie between two policies
    ask: pick_policy
    facts: {players: 1, cubes.you: 5, cubes.crown: 7, ai_card: 1,
      policy_effect.clockwise: bonus, policy_target.clockwise: workshops, taxes_windows.clockwise: no, workshops.crown: 2, workshops.you: 1,
      policy_effect.counterclockwise: bonus, policy_target.counterclockwise: shipyards, taxes_windows.counterclockwise: no, shipyards.crown: 1, shipyards.you: 0}
    cases:
      - {facts: {next_card: 3}, expect: {events: [{action: move_policy, direction: clockwise}]}}
      - {facts: {next_card: 2}, expect: {events: [{action: move_policy, direction: counterclockwise}]}}

  - name: A flip turns up the top card and takes the climate from it, not from the old card
    ask: flip_ai_card
    facts: {real_cards: no, climate: lion, ai_card: 1, next_card: 3, standing: 4, debt: 5, drawn_card: 7,
      in_deck.1: no, in_deck.2: yes, in_deck.3: no, in_deck.4: yes, in_deck.5: yes,
      in_deck.6: yes, in_deck.7: yes, in_deck.8: yes, in_deck.9: yes, in_deck.10: yes}
    expect: {events: [{action: read_new_card}], changes: {ai_card: 3, next_card: 7, climate: peacock}}

  - name: When the deck runs out, the discards are reshuffled and the face-up card stays out
    ask: advance_deck
    facts: {ai_card: 1, next_card: 3, drawn_card: 7,
      in_deck.1: no, in_deck.2: no, in_deck.3: no, in_deck.4: no, in_deck.5: no,
      in_deck.6: no, in_deck.7: no, in_deck.8: no, in_deck.9: no, in_deck.10: no}
    expect: {events: [{action: reshuffle}], changes: {ai_card: 3, next_card: 7, in_deck.1: yes, in_deck.2: yes, in_deck.3: no}}

  - name: The deck is shuffled before play
    ask: shuffle_ai_deck
    cases:
      - {facts: {real_cards: no, drawn_card: 4}, expect: {events: [{action: gather_deck}], changes: {next_card: 4, in_deck.1: yes, in_deck.10: yes}}}
      - {name: you shuffle real cards yourself, facts: {real_cards: yes}, expect: {changes: {}}}

  - name: After you flip a real card, its tie-breakers are read afresh
    ask: flip_ai_card
    facts: {real_cards: yes, card_climate: bull, ai_direction: clockwise, shaded: left,
      presidency_order: [bengal, madras, bombay],
      region_order: [madras, mysore, bombay, punjab, delhi, maratha, hyderabad, bengal]}
    expect:
      events: [{action: read_new_card}]
      changes: {climate: bull, ai_direction: unknown, presidency_order: unknown, region_order: unknown, shaded: unknown}

  - name: The card that comes to the top of the deck cannot be drawn again
    ask: advance_deck
    facts: {next_card: 1, drawn_card: 8,
      in_deck.1: no, in_deck.2: no, in_deck.3: yes, in_deck.4: yes, in_deck.5: no,
      in_deck.6: yes, in_deck.7: no, in_deck.8: yes, in_deck.9: no, in_deck.10: no}
    expect: {events: [], changes: {ai_card: 1, next_card: 8, in_deck.8: no}}

  - name: A sea zone with one ship is not well stocked
    ask: busy_seas
    facts: {ships.bombay: 1, ships.madras: 0, ships.bengal: 1}
    expect: {value: 0}

  - name: The climate of a real card replaces the old climate
    ask: flip_ai_card
    facts: {real_cards: yes, card_climate: bull, climate: peacock}
    expect: {events: [{action: read_new_card}], changes: {climate: bull}}

  - name: When a Crown Chairman flips the last card, the discards are reshuffled before it is read
    ask: flip_before_crown
    facts: {real_cards: no, next_card: 1, drawn_card: 4, standing: 2,
      in_deck.1: no, in_deck.2: no, in_deck.3: no, in_deck.4: no, in_deck.5: no,
      in_deck.6: no, in_deck.7: no, in_deck.8: no, in_deck.9: no, in_deck.10: no}
    expect: {events: [{action: reshuffle}, {action: read_new_card}], changes: {climate: lion}}

  - name: While cards remain, the new top card is drawn from them without a reshuffle
    ask: advance_deck
    facts: {next_card: 1, in_deck.1: no, in_deck.2: no, in_deck.3: yes, in_deck.4: yes, in_deck.5: no,
      in_deck.6: yes, in_deck.7: no, in_deck.8: yes, in_deck.9: no, in_deck.10: yes}
    cases:
      - {facts: {drawn_card: 6}, expect: {events: [], changes: {next_card: 6, in_deck.6: no}}}
      - {name: it stops for the draw, expect: {events: [], outcome: roll}}

  - name: All the cards are gathered before the first top card is drawn
    ask: shuffle_ai_deck
    facts: {real_cards: no}
    cases:
      - {facts: {drawn_card: 7}, expect: {events: [{action: gather_deck}], changes: {next_card: 7}}}
      - {name: it stops for the draw, expect: {events: [{action: gather_deck}], outcome: roll}}

  - name: The card turned up stays out of the deck until the next reshuffle
    ask: advance_deck
    facts: {ai_card: 2, next_card: 9, drawn_card: 6, in_deck.1: yes, in_deck.2: no, in_deck.3: yes, in_deck.4: yes, in_deck.5: yes,
      in_deck.6: yes, in_deck.7: yes, in_deck.8: yes, in_deck.9: no, in_deck.10: yes}
    expect: {changes: {ai_card: 9, next_card: 6, ai_deck.discards: [2, 9]}}

  - name: The back of the deck's top card is all that the face-up card's arrows need
    ask: arrow_order
    facts: {ai_card: 1}
    cases:
      - {facts: {card_back: bombay_up}, expect: {value: [bombay, bengal, madras]}}
      - {facts: {card_back: bombay_bengal}, expect: {value: [bombay, madras, bengal]}}
      - {facts: {card_back: madras_top}, expect: {value: [madras, bombay, bengal]}}
      - {facts: {card_back: bengal_up}, expect: {value: [bengal, madras, bombay]}}

  - name: The finger reads its direction off that back
    ask: finger_direction
    facts: {ai_card: 1}
    cases:
      - {facts: {card_back: bombay_up}, expect: {value: clockwise}}
      - {facts: {card_back: bombay_down}, expect: {value: counterclockwise}}
      - {facts: {card_back: bengal_up}, expect: {value: clockwise}}
      - {facts: {card_back: bengal_down}, expect: {value: counterclockwise}}
