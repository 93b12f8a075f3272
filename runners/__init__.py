"""Runs analysers, tests, models and repair tools, and writes their output into the study folder."""
