"""The generated engines of the bundled games."""
