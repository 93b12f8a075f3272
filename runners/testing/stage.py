"""The stage behind `lintlake test`: finds the checks that are missing, and performs them."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from lintlake.runners.files import scratch_folder
from lintlake.runners.jobs import in_parallel
from lintlake.runners.records import remove_report
from lintlake.runners.testing.bench import Bench, Visit, language_tested
from lintlake.runners.testing.checks import Check, Compilation, GivenTests, Verdict
from lintlake.runners.testing.confinement import new_folder
from lintlake.runners.testing.generated_checks import Crossing, Regression
from lintlake.runners.testing.javac import CompilerCrashError
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.errors import LintlakeError
from lintlake.study.solutions import Solution, examples


@dataclass
class _Line:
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
        lines, _ = (_survey_for_javac if only_javac else _survey)(Bench(workspace, scratch))
    return [
        Work("test", *key, line.done, len(line.missing), notes=tuple(line.notes))
        for key, line in lines.items()
    ]


def perform(workspace: Workspace, *, unsandboxed: bool = False, only_javac: bool = False) -> list[Work]:
    with scratch_folder() as scratch, closing(Bench(workspace, scratch, unsandboxed=unsandboxed)) as bench:
        lines, untested = (_survey_for_javac if only_javac else _survey)(bench)
        visits: dict[Solution, list[Check]] = defaultdict(list)
        for line in lines.values():
            for check in line.missing:
                visits[check.solution].append(check)
            if any(not isinstance(check, Compilation) for check in line.missing):
                line.notes += ["ran WITHOUT a sandbox"] * (bench.confinement.sandbox.program is None)
        for solution in untested:
            remove_report(bench.report(solution, GivenTests.REPORT))
        found = in_parallel(
            "Testing", partial(_visit, bench), list(visits.values()), workspace.selection.jobs
        )
    verdicts = {check: verdict for of_one in found for check, verdict in of_one}
    return [_summary(workspace, *key, line, verdicts) for key, line in lines.items()]


def _survey(bench: Bench) -> tuple[_Lines, list[Solution]]:
    """Also gives the solutions that have no tests, and so must keep no result of earlier ones."""
    workspace, study, modes = bench.workspace, bench.workspace.study, bench.settings.evosuite
    if "crossed" in modes and study.baseline is None:
        raise LintlakeError("Crossed tests need a baseline. Set `baseline` in study.toml.")
    suites, strays = bench.suites, bench.stray_tests
    java = {
        s.key: s
        for name in study.subjects
        for s in workspace.all_solutions(name)
        if language_tested(s) == "java"
    }
    references = {key.task_id: s for key, s in reversed(java.items()) if key.subject == study.baseline}
    originals = {key: java.get(key._replace(subject=study.lineage(key.subject)[0])) for key in java}
    # Once one repair changes an original, all its repairs get the tests, lest they seem to have vanished.
    with_tests = {
        original
        for key, original in originals.items()
        if original
        and ("repairs" in modes or ("changed" in modes and java[key].content_hash != original.content_hash))
    }

    def checks_of(solution: Solution) -> Iterator[Check]:
        subject, task_id, _ = solution.key
        yield (compilation := Compilation(bench, solution))
        if task_id in suites:
            yield GivenTests(bench, compilation, suites[task_id])
        original = originals.get(solution.key)
        if original and original in with_tests and original is not solution:
            yield Regression(bench, solution, original)
        if compilation.is_java and "crossed" in modes and subject != study.baseline and task_id in references:
            yield Crossing(bench, solution, references[task_id])

    lines, untested = defaultdict[tuple[str, str], _Line](_Line), []
    for subject in workspace.subjects:
        solutions = workspace.solutions(subject)
        for solution in filter(language_tested, solutions):
            untested += [solution] * (solution.key.task_id not in suites)
            for check in checks_of(solution):
                lines[subject, check.what].add(check)
        if others := [solution.key.task_id for solution in solutions if not language_tested(solution)]:
            lines[subject, "no tool"].notes.append(f"neither Java nor Python: {examples(others)}")
    for line in list(lines.values())[:1] if strays else ():
        line.notes.append(f"in {bench.settings.folder}/, named after no task: {examples(strays)}")
    return lines, untested


def _survey_for_javac(bench: Bench) -> tuple[_Lines, list[Solution]]:
    """Nobody asked for it, so a machine without a JDK gets a note and no error."""
    lines = defaultdict[tuple[str, str], _Line](_Line)
    for subject in bench.workspace.subjects:
        try:
            for solution in bench.workspace.solutions(subject):
                if language_tested(solution) == "java":
                    lines[subject, "javac"].add(Compilation(bench, solution))
        except MissingToolError as error:
            lines[subject, "javac"].notes.append(f"not compiled: {error}")
    return lines, []


def _visit(bench: Bench, checks: list[Check]) -> list[tuple[Check, Verdict]]:
    visit, verdicts = Visit(bench, new_folder(bench.scratch)), []
    for check in checks:
        try:
            verdicts.append((check, check.perform(visit)))
        except CompilerCrashError:
            verdicts.append((check, Verdict("unknown", "javac crashed or hung", is_unknown=True)))
    shutil.rmtree(visit.scratch, ignore_errors=True)
    return verdicts


def _summary(
    workspace: Workspace, subject: str, what: str, line: _Line, verdicts: dict[Check, Verdict]
) -> Work:
    groups: dict[str, list[Check]] = defaultdict(list)
    for check in line.missing:
        groups[verdicts[check].label].append(check)
    notes = []
    for label, checks in sorted(groups.items(), key=lambda group: -len(group[1])):
        detail = " ".join((verdicts[checks[0]].detail or "").split())[:200]
        notes.append(
            f"{len(checks):,} {label}" + f", as {checks[0].solution.key.task_id}: {detail}" * bool(detail)
        )
    if subject == workspace.study.baseline and "failing" in groups:
        notes.append("Where the baseline fails, suspect the tests or the limits before you judge a model.")
    unknown = sum(verdicts[check].is_unknown for check in line.missing)
    return Work("test", subject, what, line.done, len(line.missing), unknown, notes=(*notes, *line.notes))
