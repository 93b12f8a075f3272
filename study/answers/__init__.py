"""Readers of code and model output that is stored as records."""
