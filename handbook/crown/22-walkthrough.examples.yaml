# Model-worked from the rules of the game, without sight of the rule file.
# One solo turn, step by step, then some favors settled alone.
# It is turn 3 of 1710, on Normal, at the lion. You preside in Bombay and Bengal and run Military Affairs.
# The Crown is Chairman, Director, Manager and Prime Minister. Madras is the only vacancy.
format: 1
examples:
  - name: "Retire: with £9 it takes the £4 prize and declines the £2 one"
    ask: retire_pensioners
    facts:
      <<: &start {scenario: 1710, turn: 3, difficulty: normal, climate: lion, players: 1, cubes.you: 5, cubes.crown: 7,
        presidency_order: [bengal, madras, bombay], chairman: crown, director: crown, manager: crown, military: you,
        prime_minister: crown, president.bombay: you, president.madras: vacant, president.bengal: you,
        governor_general: no, china_open: no, shares.crown: 4, shares.you: 2,
        ships.bombay: 1, ships.madras: 2, ships.bengal: 1,
        crown_writers.bombay: 2, crown_writers.madras: 0, crown_writers.bengal: 1,
        writers.you.bombay: 0, writers.you.madras: 1, writers.you.bengal: 0}
      crown_treasury: 9
      pensioners: 2
      prize_discount: 0
      final_retirement: no
      wins_card: no
    expect: {events: [{action: retire, prize: second}], changes: {crown_treasury: 5, cubes.you: 5, cubes.crown: 7}}

  - name: "Family: vacant Madras gets a free writer"
    ask: free_writers
    facts: {<<: *start, vacant_offices: 1}
    cases:
      - {facts: {free_writers_need_vacancies: no}, expect: {events: [{action: enlist_writer, presidency: madras}], changes: {crown_writers.madras: 1, cubes.you: 5, cubes.crown: 7}}}
      - {name: None if both writers need four vacancies, facts: {free_writers_need_vacancies: yes}, expect: {events: [], changes: {}}}

  - name: "Family: it buys a shipyard and enlists an officer"
    ask: family_actions
    facts: {<<: *start, crown_treasury: 5, crown_writers.madras: 1, in_supply.shipyard: yes, industry_subsidy: no}
    cases:
      - {facts: {extra_action: none}, expect: {events: [&shipyard {action: buy, enterprise: shipyard}, {action: enlist_officer}], changes: {crown_treasury: 3, cubes.you: 5, cubes.crown: 7}}}
      - {name: A free officer leaves room for a writer, facts: {extra_action: officer}, expect: {events: [*shipyard, {action: enlist_officer}, {action: enlist_writer, presidency: bengal}], changes: {cubes.you: 5, cubes.crown: 7}}}

  - name: "Hire: you must let its writer become President of Madras"
    ask: fill_office
    facts: {<<: *start, post: madras, crown_writers.madras: 1, candidates.crown.writer: 1, candidates.crown.officer: 0,
      candidates.crown.governor: 0, candidates.you.writer: 1, candidates.you.officer: 0, candidates.you.governor: 0}
    expect:
      events: [{action: favor, favor: allow_nepotism, get: 2}, {action: appoint, family: crown, rank: writer, post: madras}]
      changes: {president.madras: crown, cubes.you: 7, cubes.crown: 5}

  - name: "Debt: the new card says lion"
    ask: flip_before_crown
    facts: &hired {<<: *start, president.madras: crown, cubes.you: 7, cubes.crown: 5, real_cards: yes, card_climate: lion, debt: 0, balance: 3}
    cases:
      - {expect: {events: [{action: read_new_card}], changes: {climate: lion, cubes.you: 7, cubes.crown: 5}}}
      - {name: The old climate does not matter, facts: {climate: bull}, expect: {changes: {climate: lion}}}

  - name: "Debt: it would borrow for two thin seas and fund only Shipping and Madras"
    ask: crown_chairs
    facts: *hired
    expect:
      events: [{action: take_debt, advances: 2}, {action: give, to: shipping, amount: 10}, {action: give, to: madras, amount: 3}]
      changes: {debt: 2, balance: 0, cubes.you: 7, cubes.crown: 5}

  - name: "Favor: a third advance reaches the Director and Bengal"
    ask: crown_chairs
    facts: *hired
    buy: [more_debt]
    expect:
      events:
        - {action: favor, favor: more_debt, pay: 2}
        - {action: take_debt, advances: 3}
        - {action: give, to: shipping, amount: 10}
        - {action: give, to: madras, amount: 4}
        - {action: give, to: director, amount: 3}
        - {action: give, to: bengal, amount: 1}
      changes: {debt: 3, balance: 0, cubes.you: 5, cubes.crown: 7}

  - name: "Director: £3 sends one Envoy"
    ask: special_envoys
    facts: &funded {<<: *start, president.madras: crown, treasury.director: 3, treasury.shipping: 10, treasury.madras: 5,
      region_order: [punjab, delhi, bengal, maratha, bombay, hyderabad, mysore, madras], lowest_die: 3,
      control.bombay: none, control.madras: none, control.bengal: none, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none,
      closed_orders.bombay: 0, closed_orders.madras: 0, closed_orders.bengal: 0, closed_orders.punjab: 1,
      closed_orders.delhi: 1, closed_orders.maratha: 0, closed_orders.hyderabad: 0, closed_orders.mysore: 0}
    expect: {events: [{action: envoy, amount: 3, region: punjab}], changes: {treasury.director: 0, cubes.you: 5, cubes.crown: 7}}

  - name: "Director: it counts ships again after moving one, so the writer goes to Bombay"
    ask: director_transfers
    facts: *funded
    expect:
      events: [{action: move_ship, from: madras, to: bombay}, {action: move_crown_writer, from: bengal, to: bombay}]
      changes: {ships.bombay: 2, ships.madras: 1, ships.bengal: 1, crown_writers.bombay: 3, crown_writers.bengal: 0, cubes.you: 5, cubes.crown: 7}

  - name: "Shipping: two fitted and two leased ships go to Madras"
    ask: crown_shipping
    facts: &moved {<<: *funded, ships.bombay: 2, ships.madras: 1, crown_writers.bombay: 3, crown_writers.bengal: 0,
      unfitted.crown: 1, unfitted.you: 1, ship_subsidy: no}
    expect:
      events:
        - {action: fit_ship, family: crown}
        - {action: fit_ship, family: you}
        - {action: favor, favor: fitting_toll, pay: 1}
        - {action: lease_ship}
        - {action: lease_ship}
        - {action: place, amount: 4, to: madras}
      changes: {treasury.shipping: 0, ships.madras: 5, cubes.you: 4, cubes.crown: 8}

  - name: "Military: the Crown pays for the command in Bengal"
    ask: your_military
    facts: {<<: *moved, cubes.you: 4, cubes.crown: 8, crown_appointments: 1}
    expect: {changes: {cubes.you: 5, cubes.crown: 7}}

  - name: "Bombay: it pays for the two Crown writers that you place"
    ask: your_trade
    facts: {<<: *moved, presidency: bombay, crown_writers_placed.bombay: 2}
    expect: {changes: {cubes.you: 7, cubes.crown: 5}}

  - name: "Madras: £5 buys two regions out of three, and your writer fills an order"
    ask: crown_trade
    facts: &late {<<: *moved, ships.madras: 5, cubes.you: 7, cubes.crown: 5,
      presidency: madras, home_port_open.madras: yes, route_regions.madras: 3, lowest_die: 2, route: [madras, mysore],
      order_free.madras_1: yes, order_free.madras_2: yes, order_free.mysore_1: yes, order_free.mysore_2: yes, order_free.hyderabad_1: yes}
    expect:
      events:
        - {action: declare_trade, amount: 5, regions: 2}
        - {action: place_player_writer, player: you, order: madras_1}
        - {action: place_marker, order: madras_2}
        - {action: place_marker, order: mysore_2}
        - {action: place_marker, order: mysore_1}
      changes: {treasury.madras: 0, cubes.you: 7, cubes.crown: 5}

  - name: "Revenue: six shares, and £4 in reserve after the first dividend"
    ask: pay_dividends
    facts: *late
    cases:
      - {name: £17 pays two, facts: {balance: 17}, expect: {events: [{action: pay_out, dividends: 2}], changes: {balance: 5, cubes.you: 7, cubes.crown: 5}}}
      - {name: £7 would pay one, facts: {balance: 7}, expect: {events: [{action: pay_out, dividends: 1}], changes: {balance: 1}}}
      - {name: £5 would pay none, facts: {balance: 5}, expect: {events: [], changes: {}}}

  - name: "Parliament: the climate goes to the peacock and back to the lion"
    ask: shift_climate
    facts: {<<: *late, standing: 3, successes: 4}
    cases:
      - {expect: {changes: {climate: lion, cubes.you: 7, cubes.crown: 5}}}
      - {name: The bear would lose a step at the edge, facts: {climate: bear}, expect: {changes: {climate: lion}}}

  - name: "Parliament: it votes for Ship Subsidy with three bonus votes"
    ask: cast_votes
    facts: {<<: *late, law: ship_subsidy, enterprise_votes: 4, crown_treasury: 11}
    expect: {events: [{action: cast, votes: 7, side: for}], changes: {crown_treasury: 11, cubes.you: 7, cubes.crown: 5}}

  - name: "Upkeep: your Madras writer filled an order, so it earns no cube"
    ask: upkeep
    facts: {<<: *late, writer_returned.madras: yes}
    buy: [idle_writers.madras]
    expect: {refused: [idle_writers.madras], changes: {cubes.you: 7, cubes.crown: 5}}

  - name: Three Crown writers earn only its last cube
    settle: place_crown_writers
    facts: {players: 1, cubes.you: 11, cubes.crown: 1, presidency: bombay, president.bombay: you, crown_writers_placed.bombay: 3}
    expect: {value: yes, changes: {cubes.you: 12, cubes.crown: 0}}

  - name: With two cubes, founding a firm costs two
    settle: found_firm.you
    facts: {players: 1, cubes.you: 2, cubes.crown: 10, founded_firm.you: yes}
    expect: {value: yes, changes: {cubes.you: 0, cubes.crown: 12}}

  - name: Five cubes are too few for a share at the bull
    settle: take_share
    facts: {<<: *start, climate: bull}
    expect: {refused: [take_share]}

  - name: A Crown President funds your alliance for free at the bear
    settle: fund_alliance
    facts: {<<: *funded, climate: bear, presidency: madras, commander.madras: you}
    expect: {value: yes, changes: {}}

  - name: One advance fewer is not offered at the peacock
    settle: less_debt
    facts: {<<: *hired, climate: peacock}
    expect: {refused: [less_debt]}

  - name: A second tax in one Presidency is refused
    settle: tax_to_crown.madras
    facts: &taxed {<<: *funded, region: madras, control.madras: madras, governor.madras: you, president.bengal: crown, used.tax_to_crown.madras: 1, used.tax_to_crown.bengal: 0}
    expect: {refused: [tax_to_crown.madras]}

  - name: A tax in another Presidency is allowed
    settle: tax_to_crown.bengal
    facts: {<<: *taxed, region: bengal, control.bengal: bengal, governor.bengal: you}
    expect: {value: yes, changes: {cubes.you: 6, cubes.crown: 6}}

  - name: A solo game has no takeover favor
    settle: back_takeover
    facts: {<<: *start, takeover_shares: 2}
    expect: {refused: [back_takeover]}

  - name: The peacock's Debt needs no facts about the board
    ask: debt_sought
    facts: {climate: peacock}
    expect: {value: 0}

  - name: The lion's Debt needs only the three ship counts
    ask: debt_sought
    facts: {climate: lion, ships.bombay: 1, ships.madras: 2}
    cases:
      - {facts: {ships.bengal: 1}, expect: {value: 2}}
      - {name: A missing count is not zero, expect: {needs: ships.bengal}}
