"""One generator per output."""
