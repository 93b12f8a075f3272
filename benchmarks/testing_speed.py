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
from pathlib import Path
from typing import Any

from lintlake.ingest.study.names import to_folder
from lintlake.runners.tools.toolbox import Toolbox

BENCHMARK = Path(__file__).resolve().parents[2] / "shared" / "data" / "humanevalpack-java.jsonl.gz"
LINTLAKE = [sys.executable, "-P", "-m", "lintlake.cli"]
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


def _ending_programs(study: Path, tasks: list[dict[str, str]]) -> list[tuple[str, bool]]:
    """Each with whether it should pass. A fast run with a wrong verdict is no result."""
    programs = []
    for subject, column in SUBJECTS.items():
        for task in tasks:
            folder = study / "subjects" / subject / "reports" / to_folder(task["task_id"]) / "sample-0"
            report = (folder / "lintlake-tests.xml").read_text(encoding="utf-8")
            if ("<failure" in report or "<error" in report) != (subject == "buggy"):
                raise SystemExit(f"Wrong verdict on {subject}, {task['task_id']}:\n{report}")
            if 'type="Timeout"' not in report:
                programs.append((f"{task['prompt']}{task[column]}\n{task['test']}", subject == "reference"))
    return programs


def measure(benchmark: Path = BENCHMARK) -> list[dict[str, Any]]:
    tasks = [json.loads(line) for line in gzip.decompress(benchmark.read_bytes()).splitlines()]
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder) / "study"
        subprocess.run([*LINTLAKE, "init", study, "--from", benchmark], capture_output=True, check=True)
        (study / "subjects" / "buggy").mkdir()
        (study / "subjects" / "buggy" / "samples.jsonl").write_text(
            "".join(
                json.dumps({"task_id": t["task_id"], "completion": t["buggy_solution"]}) + "\n" for t in tasks
            )
        )
        start = time.perf_counter()
        subprocess.run([*LINTLAKE, "test", study, "--jobs", "1"], stdout=subprocess.DEVNULL, check=True)
        ours = time.perf_counter() - start
        ending = _ending_programs(study, tasks)
        sampled = [
            _usual_seconds(program, Path(folder) / str(at), should_pass=should_pass)
            for at, (program, should_pass) in enumerate(random.Random(0).sample(ending, SAMPLE))
        ]
    count = len(SUBJECTS) * len(tasks)
    usual = sum(sampled) / SAMPLE * len(ending) + LIMIT_SECONDS * (count - len(ending))
    return [
        {
            "work": f"test {count} Java programs",
            "beside": "one javac and one java a program",
            "measured": round(usual / ours, 2),
            "target": TARGET,
            "seconds": round(ours, 1),
            "beside_seconds": round(usual, 1),
        }
    ]


if __name__ == "__main__":
    [result] = measure(*map(Path, sys.argv[1:2]))
    print(json.dumps(result, indent=1))
    sys.exit(result["measured"] < result["target"])
