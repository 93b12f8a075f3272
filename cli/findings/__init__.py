"""Results in words, for the report and the paper."""
