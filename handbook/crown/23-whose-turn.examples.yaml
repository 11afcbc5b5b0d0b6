# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The Button is used only with two players
    ask: settle_by_button
    cases:
      - {facts: {players: 2}, expect: {applies: yes}}
      - {facts: {players: 1}, expect: {applies: no}}

  - name: The Crown opposes Deregulation only where a vote can still be held
    ask: deregulation_vote
    cases:
      - {facts: {scenario: 1758, deregulated: no}, expect: {applies: yes}}
      - {name: 1710 never votes, facts: {scenario: 1710, deregulated: no}, expect: {applies: no}}
      - {name: It has passed already, facts: {scenario: 1758, deregulated: yes}, expect: {applies: no}}
      - {name: 1813 starts deregulated, facts: {scenario: 1813, deregulated: yes}, expect: {applies: no}}

  - name: A vote to deregulate is settled only where one can still be held
    ask: settle_deregulation
    cases:
      - {facts: {scenario: long_1710, deregulated: no}, expect: {applies: yes}}
      - {name: 1710 never votes, facts: {scenario: 1710, deregulated: no}, expect: {applies: no}}
      - {name: It has passed already, facts: {scenario: long_1710, deregulated: yes}, expect: {applies: no}}
      - {name: 1813 starts deregulated, facts: {scenario: 1813, deregulated: yes}, expect: {applies: no}}

  - name: Nobody retires on a scenario's first turn
    ask: retire_pensioners
    facts: {final_retirement: no}
    cases:
      - {facts: {scenario: 1710, turn: 2}, expect: {applies: yes}}
      - {facts: {scenario: 1710, turn: 1}, expect: {applies: no}}
      - {facts: {scenario: 1758, turn: 3}, expect: {applies: no}}
      - {facts: {scenario: 1813, turn: 5}, expect: {applies: no}}
      - {facts: {scenario: long_1710, turn: 1}, expect: {applies: no}}

  - name: Special retirements need Deregulation
    ask: special_retirement
    cases:
      - {facts: {deregulated: yes}, expect: {applies: yes}}
      - {facts: {deregulated: no}, expect: {applies: no}}

  - name: No prestige card is taken on a scenario's first turn
    ask: take_prestige_card
    facts: {final_retirement: no}
    cases:
      - {facts: {scenario: 1758, turn: 4}, expect: {applies: yes}}
      - {facts: {scenario: 1710, turn: 1}, expect: {applies: no}}
      - {facts: {scenario: 1758, turn: 3}, expect: {applies: no}}
      - {facts: {scenario: 1813, turn: 5}, expect: {applies: no}}
      - {facts: {scenario: long_1710, turn: 1}, expect: {applies: no}}

  - name: You deal for a firm only under Deregulation
    ask: firm_dealings
    cases:
      - {facts: {deregulated: yes}, expect: {applies: yes}}
      - {facts: {deregulated: no}, expect: {applies: no}}

  - name: The Crown invests only under Deregulation
    ask: invest
    cases:
      - {facts: {deregulated: yes}, expect: {applies: yes}}
      - {facts: {deregulated: no}, expect: {applies: no}}

  - name: A Chairman is elected only when an election is due
    ask: elect_chairman
    cases:
      - {facts: {election_due: yes}, expect: {applies: yes}}
      - {facts: {election_due: no}, expect: {applies: no}}

  - name: An office is filled only if it is vacant and in play
    ask: fill_office
    facts: {governor.delhi: vacant, control.delhi: bengal, governor_general: no}
    cases:
      - {facts: {post: delhi_governor}, expect: {applies: yes}}
      - {name: It is held, facts: {post: delhi_governor, governor.delhi: you}, expect: {applies: no}}
      - {name: Not a Company region, facts: {post: delhi_governor, control.delhi: none}, expect: {applies: no}}
      - {name: Under a Governor General, facts: {post: delhi_governor, governor_general: yes}, expect: {applies: no}}
      - {name: China is not open, facts: {post: china, china_open: no, superintendent: vacant}, expect: {applies: no}}

  - name: You hire only when a player holds the hiring office
    ask: you_hire
    facts: {chairman: you, director: you, president.bengal: you, control.delhi: bengal}
    cases:
      - {facts: {post: madras}, expect: {applies: yes}}
      - {name: The Director hires Presidents, facts: {post: madras, director: crown}, expect: {applies: no}}
      - {name: The Chairman hires the Manager, facts: {post: shipping, chairman: crown}, expect: {applies: no}}
      - {name: Presidents hire Governors, facts: {post: delhi_governor, president.bengal: crown}, expect: {applies: no}}
      - {name: The hiring office is vacant, facts: {post: madras, director: vacant}, expect: {applies: no}}
      - {name: The region has no President, facts: {post: delhi_governor, control.delhi: none}, expect: {applies: no}}

  - name: The Crown hires only when it holds the hiring office
    ask: crown_hires
    facts: {chairman: crown, director: crown, president.bengal: crown, control.delhi: bengal}
    cases:
      - {facts: {post: madras}, expect: {applies: yes}}
      - {name: The Director hires Presidents, facts: {post: madras, director: you}, expect: {applies: no}}
      - {name: The Chairman hires the Manager, facts: {post: shipping, chairman: you}, expect: {applies: no}}
      - {name: Presidents hire Governors, facts: {post: delhi_governor, president.bengal: you}, expect: {applies: no}}
      - {name: The hiring office is vacant, facts: {post: madras, director: vacant}, expect: {applies: no}}
      - {name: The region has no President, facts: {post: delhi_governor, control.delhi: none}, expect: {applies: no}}

  - name: You take the Chairman's turn only when a player is Chairman
    ask: you_chair
    cases:
      - {facts: {chairman: you}, expect: {applies: yes}}
      - {facts: {chairman: crown}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: The climate is set afterwards only when a player is Chairman
    ask: flip_after_you
    cases:
      - {facts: {chairman: you}, expect: {applies: yes}}
      - {facts: {chairman: crown}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: The climate is set beforehand only when the Crown is Chairman
    ask: flip_before_crown
    cases:
      - {facts: {chairman: crown}, expect: {applies: yes}}
      - {facts: {chairman: you}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: The Crown takes the Chairman's turn only as Chairman
    ask: crown_chairs
    cases:
      - {facts: {chairman: crown}, expect: {applies: yes}}
      - {facts: {chairman: you}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: The Crown seeks Debt only as Chairman
    ask: seek_debt
    cases:
      - {facts: {chairman: crown}, expect: {applies: yes}}
      - {facts: {chairman: you}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: The Crown allocates the Balance only as Chairman
    ask: allocate_balance
    cases:
      - {facts: {chairman: crown}, expect: {applies: yes}}
      - {facts: {chairman: you}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: You direct trade only when a player is Director of Trade
    ask: your_directorship
    cases:
      - {facts: {director: you, governor_general: no}, expect: {applies: yes}}
      - {facts: {director: crown, governor_general: no}, expect: {applies: no}}
      - {facts: {director: vacant, governor_general: no}, expect: {applies: no}}
      - {facts: {director: you, governor_general: yes}, expect: {applies: no}}

  - name: The Crown sends Special Envoys only as Director of Trade
    ask: special_envoys
    cases:
      - {facts: {director: crown, governor_general: no}, expect: {applies: yes}}
      - {facts: {director: you, governor_general: no}, expect: {applies: no}}
      - {facts: {director: vacant, governor_general: no}, expect: {applies: no}}
      - {facts: {director: crown, governor_general: yes}, expect: {applies: no}}

  - name: The Crown spends a sum on an Envoy only as Director of Trade
    ask: send_envoy
    facts: {amount: 3}
    cases:
      - {facts: {director: crown, governor_general: no}, expect: {applies: yes}}
      - {facts: {director: you, governor_general: no}, expect: {applies: no}}
      - {facts: {director: vacant, governor_general: no}, expect: {applies: no}}
      - {facts: {director: crown, governor_general: yes}, expect: {applies: no}}

  - name: The Crown transfers writers and ships only as Director of Trade
    ask: director_transfers
    cases:
      - {facts: {director: crown, governor_general: no}, expect: {applies: yes}}
      - {facts: {director: you, governor_general: no}, expect: {applies: no}}
      - {facts: {director: vacant, governor_general: no}, expect: {applies: no}}
      - {facts: {director: crown, governor_general: yes}, expect: {applies: no}}

  - name: The Crown picks the ship to move only as Director of Trade
    ask: which_ship
    cases:
      - {facts: {director: crown, governor_general: no}, expect: {applies: yes}}
      - {facts: {director: you, governor_general: no}, expect: {applies: no}}
      - {facts: {director: vacant, governor_general: no}, expect: {applies: no}}
      - {facts: {director: crown, governor_general: yes}, expect: {applies: no}}

  - name: You Govern only when a player is Governor General
    ask: your_governing
    cases:
      - {facts: {director: you, governor_general: yes}, expect: {applies: yes}}
      - {facts: {director: crown, governor_general: yes}, expect: {applies: no}}
      - {facts: {director: vacant, governor_general: yes}, expect: {applies: no}}
      - {facts: {director: you, governor_general: no}, expect: {applies: no}}

  - name: The Crown Governs only as Governor General
    ask: govern
    cases:
      - {facts: {director: crown, governor_general: yes}, expect: {applies: yes}}
      - {facts: {director: you, governor_general: yes}, expect: {applies: no}}
      - {facts: {director: vacant, governor_general: yes}, expect: {applies: no}}
      - {facts: {director: crown, governor_general: no}, expect: {applies: no}}

  - name: You run Shipping only when a player is Manager
    ask: your_shipping
    cases:
      - {facts: {manager: you}, expect: {applies: yes}}
      - {facts: {manager: crown}, expect: {applies: no}}
      - {facts: {manager: vacant}, expect: {applies: no}}

  - name: The Crown runs Shipping only as Manager
    ask: crown_shipping
    cases:
      - {facts: {manager: crown}, expect: {applies: yes}}
      - {facts: {manager: you}, expect: {applies: no}}
      - {facts: {manager: vacant}, expect: {applies: no}}

  - name: The Crown fits ships only as Manager
    ask: fit_ships
    cases:
      - {facts: {manager: crown}, expect: {applies: yes}}
      - {facts: {manager: you}, expect: {applies: no}}
      - {facts: {manager: vacant}, expect: {applies: no}}

  - name: The Crown buys Company ships only as Manager
    ask: buy_ships
    cases:
      - {facts: {manager: crown}, expect: {applies: yes}}
      - {facts: {manager: you}, expect: {applies: no}}
      - {facts: {manager: vacant}, expect: {applies: no}}

  - name: The Crown leases ships only as Manager
    ask: lease_ships
    cases:
      - {facts: {manager: crown}, expect: {applies: yes}}
      - {facts: {manager: you}, expect: {applies: no}}
      - {facts: {manager: vacant}, expect: {applies: no}}

  - name: The Crown places ships only as Manager
    ask: place_ships
    facts: {fleet: 2}
    cases:
      - {facts: {manager: crown}, expect: {applies: yes}}
      - {facts: {manager: you}, expect: {applies: no}}
      - {facts: {manager: vacant}, expect: {applies: no}}

  - name: You run the Armies only when a player holds Military Affairs
    ask: your_military
    cases:
      - {facts: {military: you}, expect: {applies: yes}}
      - {facts: {military: crown}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: The Crown runs the Armies only when it holds Military Affairs
    ask: crown_military
    cases:
      - {facts: {military: crown}, expect: {applies: yes}}
      - {facts: {military: you}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: The Crown makes Army transfers only when it holds Military Affairs
    ask: army_transfers
    cases:
      - {facts: {military: crown}, expect: {applies: yes}}
      - {facts: {military: you}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: The Crown moves a piece between Armies only when it holds Military Affairs
    ask: transfer_piece
    facts: {origin: bombay, goal: madras}
    cases:
      - {facts: {military: crown}, expect: {applies: yes}}
      - {facts: {military: you}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: The Crown assigns the officers in training only when it holds Military Affairs
    ask: assign_officers
    cases:
      - {facts: {military: crown}, expect: {applies: yes}}
      - {facts: {military: you}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: The Crown picks an officer's Army only when it holds Military Affairs
    ask: assign_officer
    facts: {family: you}
    cases:
      - {facts: {military: crown}, expect: {applies: yes}}
      - {facts: {military: you}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: The Crown assigns Commanders only when it holds Military Affairs
    ask: assign_commanders
    cases:
      - {facts: {military: crown}, expect: {applies: yes}}
      - {facts: {military: you}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: You Administer only where a player is Governor
    ask: your_governorship
    facts: {region: mysore}
    cases:
      - {facts: {governor.mysore: you}, expect: {applies: yes}}
      - {facts: {governor.mysore: crown}, expect: {applies: no}}
      - {facts: {governor.mysore: vacant}, expect: {applies: no}}

  - name: The Crown Administers only where it is Governor
    ask: administer
    facts: {region: mysore}
    cases:
      - {facts: {governor.mysore: crown}, expect: {applies: yes}}
      - {facts: {governor.mysore: you}, expect: {applies: no}}
      - {facts: {governor.mysore: vacant}, expect: {applies: no}}

  - name: The Crown takes an Administer result only where it is Governor
    ask: reap
    facts: {region: delhi}
    cases:
      - {facts: {governor.delhi: crown}, expect: {applies: yes}}
      - {facts: {governor.delhi: you}, expect: {applies: no}}
      - {facts: {governor.delhi: vacant}, expect: {applies: no}}

  - name: You lead an Army only where a player is Commander
    ask: your_command
    facts: {presidency: bombay}
    cases:
      - {facts: {commander.bombay: you}, expect: {applies: yes}}
      - {facts: {commander.bombay: crown}, expect: {applies: no}}
      - {facts: {commander.bombay: vacant}, expect: {applies: no}}

  - name: The Crown leads an Army only where it is Commander
    ask: crown_command
    facts: {presidency: bombay}
    cases:
      - {facts: {commander.bombay: crown}, expect: {applies: yes}}
      - {facts: {commander.bombay: you}, expect: {applies: no}}
      - {facts: {commander.bombay: vacant}, expect: {applies: no}}

  - name: The Crown buys Local Alliances only where it is Commander
    ask: local_alliance
    facts: {presidency: madras}
    cases:
      - {facts: {commander.madras: crown}, expect: {applies: yes}}
      - {facts: {commander.madras: you}, expect: {applies: no}}
      - {facts: {commander.madras: vacant}, expect: {applies: no}}

  - name: The Crown seeks consent for an alliance only where it is Commander
    ask: seek_alliance
    facts: {presidency: bengal, alliance: awadh}
    cases:
      - {facts: {commander.bengal: crown}, expect: {applies: yes}}
      - {facts: {commander.bengal: you}, expect: {applies: no}}
      - {facts: {commander.bengal: vacant}, expect: {applies: no}}

  - name: The Crown Deploys only where it is Commander
    ask: deploy
    facts: {presidency: bombay}
    cases:
      - {facts: {commander.bombay: crown}, expect: {applies: yes}}
      - {facts: {commander.bombay: you}, expect: {applies: no}}
      - {facts: {commander.bombay: vacant}, expect: {applies: no}}

  - name: The Crown chooses a target only where it is Commander
    ask: choose_target
    facts: {presidency: madras}
    cases:
      - {facts: {commander.madras: crown}, expect: {applies: yes}}
      - {facts: {commander.madras: you}, expect: {applies: no}}
      - {facts: {commander.madras: vacant}, expect: {applies: no}}

  - name: The Crown marches on a region only where it is Commander
    ask: deploy_in
    facts: {presidency: bengal, region: delhi}
    cases:
      - {facts: {commander.bengal: crown}, expect: {applies: yes}}
      - {facts: {commander.bengal: you}, expect: {applies: no}}
      - {facts: {commander.bengal: vacant}, expect: {applies: no}}

  - name: You Trade only where a player is President
    ask: your_trade
    facts: {presidency: bombay}
    cases:
      - {facts: {president.bombay: you}, expect: {applies: yes}}
      - {facts: {president.bombay: crown}, expect: {applies: no}}
      - {facts: {president.bombay: vacant}, expect: {applies: no}}

  - name: The Crown Trades only where it is President
    ask: crown_trade
    facts: {presidency: bombay}
    cases:
      - {facts: {president.bombay: crown}, expect: {applies: yes}}
      - {facts: {president.bombay: you}, expect: {applies: no}}
      - {facts: {president.bombay: vacant}, expect: {applies: no}}

  - name: The Crown fills orders only where it is President
    ask: fill_orders
    facts: {presidency: bengal}
    cases:
      - {facts: {president.bengal: crown}, expect: {applies: yes}}
      - {facts: {president.bengal: you}, expect: {applies: no}}
      - {facts: {president.bengal: vacant}, expect: {applies: no}}

  - name: The Crown picks the writer for an order only where it is President
    ask: fill_order
    facts: {presidency: madras, order: madras_1}
    cases:
      - {facts: {president.madras: crown}, expect: {applies: yes}}
      - {facts: {president.madras: you}, expect: {applies: no}}
      - {facts: {president.madras: vacant}, expect: {applies: no}}

  - name: The Crown trades in China only as Superintendent, once China is open
    ask: china_trade
    facts: {china_open: yes}
    cases:
      - {facts: {superintendent: crown}, expect: {applies: yes}}
      - {facts: {superintendent: you}, expect: {applies: no}}
      - {facts: {superintendent: vacant}, expect: {applies: no}}
      - {facts: {superintendent: crown, china_open: no}, expect: {applies: no}}

  - name: Firms have revenue only under Deregulation
    ask: firm_revenue
    cases:
      - {facts: {deregulated: yes}, expect: {applies: yes}}
      - {facts: {deregulated: no}, expect: {applies: no}}

  - name: The Crown discards Royal Protection only as Chairman
    ask: use_royal_protection
    cases:
      - {facts: {chairman: crown}, expect: {applies: yes}}
      - {facts: {chairman: you}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: The Crown sets the dividends only as Chairman
    ask: pay_dividends
    cases:
      - {facts: {chairman: crown}, expect: {applies: yes}}
      - {facts: {chairman: you}, expect: {applies: no}}
      - {facts: {chairman: vacant}, expect: {applies: no}}

  - name: The Crown draws laws only as Prime Minister
    ask: draw_laws
    cases:
      - {facts: {prime_minister: crown}, expect: {applies: yes}}
      - {facts: {prime_minister: you}, expect: {applies: no}}
      - {facts: {prime_minister: vacant}, expect: {applies: no}}

  - name: The Crown picks the policy only as Prime Minister
    ask: pick_policy
    cases:
      - {facts: {prime_minister: crown}, expect: {applies: yes}}
      - {facts: {prime_minister: you}, expect: {applies: no}}
      - {facts: {prime_minister: vacant}, expect: {applies: no}}

  - name: The Crown moves the policy marker only as Prime Minister
    ask: set_policy
    facts: {direction: clockwise}
    cases:
      - {facts: {prime_minister: crown}, expect: {applies: yes}}
      - {facts: {prime_minister: you}, expect: {applies: no}}
      - {facts: {prime_minister: vacant}, expect: {applies: no}}

  - name: The Crown makes a law's choices only as Prime Minister
    ask: carry_out_law
    cases:
      - {facts: {prime_minister: crown}, expect: {applies: yes}}
      - {facts: {prime_minister: you}, expect: {applies: no}}
      - {facts: {prime_minister: vacant}, expect: {applies: no}}

  - name: Idle writers earn cubes only in a solo game
    ask: upkeep
    cases:
      - {facts: {players: 1}, expect: {applies: yes}}
      - {facts: {players: 2}, expect: {applies: no}}

  - name: There is no attrition on a scenario's first turn
    ask: attrition
    facts: {final_retirement: no}
    cases:
      - {facts: {scenario: 1813, turn: 6}, expect: {applies: yes}}
      - {facts: {scenario: 1710, turn: 1}, expect: {applies: no}}
      - {facts: {scenario: 1758, turn: 3}, expect: {applies: no}}
      - {facts: {scenario: 1813, turn: 5}, expect: {applies: no}}
      - {facts: {scenario: long_1710, turn: 1}, expect: {applies: no}}

  - name: There is a Final Retirement only if the Company survived
    ask: last_season
    cases:
      - {facts: {company_failed: no}, expect: {applies: yes}}
      - {facts: {company_failed: yes}, expect: {applies: no}}

  - name: The climate shift rolls six dice and counts each 1 or 2 as a success
    ask: shift_climate
    facts: {climate: lion, standing: 4}
    expect: {dice: 6, sides: 6, reading: count, faces: [1, 2]}

  - name: A Special Envoy rolls a die for each pound and reads the lowest
    ask: roll_envoy
    facts: {amount: 3, region: punjab, named: no}
    expect: {dice: 3, sides: 6, reading: lowest}
