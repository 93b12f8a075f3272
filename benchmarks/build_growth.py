"""How the time and memory of `build` grow, from 1 to 10 million findings with a repair.

`python benchmarks/build_growth.py STUDY` times a first build of that study, and names its slowest models.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from generated_studies import write_study
from ratios import Ratio
from timing import LINTLAKE, Timing, timed

SOLUTIONS_PER_FINDING = 0.03
GROWTH = 10


def _generated_build(study: Path, n_findings: int) -> Timing:
    write_study(study, round(n_findings * SOLUTIONS_PER_FINDING), n_findings, with_repair=True)
    return timed([LINTLAKE, "build", study])


def measure(n_findings: int = 1_000_000) -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        _generated_build(Path(folder, "tiny"), 1000)  # so that neither waits for `dbt compile`
        small = _generated_build(Path(folder, "small"), n_findings)
        large = _generated_build(Path(folder, "large"), n_findings * GROWTH)
    work, beside = f"`build` of {n_findings * GROWTH:,} findings with a repair", f"{n_findings:,} findings"
    yield Ratio(work, large.cpu_seconds, beside, small.cpu_seconds, 11, unit="CPU s")
    yield Ratio("Its memory", large.peak_bytes / 1e9, beside, small.peak_bytes / 1e9, 2, unit="GB")
    yield Ratio("Its memory", large.peak_bytes / 1e9, "The limit", 3, 1, unit="GB")


def _describe_one_build(study: Path) -> None:
    with tempfile.TemporaryDirectory(dir=study.parent) as folder:
        warehouse = Path(folder) / "warehouse.duckdb"
        timing = timed([LINTLAKE, "build", study, "--db", warehouse])
        print(f"{timing.wall_seconds:.0f} s, {timing.cpu_seconds:.0f} CPU seconds")
        print(f"{timing.peak_bytes / 1e9:.1f} GB of memory, {warehouse.stat().st_size / 1e9:.1f} GB on disk")
        [log] = Path(folder).glob(".lintlake/*/build.log")
        events = [json.loads(line) for line in log.read_text().splitlines() if line.startswith("{")]
    models = [(event["data"]["seconds"], event["info"]["msg"]) for event in events]
    print(f"{sum(seconds for seconds, _ in models):6.1f} s  all models and tests")
    for seconds, name in sorted(models, reverse=True)[:8]:
        print(f"{seconds:6.2f} s  {name[:60]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", type=Path)
    _describe_one_build(parser.parse_args().study.resolve())
