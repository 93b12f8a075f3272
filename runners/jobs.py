"""Runs pieces of work side by side, with a progress bar."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextvars import copy_context
from typing import TypeVar

from lintlake.runners.processes import raise_if_stopping, stopped_by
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
    stop, has_failed = threading.Event(), threading.Event()

    def unless_stopped(item: T) -> R:
        if has_failed.is_set():
            stop.wait()  # for the loop below to meet that error, which stopping earlier would hide
        with stopped_by(stop):
            raise_if_stopping()
            try:
                return perform(item)
            except BaseException:
                has_failed.set()
                raise

    with progress_bar(description, sum(map(size, items))) as advance, ThreadPoolExecutor(jobs) as pool:
        try:
            # The context holds whatever else may stop this work.
            futures = {pool.submit(copy_context().run, unless_stopped, item): item for item in items}
            for future in as_completed(futures):
                future.result()
                advance(size(futures[future]))
        except BaseException:
            stop.set()
            pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]
