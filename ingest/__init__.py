"""Reads a study folder into the `raw` schema."""
