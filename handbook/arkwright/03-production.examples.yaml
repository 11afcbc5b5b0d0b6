# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Two sales raise the value and fewer earn a share
    ask: produce
    facts: {good: cutlery, has_factory.automa_a.cutlery: yes, has_factory.automa_b.cutlery: no,
      shares.automa_a: 12, shares.automa_b: 13, share_value.automa_a: 12, share_value.automa_b: 15}
    cases:
      - {name: "Walkthrough: A sells two", facts: {sold.automa_a: 2}, expect: {events: [{action: raise_value, automa: automa_a}], changes: {share_value.automa_a: 13, shares.automa_a: 12}}}
      - {facts: {sold.automa_a: 6}, expect: {changes: {share_value.automa_a: 13}}}
      - {facts: {sold.automa_a: 1}, expect: {events: [{action: gain_share, automa: automa_a}], changes: {shares.automa_a: 13, share_value.automa_a: 12}}}
      - {facts: {sold.automa_a: 0, has_factory.automa_b.cutlery: yes, sold.automa_b: 3}, expect: {events: [{action: gain_share, automa: automa_a}, {action: raise_value, automa: automa_b}], changes: {share_value.automa_b: 16}}}
      - {name: No factory earns nothing, facts: {has_factory.automa_a.cutlery: no}, expect: {events: [], changes: {}}}
      - {name: Sales are never guessed from appeal, expect: {needs: sold.automa_a}}

  - name: The bag is filled again
    ask: refill_bag
    expect: {events: [{action: fill_bag, marker: automa_a, amount: 3}, {action: fill_bag, marker: automa_b, amount: 3}, {action: fill_bag, marker: neutral, amount: 2}], changes: {bag.automa_a: 3, bag.automa_b: 3, bag.neutral: 2}}

  - name: The game lasts three decades of four rounds
    ask: end_round
    facts: {entrepreneur: no}
    cases:
      - {facts: {decade: 1, round: 3}, expect: {events: [{action: next_round}], changes: {round: 4}}}
      - {facts: {decade: 3, round: 1}, expect: {events: [{action: next_round}], changes: {round: 2}}}
      - {facts: {decade: 2, round: 4}, expect: {events: [{action: fill_bag, marker: automa_a, amount: 3}, {action: fill_bag, marker: automa_b, amount: 3}, {action: fill_bag, marker: neutral, amount: 2}, {action: next_decade}], changes: {decade: 3, round: 1}}}
      - {facts: {decade: 3, round: 4}, expect: {events: [{action: end_game}], changes: {game_over: yes}}}

  - name: The Entrepreneur changes the order for one round
    ask: end_round
    facts: {decade: 1}
    cases:
      - {facts: {round: 2, entrepreneur: yes, automa_first: no}, expect: {changes: {automa_first: yes}}}
      - {facts: {round: 4, entrepreneur: yes, automa_first: no}, expect: {changes: {automa_first: yes}}}
      - {facts: {round: 2, entrepreneur: no, automa_first: yes}, expect: {changes: {automa_first: no}}}

  - name: The active good is read from the board again each round
    ask: end_round
    cases:
      - name: within a decade
        facts: {round: 1, entrepreneur: no, good: food}
        expect: {events: [{action: next_round}], changes: {round: 2, good: unknown}}
      - name: at the end of a decade
        facts: {round: 4, decade: 1, entrepreneur: yes, good: lamps}
        expect:
          events:
            - {action: fill_bag, marker: automa_a, amount: 3}
            - {action: fill_bag, marker: automa_b, amount: 3}
            - {action: fill_bag, marker: neutral, amount: 2}
            - {action: next_decade}
          changes: {decade: 2, good: unknown}

  - name: After the last round nobody is asked who starts the next
    ask: end_round
    facts: {decade: 3, round: 4}
    expect: {events: [{action: end_game}], changes: {game_over: yes}}
