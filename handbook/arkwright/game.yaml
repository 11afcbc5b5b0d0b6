format: 1
title: "The automa (Arkwright: The Card Game)"
credits: >-
  Unofficial. Arkwright: The Card Game is by Stefan Risthaus, published by Game Brewer.
currency: £
chooser: you
sources:
  rulebook: Arkwright solo rules
  faq: Designer's FAQ
bookkeeping: off sheet
narrow: []
pinned: [decade, round, good]
options:
  skip_occupied_cards: no
