# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Food and Clothes open higher
    ask: opening_appeal
    cases:
      - {facts: {good: food}, expect: {value: 3}}
      - {facts: {good: clothes}, expect: {value: 3}}
      - {facts: {good: cutlery}, expect: {value: 2}}
      - {facts: {good: lamps}, expect: {value: 2}}

  - name: You go first unless the Entrepreneur said otherwise
    ask: begin_round
    cases:
      - {facts: {automa_first: no}, expect: {events: [{action: your_turn}]}}
      - {facts: {automa_first: yes}, expect: {events: [{action: automa_start}]}}

  - name: After the automa it is your turn
    ask: your_late_turn
    expect: {events: [{action: your_turn}]}

  - name: A marker on the track moves two
    ask: raise_appeal
    facts: {automa: automa_b, good: food, has_factory.automa_b.food: yes, appeal.automa_b.food: 4}
    expect: {events: [{action: advance_appeal, automa: automa_b, good: food, level: 6}], changes: {appeal.automa_b.food: 6}}

  - name: A new factory opens higher in each decade
    ask: raise_appeal
    facts: {automa: automa_a, has_factory.automa_a.food: no, has_factory.automa_a.lamps: no}
    cases:
      - {facts: {good: food, decade: 1}, expect: {events: [{action: lower_demand}, {action: raise_wages}, {action: place_marker, automa: automa_a, good: food, level: 4}], changes: {appeal.automa_a.food: 4, has_factory.automa_a.food: yes}}}
      - {facts: {good: food, decade: 3}, expect: {events: [{action: lower_demand}, {action: raise_wages}, {action: place_marker, automa: automa_a, good: food, level: 6}], changes: {appeal.automa_a.food: 6, has_factory.automa_a.food: yes}}}
      - {facts: {good: lamps, decade: 1}, expect: {events: [{action: lower_demand}, {action: raise_wages}, {action: place_marker, automa: automa_a, good: lamps, level: 3}], changes: {appeal.automa_a.lamps: 3, has_factory.automa_a.lamps: yes}}}
      - {facts: {good: lamps, decade: 2}, expect: {events: [{action: lower_demand}, {action: raise_wages}, {action: place_marker, automa: automa_a, good: lamps, level: 4}], changes: {appeal.automa_a.lamps: 4, has_factory.automa_a.lamps: yes}}}

  - name: Each automa not drawn gains a share
    ask: idle_shares
    facts: {shares.automa_a: 12, shares.automa_b: 14}
    cases:
      - {facts: {marker: automa_a}, expect: {events: [{action: gain_share, automa: automa_b}], changes: {shares.automa_b: 15}}}
      - {facts: {marker: automa_b}, expect: {events: [{action: gain_share, automa: automa_a}], changes: {shares.automa_a: 13}}}
      - {facts: {marker: neutral}, expect: {events: [{action: gain_share, automa: automa_a}, {action: gain_share, automa: automa_b}]}}

  - name: The disc moves a card for each marker on the track
    ask: move_disc
    facts: &display {good: cutlery, has_factory.automa_a.cutlery: yes, has_factory.automa_b.cutlery: no, your_marker.cutlery: yes,
      disc.automa_a: 1, disc.automa_b: 6, disc.neutral: 11,
      has_card.1: yes, has_card.2: yes, has_card.3: yes, has_card.4: yes, has_card.5: yes,
      has_card.6: yes, has_card.7: yes, has_card.8: yes, has_card.9: yes, has_card.10: yes,
      has_card.11: yes, has_card.12: yes, has_card.13: yes, has_card.14: yes, has_card.15: yes}
    cases:
      - {facts: {marker: automa_a}, expect: {events: [{action: land_disc, marker: automa_a, space: 3}], changes: {disc.automa_a: 3}}}
      - {facts: {marker: automa_a, your_marker.cutlery: no}, expect: {events: [{action: land_disc, marker: automa_a, space: 2}]}}
      - {facts: {marker: neutral, has_factory.automa_b.cutlery: yes}, expect: {events: [{action: land_disc, marker: neutral, space: 14}]}}
      - {name: An empty track leaves it in place, facts: {marker: neutral, has_factory.automa_a.cutlery: no, your_marker.cutlery: no}, expect: {events: [{action: leave_disc, marker: neutral}], changes: {}}}

  - name: It skips gaps, wraps round and slides past other discs
    ask: move_disc
    facts: {<<: *display, marker: automa_a}
    cases:
      - {facts: {has_card.2: no, has_card.4: no}, expect: {events: [{action: land_disc, marker: automa_a, space: 5}]}}
      - {facts: {disc.automa_a: 14}, expect: {events: [{action: land_disc, marker: automa_a, space: 1}]}}
      - {facts: {disc.automa_a: 15, has_card.1: no}, expect: {events: [{action: land_disc, marker: automa_a, space: 3}]}}
      - {facts: {disc.automa_a: 4}, expect: {events: [{action: land_disc, marker: automa_a, space: 7}]}}
      - {facts: {disc.automa_a: 4, disc.neutral: 7, has_card.8: no}, expect: {events: [{action: land_disc, marker: automa_a, space: 9}]}}
      - {facts: {disc.automa_a: 13, disc.neutral: 15, disc.automa_b: 1}, expect: {events: [{action: land_disc, marker: automa_a, space: 2}]}}
      - {name: An occupied card counts on the way, facts: {disc.automa_a: 5}, expect: {events: [{action: land_disc, marker: automa_a, space: 7}]}}
      - {name: Under the other reading it does not, facts: {disc.automa_a: 5, skip_occupied_cards: yes}, expect: {events: [{action: land_disc, marker: automa_a, space: 8}]}}

  - name: On a thin display the disc may come round to its own card
    ask: move_disc
    facts: {<<: *display, marker: automa_a,
      has_card.1: no, has_card.2: no, has_card.3: no, has_card.4: no, has_card.5: no,
      has_card.6: yes, has_card.7: no, has_card.8: no, has_card.9: no, has_card.10: no,
      has_card.11: yes, has_card.12: no, has_card.13: no, has_card.14: no, has_card.15: no}
    cases:
      - {facts: {has_card.1: yes}, expect: {changes: {disc.automa_a: 1}}}
      - {name: With no free card it stays, expect: {events: [{action: leave_disc, marker: automa_a}]}}
      - {name: It may go round more than once, facts: {has_card.1: yes, has_card.3: yes, skip_occupied_cards: yes, has_factory.automa_b.cutlery: yes}, expect: {events: [{action: land_disc, marker: automa_a, space: 3}]}}

  - name: The automa's turn follows the marker drawn
    ask: automa_turn
    facts: {<<: *display, decade: 2, has_factory.automa_a.cutlery: no, shares.automa_a: 12, shares.automa_b: 12,
      bag.automa_a: 3, bag.automa_b: 3, bag.neutral: 2}
    cases:
      - {name: "Walkthrough: A opens Cutlery", facts: {drawn: automa_a, arrows_passed: 1}, expect: {events: [{action: set_aside, marker: automa_a}, {action: lower_demand}, {action: raise_wages}, {action: place_marker, automa: automa_a, good: cutlery, level: 4}, {action: gain_share, automa: automa_b}, {action: land_disc, marker: automa_a, space: 3}, {action: adjust_demand, arrows: 1}], changes: {bag.automa_a: 2, shares.automa_b: 13}}}
      - {name: "Walkthrough: neutral opens nothing", facts: {drawn: neutral}, expect: {events: [{action: set_aside, marker: neutral}, {action: gain_share, automa: automa_a}, {action: gain_share, automa: automa_b}, {action: land_disc, marker: neutral, space: 12}], changes: {bag.neutral: 1}}}
      - {name: "Walkthrough: demand waits for the arrows", facts: {drawn: automa_a}, expect: {needs: arrows_passed}}
      - {facts: {drawn: automa_b, has_factory.automa_b.cutlery: yes, appeal.automa_b.cutlery: 3, arrows_passed: 0}, expect: {events: [{action: set_aside, marker: automa_b}, {action: advance_appeal, level: 5}, {action: gain_share, automa: automa_a}, {action: land_disc, marker: automa_b, space: 8}]}}
      - {name: A colour that is used up cannot be drawn, facts: {drawn: neutral, bag.neutral: 0}, expect: {error: drawn}}

  - name: Returned cards fill the first gaps in reading order
    ask: return_cards
    facts: *display
    cases:
      - {facts: {cards_returned: 1, has_card.5: no, has_card.7: no}, expect: {events: [{action: return_card, space: 5}], changes: {has_card.5: yes, has_card.7: no}}}
      - {facts: {cards_returned: 2, has_card.4: no, has_card.12: no, has_card.15: no}, expect: {events: [{action: return_card, space: 4}, {action: return_card, space: 12}]}}
      - {facts: {cards_returned: 0, has_card.4: no}, expect: {events: []}}
      - {name: No rule covers a full display, facts: {cards_returned: 1}, expect: {outcome: unknown}}

  - name: A disc keeps its space when the other discs hold the only cards
    ask: move_disc
    facts: {<<: *display, marker: automa_a,
      has_card.1: no, has_card.2: no, has_card.3: no, has_card.4: no, has_card.5: no,
      has_card.7: no, has_card.8: no, has_card.9: no, has_card.10: no,
      has_card.12: no, has_card.13: no, has_card.14: no, has_card.15: no}
    expect: {events: [{action: leave_disc, marker: automa_a}], changes: {disc.automa_a: 1}}

  - name: A returned card fills the only gap, even in the bottom row
    ask: return_cards
    facts: {<<: *display, cards_returned: 1, has_card.14: no}
    expect: {events: [{action: return_card, space: 14}], changes: {has_card.14: yes}}
