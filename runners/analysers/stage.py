"""The `analyze` stage: which analyser has yet to see which solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lintlake.runners.analysers import sonar_server
from lintlake.runners.analysers.choice import Scanners, as_set_up, chosen_tools
from lintlake.runners.analysers.report_store import ReportStore
from lintlake.runners.analysers.reusing import Group, SharedFindings
from lintlake.runners.analysers.scanner import Scan, Scanner
from lintlake.runners.analysers.source_tree import target_of
from lintlake.runners.jobs import in_parallel
from lintlake.runners.records import covered
from lintlake.runners.reuse import reuse_key
from lintlake.runners.tally import Tally
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.analysers.registry import describe
from lintlake.study.solutions import Solution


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
    reused: list[str] = field(default_factory=list)
    partly_reused: list[int] = field(default_factory=list)  # how many files, of each such solution

    @property
    def work(self) -> Work:
        what = f"{self.tool} {self.scanner.analyser.version}" if self.scanner else self.tool
        notes = [self.missing] if self.missing else []
        if self.partly_reused:
            notes.append(Tally(sum(self.partly_reused), " reused among the files of solutions that differ"))
        if self.wrapped:
            notes.append(Tally("bare methods were wrapped in a class: ", set(self.wrapped)))
        if self.failed:
            notes.append(Tally("failed: ", set(self.failed)))
        done, new = len(self.solutions) - len(self.pending), len(self.pending)
        failed, reused = len(self.failed), len(self.reused)
        return Work("analyze", self.subject, what, done, new, failed, notes=tuple(notes), reused=reused)


class _Batch(NamedTuple):
    job: _Job
    shared: SharedFindings
    groups: list[Group]

    @property
    def size(self) -> int:
        return sum(len(group.solutions) for group in self.groups)


def plan(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    pulls = [sonar_server.plan(workspace, subject) for subject in _served(workspace, tools)]
    return [*(job.work for job in _jobs(workspace, Scanners(workspace), tools, force)), *pulls]


def prepare(
    workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False
) -> tuple[list[_Job], list[Work]]:
    """Checks the tools, and removes what is outdated. Gives the jobs, and the lines on skipped tools."""
    scanners = Scanners(workspace)
    jobs = list(_jobs(workspace, scanners, tools, force))
    skipped = _skipped_tools(workspace, scanners, jobs, tools)
    jobs = [job for job in jobs if job.scanner]
    check_rules(workspace, list(dict.fromkeys(job.tool for job in jobs if job.pending)), scanners)
    for job in jobs:
        assert job.scanner
        analyser = job.scanner.analyser
        job.store.prune(analyser.configuration, analyser.rewrite, {one.key[1:] for one in job.pending})
    return jobs, skipped


def perform(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    jobs, skipped = prepare(workspace, tools, force=force)
    batches = list(_batches(workspace, jobs, force))
    in_parallel("Analysing", _analyse, batches, workspace.selection.jobs, lambda batch: batch.size)
    pulls = [] if workspace.selection.share else pull(workspace, tools, force=force)
    return [*(job.work for job in jobs if job.solutions), *pulls, *skipped]


def pull(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    return [sonar_server.pull(workspace, subject, force=force) for subject in _served(workspace, tools)]


def check_rules(workspace: Workspace, tools: Sequence[str], scanners: Scanners | None = None) -> None:
    """Tries the study's own rules on harmless code, before a mistake in them can cost work or reports."""
    for tool in tools:
        if not getattr(workspace.settings.analyze.rules, tool, None):
            continue
        if tool == "sonarqube" and _served(workspace, [tool]) == workspace.subjects:
            continue
        if not (scanner := (scanners or Scanners(workspace)).if_installed(tool)):
            continue  # the stage decides whether it can do without
        stores = (ReportStore(workspace, subject, tool) for subject in workspace.subjects)
        if not any(store.has_used(scanner.analyser.configuration) for store in stores):
            scanner.check_rules()


def _served(workspace: Workspace, tools: Sequence[str]) -> list[str]:
    """The subjects whose SonarQube issues come from a server."""
    is_wanted = "sonarqube" in chosen_tools(workspace, tools)
    return [name for name in workspace.subjects if is_wanted and workspace.settings.subject(name).sonarqube]


def _jobs(workspace: Workspace, scanners: Scanners, tools: Sequence[str], force: bool) -> Iterator[_Job]:
    served = _served(workspace, tools)
    read = {tool: as_set_up(workspace, tool).given_languages for tool in chosen_tools(workspace, tools)}
    for subject in workspace.subjects:
        for tool, languages in read.items():
            solutions = [one for one in workspace.solutions(subject) if target_of(one, languages).files]
            job = _Job(subject, tool, languages, ReportStore(workspace, subject, tool), solutions)
            if (tool == "sonarqube" and subject in served) or not (solutions or job.store.exists):
                continue
            job.scanner = scanners.if_installed(tool)
            job.missing = scanners.missing.get(tool, "")
            configuration = job.scanner.analyser.configuration if job.scanner else None
            done = set() if force else job.store.done(configuration)
            job.pending = [solution for solution in solutions if solution.key[1:] not in done]
            yield job


def _skipped_tools(
    workspace: Workspace, scanners: Scanners, jobs: list[_Job], asked: Sequence[str]
) -> list[Work]:
    """Of the usual tools, those that are here will do, if every language has one."""
    lacking = [job for job in jobs if job.missing and job.pending]
    served = {language for job in jobs if job.scanner for language in job.languages}
    languages = {job.tool: job.languages for job in lacking}

    def is_spare(tool: str) -> bool:
        # A study of several languages that ran before these tools were known must go on running.
        return bool(served) if describe(tool).ignores_strays else not served.isdisjoint(languages[tool])

    if not workspace.selection.share:
        scanners.refuse_if_needed(list(languages), asked, is_spare)
    return [scanners.skipped(job.subject, job.tool) for job in lacking]


def _batches(workspace: Workspace, jobs: list[_Job], force: bool) -> Iterator[_Batch]:
    shared: dict[str, SharedFindings] = {}
    for job in (job for job in jobs if job.pending):
        assert job.scanner
        if job.tool not in shared:
            shared[job.tool] = SharedFindings(job.scanner, is_on=workspace.reuses and not force)
            task_ids = {one.key.task_id for other in jobs if other.tool == job.tool for one in other.pending}
            shared[job.tool].find_earlier(workspace, task_ids)
        for solutions in job.scanner.batches(job.pending):
            yield _Batch(job, shared[job.tool], shared[job.tool].groups(solutions))


def _analyse(batch: _Batch) -> None:
    for group in batch.groups:
        for scan in batch.shared.scan(group):
            _save(batch, group, scan)
        group.finished.set()


def _save(batch: _Batch, group: Group, scan: Scan) -> None:
    job, reusable, entries = batch.job, set(scan.reusable()), []
    assert job.scanner
    for target in scan.targets:
        solution, copied_files = group.solutions[target], group.copied_files.get(target, 0)
        entries.append(
            covered(
                solution,
                scan.failures.get(target),
                folder=target.folder,
                wrapped=bool(target.wrapped),
                reuse_key=reuse_key(solution) if target in reusable else None,
                reused=copied_files > 0,
            )
        )
        if copied_files == len(target.files):
            job.reused.append(solution.key.task_id)
        elif copied_files:
            job.partly_reused.append(copied_files)
    analyser = job.scanner.analyser
    report = job.store.add(scan.report, job.scanner.record(analyser.configuration, entries), analyser.suffix)
    batch.shared.saved(group, reusable, report)
    job.failed.extend(group.solutions[target].key.task_id for target in scan.failed())
    job.wrapped.extend(entry.task_id for entry in entries if entry.wrapped)
