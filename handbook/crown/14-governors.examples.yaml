# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Dice needed to Administer
    ask: administer_dice
    cases:
      - {facts: {climate: bull}, expect: {value: 3}}
      - {facts: {climate: stag}, expect: {value: 2}}
      - {facts: {climate: lion}, expect: {value: 2}}
      - {facts: {climate: bear}, expect: {value: 2}}
      - {facts: {climate: peacock}, expect: {value: 1}}

  - name: The result follows the climate
    ask: administer_result
    cases:
      - {facts: {climate: bull}, expect: {value: tax}}
      - {facts: {climate: stag}, expect: {value: tax}}
      - {facts: {climate: lion}, expect: {value: ship}}
      - {facts: {climate: bear}, expect: {value: regiment}}
      - {facts: {climate: peacock}, expect: {value: regiment}}

  - name: Each Governor has a printed pool
    ask: printed_pool
    cases:
      - {facts: {region: bombay}, expect: {value: 3}}
      - {facts: {region: madras}, expect: {value: 4}}
      - {facts: {region: bengal}, expect: {value: 4}}
      - {facts: {region: punjab}, expect: {value: 3}}
      - {facts: {region: delhi}, expect: {value: 4}}
      - {facts: {region: maratha}, expect: {value: 3}}
      - {facts: {region: hyderabad}, expect: {value: 3}}
      - {facts: {region: mysore}, expect: {value: 3}}

  - name: Governors act in order of formation, then the Commander, then Trade
    ask: order_presidency
    facts: &madras
      {climate: bull, players: 1, cubes.you: 6, cubes.crown: 6, presidency: madras, presidency_order: [bengal, bombay, madras],
       president.bombay: you, president.madras: crown, president.bengal: you, commander.madras: crown,
       governor_general: no, zamindar_taxes: no, acting_order: [], formation_order: [bengal, mysore, madras],
       control.bombay: none, control.madras: madras, control.bengal: bengal, control.punjab: none,
       control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: madras,
       governor.madras: you, governor.mysore: crown, governor.bengal: crown}
    cases:
      - {expect: {events: [{actor: mysore}, {actor: madras}, {actor: army}, {actor: trade}]}}
      - {name: Vacant offices do not act, facts: {governor.mysore: vacant, commander.madras: vacant}, expect: {events: [{actor: madras}, {actor: trade}]}}
      - {name: No Governor acts under a Governor General, facts: {governor_general: yes}, expect: {events: [{actor: army}, {actor: trade}]}}
      - {name: You pay to put Trade first, buy: [change_order], facts: {"choice.actor#1": trade}, expect: {events: [{favor: change_order, pay: 1}, {actor: trade}, {actor: mysore}, {actor: madras}, {actor: army}]}}
      - {name: A player President sets the order, facts: {president.madras: you, governor.mysore: vacant, "choice.actor#1": army, "choice.actor#2": trade}, expect: {events: [{actor: army}, {actor: trade}, {actor: madras}]}}

  - name: The Commander and the President act only if there is one
    ask: takes_part
    facts: *madras
    cases:
      - {facts: {actor: army}, expect: {value: yes}}
      - {facts: {actor: army, commander.madras: vacant}, expect: {value: no}}
      - {facts: {actor: trade}, expect: {value: yes}}
      - {facts: {actor: trade, president.madras: vacant}, expect: {value: no}}

  - name: Each office acts by its holder
    ask: take_turn
    facts: *madras
    cases:
      - {name: You govern, facts: {actor: madras}, expect: {events: [{action: take_your_turn}]}}
      - {name: You command, facts: {actor: army, commander.madras: you}, expect: {events: [{action: command_army, presidency: madras}]}}
      - {name: It commands, facts: {actor: army, closed_orders.madras: 1, closed_orders.mysore: 0, unrest.madras: no, unrest.mysore: no, defence.hyderabad: 1, ready_alliances.madras: 0, ready_officers.crown.madras: 0, ready_officers.you.madras: 0, ready_regiments.madras: 2, lowest_die: 1}, expect: {events: [{action: target, region: madras}, {action: exhaust_regiments, amount: 2}, {action: win_deploy}]}}
      - {name: You trade, facts: {actor: trade, president.madras: you, crown_writers_placed.madras: 1}, expect: {changes: {cubes.you: 7}}}
      - {name: It trades, facts: {actor: trade, treasury.madras: 2, ships.madras: 1, home_port_open.madras: yes, route_regions.madras: 1, lowest_die: 3}, expect: {events: [{action: declare_trade, amount: 2, presidency: madras}]}}

  - name: Tax for a Crown Presidency pays once a turn for each
    settle: tax_to_crown.madras
    facts: &yours {players: 1, cubes.you: 6, cubes.crown: 6, region: madras, governor.madras: you, president.madras: crown, president.bengal: crown,
                   used.tax_to_crown.madras: 0, used.regiment_to_crown.madras: 0}
    cases:
      - {expect: &paid {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {name: Your own Presidency earns nothing, facts: {president.madras: you}, expect: {refused: [tax_to_crown.madras]}}
      - {name: A vacant Presidency earns nothing, facts: {president.madras: vacant}, expect: {refused: [tax_to_crown.madras]}}

  - name: A regiment for a Crown Presidency pays once a turn for each
    settle: regiment_to_crown.madras
    facts: *yours
    cases:
      - {facts: {used.regiment_to_crown.bengal: 1, used.tax_to_crown.madras: 1}, expect: *paid}
      - {facts: {used.regiment_to_crown.madras: 1}, expect: {refused: [regiment_to_crown.madras]}}
      - {facts: {president.madras: you}, expect: {refused: [regiment_to_crown.madras]}}

  - name: A ship for a Crown Presidency pays every time
    ask: your_governorship
    facts: *yours
    buy: [ship_to_crown, ship_to_crown]
    expect: {changes: {cubes.you: 8, cubes.crown: 4}}

  - name: The Governor is the player who is paid
    ask: your_governorship
    facts: {<<: *yours, president.bombay: you, players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, governor.madras: partner}
    buy: [tax_to_crown.madras, ship_to_crown]
    expect: {changes: {cubes.partner: 6, cubes.crown: 2}}

  - name: It Administers with one die fewer each time while it has the dice needed
    ask: administer
    facts: {<<: *madras, region: mysore, climate: lion}
    cases:
      - {name: A failure costs a die too, facts: {lowest_die: 4}, expect: {dice: 2}}
      - {name: It rolls its whole pool, facts: {region: bengal, climate: peacock}, expect: {dice: 4}}
      - {name: Zamindar Taxes add a die, facts: {zamindar_taxes: yes}, expect: {dice: 4}}
      - {name: Three cubes stop it, buy: [skip_administer], expect: {events: [{favor: skip_administer, pay: 3}]}}
      - {name: One more die needed stops the bull, buy: [change_administer_dice], facts: {climate: bull, "choice.change#1": raise}, expect: {events: [{favor: change_administer_dice, pay: 1}]}}

  - name: A success gives the climate's result
    ask: reap
    facts: {<<: *madras, region: mysore, tax_income: 2}
    cases:
      - {name: Tax goes to its Crown Presidency, facts: {climate: stag}, expect: {events: [{action: give, to: madras, amount: 2}]}}
      - {name: A home region's tax goes to its own Presidency, facts: {region: madras}, expect: {events: [{action: give, to: madras, amount: 2}]}}
      - {name: Tax goes to the Balance without a Crown Presidency, facts: {president.madras: you}, expect: {events: [{action: add_to_balance, amount: 2}]}}

  - name: In a vacant Presidency with no region only the Commander acts, and there is no order to change
    ask: order_presidency
    facts: {presidency: madras, president.madras: vacant, commander.madras: crown, chairman: crown,
      acting_order: [hyderabad], control.bombay: none, control.madras: bombay, control.bengal: bengal,
      control.punjab: bengal, control.delhi: bombay, control.maratha: bengal, control.hyderabad: none,
      control.mysore: bengal}
    expect: {events: [{action: queue, actor: army, presidency: madras}], offers: [], changes: {acting_order: [army]}}

  - name: Different gifts to a Crown Presidency earn a cube each
    ask: your_governorship
    facts: {region: madras, players: 1, governor.madras: you,
      president.bombay: you, president.madras: crown, president.bengal: you}
    cases:
      - facts: {used.tax_to_crown.madras: 0, cubes.you: 6, cubes.crown: 6}
        buy: [tax_to_crown.madras, ship_to_crown]
        expect:
          events:
            - {action: favor, favor: tax_to_crown.madras, player: you, get: 1}
            - {action: favor, favor: ship_to_crown, player: you, get: 1}
            - {action: take_your_turn}
      - facts: {used.regiment_to_crown.madras: 0, cubes.you: 4, cubes.crown: 8}
        buy: [regiment_to_crown.madras, ship_to_crown]
        expect:
          events:
            - {action: favor, favor: ship_to_crown, player: you, get: 1}
            - {action: favor, favor: regiment_to_crown.madras, player: you, get: 1}
            - {action: take_your_turn}

  - name: No gift is on offer where the Crown is Governor
    ask: your_governorship
    facts: {governor.mysore: crown, players: 1, region: mysore}
    expect: {offers: []}

  - name: The dice needed may go either way, and only before the roll
    ask: administer
    facts: {region: mysore, players: 1}
    buy: [change_administer_dice]
    cases:
      - name: You pay and then choose the way
        facts: {cubes.you: 2, cubes.crown: 10}
        expect:
          events: [&dice_paid {action: favor, favor: change_administer_dice, player: you, pay: 1}]
          options: [raise, lower]

  - name: Once you have paid it not to Administer, nothing is left to buy
    ask: administer
    facts: {region: mysore, players: 1, cubes.you: 6, cubes.crown: 6}
    buy: [skip_administer]
    expect: {events: [{action: favor, favor: skip_administer, player: you, pay: 3}], offers: []}

  - name: After your Trade the orders and the money must be read again
    ask: take_turn
    facts: {<<: *madras, actor: trade, president.madras: you, crown_writers_placed.madras: 0, balance: 5, filler.madras_1: none}
    expect: {events: [{action: take_your_turn}], changes: {balance: unknown, filler.madras_1: unknown}}

  - name: Only 1758 starts with a Governor's office, and no ship starts unfinished
    ask: lay_out_board
    facts: {players: 1, difficulty: normal, setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
    cases:
      - {facts: {scenario: 1710}, expect: {changes: {formation_order: [], ship_started.bengal: no}}}
      - {facts: {scenario: 1758}, expect: {changes: {formation_order: [bengal], ship_started.bengal: no}}}

  - name: A Governor's gifts earn a cube only in its own Presidency, and only if that is the Crown's
    ask: your_governorship
    facts: {<<: *yours, control.madras: madras, president.bombay: you, used.tax_to_crown.bengal: 0, used.regiment_to_crown.bengal: 0}
    cases:
      - {buy: [tax_to_crown.bengal], expect: {refused: [tax_to_crown.bengal]}}
      - {buy: [regiment_to_crown.bengal], expect: {refused: [regiment_to_crown.bengal]}}
      - {buy: [ship_to_crown], facts: {president.madras: you}, expect: {refused: [ship_to_crown]}}
      - {name: A second tax earns nothing, buy: [tax_to_crown.madras], facts: {used.tax_to_crown.madras: 1}, expect: {refused: [tax_to_crown.madras]}}
      - name: Your partner is paid for a regiment as Governor
        facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, governor.madras: partner}
        buy: [regiment_to_crown.madras]
        expect: {changes: {cubes.partner: 5, cubes.you: 4}}

  - name: Your Administer may change your region and its Presidency, and no other
    ask: your_governorship
    facts: {<<: *madras, region: madras, unrest.madras: no, ship_started.madras: no, balance: 5,
      treasury.madras: 3, ships.madras: 1, regiments.madras: 1, treasury.bombay: 3, ships.bombay: 1, regiments.bombay: 1}
    expect:
      events: [{action: take_your_turn}]
      changes: {governor.madras: unknown, unrest.madras: unknown, ship_started.madras: unknown, balance: unknown,
        treasury.madras: unknown, ships.madras: unknown, regiments.madras: unknown, treasury.bombay: 3, ships.bombay: 1, regiments.bombay: 1}

  - name: A Governor that does not Administer has no dice to change
    ask: administer
    facts: {<<: *madras, region: mysore}
    buy: [skip_administer, change_administer_dice]
    expect: {events: [{favor: skip_administer, pay: 3}], refused: [change_administer_dice]}

  - name: A Governor takes its bonus and then its result, and each tax after the first adds one unrest
    ask: administer
    facts: {<<: *madras, region: mysore, climate: stag}
    cases:
      - facts: {lowest_die: 1, "lowest_die#2": 2}
        expect:
          events: [&bonus {action: take_bonus, amount: 1}, &tax {action: give, amount: 2, to: madras}, *bonus, *tax,
            &unrest {action: stir_unrest, amount: 1, region: mysore}]
      - {name: A catastrophe brings unrest and ends its rolls, facts: {lowest_die: 5}, expect: {events: [*unrest, {action: sack_governor, region: mysore}]}}

  - name: A result is changed once, and to a different one
    ask: reap
    facts: {<<: *madras, region: mysore}
    cases:
      - {buy: [change_administer_result], expect: {options: [ship, regiment]}}
      - facts: {"choice.reward#1": regiment}
        buy: [change_administer_result, change_administer_result]
        expect: {events: [{favor: change_administer_result, pay: 2}, {action: commission}, {action: station, amount: 1}], refused: [change_administer_result]}
