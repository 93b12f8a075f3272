"""Paired differences between two sides' counts, per task and per 100 lines, for many counts at once."""

from typing import NamedTuple

import numpy as np

from lintlake.analysis.statistics.bootstrap import (
    Floats,
    affordable_resamples,
    percentile_interval,
    resampled_sums,
)
from lintlake.analysis.statistics.proportions import wilson_interval
from lintlake.analysis.statistics.signed_rank import signed_ranks


class Side(NamedTuple):
    counts: Floats  # [n_tasks, k]
    lines: Floats  # the same shape


class CountDifferences(NamedTuple):
    """Each has one entry for each of the k counts. NaN is unknown."""

    ci_low: Floats
    ci_high: Floats
    p_value: Floats
    per_100_lines_ci_low: Floats
    per_100_lines_ci_high: Floats


def room_for_unseen(differences: Floats) -> Floats:
    """How far an interval must reach on each side of the mean of each column of `differences[n_tasks, k]`.

    Resampling cannot show a difference that the sample lacks. So where fewer than five tasks differ, the
    interval has room for one finding in as many tasks as Wilson's interval allows to be unseen.
    """
    is_rare = np.count_nonzero(np.round(differences, 9), axis=0) < 5
    return np.where(is_rare, wilson_interval(0, len(differences))[1], 0)


def count_differences(own: Side, other: Side, seed: int, resamples: int) -> CountDifferences:
    """95% intervals of `own` minus `other`, and Wilcoxon's test of the tasks' differences."""
    n_tasks, differences = len(own.counts), own.counts - other.counts
    sums = resampled_sums(np.hstack([*own, *other]), seed, affordable_resamples(n_tasks, resamples))
    own_counts, own_lines, other_counts, other_lines = np.hsplit(sums, 4)
    low, high = percentile_interval((own_counts - other_counts) / n_tasks, n_tasks)
    mean, unseen = differences.mean(axis=0), room_for_unseen(differences)
    with np.errstate(divide="ignore", invalid="ignore"):
        per_line = percentile_interval(100 * (own_counts / own_lines - other_counts / other_lines), n_tasks)
    # With so few findings, an interval per line would claim a precision that nothing supports.
    has_findings = np.count_nonzero(own.counts + other.counts, axis=0) >= 5
    per_line_ends: Floats = np.where(has_findings, np.round(np.array(per_line), 10), np.nan)
    # The last digits of a matrix product depend on the processor.
    return CountDifferences(
        np.round(np.minimum(low, mean - unseen), 10),
        np.round(np.maximum(high, mean + unseen), 10),
        signed_ranks(differences).p_value,
        per_line_ends[0],
        per_line_ends[1],
    )
