"""Reads from a report's place whether it is about one task."""

import re

from lintlake.ingest.linking.exact import SolutionIndex
from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.code_folders import NUMBERED
from lintlake.study.names import TaskNames, composed, sample_of

_TASK_PLACE = re.compile(r"[^/]+(/sample[-_]\d+)?")


def place(report: StoredReport, names: TaskNames) -> bool:
    """Sets the report's task, sample and shape. Returns False where the task is only a guess."""
    file, parts = report.file, composed(report.file.name).split("/")
    report.shape = "/".join(parts)
    if file.task_id is not None:
        report.task_id, report.sample = names.find(file.task_id) or file.task_id, file.sample
        report.shape = report.shape.replace(file.task_id, "{task}")
        return True
    widths = range(names.depth, 0, -1)
    for start, end in ((i, i + width) for i in range(len(parts) - 1) for width in widths):
        if end < len(parts) and (task_id := names.find("/".join(parts[start:end]))):
            report.task_id = task_id
            report.sample = sample_of(parts[end]) if end + 1 < len(parts) else None
            rest = parts[end:] if report.sample is None else parts[end + 1 :]
            report.shape = "/".join([*parts[:start], "{task}", *rest])
            return start == 0
    # TASK.txt or pmd-TASK.txt. A number within a name is more likely a shard's.
    name = parts[-1]
    stem, dot, suffix = name.partition(".")
    for start in range(max(0, len(parts) - names.depth), len(parts) - 1):
        if task_id := names.find("/".join([*parts[start:-1], stem])):
            report.task_id, report.shape = task_id, "/".join([*parts[:start], f"{{task}}{dot}{suffix}"])
            return False
    cuts = [cut.start() for cut in re.finditer(r"[-_.]", name)]
    spans = [(start + 1, end) for start in [-1, *cuts] for end in cuts if end > start + 1]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        is_whole_stem = start == 0 and name[end] == "."
        if (task_id := names.find(name[start:end])) and (is_whole_stem or not task_id.isdigit()):
            report.task_id = task_id
            report.shape = "/".join([*parts[:-1], f"{name[:start]}{{task}}{name[end:]}"])
            break
    return False


def place_in_sample(report: StoredReport, index: SolutionIndex) -> None:
    """`reports/TASK/2/` is about one sample where that sample's code is `TASK/2/` or `TASK/2.py`."""
    before, _, rest = report.shape.partition("{task}/")
    numbered = NUMBERED.fullmatch(rest)
    if not numbered or not numbered[2] or report.sample is not None:
        return
    spelt = re.compile(f"/{re.escape(rest.partition('/')[0])}[/.]")
    for solution in index.scope(report):
        if solution.key.sample == int(numbered[1]) and any(map(spelt.search, solution.disk_paths.values())):
            report.sample, report.shape = solution.key.sample, f"{before}{{task}}/{numbered[2]}"


def unplace(report: StoredReport) -> None:
    report.task_id, report.sample, report.shape = None, None, composed(report.file.name)


def mark_orphans(reports: list[StoredReport]) -> None:
    """`reports/typo/pmd.txt` beside `reports/TASK/pmd.txt` must not speak for the whole subject."""
    shapes = {report.shape for report in reports if report.task_id is not None}
    around = {tuple(shape.split("{task}", 1)) for shape in shapes if "{task}" in shape}
    starts = {len(before) for before, _ in around}
    for report in reports:
        if report.task_id is None and len(report.named) <= 1:
            name = report.shape
            report.is_orphan = name in shapes or any(
                (name[:start], name[end:]) in around and _TASK_PLACE.fullmatch(name, start, end)
                for start in starts
                for end in range(start + 1, len(name) + 1)
            )
