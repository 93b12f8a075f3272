"""Applies patches to their repositories, and analyses the files that they change."""
