"""Intervals, tests and correlations, over arrays with one row per task."""
