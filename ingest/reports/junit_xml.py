"""JUnit XML from Surefire, Gradle, Ant, the console launcher and pytest. Elements are counted, not totals."""

import math
import re
from collections.abc import Sequence

from lintlake.ingest.reports import fields, linter_junit
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.linter_junit import Case, linter_named
from lintlake.ingest.reports.records import NOT_RUN, Report, TestResult
from lintlake.ingest.reports.xml_stream import Element, XmlDocument

_SUITES = ("testsuite", "testsuites")
_OUTCOMES = {"error": "error", "failure": "failed", "skipped": "skipped"}  # worst first
_OTHER_ATTEMPTS = {"flakyFailure", "flakyError", "rerunFailure", "rerunError", "rerun"}
_HARMLESS = {"system-out", "system-err", "properties", "property", "attachments", "warning", *_OTHER_ATTEMPTS}
# What CTest, GoogleTest, behave and others say in an attribute.
_STATUSES = {
    **dict.fromkeys(("", "run", "completed", "pass", "passed", "success", "ok"), "passed"),
    **dict.fromkeys(("fail", "failed", "failure"), "failed"),
    **dict.fromkeys(("notrun", "disabled", "skipped", "suppressed", "ignored"), "skipped"),
    "error": "error",
}
_METHOD = re.compile(r"[\w$]+(?:\(\))?")
_THROWN = re.compile(r"((?:[\w$]++\.)++[\w$]++)(?::|$)\s*(.*)")


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root not in _SUITES:
        return []
    suites: list[Element] = []
    cases: list[Case] = []
    parts: list[Element] = []
    suite_errors = []
    for element in document.elements(with_text={"error", "failure"}):
        if element.is_in("testcase"):
            parts.append(element)
        elif element.name == "testcase":
            cases.append((element, parts))
            parts = []
        elif element.name in _SUITES:
            suites.append(element)
        elif element.name in ("error", "failure") and any(map(element.is_in, _SUITES)):
            name = fields.text(element.parent_fields, "name")
            suite_errors.append(TestResult(name, None, "error", *_thrown(element)))
    if not suite_errors:
        _refuse_unlisted_failures(suites, cases)
    if findings := linter_junit.read_cases(suites, cases):
        return [findings]
    tests = [*_results(cases), *suite_errors]
    return [Report(tool="junit", format="xml", kind="tests", records=len(cases), tests=tests)]


def _refuse_unlisted_failures(suites: Sequence[Element], cases: Sequence[Case]) -> None:
    """Reruns make the totals inexact, but a suite that counts failures must show one."""
    counts = [suite.fields.get(name, "") for suite in suites for name in ("failures", "errors")]
    shown = {part.name for _, parts in cases for part in parts} | {_status(case) for case, _ in cases}
    if any(count.isdigit() and count.strip("0") for count in counts) and shown.isdisjoint(
        {"error", "failure", "failed", *_OTHER_ATTEMPTS}
    ):
        raise DamageError("its totals count failures, and none of its test cases has one")


def _results(cases: Sequence[Case]) -> list[TestResult]:
    results: dict[object, TestResult] = {}
    is_interrupted = False
    for number, (case, parts) in enumerate(cases):
        result = _result(case, parts)
        # pytest begins an element for each test, and names it when the test ends.
        if result.name is None and result.outcome == "passed":
            is_interrupted = True
            continue
        if _is_linters_check(case):
            continue
        key = (id(case.parent), result.class_name, result.name) if _has_unique_name(case) else number
        # An error in a test's teardown follows its failure, and is no further attempt.
        has_failed = key in results and results[key].outcome == "failed"
        if not (has_failed and "on teardown" in (result.message or "")):
            results[key] = result
    tests = list(results.values())
    if is_interrupted:
        classes = dict.fromkeys(test.class_name for test in tests) or [None]
        tests += [TestResult(name, None, "skipped", NOT_RUN, "the run was interrupted") for name in classes]
    return tests


def _is_pytests(case: Element) -> bool:
    root = case.parent.parent_fields if case.parent else {}
    return case.parent_fields.get("name") == "pytest" or root.get("name") == "pytest tests"


def _is_linters_check(case: Element) -> bool:
    """pytest's plug-ins run linters as if they were tests."""
    return _is_pytests(case) and linter_named(case.fields.get("name", "").removesuffix("-status")) is not None


def _has_unique_name(case: Element) -> bool:
    """Whether a repeated name is another attempt. Parameterised tests of some runners share their names."""
    is_method = "hostname" in case.parent_fields and _METHOD.fullmatch(case.fields.get("name", ""))
    return bool(case.fields.get("name") and (_is_pytests(case) or is_method))


def _status(case: Element) -> str | None:
    """None for a word that is not known."""
    if case.fields.get("ignored") == "true":
        return "skipped"
    stated = [_STATUSES.get(case.fields.get(name, "").lower()) for name in ("status", "result")]
    return next((status for status in stated if status != "passed"), "passed")


def _result(case: Element, parts: Sequence[Element]) -> TestResult:
    verdicts = [part for part in parts if part.name in _OUTCOMES]
    unknown = [f"<{part.name}>" for part in parts if part.name not in {*_OUTCOMES, *_HARMLESS}]
    outcome = _status(case)
    thrown: tuple[str | None, str | None] = (None, None)
    if worst := min(verdicts, key=lambda verdict: list(_OUTCOMES).index(verdict.name), default=None):
        outcome, thrown = _OUTCOMES[worst.name], _thrown(worst)
    elif outcome is None or (outcome == "passed" and unknown):
        what = unknown[0] if unknown else "status"
        outcome, thrown = "skipped", (NOT_RUN, f"its {what} is not one that lintlake knows")
    return TestResult(
        fields.text(case.fields, "classname") or fields.text(case.parent_fields, "name"),
        fields.text(case.fields, "name"),
        outcome,
        *thrown,
        seconds=_seconds(case.fields.get("time", "")),
    )


def _thrown(verdict: Element) -> tuple[str | None, str | None]:
    """The exception and its message, from the attributes or else from the trace's first line."""
    trace = _THROWN.match(verdict.text.partition("\n")[0])
    return (
        fields.text(verdict.fields, "type") or (trace[1] if trace else None),
        fields.text(verdict.fields, "message") or (trace[2] if trace else None) or None,
    )


def _seconds(time: str) -> float | None:
    # Old Surefire follows the locale: 1,234.5 or 0,5.
    try:
        seconds = float(time.replace(",", "" if "." in time else "."))
    except ValueError:
        return None
    return seconds if math.isfinite(seconds) and seconds >= 0 else None
