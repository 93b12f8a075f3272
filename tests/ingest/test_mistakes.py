"""Layouts that look like mistakes, the sound ones that resemble them, and tables as users write them."""

import io

import openpyxl
import pytest

from lintlake.study.errors import LintlakeError
from lintlake.warehouse.build import ingest_study
from support import JAVA, pmd_xml, rows, write

FOUND = [("ShortVariable", 2, 9)]
DIFF = "--- a/A.java\n+++ b/A.java\n@@ -1 +1 @@\n-class A {}\n+final class A {}\n"
TABLE = {"study.toml": '[[tables]]\nfile = "m.csv"\n', "subjects/gpt-4/code/t1.java": JAVA}
LINKS = (
    """select task_id, sample from raw.location_links join raw.solutions using (solution_id) order by all"""
)


def ingested(folder, files):
    ingest_study(write(folder, files), folder / "warehouse.duckdb")
    return folder


def code(*names):
    return {f"subjects/m/code/{name}": JAVA for name in names}


def records(*pairs, name="samples.jsonl"):
    return {f"subjects/m/{name}": [{"task_id": task, "code": f"class {text} {{}}"} for task, text in pairs]}


def workbook(cells, merged):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in cells:
        book.active.append(row)
    for span in merged:
        book.active.merge_cells(span)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("files", "check"),
    [
        (code("t1/Solution_1.java", "t1/Solution_2.java"), "merged_samples"),
        (code("t1/greedy/A.java", "t1/beam/A.java"), "merged_samples"),
        (code("t1/A.java", "t1/A copy.java"), "merged_samples"),
        (code("t1/Main.java", "t1/Point2.java", "t1/Point3.java"), None),
        (code("t1/model/User.java", "t1/view/Page.java"), None),
        (records(("t1", "A"), ("t2", "B"), ("t2", "B"), ("t3", "C")), "repeated_records"),
        (
            records(("t1", "A"), ("t2", "B")) | records(("t2", "B"), ("t3", "C"), name="resumed.jsonl"),
            "repeated_records",
        ),
        (records(*[("t1", "A"), ("t1", "B"), ("t2", "C"), ("t2", "C")] * 2), "repeated_records"),
        (records(("t1", "A"), ("t1", "A"), ("t2", "B"), ("t2", "C")), None),
        (
            {"subjects/m/r.jsonl": [{"question_id": task, "code_list": ["x = 1"] * 2} for task in "ab"]},
            None,
        ),
        ({"subjects/m/code/t1.java": DIFF}, "diff_as_code"),
        ({"subjects/m/samples.jsonl": [{"task_id": "t1", "code": DIFF}]}, "diff_as_code"),
        (
            {"subjects/m/samples.jsonl": [{"task_id": "t1", "response": f"So:\n```diff\n{DIFF}```"}]},
            "diff_as_code",
        ),
        ({"subjects/m/code/t1.py": f'EXAMPLE = """\n{DIFF}"""\n'}, None),
        (TABLE | {"m.csv": "subject,task_id,passed\ngpt-4o,t1,true\n"}, "unmatched_rows"),
        (TABLE | {"m.csv": "subject,task_id,passed\ngpt-4,T-1,true\n"}, "unmatched_rows"),
        (TABLE | {"m.csv": "subject,task_id,passed\ngpt-4,t1,true\nllama,t1,true\n"}, None),
    ],
)
def test_what_the_audit_is_told_of(tmp_path, files, check):
    checks = rows(ingested(tmp_path, files), "select check_name from raw.notes where check_name is not null")
    assert checks == ([(check,)] if check else [])


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (TABLE | {"m.csv": "subject,task_id,loc\ngpt-4,t1,3\nllama,t1,4\n"}, "1 of the 2 rows of m.csv"),
        (TABLE | {"m.csv": "task_id,loc,pased\nt1,3,true\n"}, "'pased' of m.csv is not read"),
        (TABLE | {"m.csv": "task_id,passed,compiled\nt1,true,false\n"}, "passed and did not compile"),
        (TABLE | {"m.csv": "task_id,loc\nt1,3\nt2,4\nt2,5\n"}, "2 solutions of 1 task that it lacks"),
        (code("HumanEval/0.java", "HumanEval/1.java"), "read as its samples"),
        (code("t1.java") | {"study.toml": 'language = "cobol"'}, "'cobol' is not known"),
        (
            code("t1.java") | {"study.toml": '[subjects.m]\ncovers = {pdm = "all"}'},
            "'pdm', which has no report",
        ),
        (
            {"study.toml": '[paths]\ncode = "{subject}/{task}/A.java"', "m/t1/run1/A.java": JAVA},
            "span folders, such as t1/run1",
        ),
    ],
)
def test_what_is_named_in_a_note(tmp_path, files, said):
    [(message,)] = rows(ingested(tmp_path, files), "select message from raw.notes")
    assert said in message


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (TABLE | {"m.csv": "subject,task_id,passed\ngpt_4,t1,true\n"}, "Did you mean 'gpt-4'"),
        (TABLE | {"m.csv": "task_id,cyclomatic\nt1,-2\n"}, "'cyclomatic' cannot be -2"),
        (code("t1.java") | {"study.toml": '[subjects.m]\nlanguage = "Java 17"'}, "much like 'java'"),
        (
            {"subjects/m/samples.jsonl": [{"task_id": "t1", "code": "x = 1", "language": "pyhton"}]},
            "line 1.*Did you mean 'python'",
        ),
    ],
)
def test_what_is_refused(tmp_path, files, said):
    with pytest.raises(LintlakeError, match=said):
        ingested(tmp_path, files)


@pytest.mark.parametrize(
    ("task", "path", "is_linked"),
    [
        ("Contest", "Contest.java", True),
        ("unit_test", "unit_test.java", True),
        ("test_1", "test_1.java", True),
        ("t1", "t1/Latest.java", True),
        ("t1", "t1/SolutionTest.java", False),
        ("t1", "t1/solutiontest.java", False),
    ],
)
def test_a_solution_is_told_from_its_test(tmp_path, task, path, is_linked):
    files = records((task, "Solution")) | {"subjects/m/reports/pmd.xml": pmd_xml({path: FOUND})}
    assert rows(ingested(tmp_path, files), LINKS) == ([(task, 0)] if is_linked else [])


def test_a_report_in_a_numbered_folder_is_about_that_sample_alone(tmp_path):
    files = code("t1/1/A.java", "t1/2/A.java") | {
        "subjects/m/reports/t1/2/pmd.xml": pmd_xml({"A.java": FOUND})
    }
    assert rows(ingested(tmp_path, files), LINKS) == [("t1", 2)]
    coverage = "select sample, status from raw.coverage join raw.solutions using (solution_id) order by all"
    assert rows(tmp_path, coverage) == [(2, "analysed")]


@pytest.mark.parametrize(
    ("top", "settings"),
    [
        ("out/m", {"study.toml": '[paths]\ncode = "out/{subject}/{task}.java"'}),
        ("out/m", {"study.toml": '[paths]\ncode = "out/{subject}/{task:2}.java"'}),
        ("out/m", {"study.toml": '[paths]\ncode = "out/{subject}/{task:**}.java"'}),
        ("subjects/m/code", {"tasks.csv": "task_id\nCWE-020/author_1\nCWE-020/author_2\nCWE-022/author_1\n"}),
    ],
)
def test_a_task_id_may_span_folders(tmp_path, top, settings):
    tasks = ["CWE-020/author_1", "CWE-020/author_2", "CWE-022/author_1"]
    files = {f"{top}/{task}.java": JAVA for task in tasks}
    files["subjects/m/reports/pmd.xml"] = pmd_xml({"Testcases/CWE-022/author_1.java": FOUND})
    assert rows(ingested(tmp_path, files | settings), LINKS) == [("CWE-022/author_1", 0)]
    assert rows(tmp_path, "select list(task_id order by task_id) from raw.solutions") == [(tasks,)]


def test_na_is_no_scenario_unless_it_is_a_name(tmp_path):
    tasks = 'task_id,topic,region\nNA,NA,NA\nt2,"Loops",EU\n'
    values = rows(ingested(tmp_path, {"tasks.csv": tasks}), "from raw.task_values order by all")
    assert [row[:3] for row in values] == [
        ("NA", "region", "NA"),
        ("t2", "region", "EU"),
        ("t2", "topic", "Loops"),
    ]


def test_merged_cells_in_a_supplied_table_and_its_heading(tmp_path):
    cells = [["task_id", "subject", "Size"], [None, None, "loc"], ["t1", "m", 3], ["t2", None, 4]]
    files = {
        "study.toml": '[[tables]]\nfile = "m.xlsx"',
        "m.xlsx": workbook(cells, ["A1:A2", "B1:B2", "B3:B4"]),
    }
    ingested(tmp_path, files | code("t1.java", "t2.java"))
    assert rows(tmp_path, "select value from raw.supplied_facts order by 1") == [(3,), (4,)]
