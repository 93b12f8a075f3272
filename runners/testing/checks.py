"""The checks that need no generated test: compiling a solution, and running its task's tests."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from lintlake.runners.records import digest, read_back, remove_report, write_solution_report
from lintlake.runners.testing.outcomes import (
    Result,
    as_xml,
    is_by_circumstance,
    is_reusable,
    not_run,
    reasons_not_run,
    verdict,
)
from lintlake.runners.testing.run import TOOLCHAINS, TestRun
from lintlake.runners.testing.toolchain import CannotCompileError, Toolchain
from lintlake.study.errors import InputError
from lintlake.study.solutions import Solution

# Raise it when a change to the harness can change a result, so that earlier results are made again.
_HARNESS_VERSION = 2


class Verdict(NamedTuple):
    """What a check found, in words that follow a count of solutions."""

    label: str
    detail: str | None = None
    is_unknown: bool = False
    is_reused: bool = False


class Check(Protocol):
    solution: Solution
    what: str

    def is_done(self) -> bool: ...

    def perform(self, scratch: Path) -> Verdict: ...


class TestReport(NamedTuple):
    results: list[Result]
    xml: bytes
    reuse_key: str | None
    is_reused: bool = False

    @classmethod
    def of(cls, name: str, results: list[Result], key: str | None = None) -> "TestReport":
        return cls(results, as_xml(name, results), key if is_reusable(results) else None)

    @classmethod
    def of_twin(
        cls, run: TestRun, solution: Solution, key: str, place: Callable[[Solution], Path]
    ) -> "TestReport | None":
        if saved := run.twins.report(solution, key, place):
            with suppress(InputError, ValueError):  # it is damaged
                [report] = read_back(saved.content.decode())
                if report.kind == "tests":
                    return cls(list(report.tests), saved.content, key, is_reused=True)
        return None

    def save(self, path: Path, solution: Solution, configuration: str | None) -> None:
        record: dict[str, Any] = {"tool": "junit", "configuration": configuration}
        write_solution_report(
            path, self.xml, solution, reuse_key=self.reuse_key, reused=self.is_reused, **record
        )


class Compilation:
    def __init__(self, run: TestRun, solution: Solution, toolchain: Toolchain) -> None:
        self.solution, self.toolchain, self.what = solution, toolchain, toolchain.compiler
        self.configuration = digest(
            _HARNESS_VERSION, toolchain.configuration, solution.answer.prompt, toolchain.options_for(solution)
        )
        self._report = run.report(solution, f"{self.what}.txt")
        self._run = run

    def is_done(self) -> bool:
        return self._run.is_done(self._report, self.solution, self.configuration)

    def perform(self, scratch: Path) -> Verdict:
        # Left from when the solution was in another language.
        for compiler in {kind.compiler for kind in TOOLCHAINS.values()} - {self.what}:
            remove_report(self._run.report(self.solution, f"{compiler}.txt"))
        run, solution = self._run, self.solution
        key = run.reuse_key(solution, self.toolchain, self.configuration)
        if saved := run.twins.report(solution, key, partial(run.report, name=f"{self.what}.txt")):
            error, text = saved.entry.failure, saved.content.decode(errors="replace")
        else:
            try:
                error, text = self.toolchain.compile(solution, scratch)
            except CannotCompileError as trouble:
                remove_report(self._report)
                return Verdict("unknown", str(trouble), is_unknown=True)
        write_solution_report(
            self._report,
            text,
            solution,
            error,
            reuse_key=None if error and is_by_circumstance(error) else key,
            reused=saved is not None,
            tool=self.what,
            version=self.toolchain.version,
            configuration=self.configuration,
        )
        return Verdict("not compiling" if error else "compiling", error, is_reused=saved is not None)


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
        return self._run.is_done(self._report, self.solution, self._configuration)

    def perform(self, scratch: Path) -> Verdict:
        run, solution = self._run, self.solution
        key = run.reuse_key(solution, self._toolchain, self._configuration)
        report = TestReport.of_twin(run, solution, key, partial(run.report, name=self.REPORT))
        report = report or TestReport.of("tests", self._results(scratch), key)
        found = _verdict_on(report.results)
        # What kept a test from running may be mended outside the study, so the next run tries again.
        report.save(self._report, solution, None if found.is_unknown else self._configuration)
        return found._replace(is_reused=report.is_reused)

    def _results(self, scratch: Path) -> list[Result]:
        try:
            results = self._toolchain.test(self.solution, self._own_names, scratch, self._run.confinement)
        except CannotCompileError as trouble:
            return [not_run(str(trouble))]
        if verdict(results) is None and not reasons_not_run(results):
            results.append(not_run("its tests hold nothing to run in its language"))
        return results


def _verdict_on(results: list[Result]) -> Verdict:
    if verdict(results) is None:
        return Verdict("unknown", next(iter(reasons_not_run(results)), None), is_unknown=True)
    for result in results:
        if result.outcome in ("failed", "error"):
            return Verdict("failing", ": ".join(filter(None, (result.exception, result.message))))
    return Verdict("passing")
