# Model-worked from the rules of the game, without sight of the rule files.
format: 1
examples:
  - name: Every game starts with no unrest, no filled order, no alliance and an empty Stock Exchange
    ask: lay_out_board
    facts: {scenario: 1710, players: 1, difficulty: normal,
      setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
    expect:
      changes: &fresh {board_used: no, has_retired: no, has_consent: no, spouse_discount: 0, card_votes: 0,
        crown_firm_shares.you: 0, unrest.bombay: no, unrest.madras: no, unrest.bengal: no, unrest.punjab: no,
        unrest.delhi: no, unrest.maratha: no, unrest.hyderabad: no, unrest.mysore: no, ship_started.bombay: no,
        ship_started.madras: no, ship_started.bengal: no, ship_started.punjab: no, ship_started.delhi: no,
        ship_started.maratha: no, ship_started.hyderabad: no, ship_started.mysore: no, filler.delhi_1: none,
        filler.punjab_1: none, filler.delhi_2: none, filler.delhi_3: none, filler.bombay_1: none,
        filler.maratha_1: none, filler.bengal_1: none, filler.bengal_2: none, filler.bombay_2: none,
        filler.maratha_2: none, filler.maratha_3: none, filler.bombay_3: none, filler.hyderabad_1: none,
        filler.mysore_1: none, filler.madras_1: none, filler.mysore_2: none, filler.madras_2: none,
        for_sale.rajput_prince: yes, for_sale.sikhs: yes, for_sale.nizam: yes, for_sale.arcot: yes, for_sale.awadh: yes,
        for_sale.jagat_seths: yes, for_sale.orissa: yes, ready_alliances.bombay: 0, ready_alliances.madras: 0,
        ready_alliances.bengal: 0, space_empty.first_space: yes, space_empty.second_space: yes,
        space_empty.third_space: yes, space_empty.fourth_space: yes, space_empty.fifth_space: yes,
        in_supply.shipyard: yes, in_supply.luxury: yes, in_supply.workshop: yes, extra_ships.bombay: 0,
        extra_ships.madras: 0, extra_ships.bengal: 0, extra_ships.china: 0, fleet.tired_crown_ship.bombay: 0,
        fleet.tired_player_ship.bombay: 0, fleet.tired_crown_ship.madras: 0, fleet.tired_player_ship.madras: 0,
        fleet.tired_crown_ship.bengal: 0, fleet.tired_player_ship.bengal: 0, fleet.tired_crown_ship.china: 0,
        fleet.tired_player_ship.china: 0, placed_writers.crown.bombay: 0, placed_writers.crown.madras: 0,
        placed_writers.crown.bengal: 0, placed_writers.you.bombay: 0, placed_writers.you.madras: 0,
        placed_writers.you.bengal: 0}

  - name: 1710 starts with Royal Protection and a Delhi empire, and the Company holds no region
    ask: lay_out_board
    facts: {scenario: 1710, players: 1, difficulty: normal}
    cases:
      - name: The board
        facts: {setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
        expect:
          changes: &board_1710 {<<: *fresh, balance: 5, debt: 0, standing: 4, china_open: no, governor_general: no,
            policy_space: 0, top_power: luxuries, extra_action: none, formation_order: [], treasury.bombay: 3,
            treasury.madras: 3, treasury.bengal: 3, treasury.director: 3, treasury.shipping: 3, regiments.bombay: 1,
            regiments.madras: 1, regiments.bengal: 1, control.bombay: none, control.madras: none, control.bengal: none,
            control.punjab: none, control.delhi: none, control.maratha: none, control.hyderabad: none,
            control.mysore: none, in_empire.bombay: no, in_empire.madras: no, in_empire.bengal: no,
            in_empire.punjab: yes, in_empire.delhi: yes, in_empire.maratha: yes, in_empire.hyderabad: no,
            in_empire.mysore: no, defence.bombay: 1, defence.madras: 1, defence.bengal: 1, defence.punjab: 3,
            defence.delhi: 3, defence.maratha: 3, defence.hyderabad: 1, defence.mysore: 1, order_closed.delhi_1: no,
            order_closed.punjab_1: yes, order_closed.delhi_2: yes, order_closed.delhi_3: yes, order_closed.bombay_1: no,
            order_closed.maratha_1: no, order_closed.bengal_1: no, order_closed.bengal_2: no,
            order_closed.bombay_2: yes, order_closed.maratha_2: yes, order_closed.maratha_3: no,
            order_closed.bombay_3: no, order_closed.hyderabad_1: yes, order_closed.mysore_1: no,
            order_closed.madras_1: no, order_closed.mysore_2: no, order_closed.madras_2: yes,
            in_force.army_spending: no, in_force.board_of_control: no, in_force.calico_acts: no,
            in_force.company_aids_government: no, in_force.debt_restructure: no, in_force.envoy_to_china: no,
            in_force.governor_general: no, in_force.inclosure_acts: no, in_force.industry_subsidy: no,
            in_force.masses_demand_franchise: no, in_force.military_oversight: no, in_force.old_ideas_made_new: no,
            in_force.public_demands_impeachment: no, in_force.relief_demanded_for_indian_famine: no,
            in_force.royal_protection: yes, in_force.sepoy_recruitment: no, in_force.ship_subsidy: no,
            in_force.tenure_limits: no, in_force.trade_regulations: no, in_force.treasure_reform: no,
            in_force.war_against_france: no, in_force.window_tax_repeal: no, in_force.writer_graft_reform: no,
            in_force.writer_privileges: no, in_force.zamindar_taxes: no, governor.bombay: vacant,
            governor.madras: vacant, governor.bengal: vacant, governor.punjab: vacant, governor.delhi: vacant,
            governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: vacant, fleet.company_ship.bombay: 0,
            fleet.company_ship.madras: 0, fleet.company_ship.bengal: 0, fleet.company_ship.china: 0, ships.bombay: 1,
            ships.madras: 1, ships.bengal: 1, ships.china: 0}
      - name: Solo, the Crown has the eight cards that you did not keep
        facts: {setup_cards.you: [chairman_card, military_card, bengal_card, bengal_army_card]}
        expect:
          changes: &deal_1710_1 {<<: *board_1710, chairman: you, director: crown, manager: crown, military: you,
            president.bombay: crown, president.madras: crown, president.bengal: you, commander.bombay: crown,
            commander.madras: crown, commander.bengal: you, prime_minister: crown, former_chairman: you,
            crown_treasury: 16, spare_workshops: 0, shares.crown: 3, shipyards.crown: 2, unfitted.crown: 0,
            workshops.crown: 0, luxuries.crown: 0, prizes.crown: 0, windows.crown: 0, trainees.crown: 0,
            crown_writers.bombay: 1, crown_writers.madras: 1, crown_writers.bengal: 0, officers.crown.bombay: 0,
            officers.crown.madras: 0, officers.crown.bengal: 0, shares.you: 3, shipyards.you: 1, unfitted.you: 0,
            workshops.you: 0, luxuries.you: 0, prizes.you: 0, windows.you: 0, trainees.you: 0, writers.you.bombay: 0,
            writers.you.madras: 0, writers.you.bengal: 1, officers.you.bombay: 0, officers.you.madras: 0,
            officers.you.bengal: 0, has_firm.you: no, fleet.fresh_crown_ship.bombay: 1,
            fleet.fresh_player_ship.bombay: 0, fleet.fresh_crown_ship.madras: 1, fleet.fresh_player_ship.madras: 0,
            fleet.fresh_crown_ship.bengal: 0, fleet.fresh_player_ship.bengal: 1}
      - name: With two players each family has four cards
        facts: {players: 2, setup_cards.you: [director_card, bombay_card, bombay_army_card, minister_card],
          setup_cards.partner: [chairman_card, military_card, bengal_card, bengal_army_card]}
        expect:
          changes: &deal_1710_2 {<<: *board_1710, chairman: partner, director: you, manager: crown, military: partner,
            president.bombay: you, president.madras: crown, president.bengal: partner, commander.bombay: you,
            commander.madras: crown, commander.bengal: partner, prime_minister: you, former_chairman: partner,
            crown_treasury: 10, spare_workshops: 0, shares.crown: 2, shipyards.crown: 1, unfitted.crown: 0,
            workshops.crown: 0, luxuries.crown: 0, prizes.crown: 0, windows.crown: 0, trainees.crown: 0,
            crown_writers.bombay: 0, crown_writers.madras: 1, crown_writers.bengal: 0, officers.crown.bombay: 0,
            officers.crown.madras: 0, officers.crown.bengal: 0, shares.you: 1, shipyards.you: 1, unfitted.you: 0,
            workshops.you: 0, luxuries.you: 0, prizes.you: 0, windows.you: 0, trainees.you: 0, writers.you.bombay: 1,
            writers.you.madras: 0, writers.you.bengal: 0, officers.you.bombay: 0, officers.you.madras: 0,
            officers.you.bengal: 0, has_firm.you: no, shares.partner: 3, shipyards.partner: 1, unfitted.partner: 0,
            workshops.partner: 0, luxuries.partner: 0, prizes.partner: 0, windows.partner: 0, trainees.partner: 0,
            writers.partner.bombay: 0, writers.partner.madras: 0, writers.partner.bengal: 1, officers.partner.bombay: 0,
            officers.partner.madras: 0, officers.partner.bengal: 0, has_firm.partner: no,
            fleet.fresh_crown_ship.bombay: 1, fleet.fresh_player_ship.bombay: 0, fleet.fresh_crown_ship.madras: 0,
            fleet.fresh_player_ship.madras: 1, fleet.fresh_crown_ship.bengal: 0, fleet.fresh_player_ship.bengal: 1}
      - name: On Expert the Crown adds three extra cards
        facts: {difficulty: expert, extra_cards: [extra_officers, extra_shipyards, extra_share],
          setup_cards.you: [shipping_card, madras_card, madras_army_card, ship_card]}
        expect:
          changes: &deal_1710_3 {<<: *board_1710, chairman: crown, director: crown, manager: you, military: crown,
            president.bombay: crown, president.madras: you, president.bengal: crown, commander.bombay: crown,
            commander.madras: you, commander.bengal: crown, prime_minister: crown, former_chairman: crown,
            crown_treasury: 16, spare_workshops: 0, shares.crown: 5, shipyards.crown: 4, unfitted.crown: 2,
            workshops.crown: 0, luxuries.crown: 0, prizes.crown: 0, windows.crown: 0, trainees.crown: 3,
            crown_writers.bombay: 1, crown_writers.madras: 0, crown_writers.bengal: 1, officers.crown.bombay: 0,
            officers.crown.madras: 0, officers.crown.bengal: 0, shares.you: 2, shipyards.you: 1, unfitted.you: 0,
            workshops.you: 0, luxuries.you: 0, prizes.you: 0, windows.you: 0, trainees.you: 0, writers.you.bombay: 0,
            writers.you.madras: 1, writers.you.bengal: 0, officers.you.bombay: 0, officers.you.madras: 0,
            officers.you.bengal: 0, has_firm.you: no, fleet.fresh_crown_ship.bombay: 0,
            fleet.fresh_player_ship.bombay: 1, fleet.fresh_crown_ship.madras: 1, fleet.fresh_player_ship.madras: 0,
            fleet.fresh_crown_ship.bengal: 1, fleet.fresh_player_ship.bengal: 0}
      - name: On Expert with two players it adds the other three
        facts: {players: 2, difficulty: expert, extra_cards: [extra_luxury, extra_blackmail, other_blackmail],
          setup_cards.you: [chairman_card, director_card, shipping_card, military_card],
          setup_cards.partner: [madras_army_card, bengal_army_card, minister_card, ship_card]}
        expect:
          changes: &deal_1710_4 {<<: *board_1710, chairman: you, director: you, manager: you, military: you,
            president.bombay: crown, president.madras: crown, president.bengal: crown, commander.bombay: crown,
            commander.madras: partner, commander.bengal: partner, prime_minister: partner, former_chairman: you,
            crown_treasury: 14, spare_workshops: 0, shares.crown: 3, shipyards.crown: 0, unfitted.crown: 0,
            workshops.crown: 0, luxuries.crown: 1, prizes.crown: 0, windows.crown: 1, trainees.crown: 0,
            crown_writers.bombay: 1, crown_writers.madras: 0, crown_writers.bengal: 0, officers.crown.bombay: 0,
            officers.crown.madras: 0, officers.crown.bengal: 0, shares.you: 3, shipyards.you: 2, unfitted.you: 0,
            workshops.you: 0, luxuries.you: 0, prizes.you: 0, windows.you: 0, trainees.you: 0, writers.you.bombay: 0,
            writers.you.madras: 0, writers.you.bengal: 0, officers.you.bombay: 0, officers.you.madras: 0,
            officers.you.bengal: 0, has_firm.you: no, shares.partner: 0, shipyards.partner: 1, unfitted.partner: 0,
            workshops.partner: 0, luxuries.partner: 0, prizes.partner: 0, windows.partner: 0, trainees.partner: 0,
            writers.partner.bombay: 0, writers.partner.madras: 1, writers.partner.bengal: 1, officers.partner.bombay: 0,
            officers.partner.madras: 0, officers.partner.bengal: 0, has_firm.partner: no,
            fleet.fresh_crown_ship.bombay: 0, fleet.fresh_player_ship.bombay: 1, fleet.fresh_crown_ship.madras: 0,
            fleet.fresh_player_ship.madras: 1, fleet.fresh_crown_ship.bengal: 0, fleet.fresh_player_ship.bengal: 1}

  - name: 1758 starts in Debt, with a Governor in Bengal and the home port of Madras closed
    ask: lay_out_board
    facts: {scenario: 1758, players: 1, difficulty: normal}
    cases:
      - name: The board
        facts: {setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
        expect:
          changes: &board_1758 {<<: *fresh, balance: 5, debt: 3, standing: 5, china_open: no, governor_general: no,
            policy_space: 6, top_power: luxuries, extra_action: workshop, formation_order: [bengal], treasury.bombay: 4,
            treasury.madras: 4, treasury.bengal: 4, treasury.director: 4, treasury.shipping: 4, regiments.bombay: 1,
            regiments.madras: 1, regiments.bengal: 1, control.bombay: none, control.madras: none,
            control.bengal: bengal, control.punjab: none, control.delhi: none, control.maratha: none,
            control.hyderabad: none, control.mysore: none, in_empire.bombay: no, in_empire.madras: no,
            in_empire.bengal: no, in_empire.punjab: yes, in_empire.delhi: yes, in_empire.maratha: no,
            in_empire.hyderabad: no, in_empire.mysore: no, defence.bombay: 2, defence.madras: 1, defence.bengal: 0,
            defence.punjab: 2, defence.delhi: 2, defence.maratha: 2, defence.hyderabad: 1, defence.mysore: 2,
            order_closed.delhi_1: no, order_closed.punjab_1: yes, order_closed.delhi_2: yes, order_closed.delhi_3: yes,
            order_closed.bombay_1: no, order_closed.maratha_1: no, order_closed.bengal_1: no, order_closed.bengal_2: no,
            order_closed.bombay_2: no, order_closed.maratha_2: no, order_closed.maratha_3: no,
            order_closed.bombay_3: no, order_closed.hyderabad_1: yes, order_closed.mysore_1: no,
            order_closed.madras_1: yes, order_closed.mysore_2: yes, order_closed.madras_2: yes,
            in_force.army_spending: no, in_force.board_of_control: no, in_force.calico_acts: yes,
            in_force.company_aids_government: no, in_force.debt_restructure: no, in_force.envoy_to_china: no,
            in_force.governor_general: no, in_force.inclosure_acts: no, in_force.industry_subsidy: no,
            in_force.masses_demand_franchise: no, in_force.military_oversight: no, in_force.old_ideas_made_new: no,
            in_force.public_demands_impeachment: no, in_force.relief_demanded_for_indian_famine: no,
            in_force.royal_protection: no, in_force.sepoy_recruitment: no, in_force.ship_subsidy: no,
            in_force.tenure_limits: no, in_force.trade_regulations: no, in_force.treasure_reform: no,
            in_force.war_against_france: no, in_force.window_tax_repeal: no, in_force.writer_graft_reform: no,
            in_force.writer_privileges: no, in_force.zamindar_taxes: no, governor.bombay: vacant,
            governor.madras: vacant, governor.punjab: vacant, governor.delhi: vacant, governor.maratha: vacant,
            governor.hyderabad: vacant, governor.mysore: vacant, fleet.company_ship.bombay: 0,
            fleet.company_ship.madras: 0, fleet.company_ship.bengal: 1, fleet.company_ship.china: 0, ships.bombay: 1,
            ships.madras: 1, ships.bengal: 4, ships.china: 0}
      - name: Solo, the Crown has the eight cards that you did not keep
        facts: {setup_cards.you: [chairman_card, military_card, bengal_card, madras_army_card]}
        expect:
          changes: {<<: *board_1758, chairman: you, director: crown, manager: crown, military: you,
            president.bombay: crown, president.madras: crown, president.bengal: you, governor.bengal: crown,
            commander.bombay: crown, commander.madras: you, commander.bengal: crown, prime_minister: crown,
            former_chairman: you, crown_treasury: 15, spare_workshops: 1, shares.crown: 2, shipyards.crown: 5,
            unfitted.crown: 1, workshops.crown: 1, luxuries.crown: 0, prizes.crown: 0, windows.crown: 0,
            trainees.crown: 0, crown_writers.bombay: 1, crown_writers.madras: 0, crown_writers.bengal: 1,
            officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 1, shares.you: 3,
            shipyards.you: 1, unfitted.you: 0, workshops.you: 0, luxuries.you: 0, prizes.you: 0, windows.you: 0,
            trainees.you: 0, writers.you.bombay: 0, writers.you.madras: 1, writers.you.bengal: 0,
            officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 0, has_firm.you: no,
            fleet.fresh_crown_ship.bombay: 1, fleet.fresh_player_ship.bombay: 0, fleet.fresh_crown_ship.madras: 1,
            fleet.fresh_player_ship.madras: 0, fleet.fresh_crown_ship.bengal: 2, fleet.fresh_player_ship.bengal: 1}
      - name: With two players each family has four cards
        facts: {players: 2, setup_cards.you: [director_card, bombay_card, governor_card, bengal_army_card],
          setup_cards.partner: [chairman_card, military_card, bengal_card, madras_army_card]}
        expect:
          changes: {<<: *board_1758, chairman: partner, director: you, manager: crown, military: partner,
            president.bombay: you, president.madras: crown, president.bengal: partner, governor.bengal: you,
            commander.bombay: crown, commander.madras: partner, commander.bengal: you, prime_minister: crown,
            former_chairman: partner, crown_treasury: 7, spare_workshops: 1, shares.crown: 1, shipyards.crown: 2,
            unfitted.crown: 1, workshops.crown: 1, luxuries.crown: 0, prizes.crown: 0, windows.crown: 0,
            trainees.crown: 0, crown_writers.bombay: 1, crown_writers.madras: 0, crown_writers.bengal: 0,
            officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 1, shares.you: 1,
            shipyards.you: 3, unfitted.you: 0, workshops.you: 0, luxuries.you: 0, prizes.you: 0, windows.you: 0,
            trainees.you: 0, writers.you.bombay: 0, writers.you.madras: 0, writers.you.bengal: 1,
            officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 0, has_firm.you: no, shares.partner: 3,
            shipyards.partner: 1, unfitted.partner: 0, workshops.partner: 0, luxuries.partner: 0, prizes.partner: 0,
            windows.partner: 0, trainees.partner: 0, writers.partner.bombay: 0, writers.partner.madras: 1,
            writers.partner.bengal: 0, officers.partner.bombay: 0, officers.partner.madras: 0,
            officers.partner.bengal: 0, has_firm.partner: no, fleet.fresh_crown_ship.bombay: 0,
            fleet.fresh_player_ship.bombay: 1, fleet.fresh_crown_ship.madras: 0, fleet.fresh_player_ship.madras: 1,
            fleet.fresh_crown_ship.bengal: 1, fleet.fresh_player_ship.bengal: 2}
      - name: On Expert the Crown adds three extra cards
        facts: {difficulty: expert, extra_cards: [extra_officers, extra_share, extra_luxury],
          setup_cards.you: [shipping_card, madras_card, bombay_army_card, minister_card]}
        expect:
          changes: {<<: *board_1758, chairman: crown, director: crown, manager: you, military: crown,
            president.bombay: crown, president.madras: you, president.bengal: crown, governor.bengal: crown,
            commander.bombay: you, commander.madras: crown, commander.bengal: crown, prime_minister: you,
            former_chairman: crown, crown_treasury: 19, spare_workshops: 1, shares.crown: 5, shipyards.crown: 5,
            unfitted.crown: 1, workshops.crown: 1, luxuries.crown: 1, prizes.crown: 0, windows.crown: 1,
            trainees.crown: 1, crown_writers.bombay: 0, crown_writers.madras: 1, crown_writers.bengal: 1,
            officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 0, shares.you: 1,
            shipyards.you: 2, unfitted.you: 1, workshops.you: 1, luxuries.you: 0, prizes.you: 0, windows.you: 0,
            trainees.you: 0, writers.you.bombay: 1, writers.you.madras: 0, writers.you.bengal: 0,
            officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 1, has_firm.you: no,
            fleet.fresh_crown_ship.bombay: 1, fleet.fresh_player_ship.bombay: 0, fleet.fresh_crown_ship.madras: 1,
            fleet.fresh_player_ship.madras: 0, fleet.fresh_crown_ship.bengal: 2, fleet.fresh_player_ship.bengal: 1}
      - name: On Expert with two players it adds the other three
        facts: {players: 2, difficulty: expert, extra_cards: [other_luxury, extra_blackmail, other_blackmail],
          setup_cards.you: [chairman_card, director_card, shipping_card, military_card],
          setup_cards.partner: [bombay_army_card, madras_army_card, bengal_army_card, minister_card]}
        expect:
          changes: {<<: *board_1758, chairman: you, director: you, manager: you, military: you, president.bombay: crown,
            president.madras: crown, president.bengal: crown, governor.bengal: crown, commander.bombay: partner,
            commander.madras: partner, commander.bengal: partner, prime_minister: partner, former_chairman: you,
            crown_treasury: 10, spare_workshops: 1, shares.crown: 2, shipyards.crown: 2, unfitted.crown: 0,
            workshops.crown: 1, luxuries.crown: 1, prizes.crown: 0, windows.crown: 1, trainees.crown: 0,
            crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 0, officers.crown.bombay: 0,
            officers.crown.madras: 0, officers.crown.bengal: 1, shares.you: 3, shipyards.you: 3, unfitted.you: 0,
            workshops.you: 0, luxuries.you: 0, prizes.you: 0, windows.you: 0, trainees.you: 0, writers.you.bombay: 0,
            writers.you.madras: 0, writers.you.bengal: 0, officers.you.bombay: 0, officers.you.madras: 0,
            officers.you.bengal: 0, has_firm.you: no, shares.partner: 0, shipyards.partner: 1, unfitted.partner: 1,
            workshops.partner: 0, luxuries.partner: 0, prizes.partner: 0, windows.partner: 0, trainees.partner: 0,
            writers.partner.bombay: 1, writers.partner.madras: 1, writers.partner.bengal: 1, officers.partner.bombay: 0,
            officers.partner.madras: 0, officers.partner.bengal: 0, has_firm.partner: no,
            fleet.fresh_crown_ship.bombay: 1, fleet.fresh_player_ship.bombay: 0, fleet.fresh_crown_ship.madras: 1,
            fleet.fresh_player_ship.madras: 0, fleet.fresh_crown_ship.bengal: 0, fleet.fresh_player_ship.bengal: 3}

  - name: 1813 starts with a Governor General, China and the three home regions
    ask: lay_out_board
    facts: {scenario: 1813, players: 1, difficulty: normal}
    cases:
      - name: The board
        facts: {setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
        expect:
          changes: &board_1813 {<<: *fresh, balance: 5, debt: 0, standing: 4, china_open: yes, governor_general: yes,
            policy_space: 10, top_power: luxuries, extra_action: workshop, formation_order: [], treasury.bombay: 3,
            treasury.madras: 3, treasury.bengal: 3, treasury.director: 3, treasury.shipping: 3, regiments.bombay: 2,
            regiments.madras: 2, regiments.bengal: 2, control.bombay: bombay, control.madras: madras,
            control.bengal: bengal, control.punjab: none, control.delhi: none, control.maratha: none,
            control.hyderabad: none, control.mysore: none, in_empire.bombay: no, in_empire.madras: no,
            in_empire.bengal: no, in_empire.punjab: no, in_empire.delhi: no, in_empire.maratha: no,
            in_empire.hyderabad: no, in_empire.mysore: no, defence.bombay: 0, defence.madras: 0, defence.bengal: 0,
            defence.punjab: 2, defence.delhi: 1, defence.maratha: 2, defence.hyderabad: 1, defence.mysore: 2,
            order_closed.delhi_1: no, order_closed.punjab_1: yes, order_closed.delhi_2: yes, order_closed.delhi_3: yes,
            order_closed.bombay_1: no, order_closed.maratha_1: no, order_closed.bengal_1: yes,
            order_closed.bengal_2: yes, order_closed.bombay_2: no, order_closed.maratha_2: yes,
            order_closed.maratha_3: no, order_closed.bombay_3: no, order_closed.hyderabad_1: no,
            order_closed.mysore_1: no, order_closed.madras_1: no, order_closed.mysore_2: no, order_closed.madras_2: yes,
            in_force.army_spending: no, in_force.board_of_control: no, in_force.calico_acts: yes,
            in_force.company_aids_government: no, in_force.debt_restructure: no, in_force.envoy_to_china: no,
            in_force.governor_general: no, in_force.inclosure_acts: no, in_force.industry_subsidy: no,
            in_force.masses_demand_franchise: no, in_force.military_oversight: yes, in_force.old_ideas_made_new: no,
            in_force.public_demands_impeachment: no, in_force.relief_demanded_for_indian_famine: no,
            in_force.royal_protection: no, in_force.sepoy_recruitment: no, in_force.ship_subsidy: no,
            in_force.tenure_limits: no, in_force.trade_regulations: no, in_force.treasure_reform: no,
            in_force.war_against_france: no, in_force.window_tax_repeal: no, in_force.writer_graft_reform: no,
            in_force.writer_privileges: no, in_force.zamindar_taxes: no, governor.bombay: vacant,
            governor.madras: vacant, governor.bengal: vacant, governor.punjab: vacant, governor.delhi: vacant,
            governor.maratha: vacant, governor.hyderabad: vacant, governor.mysore: vacant, fleet.company_ship.bombay: 1,
            fleet.company_ship.madras: 1, fleet.company_ship.bengal: 1, fleet.company_ship.china: 1, ships.bombay: 3,
            ships.madras: 2, ships.bengal: 3, ships.china: 1}
      - name: Solo, the Crown has the eight cards that you did not keep
        facts: {setup_cards.you: [chairman_card, military_card, bengal_card, firm_card]}
        expect:
          changes: {<<: *board_1813, chairman: you, director: crown, manager: crown, military: you,
            commander.madras: you, president.bombay: crown, president.madras: crown, commander.bengal: crown,
            president.bengal: you, superintendent: crown, commander.bombay: crown, prime_minister: crown,
            former_chairman: you, crown_treasury: 10, spare_workshops: 3, shares.crown: 3, shipyards.crown: 6,
            unfitted.crown: 1, workshops.crown: 3, luxuries.crown: 0, prizes.crown: 1, windows.crown: 1,
            trainees.crown: 0, crown_writers.bombay: 1, crown_writers.madras: 0, crown_writers.bengal: 0,
            officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 0, shares.you: 3,
            shipyards.you: 0, unfitted.you: 0, workshops.you: 0, luxuries.you: 0, prizes.you: 1, windows.you: 1,
            trainees.you: 0, writers.you.bombay: 0, writers.you.madras: 1, writers.you.bengal: 1,
            officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 2, has_firm.you: yes,
            fleet.fresh_crown_ship.bombay: 2, fleet.fresh_player_ship.bombay: 0, fleet.fresh_crown_ship.madras: 1,
            fleet.fresh_player_ship.madras: 0, fleet.fresh_crown_ship.bengal: 2, fleet.fresh_player_ship.bengal: 0}
      - name: With two players each family has four cards
        facts: {players: 2, setup_cards.you: [director_card, bombay_card, china_card, minister_card],
          setup_cards.partner: [chairman_card, military_card, bengal_card, firm_card]}
        expect:
          changes: {<<: *board_1813, chairman: partner, director: you, manager: crown, military: partner,
            commander.madras: partner, president.bombay: you, president.madras: crown, commander.bengal: crown,
            president.bengal: partner, superintendent: you, commander.bombay: crown, prime_minister: you,
            former_chairman: partner, crown_treasury: 9, spare_workshops: 2, shares.crown: 2, shipyards.crown: 2,
            unfitted.crown: 0, workshops.crown: 2, luxuries.crown: 0, prizes.crown: 0, windows.crown: 0,
            trainees.crown: 0, crown_writers.bombay: 1, crown_writers.madras: 0, crown_writers.bengal: 0,
            officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 0, shares.you: 1,
            shipyards.you: 4, unfitted.you: 1, workshops.you: 1, luxuries.you: 0, prizes.you: 1, windows.you: 1,
            trainees.you: 0, writers.you.bombay: 0, writers.you.madras: 0, writers.you.bengal: 0,
            officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 0, has_firm.you: no, shares.partner: 3,
            shipyards.partner: 0, unfitted.partner: 0, workshops.partner: 0, luxuries.partner: 0, prizes.partner: 1,
            windows.partner: 1, trainees.partner: 0, writers.partner.bombay: 0, writers.partner.madras: 1,
            writers.partner.bengal: 1, officers.partner.bombay: 0, officers.partner.madras: 0,
            officers.partner.bengal: 2, has_firm.partner: yes, fleet.fresh_crown_ship.bombay: 1,
            fleet.fresh_player_ship.bombay: 1, fleet.fresh_crown_ship.madras: 0, fleet.fresh_player_ship.madras: 1,
            fleet.fresh_crown_ship.bengal: 1, fleet.fresh_player_ship.bengal: 1}
      - name: On Expert the Crown adds three extra cards
        facts: {difficulty: expert, extra_cards: [extra_industry, extra_shipyards, extra_share],
          setup_cards.you: [shipping_card, madras_card, bombay_army_card, workshop_card]}
        expect:
          changes: {<<: *board_1813, chairman: crown, director: crown, manager: you, military: crown,
            commander.madras: crown, president.bombay: crown, president.madras: you, commander.bengal: you,
            president.bengal: crown, superintendent: crown, commander.bombay: you, prime_minister: crown,
            former_chairman: crown, crown_treasury: 18, spare_workshops: 2, shares.crown: 6, shipyards.crown: 7,
            unfitted.crown: 4, workshops.crown: 2, luxuries.crown: 0, prizes.crown: 2, windows.crown: 2,
            trainees.crown: 0, crown_writers.bombay: 0, crown_writers.madras: 1, crown_writers.bengal: 1,
            officers.crown.bombay: 0, officers.crown.madras: 0, officers.crown.bengal: 2, shares.you: 2,
            shipyards.you: 2, unfitted.you: 0, workshops.you: 2, luxuries.you: 0, prizes.you: 0, windows.you: 0,
            trainees.you: 0, writers.you.bombay: 1, writers.you.madras: 0, writers.you.bengal: 0,
            officers.you.bombay: 0, officers.you.madras: 0, officers.you.bengal: 0, has_firm.you: no,
            fleet.fresh_crown_ship.bombay: 1, fleet.fresh_player_ship.bombay: 1, fleet.fresh_crown_ship.madras: 1,
            fleet.fresh_player_ship.madras: 0, fleet.fresh_crown_ship.bengal: 1, fleet.fresh_player_ship.bengal: 1}
      - name: On Expert with two players it adds the other three
        facts: {players: 2, difficulty: expert, extra_cards: [extra_luxury, extra_workshops, extra_blackmail],
          setup_cards.you: [chairman_card, director_card, shipping_card, military_card],
          setup_cards.partner: [bombay_army_card, firm_card, minister_card, workshop_card]}
        expect:
          changes: {<<: *board_1813, chairman: you, director: you, manager: you, military: you, commander.madras: you,
            president.bombay: crown, president.madras: crown, commander.bengal: crown, president.bengal: crown,
            superintendent: crown, commander.bombay: partner, prime_minister: partner, former_chairman: you,
            crown_treasury: 10, spare_workshops: 3, shares.crown: 3, shipyards.crown: 2, unfitted.crown: 1,
            workshops.crown: 3, luxuries.crown: 1, prizes.crown: 1, windows.crown: 2, trainees.crown: 0,
            crown_writers.bombay: 0, crown_writers.madras: 0, crown_writers.bengal: 0, officers.crown.bombay: 0,
            officers.crown.madras: 0, officers.crown.bengal: 1, shares.you: 3, shipyards.you: 2, unfitted.you: 0,
            workshops.you: 0, luxuries.you: 0, prizes.you: 1, windows.you: 1, trainees.you: 0, writers.you.bombay: 0,
            writers.you.madras: 1, writers.you.bengal: 0, officers.you.bombay: 0, officers.you.madras: 0,
            officers.you.bengal: 0, has_firm.you: no, shares.partner: 0, shipyards.partner: 2, unfitted.partner: 0,
            workshops.partner: 2, luxuries.partner: 0, prizes.partner: 0, windows.partner: 0, trainees.partner: 0,
            writers.partner.bombay: 1, writers.partner.madras: 0, writers.partner.bengal: 1, officers.partner.bombay: 0,
            officers.partner.madras: 0, officers.partner.bengal: 1, has_firm.partner: yes,
            fleet.fresh_crown_ship.bombay: 0, fleet.fresh_player_ship.bombay: 2, fleet.fresh_crown_ship.madras: 0,
            fleet.fresh_player_ship.madras: 1, fleet.fresh_crown_ship.bengal: 1, fleet.fresh_player_ship.bengal: 1}

  - name: Long 1710 starts as 1710 does
    ask: lay_out_board
    facts: {scenario: long_1710, players: 1, difficulty: normal}
    cases:
      - name: The board
        facts: {setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
        expect:
          changes: *board_1710
      - name: Solo, the Crown has the eight cards that you did not keep
        facts: {setup_cards.you: [chairman_card, military_card, bengal_card, bengal_army_card]}
        expect:
          changes: *deal_1710_1
      - name: With two players each family has four cards
        facts: {players: 2, setup_cards.you: [director_card, bombay_card, bombay_army_card, minister_card],
          setup_cards.partner: [chairman_card, military_card, bengal_card, bengal_army_card]}
        expect:
          changes: *deal_1710_2
      - name: On Expert the Crown adds three extra cards
        facts: {difficulty: expert, extra_cards: [extra_officers, extra_shipyards, extra_share],
          setup_cards.you: [shipping_card, madras_card, madras_army_card, ship_card]}
        expect:
          changes: *deal_1710_3
      - name: On Expert with two players it adds the other three
        facts: {players: 2, difficulty: expert, extra_cards: [extra_luxury, extra_blackmail, other_blackmail],
          setup_cards.you: [chairman_card, director_card, shipping_card, military_card],
          setup_cards.partner: [madras_army_card, bengal_army_card, minister_card, ship_card]}
        expect:
          changes: *deal_1710_4

  - name: The Prime Minister's blackmail card goes to whoever kept that setup card
    ask: lay_out_board
    facts: {players: 1, difficulty: normal, setup_cards.you: [chairman_card, director_card, shipping_card, minister_card]}
    cases:
      - {facts: {scenario: 1710}, expect: &no_blackmail {changes: {crown_cards.blackmail: 0}}}
      - {facts: {scenario: 1758}, expect: *no_blackmail}
      - {facts: {scenario: 1813}, expect: *no_blackmail}

  - name: No family starts with a prestige enterprise, and no starting share counts as new
    ask: lay_out_board
    facts: {scenario: 1813, players: 1, difficulty: normal, setup_cards.you: [chairman_card, director_card, shipping_card, military_card]}
    expect:
      changes: {fresh_shares: 0, card_holdings.crown.workshops: 0, card_holdings.crown.shipyards: 0, card_holdings.crown.luxuries: 0,
        card_holdings.you.workshops: 0, card_holdings.you.shipyards: 0, card_holdings.you.luxuries: 0}
