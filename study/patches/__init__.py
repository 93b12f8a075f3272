"""Patches to repositories: finding them and their published results, and what applying them left."""
