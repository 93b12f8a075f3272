"""Fast readers for large reports, and for many small ones. What they cannot read exactly, they hand back."""
