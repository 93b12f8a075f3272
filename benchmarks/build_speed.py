"""`build` at several sizes, and how quickly the command starts.

`python benchmarks/build_speed.py STUDY` times a first build of that study, and names its slowest models.
"""

import argparse
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from generated_studies import write_study
from ratios import Ratio
from timing import CHECKOUT, LINTLAKE, SHARED_DATA, Timing, timed

SMELL_STUDY = SHARED_DATA / "smell-study"
SOLUTIONS_PER_FINDING = 0.03


def _seconds(*command: str | Path, repeats: int) -> float:
    return median(timed(command).wall_seconds for _ in range(repeats))


def first_build(study: Path, lintlake: Path = LINTLAKE) -> float:
    shutil.rmtree(study / ".lintlake", ignore_errors=True)
    (study / "warehouse.duckdb").unlink(missing_ok=True)
    return timed([lintlake, "build", study]).wall_seconds


def copy_smell_study(study: Path) -> Path:
    study.mkdir()
    for path in [*SMELL_STUDY.glob("*.csv"), CHECKOUT / "examples" / "smell-study" / "study.toml"]:
        shutil.copyfile(path, study / path.name)
    return study


def _small_studies(folder: Path) -> list[Ratio]:
    smell = copy_smell_study(folder / "smell")
    full = median(first_build(smell) for _ in range(3))
    unchanged = _seconds(LINTLAKE, "build", smell, repeats=5)
    python = _seconds(sys.executable, "-c", "import duckdb", repeats=11)
    select = _seconds(LINTLAKE, "sql", smell, "select 1", repeats=11)
    return [
        Ratio("build with nothing changed", unchanged, "a full build", full, 0.1),
        Ratio('sql "select 1"', select, "import duckdb", python, 3),
        Ratio("--help", _seconds(LINTLAKE, "--help", repeats=11), "import duckdb", python, 3),
    ]


def _generated_build(study: Path, n_findings: int) -> Timing:
    write_study(study, round(n_findings * SOLUTIONS_PER_FINDING), n_findings, with_repair=True)
    return timed([LINTLAKE, "build", study])


def _large_studies(folder: Path) -> list[Ratio]:
    small, large = (_generated_build(folder / str(size), size) for size in (10**6, 10**7))
    work = "build of 10 million findings"
    return [
        Ratio(work, large.wall_seconds, "1 million", small.wall_seconds, 12),
        Ratio(f"{work}: memory", large.peak_bytes / 1e9, "the limit", 4, 1, unit="GB"),
    ]


def measure() -> Iterator[Ratio]:
    if not SMELL_STUDY.is_dir():
        print(f"{SMELL_STUDY} is absent, so the small studies are not timed.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        yield from _small_studies(Path(folder)) if SMELL_STUDY.is_dir() else ()
        yield from _large_studies(Path(folder))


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
