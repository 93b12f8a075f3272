"""Writes tables for papers and other programs, with a manifest of where they came from."""
