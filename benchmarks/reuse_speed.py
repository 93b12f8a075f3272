"""`lintlake run` on two models' HumanEval answers, beside the same run with `--no-reuse`.

    python benchmarks/reuse_speed.py [TASKS]

Both start from nothing and end with the build. The figures are CPU seconds, child processes included.
"""

import ctypes
import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ratios import Ratio
from timing import LINTLAKE, SHARED_DATA, children_cpu, timed

from lintlake.warehouse.database import quoted
from lintlake.warehouse.querying import mart_names, reading

RUNS = SHARED_DATA / "humaneval-runs"
MODELS = ("codellama-34b-instruct", "gpt-3.5-turbo")
SAMPLE, TARGET = 24, 2
SAMPLE_TARGET = 1.4  # the build and the tools' starts cost both sides the same, and weigh more in a sample
_ADOPT_ORPHANS = 36  # Linux's PR_SET_CHILD_SUBREAPER
# The message of a failed test can differ between any two runs: some of HumanEval's tests draw random inputs,
# and Python prints objects with their addresses. A test report's hash follows its messages.
_MAY_DIFFER = {"fct_tests": {"message", "report_id"}, "dim_reports": {"report_id", "sha256", "run_id"}}


def _records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def _write(path: Path, records: list[dict[str, Any]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")


def _make_study(study: Path, tasks: list[dict[str, Any]]) -> int:
    """Returns the number of solutions. Published verdicts are left out, so that the marts show ours."""
    _write(study.with_name("HumanEval.jsonl"), tasks)
    timed([LINTLAKE, "init", study, "--from", study.with_name("HumanEval.jsonl")])
    task_ids, count = {task["task_id"] for task in tasks}, len(tasks)
    for model in MODELS:
        answers = [one for one in _records(RUNS / f"{model}.jsonl.gz") if one["task_id"] in task_ids]
        for answer in answers:
            del answer["passed"]
        _write(study / "subjects" / model / "samples.jsonl", answers)
        count += len(answers)
    return count


def _cpu_seconds(command: list[str | Path]) -> float:
    """A sandbox's processes outlive their parent by a moment. Their time counts only if we adopt them."""
    prctl, before = ctypes.CDLL(None).prctl, children_cpu()
    prctl(_ADOPT_ORPHANS, 1)
    try:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        with suppress(ChildProcessError):
            while True:
                pid, status = os.wait()
                if pid == process.pid:
                    process.returncode = os.waitstatus_to_exitcode(status)
    finally:
        prctl(_ADOPT_ORPHANS, 0)
    if process.returncode:
        raise SystemExit(f"{command} failed")
    return children_cpu() - before


def _marts(study: Path) -> dict[str, Counter[str]]:
    marts = {}
    with reading(study / "warehouse.duckdb") as connection:
        for name in mart_names(connection):
            table = connection.table(quoted(name))
            columns = [quoted(one) for one in table.columns if one not in _MAY_DIFFER.get(name, ())]
            marts[name] = Counter(map(repr, table.select(", ".join(columns)).fetchall()))
    return marts


def measure(n_tasks: int | None = SAMPLE) -> Iterator[Ratio]:
    tasks = _records(RUNS / "HumanEval.jsonl.gz")
    if n_tasks:
        tasks = random.Random(0).sample(tasks, n_tasks)
    with tempfile.TemporaryDirectory() as folder:
        on, off = (Path(folder, name, "study") for name in ("on", "off"))
        count = _make_study(on, tasks)
        _make_study(off, tasks)
        # A machine's first build waits for `dbt compile`, which neither side should pay for.
        timed([LINTLAKE, "build", on, "--db", Path(folder, "first.duckdb")])
        ours = _cpu_seconds([LINTLAKE, "run", on])
        theirs = _cpu_seconds([LINTLAKE, "run", off, "--no-reuse"])
        with_reuse, without = _marts(on), _marts(off)
    for name, rows in without.items():
        if other := [*(with_reuse[name] - rows), *(rows - with_reuse[name])]:
            raise SystemExit(f"Reuse changes {name}, as in this row: {other[0]}")
    work = f"`run` of {count:,} solutions to {len(tasks)} HumanEval tasks"
    yield Ratio(
        work, ours, "With `--no-reuse`", theirs, SAMPLE_TARGET if n_tasks else TARGET, is_speedup=True
    )


if __name__ == "__main__":
    print(*measure(*map(int, sys.argv[1:2])))
