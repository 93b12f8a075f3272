"""The checks that need no generated test: compiling a solution, and running its task's tests."""

from typing import NamedTuple, Protocol

from lintlake.ingest.study.coverage_record import CoverageRecord
from lintlake.ingest.study.solutions import Solution
from lintlake.runners.records import covered, digest, is_done, write_report
from lintlake.runners.testing.bench import Bench, Visit, language_tested
from lintlake.runners.testing.outcomes import as_xml, not_compiled, verdict
from lintlake.runners.testing.suites import Suite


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


def _python_files(solution: Solution) -> dict[str, str]:
    return {name: code for name, code, _ in solution.answer.files if name.lower().endswith(".py")}


class Compilation:
    def __init__(self, bench: Bench, solution: Solution) -> None:
        self.solution, self.is_java = solution, language_tested(solution) == "java"
        self.what = "javac" if self.is_java else "python"
        self._version = bench.java_version if self.is_java else bench.python.version
        self.configuration = (
            bench.java_configuration if self.is_java else digest(self._version.split(".")[:2])
        )
        self._report = bench.report(solution, f"{self.what}.txt")

    def is_done(self) -> bool:
        return is_done(self._report, self.solution, self.configuration)

    def error(self, visit: Visit) -> str | None:
        if self.is_java:
            return visit.program(self.solution).compiled.first_error
        return visit.bench.python.syntax_error(_python_files(self.solution), visit.scratch)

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
        self._configuration = digest(compilation.configuration, suite.digest, bench.limits)
        self._report = bench.report(self.solution, self.REPORT)

    def is_done(self) -> bool:
        return is_done(self._report, self.solution, self._configuration)

    def perform(self, visit: Visit) -> Verdict:
        bench, solution = visit.bench, self.solution
        if error := self._compilation.error(visit):
            results = [not_compiled(error)]
        elif self._compilation.is_java:
            results = bench.lab.test(visit.program(solution), self._suite, visit.scratch, bench.confinement)
        else:
            results = bench.python.test(
                _python_files(solution), self._suite, visit.scratch, bench.confinement
            )
        record = CoverageRecord(
            tool="junit", configuration=self._configuration, solutions=[covered(solution)]
        )
        write_report(self._report, as_xml("tests", results), record)
        if verdict(results) is None:
            return Verdict("unknown", "its tests hold nothing to run in its language", is_unknown=True)
        for result in results:
            if result.outcome in ("failed", "error"):
                return Verdict("failing", ": ".join(filter(None, (result.exception, result.message))))
        return Verdict("passing")
