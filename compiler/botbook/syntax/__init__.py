"""From the bytes that users typed to trees whose shape the schemas vouch for."""
