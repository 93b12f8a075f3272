"""Keeps the report tables in step with the study's report files."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.ingest import store
from lintlake.ingest.bulk.dispatch import read_in_bulk
from lintlake.ingest.bulk.reading import Reading
from lintlake.ingest.fingerprints import stable_id
from lintlake.ingest.inventory import HashedFile
from lintlake.ingest.reports.records import Report
from lintlake.ingest.reports.registry import read_report
from lintlake.study.analysers.registry import describe
from lintlake.study.errors import InputError
from lintlake.study.layout import Study
from lintlake.study.names import composed
from lintlake.study.progress import progress_bar
from lintlake.study.source import Source

_Place = tuple[str | None, ...]  # path, project, package and type

_CONTENT_TABLES = (
    "locations",
    "findings",
    "failures",
    "test_results",
    "measures",
    "repair_attempts",
    "matrix_columns",
    "matrix_rows",
)
_finding_columns = attrgetter(
    *("rule", "start_line", "start_column", "end_line", "end_column", "message", "severity"),
    *("issue_type", "state", "type_name", "method", "module_id", "key", "cwes", "is_security"),
)


def sync_reports(
    connection: DuckDBPyConnection, study: Study, files: list[HashedFile], *, reread: bool
) -> dict[int, InputError]:
    """Read new and changed files, and forget the rest. Returns the bad files' errors, by file id."""
    stored = {row[0] for row in connection.execute("select file_id from raw.reports").fetchall()}
    kept = set() if reread else stored & {file.file_id for file in files}
    if gone := sorted(stored - kept):
        connection.execute("delete from raw.reports where file_id in (select unnest(?))", [gone])
        for table in _CONTENT_TABLES:
            connection.execute(
                f"delete from raw.{table} where report_id not in (select report_id from raw.reports)"
            )
    new = {stable_id(file.file_id, 0): file for file in files if file.file_id not in kept}
    errors: dict[int, InputError] = {}
    with (
        progress_bar("Reading reports", sum(file.size_bytes for file in new.values())) as advance,
        store.Appender(connection) as rows,
    ):
        readings = (Reading(report_id, Source(study.path_of(f.file))) for report_id, f in new.items())
        handed_back: list[Reading] = []
        for reading in read_in_bulk(readings, partial(store.append_arrow, connection, "raw.findings")):
            if reading.report:
                file = new[reading.report_id]
                _add_rows(rows, reading.report_id, file.file_id, reading.report, reading.paths)
                advance(file.size_bytes)
            else:
                handed_back.append(reading)
        if begun := [reading.report_id for reading in handed_back if reading.n_findings]:
            connection.execute("delete from raw.findings where report_id in (select unnest(?))", [begun])
        for reading in handed_back:
            file = new[reading.report_id]
            try:
                for run, report in enumerate(read_report(reading.source.path)):
                    _add_rows(rows, stable_id(file.file_id, run), file.file_id, report)
            except InputError as error:
                errors[file.file_id] = error
            advance(file.size_bytes)
    return {file.file_id: errors[file.file_id] for file in files if file.file_id in errors}


def _add_rows(
    rows: store.Appender, report_id: int, file_id: int, report: Report, paths: Iterable[str | None] = ()
) -> None:
    """`paths` are those of the findings that a bulk reader has stored already."""
    places: dict[_Place, int] = {(path, None, None, None): n for n, path in enumerate(paths)}

    def place(path: str | None, *names: str | None) -> int:
        """A location is a path or, where the tool gives none, a type."""
        key = (path, None, None, None) if path or not names else (None, *names)
        return places.setdefault(key, len(places))

    findings = (
        (report_id, n, place(f.path, f.project, f.package, f.type_name), *_finding_columns(f))
        for n, f in enumerate(report.findings)
    )
    rows.add("raw.findings", findings)
    with_findings = len(places)
    for path in report.listed_paths or ():
        place(path)
    for table, row in _other_rows(report, place):
        rows.add(table, [(report_id, *row)])
    rows.add("raw.locations", [(report_id, n, *key, n < with_findings) for key, n in places.items()])
    rows.add("raw.reports", [(report_id, file_id, *_description(report))])


def _other_rows(report: Report, place: Callable[..., int]) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for n, failure in enumerate(report.failures):
        symbol = report.missing_symbols[n] if report.missing_symbols else None
        yield "raw.failures", (n, place(failure.path), failure.message, failure.line, symbol)
    for n, test in enumerate(report.tests):
        package, _, class_name = (test.class_name or "").rpartition(".")
        yield "raw.test_results", (n, place(None, None, package, class_name), *test)
    for n, m in enumerate(report.measures):
        location_id = place(m.path, m.project, m.package, m.type_name)
        yield "raw.measures", (n, location_id, m.type_name, m.method, json.dumps(m.metrics))
    for n, attempt in enumerate(report.repairs):
        position = attempt.start_line, attempt.start_column
        yield "raw.repair_attempts", (n, place(attempt.path), attempt.rule, *position, attempt.outcome)
    for n, label in enumerate(report.count_labels, 1):
        yield "raw.matrix_columns", (n, label)
    for row in report.count_rows:
        yield "raw.matrix_rows", (composed(row.task_id), row.sample, row.counts)


def _description(report: Report) -> tuple[Any, ...]:
    return (
        report.tool,
        report.kind,
        report.format,
        report.version,
        report.producer,
        report.records,
        report.listed_paths is not None and describe(report.tool).lists_clean_files,
        report.shows_failures,
        report.column_unit,
        report.paging.total if report.paging else None,
        report.unusable,
        report.rules_not_run,
        report.warnings,
        report.unread_lines,
    )
