"""Joins the shares' reports into those that one machine would have written.

The ids of findings in the marts come from their reports, and must not depend on how many workers there were.
"""

from collections import defaultdict
from functools import partial
from pathlib import Path

from lintlake.runners.analysers import formats
from lintlake.runners.analysers.report_store import ReportStore
from lintlake.runners.analysers.reusing import moved
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.source_tree import Place, target_of
from lintlake.runners.records import read_back, record_path, remove_report
from lintlake.study.coverage_record import CoverageRecord, CoveredSolution, read_record
from lintlake.study.solutions import Solution

_Entry = tuple[Path, CoveredSolution]  # with the report that holds it


def gather_reports(scanner: Scanner, store: ReportStore, analysed: list[Solution]) -> None:
    """`analysed` is what the workers have just done, for one subject and analyser."""
    analyser = scanner.analyser
    entries = {(one.task_id, one.sample): (path, one) for path, one in store.entries(analyser.configuration)}
    if not all(solution.key[1:] in entries for solution in analysed):
        return  # another command has changed the reports meanwhile
    wanted: list[list[_Entry]] = []
    for batch in scanner.batches(analysed):
        by_target = {target_of(solution, analyser.languages): entries[solution.key[1:]] for solution in batch}
        wanted += [[by_target[target] for target in part] for part in scanner.parts(list(by_target))]
    records = {path: read_record(record_path(path)) for path in {path for own in wanted for path, _ in own}}
    joined = []
    for own in wanted:
        first = own[0][0]
        if records[first].solutions == [entry for _, entry in own]:
            del records[first]  # it stays as it is
        else:
            joined.append(_joined(scanner, own, records[first]))
    # In this order a kill loses some work. In the other, solutions would be covered twice.
    for path in records:
        remove_report(path)
    for report, record in joined:
        store.add(report, record, analyser.suffix)


def _joined(scanner: Scanner, entries: list[_Entry], record: CoverageRecord) -> tuple[str, CoverageRecord]:
    analyser, folders = scanner.analyser, defaultdict[Path, dict[str, str]](dict)
    for path, entry in entries:
        folders[path][entry.folder or ""] = entry.folder or ""
    parts = [
        analyser.rewrite(path.read_bytes().decode(), partial(moved, own)) for path, own in folders.items()
    ]
    report = analyser.rewrite(formats.merged(parts, analyser.suffix), Place)
    read_back(report)
    return report, record.model_copy(update={"solutions": [entry for _, entry in entries]})
