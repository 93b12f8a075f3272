"""Finds, installs and starts outside tools."""
