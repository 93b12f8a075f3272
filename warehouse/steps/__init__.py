"""What the dbt Python models run: they read tables, call `analysis`, and return a table."""
