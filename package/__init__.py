"""A SQL warehouse for evidence about code that machines wrote or repaired."""

import sys

from .moved import MovedModules
from .notebook import connect, query, questions

__all__ = ["connect", "query", "questions"]

sys.meta_path.insert(0, MovedModules())
