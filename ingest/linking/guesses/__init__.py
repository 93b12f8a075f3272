"""What is inferred from names and places, where no record, list of files or exact path says it."""
