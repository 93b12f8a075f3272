"""`ingest` of large reports, and of many small ones, beside the scripts that researchers use.

python benchmarks/ingest_speed.py [--scale 0.1]

Each side is a whole process. Ours also finds, hashes and stores the code, and matches each finding to it.
"""

import argparse
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb
from generated_studies import write_single_report, write_small_reports
from timing import Timing, timed

LINTLAKE = Path(sys.executable).with_name("lintlake")
SARIF_TOOLS = Path(sys.executable).with_name("sarif")
USUAL_SCRIPT = [sys.executable, Path(__file__).with_name("usual_script.py")]
FINDINGS, SOLUTIONS, SMALL_REPORTS = 1_000_000, 30_000, 50_000
TIMES_FASTER = {"Checkstyle XML": 2.5, "PMD XML": 2, "SARIF": 2}


def _first_ingest(study: Path, n_findings: int) -> Timing:
    timing = timed([LINTLAKE, "ingest", study])
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as warehouse:
        [(matched,)] = warehouse.execute(
            """select count(solution_id) from raw.findings
               join raw.location_links using (report_id, location_id)"""
        ).fetchall()
    if matched != n_findings:
        raise SystemExit(f"ingest matched {matched:,} of {n_findings:,} findings")
    return timing


def _faster(work: str, ours: Timing, beside: str, theirs: Timing, target: float) -> dict[str, Any]:
    return {
        "work": f"{work}: times faster",
        "beside": beside,
        "measured": round(theirs.wall_seconds / ours.wall_seconds, 2),
        "target": target,
        "ours": round(ours.wall_seconds, 2),
        "theirs": round(theirs.wall_seconds, 2),
    }


def _one_report(study: Path, form: str, scale: float) -> Iterator[dict[str, Any]]:
    n_findings = round(FINDINGS * scale)
    report = write_single_report(study, form, round(SOLUTIONS * scale), n_findings)
    ours = _first_ingest(study, n_findings)
    if form == "SARIF":
        beside, theirs = "sarif csv", timed([SARIF_TOOLS, "csv", report, "--output", study / "sarif.csv"])
    else:
        beside, theirs = "the usual script", timed([*USUAL_SCRIPT, report])
    work = f"ingest of {n_findings:,} {form} findings"
    yield _faster(work, ours, beside, theirs, TIMES_FASTER[form])
    yield {
        "work": f"{work}: memory",
        "beside": beside,
        "measured": round(ours.peak_bytes / theirs.peak_bytes, 2),
        "target": 0.5,
        "at_most": True,
        "ours": round(ours.peak_bytes / 1e9, 2),
        "theirs": round(theirs.peak_bytes / 1e9, 2),
    }


def _small_reports(study: Path, scale: float) -> dict[str, Any]:
    n_reports, n_findings = round(SMALL_REPORTS * scale), round(FINDINGS * scale)
    reports = write_small_reports(study, "Checkstyle XML", n_reports, n_findings)
    ours, theirs = _first_ingest(study, n_findings), timed([*USUAL_SCRIPT, reports])
    return _faster(f"ingest of {n_reports:,} small reports", ours, "a loop of the usual script", theirs, 2)


def measure(scale: float = 1) -> list[dict[str, Any]]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder) / "study"
        for form in TIMES_FASTER:
            rows += _one_report(study, form, scale)
            shutil.rmtree(study)
        return [*rows, _small_reports(study, scale)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual sizes")
    for row in measure(parser.parse_args().scale):
        print(json.dumps(row))
