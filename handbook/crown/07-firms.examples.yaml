# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Founding a firm costs three cubes, or all that you have
    ask: firm_dealings
    facts: {players: 1, founded_firm.you: yes}
    cases:
      - {facts: {cubes.you: 5, cubes.crown: 7}, expect: {events: [{action: favor, favor: found_firm.you, pay: 3}], changes: {cubes.you: 2, cubes.crown: 10}}}
      - {facts: {cubes.you: 0, cubes.crown: 12}, expect: {changes: {}}}

  - name: Each founder pays from their own cubes
    ask: firm_dealings
    facts: &pair {players: 2, button: you, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, founded_firm.you: no, founded_firm.partner: no, takeover_shares: 2}
    cases:
      - {facts: {founded_firm.partner: yes}, expect: {events: [{action: favor, favor: found_firm.partner, player: partner, pay: 3}], changes: {cubes.partner: 1, cubes.crown: 7}}}
      - {facts: {founded_firm.you: yes, founded_firm.partner: yes}, expect: {changes: {cubes.you: 1, cubes.partner: 1, cubes.crown: 10}}}

  - name: Its consent over a Crown ship costs two cubes
    ask: firm_dealings
    facts: {players: 1, founded_firm.you: no, cubes.you: 5, cubes.crown: 7}
    cases:
      - {buy: [fit_crown_ship_in_firm], expect: {events: [{action: favor, pay: 2}], changes: {cubes.you: 3}}}
      - {buy: [buy_crown_ship], expect: {events: [{action: favor, pay: 2}], changes: {cubes.you: 3}}}

  - name: It backs the Button holder's takeover for a cube per share
    settle: back_takeover
    facts: *pair
    cases:
      - {expect: {value: yes, changes: {cubes.you: 2, cubes.crown: 6}}}
      - {name: too dear, facts: {takeover_shares: 5}, expect: {refused: [back_takeover]}}
      - {name: the holder pays, facts: {button: partner}, expect: {changes: {cubes.partner: 2, cubes.crown: 6}}}

  - name: With the share majority, the lion, bear and peacock invest once
    ask: invest
    facts: &firm {players: 1, climate: lion, cubes.you: 5, cubes.crown: 7, shares.crown: 4, shares.you: 1, shares_weak: no, spare_workshops: 1,
      has_firm.you: yes, firm_value.you: 3, crown_firm_shares.you: 0, other_firm_shares.you: 2}
    cases:
      - {facts: {climate: bull}, expect: {events: []}}
      - {facts: {climate: stag}, expect: {events: []}}
      - {facts: {climate: lion}, expect: {events: [&share {action: invest_share, player: you}], changes: {shares.crown: 3, crown_firm_shares.you: 1}}}
      - {facts: {climate: bear}, expect: {events: [*share]}}
      - {facts: {climate: peacock}, expect: {events: [*share]}}
      - {name: a tie is no majority, facts: {shares.you: 4}, expect: {events: []}}
      - {name: weak shares give way to a workshop, facts: {shares_weak: yes}, expect: {events: [&workshop {action: invest_workshop, player: you}], changes: {spare_workshops: 0, crown_firm_shares.you: 1}}}
      - {name: nothing to invest, facts: {shares_weak: yes, spare_workshops: 0}, expect: {events: []}}
      - {name: it may reach half of the firm, facts: {crown_firm_shares.you: 1}, expect: {events: [*share]}}
      - {name: never more than half, facts: {crown_firm_shares.you: 2}, expect: {events: []}}
      - {name: no firm, facts: {has_firm.you: no}, expect: {events: []}}

  - name: With no Company share it invests a workshop
    ask: invest_in
    facts: {<<: *firm, player: you, shares.crown: 0}
    expect: {events: [*workshop]}

  - name: The bull and stag invest once for two cubes
    ask: invest
    facts: *firm
    buy: [request_investment]
    cases:
      - {facts: {climate: bull}, expect: &invests {events: [{action: favor, pay: 2}, *share], changes: {cubes.you: 3, shares.crown: 3}}}
      - {facts: {climate: stag}, expect: *invests}
      - {name: never more than half of the firm, facts: {climate: bull, crown_firm_shares.you: 2}, expect: &unasked {refused: [request_investment]}}
      - {name: nothing to invest, facts: {climate: bull, shares_weak: yes, spare_workshops: 0}, expect: *unasked}
      - {name: only with the share majority, facts: {climate: bull, shares.you: 5}, expect: *unasked}

  - name: The lion, bear and peacock take no request to invest
    settle: request_investment
    facts: *firm
    cases:
      - {facts: {climate: lion}, expect: *unasked}
      - {facts: {climate: bear}, expect: *unasked}
      - {facts: {climate: peacock}, expect: *unasked}

  - name: Solo, you may pay your firm's value to keep it out
    ask: invest
    facts: *firm
    buy: [refuse_investment]
    cases:
      - {facts: {climate: lion}, expect: {events: [{action: favor, pay: 3}], changes: {cubes.you: 2}}}
      - {facts: {climate: bear, firm_value.you: 1}, expect: {events: [{action: favor, pay: 1}]}}
      - {facts: {climate: peacock, firm_value.you: 5}, expect: {events: [{action: favor, pay: 5}]}}
      - {name: too dear, facts: {firm_value.you: 6}, expect: {refused: [refuse_investment], events: [*share]}}

  - name: There is no refusing at the bull or stag, or with two players
    settle: refuse_investment
    facts: *firm
    cases:
      - {facts: {climate: bull}, expect: {refused: [refuse_investment]}}
      - {facts: {climate: stag}, expect: {refused: [refuse_investment]}}
      - {facts: *pair, expect: {refused: [refuse_investment]}}

  - name: The Button picks between two firms
    ask: invest
    facts: {<<: *firm, players: 2, cubes.partner: 2, cubes.crown: 5, shares.partner: 1, has_firm.partner: yes, crown_firm_shares.partner: 0, other_firm_shares.partner: 1}
    cases:
      - {facts: {button: you}, expect: {events: [{action: pass_button}, *share], changes: {button: partner}}}
      - {facts: {button: partner}, expect: {events: [{action: pass_button}, {action: invest_share, player: partner}], changes: {button: you}}}
      - {name: it stays put when only one firm has room, facts: {button: partner, crown_firm_shares.partner: 1}, expect: {events: [*share]}}

  - name: The climate decides which investment favor is on offer
    ask: invest
    facts: *firm
    cases:
      - {facts: {climate: bull}, expect: &request {offers: [request_investment]}}
      - {facts: {climate: stag}, expect: *request}
      - {facts: {climate: lion}, expect: &refusal {offers: [refuse_investment]}}
      - {facts: {climate: bear}, expect: *refusal}
      - {facts: {climate: peacock}, expect: *refusal}

  - name: The stag may be asked to invest a single share, though it has no workshop
    ask: invest
    facts: {climate: stag, shares.crown: 1, spare_workshops: 0}
    cases:
      - {expect: {events: [], offers: [request_investment]}}
      - facts: {players: 1, shares.you: 0, shares_weak: no,
          has_firm.you: yes, crown_firm_shares.you: 0, other_firm_shares.you: 2}
        expect: {events: [], offers: [request_investment]}

  - name: With no firm there is no investment to refuse
    ask: invest
    facts: {climate: lion, players: 1, shares.crown: 4, shares.you: 1, shares_weak: no, has_firm.you: no}
    expect: {events: [], offers: []}

  - name: A founder whose last cubes went on the fee leaves the Crown ship to the other player
    ask: firm_dealings
    facts: {players: 2, founded_firm.you: yes, founded_firm.partner: no, cubes.you: 2, cubes.partner: 4, cubes.crown: 6}
    buy: [fit_crown_ship_in_firm]
    expect:
      events: [{action: favor, favor: found_firm.you, player: you, pay: 2},
        {action: favor, favor: fit_crown_ship_in_firm, player: partner, pay: 2}]

  - name: Either player may buy its consent over a ship, and the firm favors stay on offer
    ask: firm_dealings
    facts: {players: 2, founded_firm.you: no, founded_firm.partner: no, cubes.you: 3, cubes.partner: 3}
    buy: [buy_crown_ship]
    cases:
      - {expect: {events: [], options: [you, partner]}}
      - facts: {cubes.crown: 6, choice.player#1: you}
        expect:
          events: [{action: favor, favor: buy_crown_ship, player: you, pay: 2}]
          offers: [fit_crown_ship_in_firm, buy_crown_ship, back_takeover]

  - name: Without a Company share it invests one workshop, if it has any
    ask: invest_in
    facts: {player: you, shares.crown: 0, crown_firm_shares.you: 0}
    cases:
      - {facts: {spare_workshops: 0}, expect: {events: [], changes: {crown_firm_shares.you: 0, spare_workshops: 0}}}
      - {facts: {spare_workshops: 2}, expect: {events: [*workshop], changes: {spare_workshops: 1}}}

  - name: Shares are weak with Standing at £8 or less, or Debt at five or more
    ask: invest_in
    facts: {player: you, shares.crown: 3, chairman: you, spare_workshops: 1}
    cases:
      - {facts: {standing: 4, debt: 4}, expect: {events: [*share]}}
      - {facts: {standing: 3, debt: 4}, expect: {events: [*workshop]}}
      - {facts: {standing: 4, debt: 5}, expect: {events: [*workshop]}}

  - name: Only a firm can fit a Crown ship, and only one that is still unfitted
    settle: fit_crown_ship_in_firm
    facts: &one_ship {players: 1, cubes.you: 5, cubes.crown: 7, has_firm.you: yes, shipyards.crown: 1}
    cases:
      - {facts: {unfitted.crown: 1}, expect: {value: yes, changes: {cubes.you: 3}}}
      - {facts: {unfitted.crown: 0}, expect: {refused: [fit_crown_ship_in_firm]}}
      - {facts: {unfitted.crown: 1, has_firm.you: no}, expect: {refused: [fit_crown_ship_in_firm]}}

  - name: Only a firm can buy a Crown ship from the Company, and only one that is fitted
    settle: buy_crown_ship
    facts: *one_ship
    cases:
      - {facts: {unfitted.crown: 0}, expect: {value: yes, changes: {cubes.you: 3}}}
      - {facts: {unfitted.crown: 1}, expect: {refused: [buy_crown_ship]}}
      - {facts: {unfitted.crown: 0, has_firm.you: no}, expect: {refused: [buy_crown_ship]}}

  - name: It can back a takeover only with a share in that firm, and only with two players
    settle: back_takeover
    cases:
      - {facts: {<<: *pair, takeover_shares: 1}, expect: {value: yes, changes: {cubes.you: 3, cubes.crown: 5}}}
      - {facts: {<<: *pair, takeover_shares: 0}, expect: {refused: [back_takeover]}}
      - {facts: {players: 1, cubes.you: 5, cubes.crown: 7, takeover_shares: 1}, expect: {refused: [back_takeover]}}

  - name: It can invest only a share from an earlier turn that is not the Chairman's piece
    ask: has_stake
    facts: {shares_weak: no, spare_workshops: 0}
    cases:
      - {facts: {chairman: you, shares.crown: 1, fresh_shares: 0}, expect: {value: yes}}
      - {facts: {chairman: you, shares.crown: 1, fresh_shares: 1}, expect: {value: no}}
      - {facts: {chairman: crown, shares.crown: 1, fresh_shares: 0}, expect: {value: no}}
      - {facts: {chairman: crown, shares.crown: 2, fresh_shares: 0}, expect: {value: yes}}
