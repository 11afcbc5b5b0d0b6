format: 1
title: Starter bot
credits: An invented game, to be rewritten as yours.
currency: $
sources:
  rules: Starter rules
narrow: [mood]
