"""Precision and recall of following violations, on a repair study whose answer is known.

    python benchmarks/matcher_drill.py [matcher-drill]

The study is built without its truth.csv: as it is, with columns withheld, and with source withheld.
"""

import csv
import gzip
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from xml.etree import ElementTree

import duckdb

DRILL = Path(__file__).resolve().parents[2] / "shared" / "data" / "matcher-drill"
LAYOUT_RULES = ("Indentation", "LeftCurly", "RightCurly")
# Each way of following: the copy of the study that it reads, and its changes.
_OURS = """select change, task_id, tool, rule, coalesce(before_line, after_line),
           coalesce(before_column, after_column) from fct_violation_changes"""
_PAPERS = "select change, task_id, tool, rule, start_line, start_column from paper_violation_changes"
METHODS = {
    "lintlake": ("", _OURS),
    "lintlake, columns withheld": ("-no-columns", _OURS),
    "lintlake, source withheld": ("-no-source", _OURS),
    "the paper's": ("", _PAPERS),
}


def build(drill: Path, study: Path) -> Path:
    """One study with a pair of subjects for each thing withheld."""
    settings = ""
    for variant in dict.fromkeys(variant for variant, _ in METHODS.values()):
        settings += f'[subjects.edited{variant}]\nrepairs = "original{variant}"\n'
        for subject in ("original", "edited"):
            source, target = drill / "subjects" / subject, study / "subjects" / f"{subject}{variant}"
            (target / "reports").mkdir(parents=True)
            if variant != "-no-source":
                shutil.copyfile(source / "samples.jsonl", target / "samples.jsonl")
            for report in (source / "reports").iterdir():
                xml = gzip.decompress(report.read_bytes())
                if variant == "-no-columns":
                    xml = re.sub(rb' (?:begin|end)?column="\d+"', b"", xml)
                if variant == "-no-source":
                    _write_by_task(xml, _tasks(drill), target / "reports", report.stem)
                else:
                    (target / "reports" / report.stem).write_bytes(xml)
    (study / "study.toml").write_text(settings, encoding="utf-8")
    subprocess.run(
        [sys.executable, "-P", "-m", "lintlake.cli", "build", study], check=True, capture_output=True
    )
    return study


def scores(drill: Path, study: Path) -> dict[tuple[str, bool, str], tuple[float, float]]:
    """Precision and recall by method, whether layout rules count, and change. Rows are multisets."""
    with (drill / "truth.csv").open(encoding="utf-8") as file:
        fields = ("change", "task_id", "tool", "rule", "line", "column")
        truth = [tuple(row[field] for field in fields) for row in csv.DictReader(file)]
    results = {}
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as warehouse:
        for method, (variant, query) in METHODS.items():
            found = warehouse.execute(f"{query} where subject = ?", [f"edited{variant}"]).fetchall()
            width = 5 if variant == "-no-columns" else 6
            for with_layout in (True, False):
                for change in ("fixed", "introduced"):
                    ours, right = (
                        Counter(
                            tuple(map(str, row[:width]))
                            for row in rows
                            if row[0] == change and (with_layout or row[3] not in LAYOUT_RULES)
                        )
                        for rows in (found, truth)
                    )
                    hits = (ours & right).total()
                    results[method, with_layout, change] = hits / ours.total(), hits / right.total()
    return results


def _tasks(drill: Path) -> set[str]:
    with (drill / "tasks.csv").open(encoding="utf-8") as file:
        return {row["task_id"] for row in csv.DictReader(file)}


def _write_by_task(xml: bytes, tasks: set[str], reports: Path, name: str) -> None:
    """Without code, only a report's place says which solution it is about."""
    root, by_task = ElementTree.fromstring(xml), defaultdict(list)
    for file in root.iterfind("{*}file"):
        by_task[next(part for part in file.attrib["name"].split("/") if part in tasks)].append(file)
    for task in tasks:
        root[:] = by_task[task]
        (reports / task).mkdir(exist_ok=True)
        (reports / task / name).write_bytes(ElementTree.tostring(root))


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else DRILL
    with tempfile.TemporaryDirectory() as scratch:
        measured = scores(folder, build(folder, Path(scratch)))
    print("| Method | Layout rules | fixed: precision, recall | introduced: precision, recall |")
    print("|---|---|---|---|")
    for name, has_layout in dict.fromkeys(key[:2] for key in measured):
        cells = (
            "{:.2%}, {:.2%}".format(*measured[name, has_layout, kind]) for kind in ("fixed", "introduced")
        )
        print(f"| {name} | {'with' if has_layout else 'without'} | {' | '.join(cells)} |")
