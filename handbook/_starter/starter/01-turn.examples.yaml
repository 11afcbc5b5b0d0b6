format: 1
examples:
  - name: It marches on the town with the fewest guards
    ask: take_turn
    facts: {guards.north: 2, guards.south: 1}
    cases:
      - {facts: {mood: calm}, expect: {events: [{action: march, amount: 1, town: south}]}}
      - {facts: {mood: angry}, expect: {events: [{action: march, amount: 3, town: south}]}}
