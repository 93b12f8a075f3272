"""The checks that use EvoSuite's tests: an original's on its repair, and crossed with the baseline's."""

import csv
import io

from lintlake.runners.files import write_atomically
from lintlake.runners.records import covered, digest, is_done, remove_report, write_report
from lintlake.runners.testing.bench import Bench, Visit
from lintlake.runners.testing.checks import Verdict
from lintlake.runners.testing.evosuite import Generated, run_on
from lintlake.runners.testing.outcomes import Result, as_xml, verdict
from lintlake.study.coverage_record import CoverageRecord
from lintlake.study.names import to_folder
from lintlake.study.solutions import Solution

# Such tests record what a program did, right or wrong, so the marts keep them out of `is_correct`.
REGRESSION = "regression:"


def _suite(visit: Visit, source: Solution) -> Generated:
    bench = visit.bench
    suite = bench.evosuite.suite(source, bench.lab, visit.scratch, bench.confinement)
    report = bench.report(source, "evosuite.csv")
    if not suite.statistics:
        remove_report(report)
    elif not is_done(report, source, suite.digest):
        record = CoverageRecord(
            tool="evosuite",
            version=bench.evosuite.version,
            configuration=suite.digest,
            solutions=[covered(source)],
        )
        write_report(report, suite.statistics, record)
    return suite


def _run(
    visit: Visit, suite: Generated, source: Solution, target: Solution, *, may_rename: bool
) -> list[Result]:
    if not suite.is_usable or visit.program(target).compiled.errors:
        return []
    bench, programs = visit.bench, (visit.program(source), visit.program(target))
    return run_on(suite, *programs, bench.lab, visit.scratch, bench.confinement, may_rename=may_rename)


class Regression:
    what = "EvoSuite's tests of the original"

    def __init__(self, bench: Bench, repair: Solution, original: Solution) -> None:
        self.solution, self._original, self._bench = repair, original, bench

    def is_done(self) -> bool:
        suite = self._bench.evosuite.kept(self._original)
        return suite is not None and all(
            self._is_saved(suite, side) for side in (self._original, self.solution)
        )

    def _is_saved(self, suite: Generated, side: Solution) -> bool:
        return is_done(
            self._bench.report(side, "regression.xml"), side, digest(suite.digest, self._bench.limits)
        )

    def _save(self, suite: Generated, side: Solution, results: list[Result]) -> None:
        marked = [result._replace(class_name=REGRESSION + (result.class_name or "")) for result in results]
        configuration = digest(suite.digest, self._bench.limits)
        record = CoverageRecord(tool="junit", configuration=configuration, solutions=[covered(side)])
        write_report(self._bench.report(side, "regression.xml"), as_xml("regression", marked), record)

    def perform(self, visit: Visit) -> Verdict:
        suite = _suite(visit, self._original)
        if not self._is_saved(suite, self._original):
            self._save(suite, self._original, suite.results)
        results = _run(visit, suite, self._original, self.solution, may_rename=False)
        self._save(suite, self.solution, results)
        if suite.problem:
            return Verdict("without tests", f"from the original: {suite.problem}", is_unknown=True)
        if not results:
            return Verdict("not compiling")
        return Verdict("behaving alike" if verdict(results) else "behaving otherwise")


class Crossing:
    what = "EvoSuite, crossed with the baseline"

    def __init__(self, bench: Bench, solution: Solution, reference: Solution) -> None:
        self.solution, self._reference, self._bench = solution, reference, bench
        subject, task_id, sample = solution.key
        self._table = (
            bench.workspace.folder(subject) / "metrics" / f"crossed-{to_folder(task_id)}-{sample}.csv"
        )

    def _configuration(self, theirs: Generated | None, ours: Generated | None) -> str:
        suites = [suite and suite.digest for suite in (theirs, ours)]
        return "c" + digest(suites, self._bench.limits, self.solution.content_hash)

    def is_done(self) -> bool:
        theirs, ours = map(self._bench.evosuite.kept, (self._reference, self.solution))
        wanted = self._configuration(theirs, ours if theirs and theirs.is_usable else None)
        return self._table.is_file() and wanted.encode() in self._table.read_bytes()

    def perform(self, visit: Visit) -> Verdict:
        solution, reference = self.solution, self._reference
        theirs = _suite(visit, reference)
        # By its own tests alone, a solution that does nothing would be correct.
        ours = _suite(visit, solution) if theirs.is_usable else None
        runs = {
            "reference_tests": _run(visit, theirs, reference, solution, may_rename=True),
            "generated_tests": _run(visit, ours, solution, reference, may_rename=True) if ours else [],
        }
        row: dict[str, object] = {"task_id": solution.key.task_id, "sample": solution.key.sample}
        for name, results in runs.items():
            outcomes = [result.outcome for result in results if result.outcome != "skipped"]
            row |= {name: len(outcomes) or "", f"{name}_passed": outcomes.count("passed") if outcomes else ""}
            if ours:
                write_atomically(self._bench.evosuite.folder(solution) / f"{name}.xml", as_xml(name, results))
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
        return (
            Verdict("passing the baseline's, with none of their own", ours.problem)
            if ours.problem
            else Verdict("agreeing")
        )
