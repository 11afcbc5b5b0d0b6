"""botbook: a rules-as-data compiler for board-game solo opponents."""
