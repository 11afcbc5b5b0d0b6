# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The Crown's board pays for what you give it
    ask: crown_board
    facts: &solo {players: 1, difficulty: normal, cubes.you: 7, cubes.crown: 5}
    cases:
      - {buy: [give_unfitted_shipyard], expect: {events: [{action: favor, favor: give_unfitted_shipyard, get: 2}], changes: {cubes.you: 9, cubes.crown: 3}}}
      - {buy: [give_fitted_shipyard], expect: {events: [{action: favor, favor: give_fitted_shipyard, get: 3}], changes: {cubes.you: 10, cubes.crown: 2}}}
      - {buy: [give_uninvested_workshop], expect: {events: [{action: favor, favor: give_uninvested_workshop, get: 4}], changes: {cubes.you: 11, cubes.crown: 1}}}
      - {buy: [give_invested_workshop], expect: {events: [{action: favor, favor: give_invested_workshop, get: 1}], changes: {cubes.you: 8, cubes.crown: 4}}}
      - {buy: [give_luxury], expect: {events: [{action: favor, favor: give_luxury, get: 5}], changes: {cubes.you: 12, cubes.crown: 0}}}
      - {buy: [give_enterprise], expect: {events: [{action: favor, favor: give_enterprise, get: 4}], changes: {cubes.you: 11, cubes.crown: 1}}}

  - name: The Crown's board charges for what you take
    ask: crown_board
    facts: *solo
    cases:
      - {buy: [take_unfitted_shipyard], expect: {events: [{action: favor, favor: take_unfitted_shipyard, pay: 4}], changes: {cubes.you: 3, cubes.crown: 9}}}
      - {buy: [take_fitted_shipyard], expect: {events: [{action: favor, favor: take_fitted_shipyard, pay: 5}], changes: {cubes.you: 2, cubes.crown: 10}}}
      - {buy: [take_uninvested_workshop], expect: {events: [{action: favor, favor: take_uninvested_workshop, pay: 6}], changes: {cubes.you: 1, cubes.crown: 11}}}
      - {buy: [take_invested_workshop], expect: {events: [{action: favor, favor: take_invested_workshop, pay: 3}], changes: {cubes.you: 4, cubes.crown: 8}}}
      - {buy: [take_luxury], expect: {events: [{action: favor, favor: take_luxury, pay: 7}], changes: {cubes.you: 0, cubes.crown: 12}}}

  - name: Three pounds go to the Crown's treasury for two cubes, as often as you like
    ask: crown_board
    facts: {<<: *solo, crown_treasury: 4}
    cases:
      - {buy: [give_cash], expect: {events: [{action: favor, favor: give_cash, get: 2}, {action: pay_crown, amount: 3}], changes: {crown_treasury: 7, cubes.you: 9}}}
      - {buy: [give_cash, give_cash], expect: {changes: {crown_treasury: 10, cubes.you: 11, cubes.crown: 1}}}

  - name: You must pay in full, from your own cubes
    settle: take_luxury
    cases:
      - {facts: {players: 1, cubes.you: 6, cubes.crown: 6}, expect: {refused: [take_luxury], changes: {}}}
      - {facts: {players: 2, cubes.you: 6, cubes.partner: 5, cubes.crown: 1}, expect: {refused: [take_luxury], changes: {}}}

  - name: A Crown that has run short pays what it has
    settle: give_luxury
    cases:
      - {facts: {players: 1, cubes.you: 10, cubes.crown: 2}, expect: {value: yes, changes: {cubes.you: 12, cubes.crown: 0}}}
      - {facts: {players: 2, cubes.you: 4, cubes.partner: 5, cubes.crown: 3, choice.player#1: you}, expect: {value: yes, changes: {cubes.you: 7, cubes.crown: 0}}}

  - {name: The board is closed in the Family phase, settle: give_luxury, window: family, facts: *solo, expect: {refused: [give_luxury]}}
  - {name: The board opens with Firms, settle: give_luxury, window: firms, facts: *solo, expect: {value: yes}}
  - {name: The board is still open in Revenue, settle: give_luxury, window: revenue, facts: *solo, expect: {value: yes}}
  - {name: The board is closed in Parliament, settle: give_luxury, window: parliament, facts: *solo, expect: {refused: [give_luxury]}}

  - name: On Easy a promise card is worth half the turn number, rounded up
    ask: crown_board
    buy: [remove_promise_card]
    facts: {<<: *solo, difficulty: easy, promise_cards.you: 5}
    cases:
      - {facts: {turn: 1}, expect: {events: [{action: favor, get: 1}, {action: discard_promise_card, player: you}], changes: {cubes.you: 8, promise_cards.you: 4}}}
      - {facts: {turn: 2}, expect: {changes: {cubes.you: 8}}}
      - {facts: {turn: 3}, expect: {changes: {cubes.you: 9}}}
      - {facts: {turn: 8}, expect: {changes: {cubes.you: 11}}}

  - name: Only Easy trades promise cards, and only while you have one
    settle: remove_promise_card
    facts: {<<: *solo, turn: 3, promise_cards.you: 5}
    cases:
      - {facts: {difficulty: normal}, expect: &kept {refused: [remove_promise_card]}}
      - {facts: {difficulty: hard}, expect: *kept}
      - {facts: {difficulty: expert}, expect: *kept}
      - {facts: {difficulty: easy, promise_cards.you: 0}, expect: *kept}

  - name: The whole board is on offer while a player may still have a promise card to trade
    ask: crown_board
    facts: {promise_cards.you: 1, promise_cards.partner: 0}
    expect:
      events: []
      offers: &board [give_unfitted_shipyard, take_unfitted_shipyard, give_fitted_shipyard, take_fitted_shipyard,
        give_uninvested_workshop, take_uninvested_workshop, give_invested_workshop, take_invested_workshop,
        give_luxury, take_luxury, give_enterprise, give_cash, remove_promise_card]

  - name: A luxury earns five cubes from a Crown that has more
    ask: crown_board
    facts: {players: 1, cubes.you: 4, cubes.crown: 8}
    buy: [give_luxury]
    expect: {events: [{action: favor, favor: give_luxury, get: 5}], changes: {cubes.crown: 3, cubes.you: 9}}

  - name: With two players the giver gets the cubes, and the board stays open
    ask: crown_board
    facts: {players: 2}
    cases:
      - name: an unfitted shipyard for its last two cubes
        facts: {cubes.you: 8, cubes.partner: 2, cubes.crown: 2, choice.player#1: you}
        buy: [give_unfitted_shipyard]
        expect: {events: [{action: favor, favor: give_unfitted_shipyard, player: you, get: 2}], offers: *board}
      - name: a fitted shipyard
        facts: {cubes.you: 1, cubes.partner: 4, cubes.crown: 7, choice.player#1: partner}
        buy: [give_fitted_shipyard]
        expect: {events: [{action: favor, favor: give_fitted_shipyard, player: partner, get: 3}], offers: *board}
      - name: an uninvested workshop
        facts: {cubes.you: 4, cubes.partner: 0, cubes.crown: 8, choice.player#1: partner}
        buy: [give_uninvested_workshop]
        expect: {events: [{action: favor, favor: give_uninvested_workshop, player: partner, get: 4}], offers: *board}
      - name: an invested workshop
        facts: {cubes.you: 4, cubes.partner: 1, cubes.crown: 7, choice.player#1: you}
        buy: [give_invested_workshop]
        expect: {events: [{action: favor, favor: give_invested_workshop, player: you, get: 1}], offers: *board}
      - name: a luxury when it is a cube short
        facts: {cubes.you: 7, cubes.partner: 1, cubes.crown: 4, choice.player#1: partner}
        buy: [give_luxury]
        expect: {events: [{action: favor, favor: give_luxury, player: partner, get: 4}], offers: *board}
      - name: an enterprise
        facts: {cubes.you: 6, cubes.partner: 0, cubes.crown: 6, choice.player#1: you}
        buy: [give_enterprise]
        expect: {events: [{action: favor, favor: give_enterprise, player: you, get: 4}], offers: *board}
      - name: cash from each player
        facts: {cubes.you: 3, cubes.partner: 4, cubes.crown: 5, choice.player#1: you, choice.player#2: partner}
        buy: [give_cash, give_cash]
        expect:
          events: [{action: favor, favor: give_cash, player: you, get: 2}, {action: pay_crown, amount: 3},
            {action: favor, favor: give_cash, player: partner, get: 2}, {action: pay_crown, amount: 3}]
          offers: *board

  - name: Either of two players may be the giver, whatever cubes they hold
    ask: crown_board
    facts: {players: 2}
    cases:
      - facts: {cubes.you: 8, cubes.partner: 2}
        buy: [give_unfitted_shipyard]
        expect: &who {events: [], options: [you, partner]}
      - facts: {cubes.you: 1, cubes.partner: 4}
        buy: [give_fitted_shipyard]
        expect: *who
      - facts: {cubes.you: 4, cubes.partner: 0}
        buy: [give_uninvested_workshop]
        expect: *who
      - facts: {cubes.you: 4, cubes.partner: 1}
        buy: [give_invested_workshop]
        expect: *who
      - facts: {cubes.you: 7, cubes.partner: 1}
        buy: [give_luxury]
        expect: *who
      - facts: {cubes.you: 6, cubes.partner: 0}
        buy: [give_enterprise]
        expect: *who
      - facts: {cubes.you: 3, cubes.partner: 4}
        buy: [give_cash, give_cash]
        expect: *who

  - name: Deals at the board settle in its order, each with the cubes that the last one left
    ask: crown_board
    cases:
      - name: a payment lets it pay in full for the next gift, but not for the one after
        facts: {players: 2, cubes.you: 6, cubes.partner: 5, cubes.crown: 1,
          choice.player#1: partner, choice.player#2: partner, choice.player#3: you}
        buy: [give_luxury, take_unfitted_shipyard, give_fitted_shipyard]
        expect:
          events:
            - {action: favor, favor: take_unfitted_shipyard, player: partner, pay: 4}
            - {action: favor, favor: give_fitted_shipyard, player: partner, get: 3}
            - {action: favor, favor: give_luxury, player: you, get: 2}
          changes: {cubes.partner: 4, cubes.you: 8}
      - name: a fitted shipyard is given before one is taken, and there is no second pass
        facts: {players: 2, cubes.you: 9, cubes.partner: 1, cubes.crown: 2, choice.player#1: you}
        buy: [give_fitted_shipyard, take_fitted_shipyard, take_unfitted_shipyard@2]
        expect:
          events:
            - {action: favor, favor: give_fitted_shipyard, player: you, get: 2}
            - {action: favor, favor: take_fitted_shipyard, player: you, pay: 5}
          refused: [take_unfitted_shipyard]
          changes: {cubes.crown: 5, cubes.you: 6}
      - name: cubes for a workshop come too late to pay for a shipyard
        facts: {players: 2, cubes.you: 3, cubes.partner: 4, cubes.crown: 5,
          choice.player#1: partner, choice.player#2: partner}
        buy: [give_uninvested_workshop, take_fitted_shipyard, give_luxury]
        expect:
          events:
            - {action: favor, favor: give_uninvested_workshop, player: partner, get: 4}
            - {action: favor, favor: give_luxury, player: partner, get: 1}
          refused: [take_fitted_shipyard]
          changes: {cubes.crown: 0, cubes.partner: 9}
      - name: cubes for one workshop just pay for another
        facts: {players: 1, cubes.you: 2, cubes.crown: 10}
        buy: [take_uninvested_workshop, take_unfitted_shipyard, give_uninvested_workshop]
        expect:
          events:
            - {action: favor, favor: give_uninvested_workshop, player: you, get: 4}
            - {action: favor, favor: take_uninvested_workshop, player: you, pay: 6}
          refused: [take_unfitted_shipyard]
          changes: {cubes.crown: 12, cubes.you: 0}
      - name: the price of a luxury lets an emptied Crown pay for an enterprise
        facts: {players: 2, cubes.you: 0, cubes.partner: 8, cubes.crown: 4,
          choice.player#1: partner, choice.player#2: partner}
        buy: [take_luxury, give_enterprise, give_uninvested_workshop]
        expect:
          events:
            - {action: favor, favor: give_uninvested_workshop, player: partner, get: 4}
            - {action: favor, favor: take_luxury, player: partner, pay: 7}
            - {action: favor, favor: give_enterprise, player: partner, get: 4}
          changes: {cubes.crown: 3, cubes.partner: 9}
      - name: an enterprise is given before cash, and there is no second pass
        facts: {players: 2, cubes.you: 1, cubes.partner: 4, cubes.crown: 7,
          choice.player#1: partner, choice.player#2: you}
        buy: [give_enterprise, take_uninvested_workshop@2, give_cash]
        expect:
          events:
            - {action: favor, favor: give_enterprise, player: partner, get: 4}
            - {action: favor, favor: give_cash, player: you, get: 2}
            - {action: pay_crown, amount: 3}
          refused: [take_uninvested_workshop]
          changes: {cubes.partner: 8, cubes.you: 3}

  - name: A family can hand over its last holding of a sort
    ask: crown_board
    facts: &holdings {<<: *solo, deregulated: yes, shipyards.crown: 0, shipyards.you: 0, unfitted.crown: 0, unfitted.you: 0,
      workshops.crown: 0, workshops.you: 0, spare_workshops: 0, luxuries.crown: 0, luxuries.you: 0, windows.crown: 1, windows.you: 1}
    cases:
      - {facts: {shipyards.you: 1, unfitted.you: 1}, buy: [give_unfitted_shipyard], expect: {changes: {shipyards.you: 0, unfitted.you: 0, shipyards.crown: 1, unfitted.crown: 1}}}
      - {facts: {shipyards.you: 1}, buy: [give_fitted_shipyard], expect: {changes: {shipyards.you: 0, shipyards.crown: 1}}}
      - {facts: {workshops.you: 1}, buy: [give_uninvested_workshop], expect: {changes: {workshops.you: 0, workshops.crown: 1, spare_workshops: 1}}}
      - {facts: {luxuries.you: 1}, buy: [give_luxury], expect: {changes: {luxuries.you: 0, luxuries.crown: 1, windows.you: 0, windows.crown: 2}}}

  - name: No family can hand over what it does not have
    ask: crown_board
    facts: *holdings
    cases:
      - {facts: {shipyards.you: 1}, buy: [give_unfitted_shipyard], expect: {refused: [give_unfitted_shipyard], changes: {}}}
      - {facts: {shipyards.crown: 1}, buy: [take_unfitted_shipyard], expect: {refused: [take_unfitted_shipyard], changes: {}}}
      - {facts: {shipyards.you: 1, unfitted.you: 1}, buy: [give_fitted_shipyard], expect: {refused: [give_fitted_shipyard], changes: {}}}
      - {buy: [give_invested_workshop], expect: {refused: [give_invested_workshop], changes: {}}}
      - {buy: [give_uninvested_workshop], expect: {refused: [give_uninvested_workshop], changes: {}}}
      - {buy: [take_luxury], expect: {refused: [take_luxury], changes: {}}}

  - name: No workshop is invested before Deregulation
    settle: give_invested_workshop
    facts: {<<: *holdings, deregulated: no, workshops.you: 1}
    expect: {refused: [give_invested_workshop], changes: {}}

  - name: A fitted shipyard takes its ship with it, so the ships at sea are read again
    settle: give_fitted_shipyard
    facts: {<<: *holdings, shipyards.you: 1, fleet.fresh_player_ship.madras: 1, fleet.fresh_crown_ship.madras: 0}
    expect: {changes: {fleet.fresh_player_ship.madras: unknown, fleet.fresh_crown_ship.madras: unknown}}

  - name: A prestige enterprise counts for its new owner, so both families' cards are read again
    settle: give_enterprise
    facts: {<<: *solo, card_holdings.you.shipyards: 1, card_holdings.crown.shipyards: 0}
    expect: {changes: {card_holdings.you.shipyards: unknown, card_holdings.crown.shipyards: unknown}}

  - name: A favor moves one holding, however many the giver has
    ask: crown_board
    facts: *holdings
    cases:
      - {facts: {shipyards.you: 3, unfitted.you: 3}, buy: [give_unfitted_shipyard], expect: {changes: {shipyards.you: 2, unfitted.you: 2}}}
      - {facts: {workshops.crown: 3, spare_workshops: 3}, buy: [take_uninvested_workshop], expect: {changes: {workshops.crown: 2, spare_workshops: 2}}}
      - {facts: {luxuries.you: 3, windows.you: 3}, buy: [give_luxury], expect: {changes: {luxuries.you: 2, windows.you: 2}}}

  - name: A Crown with no workshop has no uninvested one to take
    ask: crown_board
    facts: {<<: *solo, workshops.crown: 0}
    buy: [take_uninvested_workshop]
    expect: {refused: [take_uninvested_workshop], changes: {}}

  - name: Deals made together settle row by row down the board, giving before taking
    ask: crown_board
    facts: *solo
    cases:
      - buy: [take_unfitted_shipyard, give_unfitted_shipyard]
        expect: {events: [{favor: give_unfitted_shipyard, get: 2}, {favor: take_unfitted_shipyard, pay: 4}]}
      - buy: [take_invested_workshop, give_invested_workshop]
        expect: {events: [{favor: give_invested_workshop, get: 1}, {favor: take_invested_workshop, pay: 3}]}
      - buy: [give_invested_workshop, take_uninvested_workshop]
        expect: {events: [{favor: take_uninvested_workshop, pay: 6}, {favor: give_invested_workshop, get: 1}]}
      - buy: [take_luxury, give_luxury]
        expect: {events: [{favor: give_luxury, get: 5}, {favor: take_luxury, pay: 7}]}
      - facts: {difficulty: easy, turn: 1, promise_cards.you: 5}
        buy: [remove_promise_card, give_cash]
        expect: {events: [{favor: give_cash, get: 2}, {action: pay_crown}, {favor: remove_promise_card, get: 1}, {action: discard_promise_card}]}
