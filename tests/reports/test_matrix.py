import csv

import pytest

EXPECTED = [("007", 0, (3, 0)), ("b", 0, (None, 2)), ("007", 1, (1, 1))]


def test_the_smell_study(read, shared_data):
    path = shared_data / "smell-study/SmellSummaryReference.csv"
    header, *rows = csv.reader(path.read_text("utf-8").splitlines())
    report = read(path)
    assert (report.tool, report.kind, report.count_labels) == ("matrix", "counts", header[1:])
    assert report.count_rows == [(row[0], 0, tuple(map(int, row[1:]))) for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "task,A,B\n007,3,0\nb,,2\n007,1,1\n",
        "Smells, second run\n\ntask,A,B\n007,3,0\n,,\nb,NA,2\n007,1,1",
        "Smells;;\nExported;2031;\ntask;A;B\n007;3,0;0,0\nb;;2,0\n007;1,0;1,0\n",
        "```csv\ntask,A,B\n007,3,0\nb,,2\n007,1,1\n```\n",
        "sep=;\ntask;A;B\n007;3;0\nb;;2\n007;1;1\n",
        "task\tA\tB\n007\t3\t0\nb\t-\t2\n007\t1\t1\n",
        ",task_id,A,B\n0,007,3.0,0\n1,b,,2\n2,007,1.0,1\n",
        "Unnamed: 0,Problem,A,B\n0,007,3,0\n1,b,,2\n2,007,1,1\n",
        ",A,B\n007,3,0\nb,,2\n007,1,1\n",
        "task,A,Sample,B\n007,3,0,0\nb,,0,2\n007,1,1,1\n",
        "task,A,B\n007,3,0\nb,,2\n007,1,1\nTotal,4,3\nAverage,2,1.5\n",
        "task,A,B\n007,3,0\nb,,2\n\ufefftask,A,B\n007,1,1\n",
    ],
)
def test_saved_forms_of_one_matrix(read, text):
    report = read(text)
    assert (report.count_labels, report.count_rows) == (["A", "B"], EXPECTED)


def test_totals_and_unnamed_columns_are_passed_on(read):
    report = read("id,Magic Number,,Total\n1,2,5,7\n2,0,,0\n")
    assert (report.count_labels, report.count_rows[1]) == (
        ["Magic Number", "", "Total"],
        ("2", 0, (0, None, 0)),
    )


def test_an_unnamed_first_column_is_an_index_only_before_ids(read):
    assert read(",which,A\n0,a,3\n1,b,4\n").count_rows == [("a", 0, (3,)), ("b", 0, (4,))]
    report = read(",A,B\n0,7,3\n1,8,4\n")
    assert report.count_rows == [("0", 0, (7, 3)), ("1", 0, (8, 4))]
    assert "taken for task ids" in report.warnings[0]


def test_a_summary_row_is_mentioned(read):
    assert "'sum'" in read("task,A\na,1\nsum,1\n").warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("task,A,B\na,1,2\nb,1\n", "line 3 has 2 cells"),
        ("task,A,B\na,1,2\nb,1,2,3\n", "line 3 has 4 cells"),
        ("task,A,Topic\na,1,strings\n", "column 'Topic' holds text"),
        ("task,A\na,1\nb,many\n", "line 3, column 'A'"),
        ("task,A\na,1.5\n", "whole number"),
        ("task,A\na,-1\n", "whole number"),
        ("task;A\na;1.234\n", "thousands"),
        ("task,A\na,1\n,1\n", "no task id"),
        ("task,A\nTotal,1\na,1\n", "total among"),
        ("task,sample,A\na,0,1\na,0,2\n", "lines 2 and 3"),
        ("task,sample,A\na,,1\n", "no sample"),
        ("a,1\ntask,A\nb,1\n", "above the header"),
        ("a,1,2\nb,3,4\n", "not a report"),
        ("Rule,gpt,human\nMagicNumber,3,4\n", "totals for rules"),
        (",gpt,human\nF401,3,4\nunused-variable,1,2\n", "totals for rules"),
        ("name,count\nMagicNumber,3\n", "totals for rules"),
        ("Model,MagicNumber\ngpt,3\n", "rules or subjects"),
    ],
)
def test_what_could_be_miscounted_is_refused(refusal, text, cause):
    assert cause in refusal(text)


def test_dashes_between_tabs_are_not_pmds_failures(read):
    assert read("task\tA\tB\na\t-\tNA\nb\t1\t2\n").count_rows == [("a", 0, (None, None)), ("b", 0, (1, 2))]
