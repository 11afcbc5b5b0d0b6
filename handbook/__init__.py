"""The bundled games, as rule files."""
