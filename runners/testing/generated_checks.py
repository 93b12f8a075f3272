"""The checks that use EvoSuite's tests: an original's on its repair, and crossed with the baseline's."""

import csv
import io
from functools import partial
from pathlib import Path

from lintlake.runners.files import write_atomically
from lintlake.runners.records import digest, is_done, remove_report, write_solution_report
from lintlake.runners.reuse import is_reused
from lintlake.runners.testing.checks import TestReport, Verdict
from lintlake.runners.testing.evosuite import GeneratedSuite
from lintlake.runners.testing.java import JavaToolchain
from lintlake.runners.testing.outcomes import Result, verdict
from lintlake.runners.testing.run import TestRun
from lintlake.study.names import to_folder
from lintlake.study.solutions import Solution

# Such tests record what a program did, right or wrong, so the marts keep them out of `is_correct`.
REGRESSION = "regression:"


def _suite(run: TestRun, source: Solution, scratch: Path) -> GeneratedSuite:
    suite, report = run.evosuite.suite(source, scratch, run.confinement), run.report(source, "evosuite.csv")
    if not suite.statistics:
        remove_report(report)
    elif not is_done(report, source, suite.digest):
        write_solution_report(
            report,
            suite.statistics,
            source,
            tool="evosuite",
            version=run.evosuite.version,
            configuration=suite.digest,
        )
    return suite


def _reuse_key(run: TestRun, solution: Solution, suite: GeneratedSuite, other: Solution) -> str:
    """A run of generated tests depends on both solutions, whichever of them the tests came from."""
    toolchain, tests = run.toolchain(JavaToolchain), run.suites.get(solution.key.task_id)
    context = (toolchain.configuration, tests and tests.digest, other.answer.files, other.answer.prompt)
    return run.reuse_key(solution, toolchain, suite.digest, context)


def _marked(results: list[Result]) -> list[Result]:
    return [result._replace(class_name=REGRESSION + (result.class_name or "")) for result in results]


class RegressionTests:
    what = "EvoSuite's tests of the original"
    _REPORT = "regression.xml"

    def __init__(self, run: TestRun, repair: Solution, original: Solution) -> None:
        self.solution, self._original, self._run = repair, original, run

    def is_done(self) -> bool:
        suite = self._run.evosuite.kept(self._original)
        return suite is not None and all(
            self._is_saved(suite, side) for side in (self._original, self.solution)
        )

    def _is_saved(self, suite: GeneratedSuite, side: Solution) -> bool:
        run = self._run
        return run.is_done(run.report(side, self._REPORT), side, digest(suite.digest, run.limits))

    def _save(self, suite: GeneratedSuite, side: Solution, report: TestReport) -> None:
        report.save(self._run.report(side, self._REPORT), side, digest(suite.digest, self._run.limits))

    def perform(self, scratch: Path) -> Verdict:
        run, repair, original = self._run, self.solution, self._original
        suite = _suite(run, original, scratch)
        if not self._is_saved(suite, original):
            self._save(
                suite,
                original,
                TestReport.of("regression", _marked(suite.results))._replace(is_reused=suite.reused),
            )
        key = _reuse_key(run, repair, suite, original)
        if not (report := TestReport.of_twin(run, repair, key, partial(run.report, name=self._REPORT))):
            results = run.evosuite.run_on(suite, original, repair, scratch, run.confinement)
            report = TestReport.of("regression", _marked(results), key if results else None)
        self._save(suite, repair, report)
        if suite.problem:
            return Verdict("without tests", f"from the original: {suite.problem}", is_unknown=True)
        if not report.results:
            return Verdict("not compiling")
        label = "behaving alike" if verdict(report.results) else "behaving otherwise"
        return Verdict(label, is_reused=report.is_reused)


class CrossedTests:
    what = "EvoSuite, crossed with the baseline"
    _RUNS = ("reference_tests", "generated_tests")

    def __init__(self, run: TestRun, solution: Solution, reference: Solution) -> None:
        self.solution, self._reference, self._run = solution, reference, run
        subject, task_id, sample = solution.key
        self._table = run.workspace.folder(subject) / "metrics" / f"crossed-{to_folder(task_id)}-{sample}.csv"

    def _configuration(self, theirs: GeneratedSuite | None, ours: GeneratedSuite | None) -> str:
        suites = [suite and suite.digest for suite in (theirs, ours)]
        return "c" + digest(suites, self._run.limits, self.solution.content_hash)

    def is_done(self) -> bool:
        theirs, ours = map(self._run.evosuite.kept, (self._reference, self.solution))
        wanted = self._configuration(theirs, ours if theirs and theirs.is_usable else None)
        if not (self._table.is_file() and wanted.encode() in self._table.read_bytes()):
            return False
        return self._run.workspace.reuses or not any(
            is_reused(self._report(name, self.solution)) for name in self._RUNS
        )

    def _report(self, name: str, solution: Solution) -> Path:
        return self._run.evosuite.folder(solution) / f"{name}.xml"

    def _cross(
        self, name: str, suite: GeneratedSuite, source: Solution, target: Solution, scratch: Path
    ) -> TestReport:
        run, solution = self._run, self.solution
        key = _reuse_key(run, solution, suite, self._reference)
        if not (report := TestReport.of_twin(run, solution, key, partial(self._report, name))):
            results = run.evosuite.run_on(suite, source, target, scratch, run.confinement, may_rename=True)
            report = TestReport.of(name, results, key if results else None)
        report.save(self._report(name, solution), solution, None)
        return report

    def perform(self, scratch: Path) -> Verdict:
        run, solution, reference = self._run, self.solution, self._reference
        theirs = _suite(run, reference, scratch)
        # By its own tests alone, a solution that does nothing would be correct.
        ours = _suite(run, solution, scratch) if theirs.is_usable else None
        reports = {}
        if ours:
            reports["reference_tests"] = self._cross("reference_tests", theirs, reference, solution, scratch)
            reports["generated_tests"] = self._cross("generated_tests", ours, solution, reference, scratch)
        runs = {name: reports[name].results if reports else [] for name in self._RUNS}
        row: dict[str, object] = {"task_id": solution.key.task_id, "sample": solution.key.sample}
        for name, results in runs.items():
            outcomes = [result.outcome for result in results if result.outcome != "skipped"]
            row |= {name: len(outcomes) or "", f"{name}_passed": outcomes.count("passed") if outcomes else ""}
        row |= {"content_hash": solution.content_hash, "baseline_hash": reference.content_hash}
        row["configuration"] = self._configuration(theirs, ours)
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([row.keys(), row.values()])
        write_atomically(self._table, text.getvalue())
        if ours is None:
            return Verdict("without tests", f"from the baseline: {theirs.problem}", is_unknown=True)
        if not runs["reference_tests"]:
            return Verdict("not compiling")
        were_reused = all(report.is_reused for report in reports.values())
        if any(verdict(results) is False for results in runs.values()):
            return Verdict("differing", is_reused=were_reused)
        if ours.problem:
            return Verdict("passing the baseline's, with none of their own", ours.problem)
        return Verdict("agreeing", is_reused=were_reused)
