"""The checked model of a game: all that the generators see."""
