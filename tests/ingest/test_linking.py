"""Which solution a report is about, seen in the raw schema."""

import json

import pytest

from lintlake.warehouse.build import ingest_study
from support import JAVA, checkstyle_xml, junit_xml, pmd_text, pmd_xml, rows, write

FINDING = [("MagicNumber", 1, 1)]
DESIGN = "Project Name,Package Name,Type Name,Code Smell\n"


@pytest.fixture
def ingested(tmp_path):
    def ingest(files, **top):
        write(tmp_path / "subjects/a", files)
        write(tmp_path, {name.replace("_", "."): text for name, text in top.items()})
        ingest_study(tmp_path, tmp_path / "warehouse.duckdb")
        return tmp_path

    return ingest


def links(study):
    return dict(
        rows(
            study,
            """select coalesce(path, type_name), concat_ws(' ', task_id, file)
               from raw.locations join raw.location_links using (report_id, location_id)
               left join raw.solutions using (solution_id)""",
        )
    )


def coverage(study):
    query = """select task_id, coalesce(case when status = 'analysed' then evidence end, status)
               from raw.coverage join raw.solutions using (solution_id)"""
    return dict(rows(study, query))


def sonar_page(keys, total):
    issues = [
        {"key": key, "rule": "java:S1118", "component": "p:t1/Solution.java", "line": 1, "status": "OPEN"}
        for key in keys
    ]
    return json.dumps({"issues": issues, "paging": {"pageIndex": 1, "pageSize": 2, "total": total}})


def test_whole_segments_are_matched(ingested):
    files = {
        "code/1/a/Util.java": JAVA,
        "code/1/b/Util.java": JAVA,
        "code/11/Main.java": JAVA,
        "code/2/Lone.java": JAVA,
    }
    expected = {
        "/run/2/code/1/a/Util.java": "1 a/Util.java",
        "D:\\w\\1\\src\\b\\Util.java": "1 b/Util.java",
        "./11/Main.java": "11 Main.java",
        "Lone.java": "2 Lone.java",
        "111/Main.java": "",
        "Util.java": "",
    }
    assert links(ingested(files | {"reports/r.xml": pmd_xml(dict.fromkeys(expected, FINDING))})) == expected


def test_designite_goes_by_type_and_never_guesses(ingested):
    study = ingested(
        {
            "code/t1/A.java": "package p; class A {}",
            "code/t2/Main.java": "class Main {}",
            "code/t3/Main.java": "class Main {}",
            "code/t4/B.java": "class B {}",
            "reports/d.csv": DESIGN + "x,p,A,Broken Hierarchy\nx,(default package),Main,Broken Hierarchy\n",
        }
    )
    assert links(study) == {"A": "t1 A.java", "Main": ""}
    assert coverage(study) == {"t1": "named", "t2": "not_run", "t3": "not_run", "t4": "assumed"}


def test_a_test_class_finds_the_class_it_tests(ingested):
    study = ingested(
        {
            "code/t1/Stack.java": "class Stack {}",
            "code/t2/Queue.java": "class Queue {}",
            "reports/tests.xml": junit_xml({"a": None}, "Queue_ESTest"),
        }
    )
    assert links(study) == {"Queue_ESTest": "t2 Queue.java"}


def test_a_list_of_files_must_name_the_whole_solution(ingested):
    files = {f"code/{name}.java": JAVA for name in ("t1/A", "t1/B", "t2/A", "t3/A")}
    study = ingested(files | {"reports/cs.xml": checkstyle_xml({"t1/A.java": [], "t2/A.java": []})})
    assert coverage(study) == {"t1": "not_run", "t2": "listed"}


def test_an_empty_report_is_clean_for_pmd_text_and_failed_for_checkstyle(ingested):
    study = ingested(
        {
            "code/t1.java": JAVA,
            "code/t2.java": JAVA,
            "reports/t1/one.txt": pmd_text({"t1.java": FINDING}),
            "reports/t2/one.txt": "",
            "reports/t2/two.txt": "",
            "reports/t2/three.txt": "",
        },
        study_toml='[report_tools]\n"two.txt" = "checkstyle"',
    )
    assert rows(
        study,
        "select tool, status from raw.coverage join raw.solutions using (solution_id) "
        "where task_id = 't2' order by 1",
    ) == [("checkstyle", "failed"), ("pmd", "analysed")]
    assert "[report_tools]" in rows(study, "select problem from raw.report_links where tool is null")[0][0]


def test_coverage_can_be_declared(ingested):
    files = {f"code/t{n}.java": JAVA for n in (1, 2, 3)} | {"reports/r.xml": pmd_xml({"t1.java": FINDING})}
    study = ingested(files, study_toml='[subjects.a.covers]\npmd = ["t1", "t2"]')
    assert coverage(study) == {"t1": "declared", "t2": "declared", "t3": "not_run"}


@pytest.mark.parametrize(("second_page", "expected"), [(["c"], "named"), (["b"], "not_run")])
def test_an_export_is_whole_only_with_every_issue(ingested, second_page, expected):
    pages = {"reports/p1.json": sonar_page(["a", "b"], 3), "reports/p2.json": sonar_page(second_page, 3)}
    assert coverage(ingested({"code/t1/Solution.java": JAVA} | pages)) == {"t1": expected}


def test_without_source_the_reports_name_the_solutions(ingested):
    study = ingested(
        {"reports/r.xml": checkstyle_xml({"/x/two-sum/Main.java": FINDING, "/x/sort/Main.java": []})}
    )
    assert coverage(study) == {"two-sum": "listed", "sort": "listed"}
    assert "evidence is weaker" in rows(study, "select message from raw.notes")[0][0]


def test_a_parse_error_is_one_issue_of_the_total(ingested):
    page = sonar_page(["a", "b"], 3).replace("S1118", "S2260", 1)
    study = ingested({"code/t1/Solution.java": JAVA, "reports/p1.json": page})
    assert rows(study, "select problem from raw.report_links") == [
        ("the export is short: its pages hold 2 of 3 issues",)
    ]


def test_supplied_rows_about_changed_code_are_left_out(ingested):
    study = ingested({"code/t1.java": JAVA, "code/t2.java": JAVA})
    [(current,)] = rows(study, "select content_hash from raw.solutions where task_id = 't1'")
    header = "task_id,content_hash,baseline_hash,loc\n"
    tables = {
        "metrics/t1/now.csv": f"{header}t1,{current},{current},7\n",
        "metrics/t1/old-baseline.csv": f"{header}t1,{current},other,8\n",
        "metrics/t2/old.csv": f"{header}t2,other,,9\n",
    }
    ingested(tables, study_toml='baseline = "a"')
    assert rows(study, "select value from raw.supplied_facts") == [(7,)]
    assert "has changed since: t1, t2" in rows(study, "select message from raw.notes")[0][0]


def test_a_file_named_like_another_task_stays_in_its_folder(ingested):
    files = {f"code/{name}.java": JAVA for name in ("Queue/Stack", "Stack/Stack", "Heap/sample-0/Stack")}
    expected = {
        "x/Queue/Stack.java": "Queue Stack.java",
        "x/Stack/Stack.java": "Stack Stack.java",
        "x/Heap/sample-0/Stack.java": "Heap Stack.java",
    }
    assert links(ingested(files | {"reports/r.xml": pmd_xml(dict.fromkeys(expected, FINDING))})) == expected


def test_the_folders_of_a_record_are_matched_exactly(ingested):
    entries = [
        {"task_id": "t1", "folder": "code/t2", "wrapped": True},
        {"task_id": "gone", "folder": "code/t1"},
        {"task_id": "t2", "folder": "code/t3", "content_hash": "old"},
    ]
    record = json.dumps({"solutions": entries})
    study = ingested(
        {
            "code/t1/A.java": "class A {}",
            "code/t1/B.java": "class B {}",
            "code/t2/A.java": JAVA,
            "reports/t2.txt": pmd_text({f"code/t{n}/A.java": FINDING for n in (1, 2, 3)}),
            "reports/t2.txt.coverage.json": record,
            "reports/d.csv": DESIGN + "code/t2,p,B,Broken Hierarchy\n",
            "reports/d.csv.coverage.json": record,
        }
    )
    assert links(study) == {
        "code/t1/A.java": "",
        "code/t2/A.java": "t1 A.java",
        "code/t3/A.java": "",
        "B": "t1 B.java",
    }
    assert coverage(study) == {"t1": "record", "t2": "not_run"}
    assert rows(study, "select distinct shows_failures from raw.coverage where status = 'analysed'") == [
        (True,)
    ]


def test_a_column_of_labels_with_one_long_cell_is_named(ingested):
    tasks = [{"task_id": f"t{n}", "topic": "a" * (1 if n else 300), "story": "a\nb"} for n in range(10)]
    [(note,)] = rows(ingested({"code/t1.java": JAVA}, tasks_jsonl=tasks), "select message from raw.notes")
    assert "'topic' is no scenario" in note
    assert "for t0;" in note
