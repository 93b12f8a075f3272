"""JUnit XML from Surefire, Gradle, Ant and the console launcher. Elements are counted; totals are ignored."""

import math
import re

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.records import Report, TestResult
from lintlake.ingest.reports.xml_stream import Element, XmlDocument

# Worst first. Surefire's flakyFailure and rerunFailure describe other attempts, not the outcome.
_OUTCOMES = {"error": "error", "failure": "failed", "skipped": "skipped"}
_THROWN = re.compile(r"((?:[\w$]++\.)++[\w$]++)(?::|$)\s*(.*)")


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root not in ("testsuite", "testsuites"):
        return []
    tests, cases = [], 0
    verdicts: list[Element] = []
    for element in document.elements(with_text={"error", "failure"}):
        if element.name in _OUTCOMES and element.is_in("testcase"):
            verdicts.append(element)
        elif element.name in ("error", "failure") and (
            element.is_in("testsuite") or element.is_in("testsuites")
        ):
            tests.append(
                TestResult(fields.text(element.parent_fields, "name"), None, "error", *_thrown(element))
            )
        elif element.name == "testcase":
            tests.append(_result(element, verdicts))
            verdicts, cases = [], cases + 1
    return [Report(tool="junit", format="xml", kind="tests", records=cases, tests=tests)]


def _result(case: Element, verdicts: list[Element]) -> TestResult:
    worst = min(verdicts, key=lambda verdict: list(_OUTCOMES).index(verdict.name), default=None)
    not_run = (
        case.fields.get("status") in ("notrun", "disabled", "skipped") or case.fields.get("ignored") == "true"
    )
    return TestResult(
        fields.text(case.fields, "classname") or fields.text(case.parent_fields, "name"),
        fields.text(case.fields, "name"),
        _OUTCOMES[worst.name] if worst else "skipped" if not_run else "passed",
        *(_thrown(worst) if worst else (None, None)),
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
