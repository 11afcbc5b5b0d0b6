# Model-worked from the rules of the game, without sight of the rule file.
format: 1
examples:
  - name: Each climate has its own row of family actions
    ask: family_chart
    cases:
      - {facts: {climate: bull}, expect: {value: [share, shipyard, writer, writer, officer]}}
      - {facts: {climate: stag}, expect: {value: [share, writer, shipyard, writer, officer]}}
      - {facts: {climate: lion}, expect: {value: [shipyard, officer, writer, officer]}}
      - {facts: {climate: bear}, expect: {value: [officer, luxury, workshop, officer, writer]}}
      - {facts: {climate: peacock}, expect: {value: [workshop, luxury, officer, officer, writer]}}

  - name: Four vacant offices give a free writer before the vacant Presidency's
    ask: free_writers
    facts: &india {presidency_order: [bengal, madras, bombay], vacant_offices: 4, free_writers_need_vacancies: no,
      president.bombay: you, president.madras: vacant, president.bengal: you,
      crown_writers.bombay: 2, crown_writers.madras: 0, crown_writers.bengal: 1}
    cases:
      - {name: the first writer fills the only gap, expect: {events: [&madras {action: enlist_writer, presidency: madras}]}}
      - {name: two gaps take two writers, facts: &gaps {president.bengal: vacant, crown_writers.bengal: 0}, expect: {events: [&bengal {action: enlist_writer, presidency: bengal}, *madras]}}
      - {name: so too if both writers need four vacancies, facts: {<<: *gaps, free_writers_need_vacancies: yes}, expect: {events: [*bengal, *madras]}}
      - {name: three vacancies give one writer, facts: {<<: *gaps, vacant_offices: 3}, expect: {events: [*bengal]}}
      - {name: no vacant Presidency, facts: {president.madras: you, president.bombay: crown}, expect: {events: [&bombay {action: enlist_writer, presidency: bombay}]}}
      - {name: the vacant Presidency has a Crown writer, facts: {vacant_offices: 3, crown_writers.madras: 1}, expect: {events: []}}

  - name: The lion buys a shipyard and enlists an officer
    ask: family_actions
    facts: &family
      <<: *india
      players: 1
      climate: lion
      crown_treasury: 5
      crown_writers.madras: 1
      extra_action: none
      industry_subsidy: no
      in_supply.shipyard: yes
      in_supply.luxury: yes
      in_supply.workshop: yes
      space_empty.first_space: no
      space_empty.second_space: yes
      space_empty.third_space: yes
      space_empty.fourth_space: yes
      space_empty.fifth_space: yes
    cases:
      - {expect: {events: [&shipyard {action: buy, enterprise: shipyard}, &officer {action: enlist_officer}], changes: {crown_treasury: 3}}}
      - {name: an extra officer leaves room for a writer, facts: {extra_action: officer}, expect: {events: [*shipyard, *officer, *bengal]}}

  - name: It takes the first two actions that it can do and afford
    ask: family_actions
    facts: *family
    cases:
      - {facts: {climate: bull}, expect: {events: [&share {action: take_space, exchange_space: third_space}, *shipyard], changes: {crown_treasury: 0}}}
      - {facts: {climate: bull, crown_treasury: 4}, expect: {events: [*share, *bengal], changes: {crown_treasury: 1}}}
      - {name: two writers are placed one at a time, facts: {climate: bull, crown_treasury: 1}, expect: {events: [*bengal, *madras]}}
      - {facts: {climate: stag}, expect: {events: [*share, *bengal]}}
      - {name: no shipyard left, facts: {in_supply.shipyard: no}, expect: {events: [*officer, *bengal]}}
      - {facts: {climate: bear, crown_treasury: 4}, expect: {events: [*officer, &luxury {action: buy, enterprise: luxury}], changes: {crown_treasury: 0}}}
      - {facts: {climate: bear, crown_treasury: 3}, expect: {events: [*officer, *officer]}}
      - {facts: {climate: peacock, crown_treasury: 9}, expect: {events: [&workshop {action: buy, enterprise: workshop}, *luxury], changes: {crown_treasury: 0}}}
      - {facts: {climate: peacock, crown_treasury: 4}, expect: {events: [*luxury, *officer]}}
      - {name: Industry Subsidy makes a workshop £3, facts: {climate: bear, crown_treasury: 3, industry_subsidy: yes}, expect: {events: [*officer, *workshop], changes: {crown_treasury: 0}}}
      - {name: only one with two players, facts: {players: 2}, expect: {events: [*shipyard]}}

  - name: The extra action is taken once, from the chart or else last
    ask: family_actions
    facts: *family
    cases:
      - {name: first on the chart, facts: {climate: bull, crown_treasury: 20, extra_action: share}, expect: {events: [*share, *shipyard, *bengal]}}
      - {name: not on the chart, facts: {crown_treasury: 6, extra_action: luxury}, expect: {events: [*shipyard, *officer, *luxury], changes: {crown_treasury: 0}}}
      - {name: too dear by then, facts: {extra_action: luxury}, expect: {events: [*shipyard, *officer]}}
      - {name: further along the chart than it got, facts: {climate: bull, extra_action: officer}, expect: {events: [*share, *shipyard, *officer]}}
      - {name: a repeated entry is free only once, facts: {climate: bear, crown_treasury: 0, extra_action: officer}, expect: {events: [*officer, *officer, *bengal]}}
      - {name: two players and free from the chart, facts: {players: 2, extra_action: shipyard}, expect: {events: [*shipyard, *officer]}}
      - {name: two players and last, facts: {players: 2, extra_action: writer}, expect: {events: [*shipyard, *bengal]}}
      - {name: the extra workshop is not subsidised, facts: {crown_treasury: 7, extra_action: workshop, industry_subsidy: yes}, expect: {events: [*shipyard, *officer, *workshop], changes: {crown_treasury: 0}}}

  - name: No extra action does nothing
    ask: take_family_action
    facts: {extra: none}
    expect: {events: [], changes: {}}

  - name: It seeks the cheapest share, and the right-hand of the two £3 spaces
    ask: seek_share
    facts: *family
    cases:
      - {facts: {space_empty.first_space: yes}, expect: {events: [{action: take_space, exchange_space: first_space}], changes: {crown_treasury: 3, space_empty.first_space: no}}}
      - {expect: {events: [*share], changes: {crown_treasury: 2}}}
      - {facts: {space_empty.third_space: no}, expect: {events: [{action: take_space, exchange_space: second_space}], changes: {crown_treasury: 2}}}
      - {facts: &dear {space_empty.second_space: no, space_empty.third_space: no}, expect: {events: [{action: take_space, exchange_space: fourth_space}], changes: {crown_treasury: 1}}}
      - {facts: {<<: *dear, space_empty.fourth_space: no}, expect: {events: [{action: take_space, exchange_space: fifth_space}], changes: {crown_treasury: 0}}}
      - {name: too dear, facts: {crown_treasury: 2}, expect: {events: []}}

  - name: A writer goes to an empty vacancy, then a Crown Presidency, then where it has fewest
    ask: place_writer
    facts: *india
    cases:
      - {name: the vacancy comes first, facts: {president.bengal: crown, crown_writers.bengal: 0}, expect: {events: [*madras]}}
      - {name: its own Presidency even with most writers, facts: {crown_writers.madras: 1, president.bombay: crown}, expect: {events: [*bombay]}}
      - {name: the thinner of its own two, facts: {president.madras: you, president.bombay: crown, president.bengal: crown, crown_writers.bengal: 3}, expect: {events: [*bombay]}}
      - {name: fewest Crown writers, facts: {crown_writers.madras: 1, crown_writers.bombay: 0}, expect: {events: [*bombay]}}
      - {name: the arrows break a tie, facts: {crown_writers.madras: 2, crown_writers.bengal: 3}, expect: {events: [*madras]}}

  - name: An enlisted officer joins those in training
    ask: take_family_action
    facts: {extra: officer, trainees.crown: 1}
    expect: {events: [*officer], changes: {trainees.crown: 2}}

  - name: An extra writer from the chart is free, so it goes one entry further
    ask: family_actions
    facts: {players: 1, extra_action: writer, president.bombay: you}
    cases:
      - name: a bull with £1 enlists two writers and an officer
        facts: {climate: bull, crown_treasury: 1, space_empty.first_space: no, space_empty.second_space: no,
          space_empty.third_space: yes, space_empty.fourth_space: yes, space_empty.fifth_space: yes,
          president.madras: vacant, president.bengal: crown, crown_writers.madras: 1, crown_writers.bengal: 5,
          trainees.crown: 0}
        expect: {events: [*bengal, *bengal, *officer], changes: {crown_writers.bengal: 7, trainees.crown: 1}}
      - name: a lion with no shipyard to buy reaches its second officer
        facts: {climate: lion, crown_treasury: 3, in_supply.shipyard: no, president.madras: you,
          president.bengal: vacant, crown_writers.bombay: 4, crown_writers.madras: 10, crown_writers.bengal: 2,
          trainees.crown: 2}
        expect: {events: [*officer, *bengal, *officer], changes: {crown_writers.bengal: 3, trainees.crown: 4}}

  - name: A shipyard comes with an unfitted ship, a luxury has a window, and a workshop starts uninvested
    ask: take_family_action
    facts: {<<: *family, shipyards.crown: 2, unfitted.crown: 1, luxuries.crown: 1, windows.crown: 3, workshops.crown: 2, spare_workshops: 1}
    cases:
      - {facts: {extra: shipyard}, expect: {events: [*shipyard], changes: {shipyards.crown: 3, unfitted.crown: 2}}}
      - {facts: {extra: luxury}, expect: {events: [*luxury], changes: {luxuries.crown: 2, windows.crown: 4}}}
      - {facts: {extra: workshop}, expect: {events: [*workshop], changes: {workshops.crown: 3, spare_workshops: 2}}}

  - name: A workshop costs it £3 while Industry Subsidy is in force
    ask: enterprise_cost
    facts: {enterprise: workshop}
    cases:
      - {facts: {in_force.industry_subsidy: yes}, expect: {value: 3}}
      - {facts: {in_force.industry_subsidy: no}, expect: {value: 5}}

  - name: The Chairman's seat counts as one vacant office, like any other
    ask: many_vacancies
    facts: {director: vacant, manager: vacant, military: you, president.bombay: you, president.madras: you, president.bengal: crown,
      china_open: no, governor_general: no, control.bombay: none, control.madras: none, control.bengal: none, control.punjab: none,
      control.delhi: none, control.maratha: none, control.hyderabad: none, control.mysore: none}
    cases:
      - {facts: {chairman: vacant}, expect: {value: no}}
      - {facts: {chairman: vacant, military: vacant}, expect: {value: yes}}
      - {facts: {chairman: you, military: vacant}, expect: {value: no}}
      - {facts: {chairman: you, military: vacant, president.bombay: vacant}, expect: {value: yes}}
