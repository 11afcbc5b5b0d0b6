# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The toll is one cube, once a turn
    settle: chairman_toll
    facts: &solo {players: 1, cubes.you: 6, cubes.crown: 6, chairman: you, used.chairman_toll: 0,
      used.first_debt_consent: 0}
    cases:
      - {expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {used.chairman_toll: 1}, expect: {refused: [chairman_toll]}}
      - {facts: {chairman: crown}, expect: {refused: [chairman_toll]}}

  - name: Consent to a fourth advance costs more toward the peacock
    settle: first_debt_consent
    facts: {<<: *solo}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 3, cubes.crown: 9}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 2, cubes.crown: 10}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 0, cubes.crown: 12}}}
      - {name: There is only one fourth advance, facts: {climate: bull, used.first_debt_consent: 1}, expect: {refused: [first_debt_consent]}}

  - name: Each later advance costs one cube
    settle: later_debt_consent
    facts: {<<: *solo, climate: peacock}
    cases:
      - {facts: {has_consent: yes}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {name: The fourth advance comes first, facts: {has_consent: no}, expect: {refused: [later_debt_consent]}}

  - name: A grant of £3 earns a cube at the bull
    settle: small_office_grant
    facts: &offices {<<: *solo, director: you, manager: you, president.bombay: you, president.madras: crown,
      president.bengal: vacant}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: stag}, expect: {refused: [small_office_grant]}}
      - {facts: {climate: lion}, expect: {refused: [small_office_grant]}}
      - {facts: {climate: bear}, expect: {refused: [small_office_grant]}}
      - {facts: {climate: peacock}, expect: {refused: [small_office_grant]}}
      - {name: The Crown holds no office, facts: {climate: bull, president.madras: you}, expect: {refused: [small_office_grant]}}

  - name: A grant of £4 earns a cube at the stag, lion and bear
    settle: usual_office_grant
    facts: {<<: *offices}
    cases:
      - {facts: {climate: bull}, expect: {refused: [usual_office_grant]}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: peacock}, expect: {refused: [usual_office_grant]}}

  - name: A grant of £5 earns a cube at the peacock
    settle: large_office_grant
    facts: {<<: *offices}
    cases:
      - {facts: {climate: bull}, expect: {refused: [large_office_grant]}}
      - {facts: {climate: stag}, expect: {refused: [large_office_grant]}}
      - {facts: {climate: lion}, expect: {refused: [large_office_grant]}}
      - {facts: {climate: bear}, expect: {refused: [large_office_grant]}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}

  - name: You pay the toll before you act
    ask: you_chair
    facts: {<<: *offices, climate: lion}
    cases:
      - {expect: {events: [{action: favor, favor: chairman_toll, pay: 1}, {action: take_your_turn}], changes: {cubes.you: 5, cubes.crown: 7}}}
      - {name: It is waived without cubes, facts: {cubes.you: 0, cubes.crown: 12}, expect: {events: [{action: take_your_turn}]}}
      - {name: Five advances need two consents, buy: [first_debt_consent, later_debt_consent], expect: {events: [{action: favor, favor: chairman_toll, pay: 1}, {action: favor, favor: first_debt_consent, pay: 3}, {action: favor, favor: later_debt_consent, pay: 1}, {action: take_your_turn}]}}
      - {facts: {climate: bull}, buy: [small_office_grant], expect: {events: [{action: favor, favor: chairman_toll, pay: 1}, {action: favor, favor: small_office_grant, get: 1}, {action: grant, amount: 3, to: madras}, {action: take_your_turn}]}}
      - {name: £8 to one office earns two cubes, buy: [usual_office_grant, usual_office_grant], expect: {events: [{action: favor, favor: chairman_toll, pay: 1}, {action: favor, favor: usual_office_grant, get: 1}, {action: grant, amount: 4, to: madras}, {action: favor, favor: usual_office_grant, get: 1}, {action: grant, amount: 4, to: madras}, {action: take_your_turn}]}}
      - {facts: {climate: peacock}, buy: [large_office_grant], expect: {events: [{action: favor, favor: chairman_toll, pay: 1}, {action: favor, favor: large_office_grant, get: 1}, {action: grant, amount: 5, to: madras}, {action: take_your_turn}]}}

  - name: A new card sets the climate after you act
    ask: flip_after_you
    facts: {climate: bull, real_cards: yes}
    cases:
      - {facts: {card_climate: bear}, expect: {changes: {climate: bear}}}

  - name: A new card sets the climate before the Crown acts
    ask: flip_before_crown
    facts: {climate: bull, real_cards: yes}
    cases:
      - {facts: {card_climate: bear}, expect: {changes: {climate: bear}}}

  - name: The climate says what it borrows for
    ask: debt_sought
    facts: &board {players: 1, cubes.you: 6, cubes.crown: 6, chairman: crown, director: crown, governor_general: no, debt: 0,
      shares.crown: 3, shares.you: 2, presidency_order: [bengal, madras, bombay], president.bombay: you,
      president.madras: crown, president.bengal: you, ships.bombay: 1, ships.madras: 2, ships.bengal: 1,
      crown_writers.bombay: 2, crown_writers.madras: 0, crown_writers.bengal: 1, home_port_open.bombay: yes,
      home_port_open.madras: yes, home_port_open.bengal: yes, commander.bombay: vacant,
      commander.madras: vacant, commander.bengal: vacant, officers.crown.bombay: 0, officers.crown.madras: 0,
      officers.crown.bengal: 0, officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 0,
      governor.bombay: vacant, governor.madras: vacant, governor.bengal: vacant, governor.punjab: vacant,
      governor.delhi: vacant, governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: vacant,
      control.bombay: none, control.madras: none, control.bengal: none, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none}
    cases:
      - {facts: {climate: bull}, expect: {value: 3}}
      - {facts: {climate: stag, home_port_open.madras: no}, expect: {value: 2}}
      - {facts: {climate: lion}, expect: {value: 2}}
      - {facts: {climate: lion, ships.bombay: 3, ships.bengal: 0}, expect: {value: 1}}
      - {name: Empty Armies give no majority, facts: {climate: bear}, expect: {value: 0}}
      - {name: A Commander or a majority counts, facts: {climate: bear, commander.bombay: crown, officers.you.bombay: 3, officers.crown.madras: 1}, expect: {value: 2}}
      - {name: Both in one Army count once, facts: {climate: bear, commander.bombay: crown, officers.crown.bombay: 2}, expect: {value: 1}}
      - {name: Your Commander counts as a piece, facts: {climate: bear, commander.bombay: you, officers.crown.bombay: 1}, expect: {value: 0}}

  - name: One more advance costs more toward the peacock
    settle: more_debt
    facts: {<<: *board}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 3, cubes.crown: 9}}}
      - {name: The track is full, facts: {climate: lion, debt: 8}, expect: {refused: [more_debt]}}
      - {name: A fourth advance needs a share majority, facts: {climate: bull, shares.crown: 2, shares.you: 3}, expect: {refused: [more_debt]}}

  - name: One advance fewer is not offered at the peacock
    settle: less_debt
    facts: {<<: *board, commander.madras: crown}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {refused: [less_debt]}}
      - {name: It seeks no Debt anyway, facts: {climate: bear, commander.madras: vacant}, expect: {refused: [less_debt]}}

  - name: Each advance adds £5 to the Balance
    ask: seek_debt
    facts: {<<: *board, balance: 3}
    cases:
      - {facts: {climate: bull}, expect: {events: [{action: take_debt, advances: 3}], changes: {debt: 3, balance: 18}}}
      - {name: The track ends at eight, facts: {climate: bull, debt: 7}, expect: {changes: {debt: 8, balance: 8}}}
      - {facts: {climate: bull}, buy: [more_debt], expect: {events: [{action: favor, favor: more_debt, pay: 1}, {action: take_debt, advances: 4}]}}
      - {facts: {climate: lion}, buy: [less_debt], expect: {events: [{action: favor, favor: less_debt, pay: 2}, {action: take_debt, advances: 1}]}}
      - {name: One fewer counts from what the track allows, facts: {climate: bull, debt: 6}, buy: [less_debt], expect: {changes: {debt: 7, balance: 8}}}
      - {facts: {climate: peacock}, buy: [more_debt], expect: {events: [{action: favor, favor: more_debt, pay: 3}, {action: take_debt, advances: 1}]}}
      - {name: The peacock never gives an advance back, facts: {climate: peacock}, buy: [more_debt, less_debt], expect: {refused: [less_debt]}}

  - name: It never takes fewer than no advances
    ask: advances
    facts: {<<: *board}
    cases:
      - {facts: {climate: peacock}, expect: {value: 0}}
      - {facts: {climate: bull, debt: 8}, expect: {value: 0}}

  - name: It allocates down the list, in arrow order, and Shipping gets the rest
    ask: allocate_balance
    facts: {<<: *board}
    cases:
      - {facts: {climate: bull, balance: 15, home_port_open.madras: no}, expect: {events: [{action: give, to: bengal, amount: 4}, {action: give, to: bombay, amount: 4}, {action: give, to: director, amount: 5}, {action: give, to: shipping, amount: 2}]}}
      - {name: A short step is not spread, facts: {climate: bull, balance: 6}, expect: {events: [{action: give, to: bengal, amount: 4}, {action: give, to: madras, amount: 2}]}}
      - {name: An empty Balance gives nothing, facts: {climate: bull, balance: 0}, expect: {events: []}}
      - {facts: {climate: stag, balance: 10}, expect: {events: [{action: give, to: madras, amount: 4}, {action: give, to: bengal, amount: 1}, {action: give, to: bombay, amount: 1}, {action: give, to: director, amount: 3}, {action: give, to: shipping, amount: 1}]}}
      - {name: A closed port gets nothing, facts: {climate: stag, balance: 4, home_port_open.madras: no}, expect: {events: [{action: give, to: bengal, amount: 1}, {action: give, to: bombay, amount: 1}, {action: give, to: director, amount: 2}]}}
      - {name: Only Crown Presidencies compare ships, facts: {climate: lion, balance: 10, president.bombay: crown, ships.bombay: 3, ships.madras: 2, ships.bengal: 4}, expect: {events: [{action: give, to: bombay, amount: 4}, {action: give, to: director, amount: 3}, {action: give, to: bengal, amount: 1}, {action: give, to: bombay, amount: 1}, {action: give, to: shipping, amount: 1}]}}
      - {name: The arrows break a tie for most ships, facts: {climate: lion, balance: 7, president.bombay: crown, ships.bombay: 2, ships.madras: 2, ships.bengal: 2}, expect: {events: [{action: give, to: madras, amount: 4}, {action: give, to: director, amount: 3}]}}
      - {name: Most ships means at least one, facts: {climate: lion, balance: 8, ships.bombay: 2, ships.madras: 0, ships.bengal: 2}, expect: {events: [{action: give, to: shipping, amount: 5}, {action: give, to: director, amount: 3}]}}
      - {facts: {climate: bear, balance: 11, officers.crown.bombay: 1, control.madras: madras, governor.madras: crown}, expect: {events: [{action: give, to: bombay, amount: 4}, {action: give, to: madras, amount: 2}, {action: give, to: bengal, amount: 2}, {action: give, to: bombay, amount: 2}, {action: give, to: shipping, amount: 1}]}}
      - {name: A Governor inland counts for that Presidency, facts: {climate: bear, balance: 4, control.mysore: madras, governor.mysore: crown}, expect: {events: [{action: give, to: madras, amount: 2}, {action: give, to: bengal, amount: 2}]}}
      - {name: An outnumbered Commander earns nothing at the bear, facts: {climate: bear, balance: 3, commander.madras: crown, officers.you.madras: 1}, expect: {events: [{action: give, to: bengal, amount: 2}, {action: give, to: bombay, amount: 1}]}}
      - {name: A Crown Governor General is funded, facts: {climate: bear, balance: 6, governor_general: yes}, expect: {events: [{action: give, to: director, amount: 4}, {action: give, to: bengal, amount: 2}]}}
      - {name: Yours is not, facts: {climate: bear, balance: 2, governor_general: yes, director: you}, expect: {events: [{action: give, to: bengal, amount: 2}]}}
      - {name: Your Commander does not count against its officers, facts: {climate: peacock, balance: 13, commander.bengal: crown, commander.bombay: you, officers.crown.bombay: 1, control.madras: madras, governor.madras: crown}, expect: {events: [{action: give, to: bengal, amount: 5}, {action: give, to: bombay, amount: 5}, {action: give, to: madras, amount: 2}, {action: give, to: shipping, amount: 1}]}}
      - {name: Tied officers are no majority, facts: {climate: peacock, balance: 7, governor_general: yes, officers.crown.madras: 1, officers.you.madras: 1}, expect: {events: [{action: give, to: director, amount: 5}, {action: give, to: shipping, amount: 2}]}}
      - {name: You divert money first, facts: {climate: bull, balance: 6, named_amount: 2, choice.office#1: director}, buy: [divert_money], expect: {events: [{action: favor, favor: divert_money, pay: 1}, {action: give, to: director, amount: 2}, {action: give, to: bengal, amount: 4}]}}
      - {name: No more than £3 is diverted, facts: {climate: bull, balance: 6, named_amount: 5, choice.office#1: bombay}, buy: [divert_money], expect: {events: [{action: favor, favor: divert_money, pay: 1}, {action: give, to: bombay, amount: 3}, {action: give, to: bengal, amount: 3}]}}
      - {name: You divert money before a later step, facts: {climate: stag, balance: 7, named_amount: 3, choice.office#1: shipping}, buy: [divert_money@2], expect: {events: [{action: give, to: madras, amount: 4}, {action: favor, favor: divert_money, pay: 1}, {action: give, to: shipping, amount: 3}]}}

  - name: The players pay no toll and have no Chairman's favors while the Crown is Chairman
    ask: you_chair
    facts: {players: 2, chairman: crown, used.chairman_toll: 0, cubes.you: 7, cubes.partner: 3}
    expect: {offers: [], changes: {cubes.you: 7, cubes.partner: 3}}

  - name: You choose which Crown office gets a grant, and a paid toll is not paid again
    ask: you_chair
    facts: {players: 1, chairman: you, used.chairman_toll: 1, climate: bull, president.bombay: you,
      president.madras: crown, president.bengal: crown, director: you, manager: you, cubes.you: 7, cubes.crown: 5}
    buy: [small_office_grant]
    cases:
      - name: You choose Bengal
        facts: {choice.office#1: bengal, has_consent: no, used.first_debt_consent: 0}
        expect:
          events:
            - {action: favor, favor: small_office_grant, get: 1}
            - {action: grant, amount: 3, to: bengal}
            - {action: take_your_turn}
          offers: [first_debt_consent, small_office_grant]
      - name: Only its offices can be chosen
        expect:
          events: [{action: favor, favor: small_office_grant, get: 1}]
          options: [madras, bengal]

  - name: A grant goes to the only Crown office, and wins back the toll
    ask: you_chair
    facts: {players: 1, chairman: you, used.chairman_toll: 0, cubes.you: 3, cubes.crown: 9, climate: peacock,
      president.bombay: you, president.madras: crown, president.bengal: vacant, director: you, manager: you}
    buy: [large_office_grant]
    expect:
      events:
        - {action: favor, favor: chairman_toll, pay: 1}
        - {action: favor, favor: large_office_grant, get: 1}
        - {action: grant, amount: 5, to: madras}
        - {action: take_your_turn}
      changes: {cubes.you: 3, cubes.crown: 9}

  - name: It borrows first, and then either player with a cube may divert money
    ask: crown_chairs
    facts: {climate: bull, home_port_open.bombay: no, home_port_open.madras: yes, home_port_open.bengal: yes,
      debt: 4, balance: 19, players: 2, cubes.you: 8, cubes.partner: 1, chairman: crown}
    buy: [divert_money]
    expect: {events: [{action: take_debt, advances: 2}], options: [you, partner]}

  - name: With room for two of its three advances, one fewer leaves one
    ask: seek_debt
    facts: {players: 1, climate: bull, home_port_open.bombay: yes, home_port_open.madras: yes,
      home_port_open.bengal: yes, debt: 6, cubes.you: 6, cubes.crown: 6}
    buy: [less_debt]
    expect:
      events: [{action: favor, favor: less_debt, pay: 2}, {action: take_debt, advances: 1}]
      offers: [less_debt]

  - name: The peacock borrows nothing
    ask: seek_debt
    facts: {climate: peacock, balance: 5, debt: 2}
    expect: {events: [], changes: {balance: 5, debt: 2}}

  - name: Each cube diverts up to £3 of what is left
    ask: allocate_balance
    facts: {players: 1, presidency_order: [bengal, madras, bombay]}
    cases:
      - name: Two cubes divert twice before the first step
        facts: {balance: 6, climate: bull, cubes.you: 2, cubes.crown: 10, choice.office#1: madras, named_amount: 2,
          choice.office#2: bombay, named_amount#2: 18, home_port_open.bombay: yes, home_port_open.madras: yes,
          home_port_open.bengal: no, treasury.bombay: 2, treasury.madras: 1}
        buy: [divert_money, divert_money]
        expect:
          events:
            - {action: favor, favor: divert_money, pay: 1}
            - {action: give, to: madras, amount: 2}
            - {action: favor, favor: divert_money, pay: 1}
            - {action: give, to: bombay, amount: 3}
            - {action: give, to: madras, amount: 1}
          changes: {treasury.bombay: 5, treasury.madras: 4}
      - name: Nothing is left to divert once the first step empties the Balance
        facts: {balance: 7, climate: stag, president.bombay: you, president.madras: crown, president.bengal: crown,
          home_port_open.madras: yes, home_port_open.bengal: yes, cubes.you: 5, cubes.crown: 7}
        buy: [divert_money@2]
        expect:
          events: [{action: give, to: bengal, amount: 4}, {action: give, to: madras, amount: 3}]
          refused: [divert_money]

  - name: The bear funds its Army majorities before its Governors
    ask: allocate_balance
    facts: {climate: bear, players: 2, treasury.bombay: 1, treasury.madras: 2, treasury.bengal: 3}
    cases:
      - name: The second majority takes the last pound
        facts: {balance: 5, presidency_order: [bombay, madras, bengal],
          commander.bombay: crown, officers.crown.bombay: 4, officers.you.bombay: 1, officers.partner.bombay: 2,
          commander.madras: crown, officers.crown.madras: 0, officers.you.madras: 6,
          commander.bengal: crown, officers.crown.bengal: 5, officers.you.bengal: 1, officers.partner.bengal: 1,
          control.bombay: bombay, control.madras: madras, control.bengal: bombay, control.punjab: bengal,
          control.delhi: bengal, control.maratha: none, control.hyderabad: madras, control.mysore: bengal,
          governor.bombay: you, governor.madras: partner, governor.bengal: vacant, governor.punjab: vacant,
          governor.delhi: partner, governor.hyderabad: crown, governor.mysore: vacant}
        expect:
          events: [{action: give, to: bombay, amount: 4}, {action: give, to: bengal, amount: 1}]
          changes: {treasury.bengal: 4, treasury.madras: 2}
      - name: A majority is more pieces than each other family, and the Governors share the rest in arrow order
        facts: {balance: 9, presidency_order: [madras, bengal, bombay], director: partner,
          commander.bombay: partner, officers.crown.bombay: 3, officers.you.bombay: 1, officers.partner.bombay: 1,
          commander.madras: crown, officers.crown.madras: 2, officers.you.madras: 6,
          commander.bengal: vacant, officers.crown.bengal: 2, officers.you.bengal: 0, officers.partner.bengal: 4,
          control.bombay: bombay, control.madras: none, control.bengal: madras, control.punjab: none,
          control.delhi: madras, control.maratha: bengal, control.hyderabad: bengal, control.mysore: bengal,
          governor.bombay: crown, governor.bengal: crown, governor.maratha: vacant, governor.hyderabad: vacant,
          governor.mysore: crown, crown_writers.bombay: 0, crown_writers.madras: 1, crown_writers.bengal: 3}
        expect:
          events:
            - {action: give, to: bombay, amount: 4}
            - {action: give, to: madras, amount: 2}
            - {action: give, to: bengal, amount: 2}
            - {action: give, to: bombay, amount: 1}
          changes: {treasury.bengal: 5, treasury.bombay: 6, treasury.madras: 4}

  - name: The bear funds its Governors or its Governor General before its writers
    ask: allocate_balance
    facts: {balance: 11, climate: bear, players: 1, director: crown, presidency_order: [bengal, madras, bombay],
      commander.bombay: vacant, commander.madras: vacant, commander.bengal: vacant, officers.crown.bombay: 1,
      officers.you.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 0, control.bombay: none,
      control.madras: madras, control.bengal: none, control.punjab: none, control.delhi: none,
      control.maratha: none, control.hyderabad: none, control.mysore: none, crown_writers.bombay: 2,
      crown_writers.madras: 0, crown_writers.bengal: 1}
    cases:
      - facts: {governor_general: no, governor.madras: crown}
        expect:
          events:
            - {action: give, to: bombay, amount: 4}
            - {action: give, to: madras, amount: 2}
            - {action: give, to: bengal, amount: 2}
            - {action: give, to: bombay, amount: 2}
            - {action: give, to: shipping, amount: 1}
      - facts: {governor_general: yes, governor.madras: vacant}
        expect:
          events:
            - {action: give, to: bombay, amount: 4}
            - {action: give, to: director, amount: 4}
            - {action: give, to: bengal, amount: 2}
            - {action: give, to: bombay, amount: 1}

  - name: The peacock gives £2 to each Presidency with a Crown Governor, which can leave Shipping nothing
    ask: allocate_balance
    facts: {balance: 11, climate: peacock, director: partner, presidency_order: [bombay, bengal, madras],
      commander.bombay: crown, commander.madras: partner, commander.bengal: you, officers.crown.madras: 0,
      officers.crown.bengal: 0, control.bombay: bombay, control.madras: bombay, control.bengal: none,
      control.punjab: bengal, control.delhi: madras, governor.bombay: crown, governor.delhi: crown,
      governor.punjab: crown, treasury.madras: 1, treasury.bengal: 2, treasury.shipping: 3}
    expect:
      events:
        - {action: give, to: bombay, amount: 5}
        - {action: give, to: bombay, amount: 2}
        - {action: give, to: bengal, amount: 2}
        - {action: give, to: madras, amount: 2}
      changes: {treasury.bengal: 4, treasury.madras: 3, treasury.shipping: 3}

  - name: The peacock funds its Armies before its Governors or its Governor General
    ask: allocate_balance
    facts: {balance: 17, climate: peacock, players: 2, director: crown, presidency_order: [madras, bengal, bombay],
      commander.bombay: crown, commander.madras: partner, commander.bengal: crown, officers.crown.madras: 6,
      officers.you.madras: 2, officers.partner.madras: 0, control.bombay: bombay, control.madras: bombay,
      control.bengal: none, control.punjab: bengal, control.delhi: bombay, control.maratha: bombay,
      control.hyderabad: bombay, control.mysore: madras, treasury.bengal: 1, treasury.director: 1}
    cases:
      - facts: {governor_general: no, governor.bombay: crown, governor.mysore: you, governor.punjab: crown}
        expect:
          events:
            - {action: give, to: madras, amount: 5}
            - {action: give, to: bengal, amount: 5}
            - {action: give, to: bombay, amount: 5}
            - {action: give, to: bengal, amount: 2}
          changes: {treasury.bengal: 8, treasury.director: 1}
      - facts: {governor_general: yes, governor.bombay: vacant, governor.madras: vacant, governor.punjab: vacant,
          governor.delhi: vacant, governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: vacant}
        expect:
          events:
            - {action: give, to: madras, amount: 5}
            - {action: give, to: bengal, amount: 5}
            - {action: give, to: bombay, amount: 5}
            - {action: give, to: director, amount: 2}
          changes: {treasury.bengal: 6, treasury.director: 3}

  - name: Tied Armies get nothing from the bear, which goes on to its Governor or its Governor General
    ask: allocate_balance
    facts: {balance: 5, climate: bear, players: 2, director: crown, treasury.bengal: 0, treasury.director: 6,
      cubes.you: 2, cubes.partner: 2, cubes.crown: 8,
      commander.bombay: crown, officers.crown.bombay: 2, officers.you.bombay: 0, officers.partner.bombay: 3,
      commander.madras: crown, officers.crown.madras: 2, officers.you.madras: 3,
      commander.bengal: partner, officers.crown.bengal: 0,
      control.bombay: bombay, control.madras: madras, control.bengal: bengal, control.punjab: none,
      control.delhi: none, control.maratha: bengal, control.hyderabad: bengal, control.mysore: madras,
      governor.bombay: vacant, governor.madras: vacant, governor.maratha: vacant, governor.hyderabad: vacant,
      governor.mysore: vacant, crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 0}
    buy: [take_invested_workshop]
    cases:
      - facts: {governor_general: no, governor.bengal: crown}
        expect:
          events: [{action: give, to: bengal, amount: 2}, {action: give, to: shipping, amount: 3}]
          refused: [take_invested_workshop]
          changes: {treasury.bengal: 2, treasury.director: 6}
      - facts: {governor_general: yes, governor.bengal: vacant}
        expect:
          events: [{action: give, to: director, amount: 4}, {action: give, to: shipping, amount: 1}]
          refused: [take_invested_workshop]
          changes: {treasury.bengal: 0, treasury.director: 10}

  - name: After three Armies, the peacock's last £2 go to its Governor's Presidency or its Governor General
    ask: allocate_balance
    facts: {balance: 17, climate: peacock, players: 2, director: crown, presidency_order: [madras, bengal, bombay],
      commander.bombay: crown, commander.madras: partner, commander.bengal: crown, officers.crown.madras: 6,
      officers.you.madras: 2, officers.partner.madras: 0, control.bombay: bombay, control.madras: madras,
      control.bengal: none, control.punjab: bengal, control.delhi: bombay, control.maratha: bombay,
      control.hyderabad: bombay, control.mysore: madras, governor.madras: vacant, governor.punjab: vacant,
      governor.delhi: vacant, governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: vacant,
      treasury.bombay: 0, treasury.director: 1}
    cases:
      - facts: {governor_general: no, governor.bombay: crown}
        expect:
          events:
            - {action: give, to: madras, amount: 5}
            - {action: give, to: bengal, amount: 5}
            - {action: give, to: bombay, amount: 5}
            - {action: give, to: bombay, amount: 2}
          changes: {treasury.bombay: 7, treasury.director: 1}
      - facts: {governor_general: yes, governor.bombay: vacant}
        expect:
          events:
            - {action: give, to: madras, amount: 5}
            - {action: give, to: bengal, amount: 5}
            - {action: give, to: bombay, amount: 5}
            - {action: give, to: director, amount: 2}
          changes: {treasury.bombay: 5, treasury.director: 3}

  - name: A grant moves money from the Balance to the Crown's office
    ask: you_chair
    facts: {players: 1, chairman: you, used.chairman_toll: 0, president.bombay: you, president.madras: crown,
      president.bengal: vacant, director: you, manager: you}
    cases:
      - name: Two grants of £4 take the whole Balance
        facts: {climate: lion, cubes.you: 6, cubes.crown: 6, balance: 8, treasury.madras: 14}
        buy: [usual_office_grant, usual_office_grant]
        expect:
          events:
            - {action: favor, favor: chairman_toll, pay: 1}
            - {action: favor, favor: usual_office_grant, get: 1}
            - {action: grant, amount: 4, to: madras}
            - {action: favor, favor: usual_office_grant, get: 1}
            - {action: grant, amount: 4, to: madras}
            - {action: take_your_turn}
          changes: {balance: 0, treasury.madras: 22}
      - name: The peacock's grant adds £5
        facts: {climate: peacock, cubes.you: 3, cubes.crown: 9, treasury.madras: 6}
        buy: [large_office_grant]
        expect:
          events:
            - {action: favor, favor: chairman_toll, pay: 1}
            - {action: favor, favor: large_office_grant, get: 1}
            - {action: grant, amount: 5, to: madras}
            - {action: take_your_turn}
          changes: {treasury.madras: 11}

  - name: Consent to a fourth advance needs a Crown share and room for four on the track
    settle: first_debt_consent
    facts: {<<: *solo, climate: bull, shares.crown: 1, debt: 4, has_consent: no}
    cases:
      - {expect: {changes: {cubes.you: 5, has_consent: yes}}}
      - {facts: {shares.crown: 0}, expect: {refused: [first_debt_consent]}}
      - {facts: {debt: 5}, expect: {refused: [first_debt_consent]}}

  - name: Consent to a later advance needs a Crown share and room beyond the free advances
    settle: later_debt_consent
    facts: {<<: *solo, has_consent: yes, shares.crown: 1, debt: 3}
    cases:
      - {expect: {changes: {cubes.you: 5}}}
      - {facts: {shares.crown: 0}, expect: {refused: [later_debt_consent]}}
      - {facts: {debt: 5}, expect: {refused: [later_debt_consent]}}

  - name: With two players, only the Chairman pays the toll, buys consent and earns by grants
    ask: you_chair
    facts: {<<: *offices, players: 2, chairman: partner, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, has_consent: no}
    cases:
      - {facts: {climate: bull}, buy: [first_debt_consent, later_debt_consent], expect: {changes: {cubes.partner: 1, cubes.you: 4}}}
      - {facts: {climate: bull}, buy: [small_office_grant], expect: {changes: {cubes.partner: 4, cubes.you: 4}}}
      - {facts: {climate: lion}, buy: [usual_office_grant], expect: {changes: {cubes.partner: 4, cubes.you: 4}}}
      - {facts: {climate: peacock}, buy: [large_office_grant], expect: {changes: {cubes.partner: 4, cubes.you: 4}}}

  - name: Debt is sought before the Balance is allocated
    ask: you_chair
    facts: {<<: *offices, climate: bull, has_consent: no}
    buy: [small_office_grant, later_debt_consent, first_debt_consent]
    expect:
      events: [{favor: chairman_toll}, {favor: first_debt_consent}, {favor: later_debt_consent}, {favor: small_office_grant},
        {action: grant, amount: 3}, {action: take_your_turn}]

  - name: A grant must be paid in full from the Balance
    settle: small_office_grant
    facts: {<<: *offices, climate: bull, treasury.madras: 0}
    cases:
      - {facts: {balance: 2}, expect: {refused: [small_office_grant]}}
      - {facts: {balance: 3}, expect: {changes: {balance: 0, treasury.madras: 3}}}

  - name: A full Debt track has no room
    ask: debt_room
    facts: {debt: 8}
    expect: {value: 0}

  - name: Three advances need no share majority
    ask: may_borrow_more
    facts: {<<: *board, climate: bull, shares.crown: 1}
    cases:
      - {facts: {home_port_open.madras: no}, expect: {value: yes}}
      - {expect: {value: no}}

  - name: One advance more and one fewer cancel out
    ask: seek_debt
    facts: {<<: *board, climate: lion}
    buy: [less_debt, more_debt]
    expect: {events: [{favor: more_debt, pay: 2}, {favor: less_debt, pay: 2}, {action: take_debt, advances: 2}]}

  - name: With money to spare, every step of the list is paid in full
    ask: allocate_balance
    facts: {<<: *board, balance: 30, president.bengal: crown}
    cases:
      - {facts: {climate: stag}, expect: {events: [{to: bengal, amount: 4}, {to: madras, amount: 4}, {to: bengal, amount: 1}, {to: bombay, amount: 1}, {to: director, amount: 3}, {to: shipping, amount: 17}]}}
      - {facts: {climate: lion}, expect: {events: [{to: shipping, amount: 10}, {to: madras, amount: 4}, {to: director, amount: 3}, {to: bengal, amount: 1}, {to: bombay, amount: 1}, {to: shipping, amount: 11}]}}
