"""JavaScript that is copied out: the fixed part of an engine, a game in progress, and the app."""
