"""The statistics of contrasts, on simulated studies whose truth is known. `pytest -s` prints the figures."""

import numpy as np
import pytest
from scipy import stats

from lintlake.analysis.statistics.means import compare_means, equal_means_p_value
from lintlake.analysis.statistics.regression import RateRatio, Solutions, rate_ratio

N_STUDIES = 2000
N_REGRESSIONS = 1000


def assert_covers(name, low, high, truth):
    share = np.mean((np.array(low) <= truth) & (truth <= np.array(high)))
    print(f"{name}: {share:.1%}")
    assert 0.93 <= share <= 0.97


def overdispersed(generator, mean):
    return generator.poisson(mean * generator.gamma(2, 1 / 2, mean.shape)).astype(float)


def compared(own, other):
    return compare_means(own, other, np.zeros(own.shape[1]), 0, 1000)


@pytest.mark.parametrize("n_tasks", [40, 200])
def test_a_contrast_of_counts_is_covered(n_tasks):
    """Two strata, one of them three times as smelly, and a true increase of 50% in both."""
    generator = np.random.default_rng(1)
    size = generator.lognormal(1, 0.8, (n_tasks, N_STUDIES))
    own, other = (
        np.mean([overdispersed(generator, effect * stratum * size) for stratum in (1, 3)], axis=0)
        for effect in (1.5, 1)
    )
    found = compared(own, other)
    assert_covers("counts, increase", found.ci_low, found.ci_high, 0.5)
    truth = 0.5 * 2 * np.exp(1 + 0.8**2 / 2)
    assert_covers("counts, difference", found.difference_ci_low, found.difference_ci_high, truth)


@pytest.mark.parametrize("n_tasks", [40, 200])
def test_a_contrast_of_shares_is_covered(n_tasks):
    """Five samples against one, on tasks of every difficulty: 50% against 40%."""
    generator = np.random.default_rng(2)
    ease = generator.beta(1, 1, (n_tasks, N_STUDIES))
    found = compared(generator.binomial(5, ease) / 5, generator.binomial(1, 0.8 * ease).astype(float))
    assert_covers("shares, increase", found.ci_low, found.ci_high, 0.25)
    assert_covers("shares, difference", found.difference_ci_low, found.difference_ci_high, 0.1)


@pytest.mark.parametrize("n_tasks", [40, 200])
@pytest.mark.parametrize("n_samples", [1, 5])
def test_the_increase_of_incorrect_code_is_covered(n_tasks, n_samples):
    """Tasks of every difficulty, whose incorrect samples have 50% more findings."""
    generator, shape = np.random.default_rng(3), (n_tasks, N_STUDIES)
    passed = generator.random((n_samples, *shape)) < generator.beta(1.2, 0.8, shape)
    counts = overdispersed(generator, generator.lognormal(1.5, 0.6, shape) * np.where(passed, 1, 1.5))
    with np.errstate(invalid="ignore"):
        own, other = ((counts * side).sum(axis=0) / side.sum(axis=0) for side in (~passed, passed))
    # As in a build, only studies whose smaller sides are of one size are resampled together.
    sizes = np.minimum(passed.any(axis=0).sum(axis=0), (~passed).any(axis=0).sum(axis=0))
    ends = [compared(own[:, sizes == size], other[:, sizes == size])[:2] for size in np.unique(sizes)]
    assert_covers("incorrect code", *np.hstack(ends), 0.5)


def test_one_sample_against_nine_is_no_difference_although_wilcoxon_finds_one():
    """An outcome that 5% of the solutions have, on 200 tasks."""
    samples = np.random.default_rng(4).binomial(1, 0.05, (10, 200, N_STUDIES)).astype(float)
    own, other = samples[0], samples[1:].mean(axis=0)
    shuffled = (samples.var(axis=0, ddof=1) * (1 + 1 / 9)).sum(axis=0)
    false_alarms = np.mean(equal_means_p_value(own, other, shuffled) < 0.05)
    by_ranks = np.mean(stats.wilcoxon(own - other, method="approx").pvalue < 0.05)
    print(f"false alarms: {false_alarms:.1%}, and Wilcoxon's {by_ranks:.1%}")
    assert false_alarms <= 0.06 < by_ranks


def test_a_rare_smell_that_few_incorrect_tasks_lack_is_no_difference():
    own, other = np.full((2, 300, 1), np.nan)
    own[:12], other[12:] = 0, (np.arange(288) % 10 == 0)[:, None]
    assert equal_means_p_value(own, other, np.zeros(1)) > 0.2  # Fisher's exact test gives 0.6


def test_single_verdicts_get_mcnemars_test_and_four_tasks_prove_nothing():
    own = np.array([[1.0] * 30 + [0] * 70, [1] * 4 + [0] * 96, [1] * 100]).T
    other = np.array([[0.0] * 30 + [1] * 12 + [0] * 58, [0] * 100, [1] * 100]).T
    mcnemar = stats.chi2.sf((30 - 12) ** 2 / 42, 1)
    assert equal_means_p_value(own, other, np.zeros(3)) == pytest.approx([mcnemar, 2 / 2**4, 1])


def solutions_of(loc, counts):
    """From `[side, task]`, with the baseline first."""
    side, task = np.indices(np.shape(loc))
    return Solutions(*(np.ravel(values).astype(float) for values in (task, side, loc, counts, side * 0 + 1)))


def test_the_regressions_ratios_are_covered():
    """Code that is half as long again, and 30% smellier at equal length."""
    generator, n_tasks, side, fits = np.random.default_rng(5), 40, np.array([[0], [1]]), []
    for _ in range(N_REGRESSIONS):
        loc = generator.lognormal(3, 0.8, n_tasks) * 1.5**side * generator.lognormal(0, 0.3, (2, n_tasks))
        counts = overdispersed(generator, 0.4 * loc**0.8 * 1.3**side * generator.gamma(4, 1 / 4, n_tasks))
        fits.append([rate_ratio(solutions_of(loc, counts), at_equal_length=it)[1:3] for it in (False, True)])
    assert_covers("unadjusted ratio", *np.array(fits)[:, 0].T, 1.3 * 1.5**0.8)
    assert_covers("adjusted ratio", *np.array(fits)[:, 1].T, 1.3)


def test_counts_in_exact_proportion_to_length_show_no_difference():
    loc = np.arange(10, 60) * np.array([[1], [2]])
    fit = rate_ratio(solutions_of(loc, 3 * loc), at_equal_length=True)
    assert (fit.ratio, fit.p_value, fit.length_exponent) == pytest.approx((1, 1, 1), abs=1e-5)


@pytest.mark.parametrize("trouble", ["only the longest have findings", "one task shows what length does"])
def test_a_fit_that_cannot_be_trusted_gives_nothing(trouble):
    loc, counts = np.full((2, 40), 10), np.zeros((2, 40))
    if trouble == "only the longest have findings":
        loc[:, :8], counts[:, :8] = 20, 3
    else:
        loc[1], loc[0, 0], counts[:] = 20, 30, 1 + np.arange(40) % 3
    assert rate_ratio(solutions_of(loc, counts), at_equal_length=True) == RateRatio()
