# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Army Spending follows the climate
    ask: vote
    facts: {law: army_spending}
    cases:
      - {facts: {climate: bull}, expect: {value: against}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: against}}
      - {facts: {climate: bear}, expect: {value: for}}
      - {facts: {climate: peacock}, expect: {value: for}}

  - name: Company Aids Government follows the climate
    ask: vote
    facts: {law: company_aids_government}
    cases:
      - {facts: {climate: bull}, expect: {value: against}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: against}}
      - {facts: {climate: bear}, expect: {value: for}}
      - {facts: {climate: peacock}, expect: {value: for}}

  - name: Debt Restructure follows the climate
    ask: vote
    facts: {law: debt_restructure}
    cases:
      - {facts: {climate: bull}, expect: {value: for}}
      - {facts: {climate: stag}, expect: {value: for}}
      - {facts: {climate: lion}, expect: {value: against}}
      - {facts: {climate: bear}, expect: {value: against}}
      - {facts: {climate: peacock}, expect: {value: against}}

  - name: Envoy to China follows the climate
    ask: vote
    facts: {law: envoy_to_china}
    cases:
      - {facts: {climate: bull}, expect: {value: against}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: for}}
      - {facts: {climate: bear}, expect: {value: for}}
      - {facts: {climate: peacock}, expect: {value: for}}

  - name: Industry Subsidy follows the climate
    ask: vote
    facts: {law: industry_subsidy}
    cases:
      - {facts: {climate: bull}, expect: {value: against}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: for}}
      - {facts: {climate: bear}, expect: {value: for}}
      - {facts: {climate: peacock}, expect: {value: for}}

  - name: Sepoy Recruitment follows the climate
    ask: vote
    facts: {law: sepoy_recruitment}
    cases:
      - {facts: {climate: bull}, expect: {value: against}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: for}}
      - {facts: {climate: bear}, expect: {value: for}}
      - {facts: {climate: peacock}, expect: {value: for}}

  - name: Ship Subsidy follows the climate
    ask: vote
    facts: {law: ship_subsidy}
    cases:
      - {facts: {climate: bull}, expect: {value: for}}
      - {facts: {climate: stag}, expect: {value: for}}
      - {facts: {climate: lion}, expect: {value: for}}
      - {facts: {climate: bear}, expect: {value: against}}
      - {facts: {climate: peacock}, expect: {value: against}}

  - name: Trade Regulations follows the climate
    ask: vote
    facts: {law: trade_regulations}
    cases:
      - {facts: {climate: bull}, expect: {value: against}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: against}}
      - {facts: {climate: bear}, expect: {value: for}}
      - {facts: {climate: peacock}, expect: {value: for}}

  - name: Treasure Reform follows the climate
    ask: vote
    facts: {law: treasure_reform}
    cases:
      - {facts: {climate: bull}, expect: {value: for}}
      - {facts: {climate: stag}, expect: {value: for}}
      - {facts: {climate: lion}, expect: {value: against}}
      - {facts: {climate: bear}, expect: {value: against}}
      - {facts: {climate: peacock}, expect: {value: against}}

  - name: Window Tax Repeal follows the climate
    ask: vote
    facts: {law: window_tax_repeal}
    cases:
      - {facts: {climate: bull}, expect: {value: against}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: against}}
      - {facts: {climate: bear}, expect: {value: against}}
      - {facts: {climate: peacock}, expect: {value: for}}

  - name: Writer Graft Reform follows the climate
    ask: vote
    facts: {law: writer_graft_reform}
    cases:
      - {facts: {climate: bull}, expect: {value: for}}
      - {facts: {climate: stag}, expect: {value: against}}
      - {facts: {climate: lion}, expect: {value: against}}
      - {facts: {climate: bear}, expect: {value: against}}
      - {facts: {climate: peacock}, expect: {value: against}}

  - name: It backs the laws that it would wield as Prime Minister
    ask: vote
    cases:
      - {facts: {law: board_of_control, prime_minister: crown}, expect: {value: for}}
      - {facts: {law: board_of_control, prime_minister: you}, expect: {value: against}}
      - {facts: {law: military_oversight, prime_minister: crown}, expect: {value: for}}
      - {facts: {law: military_oversight, prime_minister: you}, expect: {value: against}}
      - {facts: {law: public_demands_impeachment, prime_minister: crown}, expect: {value: for}}
      - {facts: {law: public_demands_impeachment, prime_minister: you}, expect: {value: against}}
      - {facts: {law: war_against_france, prime_minister: crown}, expect: {value: for}}
      - {facts: {law: war_against_france, prime_minister: you}, expect: {value: against}}

  - name: It looks after its offices
    ask: vote
    cases:
      - {facts: {law: governor_general, director: crown}, expect: {value: for}}
      - {facts: {law: governor_general, director: you}, expect: {value: against}}
      - {facts: {law: governor_general, director: vacant}, expect: {value: against}}
      - {facts: {law: tenure_limits, chairman: crown}, expect: {value: against}}
      - {facts: {law: tenure_limits, chairman: you}, expect: {value: for}}
      - {facts: {law: tenure_limits, chairman: vacant}, expect: {value: for}}

  - name: It backs the Calico Acts with most workshops
    ask: vote
    facts: {players: 1, law: calico_acts}
    cases:
      - {facts: {workshops.crown: 2, workshops.you: 2}, expect: {value: for}}
      - {facts: {workshops.crown: 1, workshops.you: 2}, expect: {value: against}}
      - {facts: {workshops.crown: 0, workshops.you: 0}, expect: {value: against}}
      - {facts: {players: 2, workshops.crown: 3, workshops.you: 2, workshops.partner: 2}, expect: {value: for}}
      - {facts: {players: 2, workshops.crown: 3, workshops.you: 2, workshops.partner: 4}, expect: {value: against}}

  - name: It backs the Inclosure Acts with most prizes
    ask: vote
    facts: {players: 1, law: inclosure_acts}
    cases:
      - {facts: {prizes.crown: 2, prizes.you: 2}, expect: {value: for}}
      - {facts: {prizes.crown: 1, prizes.you: 2}, expect: {value: against}}
      - {facts: {prizes.crown: 0, prizes.you: 0}, expect: {value: against}}

  - name: It backs Royal Protection with most luxuries
    ask: vote
    facts: {players: 1, law: royal_protection}
    cases:
      - {facts: {luxuries.crown: 2, luxuries.you: 2}, expect: {value: for}}
      - {facts: {luxuries.crown: 1, luxuries.you: 2}, expect: {value: against}}
      - {facts: {luxuries.crown: 0, luxuries.you: 0}, expect: {value: against}}

  - name: It backs Writer Privileges with most writers on orders
    ask: vote
    facts: {players: 1, law: writer_privileges}
    cases:
      - {facts: {writers_on_orders.crown: 2, writers_on_orders.you: 2}, expect: {value: for}}
      - {facts: {writers_on_orders.crown: 1, writers_on_orders.you: 2}, expect: {value: against}}
      - {facts: {writers_on_orders.crown: 0, writers_on_orders.you: 0}, expect: {value: against}}

  - name: It backs Zamindar Taxes with most Governors
    ask: vote
    facts: {players: 1, law: zamindar_taxes}
    cases:
      - {facts: {governors.crown: 2, governors.you: 2}, expect: {value: for}}
      - {facts: {governors.crown: 1, governors.you: 2}, expect: {value: against}}
      - {facts: {governors.crown: 0, governors.you: 0}, expect: {value: against}}

  - name: It opposes the franchise with most Rotten Boroughs
    ask: vote
    facts: {players: 1, law: masses_demand_franchise}
    cases:
      - {facts: {rotten_boroughs.crown: 2, rotten_boroughs.you: 2}, expect: {value: against}}
      - {facts: {rotten_boroughs.crown: 1, rotten_boroughs.you: 2}, expect: {value: for}}
      - {facts: {rotten_boroughs.crown: 0, rotten_boroughs.you: 0}, expect: {value: for}}

  - name: It opposes famine relief when it would pay most
    ask: vote
    facts: {players: 1, law: relief_demanded_for_indian_famine}
    cases:
      - {facts: {famine_items.crown: 2, famine_items.you: 2}, expect: {value: against}}
      - {facts: {famine_items.crown: 1, famine_items.you: 2}, expect: {value: for}}
      - {facts: {famine_items.crown: 0, famine_items.you: 0}, expect: {value: for}}

  - name: Some laws leave it a choice to make
    ask: carry_out_law
    cases:
      - {facts: {law: board_of_control}, expect: {events: [{action: oust_player}]}}
      - {facts: {law: calico_acts}, expect: {events: []}}

  - name: It impeaches the first player along the ribbon
    ask: carry_out_law
    facts: {law: public_demands_impeachment, players: 1, chairman: crown, director: crown, manager: crown, military: crown,
      president.bombay: crown, president.madras: crown, president.bengal: crown, china_open: no}
    cases:
      - {facts: {chairman: you, director: you}, expect: {events: [{action: impeach, seat: chairman}]}}
      - {facts: {director: you, president.bengal: you}, expect: {events: [{action: impeach, seat: director}]}}
      - {facts: {director: vacant, manager: you}, expect: {events: [{action: impeach, seat: shipping}]}}
      - {facts: {players: 2, military: partner, president.bombay: you}, expect: {events: [{action: impeach, seat: military}]}}
      - {facts: {president.bombay: you, president.madras: you}, expect: {events: [{action: impeach, seat: bombay}]}}
      - {facts: {president.madras: you}, expect: {events: [{action: impeach, seat: madras}]}}
      - {facts: {president.bengal: you}, expect: {events: [{action: impeach, seat: bengal}]}}
      - {facts: {china_open: yes, superintendent: you}, expect: {events: [{action: impeach, seat: china}]}}
      - {name: An office that does not exist cannot be drawn, facts: {random_seat: china}, expect: {error: random_seat}}
      - {name: With only its own to choose from it draws lots, facts: {random_seat: military}, expect: {events: [{action: impeach, seat: military}]}}

  - name: It carries out a law that passed under its own ministry
    ask: close_parliament
    facts: {law: board_of_control}
    cases:
      - {facts: {prime_minister: you, law_passed: yes}, expect: {events: [{action: finish_parliament}]}}
