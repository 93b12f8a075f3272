"""Compares two sides' means over tasks, for many measures at once. A task may lack one side."""

from typing import NamedTuple

import numpy as np
import scipy

from lintlake.analysis.statistics.bootstrap import (
    Floats,
    affordable_resamples,
    percentile_interval,
    resampled_sums,
)
from lintlake.analysis.statistics.counts import room_for_unseen


class ComparedMeans(NamedTuple):
    """Each has one entry for each of the k measures. NaN is unknown."""

    ci_low: Floats  # of the increase rate
    ci_high: Floats
    difference_ci_low: Floats  # known only where every task has both sides
    difference_ci_high: Floats
    p_value: Floats


def compare_means(
    own: Floats, other: Floats, least_variance: Floats, seed: int, resamples: int
) -> ComparedMeans:
    """`own` and `other` are `[n_tasks, k]`, with NaN where a task lacks that side.

    A task is resampled with whichever sides it has. `least_variance` is explained at `equal_means_p_value`.
    """
    has_own, has_other = ~np.isnan(own), ~np.isnan(other)
    resamples = affordable_resamples(len(own), resamples)
    sums = resampled_sums(np.nan_to_num(np.hstack([own, other, has_own, has_other])), seed, resamples)
    own_sums, other_sums, n_own, n_other = np.hsplit(sums, 4)
    n_on_smaller_side = int(min(has_own.sum(axis=0).min(), has_other.sum(axis=0).min()))
    with np.errstate(divide="ignore", invalid="ignore"):
        increase = percentile_interval((own_sums / n_own) / (other_sums / n_other) - 1, n_on_smaller_side)
    ends = np.array([*increase, *_difference_interval(own - other, seed, resamples)])
    # The last digits of a matrix product depend on the processor.
    ci_low, ci_high, difference_low, difference_high = np.round(ends, 10)
    p_value = equal_means_p_value(own, other, least_variance)
    return ComparedMeans(ci_low, ci_high, difference_low, difference_high, p_value)


def _difference_interval(differences: Floats, seed: int, resamples: int) -> tuple[Floats, Floats]:
    """The symmetric studentised bootstrap's, since percentiles cover differences of counts too seldom."""
    n_tasks, mean = len(differences), differences.mean(axis=0)
    centred = np.round(differences - mean, 9)
    sums = resampled_sums(np.hstack([centred, centred**2]), seed, resamples)
    shifts, squares = np.hsplit(sums / n_tasks, 2)
    spread, resampled_variances = centred.std(axis=0), squares - shifts**2
    # A resample of equal differences has no spread of its own, and keeps the sample's.
    scales = spread / np.sqrt(np.where(resampled_variances > 1e-9, resampled_variances, spread**2 + 1e-18))
    margin = np.maximum(np.quantile(np.abs(shifts) * scales, 0.95, axis=0), room_for_unseen(differences))
    return mean - margin, mean + margin


def equal_means_p_value(own: Floats, other: Floats, least_variance: Floats) -> Floats:
    """A two-sided score test: the difference of the means, over the root of its tasks' squared parts.

    Wilcoxon's test needs symmetric differences, and one sample less the mean of nine is skewed even where
    nothing differs. A side with few samples may also show none of a rare smell, and so no variance. Hence
    the variance is at least that of shuffling the sides: `least_variance`, which is summed over the tasks
    with both, and for each other task the variance of all values.
    """
    has_own, has_other = ~np.isnan(own), ~np.isnan(other)
    own_weights, other_weights = has_own / has_own.sum(axis=0), has_other / has_other.sum(axis=0)
    pooled = np.vstack([own, other])
    mean = np.nanmean(pooled, axis=0)
    parts = np.round(
        own_weights * np.nan_to_num(own - mean) - other_weights * np.nan_to_num(other - mean), 13
    )
    lone_weights = np.where(has_own & has_other, 0, own_weights + other_weights)
    shuffled = least_variance * own_weights.max(axis=0) * other_weights.max(axis=0)
    shuffled += np.nanvar(pooled, axis=0) * np.sum(lone_weights**2, axis=0)
    variance = np.maximum(np.sum(parts**2, axis=0), shuffled)
    score = np.abs(parts.sum(axis=0)) / np.sqrt(np.where(variance > 0, variance, 1))
    # A few tasks that all lean one way are no less likely than as many equal tosses of a coin.
    least = np.minimum(1, 2.0 ** (1 - np.count_nonzero(parts, axis=0)))
    return np.array([float(f"{p:.10g}") for p in np.maximum(2 * scipy.special.ndtr(-score), least)])
