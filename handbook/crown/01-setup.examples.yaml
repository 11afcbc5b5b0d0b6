# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Hard and Expert move four cubes to the Crown
    ask: starting_cubes
    cases:
      - {facts: {players: 1, difficulty: easy}, expect: {value: 6}}
      - {facts: {players: 1, difficulty: normal}, expect: {value: 6}}
      - {facts: {players: 1, difficulty: hard}, expect: {value: 2}}
      - {facts: {players: 1, difficulty: expert}, expect: {value: 2}}
      - {facts: {players: 2, difficulty: easy}, expect: {value: 4}}
      - {facts: {players: 2, difficulty: normal}, expect: {value: 4}}
      - {facts: {players: 2, difficulty: hard}, expect: {value: 2}}
      - {facts: {players: 2, difficulty: expert}, expect: {value: 2}}

  - name: Each scenario starts on its own turn
    ask: first_turn
    cases:
      - {facts: {scenario: 1710}, expect: {value: 1}}
      - {facts: {scenario: 1758}, expect: {value: 3}}
      - {facts: {scenario: 1813}, expect: {value: 5}}
      - {facts: {scenario: long_1710}, expect: {value: 1}}

  - name: Solo, you keep one card of three, four times
    ask: set_up
    facts: {players: 1, scenario: 1710}
    cases:
      - name: Normal splits the cubes evenly
        facts: {difficulty: normal}
        expect:
          events: [&start {action: start_scenario}, &you6 {action: deal_cubes, to: you, amount: 6}, &crown6 {action: deal_cubes, to: crown, amount: 6},
            &one {action: draft, drawn: 3, kept: 1}, *one, *one, *one]
          changes: {cubes.you: 6, cubes.crown: 6, turn: 1, deregulated: no}
      - name: Easy adds five promise cards
        facts: {difficulty: easy}
        expect:
          events: [*start, *you6, *crown6, &cards {action: deal_promise_cards, to: you, amount: 5}, *one, *one, *one, *one]
          changes: {promise_cards.you: 5}
      - name: Hard leaves you two cubes
        facts: {difficulty: hard, scenario: 1758}
        expect:
          events: [*start, &you2 {action: deal_cubes, to: you, amount: 2}, &crown10 {action: deal_cubes, to: crown, amount: 10}, *one, *one, *one, *one]
          changes: {cubes.you: 2, cubes.crown: 10, turn: 3, deregulated: no}
      - name: Expert adds three setup cards, and 1813 starts deregulated
        facts: {difficulty: expert, scenario: 1813}
        expect:
          events: [*start, *you2, *crown10, *one, *one, *one, *one, {action: deal_setup_cards, amount: 3}]
          changes: {turn: 5, deregulated: yes}

  - name: Two players each keep two cards of three, twice
    ask: set_up
    facts: {players: 2, scenario: 1710}
    cases:
      - name: Easy gives each player four cubes and five promise cards
        facts: {difficulty: easy}
        expect:
          events: [*start, {action: deal_cubes, to: you, amount: 4}, {action: deal_cubes, to: partner, amount: 4}, {action: deal_cubes, to: crown, amount: 4},
            *cards, {<<: *cards, to: partner}, &two {action: draft, drawn: 3, kept: 2}, *two]
      - name: Hard takes two cubes from each player
        facts: {difficulty: hard}
        expect:
          events: [*start, *you2, {<<: *you2, to: partner}, {action: deal_cubes, to: crown, amount: 8}, *two, *two]
          changes: {cubes.you: 2, cubes.partner: 2, cubes.crown: 8}

  - name: The Crown sits last unless it is Chairman
    ask: seat_crown
    facts: {players: 1}
    cases:
      - {facts: {chairman: you}, expect: {events: [&last {action: seat_last}]}}
      - {facts: {chairman: crown}, expect: {events: [{action: seat_before_next_office}]}}

  - name: Counterclockwise gives the Button to the Crown's right, clockwise to its left
    ask: seat_crown
    facts: {players: 2, chairman: partner}
    cases:
      - {facts: {ai_direction: counterclockwise, right_of_crown: you}, expect: &yours {events: [*last, {action: hand_button, player: you}], changes: {button: you}}}
      - {facts: {ai_direction: counterclockwise, right_of_crown: partner}, expect: &theirs {events: [*last, {action: hand_button, player: partner}], changes: {button: partner}}}
      - {facts: {ai_direction: clockwise, right_of_crown: you}, expect: *theirs}
      - {facts: {ai_direction: clockwise, right_of_crown: partner}, expect: *yours}
      - {name: card 1 points at the counterclockwise arrow of card 2, facts: {ai_card: 1, next_card: 2, right_of_crown: partner}, expect: *theirs}

  - {name: The Crown has the 36 pieces of two families, ask: crown_pieces, expect: {value: 36}}
  - {name: The solo draft leaves you four setup cards, ask: solo_hand, expect: {value: 4}}
  - {name: The solo draft leaves the Crown eight setup cards, ask: solo_crown_hand, expect: {value: 8}}

  - name: The Crown has whatever the players leave of the twelve cubes
    ask: other_cubes
    cases:
      - {facts: {players: 1, cubes.you: 0}, expect: {value: 12}}
      - {facts: {players: 2, cubes.you: 8, cubes.partner: 4}, expect: {value: 0}}

  - name: A new game starts with the Company standing and the Final Retirement still to come
    ask: set_up
    facts: {scenario: 1758, players: 2, difficulty: normal, company_failed: yes, final_retirement: yes}
    expect:
      events: [*start, {action: deal_cubes, to: you, amount: 4}, {action: deal_cubes, to: partner, amount: 4},
        {action: deal_cubes, to: crown, amount: 4}, *two, *two]
      changes: {company_failed: no, final_retirement: no}
