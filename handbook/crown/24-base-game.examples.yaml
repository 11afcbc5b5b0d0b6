# Model-worked from the rules of the game, without sight of the rule files.
format: 1
examples:
  - name: Each tax of a Governor General is one payment of £2
    ask: govern
    facts: &general
      <<: &company
        <<: &bare {<<: &solo {players: 1, cubes.you: 6, cubes.crown: 6, presidency_order: [bengal, madras, bombay], ai_direction: clockwise,
            region_order: [madras, mysore, bombay, punjab, delhi, maratha, hyderabad, bengal]},
          control.bombay: none, control.madras: none, control.bengal: none, control.punjab: none,
          control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none,
          unrest.bombay: no, unrest.madras: no, unrest.bengal: no, unrest.punjab: no,
          unrest.delhi: no, unrest.maratha: no, unrest.hyderabad: no, unrest.mysore: no,
          governor.bombay: vacant, governor.madras: vacant, governor.bengal: vacant, governor.punjab: vacant,
          governor.delhi: vacant, governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: vacant,
          commander.bombay: vacant, commander.madras: vacant, commander.bengal: vacant, trainees.crown: 0, trainees.you: 0,
          officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 0,
          officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 0,
          regiments.bombay: 0, regiments.madras: 0, regiments.bengal: 0,
          crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 0,
          writers.you.bombay: 0, writers.you.madras: 0, writers.you.bengal: 0}
        balance: 5
        crown_treasury: 4
        treasury.bombay: 3
        treasury.madras: 3
        treasury.bengal: 3
        ships.bombay: 1
        ships.madras: 1
        ships.bengal: 1
        regiments.bombay: 1
        regiments.madras: 1
        regiments.bengal: 1
        china_open: no
        in_force.zamindar_taxes: no
      climate: bull
      director: crown
      governor_general: yes
      treasury.director: 5
      president.bombay: crown
      president.madras: you
      president.bengal: crown
      control.bombay: bombay
      control.madras: madras
      control.bengal: bengal
    cases:
      - {name: Three taxes give two Crown Presidencies £2 each and the Balance £2 on top of its £9, facts: {lowest_die: 1}, expect: {changes: {treasury.bombay: 5, treasury.bengal: 5, treasury.madras: 3, balance: 16, treasury.director: 0, crown_treasury: 7}}}
      - {name: One Crown Presidency takes all three, facts: {lowest_die: 2, president.bengal: vacant}, expect: {changes: {treasury.bombay: 9, treasury.bengal: 3, balance: 14}}}
      - {name: Without a Crown Presidency the Balance takes all three, facts: {lowest_die: 2, president.bengal: you, president.bombay: you}, expect: {changes: {balance: 20}}}
      - {name: Each tax stirs a different region, facts: {lowest_die: 1}, expect: {changes: {unrest.bombay: yes, unrest.madras: yes, unrest.bengal: yes}}}

  - name: A Governor General collects £3 a region, then Governs for one result a region
    ask: govern
    facts: *general
    cases:
      - {name: The income comes before the roll, expect: {events: [&income {action: collect_income, amount: 9}, {action: pay_for_dice, amount: 5}], dice: 5}}
      - {name: The income comes even without the dice, facts: {treasury.director: 4}, expect: {events: [*income], changes: {balance: 14, treasury.director: 4}}}
      - {name: The lion's ships go to the first Presidency in arrow order, facts: {climate: lion, lowest_die: 1, fleet.company_ship.bengal: 0}, expect: {changes: {ships.bengal: 4, fleet.company_ship.bengal: 3, ships.madras: 1, ships.bombay: 1, treasury.director: 2, crown_treasury: 7, balance: 14}}}
      - {name: The bear's regiments go there too, facts: {climate: bear, lowest_die: 2, presidency_order: [madras, bombay, bengal]}, expect: {changes: {regiments.madras: 4, regiments.bengal: 1, regiments.bombay: 1}}}
      - {name: It succeeds only once, facts: {climate: peacock, lowest_die: 1, treasury.director: 9}, expect: {changes: {treasury.director: 7, regiments.bengal: 4}}}
      - name: A failure adds an unrest to every Company region
        facts: {lowest_die: 3, control.bombay: none, control.madras: none}
        expect:
          events: [&income_3 {action: collect_income, amount: 3}, &five_dice {action: pay_for_dice, amount: 5}, &sixes {action: count_sixes}, &stirred {action: stir_unrest, amount: 1, region: bengal}]
          changes: {unrest.bengal: yes, crown_treasury: 4}
      - {name: After a failure it pays again but collects no second income, facts: {climate: peacock, lowest_die: 4, "lowest_die#2": 1}, expect: {changes: {treasury.director: 1, balance: 14, regiments.bengal: 4, crown_treasury: 7}}}
      - {name: A catastrophe adds the unrest and empties the office, facts: {climate: peacock, lowest_die: 5}, expect: {changes: {director: vacant, treasury.director: 3, unrest.bombay: yes, unrest.madras: yes, unrest.bengal: yes}}}
      - {name: Zamindar Taxes add £3 to the bonus, facts: {lowest_die: 1, in_force.zamindar_taxes: yes}, expect: {changes: {crown_treasury: 10}}}
      - {name: Zamindar Taxes double the unrest, facts: {lowest_die: 3, in_force.zamindar_taxes: yes, control.bombay: none, control.madras: none}, expect: {events: [*income_3, *five_dice, *sixes, {action: stir_unrest, amount: 2, region: bengal}]}}
      - {name: One die fewer lets the bull roll on £4, buy: [change_govern_dice], facts: {treasury.director: 4, "choice.change#1": lower}, expect: {dice: 4}}
      - {name: One die more stops the bull on £5, buy: [change_govern_dice], facts: {"choice.change#1": raise}, expect: {changes: {treasury.director: 5, balance: 14, cubes.you: 5}}}
      - {name: Two cubes turn its tax into a regiment, buy: [change_govern_result], facts: {lowest_die: 1, control.bombay: none, control.madras: none, "choice.reward#1": regiment}, expect: {changes: {regiments.bengal: 2, balance: 8, cubes.you: 4}}}

  - name: A Governor earns £1 a success and serves its own Presidency
    ask: administer
    facts: &governor {<<: *company, region: mysore, control.mysore: madras, governor.mysore: crown,
      governor_general: no, president.bombay: you, president.madras: crown, president.bengal: you, ship_started.mysore: no}
    cases:
      - {name: The first tax brings no unrest, facts: {climate: bull, lowest_die: 1}, expect: {changes: {treasury.madras: 5, crown_treasury: 5, unrest.mysore: no, balance: 5}}}
      - {name: The second tax does, facts: {climate: stag, lowest_die: 1, "lowest_die#2": 2}, expect: {changes: {treasury.madras: 7, crown_treasury: 6, unrest.mysore: yes}}}
      - {name: Under a player President the tax goes to the Balance, facts: {climate: bull, lowest_die: 2, president.madras: you, president.bengal: crown}, expect: {changes: {balance: 7, treasury.madras: 3, treasury.bengal: 3}}}
      - {name: A failure adds an unrest, facts: {climate: bull, lowest_die: 3}, expect: {events: [{action: stir_unrest, amount: 1, region: mysore}], changes: {unrest.mysore: yes, crown_treasury: 4}}}
      - {name: A success straight after a failure earns £2, facts: {climate: bear, lowest_die: 4, "lowest_die#2": 1}, expect: {changes: {crown_treasury: 6, regiments.madras: 2, regiments.bengal: 1}}}
      - {name: The next success is back to £1, facts: {climate: peacock, lowest_die: 4, "lowest_die#2": 1, "lowest_die#3": 2}, expect: {changes: {crown_treasury: 7, regiments.madras: 3}}}
      - {name: Two successes build one ship, facts: {climate: lion, lowest_die: 1, "lowest_die#2": 1}, expect: {changes: {ships.madras: 2, ships.bengal: 1, ship_started.mysore: no, crown_treasury: 6}}}
      - {name: One success leaves it unfinished, facts: {climate: lion, lowest_die: 1, "lowest_die#2": 3}, expect: {changes: {ships.madras: 1, ship_started.mysore: yes}}}
      - {name: A catastrophe adds the unrest and empties the office, facts: {climate: peacock, lowest_die: 6}, expect: {changes: {governor.mysore: vacant, unrest.mysore: yes, crown_treasury: 4}}}
      - {name: Zamindar Taxes give a fourth die and double the unrest, facts: {climate: bull, in_force.zamindar_taxes: yes, lowest_die: 3}, expect: {events: [{action: stir_unrest, amount: 2, region: mysore}], dice: 3}}

  - name: A Crown Chairman discards Royal Protection and takes no loan
    ask: royal_privilege
    facts: &broke {crown_treasury: 0, balance: 0, debt: 2, standing: 4, chairman: crown, in_force.royal_protection: yes, sum_due: 6}
    cases:
      - {expect: &spared {events: [{action: discard_protection}], changes: {debt: 2, standing: 4, in_force.royal_protection: no}}}
      - {name: A player Chairman may do the same, facts: {chairman: you, you_discard: yes}, expect: *spared}
      - {name: Or may keep the card, facts: {chairman: you, you_discard: no}, expect: {changes: {debt: 4, standing: 3, in_force.royal_protection: yes}}}
      - {name: Without a Chairman nobody can discard it, facts: {chairman: vacant}, expect: {changes: {debt: 4, standing: 3, in_force.royal_protection: yes}}}

  - name: Three emergency loans cost two spaces of Standing, and fewer cost one
    ask: royal_privilege
    facts: {<<: *broke, in_force.royal_protection: no}
    cases:
      - {facts: {sum_due: 11}, expect: {events: [{action: emergency_loans, loans: 3}, {action: lower_standing, amount: 2}], changes: {debt: 5, standing: 2, balance: 0}}}
      - {facts: {sum_due: 10}, expect: {events: [{action: emergency_loans, loans: 2}, &one_down {action: lower_standing, amount: 1}], changes: {debt: 4, standing: 3}}}
      - {name: Loans cover only what is left, facts: {sum_due: 11, crown_treasury: 2, balance: 4}, expect: {events: [{action: crown_pays, amount: 2}, {action: company_pays, amount: 4}, {action: emergency_loans, loans: 1}, *one_down], changes: {debt: 3, balance: 0}}}
      - {name: Debt stops at 8, facts: {sum_due: 11, debt: 7}, expect: {changes: {debt: 8, standing: 2}}}
      - {name: The Company survives on the last space, facts: {sum_due: 11, standing: 3}, expect: {changes: {standing: 1}}}

  # Half of £12 and the £2 discount reach the £8 prize. Half of the £6 left does not reach the £4 one.
  - name: A discount on a prize is used once a Season
    ask: retire_pensioners
    facts: {<<: *solo, difficulty: normal, final_retirement: no, wins_card: no, crown_treasury: 12, pensioners: 2}
    cases:
      - {facts: {prize_discount: 2}, expect: &one_prize {events: [{action: retire, prize: third}], changes: {crown_treasury: 6}}}
      - {name: The discount is that of its spouses, facts: {spouse_discount: 2}, expect: *one_prize}

  - name: Special retirements come in the London Season, before the prestige cards
    play: turn
    facts: {acting_order: [army, trade], deregulated: yes, scenario: 1813, turn: 6, final_retirement: no}
    expect: {steps: [attrition, retire_pensioners, special_retirement, take_prestige_card, family_actions, crown_revenue]}

  - name: Special retirements come once more before the final score
    play: ending
    cases:
      - {facts: {company_failed: no}, expect: {steps: [special_retirement, last_season, final_score]}}
      - {name: Even after the Company fails, facts: {company_failed: yes}, expect: {steps: [special_retirement, final_score]}}

  - name: A failed Company still allows a special retirement
    ask: special_retirement
    facts: {deregulated: yes, company_failed: yes, final_retirement: yes, scenario: 1813, turn: 6}
    expect: {applies: yes}

  - name: Military Affairs is hired from Commanders, then officers, then officers in training
    ask: fill_office
    facts: &hiring {<<: *bare, chairman: crown, director: crown, manager: vacant, military: vacant, superintendent: vacant, china_open: no,
      governor_general: no, president.bombay: vacant, president.madras: vacant, president.bengal: vacant, post: military}
    cases:
      - {name: Its only Commander takes it, facts: {commander.madras: crown, crown_writers.bombay: 1, writers.you.bengal: 1}, expect: {changes: {military: crown, commander.madras: vacant, crown_writers.bombay: 1, cubes.you: 6}}}
      - {name: Your Commander comes before its officer, facts: {commander.bombay: you, officers.crown.madras: 2}, expect: {changes: {military: you, commander.bombay: vacant, officers.crown.madras: 2}}}
      - {name: The arrows choose between its Commanders, facts: {commander.bombay: crown, commander.madras: crown}, expect: {changes: {military: crown, commander.madras: vacant, commander.bombay: crown}}}
      - {name: Your officer comes before its trainee, facts: {officers.you.bombay: 2, trainees.crown: 1}, expect: {changes: {military: you, officers.you.bombay: 1, trainees.crown: 1}}}
      - {name: A trainee comes last, facts: {trainees.crown: 2}, expect: {changes: {military: crown, trainees.crown: 1}}}
      - {name: A writer cannot take it, facts: {crown_writers.bombay: 1}, expect: {events: []}}

  - name: Between two players the rank decides, then the AI card, and not the Button
    ask: crown_hires
    facts: &two_hiring {<<: *hiring, players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, button: you,
      writers.partner.bombay: 0, writers.partner.madras: 0, writers.partner.bengal: 0, trainees.partner: 0,
      officers.partner.bombay: 0, officers.partner.madras: 0, officers.partner.bengal: 0}
    cases:
      - {name: Your partner's writer comes before your Governor, facts: {post: madras, control.madras: madras, governor.madras: you, writers.partner.madras: 1}, expect: {changes: {president.madras: partner, governor.madras: you, writers.partner.madras: 0, button: you}}}
      - {name: The black arrow chooses between two writers, facts: {post: shipping, writers.you.madras: 1, writers.partner.bengal: 1}, expect: {changes: {manager: partner, writers.partner.bengal: 0, writers.you.madras: 1, button: you}}}
      - {name: Then the white arrow, facts: {post: shipping, button: partner, writers.you.madras: 1, writers.partner.bombay: 1}, expect: {changes: {manager: you, writers.you.madras: 0, button: partner}}}
      - {name: Only two writers in one Presidency need the Button, facts: {post: shipping, writers.you.madras: 1, writers.partner.madras: 1}, expect: {changes: {manager: you, button: partner}}}

  - name: The Superintendent is hired as soon as China opens
    ask: special_envoys
    facts: {<<: *hiring, post: china, climate: lion, treasury.director: 3, lowest_die: 1, control.bengal: bengal, crown_writers.madras: 1}
    buy: [open_china]
    cases:
      - {expect: {changes: {china_open: yes, superintendent: crown, crown_writers.madras: 0, treasury.director: 0}}}
      - {name: A player Chairman makes the hire, facts: {chairman: you}, expect: {events: [{action: favor, favor: open_china, pay: 3}, {action: envoy_to_china, amount: 3}, {action: open_china_trade}, {action: hire_yourself, post: china}]}}
      - {name: Without a writer the office stays empty, facts: {crown_writers.madras: 0}, expect: {changes: {china_open: yes, superintendent: vacant}}}

  - name: In an Army transfer the sort of piece comes before the arrows
    ask: army_transfers
    facts: {<<: *bare, climate: bull, presidency_order: [bombay, madras, bengal], president.bombay: you,
      president.madras: you, president.bengal: crown, officers.you.bombay: 2, regiments.madras: 2}
    expect: {events: [&regiment_moves {action: move_regiment, from: madras, to: bengal}, *regiment_moves]}

  - name: The Chairman sets the order in a vacant Presidency
    ask: order_presidency
    facts: {<<: *bare, presidency: madras, president.madras: vacant, commander.madras: crown,
      control.madras: madras, governor.madras: crown, governor_general: no, formation_order: [madras], acting_order: []}
    cases:
      - {facts: {chairman: you}, expect: {options: [madras, army]}}
      - {facts: {chairman: you, "choice.actor#1": army}, expect: {events: [{actor: army}, {actor: madras}], changes: {cubes.you: 6}}}
      - {facts: {chairman: crown}, expect: {events: [{actor: madras}, {actor: army}]}}

  - name: An Army's strength is counted before any alliance is bought
    ask: local_alliance
    facts: &army {<<: *bare, climate: bear, presidency: bombay, commander.bombay: crown, president.bombay: crown, treasury.bombay: 8,
      ready_alliances.bombay: 0, ready_officers.crown.bombay: 0, ready_officers.you.bombay: 0, ready_regiments.bombay: 1,
      for_sale.rajput_prince: yes, for_sale.sikhs: yes}
    buy: [extra_alliance]
    cases:
      - {facts: {"choice.alliance#1": sikhs}, expect: {events: [{action: favor, favor: extra_alliance, pay: 1}, {action: buy_your_alliance, alliance: sikhs}], changes: {treasury.bombay: 5, for_sale.rajput_prince: yes}}}

  - name: The officers of the Button holder deploy first
    ask: deploy
    facts: &campaign {<<: *army, climate: lion, defence.bombay: 0, in_empire.bombay: no, closed_orders.bombay: 0,
      ready_regiments.bombay: 0, lowest_die: 3}
    cases:
      - facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, button: partner, ready_officers.you.bombay: 4, ready_officers.partner.bombay: 4}
        expect: {changes: {ready_officers.partner.bombay: 0, ready_officers.you.bombay: 4, button: you}}

  - name: Five ships from Bombay reach £19 through Delhi
    ask: fill_orders
    facts: &map {<<: *bare, balance: 0, crown_treasury: 0, president.bombay: crown, president.madras: crown, president.bengal: crown,
      in_force.trade_regulations: no, in_force.writer_privileges: no, in_force.writer_graft_reform: no,
      order_closed.delhi_1: no, order_closed.punjab_1: no, order_closed.delhi_2: no, order_closed.delhi_3: no,
      order_closed.bombay_1: no, order_closed.maratha_1: no, order_closed.bengal_1: no, order_closed.bengal_2: no,
      order_closed.bombay_2: no, order_closed.maratha_2: no, order_closed.maratha_3: no, order_closed.bombay_3: no,
      order_closed.hyderabad_1: no, order_closed.mysore_1: no, order_closed.madras_1: no, order_closed.mysore_2: no,
      order_closed.madras_2: no,
      filler.delhi_1: none, filler.punjab_1: none, filler.delhi_2: none, filler.delhi_3: none, filler.bombay_1: none,
      filler.maratha_1: none, filler.bengal_1: none, filler.bengal_2: none, filler.bombay_2: none,
      filler.maratha_2: none, filler.maratha_3: none, filler.bombay_3: none, filler.hyderabad_1: none,
      filler.mysore_1: none, filler.madras_1: none, filler.mysore_2: none, filler.madras_2: none}
    cases:
      - facts: {presidency: bombay, ships.bombay: 5, route: [bombay, delhi, maratha], order_closed.punjab_1: yes,
          order_closed.delhi_1: yes, order_closed.maratha_3: yes, order_closed.mysore_1: yes}
        expect: &nineteen {changes: {balance: 19, filler.bombay_3: company, filler.bombay_1: company, filler.delhi_3: company, filler.delhi_2: company, filler.maratha_1: company, filler.bombay_2: none}}

  - name: It fills only the regions that it paid for, and pays only for those that it can reach
    ask: crown_trade
    facts: &trade {<<: *map, climate: lion, presidency: madras, lowest_die: 1}
    cases:
      - {name: £4 buys the home region alone, facts: {treasury.madras: 4, ships.madras: 3}, expect: {events: [{action: declare_trade, amount: 4, regions: 1}, {order: madras_1}, {order: madras_2}], changes: {balance: 9}}}
      - {name: One ship reaches one region, facts: {treasury.madras: 12, ships.madras: 1}, expect: {events: [{action: declare_trade, amount: 7, regions: 1}, {order: madras_1}], changes: {balance: 5, treasury.madras: 5}}}

  - name: An order that a firm has filled is open to the Company at half value
    ask: crown_trade
    facts: {<<: *trade, treasury.madras: 5, ships.madras: 2}
    cases:
      - {name: The home port pays £2 and still leads on, facts: {filler.madras_1: firm}, expect: {events: [{action: declare_trade, regions: 2}, {order: madras_1}, {order: hyderabad_1}], changes: {balance: 9}}}
      - {name: Half of £7 loses to a whole £4, facts: {filler.hyderabad_1: firm}, expect: {events: [{action: declare_trade, regions: 1}, {order: madras_1}, {order: madras_2}], changes: {balance: 9}}}
      - {name: An order that the Company has filled is not open, facts: {filler.hyderabad_1: company, order_closed.madras_2: yes}, expect: {events: [{action: declare_trade, regions: 1}, {order: madras_1}], changes: {balance: 5}}}

  - name: A Crown Prime Minister revives an old law at random
    ask: prepare_vote
    facts: &ribbon {<<: *bare, prime_minister: crown, chairman: crown, director: crown, manager: crown, military: crown,
      president.bombay: crown, president.madras: crown, president.bengal: crown, china_open: no}
    cases:
      - {facts: {law: old_ideas_made_new, revived_law: calico_acts}, expect: {events: [{action: pick_random_law}]}}
      - {name: A revived Impeachment names its office too, facts: {law: old_ideas_made_new, revived_law: public_demands_impeachment, manager: you}, expect: {events: [{action: pick_random_law}, {action: impeach, seat: shipping}]}}
      - {name: Other laws need nothing, facts: {law: calico_acts}, expect: {events: []}}

  - name: The vote on Old Ideas is on the law revived
    ask: vote
    facts: {players: 1, law: old_ideas_made_new, prime_minister: crown, revived_law: ship_subsidy}
    cases:
      - {facts: {climate: bull}, expect: {value: for}}
      - {facts: {climate: bear}, expect: {value: against}}
      - {facts: {revived_law: tenure_limits, chairman: crown}, expect: {value: against}}

  - name: The office to impeach is named before the vote
    ask: prepare_vote
    facts: {<<: *ribbon, law: public_demands_impeachment}
    cases:
      - {facts: {military: you, president.bengal: you}, expect: {events: [{action: impeach, seat: military}], changes: {military: you}}}
      - {name: With only its own offices it draws lots, facts: {random_seat: madras}, expect: {events: [{action: impeach, seat: madras}]}}

  - name: The law is made ready, then voted on, then resolved
    play: turn
    facts: {acting_order: [army, trade]}
    expect: {steps: [open_parliament, prepare_vote, pick_policy, cast_votes, close_parliament, end_turn]}

  - name: Military Oversight demotes only one Commander
    ask: assign_commanders
    facts: {<<: *bare, military: crown, prime_minister: crown, in_force.military_oversight: yes,
      commander.bombay: you, commander.madras: you, commander.bengal: you,
      officers.crown.bombay: 1, officers.crown.madras: 1, officers.crown.bengal: 1}
    expect:
      events: [{action: make_commander, family: crown, presidency: bengal}]
      changes: {commander.bombay: you, commander.madras: you, officers.you.bengal: 1, officers.crown.bengal: 0}

  - name: The Board of Control serves a Crown Prime Minister once every turn
    ask: use_board
    facts: &control {<<: *ribbon, in_force.board_of_control: yes, board_used: no, post: shipping, manager: you}
    cases:
      - {expect: {applies: yes}}
      - {facts: {board_used: yes}, expect: {applies: no}}
      - {facts: {prime_minister: you}, expect: {applies: no}}
      - {facts: {in_force.board_of_control: no}, expect: {applies: no}}

  - name: The Board of Control removes a player who has just acted
    ask: use_board
    facts: *control
    cases:
      - {expect: {events: [{action: oust, post: shipping}], changes: {manager: vacant, board_used: yes}}}
      - {facts: {post: director, director: you}, expect: {changes: {director: vacant, manager: you}}}
      - {facts: {post: military, military: partner, players: 2}, expect: {changes: {military: vacant}}}
      - {facts: {post: madras, president.madras: you}, expect: {changes: {president.madras: vacant}}}
      - {facts: {post: china, china_open: yes, superintendent: you}, expect: {changes: {superintendent: vacant}}}
      - {facts: {post: delhi_governor, control.delhi: bengal, governor.delhi: you}, expect: {changes: {governor.delhi: vacant}}}
      - {name: It spares its own, facts: {manager: crown}, expect: {events: [], changes: {}}}
      - {name: An empty office does not use it up, facts: {manager: vacant}, expect: {events: [], changes: {}}}

  # Around space 5: Power for shares on space 4 scores -1, and Power for shipyards on space 6 scores -3.
  - name: When a law fails the Opposition Leader becomes Prime Minister and moves the marker one space
    ask: close_parliament
    facts: {<<: &holdings {<<: *bare, workshops.crown: 3, shipyards.crown: 1, shares.crown: 2, luxuries.crown: 0, windows.crown: 1,
        workshops.you: 1, shipyards.you: 4, shares.you: 3, luxuries.you: 2, windows.you: 5, top_power: luxuries, in_force.window_tax_repeal: no},
      law: calico_acts, law_passed: no, prime_minister: you, opposition_leader: crown, policy_space: 5, standing: 4}
    cases:
      - {facts: {in_force.calico_acts: no}, expect: {events: [&finished {action: finish_parliament}, {action: make_minister, holder: crown}, {action: move_policy, direction: counterclockwise}], changes: {prime_minister: crown, policy_space: 4, in_force.calico_acts: no}}}
      - {name: The dial wraps round, facts: {policy_space: 0}, expect: {changes: {policy_space: 13}}}
      - {name: A player moves it by hand, facts: {prime_minister: crown, opposition_leader: you}, expect: {changes: {prime_minister: you, policy_space: unknown}}}
      - {name: Without an Opposition the Prime Minister stays, facts: {opposition_leader: vacant}, expect: {changes: {prime_minister: you}}}
      - {name: A failed Impeachment lowers Standing, facts: {law: public_demands_impeachment, policy_space: 4}, expect: {changes: {standing: 3, prime_minister: crown, policy_space: 3}}}
      - {name: That may sink the Company, facts: {law: public_demands_impeachment, standing: 1}, expect: {changes: {company_failed: yes, prime_minister: crown}}}
      - {name: A failed Famine Relief stirs India, facts: {law: relief_demanded_for_indian_famine, opposition_leader: you}, expect: &india_stirs {events: [*finished, {action: suffer_dilemma}, {action: make_minister, holder: you}]}}
      - {name: So does a failed War, facts: {law: war_against_france, opposition_leader: you}, expect: *india_stirs}

  - name: A favor cannot name an order in a Company region
    ask: special_envoys
    facts: {<<: *bare, climate: lion, director: crown, governor_general: no, china_open: no, treasury.director: 3, lowest_die: 1,
      control.madras: madras, closed_orders.madras: 1, closed_orders.bombay: 1, closed_orders.delhi: 1, closed_orders.bengal: 0,
      closed_orders.punjab: 0, closed_orders.maratha: 0, closed_orders.hyderabad: 0, closed_orders.mysore: 0}
    buy: [name_order]
    cases:
      - {expect: {options: [bombay, delhi]}}
      - {name: With no other closed order it costs nothing, facts: {closed_orders.bombay: 0, closed_orders.delhi: 0}, expect: {refused: [name_order], events: [], changes: {}}}

  - name: A favor cannot take the Chairman's own piece
    settle: take_share
    facts: {<<: *solo, climate: bear, chairman: crown, shares.you: 2}
    cases:
      - {facts: {shares.crown: 1}, expect: {refused: [take_share]}}
      - {facts: {shares.crown: 2}, expect: {changes: {shares.crown: 1, shares.you: 3, cubes.you: 3}}}
      - {facts: {shares.crown: 1, chairman: you}, expect: {changes: {shares.crown: 0, shares.you: 3}}}

  - name: A bribe cannot elect a family with no share
    ask: elect_chairman
    facts: {<<: *solo, deregulated: no, former_chairman: crown, shares.crown: 3, shares.you: 0}
    buy: [bribe_election]
    expect: {refused: [bribe_election], events: [{action: elect, family: crown}], changes: {cubes.you: 6}}

  - name: No cube is taken for a second Deploy that cannot be made
    ask: deploy
    facts: {<<: *campaign, ready_regiments.bombay: 4}
    buy: [deploy_again]
    expect:
      refused: [deploy_again]
      events: [{action: target, region: bombay}, {action: exhaust_regiments, amount: 4}]
      changes: {cubes.you: 6}

  - name: A Governor's ship takes two successes
    ask: reap
    facts: {<<: *governor, climate: lion, fleet.company_ship.madras: 0}
    cases:
      - {expect: {events: [&built {action: build_ship, region: mysore}, {action: leave_unfinished, region: mysore}], changes: {ship_started.mysore: yes, ships.madras: 1}}}
      - {facts: {ship_started.mysore: yes}, expect: {events: [*built, {action: launch, amount: 1, to: madras}], changes: {ship_started.mysore: no, ships.madras: 2, fleet.company_ship.madras: 1}}}
      - {name: A regiment joins its own Presidency at once, facts: {climate: bear, president.madras: you}, expect: {events: [{action: commission, region: mysore}, {action: station, amount: 1, presidency: madras}], changes: {regiments.madras: 2}}}
      - {name: Two cubes turn its ship into a tax, buy: [change_administer_result], facts: {"choice.reward#1": tax}, expect: {changes: {treasury.madras: 5, ship_started.mysore: no, cubes.you: 4}}}

  - name: A Crown Governor Administers on its turn
    ask: take_turn
    facts: {<<: *governor, actor: mysore, presidency: madras, climate: bull, lowest_die: 1}
    expect: {changes: {treasury.madras: 5, crown_treasury: 5}}

  - name: Each office is hired from its own pieces on the board
    ask: fill_office
    facts: *hiring
    cases:
      - {name: Shipping takes a writer by the arrows, facts: {post: shipping, crown_writers.bombay: 1, crown_writers.madras: 2}, expect: {changes: {manager: crown, crown_writers.madras: 1, crown_writers.bombay: 1}}}
      - {name: Its nepotism over your writer earns you two cubes, facts: {post: shipping, crown_writers.bombay: 1, writers.you.bengal: 1}, expect: {changes: {manager: crown, crown_writers.bombay: 0, cubes.you: 8}}}
      - {name: A President comes from that Presidency, facts: {post: bombay, crown_writers.madras: 2, writers.you.bombay: 1}, expect: {changes: {president.bombay: you, writers.you.bombay: 0, crown_writers.madras: 2}}}
      - {name: A writer comes before a Governor, facts: {post: madras, crown_writers.madras: 1, control.mysore: madras, governor.mysore: crown}, expect: {changes: {president.madras: crown, crown_writers.madras: 0, governor.mysore: crown}}}
      - {name: A Governor leaves its region to be President, facts: {post: madras, control.mysore: madras, governor.mysore: crown}, expect: {changes: {president.madras: crown, governor.mysore: vacant}}}
      - {name: The AI card chooses between Governors, facts: {post: madras, control.mysore: madras, governor.mysore: crown, control.hyderabad: madras, governor.hyderabad: crown}, expect: {changes: {governor.mysore: vacant, governor.hyderabad: crown}}}
      - {name: Another Presidency's Governor is no candidate, facts: {post: bombay, control.mysore: madras, governor.mysore: crown}, expect: {events: []}}
      - {name: A Governor is a writer before an officer, facts: {post: mysore_governor, control.mysore: madras, president.madras: crown, crown_writers.madras: 1, officers.crown.madras: 1}, expect: {changes: {governor.mysore: crown, crown_writers.madras: 0, officers.crown.madras: 1}}}
      - {name: An officer leaves the Army to be Governor, facts: {post: mysore_governor, control.mysore: madras, president.madras: crown, officers.you.madras: 2}, expect: {changes: {governor.mysore: you, officers.you.madras: 1}}}
      - {name: Without an officeholder the Director is any writer, facts: {post: director, director: vacant, writers.you.bombay: 1, commander.madras: crown}, expect: {changes: {director: you, writers.you.bombay: 0}}}

  - name: No office but Military Affairs takes a Commander or a trainee, and only a Governor is taken from the officers
    ask: is_candidate
    facts: {<<: *hiring, family: crown, director: vacant, china_open: yes, commander.bombay: crown, commander.madras: crown, commander.bengal: crown,
      trainees.crown: 1, control.bombay: bombay, control.madras: madras, control.bengal: bengal, control.punjab: bombay,
      control.delhi: bombay, control.maratha: bengal, control.hyderabad: madras, control.mysore: madras}
    cases:
      - {facts: {post: director}, expect: {value: no}}
      - {facts: {post: shipping}, expect: {value: no}}
      - {facts: {post: military}, expect: {value: yes}}
      - {facts: {post: bombay}, expect: {value: no}}
      - {facts: {post: madras}, expect: {value: no}}
      - {facts: {post: bengal}, expect: {value: no}}
      - {facts: {post: china}, expect: {value: no}}
      - {facts: {post: bombay_governor}, expect: {value: no}}
      - {facts: {post: madras_governor}, expect: {value: no}}
      - {facts: {post: bengal_governor}, expect: {value: no}}
      - {facts: {post: punjab_governor}, expect: {value: no}}
      - {facts: {post: delhi_governor}, expect: {value: no}}
      - {facts: {post: maratha_governor}, expect: {value: no}}
      - {facts: {post: hyderabad_governor}, expect: {value: no}}
      - {facts: {post: mysore_governor}, expect: {value: no}}
      - {facts: {<<: &officers {officers.crown.bombay: 1, officers.crown.madras: 1, officers.crown.bengal: 1}, post: director}, expect: {value: no}}
      - {facts: {<<: *officers, post: shipping}, expect: {value: no}}
      - {facts: {<<: *officers, post: bombay}, expect: {value: no}}
      - {facts: {<<: *officers, post: madras}, expect: {value: no}}
      - {facts: {<<: *officers, post: bengal}, expect: {value: no}}
      - {facts: {<<: *officers, post: china}, expect: {value: no}}
      - {facts: {<<: *officers, post: bombay_governor}, expect: {value: yes}}
      - {facts: {<<: *officers, post: madras_governor}, expect: {value: yes}}
      - {facts: {<<: *officers, post: bengal_governor}, expect: {value: yes}}
      - {facts: {<<: *officers, post: punjab_governor}, expect: {value: yes}}
      - {facts: {<<: *officers, post: delhi_governor}, expect: {value: yes}}
      - {facts: {<<: *officers, post: maratha_governor}, expect: {value: yes}}
      - {facts: {<<: *officers, post: hyderabad_governor}, expect: {value: yes}}
      - {facts: {<<: *officers, post: mysore_governor}, expect: {value: yes}}

  - name: A war takes three ships and three soldiers, the players' first and the Crown's last
    ask: wage_war
    facts: {law: war_against_france, prime_minister: crown, <<: &no_fleet {<<: *bare,
      fleet.company_ship.bombay: 0, fleet.company_ship.madras: 0, fleet.company_ship.bengal: 0,
      fleet.company_ship.china: 0, fleet.fresh_crown_ship.bombay: 0, fleet.fresh_crown_ship.madras: 0,
      fleet.fresh_crown_ship.bengal: 0, fleet.fresh_crown_ship.china: 0, fleet.fresh_player_ship.bombay: 0,
      fleet.fresh_player_ship.madras: 0, fleet.fresh_player_ship.bengal: 0, fleet.fresh_player_ship.china: 0,
      fleet.tired_crown_ship.bombay: 0, fleet.tired_crown_ship.madras: 0, fleet.tired_crown_ship.bengal: 0,
      fleet.tired_crown_ship.china: 0, fleet.tired_player_ship.bombay: 0, fleet.tired_player_ship.madras: 0,
      fleet.tired_player_ship.bengal: 0, fleet.tired_player_ship.china: 0}}
    cases:
      - name: Your ship goes, then the Company's, then its own
        facts: {fleet.fresh_crown_ship.bengal: 2, fleet.company_ship.madras: 1, fleet.tired_player_ship.bombay: 1, ships.bengal: 2, ships.madras: 1, ships.bombay: 1}
        expect:
          events: [{action: lose_ship, ship: tired_player_ship, zone: bombay}, {action: lose_ship, ship: company_ship, zone: madras}, {action: lose_ship, ship: fresh_crown_ship, zone: bengal}]
          changes: {ships.bombay: 0, ships.madras: 0, ships.bengal: 1, fleet.fresh_crown_ship.bengal: 1}
      - name: Your officer goes, then a regiment, then its own officer
        facts: {officers.crown.bengal: 2, regiments.madras: 1, officers.you.bombay: 1}
        expect:
          events: [{action: lose_officer, family: you, presidency: bombay}, {action: lose_regiment, presidency: madras}, {action: lose_officer, family: crown, presidency: bengal}]
          changes: {officers.you.bombay: 0, regiments.madras: 0, officers.crown.bengal: 1}
      - {name: The arrows say where soldiers come from, facts: {regiments.bombay: 2, regiments.madras: 2, regiments.bengal: 2}, expect: {changes: {regiments.bengal: 0, regiments.madras: 1, regiments.bombay: 2}}}
      - {name: The arrows say where ships come from, facts: {fleet.company_ship.bombay: 2, fleet.company_ship.madras: 2, fleet.company_ship.bengal: 2}, expect: {changes: {fleet.company_ship.bengal: 0, fleet.company_ship.madras: 1, fleet.company_ship.bombay: 2}}}
      - {name: A ship in China is lost too, facts: {fleet.company_ship.china: 1, ships.china: 1}, expect: {events: [{action: lose_ship, ship: company_ship, zone: china}], changes: {ships.china: 0}}}
      - {name: A Commander is not an officer, facts: {commander.bombay: you}, expect: {events: []}}

  - name: The Director moves a Company ship, else a fresh one, else the Crown's
    ask: director_transfers
    facts: {<<: *no_fleet, climate: stag, director: crown, china_open: no, ships.bombay: 2, ships.madras: 0, ships.bengal: 0,
      route_length.bombay: 2, route_length.madras: 6, route_length.bengal: 4}
    cases:
      - {facts: {fleet.company_ship.bombay: 1, fleet.fresh_crown_ship.bombay: 1}, expect: {changes: {fleet.company_ship.bombay: 0, fleet.company_ship.madras: 1, fleet.fresh_crown_ship.bombay: 1, ships.bombay: 1, ships.madras: 1}}}
      - {facts: {fleet.fresh_player_ship.bombay: 1, fleet.fresh_crown_ship.bombay: 1}, expect: {changes: {fleet.fresh_crown_ship.madras: 1, fleet.fresh_player_ship.bombay: 1}}}
      - {facts: {fleet.fresh_player_ship.bombay: 1, fleet.tired_crown_ship.bombay: 1}, expect: {changes: {fleet.fresh_player_ship.madras: 1, fleet.tired_crown_ship.bombay: 1}}}
      - {facts: {fleet.tired_player_ship.bombay: 1, fleet.tired_crown_ship.bombay: 1}, expect: {changes: {fleet.tired_crown_ship.madras: 1, fleet.tired_player_ship.bombay: 1}}}
      - {facts: {fleet.tired_player_ship.bombay: 2}, expect: {changes: {fleet.tired_player_ship.madras: 1, fleet.tired_player_ship.bombay: 1}}}

  - name: A Trade follows from the orders, the ships and the money
    ask: crown_trade
    facts: *trade
    cases:
      - {name: Four ships take £22 from three regions, facts: {treasury.madras: 9, ships.madras: 4}, expect: {changes: {balance: 22, treasury.madras: 0, crown_treasury: 4, filler.madras_2: company, filler.mysore_2: company, filler.hyderabad_1: company}}}
      - {name: With money for two regions Mysore's £18 is the best, facts: {treasury.madras: 5, ships.madras: 4}, expect: {changes: {balance: 18, filler.mysore_1: company, filler.hyderabad_1: none}}}
      - {name: Bombay finds its £19 unaided, facts: {presidency: bombay, treasury.bombay: 6, ships.bombay: 5, order_closed.punjab_1: yes, order_closed.delhi_1: yes, order_closed.maratha_3: yes, order_closed.mysore_1: yes}, expect: *nineteen}
      - {name: A closed order keeps Bengal at its port, facts: {presidency: bengal, treasury.bengal: 9, ships.bengal: 3, order_closed.bengal_1: yes}, expect: {events: [{action: declare_trade, amount: 7, regions: 1}, {order: bengal_2}]}}
      - {name: A closed home port stops it, facts: {treasury.madras: 9, ships.madras: 2, order_closed.madras_1: yes}, expect: {events: []}}

  - name: The President earns £1 an order and a writer £1, unless a law says otherwise
    ask: crown_trade
    facts: {<<: *trade, treasury.madras: 4, ships.madras: 2, crown_writers.madras: 1, writers.you.madras: 1, placed_writers.crown.madras: 0, placed_writers.you.madras: 0}
    cases:
      - {expect: {changes: {balance: 9, crown_treasury: 3, placed_writers.crown.madras: 1, placed_writers.you.madras: 1}}}
      - {facts: {in_force.trade_regulations: yes}, expect: {changes: {balance: 11, crown_treasury: 1}}}
      - {facts: {in_force.writer_privileges: yes}, expect: {changes: {balance: 9, crown_treasury: 4}}}
      - {facts: {in_force.writer_graft_reform: yes}, expect: {changes: {balance: 11, crown_treasury: 2}}}

  - name: A law that passes changes the board at once
    ask: close_parliament
    facts: {<<: *hiring, post: china, law_passed: yes, prime_minister: crown, policy_space: 5, extra_action: workshop}
    cases:
      - {name: Army Spending adds two regiments to each Army, facts: {law: army_spending, regiments.madras: 1}, expect: {changes: {regiments.bombay: 2, regiments.madras: 3, regiments.bengal: 2, extra_action: officer, in_force.army_spending: yes, prime_minister: crown}}}
      - {name: Debt Restructure clears the Debt, facts: {law: debt_restructure, debt: 6}, expect: {changes: {debt: 0, extra_action: share}}}
      - {name: A revived law acts as itself, facts: {law: old_ideas_made_new, revived_law: debt_restructure, debt: 6}, expect: {changes: {debt: 0, in_force.debt_restructure: yes}}}
      - {name: Envoy to China opens the office and fills it, facts: {law: envoy_to_china, crown_writers.bombay: 1}, expect: {changes: {china_open: yes, superintendent: crown, crown_writers.bombay: 0, extra_action: workshop}}}
      - {name: An open China keeps its Superintendent, facts: {law: envoy_to_china, china_open: yes, superintendent: you, crown_writers.bombay: 1}, expect: {events: [*finished], changes: {superintendent: you}}}
      - {name: A Governor General ends the Governors and their unfinished ships, facts: {law: governor_general, control.bengal: bengal, governor.bengal: you, ship_started.bengal: yes}, expect: {changes: {governor_general: yes, director: crown, governor.bengal: vacant, ship_started.bengal: no, control.bengal: bengal}}}
      - {name: Writer Privileges ends Graft Reform, facts: {law: writer_privileges, in_force.writer_graft_reform: yes}, expect: {changes: {in_force.writer_privileges: yes, in_force.writer_graft_reform: no}}}
      - {name: Graft Reform ends Writer Privileges, facts: {law: writer_graft_reform, in_force.writer_privileges: yes}, expect: {changes: {in_force.writer_privileges: no, in_force.writer_graft_reform: yes}}}
      - {name: Impeachment empties the office named, facts: {law: public_demands_impeachment, manager: you}, expect: {events: [*finished, {action: empty_an_office}]}}
      - {name: The Board of Control removes nobody yet, facts: {law: board_of_control, manager: you}, expect: {events: [*finished], changes: {in_force.board_of_control: yes, manager: you}}}
      - {name: The Crown chooses the losses of its war, facts: {<<: *no_fleet, law: war_against_france, regiments.bombay: 4}, expect: {events: [*finished, &fallen {action: lose_regiment, presidency: bombay}, *fallen, *fallen]}}
      - {name: You choose the losses of yours, facts: {law: war_against_france, prime_minister: you, regiments.bombay: 4, ships.bombay: 2}, expect: {changes: {regiments.bombay: unknown, ships.bombay: unknown, officers.crown.madras: unknown}}}

  # Scores by space, from 0: 2, 1, -3, 6, -1, 2, -3, -2, 7, -1, -2, 2, 6, 3.
  - name: The marker goes to the better of the two nearest spaces that show the law's icon
    ask: pick_policy
    facts: {<<: *holdings, prime_minister: crown}
    cases:
      - {facts: {policy_space: 0, law: army_spending}, expect: {changes: {policy_space: 13}}}
      - {facts: {policy_space: 0, law: inclosure_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 0, law: board_of_control}, expect: {changes: {policy_space: 7}}}
      - {facts: {policy_space: 0, law: calico_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 0, law: envoy_to_china}, expect: {changes: {policy_space: 13}}}
      - {facts: {policy_space: 0, law: royal_protection}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 0, law: military_oversight}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 1, law: debt_restructure}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 1, law: sepoy_recruitment}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 1, law: company_aids_government}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 1, law: writer_privileges}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 1, law: governor_general}, expect: {changes: {policy_space: 13}}}
      - {facts: {policy_space: 1, law: window_tax_repeal}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 1, law: treasure_reform}, expect: {changes: {policy_space: 4}}}
      - {facts: {policy_space: 2, law: industry_subsidy}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 2, law: inclosure_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 2, law: tenure_limits}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 2, law: calico_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 2, law: trade_regulations}, expect: {changes: {policy_space: 13}}}
      - {facts: {policy_space: 2, law: masses_demand_franchise}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 2, law: zamindar_taxes}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 3, law: ship_subsidy}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 3, law: sepoy_recruitment}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 3, law: writer_graft_reform}, expect: {changes: {policy_space: 4}}}
      - {facts: {policy_space: 3, law: writer_privileges}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 3, law: envoy_to_china}, expect: {changes: {policy_space: 6}}}
      - {facts: {policy_space: 3, law: royal_protection}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 3, law: military_oversight}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 4, law: relief_demanded_for_indian_famine}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 4, law: inclosure_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 4, law: public_demands_impeachment}, expect: {changes: {policy_space: 6}}}
      - {facts: {policy_space: 4, law: calico_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 4, law: governor_general}, expect: {changes: {policy_space: 6}}}
      - {facts: {policy_space: 4, law: window_tax_repeal}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 4, law: treasure_reform}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 5, law: war_against_france}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 5, law: sepoy_recruitment}, expect: {changes: {policy_space: 11}}}
      - {facts: {policy_space: 5, law: board_of_control}, expect: {changes: {policy_space: 4}}}
      - {facts: {policy_space: 5, law: writer_privileges}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 5, law: trade_regulations}, expect: {changes: {policy_space: 6}}}
      - {facts: {policy_space: 5, law: masses_demand_franchise}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 5, law: zamindar_taxes}, expect: {changes: {policy_space: 9}}}
      - {facts: {policy_space: 6, law: army_spending}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 6, law: inclosure_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 6, law: company_aids_government}, expect: {changes: {policy_space: 4}}}
      - {facts: {policy_space: 6, law: calico_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 6, law: envoy_to_china}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 6, law: royal_protection}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 6, law: military_oversight}, expect: {changes: {policy_space: 9}}}
      - {facts: {policy_space: 7, law: debt_restructure}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 7, law: sepoy_recruitment}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 7, law: tenure_limits}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 7, law: writer_privileges}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 7, law: governor_general}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 7, law: window_tax_repeal}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 7, law: treasure_reform}, expect: {changes: {policy_space: 9}}}
      - {facts: {policy_space: 8, law: industry_subsidy}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 8, law: inclosure_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 8, law: writer_graft_reform}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 8, law: calico_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 8, law: trade_regulations}, expect: {changes: {policy_space: 13}}}
      - {facts: {policy_space: 8, law: masses_demand_franchise}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 8, law: zamindar_taxes}, expect: {changes: {policy_space: 9}}}
      - {facts: {policy_space: 9, law: ship_subsidy}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 9, law: sepoy_recruitment}, expect: {changes: {policy_space: 11}}}
      - {facts: {policy_space: 9, law: public_demands_impeachment}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 9, law: writer_privileges}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 9, law: envoy_to_china}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 9, law: royal_protection}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 9, law: military_oversight}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 10, law: relief_demanded_for_indian_famine}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 10, law: inclosure_acts}, expect: {changes: {policy_space: 11}}}
      - {facts: {policy_space: 10, law: board_of_control}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 10, law: calico_acts}, expect: {changes: {policy_space: 11}}}
      - {facts: {policy_space: 10, law: governor_general}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 10, law: window_tax_repeal}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 10, law: treasure_reform}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 11, law: war_against_france}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 11, law: sepoy_recruitment}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 11, law: company_aids_government}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 11, law: writer_privileges}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 11, law: trade_regulations}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 11, law: masses_demand_franchise}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 11, law: zamindar_taxes}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 12, law: army_spending}, expect: {changes: {policy_space: 13}}}
      - {facts: {policy_space: 12, law: inclosure_acts}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 12, law: tenure_limits}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 12, law: calico_acts}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 12, law: envoy_to_china}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 12, law: royal_protection}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 12, law: military_oversight}, expect: {changes: {policy_space: 1}}}
      - {facts: {policy_space: 13, law: debt_restructure}, expect: {changes: {policy_space: 12}}}
      - {facts: {policy_space: 13, law: sepoy_recruitment}, expect: {changes: {policy_space: 5}}}
      - {facts: {policy_space: 13, law: writer_graft_reform}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 13, law: writer_privileges}, expect: {changes: {policy_space: 0}}}
      - {facts: {policy_space: 13, law: governor_general}, expect: {changes: {policy_space: 8}}}
      - {facts: {policy_space: 13, law: window_tax_repeal}, expect: {changes: {policy_space: 3}}}
      - {facts: {policy_space: 13, law: treasure_reform}, expect: {changes: {policy_space: 1}}}
      - {name: Old Ideas borrows the icon of the law revived, facts: {policy_space: 0, law: old_ideas_made_new, revived_law: inclosure_acts, ai_direction: counterclockwise}, expect: {changes: {policy_space: 11}}}
      - {name: Four cubes buy the other space, buy: [other_policy], facts: {policy_space: 0, law: army_spending}, expect: {changes: {policy_space: 1, cubes.you: 2}}}
      - {name: Windows count until their tax is repealed, facts: {policy_space: 2, law: army_spending, shares.you: 6}, expect: {changes: {policy_space: 3}}}
      - {name: Then they do not, facts: {policy_space: 2, law: army_spending, shares.you: 6, in_force.window_tax_repeal: yes}, expect: {changes: {policy_space: 1}}}

  - name: Each space of the dial is a tax, a bonus or a power
    ask: dial_effect
    cases:
      - {facts: {dial_space: 0}, expect: {value: power}}
      - {facts: {dial_space: 1}, expect: {value: tax}}
      - {facts: {dial_space: 2}, expect: {value: power}}
      - {facts: {dial_space: 3}, expect: {value: tax}}
      - {facts: {dial_space: 4}, expect: {value: power}}
      - {facts: {dial_space: 5}, expect: {value: bonus}}
      - {facts: {dial_space: 6}, expect: {value: power}}
      - {facts: {dial_space: 7}, expect: {value: power}}
      - {facts: {dial_space: 8}, expect: {value: tax}}
      - {facts: {dial_space: 9}, expect: {value: bonus}}
      - {facts: {dial_space: 10}, expect: {value: tax}}
      - {facts: {dial_space: 11}, expect: {value: bonus}}
      - {facts: {dial_space: 12}, expect: {value: tax}}
      - {facts: {dial_space: 13}, expect: {value: tax}}

  - name: Each space of the dial has its target
    ask: dial_target
    cases:
      - {facts: {dial_space: 0}, expect: {value: workshops}}
      - {facts: {dial_space: 1}, expect: {value: shares}}
      - {facts: {dial_space: 2}, expect: {value: shipyards}}
      - {facts: {dial_space: 3}, expect: {value: luxuries}}
      - {facts: {dial_space: 4}, expect: {value: shares}}
      - {facts: {dial_space: 5}, expect: {value: workshops}}
      - {facts: {dial_space: 6}, expect: {value: shipyards}}
      - {facts: {dial_space: 7}, expect: {value: luxuries}}
      - {facts: {dial_space: 8}, expect: {value: shipyards}}
      - {facts: {dial_space: 9}, expect: {value: shares}}
      - {facts: {dial_space: 10}, expect: {value: workshops}}
      - {facts: {dial_space: 11}, expect: {value: workshops}}
      - {facts: {dial_space: 12}, expect: {value: luxuries}}
      - {facts: {dial_space: 13}, expect: {value: shipyards}}

  - name: Three spaces also tax windows
    ask: dial_window
    cases:
      - {facts: {dial_space: 0}, expect: {value: no}}
      - {facts: {dial_space: 1}, expect: {value: no}}
      - {facts: {dial_space: 2}, expect: {value: no}}
      - {facts: {dial_space: 3}, expect: {value: yes}}
      - {facts: {dial_space: 4}, expect: {value: no}}
      - {facts: {dial_space: 5}, expect: {value: no}}
      - {facts: {dial_space: 6}, expect: {value: no}}
      - {facts: {dial_space: 7}, expect: {value: no}}
      - {facts: {dial_space: 8}, expect: {value: yes}}
      - {facts: {dial_space: 9}, expect: {value: no}}
      - {facts: {dial_space: 10}, expect: {value: no}}
      - {facts: {dial_space: 11}, expect: {value: no}}
      - {facts: {dial_space: 12}, expect: {value: yes}}
      - {facts: {dial_space: 13}, expect: {value: no}}

  - name: Each law has its card number
    ask: law_number
    cases:
      - {facts: {law: calico_acts}, expect: {value: 31}}
      - {facts: {law: envoy_to_china}, expect: {value: 32}}
      - {facts: {law: army_spending}, expect: {value: 33}}
      - {facts: {law: board_of_control}, expect: {value: 34}}
      - {facts: {law: debt_restructure}, expect: {value: 35}}
      - {facts: {law: inclosure_acts}, expect: {value: 36}}
      - {facts: {law: tenure_limits}, expect: {value: 37}}
      - {facts: {law: sepoy_recruitment}, expect: {value: 38}}
      - {facts: {law: ship_subsidy}, expect: {value: 39}}
      - {facts: {law: trade_regulations}, expect: {value: 40}}
      - {facts: {law: zamindar_taxes}, expect: {value: 41}}
      - {facts: {law: treasure_reform}, expect: {value: 42}}
      - {facts: {law: governor_general}, expect: {value: 43}}
      - {facts: {law: industry_subsidy}, expect: {value: 44}}
      - {facts: {law: writer_privileges}, expect: {value: 45}}
      - {facts: {law: window_tax_repeal}, expect: {value: 46}}
      - {facts: {law: military_oversight}, expect: {value: 47}}
      - {facts: {law: writer_graft_reform}, expect: {value: 48}}
      - {facts: {law: company_aids_government}, expect: {value: 49}}
      - {facts: {law: royal_protection}, expect: {value: 50}}
      - {facts: {law: public_demands_impeachment}, expect: {value: 51}}
      - {facts: {law: old_ideas_made_new}, expect: {value: 52}}
      - {facts: {law: relief_demanded_for_indian_famine}, expect: {value: 53}}
      - {facts: {law: masses_demand_franchise}, expect: {value: 54}}
      - {facts: {law: war_against_france}, expect: {value: 55}}

  - name: Five laws are Dilemmas
    ask: is_dilemma
    cases:
      - {facts: {law: calico_acts}, expect: {value: no}}
      - {facts: {law: envoy_to_china}, expect: {value: no}}
      - {facts: {law: army_spending}, expect: {value: no}}
      - {facts: {law: board_of_control}, expect: {value: no}}
      - {facts: {law: debt_restructure}, expect: {value: no}}
      - {facts: {law: inclosure_acts}, expect: {value: no}}
      - {facts: {law: tenure_limits}, expect: {value: no}}
      - {facts: {law: sepoy_recruitment}, expect: {value: no}}
      - {facts: {law: ship_subsidy}, expect: {value: no}}
      - {facts: {law: trade_regulations}, expect: {value: no}}
      - {facts: {law: zamindar_taxes}, expect: {value: no}}
      - {facts: {law: treasure_reform}, expect: {value: no}}
      - {facts: {law: governor_general}, expect: {value: no}}
      - {facts: {law: industry_subsidy}, expect: {value: no}}
      - {facts: {law: writer_privileges}, expect: {value: no}}
      - {facts: {law: window_tax_repeal}, expect: {value: no}}
      - {facts: {law: military_oversight}, expect: {value: no}}
      - {facts: {law: writer_graft_reform}, expect: {value: no}}
      - {facts: {law: company_aids_government}, expect: {value: no}}
      - {facts: {law: royal_protection}, expect: {value: no}}
      - {facts: {law: public_demands_impeachment}, expect: {value: yes}}
      - {facts: {law: old_ideas_made_new}, expect: {value: yes}}
      - {facts: {law: relief_demanded_for_indian_famine}, expect: {value: yes}}
      - {facts: {law: masses_demand_franchise}, expect: {value: yes}}
      - {facts: {law: war_against_france}, expect: {value: yes}}

  - name: Six laws give an extra action
    ask: law_action
    cases:
      - {facts: {law: calico_acts}, expect: {value: workshop}}
      - {facts: {law: envoy_to_china}, expect: {value: none}}
      - {facts: {law: army_spending}, expect: {value: officer}}
      - {facts: {law: board_of_control}, expect: {value: none}}
      - {facts: {law: debt_restructure}, expect: {value: share}}
      - {facts: {law: inclosure_acts}, expect: {value: none}}
      - {facts: {law: tenure_limits}, expect: {value: writer}}
      - {facts: {law: sepoy_recruitment}, expect: {value: none}}
      - {facts: {law: ship_subsidy}, expect: {value: shipyard}}
      - {facts: {law: trade_regulations}, expect: {value: none}}
      - {facts: {law: zamindar_taxes}, expect: {value: none}}
      - {facts: {law: treasure_reform}, expect: {value: none}}
      - {facts: {law: governor_general}, expect: {value: none}}
      - {facts: {law: industry_subsidy}, expect: {value: none}}
      - {facts: {law: writer_privileges}, expect: {value: none}}
      - {facts: {law: window_tax_repeal}, expect: {value: luxury}}
      - {facts: {law: military_oversight}, expect: {value: none}}
      - {facts: {law: writer_graft_reform}, expect: {value: none}}
      - {facts: {law: company_aids_government}, expect: {value: none}}
      - {facts: {law: royal_protection}, expect: {value: none}}
      - {facts: {law: public_demands_impeachment}, expect: {value: none}}
      - {facts: {law: old_ideas_made_new}, expect: {value: none}}
      - {facts: {law: relief_demanded_for_indian_famine}, expect: {value: none}}
      - {facts: {law: masses_demand_franchise}, expect: {value: none}}
      - {facts: {law: war_against_france}, expect: {value: none}}

  - name: The refresh brings writers home, clears the orders and removes the extra ships
    ask: end_turn
    facts: {<<: *bare, players: 1, scenario: 1710, turn: 2, chairman: you, former_chairman: crown, crown_writers.madras: 1,
      placed_writers.crown.bombay: 0, placed_writers.crown.madras: 2, placed_writers.crown.bengal: 0,
      placed_writers.you.bombay: 1, placed_writers.you.madras: 0, placed_writers.you.bengal: 0,
      ships.bombay: 1, ships.madras: 3, ships.bengal: 2, ships.china: 0, extra_ships.bombay: 0, extra_ships.madras: 2, extra_ships.bengal: 0, extra_ships.china: 0,
      filler.madras_1: company, filler.bengal_2: firm, order_closed.delhi_2: yes, unrest.bengal: yes, balance: 7, treasury.madras: 2,
      ready_alliances.bombay: 2, for_sale.sikhs: no, board_used: yes}
    cases:
      - expect: {changes: {turn: 3, crown_writers.madras: 3, writers.you.bombay: 1, placed_writers.crown.madras: 0, placed_writers.you.bombay: 0,
          ships.madras: 1, ships.bengal: 2, extra_ships.madras: 0, filler.madras_1: none, filler.bengal_2: none}}
      - {name: Alliances must be bought again and the Board may act again, expect: {changes: {ready_alliances.bombay: 0, for_sale.sikhs: yes, board_used: no}}}
      - {name: "Closed orders, unrest and money stay", expect: {changes: {order_closed.delhi_2: yes, unrest.bengal: yes, balance: 7, treasury.madras: 2}}}
      - {name: The sitting Chairman will be the former one, expect: {changes: {former_chairman: you}}}
      - {name: An empty chair leaves the former Chairman as it was, facts: {chairman: vacant}, expect: {changes: {former_chairman: crown}}}
      - {name: The last turn has no refresh, facts: {turn: 5}, expect: {changes: {ships.madras: 3, placed_writers.crown.madras: 2, turn: 5}}}

  - name: The favors on the Crown's board move the holdings as well as the cubes
    ask: crown_board
    facts: {players: 1, difficulty: normal, deregulated: yes, cubes.you: 7, cubes.crown: 5, crown_treasury: 1,
      shipyards.crown: 2, shipyards.you: 2, unfitted.crown: 1, unfitted.you: 1, workshops.crown: 2, workshops.you: 2, spare_workshops: 1,
      luxuries.crown: 1, luxuries.you: 1, windows.crown: 2, windows.you: 2}
    cases:
      - {buy: [give_unfitted_shipyard], expect: {changes: {shipyards.crown: 3, shipyards.you: 1, unfitted.crown: 2, unfitted.you: 0}}}
      - {buy: [take_unfitted_shipyard], expect: {changes: {shipyards.crown: 1, shipyards.you: 3, unfitted.crown: 0, unfitted.you: 2}}}
      - {buy: [give_fitted_shipyard], expect: {changes: {shipyards.crown: 3, shipyards.you: 1, unfitted.crown: 1, unfitted.you: 1}}}
      - {buy: [take_fitted_shipyard], expect: {changes: {shipyards.crown: 1, shipyards.you: 3, unfitted.crown: 1, unfitted.you: 1}}}
      - {buy: [give_uninvested_workshop], expect: {changes: {workshops.crown: 3, workshops.you: 1, spare_workshops: 2}}}
      - {buy: [take_uninvested_workshop], expect: {changes: {workshops.crown: 1, workshops.you: 3, spare_workshops: 0}}}
      - {buy: [give_invested_workshop], expect: {changes: {workshops.crown: 3, workshops.you: 1, spare_workshops: 1}}}
      - {buy: [take_invested_workshop], expect: {changes: {workshops.crown: 1, workshops.you: 3, spare_workshops: 1}}}
      - {buy: [give_luxury], expect: {changes: {luxuries.crown: 2, luxuries.you: 0, windows.crown: 3, windows.you: 1}}}
      - {buy: [take_luxury], expect: {changes: {luxuries.crown: 0, luxuries.you: 2, windows.crown: 1, windows.you: 3}}}
      - {buy: [give_cash], expect: {changes: {crown_treasury: 4}}}
      - {name: Its only shipyard is not fitted, facts: {shipyards.crown: 1}, buy: [take_fitted_shipyard], expect: {refused: [take_fitted_shipyard], changes: {}}}
      - {name: You have no luxury to give, facts: {luxuries.you: 0}, buy: [give_luxury], expect: {refused: [give_luxury], changes: {}}}

  - name: After new shares are made the shares, the Debt and the Stock Exchange must be read again
    ask: new_shares
    facts: {<<: *holdings, debt: 2, space_empty.first_space: no}
    expect: {changes: {shares.crown: unknown, shares.you: unknown, debt: unknown, space_empty.first_space: unknown}}

  - name: After you Administer your region and its Presidency must be read again
    ask: your_governorship
    facts: {<<: &seats {<<: *company, climate: lion, chairman: you, director: you, manager: you, military: you,
      president.bombay: you, president.madras: you, president.bengal: you, commander.madras: you, governor_general: no,
      debt: 1, shares.crown: 1, shares.you: 3, treasury.director: 3, treasury.shipping: 3, unfitted.crown: 1, unfitted.you: 1,
      used.chairman_toll: 0, crown_appointments: 0, crown_writers_placed.madras: 0, order_closed.delhi_2: yes, filler.madras_1: none}, region: mysore, control.mysore: madras, governor.mysore: you, ship_started.mysore: no}
    expect: {changes: {balance: unknown, treasury.madras: unknown, ships.madras: unknown, regiments.madras: unknown, unrest.mysore: unknown,
      governor.mysore: unknown, ship_started.mysore: unknown, debt: 1}}

  - name: A successful Envoy opens the northernmost closed order
    ask: special_envoys
    facts: {<<: *map, climate: lion, director: crown, governor_general: no, china_open: no, treasury.director: 3, lowest_die: 1,
      order_closed.delhi_2: yes, order_closed.delhi_3: yes}
    expect: {changes: {order_closed.delhi_2: no, order_closed.delhi_3: yes}}

  - name: Deregulation halves the Debt, resets Standing and ends Industry Subsidy
    ask: settle_deregulation
    facts: {vote_held: yes, vote_passed: yes, debt: 5, standing: 2, in_force.industry_subsidy: yes}
    expect: {changes: {deregulated: yes, debt: 3, standing: 4, in_force.industry_subsidy: no}}

  - name: The Board of Control may act after every office but the Chairman
    play: turn
    facts: {acting_order: [army, trade], in_force.board_of_control: yes, prime_minister: crown, board_used: no}
    expect: {steps: [crown_chairs, govern, use_board director, crown_shipping, use_board shipping, crown_military, use_board military, china_trade, use_board china]}

  - name: Between the Governors of two players the AI card's region list decides
    ask: crown_hires
    facts: {<<: *two_hiring, post: madras, control.mysore: madras, governor.mysore: partner, control.hyderabad: madras, governor.hyderabad: you}
    expect: {changes: {president.madras: partner, governor.mysore: vacant, governor.hyderabad: you, button: you}}

  - name: An empty chair counts among the four vacant offices
    ask: many_vacancies
    facts: {<<: *hiring, president.bombay: you, president.madras: you}
    cases:
      - {facts: {chairman: vacant, election_due: yes}, expect: {value: yes}}
      - {facts: {election_due: no}, expect: {value: no}}

  - name: No ship is fitted with £2
    ask: fit_ships
    facts: {<<: *solo, treasury.shipping: 2, unfitted.crown: 1, unfitted.you: 1, in_force.ship_subsidy: no}
    cases:
      - {expect: {events: []}}
      - {name: Nor can a cube name one, buy: [name_ship], expect: {refused: [name_ship], changes: {}}}

  - name: A conquest forms a Governor's office and breaks up the empire
    ask: deploy_in
    facts: {<<: *campaign, region: delhi, control.bombay: bombay, formation_order: [bombay], governor_general: no,
      defence.delhi: 2, defence.punjab: 2, in_empire.delhi: yes, in_empire.punjab: yes, ready_regiments.bombay: 6, lowest_die: 1}
    expect: {changes: {control.delhi: bombay, formation_order: [bombay, delhi], defence.punjab: unknown, in_empire.punjab: unknown}}

  - name: Two ships reach no more than two regions of a longer route
    ask: crown_trade
    facts: {<<: *solo, climate: lion, presidency: madras, president.madras: crown, home_port_open.madras: yes,
      route_regions.madras: 4, ships.madras: 2, treasury.madras: 7, lowest_die: 3}
    expect: {events: [{action: declare_trade, amount: 7, regions: 2}]}

  - name: Orders can be filled without counting the writers
    ask: fill_orders
    facts: {<<: *trade, ships.madras: 2, route: [madras], writers_counted.madras: no}
    expect: {events: [{action: fill, order: madras_1}, {action: fill, order: madras_2}], changes: {balance: 9}}

  - name: The law kept is the law to vote on
    ask: draw_laws
    facts: {<<: *solo, shaded: middle, drawn_law: calico_acts, "drawn_law#2": ship_subsidy}
    cases:
      - {expect: {changes: {law: ship_subsidy}}}
      - {name: A Dilemma ends the draw, facts: {drawn_law: war_against_france}, expect: {changes: {law: war_against_france}}}

  - name: A player Chairman may have spent Royal Protection on the expenses
    ask: crown_revenue
    facts: {<<: *solo, chairman: you, in_force.royal_protection: yes}
    expect: {events: [{action: collect_bonuses}], changes: {in_force.royal_protection: unknown}}
