"""Opens, locks and builds the DuckDB file."""
