format: 1
examples:
  - name: It attacks the weakest neighbour, and of those the richest
    ask: take_turn
    facts: {mood: bold, die: 3, defenders.coast: 1, defenders.plains: 2,
            defenders.hills: 2, defenders.marsh: 2, wealth.hills: 1, wealth.marsh: 5}
    cases:
      - {facts: {camp: hills}, expect: {events: [{action: attack, province: coast}]}}
      - {facts: {camp: marsh}, expect: {events: [{action: attack, province: coast}]}}
      - {facts: {camp: coast}, expect: {events: [{action: attack, province: marsh}]}}
      - {facts: {camp: plains, wealth.hills: 5}, expect: {options: [hills, marsh]}}

  - name: A wary raider spends on a 4
    ask: take_turn
    facts: {mood: wary, die: 4, coins: 7}
    expect:
      events: [{goods: weapons, amount: 4}, {goods: scouts, amount: 2}, {goods: feasts, amount: 1}]
      changes: {coins: 0}
