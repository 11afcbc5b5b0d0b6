"""All file access: finding, loading and building a project."""
