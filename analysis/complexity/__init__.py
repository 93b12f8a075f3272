"""Walks a syntax tree for its branches and classes."""
