"""`lintlake analyze` with PMD and Checkstyle on 2,033 real solutions, beside one JVM a solution and tool.

    python benchmarks/batching.py [samples.jsonl]

Both sides run one process at a time, with the same rules and JVM options. The usual way is timed on a sample,
whose findings must be those of the batched run.
"""

import json
import random
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ratios import Ratio
from timing import LINTLAKE, SHARED_DATA, Timing, timed

from lintlake.ingest.reports.registry import read_report
from lintlake.runners.analysers import checkstyle, pmd
from lintlake.runners.tools import launchers
from lintlake.runners.tools.toolbox import Toolbox
from lintlake.study.names import to_folder

SAMPLES = SHARED_DATA / "chatgpt-java" / "subjects" / "chatgpt" / "samples.jsonl"
SAMPLE, TARGET = 10, 100


def _alone(record: dict[str, str], root: Path) -> list[Timing]:
    folder = root / to_folder(record["task_id"])
    folder.mkdir(parents=True)
    (folder / record["file"]).write_bytes(record["code"].encode())
    pmd_options = ["check", "--no-fail-on-violation", "-R", pmd.DEFAULT_RULES, "-r", "pmd.xml", "-d"]
    commands = [
        [*launchers.pmd(Toolbox()).command, *pmd_options],
        [*launchers.checkstyle(Toolbox()).command, "-c", checkstyle.DEFAULT_RULES, "-o", "checkstyle.xml"],
    ]
    return [timed([*command, record["file"], "-f", "xml"], cwd=folder) for command in commands]


def _findings(reports: Path, folder: str = "") -> Counter[tuple[str, str, int | None, int | None]]:
    return Counter(
        (report.tool, found.rule, found.start_line, found.start_column)
        for path in reports.glob("*.xml")
        for report in read_report(path)
        for found in report.findings
        if (found.path or "").startswith(folder)
    )


def measure(samples: Path = SAMPLES) -> Iterator[Ratio]:
    records = [json.loads(line) for line in samples.read_bytes().splitlines()]
    drawn = random.Random(0).sample(records, SAMPLE)
    with tempfile.TemporaryDirectory() as folder:
        study, alone = Path(folder) / "study", Path(folder) / "alone"
        subject = study / "subjects" / "model"
        subject.mkdir(parents=True)
        shutil.copyfile(samples, subject / "samples.jsonl")
        # Half of the sample comes before and half after, in case the machine's load drifts.
        sampled = [timing for record in drawn[::2] for timing in _alone(record, alone)]
        ours = timed([LINTLAKE, "analyze", study, "--tool", "pmd", "--tool", "checkstyle", "--jobs", "1"])
        sampled += [timing for record in drawn[1::2] for timing in _alone(record, alone)]
        for task in (to_folder(record["task_id"]) for record in drawn):
            if _findings(alone / task) != _findings(subject / "reports", f"code/{task}/"):
                raise SystemExit(f"{task} has other findings batched than alone")
    usual = len(records) / SAMPLE * sum(timing.wall_seconds for timing in sampled)
    work = f"`analyze` of {len(records):,} Java solutions with PMD and Checkstyle"
    yield Ratio(work, ours.wall_seconds, "One JVM a solution and tool", usual, TARGET, is_speedup=True)


if __name__ == "__main__":
    print(*measure(*map(Path, sys.argv[1:2])))
