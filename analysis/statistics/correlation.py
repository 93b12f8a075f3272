"""Pearson's and Spearman's correlation, or why there is none."""

from typing import NamedTuple

import numpy as np
from scipy import stats

from lintlake.analysis.statistics.bootstrap import Floats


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
    results = (*stats.pearsonr(x, y), *stats.pearsonr(stats.rankdata(x), stats.rankdata(y)))
    # The last digits depend on the processor.
    pearson, pearson_p, spearman, spearman_p = (float(f"{result:.10g}") for result in results)
    return Correlation(pearson, pearson_p, spearman, spearman_p)
