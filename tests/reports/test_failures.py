"""A file that a tool could not read is a failure of that file, in whatever words and container."""

from collections import Counter

import pytest

from lintlake.study.analysers.registry import stored_rule, tool_name, with_stored_names


def at(uri):
    return {"locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}}}]}


def result(rule, uri, text="found"):
    return {"ruleId": rule, "message": {"text": text}} | at(uri)


def run(results=(), notes=(), successful=True, kind="toolExecutionNotifications", name="mylint"):
    invocation = {"executionSuccessful": successful, kind: list(notes)}
    tool = {"driver": {"name": name}}
    return {
        "version": "2.1.0",
        "runs": [{"tool": tool, "results": list(results), "invocations": [invocation]}],
    }


def note(level, text, **more):
    return {"level": level, "message": {"text": text}} | more


@pytest.mark.parametrize("form", ["sarif", "checkstyle", "junit"])
def test_eslints_formats_give_the_same_facts(read, runs, form):
    report = read(runs / f"eslint-{form}.out")
    assert (report.tool, report.kind, report.unusable) == ("eslint", "findings", None)
    assert [(*f[:4], f.message, f.severity) for f in report.findings] == [
        ("/project/t1/s.js", "no-unused-vars", 1, 5, "'a' is assigned a value but never used.", "error")
    ]
    # t2 does not parse, and t4 was ignored.
    assert [failure.path for failure in report.failures] == ["/project/t2/s.js", "/project/t4/s.js"]
    assert report.listed_paths == [f"/project/t{n}/s.js" for n in (1, 2, 3, 4)]


def test_a_clean_report_of_eslint_is_not_checkstyles(read):
    assert read('<checkstyle version="4.3"><file name="a.js"/></checkstyle>').tool == "eslint"
    assert read('<checkstyle version="4.3"><file name="A.java"/></checkstyle>').tool == "checkstyle"


@pytest.mark.parametrize(
    ("rule", "text", "is_failure"),
    [
        ("js/syntax-error", "Error", True),
        ("clang-diagnostic-error", "expected ';'", True),
        ("Lint/Syntax", "unexpected end", True),
        ("PARSE_ERROR", "line 2", True),
        ("typecheck", "expected '}'", True),
        ("X001", "Syntax error: unexpected ')'", True),
        ("java/uncaught-parse-error-handler", "found", False),
        ("no-restricted-syntax", "found", False),
        ("X002", "Syntax error in a regular expression", False),
    ],
)
def test_an_unknown_tools_parse_error(read, rule, text, is_failure):
    xml = (
        '<checkstyle version="5.0"><file name="a.go"><error source="R1" message="found"/></file>'
        f'<file name="b.go"><error source="{rule}" message="{text}"/></file></checkstyle>'
    )
    for report in map(read, (run([result("R1", "a.go"), result(rule, "b.go", text)]), xml)):
        assert [failure.path for failure in report.failures] == (["b.go"] if is_failure else [])
        assert (report.records, report.unusable) == (1 if is_failure else 2, None)


@pytest.mark.parametrize(
    ("notice", "failed"),
    [
        (note("warning", "Syntax error at line two sum/s.js:2:\n `x.py` was unexpected"), ["two sum/s.js"]),
        (note("warning", "Timeout when running r on t2/s.py:"), ["t2/s.py"]),
        (note("warning", "Extraction failed with error Syntax Error", **at("b.py")), ["b.py"]),
        (note("error", "syntax error while parsing AST from file", **at("b.py")), ["b.py"]),
        (note("warning", "Some files could not be parsed"), [None]),
        (note("error", "Out of disk space"), [None]),
        (note("error", "Bad option", **at(".lintrc.yml")), [None]),
        (note("error", "Bad pattern", associatedRule={"id": "R2"}), []),
        (note("warning", "A newer version exists"), []),
        (note("none", "Parsed without a syntax error", **at("b.py")), []),
    ],
)
def test_a_notice_fails_a_file_a_rule_or_the_run(read, notice, failed):
    report = read(run([result("R1", "a.py")], [notice], kind="toolConfigurationNotifications"))
    assert [failure.path for failure in report.failures] == failed
    assert (report.unusable is not None) == (failed == [None])


def test_a_run_that_scanned_nothing_vouches_for_nothing(read):
    semgrep = run(name="Semgrep OSS")
    semgrep["runs"][0]["tool"]["driver"]["rules"] = []
    assert "no rule" in read(semgrep).unusable
    bandit = run(name="Bandit")
    bandit["runs"][0]["properties"] = {"metrics": {"_totals": {"loc": 0}}}
    assert "no file" in read(bandit).unusable
    bandit["runs"][0]["properties"]["metrics"]["t1/a.py"] = {"loc": 0}
    assert read(bandit).unusable is None
    assert "no class" in read('<BugCollection><FindBugsSummary total_classes="0"/></BugCollection>').unusable


def test_cppchecks_notices_are_no_findings(read):
    report = read(run([result("missingIncludeSystem", "a.c"), result("nullPointer", "a.c")], name="Cppcheck"))
    assert [f.rule for f in report.findings if f.state == "open"] == ["nullPointer"]


def test_names_are_the_same_in_every_version():
    assert {tool_name(name) for name in ("Semgrep OSS", "semgrep-oss", "Semgrep PRO", "semgrep 1.2")} == {
        "semgrep"
    }
    assert stored_rule("PMD", "SwitchStmtsShouldHaveDefault") == ("pmd", "NonExhaustiveSwitch")
    assert stored_rule("checkstyle", "eslint.rules.no-var") == ("eslint", "no-var")
    assert stored_rule("checkstyle", "LeftCurlyEol") == ("checkstyle", "LeftCurlyEol")
    assert with_stored_names(["semgrep-oss:r", "F401"]) == ["semgrep-oss:r", "F401", "semgrep:r"]
    assert "sonarqube:java:nosonar" in map(str.lower, with_stored_names(["squid:NoSonar"]))


def outcomes(report):
    return Counter(test.exception if test.exception == "NotRun" else test.outcome for test in report.tests)


@pytest.mark.parametrize(
    ("suite", "name", "counted"),
    [
        ('name="pytest"', "test_a[1]", {"passed": 1}),
        ('name="ATest" hostname="h"', "a()", {"passed": 1}),
        ('name="ATest" hostname="h"', "[1] true", {"failed": 1, "passed": 1}),
        ('name="ATest"', "a", {"failed": 1, "passed": 1}),
    ],
)
def test_a_repeated_name_is_an_attempt_only_where_names_are_unique(read, suite, name, counted):
    cases = f'<testcase name="{name}"><failure/></testcase><testcase name="{name}"/>'
    assert outcomes(read(f"<testsuite {suite}>{cases}</testsuite>")) == counted


@pytest.mark.parametrize(
    ("case", "outcome"),
    [
        ('<testcase name="a"><failed/></testcase>', "NotRun"),
        ('<testcase name="a" status="untested"/>', "NotRun"),
        ('<testcase name="a" status="fail"/>', "failed"),
        ('<testcase name="a" status="run" result="skipped"/>', "skipped"),
        ('<testcase name="a" status="run" result="completed"><system-out/></testcase>', "passed"),
    ],
)
def test_a_pass_needs_a_case_that_was_understood(read, case, outcome):
    assert outcomes(read(f'<testsuite name="S">{case}</testsuite>')) == {outcome: 1}


def test_failures_that_only_the_totals_show_are_refused(refusal):
    assert "totals count failures" in refusal('<testsuite failures="1"><testcase name="a"/></testsuite>')


@pytest.mark.parametrize(
    ("suite", "class_name"),
    [
        ("mypy", "mypy"),
        ("flake8.a_py", "a"),
        ("Cppcheck errors", "a"),
        ("bandit", "a.py"),
        ("a.go", "a.go:3:1"),
    ],
)
def test_another_linters_junit_xml_is_refused(refusal, suite, class_name):
    xml = f'<testsuite name="{suite}"><testcase classname="{class_name}" name="n"/></testsuite>'
    assert "no tests" in refusal(xml)


def test_a_linter_run_by_pytest_is_no_test(read):
    cases = (
        '<testcase name="test_a"/><testcase name="ruff"><failure/></testcase><testcase name="mypy-status"/>'
    )
    assert [test.name for test in read(f'<testsuite name="pytest">{cases}</testsuite>').tests] == ["test_a"]
