"""Holds the bulk readers to the general reader."""

from collections import defaultdict
from dataclasses import replace
from unittest.mock import patch

from lintlake.ingest.bulk import dispatch, xml
from lintlake.ingest.bulk.reading import Reading
from lintlake.ingest.reports.records import Finding
from lintlake.ingest.reports.registry import read_source
from lintlake.study import source
from lintlake.study.source import Source


def read_in_bulk(paths, chunk_bytes=source.CHUNK_BYTES):
    """Each file's report as a bulk reader gives it, or None where it hands the file back."""
    readings, rows = [Reading(n, Source(path)) for n, path in enumerate(paths)], defaultdict(list)

    def sink(frame):
        for row in frame.iter_rows(named=True):
            rows[row["report_id"]].append(row)

    with (
        patch.object(source, "CHUNK_BYTES", chunk_bytes),
        patch.object(xml, "BATCH_BYTES", 20 * chunk_bytes),
        patch.object(dispatch, "SMALLEST_SARIF", 0),
    ):
        done = list(dispatch.read_in_bulk(readings, sink))
    assert sorted(reading.report_id for reading in done) == list(range(len(paths)))
    return [_report(reading, rows[reading.report_id]) for reading in readings]


def taken_in_bulk(paths, chunk_bytes=source.CHUNK_BYTES):
    """The files that a bulk reader takes. Raises where it reads one otherwise than the general reader."""
    taken = []
    for path, report in zip(paths, read_in_bulk(paths, chunk_bytes), strict=True):
        if report is not None:
            assert [_as_stored(report)] == list(map(_as_stored, read_source(Source(path)))), path
            taken.append(path)
    return taken


def _report(reading, rows):
    assert [row["position"] for row in rows] == list(range(reading.n_findings))
    paths = list(reading.paths)
    findings = [Finding(paths[row["location_id"]], *map(row.get, Finding._fields[1:])) for row in rows]
    return reading.report and replace(reading.report, findings=findings)


def _as_stored(report):
    """A finding that has a path is stored without its package, and listed files have no order."""
    return replace(
        report,
        findings=[finding._replace(package=None) for finding in report.findings],
        listed_paths=report.listed_paths and set(report.listed_paths),
    )
