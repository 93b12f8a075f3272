"""A sound study of random counts, against scipy; and the same study with one fault of each kind."""

import json

import numpy as np
import pytest
from scipy import stats

from support import JAVA, checkstyle_xml, copy_study, lintlake, pmd_xml, rows, value, write

RULES = ["MagicNumber", "LineLength", "NeedBraces", "FinalParameters", "HiddenField", "ParenPad"]
TASKS = [f"t{n:02}" for n in range(60)]
GENERATOR = np.random.default_rng(5)
SIZES = GENERATOR.lognormal(0.5, 0.5, (len(TASKS), 1))
COUNTS = {
    subject: GENERATOR.poisson(factor * SIZES, (len(TASKS), len(RULES)))
    for subject, factor in {"reference": 1, "a": 1.6, "b": 1.1}.items()
}
OVERALL = "dimension = 'all' and scope = 'classified'"


def findings(counts):
    return {
        f"{task}/Solution.java": [
            (rule, 2, column + 1) for rule, count in zip(RULES, row, strict=True) for column in range(count)
        ]
        for task, row in zip(TASKS, counts, strict=True)
    }


def subject_files(subject, found):
    return {
        f"subjects/{subject}/samples.jsonl": [{"task_id": task, "code": JAVA} for task in TASKS],
        f"subjects/{subject}/reports/checkstyle.xml": checkstyle_xml(found),
    }


def tasks_table(topics):
    return "task_id,topic\n" + "".join(f"{task},{topic}\n" for task, topic in zip(TASKS, topics, strict=True))


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    root = tmp_path_factory.mktemp("sound")
    write(root, {"tasks.csv": tasks_table(["group a", "group b", "C", "C++"] * 15)})
    for subject, counts in COUNTS.items():
        write(root, subject_files(subject, findings(counts)))
    assert "The audit has 0 warnings" in lintlake("build", root, "--strict").stdout
    return root


@pytest.fixture(scope="module")
def faulty(sound, tmp_path_factory):
    root = copy_study(sound, tmp_path_factory.mktemp("faulty") / "study")
    copied = {path: [*found, *[("Indentation", 3, 1)] * 20] for path, found in findings(COUNTS["b"]).items()}
    gappy = dict(list(findings(COUNTS["a"]).items())[:45]) | {"Elsewhere.java": [("MagicNumber", 1, 1)]}
    gappy["t00/Solution.java"].append(("HouseRule", 1, 1))
    write(
        root,
        {
            "study.toml": '[statistics]\nrules_by_scenario = true\n[audit]\naccept = ["similar_labels"]\n',
            "tasks.csv": tasks_table(["Strings"] * 30 + ["string"] * 27 + ["Graphs"] * 3),
            **subject_files("copy", copied),
            "subjects/a/reports/checkstyle.xml": checkstyle_xml(gappy).replace("13.3.0", "10.21.1"),
            "subjects/b/reports/pmd.xml": pmd_xml({"t01/Solution.java": [("GodClass", 1, 1)]}),
        },
    )
    lintlake("build", root)
    return root


def test_a_sound_study_is_quiet(sound):
    assert lintlake("doctor", sound, "--strict").stdout == "No warnings.\n"


def test_each_fault_is_found(faulty):
    warnings = json.loads(lintlake("doctor", faulty, "--format", "json").stdout)
    assert {(warning["check_name"], warning["subject"]) for warning in warnings} == {
        ("one_sided_rule", "reference"),
        ("near_copies", "b"),
        ("dominant_rule", "copy"),
        ("tool_versions", None),
        *(("rule_sets", subject) for subject in ("a", "copy", "reference")),
        ("uneven_gaps", "a"),
        ("unmatched_paths", "a"),
        ("unclassified_rules", None),
        ("similar_labels", None),
        ("small_scenarios", None),
    }
    assert [warning["check_name"] for warning in warnings if warning["is_accepted"]] == ["similar_labels"]


def test_a_scenarios_p_value_and_its_correction(sound):
    differences = {s: (COUNTS[s] - COUNTS["reference"]).sum(axis=1) for s in "ab"}
    p_a, p_b = (stats.wilcoxon(differences[subject]).pvalue for subject in "ab")
    p_average = stats.wilcoxon(differences["a"] + differences["b"]).pvalue
    assert p_a < p_b
    assert rows(sound, f"select p_value, p_adjusted from smell_rates where {OVERALL} order by subject") == [
        pytest.approx((p_a, 2 * p_a)),
        pytest.approx((p_b, p_b)),
        (None, None),
    ]
    assert value(sound, f"select p_value from average_rates where {OVERALL}") == pytest.approx(p_average)
    assert value(
        sound,
        "select p_value from smell_rates where subject = 'a' and scenario = 'C' and scope = 'classified'",
    ) == pytest.approx(stats.wilcoxon(differences["a"][2::4]).pvalue)


def test_models_are_compared_with_each_other(sound):
    a, b = (COUNTS[subject].sum(axis=1) for subject in "ab")
    interval = stats.bootstrap(
        (a, b),
        lambda x, y, axis: x.sum(axis) / y.sum(axis) - 1,
        paired=True,
        method="percentile",
        rng=np.random.default_rng(0),
    ).confidence_interval
    [(rate, low, high, p_value)] = rows(
        sound,
        "select increase_rate, ci_low, ci_high, p_value from model_comparisons where scope = 'classified'",
    )
    assert (rate, p_value) == pytest.approx((a.sum() / b.sum() - 1, stats.wilcoxon(a - b).pvalue))
    assert (low, high) == pytest.approx(tuple(interval), abs=0.015)


def test_rules_within_a_scenario_are_tested_on_request(sound, faulty):
    query = """select distinct why_no_statistics from smell_rates
               where subject = 'b' and dimension = 'topic' and smell = 'LineLength' and n_tasks >= 10"""
    assert "rules_by_scenario" in value(sound, query)
    assert value(faulty, query) is None


def test_too_few_tasks_give_the_reason(faulty):
    [(low, p_value, reason)] = rows(
        faulty,
        """select ci_low, p_value, why_no_statistics from smell_rates
           where subject = 'b' and scenario = 'Graphs' and scope = 'classified'""",
    )
    assert (low, p_value) == (None, None)
    assert reason.startswith("too few tasks: 3")


def test_an_interval_does_not_depend_on_the_other_subjects(sound, faulty):
    query = f"select ci_low, ci_high from smell_rates where subject = 'b' and {OVERALL}"
    assert rows(sound, query) == rows(faulty, query)


def test_without_a_rule(sound):
    assert value(
        sound,
        """select increase_rate from rate_sensitivity
           where subject = 'a' and scope = 'classified' and left_out = 'MagicNumber'""",
    ) == pytest.approx(COUNTS["a"][:, 1:].sum() / COUNTS["reference"][:, 1:].sum() - 1)
