# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Food and Clothes start with more appeal
    ask: setup_appeal
    cases:
      - {facts: {good: food}, expect: {value: 4}}
      - {facts: {good: clothes}, expect: {value: 4}}
      - {facts: {good: cutlery}, expect: {value: 3}}
      - {facts: {good: lamps}, expect: {value: 3}}

  - name: Food and Clothes raise demand more
    ask: setup_demand
    cases:
      - {facts: {good: food}, expect: {value: 2}}
      - {facts: {good: clothes}, expect: {value: 2}}
      - {facts: {good: cutlery}, expect: {value: 1}}
      - {facts: {good: lamps}, expect: {value: 1}}

  - name: The bag holds three of each automa and two neutral markers
    ask: full_bag
    cases:
      - {facts: {marker: automa_a}, expect: {value: 3}}
      - {facts: {marker: automa_b}, expect: {value: 3}}
      - {facts: {marker: neutral}, expect: {value: 2}}

  - name: Each row has five cards
    ask: row_start
    cases:
      - {facts: {row: top}, expect: {value: 1}}
      - {facts: {row: middle}, expect: {value: 6}}
      - {facts: {row: bottom}, expect: {value: 11}}

  - name: Each automa starts with two goods, and demand rises for each marker
    ask: set_up
    facts: &draw {drawn_good: food, drawn_good#2: lamps, drawn_good#3: food, drawn_good#4: cutlery,
      choice.row#1: middle, choice.row#2: bottom}
    expect: {events: [{action: start_game},
      {action: prepare_board, automa: automa_a, shares: 12, value: 12, markers: 4},
      {action: prepare_board, automa: automa_b, shares: 12, value: 12, markers: 4},
      {action: place_marker, automa: automa_a, good: food, level: 4},
      {action: raise_demand, good: food, amount: 2},
      {action: place_marker, automa: automa_a, good: lamps, level: 3},
      {action: raise_demand, good: lamps, amount: 1},
      {action: place_marker, automa: automa_b, good: food, level: 4},
      {action: raise_demand, good: food, amount: 2},
      {action: place_marker, automa: automa_b, good: cutlery, level: 3},
      {action: raise_demand, good: cutlery, amount: 1},
      {action: fill_bag, marker: automa_a, amount: 3},
      {action: fill_bag, marker: automa_b, amount: 3},
      {action: fill_bag, marker: neutral, amount: 2},
      {action: place_disc, marker: automa_a, row: middle},
      {action: place_disc, marker: automa_b, row: bottom},
      {action: place_disc, marker: neutral, row: top}]}

  - name: Setup leaves the board ready for the first round
    ask: set_up
    facts: *draw
    expect: {changes: {decade: 1, round: 1, shares.automa_a: 12, share_value.automa_b: 12, appeal.automa_a.lamps: 3,
      appeal.automa_b.food: 4, has_factory.automa_a.food: yes, has_factory.automa_a.cutlery: no, bag.automa_b: 3, bag.neutral: 2,
      disc.automa_a: 6, disc.automa_b: 11, disc.neutral: 1}}

  - name: You choose or draw two different factories
    ask: your_factories
    cases:
      - {facts: {random_factories: yes, drawn_good: lamps, drawn_good#2: food}, expect: {events: [{action: found_factory, good: lamps}, {action: found_factory, good: food}]}}
      - {facts: {random_factories: no, choice.good#1: clothes, choice.good#2: cutlery}, expect: {events: [{action: found_factory, good: clothes}, {action: found_factory, good: cutlery}]}}
      - {facts: {random_factories: no, choice.good#1: clothes}, expect: {options: [food, cutlery, lamps]}}

  - {name: The base game is set up as for three players, ask: base_players, expect: {value: 3}}
  - {name: The display has three rows, ask: display_rows, expect: {value: 3}}
  - {name: The display has five columns, ask: display_columns, expect: {value: 5}}
  - {name: The solo rules say to shuffle 17 Development cards, ask: cards_shuffled, expect: {value: 17}}
  - {name: The solo rules say to return two cards, ask: cards_left_over, expect: {value: 2}}

  - name: A new game is not over, and you play first
    ask: set_up
    facts: {drawn_good: lamps, drawn_good#2: clothes, drawn_good#3: cutlery, drawn_good#4: lamps,
      choice.row#1: top, choice.row#2: middle, automa_first: yes, game_over: yes}
    expect:
      events:
        - {action: start_game}
        - {action: prepare_board, automa: automa_a, shares: 12, value: 12, markers: 4}
        - {action: prepare_board, automa: automa_b, shares: 12, value: 12, markers: 4}
        - {action: place_marker, automa: automa_a, good: lamps, level: 3}
        - {action: raise_demand, good: lamps, amount: 1}
        - {action: place_marker, automa: automa_a, good: clothes, level: 4}
        - {action: raise_demand, good: clothes, amount: 2}
        - {action: place_marker, automa: automa_b, good: cutlery, level: 3}
        - {action: raise_demand, good: cutlery, amount: 1}
        - {action: place_marker, automa: automa_b, good: lamps, level: 3}
        - {action: raise_demand, good: lamps, amount: 1}
        - {action: fill_bag, marker: automa_a, amount: 3}
        - {action: fill_bag, marker: automa_b, amount: 3}
        - {action: fill_bag, marker: neutral, amount: 2}
        - {action: place_disc, marker: automa_a, row: top}
        - {action: place_disc, marker: automa_b, row: middle}
        - {action: place_disc, marker: neutral, row: bottom}
      changes: {automa_first: no, game_over: no}
