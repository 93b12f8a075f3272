"""A SQL warehouse for evidence about code that machines wrote or repaired."""

import sys

from .moved import MovedModules

sys.meta_path.insert(0, MovedModules())
