"""The JavaScript back end. It prints a plan, and gives nothing a meaning of its own."""
