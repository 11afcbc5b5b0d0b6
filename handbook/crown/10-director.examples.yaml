# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Opening a Crown home order pays from the bull to the lion
    settle: open_home_order
    facts: &solo {players: 1, cubes.you: 6, cubes.crown: 6, director: you, governor_general: no, used.level_presidencies: 0,
      president.bombay: crown, president.madras: you, president.bengal: you, ships.bombay: 2, ships.madras: 1,
      ships.bengal: 1, crown_writers.bombay: 1, crown_writers.madras: 0, crown_writers.bengal: 1,
      writers.you.bombay: 1, writers.you.madras: 1, writers.you.bengal: 0}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: bear}, expect: {refused: [open_home_order]}}
      - {facts: {climate: peacock}, expect: {refused: [open_home_order]}}

  - name: Level Presidencies pay from the bull to the lion
    settle: level_presidencies
    facts: {<<: *solo}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: bear}, expect: {refused: [level_presidencies]}}
      - {facts: {climate: peacock}, expect: {refused: [level_presidencies]}}
      - {name: Ships are two apart, facts: {climate: bull, ships.bombay: 3}, expect: {refused: [level_presidencies]}}
      - {name: Writers are two apart, facts: {climate: bull, writers.you.madras: 0}, expect: {refused: [level_presidencies]}}
      - {name: It pays once, facts: {climate: bull, used.level_presidencies: 1}, expect: {refused: [level_presidencies]}}

  - name: You direct trade as usual
    ask: your_directorship
    facts: {<<: *solo, climate: stag}
    cases:
      - {buy: [open_home_order, level_presidencies], expect: {events: [{action: favor, favor: open_home_order, get: 1}, {action: direct_trade}, {action: favor, favor: level_presidencies, get: 1}]}}

  - name: An Envoy costs £3 in every climate
    ask: envoy_spend
    cases:
      - {facts: {climate: bull}, expect: {value: 3}}
      - {facts: {climate: stag}, expect: {value: 3}}
      - {facts: {climate: lion}, expect: {value: 3}}
      - {facts: {climate: bear}, expect: {value: 3}}
      - {facts: {climate: peacock}, expect: {value: 3}}

  - name: It sends Envoys while it has £3
    ask: special_envoys
    facts: &envoys {players: 1, cubes.you: 6, cubes.crown: 6, director: crown, governor_general: no, china_open: no,
      climate: lion, treasury.director: 3, lowest_die: 1, region_order: [madras, mysore, bombay, punjab, delhi,
      maratha, hyderabad, bengal], control.bombay: none, control.madras: madras, control.bengal: none,
      control.punjab: none, control.delhi: none, control.maratha: none, control.hyderabad: none,
      control.mysore: none, closed_orders.bombay: 1, closed_orders.madras: 1, closed_orders.bengal: 0,
      closed_orders.punjab: 0, closed_orders.delhi: 1, closed_orders.maratha: 0, closed_orders.hyderabad: 0,
      closed_orders.mysore: 0}
    cases:
      - {name: It passes over Company land and open regions, expect: {events: [{action: envoy, amount: 3, region: bombay}, {action: open_order, region: bombay}], changes: {treasury.director: 0, closed_orders.bombay: 0}}}
      - {name: £2 sends none, facts: {treasury.director: 2}, expect: {events: []}}
      - {name: A success moves it along the list, facts: {treasury.director: 8, lowest_die#2: 2}, expect: {events: [{action: envoy, amount: 3, region: bombay}, {action: open_order, region: bombay}, {action: envoy, amount: 3, region: delhi}, {action: open_order, region: delhi}], changes: {treasury.director: 2}}}
      - {name: £9 pays for three attempts at the bear, facts: {climate: bear, treasury.director: 9, lowest_die: 3, lowest_die#2: 4, lowest_die#3: 3}, expect: {events: [{action: envoy, amount: 3, region: bombay}, {action: envoy, amount: 3, region: bombay}, {action: envoy, amount: 3, region: bombay}]}}
      - {name: A catastrophe ends its turn, facts: {treasury.director: 9, lowest_die: 5}, expect: {events: [{action: envoy, amount: 3, region: bombay}, {action: sack_director}], changes: {treasury.director: 6, director: vacant}}}
      - {name: Without a target it spends nothing, facts: {closed_orders.bombay: 0, closed_orders.delhi: 0}, expect: {events: [], changes: {}}}
      - {name: You raise the spend, facts: {treasury.director: 6, named_amount: 5, last_envoy: no}, buy: [set_envoy_spend], expect: {events: [{action: favor, favor: set_envoy_spend, pay: 1}, {action: envoy, amount: 5, region: bombay}, {action: open_order, region: bombay}]}}
      - {name: Later Envoys cost £3 again, facts: {treasury.director: 4, named_amount: 1, last_envoy: no, lowest_die: 4, lowest_die#2: 1}, buy: [set_envoy_spend], expect: {events: [{action: favor, favor: set_envoy_spend, pay: 1}, {action: envoy, amount: 1, region: bombay}, {action: envoy, amount: 3, region: bombay}, {action: open_order, region: bombay}]}}
      - {name: You have it spend its last £2, facts: {treasury.director: 2, named_amount: 2, last_envoy: no}, buy: [set_envoy_spend], expect: {events: [{action: favor, favor: set_envoy_spend, pay: 1}, {action: envoy, amount: 2, region: bombay}, {action: open_order, region: bombay}]}}
      - {name: You stop all Envoys, facts: {treasury.director: 9, named_amount: 0, last_envoy: yes}, buy: [set_envoy_spend], expect: {events: [{action: favor, favor: set_envoy_spend, pay: 1}]}}
      - {name: You make this Envoy its last, facts: {treasury.director: 9, named_amount: 2, last_envoy: yes}, buy: [set_envoy_spend], expect: {events: [{action: favor, favor: set_envoy_spend, pay: 1}, {action: envoy, amount: 2, region: bombay}, {action: open_order, region: bombay}], changes: {treasury.director: 7}}}
      - {name: You name the order, facts: {choice.region#1: delhi}, buy: [name_order], expect: {events: [{action: favor, favor: name_order, pay: 1}, {action: envoy, amount: 3, region: delhi}, {action: open_named_order, region: delhi}]}}
      - {name: The Envoy to China fails, facts: {lowest_die: 3}, buy: [open_china], expect: {events: [{action: favor, favor: open_china, pay: 3}, {action: envoy_to_china, amount: 3}]}}
      - {name: A catastrophe in China ends its turn, facts: {treasury.director: 6, lowest_die: 6}, buy: [open_china], expect: {events: [{action: favor, favor: open_china, pay: 3}, {action: envoy_to_china, amount: 3}, {action: sack_director}]}}

  - name: Setting the spend is dearer at the bull and stag
    settle: set_envoy_spend
    facts: {<<: *envoys, named_amount: 1, last_envoy: yes}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {name: The spend may be nothing, facts: {climate: lion, named_amount: 0}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}

  - name: China needs an Envoy and opens once
    settle: open_china
    facts: {<<: *envoys}
    cases:
      - {facts: {china_open: yes}, expect: {refused: [open_china]}}
      - {facts: {treasury.director: 0}, expect: {refused: [open_china]}}

  - name: It makes two transfers from its list
    ask: director_transfers
    facts: &board {players: 1, cubes.you: 6, cubes.crown: 6, director: crown, governor_general: no, china_open: no,
      presidency_order: [bengal, madras, bombay], president.bombay: you, president.madras: crown,
      president.bengal: you, ships.bombay: 1, ships.madras: 2, ships.bengal: 1, ships.china: 0,
      crown_writers.bombay: 2, crown_writers.madras: 0, crown_writers.bengal: 1, writers.you.bombay: 0,
      writers.you.madras: 1, writers.you.bengal: 0, route_length.bombay: 2, route_length.madras: 6,
      route_length.bengal: 4}
    cases:
      - {name: The bull feeds the longest route, facts: {climate: bull}, expect: {events: [{action: move_crown_writer, from: bombay, to: madras}, {action: move_ship, from: bombay, to: madras}]}}
      - {name: "Without a writer on the shortest route, it moves yours", facts: {climate: bull, crown_writers.bombay: 0}, expect: {events: [{action: move_ship, from: bombay, to: madras}, {action: move_player_writer, from: madras, to: bombay}]}}
      - {name: Among tied origins it takes one with the piece, facts: {climate: bull, route_length.bengal: 2, crown_writers.bengal: 0}, expect: {events: [{action: move_crown_writer, from: bombay, to: madras}, {action: move_ship, from: bengal, to: madras}]}}
      - {name: With equal routes the origin is settled first, facts: {climate: bull, route_length.bombay: 3, route_length.madras: 3, route_length.bengal: 3}, expect: {events: [{action: move_crown_writer, from: bengal, to: madras}, {action: move_ship, from: bengal, to: madras}]}}
      - {name: "The stag moves a ship, then a writer after it", facts: {climate: stag}, expect: {events: [{action: move_ship, from: bombay, to: madras}, {action: move_crown_writer, from: bombay, to: madras}]}}
      - {name: An empty origin skips the row, facts: {climate: stag, ships.bombay: 0, crown_writers.bombay: 0}, expect: {events: [{action: move_player_writer, from: madras, to: bombay}]}}
      - {name: The lion sends a ship to China, facts: {climate: lion, china_open: yes, ships.bombay: 2, ships.madras: 2, ships.bengal: 2, crown_writers.bombay: 2, crown_writers.madras: 0, crown_writers.bengal: 1}, expect: {events: [{action: move_ship, from: madras, to: bombay}, {action: move_ship, from: madras, to: china}]}}
      - {name: Without China it takes a ship from your writers, facts: {climate: lion, ships.bombay: 2, ships.madras: 0, ships.bengal: 2, writers.you.bombay: 2, writers.you.madras: 1, writers.you.bengal: 0}, expect: {events: [{action: move_ship, from: bombay, to: bengal}]}}
      - {name: The bear favors its own Presidency, facts: {climate: bear}, expect: {events: [{action: move_ship, from: bengal, to: madras}, {action: move_crown_writer, from: bengal, to: madras}]}}
      - {name: The bear falls back on its last row, facts: {climate: bear, ships.bombay: 0, ships.madras: 0, crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 1, president.bombay: crown, president.madras: vacant, president.bengal: you, ships.bengal: 3}, expect: {events: [{action: move_ship, from: bengal, to: bombay}, {action: move_crown_writer, from: bengal, to: bombay}]}}
      - {name: A vacant Presidency belongs to nobody, facts: {climate: bear, president.bombay: vacant, president.madras: crown, president.bengal: vacant, crown_writers.bombay: 0, crown_writers.madras: 1, crown_writers.bengal: 0, ships.bombay: 1, ships.madras: 3, ships.bengal: 1}, expect: {events: []}}
      - {name: "The peacock moves a writer, then a ship", facts: {climate: peacock}, expect: {events: [{action: move_crown_writer, from: bengal, to: madras}, {action: move_ship, from: bengal, to: bombay}]}}
      - {name: The peacock can move two ships, facts: {climate: peacock, president.bombay: you, president.madras: you, president.bengal: you}, expect: {events: [{action: move_ship, from: madras, to: bombay}, {action: move_ship, from: madras, to: bombay}]}}
      - {name: The peacock moves your writer last, facts: {climate: peacock, crown_writers.bombay: 0, crown_writers.madras: 2, crown_writers.bengal: 0, ships.bombay: 0, ships.madras: 2, ships.bengal: 0, writers.you.bombay: 1, writers.you.madras: 0, writers.you.bengal: 0}, expect: {events: [{action: move_player_writer, from: bombay, to: madras}]}}
      - {name: The Button chooses between player writers, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, climate: stag, ships.bombay: 0, crown_writers.bombay: 0, button: partner, writers.partner.bombay: 0, writers.partner.madras: 1, writers.partner.bengal: 0}, expect: {changes: {writers.partner.madras: 0, writers.partner.bombay: 1, button: you}}}
      - {name: One cube leaves it one transfer, facts: {climate: bull}, buy: [prevent_transfer], expect: {events: [{action: favor, favor: prevent_transfer, pay: 1}, {action: move_crown_writer, from: bombay, to: madras}]}}
      - {name: Two cubes prevent both, facts: {climate: bull}, buy: [prevent_transfer, prevent_transfer], expect: {events: [{action: favor, favor: prevent_transfer, pay: 1}, {action: favor, favor: prevent_transfer, pay: 1}]}}
      - {name: You prevent the second, facts: {climate: bull}, buy: [prevent_transfer@2], expect: {events: [{action: move_crown_writer, from: bombay, to: madras}, {action: favor, favor: prevent_transfer, pay: 1}]}}
      - {name: Your move counts as one of its two, facts: {climate: bull, choice.cargo#1: ship, choice.zone#1: madras, choice.zone#2: bengal}, buy: [own_transfer], expect: {events: [{action: favor, favor: own_transfer, pay: 2}, {action: move_ship, from: madras, to: bengal}, {action: move_crown_writer, from: bombay, to: madras}]}}
      - {name: You cannot undo its move, facts: {climate: bull, choice.cargo#1: crown_writer, choice.presidency#1: madras}, buy: [own_transfer@2], expect: {events: [{action: move_crown_writer, from: bombay, to: madras}, {action: favor, favor: own_transfer, pay: 2}, {action: move_crown_writer, from: madras, to: bengal}]}}

  - name: You move any writer or ship
    ask: your_transfer
    facts: {<<: *board}
    cases:
      - {facts: {cargo: ship, china_open: yes, choice.zone#1: bengal, choice.zone#2: china}, expect: {events: [{action: move_ship, from: bengal, to: china}]}}
      - {facts: {cargo: crown_writer, choice.presidency#1: bombay, choice.presidency#2: bengal}, expect: {events: [{action: move_crown_writer, from: bombay, to: bengal}]}}
      - {facts: {cargo: player_writer, choice.presidency#1: bengal}, expect: {events: [{action: move_player_writer, from: madras, to: bengal}]}}

  - name: It moves Company ships first, then unfatigued ones, then its own
    ask: which_ship
    facts: {ship_present.company_ship: yes, ship_present.fresh_crown_ship: yes, ship_present.fresh_player_ship: yes,
      ship_present.tired_crown_ship: yes, ship_present.tired_player_ship: yes}
    cases:
      - {expect: {events: [{action: use_ship, ship: company_ship}]}}
      - {facts: {ship_present.company_ship: no}, expect: {events: [{action: use_ship, ship: fresh_crown_ship}]}}
      - {name: Your fresh ship comes before its fatigued one, facts: {ship_present.company_ship: no, ship_present.fresh_crown_ship: no}, expect: {events: [{action: use_ship, ship: fresh_player_ship}]}}
      - {facts: {ship_present.company_ship: no, ship_present.fresh_crown_ship: no, ship_present.fresh_player_ship: no}, expect: {events: [{action: use_ship, ship: tired_crown_ship}]}}
      - {facts: {ship_present.company_ship: no, ship_present.fresh_crown_ship: no, ship_present.fresh_player_ship: no, ship_present.tired_crown_ship: no}, expect: {events: [{action: use_ship, ship: tired_player_ship}]}}

  - name: A Governor General is not Director of Trade
    ask: you_direct
    facts: {director: you, governor_general: yes}
    expect: {value: no}

  - name: A vacant Directorship is not the Crown's
    ask: crown_directs
    facts: {director: vacant, governor_general: no}
    expect: {value: no}

  - name: You have no Director's favors while the Crown holds the office
    ask: your_directorship
    facts: {director: crown, players: 1}
    expect: {offers: []}

  - name: A Governor General sends no Envoys
    ask: special_envoys
    facts: {treasury.director: 3, climate: lion, director: crown, governor_general: yes, control.bombay: bombay,
      control.madras: bengal, control.bengal: madras, control.punjab: bengal, control.delhi: madras,
      control.maratha: bengal, control.hyderabad: bombay, control.mysore: madras}
    expect: {events: []}

  - name: One cube stops the Envoys, and two are too few for China
    ask: special_envoys
    facts: {players: 1, climate: lion, cubes.you: 2, cubes.crown: 10, named_amount: 0, treasury.director: 9,
      last_envoy: yes, china_open: no}
    buy: [set_envoy_spend, open_china]
    expect: {events: [{action: favor, favor: set_envoy_spend, pay: 1}], refused: [open_china], offers: []}

  - name: A catastrophe leaves no favor on offer, whatever money is left
    ask: special_envoys
    facts: {climate: lion}
    cases:
      - name: In India
        facts: {treasury.director: 9, lowest_die: 5, control.bombay: none, control.madras: madras,
          control.bengal: none, control.punjab: none, control.delhi: none, control.maratha: none,
          control.hyderabad: none, control.mysore: none, closed_orders.bombay: 2, closed_orders.bengal: 0,
          closed_orders.punjab: 0, closed_orders.delhi: 1, closed_orders.maratha: 0, closed_orders.hyderabad: 0,
          closed_orders.mysore: 0, region_order: [madras, mysore, bombay, punjab, delhi, maratha, hyderabad, bengal]}
        expect: {events: [{action: envoy, amount: 3, region: bombay}, {action: sack_director}], offers: []}
      - name: In China
        facts: {players: 1, china_open: no, treasury.director: 6, cubes.you: 6, cubes.crown: 6, lowest_die: 6}
        buy: [open_china]
        expect:
          events:
            - {action: favor, favor: open_china, pay: 3}
            - {action: envoy_to_china, amount: 3}
            - {action: sack_director}
          offers: []

  - name: Each Envoy's spend is set by its own favor, up to what the treasury holds
    ask: special_envoys
    facts: {players: 2, climate: peacock, cubes.you: 2, cubes.partner: 0, cubes.crown: 10, treasury.director: 9,
      director: crown, governor_general: no, named_amount: 3, lowest_die: 2, last_envoy: no, named_amount#2: 12,
      control.bombay: bombay, control.madras: bombay, control.bengal: none, control.punjab: bengal,
      control.delhi: bombay, control.maratha: bengal, control.hyderabad: madras, control.mysore: none,
      closed_orders.bengal: 3, closed_orders.mysore: 3,
      region_order: [bombay, punjab, delhi, mysore, madras, maratha, bengal, hyderabad]}
    buy: [set_envoy_spend, set_envoy_spend]
    expect:
      events:
        - {action: favor, favor: set_envoy_spend, player: you, pay: 1}
        - {action: envoy, amount: 3, region: mysore}
        - {action: open_order, region: mysore}
        - {action: favor, favor: set_envoy_spend, player: you, pay: 1}
        - {action: envoy, amount: 6, region: mysore}
      changes: {closed_orders.mysore: 2, treasury.director: 0}
      dice: 6

  - name: You can name an order only in a region that has a closed one
    ask: send_envoy
    facts: {amount: 17, players: 1, cubes.you: 5, cubes.crown: 7, closed_orders.bombay: 1, closed_orders.madras: 1,
      closed_orders.bengal: 3, closed_orders.punjab: 0, closed_orders.delhi: 3, closed_orders.maratha: 3,
      closed_orders.hyderabad: 0, closed_orders.mysore: 0, control.bombay: none, control.madras: none,
      control.bengal: none, control.punjab: none, control.delhi: none, control.maratha: none,
      control.hyderabad: none, control.mysore: none}
    buy: [name_order]
    expect:
      events: [{action: favor, favor: name_order, pay: 1}]
      options: [bombay, madras, bengal, delhi, maratha]

  - name: A successful Envoy opens the order that you named
    ask: roll_envoy
    facts: {amount: 19, region: punjab, named: yes, lowest_die: 2, closed_orders.punjab: 1}
    expect:
      events: [{action: envoy, amount: 19, region: punjab}, {action: open_named_order, region: punjab}]
      changes: {closed_orders.punjab: 0}

  - name: An Envoy to China pays £3 for three dice before the roll
    ask: china_envoy
    facts: {climate: bull, treasury.director: 7}
    expect: {events: [{action: envoy_to_china, amount: 3}], changes: {treasury.director: 4}, dice: 3}

  - name: Either player with two cubes may make one of its transfers
    ask: director_transfers
    facts: {climate: stag, players: 2, cubes.you: 8, cubes.partner: 2}
    buy: [own_transfer]
    cases:
      - name: Your partner makes the first, and the second can still be bought
        facts: {<<: *board, players: 2, cubes.you: 8, cubes.partner: 2, cubes.crown: 2, writers.partner.bombay: 0,
          writers.partner.madras: 0, writers.partner.bengal: 0, choice.player#1: partner, choice.cargo#1: ship,
          choice.zone#1: madras, choice.zone#2: bengal}
        expect:
          events:
            - {action: favor, favor: own_transfer, player: partner, pay: 2}
            - {action: move_ship, from: madras, to: bengal}
            - {action: move_ship, from: bombay, to: madras}
          offers: [prevent_transfer, own_transfer]
      - name: Both can pay
        expect: {events: [], options: [you, partner]}

  - name: It goes down its list, skipping what it cannot do, and stops after two transfers
    ask: director_transfers
    cases:
      - name: The lion's first two rows leave no transfer for China
        facts: {climate: lion, crown_writers.bombay: 1, crown_writers.madras: 6, crown_writers.bengal: 1,
          ships.bombay: 2, ships.bengal: 0, ships.madras: 2, china_open: yes, ships.china: 1}
        expect:
          events:
            - {action: move_ship, from: bombay, to: madras}
            - {action: move_crown_writer, from: bengal, to: madras}
          changes: {crown_writers.bengal: 0, crown_writers.madras: 7, ships.bombay: 1, ships.china: 1}
      - name: Without a Crown Presidency the bear only sends a writer after the ships
        facts: {climate: bear, president.bombay: you, president.madras: you, president.bengal: partner,
          ships.bombay: 4, ships.madras: 0, ships.bengal: 2, crown_writers.madras: 2, crown_writers.bombay: 1}
        expect:
          events: [{action: move_crown_writer, from: madras, to: bombay}]
          changes: {crown_writers.bombay: 2, crown_writers.madras: 1}
      - name: The bear counts the ships again after moving one
        facts: {climate: bear, president.bombay: vacant, president.madras: you, president.bengal: crown,
          ships.madras: 2, ships.bombay: 4, ships.bengal: 1, crown_writers.madras: 1, crown_writers.bombay: 0,
          crown_writers.bengal: 2}
        expect:
          events:
            - {action: move_ship, from: madras, to: bengal}
            - {action: move_crown_writer, from: madras, to: bombay}
          changes: {crown_writers.bengal: 2, crown_writers.bombay: 1}
      - name: The peacock's two ships leave no transfer for your writer
        facts: {climate: peacock, players: 1, president.bombay: vacant, president.madras: crown,
          president.bengal: you, crown_writers.bengal: 0, crown_writers.bombay: 1, crown_writers.madras: 1,
          ships.bengal: 3, ships.bombay: 1, presidency_order: [bengal, bombay, madras], writers.you.bengal: 3,
          writers.you.madras: 0}
        expect:
          events: [{action: move_ship, from: bengal, to: bombay}, {action: move_ship, from: bengal, to: bombay}]
          changes: {ships.bengal: 1, ships.bombay: 3, writers.you.bengal: 3, writers.you.madras: 0}
      - name: The bull uses its last row only once
        facts: {climate: bull, players: 1, route_length.bombay: 17, route_length.madras: 15, route_length.bengal: 2,
          crown_writers.bengal: 0, ships.bengal: 0, writers.you.bombay: 2}
        expect:
          events: [{action: move_player_writer, player: you, from: bombay, to: bengal}]
          changes: {writers.you.bombay: 1}

  - name: With every sea empty, the most ships in a Presidency is none
    ask: most_ships
    facts: {ships.bombay: 0, ships.madras: 0, ships.bengal: 0}
    expect: {value: 0}

  - name: A Director may open China, so after your turn it is read from the board again
    ask: your_directorship
    facts: {players: 1, director: you, climate: stag, cubes.you: 6, cubes.crown: 6, used.level_presidencies: 0,
      ships.bombay: 1, ships.madras: 1, ships.bengal: 1, crown_writers.bombay: 1, crown_writers.madras: 0,
      crown_writers.bengal: 1, writers.you.bombay: 1, writers.you.madras: 1, writers.you.bengal: 0, china_open: yes}
    buy: [open_home_order, level_presidencies]
    expect:
      events:
        - {action: favor, favor: open_home_order, get: 1}
        - {action: direct_trade}
        - {action: favor, favor: level_presidencies, get: 1}
      changes: {china_open: unknown}

  - name: A successful Envoy opens only one of two closed orders
    ask: roll_envoy
    facts: {amount: 19, region: madras, named: yes, lowest_die: 1, closed_orders.madras: 2}
    expect:
      events: [{action: envoy, amount: 19, region: madras}, {action: open_named_order, region: madras}]
      changes: {closed_orders.madras: 1}

  - name: With both transfers prevented, none is left to buy
    ask: director_transfers
    facts: {climate: bull, players: 1, cubes.you: 6, cubes.crown: 6}
    buy: [prevent_transfer, prevent_transfer]
    expect:
      events: [{action: favor, favor: prevent_transfer, pay: 1}, {action: favor, favor: prevent_transfer, pay: 1}]
      offers: []

  - name: A home order pays only where one Presidency has both a Crown President and a Crown writer
    settle: open_home_order
    facts: {<<: *solo, climate: bull}
    cases:
      - {facts: {crown_writers.bombay: 0}, expect: {refused: [open_home_order]}}
      - {facts: {president.bombay: you}, expect: {refused: [open_home_order]}}

  - name: With two players, the Director's favors pay the Director
    ask: your_directorship
    facts: {<<: *solo, climate: bull, players: 2, director: partner, cubes.you: 4, cubes.partner: 4, cubes.crown: 4,
      writers.partner.bombay: 0, writers.partner.madras: 0, writers.partner.bengal: 0, treasury.director: 3}
    buy: [open_home_order, level_presidencies]
    expect: {changes: {cubes.partner: 6, cubes.you: 4, treasury.director: unknown}}

  - name: With no writer anywhere, the most writers in a Presidency is none
    ask: most_writers
    facts: {players: 1, crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 0, writers.you.bombay: 0,
      writers.you.madras: 0, writers.you.bengal: 0}
    expect: {value: 0}

  - name: Naming an order is for sale only when there are two to choose from outside Company land
    ask: special_envoys
    facts: {<<: *envoys, closed_orders.delhi: 0, choice.region#1: bombay}
    buy: [name_order]
    cases:
      - {expect: {refused: [name_order], changes: {cubes.you: 6, closed_orders.bombay: 0}}}
      - {facts: {closed_orders.bombay: 2}, expect: {changes: {cubes.you: 5, closed_orders.bombay: 1}}}

  - name: After a named order opens, only that region's orders are read again
    ask: roll_envoy
    facts: {amount: 3, region: madras, named: yes, lowest_die: 1, order_closed.madras_1: yes, order_closed.madras_2: yes, order_closed.punjab_1: yes}
    expect: {changes: {order_closed.madras_1: unknown, order_closed.madras_2: unknown, order_closed.punjab_1: yes}}

  - name: An Envoy passes over an open order to reach the northernmost closed one
    ask: roll_envoy
    facts: {amount: 3, region: madras, named: no, lowest_die: 1, order_closed.madras_1: no, order_closed.madras_2: yes, order_closed.punjab_1: yes}
    expect: {changes: {order_closed.madras_2: no, order_closed.punjab_1: yes}}

  - name: A transfer that you make cannot undo an earlier one
    ask: director_transfers
    facts: {<<: *board, climate: stag}
    cases:
      - {name: A ship cannot go back, facts: {china_open: yes, choice.cargo#1: ship, choice.zone#1: madras}, buy: [own_transfer@2], expect: {options: [bengal, china]}}
      - name: Your writer cannot go back
        facts: {choice.cargo#1: player_writer, choice.presidency#1: bombay, choice.cargo#2: player_writer, writers.you.bombay: 0}
        buy: [own_transfer, own_transfer]
        expect: {changes: {writers.you.bombay: 0, writers.you.madras: 0, writers.you.bengal: 1}}

  - name: A moved ship leaves one sea zone and joins another
    ask: your_transfer
    facts: {<<: *board, cargo: ship, choice.zone#1: madras, choice.zone#2: bengal, fleet.company_ship.madras: 2, fleet.company_ship.bengal: 1}
    expect:
      events: [{action: move_ship, from: madras, to: bengal}, {action: use_ship, ship: company_ship}]
      changes: {ships.madras: 1, ships.bengal: 2, fleet.company_ship.madras: 1, fleet.company_ship.bengal: 2}
