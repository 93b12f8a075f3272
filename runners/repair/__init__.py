"""Makes a repaired subject from copies of another subject's code."""
