"""The `analyze` stage: which analyser has yet to see which solutions."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from lintlake.runners.analysers import sonar_server
from lintlake.runners.analysers.choice import Scanners, as_set_up, chosen_tools, is_set_up
from lintlake.runners.analysers.report_store import ReportStore
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.source_tree import target_of
from lintlake.runners.jobs import in_parallel
from lintlake.runners.records import covered
from lintlake.runners.tally import Tally
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.analysers.registry import describe
from lintlake.study.solutions import Solution

_WORTH_A_PROCESS = 200


@dataclass
class _Job:
    subject: str
    tool: str
    languages: tuple[str, ...]
    store: ReportStore
    solutions: list[Solution]
    scanner: Scanner | None = None
    missing: str = ""
    pending: list[Solution] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    wrapped: list[str] = field(default_factory=list)

    @property
    def work(self) -> Work:
        what = f"{self.tool} {self.scanner.analyser.version}" if self.scanner else self.tool
        notes = [self.missing] if self.missing else []
        if self.wrapped:
            notes.append(Tally("bare methods were wrapped in a class: ", set(self.wrapped)))
        if self.failed:
            notes.append(Tally("failed: ", set(self.failed)))
        done, new = len(self.solutions) - len(self.pending), len(self.pending)
        return Work("analyze", self.subject, what, done, new, len(self.failed), notes=tuple(notes))


def plan(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    pulls = [sonar_server.plan(workspace, subject) for subject in _served(workspace, tools)]
    return [*(job.work for job in _jobs(workspace, tools, force)), *pulls]


def prepare(
    workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False
) -> tuple[list[_Job], list[Work]]:
    """Checks the tools, and removes what is outdated. Gives the jobs, and the lines on skipped tools."""
    jobs = list(_jobs(workspace, tools, force))
    skipped = _skipped_tools(workspace, jobs, is_asked=bool(tools or workspace.settings.analyze.tools))
    jobs = [job for job in jobs if job.scanner]
    check_rules(workspace, list(dict.fromkeys(job.tool for job in jobs if job.pending)))
    for job in jobs:
        assert job.scanner
        analyser = job.scanner.analyser
        job.store.prune(analyser.configuration, analyser.rewrite, {one.key[1:] for one in job.pending})
    return jobs, skipped


def perform(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    jobs, skipped = prepare(workspace, tools, force=force)
    batches = [(job, batch) for job in jobs for batch in _batches(workspace, job)]
    in_parallel("Analysing", _analyse, batches, workspace.selection.jobs, lambda batch: len(batch[1]))
    pulls = [] if workspace.selection.share else pull(workspace, tools, force=force)
    return [*(job.work for job in jobs if job.solutions), *pulls, *skipped]


def pull(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    return [sonar_server.pull(workspace, subject, force=force) for subject in _served(workspace, tools)]


def check_rules(workspace: Workspace, tools: Sequence[str]) -> None:
    """Tries the study's own rules on harmless code, before a mistake in them can cost work or reports."""
    for tool in tools:
        if not getattr(workspace.settings.analyze.rules, tool, None):
            continue
        if tool == "sonarqube" and _served(workspace, [tool]) == workspace.subjects:
            continue
        try:
            scanner = Scanners(workspace).of(tool)
        except MissingToolError:
            continue  # the stage decides whether it can do without
        stores = (ReportStore(workspace, subject, tool) for subject in workspace.subjects)
        if not any(store.has_used(scanner.analyser.configuration) for store in stores):
            scanner.check_rules()


def _served(workspace: Workspace, tools: Sequence[str]) -> list[str]:
    """The subjects whose SonarQube issues come from a server."""
    is_wanted = "sonarqube" in chosen_tools(workspace, tools)
    return [name for name in workspace.subjects if is_wanted and workspace.settings.subject(name).sonarqube]


def _jobs(workspace: Workspace, tools: Sequence[str], force: bool) -> Iterator[_Job]:
    scanners, served = Scanners(workspace), _served(workspace, tools)
    read = {tool: as_set_up(workspace, tool).given_languages for tool in chosen_tools(workspace, tools)}
    for subject in workspace.subjects:
        for tool, languages in read.items():
            solutions = [one for one in workspace.solutions(subject) if target_of(one, languages).files]
            job = _Job(subject, tool, languages, ReportStore(workspace, subject, tool), solutions)
            if (tool == "sonarqube" and subject in served) or not (solutions or job.store.exists):
                continue
            try:
                job.scanner = scanners.of(tool)
            except MissingToolError as error:
                job.missing = str(error)
            configuration = job.scanner.analyser.configuration if job.scanner else None
            done = set() if force else job.store.done(configuration)
            job.pending = [solution for solution in solutions if solution.key[1:] not in done]
            yield job


def _skipped_tools(workspace: Workspace, jobs: list[_Job], is_asked: bool) -> list[Work]:
    """Of the usual tools, those that are here will do, if every language has one."""
    lacking = [job for job in jobs if job.missing and job.pending]
    served = {language for job in jobs if job.scanner for language in job.languages}

    def is_needed(job: _Job) -> bool:
        if is_asked or is_set_up(workspace, job.tool):
            return True
        # A study of several languages that ran before these tools were known must go on running.
        return not served if describe(job.tool).ignores_strays else served.isdisjoint(job.languages)

    fatal = [job.missing for job in lacking if is_needed(job)]
    if fatal and not workspace.selection.share:
        raise MissingToolError("\n".join(dict.fromkeys(fatal)))
    return [Work("analyze", job.subject, job.tool, notes=(f"skipped: {job.missing}",)) for job in lacking]


def _batches(workspace: Workspace, job: _Job) -> list[list[Solution]]:
    assert job.scanner
    count, largest = len(job.pending), workspace.settings.analyze.batch or job.scanner.analyser.batch
    parts = max(math.ceil(count / largest), min(workspace.selection.jobs, count // _WORTH_A_PROCESS))
    bounds = [count * part // parts for part in range(parts + 1)] if count else []
    return [job.pending[start:end] for start, end in pairwise(bounds)]


def _analyse(batch: tuple[_Job, list[Solution]]) -> None:
    job, solutions = batch
    assert job.scanner
    analyser = job.scanner.analyser
    by_target = {target_of(solution, analyser.languages): solution for solution in solutions}
    for scan in job.scanner.scan(list(by_target)):
        entries = [
            covered(by_target[one], scan.failures.get(one)).model_copy(
                update={"folder": one.folder, "wrapped": bool(one.wrapped)}
            )
            for one in scan.targets
        ]
        job.store.add(scan.report, job.scanner.record(analyser.configuration, entries), analyser.suffix)
        job.failed += [by_target[one].key.task_id for one in scan.failed()]
        job.wrapped += [entry.task_id for entry in entries if entry.wrapped]
