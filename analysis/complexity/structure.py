"""What each language's walker yields."""

from typing import NamedTuple


class Complexity(NamedTuple):
    """The measures of one function."""

    name: str
    start_byte: int
    cyclomatic: int
    cognitive: int
    nesting: int


class Structure(NamedTuple):
    functions: list[Complexity]
    classes: int
    methods: int
    fields: int
    public_fields: int
