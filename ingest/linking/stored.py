"""The stored reports as linking sees them: where each lies, and which places it names."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from lintlake.ingest.inventory import HashedFile
from lintlake.study.coverage_record import CoverageRecord
from lintlake.study.layout import StudyFile
from lintlake.study.solutions import Solution


class Location(NamedTuple):
    location_id: int
    path: str | None
    project: str | None
    package: str | None
    type_name: str | None
    has_findings: bool


class Match(NamedTuple):
    """A location's solution or, without one, why not and whose it might be."""

    solution: Solution | None
    file: str | None = None
    strength: int = 0
    problem: str | None = None
    suspects: tuple[Solution, ...] = ()


NO_SOLUTION = Match(None, problem="matches no solution")
UNMATCHED = "none of its paths matches a solution"  # a report's problem


@dataclass(eq=False, slots=True)
class StoredReport:
    file: StudyFile
    report_id: int | None = None  # None for a bad file that was skipped
    tool: str = ""
    kind: str = "findings"
    format: str = ""
    version: str | None = None
    lists_files: bool = False
    shows_failures: bool = False
    paging_total: int | None = None
    problem: str | None = None  # why it vouches for nothing
    rules_not_run: list[str] = field(default_factory=list)
    locations: list[Location] = field(default_factory=list)
    has_crashed: bool = False
    record: CoverageRecord | None = None
    run_id: int | None = None
    task_id: str | None = None
    sample: int | None = None
    shape: str = ""  # its name, without the parts that name a task or a sample
    is_orphan: bool = False  # lies where per-task reports do, but names no task
    matches: dict[int, Match] = field(default_factory=dict)
    outdated: set[Solution] = field(default_factory=set)  # their code was extracted otherwise in its day

    @property
    def subject(self) -> str:
        return self.file.subject or ""

    @property
    def has_recorded_solutions(self) -> bool:
        return self.record is not None and self.record.solutions is not None

    @property
    def stem(self) -> str:
        """What one run keeps when it is saved in several formats."""
        return _stem(self.shape)

    @property
    def family(self) -> str:
        """What the shards of one run share."""
        return _family(self.shape)

    @property
    def named(self) -> set[Solution]:
        return {match.solution for match in self.matches.values() if match.solution}


@lru_cache(maxsize=1024)
def _stem(shape: str) -> str:
    return re.sub(r"(\.(csv|gz|json|jsonl|log|out|sarif|txt|xlsx|xml))+$", "", shape.casefold())


@lru_cache(maxsize=1024)
def _family(shape: str) -> str:
    return re.sub(r"\d+", "#", _stem(shape))


def load_reports(
    connection: DuckDBPyConnection, files: list[HashedFile], skipped: set[int]
) -> list[StoredReport]:
    by_id = {file.file_id: file.file for file in files}
    reports = {
        report_id: StoredReport(by_id[file_id], report_id, *description)
        for file_id, report_id, *description in connection.execute(
            """select file_id, report_id, tool, kind, format, version, lists_files, shows_failures,
                      paging_total, unusable, rules_not_run from raw.reports"""
        ).fetchall()
    }
    for report_id, *location in connection.execute("select * from raw.locations order by 1, 2").fetchall():
        reports[report_id].locations.append(Location(*location))
    for report_id, message in connection.execute(
        """select report_id, min(message) from raw.failures join raw.locations using (report_id, location_id)
           where path is null group by report_id"""
    ).fetchall():
        first_line = message.strip().partition("\n")[0]
        reports[report_id].problem = f"the run failed: {first_line[:200]}"
        reports[report_id].has_crashed = True
    bad = [StoredReport(by_id[file_id], problem="it is damaged and was skipped") for file_id in skipped]
    return sorted([*reports.values(), *bad], key=lambda r: (r.subject, r.file.path, r.report_id or 0))


def rules_by_solution(
    connection: DuckDBPyConnection, reports: list[StoredReport]
) -> dict[StoredReport, dict[Solution | None, set[str]]]:
    """The rules that each report fires on each solution; None stands for unmatched files."""
    by_id = {report.report_id: report for report in reports}
    fired: dict[StoredReport, dict[Solution | None, set[str]]] = {report: {} for report in reports}
    for report_id, location_id, rules in connection.execute(
        """select report_id, location_id, list(distinct rule) from raw.findings
           where report_id in (select unnest(?::bigint[])) group by all""",
        [list(by_id)],
    ).fetchall():
        report = by_id[report_id]
        fired[report].setdefault(report.matches[location_id].solution, set()).update(rules)
    return fired
