import csv
import re

import duckdb
import pytest

from lintlake.cli.finished.answers import Answers
from lintlake.cli.finished.definitions import TableDefinition, questions
from lintlake.cli.finished.finishing import Finishing
from lintlake.cli.outline import outline_of
from support import lintlake, value

COLUMNS = ("topic", "subject", "n_tasks", "vs", "increase_rate", "is_significant", "why_no_statistics")
ROWS = [
    ("text", "model", 12, 3.0, 0.5, True, None),
    ("text", "people", 14, 2.0, None, None, "it is the baseline"),
    ("text", "silent", 12, None, None, None, None),
    ("sums", "model", 4, 0.0, -1.0, None, "too few tasks: 4, and statistics.min_tasks is 10"),
]


def finished(columns, rows, most=None, **keys):
    definition = TableDefinition(name="t", title="Title", sql="", **keys)
    found = [dict(zip(columns, row, strict=True)) for row in rows]
    return Finishing(definition, "people", compares_counts=False).table("", found, most)


def texts(table):
    return [[heading.whole for heading in table.headings], *([c.marked for c in row] for row in table.rows)]


def test_subjects_go_across_with_the_baseline_first_and_what_is_missing_is_unknown():
    table = finished(COLUMNS, ROWS, across="subject", values=["vs", "increase_rate"])
    assert texts(table) == [
        ["Topic", "Tasks", "people: VS", "model: VS", "model: Increase"],
        ["text", "12\u201314", "2.00", "3.00", "+50.0%*"],
        ["sums", "4", "—", "0.00", "\u2212100.0% (a)"],
    ]
    assert table.caption == "Title (n = 4 to 14 tasks)"
    assert {"Unknown throughout: silent.", "(a) Fewer than 10 tasks."} < {*table.notes}
    assert [cell.value for cell in table.rows[1]] == ["sums", 4, None, 0.0, -1.0]


def test_two_rows_for_one_cell_are_refused():
    with pytest.raises(ValueError, match="two rows for one cell"):
        finished(COLUMNS, [*ROWS, ROWS[0]], across="subject", values=["vs", "increase_rate"])


def test_the_mark_is_the_marts_verdict_and_an_interval_has_its_estimates_format():
    columns = (
        "subject",
        "n_tasks",
        "n_excluded",
        "rate",
        "ci_low",
        "ci_high",
        "p_adjusted",
        "is_significant",
    )
    rows = [("a", 1000, 0, 0.25, 0.2, 0.3, 0.0001, False), ("b", 1000, 0, 0.5, 0.4, 0.6, 0.9, True)]
    table = finished(columns, rows)
    assert texts(table) == [
        ["Subject", "Rate", "95% interval", "p (Holm)"],
        ["a", "25.0%", "20.0% to 30.0%", "<0.001"],
        ["b", "50.0%*", "40.0% to 60.0%", "0.900"],
    ]
    assert (table.n, table.notes[0]) == ("n = 1,000 tasks", "Zero throughout: tasks left out.")
    cut = finished(columns, rows, most=1)
    assert cut.notes[-1] == "The first 1 of 2 rows."
    assert "Tasks left out" in texts(cut)[0]  # nothing is said of the rows that are not shown


def test_a_ratio_of_rates_is_no_percentage():
    assert texts(finished(("subject", "adjusted_rate_ratio"), [("a", 1.5)]))[1] == ["a", "1.50"]


def test_names_of_tables_are_unique_and_fit_a_file():
    names = [table.name for question in questions() for table in question.tables]
    assert len(names) == len(set(names))
    assert all(re.fullmatch("[a-z0-9_]+", name) for name in names)


@pytest.mark.parametrize("study", ["demo", "patched_study", "odd_study", "bare_study"])
def test_every_table_of_the_paper_has_worded_headings_an_n_and_no_column_of_dashes(study, request):
    with duckdb.connect(request.getfixturevalue(study) / "warehouse.duckdb", read_only=True) as connection:
        answers = Answers(connection, outline_of(connection))
        tables = [
            t for question in answers.questions() for t in answers.tables(question) if t.definition.in_paper
        ]
    assert len(tables) > 3
    for table in tables:
        assert table.n, table.name
        for heading, cells in zip(table.headings, zip(*table.rows, strict=True), strict=True):
            assert "_" not in heading.text, table.name
            assert {cell.text for cell in cells} != {"—"}, table.name


def test_export_writes_the_finished_form(demo, tmp_path):
    formats = ("-f", "csv", "-f", "markdown", "-f", "latex")
    lintlake(
        "export", demo, "smells_overall", "smells_by_scenario-topic", "--finished", *formats, "-o", tmp_path
    )
    assert len(list(tmp_path.iterdir())) == 7
    with (tmp_path / "smells_by_scenario-topic.csv").open(encoding="utf-8") as stream:
        rows = {row["Topic"]: row for row in csv.DictReader(stream)}
    sql = """select vs from smell_rates
             where subject = 'generator-b' and scenario = 'strings' and scope = 'classified'"""
    assert rows["strings"]["generator-b: VS"] == f"{value(demo, sql):.2f}"
    assert "| +46.9%\\* | +30.4% to +67.3% |" in (tmp_path / "smells_overall.md").read_text(encoding="utf-8")
    assert "\\label{tab:smells_overall}" in (tmp_path / "smells_overall.tex").read_text(encoding="utf-8")
    for name, said in (("smell_overall", "smells_overall"), ("patch_summary", "no data")):
        assert said in lintlake("export", demo, name, "--finished", "-o", tmp_path, status=1).stderr
    assert "CSV, Markdown or LaTeX" in lintlake("export", demo, "--finished", "-f", "xlsx", status=2).stderr
