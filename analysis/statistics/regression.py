"""A Poisson regression of solutions' counts on their side, with errors that are clustered by task."""

import warnings
from typing import NamedTuple

import numpy as np
import scipy

from lintlake.analysis.statistics.bootstrap import Floats

# An exact fit leaves only rounding in both the estimate and its error, and their ratio would be noise.
_LEAST_ERROR = 1e-7
# Beyond this log of a ratio, a coefficient is on its way to infinity.
_LARGEST_COEFFICIENT = 20


class Solutions(NamedTuple):
    """One entry for each solution."""

    task: Floats  # numbered from 0, without gaps
    is_own: Floats  # 0 for the baseline's
    loc: Floats
    n_violations: Floats
    n_samples: Floats  # of its task and side


class RateRatio(NamedTuple):
    ratio: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    p_value: float | None = None
    length_exponent: float | None = None


def rate_ratio(solutions: Solutions, *, at_equal_length: bool) -> RateRatio:
    """The subject's expected count over the baseline's. Every field is None where the fit fails.

    Each task and side weighs the same, so without length the ratio is that of the two VS. The logarithm of
    length is a covariate: as an offset, it would assume that twice the lines bring twice the findings.
    """
    from statsmodels.genmod.families import Poisson
    from statsmodels.genmod.generalized_linear_model import GLM

    columns = [np.ones(len(solutions.task)), solutions.is_own]
    if at_equal_length:
        columns.append(np.log(solutions.loc) - np.log(solutions.loc).mean())
    design, weights = np.column_stack(columns), 1 / solutions.n_samples
    model = GLM(solutions.n_violations, design, family=Poisson(), var_weights=weights)
    with warnings.catch_warnings(action="ignore"):  # it warns of exact fits, which are sound
        try:
            fit = model.fit(tol_criterion="params")
        except ValueError:  # its weights overflowed
            return RateRatio()
    if not fit.converged or np.abs(fit.params).max() > _LARGEST_COEFFICIENT:
        return RateRatio()
    steps = _steps_without_each_task(
        solutions.task,
        design,
        model.score_obs(fit.params, scale=1),
        model.hessian_factor(fit.params, scale=1),
    )
    if steps is None:
        return RateRatio()
    estimate, freedom = round(fit.params[1], 9), len(steps) - 1
    error = max(np.sqrt(np.sum(steps[:, 1] ** 2)), _LEAST_ERROR)
    margin = scipy.special.stdtrit(freedom, 0.975) * error
    if margin > _LARGEST_COEFFICIENT:
        return RateRatio()
    p_value = 2 * scipy.special.stdtr(freedom, -abs(estimate) / error)
    results = [*np.exp([estimate, estimate - margin, estimate + margin]), p_value, *fit.params[2:]]
    # The last digits depend on the processor.
    return RateRatio(*(float(f"{result:.7g}") for result in results))


def _steps_without_each_task(
    tasks: Floats, design: Floats, scores: Floats, curvatures: Floats
) -> Floats | None:
    """How far each task moves the coefficients; None if one of them rests on a single task.

    Their squares sum to Mancl and DeRouen's clustered variance. The plain one, which is all that statsmodels'
    GLM offers, is too small where a few long tasks hold many of the findings.
    """
    n_tasks, n_coefficients = int(tasks.max()) + 1, design.shape[1]
    task_scores = np.zeros((n_tasks, n_coefficients))
    task_information = np.zeros((n_tasks, n_coefficients, n_coefficients))
    np.add.at(task_scores, tasks.astype(int), scores)
    np.add.at(task_information, tasks.astype(int), np.einsum("i,ij,ik->ijk", curvatures, design, design))
    of_the_others = task_information.sum(axis=0) - task_information
    if np.linalg.cond(of_the_others).max() > 1e10:
        return None
    return np.asarray(np.linalg.solve(of_the_others, task_scores[:, :, None])[:, :, 0], dtype=float)
