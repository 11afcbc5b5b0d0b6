# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Each gift to the Crown earns a cube
    ask: your_governing
    facts: &solo {players: 1, cubes.you: 6, cubes.crown: 6, director: you, governor_general: yes, president.bombay: crown,
      president.madras: you, president.bengal: crown}
    cases:
      - {buy: [fund_crown_office], expect: {events: [{action: favor, favor: fund_crown_office, get: 1}, {action: take_your_turn}], changes: {cubes.you: 7, cubes.crown: 5}}}
      - {buy: [govern_regiment], expect: {events: [{action: favor, favor: govern_regiment, get: 1}, {action: take_your_turn}], changes: {cubes.you: 7, cubes.crown: 5}}}
      - {buy: [govern_ship], expect: {events: [{action: favor, favor: govern_ship, get: 1}, {action: take_your_turn}], changes: {cubes.you: 7, cubes.crown: 5}}}
      - {name: They repeat, buy: [govern_regiment, govern_regiment], expect: {changes: {cubes.you: 8, cubes.crown: 4}}}

  - name: The bull needs the most dice
    ask: govern_dice
    cases:
      - {facts: {climate: bull}, expect: {value: 5}}
      - {facts: {climate: stag}, expect: {value: 3}}
      - {facts: {climate: lion}, expect: {value: 3}}
      - {facts: {climate: bear}, expect: {value: 3}}
      - {facts: {climate: peacock}, expect: {value: 2}}

  - name: The climate picks the result
    ask: govern_result
    cases:
      - {facts: {climate: bull}, expect: {value: tax}}
      - {facts: {climate: stag}, expect: {value: tax}}
      - {facts: {climate: lion}, expect: {value: ship}}
      - {facts: {climate: bear}, expect: {value: regiment}}
      - {facts: {climate: peacock}, expect: {value: regiment}}

  - name: It Governs until it succeeds or cannot pay for the dice
    ask: govern
    facts: {<<: *solo, director: crown, treasury.director: 7, lowest_die: 2, tax_income: 5, presidency_order: [bengal,
      madras, bombay], region_order: [madras, mysore, bombay, punjab, delhi, maratha, hyderabad, bengal],
      control.bombay: none, control.madras: none, control.bengal: bengal, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none}
    cases:
      - {name: Without a Company region there is nothing to Govern, facts: {climate: lion, control.bengal: none}, expect: {events: []}}

  - name: Tax goes evenly to Crown Presidencies and the rest to the Balance
    ask: share_tax
    facts: {<<: *solo, presidency_order: [bengal, madras, bombay]}
    cases:
      - {facts: {tax_income: 8, president.madras: crown}, expect: {events: [{action: give, to: bengal, amount: 2}, {action: give, to: madras, amount: 2}, {action: give, to: bombay, amount: 2}, {action: add_to_balance, amount: 2}]}}
      - {facts: {tax_income: 4}, expect: {events: [{action: give, to: bengal, amount: 2}, {action: give, to: bombay, amount: 2}]}}
      - {name: Too little to share, facts: {tax_income: 1}, expect: {events: [{action: add_to_balance, amount: 1}]}}
      - {name: The Crown has no Presidency, facts: {tax_income: 5, president.bombay: you, president.madras: you, president.bengal: vacant}, expect: {events: [{action: add_to_balance, amount: 5}]}}

  - name: A player who is Director of Trade is not Governor General
    ask: you_govern
    facts: {director: partner, governor_general: no}
    expect: {value: no}

  - name: Different gifts in one turn earn a cube each
    ask: your_governing
    facts: *solo
    cases:
      - buy: [govern_regiment, fund_crown_office]
        expect:
          events:
            - {action: favor, favor: fund_crown_office, player: you, get: 1}
            - {action: favor, favor: govern_regiment, player: you, get: 1}
            - {action: take_your_turn}
      - buy: [govern_ship, govern_regiment]
        expect:
          events:
            - {action: favor, favor: govern_regiment, player: you, get: 1}
            - {action: favor, favor: govern_ship, player: you, get: 1}
            - {action: take_your_turn}

  - name: No gift is on offer when the Crown holds the office
    ask: your_governing
    facts: {director: crown, players: 1}
    expect: {offers: []}

  - name: Only Crown Presidencies share the tax
    ask: share_tax
    facts: {balance: 5, treasury.bombay: 3, presidency_order: [bengal, madras, bombay]}
    cases:
      - name: A single one takes it all
        facts: {tax_income: 4, president.bombay: crown, president.madras: partner, president.bengal: you}
        expect: {events: [{action: give, to: bombay, amount: 4}], changes: {balance: 5, treasury.bombay: 7}}
      - name: With every Presidency vacant the Balance takes it all
        facts: {tax_income: 19, president.bombay: vacant, president.madras: vacant, president.bengal: vacant}
        expect: {events: [{action: add_to_balance, amount: 19}], changes: {balance: 24}}

  - name: With no Crown Presidency there is no Army or sea zone to give to
    ask: your_governing
    facts: {<<: *solo, president.bombay: you, president.bengal: vacant, manager: you}
    buy: [fund_crown_office, govern_regiment, govern_ship]
    cases:
      - {name: Nor any office, expect: {refused: [fund_crown_office, govern_regiment, govern_ship], changes: {cubes.you: 6}}}
      - {name: A Crown Manager can still be given money, facts: {manager: crown}, expect: {refused: [govern_regiment, govern_ship], changes: {cubes.you: 7}}}

  - name: With two players, gifts pay the Governor General
    ask: your_governing
    facts: {<<: *solo, players: 2, director: partner, cubes.you: 4, cubes.partner: 4, cubes.crown: 4}
    buy: [fund_crown_office, govern_regiment, govern_ship]
    expect: {changes: {cubes.partner: 7, cubes.you: 4}}

  - name: A success pays the bonus, then gives one result for each Company region
    ask: govern
    facts: &two_regions {<<: *solo, director: crown, treasury.director: 3, lowest_die: 1, in_force.zamindar_taxes: no,
      presidency_order: [bengal, madras, bombay], region_order: [madras, mysore, bombay, punjab, delhi, maratha, hyderabad, bengal],
      control.bombay: none, control.madras: madras, control.bengal: bengal, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none}
    cases:
      - facts: {climate: lion}
        expect:
          events: [&income {action: collect_income, amount: 6}, &paid {action: pay_for_dice, amount: 3}, &sixes {action: count_sixes},
            &bonus {action: take_bonus, amount: 2}, {action: build_ship, region: madras}, {action: build_ship, region: bengal},
            {action: launch, amount: 2, to: bengal}]
      - facts: {climate: bear}
        expect:
          events: [*income, *paid, *sixes, *bonus, {action: commission, region: madras}, {action: commission, region: bengal},
            {action: station, amount: 2, presidency: bengal}]
      - facts: {climate: stag}
        expect:
          events: [*income, *paid, *sixes, *bonus, {action: give, amount: 2, to: bengal}, {action: give, amount: 2, to: bombay},
            {action: stir_unrest, amount: 1, region: madras}, {action: stir_unrest, amount: 1, region: bengal}]
      - {name: A six among the dice may have brought unrest, facts: {climate: lion, unrest.madras: no}, expect: {changes: {unrest.madras: unknown}}}
      - name: A catastrophe brings its unrest, and no bonus or result
        facts: {climate: lion, lowest_die: 5, treasury.director: 6}
        expect: {events: [*income, *paid, *sixes, {action: stir_unrest, region: madras}, {action: stir_unrest, region: bengal}, {action: sack_director}]}
      - name: The income comes before any bargain over the dice
        facts: {climate: lion, choice.change#1: raise}
        buy: [change_govern_dice]
        expect: {events: [*income, {favor: change_govern_dice, pay: 1}]}
      - name: The result is chosen once
        facts: {climate: lion, choice.reward#1: regiment, regiments.bengal: 0}
        buy: [change_govern_result, change_govern_result]
        expect: {refused: [change_govern_result], changes: {cubes.you: 4, regiments.bengal: 2}}
      - {name: The chosen result must be another one, facts: {climate: lion}, buy: [change_govern_result], expect: {options: [tax, regiment]}}

  - name: One Crown Presidency counts as one
    ask: crown_presidencies
    facts: {<<: *solo, president.bengal: you}
    expect: {value: 1}
