"""Compiles solutions and runs tests on them, in a sandbox."""
