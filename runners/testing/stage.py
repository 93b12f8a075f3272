"""The stage behind `lintlake test`: finds the checks that are missing, and performs them."""

import shutil
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from lintlake.runners.files import scratch_folder
from lintlake.runners.jobs import in_parallel
from lintlake.runners.records import remove_report
from lintlake.runners.reuse import firsts_and_repeats
from lintlake.runners.tally import Example, Tally
from lintlake.runners.testing.checks import Check, Compilation, TaskTests, Verdict
from lintlake.runners.testing.confinement import new_folder
from lintlake.runners.testing.generated_checks import CrossedTests, RegressionTests
from lintlake.runners.testing.java import JavaToolchain
from lintlake.runners.testing.javac import CompilerCrashError
from lintlake.runners.testing.run import TestRun, toolchain_for
from lintlake.runners.testing.toolchain import Toolchain
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.errors import LintlakeError
from lintlake.study.solutions import Solution, examples


@dataclass
class _Line:
    """One line of the plan."""

    done: int = 0
    missing: list[Check] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, check: Check) -> None:
        if check.is_done():
            self.done += 1
        else:
            self.missing.append(check)


_Lines = dict[tuple[str, str], _Line]  # by subject and check


def plan(workspace: Workspace, *, only_javac: bool = False) -> list[Work]:
    with scratch_folder() as scratch:
        lines, _ = (_collect_javac_checks if only_javac else _collect_checks)(TestRun(workspace, scratch))
    return [
        Work("test", *key, line.done, len(line.missing), notes=tuple(line.notes))
        for key, line in lines.items()
    ]


def perform(workspace: Workspace, *, unsandboxed: bool = False, only_javac: bool = False) -> list[Work]:
    with scratch_folder() as scratch, closing(TestRun(workspace, scratch, unsandboxed=unsandboxed)) as run:
        return perform_in(run, only_javac=only_javac)


def perform_in(run: TestRun, *, only_javac: bool) -> list[Work]:
    """A cluster's worker keeps its run, with the warm compilers, from one share to the next."""
    workspace = run.workspace
    lines, untested = (_collect_javac_checks if only_javac else _collect_checks)(run)
    by_solution: dict[Solution, list[Check]] = defaultdict(list)
    for line in lines.values():
        for check in line.missing:
            by_solution[check.solution].append(check)
        runs_code = any(
            not isinstance(check, Compilation) or check.toolchain.is_compiler_confined
            for check in line.missing
        )
        if runs_code and run.confinement.sandbox.program is None:
            line.notes.append("ran WITHOUT a sandbox")
    for solution in untested:
        remove_report(run.report(solution, TaskTests.REPORT))
    found = []
    for solutions in firsts_and_repeats(by_solution, _program if workspace.reuses else lambda _: None):
        checks = [by_solution[solution] for solution in solutions]
        found += in_parallel("Testing", partial(_perform_all, run), checks, workspace.selection.jobs)
    verdicts = {check: verdict for of_one in found for check, verdict in of_one}
    return [_summary(workspace, *key, line, verdicts) for key, line in lines.items()]


def _program(solution: Solution) -> Hashable:
    return solution.key.task_id, solution.answer.files, solution.answer.prompt


def _collect_checks(run: TestRun) -> tuple[_Lines, list[Solution]]:
    """Also gives the solutions that have no tests, and so must keep no result of earlier ones."""
    workspace, study, modes = run.workspace, run.workspace.study, run.settings.evosuite
    if "crossed" in modes and study.baseline is None:
        raise LintlakeError("Crossed tests need a baseline. Set `baseline` in study.toml.")
    suites, strays = run.suites, run.stray_tests
    everything = (one for name in study.subjects for one in workspace.all_solutions(name))
    java = {one.key: one for one in everything if toolchain_for(one) is JavaToolchain}  # for EvoSuite
    references = {key.task_id: s for key, s in reversed(java.items()) if key.subject == study.baseline}
    originals = {key: java.get(key._replace(subject=study.lineage(key.subject)[0])) for key in java}
    # If one repair changes an original, all its repairs get its tests, so that none seems to lose them.
    with_tests = {
        original
        for key, original in originals.items()
        if original
        and ("repairs" in modes or ("changed" in modes and java[key].content_hash != original.content_hash))
    }

    def checks_of(solution: Solution, toolchain: Toolchain) -> Iterator[Check]:
        subject, task_id, _ = solution.key
        compilation = Compilation(run, solution, toolchain)
        if toolchain.compiles:
            yield compilation
        if task_id in suites:
            yield TaskTests(run, compilation)
        original = originals.get(solution.key)
        if original and original in with_tests and original is not solution:
            yield RegressionTests(run, solution, original)
        is_crossed = "crossed" in modes and subject != study.baseline and task_id in references
        if is_crossed and solution.key in java:
            yield CrossedTests(run, solution, references[task_id])

    lines, untested = defaultdict[tuple[str, str], _Line](_Line), []
    for subject in workspace.subjects:
        others = defaultdict[str, list[str]](list)  # by the reason
        for solution in workspace.solutions(subject):
            toolchain = _toolchain_or_reason(run, solution)
            if isinstance(toolchain, str):
                others[toolchain].append(solution.key.task_id)
                continue
            if solution.key.task_id not in suites:
                untested.append(solution)
            for check in checks_of(solution, toolchain):
                lines[subject, check.what].add(check)
        for reason, task_ids in others.items():
            lines[subject, "no tool"].notes.append(Tally("not tested: ", set(task_ids), f". {reason}"))
    if strays and lines:
        first = next(iter(lines.values()))
        first.notes.append(f"in {run.settings.folder}/, named after no task: {examples(strays)}")
    return lines, untested


def _toolchain_or_reason(run: TestRun, solution: Solution) -> Toolchain | str:
    try:
        return run.toolchain_of(solution) or "Declare a command for the language under [test.commands]."
    except MissingToolError as error:
        # A model may answer in a language that the study is not about, which must not stop the rest.
        if toolchain_for(solution) is JavaToolchain or run.settings.commands:
            raise
        return str(error)


def _collect_javac_checks(run: TestRun) -> tuple[_Lines, list[Solution]]:
    """Nobody asked for it, so a machine without a JDK gets a note and no error."""
    lines = defaultdict[tuple[str, str], _Line](_Line)
    for subject in run.workspace.subjects:
        try:
            for solution in run.workspace.solutions(subject):
                if toolchain_for(solution) is JavaToolchain:
                    lines[subject, "javac"].add(Compilation(run, solution, run.toolchain(JavaToolchain)))
        except MissingToolError as error:
            lines[subject, "javac"].notes.append(f"not compiled: {error}")
    return lines, []


def _perform_all(run: TestRun, checks: list[Check]) -> list[tuple[Check, Verdict]]:
    """One solution's checks, which share a folder."""
    scratch, verdicts = new_folder(run.scratch), []
    for check in checks:
        try:
            verdicts.append((check, check.perform(scratch)))
        except CompilerCrashError:
            verdicts.append((check, Verdict("unknown", "javac crashed or hung", is_unknown=True)))
    shutil.rmtree(scratch, ignore_errors=True)
    return verdicts


def _summary(
    workspace: Workspace, subject: str, what: str, line: _Line, verdicts: dict[Check, Verdict]
) -> Work:
    groups: dict[str, list[Check]] = defaultdict(list)
    for check in line.missing:
        groups[verdicts[check].label].append(check)
    notes: list[str] = []
    for label, checks in sorted(groups.items(), key=lambda group: -len(group[1])):
        detail = " ".join((verdicts[checks[0]].detail or "").split())[:200]
        example = f", as {checks[0].solution.key.task_id}: {detail}" if detail else ""
        notes.append(Tally(len(checks), f" {label}", Example(example)))
    if subject == workspace.study.baseline and "failing" in groups:
        notes.append("Where the baseline fails, suspect the tests or the limits before you judge a model.")
    unknown = sum(verdicts[check].is_unknown for check in line.missing)
    reused = sum(verdicts[check].is_reused for check in line.missing)
    counts = line.done, len(line.missing), unknown
    return Work("test", subject, what, *counts, notes=(*notes, *line.notes), reused=reused)
