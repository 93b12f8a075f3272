"""Every figure of the smell paper that its data gives, recomputed by others, against the marts."""

import csv

import pytest

from support import CHECKOUT, copy_study, lintlake, rows, value

RATES = (
    """(select * from smell_rates union all by name select '(average)' as subject, * from average_rates)"""
)
LLMS = "subject not in ('Reference', '(average)')"
TOPICS = "dimension = 'topic' and scope = 'classified'"
TABLE_5 = {
    "topics": ("tasks per topic", "n"),
    "tasks": ("tasks", "n"),
    **{
        f"{name}_{end}": (feature, column)
        for name, feature in [
            ("tasks_per_topic", "tasks per topic"),
            ("input_length", "words"),
            ("complexity", "reference_cyclomatic"),
        ]
        for end, column in [("mean", "mean"), ("min", "minimum"), ("max", "maximum")]
    },
}


@pytest.fixture(scope="module")
def pooled(smell_study, tmp_path_factory):
    """Table 7 takes two labels as one topic."""
    study = copy_study(smell_study, tmp_path_factory.mktemp("pooled") / "study")
    (study / "study.toml").write_text(
        (CHECKOUT / "examples" / "smell-study" / "study.toml").read_text()
        + '[tasks.labels.topic]\nSearching = "Searching&Sorting"\nSorting = "Searching&Sorting"\n'
        + "[statistics]\nresamples = 200\n"
    )
    lintlake("build", study)
    return study


def query_for(figure, subject, scenario):
    key, _, label = scenario.partition("=")
    own = f"subject = '{'(average)' if subject == 'Average' else subject}'"
    if figure.startswith("table5_"):
        feature, column = TABLE_5[figure.removeprefix("table5_")]
        return (
            f"select {column} from dataset_description where scenario = '{label}' and feature = '{feature}'"
        )
    where = {
        "all": "dimension = 'all' and scope = 'classified'",
        "level": f"dimension = 'all' and scope = 'level' and smell = '{label}'",
        "topic": f"{TOPICS} and scenario = '{label.replace(' ', '')}'",
    }.get(key)
    correlation = "from smell_correlations where " + {
        "level": f"points = 'smell types' and dimension = '{label}' and x = 'baseline_vs'",
        "complexity": f"points = 'bins' and dimension = 'reference_{label}' and scope = 'classified'"
        " and x = 'bin_number' and y = 'vs'",
    }.get(key, f"{TOPICS} and x = 'baseline_vs'")
    multi_class = "from fct_solutions where subject = 'Reference'"
    queries = {
        "tasks": "select n from dataset_description where dimension = 'all' and feature = 'tasks'",
        "rq2_topic_sd": f"select sd_vs from scenario_spread where {own} and {TOPICS}",
        "rq2_topic_sd_increase_pct": "select 100 * sd_increase from scenario_spread "
        f"where {own} and {TOPICS}",
        "rq2_corr_baseline_vs": f"select pearson {correlation} and {own} and y = 'vs'",
        "rq4_corr_baseline_vs": f"select pearson {correlation} and {own} and y = 'vs'",
        "rq4_corr_baseline_increase": f"select pearson {correlation} and {own} and y = 'increase_rate'",
        "rq2_corr_baseline_increase_max": f"select max(pearson) {correlation} and {LLMS} and y != 'vs'",
        "rq2_corr_baseline_increase_min": f"select min(pearson) {correlation} and {LLMS} and y != 'vs'",
        "rq2_text_largest_increase_pct": f"""select 100 * max(increase_rate) from scenario_extremes
            where {TOPICS} and {LLMS} and among = 'all' and ranking = 'most worsened' and place = 1""",
        "rq2_text_largest_improvement_pct": f"""select -100 * min(increase_rate) from scenario_extremes
            where {TOPICS} and {LLMS} and among = 'all' and ranking = 'most improved' and place = 1""",
        "table8_corr": f"select avg(pearson) {correlation} "
        f"and {own.replace(' = ', ' != ') if subject == 'Average' else own}",
        "rq4_multi_class_tasks": f"select count_if(n_classes > 1) {multi_class}",
        "rq4_multi_class_pct": f"select 100 * avg((n_classes > 1)::int) {multi_class}",
        "rq5_pass_pct": f"select 100 * pass_at_k from pass_at_k where {own} and k = 1",
    }
    column = "100 * increase_rate" if figure.endswith("_pct") else "vs"
    return queries.get(figure, f"select {column} from {RATES} where {own} and {where}")


def test_every_recomputed_figure(smell_study, pooled):
    with (smell_study / "expected.csv").open(encoding="utf-8") as table:
        figures = [row for row in csv.DictReader(table) if row["recomputed"]]
    expected = {(f["figure"], f["subject"], f["scenario"]): float(f["recomputed"]) for f in figures}
    ours = {key: value(pooled if "&" in key[2] else smell_study, query_for(*key)) for key in expected}
    assert len(ours) == 132
    assert ours == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("variant", "source"),
    [
        ("all", f"{RATES} where dimension = 'all' and scope = 'classified'"),
        ("design", f"{RATES} where dimension = 'all' and scope = 'level' and smell = 'design'"),
        ("no_indentation", "rate_sensitivity where scope = 'classified' and left_out = 'Indentation'"),
        ("no_designite", "rate_sensitivity where scope = 'classified' and left_out = 'designite'"),
        ("per_100_loc", f"rate_sensitivity where scope = 'classified' and variant like 'per%' and {LLMS}"),
    ],
)
def test_intervals_and_p_values(smell_study, variant, source):
    with (smell_study / "robustness.csv").open(encoding="utf-8") as table:
        expected = {row["subject"]: row for row in csv.DictReader(table) if row["variant"] == variant}
    found = rows(
        smell_study,
        f"select subject, increase_rate, ci_low, ci_high, p_value from {source} and subject != 'Reference'",
    )
    assert len(found) >= 4
    for subject, rate, low, high, p_value in found:
        row = expected[subject.replace("(average)", "Average")]
        assert 100 * rate == pytest.approx(float(row["increase_pct"]), abs=0.006)
        assert (100 * low, 100 * high) == pytest.approx((float(row["ci_low"]), float(row["ci_high"])), abs=1)
        assert p_value == pytest.approx(float(row["wilcoxon_p"]), rel=0.01, abs=0)


def test_correlations_over_tasks_are_far_weaker_than_over_bins(smell_study):
    assert rows(
        smell_study,
        """select points, round(pearson, 4) from smell_correlations
           where subject = 'Codex' and dimension = 'reference_cyclomatic' and scope = 'classified'
           and x != 'baseline_vs' and y = 'vs' order by points""",
    ) == [("bins", 0.7985), ("tasks", 0.2005)]


def test_incorrect_code_is_smellier_except_falcons(smell_study):
    signs = rows(
        smell_study,
        "select subject, sign(increase_rate) from correctness_contrast where scope = 'classified'",
    )
    assert dict(signs) == {"Falcon": -1, "GeminiPro": 1, "ChatGPT": 1, "Codex": 1}


def test_a_types_top_rule_and_its_weight(smell_study):
    with (smell_study / "SmellSummaryCodex.csv").open(encoding="utf-8") as table:
        indentation = sum(int(row["Indentation"]) for row in csv.DictReader(table))
    [(rank, count, weight, type_vs)] = rows(
        smell_study,
        """select rule_rank, n_violations, weight, types.vs
           from top_rules join smell_rates as types using (subject)
           where subject = 'Codex' and rule = 'Indentation' and dimension = 'all' and smell = smell_type""",
    )
    assert (rank, count, weight) == (1, indentation, pytest.approx(indentation / 1000 / type_vs))


def test_the_audit_finds_the_datas_known_faults(smell_study):
    said = " ".join(lintlake("doctor", smell_study).stdout.split())
    for finding in (
        "Reference has no finding of designite, while ChatGPT has 1,041",
        "the increase rate of +42.3% becomes +2.1%",
        "Codex equal those of GeminiPro but for one rule, Indentation, on 863 of",
        "TotalDesignSmells disagrees with its rules' columns on 56 rows: it sums to 3,814 and they to 3,734",
        '"Array" and "Arrays"',
    ):
        assert finding in said
    lintlake("doctor", smell_study, "--strict", status=1)
    assert "The audit has" in lintlake("build", smell_study, "--strict", status=1).stdout
