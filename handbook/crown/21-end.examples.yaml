# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: An early failure costs most in 1710
    ask: failure_penalty
    facts: {scenario: 1710}
    cases:
      - {facts: {turn: 1}, expect: {value: -5}}
      - {facts: {turn: 2}, expect: {value: -4}}
      - {facts: {turn: 3}, expect: {value: -3}}
      - {facts: {turn: 4}, expect: {value: -2}}
      - {facts: {turn: 5}, expect: {value: -1}}
      - {facts: {turn: 6}, expect: {value: 0}}
      - {facts: {turn: 7}, expect: {value: 0}}
      - {facts: {turn: 8}, expect: {value: 0}}

  - name: An early failure costs most in Long 1710
    ask: failure_penalty
    facts: {scenario: long_1710}
    cases:
      - {facts: {turn: 1}, expect: {value: -5}}
      - {facts: {turn: 2}, expect: {value: -4}}
      - {facts: {turn: 3}, expect: {value: -3}}
      - {facts: {turn: 4}, expect: {value: -2}}
      - {facts: {turn: 5}, expect: {value: -1}}
      - {facts: {turn: 6}, expect: {value: 0}}
      - {facts: {turn: 7}, expect: {value: 0}}
      - {facts: {turn: 8}, expect: {value: 0}}

  - name: An early failure costs most in 1758
    ask: failure_penalty
    facts: {scenario: 1758}
    cases:
      - {facts: {turn: 3}, expect: {value: -5}}
      - {facts: {turn: 4}, expect: {value: -4}}
      - {facts: {turn: 5}, expect: {value: -3}}
      - {facts: {turn: 6}, expect: {value: -2}}
      - {facts: {turn: 7}, expect: {value: -1}}

  - name: An early failure costs most in 1813
    ask: failure_penalty
    facts: {scenario: 1813}
    cases:
      - {facts: {turn: 5}, expect: {value: -4}}
      - {facts: {turn: 6}, expect: {value: -3}}
      - {facts: {turn: 7}, expect: {value: -2}}
      - {facts: {turn: 8}, expect: {value: -1}}

  - name: A turn outside the scenario has no penalty to give
    ask: failure_penalty
    cases:
      - {facts: {scenario: 1758, turn: 1}, expect: {error: turn}}
      - {facts: {scenario: 1758, turn: 2}, expect: {error: turn}}
      - {facts: {scenario: 1758, turn: 8}, expect: {error: turn}}
      - {facts: {scenario: 1813, turn: 1}, expect: {error: turn}}
      - {facts: {scenario: 1813, turn: 2}, expect: {error: turn}}
      - {facts: {scenario: 1813, turn: 3}, expect: {error: turn}}
      - {facts: {scenario: 1813, turn: 4}, expect: {error: turn}}

  - name: Solo you must beat the Crown, after any failure penalty
    ask: final_score
    facts: {players: 1, scenario: 1758, turn: 5, score.crown: 10}
    cases:
      - {facts: {company_failed: no, score.you: 11}, expect: {events: [{action: declare_winner, family: you}]}}
      - {facts: {company_failed: no, score.you: 9}, expect: {events: [{action: declare_winner, family: crown}]}}
      - {facts: {company_failed: no, score.you: 10}, expect: {events: [{action: break_tie}]}}
      - {facts: {company_failed: yes, score.you: 12}, expect: {events: [{action: penalise, amount: -3}, {action: declare_winner, family: crown}]}}
      - {facts: {company_failed: yes, score.you: 13}, expect: {events: [{action: penalise, amount: -3}, {action: break_tie}]}}
      - {facts: {company_failed: yes, score.you: 14}, expect: {events: [{action: penalise, amount: -3}, {action: declare_winner, family: you}]}}
      - {name: Scores may be negative, facts: {company_failed: yes, score.you: 1, score.crown: -3}, expect: {events: [{action: penalise, amount: -3}, {action: declare_winner, family: you}]}}
      - {facts: {company_failed: no, score.you: 0, score.crown: -1}, expect: {events: [{action: declare_winner, family: you}]}}

  - name: Two players take no failure penalty
    ask: final_score
    facts: {players: 2, scenario: 1710, turn: 2, company_failed: yes, button: you, score.crown: 10}
    cases:
      - {facts: {score.you: 11, score.partner: 4}, expect: {events: [{action: declare_winner, family: you}]}}
      - {facts: {score.you: 11, score.partner: 12}, expect: {events: [{action: declare_winner, family: partner}]}}
      - {facts: {score.you: 9, score.partner: 9}, expect: {events: [{action: declare_winner, family: crown}]}}
      - {name: The Button does not settle a tied game, facts: {score.you: 11, score.partner: 11}, expect: {events: [{action: break_tie}]}}

  - name: On Hard it spends all it can at the Final Retirement
    ask: last_season
    facts: {players: 1, cubes.you: 6, cubes.crown: 6, scenario: 1710, turn: 5, final_retirement: yes, crown_treasury: 15, pensioners: 1,
      prize_discount: 0, wins_card: no}
    cases:
      - {facts: {difficulty: normal}, expect: {changes: {crown_treasury: 7}}}
      - {facts: {difficulty: hard}, expect: {changes: {crown_treasury: 1}}}
      - {facts: {difficulty: expert, crown_treasury: 28, pensioners: 2}, expect: {changes: {crown_treasury: 0}}}
      - {facts: {difficulty: normal, pensioners: 0}, expect: {events: [{action: roll_attrition}]}}

  - name: At the Final Retirement a discount can make the best prize in reach free
    ask: last_season
    facts: {turn: 2, scenario: 1813, final_retirement: yes, pensioners: 1, prize_discount: 8, difficulty: expert,
      crown_treasury: 5}
    expect: {events: [{action: roll_attrition}, {action: retire, prize: third}]}

  - name: Setup turns up the first AI card before its finger gives out the Player Button
    play: setup
    expect: {steps: [set_up, shuffle_ai_deck, flip_ai_card, seat_crown]}

  - name: The Final Retirement comes before the final score
    play: ending
    expect: {steps: [last_season, final_score]}

  - name: A turn goes through the phases and offices in order, with the Crown's board open from Firms to Revenue
    play: turn
    facts: {acting_order: [army, trade]}
    expect:
      until: final_retirement
      end_if: company_failed
      # Of "your turn" and "its turn" in one office only one applies, so their order is our choice.
      steps: [deregulation_vote, settle_deregulation, attrition, retire_pensioners, take_prestige_card,
        free_writers, family_actions, open crown_board, firm_dealings, invest, trade_shares, elect_chairman,
        fill_office director, fill_office shipping, fill_office military,
        fill_office bombay, fill_office madras, fill_office bengal, fill_office china,
        fill_office bombay_governor, fill_office madras_governor, fill_office bengal_governor,
        fill_office punjab_governor, fill_office delhi_governor, fill_office maratha_governor,
        fill_office hyderabad_governor, fill_office mysore_governor,
        you_chair, flip_after_you, flip_before_crown, crown_chairs,
        your_directorship, special_envoys, director_transfers, your_governing, govern,
        your_shipping, crown_shipping, your_military, crown_military,
        order_presidency bombay, take_turn army bombay, take_turn trade bombay,
        order_presidency madras, take_turn army madras, take_turn trade madras,
        order_presidency bengal, take_turn army bengal, take_turn trade bengal,
        china_trade, firm_revenue, crown_revenue, close crown_board, events_in_india,
        open_parliament, pick_policy, cast_votes, close_parliament, royal_privilege, upkeep, end_turn]

  - name: The board is laid out from the setup cards before the AI cards are shuffled
    play: setup
    expect: {steps: [set_up, lay_out_board, shuffle_ai_deck, flip_ai_card]}

  - name: Family actions go round from the Chairman, after the London Season and before New Company Shares
    play: turn
    facts: {acting_order: [army, trade], players: 1}
    cases:
      - {facts: {chairman: you}, expect: {steps: [take_prestige_card, your_family, free_writers, family_actions, new_shares, open crown_board, firm_dealings]}}
      - {facts: {chairman: crown}, expect: {steps: [take_prestige_card, free_writers, family_actions, your_family, new_shares, open crown_board, firm_dealings]}}
      - {name: With two players one may sit on each side of the Crown, facts: {players: 2, chairman: you}, expect: {steps: [your_family, family_actions, your_family, new_shares]}}
      - {name: Both follow a Crown Chairman, facts: {players: 2, chairman: crown}, expect: {steps: [family_actions, your_family, new_shares]}}

  - name: If you open China as Director, its Superintendent is hired before the next office acts
    play: turn
    facts: {acting_order: [army, trade], director: you, governor_general: no}
    expect:
      steps: [fill_office director, fill_office shipping, fill_office military,
        fill_office bombay, fill_office madras, fill_office bengal, fill_office china,
        fill_office bombay_governor, fill_office madras_governor, fill_office bengal_governor,
        fill_office punjab_governor, fill_office delhi_governor, fill_office maratha_governor,
        fill_office hyderabad_governor, fill_office mysore_governor,
        your_directorship, fill_office china, count_your_directing, your_shipping]

  - name: The Board of Control waits until your office has finished acting
    play: turn
    facts: {acting_order: [army, trade]}
    expect:
      steps: [your_directorship, your_governing, count_your_directing, use_board director,
        your_shipping, count_your_shipping, use_board shipping, your_military, use_board military,
        order_presidency bombay, order_presidency madras, order_presidency bengal, your_china_trade, use_board china, firm_revenue]

  - name: Military Oversight comes straight after Military Affairs
    play: turn
    facts: {acting_order: [army, trade]}
    expect: {steps: [crown_military, your_oversight, order_presidency bombay, order_presidency madras, order_presidency bengal]}

  - name: Orders that firms have filled are noted before a Trade, and the Board of Control comes after it
    play: turn
    facts: {acting_order: [trade]}
    expect:
      steps: [count_firm_trades trade bombay, take_turn trade bombay, use_board_after trade bombay,
        count_firm_trades trade madras, take_turn trade madras, use_board_after trade madras,
        count_firm_trades trade bengal, take_turn trade bengal, use_board_after trade bengal]
