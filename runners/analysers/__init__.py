"""Runs static analysers on many solutions at once, so that none affects another."""
