"""Writes a report together with its coverage record, and reads back what is done."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lintlake.ingest.reports.records import Report
from lintlake.ingest.reports.registry import read_report
from lintlake.runners.files import as_bytes, scratch_folder, write_atomically
from lintlake.study.coverage_record import CoverageRecord, CoveredSolution, read_record
from lintlake.study.errors import InputError
from lintlake.study.layout import RECORD_SUFFIX
from lintlake.study.solutions import Solution


def digest(*parts: object) -> str:
    """For a record's `configuration`: a short hash of values that JSON can hold, and of bytes."""
    text = json.dumps(parts, sort_keys=True, default=lambda data: hashlib.sha256(data).hexdigest())
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def covered(solution: Solution, failure: str | None = None, **fields: Any) -> CoveredSolution:
    _, task_id, sample = solution.key
    return CoveredSolution(
        task_id=task_id, sample=sample, content_hash=solution.content_hash, failure=failure, **fields
    )


def record_path(report: Path) -> Path:
    return report.with_name(report.name + RECORD_SUFFIX)


def read_back(content: str) -> list[Report]:
    """What a build will make of a report that is not yet in the study. Raises InputError."""
    with scratch_folder() as scratch:
        (scratch / "report").write_bytes(as_bytes(content))
        return read_report(scratch / "report")


def is_readable(report: Path) -> bool:
    """An empty file reads as clean code, but no runner writes one."""
    try:
        read_report(report)
        return report.stat().st_size > 0
    except (InputError, FileNotFoundError):  # another shard may have just replaced it
        return False


def write_report(report: Path, content: str | bytes, record: CoverageRecord) -> None:
    """Ingest ignores a record without its report, but trusts a report without its record."""
    report.unlink(missing_ok=True)
    write_atomically(record_path(report), record.model_dump_json(exclude_defaults=True, indent=1) + "\n")
    write_atomically(report, content)


def write_solution_report(
    report: Path,
    content: str | bytes,
    solution: Solution,
    failure: str | None = None,
    *,
    reuse_key: str | None = None,
    reused: bool = False,
    **fields: Any,
) -> None:
    """A report on one solution. `fields` are those of its coverage record."""
    entry = covered(solution, failure, reuse_key=reuse_key, reused=reused)
    write_report(report, content, CoverageRecord(solutions=[entry], **fields))


def remove_report(report: Path) -> None:
    report.unlink(missing_ok=True)
    record_path(report).unlink(missing_ok=True)


def recorded_reports(folder: Path, pattern: str) -> Iterator[tuple[Path, CoverageRecord]]:
    """The finished reports in a folder whose names fit a glob pattern."""
    for path in sorted(folder.glob(pattern + RECORD_SUFFIX)):
        report = path.with_name(path.name.removesuffix(RECORD_SUFFIX))
        try:
            if report.is_file():
                yield report, read_record(path)
        except InputError:
            if path.exists():  # else another shard has just replaced it
                raise


def is_done(report: Path, solution: Solution, configuration: str, *, may_be_reused: bool = True) -> bool:
    """Whether a finished report covers this very code, under this configuration."""
    if not (report.is_file() and record_path(report).is_file()):
        return False
    record = read_record(record_path(report))
    wanted = (*solution.key[1:], solution.content_hash)
    return record.configuration == configuration and any(
        (entry.task_id, entry.sample, entry.content_hash) == wanted and (may_be_reused or not entry.reused)
        for entry in record.solutions or ()
    )
