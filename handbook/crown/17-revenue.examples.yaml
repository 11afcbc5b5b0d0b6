# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The reserve grows towards the peacock
    ask: dividend_reserve
    cases:
      - {facts: {climate: bull}, expect: {value: 0}}
      - {facts: {climate: stag}, expect: {value: 2}}
      - {facts: {climate: lion}, expect: {value: 4}}
      - {facts: {climate: bear}, expect: {value: 6}}
      - {facts: {climate: peacock}, expect: {value: 8}}

  - name: The first dividend ignores the reserve and later ones respect it
    ask: pay_dividends
    facts: &company {players: 1, cubes.you: 6, cubes.crown: 6, shares.crown: 4, shares.you: 2, climate: lion, balance: 17}
    cases:
      - {facts: {balance: 16}, expect: {events: [{action: pay_out, dividends: 2}], changes: {balance: 4}}}
      - {facts: {balance: 15}, expect: {events: [{action: pay_out, dividends: 1}], changes: {balance: 9}}}
      - {facts: {climate: bull, balance: 18}, expect: {events: [{action: pay_out, dividends: 3}], changes: {balance: 0}}}
      - {facts: {climate: peacock, balance: 6}, expect: {events: [{action: pay_out, dividends: 1}], changes: {balance: 0}}}
      - {facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, shares.partner: 2}, expect: {events: [{action: pay_out, dividends: 1}], changes: {balance: 9}}}

  - name: Favors move the dividend by one each
    ask: pay_dividends
    facts: *company
    cases:
      - {buy: [fewer_dividends], expect: {events: [{action: favor, favor: fewer_dividends, pay: 1}, {action: pay_out, dividends: 1}], changes: {balance: 11}}}
      - {buy: [fewer_dividends, fewer_dividends], expect: {changes: {balance: 17, cubes.you: 4}}}
      - {name: Even the first may be dropped, facts: {balance: 7}, buy: [fewer_dividends], expect: {changes: {balance: 7, cubes.you: 5}}}
      - {facts: {balance: 18}, buy: [more_dividends], expect: {events: [{action: favor, favor: more_dividends, pay: 2}, {action: pay_out, dividends: 3}], changes: {balance: 0}}}
      - {name: The Balance must cover it, buy: [more_dividends], expect: {refused: [more_dividends], changes: {balance: 5, cubes.you: 6}}}

  - name: The price of one dividend fewer
    settle: fewer_dividends
    facts: *company
    cases:
      - {facts: {climate: bull}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: stag}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: lion}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: bear}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: peacock}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}

  - name: The price of one dividend more
    settle: more_dividends
    facts: {<<: *company, balance: 18}
    cases:
      - {facts: {climate: bull}, expect: {refused: [more_dividends]}, name: The bull has already paid all it can}
      - {facts: {climate: stag}, expect: {value: yes, changes: {cubes.you: 5, cubes.crown: 7}}}
      - {facts: {climate: lion}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: bear}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}
      - {facts: {climate: peacock}, expect: {value: yes, changes: {cubes.you: 4, cubes.crown: 8}}}

  - name: Royal Protection goes when loans are needed
    ask: use_royal_protection
    cases:
      - {facts: {needs_loans: yes, royal_protection: yes}, expect: {events: [{action: discard_protection}], changes: {royal_protection: no}}}
      - {facts: {needs_loans: no, royal_protection: yes}, expect: {events: []}}
      - {facts: {needs_loans: yes, royal_protection: no}, expect: {events: []}}

  - name: It runs Revenue only as Chairman
    ask: crown_revenue
    facts: {<<: *company, royal_protection: yes}
    cases:
      - {facts: {chairman: crown, needs_loans: no}, expect: {events: [{action: collect_bonuses}, {action: pay_out, dividends: 2}]}}
      - {facts: {chairman: crown, needs_loans: yes, balance: 0}, expect: {events: [{action: collect_bonuses}, {action: discard_protection}]}}
      - {facts: {chairman: you, needs_loans: yes, balance: 0}, expect: {events: [{action: collect_bonuses}], changes: {}}}
      - {facts: {chairman: you, needs_loans: no}, expect: {events: [{action: collect_bonuses}], changes: {}}}

  - name: An emergency investment is a share, unless shares are weak, or else a workshop
    ask: firm_revenue
    facts: &firm {players: 1, cubes.you: 6, cubes.crown: 6, shares.crown: 1, shares.you: 3, shares_weak: no, spare_workshops: 1,
      crown_firm_shares.you: 1, manager_firm_shares.you: 2, crown_dividend.you: 0, best_dividend.you: 0}
    cases:
      - {name: Unpaid it ignores the call, expect: {events: [], changes: {}}}
      - {buy: [emergency_investment], expect: {events: [{action: favor, favor: emergency_investment, pay: 4}, {action: invest_share, player: you}], changes: {cubes.you: 2, shares.crown: 0, crown_firm_shares.you: 2}}}
      - {facts: {shares_weak: yes}, buy: [emergency_investment], expect: {events: [{action: favor, favor: emergency_investment, pay: 4}, {action: invest_workshop, player: you}], changes: {spare_workshops: 0, crown_firm_shares.you: 2}}}
      - {facts: {shares.crown: 0}, buy: [emergency_investment], expect: {events: [{action: favor, favor: emergency_investment, pay: 4}, {action: invest_workshop, player: you}]}}

  - name: It will not out-own the manager or invest what it lacks
    settle: emergency_investment
    facts: *firm
    cases:
      - {facts: {crown_firm_shares.you: 2}, expect: {refused: [emergency_investment]}}
      - {facts: {shares_weak: yes, spare_workshops: 0}, expect: {refused: [emergency_investment]}}
      - {facts: {shares.crown: 0, spare_workshops: 0}, expect: {refused: [emergency_investment]}}
      - {facts: {cubes.you: 3, cubes.crown: 9}, expect: {refused: [emergency_investment]}}

  - name: A fair firm dividend earns a cube a share, up to three
    settle: firm_dividend
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, crown_firm_shares.you: 2, crown_dividend.you: 4, best_dividend.you: 4}
    cases:
      - {expect: {changes: {cubes.you: 8, cubes.crown: 4}}}
      - {facts: {crown_firm_shares.you: 4, best_dividend.you: 3}, expect: {changes: {cubes.you: 9}}}
      - {facts: {cubes.you: 11, cubes.crown: 1}, expect: {changes: {cubes.you: 12, cubes.crown: 0}}}
      - {facts: {best_dividend.you: 5}, expect: {refused: [firm_dividend]}}
      - {facts: {crown_dividend.you: 0, best_dividend.you: 0}, expect: {refused: [firm_dividend]}}

  - name: One payout is rewarded once
    ask: firm_revenue
    facts: {<<: *firm, crown_dividend.you: 2, best_dividend.you: 2}
    buy: [firm_dividend, firm_dividend]
    expect: {refused: [firm_dividend], changes: {cubes.you: 7}}

  - name: Events in India follow the normal rules
    ask: events_in_india
    expect: {events: [{action: resolve_events}]}

  - name: A firm without Crown shares earns no cubes for its dividend
    ask: firm_revenue
    facts: {players: 1, crown_firm_shares.you: 0, crown_dividend.you: 3, best_dividend.you: 1, cubes.you: 0,
      cubes.crown: 12}
    buy: [firm_dividend]
    expect: {changes: {cubes.you: 0, cubes.crown: 12}}

  - name: With two firms, either manager may claim for a fair dividend
    ask: firm_revenue
    facts: {players: 2, crown_firm_shares.you: 6, crown_dividend.you: 15, best_dividend.you: 0, cubes.you: 0,
      crown_firm_shares.partner: 1, crown_dividend.partner: 18, best_dividend.partner: 7, cubes.partner: 2}
    buy: [firm_dividend]
    cases:
      - name: It asks who claims
        expect: {events: [], options: [you, partner]}
      - name: Six Crown shares earn you three cubes
        facts: {cubes.crown: 10, choice.player#1: you}
        expect: {events: [{action: favor, favor: firm_dividend, player: you, get: 3}]}

  - name: A dividend of £1 to the Crown is enough to put the reward on offer
    ask: firm_revenue
    facts: {crown_dividend.you: 1, players: 1}
    expect: {events: [], offers: [emergency_investment, firm_dividend]}

  - name: With a single share it pays a dividend for each pound above the reserve
    ask: pay_dividends
    facts: {balance: 13, climate: lion, players: 1, shares.crown: 1, shares.you: 0}
    expect: {events: [{action: pay_out, dividends: 9}], changes: {balance: 4}}

  - name: A Balance below the cost of one dividend allows none, even with no reserve
    ask: reserve_dividends
    facts: {balance: 2, climate: bull, players: 1, shares.crown: 2, shares.you: 3}
    expect: {value: 0}

  - name: Events in India may cost any region, Governor or Commander
    ask: events_in_india
    facts: {commander.bombay: crown, commander.madras: you, commander.bengal: crown,
      control.bombay: bombay, control.madras: madras, control.bengal: bengal, control.punjab: bombay,
      control.delhi: bengal, control.maratha: bengal, control.hyderabad: madras, control.mysore: madras,
      governor.bombay: crown, governor.madras: you, governor.bengal: crown, governor.punjab: you,
      governor.delhi: crown, governor.maratha: you, governor.hyderabad: crown, governor.mysore: you}
    expect:
      events: [{action: resolve_events}]
      changes: {commander.bombay: unknown, commander.madras: unknown, commander.bengal: unknown,
        control.bombay: unknown, control.madras: unknown, control.bengal: unknown, control.punjab: unknown,
        control.delhi: unknown, control.maratha: unknown, control.hyderabad: unknown, control.mysore: unknown,
        governor.bombay: unknown, governor.madras: unknown, governor.bengal: unknown, governor.punjab: unknown,
        governor.delhi: unknown, governor.maratha: unknown, governor.hyderabad: unknown, governor.mysore: unknown}

  - name: Once its last workshop brings it level with the manager, it invests no more
    ask: firm_revenue
    facts: {players: 1, crown_firm_shares.you: 1, manager_firm_shares.you: 2, shares.crown: 0, spare_workshops: 1,
      cubes.you: 6, cubes.crown: 6}
    buy: [emergency_investment]
    expect:
      events:
        - {action: favor, favor: emergency_investment, player: you, pay: 4}
        - {action: invest_workshop, player: you}
      offers: [firm_dividend]

  - name: Expenses come before the dividend, which a player can pay to drop only if there is one
    ask: crown_revenue
    facts: {chairman: crown, royal_protection: yes, players: 2, climate: stag, shares.crown: 1, shares.you: 5,
      shares.partner: 3, cubes.you: 6, cubes.partner: 4, cubes.crown: 2, choice.player#1: partner}
    buy: [fewer_dividends]
    cases:
      - name: £11 is left for nine shares
        facts: {needs_loans: no, balance: 11}
        expect: {events: [{action: collect_bonuses}, {action: favor, favor: fewer_dividends, player: partner, pay: 2}]}
      - name: The expenses empty the Balance
        facts: {needs_loans: yes, balance: 0}
        expect: {events: [{action: collect_bonuses}, {action: discard_protection}], refused: [fewer_dividends]}

  - name: What the Events in India may have changed is read again
    ask: events_in_india
    cases:
      - {name: Turmoil closes orders and Peace opens them, facts: {order_closed.delhi_1: no, order_closed.madras_2: yes}, expect: {changes: {order_closed.delhi_1: unknown, order_closed.madras_2: unknown}}}
      - {name: Peace clears unrest, facts: {unrest.bengal: yes}, expect: {changes: {unrest.bengal: unknown}}}
      - {name: A Crisis changes towers and empires, facts: {defence.mysore: 2, in_empire.punjab: yes}, expect: {changes: {defence.mysore: unknown, in_empire.punjab: unknown}}}
      - {name: A storm sends ships back to their shipyards, facts: {ships.madras: 2, unfitted.crown: 0}, expect: {changes: {ships.madras: unknown, unfitted.crown: unknown}}}
      - {name: A writer on an order that closes is lost, facts: {crown_writers.bombay: 1, writers.you.bengal: 1}, expect: {changes: {crown_writers.bombay: unknown, writers.you.bengal: unknown}}}
      - {name: A Windfall pays the Crown's writers, facts: {crown_treasury: 5}, expect: {changes: {crown_treasury: unknown}}}
      - name: A lost region costs its unfinished ship, some officers and Standing
        facts: {ship_started.bengal: yes, officers.crown.bengal: 2, standing: 4}
        expect: {changes: {ship_started.bengal: unknown, officers.crown.bengal: unknown, standing: unknown}}

  - name: Royal Protection can be discarded once, and only while it is law
    ask: use_royal_protection
    facts: {needs_loans: yes}
    cases:
      - {facts: {in_force.royal_protection: yes}, expect: {events: [{action: discard_protection}], changes: {in_force.royal_protection: no}}}
      - {facts: {in_force.royal_protection: no}, expect: {events: []}}

  - name: Loans matter to the Crown only if Royal Protection may be in play
    ask: use_royal_protection
    cases:
      - {facts: {in_force.royal_protection: no}, expect: {events: []}}
      - {facts: {in_force.royal_protection: yes}, expect: {needs: needs_loans}}
      - {facts: {needs_loans: no}, expect: {events: []}}

  - name: Royal Protection is in doubt after the expenses only if a player could discard it
    ask: crown_revenue
    facts: *company
    cases:
      - {facts: {chairman: you, in_force.royal_protection: no}, expect: {changes: {in_force.royal_protection: no}}}
      - {facts: {chairman: vacant, in_force.royal_protection: yes}, expect: {changes: {in_force.royal_protection: yes}}}
      - {facts: {chairman: crown, in_force.royal_protection: yes, needs_loans: no}, expect: {changes: {in_force.royal_protection: yes}}}
