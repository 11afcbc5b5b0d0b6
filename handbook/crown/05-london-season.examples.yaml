# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: A scenario's first turn has no London Season
    ask: season_held
    facts: {final_retirement: no}
    cases:
      - {facts: {scenario: 1710, turn: 1}, expect: {value: no}}
      - {facts: {scenario: 1710, turn: 2}, expect: {value: yes}}
      - {facts: {scenario: 1758, turn: 3}, expect: {value: no}}
      - {facts: {scenario: 1813, turn: 6}, expect: {value: yes}}
      - {name: the Final Retirement is held even so, facts: {scenario: 1710, turn: 1, final_retirement: yes}, expect: {value: yes}}

  - name: Dearer prizes score more
    ask: prize_points
    cases:
      - {facts: {prize: cheapest}, expect: {value: 0}}
      - {facts: {prize: second}, expect: {value: 2}}
      - {facts: {prize: third}, expect: {value: 4}}
      - {facts: {prize: fourth}, expect: {value: 8}}
      - {facts: {prize: dearest}, expect: {value: 12}}

  - name: It retires to the best prize within half its treasury, rounded up
    ask: retire_pensioners
    facts: &season {players: 1, cubes.you: 5, cubes.crown: 7, difficulty: normal, final_retirement: no, pensioners: 1, prize_discount: 0, wins_card: no}
    cases:
      - {facts: {crown_treasury: 6}, expect: {events: [], changes: {}}}
      - {facts: {crown_treasury: 7}, expect: {events: [&second {action: retire, prize: second}], changes: {crown_treasury: 3}}}
      - {facts: {crown_treasury: 14}, expect: {events: [*second]}}
      - {facts: {crown_treasury: 15}, expect: {events: [&third {action: retire, prize: third}], changes: {crown_treasury: 7}}}
      - {facts: {crown_treasury: 27}, expect: {events: [&fourth {action: retire, prize: fourth}], changes: {crown_treasury: 13}}}
      - {facts: {crown_treasury: 39}, expect: {events: [&dearest {action: retire, prize: dearest}], changes: {crown_treasury: 19}}}
      - {name: it halves what is left each time, facts: {crown_treasury: 40, pensioners: 4}, expect: {events: [*dearest, *third, *second, *second], changes: {crown_treasury: 4}}}
      - {name: no pensioner, facts: {crown_treasury: 40, pensioners: 0}, expect: {events: []}}
      - {name: a spouse's discount brings a prize in reach, facts: {crown_treasury: 13, prize_discount: 1}, expect: {events: [*third], changes: {crown_treasury: 6}}}

  - name: The £2 prize is only ever its sole retirement, to win a card
    ask: retire_pensioners
    facts: {<<: *season, wins_card: yes}
    cases:
      - {facts: {crown_treasury: 3}, expect: {events: [&cheapest {action: retire, prize: cheapest}], changes: {crown_treasury: 1}}}
      - {name: over half its treasury, facts: {crown_treasury: 2}, expect: {events: []}}
      - {name: not twice, facts: {crown_treasury: 6, pensioners: 2}, expect: {events: [*cheapest]}}
      - {name: not after a better prize, facts: {crown_treasury: 9, pensioners: 2}, expect: {events: [*second]}}

  - name: On Hard and Expert it spends all it can at the Final Retirement
    ask: retire_pensioners
    facts: {<<: *season, final_retirement: yes, crown_treasury: 30, pensioners: 3}
    cases:
      - {facts: {difficulty: hard}, expect: {events: [*dearest, *third, *cheapest], changes: {crown_treasury: 0}}}
      - {facts: {difficulty: expert, crown_treasury: 18}, expect: {events: [*fourth, *second], changes: {crown_treasury: 0}}}
      - {name: Normal keeps to half, expect: &halved {events: [*fourth, *third, *second], changes: {crown_treasury: 4}}}
      - {name: Hard keeps to half in other Seasons, facts: {difficulty: hard, final_retirement: no}, expect: *halved}

  - name: Its cash costs two cubes a pound before retirements and one after
    ask: retire_pensioners
    facts: {<<: *season, crown_treasury: 7}
    cases:
      - name: a pound taken early denies it the prize
        buy: [take_cash_early]
        expect: {events: [{action: favor, pay: 2}, &pound {action: take_from_crown, amount: 1}], changes: {crown_treasury: 6, cubes.you: 3}}
      - name: pounds taken late do not
        buy: [take_cash_late, take_cash_late]
        expect: {events: [*second, {action: favor, pay: 1}, *pound, {action: favor, pay: 1}, *pound], changes: {crown_treasury: 1, cubes.you: 3}}
      - {name: an empty treasury, facts: {crown_treasury: 0}, buy: [take_cash_early, take_cash_late], expect: {refused: [take_cash_early, take_cash_late], changes: {}}}

  - name: A special retirement is the single best prize that it can afford
    ask: special_retirement
    facts: {deregulated: yes, crown_treasury: 20, prize_discount: 0}
    cases:
      - {name: not limited to half, facts: {special_budget: 20}, expect: {events: [*dearest], changes: {crown_treasury: 0}}}
      - {name: only one, facts: {special_budget: 13}, expect: {events: [*third], changes: {crown_treasury: 12}}}
      - {name: limited by its treasury, facts: {special_budget: 20, crown_treasury: 7}, expect: {events: [*second]}}
      - {name: with a discount, facts: {special_budget: 13, prize_discount: 1}, expect: {events: [*fourth], changes: {crown_treasury: 7}}}
      - {facts: {special_budget: 1}, expect: {events: []}}
      - {facts: {special_budget: 0}, expect: {events: []}}

  - name: It takes the shaded prestige card and hides only blackmail
    ask: take_prestige_card
    facts: {<<: *season, takes_card: yes, shaded: right, filled.left: yes, filled.middle: yes, filled.right: yes}
    cases:
      - {facts: {prestige_type: blackmail}, expect: {events: [{action: take_card, slot: right}, {action: keep_face_down}]}}
      - {facts: {prestige_type: spouse}, expect: {events: [{action: take_card, slot: right}, {action: play_face_up}]}}
      - {name: wrapping round, facts: {prestige_type: enterprise, filled.right: no}, expect: {events: [{action: take_card, slot: left}, {action: play_face_up}]}}
      - {facts: {takes_card: no}, expect: {events: []}}
      - {name: none is on display, facts: {filled.left: no, filled.middle: no, filled.right: no}, expect: {events: []}}

  - name: You may buy its prestige cards
    ask: take_prestige_card
    facts: {<<: *season, takes_card: no}
    cases:
      - {buy: [take_enterprise], expect: {events: [{action: favor, pay: 5}], changes: {cubes.you: 0, cubes.crown: 12}}}
      - {buy: [take_blackmail], expect: {events: [{action: favor, pay: 4}], changes: {cubes.you: 1, cubes.crown: 11}}}

  - name: A discount helps a special retirement only if the Crown has one
    ask: special_retirement
    cases:
      - name: its last pound buys the cheapest prize
        facts: {special_budget: 1, prize_discount: 1, crown_treasury: 1}
        expect: {events: [*cheapest], changes: {crown_treasury: 0}}
      - name: not even a free prize without one
        facts: {special_budget: 0, prize_discount: 7, crown_treasury: 12}
        expect: {events: []}

  - name: The card that it takes leaves the display before you buy from it
    ask: take_prestige_card
    facts: {takes_card: yes, shaded: left, filled.left: no, filled.middle: no, filled.right: yes,
      prestige_type: blackmail, players: 1, cubes.you: 7, cubes.crown: 5}
    buy: [take_enterprise]
    expect:
      events: [{action: take_card, slot: right}, {action: keep_face_down},
        {action: favor, favor: take_enterprise, pay: 5}]
      changes: {filled.right: no}

  - name: Either player with four cubes may buy a blackmail card, and its cards stay on offer
    ask: take_prestige_card
    facts: {takes_card: no, players: 2, cubes.you: 6, cubes.partner: 4}
    buy: [take_blackmail]
    cases:
      - {expect: {events: [], options: [you, partner]}}
      - facts: {cubes.crown: 2, choice.player#1: partner}
        expect:
          events: [{action: favor, favor: take_blackmail, player: partner, pay: 4}]
          offers: [take_enterprise, take_blackmail]

  - name: Its last pound is on offer even when it has nobody to retire
    ask: retire_pensioners
    facts: {crown_treasury: 1, pensioners: 0}
    expect: {events: [], offers: [take_cash_early, take_cash_late]}

  - name: After five cubes for its enterprise, neither player can pay for a blackmail card
    ask: take_prestige_card
    facts: {takes_card: no, players: 2, cubes.you: 6, cubes.partner: 3, cubes.crown: 3}
    buy: [take_enterprise, take_blackmail@2, take_blackmail]
    expect:
      events: [{action: favor, favor: take_enterprise, player: you, pay: 5}]
      refused: [take_blackmail, take_blackmail]
      changes: {cubes.you: 1, cubes.crown: 8}

  - name: Each retirement puts one more Crown piece on a prize
    ask: retire_pensioners
    facts: {<<: *season, crown_treasury: 16, prizes.crown: 1, has_retired: no}
    cases:
      - {expect: {events: [*third], changes: {prizes.crown: 2, has_retired: yes}}}
      - {facts: {pensioners: 2}, expect: {events: [*third, *second], changes: {prizes.crown: 3}}}

  - name: Its spouses give its discount
    ask: prize_price
    facts: {prize: third, spouse_discount: 2}
    expect: {value: 6}

  - name: The Final Retirement wins no card, so on Normal it passes up the £2 prize
    ask: retire_pensioners
    facts: {players: 1, difficulty: normal, pensioners: 1, prize_discount: 0, crown_treasury: 4}
    cases:
      - {facts: {final_retirement: yes}, expect: {events: []}}
      - {facts: {final_retirement: no}, expect: {events: [*cheapest]}}

  - name: It takes a prestige card only if it has retired someone
    ask: take_prestige_card
    facts: &display {players: 1, shaded: left, filled.left: yes, filled.middle: yes, filled.right: yes, prestige_type: blackmail}
    cases:
      - {facts: {has_retired: yes}, expect: {events: [{action: take_card, slot: left}, {action: keep_face_down}]}}
      - {facts: {has_retired: no}, expect: {events: []}}

  - name: It keeps the card that it takes, and a face-up one may bring votes or a discount
    ask: take_prestige_card
    facts: {<<: *display, takes_card: yes, crown_cards.blackmail: 1, crown_cards.spouse: 0, crown_cards.enterprise: 0, card_votes: 1, spouse_discount: 0}
    cases:
      - {expect: {changes: {crown_cards.blackmail: 2, card_votes: 1, spouse_discount: 0}}}
      - {facts: {prestige_type: spouse}, expect: {changes: {crown_cards.spouse: 1, spouse_discount: unknown}}}
      - {facts: {prestige_type: enterprise}, expect: {changes: {crown_cards.enterprise: 1, card_votes: unknown}}}

  - name: You can buy only a card that it has, and it then has one fewer
    ask: take_prestige_card
    facts: {<<: *season, takes_card: no, crown_cards.blackmail: 0, crown_cards.enterprise: 0, card_votes: 2, card_holdings.crown.workshops: 1}
    cases:
      - {buy: [take_blackmail], expect: {refused: [take_blackmail], changes: {}}}
      - {buy: [take_enterprise], expect: {refused: [take_enterprise], changes: {}}}
      - {facts: {crown_cards.blackmail: 1}, buy: [take_blackmail], expect: {changes: {crown_cards.blackmail: 0}}}
      - {facts: {crown_cards.blackmail: 3}, buy: [take_blackmail], expect: {changes: {crown_cards.blackmail: 2}}}
      - name: an enterprise takes its votes with it
        facts: {crown_cards.enterprise: 1}
        buy: [take_enterprise]
        expect: {changes: {crown_cards.enterprise: 0, card_votes: unknown, card_holdings.crown.workshops: unknown}}
