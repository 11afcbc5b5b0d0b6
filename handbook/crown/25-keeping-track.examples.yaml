# Model-worked from the rules of the game.
format: 1
examples:
  - name: You take your family action as usual
    ask: your_family
    expect: {events: [{action: take_your_turn}]}

  - name: Family actions start with the Chairman, or the last one
    ask: crown_acts_first
    cases:
      - {facts: {chairman: crown, former_chairman: you}, expect: {value: yes}}
      - {facts: {chairman: you, former_chairman: crown}, expect: {value: no}}
      - {facts: {chairman: vacant, former_chairman: crown}, expect: {value: yes}}
      - {facts: {chairman: vacant, former_chairman: you}, expect: {value: no}}

  - name: Neither a share of this turn nor the Chairman's piece can be invested
    ask: invest_in
    facts: {player: you, shares.crown: 2, shares_weak: no, spare_workshops: 1, fresh_shares: 1}
    cases:
      - {facts: {chairman: you}, expect: {events: [{action: invest_share}]}}
      - {facts: {chairman: crown}, expect: {events: [{action: invest_workshop}]}}
      - {facts: {chairman: crown, shares.crown: 3}, expect: {events: [{action: invest_share}]}}
      - {facts: {chairman: you, fresh_shares: 2}, expect: {events: [{action: invest_workshop}]}}
  - name: The Chairman's piece and this turn's shares are not shares of earlier turns
    ask: old_shares
    facts: {shares.crown: 4, fresh_shares: 1}
    cases:
      - {facts: {chairman: crown}, expect: {value: 2}}
      - {facts: {chairman: you}, expect: {value: 3}}

  - name: Officers in training are in no Presidency
    ask: pieces_in
    facts: {family: crown, rank: trainee, presidency: bengal}
    expect: {value: 0}
  - name: The extra setup card of 1813 gives no officer
    ask: card_trainees
    facts: {scenario: 1813}
    expect: {value: 0}

  - {name: A catastrophe may cost you the Director's office, ask: count_your_directing, facts: {director: you}, expect: {changes: {director: unknown}}}
  - {name: What you leave as Manager is read again, ask: count_your_shipping, facts: {manager: you}, expect: {changes: {treasury.shipping: unknown}}}
  - {name: A catastrophe may cost you China, ask: your_china_trade, expect: {events: [{action: take_your_turn}], changes: {superintendent: unknown}}}
  - name: Your Military Oversight may change a command
    ask: your_oversight
    expect: {events: [{action: oversee_armies}], changes: {commander.bengal: unknown, officers.crown.bengal: unknown}}
  - name: A firm may have filled orders before the Crown trades
    ask: count_firm_trades
    facts: {actor: trade, presidency: bombay}
    expect: {changes: {filler.punjab_1: unknown}}

  - name: Naming the ship that it would fit anyway is refused
    ask: fit_ships
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, ship_subsidy: no, treasury.shipping: 3, unfitted.crown: 0, unfitted.you: 2}
    buy: [name_ship]
    expect: {events: [{action: fit_ship, family: you}, {favor: fitting_toll}], refused: [name_ship]}
  - name: Naming your partner's ship leaves nothing for yours
    ask: fit_ships
    facts: {players: 2, button: you, cubes.you: 0, cubes.partner: 4, cubes.crown: 8, ship_subsidy: no, treasury.shipping: 3,
      unfitted.crown: 0, unfitted.you: 1, unfitted.partner: 1, choice.family#1: partner}
    buy: [name_ship]
    expect: {events: [{favor: name_ship, player: partner, pay: 1}, {action: fit_ship, family: partner}]}

  - name: A writer earns £1, or £2 with Writer Privileges
    ask: writer_fee
    cases:
      - {facts: {in_force.writer_privileges: no}, expect: {value: 1}}
      - {facts: {in_force.writer_privileges: yes}, expect: {value: 2}}
  - name: The bull pays all that it can, so a dividend more is offered only after one fewer
    ask: pay_dividends
    facts: {climate: bull, players: 1, cubes.you: 6, cubes.crown: 6, balance: 9, shares.crown: 1, shares.you: 1}
    buy: [fewer_dividends, fewer_dividends, more_dividends]
    expect: {events: [{pay: 2}, {pay: 2}, {favor: more_dividends, pay: 1}, {action: pay_out, dividends: 3}]}

  - name: Old Ideas has no policy of its own
    ask: law_icon
    facts: {law: old_ideas_made_new}
    expect: {value: none}
  - name: Old Ideas cannot revive itself
    ask: vote
    facts: {law: old_ideas_made_new, revived_law: old_ideas_made_new}
    expect: {outcome: unknown}

  - name: The Board of Control acts after a Governor or a Trade
    ask: use_board_after
    facts: {presidency: madras, prime_minister: crown, in_force.board_of_control: yes, board_used: no, president.madras: you,
      governor.mysore: you}
    cases:
      - {facts: {actor: trade}, expect: {events: [{action: oust, post: madras}], changes: {president.madras: vacant}}}
      - {facts: {actor: mysore}, expect: {events: [{action: oust, post: mysore_governor}], changes: {governor.mysore: vacant}}}
  - name: The Franchise changes what Rotten Boroughs are worth
    ask: close_parliament
    facts: {law: masses_demand_franchise, law_passed: yes}
    expect: {changes: {card_votes: unknown, in_force.masses_demand_franchise: yes}}
  - name: An impeachment with no Chairman leaves the last one remembered
    ask: close_parliament
    facts: {law: public_demands_impeachment, law_passed: yes, chairman: vacant, former_chairman: you}
    expect: {changes: {former_chairman: you, director: unknown}}

  - name: One transfer takes a regiment before any officer
    ask: transfer_piece
    facts: {origin: bombay, goal: bengal, players: 1, officers.crown.bombay: 1, officers.you.bombay: 1}
    cases:
      - {facts: {regiments.bombay: 1}, expect: {events: [{action: move_regiment}]}}
      - {facts: {regiments.bombay: 0}, expect: {events: [{action: move_officer, family: crown}]}}
  - name: With a second ship the dearest open link can follow
    ask: best_follow_up
    facts: {order: madras_1, presidency: madras, ships.madras: 2, order_free.hyderabad_1: yes, order_free.madras_2: yes}
    expect: {value: 7}
  - name: A war with nothing to lose only lists its priorities
    ask: carry_out_law
    facts:
      {law: war_against_france, players: 1, fleet.company_ship.bombay: 0, fleet.company_ship.madras: 0, fleet.company_ship.bengal: 0, fleet.company_ship.china: 0,
       fleet.fresh_crown_ship.bombay: 0, fleet.fresh_crown_ship.madras: 0, fleet.fresh_crown_ship.bengal: 0, fleet.fresh_crown_ship.china: 0,
       fleet.fresh_player_ship.bombay: 0, fleet.fresh_player_ship.madras: 0, fleet.fresh_player_ship.bengal: 0, fleet.fresh_player_ship.china: 0,
       fleet.tired_crown_ship.bombay: 0, fleet.tired_crown_ship.madras: 0, fleet.tired_crown_ship.bengal: 0, fleet.tired_crown_ship.china: 0,
       fleet.tired_player_ship.bombay: 0, fleet.tired_player_ship.madras: 0, fleet.tired_player_ship.bengal: 0, fleet.tired_player_ship.china: 0,
       regiments.bombay: 0, officers.crown.bombay: 0, officers.you.bombay: 0,
       regiments.madras: 0, officers.crown.madras: 0, officers.you.madras: 0,
       regiments.bengal: 0, officers.crown.bengal: 0, officers.you.bengal: 0}
    expect: {events: [{action: lose_player_pieces}, {action: lose_company_ships}, {action: lose_crown_pieces}]}

  - name: It starts with the blackmail on its setup cards, and no other prestige card
    ask: lay_out_board
    facts: {players: 1, difficulty: normal, setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
    cases:
      - {facts: {scenario: 1710}, expect: {changes: {crown_cards.blackmail: 1, crown_cards.enterprise: 0, crown_cards.spouse: 0}}}
      - {facts: {scenario: 1758}, expect: {changes: {crown_cards.blackmail: 1}}}
      - {facts: {scenario: 1813}, expect: {changes: {crown_cards.blackmail: 1}}}
      - {facts: {scenario: 1710, difficulty: expert, extra_cards: [extra_luxury, extra_blackmail, other_blackmail]}, expect: {changes: {crown_cards.blackmail: 3}}}
      - {facts: {scenario: 1758, difficulty: expert, extra_cards: [extra_luxury, extra_blackmail, other_blackmail]}, expect: {changes: {crown_cards.blackmail: 3}}}
      - {facts: {scenario: 1813, difficulty: expert, extra_cards: [extra_luxury, extra_workshops, extra_blackmail]}, expect: {changes: {crown_cards.blackmail: 3}}}

  - name: You can take only the sort of workshop that it has
    settle: take_uninvested_workshop
    facts: &one_workshop {players: 1, cubes.you: 8, cubes.crown: 4, workshops.crown: 1, workshops.you: 0}
    cases:
      - {facts: {spare_workshops: 0}, expect: {refused: [take_uninvested_workshop]}}
      - {facts: {spare_workshops: 1}, expect: {changes: {workshops.crown: 0, workshops.you: 1, spare_workshops: 0}}}

  - name: An uninvested workshop cannot be taken at the price of an invested one
    settle: take_invested_workshop
    facts: *one_workshop
    cases:
      - {facts: {spare_workshops: 1}, expect: {refused: [take_invested_workshop]}}
      - {facts: {spare_workshops: 0}, expect: {changes: {workshops.crown: 0, workshops.you: 1}}}

  - name: A prestige enterprise that you give it may carry votes, so they are counted again
    settle: give_enterprise
    facts: {players: 1, cubes.you: 4, cubes.crown: 8, card_votes: 1, crown_cards.enterprise: 0}
    expect: {changes: {card_votes: unknown, crown_cards.enterprise: 1}}
