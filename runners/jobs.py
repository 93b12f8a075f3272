"""Runs pieces of work side by side, with a progress bar."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

from lintlake.runners.processes import stopping_all
from lintlake.study.progress import progress_bar

T = TypeVar("T")
R = TypeVar("R")


def in_parallel(
    description: str,
    perform: Callable[[T], R],
    items: Sequence[T],
    jobs: int,
    size: Callable[[T], int] = lambda _: 1,
) -> list[R]:
    """Results in the items' order. The first error, or Ctrl-C, stops the rest."""
    with progress_bar(description, sum(map(size, items))) as advance, ThreadPoolExecutor(jobs) as pool:
        futures = {pool.submit(perform, item): item for item in items}
        try:
            for future in as_completed(futures):
                future.result()
                advance(size(futures[future]))
        except BaseException:
            with stopping_all():
                pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]
