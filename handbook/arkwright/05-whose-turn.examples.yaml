# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: You play after the automa only in a round that they start
    ask: your_late_turn
    cases:
      - {facts: {automa_first: yes}, expect: {applies: yes}}
      - {facts: {automa_first: no}, expect: {applies: no}}
