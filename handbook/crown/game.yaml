format: 1
title: "The Crown (John Company: Second Edition)"
credits: >-
  Unofficial. John Company: Second Edition is by Cole Wehrle, and its Crown by Richard Wilkins;
  published by Wehrlegig Games. Its content and this adaptation are under CC BY-NC-SA 4.0.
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
options:
  free_writers_need_vacancies: no
