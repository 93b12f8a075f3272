"""Analyses the files that patches change, on both sides, and leaves each solution a report of its own."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import file_findings
from lintlake.ingest.reports.records import Failure
from lintlake.runners.analysers.choice import Scanners, as_set_up, chosen_tools, is_set_up
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.source_tree import Target, target_of
from lintlake.runners.jobs import in_parallel
from lintlake.runners.patches.applying import repositories_of
from lintlake.runners.patches.file_results import FileResults
from lintlake.runners.patches.repository import Repository
from lintlake.runners.records import covered, digest, is_done, read_back, write_report
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Work, Workspace, solution_folder
from lintlake.study.answers.records import CodeFile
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
    scanner: Scanner | None = None
    missing: str = ""
    sides: list[_Side] = field(default_factory=list)
    pending: list[_Side] = field(default_factory=list)


def plan(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    return list(_lines(_jobs(workspace, tools, force)))


def perform(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    jobs = _jobs(workspace, tools, force)
    lacking = [job.missing for job in jobs if job.missing]
    lacks_own = any(job.missing and is_set_up(workspace, job.tool) for job in jobs)
    if lacking and (tools or workspace.settings.analyze.tools or lacks_own or len(lacking) == len(jobs)):
        raise MissingToolError("\n".join(dict.fromkeys(lacking)))
    for job in jobs:
        if job.scanner and job.pending:
            if getattr(workspace.settings.analyze.rules, job.tool, None):  # ours need no trial
                job.scanner.check_rules()
            if job.scanner.analyser.tool.needs_project:
                _analyse_in_checkouts(workspace, job.scanner, job.pending)
            else:
                _analyse_by_file(workspace, job.scanner, job.pending, force)
    return list(_lines(jobs))


def _lines(jobs: list[_Job]) -> Iterator[Work]:
    for job in jobs:
        if not job.scanner:
            yield Work("analyze", "patches", job.tool, notes=(f"skipped: {job.missing}",))
            continue
        subjects = [side.solution.key.subject for side in job.sides]
        pending = [side.solution.key.subject for side in job.pending]
        for subject in sorted(set(subjects)):
            new = pending.count(subject)
            what = f"{job.tool} {job.scanner.analyser.version}"
            yield Work("analyze", subject, what, subjects.count(subject) - new, new)


def _languages(applied: Applied) -> set[str]:
    return {language for file in applied.files if (language := language_of(file.name))}


def _jobs(workspace: Workspace, tools: Sequence[str], force: bool) -> list[_Job]:
    if not workspace.patches:
        return []
    changed = set().union(*map(_languages, workspace.patches.values()))
    jobs = [
        _Job(tool)
        for tool in chosen_tools(workspace, tools)
        if changed.intersection(as_set_up(workspace, tool).given_languages)
    ]
    scanners = Scanners(workspace)
    for job in jobs:
        try:
            job.scanner = scanners.of(job.tool)
        except MissingToolError as error:
            job.missing = str(error)
    read = {language for job in jobs if job.scanner for language in job.scanner.analyser.languages}
    # A patch whose code no analyser reads gets no report, since it would look clean.
    sides = [side for side in _sides(workspace) if side.is_base or _is_readable(side.applied, read)]
    for job in jobs:
        if scanner := job.scanner:
            job.sides = sides
            job.pending = [
                side
                for side in sides
                if force
                or not is_done(
                    _report_path(workspace, scanner, side), side.solution, _configuration(scanner, side)
                )
            ]
    return jobs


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


def _report_path(workspace: Workspace, scanner: Scanner, side: _Side) -> Path:
    subject, task_id, sample = side.solution.key
    analyser = scanner.analyser
    name = f"lintlake-{analyser.name}.{analyser.suffix if analyser.tool.needs_project else 'json'}"
    return workspace.folder(subject) / "reports" / solution_folder(task_id, sample) / name


def _configuration(scanner: Scanner, side: _Side) -> str:
    """A solution's own hash knows neither the rest of the project nor the files that could not be stored."""
    changes = [] if side.is_base else [(file.name, file.blob_after) for file in side.applied.files]
    return digest(scanner.analyser.configuration, side.applied.base_commit, changes)


def _save(
    workspace: Workspace, scanner: Scanner, side: _Side, report: str, failure: str | None = None
) -> None:
    folder = target_of(side.solution, scanner.analyser.languages).folder
    entry = covered(side.solution, failure).model_copy(update={"folder": folder})
    record = scanner.record(_configuration(scanner, side), [entry])
    write_report(_report_path(workspace, scanner, side), report, record)


def _unread(side: _Side, languages: Collection[str]) -> list[Failure]:
    files = () if side.is_base else side.applied.files
    return [
        Failure(f.name, f.why_not_stored)
        for f in files
        if f.why_not_stored and language_of(f.name) in languages
    ]


def _analyse_by_file(workspace: Workspace, scanner: Scanner, sides: list[_Side], force: bool) -> None:
    languages, results = scanner.analyser.languages, FileResults(workspace, scanner)
    files: dict[_Side, list[CodeFile]] = defaultdict(list)
    for side in sides:
        files[side] = [file for file in side.solution.answer.files if language_of(file.name) in languages]
    results.analyse((file for own in files.values() for file in own), force=force)
    for side, own in files.items():
        folder = target_of(side.solution, languages).folder
        _save(workspace, scanner, side, results.report(folder, own, _unread(side, languages)))


def _analyse_in_checkouts(workspace: Workspace, scanner: Scanner, sides: list[_Side]) -> None:
    languages = scanner.analyser.languages
    repositories = repositories_of(workspace, (side.patch for side in sides))

    def analyse(side: _Side) -> None:
        own = target_of(side.solution, languages)
        report, failure = None, None
        if own.files:
            rest = _rest_of_project(repositories[side.patch.base.repo], side, languages)
            target = Target(own.folder, own.files, is_whole=True, project=rest)
            [scan] = scanner.scan([target])
            report, failure = scan.report, scan.failures.get(target)
        report = report or scanner.empty_report()
        unread = _unread(side, languages)
        if unread and scanner.analyser.shows_failures:
            report = _with_failures(report, own.folder, unread)
        elif unread:
            failure = f"{unread[0].path}: {unread[0].message}"
        _save(workspace, scanner, side, report, failure)

    in_parallel("Analysing", analyse, sides, workspace.selection.jobs)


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
