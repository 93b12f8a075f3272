"""Compares two subjects' counts on the same tasks, for many smells at once."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from lintlake.analysis.statistics.bootstrap import Floats, affordable_resamples, increase_interval
from lintlake.analysis.statistics.signed_rank import signed_ranks

Numbers = NDArray[np.integer]
_CELLS_AT_ONCE = 2**22
_COLUMNS_AT_ONCE = 256
_CELLS_KEPT_DENSE = 2**18  # slicing a sparse table costs more than a small one's statistics


class SmellCounts:
    """A subject's count for each task and smell. Most are 0, and are not given."""

    def __init__(self, tasks: Numbers, smells: Numbers, counts: Floats) -> None:
        shape = (tasks.max(initial=0) + 2, smells.max(initial=0) + 2)  # an empty last row and column
        if shape[0] * shape[1] > _CELLS_KEPT_DENSE:
            self._counts = scipy.sparse.csr_array((counts, (tasks, smells)), shape=shape)
        else:
            self._counts = np.zeros(shape)
            self._counts[tasks, smells] = counts

    def block(self, tasks: Numbers, smells: Numbers, withouts: Numbers) -> Floats:
        last_task, last_smell = (size - 1 for size in self._counts.shape)
        cells = self._counts[np.minimum(tasks, last_task)][:, np.minimum([*smells, *withouts], last_smell)]
        whole, part = np.hsplit(cells if isinstance(cells, np.ndarray) else cells.toarray(), 2)
        return np.where(np.abs(whole - part) < 1e-9, 0, whole - part)


class Question(NamedTuple):
    own: SmellCounts
    other: SmellCounts
    tasks: Numbers
    smells: Numbers
    withouts: Numbers  # a smell to take away from each; 0 is none
    sizes: Floats | None  # each task's lines on the two sides, for a rate per line


def answer_all(questions: list[Question], seed: int, resamples: int) -> Floats:
    """For each question's smells: the rate's interval, the p-value, the effect size and the differing tasks.

    It is quickest when questions on equally many tasks follow each other, since they share their draws.
    """
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        runs = (list(run) for _, run in groupby(questions, lambda question: len(question.tasks)))
        answers = pool.map(lambda run: [_answer(batch, seed, resamples) for batch in _batches(run)], runs)
        return np.vstack([batch for run in answers for batch in run])


def _batches(questions: list[Question]) -> Iterator[list[Question]]:
    """Joins narrow questions and splits wide ones, in order, so that memory stays bounded."""
    width = max(1, min(_COLUMNS_AT_ONCE, _CELLS_AT_ONCE // len(questions[0].tasks)))
    batch: list[Question] = []
    for question in questions:
        for start in range(0, len(question.smells), width):
            columns = slice(start, start + width)
            part = question._replace(smells=question.smells[columns], withouts=question.withouts[columns])
            is_full = sum(len(held.smells) for held in (*batch, part)) > width
            if batch and (is_full or part.sizes is not None or batch[0].sizes is not None):
                yield batch
                batch = []
            batch.append(part)
    yield batch


def _answer(batch: list[Question], seed: int, resamples: int) -> Floats:
    own = np.hstack([part.own.block(part.tasks, part.smells, part.withouts) for part in batch])
    other = np.hstack([part.other.block(part.tasks, part.smells, part.withouts) for part in batch])
    sizes = batch[0].sizes
    low, high = increase_interval(own, other, seed, affordable_resamples(len(own), resamples), sizes)
    if sizes is not None:
        has_lines = sizes.all(axis=1)
        own, other = (
            100 * own[has_lines] / sizes[has_lines, :1],
            100 * other[has_lines] / sizes[has_lines, 1:],
        )
    test = signed_ranks(own - other)
    p_values = [float(f"{p_value:.10g}") for p_value in test.p_value]
    return np.column_stack([low, high, p_values, test.rank_biserial, test.n_differing])
