"""Analyses the files that patches change, on both sides, and leaves each solution a report of its own."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import file_findings
from lintlake.ingest.reports.records import Failure
from lintlake.runners.analysers.choice import Scanners, as_set_up, chosen_tools
from lintlake.runners.analysers.reusing import moved
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.source_tree import Target, target_of
from lintlake.runners.analysers.stage import check_rules
from lintlake.runners.jobs import in_parallel
from lintlake.runners.patches.applying import repositories_of
from lintlake.runners.patches.file_results import FileResults
from lintlake.runners.patches.repository import Repository
from lintlake.runners.records import covered, digest, is_done, read_back, write_report
from lintlake.runners.reuse import Twins, firsts_and_repeats, reuse_key
from lintlake.runners.workspace import Work, Workspace, solution_folder
from lintlake.study.patches.records import BASE, Applied, Patch
from lintlake.study.patches.solutions import key_of
from lintlake.study.solutions import Solution, SolutionKey


@dataclass(eq=False)
class _Side:
    """A patch's files, or the base's. The base has the first patch of its task, for its repository."""

    solution: Solution
    patch: Patch
    applied: Applied

    @property
    def is_base(self) -> bool:
        return self.solution.key.subject == BASE


@dataclass
class _Job:
    tool: str
    scanner: Scanner | None
    sides: list[_Side] = field(default_factory=list)
    pending: list[_Side] = field(default_factory=list)
    reused: list[_Side] = field(default_factory=list)


def plan(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    scanners = Scanners(workspace)
    return list(_lines(scanners, _jobs(workspace, scanners, tools, force)))


def perform(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    scanners = Scanners(workspace)
    jobs = _jobs(workspace, scanners, tools, force)
    scanners.refuse_if_needed(list(scanners.missing), tools, lambda _: any(job.scanner for job in jobs))
    check_rules(workspace, [job.tool for job in jobs if job.pending], scanners)
    for job in jobs:
        if job.scanner and job.pending:
            analyse = _analyse_in_checkouts if job.scanner.analyser.tool.needs_project else _analyse_by_file
            job.reused = analyse(workspace, job.scanner, job.pending, force)
    return list(_lines(scanners, jobs))


def _lines(scanners: Scanners, jobs: list[_Job]) -> Iterator[Work]:
    for job in jobs:
        if not job.scanner:
            yield scanners.skipped("patches", job.tool)
            continue
        chosen, pending, reused = (
            Counter(side.solution.key.subject for side in sides)
            for sides in (job.sides, job.pending, job.reused)
        )
        what = f"{job.tool} {job.scanner.analyser.version}"
        for subject in sorted(chosen):
            new = pending[subject]
            yield Work("analyze", subject, what, chosen[subject] - new, new, reused=reused[subject])


def _languages(applied: Applied) -> set[str]:
    return {language for file in applied.files if (language := language_of(file.name))}


def _jobs(workspace: Workspace, scanners: Scanners, tools: Sequence[str], force: bool) -> list[_Job]:
    if not workspace.patches:
        return []
    changed = set().union(*map(_languages, workspace.patches.values()))
    jobs = [
        _Job(tool, scanners.if_installed(tool))
        for tool in chosen_tools(workspace, tools)
        if changed.intersection(as_set_up(workspace, tool).given_languages)
    ]
    read = {language for job in jobs if job.scanner for language in job.scanner.analyser.languages}
    # A patch whose code no analyser reads gets no report, since it would look clean.
    sides = [side for side in _sides(workspace) if side.is_base or _is_readable(side.applied, read)]
    for job in jobs:
        if scanner := job.scanner:
            job.sides = sides
            job.pending = [side for side in sides if force or not _is_done(workspace, scanner, side)]
    return jobs


def _is_done(workspace: Workspace, scanner: Scanner, side: _Side) -> bool:
    report = _report_path(workspace, scanner, side.solution)
    return is_done(report, side.solution, _configuration(scanner, side), may_be_reused=workspace.reuses)


def _is_readable(applied: Applied, read: set[str]) -> bool:
    languages = _languages(applied)
    return not languages or not languages.isdisjoint(read)


def _sides(workspace: Workspace) -> list[_Side]:
    subjects = {BASE, *(patch.subject for patch in workspace.patches)}
    solutions = {one.key: one for subject in subjects for one in workspace.all_solutions(subject)}
    sides: dict[SolutionKey, _Side] = {}
    for patch, applied in workspace.chosen_patches().items():
        if applied.is_applied:
            for key in (key_of(patch), key_of(patch)._replace(subject=BASE)):
                sides.setdefault(key, _Side(solutions[key], patch, applied))
    return list(sides.values())


def _report_path(workspace: Workspace, scanner: Scanner, solution: Solution) -> Path:
    subject, task_id, sample = solution.key
    analyser = scanner.analyser
    name = f"lintlake-{analyser.name}.{analyser.suffix if analyser.tool.needs_project else 'json'}"
    return workspace.folder(subject) / "reports" / solution_folder(task_id, sample) / name


def _configuration(scanner: Scanner, side: _Side) -> str:
    """A solution's own hash knows neither the rest of the project nor the files that could not be stored."""
    changes = [] if side.is_base else [(file.name, file.blob_after) for file in side.applied.files]
    return digest(scanner.analyser.configuration, side.applied.base_commit, changes)


def _save(
    workspace: Workspace,
    scanner: Scanner,
    side: _Side,
    report: str,
    failure: str | None = None,
    **fields: Any,
) -> None:
    folder = target_of(side.solution, scanner.analyser.languages).folder
    entry = covered(side.solution, failure, folder=folder, **fields)
    record = scanner.record(_configuration(scanner, side), [entry])
    write_report(_report_path(workspace, scanner, side.solution), report, record)


def _unread(side: _Side, languages: Collection[str]) -> list[Failure]:
    files = () if side.is_base else side.applied.files
    return [
        Failure(f.name, f.why_not_stored)
        for f in files
        if f.why_not_stored and language_of(f.name) in languages
    ]


def _analyse_by_file(workspace: Workspace, scanner: Scanner, sides: list[_Side], force: bool) -> list[_Side]:
    """Returns those whose files were all known already."""
    languages, results = scanner.analyser.languages, FileResults(workspace, scanner, force=force)
    files = {
        side: [file for file in side.solution.answer.files if language_of(file.name) in languages]
        for side in sides
    }
    results.analyse([file for own in files.values() for file in own])
    reused = []
    for side, own in files.items():
        folder = target_of(side.solution, languages).folder
        report, reused_files = results.report(folder, own, _unread(side, languages))
        _save(workspace, scanner, side, report, reused=reused_files > 0)
        if own and reused_files == len(own):
            reused.append(side)
    return reused


def _analyse_in_checkouts(
    workspace: Workspace, scanner: Scanner, sides: list[_Side], force: bool
) -> list[_Side]:
    """Returns those that took the report of an identical patch."""
    languages, twins = scanner.analyser.languages, Twins(workspace, is_wanted=not force)
    repositories = repositories_of(workspace, (side.patch for side in sides))
    reused = []

    def key_of_side(side: _Side) -> str:
        former_names = [] if side.is_base else [file.before_file for file in side.applied.files]
        return reuse_key(side.solution, _configuration(scanner, side), former_names)

    def analyse(side: _Side) -> None:
        own, key = target_of(side.solution, languages), key_of_side(side)
        if saved := twins.report(side.solution, key, partial(_report_path, workspace, scanner)):
            moves = {saved.entry.folder or "": own.folder}
            copy = scanner.analyser.rewrite(saved.content.decode(), partial(moved, moves))
            _save(workspace, scanner, side, copy, reuse_key=key, reused=True)
            reused.append(side)
            return
        report, failure, is_reusable = None, None, False
        if own.files:
            rest = _rest_of_project(repositories[side.patch.base.repo], side, languages)
            target = Target(own.folder, own.files, is_whole=True, project=rest)
            [scan] = scanner.scan([target])
            report, failure, is_reusable = scan.report, scan.failures.get(target), bool(scan.reusable())
        report = report or scanner.empty_report()
        unread = _unread(side, languages)
        if unread and scanner.analyser.shows_failures:
            report = _with_failures(report, own.folder, unread)
        elif unread:
            failure = f"{unread[0].path}: {unread[0].message}"
        _save(
            workspace, scanner, side, report, failure, reuse_key=key if is_reusable and not unread else None
        )

    for part in firsts_and_repeats(sides, key_of_side):
        in_parallel("Analysing", analyse, part, workspace.selection.jobs)
    return reused


def _with_failures(report: str, folder: str, unread: list[Failure]) -> str:
    """In our own format, so that only these files' changes are unknown."""
    read = read_back(report)[0]
    failures = [*read.failures, *(one._replace(path=f"{folder}/{one.path}") for one in unread)]
    return json.dumps(file_findings.to_json(replace(read, failures=failures))) + "\n"


def _rest_of_project(repository: Repository, side: _Side, languages: Collection[str]) -> dict[str, bytes]:
    """Source files alone: no link, no compiled module, and no tool's settings."""
    entries = repository.all_entries(repository.commit(side.applied.base_commit or side.patch.base.commit))
    blobs = {
        name: one.blob
        for name, one in entries.items()
        if one.mode.startswith("100") and language_of(name) in languages
    }
    gone = set() if side.is_base else {file.before_file for file in side.applied.files}
    blobs = {name: blobs[name] for name in blobs.keys() - gone - side.solution.sources().keys()}
    contents = repository.contents(blobs.values())
    return {name: contents[blob] for name, blob in blobs.items()}
