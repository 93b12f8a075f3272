"""`reuse_speed` on all of HumanEval's tasks."""

from collections.abc import Iterator

from ratios import Ratio
from reuse_speed import measure as measure_tasks


def measure() -> Iterator[Ratio]:
    return measure_tasks(None)
