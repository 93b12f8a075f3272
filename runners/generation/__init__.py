"""Asks models to write and to mend code."""
