"""`bundle` and `verify`: a study in one archive, and the rebuild that checks it."""
