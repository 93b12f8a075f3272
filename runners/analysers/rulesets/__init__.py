"""The default rule sets, which enable exactly the smell taxonomy's rules."""
