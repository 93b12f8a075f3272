"""The illustrative study that `lintlake demo` copies."""
