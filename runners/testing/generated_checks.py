"""The checks that use EvoSuite's tests: an original's on its repair, and crossed with the baseline's."""

import csv
import io
from functools import partial
from pathlib import Path

from lintlake.runners.files import write_atomically
from lintlake.runners.records import digest, is_done, remove_report, write_solution_report
from lintlake.runners.testing.checks import Verdict
from lintlake.runners.testing.evosuite import GeneratedSuite
from lintlake.runners.testing.outcomes import Result, as_xml, verdict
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
        record = {"tool": "evosuite", "version": run.evosuite.version, "configuration": suite.digest}
        write_solution_report(report, suite.statistics, source, **record)
    return suite


class RegressionTests:
    what = "EvoSuite's tests of the original"

    def __init__(self, run: TestRun, repair: Solution, original: Solution) -> None:
        self.solution, self._original, self._run = repair, original, run

    def is_done(self) -> bool:
        suite = self._run.evosuite.kept(self._original)
        return suite is not None and all(
            self._is_saved(suite, side) for side in (self._original, self.solution)
        )

    def _is_saved(self, suite: GeneratedSuite, side: Solution) -> bool:
        return is_done(self._run.report(side, "regression.xml"), side, digest(suite.digest, self._run.limits))

    def _save(self, suite: GeneratedSuite, side: Solution, results: list[Result]) -> None:
        marked = [result._replace(class_name=REGRESSION + (result.class_name or "")) for result in results]
        report, xml = self._run.report(side, "regression.xml"), as_xml("regression", marked)
        configuration = digest(suite.digest, self._run.limits)
        write_solution_report(report, xml, side, tool="junit", configuration=configuration)

    def perform(self, scratch: Path) -> Verdict:
        run, original = self._run, self._original
        suite = _suite(run, original, scratch)
        if not self._is_saved(suite, original):
            self._save(suite, original, suite.results)
        results = run.evosuite.run_on(suite, original, self.solution, scratch, run.confinement)
        self._save(suite, self.solution, results)
        if suite.problem:
            return Verdict("without tests", f"from the original: {suite.problem}", is_unknown=True)
        if not results:
            return Verdict("not compiling")
        return Verdict("behaving alike" if verdict(results) else "behaving otherwise")


class CrossedTests:
    what = "EvoSuite, crossed with the baseline"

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
        return self._table.is_file() and wanted.encode() in self._table.read_bytes()

    def perform(self, scratch: Path) -> Verdict:
        run, solution, reference = self._run, self.solution, self._reference
        theirs = _suite(run, reference, scratch)
        # By its own tests alone, a solution that does nothing would be correct.
        ours = _suite(run, solution, scratch) if theirs.is_usable else None
        run_on = partial(run.evosuite.run_on, scratch=scratch, confinement=run.confinement, may_rename=True)
        runs = {
            "reference_tests": run_on(theirs, reference, solution),
            "generated_tests": run_on(ours, solution, reference) if ours else [],
        }
        row: dict[str, object] = {"task_id": solution.key.task_id, "sample": solution.key.sample}
        for name, results in runs.items():
            outcomes = [result.outcome for result in results if result.outcome != "skipped"]
            row |= {name: len(outcomes) or "", f"{name}_passed": outcomes.count("passed") if outcomes else ""}
            if ours:
                write_atomically(self._run.evosuite.folder(solution) / f"{name}.xml", as_xml(name, results))
        row |= {"content_hash": solution.content_hash, "baseline_hash": reference.content_hash}
        row["configuration"] = self._configuration(theirs, ours)
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([row.keys(), row.values()])
        write_atomically(self._table, text.getvalue())
        if ours is None:
            return Verdict("without tests", f"from the baseline: {theirs.problem}", is_unknown=True)
        if not runs["reference_tests"]:
            return Verdict("not compiling")
        if any(verdict(results) is False for results in runs.values()):
            return Verdict("differing")
        if ours.problem:
            return Verdict("passing the baseline's, with none of their own", ours.problem)
        return Verdict("agreeing")
