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

  - name: Famine relief is judged by the holdings that the chosen policy taxes
    ask: vote
    facts: {players: 1, law: relief_demanded_for_indian_famine, shares.crown: 3, shares.you: 1, workshops.crown: 1, workshops.you: 2}
    cases:
      - {name: A tax on shares, facts: {policy_space: 1}, expect: {value: against}}
      - {name: A tax on workshops, facts: {policy_space: 10}, expect: {value: for}}

  - name: Zamindar Taxes counts the Governors of the Company's regions
    ask: vote
    facts: {players: 1, law: zamindar_taxes, governor_general: no,
      control.bombay: bombay, control.madras: madras, control.bengal: bengal, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none,
      governor.bombay: crown, governor.madras: you, governor.bengal: vacant, governor.punjab: vacant,
      governor.delhi: vacant, governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: vacant}
    cases:
      - {expect: {value: for}}
      - {facts: {governor.bengal: you}, expect: {value: against}}
      - {facts: {governor.bombay: vacant, governor.madras: vacant}, expect: {value: against}}

  - name: An impeachment may empty any office, and the Chairman's piece is a share
    ask: close_parliament
    facts: {law: public_demands_impeachment, law_passed: yes, chairman: you, former_chairman: crown, shares.you: 2, director: crown,
      manager: you, military: crown, president.madras: you, superintendent: crown, governor.bengal: you}
    expect:
      changes: {chairman: unknown, former_chairman: you, shares.you: unknown, director: unknown, manager: unknown, military: unknown,
        president.madras: unknown, superintendent: unknown, governor.bengal: unknown}

  - name: A ship lost in a war goes back to its shipyard, so the unfitted ships are counted again
    ask: close_parliament
    facts: {law: war_against_france, law_passed: yes, prime_minister: you, unfitted.crown: 0, unfitted.you: 1}
    expect: {changes: {unfitted.crown: unknown, unfitted.you: unknown}}

  - name: After a failed Famine Relief or War the orders and unrest are read again
    ask: close_parliament
    facts: {law_passed: no, opposition_leader: you, order_closed.bombay_1: no, unrest.bengal: no}
    cases:
      - {facts: {law: relief_demanded_for_indian_famine}, expect: {changes: {order_closed.bombay_1: unknown, unrest.bengal: unknown}}}
      - {facts: {law: war_against_france}, expect: {changes: {order_closed.bombay_1: unknown}}}
      - {name: A failed Franchise leaves India alone, facts: {law: masses_demand_franchise}, expect: {changes: {order_closed.bombay_1: no, unrest.bengal: no}}}

  - name: The Board of Control needs an office to act, and a Commander holds none
    ask: use_board_after
    facts: {presidency: madras, prime_minister: crown, in_force.board_of_control: yes, board_used: no}
    cases:
      - {facts: {actor: trade}, expect: {applies: yes}}
      - {facts: {actor: army}, expect: {applies: no}}
      - {facts: {actor: trade, board_used: yes}, expect: {applies: no}}

  - name: The Crown revives a law or names an office to impeach only as Prime Minister
    ask: prepare_vote
    cases:
      - {facts: {prime_minister: crown}, expect: {applies: yes}}
      - {facts: {prime_minister: you}, expect: {applies: no}}

  - name: A war follows its priorities, taking your one officer and then two regiments
    ask: carry_out_law
    facts: {law: war_against_france, players: 1, presidency_order: [bombay, madras, bengal],
      fleet.company_ship.bombay: 0, fleet.company_ship.madras: 0, fleet.company_ship.bengal: 0, fleet.company_ship.china: 0,
      fleet.fresh_crown_ship.bombay: 0, fleet.fresh_crown_ship.madras: 0, fleet.fresh_crown_ship.bengal: 0, fleet.fresh_crown_ship.china: 0,
      fleet.fresh_player_ship.bombay: 0, fleet.fresh_player_ship.madras: 0, fleet.fresh_player_ship.bengal: 0, fleet.fresh_player_ship.china: 0,
      fleet.tired_crown_ship.bombay: 0, fleet.tired_crown_ship.madras: 0, fleet.tired_crown_ship.bengal: 0, fleet.tired_crown_ship.china: 0,
      fleet.tired_player_ship.bombay: 0, fleet.tired_player_ship.madras: 0, fleet.tired_player_ship.bengal: 0, fleet.tired_player_ship.china: 0,
      regiments.bombay: 0, regiments.madras: 3, regiments.bengal: 0, officers.you.bombay: 1, officers.you.madras: 0, officers.you.bengal: 0,
      officers.crown.bombay: 1, officers.crown.madras: 0, officers.crown.bengal: 0}
    expect:
      events: [{action: lose_player_pieces}, {action: lose_company_ships}, {action: lose_crown_pieces},
        {action: lose_officer, family: you, presidency: bombay}, {action: lose_regiment, presidency: madras}, {action: lose_regiment, presidency: madras}]
      changes: {officers.you.bombay: 0, regiments.madras: 1, officers.crown.bombay: 1}
