import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from lintlake.analysis.statistics import labelling
from lintlake.analysis.statistics.proportions import rate_difference, rate_interval, wilson_interval
from lintlake.analysis.statistics.shifts import metric_shift


@pytest.mark.parametrize(("population", "size"), [(2120, 326), (10**9, 385), (100, 80), (1, 1)])
def test_sample_sizes_are_those_of_the_published_tables(population, size):
    assert labelling.sample_size(population, 0.95, 0.05) == size


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.integers(1, 3) | st.integers(1, 2000), min_size=1, max_size=40), st.integers(1, 400))
def test_every_rule_is_drawn_and_none_more_often_than_it_fired(strata, size):
    shares = labelling.allocate(strata, size)
    assert sum(shares) == min(max(size, len(strata)), sum(strata))
    assert all(1 <= share <= stratum for share, stratum in zip(shares, strata, strict=True))


def test_allocation_is_proportional_and_frequent_rules_pay_for_rare_ones():
    assert labelling.allocate([600, 300, 100], 10) == [6, 3, 1]
    assert labelling.allocate([800, 198, 1, 1], 12) == [8, 2, 1, 1]


def test_the_papers_binomial_test():
    found = labelling.precision(250, 326, 0.70)
    assert (round(found.precision, 3), round(found.p_value, 4)) == (0.767, 0.0043)
    assert found.ci_low == pytest.approx(stats.beta.ppf(0.025, 250, 77))
    assert found.ci_high == pytest.approx(stats.beta.ppf(0.975, 251, 76))


def test_kappa():
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert labelling.cohens_kappa(pairs) == pytest.approx((0.7 - 0.5) / (1 - 0.5))
    assert labelling.cohens_kappa([(True, True)] * 9) is None
    assert labelling.cohens_kappa([]) is None


def test_a_rare_rule_weighs_no_more_than_its_share():
    assert labelling.weighted_precision([("common", 99, True), ("rare", 1, False)]) == 0.99


@pytest.mark.parametrize("hits", [0, 7, 12])
def test_wilsons_interval_is_scipys(hits):
    assert wilson_interval(hits / 12, 12) == pytest.approx(
        stats.binomtest(hits, 12).proportion_ci(method="wilson")
    )


def test_a_perfect_rate_and_a_tie_are_not_certain():
    totals = np.full(12, 5.0)
    assert rate_interval(totals, totals, 0, 1000) == pytest.approx((0.7575, 1), abs=1e-4)
    assert rate_difference(totals, totals, totals, 0, 1000) == pytest.approx((-0.2425, 0.2425, 1), abs=1e-4)


@pytest.mark.parametrize("rate", [0.5, 0.95])
def test_intervals_cover_the_true_rate_though_findings_of_a_task_share_their_fate(rate):
    generator, covered = np.random.default_rng(1), 0
    for _ in range(300):
        totals = generator.integers(1, 10, 30).astype(float)
        low, high = rate_interval(totals * (generator.random(30) < rate), totals, 0, 1000)
        covered += low <= rate <= high
    assert covered >= 0.92 * 300


def test_a_shift_is_tested_as_scipy_tests_it():
    generator = np.random.default_rng(2)
    before = generator.poisson(6, 80).astype(float)
    after = before + generator.integers(-1, 3, 80)
    shift = metric_shift(before, after, [str(n // 4) for n in range(80)])
    assert (shift.wilcoxon_statistic, shift.p_value) == pytest.approx(tuple(stats.wilcoxon(after, before)))
    assert (shift.normality_statistic, shift.normality_p_value) == pytest.approx(
        tuple(stats.normaltest(before))
    )
    assert shift.task_p_value > shift.p_value


def test_signed_ranks_of_a_worked_example():
    shift = metric_shift(np.zeros(5), np.array([1.0, -2, 3, 4, 0]), list("abcde"))
    assert (shift.mean_signed_rank, shift.effect_size) == ((1 - 2 + 3 + 4) / 4, (8 - 2) / 10)


def test_what_is_undefined_is_none_and_never_nan():
    assert set(metric_shift(np.ones(30), np.ones(30), ["a"] * 30)) == {None}
