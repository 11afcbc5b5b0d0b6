# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The climate shifts right, then left, stopping at each edge
    ask: shift_climate
    cases:
      - {facts: {climate: lion, standing: 1, successes: 0}, expect: {changes: {climate: lion}}}
      - {facts: {climate: lion, standing: 1, successes: 1}, expect: {changes: {climate: bear}}}
      - {facts: {climate: lion, standing: 1, successes: 2}, expect: {changes: {climate: peacock}}}
      - {facts: {climate: lion, standing: 1, successes: 5}, expect: {changes: {climate: bear}}}
      - {facts: {climate: lion, standing: 4, successes: 2}, expect: {changes: {climate: stag}}}
      - {facts: {climate: lion, standing: 4, successes: 3}, expect: {changes: {climate: bull}}}
      - {facts: {climate: lion, standing: 4, successes: 4}, expect: {changes: {climate: stag}}}
      - {facts: {climate: lion, standing: 6, successes: 0}, expect: {changes: {climate: stag}}}
      - {facts: {climate: lion, standing: 7, successes: 6}, expect: {changes: {climate: bull}}}
      - {facts: {climate: stag, standing: 7, successes: 0}, expect: {changes: {climate: bull}}}
      - {facts: {climate: bull, standing: 3, successes: 3}, expect: {changes: {climate: bull}}}
      - {facts: {climate: peacock, standing: 3, successes: 3}, expect: {changes: {climate: bear}}}
      - {facts: {climate: peacock, standing: 1, successes: 6}, expect: {changes: {climate: lion}}}
      - {facts: {climate: lion, standing: 3}, expect: {dice: 6}}

  - name: The shaded position gives the number of laws
    ask: laws_to_draw
    cases:
      - {facts: {shaded: left}, expect: {value: 1}}
      - {facts: {shaded: middle}, expect: {value: 2}}
      - {facts: {shaded: right}, expect: {value: 3}}
      - {facts: {ai_card: 2}, expect: {value: 2}}

  - name: It draws to the shaded position and stops at a Dilemma
    ask: draw_laws
    facts: &drawing {players: 1, cubes.you: 6, cubes.crown: 6, drew_dilemma: no, drew_dilemma#2: no, drew_dilemma#3: no}
    cases:
      - {facts: {shaded: left}, expect: {events: [{action: reveal_law}, {action: propose_law}]}}
      - {facts: {shaded: middle}, expect: {events: [{action: reveal_law}, {action: reveal_law}, {action: propose_law}]}}
      - {facts: {shaded: right}, expect: {events: [{action: reveal_law}, {action: reveal_law}, {action: reveal_law}, {action: propose_law}]}}
      - {facts: {shaded: right, drew_dilemma: yes}, expect: {events: [{action: reveal_law}, {action: stop_at_dilemma}, {action: propose_law}]}}
      - {facts: {shaded: right, drew_dilemma#2: yes}, expect: {events: [{action: reveal_law}, {action: reveal_law}, {action: stop_at_dilemma}, {action: propose_law}]}}

  - name: Two cubes keep a law or pass over it
    ask: draw_laws
    facts: *drawing
    cases:
      - {name: A law that it keeps anyway costs nothing, facts: {shaded: left}, buy: [keep_law], expect: {refused: [keep_law], events: [{action: reveal_law}, {action: propose_law}], changes: {}}}
      - {facts: {shaded: right}, buy: [keep_law], expect: {events: [{action: reveal_law}, {action: favor, favor: keep_law, pay: 2}, {action: propose_law}], changes: {cubes.you: 4}}}
      - {facts: {shaded: right}, buy: [keep_law@2], expect: {events: [{action: reveal_law}, {action: reveal_law}, {action: favor, favor: keep_law, pay: 2}, {action: propose_law}]}}
      - {facts: {shaded: left}, buy: [skip_law], expect: {events: [{action: reveal_law}, {action: favor, favor: skip_law, pay: 2}, {action: reveal_law}, {action: propose_law}], changes: {cubes.you: 4}}}
      - {facts: {shaded: middle}, buy: [skip_law], expect: {events: [{action: reveal_law}, {action: reveal_law}, {action: favor, favor: skip_law, pay: 2}, {action: reveal_law}, {action: propose_law}]}}
      - {facts: {shaded: left}, buy: [skip_law, skip_law@2], expect: {events: [{action: reveal_law}, {action: favor, favor: skip_law, pay: 2}, {action: reveal_law}, {action: favor, favor: skip_law, pay: 2}, {action: reveal_law}, {action: propose_law}], changes: {cubes.you: 2}}}
      - {name: The third law must be kept, facts: {shaded: right}, buy: [skip_law], expect: {refused: [skip_law], events: [{action: reveal_law}, {action: reveal_law}, {action: reveal_law}, {action: propose_law}], changes: {}}}
      - {name: A Dilemma cannot be passed over, facts: {shaded: left, drew_dilemma: yes}, buy: [skip_law], expect: {refused: [skip_law], events: [{action: reveal_law}, {action: stop_at_dilemma}, {action: propose_law}], changes: {}}}

  - name: The climate shifts whoever is Prime Minister
    ask: open_parliament
    facts: {<<: *drawing, climate: lion, standing: 1, successes: 1, shaded: left}
    cases:
      - {facts: {prime_minister: crown}, expect: {events: [{action: reveal_law}, {action: propose_law}], changes: {climate: bear}}}
      - {facts: {prime_minister: you}, expect: {events: [{action: choose_law}], changes: {climate: bear}}}

  - name: Each policy counts its own holding
    ask: held
    facts: {family: crown, workshops.crown: 1, shipyards.crown: 2, shares.crown: 3, luxuries.crown: 4}
    cases:
      - {facts: {holding: workshops}, expect: {value: 1}}
      - {facts: {holding: shipyards}, expect: {value: 2}}
      - {facts: {holding: shares}, expect: {value: 3}}
      - {facts: {holding: luxuries}, expect: {value: 4}}

  - name: A policy scores the Crown's lead, and a tax the reverse
    ask: policy_score
    facts: {direction: clockwise, players: 1, policy_target.clockwise: shipyards, taxes_windows.clockwise: no,
      shipyards.crown: 3, shipyards.you: 1}
    cases:
      - {facts: {policy_effect.clockwise: bonus}, expect: {value: 2}}
      - {facts: {policy_effect.clockwise: power}, expect: {value: 2}}
      - {facts: {policy_effect.clockwise: tax}, expect: {value: -2}}
      - {name: Both players count together, facts: {policy_effect.clockwise: bonus, players: 2, shipyards.partner: 3}, expect: {value: -1}}
      - {name: A window tax adds the windows, facts: {policy_effect.clockwise: tax, taxes_windows.clockwise: yes, windows.crown: 1, windows.you: 4}, expect: {value: 1}}

  - name: It takes the better policy, and the AI direction breaks a tie
    ask: pick_policy
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, top_power: luxuries,
      policy_effect.clockwise: tax, policy_target.clockwise: shares, taxes_windows.clockwise: no, shares.crown: 2, shares.you: 3,
      policy_effect.counterclockwise: power, policy_target.counterclockwise: workshops, workshops.you: 1}
    cases:
      - {facts: {workshops.crown: 1, ai_direction: counterclockwise}, expect: {events: [{action: move_policy, direction: clockwise}]}}
      - {facts: {workshops.crown: 3, ai_direction: clockwise}, expect: {events: [{action: move_policy, direction: counterclockwise}]}}
      - {facts: {workshops.crown: 2, ai_direction: clockwise}, expect: {events: [{action: move_policy, direction: clockwise}]}}
      - {facts: {workshops.crown: 2, ai_direction: counterclockwise}, expect: {events: [{action: move_policy, direction: counterclockwise}]}}
      - {name: Power already on top swaps the bottom markers, facts: {workshops.crown: 3, top_power: workshops}, expect: {events: [{action: move_policy, direction: counterclockwise}, {action: swap_bottom_markers}]}}
      - {name: A tax swaps nothing, facts: {workshops.crown: 1, top_power: shares}, expect: {events: [{action: move_policy, direction: clockwise}]}}
      - {facts: {workshops.crown: 1, ai_direction: clockwise}, buy: [other_policy], expect: {events: [{action: favor, favor: other_policy, pay: 4}, {action: move_policy, direction: counterclockwise}], changes: {cubes.you: 2}}}
      - {facts: {workshops.crown: 3, ai_direction: clockwise}, buy: [other_policy], expect: {events: [{action: favor, favor: other_policy, pay: 4}, {action: move_policy, direction: clockwise}]}}
      - {facts: {workshops.crown: 2, ai_direction: clockwise}, buy: [other_policy], expect: {events: [{action: favor, favor: other_policy, pay: 4}, {action: move_policy, direction: counterclockwise}]}}

  - name: Bonus votes follow the treasury
    ask: bonus_votes
    cases:
      - {facts: {crown_treasury: 0}, expect: {value: 0}}
      - {facts: {crown_treasury: 3}, expect: {value: 0}}
      - {facts: {crown_treasury: 4}, expect: {value: 1}}
      - {facts: {crown_treasury: 6}, expect: {value: 1}}
      - {facts: {crown_treasury: 7}, expect: {value: 2}}
      - {facts: {crown_treasury: 10}, expect: {value: 2}}
      - {facts: {crown_treasury: 11}, expect: {value: 3}}
      - {facts: {crown_treasury: 14}, expect: {value: 3}}
      - {facts: {crown_treasury: 15}, expect: {value: 4}}
      - {facts: {crown_treasury: 40}, expect: {value: 4}}

  - name: It casts every vote and spends nothing
    ask: cast_votes
    facts: {players: 1, law: ship_subsidy, enterprise_votes: 4, crown_treasury: 11}
    cases:
      - {facts: {climate: bear, crown_treasury: 3}, expect: {events: [{action: cast, votes: 4, side: against}]}}

  - name: Two shifts right and two left bring the stag back to the stag
    ask: shift_climate
    facts: {successes: 4, standing: 3, climate: stag}
    expect: {events: [], changes: {climate: stag}}

  - name: A Crown Prime Minister shifts the climate before it draws laws
    ask: open_parliament
    facts: {prime_minister: crown, shaded: left, drew_dilemma: no}
    cases:
      - {name: The roll comes first, expect: {events: [], dice: 6, offers: []}}
      - name: The law drawn after it may be passed over
        facts: {players: 1, cubes.you: 6, cubes.crown: 6, climate: lion, standing: 1, successes: 1}
        expect: {events: [{action: reveal_law}, {action: propose_law}], offers: [skip_law]}

  - name: A player Prime Minister chooses the law before the climate shifts
    ask: open_parliament
    facts: {prime_minister: you}
    expect: {events: [{action: choose_law}], dice: 6}

  - name: After the first law is passed over, the second may be too
    ask: draw_laws
    facts: {shaded: left, drew_dilemma: no, drew_dilemma#2: no, players: 1, cubes.you: 4, cubes.crown: 8}
    buy: [skip_law]
    expect:
      events:
        - {action: reveal_law}
        - {action: favor, favor: skip_law, player: you, pay: 2}
        - {action: reveal_law}
        - {action: propose_law}
      offers: [skip_law]

  - name: With no enterprise votes and under £4 it has no votes for its side
    ask: cast_votes
    facts: {enterprise_votes: 0, crown_treasury: 2, law: sepoy_recruitment, climate: peacock}
    expect: {events: [{action: cast, votes: 0, side: for}]}

  - name: A shipyard has one vote, a workshop two, and a prestige card what it shows
    ask: crown_votes
    facts: {shipyards.crown: 2, workshops.crown: 3, card_votes: 0, crown_treasury: 0}
    cases:
      - {expect: {value: 8}}
      - {facts: {card_votes: 3}, expect: {value: 11}}
      - {facts: {card_votes: 3, crown_treasury: 7}, expect: {value: 13}}
      - {facts: {shipyards.crown: 0, workshops.crown: 0}, expect: {value: 0}}

  - name: A prestige enterprise counts with the holdings of its type
    ask: held
    facts: {family: crown, workshops.crown: 1, shipyards.crown: 2, luxuries.crown: 4,
      card_holdings.crown.workshops: 1, card_holdings.crown.shipyards: 2, card_holdings.crown.luxuries: 1}
    cases:
      - {facts: {holding: workshops}, expect: {value: 2}}
      - {facts: {holding: shipyards}, expect: {value: 4}}
      - {facts: {holding: luxuries}, expect: {value: 5}}

  - name: A player Prime Minister moves the policy marker, so it is read again
    ask: open_parliament
    facts: {prime_minister: you, policy_space: 5, climate: lion, standing: 1, successes: 0}
    expect: {changes: {policy_space: unknown}}

  # From space 2 a Power law reaches Power: shares on 4 and Power: manufacturing on 0.
  - name: Whether a Power is already on top depends on the space that the marker reaches
    ask: set_policy
    facts: {law: board_of_control, policy_space: 2, top_power: shares}
    cases:
      - {facts: {direction: clockwise}, expect: {events: [{action: move_policy}, {action: swap_bottom_markers}], changes: {policy_space: 4}}}
      - {facts: {direction: counterclockwise}, expect: {events: [{action: move_policy}], changes: {policy_space: 0}}}
