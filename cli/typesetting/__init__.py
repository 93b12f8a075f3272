"""Plain text and finished tables as LaTeX that fits the columns of ACM and IEEE."""
