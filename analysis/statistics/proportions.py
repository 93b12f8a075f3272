"""Intervals for a rate that is pooled over tasks, and for the paired difference of two such rates."""

from typing import NamedTuple

import numpy as np
import scipy

from lintlake.analysis.statistics.bootstrap import (
    Floats,
    affordable_resamples,
    percentile_interval,
    resampled_sums,
)
from lintlake.analysis.statistics.signed_rank import signed_ranks

Interval = tuple[float, float]


class Difference(NamedTuple):
    ci_low: float
    ci_high: float
    p_value: float


class PairedIntervals(NamedTuple):
    ci_low: float | None
    ci_high: float | None
    other_ci_low: float | None
    other_ci_high: float | None
    difference_ci_low: float | None = None
    difference_ci_high: float | None = None
    p_value: float | None = None


def wilson_interval(rate: float, n: int) -> Interval:
    """The 95% score interval of a share of `n` independent trials."""
    z = float(scipy.special.ndtri(0.975))
    spread = z * (rate * (1 - rate) / n + z**2 / (4 * n**2)) ** 0.5
    low, high = ((rate + z**2 / (2 * n) + side * spread) / (1 + z**2 / n) for side in (-1, 1))
    return (0.0 if rate == 0 else low), (1.0 if rate == 1 else high)


def rate_interval(hits: Floats, totals: Floats, seed: int, resamples: int) -> Interval:
    """The 95% interval of `sum(hits) / sum(totals)`, with one entry per task.

    Resampling cannot show a failure that the sample lacks, and would call 12 of 12 certain. So with
    fewer than five tasks on either side of the rate, the interval is at least Wilson's for that many tasks.
    """
    low, high = _resampled_interval(hits, totals, seed, resamples)
    if min(np.count_nonzero(hits), np.count_nonzero(totals - hits)) < 5:
        floor, ceiling = wilson_interval(float(hits.sum() / totals.sum()), len(totals))
        low, high = min(low, floor), max(high, ceiling)
    return low, high


def rate_difference(own: Floats, other: Floats, totals: Floats, seed: int, resamples: int) -> Difference:
    """`own` minus `other`, over the same totals, with Wilcoxon's test of the tasks' differences."""
    low, high = _resampled_interval(own - other, totals, seed, resamples)
    if np.count_nonzero(own - other) < 5:
        # Tasks on which the two differ may be this common and still not be in the sample.
        unseen, difference = wilson_interval(0, len(totals))[1], float((own - other).sum() / totals.sum())
        low, high = max(-1, min(low, difference - unseen)), min(1, max(high, difference + unseen))
    return Difference(low, high, float(signed_ranks((own - other)[:, None]).p_value[0]))


def paired_intervals(
    own: Floats | None, other: Floats | None, totals: Floats, seed: int, resamples: int
) -> PairedIntervals:
    """Of each side that is given, and of their difference if both are."""
    low, high = (None, None) if own is None else rate_interval(own, totals, seed, resamples)
    other_low, other_high = (None, None) if other is None else rate_interval(other, totals, seed, resamples)
    if own is None or other is None:
        return PairedIntervals(low, high, other_low, other_high)
    difference = rate_difference(own, other, totals, seed, resamples)
    return PairedIntervals(low, high, other_low, other_high, *difference)


def _resampled_interval(hits: Floats, totals: Floats, seed: int, resamples: int) -> Interval:
    n_tasks = len(totals)
    sums = resampled_sums(np.column_stack([hits, totals]), seed, affordable_resamples(n_tasks, resamples))
    low, high = percentile_interval(sums[:, :1] / sums[:, 1:], n_tasks)
    return float(low[0]), float(high[0])
