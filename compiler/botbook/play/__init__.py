"""Runs any bot through a whole game at the table."""
