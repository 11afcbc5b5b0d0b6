format: 1
title: The raider
currency: $
sources:
  rules: Raider rules
narrow: [mood]
