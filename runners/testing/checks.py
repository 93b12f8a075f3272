"""The checks that need no generated test: compiling a solution, and running its task's tests."""

from pathlib import Path
from typing import NamedTuple, Protocol

from lintlake.runners.records import digest, is_done, remove_report, write_solution_report
from lintlake.runners.testing.outcomes import as_xml, not_run, reasons_not_run, verdict
from lintlake.runners.testing.run import TOOLCHAINS, TestRun
from lintlake.runners.testing.toolchain import CannotCompileError, Toolchain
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

    def perform(self, scratch: Path) -> Verdict: ...


class Compilation:
    def __init__(self, run: TestRun, solution: Solution, toolchain: Toolchain) -> None:
        self.solution, self.toolchain, self.what = solution, toolchain, toolchain.compiler
        self.configuration = digest(
            _HARNESS_VERSION, toolchain.configuration, solution.answer.prompt, toolchain.options_for(solution)
        )
        self._report = run.report(solution, f"{self.what}.txt")
        self._run = run

    def is_done(self) -> bool:
        return is_done(self._report, self.solution, self.configuration)

    def perform(self, scratch: Path) -> Verdict:
        # Left from when the solution was in another language.
        for compiler in {kind.compiler for kind in TOOLCHAINS.values()} - {self.what}:
            remove_report(self._run.report(self.solution, f"{compiler}.txt"))
        try:
            error, text = self.toolchain.compile(self.solution, scratch)
        except CannotCompileError as trouble:
            remove_report(self._report)
            return Verdict("unknown", str(trouble), is_unknown=True)
        record = {"tool": self.what, "version": self.toolchain.version, "configuration": self.configuration}
        write_solution_report(self._report, text, self.solution, error, **record)
        return Verdict("not compiling", error) if error else Verdict("compiling")


class TaskTests:
    what = "its tests"
    REPORT = "tests.xml"

    def __init__(self, run: TestRun, compilation: Compilation) -> None:
        self.solution, self._toolchain, self._run = compilation.solution, compilation.toolchain, run
        self._own_names, suite = run.own_names(self.solution), run.suites[self.solution.key.task_id]
        self._configuration = digest(
            compilation.configuration, suite.digest, run.limits, sorted(self._own_names)
        )
        self._report = run.report(self.solution, self.REPORT)

    def is_done(self) -> bool:
        return is_done(self._report, self.solution, self._configuration)

    def perform(self, scratch: Path) -> Verdict:
        try:
            results = self._toolchain.test(self.solution, self._own_names, scratch, self._run.confinement)
        except CannotCompileError as trouble:
            results = [not_run(str(trouble))]
        is_correct = verdict(results)
        if is_correct is None and not reasons_not_run(results):
            results.append(not_run("its tests hold nothing to run in its language"))
        # What kept a test from running may be mended outside the study, so the next run tries again.
        configuration = None if is_correct is None else self._configuration
        xml = as_xml("tests", results)
        write_solution_report(self._report, xml, self.solution, tool="junit", configuration=configuration)
        if is_correct is None:
            return Verdict("unknown", reasons_not_run(results)[0], is_unknown=True)
        for result in results:
            if result.outcome in ("failed", "error"):
                return Verdict("failing", ": ".join(filter(None, (result.exception, result.message))))
        return Verdict("passing")
