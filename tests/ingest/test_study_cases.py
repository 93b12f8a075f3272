"""The small studies in tests/cases/studies, each of which once gave a wrong number or a wrong refusal."""

import shutil

import pytest

from lintlake.study.errors import LintlakeError
from lintlake.warehouse.build import ingest_study
from support import CHECKOUT, checkstyle_xml, copy_study, lintlake, pmd_xml, rows, value, write

CASES = CHECKOUT / "tests" / "cases" / "studies"
CODE = "class A {\n  int x = 7;\n  int y = 8;\n}\n"
FOUND, MOVED = [("MagicNumber", 2, 11)], [("MagicNumber", 3, 11)]
OVERALL = "dimension = 'all' and scope = 'classified'"


def with_reports(subject, reports):
    files = {f"code/{task}/A.java": CODE for task in ("t0", "t1")}
    files |= {f"reports/{name}": report for name, report in reports.items()}
    return {f"subjects/{subject}/{name}": content for name, content in files.items()}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """One build serves every case that is not refused: each is a subject, named after it."""
    root = copy_study(CASES / "samples-merged", tmp_path_factory.mktemp("cases") / "study")
    for case in ("task-named-shortest", "stale-report", "na-verdict"):
        copy_study(CASES / case / "subjects/m", root / "subjects" / case)
    shutil.copytree(CASES / "supplied-subject", root, dirs_exist_ok=True)
    shutil.copy(CASES / "merged-cells/tasks.xlsx", root)
    both = {"t0/A.java": FOUND, "t1/A.java": FOUND}
    runs = {
        "fixed-since": {"old.xml": checkstyle_xml(both), "new.xml": checkstyle_xml(both | {"t1/A.java": []})},
        "stale-pmd": {"pmd-1.xml": pmd_xml(both), "pmd-2.xml": pmd_xml(both | {"t1/A.java": MOVED})},
        "saved-twice": {"a.xml": checkstyle_xml(both), "b.xml": checkstyle_xml(both)},
        "shards": {"1.xml": pmd_xml({"t0/A.java": FOUND}), "2.xml": pmd_xml({"t1/A.java": MOVED})},
        "other-rules": {
            "a.xml": checkstyle_xml(both),
            "b.xml": checkstyle_xml({"t0/A.java": [("HiddenField", 3, 7)], "t1/A.java": []}),
        },
    }
    for subject, reports in runs.items():
        write(root, with_reports(subject, reports))
    write(root, {f"subjects/runs/code/t0/run{n}/A.java": CODE for n in (1, 2)})
    lintlake("build", root)
    return root


def test_a_task_named_like_a_test_file_keeps_its_finding(study):
    query = "select task_id from fct_violations where subject = 'task-named-shortest' order by 1"
    assert rows(study, query) == [("longest",), ("shortest",)]


@pytest.mark.parametrize("subject", ["ok", "files", "nodash", "numbered"])
def test_samples_stay_apart_however_they_are_numbered(study, subject):
    assert (
        value(study, f"select increase_rate from smell_rates where {OVERALL} and subject = ?", subject) == 0
    )
    assert value(study, "select count(*) from fct_solutions where subject = ?", subject) == 6


def test_samples_that_merge_are_a_warning(study):
    [(subject, seen)] = rows(
        study, "select subject, seen from study_warnings where check_name = 'merged_samples'"
    )
    assert subject == "runs"
    assert "t0/run1/A.java" in seen


def test_only_runs_that_differ_are_named_and_both_count(study):
    seen = dict(rows(study, "select subject, seen from study_warnings where check_name = 'runs_differ'"))
    assert seen.keys() == {"stale-report", "stale-pmd", "fixed-since"}
    assert all(name in seen["stale-report"] for name in ("/cs-old.xml", "/cs.xml", "MagicNumber"))
    assert value(study, "select count(*) from fct_violations where subject = 'stale-report'") == 4


@pytest.mark.parametrize(("subject", "verdicts"), [("gpt-4", [True, False]), ("na-verdict", [None, True])])
def test_supplied_verdicts(study, subject, verdicts):
    query = "select list(is_correct order by task_id) from fct_solutions where subject = ?"
    assert value(study, query, subject) == verdicts


def test_a_merged_cell_reaches_every_task_that_it_spans(study):
    query = "select task_id, scenario from task_scenarios where dimension = 'topic' and task_id like 't_'"
    assert sorted(rows(study, query)) == [("t0", "Loops"), ("t1", "Loops")]


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("checkpoint-overlap", r"checkpoint.jsonl: all its 2 answers are also in .*samples.jsonl"),
        ("negative-loc", r"metrics.csv: line 2: 'loc' cannot be -1"),
        ("language-typo", r"study.toml: .*'jvaa' is no known language.*'java'"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, case, said):
    with pytest.raises(LintlakeError, match=said):
        ingest_study(copy_study(CASES / case, tmp_path / case), tmp_path / "warehouse.duckdb")
