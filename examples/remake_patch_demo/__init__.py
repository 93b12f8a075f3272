"""Makes the demo of patches again, with git and Ruff."""
