"""A study of Java and Python, where PMD reads one and Ruff the other."""

import json

import pytest
from manual_sql import assert_vs_follows_from_solutions

from support import JAVA, copy_study, lintlake, pmd_xml, rows, write

PYTHON = "".join(f"import module{n}\n" for n in range(8))
# Each task's file and its number of findings. The model answers `swapped` in the wrong language.
SOLVED = {
    "reference": {"j": ("A.java", 1), "p": ("a.py", 2), "swapped": ("A.java", 5), "cut": ("a.py", 1)},
    "m": {"j": ("A.java", 3), "p": ("a.py", 1), "swapped": ("a.py", 1)},
}
UNCOUNTED = "select seen from study_warnings where check_name = 'uncounted_language'"
BY_LANGUAGE = """select scenario, n_tasks, vs, baseline_vs, counted_tools from smell_rates
                 where subject = 'm' and dimension = 'language' and scope = 'classified' order by 1"""


def ruff_json(counts):
    found = [
        {"code": "F401", "filename": path, "location": {"row": row + 1, "column": 1}, "message": "unused"}
        for path, count in counts.items()
        for row in range(count)
    ]
    return json.dumps(found)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cut = {"task_id": "cut", "response": "```python\nimport os\ndef f(", "finish_reason": "length"}
    files = {"subjects/m/samples.jsonl": [cut]}
    for subject, solved in SOLVED.items():
        counts = {f"{task}/{name}": count for task, (name, count) in solved.items()}
        java = {path: count for path, count in counts.items() if path.endswith(".java")}
        unused = {path: [("UnusedPrivateField", 2 + n, 1) for n in range(java[path])] for path in java}
        files |= {f"subjects/{subject}/code/{path}": JAVA if path in java else PYTHON for path in counts}
        files[f"subjects/{subject}/reports/pmd.xml"] = pmd_xml(unused)
        files[f"subjects/{subject}/reports/ruff.json"] = ruff_json(
            {path: count for path, count in counts.items() if path not in java}
        )
    study = write(tmp_path_factory.mktemp("mixed"), files)
    return study, lintlake("build", study).stdout


def test_each_language_is_compared_on_its_own_tools(built):
    study, said = built
    assert rows(study, BY_LANGUAGE) == [("java", 1, 3, 1, "pmd"), ("python", 1, 1, 2, "ruff")]
    assert "By language:" in said
    assert rows(study, UNCOUNTED) == []


def test_a_language_that_no_counted_rule_reads_is_named(built, tmp_path):
    study = copy_study(built[0], tmp_path / "study")
    report = [{"filePath": "s/a.js", "messages": [{"ruleId": "no-var", "line": 1, "message": "var"}]}]
    files = {"code/s/a.js": "var a = 1;\n", "reports/eslint.json": json.dumps(report)}
    write(study, {f"subjects/{subject}/{name}": files[name] for subject in SOLVED for name in files})
    lintlake("build", study)
    assert ("No classified rule reads javascript, the language of 1 task of reference.",) in rows(
        study, UNCOUNTED
    )


def test_a_smell_that_no_tool_of_a_language_finds_has_no_row(built):
    sql = """select smell, list(scenario order by scenario) from smell_rates
             where subject = 'm' and dimension = 'language' and smell in ('GodClass', 'UnusedImports')
             group by smell order by smell"""
    assert rows(built[0], sql) == [("GodClass", ["java"]), ("UnusedImports", ["python"])]


def test_only_real_gaps_are_named(built):
    sql = "select message from study_notes where subject = 'm' and kind = 'left out' order by 1"
    assert [message for (message,) in rows(built[0], sql) if "at the step" not in message] == [
        "1 solution failed (ruff), as the answer was cut off: cut",
        "1 task that it and the baseline solved in languages which different tools read: swapped",
    ]


def test_a_task_column_called_language_has_the_last_word(built, tmp_path):
    study = copy_study(built[0], tmp_path / "study")
    write(study, {"tasks.csv": "task_id,Language\nj,English\np,English\nswapped,Dutch\ncut,Dutch\n"})
    lintlake("build", study)
    assert rows(study, BY_LANGUAGE) == [
        ("Dutch", 0, None, None, "pmd, ruff"),
        ("English", 2, 2, 1.5, "pmd, ruff"),
    ]


def test_one_language_is_no_dimension(demo):
    assert not rows(demo, "from task_scenarios where dimension = 'language'")


def test_vs_follows_from_each_solutions_counts(built):
    assert_vs_follows_from_solutions(built[0])
