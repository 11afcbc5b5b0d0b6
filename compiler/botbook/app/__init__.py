"""The phone app: what it must know of a game, and its files."""
