"""Shows an analyser each distinct piece of a task's code once, and gives its copies the same findings.

A piece is a solution, or each of its files if the analyser judges one file at a time. A batch's report is put
together from its pieces, and is the one that the tool would have written.
"""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from lintlake.runners.analysers import formats
from lintlake.runners.analysers.report_store import ReportStore
from lintlake.runners.analysers.scanner import Scan, Scanner, read_scan
from lintlake.runners.analysers.source_tree import Place, Target, folder_of, target_of
from lintlake.runners.processes import raise_if_stopping
from lintlake.runners.records import digest, is_readable
from lintlake.runners.reuse import reuse_key
from lintlake.runners.workspace import Workspace
from lintlake.study.solutions import Solution

_WAIT_SECONDS = 0.2


class _Source(NamedTuple):
    """Where a piece's findings are."""

    report: Path | str  # a saved one, or the text of one that is not saved yet
    path: str  # of the piece in it: a solution's folder, or a file


@dataclass(eq=False)
class Group:
    """Solutions that share a report."""

    solutions: dict[Target, Solution]
    pieces: dict[Target, dict[str, str]] = field(default_factory=dict)  # each one's key, by its path
    firsts: set[str] = field(default_factory=set)  # the paths of the pieces that no earlier solution has
    awaited: set["Group"] = field(default_factory=set)  # earlier groups, which have the other pieces
    finished: threading.Event = field(default_factory=threading.Event)
    copied_files: dict[Target, int] = field(default_factory=dict)


class SharedFindings:
    """Of one analyser. Groups must be started in the order in which they were made, or two could deadlock."""

    def __init__(self, scanner: Scanner, *, is_on: bool) -> None:
        self._scanner, self._analyser, self._is_on = scanner, scanner.analyser, is_on
        self._sources: dict[str, _Source] = {}
        self._first_groups: dict[str, Group] = {}
        self._is_readable = cache(is_readable)

    def find_earlier(self, workspace: Workspace, task_ids: set[str]) -> None:
        """Among the reports of all subjects, chosen or not."""
        for subject in workspace.study.subjects if self._is_on else ():
            solutions = {one.key[1:]: one for one in workspace.all_solutions(subject)}
            store = ReportStore(workspace, subject, self._analyser.name)
            for report, entry in store.entries(self._analyser.configuration):
                solution = solutions.get((entry.task_id, entry.sample))
                if solution and entry.task_id in task_ids and entry.reuse_key == reuse_key(solution):
                    pieces = self._pieces(solution, target_of(solution, self._analyser.languages))
                    self._offer(pieces, report)

    def _offer(self, pieces: dict[str, str], report: Path) -> None:
        for path, key in pieces.items():
            self._sources.setdefault(key, _Source(report, path))

    def _pieces(self, solution: Solution, target: Target) -> dict[str, str]:
        task_id, files = solution.key.task_id, target.files
        # A report may not spell an unprintable name as we do.
        if len(files) == 1 or not self._analyser.judges_files_alone or not "".join(files).isprintable():
            return {target.folder: digest(task_id, list(files.items()))}
        # Which other files exist can still matter, as `__init__.py` does to Ruff.
        context = digest(task_id, sorted(files))
        return {f"{target.folder}/{name}": digest(context, name, code) for name, code in files.items()}

    def groups(self, batch: Sequence[Solution]) -> list[Group]:
        """Decides which solutions' pieces the tool is to see, so that no race does."""
        solutions = {target_of(solution, self._analyser.languages): solution for solution in batch}
        groups = [Group({one: solutions[one] for one in part}) for part in self._scanner.parts([*solutions])]
        for group in groups:
            for target, solution in group.solutions.items():
                group.pieces[target] = self._pieces(solution, target)
                for path, key in group.pieces[target].items():
                    if not self._is_on or not (key in self._sources or key in self._first_groups):
                        self._first_groups[key] = group
                        group.firsts.add(path)
                    elif self._first_groups.get(key, group) is not group:
                        group.awaited.add(self._first_groups[key])
        return groups

    def saved(self, group: Group, targets: Iterable[Target], report: Path) -> None:
        """Later groups may take these solutions' findings."""
        for target in targets:
            pieces = group.pieces[target]
            self._offer({path: pieces[path] for path in pieces.keys() & group.firsts}, report)

    def scan(self, group: Group) -> Iterator[Scan]:
        if len(group.firsts) == sum(map(len, group.pieces.values())):
            yield from self._scanner.scan(list(group.solutions))
        else:
            yield self._assembled(group)

    def _assembled(self, group: Group) -> Scan:
        firsts = {part: one for one in group.solutions if (part := _with_only(one, group.firsts))}
        scans = list(self._scanner.scan(list(firsts)))
        for earlier in group.awaited:
            while not earlier.finished.wait(_WAIT_SECONDS):
                raise_if_stopping()
        sources = self._sources_for(group, scans, firsts)
        texts = self._texts({source.report for source in sources.values()})

        # What the tool had trouble with is no source, so each of its copies is given to the tool too.
        own = {one: scan for scan in scans for one in scan.targets if one in group.solutions}
        copies: list[Target] = []
        lacking: list[Target] = []
        for target in (one for one in group.solutions if one not in own):
            keys = group.pieces[target].values()
            is_known = all(key in sources and sources[key].report in texts for key in keys)
            (copies if is_known else lacking).append(target)
        own |= {one: scan for scan in self._scanner.scan(lacking) for one in scan.targets}

        wanted: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for target, scan in own.items():
            for path in group.pieces[target]:
                wanted[scan.report][path].append(path)
        for target in copies:
            pieces = group.pieces[target]
            for path, key in pieces.items():
                wanted[texts[sources[key].report]][sources[key].path].append(path)
            group.copied_files[target] = len(target.files) - len(pieces.keys() & group.firsts)
        parts = [part for report, paths in wanted.items() for part in self._copied(report, paths)]
        report = self._analyser.rewrite(formats.merged(parts, self._analyser.suffix), Place)
        failures = {target: scan.failures[target] for target, scan in own.items() if target in scan.failures}
        return read_scan(list(group.solutions), report, failures)

    def _sources_for(
        self, group: Group, scans: list[Scan], wholes: dict[Target, Target]
    ) -> dict[str, _Source]:
        keys = (key for pieces in group.pieces.values() for key in pieces.values())
        sources = {key: self._sources[key] for key in keys if key in self._sources}
        for scan in scans:
            for part in scan.reusable():
                pieces = group.pieces[wholes[part]]
                sources |= {pieces[path]: _Source(scan.report, path) for path in pieces.keys() & group.firsts}
        return sources

    def _texts(self, reports: set[Path | str]) -> dict[Path | str, str]:
        """Without a report that is damaged, or that another process has just replaced."""
        texts: dict[Path | str, str] = {}
        for report in reports:
            if isinstance(report, str):
                texts[report] = report
            elif self._is_readable(report):
                try:
                    texts[report] = report.read_bytes().decode()
                except FileNotFoundError:
                    continue
        return texts

    def _copied(self, report: str, paths: dict[str, list[str]]) -> Iterator[str]:
        """Reports that together have each piece at all of its new paths.

        A rewrite moves a piece to one path. Each starts from the last, which has only what is still wanted.
        """
        while paths:
            report = self._analyser.rewrite(
                report, partial(moved, {old: new[0] for old, new in paths.items()})
            )
            yield report
            paths = {new[0]: new[1:] for new in paths.values() if new[1:]}


def moved(moves: dict[str, str], path: str) -> Place | None:
    """`moves` takes files, or solutions' folders, to their new paths. Anything else is dropped."""
    old = path if path in moves else folder_of(path)
    return Place(moves[old] + path.removeprefix(old)) if old in moves else None


def _with_only(target: Target, paths: set[str]) -> Target | None:
    """The part of a solution that lies at these paths. Its other files are there, but empty."""
    if target.folder in paths:
        return target
    files = {name: code for name, code in target.files.items() if f"{target.folder}/{name}" in paths}
    if len(files) == len(target.files):
        return target
    others = dict.fromkeys(target.files.keys() - files.keys(), b"")
    return Target(target.folder, files, project=others) if files else None
