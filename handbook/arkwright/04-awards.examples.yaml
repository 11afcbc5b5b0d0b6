# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Some awards need a total
    ask: earned
    cases:
      - {facts: {award: tycoon, score: 500}, expect: {value: yes}}
      - {facts: {award: tycoon, score: 499}, expect: {value: no}}
      - {facts: {award: nouveau_riche, your_cash: 200}, expect: {value: yes}}
      - {facts: {award: nouveau_riche, your_cash: 199}, expect: {value: no}}
      - {facts: {award: sailor, shipping_actions: 5}, expect: {value: yes}}
      - {facts: {award: sailor, shipping_actions: 4}, expect: {value: no}}

  - name: Some awards are for doing without
    ask: earned
    cases:
      - {facts: {award: patriot, used_ship: no}, expect: {value: yes}}
      - {facts: {award: patriot, used_ship: yes}, expect: {value: no}}
      - {facts: {award: true_worker, used_patent_or_engineer: no}, expect: {value: yes}}
      - {facts: {award: true_worker, used_patent_or_engineer: yes}, expect: {value: no}}
      - {facts: {award: worker_hero, automated: no}, expect: {value: yes}}
      - {facts: {award: worker_hero, automated: yes}, expect: {value: no}}
      - {facts: {award: gentleman, used_exchange_or_broker: no}, expect: {value: yes}}
      - {facts: {award: gentleman, used_exchange_or_broker: yes}, expect: {value: no}}
      - {facts: {award: parvenu, starting_cash: 0, your_starting_shares: 15}, expect: {value: yes}}
      - {facts: {award: parvenu, starting_cash: 1, your_starting_shares: 15}, expect: {value: no}}
      - {facts: {award: parvenu, starting_cash: 0, your_starting_shares: 14}, expect: {value: no}}

  - name: Some awards count factories
    ask: earned
    cases:
      - {facts: {award: specialist, factories: 2}, expect: {value: yes}}
      - {facts: {award: specialist, factories: 3}, expect: {value: no}}
      - {facts: {award: generalist, factories: 4}, expect: {value: yes}}
      - {facts: {award: generalist, factories: 3}, expect: {value: no}}
      - {facts: {award: full_production_line, factories: 4, fewest_workers: 2}, expect: {value: yes}}
      - {facts: {award: full_production_line, factories: 4, fewest_workers: 1}, expect: {value: no}}
      - {facts: {award: full_production_line, factories: 3, fewest_workers: 2}, expect: {value: no}}

  - name: The bands for shares and value do not overlap
    ask: earned
    cases:
      - {facts: {award: general_manager, your_shares: 25}, expect: {value: yes}}
      - {facts: {award: general_manager, your_shares: 29}, expect: {value: yes}}
      - {facts: {award: general_manager, your_shares: 24}, expect: {value: no}}
      - {facts: {award: general_manager, your_shares: 30}, expect: {value: no}}
      - {facts: {award: expert_broker, your_shares: 30}, expect: {value: yes}}
      - {facts: {award: expert_broker, your_shares: 29}, expect: {value: no}}
      - {facts: {award: stock_exchange_darling, your_value: 25}, expect: {value: yes}}
      - {facts: {award: stock_exchange_darling, your_value: 29}, expect: {value: yes}}
      - {facts: {award: stock_exchange_darling, your_value: 24}, expect: {value: no}}
      - {facts: {award: stock_exchange_darling, your_value: 30}, expect: {value: no}}
      - {facts: {award: stock_exchange_mogul, your_value: 30}, expect: {value: yes}}
      - {facts: {award: stock_exchange_mogul, your_value: 29}, expect: {value: no}}

  - name: An unknown history earns nothing yet
    ask: earned
    facts: {award: patriot}
    expect: {needs: used_ship}

  - name: A win allows two awards and second place one
    ask: awards_allowed
    cases:
      - {facts: {placing: won}, expect: {value: 2}}
      - {facts: {placing: second}, expect: {value: 1}}
      - {facts: {placing: third}, expect: {value: 0}}

  - name: You pick among the awards earned
    ask: claim_awards
    facts: {score: 510, used_ship: yes, used_patent_or_engineer: yes, automated: yes, used_exchange_or_broker: yes,
      factories: 4, fewest_workers: 1, your_shares: 20, your_value: 24, your_cash: 50, starting_cash: 20, your_starting_shares: 10,
      shipping_actions: 5}
    cases:
      - {facts: {placing: won}, expect: {options: [tycoon, generalist, sailor]}}
      - {facts: {placing: won, choice.award#1: sailor}, expect: {options: [tycoon, generalist]}}
      - {facts: {placing: won, choice.award#1: sailor, choice.award#2: tycoon}, expect: {events: [{action: claim, award: sailor}, {action: claim, award: tycoon}]}}
      - {facts: {placing: second, choice.award#1: generalist}, expect: {events: [{action: claim, award: generalist}]}}
      - {facts: {placing: third}, expect: {events: []}}
      - {facts: {placing: won, factories: 3, shipping_actions: 1}, expect: {events: [{action: claim, award: tycoon}]}}
      - {facts: {placing: won, score: 480, factories: 3, shipping_actions: 1}, expect: {events: []}}

  - name: The automa are prepared before you choose your factories
    play: setup
    expect: {steps: [set_up, your_factories]}

  - name: A round settles who goes first, plays the turns and then produces
    play: turn
    expect:
      until: game_over
      # The rules say where returned cards go, not when: their place after production is our reading.
      steps: [begin_round, automa_turn, your_late_turn, produce, return_cards, end_round]

  - name: Awards are claimed once the game is over
    play: ending
    expect: {steps: [claim_awards]}
