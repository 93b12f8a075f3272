"""One run gives the same findings in each of its formats."""

import subprocess
import sys
from collections import Counter

import pytest


def places(report, columns=False):
    return Counter(
        (f.path.rpartition("/")[2], f.rule, f.start_line, f.start_column if columns else None)
        for f in report.findings
        if f.state == "open"
    )


def failed(report):
    return {failure.path.rpartition("/")[2] for failure in report.failures}


@pytest.mark.parametrize("suffix", ["xml", "json", "sarif", "txt", "csv"])
def test_pmd(read, samples, suffix):
    report = read(samples / f"pmd/generated.{suffix}")
    columns = suffix not in ("txt", "csv")
    expected = [("UnusedLocalVariable", 4, 7), *[("ShortVariable", n, c) for n in (8, 9) for c in (12, 21)]]
    assert places(report, columns) == Counter(
        ("A.java", r, n, c if columns else None) for r, n, c in expected
    )
    assert failed(report) == (set() if suffix == "csv" else {"Bad.java"})
    assert report.shows_failures == columns
    assert {finding.severity for finding in report.findings} == {None if suffix == "txt" else "3"}


@pytest.mark.parametrize("name", ["pmd.json", "pmd.txt", "pmd.csv"])
def test_pmd_with_its_log(read, runs, name):
    report = read(runs / name)
    assert report.records == (runs / "pmd.xml").read_text("utf-8").count("<violation ")
    assert places(report) == places(read(runs / "pmd.xml"))
    assert list(report.rules_not_run) == ([] if name == "pmd.csv" else ["LoosePackageCoupling"])


@pytest.mark.parametrize(
    "name", ["checkstyle.txt", "checkstyle-ja.txt", "checkstyle-tr.txt", "checkstyle.sarif"]
)
def test_checkstyle_with_googles_module_ids(read, runs, name):
    report, xml = read(runs / name), read(runs / "checkstyle.xml")
    assert [f._replace(message=None) for f in report.findings] == [
        f._replace(message=None) for f in xml.findings
    ]
    assert ("/project/k/Java%2F0/a b/A.java", "LeftCurly", 3, 1, "LeftCurlyEol") in [
        (*f[:4], f.module_id) for f in report.findings
    ]
    assert failed(report) == failed(xml) == {"Bad.java"}
    assert report.column_unit == "tab8"


@pytest.mark.parametrize(
    "name", ["generated.xml", "generated.csv", "generated.linecount.csv", "generated.txt"]
)
def test_cpd(read, samples, name):
    report = read(samples / "cpd" / name)
    assert places(report) == {("A.java", "CPD", 8, None): 1, ("A.java", "CPD", 9, None): 1}
    assert {f.key for f in report.findings} == {read(samples / "cpd/generated.xml").findings[0].key}


def test_pylint(read, runs):
    text, json, parseable = (read(runs / n) for n in ("pylint.txt", "pylint.json", "pylint-parseable.txt"))
    assert places(text, columns=True) == places(json, columns=True)
    assert places(text) == places(parseable)
    assert ("a.py", "E0602", 2, 11) in places(text, columns=True)  # printed as column 10, in bytes
    assert failed(text) == failed(json) == failed(parseable) == {"bad.py"}


@pytest.mark.parametrize("form", ["json", "json-lines", "sarif", "concise", "full"])
def test_ruff(read, tmp_path, form):
    (tmp_path / "a.py").write_text("import os\nprint('é', nowhere)\n", encoding="utf-8")
    (tmp_path / "bad.py").write_text("def f(:\n")
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--select=F"]
    run = subprocess.run(
        [*command, f"--output-format={form}"], cwd=tmp_path, capture_output=True, check=False
    )
    report = read(run.stdout)
    assert report.tool == "ruff"
    assert places(report, columns=True) == {("a.py", "F401", 1, 8): 1, ("a.py", "F821", 2, 12): 1}
    assert failed(report) == {"bad.py"}
