# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: As Manager you act as usual and are paid for helping the Crown
    ask: your_shipping
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, manager: you}
    cases:
      - {expect: {events: [{action: take_your_turn}], changes: {}}}
      - {buy: [fit_crown_ship], expect: {events: [{action: favor, favor: fit_crown_ship, get: 1}, {action: take_your_turn}], changes: {cubes.you: 7, cubes.crown: 5}}}
      - {name: Each ship pays, buy: [fit_crown_ship, fit_crown_ship], expect: {changes: {cubes.you: 8, cubes.crown: 4}}}
      - {buy: [place_for_crown], expect: {events: [{action: favor, favor: place_for_crown, get: 1}, {action: take_your_turn}], changes: {cubes.you: 7, cubes.crown: 5}}}

  - name: It fits its own ships first, then yours for a cube each
    ask: fit_ships
    facts: &fitting {players: 1, cubes.you: 6, cubes.crown: 6, ship_subsidy: no, unfitted.crown: 1, unfitted.you: 1}
    cases:
      - {facts: {treasury.shipping: 2}, expect: {events: [], changes: {}}}
      - {facts: {treasury.shipping: 5}, expect: {events: [{action: fit_ship, family: crown}], changes: {treasury.shipping: 2, cubes.you: 6}}}
      - {facts: {treasury.shipping: 6}, expect: {events: [{action: fit_ship, family: crown}, {action: fit_ship, family: you}, {action: favor, favor: fitting_toll, pay: 1}], changes: {treasury.shipping: 0, cubes.you: 5, cubes.crown: 7}}}
      - {facts: {treasury.shipping: 7, unfitted.crown: 3}, expect: {events: [{action: fit_ship, family: crown}, {action: fit_ship, family: crown}], changes: {treasury.shipping: 1, unfitted.crown: 1}}}
      - {facts: {treasury.shipping: 9, unfitted.crown: 0, unfitted.you: 2}, expect: {events: [{action: fit_ship, family: you}, {action: favor, favor: fitting_toll, pay: 1}, {action: fit_ship, family: you}, {action: favor, favor: fitting_toll, pay: 1}], changes: {treasury.shipping: 3, cubes.you: 4}}}
      - {name: Without cubes the toll is waived, facts: {treasury.shipping: 6, cubes.you: 0, cubes.crown: 12}, expect: {events: [{action: fit_ship, family: crown}, {action: fit_ship, family: you}], changes: {unfitted.you: 0, cubes.you: 0}}}
      - {name: Ship Subsidy lowers the cost, facts: {treasury.shipping: 4, ship_subsidy: yes}, expect: {events: [{action: fit_ship, family: crown}, {action: fit_ship, family: you}, {action: favor, favor: fitting_toll, pay: 1}], changes: {treasury.shipping: 0}}}

  - name: A ship that you name jumps the queue and pays no toll
    ask: fit_ships
    facts: {<<: *fitting, choice.family#1: you}
    cases:
      - {facts: {treasury.shipping: 3}, buy: [name_ship], expect: {events: [{action: favor, favor: name_ship, pay: 1}, {action: fit_ship, family: you}], changes: {cubes.you: 5, unfitted.crown: 1, unfitted.you: 0}}}
      - {facts: {treasury.shipping: 6}, buy: [name_ship], expect: {events: [{action: favor, favor: name_ship, pay: 1}, {action: fit_ship, family: you}, {action: fit_ship, family: crown}], changes: {cubes.you: 5, treasury.shipping: 0}}}

  - name: No ship can be named that it cannot fit
    settle: name_ship
    facts: *fitting
    cases:
      - {facts: {treasury.shipping: 2}, expect: {refused: [name_ship]}}
      - {facts: {treasury.shipping: 6, unfitted.crown: 0, unfitted.you: 0}, expect: {refused: [name_ship]}}

  - name: The Button settles whose ship is fitted
    ask: fit_ships
    facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, ship_subsidy: no, unfitted.crown: 0, unfitted.you: 1, unfitted.partner: 1, treasury.shipping: 3}
    cases:
      - {facts: {button: you}, expect: {changes: {unfitted.you: 0, unfitted.partner: 1, button: partner, cubes.you: 3, cubes.partner: 4}}}
      - {facts: {button: partner}, expect: {changes: {unfitted.you: 1, unfitted.partner: 0, button: you, cubes.you: 4, cubes.partner: 3}}}
      - {name: It stays when there is no tie, facts: {button: you, unfitted.you: 0}, expect: {events: [{action: fit_ship, family: partner}, {action: favor, favor: fitting_toll, player: partner, pay: 1}], changes: {button: you}}}
      - {name: The players take turns, facts: {button: you, unfitted.you: 2, unfitted.partner: 2, treasury.shipping: 6}, expect: {changes: {unfitted.you: 1, unfitted.partner: 1, button: you, cubes.crown: 6}}}

  - name: Only the lion wants more than one Company ship
    ask: ships_wanted
    facts: {treasury.shipping: 14}
    cases:
      - {facts: {climate: bull}, expect: {value: 0}}
      - {facts: {climate: stag}, expect: {value: 1}}
      - {facts: {climate: lion}, expect: {value: 2}}
      - {facts: {climate: bear}, expect: {value: 1}}
      - {facts: {climate: peacock}, expect: {value: 0}}

  - name: It buys at £5, and only when every shipyard is empty
    ask: buy_ships
    facts: &buying {players: 1, cubes.you: 6, cubes.crown: 6, unfitted.crown: 0, unfitted.you: 0, treasury.shipping: 16}
    cases:
      - {facts: {climate: bull}, expect: {events: [], changes: {}}}
      - {facts: {climate: stag}, expect: {events: [{action: buy_ship}], changes: {treasury.shipping: 11}}}
      - {facts: {climate: lion}, expect: {events: [{action: buy_ship}, {action: buy_ship}, {action: buy_ship}], changes: {treasury.shipping: 1}}}
      - {facts: {climate: bear}, expect: {events: [{action: buy_ship}]}}
      - {facts: {climate: peacock}, expect: {events: []}}
      - {facts: {climate: stag, treasury.shipping: 4}, expect: {events: []}}
      - {facts: {climate: bear, treasury.shipping: 5}, expect: {events: [{action: buy_ship}], changes: {treasury.shipping: 0}}}
      - {facts: {climate: lion, unfitted.you: 1}, expect: {events: []}}
      - {facts: {climate: lion, unfitted.crown: 1}, expect: {events: []}}
      - {facts: {climate: lion, players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, unfitted.partner: 1}, expect: {events: []}}

  - name: Favors change how many it buys
    ask: buy_ships
    facts: *buying
    cases:
      - {facts: {climate: bull}, buy: [buy_one_ship], expect: {events: [{action: favor, favor: buy_one_ship, pay: 1}, {action: buy_ship}]}}
      - {facts: {climate: peacock}, buy: [buy_one_ship], expect: {events: [{action: favor, favor: buy_one_ship, pay: 2}, {action: buy_ship}]}}
      - {facts: {climate: stag}, buy: [buy_no_ship], expect: {events: [{action: favor, favor: buy_no_ship, pay: 2}]}}
      - {facts: {climate: lion, named_ships: 1}, buy: [set_ships_bought], expect: {events: [{action: favor, favor: set_ships_bought, pay: 3}, {action: buy_ship}]}}
      - {facts: {climate: lion, named_ships: 0}, buy: [set_ships_bought], expect: {events: [{action: favor, favor: set_ships_bought, pay: 3}]}}
      - {facts: {climate: bear}, buy: [buy_another_ship], expect: {changes: {treasury.shipping: 6, cubes.you: 4}}}
      - {facts: {climate: stag}, buy: [buy_another_ship, buy_another_ship], expect: {changes: {treasury.shipping: 1, cubes.you: 4}}}
      - {facts: {climate: bull}, buy: [buy_one_ship, buy_another_ship], expect: {changes: {treasury.shipping: 6, cubes.you: 4}}}

  - name: The price of one Company ship
    settle: buy_one_ship
    facts: *buying
    cases:
      - {facts: {climate: bull}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: stag}, expect: {refused: [buy_one_ship]}}
      - {facts: {climate: lion}, expect: {refused: [buy_one_ship]}}
      - {facts: {climate: bear}, expect: {refused: [buy_one_ship]}}
      - {facts: {climate: peacock}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}

  - name: The price of no Company ship
    settle: buy_no_ship
    facts: *buying
    cases:
      - {facts: {climate: bull}, expect: {refused: [buy_no_ship]}}
      - {facts: {climate: stag}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {refused: [buy_no_ship]}}
      - {facts: {climate: bear}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {refused: [buy_no_ship]}}

  - name: The price of naming the number
    settle: set_ships_bought
    facts: {<<: *buying, named_ships: 1}
    cases:
      - {facts: {climate: bull}, expect: {refused: [set_ships_bought]}}
      - {facts: {climate: stag}, expect: {refused: [set_ships_bought]}}
      - {facts: {climate: lion}, expect: {value: yes, changes: {cubes.you: 3, cubes.crown: 9}}}
      - {facts: {climate: bear}, expect: {refused: [set_ships_bought]}}
      - {facts: {climate: peacock}, expect: {refused: [set_ships_bought]}}

  - name: The price of one more Company ship
    settle: buy_another_ship
    facts: *buying
    cases:
      - {facts: {climate: bull}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: stag}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: lion}, expect: {refused: [buy_another_ship]}}
      - {facts: {climate: bear}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: peacock}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}

  - name: It leases with all that is left, unless paid to keep £2
    ask: lease_ships
    facts: {players: 1, cubes.you: 6, cubes.crown: 6}
    cases:
      - {facts: {treasury.shipping: 1}, expect: {events: [], changes: {}}}
      - {facts: {treasury.shipping: 2}, expect: {events: [{action: lease_ship}], changes: {treasury.shipping: 0}}}
      - {facts: {treasury.shipping: 7}, expect: {events: [{action: lease_ship}, {action: lease_ship}, {action: lease_ship}], changes: {treasury.shipping: 1}}}
      - {facts: {treasury.shipping: 6}, buy: [hold_back_money], expect: {events: [{action: favor, favor: hold_back_money, pay: 1}, {action: lease_ship}, {action: lease_ship}], changes: {treasury.shipping: 2}}}
      - {facts: {treasury.shipping: 3}, buy: [hold_back_money], expect: {events: [{action: favor, favor: hold_back_money, pay: 1}], changes: {treasury.shipping: 3}}}

  - name: The bull and the stag follow the longest route
    ask: place_ships
    facts: &placing {players: 1, cubes.you: 6, cubes.crown: 6, fleet: 2, china_open: no, presidency_order: [bengal, madras, bombay],
      president.bombay: you, president.madras: crown, president.bengal: you,
      crown_writers.bombay: 2, crown_writers.madras: 0, crown_writers.bengal: 1}
    cases:
      - {facts: {climate: bull, route_length.bombay: 5, route_length.madras: 4, route_length.bengal: 3}, expect: {events: [{action: place, amount: 2, to: bombay}]}}
      - {name: The bull breaks a tie for its own President, facts: {climate: bull, route_length.bombay: 4, route_length.madras: 4, route_length.bengal: 4}, expect: {events: [{action: place, amount: 2, to: madras}]}}
      - {name: Then the arrows decide, facts: {climate: bull, route_length.bombay: 4, route_length.madras: 1, route_length.bengal: 4}, expect: {events: [{action: place, amount: 2, to: bengal}]}}
      - {facts: {climate: stag, route_length.bombay: 3, route_length.madras: 4, route_length.bengal: 3}, expect: {events: [{action: place, amount: 2, to: madras}]}}
      - {name: The stag breaks a tie by its writers, facts: {climate: stag, route_length.bombay: 4, route_length.madras: 4, route_length.bengal: 4}, expect: {events: [{action: place, amount: 2, to: bombay}]}}
      - {name: Every port may be closed, facts: {climate: bull, route_length.bombay: 0, route_length.madras: 0, route_length.bengal: 0}, expect: {events: [{action: place, amount: 2, to: madras}]}}

  - name: The lion favors its own Presidency, or else the most writers
    ask: place_ships
    facts: {<<: *placing, climate: lion}
    cases:
      - {expect: {events: [{action: place, amount: 2, to: madras}]}}
      - {name: The arrows choose between two, facts: {president.bombay: crown}, expect: {events: [{action: place, amount: 2, to: madras}]}}
      - {facts: {president.madras: vacant, writers.you.bombay: 0, writers.you.madras: 3, writers.you.bengal: 1}, expect: {events: [{action: place, amount: 2, to: madras}]}}
      - {facts: {president.madras: you, writers.you.bombay: 1, writers.you.madras: 2, writers.you.bengal: 1}, expect: {events: [{action: place, amount: 2, to: bombay}]}}
      - {facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, president.madras: partner, writers.you.bombay: 0, writers.you.madras: 1, writers.you.bengal: 0, writers.partner.bombay: 0, writers.partner.madras: 2, writers.partner.bengal: 0}, expect: {events: [{action: place, amount: 2, to: madras}]}}

  - name: The bear follows its writers, and so does the peacock without China
    ask: place_ships
    facts: *placing
    cases:
      - {facts: {climate: bear, china_open: yes}, expect: {events: [{action: place, amount: 2, to: bombay}]}}
      - {name: Most may be zero, facts: {climate: bear, crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 0}, expect: {events: [{action: place, amount: 2, to: bengal}]}}
      - {facts: {climate: peacock}, expect: {events: [{action: place, amount: 2, to: bombay}]}}
      - {facts: {climate: peacock, china_open: yes}, expect: {events: [{action: place, amount: 2, to: china}]}}
      - {facts: {climate: bear, fleet: 0}, expect: {events: []}}

  - name: A cube places one ship where you like
    ask: place_ships
    facts: {<<: *placing, climate: bear}
    cases:
      - {facts: {choice.zone#1: madras}, buy: [place_one_ship], expect: {events: [{action: favor, favor: place_one_ship, pay: 1}, {action: place, amount: 1, to: madras}, {action: place, amount: 1, to: bombay}]}}
      - {facts: {china_open: yes, fleet: 1, choice.zone#1: china}, buy: [place_one_ship], expect: {events: [{action: favor, favor: place_one_ship, pay: 1}, {action: place, amount: 1, to: china}]}}
      - {name: There must be a ship left to place, facts: {fleet: 1, choice.zone#1: madras}, buy: [place_one_ship, place_one_ship], expect: {refused: [place_one_ship], changes: {cubes.you: 5}}}
      - {name: China must be open, buy: [place_one_ship], expect: {options: [bombay, madras, bengal]}}

  - name: Its whole turn as Manager
    ask: crown_shipping
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, manager: crown, ship_subsidy: no, climate: lion, china_open: no, unfitted.crown: 1, unfitted.you: 1,
      presidency_order: [bengal, madras, bombay], president.bombay: you, president.madras: crown, president.bengal: you}
    cases:
      - {facts: {treasury.shipping: 10, unfitted.you: 0}, expect: {events: [{action: fit_ship, family: crown}, {action: buy_ship}, {action: lease_ship}, {action: place, amount: 3, to: madras}], changes: {treasury.shipping: 0}}}
      - {facts: {treasury.shipping: 5}, expect: {events: [{action: fit_ship, family: crown}, {action: lease_ship}, {action: place, amount: 2, to: madras}], changes: {unfitted.you: 1}}}
      - {facts: {treasury.shipping: 3, choice.family#1: you}, buy: [name_ship], expect: {events: [{action: favor, favor: name_ship, pay: 1}, {action: fit_ship, family: you}, {action: place, amount: 1, to: madras}]}}
      - {facts: {treasury.shipping: 1}, expect: {events: [], changes: {}}}

  - name: Fitting a Crown ship and placing a ship for the Crown earn a cube each
    ask: your_shipping
    facts: {players: 1, manager: you, cubes.you: 2, cubes.crown: 10}
    buy: [place_for_crown, fit_crown_ship]
    expect:
      events:
        - {action: favor, favor: fit_crown_ship, player: you, get: 1}
        - {action: favor, favor: place_for_crown, player: you, get: 1}
        - {action: take_your_turn}
      changes: {cubes.you: 4, cubes.crown: 8}

  - name: A vacant office offers you no favors
    ask: your_shipping
    facts: {manager: vacant, players: 1}
    expect: {offers: []}

  - name: It cannot pay to fit a ship when no ship is unfitted
    ask: can_fit
    facts: {players: 1, unfitted.crown: 0, unfitted.you: 0, treasury.shipping: 11, ship_subsidy: no}
    expect: {value: no}

  - name: The lion wants no Company ship that it cannot afford
    ask: ships_wanted
    facts: {climate: lion, treasury.shipping: 2}
    expect: {value: 0}

  - name: Once you have paid for one ship or for none, only one more is on offer
    ask: buy_ships
    facts: {players: 1, unfitted.crown: 0, unfitted.you: 0}
    cases:
      - facts: {climate: peacock, cubes.you: 4, cubes.crown: 8, treasury.shipping: 16}
        buy: [buy_one_ship]
        expect:
          events: [{action: favor, favor: buy_one_ship, player: you, pay: 2}, {action: buy_ship}]
          offers: [buy_another_ship]
      - facts: {climate: bear, cubes.you: 7, cubes.crown: 5}
        buy: [buy_no_ship]
        expect: {events: [{action: favor, favor: buy_no_ship, player: you, pay: 1}], offers: [buy_another_ship]}

  - name: Holding back its last £2 stops the lease, and cannot be bought again
    ask: lease_ships
    facts: {players: 1, cubes.you: 5, cubes.crown: 7, treasury.shipping: 2}
    buy: [hold_back_money]
    expect: {events: [{action: favor, favor: hold_back_money, player: you, pay: 1}], offers: []}

  - name: Without new ships there are none to place
    ask: waiting
    facts: {fleet: 0}
    expect: {value: 0}

  - name: The peacock sends nothing to China without a new ship
    ask: place_ships
    facts: {fleet: 0, climate: peacock, china_open: yes, ships.china: 1}
    expect: {events: [], changes: {ships.china: 1}}

  - name: Fitting for the Crown pays only if it has an unfitted ship
    settle: fit_crown_ship
    facts: &managing {players: 1, cubes.you: 6, cubes.crown: 6, manager: you}
    cases:
      - {facts: {unfitted.crown: 0}, expect: {refused: [fit_crown_ship]}}
      - {facts: {unfitted.crown: 1}, expect: {changes: {cubes.you: 7}}}

  - name: Placing for the Crown pays only if it has a President or the Superintendent
    settle: place_for_crown
    facts: {<<: *managing, superintendent: vacant, president.bombay: you, president.madras: you, president.bengal: vacant}
    cases:
      - {expect: {refused: [place_for_crown]}}
      - {facts: {superintendent: crown}, expect: {changes: {cubes.you: 7}}}
      - {facts: {president.madras: crown}, expect: {changes: {cubes.you: 7}}}

  - name: With two players, the Manager's favors pay the Manager
    ask: your_shipping
    facts: {players: 2, manager: partner, cubes.you: 4, cubes.partner: 4, cubes.crown: 4}
    buy: [fit_crown_ship, place_for_crown]
    expect: {changes: {cubes.partner: 6, cubes.you: 4}}

  - name: Only a player's spending as Manager has to be read from the board
    ask: count_your_shipping
    cases:
      - {facts: {manager: you}, expect: {applies: yes}}
      - {facts: {manager: crown}, expect: {applies: no}}

  - name: Leased ships are extra ships in the sea zone where it places them
    ask: crown_shipping
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, manager: crown, ship_subsidy: no, climate: peacock, china_open: yes,
      unfitted.crown: 1, unfitted.you: 0, ships.china: 1, ships.madras: 1, extra_ships.china: 0, extra_ships.madras: 0, fleet.fresh_crown_ship.china: 0}
    cases:
      - {facts: {treasury.shipping: 7}, expect: {changes: {ships.china: 4, extra_ships.china: 2, extra_ships.madras: 0, fleet.fresh_crown_ship.china: unknown}}}
      - {facts: {treasury.shipping: 5}, expect: {changes: {ships.china: 3, extra_ships.china: 1}}}
      - {name: A fitted ship is no extra ship, facts: {treasury.shipping: 3}, expect: {changes: {ships.china: 2, extra_ships.china: 0}}}
      - name: You place the fitted ship, and the leased ones go with the rest
        facts: {treasury.shipping: 7, choice.zone#1: madras}
        buy: [place_one_ship]
        expect: {changes: {ships.madras: 2, ships.china: 3, extra_ships.china: 2, extra_ships.madras: 0}}

  - name: The number of Company ships is named once
    ask: buy_ships
    facts: {<<: *buying, climate: lion, named_ships: 1, named_ships#2: 2}
    buy: [set_ships_bought, set_ships_bought]
    expect: {refused: [set_ships_bought], changes: {cubes.you: 3, treasury.shipping: 11}}

  - name: One more ship is added to the number already agreed
    ask: buy_ships
    facts: {<<: *buying, climate: stag}
    buy: [buy_another_ship, buy_no_ship]
    expect: {events: [{favor: buy_no_ship, pay: 2}, {favor: buy_another_ship, pay: 1}, {action: buy_ship}]}
