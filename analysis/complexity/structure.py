"""What each language's walker yields."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass
class Complexity:
    """The measures of one function."""

    start_byte: int
    cyclomatic: int
    cognitive: int = 0
    nesting: int = 0


class Structure(NamedTuple):
    functions: list[Complexity]
    classes: int
    methods: int
    fields: int
    public_fields: int
