format: 1
title: "The Crown (John Company: Second Edition)"
credits: >-
  Unofficial. John Company: Second Edition (Wehrlegig Games) is by Cole Wehrle, its Crown by
  Richard Wilkins. It and this adaptation are CC BY-NC-SA 4.0.
currency: £
chooser: you (with two players, the Button holder)
sources:
  handbook: Crown Handbook
  rulebook: Rulebook
  board: Crown board
  cards: AI cards
  laws: Law cards
  components: Game board and cards
bookkeeping: off sheet
narrow: [climate, players]
pinned: [turn, climate, cubes, crown_treasury]
printed_as: {standing: expectations}
asides: [lay_out_board, shuffle_ai_deck, flip_ai_card, attrition, new_shares, fill_office,
  count_your_directing, use_board, count_firm_trades, use_board_after,
  prepare_vote, close_parliament]
groups:
  The game: [turn, climate, players, scenario, difficulty, real_cards, ai_card, card_back, button]
  Cubes and money: [cubes, promise_cards, crown_treasury, balance, treasury]
  The Company: [standing, debt, shares, space_empty, deregulated, china_open, governor_general]
  Offices: [chairman, director, manager, military, president, superintendent, commander, governor,
    prime_minister]
  Ships and writers: [ships, fleet, extra_ships, unfitted, crown_writers, writers, placed_writers]
  Armies: [officers, regiments, trainees, spent_officers, spent_regiments, ready_alliances, for_sale]
  India: [control, defence, in_empire, unrest, ship_started, formation_order]
  Orders: [order_closed, filler]
  Holdings: [workshops, spare_workshops, shipyards, luxuries, windows, prizes, in_supply]
  Parliament: [law, in_force, extra_action, policy_space, top_power]
options:
  free_writers_need_vacancies: no
