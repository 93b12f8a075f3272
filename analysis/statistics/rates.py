"""Compares two subjects' counts on the same tasks, for many smells at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lintlake.analysis.statistics.bootstrap import Floats, affordable_resamples, increase_interval
from lintlake.analysis.statistics.signed_rank import signed_ranks

Numbers = NDArray[np.integer]
_CELLS_AT_ONCE = 2**23


class Question(NamedTuple):
    tasks: Numbers
    smells: Numbers
    withouts: Numbers  # a smell to take away from each; 0 is none
    sizes: Floats | None  # each task's lines on the two sides, for a rate per line


class SmellCounts:
    """A subject's count for each task and smell. Most are 0, and are not given."""

    def __init__(self, tasks: Numbers, smells: Numbers, counts: Floats) -> None:
        shape = (tasks.max(initial=0) + 2, smells.max(initial=0) + 2)  # an empty last row and column
        self._counts = sparse.csr_array((counts, (tasks, smells)), shape=shape)

    def block(self, tasks: Numbers, smells: Numbers, withouts: Numbers) -> Floats:
        last_task, last_smell = (size - 1 for size in self._counts.shape)
        rows = self._counts[np.minimum(tasks, last_task)]
        whole, part = np.hsplit(rows[:, np.minimum([*smells, *withouts], last_smell)].toarray(), 2)
        return np.where(np.abs(whole - part) < 1e-9, 0, whole - part)


def compare_sides(
    own: SmellCounts, other: SmellCounts, question: Question, seed: int, resamples: int
) -> Floats:
    """For each smell: the increase rate's interval, the p-value, the effect size and the differing tasks."""
    tasks, smells, withouts, sizes = question
    resamples, step = affordable_resamples(len(tasks), resamples), max(1, _CELLS_AT_ONCE // len(tasks))
    results = []
    for start in range(0, len(smells), step):
        columns = smells[start : start + step], withouts[start : start + step]
        counts, others = own.block(tasks, *columns), other.block(tasks, *columns)
        low, high = increase_interval(counts, others, seed, resamples, sizes)
        if sizes is not None:
            has_lines = sizes.all(axis=1)
            counts, others = (
                100 * side[has_lines] / sizes[has_lines, n, None] for n, side in enumerate((counts, others))
            )
        test = signed_ranks(counts - others)
        p_values = [float(f"{p:.10g}") for p in test.p_value]
        results.append(np.column_stack([low, high, p_values, test.rank_biserial, test.n_differing]))
    return np.vstack(results)
