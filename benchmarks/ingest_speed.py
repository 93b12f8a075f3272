"""`ingest` of large reports, beside the scripts that researchers use.

python benchmarks/ingest_speed.py [--scale 0.1]

Each side is a whole process. Ours also finds, hashes and stores the code, and matches each finding to it.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import duckdb
from generated_studies import write_single_report
from ratios import Ratio
from timing import LINTLAKE, Timing, timed

SARIF_TOOLS = Path(sys.executable).with_name("sarif")
USUAL_SCRIPT = [sys.executable, Path(__file__).with_name("usual_script.py")]
FINDINGS, SOLUTIONS = 1_000_000, 30_000
# The sides take turns, in case the machine's load drifts. The shorter a round, the more it varies.
ROUNDS = {"Checkstyle XML": 3, "PMD XML": 1, "SARIF": 1}


def first_ingest(study: Path, n_findings: int) -> Timing:
    (study / "warehouse.duckdb").unlink(missing_ok=True)
    timing = timed([LINTLAKE, "ingest", study])
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as warehouse:
        [(matched,)] = warehouse.execute(
            """select count(solution_id) from raw.findings
               join raw.location_links using (report_id, location_id)"""
        ).fetchall()
    if matched != n_findings:
        raise SystemExit(f"ingest matched {matched:,} of {n_findings:,} findings")
    return timing


def _one_report(study: Path, form: str, scale: float) -> Iterator[Ratio]:
    n_findings = round(FINDINGS * scale)
    report = write_single_report(study, form, round(SOLUTIONS * scale), n_findings)
    beside, command = "ElementTree into pandas", [*USUAL_SCRIPT, report]
    if form == "SARIF":
        beside, command = (
            "`sarif csv`",
            [SARIF_TOOLS, "csv", report, "--output", study.with_name("sarif.csv")],
        )
    rounds = [(first_ingest(study, n_findings), timed(command)) for _ in range(ROUNDS[form])]
    ours, theirs = (Timing(*map(median, zip(*side, strict=True))) for side in zip(*rounds, strict=True))
    work = f"`ingest` of {n_findings:,} {form} findings"
    yield Ratio(work, ours.wall_seconds, beside, theirs.wall_seconds, 2, is_speedup=True)
    yield Ratio("Its memory", ours.peak_bytes / 1e9, beside, theirs.peak_bytes / 1e9, 0.5, unit="GB")


def measure(scale: float = 1) -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder) / "study"
        for form in ROUNDS:
            yield from _one_report(study, form, scale)
            shutil.rmtree(study)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual sizes")
    print(*measure(parser.parse_args().scale), sep="\n")
