import gzip
import json

import pytest

from lintlake.study.errors import LintlakeError
from lintlake.warehouse.build import ingest_study
from support import JAVA, pmd_text, pmd_xml, rows, write

FOUND = [("ShortVariable", 2, 9)]
COVERAGE = """select subject, task_id, evidence, status from raw.coverage
              join raw.solutions using (solution_id) order by all"""


def ingested(study):
    return ingest_study(study, study / "warehouse.duckdb")


def test_a_pattern_may_claim_a_file_in_a_code_folder_or_outside_the_study(tmp_path):
    settings = """[paths]
        reports = ["subjects/{subject}/Code/{task}/pmd.txt", "../lint/{subject}.xml"]
        ignore = "**/Scratch.java" """
    write(
        tmp_path,
        {
            "study/study.toml": settings,
            "study/subjects/a/Code/t1/Solution.java": JAVA,
            "study/subjects/a/Code/t1/Scratch.java": JAVA,
            "study/subjects/a/Code/t1/pmd.txt": pmd_text({"Solution.java": FOUND}),
            "study/subjects/b/code/t1.java": JAVA,
            "lint/b.xml": pmd_xml({"t1.java": FOUND}),
        },
    )
    ingested(study := tmp_path / "study")
    assert rows(study, COVERAGE) == [("a", "t1", "placed", "analysed"), ("b", "t1", "named", "analysed")]
    assert rows(study, "select file from raw.solution_files order by 1") == [("Solution.java",), ("t1.java",)]
    assert rows(study, "from raw.notes") == []


def test_any_change_to_the_code_alone_is_noticed(tmp_path):
    code, long = tmp_path / "subjects/a/code", JAVA + "// pad\n" * 200_000
    write(code, {"t1.java": JAVA, "t2.java": gzip.compress(JAVA.encode()), "t3.java": long})
    assert [ingested(tmp_path), ingested(tmp_path)] == [True, False]
    assert rows(tmp_path, "select code from raw.solution_files order by file") == [(JAVA,), (JAVA,), (long,)]
    for change in (lambda: write(code, {"t1.java": JAVA.replace("0", "1")}), (code / "t3.java").unlink):
        change()
        assert [ingested(tmp_path), ingested(tmp_path)] == [True, False]


def test_a_record_of_ones_own_needs_no_hashes(tmp_path):
    record = {"tool": "PMD", "solutions": [{"task_id": "t1"}, {"task_id": "t2", "failure": "timed out"}]}
    write(
        tmp_path / "subjects/a",
        {f"code/t{n}.java": JAVA for n in (1, 2, 3)}
        | {"reports/out.txt": "", "reports/out.txt.coverage.json": json.dumps(record)},
    )
    ingested(tmp_path)
    assert rows(tmp_path, COVERAGE) == [("a", "t1", "record", "analysed"), ("a", "t2", "record", "failed")]


def test_a_file_uri_is_decoded_in_any_format(tmp_path):
    paths = [
        "file:///C:/Zo%C3%AB/code/%C3%89t%C3%A9%201/Solution.java",
        "file:/code/Java%252F0/Solution.java",
    ]
    write(
        tmp_path / "subjects/a",
        {f"code/{folder}/Solution.java": JAVA for folder in ("Été 1", "Java%2F0")}
        | {"reports/pmd.xml": pmd_xml(dict.fromkeys(paths, FOUND))},
    )
    ingested(tmp_path)
    assert rows(tmp_path, COVERAGE) == [("a", task, "named", "analysed") for task in ("Java/0", "Été 1")]


def test_a_report_behind_a_broken_link_is_a_bad_report_like_any_other(tmp_path):
    files = {"code/t1.java": JAVA, "code/t2.java": JAVA, "reports/pmd-1.xml": pmd_xml({"t1.java": FOUND})}
    (write(tmp_path / "subjects/a", files) / "reports/pmd-2.xml").symlink_to("elsewhere")
    with pytest.raises(LintlakeError, match=r"(?s)pmd-2.xml: it cannot be read.*--skip-bad"):
        ingested(tmp_path)
    ingest_study(tmp_path, tmp_path / "warehouse.duckdb", skip_bad=True)
    assert rows(tmp_path, COVERAGE) == [("a", "t1", "named", "analysed"), ("a", "t2", None, "not_run")]


def test_without_source_files_are_named_as_the_report_spells_them(tmp_path):
    placed = ["/tmp/run/Main.java", "/tmp/run/ui/Util.java", "/tmp/run/DB/Util.java"]
    write(
        tmp_path / "subjects",
        {
            "a/reports/pmd.xml": pmd_xml({"C:\\x\\code\\t1\\app\\Solution.java": FOUND}),
            "b/reports/t1/pmd.xml": pmd_xml(dict.fromkeys(placed, FOUND)),
        },
    )
    ingested(write(tmp_path, {"tasks.csv": "task_id\nt1\n"}))
    names = [name for (name,) in rows(tmp_path, "select file from raw.location_links order by 1")]
    assert names == ["DB/Util.java", "Main.java", "app/Solution.java", "ui/Util.java"]
