"""What an edit changes, in the game's terms."""
