"""`lintlake test` on HumanEvalPack's 328 Java programs, beside one javac and one java for each.

    python benchmarks/testing_speed.py [humanevalpack-java.jsonl.gz]

Both sides run one program at a time, with a limit of 10 seconds. The usual way is timed on a sample of the
programs that end, and is charged the limit for each one that does not.
"""

import gzip
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from ratios import Ratio
from timing import LINTLAKE, SHARED_DATA

from lintlake.runners.tools.toolbox import Toolbox
from lintlake.study.names import to_folder

BENCHMARK = SHARED_DATA / "humanevalpack-java.jsonl.gz"
SUBJECTS = {"reference": "canonical_solution", "buggy": "buggy_solution"}
LIMIT_SECONDS, SAMPLE, TARGET = 10, 24, 3


def _usual_seconds(program: str, folder: Path, *, should_pass: bool) -> float:
    java = Toolbox().java("test")
    folder.mkdir()
    (folder / "Main.java").write_text(program, encoding="utf-8")
    start = time.perf_counter()
    subprocess.run([java.javac, "Main.java"], cwd=folder, capture_output=True, check=True)
    ran = subprocess.run(
        [java.java, "Main"], cwd=folder, capture_output=True, timeout=LIMIT_SECONDS, check=False
    )
    if (ran.returncode == 0) != should_pass:
        raise SystemExit(f"The usual way gave another verdict on:\n{program}")
    return time.perf_counter() - start


def _sampled_seconds(tasks: list[dict[str, str]], subject: str, folder: Path) -> list[float]:
    return [
        _usual_seconds(
            f"{task['prompt']}{task[SUBJECTS[subject]]}\n{task['test']}",
            folder / f"{subject}{at}",
            should_pass=subject == "reference",
        )
        for at, task in enumerate(random.Random(0).sample(tasks, SAMPLE // 2))
    ]


def _looping_tasks(study: Path, tasks: list[dict[str, str]]) -> list[dict[str, str]]:
    """Also checks every verdict: a fast run with a wrong one is no result."""
    looping = []
    for subject in SUBJECTS:
        for task in tasks:
            folder = study / "subjects" / subject / "reports" / to_folder(task["task_id"]) / "sample-0"
            report = (folder / "lintlake-tests.xml").read_text(encoding="utf-8")
            if ("<failure" in report or "<error" in report) != (subject == "buggy"):
                raise SystemExit(f"Wrong verdict on {subject}, {task['task_id']}:\n{report}")
            if 'type="Timeout"' in report:
                looping.append(task)
    return looping


def measure(benchmark: Path = BENCHMARK) -> Iterator[Ratio]:
    tasks = [json.loads(line) for line in gzip.decompress(benchmark.read_bytes()).splitlines()]
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder) / "study"
        subprocess.run([LINTLAKE, "init", study, "--from", benchmark], capture_output=True, check=True)
        (study / "subjects" / "buggy").mkdir()
        (study / "subjects" / "buggy" / "samples.jsonl").write_text(
            "".join(
                json.dumps({"task_id": t["task_id"], "completion": t["buggy_solution"]}) + "\n" for t in tasks
            )
        )
        # Half of the sample comes before and half after, in case the machine's load drifts.
        sampled = _sampled_seconds(tasks, "reference", Path(folder))
        start = time.perf_counter()
        subprocess.run([LINTLAKE, "test", study, "--jobs", "1"], stdout=subprocess.DEVNULL, check=True)
        ours = time.perf_counter() - start
        looping = _looping_tasks(study, tasks)
        sampled += _sampled_seconds([task for task in tasks if task not in looping], "buggy", Path(folder))
    count = len(SUBJECTS) * len(tasks)
    usual = sum(sampled) / SAMPLE * (count - len(looping)) + LIMIT_SECONDS * len(looping)
    yield Ratio(
        f"`test` of {count} Java programs",
        ours,
        "One `javac` and `java` each",
        usual,
        TARGET,
        is_speedup=True,
    )


if __name__ == "__main__":
    print(*measure(*map(Path, sys.argv[1:2])))
