# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The Crown pays for each of its writers that you place
    ask: your_trade
    facts: {players: 1, cubes.you: 5, cubes.crown: 7, presidency: bombay, president.bombay: you}
    cases:
      - {name: No writer earns nothing, facts: {crown_writers_placed.bombay: 0}, expect: {events: [{action: take_your_turn}], changes: {}}}
      - {name: The President is the player who is paid, facts: {crown_writers_placed.bombay: 1, players: 2, president.bombay: partner, cubes.partner: 3, cubes.crown: 4}, expect: {changes: {cubes.partner: 4, cubes.crown: 3}}}

  - name: Dice needed to Trade
    ask: trade_dice
    cases:
      - {facts: {climate: bull}, expect: {value: 2}}
      - {facts: {climate: stag}, expect: {value: 3}}
      - {facts: {climate: lion}, expect: {value: 4}}
      - {facts: {climate: bear}, expect: {value: 5}}
      - {facts: {climate: peacock}, expect: {value: 6}}

  - name: It pays for the dice needed and the best route, then adds up to £3
    ask: crown_trade
    facts: &madras
      {climate: lion, players: 1, cubes.you: 6, cubes.crown: 6, presidency: madras, president.madras: crown,
       home_port_open.madras: yes, ships.madras: 4, route_regions.madras: 3}
    cases:
      - {name: It just reaches its home region, facts: {treasury.madras: 4, lowest_die: 3}, expect: {events: [{amount: 4, regions: 1}]}}
      - {name: Regions come before spare dice, facts: {treasury.madras: 7, lowest_die: 3}, expect: {events: [{amount: 7, regions: 3}]}}
      - {name: It keeps what is over the three pounds, facts: {treasury.madras: 11, lowest_die: 4}, expect: {events: [{amount: 9, regions: 3}], changes: {treasury.madras: 2}}}
      - {name: Each extra region costs a die, facts: {treasury.madras: 11}, expect: {dice: 7}}
      - {name: It cannot reach the dice, facts: {treasury.madras: 3}, expect: &nothing {events: []}}
      - {name: Its home port is closed, facts: {treasury.madras: 9, home_port_open.madras: no}, expect: *nothing}
      - {name: It has no ship, facts: {treasury.madras: 9, ships.madras: 0}, expect: *nothing}
      - {name: After a failure it tries again while it can, facts: {climate: bull, treasury.madras: 10, lowest_die: 3, "lowest_die#2": 4}, expect: {events: [{amount: 7, regions: 3}, {amount: 3, regions: 2}]}}
      - {name: A catastrophe ends it, facts: {treasury.madras: 20, lowest_die: 5}, expect: {events: [{amount: 9}, {action: sack_president, presidency: madras}], changes: {president.madras: vacant}}}
      - {name: It succeeds only once, facts: {treasury.madras: 20, ships.madras: 1, route_regions.madras: 1, route: [madras], order_free.madras_1: yes, crown_writers.madras: 1, writers.you.madras: 0, lowest_die: 2}, expect: {events: [{amount: 7, regions: 1}, {action: place_crown_writer, order: madras_1}]}}
      - {name: One die fewer buys the third region, buy: [change_trade_dice], facts: {treasury.madras: 5, "choice.change#1": lower, lowest_die: 3}, expect: {events: [{favor: change_trade_dice, pay: 1}, {amount: 5, regions: 3}]}}
      - {name: One die more stops it, buy: [change_trade_dice], facts: {treasury.madras: 4, "choice.change#1": raise}, expect: {events: [{favor: change_trade_dice, pay: 1}]}}

  - name: The value of each order
    ask: order_value
    cases:
      - {facts: {order: delhi_1}, expect: {value: 5}}
      - {facts: {order: punjab_1}, expect: {value: 7}}
      - {facts: {order: delhi_2}, expect: {value: 5}}
      - {facts: {order: delhi_3}, expect: {value: 3}}
      - {facts: {order: bombay_1}, expect: {value: 3}}
      - {facts: {order: maratha_1}, expect: {value: 4}}
      - {facts: {order: bengal_1}, expect: {value: 5}}
      - {facts: {order: bengal_2}, expect: {value: 6}}
      - {facts: {order: bombay_2}, expect: {value: 3}}
      - {facts: {order: maratha_2}, expect: {value: 3}}
      - {facts: {order: maratha_3}, expect: {value: 2}}
      - {facts: {order: bombay_3}, expect: {value: 4}}
      - {facts: {order: hyderabad_1}, expect: {value: 7}}
      - {facts: {order: mysore_1}, expect: {value: 3}}
      - {facts: {order: madras_1}, expect: {value: 5}}
      - {facts: {order: mysore_2}, expect: {value: 6}}
      - {facts: {order: madras_2}, expect: {value: 4}}

  - name: The region of each order
    ask: order_region
    cases:
      - {facts: {order: delhi_1}, expect: {value: delhi}}
      - {facts: {order: punjab_1}, expect: {value: punjab}}
      - {facts: {order: delhi_2}, expect: {value: delhi}}
      - {facts: {order: delhi_3}, expect: {value: delhi}}
      - {facts: {order: bombay_1}, expect: {value: bombay}}
      - {facts: {order: maratha_1}, expect: {value: maratha}}
      - {facts: {order: bengal_1}, expect: {value: bengal}}
      - {facts: {order: bengal_2}, expect: {value: bengal}}
      - {facts: {order: bombay_2}, expect: {value: bombay}}
      - {facts: {order: maratha_2}, expect: {value: maratha}}
      - {facts: {order: maratha_3}, expect: {value: maratha}}
      - {facts: {order: bombay_3}, expect: {value: bombay}}
      - {facts: {order: hyderabad_1}, expect: {value: hyderabad}}
      - {facts: {order: mysore_1}, expect: {value: mysore}}
      - {facts: {order: madras_1}, expect: {value: madras}}
      - {facts: {order: mysore_2}, expect: {value: mysore}}
      - {facts: {order: madras_2}, expect: {value: madras}}

  - name: The links of each order
    ask: order_links
    cases:
      - {facts: {order: delhi_1}, expect: {value: [punjab_1, delhi_3]}}
      - {facts: {order: punjab_1}, expect: {value: [delhi_1, bombay_1]}}
      - {facts: {order: delhi_2}, expect: {value: [delhi_3, maratha_1]}}
      - {facts: {order: delhi_3}, expect: {value: [delhi_1, delhi_2, bombay_1]}}
      - {facts: {order: bombay_1}, expect: {value: [punjab_1, delhi_3, bombay_3]}}
      - {facts: {order: maratha_1}, expect: {value: [delhi_2, bengal_1]}}
      - {facts: {order: bengal_1}, expect: {value: [maratha_1, maratha_3, bengal_2]}}
      - {facts: {order: bengal_2}, expect: {value: [bengal_1]}}
      - {facts: {order: bombay_2}, expect: {value: [bombay_3, maratha_2]}}
      - {facts: {order: maratha_2}, expect: {value: [bombay_2, maratha_3]}}
      - {facts: {order: maratha_3}, expect: {value: [maratha_2, bengal_1, hyderabad_1]}}
      - {facts: {order: bombay_3}, expect: {value: [bombay_1, bombay_2, mysore_1]}}
      - {facts: {order: hyderabad_1}, expect: {value: [maratha_3, mysore_2, madras_1]}}
      - {facts: {order: mysore_1}, expect: {value: [bombay_3, mysore_2]}}
      - {facts: {order: madras_1}, expect: {value: [hyderabad_1, madras_2]}}
      - {facts: {order: mysore_2}, expect: {value: [mysore_1, hyderabad_1, madras_2]}}
      - {facts: {order: madras_2}, expect: {value: [mysore_2, madras_1]}}

  - name: Each Presidency has a home port
    ask: home_port
    cases:
      - {facts: {presidency: bombay}, expect: {value: bombay_3}}
      - {facts: {presidency: madras}, expect: {value: madras_1}}
      - {facts: {presidency: bengal}, expect: {value: bengal_2}}

  - name: It fills the most valuable route, with ties to home, the nearest and the south
    ask: fill_orders
    facts: &map
      {players: 1, cubes.you: 6, cubes.crown: 6, president.bombay: crown, president.madras: crown, president.bengal: crown,
       crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 0, writers.you.bombay: 0, writers.you.madras: 0, writers.you.bengal: 0,
       order_free.bengal_1: yes, order_free.bengal_2: yes, order_free.bombay_1: yes, order_free.bombay_2: yes, order_free.bombay_3: yes, order_free.delhi_1: yes,
       order_free.delhi_2: yes, order_free.delhi_3: yes, order_free.hyderabad_1: yes, order_free.madras_1: yes, order_free.madras_2: yes, order_free.maratha_1: yes,
       order_free.maratha_2: yes, order_free.maratha_3: yes, order_free.mysore_1: yes, order_free.mysore_2: yes, order_free.punjab_1: yes}
    cases:
      - {name: One order for each ship, facts: {presidency: bengal, ships.bengal: 1, route: [bengal]}, expect: {events: [{order: bengal_2}]}}
      - {name: Value beats home, facts: {presidency: madras, ships.madras: 2, route: [madras, hyderabad]}, expect: {events: [{order: madras_1}, {order: hyderabad_1}]}}
      - {name: It stays within the regions paid for, facts: {presidency: madras, ships.madras: 4, route: [madras]}, expect: {events: [{order: madras_1}, {order: madras_2}]}}
      - {name: The south splits equal values at home, facts: {presidency: bombay, ships.bombay: 2, route: [bombay]}, expect: {events: [{order: bombay_3}, {order: bombay_2}]}}
      - {name: A closed order cuts the route, facts: {presidency: bengal, ships.bengal: 3, order_free.bengal_1: no, route: [bengal]}, expect: {events: [{order: bengal_2}]}}
      - {name: The nearer of two equal orders beats the more southerly, facts: {presidency: bengal, ships.bengal: 6, order_free.maratha_1: no, route: [bengal, maratha, hyderabad, mysore]}, expect: {events: [{order: bengal_2}, {order: bengal_1}, {order: maratha_3}, {order: hyderabad_1}, {order: mysore_2}, {order: maratha_2}]}}
      - {name: Another Presidency's home is out of bounds, facts: {presidency: bengal, ships.bengal: 5, order_free.maratha_1: no, order_free.maratha_2: no, order_free.mysore_2: no, route: [bengal, maratha, hyderabad]}, expect: {events: [{order: bengal_2}, {order: bengal_1}, {order: maratha_3}, {order: hyderabad_1}]}}
      - {name: A cheap order leads to a rich one, facts: {presidency: bombay, ships.bombay: 3, route: [bombay, punjab]}, expect: {events: [{order: bombay_3}, {order: bombay_1}, {order: punjab_1}]}}
      - {name: It takes £20 by a cheap link over £17 by a dear one, facts: {presidency: bengal, ships.bengal: 4, order_free.delhi_2: no, route: [bengal, maratha, hyderabad]}, expect: {events: [{order: bengal_2}, {order: bengal_1}, {order: maratha_3}, {order: hyderabad_1}]}}
      - {name: Three ships fill Madras and Hyderabad, facts: {presidency: madras, ships.madras: 3, route: [madras, hyderabad]}, expect: {events: [{order: madras_1}, {order: hyderabad_1}, {order: madras_2}]}}
      - {name: Four ships reach Mysore through the south of Madras, facts: {presidency: madras, ships.madras: 4, route: [madras, mysore]}, expect: {events: [{order: madras_1}, {order: madras_2}, {order: mysore_2}, {order: mysore_1}]}}
      - {name: Its last ship takes the dearer Maratha order for £15, facts: {presidency: bengal, ships.bengal: 3, route: [bengal, maratha]}, expect: {events: [{order: bengal_2}, {order: bengal_1}, {order: maratha_1}]}}
      - {name: A cheap Delhi order leads to a richer one for £27, facts: {presidency: bombay, ships.bombay: 6, route: [bombay, punjab, delhi]}, expect: {events: [{order: bombay_3}, {order: bombay_1}, {order: punjab_1}, {order: delhi_1}, {order: delhi_3}, {order: delhi_2}]}}
      - {name: It enters Maratha from Bombay for £26, facts: {presidency: bombay, ships.bombay: 6, order_free.bombay_1: no, route: [bombay, mysore, hyderabad, maratha]}, expect: {events: [{order: bombay_3}, {order: bombay_2}, {order: mysore_1}, {order: mysore_2}, {order: hyderabad_1}, {order: maratha_2}]}}
      - {name: Its own writers go first and markers last, facts: {presidency: madras, ships.madras: 3, crown_writers.madras: 1, writers.you.madras: 1, route: [madras, hyderabad, mysore]}, expect: {events: [{action: place_crown_writer, order: madras_1}, {action: place_player_writer, player: you, order: hyderabad_1}, {action: place_marker, order: mysore_2}]}}

  - name: It places its own writer unless you pay
    ask: fill_order
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, presidency: madras, order: madras_1, crown_writers.madras: 1, writers.you.madras: 1}
    cases:
      - {expect: {events: [{action: place_crown_writer, order: madras_1}], changes: {crown_writers.madras: 0}}}
      - {buy: [place_your_writer], expect: {events: [{favor: place_your_writer, pay: 1}, {action: place_player_writer, player: you}], changes: {writers.you.madras: 0}}}
      - {name: The Button picks between the players, facts: &two {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, button: partner, crown_writers.madras: 0, writers.partner.madras: 1}, expect: {changes: {writers.partner.madras: 0, button: you}}}
      - {name: The Button stays when only one has a writer, facts: {<<: *two, writers.partner.madras: 0}, expect: {events: [{action: place_player_writer, player: you}]}}
      - {name: You pay to go before the Button holder, facts: {<<: *two, "choice.player#1": you}, buy: [place_your_writer], expect: {events: [{favor: place_your_writer, pay: 1}, {action: place_player_writer, player: you}]}}

  - name: You need a writer there to have it placed
    settle: place_your_writer
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, presidency: madras, order: madras_1, crown_writers.madras: 1, writers.you.madras: 0}
    expect: {refused: [place_your_writer]}

  - name: Dice needed in China
    ask: china_dice
    cases:
      - {facts: {climate: bull}, expect: {value: 1}}
      - {facts: {climate: stag}, expect: {value: 2}}
      - {facts: {climate: lion}, expect: {value: 2}}
      - {facts: {climate: bear}, expect: {value: 3}}
      - {facts: {climate: peacock}, expect: {value: 3}}

  - name: It trades in China with every ship if it has enough
    ask: china_trade
    facts: {climate: bear, players: 1, cubes.you: 6, cubes.crown: 6, china_exports: yes}
    cases:
      - {facts: {ships.china: 5}, expect: {events: [{action: trade_in_china, dice: 5}]}}
      - {facts: {ships.china: 3}, expect: {events: [{action: trade_in_china, dice: 3}]}}
      - {facts: {ships.china: 2}, expect: *nothing}
      - {name: There is nothing to export, facts: {ships.china: 5, china_exports: no}, expect: *nothing}
      - {name: One die fewer lets it trade, buy: [change_china_dice], facts: {ships.china: 2, "choice.change#1": lower}, expect: {events: [{favor: change_china_dice, pay: 1}, {action: trade_in_china, dice: 2}]}}
      - {name: One die more stops it, buy: [change_china_dice], facts: {ships.china: 3, "choice.change#1": raise}, expect: {events: [{favor: change_china_dice, pay: 1}]}}
      - {name: It never trades without a ship, buy: [change_china_dice], facts: {climate: bull, ships.china: 0, "choice.change#1": lower}, expect: {events: [], refused: [change_china_dice]}}

  - name: Two Crown writers placed earn two cubes after your Trade
    ask: your_trade
    facts: {presidency: bombay, players: 1, president.bombay: you, crown_writers_placed.bombay: 2,
      cubes.you: 5, cubes.crown: 7}
    expect: {events: [{action: take_your_turn}, {favor: place_crown_writers, player: you, get: 2}]}

  - name: An empty treasury buys no dice
    ask: trade_roll
    facts: {presidency: bengal, climate: lion, route_regions.bengal: 6, treasury.bengal: 0}
    expect: {value: 0}

  - name: With one die fewer needed, a rich Presidency spends a pound less
    ask: crown_trade
    facts: {presidency: bombay, players: 1, cubes.you: 4, cubes.crown: 8, "choice.change#1": lower, climate: bear,
      treasury.bombay: 15, home_port_open.bombay: yes, ships.bombay: 2, route_regions.bombay: 1}
    buy: [change_trade_dice]
    expect:
      events: [{favor: change_trade_dice, player: you, pay: 1},
        {action: declare_trade, amount: 7, regions: 1, presidency: bombay}]
      changes: {treasury.bombay: 8}
      dice: 7

  - name: An empty route leaves no region to enter
    ask: regions_to_enter
    facts: {route: []}
    expect: {value: 0}

  - name: An order's best link is the dearest open order next to it
    ask: best_link
    facts: {order: mysore_1, route: [bombay, maratha, punjab, hyderabad, madras, bengal, delhi, mysore],
      order_free.bombay_3: yes, order_free.mysore_2: yes}
    expect: {value: 6}

  - name: With a single ship no order can follow
    ask: best_follow_up
    facts: {order: mysore_2, presidency: bengal, ships.bengal: 1}
    expect: {value: 0}

  - name: With no writers it marks the orders, and you cannot pay to have one placed
    ask: fill_orders
    facts: {presidency: bombay, ships.bombay: 3, route: [bombay, punjab], players: 1,
      writers.you.bombay: 0, crown_writers.bombay: 0, order_free.bombay_1: yes, order_free.bombay_2: yes,
      order_free.bombay_3: yes, order_free.punjab_1: no, order_free.delhi_3: yes, order_free.maratha_2: yes}
    buy: [place_your_writer, place_your_writer]
    expect:
      events: [{action: place_marker, order: bombay_3}, {action: place_marker, order: bombay_2},
        {action: place_marker, order: bombay_1}]
      refused: [place_your_writer, place_your_writer]

  - name: One ship puts one Crown writer on the home port, unless you have a writer and pay
    ask: fill_orders
    facts: {presidency: bombay, ships.bombay: 1, order_free.bombay_3: yes, crown_writers.bombay: 2,
      president.bombay: you, route: [bengal, hyderabad, delhi, maratha, mysore, bombay, punjab, madras]}
    cases:
      - expect:
          events: [&port {action: place_crown_writer, order: bombay_3, presidency: bombay}]
          offers: [place_your_writer]
          changes: {crown_writers.bombay: 1}
      - name: You have no writer to offer
        facts: {president.bombay: crown, route: [bombay], players: 1, writers.you.bombay: 0}
        expect: {events: [*port], offers: [], changes: {crown_writers.bombay: 1}}

  - name: With no writer of its own it places one of yours for nothing
    ask: fill_order
    facts: {order: delhi_2, presidency: bombay, crown_writers.bombay: 0, players: 1, writers.you.bombay: 2}
    expect:
      events: [{action: place_player_writer, player: you, order: delhi_2, presidency: bombay}]
      changes: {writers.you.bombay: 1}

  - name: The Superintendent risks the office only by trading
    ask: china_trade
    facts: {climate: bear, china_exports: yes, superintendent: crown}
    cases:
      - name: One ship is too few even with one die fewer
        facts: {players: 1, cubes.you: 8, cubes.crown: 4, "choice.change#1": lower, ships.china: 1}
        buy: [change_china_dice]
        expect: {events: [], refused: [change_china_dice], changes: {superintendent: crown}}
      - name: A catastrophe may have emptied the office
        facts: {ships.china: 5}
        expect: {events: [{action: trade_in_china, dice: 5}], changes: {superintendent: unknown}}

  - name: Before a Trade no order is filled
    ask: orders_filled
    expect: {value: 0}

  - name: The game starts with no order filled and no writer on one
    ask: lay_out_board
    facts: {players: 1, scenario: 1710, difficulty: normal, setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
    expect: {changes: {filler.madras_1: none, placed_writers.crown.madras: 0, order_closed.madras_1: no, order_closed.madras_2: yes}}

  - name: Firms can fill orders ahead of a Crown President's Trade only under Deregulation
    ask: count_firm_trades
    facts: {players: 1, deregulated: yes, actor: trade, presidency: bombay, president.bombay: crown, has_firm.you: yes, filler.punjab_1: none}
    cases:
      - {expect: {applies: yes}}
      - {expect: {changes: {filler.punjab_1: unknown}}}
      - {facts: {deregulated: no}, expect: {applies: no}}
      - {facts: {actor: army}, expect: {applies: no}}
      - {facts: {president.bombay: you}, expect: {applies: no}}
      - {facts: {has_firm.you: no}, expect: {applies: no}}

  - name: Your Trade moves writers to orders, and may change the money and the President
    ask: count_your_trade
    facts: {players: 1, presidency: madras, president.madras: you, crown_writers_placed.madras: 2, crown_writers.madras: 3, placed_writers.crown.madras: 0,
      treasury.madras: 5, filler.madras_1: none, balance: 5, crown_treasury: 4, writers.you.madras: 1, placed_writers.you.madras: 0, writers.you.bombay: 1}
    cases:
      - expect:
          events: []
          changes: {crown_writers.madras: 1, placed_writers.crown.madras: 2, president.madras: unknown, treasury.madras: unknown, filler.madras_1: unknown,
            balance: unknown, crown_treasury: unknown, writers.you.madras: unknown, placed_writers.you.madras: unknown, writers.you.bombay: 1}
      - {name: A Crown President's Trade is not yours, facts: {president.madras: crown}, expect: {applies: no}}

  - name: You trade in China only as Superintendent, once China is open
    ask: your_china_trade
    facts: {china_open: yes, superintendent: you}
    cases:
      - {expect: {applies: yes}}
      - {name: A catastrophe may empty the office, expect: {changes: {superintendent: unknown}}}
      - {facts: {china_open: no}, expect: {applies: no}}
      - {facts: {superintendent: crown}, expect: {applies: no}}

  - name: China needs a Company region with an export icon
    ask: china_trade
    facts: {climate: bull, ships.china: 1, control.bombay: bombay, control.madras: none, control.bengal: none, control.delhi: none, control.hyderabad: none,
      control.punjab: none, control.maratha: none, control.mysore: none}
    cases:
      - {expect: *nothing}
      - {facts: {control.delhi: bombay}, expect: {events: [{action: trade_in_china, dice: 1}]}}

  - name: Distance from home is counted in links, from the nearest home order
    ask: from_home
    facts: {presidency: bombay}
    cases:
      - {facts: {order: bombay_1}, expect: {value: 0}}
      - {facts: {order: punjab_1}, expect: {value: 1}}
      - {facts: {order: delhi_1}, expect: {value: 2}}

  - name: A filled order is no longer free
    ask: fill_orders
    facts: {<<: *map, presidency: bengal, ships.bengal: 1}
    expect: {changes: {order_free.bengal_2: no, filler.bengal_2: company, order_free.bengal_1: yes}}

  - {name: Before a Trade no region is entered, ask: entered, facts: {region: madras}, expect: {value: no}}
  - {name: Before a Trade no order is linked to a filled one, ask: linked, facts: {order: madras_2}, expect: {value: no}}
  - {name: Before a Trade every declared region is still to enter, ask: regions_to_enter, facts: {route: [madras, mysore]}, expect: {value: 2}}

  - name: Only an order in a declared region enters it
    ask: opens_region
    facts: {route: [madras, mysore]}
    cases:
      - {facts: {order: mysore_2}, expect: {value: yes}}
      - {facts: {order: hyderabad_1}, expect: {value: no}}

  - name: An order leads on by a link to a free order in another declared region
    ask: leads_on
    facts: {<<: *map, order: madras_2, route: [madras, mysore]}
    cases:
      - {expect: {value: yes}}
      - {facts: {order_free.mysore_2: no}, expect: {value: no}}
      - {facts: {route: [madras, hyderabad]}, expect: {value: no}}

  - name: An order that only leads towards a new region needs a spare ship
    ask: heads_out
    facts: {<<: *map, presidency: madras, order: madras_2, route: [mysore]}
    cases:
      - {facts: {ships.madras: 1}, expect: {value: no}}
      - {facts: {ships.madras: 2}, expect: {value: yes}}
      - {facts: {ships.madras: 2, order_free.mysore_2: no}, expect: {value: no}}
      - {name: An order in the new region needs none, facts: {ships.madras: 1, order: mysore_2}, expect: {value: yes}}

  - name: Only a free order in a declared region can still be filled
    ask: within_reach
    facts: {<<: *map, order: mysore_2, route: [madras, mysore]}
    cases:
      - {expect: {value: yes}}
      - {facts: {order_free.mysore_2: no}, expect: {value: no}}
      - {facts: {route: [madras]}, expect: {value: no}}

  - name: A link that cannot be filled is not the best
    ask: best_link
    facts: {<<: *map, order: madras_1}
    cases:
      - {facts: {route: [madras]}, expect: {value: 4}}
      - {facts: {route: [madras, hyderabad], order_free.hyderabad_1: no}, expect: {value: 4}}

  - name: A route starts at its own free home port
    ask: on_route
    facts: {<<: *map, presidency: madras, order: madras_1, route: [madras, bombay]}
    cases:
      - {expect: {value: yes}}
      - {facts: {order: madras_2}, expect: {value: no}}
      - {facts: {order: bombay_3}, expect: {value: no}}
      - {facts: {order_free.madras_1: no}, expect: {value: no}}
      - {facts: {route: [mysore]}, expect: {value: no}}
