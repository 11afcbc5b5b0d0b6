"""Rewrites a model into another that still runs, and plays the same."""
