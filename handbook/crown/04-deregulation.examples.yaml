# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Only 1758 and Long 1710 vote, and only until the vote passes
    ask: can_deregulate
    facts: {deregulated: no}
    cases:
      - {facts: {scenario: 1710}, expect: {value: no}}
      - {facts: {scenario: 1758}, expect: {value: yes}}
      - {facts: {scenario: long_1710}, expect: {value: yes}}
      - {facts: {scenario: 1758, deregulated: yes}, expect: {value: no}}
      - {facts: {scenario: 1813, deregulated: yes}, expect: {value: no}}

  - name: The bull spends most against Deregulation
    ask: deregulation_spend
    cases:
      - {facts: {climate: bull}, expect: {value: 6}}
      - {facts: {climate: stag}, expect: {value: 5}}
      - {facts: {climate: lion}, expect: {value: 4}}
      - {facts: {climate: bear}, expect: {value: 3}}
      - {facts: {climate: peacock}, expect: {value: 2}}

  - name: It spends the least that fails the vote, or nothing
    ask: deregulation_vote
    facts: {climate: lion, prime_minister: you, vote_forced: no, vote_held: yes, crown_treasury: 10}
    cases:
      - {facts: {cost_to_fail: 1}, expect: {events: [&against {action: vote_last}, {action: spend_against, amount: 1}], changes: {crown_treasury: 9}}}
      - {name: exactly its limit, facts: {cost_to_fail: 4}, expect: {events: [*against, {action: spend_against, amount: 4}], changes: {crown_treasury: 6}}}
      - {name: over its limit, facts: {cost_to_fail: 5}, expect: {events: [*against], changes: {}}}
      - {name: its last pound, facts: {cost_to_fail: 3, crown_treasury: 3}, expect: {changes: {crown_treasury: 0}}}
      - {name: over its treasury, facts: {cost_to_fail: 3, crown_treasury: 2}, expect: {events: [*against], changes: {}}}
      - {name: failing already, facts: {cost_to_fail: 0}, expect: {events: [*against], changes: {}}}
      - {name: you call no vote, facts: {vote_held: no}, expect: {events: []}}

  - name: As Prime Minister it calls the vote only when forced, and still opposes it
    ask: deregulation_vote
    facts: {climate: bull, prime_minister: crown, crown_treasury: 10, cost_to_fail: 6}
    cases:
      - {facts: {vote_forced: no}, expect: {events: [{action: decline_vote}]}}
      - {facts: {vote_forced: yes}, expect: {events: [{action: call_vote}, *against, {action: spend_against, amount: 6}]}}

  - name: A passed vote deregulates the Company
    ask: settle_deregulation
    facts: {deregulated: no, prime_minister: you, vote_held: yes}
    cases:
      - {facts: {vote_passed: yes}, expect: {events: [{action: deregulate}], changes: {deregulated: yes}}}
      - {facts: {vote_passed: no}, expect: {events: [], changes: {}}}

  - name: A star forces the vote, at the lowest Standing or the highest Debt
    ask: vote_happens
    facts: {prime_minister: crown}
    cases:
      - {facts: {standing: 1, debt: 0}, expect: {value: yes}}
      - {facts: {standing: 4, debt: 8}, expect: {value: yes}}
      - {facts: {standing: 2, debt: 7}, expect: {value: no}}

  - name: A player can call the vote only with Standing or Debt on a lined space
    ask: vote_happens
    facts: {prime_minister: you, vote_held: yes}
    cases:
      - {facts: {standing: 3, debt: 0}, expect: {value: yes}}
      - {facts: {standing: 7, debt: 5}, expect: {value: yes}}
      - {facts: {standing: 4, debt: 4}, expect: {value: no}}

  - name: Nothing passes when no vote is called
    ask: settle_deregulation
    facts: {deregulated: no, prime_minister: crown, standing: 2, debt: 7}
    expect: {events: [], changes: {}}
