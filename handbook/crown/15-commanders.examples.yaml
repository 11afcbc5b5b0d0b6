# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: A Crown President funds your alliance, most dearly at the bull and stag
    settle: fund_alliance
    facts: &yours {players: 1, cubes.you: 6, cubes.crown: 6, presidency: bombay, commander.bombay: you, president.bombay: crown}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {value: yes, changes: {}}}

  - name: A conquest with a Crown officer pays from the lion on
    settle: conquer_with_crown
    facts: *yours
    cases:
      - {facts: {climate: bull}, expect: {refused: [conquer_with_crown]}}
      - {facts: {climate: stag}, expect: {refused: [conquer_with_crown]}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}

  - name: Pacifying a Crown Presidency pays up to the lion
    settle: pacify_for_crown
    facts: *yours
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {climate: bear}, expect: {refused: [pacify_for_crown]}}
      - {facts: {climate: peacock}, expect: {refused: [pacify_for_crown]}}

  - name: Only a Crown President sells its consent
    settle: fund_alliance
    facts: {<<: *yours, climate: lion, president.bombay: you}
    expect: {refused: [fund_alliance]}

  - name: A free alliance needs no cubes
    settle: fund_alliance
    facts: {<<: *yours, climate: bear, cubes.you: 0, cubes.crown: 12}
    expect: {value: yes, changes: {}}

  - name: The Commander is the player who deals with the Crown
    ask: your_command
    facts: {<<: *yours, climate: lion, players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, commander.bombay: partner}
    buy: [conquer_with_crown, pacify_for_crown]
    expect: {changes: {cubes.partner: 6, cubes.crown: 2}}

  - name: Each alliance serves one Army
    ask: alliance_army
    cases:
      - {facts: {alliance: rajput_prince}, expect: {value: bombay}}
      - {facts: {alliance: sikhs}, expect: {value: bombay}}
      - {facts: {alliance: nizam}, expect: {value: madras}}
      - {facts: {alliance: arcot}, expect: {value: madras}}
      - {facts: {alliance: awadh}, expect: {value: bengal}}
      - {facts: {alliance: jagat_seths}, expect: {value: bengal}}
      - {facts: {alliance: orissa}, expect: {value: bengal}}

  - name: Alliance costs
    ask: alliance_cost
    cases:
      - {facts: {alliance: rajput_prince}, expect: {value: 5}}
      - {facts: {alliance: sikhs}, expect: {value: 3}}
      - {facts: {alliance: nizam}, expect: {value: 3}}
      - {facts: {alliance: arcot}, expect: {value: 4}}
      - {facts: {alliance: awadh}, expect: {value: 4}}
      - {facts: {alliance: jagat_seths}, expect: {value: 4}}
      - {facts: {alliance: orissa}, expect: {value: 2}}

  - name: Alliance strengths
    ask: alliance_strength
    cases:
      - {facts: {alliance: rajput_prince}, expect: {value: 3}}
      - {facts: {alliance: sikhs}, expect: {value: 2}}
      - {facts: {alliance: nizam}, expect: {value: 2}}
      - {facts: {alliance: arcot}, expect: {value: 2}}
      - {facts: {alliance: awadh}, expect: {value: 2}}
      - {facts: {alliance: jagat_seths}, expect: {value: 2}}
      - {facts: {alliance: orissa}, expect: {value: 1}}

  - name: It buys an alliance by climate and Army strength
    ask: local_alliance
    facts: &army
      {climate: lion, players: 1, cubes.you: 6, cubes.crown: 6, presidency: bombay, commander.bombay: crown, president.bombay: crown, treasury.bombay: 5,
       ready_alliances.bombay: 0, ready_officers.crown.bombay: 0, ready_officers.you.bombay: 0, ready_regiments.bombay: 3,
       for_sale.rajput_prince: yes, for_sale.sikhs: yes}
    cases:
      - {facts: {climate: bull}, expect: &nothing {events: []}}
      - {facts: {climate: stag}, expect: *nothing}
      - {name: The lion buys the cheapest, expect: {events: [&sikhs {alliance: sikhs, presidency: bombay}], changes: {treasury.bombay: 2, ready_alliances.bombay: 2, for_sale.sikhs: no}}}
      - {name: The lion needs three, facts: {ready_regiments.bombay: 2}, expect: *nothing}
      - {name: Officers and alliances count as strength, facts: {ready_regiments.bombay: 0, ready_alliances.bombay: 1, ready_officers.crown.bombay: 1, ready_officers.you.bombay: 1}, expect: {events: [*sikhs]}}
      - {name: The bear buys the dearest with two, facts: {climate: bear, ready_regiments.bombay: 2}, expect: {events: [&rajput {alliance: rajput_prince, presidency: bombay}]}}
      - {name: The peacock buys only one, facts: {climate: peacock, ready_regiments.bombay: 2, treasury.bombay: 9}, expect: {events: [*rajput]}}
      - {name: The peacock needs two, facts: {climate: peacock, ready_regiments.bombay: 1}, expect: *nothing}
      - {name: The dearest must be affordable, facts: {climate: bear, treasury.bombay: 4}, expect: {events: [*sikhs]}}
      - {name: The cheapest must be for sale, facts: {for_sale.sikhs: no}, expect: {events: [*rajput]}}
      - {name: None is affordable, facts: {treasury.bombay: 2}, expect: *nothing}
      - {name: You withhold consent, facts: {president.bombay: you}, expect: *nothing}
      - {name: You consent for a cube, facts: {president.bombay: you}, buy: [allow_alliance], expect: {events: [{favor: allow_alliance, get: 1}, *sikhs]}}
      - {name: You pay for an alliance and get nothing for consenting, facts: {climate: bull, president.bombay: you, "choice.alliance#1": sikhs}, buy: [extra_alliance], expect: {events: [{favor: extra_alliance, pay: 2}, *sikhs]}}
      - {name: An extra alliance comes on top of its own, facts: {climate: bear, treasury.bombay: 8, "choice.alliance#1": sikhs}, buy: [extra_alliance], expect: {changes: {treasury.bombay: 0, ready_alliances.bombay: 5, cubes.you: 5}}}
      - {name: You pay for none, buy: [no_alliance], expect: {events: [{favor: no_alliance, pay: 1}]}}
      - {name: You pay for a dearer one instead, facts: {treasury.bombay: 9}, buy: [dearer_alliance], expect: {events: [{favor: dearer_alliance, pay: 1}, *rajput]}}
      - {name: You pay for a cheaper one instead, facts: {climate: bear, treasury.bombay: 9}, buy: [cheaper_alliance], expect: {events: [{favor: cheaper_alliance, pay: 1}, *sikhs]}}
      - {name: You choose between two equally dear, facts: {climate: bear, presidency: bengal, commander.bengal: crown, president.bengal: crown, treasury.bengal: 4, ready_alliances.bengal: 0, ready_officers.crown.bengal: 2, ready_officers.you.bengal: 0, ready_regiments.bengal: 0, for_sale.awadh: yes, for_sale.jagat_seths: yes, for_sale.orissa: yes}, expect: {options: [awadh, jagat_seths]}}

  - name: The price of an extra alliance
    settle: extra_alliance
    facts: {<<: *army, "choice.alliance#1": sikhs}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}

  - name: The price of a dearer alliance
    settle: dearer_alliance
    facts: *army
    cases:
      - {facts: {climate: bull}, expect: {refused: [dearer_alliance]}}
      - {facts: {climate: stag}, expect: {refused: [dearer_alliance]}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: bear}, expect: {refused: [dearer_alliance]}}
      - {facts: {climate: peacock}, expect: {refused: [dearer_alliance]}}

  - name: The price of a cheaper alliance
    settle: cheaper_alliance
    facts: *army
    cases:
      - {facts: {climate: bull}, expect: {refused: [cheaper_alliance]}}
      - {facts: {climate: stag}, expect: {refused: [cheaper_alliance]}}
      - {facts: {climate: lion}, expect: {refused: [cheaper_alliance]}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}

  - name: The price of no alliance
    settle: no_alliance
    facts: *army
    cases:
      - {facts: {climate: bull}, expect: {refused: [no_alliance]}}
      - {facts: {climate: stag}, expect: {refused: [no_alliance]}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}

  - name: No alliance is sold only in a Crown Presidency
    settle: no_alliance
    facts: {<<: *army, president.bombay: you}
    expect: {refused: [no_alliance]}

  - name: The borders of India
    ask: neighbours
    cases:
      - {facts: {region: punjab}, expect: {value: [delhi, bombay]}}
      - {facts: {region: delhi}, expect: {value: [punjab, bombay, maratha, bengal]}}
      - {facts: {region: bombay}, expect: {value: [punjab, delhi, maratha, hyderabad, mysore]}}
      - {facts: {region: maratha}, expect: {value: [delhi, bombay, hyderabad, bengal]}}
      - {facts: {region: bengal}, expect: {value: [delhi, maratha]}}
      - {facts: {region: hyderabad}, expect: {value: [bombay, maratha, mysore, madras]}}
      - {facts: {region: mysore}, expect: {value: [bombay, hyderabad, madras]}}
      - {facts: {region: madras}, expect: {value: [hyderabad, mysore]}}

  - name: Dice needed outside the Company's regions
    ask: deploy_dice
    facts: {company_region: no}
    cases:
      - {facts: {climate: bull}, expect: {value: 6}}
      - {facts: {climate: stag}, expect: {value: 5}}
      - {facts: {climate: lion}, expect: {value: 4}}
      - {facts: {climate: bear}, expect: {value: 3}}
      - {facts: {climate: peacock}, expect: {value: 2}}

  - name: Dice needed in a Company region
    ask: deploy_dice
    facts: {company_region: yes}
    cases:
      - {facts: {climate: bull}, expect: {value: 2}}
      - {facts: {climate: stag}, expect: {value: 3}}
      - {facts: {climate: lion}, expect: {value: 4}}
      - {facts: {climate: bear}, expect: {value: 5}}
      - {facts: {climate: peacock}, expect: {value: 6}}

  - name: Bear and peacock deploy again
    ask: deploys_again
    cases:
      - {facts: {climate: bull}, expect: {value: no}}
      - {facts: {climate: stag}, expect: {value: no}}
      - {facts: {climate: lion}, expect: {value: no}}
      - {facts: {climate: bear}, expect: {value: yes}}
      - {facts: {climate: peacock}, expect: {value: yes}}

  - name: Bull and stag reopen orders before they conquer
    ask: choose_target
    facts: &india
      {<<: *army, climate: bull, ready_regiments.bombay: 7, region_order: [madras, bengal, mysore, delhi, punjab, maratha, hyderabad, bombay],
       control.bombay: bombay, control.madras: none, control.bengal: none, control.punjab: none, control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none,
       closed_orders.bombay: 0, closed_orders.madras: 0, closed_orders.bengal: 0, closed_orders.punjab: 0, closed_orders.delhi: 0, closed_orders.maratha: 0, closed_orders.hyderabad: 0, closed_orders.mysore: 0,
       unrest.bombay: no, unrest.madras: no, unrest.bengal: no, unrest.punjab: no, unrest.delhi: no, unrest.maratha: no, unrest.hyderabad: no, unrest.mysore: no,
       defence.bombay: 1, defence.madras: 1, defence.bengal: 1, defence.punjab: 1, defence.delhi: 1, defence.maratha: 1, defence.hyderabad: 1, defence.mysore: 1, lowest_die: 3}
    cases:
      - {name: Home comes first, facts: {closed_orders.bombay: 1, control.delhi: bombay, closed_orders.delhi: 2}, expect: {events: [{action: target, region: bombay}, {action: exhaust_regiments, amount: 2}]}}
      - {name: Its other regions come next, facts: {climate: stag, control.punjab: bombay, closed_orders.punjab: 1}, expect: {events: [{action: target, region: punjab}, {action: exhaust_regiments, amount: 3}]}}
      - {name: An unconquered home with closed orders comes first too, facts: {control.bombay: none, closed_orders.bombay: 1, control.delhi: bombay, closed_orders.delhi: 1}, expect: {events: [{action: target, region: bombay}, {action: exhaust_regiments, amount: 7}]}}
      - {name: Closed orders beat an open unconquered home, facts: {control.bombay: none, control.delhi: bombay, closed_orders.delhi: 1}, expect: {events: [{action: target, region: delhi}, {action: exhaust_regiments, amount: 2}]}}
      - {name: It conquers its home before a neighbour, facts: {control.bombay: none, control.delhi: bombay}, expect: {events: [{action: target, region: bombay}, {action: exhaust_regiments, amount: 7}]}}
      - {name: The AI card picks among neighbours, facts: {climate: stag}, expect: {events: [{action: target, region: mysore}, {action: exhaust_regiments, amount: 6}]}}
      - {name: It passes over a target out of reach, facts: {defence.mysore: 2}, expect: {events: [{action: target, region: delhi}, {action: exhaust_regiments, amount: 7}]}}
      - {name: Another Presidency's region is left alone, facts: {control.mysore: madras, closed_orders.mysore: 1}, expect: {events: [{action: target, region: delhi}, {action: exhaust_regiments, amount: 7}]}}
      - {name: Another Presidency's home is left alone, facts: {control.mysore: bombay}, expect: {events: [{action: target, region: delhi}, {action: exhaust_regiments, amount: 7}]}}
      - {name: Unrest alone does not draw it, facts: {unrest.bombay: yes}, expect: {events: [{action: target, region: mysore}, {action: exhaust_regiments, amount: 7}]}}
      - {name: You name a region with unrest, facts: {unrest.bombay: yes, "choice.region#1": bombay}, buy: [name_target], expect: {events: [{favor: name_target, pay: 2}, {action: target, region: bombay}, {action: exhaust_regiments, amount: 2}]}}
      - {name: You may name only a legal target, facts: {control.mysore: madras, closed_orders.mysore: 1}, buy: [name_target], expect: {options: [punjab, delhi, maratha, hyderabad]}}
      - {name: It cannot march from another Presidency's border, facts: {control.bombay: none, defence.bombay: 3, control.madras: madras}, expect: *nothing}
      - {name: Nothing is in reach, facts: {ready_regiments.bombay: 6}, expect: *nothing}

  - name: Lion, bear and peacock conquer before they reopen orders
    ask: choose_target
    facts: {<<: *india, climate: lion}
    cases:
      - {name: An unconquered home comes first, facts: {control.bombay: none, control.delhi: bombay, closed_orders.delhi: 1}, expect: {events: [{action: target, region: bombay}, {action: exhaust_regiments, amount: 5}]}}
      - {name: A neighbour beats closed orders, facts: {climate: bear, closed_orders.bombay: 1}, expect: {events: [{action: target, region: mysore}, {action: exhaust_regiments, amount: 4}]}}
      - {name: The peacock needs only two dice, facts: {climate: peacock, defence.mysore: 5}, expect: {events: [{action: target, region: mysore}, {action: exhaust_regiments, amount: 7}]}}
      - {name: Closed orders come last, facts: {ready_regiments.bombay: 4, closed_orders.bombay: 1}, expect: {events: [{action: target, region: bombay}, {action: exhaust_regiments, amount: 4}]}}
      - {name: Nothing is in reach, facts: {ready_regiments.bombay: 4}, expect: *nothing}

  - name: It exhausts alliances, Crown officers, player officers and then regiments
    ask: deploy_in
    facts: {<<: *army, region: bombay, control.bombay: none, defence.bombay: 2, ready_alliances.bombay: 2, ready_officers.crown.bombay: 1, ready_officers.you.bombay: 2}
    cases:
      - {facts: {lowest_die: 2}, expect: {events: [&home {action: target, region: bombay}, {action: exhaust_alliances, amount: 2}, {action: exhaust_officers, family: crown, amount: 1}, {action: exhaust_officers, family: you, amount: 2}, {action: exhaust_regiments, amount: 1}, &won {action: win_deploy}], changes: {ready_regiments.bombay: 2}}}
      - {name: It rolls the dice left after the penalty, expect: {dice: 4}}
      - {name: It stops at the dice needed, facts: {climate: peacock, lowest_die: 4}, expect: {changes: {ready_alliances.bombay: 0, ready_officers.crown.bombay: 0, ready_officers.you.bombay: 1}}}
      - {name: Alliances may overshoot, facts: {climate: peacock, ready_alliances.bombay: 5}, expect: {dice: 3}}
      - {name: A Company region has no penalty, facts: {climate: bull, control.bombay: bombay, lowest_die: 3}, expect: {events: [*home, {action: exhaust_alliances, amount: 2}]}}
      - {name: A catastrophe costs it the command, facts: {climate: peacock, defence.bombay: 0, lowest_die: 5}, expect: {events: [*home, {action: exhaust_alliances}, {action: sack_commander, presidency: bombay}], changes: {commander.bombay: vacant}}}
      - {name: A swap costs its strength, facts: {climate: peacock, defence.bombay: 0, swapped: 2, lowest_die: 1}, buy: [swap_pieces], expect: {events: [*home, {action: exhaust_alliances}, {favor: swap_pieces, pay: 2}, {action: swap, amount: 2}, *won]}}
      - {name: Both players' officers go before regiments, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, button: you, ready_officers.partner.bombay: 1, lowest_die: 3}, expect: {changes: {ready_officers.you.bombay: 0, ready_officers.partner.bombay: 0}}}
      - {name: The penalty is the target's and not its home's, facts: {region: mysore, control.bombay: bombay, control.mysore: none, defence.mysore: 1, ready_alliances.bombay: 0, ready_officers.crown.bombay: 0, ready_officers.you.bombay: 0, ready_regiments.bombay: 6, lowest_die: 3}, expect: {events: [&mysore {action: target, region: mysore}, {action: exhaust_regiments, amount: 5}]}}

  - name: Only bear and peacock deploy again unasked
    ask: deploy
    facts:
      {<<: *india, ready_regiments.bombay: 10,
       "control.mysore#2": bombay, "closed_orders.mysore#2": 0, "unrest.mysore#2": no,
       "control.delhi#2": bombay, "closed_orders.delhi#2": 0, "unrest.delhi#2": no}
    cases:
      - {name: The lion stops, facts: {climate: lion, lowest_die: 1}, expect: {events: [*mysore, &five {amount: 5}, *won]}}
      - {name: The bear goes on until it is too weak, facts: {climate: bear, lowest_die: 1, "lowest_die#2": 1}, expect: {events: [*mysore, &four {amount: 4}, *won, &delhi {action: target, region: delhi}, *four, *won]}}
      - {name: After a failure it tries the same region, facts: {climate: bear, "lowest_die#2": 1}, expect: {events: [*mysore, *four, *mysore, *four, *won]}}
      - {name: The bear tries its home twice, facts: {climate: bear, control.bombay: none, "lowest_die#2": 3}, expect: {events: [*home, *four, *home, *four]}}
      - {name: You pay the lion to try its home again, facts: {climate: lion, control.bombay: none, "lowest_die#2": 3}, buy: [deploy_again], expect: {events: [*home, *five, {favor: deploy_again, pay: 1}, *home, *five]}}
      - {name: You pay the bear to leave its home alone, facts: {climate: bear, control.bombay: none}, buy: [stop_deploying], expect: {events: [*home, *four, {favor: stop_deploying, pay: 1}]}}
      - {name: A catastrophe at home stops it, facts: {climate: bear, control.bombay: none, lowest_die: 5}, expect: {events: [*home, *four, {action: sack_commander}]}}
      - {name: A catastrophe stops it, facts: {climate: peacock, lowest_die: 6}, expect: {events: [*mysore, {amount: 3}, {action: sack_commander}]}}
      - {name: You pay the lion to go on, facts: {climate: lion, lowest_die: 1, "lowest_die#2": 1}, buy: [deploy_again], expect: {events: [*mysore, *five, *won, {favor: deploy_again, pay: 1}, *delhi, *five, *won]}}
      - {name: You pay the bear to stop, facts: {climate: bear, lowest_die: 1}, buy: [stop_deploying], expect: {events: [*mysore, *four, *won, {favor: stop_deploying, pay: 1}]}}
      - {name: One die fewer brings a target in reach, facts: {ready_regiments.bombay: 6, "choice.change#1": lower}, buy: [change_deploy_dice], expect: {events: [{favor: change_deploy_dice, pay: 1}, *mysore, {amount: 6}]}}
      - {name: One die more keeps it at home, facts: {ready_regiments.bombay: 7, "choice.change#1": raise}, buy: [change_deploy_dice], expect: {events: [{favor: change_deploy_dice, pay: 1}]}}

  - name: The price of another Deploy
    settle: deploy_again
    facts: *india
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: bear}, expect: {refused: [deploy_again]}}
      - {facts: {climate: peacock}, expect: {refused: [deploy_again]}}

  - name: The price of stopping it
    settle: stop_deploying
    facts: *india
    cases:
      - {facts: {climate: bull}, expect: {refused: [stop_deploying]}}
      - {facts: {climate: stag}, expect: {refused: [stop_deploying]}}
      - {facts: {climate: lion}, expect: {refused: [stop_deploying]}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 5, cubes.crown: 7}}}

  - name: It buys its alliance and then deploys with it
    ask: crown_command
    facts: {<<: *india, climate: lion, ready_regiments.bombay: 3, lowest_die: 1}
    expect:
      events: [*sikhs, *mysore, {action: exhaust_alliances, amount: 2}, {action: exhaust_regiments, amount: 3}, *won]

  - name: A cube won by a conquest comes too late to fund the alliance before it
    ask: your_command
    facts: {presidency: bombay, players: 2, commander.bombay: partner, climate: lion, president.bombay: crown,
      cubes.partner: 0, cubes.crown: 8, cubes.you: 4,
      control.bombay: none, control.madras: none, control.bengal: none, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none}
    buy: [fund_alliance, conquer_with_crown]
    expect:
      events: [{favor: conquer_with_crown, player: partner, get: 1},
        &command {action: command_army, presidency: bombay}]
      refused: [fund_alliance]
      changes: {cubes.partner: 1, cubes.crown: 7, cubes.you: 4, control.bombay: unknown, control.punjab: unknown,
        control.delhi: unknown, control.maratha: unknown, control.hyderabad: unknown, control.mysore: unknown}

  - name: At the bear and peacock a Crown President funds the Commander's alliance for nothing
    ask: your_command
    facts: {presidency: bombay, players: 2, commander.bombay: partner, president.bombay: crown, cubes.partner: 1}
    buy: [fund_alliance]
    cases:
      - facts: {climate: bear, cubes.crown: 8, cubes.you: 3}
        expect: &funded {events: [{favor: fund_alliance, player: partner, pay: 0}, *command]}
      - {facts: {climate: peacock, cubes.crown: 7, cubes.you: 4}, expect: *funded}

  - name: The lion pays a cube for a conquest and another for pacifying
    ask: your_command
    facts: {presidency: bombay, players: 1, commander.bombay: you, climate: lion, cubes.you: 3, cubes.crown: 9}
    buy: [conquer_with_crown, pacify_for_crown]
    expect:
      events: [{favor: conquer_with_crown, player: you, get: 1}, {favor: pacify_for_crown, player: you, get: 1},
        *command]

  - name: At the lion an Army of two neither buys an alliance nor deploys
    ask: crown_command
    facts: {presidency: madras, climate: lion, players: 1, commander.madras: you, ready_alliances.madras: 0,
      ready_officers.crown.madras: 1, ready_officers.you.madras: 0, ready_regiments.madras: 1,
      control.bombay: none, control.madras: bombay, control.bengal: bombay, control.punjab: none,
      control.delhi: madras, control.maratha: bengal, control.hyderabad: bombay, control.mysore: bengal,
      defence.punjab: 2, closed_orders.delhi: 2}
    cases:
      - {expect: *nothing}
      - name: With no region in reach there is no target to name
        facts: {commander.madras: crown}
        expect: {events: [], offers: [extra_alliance, change_deploy_dice]}

  - name: The alliance favors on offer depend on who is President and on what is for sale
    ask: local_alliance
    facts: {presidency: bombay, players: 1, ready_alliances.bombay: 0, ready_officers.crown.bombay: 0,
      ready_officers.you.bombay: 0, president.bombay: crown}
    cases:
      - name: It waits for your consent, and has no cheaper alliance to offer
        facts: {climate: peacock, players: 2, ready_alliances.bombay: 1, ready_officers.crown.bombay: 2,
          ready_officers.partner.bombay: 1, ready_regiments.bombay: 0, treasury.bombay: 8,
          for_sale.rajput_prince: yes, for_sale.sikhs: no, president.bombay: you, commander.bombay: you}
        expect: {events: [], offers: [extra_alliance, allow_alliance]}
      - name: Its own President consents unless you pay for no alliance
        facts: {climate: bear, ready_regiments.bombay: 2, treasury.bombay: 5,
          for_sale.rajput_prince: yes, for_sale.sikhs: no}
        expect:
          events: [{action: buy_alliance, alliance: rajput_prince, presidency: bombay}]
          offers: [extra_alliance, no_alliance]
      - name: Once you pay for no alliance there is no dearer one to ask for
        facts: {climate: lion, ready_regiments.bombay: 3, cubes.you: 1, cubes.crown: 11}
        buy: [no_alliance]
        expect: {events: [{favor: no_alliance, player: you, pay: 1}], offers: [extra_alliance]}

  - name: An alliance needs the consent of a President
    ask: seek_alliance
    facts: {alliance: awadh, presidency: bengal}
    cases:
      - name: Nobody can consent for a vacant Presidency
        facts: {players: 2, president.bengal: vacant}
        expect: {events: [], offers: []}
      - name: Your consent earns one cube, once
        facts: {president.bengal: you, players: 1, cubes.you: 1, cubes.crown: 11}
        buy: [allow_alliance]
        expect:
          events: [{favor: allow_alliance, player: you, get: 1},
            {action: buy_alliance, alliance: awadh, presidency: bengal}]
          offers: []

  - name: An alliance that you pay for leaves the market and is bought from the Presidency's treasury
    ask: local_alliance
    buy: [extra_alliance]
    cases:
      - name: The treasury just covers it
        facts: {presidency: bombay, players: 1, climate: bull, treasury.bombay: 5, for_sale.rajput_prince: yes,
          for_sale.sikhs: yes, cubes.you: 7, cubes.crown: 5, "choice.alliance#1": rajput_prince}
        expect:
          events: [{favor: extra_alliance, player: you, pay: 2},
            {action: buy_your_alliance, alliance: rajput_prince, presidency: bombay}]
          changes: {for_sale.rajput_prince: no, treasury.bombay: 0}
      - name: Having paid, you must consent to its own alliance too, and earn nothing
        facts: {presidency: madras, players: 1, climate: peacock, treasury.madras: 7, for_sale.nizam: yes,
          for_sale.arcot: yes, cubes.you: 8, cubes.crown: 4, "choice.alliance#1": nizam, ready_alliances.madras: 2,
          ready_officers.crown.madras: 0, ready_officers.you.madras: 6, ready_regiments.madras: 0,
          president.madras: you}
        expect:
          events: [{favor: extra_alliance, player: you, pay: 1},
            {action: buy_your_alliance, alliance: nizam, presidency: madras},
            {action: buy_alliance, alliance: arcot, presidency: madras}]
          offers: [extra_alliance]
          changes: {for_sale.nizam: no, for_sale.arcot: no, ready_alliances.madras: 6, treasury.madras: 0}

  - name: Punjab borders no Company region while Bombay and Delhi are unconquered
    ask: borders_company
    facts: {region: punjab, control.bombay: none, control.delhi: none}
    expect: {value: no}

  - name: A lowered number of dice holds for its second Deploy too
    ask: deploy
    facts: {presidency: bengal, players: 2, cubes.you: 0, cubes.partner: 3, cubes.crown: 9, "choice.change#1": lower,
      climate: peacock, ready_alliances.bengal: 6, ready_officers.crown.bengal: 4, ready_officers.you.bengal: 0,
      ready_officers.partner.bengal: 2, ready_regiments.bengal: 2, commander.bengal: crown,
      control.bombay: madras, control.madras: bengal, control.bengal: madras, control.punjab: bombay,
      control.delhi: none, control.maratha: bombay, control.hyderabad: bombay, control.mysore: none,
      closed_orders.madras: 1, defence.mysore: 2, lowest_die: 4}
    buy: [change_deploy_dice]
    expect:
      events: [{favor: change_deploy_dice, player: partner, pay: 1},
        *mysore, {action: exhaust_alliances, amount: 6, presidency: bengal},
        *mysore, {action: exhaust_officers, amount: 3, family: crown, presidency: bengal}]
      changes: {ready_officers.crown.bengal: 1}
      dice: 1

  - name: Your officers stay ready when an alliance and a Crown officer make up the dice
    ask: deploy
    facts: {presidency: bombay, climate: bull, players: 1, commander.bombay: you, ready_alliances.bombay: 1,
      ready_officers.crown.bombay: 1, ready_officers.you.bombay: 2, ready_regiments.bombay: 2,
      control.bombay: bombay, control.madras: none, control.bengal: madras, control.punjab: bengal,
      control.delhi: bengal, control.maratha: bombay, control.hyderabad: bengal, control.mysore: none,
      closed_orders.bombay: 0, unrest.bombay: no, closed_orders.maratha: 2, defence.mysore: 0}
    expect:
      events: [{action: target, region: maratha}, {action: exhaust_alliances, amount: 1, presidency: bombay},
        {action: exhaust_officers, amount: 1, family: crown, presidency: bombay}]
      changes: {ready_alliances.bombay: 0, ready_officers.you.bombay: 2}
      dice: 2

  - name: It does not deploy when its only legal target has unrest but no closed order
    ask: choose_target
    facts: {players: 2, control.bombay: madras}
    cases:
      - facts: {presidency: bengal, climate: stag, ready_alliances.bengal: 2, ready_officers.crown.bengal: 0,
          ready_officers.you.bengal: 1, ready_officers.partner.bengal: 1, ready_regiments.bengal: 1,
          control.madras: madras, control.bengal: madras, control.punjab: none, control.delhi: none,
          control.maratha: madras, control.hyderabad: bengal, control.mysore: bombay,
          closed_orders.hyderabad: 0, unrest.hyderabad: yes}
        expect: *nothing
      - facts: {presidency: bombay, climate: peacock, ready_alliances.bombay: 0, ready_officers.crown.bombay: 6,
          ready_officers.you.bombay: 5, ready_officers.partner.bombay: 0, ready_regiments.bombay: 2,
          control.madras: bengal, control.bengal: bengal, control.punjab: bengal, control.delhi: madras,
          control.maratha: bengal, control.hyderabad: madras, control.mysore: bombay,
          closed_orders.mysore: 0, unrest.mysore: yes}
        expect: *nothing

  - name: The bear takes the AI card's first neighbour and exhausts only the Crown officers that it needs
    ask: choose_target
    facts: {presidency: bombay, climate: bear, players: 1, ready_alliances.bombay: 0, ready_officers.crown.bombay: 4,
      ready_officers.you.bombay: 2, ready_regiments.bombay: 2,
      control.bombay: bengal, control.madras: none, control.bengal: bengal, control.punjab: none,
      control.delhi: bombay, control.maratha: bombay, control.hyderabad: none, control.mysore: madras,
      defence.punjab: 4, defence.hyderabad: 0, closed_orders.delhi: 0, unrest.delhi: yes, closed_orders.maratha: 2,
      region_order: [mysore, maratha, delhi, hyderabad, punjab, madras, bengal, bombay]}
    expect:
      events: [{action: target, region: hyderabad},
        {action: exhaust_officers, amount: 3, family: crown, presidency: bombay}]
      changes: {ready_officers.crown.bombay: 1, ready_officers.you.bombay: 2}
      dice: 3

  - name: After a swap that Army's ready pieces must be counted again, and the dice stay the same
    ask: deploy_in
    facts: {region: hyderabad, presidency: madras, control.hyderabad: madras, climate: peacock, players: 2,
      cubes.you: 1, cubes.partner: 2, cubes.crown: 9, swapped: 1, "choice.player#1": partner, "swapped#2": 2,
      ready_alliances.madras: 1, ready_officers.crown.madras: 5, ready_officers.you.madras: 1,
      ready_officers.partner.madras: 1, ready_regiments.madras: 2}
    buy: [swap_pieces, swap_pieces]
    expect:
      events: [{action: target, region: hyderabad}, {action: exhaust_alliances, amount: 1, presidency: madras},
        {action: exhaust_officers, amount: 5, family: crown, presidency: madras},
        {favor: swap_pieces, player: partner, pay: 1}, {action: swap, amount: 1}]
      changes: {ready_alliances.madras: unknown, ready_officers.crown.madras: unknown,
        ready_officers.you.madras: unknown, ready_officers.partner.madras: unknown, ready_regiments.madras: unknown}
      dice: 6

  - name: An Army with no ready piece has no strength
    ask: army_strength
    facts: {presidency: bengal, players: 1, ready_alliances.bengal: 0, ready_officers.crown.bengal: 0,
      ready_officers.you.bengal: 0, ready_regiments.bengal: 0}
    expect: {value: 0}

  - name: With no alliance or officer ready, regiments make up all the dice
    ask: deploy_in
    facts: {region: madras, presidency: madras, control.madras: madras, closed_orders.madras: 1, climate: peacock,
      players: 2, ready_alliances.madras: 0, ready_officers.crown.madras: 0, ready_officers.you.madras: 0,
      ready_officers.partner.madras: 0, ready_regiments.madras: 6}
    cases:
      - facts: {lowest_die: 1}
        expect:
          events: [{action: target, region: madras}, {action: exhaust_regiments, amount: 6, presidency: madras},
            {action: win_deploy, region: madras}]
      - name: It stops to roll six dice
        expect:
          events: [{action: target, region: madras}, {action: exhaust_regiments, amount: 6, presidency: madras}]
          dice: 6

  - name: Exhausted officers and regiments add no strength
    ask: army_strength
    facts: {presidency: bengal, players: 1, ready_alliances.bengal: 0, officers.crown.bengal: 3, spent_officers.crown.bengal: 1,
      officers.you.bengal: 1, spent_officers.you.bengal: 0, regiments.bengal: 4, spent_regiments.bengal: 3}
    expect: {value: 4}

  - name: The game starts with every alliance for sale, no piece exhausted and no unrest
    ask: lay_out_board
    facts: &setup {players: 1, scenario: 1710, difficulty: normal, setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
    expect: {changes: {for_sale.sikhs: yes, ready_alliances.bombay: 0, spent_officers.crown.bombay: 0, spent_regiments.bombay: 0, unrest.bombay: no}}

  - name: In 1710 Delhi, Punjab and Maratha defend as one empire
    ask: lay_out_board
    facts: *setup
    expect: {changes: {in_empire.punjab: yes, in_empire.bombay: no, defence.punjab: 3, defence.delhi: 3, defence.bombay: 1}}

  - name: A Crown President funds only an alliance that its treasury covers
    settle: fund_alliance
    facts: {<<: *yours, climate: lion, for_sale.rajput_prince: yes, for_sale.sikhs: yes}
    cases:
      - {facts: {treasury.bombay: 2}, expect: {refused: [fund_alliance]}}
      - {facts: {treasury.bombay: 3}, expect: {value: yes}}

  - name: A conquest pays only in an Army with a Crown officer
    settle: conquer_with_crown
    facts: {<<: *yours, climate: lion}
    cases:
      - {facts: {officers.crown.bombay: 0}, expect: {refused: [conquer_with_crown]}}
      - {facts: {officers.crown.bombay: 1}, expect: {value: yes}}

  - name: Pacifying pays only in a Crown Presidency with a Crown writer
    settle: pacify_for_crown
    facts: {<<: *yours, climate: lion, crown_writers.bombay: 1}
    cases:
      - {expect: {value: yes}}
      - {facts: {crown_writers.bombay: 0}, expect: {refused: [pacify_for_crown]}}
      - {facts: {president.bombay: you}, expect: {refused: [pacify_for_crown]}}

  - name: Your Deploys may change the map, the Army and the money
    ask: your_command
    facts: {<<: *yours, climate: lion, control.delhi: none, treasury.bombay: 5, order_closed.delhi_2: yes, unrest.bombay: yes,
      defence.delhi: 3, in_empire.delhi: yes, formation_order: [bombay], crown_treasury: 4,
      officers.crown.bombay: 1, officers.you.bombay: 2, officers.you.madras: 1}
    expect:
      changes: {control.delhi: unknown, commander.bombay: unknown, treasury.bombay: unknown, order_closed.delhi_2: unknown, unrest.bombay: unknown,
        defence.delhi: unknown, in_empire.delhi: unknown, formation_order: unknown, crown_treasury: unknown,
        officers.crown.bombay: unknown, officers.you.bombay: unknown, officers.you.madras: 1}

  - name: Only a Deploy brings losses and loot to count
    ask: crown_command
    facts: {<<: *india, crown_treasury: 4, officers.crown.bombay: 0, officers.you.bombay: 0, lowest_die: 1}
    cases:
      - {expect: {changes: {crown_treasury: unknown, officers.crown.bombay: unknown, officers.you.bombay: unknown}}}
      - {facts: {ready_regiments.bombay: 1}, expect: {events: [], changes: {}}}

  - name: No cube buys an alliance where there is no President to consent
    ask: local_alliance
    facts: {<<: *army, president.bombay: vacant}
    cases:
      - {buy: [extra_alliance], expect: {events: [], refused: [extra_alliance]}}
      - {buy: [dearer_alliance], expect: {events: [], refused: [dearer_alliance]}}
      - {buy: [cheaper_alliance], facts: {climate: bear}, expect: {events: [], refused: [cheaper_alliance]}}

  - name: Paying for no alliance leaves none to make dearer or cheaper
    ask: local_alliance
    facts: *army
    cases:
      - {buy: [no_alliance, dearer_alliance], expect: {events: [{favor: no_alliance}], refused: [dearer_alliance]}}
      - {buy: [no_alliance, cheaper_alliance], facts: {climate: bear}, expect: {events: [{favor: no_alliance}], refused: [cheaper_alliance]}}

  - name: The Button stays when only one player has an officer to exhaust
    ask: deploy_in
    facts: &shared {<<: *army, region: bombay, control.bombay: bombay, players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, button: partner, lowest_die: 3}
    cases:
      - facts: {ready_officers.you.bombay: 5, ready_officers.partner.bombay: 0}
        expect: {events: [*home, {action: exhaust_officers, family: you, amount: 4}], changes: {button: partner}}

  - name: The Button passes only when some player's officer is spared
    ask: deploy_in
    facts: *shared
    cases:
      - {facts: {ready_officers.you.bombay: 2, ready_officers.partner.bombay: 2}, expect: {changes: {ready_officers.you.bombay: 0, ready_officers.partner.bombay: 0, button: partner}}}
      - {facts: {ready_officers.you.bombay: 4, ready_officers.partner.bombay: 1}, expect: {changes: {ready_officers.you.bombay: 1, ready_officers.partner.bombay: 0, button: you}}}

  - name: A swap needs as much strength exhausted and as much ready
    ask: deploy_in
    facts: {<<: *army, climate: bull, region: bombay, control.bombay: bombay, ready_regiments.bombay: 4, swapped: 2, lowest_die: 3,
      spent_officers.crown.bombay: 0, spent_regiments.bombay: 0}
    buy: [swap_pieces]
    cases:
      - {expect: {changes: {cubes.you: 4, spent_officers.crown.bombay: unknown, spent_regiments.bombay: unknown}}}
      - {facts: {ready_regiments.bombay: 3}, expect: {refused: [swap_pieces]}}
      - {facts: {ready_regiments.bombay: 6, swapped: 3}, expect: {refused: [swap_pieces]}}

  - name: A victory opens the region's orders and ends its unrest
    ask: deploy_in
    facts: {<<: *army, region: bombay, ready_regiments.bombay: 5, lowest_die: 1, unrest.bombay: yes, closed_orders.bombay: 2,
      order_closed.bombay_1: yes, order_closed.bombay_2: yes, order_closed.delhi_2: yes, defence.delhi: 3, in_empire.delhi: yes}
    cases:
      - name: A Company region keeps its Governor
        facts: {control.bombay: bombay, governor.bombay: you, formation_order: [bombay]}
        expect:
          changes: {unrest.bombay: no, closed_orders.bombay: 0, order_closed.bombay_1: no, order_closed.bombay_2: no, order_closed.delhi_2: yes,
            governor.bombay: you, formation_order: [bombay], defence.delhi: 3, in_empire.delhi: yes}
      - name: A conquered region's office starts vacant
        facts: {control.bombay: none, defence.bombay: 1, formation_order: []}
        expect: {changes: {control.bombay: bombay, governor.bombay: vacant, formation_order: [bombay]}}

  - name: A Commander lost to a catastrophe cannot be paid to deploy again
    ask: deploy
    facts: {<<: *india, climate: lion, ready_regiments.bombay: 10, lowest_die: 6}
    buy: [deploy_again]
    expect: {events: [*mysore, *five, {action: sack_commander}], refused: [deploy_again]}
