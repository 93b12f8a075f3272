"""What `lintlake paper` writes: numbers, methods, results and threats, and a document that holds them."""
