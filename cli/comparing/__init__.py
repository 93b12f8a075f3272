"""The forms in which `lintlake compare` prints a change."""
