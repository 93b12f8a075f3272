"""A made-up library with fifteen bugs, for lintlake's demo."""
