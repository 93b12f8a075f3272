"""One descriptor for each language, and their registry."""
