"""Small studies whose reports were misread. Each is a subject of one study, so that one build serves all."""

import json
import shutil

import pytest

from support import CHECKOUT, JAVA, checkstyle_xml, lintlake, pmd_xml, rows, value, write

CASES = CHECKOUT / "tests" / "cases"
ANALYSES = {
    "semgrep-failed-run-clean": ("semgrep", {"t1": "failed", "t3": "failed"}),
    "semgrep-syntax-error": ("semgrep", {"t1": 1, "t2": "failed", "t3": 0}),
    "cppcheck-syntax-error": ("cppcheck", {"t": "failed"}),
    "eslint-sarif-one-parse-error": ("eslint", {"t1": 1, "t2": "failed", "t3": 0}),
    "eslint-checkstyle-one-parse-error": ("eslint", {"t1": 1, "t2": "failed", "t3": 0}),
    "spotbugs-missing-class": ("spotbugs", {"t1": 1}),
    "sonar-table-10000": ("sonarqube", {"t1": "not_run", "t2": "not_run"}),
    "sonar-nosonar-key": ("sonarqube", {"t1": 2, "t2": 0}),
    "pmd-renamed-rule": ("pmd", {"t1": 1}),
    "linter-junit-as-tests": ("ruff", {"t1": 1, "t3": 0}),
    "two-languages": ("pmd", {"t1": 1, "t2": "not_run", "t3": "not_run"}),
}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    root = tmp_path_factory.mktemp("cases")
    for case in [*ANALYSES, "pytest-interrupted", "pytest-reruns"]:
        [subject] = CASES.glob(f"*/{case}/subjects/m*")
        shutil.copytree(subject, root / "subjects" / case)
    write(
        root / "subjects" / "listed",
        {
            "code/t1/Solution.java": JAVA,
            "code/t2/solution.cpp": "int x;\n",
            "reports/checkstyle.xml": checkstyle_xml({"t1/Solution.java": [], "t2/solution.cpp": []}),
            "reports/t2/pmd.xml": pmd_xml({}),
        },
    )
    lintlake("build", root)
    return root


@pytest.mark.parametrize("case", ANALYSES)
def test_what_was_analysed(study, case):
    tool, expected = ANALYSES[case]
    sql = "select task_id, status, n_violations from fct_analyses where subject = ? and tool = ?"
    found = rows(study, sql, case, tool)
    assert {task: count if status == "analysed" else status for task, status, count in found} == expected


def test_neither_a_list_nor_a_place_makes_a_tool_read_a_language(study):
    sql = "select task_id, tool from fct_analyses where subject = 'listed' and status = 'analysed'"
    assert rows(study, sql) == [("t1", "checkstyle")]


def test_a_file_of_comments_has_no_code(study):
    sql = "select answer_status from fct_solutions where subject = 'two-languages' and task_id = 't3'"
    assert value(study, sql) == "empty"


def test_a_rule_has_one_name(study):
    sql = """select distinct rule, smell_type from fct_violations join dim_rules using (tool, rule)
             where subject = ?"""
    assert rows(study, sql, "sonar-nosonar-key") == [("java:NoSonar", None)]
    assert rows(study, sql, "pmd-renamed-rule") == [("UseUtilityClass", "Modularity")]


@pytest.mark.parametrize(
    ("case", "verdict"),
    [
        ("linter-junit-as-tests", (None, None, None)),
        ("pytest-interrupted", (None, 1, 0)),
        ("pytest-reruns", (False, 0, 1)),
    ],
)
def test_verdicts(study, case, verdict):
    sql = "select distinct is_correct, n_tests_passed, n_tests_failed from fct_solutions where subject = ?"
    assert rows(study, sql, case) == [verdict]


def test_inspect_prints_the_name_that_is_stored():
    report = CASES / "reports/semgrep-syntax-error/subjects/m/reports/semgrep-x.sarif"
    assert json.loads(lintlake("inspect", report, "--json").stdout)["tool"] == "semgrep"


def test_the_names_of_the_release_still_work(tmp_path):
    for case in ("eslint-checkstyle-one-parse-error", "pmd-renamed-rule", "semgrep-syntax-error"):
        shutil.copytree(CASES / "reports" / case / "subjects/m", tmp_path / "subjects" / case)
    settings = '[exclude]\ntools = ["checkstyle"]\nrules = ["InstantiableUtilityClass"]\n'
    taxonomy = (
        "smell_level,smell_type,tool,rule\n"
        "implementation,Old,semgrep-oss,no-var\nimplementation,Old,checkstyle,eslint.rules.no-unused-vars\n"
    )
    lintlake("build", write(tmp_path, {"study.toml": settings, "taxonomy.csv": taxonomy}))
    sql = "select tool, smell_type, is_excluded from dim_rules semi join fct_violations using (tool, rule)"
    assert sorted(rows(tmp_path, sql)) == [
        ("eslint", "Old", True),
        ("pmd", "Modularity", True),
        ("semgrep", "Old", False),
    ]
    assert not rows(tmp_path, "select message from study_notes where contains(message, 'Instantiable')")


def test_ruffs_severity_comes_from_the_rule(tmp_path):
    def ruff(*codes):
        place = {"filename": "t/solution.py", "location": {"row": 1, "column": 1}, "severity": "error"}
        return json.dumps([place | {"code": code, "message": code} for code in codes])

    files = {
        "study.toml": '[subjects.new]\nrepairs = "old"\n',
        "subjects/old/code/t/solution.py": "x = 1\n",
        "subjects/old/reports/ruff.json": ruff(),
        "subjects/new/code/t/solution.py": "import os; y \n",
        "subjects/new/reports/ruff.json": ruff("F401", "F821", "W291"),
    }
    lintlake("build", write(tmp_path, files))
    assert rows(tmp_path, "select rule, severity, tool_severity from new_violations order by rule") == [
        ("F401", "medium", "error"),
        ("F821", "high", "error"),
        ("W291", "low", "error"),
    ]
