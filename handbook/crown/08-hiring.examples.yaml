# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: A share costs most at the bull
    settle: take_share
    facts: &solo {players: 1, cubes.you: 6, cubes.crown: 6, shares.crown: 2, shares.you: 2}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 0, cubes.crown: 12}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 2, cubes.crown: 10}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 2, cubes.crown: 10}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 3, cubes.crown: 9}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 3, cubes.crown: 9}}}
      - {name: The Crown has no share to take, facts: {climate: bear, shares.crown: 0}, expect: {refused: [take_share]}}

  - name: Only the bull pays for a share
    settle: give_share
    facts: {<<: *solo}
    cases:
      - {facts: {climate: bull}, expect: {changes: {cubes.you: 8, cubes.crown: 4}}}
      - {facts: {climate: stag}, expect: {changes: {cubes.you: 3, cubes.crown: 9}}}
      - {facts: {climate: lion}, expect: {changes: {cubes.you: 3, cubes.crown: 9}}}
      - {facts: {climate: bear}, expect: {changes: {cubes.you: 2, cubes.crown: 10}}}
      - {facts: {climate: peacock}, expect: {changes: {cubes.you: 2, cubes.crown: 10}}}
      - {name: You have no share to give, facts: {climate: bull, shares.you: 0}, expect: {refused: [give_share]}}

  - name: A pound earns a cube only from a Crown with the share majority
    settle: give_pound
    facts: {<<: *solo}
    cases:
      - {facts: {shares.crown: 3, shares.you: 2}, expect: {events: [{action: favor, favor: give_pound, get: 1}, {action: pay_crown, amount: 1}], changes: {cubes.you: 7, cubes.crown: 5}}}
      - {name: A tie is no majority, expect: {refused: [give_pound]}}
      - {name: The largest holding is no majority, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.crown: 3, shares.you: 2, shares.partner: 2}, expect: {refused: [give_pound]}}

  - name: Shares change hands only as favors
    ask: trade_shares
    facts: {<<: *solo, climate: lion}
    cases:
      - {expect: {events: [], changes: {}}}
      - {buy: [take_share], expect: {events: [{action: favor, favor: take_share, pay: 4}, {action: pass_share, from: crown, to: you}], changes: {shares.crown: 1, shares.you: 3}}}
      - {buy: [give_share], expect: {events: [{action: favor, favor: give_share, pay: 3}, {action: pass_share, from: you, to: crown}], changes: {shares.crown: 3, shares.you: 1}}}
      - {facts: {shares.crown: 3, shares.you: 2}, buy: [give_pound], expect: {events: [{action: favor, favor: give_pound, get: 1}, {action: pay_crown, amount: 1}]}}

  - name: The Crown elects itself when it can
    ask: elect_chairman
    facts: {<<: *solo, deregulated: no, former_chairman: you}
    cases:
      - {name: It has the majority, facts: {shares.crown: 3, shares.you: 2}, expect: {events: [{action: elect, family: crown}], changes: {chairman: crown}}}
      - {name: It wins a tie as former Chairman, facts: {former_chairman: crown}, expect: {events: [{action: elect, family: crown}]}}
      - {name: It loses a tie to a former Chairman, expect: {events: [{action: hold_election}]}}
      - {name: Having been Chairman does not help a minority, facts: {shares.crown: 2, shares.you: 3, former_chairman: crown}, expect: {events: [{action: hold_election}]}}
      - {name: It ties with both players together, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.crown: 2, shares.you: 1, shares.partner: 1, former_chairman: crown}, expect: {events: [{action: elect, family: crown}]}}
      - {name: The largest holding is not enough, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.crown: 3, shares.you: 2, shares.partner: 2, former_chairman: crown}, expect: {events: [{action: hold_election}]}}
      - {name: A bribe elects you, facts: {shares.crown: 3, shares.you: 2}, buy: [bribe_election], expect: {events: [{action: favor, favor: bribe_election, pay: 3}, {action: elect, family: you}], changes: {chairman: you}}}
      - {name: Deregulation raises the bribe, facts: {shares.crown: 3, shares.you: 2, deregulated: yes, cubes.you: 12, cubes.crown: 0}, buy: [bribe_election], expect: {events: [{action: favor, favor: bribe_election, pay: 12}, {action: elect, family: you}]}}
      - {name: You vote it in with your majority, facts: {shares.crown: 2, shares.you: 3, former_chairman: crown}, buy: [elect_crown], expect: {events: [{action: favor, favor: elect_crown, get: 3}, {action: elect, family: crown}]}}
      - {name: You vote it in on a tie under Deregulation, facts: {deregulated: yes}, buy: [elect_crown], expect: {events: [{action: favor, favor: elect_crown, get: 6}, {action: elect, family: crown}]}}
      - {name: Each share that backs you costs a cube, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.crown: 3, shares.you: 2, shares.partner: 2, shares_lent: 2, choice.player#1: you}, buy: [borrow_votes], expect: {events: [{action: favor, favor: borrow_votes, pay: 2}, {action: hold_election}]}}

  - name: The bribe must be paid in full
    settle: bribe_election
    facts: {<<: *solo, shares.crown: 3, shares.you: 2, former_chairman: crown}
    cases:
      - {facts: {deregulated: yes, cubes.you: 11, cubes.crown: 1}, expect: {refused: [bribe_election]}}
      - {facts: {deregulated: no, cubes.you: 2, cubes.crown: 10}, expect: {refused: [bribe_election]}}

  - name: Only the deciding voter is paid for electing the Crown
    settle: elect_crown
    facts: {<<: *solo, deregulated: no}
    cases:
      - {facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.crown: 1, shares.you: 2, shares.partner: 2, former_chairman: you}, expect: {refused: [elect_crown]}}
      - {facts: {former_chairman: crown}, expect: {refused: [elect_crown]}}

  - name: Its shares are lent only with two players and no Crown majority
    settle: borrow_votes
    facts: {<<: *solo, shares_lent: 2, former_chairman: you}
    cases:
      - {name: Solo, facts: {shares.crown: 2, shares.you: 3}, expect: {refused: [borrow_votes]}}
      - {name: It has the majority, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.crown: 3, shares.you: 1, shares.partner: 1}, expect: {refused: [borrow_votes]}}
      - {name: It has too few shares, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.crown: 1, shares.you: 2, shares.partner: 2}, expect: {refused: [borrow_votes]}}

  - name: Each office has its own holder
    ask: post_holder
    cases:
      - {facts: {post: director, director: crown}, expect: {value: crown}}
      - {facts: {post: shipping, manager: you}, expect: {value: you}}
      - {facts: {post: military, military: partner}, expect: {value: partner}}
      - {facts: {post: bombay, president.bombay: crown}, expect: {value: crown}}
      - {facts: {post: madras, president.madras: you}, expect: {value: you}}
      - {facts: {post: bengal, president.bengal: partner}, expect: {value: partner}}
      - {facts: {post: china, china_open: yes, superintendent: crown}, expect: {value: crown}}
      - {facts: {post: china, china_open: no}, expect: {value: vacant}}
      - {facts: {post: bombay_governor, governor.bombay: crown}, expect: {value: crown}}
      - {facts: {post: madras_governor, governor.madras: you}, expect: {value: you}}
      - {facts: {post: bengal_governor, governor.bengal: partner}, expect: {value: partner}}
      - {facts: {post: punjab_governor, governor.punjab: crown}, expect: {value: crown}}
      - {facts: {post: delhi_governor, governor.delhi: you}, expect: {value: you}}
      - {facts: {post: maratha_governor, governor.maratha: partner}, expect: {value: partner}}
      - {facts: {post: hyderabad_governor, governor.hyderabad: crown}, expect: {value: crown}}
      - {facts: {post: mysore_governor, governor.mysore: you}, expect: {value: you}}

  - name: Each Governor has a region
    ask: post_region
    cases:
      - {facts: {post: bombay_governor}, expect: {value: bombay}}
      - {facts: {post: madras_governor}, expect: {value: madras}}
      - {facts: {post: bengal_governor}, expect: {value: bengal}}
      - {facts: {post: punjab_governor}, expect: {value: punjab}}
      - {facts: {post: delhi_governor}, expect: {value: delhi}}
      - {facts: {post: maratha_governor}, expect: {value: maratha}}
      - {facts: {post: hyderabad_governor}, expect: {value: hyderabad}}
      - {facts: {post: mysore_governor}, expect: {value: mysore}}
      - {facts: {post: director}, expect: {error: post}}
      - {facts: {post: shipping}, expect: {error: post}}
      - {facts: {post: military}, expect: {error: post}}
      - {facts: {post: china}, expect: {error: post}}
      - {facts: {post: bombay}, expect: {error: post}}
      - {facts: {post: madras}, expect: {error: post}}
      - {facts: {post: bengal}, expect: {error: post}}

  - name: Ribbon offices always exist, the others once created
    ask: post_exists
    facts: {governor_general: no}
    cases:
      - {facts: {post: director}, expect: {value: yes}}
      - {facts: {post: shipping}, expect: {value: yes}}
      - {facts: {post: military}, expect: {value: yes}}
      - {facts: {post: bombay}, expect: {value: yes}}
      - {facts: {post: madras}, expect: {value: yes}}
      - {facts: {post: bengal}, expect: {value: yes}}
      - {facts: {post: china, china_open: yes}, expect: {value: yes}}
      - {facts: {post: china, china_open: no}, expect: {value: no}}
      - {facts: {post: bombay_governor, control.bombay: bombay}, expect: {value: yes}}
      - {facts: {post: madras_governor, control.madras: none}, expect: {value: no}}
      - {facts: {post: bengal_governor, control.bengal: bengal}, expect: {value: yes}}
      - {facts: {post: punjab_governor, control.punjab: none}, expect: {value: no}}
      - {facts: {post: delhi_governor, control.delhi: bengal}, expect: {value: yes}}
      - {facts: {post: maratha_governor, control.maratha: none}, expect: {value: no}}
      - {facts: {post: hyderabad_governor, control.hyderabad: madras}, expect: {value: yes}}
      - {facts: {post: mysore_governor, control.mysore: bombay}, expect: {value: yes}}

  - name: The Chairman hires the central offices, the Director the Presidents
    ask: hirer
    facts: {chairman: crown, director: you}
    cases:
      - {facts: {post: director}, expect: {value: crown}}
      - {facts: {post: shipping}, expect: {value: crown}}
      - {facts: {post: military}, expect: {value: crown}}
      - {facts: {post: china}, expect: {value: crown}}
      - {facts: {post: bombay}, expect: {value: you}}
      - {facts: {post: madras}, expect: {value: you}}
      - {facts: {post: bengal}, expect: {value: you}}

  - name: A President hires the Governors of that Presidency
    ask: hirer
    facts: {president.bombay: crown, president.madras: you, president.bengal: partner}
    cases:
      - {facts: {post: bombay_governor, control.bombay: bombay}, expect: {value: crown}}
      - {facts: {post: madras_governor, control.madras: madras}, expect: {value: you}}
      - {facts: {post: bengal_governor, control.bengal: bengal}, expect: {value: partner}}
      - {facts: {post: punjab_governor, control.punjab: bombay}, expect: {value: crown}}
      - {facts: {post: delhi_governor, control.delhi: bengal}, expect: {value: partner}}
      - {facts: {post: maratha_governor, control.maratha: bengal}, expect: {value: partner}}
      - {facts: {post: hyderabad_governor, control.hyderabad: madras}, expect: {value: you}}
      - {facts: {post: mysore_governor, control.mysore: bombay}, expect: {value: crown}}
      - {name: Nobody hires outside Company land, facts: {post: delhi_governor, control.delhi: none}, expect: {value: vacant}}

  - name: Only an office in play can be vacant
    ask: to_fill
    cases:
      - {facts: {post: shipping, manager: vacant}, expect: {value: yes}}
      - {facts: {post: shipping, manager: you}, expect: {value: no}}
      - {facts: {post: china, china_open: no, superintendent: vacant}, expect: {value: no}}

  - name: Whoever holds the hiring office fills the vacancy
    ask: fill_office
    facts: &pool {players: 1, cubes.you: 6, cubes.crown: 6, candidates.crown.writer: 0, candidates.crown.officer: 0,
      candidates.crown.governor: 0, candidates.you.writer: 0, candidates.you.officer: 0,
      candidates.you.governor: 0, candidates.partner.writer: 0, candidates.partner.officer: 0,
      candidates.partner.governor: 0, post: madras, president.madras: vacant, director: crown,
      presidency_order: [bengal, madras, bombay]}
    cases:
      - {name: You are Director, facts: {director: you}, expect: {events: [{action: hire_yourself, post: madras}]}}

  - name: Your hires can cost or earn cubes
    ask: you_hire
    facts: {<<: *pool, director: you, candidates.crown.writer: 1, candidates.you.writer: 1}
    cases:
      - {buy: [nepotism_consent], expect: {events: [{action: favor, favor: nepotism_consent, pay: 2}, {action: hire_yourself, post: madras}]}}
      - {buy: [hire_crown], expect: {events: [{action: favor, favor: hire_crown, get: 1}, {action: hire_yourself, post: madras}]}}

  - name: One hire earns one cube
    settle: hire_crown
    window: you_hire
    facts: {<<: *pool, director: you, candidates.crown.writer: 1, candidates.you.writer: 1}
    cases:
      - {expect: {changes: {cubes.you: 7, cubes.crown: 5}}}
      - {name: The Crown is hiring, facts: {director: crown}, expect: {refused: [hire_crown]}}

  - name: The Crown hires its own family if able
    ask: crown_hires
    facts: {<<: *pool}
    cases:
      - {name: Without a rival it needs no consent, facts: {candidates.crown.writer: 1}, expect: {events: [{action: appoint, family: crown, rank: writer, post: madras}]}}
      - {name: With two cubes it forces your consent, facts: {candidates.crown.writer: 1, candidates.you.writer: 1, cubes.you: 10, cubes.crown: 2}, expect: {events: [{action: favor, favor: allow_nepotism, get: 2}, {action: appoint, family: crown, rank: writer, post: madras}]}}
      - {name: With one cube it may be refused, facts: {candidates.crown.writer: 1, candidates.you.writer: 1, cubes.you: 11, cubes.crown: 1}, expect: {events: [{action: appoint, family: you, rank: writer, post: madras}]}}
      - {name: You may consent for its last cube, facts: {candidates.crown.writer: 1, candidates.you.writer: 1, cubes.you: 11, cubes.crown: 1}, buy: [allow_nepotism], expect: {events: [{action: favor, favor: allow_nepotism, get: 1}, {action: appoint, family: crown, rank: writer, post: madras}], changes: {cubes.you: 12, cubes.crown: 0}}}
      - {name: Without a candidate it hires yours, facts: {candidates.you.writer: 1}, expect: {events: [{action: appoint, family: you, rank: writer, post: madras}]}}
      - {name: Its Governor comes before your writer, facts: {candidates.crown.governor: 1, candidates.you.writer: 1}, expect: {events: [{action: favor, favor: allow_nepotism, get: 2}, {action: appoint, family: crown, rank: governor, post: madras}]}}
      - {name: You make the hire for it, facts: {candidates.crown.writer: 1, candidates.you.writer: 1}, buy: [decide_hire], expect: {events: [{action: favor, favor: decide_hire, pay: 3}, {action: hire_yourself, post: madras}]}}
      - {name: Both players consent and each gets a cube, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, candidates.crown.writer: 1, candidates.you.writer: 1, candidates.partner.writer: 1}, buy: [both_allow_nepotism], expect: {changes: {cubes.you: 5, cubes.partner: 5, cubes.crown: 2, president.madras: crown}}}
      - {name: "Refused by the players, it hires the Button holder", facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, candidates.crown.writer: 1, candidates.you.writer: 1, candidates.partner.writer: 1, button: partner}, expect: {changes: {president.madras: partner, button: you}}}
      - {name: The Button stays when only one player has a candidate, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, candidates.partner.writer: 1, button: you}, expect: {events: [{action: appoint, family: partner, rank: writer, post: madras}]}}
      - {name: No rule covers its nepotism against one of two players, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, candidates.crown.writer: 1, candidates.you.writer: 1}, expect: {outcome: unknown}}

  - name: It prefers writers, then officers, then Governors
    ask: hire
    facts: {<<: *pool, family: crown}
    cases:
      - {facts: {candidates.crown.writer: 1, candidates.crown.governor: 1}, expect: {events: [{action: appoint, family: crown, rank: writer, post: madras}]}}
      - {facts: {post: madras_governor, candidates.crown.writer: 1, candidates.crown.officer: 2}, expect: {events: [{action: appoint, family: crown, rank: writer, post: madras_governor}]}}
      - {facts: {post: madras_governor, candidates.crown.officer: 1}, expect: {events: [{action: appoint, family: crown, rank: officer, post: madras_governor}]}}
      - {name: The arrows choose between writers, facts: {post: shipping, candidates.crown.writer: 2, candidate_in.crown.writer.bombay: yes, candidate_in.crown.writer.madras: yes, candidate_in.crown.writer.bengal: no}, expect: {events: [{action: take_from, presidency: madras}, {action: appoint, family: crown, rank: writer, post: shipping}]}}

  - name: It promotes a Director along the ribbon
    ask: crown_hires
    facts: {<<: *pool, post: director, chairman: crown, director: vacant, governor_general: no, china_open: no,
      manager: vacant, military: vacant, president.bombay: vacant, president.bengal: vacant,
      ai_direction: clockwise, governor.bombay: vacant, governor.madras: vacant, governor.bengal: vacant,
      governor.punjab: vacant, governor.delhi: vacant, governor.maratha: vacant, governor.hyderabad: vacant,
      governor.mysore: vacant}
    cases:
      - {name: Clockwise it takes its first officeholder, facts: {manager: you, military: crown, president.bengal: crown}, expect: {events: [{action: favor, favor: allow_nepotism, get: 2}, {action: promote, family: crown, from: military}], changes: {director: crown, military: vacant}}}
      - {name: Counterclockwise it takes its last, facts: {manager: crown, president.bombay: crown, president.bengal: you, ai_direction: counterclockwise}, expect: {events: [{action: favor, favor: allow_nepotism, get: 2}, {action: promote, family: crown, from: bombay}]}}
      - {name: China comes after Bengal, facts: {president.bengal: crown, china_open: yes, superintendent: crown, ai_direction: counterclockwise}, expect: {events: [{action: promote, family: crown, from: china}]}}
      - {name: Your officeholder comes before its writer, facts: {president.madras: you, candidates.crown.writer: 1}, expect: {events: [{action: promote, family: you, from: madras}]}}
      - {name: A Governor cannot become Director, facts: {manager: you, governor.bengal: crown, control.bengal: bengal}, expect: {events: [{action: promote, family: you, from: shipping}]}}
      - {name: Without officeholders it takes a writer, facts: {candidates.crown.writer: 1, candidate_in.crown.writer.bombay: yes, candidate_in.crown.writer.madras: no, candidate_in.crown.writer.bengal: no}, expect: {events: [{action: take_from, presidency: bombay}, {action: appoint, family: crown, rank: writer, post: director}]}}
      - {name: Between players it takes the first officeholder on the ribbon, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, manager: partner, president.bengal: you, button: you}, expect: {events: [{action: promote, family: partner, from: shipping}]}}
      - {name: Clockwise Military Affairs comes before Bombay, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, military: partner, president.bombay: you, button: you}, expect: {events: [{action: promote, family: partner, from: military}]}}
      - {name: Clockwise Bombay comes before Madras, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, president.bombay: partner, president.madras: you, button: you}, expect: {events: [{action: promote, family: partner, from: bombay}]}}
      - {name: Counterclockwise China comes before Madras, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, china_open: yes, superintendent: partner, president.madras: you, ai_direction: counterclockwise, button: you}, expect: {events: [{action: promote, family: partner, from: china}]}}

  - name: A Crown with the majority over two players pays for a pound, and the favor can be repeated
    ask: trade_shares
    facts: {players: 2, shares.crown: 3, shares.you: 2, shares.partner: 0, cubes.you: 5, cubes.partner: 3}
    buy: [give_pound]
    cases:
      - name: You give the pound
        facts: {cubes.crown: 4, climate: lion, chairman: you, choice.player#1: you}
        expect:
          events: [{action: favor, favor: give_pound, player: you, get: 1}, {action: pay_crown, amount: 1}]
          offers: [give_pound, take_share, give_share]
      - name: Either player may give it
        facts: {cubes.crown: 4}
        expect: {events: [], options: [you, partner]}

  - name: Either player who can pay may take a share
    ask: trade_shares
    facts: {players: 2, climate: lion, shares.crown: 2, cubes.you: 6, cubes.partner: 4}
    buy: [take_share]
    cases:
      - name: Its last share is still on offer, but without a majority it pays for no pound
        facts: {cubes.crown: 2, shares.you: 2, shares.partner: 0, chairman: you, choice.player#1: partner}
        expect:
          events:
            - {action: favor, favor: take_share, player: partner, pay: 4}
            - {action: pass_share, from: crown, to: partner}
          offers: [take_share, give_share]
      - name: Four cubes are just enough at the lion
        expect: {events: [], options: [you, partner]}

  - name: A single Crown share rules out none of the share favors
    ask: trade_shares
    facts: {shares.crown: 1}
    expect: {events: [], offers: [give_pound, take_share, give_share]}

  - name: With three shares it lends two, but not seven more
    ask: elect_chairman
    facts: {players: 2, shares.crown: 3, shares.you: 1, shares.partner: 2, former_chairman: you, cubes.you: 6,
      cubes.partner: 4, cubes.crown: 2, choice.player#1: partner, shares_lent: 2, shares_lent#2: 7}
    buy: [borrow_votes, borrow_votes]
    expect:
      events: [{action: favor, favor: borrow_votes, player: partner, pay: 2}, {action: hold_election}]
      refused: [borrow_votes]

  - name: Electing the Crown with your majority earns six cubes under Deregulation
    ask: elect_chairman
    facts: {shares.crown: 2, players: 1, shares.you: 3, deregulated: yes, cubes.you: 2, cubes.crown: 10}
    buy: [elect_crown]
    expect:
      events: [{action: favor, favor: elect_crown, player: you, get: 6}, {action: elect, family: crown}]
      changes: {cubes.crown: 4, cubes.you: 8}

  - name: Without consent to its nepotism it promotes from China first, going counterclockwise, and the Button stays
    ask: crown_hires
    facts: {post: director, players: 2, director: vacant, manager: crown, military: vacant, president.bombay: you,
      president.madras: vacant, president.bengal: you, china_open: yes, superintendent: partner,
      ai_direction: counterclockwise, button: you}
    expect:
      events: [{action: promote, family: partner, from: china}]
      changes: {button: you, director: partner, president.bengal: you, superintendent: vacant}

  - name: A Crown Chairman without consent to its nepotism promotes the Manager first, going clockwise
    ask: fill_office
    facts: {post: director, chairman: crown, players: 2, director: vacant, manager: you, military: crown,
      president.bombay: you, president.madras: partner, president.bengal: partner, china_open: yes,
      superintendent: you, ai_direction: clockwise}
    expect:
      events: [{action: promote, family: you, from: shipping}]
      changes: {director: you, manager: vacant, president.madras: partner}

  - name: Both hiring favors are on offer when you hire, and the new holder is read from the board
    ask: you_hire
    facts: {post: madras, players: 1, director: you, president.madras: vacant, cubes.you: 4, cubes.crown: 8}
    expect:
      events: [{action: hire_yourself, post: madras}]
      offers: [nepotism_consent, hire_crown]
      changes: {president.madras: unknown}

  - name: The hiring favors belong to the holder of the hiring office
    ask: you_hire
    facts: {chairman: vacant, players: 1, post: director}
    expect: {events: [{action: hire_yourself, post: director}], offers: []}

  - name: Against one of two players no favor buys consent, so the hire is left to the players
    ask: crown_hires
    facts: {post: madras, players: 2, president.madras: vacant, candidates.crown.writer: 1, candidates.you.writer: 1,
      candidates.partner.writer: 0, candidates.partner.officer: 0, candidates.partner.governor: 0}
    expect:
      outcome: unknown
      events: [{action: hire_yourself, post: madras}]
      offers: [decide_hire]
      changes: {president.madras: unknown}

  - name: Its officeholder becomes Director before any of its writers
    ask: hire
    facts: {family: crown, post: director, manager: vacant, military: crown, ai_direction: clockwise,
      president.bombay: you, president.madras: crown, president.bengal: you, china_open: no,
      candidates.crown.writer: 2, candidates.crown.officer: 1, candidates.crown.governor: 1,
      candidate_in.crown.writer.bombay: no, candidate_in.crown.writer.madras: no,
      candidate_in.crown.writer.bengal: yes}
    expect: {events: [{action: promote, family: crown, from: military}]}

  - name: A Presidency loses a writer only when the writer is hired
    ask: hire
    facts: {family: crown, post: madras, candidates.crown.officer: 0, candidates.crown.governor: 1}
    cases:
      - facts: {candidates.crown.writer: 1, crown_writers.madras: 1}
        expect:
          events: [{action: appoint, family: crown, rank: writer, post: madras}]
          changes: {crown_writers.madras: 0}
      - facts: {candidates.crown.writer: 0, crown_writers.madras: 0}
        expect:
          events: [{action: appoint, family: crown, rank: governor, post: madras}]
          changes: {crown_writers.madras: 0}

  - name: One share changing hands leaves the share favors on offer
    ask: trade_shares
    facts: {players: 2}
    cases:
      - name: Only you can pay for one of its two shares
        facts: {climate: peacock, shares.crown: 2, cubes.you: 10, cubes.partner: 0, cubes.crown: 2}
        buy: [take_share]
        expect:
          events:
            - {action: favor, favor: take_share, player: you, pay: 3}
            - {action: pass_share, from: crown, to: you}
          offers: [give_pound, take_share, give_share]
      - name: Only you have a share to give, and on Normal a promise card earns nothing
        facts: {climate: bull, difficulty: normal, shares.you: 2, shares.partner: 0, cubes.you: 4, cubes.partner: 5,
          cubes.crown: 3}
        buy: [give_share, remove_promise_card]
        expect:
          events:
            - {action: favor, favor: give_share, player: you, get: 2}
            - {action: pass_share, from: you, to: crown}
          refused: [remove_promise_card]
          offers: [give_pound, take_share, give_share]

  - name: When the Crown cannot elect itself, the election is held as usual
    ask: elect_chairman
    cases:
      - name: With no majority anywhere, only its support is for sale
        facts: {players: 2, shares.crown: 2, shares.you: 1, shares.partner: 2}
        expect: {events: [{action: hold_election}], offers: [borrow_votes]}
      - name: The winner is read from the board
        facts: {players: 2, shares.crown: 2, shares.you: 3, shares.partner: 11, chairman: crown,
          difficulty: normal, cubes.you: 4, cubes.partner: 4, cubes.crown: 4}
        buy: [remove_promise_card, take_luxury]
        expect:
          events: [{action: hold_election}]
          refused: [remove_promise_card, take_luxury]
          changes: {chairman: unknown}

  - name: A hire may fill one office and empty another, so after yours the holders are read again
    ask: you_hire
    cases:
      - facts: {post: mysore_governor, director: vacant}
        expect: {events: [{action: hire_yourself, post: mysore_governor}], changes: {director: unknown}}
      - facts: {post: madras, manager: you}
        expect: {events: [{action: hire_yourself, post: madras}], changes: {manager: unknown}}
      - facts: {post: delhi_governor, military: you}
        expect: {events: [{action: hire_yourself, post: delhi_governor}], changes: {military: unknown}}
      - facts: {post: madras, superintendent: vacant}
        expect: {events: [{action: hire_yourself, post: madras}], changes: {superintendent: unknown}}
      - facts: {post: punjab_governor, governor.bombay: vacant, governor.madras: you, governor.bengal: partner,
          governor.punjab: vacant}
        expect:
          events: [{action: hire_yourself, post: punjab_governor}]
          changes: {governor.bombay: unknown, governor.madras: unknown, governor.bengal: unknown,
            governor.punjab: unknown}

  - name: Hiring a writer takes just that writer from Madras, and hiring an officer takes none
    ask: hire
    facts: {family: crown}
    cases:
      - facts: {post: madras, candidates.crown.writer: 2, candidates.crown.officer: 0, candidates.crown.governor: 1,
          crown_writers.madras: 2}
        expect:
          events: [{action: appoint, family: crown, rank: writer, post: madras}]
          changes: {crown_writers.madras: 1}

  - name: An office stays empty when nobody holds the office that hires for it
    ask: fill_office
    facts: {<<: *pool, candidates.crown.writer: 1}
    cases:
      - {name: No Director hires a President, facts: {director: vacant}, expect: {events: [], changes: {}}}
      - name: No Chairman hires a Manager
        facts: {post: shipping, manager: vacant, chairman: vacant}
        expect: {events: [], changes: {}}

  - name: A Crown Chairman makes its own writer Superintendent of China
    ask: crown_hires
    facts: {<<: *pool, post: china, chairman: crown, china_open: yes, superintendent: vacant,
      candidates.crown.writer: 1, candidate_in.crown.writer.bombay: yes, candidate_in.crown.writer.madras: no,
      candidate_in.crown.writer.bengal: no}
    expect:
      events: [{action: take_from, presidency: bombay}, {action: appoint, family: crown, rank: writer, post: china}]
      changes: {superintendent: crown}

  - name: New shares are made only while the Company has Debt
    ask: new_shares
    cases:
      - {facts: {debt: 0}, expect: {applies: no}}
      - {facts: {debt: 1}, expect: {applies: yes}}
      - {name: This turn's shares are counted again, facts: {debt: 1, fresh_shares: 0}, expect: {changes: {fresh_shares: unknown}}}

  - name: The pound is given before a share can cost the Crown its majority, and a share is taken before one is given
    ask: trade_shares
    facts: {players: 1, cubes.you: 8, cubes.crown: 4, climate: lion, chairman: crown, shares.crown: 3}
    cases:
      - {facts: {shares.you: 2}, buy: [take_share, give_pound], expect: {changes: {cubes.you: 5, shares.crown: 2, shares.you: 3}}}
      - {facts: {shares.you: 0}, buy: [give_share, take_share], expect: {changes: {cubes.you: 1, shares.crown: 3, shares.you: 0}}}

  - name: Any share but the Chairman's piece can change hands
    settle: take_share
    facts: {<<: *solo, climate: bear}
    cases:
      - {facts: {chairman: crown, shares.crown: 1}, expect: {refused: [take_share]}}
      - {facts: {chairman: crown, shares.crown: 2}, expect: {changes: {shares.crown: 1, shares.you: 3}}}
      - {facts: {chairman: you, shares.crown: 1}, expect: {changes: {shares.crown: 0, shares.you: 3}}}

  - name: A family that holds every share has none against it
    ask: rival_shares
    facts: {players: 1, family: crown, shares.crown: 2, shares.you: 0}
    expect: {value: 0}

  - name: A bribe elects only a family with a share
    settle: bribe_election
    facts: {<<: *solo, shares.crown: 3, deregulated: no, chairman: vacant}
    cases:
      - {facts: {shares.you: 0}, expect: {refused: [bribe_election]}}
      - {facts: {shares.you: 1}, expect: {changes: {cubes.you: 3}}}

  - name: The Crown can be elected only if it has a share
    settle: elect_crown
    facts: {<<: *solo, deregulated: no, chairman: vacant}
    cases:
      - {facts: {shares.crown: 0}, expect: {refused: [elect_crown]}}
      - {facts: {shares.crown: 1}, expect: {changes: {cubes.you: 9}}}

  - name: It lends from one share up to all that it has, to a player who has a share
    ask: elect_chairman
    facts: &lending {players: 2, cubes.you: 4, cubes.partner: 0, cubes.crown: 8, chairman: vacant, former_chairman: partner,
      deregulated: no, shares.crown: 2, shares.you: 1, shares.partner: 3}
    buy: [borrow_votes]
    cases:
      - {facts: {shares_lent: 1}, expect: {changes: {cubes.you: 3, cubes.crown: 9}}}
      - {facts: {shares_lent: 2}, expect: {changes: {cubes.you: 2, cubes.crown: 10}}}
      - {facts: {shares_lent: 0}, expect: {refused: [borrow_votes]}}
      - {facts: {shares_lent: 1, shares.you: 0}, expect: {refused: [borrow_votes]}}

  - name: Its support is bought before the vote that elects it
    ask: elect_chairman
    facts: {<<: *lending, shares_lent: 1, shares.partner: 5}
    buy: [elect_crown, borrow_votes]
    expect: {events: [{favor: borrow_votes, player: you, pay: 1}, {favor: elect_crown, player: partner, get: 3}, {action: elect, family: crown}]}

  - name: A Director, Manager or Superintendent is hired from writers alone
    ask: is_candidate
    facts: &no_candidates {players: 1, family: crown, manager: vacant, military: vacant, china_open: no, president.bombay: vacant,
      president.madras: vacant, president.bengal: vacant, candidates.crown.writer: 0, candidates.crown.officer: 0,
      candidates.crown.governor: 0, candidates.crown.commander: 0, candidates.crown.trainee: 0, candidates.you.writer: 0,
      candidates.you.officer: 0, candidates.you.governor: 0, candidates.you.commander: 0, candidates.you.trainee: 0}
    cases:
      - {facts: {post: shipping, candidates.crown.writer: 1}, expect: {value: yes}}
      - {facts: {post: shipping, candidates.crown.officer: 1, candidates.crown.governor: 1, candidates.crown.commander: 1, candidates.crown.trainee: 1}, expect: {value: no}}

  - name: Military Affairs is never a writer or Governor, and a trainee only if no Army has a candidate
    ask: is_candidate
    facts: {<<: *no_candidates, post: military}
    cases:
      - {facts: {candidates.crown.writer: 1, candidates.crown.governor: 1}, expect: {value: no}}
      - {facts: {candidates.crown.trainee: 1, candidates.you.commander: 1}, expect: {value: no}}
      - {facts: {candidates.crown.trainee: 1, candidates.you.officer: 1}, expect: {value: no}}
      - {facts: {candidates.crown.trainee: 1, candidates.you.trainee: 1}, expect: {value: yes}}

  - name: No soldier becomes a President, and of soldiers only an officer becomes a Governor
    ask: is_candidate
    facts: {<<: *no_candidates, candidates.crown.commander: 1, candidates.crown.trainee: 1}
    cases:
      - {facts: {post: madras, candidates.crown.officer: 1}, expect: {value: no}}
      - {facts: {post: mysore_governor, candidates.crown.governor: 1}, expect: {value: no}}
      - {facts: {post: mysore_governor, candidates.crown.officer: 1}, expect: {value: yes}}

  - name: The ribbon runs from Shipping to China
    ask: ribbon_place
    cases:
      - {facts: {ribbon_office: shipping}, expect: {value: 1}}
      - {facts: {ribbon_office: military}, expect: {value: 2}}
      - {facts: {ribbon_office: bombay}, expect: {value: 3}}
      - {facts: {ribbon_office: madras}, expect: {value: 4}}
      - {facts: {ribbon_office: bengal}, expect: {value: 5}}
      - {facts: {ribbon_office: china}, expect: {value: 6}}

  - name: Hiring its candidate earns a cube only when that passes over a player's
    settle: hire_crown
    window: you_hire
    facts: {<<: *pool, director: you}
    cases:
      - {facts: {candidates.crown.writer: 1}, expect: {refused: [hire_crown]}}
      - {facts: {candidates.you.writer: 1}, expect: {refused: [hire_crown]}}

  - name: Its consent to nepotism is sold only when your candidate passes over its own
    settle: nepotism_consent
    window: you_hire
    facts: {<<: *pool, director: you}
    cases:
      - {facts: {candidates.crown.writer: 1}, expect: {refused: [nepotism_consent]}}
      - {facts: {candidates.you.writer: 1}, expect: {refused: [nepotism_consent]}}

  - name: One vacancy takes one hire, so only one hiring favor is settled, and by the hirer
    ask: you_hire
    facts: {<<: *pool, director: you, candidates.crown.writer: 1, candidates.you.writer: 1}
    cases:
      - {buy: [hire_crown, hire_crown], expect: {refused: [hire_crown], changes: {cubes.you: 7}}}
      - {buy: [nepotism_consent, nepotism_consent], expect: {refused: [nepotism_consent], changes: {cubes.you: 4}}}
      - {buy: [hire_crown, nepotism_consent], expect: {refused: [nepotism_consent], changes: {cubes.you: 7}}}
      - {facts: &partner_hires {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, director: partner, candidates.partner.writer: 1}, buy: [hire_crown], expect: {changes: {cubes.you: 4, cubes.partner: 5}}}
      - {facts: *partner_hires, buy: [nepotism_consent], expect: {changes: {cubes.you: 4, cubes.partner: 2}}}

  - name: A hire cannot be bought when nobody is a candidate
    settle: decide_hire
    window: crown_hires
    facts: *pool
    expect: {refused: [decide_hire]}

  - name: Your hire may take a Commander, writer, officer or trainee, so they are counted again
    ask: you_hire
    cases:
      - {facts: {post: military, commander.madras: you}, expect: {changes: {commander.madras: unknown}}}
      - {facts: {post: military, officers.you.bengal: 1}, expect: {changes: {officers.you.bengal: unknown}}}
      - {facts: {post: military, trainees.crown: 1}, expect: {changes: {trainees.crown: unknown}}}
      - {facts: {post: shipping, crown_writers.bombay: 1, writers.you.madras: 1}, expect: {changes: {crown_writers.bombay: unknown, writers.you.madras: unknown}}}

  - name: A promoted officeholder leaves that office, and no other, vacant
    ask: hire
    facts: {family: crown, post: director, director: vacant, ai_direction: clockwise, china_open: yes, manager: you, military: you,
      president.bombay: you, president.madras: you, president.bengal: you, superintendent: you}
    cases:
      - {facts: {manager: crown}, expect: {changes: {director: crown, manager: vacant, military: you}}}
      - {facts: {president.madras: crown}, expect: {changes: {director: crown, president.bombay: you, president.madras: vacant, president.bengal: you}}}

  - name: A hire takes exactly one piece from where it served
    ask: hire
    facts: {players: 2, presidency_order: [bengal, madras, bombay], control.mysore: madras, governor.mysore: vacant,
      commander.bombay: vacant, commander.madras: vacant, commander.bengal: vacant, trainees.crown: 2, trainees.you: 2,
      crown_writers.bombay: 0, crown_writers.madras: 3, crown_writers.bengal: 0, writers.you.bombay: 0, writers.you.madras: 3,
      writers.you.bengal: 0, writers.partner.bombay: 0, writers.partner.madras: 3, writers.partner.bengal: 0}
    cases:
      - {facts: {family: crown, post: shipping}, expect: {changes: {crown_writers.madras: 2, writers.you.madras: 3, trainees.crown: 2}}}
      - {facts: {family: you, post: shipping}, expect: {changes: {writers.you.madras: 2, writers.partner.madras: 3, crown_writers.madras: 3}}}
      - {facts: {family: you, post: mysore_governor, officers.you.madras: 0}, expect: {changes: {writers.you.madras: 2, writers.partner.madras: 3, crown_writers.madras: 3}}}

  - name: One candidate of any sort puts a family in the pool
    ask: has_pieces
    facts: *no_candidates
    cases:
      - {expect: {value: no}}
      - {facts: {candidates.crown.officer: 1}, expect: {value: yes}}
