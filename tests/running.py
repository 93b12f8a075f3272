"""Reads what the runners left in a study, without a build."""

import json
import sys
from collections import Counter

from lintlake.ingest.reports.registry import read_report


def _reports(study, tool, subject):
    """Each report that is finished, with its coverage record."""
    for record in sorted((study / "subjects" / subject / "reports").glob(f"lintlake-{tool}-*.coverage.json")):
        report = record.with_name(record.name.removesuffix(".coverage.json"))
        if report.exists():
            yield report, json.loads(record.read_bytes())


def records(study, tool, subject="a"):
    return [record for _, record in _reports(study, tool, subject)]


def covered(study, tool, subject="a"):
    return sorted(entry["task_id"] for one in records(study, tool, subject) for entry in one["solutions"])


def findings(study, tool, subject="a"):
    """Counts by task, rule, line and column."""
    return Counter(
        ((found.path or found.project).split("/")[1], found.rule, found.start_line, found.start_column)
        for path, _ in _reports(study, tool, subject)
        for report in read_report(path)
        for found in report.findings
    )


def snapshot(folder):
    """Every file that ingest would see, with its bytes."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def script(path, code):
    """A program written in Python."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!{sys.executable}\n{code}")
    path.chmod(0o755)
    return path
