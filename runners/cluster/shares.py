"""Cuts a stage's tasks into shares, and adds up what the workers say of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import fields, replace
from itertools import pairwise
from typing import Any, TypeVar

from lintlake.runners.tally import added_up, kind_of, leading_count
from lintlake.runners.workspace import Share, Work

T = TypeVar("T")
SHARES_PER_THREAD = 8  # so that one slow share keeps the others waiting only briefly
_THREADS_TO_COME = 8  # workers may join later


def cut(task_ids: Iterable[str], threads: int, worthwhile: int) -> dict[Share, int]:
    """Shares, with their numbers of tasks. More than `worthwhile` are made only to leave no thread idle.

    Together they hold every possible id, since what a removed task left behind must be cleared too.
    """
    ordered = sorted(task_ids)
    most = SHARES_PER_THREAD * max(threads, _THREADS_TO_COME)
    count = max(1, min(len(ordered), max(threads, min(worthwhile, most))))
    bounds = [len(ordered) * number // count for number in range(count + 1)]
    return {
        Share(ordered[start] if start else "", ordered[end] if end < len(ordered) else None): end - start
        for start, end in pairwise(bounds)
    }


def combined(shares: Iterable[Sequence[Work]]) -> list[Work]:
    """The lines that one run on all the tasks would give, from those of the shares, in their order."""
    return [_total(alike) for alike in _grouped(shares, lambda work: (work.stage, work.subject, work.what))]


def _total(lines: list[Work]) -> Work:
    counted = [field.name for field in fields(Work) if field.type is int]
    counts: dict[str, Any] = {name: sum(getattr(line, name) for line in lines) for name in counted}
    notes = [added_up(alike) for alike in _grouped((line.notes for line in lines), kind_of)]
    return replace(lines[0], notes=tuple(sorted(notes, key=lambda note: -leading_count(note))), **counts)


def _grouped(lists: Iterable[Sequence[T]], kind: Callable[[T], Hashable]) -> list[list[T]]:
    """A list may lack some kinds, so a new one goes before the next of its list that is already known."""
    groups: dict[Hashable, list[T]] = defaultdict(list)
    order: list[Hashable] = []
    for items in lists:
        place = len(order)
        for item in reversed(items):
            if kind(item) in groups:
                place = order.index(kind(item))
            else:
                order.insert(place, kind(item))
            groups[kind(item)].append(item)
    return [groups[key] for key in order]
