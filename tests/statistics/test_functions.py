"""Our vectorised statistics against scipy's, and against rates that are known to be true."""

import subprocess
import sys

import numpy as np
import pytest
from scipy import stats

from lintlake.analysis.statistics.bootstrap import increase_interval, resampled_sums
from lintlake.analysis.statistics.correlation import correlate
from lintlake.analysis.statistics.normality import normality_statistic
from lintlake.analysis.statistics.rates import SmellCounts
from lintlake.analysis.statistics.signed_rank import average_ranks, signed_ranks


@pytest.mark.parametrize("n_pairs", [6, 10, 30, 50, 51, 400])
def test_p_values_are_scipys(n_pairs):
    generator = np.random.default_rng(n_pairs)
    untied = generator.normal(0.3, 1, n_pairs)
    tied = generator.integers(-3, 6, (2, n_pairs))
    columns = np.column_stack([untied, *tied])
    expected = [stats.wilcoxon(column).pvalue for column in columns.T]
    assert signed_ranks(columns).p_value == pytest.approx(expected)


@pytest.mark.parametrize("n_values", [8, 19, 500])
def test_ranks_and_the_test_of_normality_are_scipys(n_values):
    generator = np.random.default_rng(n_values)
    rows = np.array([generator.normal(size=n_values), generator.poisson(1, n_values), np.arange(n_values)])
    assert (average_ranks(rows) == stats.rankdata(rows, axis=1)).all()
    expected = stats.normaltest(rows, axis=1).statistic
    assert [normality_statistic(row) for row in rows] == pytest.approx(expected, rel=1e-12)


def test_the_python_models_load_nothing_slow_until_they_need_it():
    steps = "alignments, compared_means, file_measures, length_fits, rate_tests, series"
    script = f"import sys; from lintlake.warehouse.steps import {steps}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", script], text=True).split()
    assert not {"polars", "scipy.sparse", "scipy.special", "scipy.stats", "statsmodels"} & set(loaded)


@pytest.mark.parametrize("last_task", [3, 1_000_000], ids=["dense", "sparse"])
def test_counts_that_were_not_given_are_zero(last_task):
    counts = SmellCounts(np.array([0, 0, last_task]), np.array([1, 2, 1]), np.array([5.0, 2, 1]))
    block = counts.block(np.array([0, 1, last_task, last_task + 9]), np.array([1, 1, 7]), np.array([0, 2, 0]))
    assert block.tolist() == [[5, 3, 0], [0, 0, 0], [1, 1, 0], [0, 0, 0]]


def test_four_differences_among_many_zeros_are_not_significant():
    result = signed_ranks(np.array([[1.0]] * 4 + [[0.0]] * 96))
    assert (result.p_value[0], result.rank_biserial[0], result.n_differing[0]) == (2 / 2**4, 1, 4)


def test_effect_size_weighs_ranks_and_float_noise_is_no_difference():
    result = signed_ranks(np.array([[1, 0.1 + 0.2 - 0.3], [-2, 0], [3, 0], [0, 0]]))
    assert result.rank_biserial == pytest.approx([(4 - 2) / 6, 0])
    assert result.p_value[1] == 1


def test_a_resample_keeps_its_size_and_ignores_other_columns():
    values = np.column_stack([np.ones(7), np.arange(7.0)])
    sums = resampled_sums(values, 3, 500)
    assert (sums[:, 0] == 7).all()
    assert (sums[:, 1:] == resampled_sums(values[:, 1:], 3, 500)).all()
    assert (sums != resampled_sums(values, 4, 500)).any()


def test_the_interval_is_near_scipys_paired_bootstrap():
    generator = np.random.default_rng(0)
    size = generator.lognormal(1.5, 0.8, 800)
    own, other = generator.poisson(1.4 * size), generator.poisson(size)
    expected = stats.bootstrap(
        (own, other),
        lambda a, b, axis: a.sum(axis) / b.sum(axis) - 1,
        paired=True,
        method="percentile",
        rng=generator,
    ).confidence_interval
    low, high = increase_interval(own[:, None], other[:, None], 0, 10_000)
    assert (low[0], high[0]) == pytest.approx(tuple(expected), abs=0.003)


def test_a_baseline_with_one_smelly_task_gives_no_interval():
    low, high = increase_interval(np.ones((30, 1)), np.eye(30)[:, :1], 0, 1000)
    assert np.isnan([low, high]).all()


@pytest.mark.parametrize(("spread", "dispersion"), [(0.3, 20), (0.8, 2), (1.0, 1)])
def test_intervals_cover_the_true_rate_at_200_tasks(spread, dispersion):
    """Overdispersed counts, with a task size that both sides share and a true increase of 50%."""
    generator, shape = np.random.default_rng(1), (200, 2000)
    size = generator.lognormal(2, spread, shape)
    own, other = (
        generator.poisson(factor * size * generator.gamma(dispersion, 1 / dispersion, shape))
        for factor in (1.5, 1)
    )
    low, high = increase_interval(own, other, 0, 2000)
    assert 0.93 <= np.mean((low <= 0.5) & (high >= 0.5)) <= 0.97


def test_correlations_are_scipys():
    x, y = np.random.default_rng(0).integers(0, 6, (2, 25)).astype(float)
    assert correlate(x, y)[:4] == pytest.approx((*stats.pearsonr(x, y), *stats.spearmanr(x, y)))
    assert correlate(x, np.ones(25)).why_no_statistics
    assert correlate(x[:2], y[:2]).pearson is None


def test_arrow_works_without_loading_pandas_until_a_regression_needs_it():
    script = """if True:
        import sys, numpy, pyarrow
        from lintlake.warehouse.steps.hidden_pandas import hide_pandas, reveal_pandas
        hide_pandas()
        print(numpy.asarray(pyarrow.array([1, None])).size, "pandas" in sys.modules)
        reveal_pandas()
        import pandas"""
    assert subprocess.check_output([sys.executable, "-P", "-c", script], text=True) == "2 False\n"
