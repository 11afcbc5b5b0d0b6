"""The language server.

Only `server`, `features`, `document` and `positions` know the protocol.
"""
