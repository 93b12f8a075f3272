"""Finished tables: the one definition that the report, the paper and `export --finished` share."""
