"""The smell paper's own data, read as published."""

import csv

import pytest

from support import rows, value

OVERALL = "dimension = 'all' and scope = 'classified'"


def test_increase_rates(smell_study):
    rates = rows(
        smell_study, f"select subject, round(100 * increase_rate, 2) from smell_rates where {OVERALL}"
    )
    assert dict(rates) == {
        "Reference": None,
        "Falcon": 42.28,
        "GeminiPro": 62.07,
        "ChatGPT": 64.05,
        "Codex": 84.97,
    }
    assert rows(smell_study, f"select distinct baseline_vs, n_tasks from smell_rates where {OVERALL}") == [
        (19.378, 1000)
    ]


def test_average_over_models(smell_study):
    averages = rows(
        smell_study,
        """select smell, round(100 * increase_rate, 2) from average_rates
           where dimension = 'all' and scope in ('classified', 'level')""",
    )
    assert dict(averages) == {"all": 63.34, "implementation": 73.35, "design": 21.42}


def test_pass_rates(smell_study):
    assert dict(rows(smell_study, "select subject, pass_rate from correctness_rates")) == pytest.approx(
        {"Reference": None, "Falcon": 0.47, "GeminiPro": 0.743, "ChatGPT": 0.68, "Codex": 0.678}
    )


def test_omission_and_commission_errors_are_told_apart(smell_study):
    with (smell_study / "EvoSuiteTestCounts.csv").open() as counts:
        tasks = list(csv.DictReader(counts))
    omissions = sum(t["PassedTests_FromGivenCode_Falcon"] != t["NumTests_GivenCode"] for t in tasks)
    commissions = sum(
        t["PassedTests_FromGeneratedCode_Falcon"] != t["NumTests_GeneratedCode_Falcon"] for t in tasks
    )
    assert omissions != commissions
    assert rows(
        smell_study,
        "select n_omission_errors, n_commission_errors from correctness_rates where subject = 'Falcon'",
    ) == [(omissions, commissions)]


def test_rates_per_100_lines(smell_study):
    assert rows(
        smell_study,
        f"""select round(baseline_vs_per_100_loc, 3), round(vs_per_100_loc, 3) from smell_rates
            where {OVERALL} and subject = 'Falcon'""",
    ) == [(59.476, 96.466)]


def test_totals_are_no_findings_and_other_columns_are_unclassified(smell_study):
    assert value(
        smell_study,
        "select vs from smell_rates where dimension = 'all' and scope = 'reported' and subject = 'Falcon'",
    ) == pytest.approx(27.616)
    assert value(smell_study, "select count(*) from fct_violations") == 0


def test_a_column_is_found_as_the_table_spells_it(smell_study):
    assert value(
        smell_study,
        """select vs from smell_rates where dimension = 'Topic' and scenario = 'DateTime'
           and scope = 'classified' and subject = 'Reference'""",
    ) == pytest.approx(9.526316)
