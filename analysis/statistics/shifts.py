"""Whether a repair moved a code metric: the tests of the repair paper's section III-F."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy

from lintlake.analysis.statistics.bootstrap import Floats
from lintlake.analysis.statistics.normality import normality_statistic
from lintlake.analysis.statistics.signed_rank import signed_ranks

_FEWEST_FOR_NORMALITY = 8


class Shift(NamedTuple):
    """None where a test is undefined."""

    normality_statistic: float | None
    normality_p_value: float | None
    delta_normality_p_value: float | None
    wilcoxon_statistic: float | None = None
    p_value: float | None = None
    task_p_value: float | None = None
    mean_signed_rank: float | None = None
    effect_size: float | None = None


def metric_shift(before: Floats, after: Floats, tasks: Sequence[str]) -> Shift:
    """One entry per file. Files of one task share its id."""
    deltas = after - before
    shift = Shift(*_normality(before), _normality(deltas)[1])
    if not deltas.any():
        return shift
    n_differing, positive, negative, p_value, effect = (float(v[0]) for v in signed_ranks(deltas[:, None]))
    _, task = np.unique(tasks, return_inverse=True)
    task_deltas = np.bincount(task, deltas) / np.bincount(task)
    return shift._replace(
        wilcoxon_statistic=min(positive, negative),
        p_value=p_value,
        task_p_value=float(signed_ranks(task_deltas[:, None]).p_value[0]),
        mean_signed_rank=(positive - negative) / max(n_differing, 1),
        effect_size=effect,
    )


def _normality(values: Floats) -> tuple[float | None, float | None]:
    if len(values) < _FEWEST_FOR_NORMALITY or np.ptp(values) == 0:
        return None, None
    statistic = normality_statistic(values)
    return (statistic, float(scipy.special.chdtrc(2, statistic))) if np.isfinite(statistic) else (None, None)
