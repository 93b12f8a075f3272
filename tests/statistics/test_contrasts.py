"""Contrasts and the regression, on a study with planted effects and on one that is counted by hand."""

import csv
import re

import numpy as np
import pytest
from manual_sql import assert_vs_follows_from_solutions
from planted_study import draw, write_planted_study
from scipy import optimize

from lintlake.cli.findings.writers import Findings
from lintlake.cli.finished.answers import Answers
from lintlake.cli.outline import outline_of
from lintlake.cli.paper.threats import threats
from lintlake.cli.tested_once import printed_contrasts
from lintlake.warehouse.querying import reading
from support import lintlake, rows, value, write

DRAWN = draw()
# Each contrast's matched subjects. Only beta was run at two temperatures, and only with the terse prompt.
MATCHED = {
    "family": (["beta-plain", "beta-terse"], ["alpha-plain", "alpha-terse"]),
    "prompt": (["alpha-terse", "beta-terse"], ["alpha-plain", "beta-plain"]),
    "temperature": (["beta-terse-hot"], ["beta-terse"]),
}
MEASURES = {
    ("classified", "all"): lambda drawn: drawn.counts.sum(axis=2),
    ("rule", "MagicNumber"): lambda drawn: drawn.counts[:, :, 0],
    ("rule", "LineLength"): lambda drawn: drawn.counts[:, :, 1],
    ("correctness", "pass_rate"): lambda drawn: drawn.passed,
    ("security", "any"): lambda drawn: drawn.is_insecure,
}
PLANTED = {
    "family": [1, 1, 1, 0, 2],
    "prompt": [0.5, 1, 0, 0.2 / 0.45, 0],
    "temperature": [0, 0, 0, 0, 0],
}


@pytest.fixture(scope="module")
def planted(made_once):
    def make(folder):
        write(folder, {"said.txt": lintlake("build", write_planted_study(folder)).stdout})

    return made_once("planted", make)


@pytest.fixture(scope="module")
def by_hand(made_once):
    """Count matrices and no baseline. One subject lacks half the tasks, and one has a rule of its own."""
    subjects = {
        "small-plain": ("small", "plain", 12, {"MagicNumber": 2, "NeedBraces": 1, "HiddenField": 50}),
        "small-terse": ("small", "terse", 12, {"MagicNumber": 3, "NeedBraces": 1, "LineLength": 0}),
        "large-plain": ("large", "plain", 6, {"MagicNumber": 10, "LineLength": 9}),
        "large-terse": ("large", "terse", 12, {"MagicNumber": 15, "LineLength": 0}),
        "excluded": ("small", "terse", 12, {"MagicNumber": 99}),
        "repaired": ("small", "terse", 12, {"MagicNumber": 0}),
    }
    files = {"study.toml": '[exclude]\nsubjects = ["excluded"]\nrules = ["LineLength"]\n'}
    for name, (size, prompt, n_tasks, counts) in subjects.items():
        files["study.toml"] += f'[subjects.{name}]\nattributes = {{size = "{size}", prompt = "{prompt}"}}\n'
        lines = [f"t{task},{','.join(map(str, counts.values()))}\n" for task in range(n_tasks)]
        files[f"subjects/{name}/reports/counts.csv"] = f"task_id,{','.join(counts)}\n{''.join(lines)}"
    files["study.toml"] += 'repairs = "small-plain"\n'
    return made_once("contrasts-by-hand", lambda folder: lintlake("build", write(folder, files)))


@pytest.mark.parametrize("study", ["planted", "by_hand", "demo"])
def test_the_manuals_sql_gives_vs(study, request):
    assert_vs_follows_from_solutions(request.getfixturevalue(study))


@pytest.mark.parametrize("factor", MATCHED)
def test_planted_effects_are_found_and_no_others(planted, factor):
    for (measure, of), truth in zip(MEASURES.items(), PLANTED[factor], strict=True):
        [(vs, against_vs, low, high, is_significant)] = rows(
            planted,
            """select vs, against_vs, ci_low, ci_high, is_significant from factor_contrasts
               where factor = ? and scope = ? and smell = ? and not is_confounded""",
            factor,
            *measure,
        )
        means = [np.mean([of(DRAWN[subject]) for subject in side]) for side in MATCHED[factor]]
        assert [vs, against_vs] == pytest.approx(means), measure
        assert low < truth < high, measure
        assert is_significant == (truth != 0), measure


def test_a_tool_that_one_side_lacks_does_not_count(planted):
    hot = DRAWN["beta-terse-hot"]
    query = "select vs from factor_contrasts where factor = 'temperature' and scope = 'reported'"
    assert value(planted, query) == pytest.approx((hot.counts.sum(axis=2) + hot.is_insecure).mean())


def test_confounding_is_named_and_a_family_keeps_its_numbers(planted):
    assert rows(
        planted,
        """select factor, level, against_level, vs is not null, confounded_with from factor_contrasts
           where scope = 'classified' order by all""",
    ) == [
        ("family", "beta", "alpha", True, "model"),
        ("family", "gamma", "alpha", False, "model, prompt"),
        ("family", "gamma", "beta", False, "model, prompt"),
        ("model", "beta-1", "alpha-1", True, "family"),
        ("model", "gamma-1", "alpha-1", False, "family, prompt"),
        ("model", "gamma-1", "beta-1", False, "family, prompt"),
        ("prompt", "stepwise", "plain", False, "family, model"),
        ("prompt", "terse", "plain", True, None),
        ("prompt", "terse", "stepwise", False, "family, model"),
        ("temperature", "0.8", "0.2", True, None),
    ]
    seen = value(planted, "select seen from study_warnings where check_name = 'confounded_attributes'")
    assert "family and model and prompt cannot be told apart" in seen


def test_a_task_keeps_its_mix_on_both_sides_and_repairs_stay_out(by_hand):
    """Six tasks have both sizes: 9.5 against 6.5. The other six have only the small one: 4 against 3."""
    query = """select n_tasks, vs, against_vs, subjects from factor_contrasts
               where factor = 'prompt' and scope = ? and smell = ?"""
    assert rows(by_hand, query, "classified", "all") == [(12, 6.75, 4.75, "large-terse, small-terse")]
    assert rows(by_hand, query, "rule", "NeedBraces") == [(12, 1, 1, "large-terse, small-terse")]
    assert rows(by_hand, query, "rule", "HiddenField") == []
    assert value(by_hand, "select distinct why_no_statistics from length_adjusted_rates") == (
        "the study has no baseline"
    )


def test_patches_are_contrasted_as_they_are_head_to_head(patched_study):
    contrast = "select n_tasks, vs, against_vs from factor_contrasts where scope = 'patches' and smell = ?"
    assert rows(patched_study, contrast, "introduced") == rows(
        patched_study,
        """select n_tasks, other_introduced, introduced from patch_head_to_head
           where role = 'source' and scope = 'reported'""",
    )
    assert rows(patched_study, contrast, "resolved") == [(0, None, None)]  # one of them has no results


@pytest.mark.parametrize(
    ("subject", "as_it_is", "at_equal_length"),
    [("alpha-plain", 1, 1), ("beta-plain", 2, 2), ("beta-terse-hot", 3, 3), ("longer", 1.8, 1)],
)
def test_the_regression_tells_length_from_smell(planted, subject, as_it_is, at_equal_length):
    [(ratio, low, high, adjusted, adjusted_low, adjusted_high, is_significant)] = rows(
        planted,
        """select rate_ratio, ci_low, ci_high, adjusted_rate_ratio, adjusted_ci_low, adjusted_ci_high,
               is_significant
           from length_adjusted_rates where subject = ? and scope = 'classified'""",
        subject,
    )
    assert low < as_it_is < high
    assert adjusted_low < at_equal_length < adjusted_high
    assert is_significant == (at_equal_length != 1)

    sides = [(DRAWN[name].counts.sum(axis=2), DRAWN[name].loc) for name in ("reference", subject)]

    def loss(coefficients):
        """Poisson's negative log-likelihood, in which each side weighs the same."""
        constant, effect, exponent = coefficients
        logs = [constant + effect * side + exponent * np.log(loc) for side, (_, loc) in enumerate(sides)]
        return sum(np.mean(np.exp(log) - counts * log) for log, (counts, _) in zip(logs, sides, strict=True))

    assert ratio == pytest.approx(sides[1][0].mean() / sides[0][0].mean())
    assert ratio == pytest.approx(np.sqrt(low * high), rel=1e-5)
    assert adjusted == pytest.approx(np.exp(optimize.minimize(loss, [0, 0, 0]).x[1]), rel=1e-4)


def test_harder_tasks_make_a_difference_overall_but_not_within_a_task(planted):
    found = rows(
        planted,
        """select subject, is_significant, within_task_is_significant, n_mixed_tasks,
               within_task_increase_rate
           from correctness_contrast where scope = 'classified'""",
    )
    assert {subject for subject, _, is_within, *_ in found if is_within} == {"gamma-stepwise"}
    assert {subject for subject, is_overall, *_ in found if is_overall} > {"gamma-stepwise"}
    for subject, _, _, n_mixed, increase in found:
        passed, counts = DRAWN[subject].passed, DRAWN[subject].counts.sum(axis=2)
        mixed = passed.any(axis=1) & ~passed.all(axis=1)
        incorrect, correct = (
            np.average(counts[mixed], axis=1, weights=side[mixed]).mean() for side in (~passed, passed)
        )
        assert (n_mixed, increase) == pytest.approx((mixed.sum(), incorrect / correct - 1))


def test_security_p_values_are_corrected(planted):
    from statsmodels.stats.multitest import multipletests

    p_values, adjusted = np.array(
        rows(
            planted,
            """select p_value, p_adjusted from vulnerability_rates
               where dimension = 'all' and tool = 'all' and measure = 'any' and p_value is not null""",
        )
    ).T
    assert adjusted == pytest.approx(multipletests(p_values, method="holm")[1])
    significant = "select distinct subject from vulnerability_rates where is_significant order by 1"
    assert rows(planted, significant) == [("beta-plain",), ("beta-terse",), ("beta-terse-hot",)]


def test_the_forest_plot_draws_the_estimates(planted, tmp_path):
    lintlake("figures", planted, "factor_contrasts", "--format", "svg", "--out", tmp_path)
    with (tmp_path / "factor_contrasts-smells.csv").open() as stream:
        drawn = [row["subject"].partition(":")[0] for row in csv.DictReader(stream)]
    assert drawn == ["family", "prompt", "temperature"]  # that of the models would repeat the families'


def printed(study, source, columns, where):
    with reading(study / "warehouse.duckdb") as connection:
        sql = f"select {columns} from ${source} where {where} order by all"
        return connection.sql(Answers(connection, outline_of(connection)).sql_of(sql, "study")).fetchall()


def test_a_pair_that_is_a_whole_contrast_is_not_also_printed_head_to_head(planted):
    columns, where = "subject, other_subject", "scope = 'classified'"
    every = rows(planted, f"select {columns} from model_comparisons where {where}")
    assert set(every) - set(printed(planted, "model_comparisons", columns, where)) == {
        ("beta-terse", "beta-terse-hot")
    }


def test_two_agents_are_printed_head_to_head_and_not_also_as_a_contrast(patched_study):
    assert printed(patched_study, "factor_contrasts", "smell", "scope = 'patches'") == [("resolved",)]


def test_a_contrast_is_not_printed_if_it_repeats_the_headline_or_two_models(planted):
    """The planted study has one lone pair, which here stands for both cases."""
    with reading(planted / "warehouse.duckdb") as connection:
        sql = """
            with factor_contrasts as (
                select * replace (replace(factor, 'temperature', $factor) as factor)
                from main.factor_contrasts
            )
            select scope from {} where subjects = 'beta-terse-hot' and not is_confounded order by all"""
        for baseline, factor, scopes in [
            ("beta-terse", "temperature", {"correctness"}),
            ("reference", "model", {"correctness", "security"}),
        ]:
            found = connection.execute(sql.format(printed_contrasts(baseline)), {"factor": factor}).fetchall()
            assert {scope for (scope,) in found} == scopes


def test_the_papers_prose_names_no_table_of_the_warehouse_and_no_rule_that_changes_nothing(planted):
    with reading(planted / "warehouse.duckdb") as connection:
        outline = outline_of(connection)
        findings = Findings(connection, outline)
        overall = {text.split()[0]: text for text in findings.on("overall")}
        said = " ".join([*(text for _, text in threats(connection, outline)), *findings.on("security")])
        connection.execute(
            """create temp table rate_sensitivity as
               select * replace (full_increase_rate as increase_rate) from rate_sensitivity"""
        )
        if_no_rule_mattered = " ".join(findings.on("overall"))
    assert "cannot be told apart" in said
    assert not re.search(r"`|[a-z]_[a-z]|\bmarts?\b|lintlake|SecurityEval", said)
    assert "Most of the gap is one rule" in overall["alpha-terse"]  # only its magic numbers were doubled
    assert "Most of the gap" not in if_no_rule_mattered


def test_the_summary_and_the_report_show_them(planted, tmp_path):
    said = " ".join((planted / "said.txt").read_text().split())
    assert "prompt terse plain pass rate" in said
    assert "at equal length" in said
    lintlake("report", planted, "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    for words in (
        "Pass rates, by attribute",
        "At equal length",
        "samples of the same task",
        "told apart from",
    ):
        assert words in page


def test_the_report_words_the_planted_effects_and_no_others(planted):
    with reading(planted / "warehouse.duckdb") as connection:
        findings = Findings(connection, outline_of(connection))
        contrasts, lengths = " ".join(findings.on("contrasts")), findings.on("length")
        within_tasks = findings.on("correctness_tested")[-1]
    assert "With family beta, code has more violations per solution than with alpha" in contrasts
    assert "With prompt terse, code has a higher pass rate than with plain" in contrasts
    assert "With temperature" not in contrasts
    assert [text for text in lengths if text.startswith("longer has") and "not significant" in text]
    assert within_tasks.startswith("Within a task") and "1 of" in within_tasks and ": gamma" in within_tasks
