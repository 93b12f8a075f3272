"""The `lintlake` command."""
