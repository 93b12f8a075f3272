import csv
import re
from pathlib import Path

import pytest

from lintlake.ingest.reports import registry
from lintlake.ingest.reports.records import Report
from lintlake.ingest.reports.registry import FORMATS, Format, read_report
from lintlake.study.errors import InputError

# From the `quirk` column of the index. Every other sample has none.
FAILED_FILES = {
    "checkstyle/exception-element.xml": 1,
    "checkstyle/exception-line.txt": 1,
    "checkstyle/generated.german.txt": 1,
    "checkstyle/generated.xml": 1,
    "checkstyle/old-all-exceptions.txt": 52,
    "ck/old-truncated-class.csv": 1,
    "cpd/generated.xml": 1,
    "cpd/pmd7-with-error.xml": 1,
    "flake8/generated.txt": 1,
    "pmd/generated.json": 1,
    "pmd/generated.sarif": 1,
    "pmd/generated.txt": 1,
    "pmd/generated.xml": 1,
    "pmd/pmd6.3-error-configerror.xml": 1,
    "pmd/pmd6.8-processing-errors.xml": 21,
    "pmd/processing-error.json": 1,
    "pmd/processing-error.sarif": 1,
    "pylint/generated.json2.json": 1,
    "ruff/generated.json": 1,
}


def summary(path):
    try:
        (report,) = read_report(path)
    except InputError as error:
        return "fault" if "unexpectedly" in error.cause else "refused"
    # The index has no name for the made-up tools of the SARIF standard's samples.
    tool = report.format if path.parent.name == "sarif" else report.producer or report.tool
    return tool, report.records, len({failure.path for failure in report.failures})


def test_every_sample_gives_the_tool_and_counts_of_the_index(samples):
    with (samples / "index.csv").open(encoding="utf-8", newline="") as index:
        expected = {
            row["file"]: (row["tool"], int(row["expected_records"]), FAILED_FILES.get(row["file"], 0))
            if row["expected_records"]
            else "refused"
            for row in csv.DictReader(index)
        }
    assert len(expected) >= 118
    assert {name: summary(samples / name) for name in expected} == expected


def test_the_manual_lists_the_registry():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    table = manual.partition("## Formats")[2].partition("\n## ")[0]
    listed = re.findall(r"^\| ([^|]+) \| (XML|JSON|text|table) \|", table, re.MULTILINE)
    assert sorted(listed) == sorted((form.name, form.syntax) for form in FORMATS)


@pytest.mark.parametrize(
    "content",
    [b"", b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe", "[]", "[\n]\n", "[]".encode("utf-16"), "warning: old\n[]"],
)
def test_an_empty_report_names_no_tool(read_all, content):
    assert read_all(content) == [Report(tool="", format="empty")]


@pytest.mark.parametrize(
    "content",
    [
        "Notes on the run, and on what came of it.\nMore notes, later.",
        "<html><body>Sign in</body></html>",
        '{"name": "package"}',
        "{}",
        "task,topic\na,strings\n",
        "[WARN] This analysis could be faster\n",
    ],
)
def test_other_files_are_not_taken_for_reports(refusal, content):
    assert "not a report in a known format" in refusal(content)


def test_errors_name_the_file(tmp_path):
    for path in (tmp_path / "absent.xml", tmp_path):
        with pytest.raises(InputError, match="cannot be read") as raised:
            read_report(path)
        assert str(raised.value).startswith(str(path))


def test_a_fault_in_a_reader_is_an_input_error_too(monkeypatch, runs):
    monkeypatch.setattr(registry, "FORMATS", [Format("Faulty", "XML", lambda document: 1 / 0)])
    with pytest.raises(InputError, match="ZeroDivisionError"):
        read_report(runs / "pmd.xml")


def test_one_log_can_hold_several_tools(read_all, runs):
    log = "".join((runs / name).read_text("utf-8") for name in ("javac.txt", "checkstyle.txt", "junit.txt"))
    assert {report.tool: report.records for report in read_all(log)} == {
        "javac": 2,
        "checkstyle": 36,
        "junit": 6,
    }


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("pmd.xml", "pmd.xml"),
        ("pmd.xml", "pmd.txt"),
        ("pmd.txt", "pmd.xml"),
        ("pmd.txt", "pylint.json"),
        ("pmd.json", "pmd.txt"),
    ],
)
def test_a_second_report_in_a_file_is_never_dropped(refusal, runs, first, second):
    assert "looks like" in refusal((runs / first).read_bytes() + (runs / second).read_bytes())
