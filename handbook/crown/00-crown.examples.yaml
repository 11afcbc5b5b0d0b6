# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The Button settles only a choice between the two players
    ask: settle_by_button
    facts: {players: 2, button: you, contending.you: yes, contending.partner: yes}
    cases:
      - {name: you hold it, expect: {events: [{action: pass_button}, {action: wins_choice, player: you}], changes: {button: partner}}}
      - {name: your partner holds it, facts: {button: partner}, expect: {events: [{action: pass_button}, {action: wins_choice, player: partner}], changes: {button: you}}}
      - {name: the holder is not in the running, facts: {contending.you: no}, expect: {events: [{action: wins_choice, player: partner}], changes: {}}}
      - {name: only the holder is in the running, facts: {contending.partner: no}, expect: {events: [{action: wins_choice, player: you}], changes: {}}}

  - name: A solo game has no Button
    ask: settle_by_button
    facts: {players: 1, contending.you: yes}
    expect: {events: [{action: wins_choice, player: you}], changes: {}}

  - name: The Button decides between two players tied for a command
    ask: assign_commanders
    facts: {players: 2, button: partner, military_oversight: no,
      commander.bombay: vacant, officers.crown.bombay: 0, officers.you.bombay: 1, officers.partner.bombay: 1,
      commander.madras: crown, officers.crown.madras: 0, officers.you.madras: 0, officers.partner.madras: 0,
      commander.bengal: crown, officers.crown.bengal: 0, officers.you.bengal: 0, officers.partner.bengal: 0}
    expect:
      events: [{action: pass_button}, {action: make_commander, family: partner, presidency: bombay}]
      changes: {button: you}

  - name: Company shares count every family
    ask: company_shares
    facts: {shares.crown: 3, shares.you: 2}
    cases:
      - {facts: {players: 1}, expect: {value: 5}}
      - {facts: {players: 2, shares.partner: 4}, expect: {value: 9}}

  - name: A share majority is more than half
    ask: share_majority
    facts: {players: 1, shares.crown: 3}
    cases:
      - {facts: {shares.you: 2}, expect: {value: yes}}
      - {name: a tie, facts: {shares.you: 3}, expect: {value: no}}
      - {name: no shares at all, facts: {shares.crown: 0, shares.you: 0}, expect: {value: no}}
      - {name: more than each player is not enough, facts: {players: 2, shares.you: 2, shares.partner: 1}, expect: {value: no}}
      - {facts: {players: 2, shares.you: 1, shares.partner: 1}, expect: {value: yes}}

  - name: A Crown Presidency has a Crown President
    ask: crown_held
    facts: {presidency: madras}
    cases:
      - {facts: {president.madras: crown}, expect: {value: yes}}
      - {facts: {president.madras: you}, expect: {value: no}}
      - {facts: {president.madras: vacant}, expect: {value: no}}

  - name: A player Presidency has either player as President
    ask: player_held
    facts: {presidency: madras}
    cases:
      - {facts: {president.madras: you}, expect: {value: yes}}
      - {facts: {president.madras: partner}, expect: {value: yes}}
      - {facts: {president.madras: crown}, expect: {value: no}}
      - {facts: {president.madras: vacant}, expect: {value: no}}

  - name: Each office with a treasury has its own holder
    ask: office_holder
    cases:
      - {facts: {office: bombay, president.bombay: you}, expect: {value: you}}
      - {facts: {office: madras, president.madras: crown}, expect: {value: crown}}
      - {facts: {office: bengal, president.bengal: vacant}, expect: {value: vacant}}
      - {facts: {office: director, director: partner}, expect: {value: partner}}
      - {facts: {office: shipping, manager: crown}, expect: {value: crown}}

  - name: A Presidency's writers belong to every family
    ask: all_writers
    facts: {presidency: bengal, crown_writers.bengal: 1, writers.you.bengal: 2}
    cases:
      - {facts: {players: 1}, expect: {value: 3}}
      - {facts: {players: 2, writers.partner.bengal: 4}, expect: {value: 7}}

  - name: A family's Army pieces are its officers and its Commander
    ask: army_pieces
    facts: {family: crown, presidency: bombay, officers.crown.bombay: 2}
    cases:
      - {facts: {commander.bombay: crown}, expect: {value: 3}}
      - {facts: {commander.bombay: you}, expect: {value: 2}}

  - name: An Army majority is more pieces than each other family
    ask: army_majority
    facts: {presidency: bombay, players: 1, commander.bombay: vacant, officers.crown.bombay: 2, officers.you.bombay: 1}
    cases:
      - {name: regiments do not count, facts: {regiments.bombay: 5}, expect: {value: yes}}
      - {name: your Commander makes a tie, facts: {commander.bombay: you}, expect: {value: no}}
      - {name: its Commander breaks a tie, facts: {commander.bombay: crown, officers.you.bombay: 2}, expect: {value: yes}}
      - {name: an empty Army, facts: {officers.crown.bombay: 0, officers.you.bombay: 0}, expect: {value: no}}
      - {name: the players are not added together, facts: {players: 2, officers.partner.bombay: 1}, expect: {value: yes}}
      - {name: your partner ties, facts: {players: 2, officers.partner.bombay: 2}, expect: {value: no}}

  - name: A region belongs to the Presidency that controls it
    ask: belongs
    facts: {region: mysore, control.mysore: madras, control.bombay: bombay, control.madras: none}
    cases:
      - {facts: {presidency: madras}, expect: {value: yes}}
      - {facts: {presidency: bombay}, expect: {value: no}}

  - name: A Crown Governor counts for the Presidency that controls the region
    ask: crown_governor
    facts: {control.bombay: bombay, control.madras: none, control.bengal: none, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: madras,
      governor.bombay: you, governor.madras: vacant, governor.bengal: vacant, governor.punjab: vacant,
      governor.delhi: vacant, governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: crown}
    cases:
      - {facts: {presidency: madras}, expect: {value: yes}}
      - {facts: {presidency: bombay}, expect: {value: no}}

  - name: The lowest die decides a check
    ask: check
    cases:
      - {facts: {lowest_die: 1}, expect: {value: success}}
      - {facts: {lowest_die: 2}, expect: {value: success}}
      - {facts: {lowest_die: 3}, expect: {value: failure}}
      - {facts: {lowest_die: 4}, expect: {value: failure}}
      - {facts: {lowest_die: 5}, expect: {value: catastrophe}}
      - {facts: {lowest_die: 6}, expect: {value: catastrophe}}

  - name: One share against none is a majority, so the Crown invests up to half of your firm
    ask: invest
    facts: {climate: peacock, players: 1, shares.crown: 1, shares.you: 0, shares_weak: yes, spare_workshops: 1,
      has_firm.you: yes, crown_firm_shares.you: 2, other_firm_shares.you: 3}
    expect:
      events: [{action: invest_workshop, player: you}]
      offers: [refuse_investment]
      changes: {crown_firm_shares.you: 3, spare_workshops: 0}

  - name: The Company has no shares when no family holds one
    ask: company_shares
    facts: {players: 2, shares.crown: 0, shares.you: 0, shares.partner: 0}
    expect: {value: 0}

  - name: A route's length is the open orders that its home port reaches
    ask: director_transfers
    facts: {climate: bull, players: 1, presidency_order: [bombay, bengal, madras],
      ships.bombay: 0, ships.madras: 0, ships.bengal: 0, crown_writers.bombay: 1, crown_writers.madras: 1, crown_writers.bengal: 1,
      writers.you.bombay: 0, writers.you.madras: 0, writers.you.bengal: 0,
      order_free.delhi_1: no, order_free.delhi_2: no, order_free.delhi_3: no, order_free.punjab_1: no,
      order_free.maratha_1: no, order_free.maratha_2: no, order_free.maratha_3: no, order_free.hyderabad_1: no,
      order_free.mysore_1: no, order_free.mysore_2: no, order_free.bombay_1: yes, order_free.bombay_2: yes, order_free.bombay_3: yes,
      order_free.madras_1: yes, order_free.madras_2: yes, order_free.bengal_1: no, order_free.bengal_2: yes}
    cases:
      - {name: Bengal has one and Bombay three, expect: {changes: {crown_writers.bengal: 0, crown_writers.bombay: 2}}}
      - {name: a closed port leaves Bombay none, facts: {order_free.bombay_3: no}, expect: {changes: {crown_writers.bombay: 0, crown_writers.madras: 2}}}
