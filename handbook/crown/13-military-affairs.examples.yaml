# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The Crown pays for each command that you give it
    ask: your_military
    facts: {players: 1, cubes.you: 4, cubes.crown: 8, military: you}
    cases:
      - {name: Two commands pay twice, facts: {crown_appointments: 2}, expect: {changes: {cubes.you: 6, cubes.crown: 6}}}
      - {name: No command pays nothing, facts: {crown_appointments: 0}, expect: {events: [{action: run_armies}], changes: {cubes.you: 4}}}
      - {name: A short Crown pays what it has, facts: {crown_appointments: 3, cubes.you: 11, cubes.crown: 1}, expect: {changes: {cubes.you: 12, cubes.crown: 0}}}
      - {name: The holder of the office is paid, facts: {players: 2, military: partner, cubes.partner: 4, cubes.crown: 4, crown_appointments: 1}, expect: {changes: {cubes.partner: 5, cubes.crown: 3}}}

  - name: Bull and stag move pieces from a player Presidency to a Crown Presidency
    ask: army_transfers
    facts: &armies
      {climate: bull, players: 1, cubes.you: 6, cubes.crown: 6, military: crown, military_oversight: no, presidency_order: [bombay, madras, bengal],
       president.bombay: you, president.madras: crown, president.bengal: vacant,
       commander.bombay: vacant, commander.madras: vacant, commander.bengal: vacant,
       ships.bombay: 1, ships.madras: 1, ships.bengal: 1, regiments.bombay: 0, regiments.madras: 0, regiments.bengal: 0,
       officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 0,
       officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 0,
       control.bombay: none, control.madras: none, control.bengal: none, control.punjab: none,
       control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none}
    cases:
      - {name: Only two go, facts: {regiments.bombay: 3, officers.crown.bombay: 1}, expect: {events: [&south {action: move_regiment, from: bombay, to: madras}, *south], changes: {regiments.bombay: 1, regiments.madras: 2}}}
      - {name: A Crown officer follows the last regiment, facts: {climate: stag, regiments.bombay: 1, officers.crown.bombay: 1, officers.you.bombay: 1}, expect: {events: [*south, {action: move_officer, family: crown, from: bombay, to: madras}]}}
      - {name: Your officer goes last, facts: {officers.crown.bombay: 1, officers.you.bombay: 2}, expect: {events: [{action: move_officer, family: crown}, {action: move_officer, family: you}], changes: {officers.you.bombay: 1, officers.you.madras: 1}}}
      - {name: A Commander never moves, facts: {commander.bombay: crown}, expect: {events: []}}
      - {name: A vacant Presidency is not a player's, facts: {regiments.bengal: 2}, expect: {events: []}}
      - {name: Nothing moves without a Crown Presidency, facts: {president.madras: you, regiments.bombay: 2}, expect: {events: []}}
      - {name: The arrows pick the origin until it is empty, facts: {president.bengal: you, presidency_order: [bengal, madras, bombay], regiments.bengal: 1, regiments.bombay: 2}, expect: {events: [{action: move_regiment, from: bengal, to: madras}, *south]}}
      - {name: The arrows pick the destination, facts: {president.bengal: crown, presidency_order: [bombay, bengal, madras], regiments.bombay: 1}, expect: {events: [&east {action: move_regiment, from: bombay, to: bengal}]}}

  - name: The lion moves pieces from the fewest ships to the most
    ask: army_transfers
    facts: {<<: *armies, climate: lion, regiments.bombay: 2, regiments.madras: 2}
    cases:
      - {facts: {ships.bombay: 0, ships.bengal: 3}, expect: {events: [*east, *east]}}
      - {name: An empty origin is not replaced, facts: {ships.bengal: 0, ships.bombay: 3}, expect: {events: []}}
      - {name: Of two tied origins it takes the one with pieces, facts: {ships.bombay: 3, presidency_order: [bengal, bombay, madras]}, expect: {events: [&west {action: move_regiment, from: madras, to: bombay}, *west]}}
      - {name: With level seas the origin is settled first, expect: {events: [*south, *south]}}
      - {name: Nothing moves without any ship, facts: {ships.bombay: 0, ships.madras: 0, ships.bengal: 0}, expect: {events: []}}

  - name: Bear and peacock move pieces from a player's command to its own
    ask: army_transfers
    facts: {<<: *armies, commander.madras: you, commander.bombay: crown, regiments.madras: 2, regiments.bengal: 2}
    cases:
      - {facts: {climate: bear}, expect: {events: [*west, *west]}}
      - {facts: {climate: peacock}, expect: {events: [*west, *west]}}
      - {name: It has no command, facts: {climate: bear, commander.bombay: vacant}, expect: {events: []}}
      - {name: No player has a command, facts: {climate: peacock, commander.madras: vacant}, expect: {events: []}}

  - name: Each transfer favor uses up one of its two transfers
    ask: army_transfers
    facts: {<<: *armies, regiments.bombay: 2}
    cases:
      - {name: One cube prevents one, buy: [prevent_army_transfer], expect: {events: [{favor: prevent_army_transfer, pay: 1}, *south]}}
      - {name: Two cubes prevent both, buy: [prevent_army_transfer, prevent_army_transfer], expect: {events: [{favor: prevent_army_transfer, pay: 1}, {favor: prevent_army_transfer, pay: 1}]}}
      - {name: You make the first, buy: [own_army_transfer], facts: {"choice.presidency#1": bengal}, expect: {events: [{favor: own_army_transfer, pay: 1}, *east, *south]}}
      - {name: It does not undo yours, buy: [own_army_transfer], facts: {regiments.madras: 1, "choice.presidency#1": madras, "choice.presidency#2": bombay}, expect: {events: [{favor: own_army_transfer, pay: 1}, *west]}}

  - name: You may move any piece
    ask: your_army_transfer
    facts: {<<: *armies, origin: bombay, goal: bengal, regiments.bombay: 1, officers.crown.bombay: 1, officers.you.bombay: 1}
    cases:
      - {facts: {"choice.soldier#1": regiment}, expect: {events: [*east]}}
      - {facts: {"choice.soldier#1": officer, "choice.family#1": you}, expect: {events: [{action: move_officer, family: you, from: bombay, to: bengal}], changes: {officers.you.bombay: 0, officers.you.bengal: 1}}}

  - name: The Button settles whose officer moves
    ask: transfer_piece
    facts: &three
      {<<: *armies, players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, button: partner,
       officers.partner.bombay: 0, officers.partner.madras: 0, officers.partner.bengal: 0}
    cases:
      - {facts: {origin: bombay, goal: madras, officers.you.bombay: 1, officers.partner.bombay: 1}, expect: {changes: {officers.partner.madras: 1, button: you}}}
      - {name: It stays put when only one player has an officer, facts: {origin: bombay, goal: madras, officers.you.bombay: 1}, expect: {events: [{action: move_officer, family: you}]}}

  - name: Bull, stag and lion look at the Presidency before the Army
    ask: assign_officer
    facts: {<<: *armies, family: crown, president.madras: you, president.bengal: you, officers.you.bombay: 3, officers.you.madras: 3, officers.you.bengal: 3}
    cases:
      - {name: A Crown Presidency beats ships, facts: {president.bengal: crown, ships.madras: 3}, expect: &bengal {events: [{action: assign, presidency: bengal}]}}
      - {name: Ships split two Crown Presidencies, facts: {climate: stag, president.madras: crown, president.bengal: crown, ships.bombay: 4, ships.bengal: 2}, expect: *bengal}
      - {name: Ships beat a Crown Governor, facts: {climate: lion, ships.bengal: 2, control.madras: madras, governor.madras: crown}, expect: *bengal}
      - {name: A Crown Governor beats a new majority, facts: {control.maratha: bengal, governor.maratha: crown, officers.crown.madras: 3}, expect: *bengal}
      - {name: A new majority beats a tie, facts: {officers.crown.bengal: 3, officers.crown.madras: 2}, expect: *bengal}
      - {name: A tie beats keeping a majority, facts: {officers.crown.bengal: 2, officers.crown.madras: 4}, expect: *bengal}
      - {name: Keeping a majority beats a command, facts: {officers.crown.bengal: 4, commander.madras: crown}, expect: *bengal}
      - {name: A command beats the arrows, facts: {commander.bengal: crown}, expect: *bengal}
      - {name: The arrows come last, facts: {presidency_order: [bengal, bombay, madras]}, expect: *bengal}

  - name: Bear and peacock look at the Army before the Presidency
    ask: assign_officer
    facts: {<<: *armies, climate: bear, family: crown, president.madras: you, president.bengal: you, officers.you.bombay: 3, officers.you.madras: 3, officers.you.bengal: 3}
    cases:
      - {name: A new majority beats a tie, facts: {officers.crown.bengal: 3, officers.crown.madras: 2, president.bombay: crown}, expect: *bengal}
      - {name: A tie beats keeping a majority, facts: {climate: peacock, officers.crown.bengal: 2, officers.crown.madras: 4, president.bombay: crown}, expect: *bengal}
      - {name: Keeping a majority beats a Governor, facts: {officers.crown.bengal: 4, control.madras: madras, governor.madras: crown}, expect: *bengal}
      - {name: A Governor beats a command, facts: {control.bengal: bengal, governor.bengal: crown, commander.madras: crown}, expect: *bengal}
      - {name: A command beats a Crown Presidency, facts: {commander.bengal: crown, president.madras: crown}, expect: *bengal}
      - {name: A Crown Presidency beats ships, facts: {president.bengal: crown, ships.madras: 3}, expect: *bengal}
      - {name: Ships beat the arrows, facts: {ships.bengal: 2}, expect: *bengal}
      - {name: The arrows come last, facts: {presidency_order: [bengal, bombay, madras]}, expect: *bengal}
      - {name: A Commander counts as a piece and regiments do not, facts: {commander.bengal: crown, officers.crown.bengal: 2, regiments.bengal: 5, commander.madras: you, officers.crown.madras: 3}, expect: *bengal}
      - {name: Your officer goes where the Crown keeps its majority, facts: {family: you, officers.crown.bombay: 3, officers.crown.madras: 4, officers.crown.bengal: 5}, expect: {events: [{action: assign, family: you, presidency: bengal}], changes: {officers.you.bengal: 4}}}
      - {name: You assign one yourself, buy: [place_officer], facts: {"choice.presidency#1": madras}, expect: {events: [{favor: place_officer, pay: 1}, {action: assign, family: crown, presidency: madras}]}}

  - name: Officers are assigned one at a time, the players' first
    ask: assign_officers
    cases:
      - {name: The second Crown officer finds a new majority, facts: {<<: *armies, climate: bear, trainees.you: 0, trainees.crown: 2}, expect: {events: [{family: crown, presidency: madras}, {family: crown, presidency: bombay}]}}
      - {name: Your officer spoils Madras for it, facts: {<<: *armies, climate: bear, trainees.you: 1, trainees.crown: 1}, expect: {events: [{family: you, presidency: madras}, {family: crown, presidency: bombay}]}}
      - {name: Both players go before it, facts: {<<: *three, trainees.you: 1, trainees.partner: 1, trainees.crown: 1}, expect: {changes: {officers.you.madras: 1, officers.partner.madras: 1, officers.crown.madras: 1, button: you}}}

  - name: An empty or outnumbered command goes to a family with most pieces
    ask: assign_commanders
    facts: *armies
    cases:
      - {name: It wins a tie for an empty seat, facts: {officers.crown.madras: 1, officers.you.madras: 1}, expect: {events: [&crowned {action: make_commander, family: crown, presidency: madras}], changes: {commander.madras: crown, officers.crown.madras: 0}}}
      - {name: It must appoint you when you have more, facts: {officers.crown.madras: 1, officers.you.madras: 2}, expect: {events: [{action: make_commander, family: you, presidency: madras}]}}
      - {name: A tie does not unseat you, facts: {commander.madras: you, officers.crown.madras: 1}, expect: {events: []}}
      - {name: Your outnumbered Commander becomes an officer, facts: {commander.madras: you, officers.crown.madras: 2}, expect: {events: [*crowned], changes: {officers.crown.madras: 1, officers.you.madras: 1}}}
      - {name: Its own outnumbered Commander steps down, facts: {commander.bengal: crown, officers.you.bengal: 2}, expect: {changes: {commander.bengal: you, officers.crown.bengal: 1, officers.you.bengal: 1}}}
      - {name: Regiments alone have no Commander, facts: {regiments.bombay: 2}, expect: {events: []}}
      - {name: Military Oversight demotes you, facts: {military_oversight: yes, commander.madras: you, officers.crown.madras: 1}, expect: {events: [*crowned]}}
      - {name: Military Oversight needs a Crown officer, facts: {military_oversight: yes, commander.madras: you, officers.you.madras: 1}, expect: {events: []}}
      - {name: The Button settles a tie between players, facts: {<<: *three, officers.you.bombay: 1, officers.partner.bombay: 1}, expect: {changes: {commander.bombay: partner, button: you}}}
      - {name: The players' pieces are not added together, facts: {<<: *three, officers.you.madras: 1, officers.partner.madras: 1, officers.crown.madras: 1}, expect: {events: [*crowned]}}

  - name: It transfers, assigns officers and then names Commanders
    ask: crown_military
    facts: {<<: *armies, regiments.bombay: 1, trainees.you: 1, trainees.crown: 1}
    expect:
      events: [*south, {action: assign, family: you, presidency: madras}, {action: assign, family: crown, presidency: madras}, *crowned]

  - name: After a player's turn in the office, any command may have changed hands
    ask: your_military
    facts: {crown_appointments: 1, players: 2, military: partner, cubes.partner: 3, cubes.crown: 3, cubes.you: 6,
      commander.bombay: you, commander.madras: vacant, commander.bengal: partner}
    expect:
      events: [{action: run_armies}, {action: favor, favor: appoint_crown_commander, player: partner, get: 1}]
      changes: {commander.bombay: unknown, commander.madras: unknown, commander.bengal: unknown}

  - name: The lion takes both regiments from the Presidency with the fewest ships
    ask: army_transfers
    facts: {climate: lion, ships.bombay: 4, ships.madras: 1, ships.bengal: 2, regiments.madras: 5, regiments.bombay: 1,
      military: crown}
    expect: {events: [*west, *west], changes: {regiments.bombay: 3, regiments.madras: 3}}

  - name: With no regiment to move, you choose only whose officer goes
    ask: your_army_transfer
    facts: {origin: madras, goal: bengal, regiments.madras: 0, players: 1, officers.crown.madras: 2,
      officers.you.madras: 1}
    expect: {events: [], options: [crown, you]}

  - name: Drawing level with the weaker player is no tie, so the peacock keeps its majority
    ask: assign_officer
    facts: {family: crown, climate: peacock, players: 2, trainees.crown: 1,
      commander.bombay: vacant, officers.crown.bombay: 2, officers.you.bombay: 0, officers.partner.bombay: 0,
      commander.madras: vacant, officers.crown.madras: 1, officers.you.madras: 4, officers.partner.madras: 0,
      commander.bengal: you, officers.crown.bengal: 1, officers.you.bengal: 1, officers.partner.bengal: 3}
    expect:
      events: [{action: assign, family: crown, presidency: bombay}]
      changes: {officers.crown.bombay: 3, officers.crown.bengal: 1, trainees.crown: 0}

  - name: A solo game counts only your own officers in training
    ask: player_trainees
    facts: {players: 1, trainees.you: 0}
    expect: {value: 0}

  - name: The Button settles whose officer is first, and either player may pay to assign it
    ask: assign_officers
    facts: {players: 2, trainees.you: 6, trainees.partner: 2, trainees.crown: 0, button: you, cubes.you: 3,
      cubes.partner: 4, military: crown}
    buy: [place_officer]
    expect: {events: [{action: pass_button}], options: [you, partner]}

  - name: Each Army's command is settled by its own pieces, and one player may unseat the other
    ask: assign_commanders
    facts: {military_oversight: yes, players: 2,
      commander.bombay: you, officers.crown.bombay: 2, officers.you.bombay: 0, officers.partner.bombay: 0,
      commander.madras: you, officers.crown.madras: 0, officers.you.madras: 1, officers.partner.madras: 5,
      commander.bengal: vacant, officers.crown.bengal: 2, officers.you.bengal: 2, officers.partner.bengal: 0}
    expect:
      events:
        - {action: make_commander, family: crown, presidency: bombay}
        - {action: make_commander, family: partner, presidency: madras}
        - {action: make_commander, family: crown, presidency: bengal}
      changes: {commander.madras: partner, officers.partner.madras: 4, officers.you.madras: 2}

  - name: It does not reverse your transfer, even with another sort of piece
    ask: army_transfers
    facts: {climate: bull, players: 1, cubes.you: 1, cubes.crown: 11,
      president.bombay: you, president.madras: crown, president.bengal: vacant, regiments.bombay: 2,
      regiments.madras: 0, officers.crown.madras: 0, officers.you.madras: 2,
      regiments.bengal: 0, officers.crown.bengal: 0, officers.you.bengal: 0,
      choice.presidency#1: madras, choice.presidency#2: bombay}
    buy: [own_army_transfer]
    expect:
      events:
        - {action: favor, favor: own_army_transfer, player: you, pay: 1}
        - {action: move_officer, family: you, from: madras, to: bombay}
      changes: {regiments.bombay: 2, regiments.madras: 0}

  - name: Between equal Armies the black arrow decides, and only one officer leaves training
    ask: assign_officer
    facts: {family: crown, climate: bull, players: 1, trainees.crown: 6, presidency_order: [bengal, bombay, madras],
      president.bombay: you, president.madras: you, president.bengal: you,
      ships.bombay: 1, ships.madras: 1, ships.bengal: 1,
      control.bombay: none, control.madras: none, control.bengal: none, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none,
      commander.bombay: vacant, officers.crown.bombay: 0, officers.you.bombay: 3,
      commander.madras: vacant, officers.crown.madras: 0, officers.you.madras: 3,
      commander.bengal: vacant, officers.crown.bengal: 0, officers.you.bengal: 3}
    expect: {events: [{action: assign, family: crown, presidency: bengal}], changes: {trainees.crown: 5}}

  - name: No transfer stays within one Army
    ask: transfer_piece
    facts: {<<: *armies, origin: bombay, goal: bombay, regiments.bombay: 2}
    expect: {events: [], changes: {}}

  - name: A lone piece of any sort can be transferred
    ask: has_troops
    facts: {<<: *armies, presidency: bombay}
    cases:
      - {expect: {value: no}}
      - {facts: {regiments.bombay: 1}, expect: {value: yes}}
      - {facts: {officers.crown.bombay: 1}, expect: {value: yes}}
      - {facts: {officers.you.bombay: 1}, expect: {value: yes}}

  - name: You can move only a sort of piece that the Army has
    ask: has_soldier
    facts: {<<: *armies, presidency: bombay}
    cases:
      - {facts: {soldier: regiment, officers.you.bombay: 1}, expect: {value: no}}
      - {facts: {soldier: regiment, regiments.bombay: 1}, expect: {value: yes}}
      - {facts: {soldier: officer, regiments.bombay: 1}, expect: {value: no}}
      - {facts: {soldier: officer, officers.you.bombay: 1}, expect: {value: yes}}

  - name: Making one transfer and cancelling the other leaves it none
    ask: army_transfers
    facts: {<<: *armies, regiments.bombay: 2, "choice.presidency#1": bengal}
    buy: [own_army_transfer, prevent_army_transfer]
    expect: {events: [{favor: own_army_transfer, pay: 1}, *east, {favor: prevent_army_transfer, pay: 1}]}

  - name: A player Prime Minister with Military Oversight may overrule a Crown Military Affairs
    ask: your_oversight
    facts: {prime_minister: you, in_force.military_oversight: yes, military: crown}
    cases:
      - {expect: {applies: yes}}
      - {facts: {prime_minister: crown}, expect: {applies: no}}
      - {facts: {in_force.military_oversight: no}, expect: {applies: no}}
      - {facts: {military: vacant}, expect: {applies: no}}

  - name: A demotion may change the Commander and the officers of any Army
    ask: your_oversight
    facts: *armies
    expect: {changes: {commander.bombay: unknown, commander.bengal: unknown, officers.crown.madras: unknown, officers.you.bengal: unknown}}

  - name: Only the extra setup card starts a family with officers in training
    ask: lay_out_board
    facts: {players: 1, scenario: 1710, setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
    cases:
      - {facts: {difficulty: normal}, expect: {changes: {trainees.crown: 0, trainees.you: 0}}}
      - {facts: {difficulty: expert, extra_cards: [extra_officers, extra_luxury, extra_share]}, expect: {changes: {trainees.crown: 3, trainees.you: 0}}}
