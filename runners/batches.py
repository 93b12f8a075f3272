"""Cuts work into batches, for a tool that is slow to start."""

import math
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")


def in_batches(items: list[T], *, largest: int, jobs: int, worth_a_process: int) -> list[list[T]]:
    """As few as `largest` allows, or one for each job if each is then worth a process. Order is kept."""
    count = len(items)
    parts = max(math.ceil(count / largest), min(jobs, count // worth_a_process))
    bounds = [count * part // parts for part in range(parts + 1)] if items else []
    return [items[start:end] for start, end in pairwise(bounds)]
