"""Keeps the report tables in step with the study's report files."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.ingest import store
from lintlake.ingest.errors import InputError
from lintlake.ingest.inventory import HashedFile, stable_id
from lintlake.ingest.progress import progress_bar
from lintlake.ingest.reports.records import Report
from lintlake.ingest.reports.registry import read_report
from lintlake.ingest.study.names import composed

Rows = dict[str, list[Sequence[Any]]]
_Place = tuple[str | None, str | None, str | None, str | None]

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
_FLUSH_ROWS = 200_000


def sync_reports(
    connection: DuckDBPyConnection, root: Path, files: list[HashedFile], *, reread: bool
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
    new = [file for file in files if file.file_id not in kept]
    errors: dict[int, InputError] = {}
    rows: Rows = defaultdict(list)
    with progress_bar("Reading reports", sum(file.size_bytes for file in new)) as advance:
        for file in new:
            try:
                for run, report in enumerate(read_report(root / file.file.path)):
                    _add_rows(rows, stable_id(file.file_id, run), file.file_id, report)
            except InputError as error:
                errors[file.file_id] = error
            if sum(map(len, rows.values())) > _FLUSH_ROWS or file is new[-1]:
                for table in list(rows):
                    store.append(connection, f"raw.{table}", rows.pop(table))
            advance(file.size_bytes)
    return errors


def _add_rows(rows: Rows, report_id: int, file_id: int, report: Report) -> None:
    places: dict[_Place, int] = {}

    def place(path: str | None, *names: str | None) -> int:
        """A location is a path or, where the tool gives none, a type."""
        key = (path, None, None, None) if path or not names else (None, names[0], names[1], names[2])
        return places.setdefault(key, len(places))

    rows["findings"] += [
        (report_id, n, place(f.path, f.project, f.package, f.type_name), *f[1:10], *f[12:16])
        for n, f in enumerate(report.findings)
    ]
    with_findings = len(places)
    for path in report.listed_paths or ():
        place(path)
    rows["failures"] += [
        (report_id, n, place(failure.path), failure.message, failure.line)
        for n, failure in enumerate(report.failures)
    ]
    for n, test in enumerate(report.tests):
        package, _, class_name = (test.class_name or "").rpartition(".")
        rows["test_results"].append((report_id, n, place(None, None, package, class_name), *test[:6]))
    rows["measures"] += [
        (
            report_id,
            n,
            place(m.path, m.project, m.package, m.type_name),
            m.type_name,
            m.method,
            json.dumps(m.metrics),
        )
        for n, m in enumerate(report.measures)
    ]
    rows["repair_attempts"] += [
        (report_id, n, place(attempt.path), *attempt[1:5]) for n, attempt in enumerate(report.repairs)
    ]
    rows["matrix_columns"] += [(report_id, n, label) for n, label in enumerate(report.count_labels, 1)]
    rows["matrix_rows"] += [
        (report_id, composed(row.task_id), row.sample, row.counts) for row in report.count_rows
    ]
    rows["locations"] += [(report_id, n, *key, n < with_findings) for key, n in places.items()]
    rows["reports"].append(
        (
            report_id,
            file_id,
            report.tool,
            report.kind,
            report.format,
            report.version,
            report.producer,
            report.records,
            report.listed_paths is not None,
            report.shows_failures,
            report.column_unit,
            report.paging.total if report.paging else None,
            report.unusable,
            list(report.rules_not_run),
            list(report.warnings),
        )
    )
