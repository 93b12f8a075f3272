"""What the bulk readers share.

Each takes the regular findings out of a report, and leaves a small *skeleton* with marks in their place.
The general reader reads the skeleton, so it alone judges the document: its form, its version, its failures.
A mark that it does not see as a finding stood in a comment, or somewhere else that it should not.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from lintlake.ingest.frames import pl
from lintlake.ingest.reports.records import Report
from lintlake.ingest.reports.registry import read_source
from lintlake.study.source import Source

MARK = f"mark{secrets.token_hex(8)}"  # no report can hold it

FindingSink = Callable[[pl.DataFrame], None]  # takes rows of raw.findings, less the columns that are all null


class NotExactError(Exception):
    """The file is for the general reader."""


@dataclass(slots=True, eq=False)
class Reading:
    """One file, whose findings go to the sink as they are read."""

    report_id: int
    source: Source
    n_findings: int = 0  # sent so far; they must be taken back if `report` stays None
    paths: dict[str | None, int] = field(default_factory=dict)  # each finding's path, to its location id
    report: Report | None = None  # all but the findings


def read_skeleton(skeleton: bytes, form: str) -> Report:
    # Many small reports of one tool leave the same skeleton.
    reports = (_read_cached if len(skeleton) < 4096 else _read)(skeleton)
    if len(reports) != 1 or reports[0].format != form:
        raise NotExactError
    return reports[0]


def _read(skeleton: bytes) -> list[Report]:
    try:
        # Anything but UTF-8 would change how the whole file is decoded.
        skeleton.decode()
        return [] if b"\0" in skeleton else read_source(Source("", skeleton))
    except Exception:  # the general reader will meet it too, and name the file
        return []


_read_cached = lru_cache(maxsize=64)(_read)
