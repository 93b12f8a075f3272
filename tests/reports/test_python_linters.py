import pytest

LINE = "a.py:1:8: F401 `os` imported but unused\n"


@pytest.mark.parametrize(
    ("text", "tool", "records"),
    [
        (LINE, "flake8", 1),
        (LINE + "Found 1 error.\n", "ruff", 1),
        (LINE + "Found 3 errors (2 fixed, 1 remaining).\n", "ruff", 1),
        (LINE.replace("F401", "F401 [*]"), "ruff", 1),
        ("All checks passed!\n", "ruff", 0),
        ("C:\\a.py:7: [E501] too long\n", "flake8", 1),
        ("a.py:1:0: C0114: Missing docstring (missing-module-docstring)\n", "pylint", 1),
        ("\n------\nYour code has been rated at 10.00/10\n", "pylint", 0),
        ("/lib/site.py:12: DeprecationWarning: old\n" + LINE, "flake8", 1),
    ],
)
def test_text_is_told_apart(read, text, tool, records):
    report = read(text)
    assert (report.tool, report.records, report.shows_failures) == (tool, records, False)


def test_ruffs_own_total_is_checked(refusal):
    assert "counted 2 findings" in refusal(LINE + "Found 2 errors.\n")


def test_a_run_over_no_files_is_not_clean(read):
    assert read("warning: No Python files found under the given path(s)\nAll checks passed!\n").unusable
    assert read({"messages": [], "statistics": {"modulesLinted": 0}}).unusable


def test_flake8_with_source_and_statistics(read, runs):
    report = read(runs / "flake8.txt")
    total = int((runs / "flake8.txt").read_text("utf-8").split()[-1])
    assert (report.records, [failure.path for failure in report.failures]) == (total - 1, ["./bad.py"])


def test_pylint_columns_start_at_one(read, samples):
    report = read(samples / "pylint/duplicate-code.json")
    assert report.findings[0][:6] == ("src/utils/validators.py", "W0107", 12, 5, 12, 9)
    assert report.column_unit == "utf8"


def test_ruffs_old_syntax_errors_and_statistics(read, refusal, samples):
    report = read(
        [{"code": None, "filename": "a.py", "location": {"row": 2, "column": 1}, "message": "Oops"}]
    )
    assert (report.records, report.failures) == (0, [("a.py", "Oops", 2)])
    assert "--statistics" in refusal(samples / "ruff/statistics-with-warning.json")
