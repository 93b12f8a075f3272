"""Lets identical solutions of one task share a result.

The study's own reports are the store. A record holds a `reuse_key` only if its result is the code's alone, so
a timeout or a crash is never found again. Nothing is shared between tasks: one process does all of a task's
work, so shards and workers give what a single run gives, and need no lock.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from lintlake.runners.records import digest, record_path
from lintlake.runners.workspace import Workspace
from lintlake.study.coverage_record import CoverageRecord, CoveredSolution, read_record
from lintlake.study.errors import InputError
from lintlake.study.solutions import Solution

T = TypeVar("T")


def reuse_key(solution: Solution, *context: object) -> str:
    """`context` is all else that decides the result. Unlike in `content_hash`, line ends count."""
    return digest(solution.key.task_id, solution.answer.files, context)


def firsts_and_repeats(items: Iterable[T], key: Callable[[T], Hashable | None]) -> tuple[list[T], list[T]]:
    """The repeats are to be done last, when there is a result to take. What has no key repeats nothing."""
    firsts: list[T] = []
    repeats: list[T] = []
    seen = set()
    for item in items:
        own = key(item)
        (repeats if own is not None and own in seen else firsts).append(item)
        seen.add(own)
    return firsts, repeats


class SavedReport(NamedTuple):
    content: bytes
    record: CoverageRecord
    entry: CoveredSolution


class Twins:
    """The solutions of a task that have the same files, in any subject, chosen for this run or not."""

    def __init__(self, workspace: Workspace, *, is_wanted: bool = True) -> None:
        self._by_code: dict[Hashable, list[Solution]] = defaultdict(list)
        for subject in workspace.study.subjects if is_wanted and workspace.reuses else ():
            for solution in workspace.all_solutions(subject):
                self._by_code[solution.key.task_id, solution.answer.files].append(solution)

    def of(self, solution: Solution) -> list[Solution]:
        """There are none if reuse is off."""
        same = self._by_code.get((solution.key.task_id, solution.answer.files), [])
        return [other for other in same if other.key != solution.key]

    def report(self, solution: Solution, key: str, place: Callable[[Solution], Path]) -> SavedReport | None:
        """A twin's report that was made under this key. `place` gives the path of a solution's."""
        found = (_saved_under(key, place(twin)) for twin in self.of(solution))
        return next(filter(None, found), None)


def is_reused(report: Path) -> bool:
    path = record_path(report)
    return path.is_file() and any(entry.reused for entry in read_record(path).solutions or ())


def _saved_under(key: str, report: Path) -> SavedReport | None:
    if not report.is_file():
        return None
    with suppress(InputError, FileNotFoundError):  # damaged or just removed, which is its owner's to mend
        record = read_record(record_path(report))
        for entry in record.solutions or ():
            if entry.reuse_key == key:
                content = report.read_bytes()
                # Another process may have replaced both since the record was read.
                if read_record(record_path(report)) == record:
                    return SavedReport(content, record, entry)
    return None
