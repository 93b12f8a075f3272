"""`ingest` of a report for each solution, beside a loop that makes a frame of each."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from generated_studies import write_small_reports
from ingest_speed import FINDINGS, USUAL_SCRIPT, first_ingest
from ratios import Ratio
from timing import timed

REPORTS = 50_000


def measure(scale: float = 1) -> Iterator[Ratio]:
    n_reports, n_findings = round(REPORTS * scale), round(FINDINGS * scale)
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder) / "study"
        reports = write_small_reports(study, "Checkstyle XML", n_reports, n_findings)
        ours, theirs = first_ingest(study, n_findings), timed([*USUAL_SCRIPT, reports])
    work, beside = f"`ingest` of {n_reports:,} small reports", "A loop that makes a frame of each"
    yield Ratio(work, ours.wall_seconds, beside, theirs.wall_seconds, 2, is_speedup=True)
