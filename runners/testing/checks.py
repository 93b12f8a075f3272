"""The checks that need no generated test: compiling a solution, and running its task's tests."""

from typing import NamedTuple, Protocol

from lintlake.runners.records import covered, digest, is_done, write_report
from lintlake.runners.testing.bench import Bench, Visit, language_tested
from lintlake.runners.testing.outcomes import NOT_RUN, Result, as_xml, not_compiled, not_run, verdict
from lintlake.runners.testing.python_context import python_files
from lintlake.runners.testing.suites import Suite
from lintlake.study.coverage_record import CoverageRecord
from lintlake.study.solutions import Solution

# Raise it when a change to the harness can change a result, so that earlier results are made again.
_HARNESS_VERSION = 2


class Verdict(NamedTuple):
    """What a check found, in words that follow a count of solutions."""

    label: str
    detail: str | None = None
    is_unknown: bool = False


class Check(Protocol):
    solution: Solution
    what: str

    def is_done(self) -> bool: ...

    def perform(self, visit: Visit) -> Verdict: ...


class Compilation:
    def __init__(self, bench: Bench, solution: Solution) -> None:
        self.solution, self.is_java = solution, language_tested(solution) == "java"
        self.what = "javac" if self.is_java else "python"
        self._version = bench.java_version if self.is_java else bench.python.version
        compiler = bench.java_configuration if self.is_java else self._version.split(".")[:2]
        suite = bench.suites.get(solution.key.task_id)
        setting = self.is_java and suite is not None and (suite.closes_solution, bench.junit_for(solution))
        self.configuration = digest(_HARNESS_VERSION, compiler, solution.answer.prompt, setting)
        self._report = bench.report(solution, f"{self.what}.txt")

    def is_done(self) -> bool:
        return is_done(self._report, self.solution, self.configuration)

    def error(self, visit: Visit) -> str | None:
        if self.is_java:
            return visit.program(self.solution).compiled.first_error
        return visit.bench.python.syntax_error(python_files(self.solution), visit.scratch)

    def perform(self, visit: Visit) -> Verdict:
        error = self.error(visit)
        record = CoverageRecord(
            tool=self.what,
            version=self._version,
            configuration=self.configuration,
            solutions=[covered(self.solution, error)],
        )
        write_report(
            self._report, visit.program(self.solution).compiled.as_text if self.is_java else "", record
        )
        return Verdict("not compiling", error) if error else Verdict("compiling")


class GivenTests:
    what = "its tests"
    REPORT = "tests.xml"

    def __init__(self, bench: Bench, compilation: Compilation, suite: Suite) -> None:
        self.solution, self._compilation, self._suite = compilation.solution, compilation, suite
        self._own_names = bench.own_names(self.solution)
        self._configuration = digest(
            compilation.configuration, suite.digest, bench.limits, sorted(self._own_names)
        )
        self._report = bench.report(self.solution, self.REPORT)

    def is_done(self) -> bool:
        return is_done(self._report, self.solution, self._configuration)

    def perform(self, visit: Visit) -> Verdict:
        results = self._results(visit)
        if verdict(results) is None and all(result.exception != NOT_RUN for result in results):
            results.append(not_run("its tests hold nothing to run in its language"))
        reasons = [result.message for result in results if result.exception == NOT_RUN]
        is_correct = verdict(results)
        # What kept a test from running may be mended outside the study, so the next run tries again.
        record = CoverageRecord(
            tool="junit",
            configuration=None if is_correct is None else self._configuration,
            solutions=[covered(self.solution)],
        )
        write_report(self._report, as_xml("tests", results), record)
        if is_correct is None:
            return Verdict("unknown", reasons[0], is_unknown=True)
        for result in results:
            if result.outcome in ("failed", "error"):
                return Verdict("failing", ": ".join(filter(None, (result.exception, result.message))))
        return Verdict("passing")

    def _results(self, visit: Visit) -> list[Result]:
        bench, solution = visit.bench, self.solution
        setting = self._own_names, self._suite, visit.scratch, bench.confinement
        if self._compilation.is_java:
            return bench.lab.test(visit.program(solution), solution.answer.prompt, *setting)
        if error := self._compilation.error(visit):
            return [not_compiled(error)]
        return bench.python.test(python_files(solution), solution.answer.prompt, *setting)
