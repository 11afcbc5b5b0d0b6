# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: The Company pays only what the Crown cannot
    ask: royal_privilege
    facts: &privilege {crown_treasury: 3, balance: 4, standing: 4, chairman: crown, royal_protection: no}
    cases:
      - {facts: {sum_due: 3}, expect: {events: [{action: crown_pays, amount: 3}], changes: {crown_treasury: 0, balance: 4}}}
      - {facts: {sum_due: 5}, expect: {events: [{action: crown_pays, amount: 3}, {action: company_pays, amount: 2}], changes: {crown_treasury: 0, balance: 2}}}
      - {facts: {sum_due: 7, royal_protection: yes}, expect: {events: [{action: crown_pays, amount: 3}, {action: company_pays, amount: 4}], changes: {balance: 0, royal_protection: yes}}}
      - {facts: {sum_due: 2, crown_treasury: 0}, expect: {events: [{action: company_pays, amount: 2}]}}
      - {facts: {sum_due: 0}, expect: {events: [], changes: {}}}

  - name: Its loans can sink the Company
    ask: royal_privilege
    facts: {<<: *privilege, crown_treasury: 0, balance: 0}
    cases:
      - {facts: {sum_due: 1, standing: 1}, expect: {events: [{action: emergency_loans, loans: 1}, {action: warn_of_failure}]}}
      - {facts: {sum_due: 11, standing: 2}, expect: {events: [{action: emergency_loans, loans: 3}, {action: warn_of_failure}]}}

  - name: Only as Chairman does it discard Royal Protection
    ask: royal_privilege
    facts: {<<: *privilege, sum_due: 8, royal_protection: yes}
    cases:
      - {facts: {chairman: crown}, expect: {changes: {royal_protection: no}}}

  - name: Three loans cost two steps of Standing
    ask: standing_loss
    cases:
      - {facts: {sum_due: 1}, expect: {value: 1}}
      - {facts: {sum_due: 10}, expect: {value: 1}}
      - {facts: {sum_due: 11}, expect: {value: 2}}

  - name: Idle writers earn a cube in each Crown Presidency
    ask: upkeep
    facts: &writers {players: 1, cubes.you: 6, cubes.crown: 6, president.bombay: you, president.madras: crown, president.bengal: you,
      writers.you.bombay: 1, writers.you.madras: 1, writers.you.bengal: 0,
      writer_returned.bombay: no, writer_returned.madras: no, writer_returned.bengal: no,
      used.idle_writers.bombay: 0, used.idle_writers.madras: 0, used.idle_writers.bengal: 0}
    cases:
      - {buy: [idle_writers.madras], expect: {events: [{action: favor, favor: idle_writers.madras, get: 1}], changes: {cubes.you: 7, cubes.crown: 5}}}
      - {facts: {writers.you.madras: 0}, buy: [idle_writers.madras], expect: {refused: [idle_writers.madras], changes: {}}}
      - {name: Each Presidency pays once, facts: {writers.you.madras: 3}, buy: [idle_writers.madras, idle_writers.madras], expect: {refused: [idle_writers.madras], changes: {cubes.you: 7}}}
      - {facts: {president.bombay: crown, president.bengal: crown, writers.you.bengal: 1}, buy: [idle_writers.bombay, idle_writers.madras, idle_writers.bengal], expect: {changes: {cubes.you: 9}}}
      - {facts: {president.madras: vacant}, buy: [idle_writers.madras], expect: {refused: [idle_writers.madras], changes: {}}}
      - {facts: {president.madras: you}, buy: [idle_writers.madras], expect: {refused: [idle_writers.madras], changes: {}}}
      - {name: It is a solo favor, facts: {players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4, choice.player#1: you}, buy: [idle_writers.madras], expect: {refused: [idle_writers.madras], changes: {}}}

  - name: With two players idle writers earn nothing
    settle: idle_writers.madras
    facts: {<<: *writers, players: 2, cubes.you: 4, cubes.partner: 4, cubes.crown: 4}
    expect: {refused: [idle_writers.madras]}

  - name: Each scenario has its last turn
    ask: last_turn
    cases:
      - {facts: {scenario: 1710}, expect: {value: 5}}
      - {facts: {scenario: 1758}, expect: {value: 7}}
      - {facts: {scenario: 1813}, expect: {value: 8}}
      - {facts: {scenario: long_1710}, expect: {value: 8}}

  - name: The last turn leads to the Final Retirement
    ask: end_turn
    cases:
      - {facts: {scenario: 1710, turn: 4}, expect: {events: [{action: refresh}], changes: {turn: 5}}}
      - {facts: {scenario: 1710, turn: 5}, expect: {events: [{action: begin_final_retirement}]}}
      - {facts: {scenario: long_1710, turn: 5}, expect: {events: [{action: refresh}], changes: {turn: 6}}}
      - {facts: {scenario: 1813, turn: 8}, expect: {events: [{action: begin_final_retirement}]}}

  - name: Every office rolls for attrition
    ask: attrition
    expect: {events: [{action: roll_attrition}]}

  - name: A sum due falls on the Crown's treasury, then on the Balance, and only then on the Debt
    ask: royal_privilege
    cases:
      - name: The Crown pays a single pound itself
        facts: {sum_due: 1, crown_treasury: 19, balance: 9}
        expect: {events: [{action: crown_pays, amount: 1}], changes: {crown_treasury: 18, balance: 9}}
      - name: The Balance settles a single pound without a loan
        facts: {sum_due: 1, crown_treasury: 0, balance: 3, debt: 2, chairman: crown, royal_protection: no, standing: 4}
        expect: {events: [{action: company_pays, amount: 1}], changes: {balance: 2, debt: 2, sum_due: 0}}

  - name: After the last turn the next retirement is the Final Retirement
    ask: end_turn
    facts: {scenario: 1758, turn: 7, final_retirement: no}
    expect: {events: [{action: begin_final_retirement}], changes: {final_retirement: yes}}

  - name: Attrition may empty any office, so every holder must be read again
    ask: attrition
    facts: {chairman: crown, director: you, manager: crown, military: you, superintendent: crown,
      president.bombay: crown, president.madras: you, president.bengal: crown,
      governor.bombay: crown, governor.madras: you, governor.bengal: crown, governor.punjab: you,
      governor.delhi: crown, governor.maratha: you, governor.hyderabad: crown, governor.mysore: you}
    expect:
      events: [{action: roll_attrition}]
      changes: {chairman: unknown, director: unknown, manager: unknown, military: unknown, superintendent: unknown,
        president.bombay: unknown, president.madras: unknown, president.bengal: unknown,
        governor.bombay: unknown, governor.madras: unknown, governor.bengal: unknown, governor.punjab: unknown,
        governor.delhi: unknown, governor.maratha: unknown, governor.hyderabad: unknown, governor.mysore: unknown}

  - name: The Crown pays what it owes, as far as its treasury goes
    ask: own_payment
    cases:
      - {facts: {sum_due: 3, crown_treasury: 8}, expect: {value: 3}}
      - {facts: {sum_due: 8, crown_treasury: 3}, expect: {value: 3}}

  - name: The Balance pays the rest, as far as it goes
    ask: company_payment
    cases:
      - {facts: {sum_due: 3, balance: 8}, expect: {value: 3}}
      - {facts: {sum_due: 8, balance: 3}, expect: {value: 3}}

  - name: The refresh readies the Armies and ends what lasted for the turn
    ask: end_turn
    facts: {scenario: 1813, turn: 6, players: 1}
    cases:
      - {name: Exhausted regiments and officers are ready again, facts: {spent_regiments.madras: 2, spent_officers.crown.bengal: 1}, expect: {changes: {spent_regiments.madras: 0, spent_officers.crown.bengal: 0}}}
      - {name: This turn's shares may be invested next turn, facts: {fresh_shares: 2}, expect: {changes: {fresh_shares: 0}}}
      - {name: Consent to extra Debt must be bought again, facts: {has_consent: yes}, expect: {changes: {has_consent: no}}}
      - {name: A new London Season starts with no retirement, facts: {has_retired: yes}, expect: {changes: {has_retired: no}}}

  - name: The Chairman's piece is a share, so the shares are counted again after attrition
    ask: attrition
    facts: {chairman: crown, shares.crown: 3}
    expect: {changes: {shares.crown: unknown}}

  - name: A player Chairman can discard Royal Protection only while it is law
    ask: royal_privilege
    facts: {<<: *privilege, crown_treasury: 0, balance: 0, sum_due: 5, debt: 1, chairman: you, you_discard: yes}
    expect: {events: [{action: emergency_loans, loans: 1}, {action: lower_standing, amount: 1}], changes: {debt: 2, standing: 3}}
