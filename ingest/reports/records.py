"""What every report reader yields. Lines and columns start at 1; None means not reported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lintlake.study.analysers.descriptor import ColumnUnit, Kind


class Finding(NamedTuple):
    path: str | None  # as written, except that a URI is decoded to a path
    rule: str  # the tool's short id: MagicNumber, S1118, F401
    start_line: int | None = None
    start_column: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    message: str | None = None
    severity: str | None = None  # the tool's own word or number, in lower case
    issue_type: str | None = None  # bug, vulnerability or smell, where the report says
    state: str = "open"  # closed and suppressed entries are kept, and are not findings
    project: str | None = None
    package: str | None = None
    type_name: str | None = None
    method: str | None = None
    module_id: str | None = None  # Checkstyle's id for a configured check
    key: str | None = None  # a server's id for the issue, or the duplication that this is part of
    cwes: str | None = None  # their numbers, as `79,116`
    is_security: bool | None = None  # where the report shows it; otherwise its rule decides


class Failure(NamedTuple):
    """A file that the tool could not analyse or compile. Without a path, the whole run failed."""

    path: str | None
    message: str
    line: int | None = None


def findings_and_failures(
    entries: Sequence[Finding], is_failure: Callable[[str], bool]
) -> tuple[list[Finding], list[Failure]]:
    """For a tool that reports a file which it cannot read as it reports a finding."""
    failures = [Failure(e.path, e.message or e.rule, e.start_line) for e in entries if is_failure(e.rule)]
    return [entry for entry in entries if not is_failure(entry.rule)], failures


NOT_RUN = "NotRun"  # the exception of a skipped test that leaves its solution's verdict unknown


class TestResult(NamedTuple):
    class_name: str | None
    name: str | None  # None for an error of a whole suite, or a test that the output does not name
    outcome: str  # passed, failed, error or skipped
    exception: str | None = None
    message: str | None = None
    seconds: float | None = None


class Measure(NamedTuple):
    """One row of a metrics or coverage table, under the table's own column names."""

    path: str | None
    project: str | None
    package: str | None
    type_name: str | None
    method: str | None
    metrics: dict[str, float | None]


class RepairAttempt(NamedTuple):
    path: str | None
    rule: str
    start_line: int | None
    start_column: int | None
    outcome: str  # performed or crashed


class CountRow(NamedTuple):
    """One solution of a count matrix, with a count per `Report.count_labels`; None for a blank cell."""

    task_id: str
    sample: int
    counts: tuple[int | None, ...]


class Paging(NamedTuple):
    """Where a page stands in a server's export, so that a short export can be noticed."""

    total: int
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """One tool's output in one file. A file with several runs yields several."""

    tool: str  # whose rules these are, in lower case
    format: str
    kind: Kind = "findings"
    version: str | None = None
    producer: str | None = None  # the program that wrote the file, where that is not `tool`
    records: int = 0  # what `lintlake inspect` counts
    findings: Sequence[Finding] = ()
    failures: Sequence[Failure] = ()
    tests: Sequence[TestResult] = ()
    measures: Sequence[Measure] = ()
    repairs: Sequence[RepairAttempt] = ()
    count_labels: Sequence[str] = ()
    count_rows: Sequence[CountRow] = ()
    listed_paths: Sequence[str] | None = None  # every analysed file, where the format names clean ones
    rules_not_run: Sequence[str] = ()
    shows_failures: bool = False  # whether a file that does not parse is sure to leave a trace
    column_unit: ColumnUnit = "char"
    paging: Paging | None = None
    unusable: str | None = None  # why this readable report can vouch for no solution
    warnings: Sequence[str] = ()
    unread_lines: Sequence[str] = ()  # those that name a source file, which may be one of the study's
    missing_symbols: Sequence[str | None] = ()  # for each failure, the name that a compiler could not find
