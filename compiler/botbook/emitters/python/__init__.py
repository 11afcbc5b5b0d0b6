"""The generator of Python engines."""
