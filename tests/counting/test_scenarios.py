"""One small study in a layout of its own, whose every rate was worked out by hand."""

import pytest

from support import JAVA, checkstyle_xml, junit_xml, lintlake, pmd_xml, rows, value, write

BRANCHY = "class Solution {\n  int f(int x) {\n    if (x > 0) { return 1; }\n    return 0;\n  }\n}\n"
STRAIGHT = "class Solution {\n  int f(int x) {\n    return 0;\n  }\n}\n"
MODEL = "llama3:8b'; --"
FOLDER = "llama3%3A8b'; --"
SETTINGS = """
baseline = "people"
[paths]
code = "human/{subject}/{task}/**"
samples = "out/{subject}.jsonl"
reports = "lint/{subject}-*.xml"
[subjects."llama3:8b'; --"]
columns = { task_id = "name", code = "text" }
reports = "junit/{task}/{sample}.xml"
[tasks.labels.topic]
Arrays = "arrays"
[exclude]
rules = ["indentation", "Nonesuch"]
subjects = ["pilot"]
[keep]
compiles = true
"""


def magic(count):
    return [("MagicNumber", 2, column) for column in range(1, count + 1)]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    root = tmp_path_factory.mktemp("scénario s")
    failure = ("java.lang.AssertionError", "no")
    write(
        root,
        {
            "study.toml": SETTINGS,
            "tasks.csv": 'task_id,Topic\n007,Arrays;strings\nJava/0,"strings, long"\n7,arrays\n',
            "taxonomy.csv": "smell_level,smell_type,canonical_rule,tool,rule\n"
            "design,Packaging,NoPackage,PMD,NoPackage\n",
            "human/people/007/Solution.java": BRANCHY,
            "human/people/Java_0/Solution.java": STRAIGHT,
            "human/people/7/Solution.java": STRAIGHT,
            "lint/people-cs.xml": checkstyle_xml(
                {
                    "007/Solution.java": [*magic(2), ("Indentation", 2, 1)],
                    "Java_0/Solution.java": magic(4),
                    "7/Solution.java": [],
                }
            ),
            "lint/people-pmd.xml": pmd_xml({"7/Solution.java": [("ShortVariable", 2, 9)]}),
            f"out/{FOLDER}.jsonl": [
                {"name": "007", "text": JAVA},
                {"name": "007", "text": JAVA},
                {"name": "Java/0", "text": JAVA, "passed": True},
                {"name": "7", "text": "class Solution {"},
            ],
            "junit/007/0.xml": junit_xml({"a": None, "b": None}),
            "junit/007/1.xml": junit_xml({"a": None, "b": failure}),
            f"lint/{FOLDER}-cs.xml": checkstyle_xml(
                {
                    "007/sample-0/Solution.java": [*magic(1), ("EmptyCatchBlock", 3, 1)],
                    "007/sample-1/Solution.java": magic(7),
                    "Java/0/Solution.java": [*magic(4), ("Indentation", 2, 1)],
                }
            ),
            f"lint/{FOLDER}-pmd.xml": pmd_xml(
                {
                    "007/sample-0/Solution.java": [("EmptyCatchBlock", 3, 1), ("EmptyCatchBlock", 4, 1)],
                    "Java/0/Solution.java": [("NoPackage", 1, 1), ("ShortVariable", 2, 9)],
                }
            ),
            "out/pilot.jsonl": [{"task_id": "7", "code": JAVA}],
            "models/solution_count.sql": "select count(*) as n from {{ ref('fct_solutions') }}",
        },
    )
    lintlake("build", root)
    return root


def rates(study, dimension, scope="classified"):
    found = rows(
        study,
        """select scenario, smell, n_tasks, vs, baseline_vs from smell_rates
           where subject = ? and dimension = ? and scope = ?""",
        *(MODEL, dimension, scope),
    )
    return {(scenario if smell == "all" else smell): tuple(rest) for scenario, smell, *rest in found}


def test_samples_are_averaged_and_two_tools_count_once(study):
    # 007: samples of 1 + max(1, 2) and 7 make 5. Java/0: 4 and the study's own NoPackage.
    assert rates(study, "all") == {"all": (2, 5, 3)}
    assert rates(study, "all", "reported") == {"all": (2, 5.5, 3)}
    assert rates(study, "all", "rule")["EmptyCatchBlock"] == (2, 0.5, 0)


def test_a_task_counts_in_each_of_its_topics(study):
    assert rates(study, "topic") == {"arrays": (1, 5, 2), "strings": (1, 5, 2), "strings, long": (1, 5, 4)}


def test_correctness_is_per_sample(study):
    assert rates(study, "correctness") == {"correct": (2, 4, 3), "incorrect": (1, 7, 2)}


def test_bins_of_the_references_complexity(study):
    assert rates(study, "reference_cyclomatic") == {"1": (1, 5, 4), "2": (1, 5, 2)}
    assert rates(study, "reference_cognitive") == {"0": (1, 5, 4), "1": (1, 5, 2)}
    assert rates(study, "reference_loc") == {"1-50": (2, 5, 3)}


def test_rates_per_100_lines(study):
    assert rows(
        study,
        """select vs_per_100_loc, baseline_vs_per_100_loc from smell_rates
           where subject = ? and dimension = 'all' and scope = 'classified'""",
        MODEL,
    ) == [(50, pytest.approx(600 / 11))]


def test_what_no_tool_could_find_has_no_row(study):
    types = rates(study, "all", "type")
    assert types["Packaging"] == (2, 0.5, 0)
    assert types["Dead Code"] == (2, 0, 0)
    assert "Hierarchy" not in types  # only Designite finds these
    assert "Indentation" not in rates(study, "all", "rule")


def test_each_filter_is_counted(study):
    assert rows(
        study,
        """select subject, step, n_solutions_removed, n_findings_removed from study_funnel
           where n_solutions_removed + n_findings_removed > 0 order by subject, step_number""",
    ) == [
        (MODEL, "compiles", 1, 0),
        (MODEL, "rules kept", 0, 1),
        ("people", "rules kept", 0, 1),
        ("pilot", "subject kept", 1, 0),
    ]
    assert value(study, "select count(*) from smell_rates where subject = 'pilot'") == 0


def test_a_left_out_name_that_matches_nothing_is_pointed_out(study):
    assert "Nonesuch" in value(
        study, "select message from study_notes where kind = 'note' and subject is null"
    )


def test_the_studys_own_model_is_built(study):
    assert value(study, "select n from solution_count") == 8


def test_without_a_tool_the_other_tools_count_of_a_shared_rule_stays(study):
    found = rows(
        study,
        """select left_out, vs from rate_sensitivity
           where subject = ? and scope = 'classified' and variant = 'without tool'""",
        MODEL,
    )
    # Checkstyle alone: 007 has 1 + 1 and 7, and Java/0 has 4. PMD alone: 2 and 0, and 1.
    assert dict(found) == {"pmd": 4.25, "checkstyle": 1}
