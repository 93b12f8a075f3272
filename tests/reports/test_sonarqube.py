import json
from collections import Counter

import pytest

from lintlake.ingest.reports.records import Paging
from lintlake.study.analysers.sonarqube import sonar_rule, with_todays_keys


def issue(key, **changes):
    return {"key": key, "rule": "java:S112", "component": "org:app:src/A.java", "line": 3} | changes


def page(issues, total, number=1):
    return {"paging": {"pageIndex": number, "total": total}, "issues": issues}


@pytest.mark.parametrize(
    ("key", "rule"),
    [
        ("java:S1118", "S1118"),
        ("squid:S00112", "S112"),
        ("squid:UselessImportCheck", "S1128"),
        ("python:S117", "S117"),
        ("4973", "S4973"),
        ("pmd:ShortVariable", "pmd:ShortVariable"),
        ("external_ruff:S101", "external_ruff:S101"),
        ("common-java:DuplicatedBlocks", "common-java:DuplicatedBlocks"),
    ],
)
def test_rule_keys(key, rule):
    assert sonar_rule(key) == rule


@pytest.mark.parametrize(
    ("named", "gained"),
    [
        ("squid:S00112", ["sonarqube:S112"]),
        ("1481", ["sonarqube:S1481"]),
        ("UselessImportCheck", ["sonarqube:S1128"]),
        ("java:S112", []),
        ("UnusedPrivateMethod", []),  # PMD's, too
        ("ruff:S001", []),
    ],
)
def test_a_target_rule_may_have_an_old_key(named, gained):
    assert with_todays_keys([named]) == [named, *gained]


def test_positions_start_at_one(read, samples):
    report = read(samples / "sonarqube/cloud-bom.json")
    first = report.findings[0]
    assert first.path == "src/main/java/com/creditagricole/maestror/schema/model/ColumnDefinition.java"
    assert (*first[1:6], first.severity, first.issue_type) == ("S1066", 40, 13, 40, 15, "major", "smell")
    assert report.paging == Paging(7, 1)


@pytest.mark.parametrize(
    ("name", "states"),
    [("impacts-closed", (10, 62)), ("java-keys-no-impacts", (226, 16)), ("old-closed-issues", (17, 15))],
)
def test_closed_issues_are_told_apart_and_have_no_line(read, samples, name, states):
    findings = read(samples / f"sonarqube/{name}.json").findings
    assert Counter(f.state for f in findings) == {"open": states[0], "closed": states[1]}
    assert {f.start_line for f in findings if f.state == "closed"} == {None}


def test_a_waived_issue_is_suppressed(read):
    assert read([issue("a", status="RESOLVED", resolution="WONTFIX")]).findings[0].state == "suppressed"


def test_pages_join_and_an_overlap_counts_once(read):
    pages = [page([issue("a"), issue("b")], 3), page([issue("b"), issue("c")], 3, 2)]
    for content in (
        pages,
        "".join(map(json.dumps, pages)),
        "\n100 2048 0:00:01\n".join(map(json.dumps, pages)),
    ):
        report = read(content)
        assert [(f.key, f.path) for f in report.findings] == [(key, "src/A.java") for key in "abc"]
        assert report.paging == Paging(3)


def test_a_parse_failure_is_no_finding_but_keeps_its_key(read):
    report = read(page([issue("a", rule="java:S2260")], 1))
    assert (report.records, [failure.path for failure in report.failures]) == (0, ["src/A.java"])
    assert [(f.key, f.state) for f in report.findings] == [("a", "closed")]


def test_a_capped_total_cannot_be_trusted(read):
    assert "10,000" in read(page([issue("a")], 10_000)).unusable
    assert read(page([], 0)).unusable is None


def test_look_alikes_are_refused(refusal):
    error = {"errors": [{"msg": "Too many"}]}
    assert "Too many" in refusal(error)
    assert "Too many" in refusal([page([issue("a")], 2), error])
    assert "import" in refusal({"issues": [{"engineId": "x", "primaryLocation": {}}]})


def test_csv_exports(read, samples):
    first = read(samples / "sonarqube/script-export.csv").findings[0]
    assert (first.rule, first.start_line, first.severity) == ("S1128", 5, "minor")
    report = read(
        "Key;Component;Rule;Line;Status\np;p:A.java;squid:S00112;3.0;OPEN\np;C:\\B.java;java:S1;;CLOSED\n"
    )
    assert [(*f[:3], f.state, f.key) for f in report.findings] == [
        ("A.java", "S112", 3, "open", None),
        ("C:\\B.java", "S1", None, "closed", None),
    ]


def test_no_personal_data_is_kept(read):
    assert "someone" not in repr(read([issue("a", author="someone", assignee="someone")]))


def test_a_severity_is_not_a_log_line(read):
    assert read("severity ,rule ,file\nINFO ,java:S1135 ,A.java\n").records == 1
