"""Pearson's and Spearman's correlation, or why there is none."""

from typing import NamedTuple

import numpy as np
import scipy

from lintlake.analysis.statistics.bootstrap import Floats
from lintlake.analysis.statistics.signed_rank import average_ranks


class Correlation(NamedTuple):
    pearson: float | None = None
    pearson_p_value: float | None = None
    spearman: float | None = None
    spearman_p_value: float | None = None
    why_no_statistics: str | None = None


def correlate(x: Floats, y: Floats) -> Correlation:
    x, y = np.round(x, 11), np.round(y, 11)  # equal means must tie
    if len(x) < 3:
        return Correlation(why_no_statistics="fewer than 3 points")
    if np.ptp(x) == 0 or np.ptp(y) == 0:
        return Correlation(why_no_statistics="one of the two does not vary")
    results = (*_pearson(x, y), *_pearson(average_ranks(x), average_ranks(y)))
    # The last digits depend on the processor.
    pearson, pearson_p, spearman, spearman_p = (float(f"{result:.10g}") for result in results)
    return Correlation(pearson, pearson_p, spearman, spearman_p)


def _pearson(x: Floats, y: Floats) -> tuple[float, float]:
    """r and its two-sided p-value, rounded at each step as `scipy.stats.pearsonr` rounds them."""
    r = float(np.clip(_standardised(x) @ _standardised(y), -1, 1))
    shape = len(x) / 2 - 1
    return r, 2 * scipy.special.betaincc(shape, shape, (abs(r) + 1) / 2)


def _standardised(values: Floats) -> Floats:
    """With a mean of 0 and a length of 1."""
    deviations: Floats = values - values.mean()
    largest = np.abs(deviations).max()
    return deviations / float(largest * np.linalg.norm(deviations / largest, axis=0))
