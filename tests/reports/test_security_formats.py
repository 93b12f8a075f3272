"""Bandit, Semgrep, CodeQL, ESLint, Cppcheck and mypy in their own formats, and CWEs in SARIF."""

import json

import pytest
from reports.bulk_comparison import taken_in_bulk

from lintlake.ingest.reports import file_findings


def found(report):
    return [
        (f.path.removeprefix("./"), f.rule, f.cwes, f.is_security)
        for f in report.findings
        if f.state == "open"
    ]


def failed(report):
    return sorted(failure.path.removeprefix("./") for failure in report.failures)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("bandit.json", "bandit.sarif"),
        ("semgrep.json", "semgrep.sarif"),
        ("eslint-json.out", "eslint-checkstyle.out"),
        ("mypy.json", "mypy.txt"),
    ],
)
def test_one_run_reads_alike_in_two_formats(read, runs, one, other):
    first, second = read(runs / one), read(runs / other)
    assert found(first) == found(second) != []
    assert (first.tool, failed(first)) == (second.tool, failed(second))


def test_cppchecks_cwes_of_style_are_kept_but_are_not_of_security(read, runs):
    report = read(runs / "cppcheck.xml")
    by_rule = {f.rule: (f.start_line, f.cwes, f.is_security) for f in report.findings}
    assert by_rule["arrayIndexOutOfBounds"] == (5, "788", True)
    assert by_rule["unusedVariable"] == (4, "563", False)
    assert by_rule["nullPointerRedundantCheck"] == (2, "476", True)
    assert failed(report) == ["t2/a.c"]


def test_codeqls_titles_become_the_ids_of_the_files_language(read, runs):
    report = read(runs / "codeql.csv")
    assert [(f.path, f.rule) for f in report.findings] == [
        ("t1/a.py", "py/code-injection"),
        ("t2/a.js", "js/code-injection"),
        ("t4/a.py", "A query of our own"),
    ]
    assert report.findings[-1].is_security is False  # a recommendation
    assert "A query of our own" in report.warnings[0]


def test_cwes_survive_lintlakes_own_format(read, runs):
    report = read(runs / "cppcheck.xml")
    assert read(file_findings.to_json(report)).findings == report.findings


BLOCKED = (
    "b.py:1: error: Invalid syntax  [syntax]\nFound 1 error in 1 file (errors prevented further checking)\n"
)


def test_a_blocking_error_of_mypy_leaves_the_other_files_unknown(read):
    assert "stopped mypy" in read(BLOCKED).unusable
    file_by_file = read(f"{BLOCKED}Success: no issues found in 1 source file\n")
    assert (file_by_file.unusable, failed(file_by_file)) == (None, ["b.py"])


def test_a_total_above_what_is_listed_is_refused(refusal):
    assert "counted 2" in refusal(
        "a.py:1: error: x  [misc]\nFound 2 errors in 1 file (checked 3 source files)\n"
    )
    assert "counted 1" in refusal([{"filePath": "a.js", "messages": [], "errorCount": 1}])


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        ({"level": "warn", "path": "a.py", "message": "Syntax error"}, (["a.py"], [], False)),
        ({"level": "error", "rule_id": "mine", "path": "rules.yml"}, ([], ["mine"], False)),
        ({"level": "error", "message": "invalid configuration"}, ([None], [], True)),
    ],
)
def test_semgreps_errors_are_a_files_a_rules_or_the_runs(read, error, expected):
    report = read({"results": [], "errors": [error], "paths": {"scanned": ["a.py", "b.py"]}})
    assert ([f.path for f in report.failures], report.rules_not_run, bool(report.unusable)) == expected


def test_a_bulk_reader_keeps_each_results_own_cwes(tmp_path):
    place = {"physicalLocation": {"artifactLocation": {"uri": "a.c"}, "region": {"startLine": 1}}}
    plain = {"ruleId": "r", "message": {"text": "found"}, "locations": [place]}
    results = [plain, plain | {"taxa": [taxon("CWE")]}, plain | tagged("CWE-22"), plain]
    run = {"tool": {"driver": {"name": "x", "rules": [{"id": "r"} | tagged("CWE-78")]}}, "results": results}
    (tmp_path / "a").write_text(json.dumps({"version": "2.1.0", "runs": [run]}))
    assert taken_in_bulk([tmp_path / "a"])


def taxon(taxonomy):
    return {"id": "120", "toolComponent": {"name": taxonomy}}


def tagged(*tags, **others):
    return {"properties": {"tags": tags, **others}}


@pytest.mark.parametrize(
    ("tool", "rule", "result", "expected"),
    [
        ("CodeQL", tagged("security", "external/cwe/cwe-079", "external/cwe/cwe-116"), {}, ("79,116", True)),
        ("CodeQL", tagged("correctness", "external/cwe/cwe-252"), {}, ("252", False)),
        ("Cppcheck", tagged("security", "cwe-665", **{"problem.severity": "warning"}), {}, ("665", False)),
        ("Cppcheck", tagged("security", "cwe-398", **{"problem.severity": "error"}), {}, ("398", False)),
        ("Cppcheck", tagged("security", "cwe-788", **{"problem.severity": "error"}), {}, ("788", True)),
        ("other", {"relationships": [{"target": taxon("CWE")}]}, {}, ("120", True)),
        ("other", {"relationships": [{"target": taxon("OWASP")}]}, {}, (None, None)),
        ("other", {}, {"taxa": [taxon("CWE")]}, ("120", True)),
        ("other", {}, {"taxa": [{"index": 0, "toolComponent": {"index": 0}}]}, ("22", True)),
        ("other", {}, {"properties": {"cwe": "CWE-89"}}, ("89", True)),
    ],
)
def test_cwes_in_sarif(read, tool, rule, result, expected):
    run = {
        "tool": {"driver": {"name": tool, "rules": [{"id": "r"} | rule]}},
        "taxonomies": [{"name": "CWE", "taxa": [{"id": "22"}]}],
        "results": [{"ruleId": "r", "message": {"text": "found"}} | result],
    }
    [finding] = read(json.dumps({"version": "2.1.0", "runs": [run]})).findings
    assert (finding.cwes, finding.is_security) == expected
