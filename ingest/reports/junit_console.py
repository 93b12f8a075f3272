"""What JUnit 4's JUnitCore prints. It names only the tests that failed."""

import re
from itertools import pairwise

from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Log
from lintlake.ingest.reports.records import Report, TestResult

_BANNER = re.compile(r"JUnit version (\d[\w.-]*)")
_VERDICT = re.compile(r"OK \((\d{1,7}) tests?\)|Tests run: (\d{1,7}),  Failures: (\d{1,7})")
_FAILURE_LIST = re.compile(r"There (?:was|were) \d+ failures?:")
_TEST = re.compile(r"(.+)\(([\w.$]+)\)")
_THROWN = re.compile(r"([\w.$]+)(?::(.*))?")
_ASSERTION = re.compile(r"Assertion(Failed)?Error$|ComparisonFailure$")


def read_text(log: Log) -> list[Report]:
    if "JUnit version" not in log.text:
        return []
    starts = [at for at, line in enumerate(log.lines) if _BANNER.fullmatch(line.text)]
    return [_report(log.lines[start:end]) for start, end in pairwise([*starts, len(log.lines)])]


def _report(lines: list[Line]) -> Report:
    # The tests' own output comes first, and can imitate a verdict.
    verdicts = [(at, found) for at, line in enumerate(lines) if (found := _VERDICT.fullmatch(line.text))]
    if not verdicts:
        raise DamageError(
            f"the JUnit run at line {lines[0].number} has no verdict, so it was cut off, timed out or exited",
            "Run the tests again, or remove the file to leave them unknown.",
        )
    end, verdict = verdicts[-1]
    for line in lines[: end + 1]:
        line.claimed = True
    run, stated = int(verdict[1] or verdict[2]), int(verdict[3] or 0)
    failures = _failures([line.text for line in lines[:end]]) if stated else []
    # A test and its @After can both fail, and a class can fail without running a test.
    first_failures = {(test.class_name, test.name): test for test in reversed(failures)}
    passed = run - sum(name is not None for _, name in first_failures)
    if len(failures) != stated or passed < 0:
        raise DamageError(f"JUnit counted {stated} failures in {run} tests, but {len(failures)} are listed")
    tests = [*reversed(first_failures.values()), *[TestResult(None, None, "passed")] * passed]
    version = lines[0].text.rpartition(" ")[2]
    return Report(tool="junit", format="console", kind="tests", version=version, records=run, tests=tests)


def _failures(lines: list[str]) -> list[TestResult]:
    start = max((at for at, line in enumerate(lines) if _FAILURE_LIST.fullmatch(line)), default=len(lines))
    failures: list[TestResult] = []
    for line, following in pairwise(lines[start:]):
        number, _, title = line.partition(") ")
        if number != str(len(failures) + 1) or not (thrown := _THROWN.fullmatch(following)):
            continue
        test = _TEST.fullmatch(title)
        class_name, name = (test[2], test[1]) if test else (title, None)
        outcome = "failed" if name and _ASSERTION.search(thrown[1]) else "error"
        failures.append(TestResult(class_name, name, outcome, thrown[1], (thrown[2] or "").strip() or None))
    return failures
