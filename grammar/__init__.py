"""The grammar of rule files and the schemas of everything that users type."""
