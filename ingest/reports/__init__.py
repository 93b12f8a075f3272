"""Readers of analyser reports and test results, one module per format."""
