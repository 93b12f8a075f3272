"""`lintlake run --cluster local` with one worker and with two, beside `--jobs 1` with no cluster.

    python benchmarks/cluster_speed.py [TASKS]

Each run analyses and tests generated Python solutions, and ends with the build. The times are by the wall
clock, and include starting the scheduler and its workers.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ratios import Ratio
from timing import LINTLAKE, timed

from lintlake.warehouse.querying import reading

TASKS, LEAST_SPEEDUP, MOST_OVERHEAD = 80, 1.3, 1.3
SUBJECTS = ("reference", "model")
_STEPS = 3_000_000  # so that a test takes longer than starting its sandbox, as real suites do


def _write_study(study: Path, n_tasks: int) -> Path:
    test = f"assert total({_STEPS}) == {_STEPS * (_STEPS - 1) // 2}"
    files = {"tasks.jsonl": [{"task_id": f"t{number}", "test": test} for number in range(n_tasks)]}
    for subject in SUBJECTS:  # no two are alike, so nothing is reused
        code = f"def total(n):\n    {subject} = 0\n    for i in range(n):\n        {subject} += i\n"
        files[f"subjects/{subject}/samples.jsonl"] = [
            {"task_id": task["task_id"], "code": f"{code}    return {subject}\n"}
            for task in files["tasks.jsonl"]
        ]
    for name, records in files.items():
        (study / name).parent.mkdir(parents=True, exist_ok=True)
        (study / name).write_text("".join(json.dumps(record) + "\n" for record in records))
    (study / "study.toml").write_text('language = "python"\nanalyze.tools = "ruff"\n[test]\n')
    return study


def _seconds(study: Path, n_tasks: int, *options: str) -> float:
    seconds = timed([LINTLAKE, "run", _write_study(study, n_tasks), *options]).wall_seconds
    with reading(study / "warehouse.duckdb") as connection:
        [(correct,)] = connection.sql("select count_if(is_correct) from fct_solutions").fetchall()
    if correct != len(SUBJECTS) * n_tasks:
        raise SystemExit(f"With {' '.join(options)}, only {correct} solutions passed.")
    return seconds


def measure(n_tasks: int = TASKS) -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        # A machine's first build waits for `dbt compile`, which no side should pay for.
        timed([LINTLAKE, "build", _write_study(Path(folder, "first"), 1)])
        alone = _seconds(Path(folder, "alone"), n_tasks, "--jobs", "1")
        one = _seconds(Path(folder, "one"), n_tasks, "--cluster", "local", "--jobs", "1")
        two = _seconds(Path(folder, "two"), n_tasks, "--cluster", "local", "--jobs", "2")
    work, beside = f"`run` of {len(SUBJECTS) * n_tasks} Python solutions", "`--jobs 1`, no cluster"
    yield Ratio(f"{work} on one worker", one, beside, alone, MOST_OVERHEAD)
    yield Ratio(f"{work} on two workers", two, beside, alone, LEAST_SPEEDUP, is_speedup=True)


if __name__ == "__main__":
    print(*measure(*map(int, sys.argv[1:2])), sep="\n")
