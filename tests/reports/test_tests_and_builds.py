"""JUnit, javac and EvoSuite."""

from collections import Counter

import pytest

from lintlake.ingest.reports.records import Failure


@pytest.mark.parametrize(
    ("name", "outcomes"),
    [
        ("merged-large", {"passed": 793, "failed": 1, "skipped": 14}),
        ("surefire-rerun", {"failed": 1}),
        ("nested-suites", {"passed": 2, "error": 1}),
        ("surefire-no-tests", {}),
    ],
)
def test_junit_xml_outcomes(read, samples, name, outcomes):
    assert Counter(test.outcome for test in read(samples / f"junit/{name}.xml").tests) == outcomes


def test_a_suites_error_is_kept_without_a_name(read, samples):
    (test,) = read(samples / "junit/ant-suite-level-error.xml").tests
    assert test[:4] == ("gda.device.detector.XHDetectorTest", None, "error", "java.lang.NoClassDefFoundError")


def test_junit_xml_details(read):
    report = read(
        '<testsuite name="S" hostname="secret">'
        '<properties><property name="user" value="secret"/></properties>'
        '<testcase name="flaky" time="1,234.5"><flakyFailure type="X"/></testcase>'
        '<testcase name="bad" classname="T" time="-1"><skipped/>'
        "<failure>a.b.Oops: why\n at x</failure></testcase>"
        "</testsuite>"
    )
    assert report.tests == [
        ("S", "flaky", "passed", None, None, 1234.5),
        ("T", "bad", "failed", "a.b.Oops", "why", None),
    ]
    assert "secret" not in repr(report)


def test_junit_console_counts_a_test_that_fails_twice_once(read, runs):
    assert [test[:4] for test in read(runs / "junit.txt").tests] == [
        ("T", "b", "failed", "java.lang.AssertionError"),
        ("T", "c", "error", "java.lang.IllegalAccessError"),
        ("U", None, "error", "java.lang.IllegalStateException"),
        ("V", "a", "failed", "java.lang.AssertionError"),
        ("V", "b", "error", "java.lang.IllegalStateException"),
        *[(None, None, "passed", None)] * 2,
    ]


def test_what_tests_print_is_not_a_report(read):
    report = read(
        'JUnit version 4.12\n.{"a": 1}\nOK (9 tests)\nA.java:1: error: x\n.\nTime: 0\n\nOK (2 tests)\n'
    )
    assert [test.outcome for test in report.tests] == ["passed", "passed"]


def test_an_unfinished_junit_run_is_refused(refusal):
    assert "no verdict" in refusal("JUnit version 4.12\n...")
    assert "0 are listed" in refusal("JUnit version 4.12\n.E\nTests run: 1,  Failures: 1\n")


@pytest.mark.parametrize("name", ["javac.txt", "javac-ja.txt"])
def test_javac_errors_are_failures_and_warnings_are_not(read, runs, name):
    report = read(runs / name)
    assert (report.tool, report.kind, report.warnings) == ("javac", "compile", [])
    assert [(failure.path, failure.line) for failure in report.failures] == [("W.java", 1)] * 2


def test_javac_with_only_warnings_compiled(read):
    assert read("A.java:1: warning: [removal] old\n  f();\n  ^\n1 warning\n").failures == []


def test_maven_lists_each_error_twice(read):
    errors = "[ERROR] /p/A.java:[3,9] cannot find symbol\n[ERROR] /p/A.java:[3,20] cannot find symbol\n"
    log = (
        f"[WARNING] /p/B.java:[1,1] old\n{errors}[INFO] 2 errors\n[ERROR] Failed to execute goal x\n{errors}"
    )
    assert read(log).failures == [Failure("/p/A.java", "cannot find symbol", 3)] * 2


def test_javac_errors_without_a_file_fail_the_run(read):
    assert read("error: file not found: A.java\nUsage: javac\n").failures == [
        Failure(None, "file not found: A.java")
    ]
    report = read("A.java:1: warning: x\nerror: warnings found and -Werror specified\n1 error\n1 warning\n")
    assert [failure.path for failure in report.failures] == [None]


def test_javacs_own_total_is_checked(read, refusal):
    assert "counted 2 errors" in refusal("A.java:1: error: x\n2 errors\n")
    assert "cut off" in read("A.java:1: error: x\n").warnings[0]


def test_evosuite(read, refusal, samples):
    (measure,) = read(samples / "evosuite/default-statistics.csv").measures
    assert (measure.package, measure.type_name) == ("org.apache.commons.csv", "ExtendedBufferedReader")
    assert measure.metrics == {"Coverage": 0.7767888317266098, "Total_Goals": 689, "Covered_Goals": 528}
    metrics = read(samples / "evosuite/bitstrings-statistics.csv").measures[0].metrics
    assert metrics["BranchCoverage"] == 0.56
    assert "BranchCoverageBitString" not in metrics
    assert "line 3 has 3 cells" in refusal("TARGET_CLASS,Coverage\nA,0.5\nA,0.5,7\n")


def test_gradle_lists_each_error_twice(read):
    errors = "/p/A.java:3: error: cannot find symbol\n  f();\n  ^\n1 error\n"
    assert read(f"> Task :compileJava FAILED\n{errors}* What went wrong:\n{errors}").records == 1
