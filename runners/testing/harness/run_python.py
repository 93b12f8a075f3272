"""Runs one file of tests on a Python solution: FILE_OF_FINISHED_TESTS STYLE TEST_FILE [SOLUTION_FILE].

It runs in the sandbox, perhaps under the user's own interpreter, so it imports nothing of lintlake's.
"""

from __future__ import annotations

import os
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

SECRET = sys.stdin.readline().strip()
CHANNEL = os.dup(1)
os.dup2(2, 1)
FINISHED = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
STYLE, TEST = sys.argv[2], Path(sys.argv[3])
SOLUTION = Path(sys.argv[4]) if sys.argv[4:] else None


def say(*parts: str) -> None:
    escaped = (part[:2000].replace("%", "%25").replace("\t", "%09").replace("\n", "%0A") for part in parts)
    os.write(CHANNEL, ("\t".join([SECRET, *escaped]) + "\n").encode(errors="replace"))


def end(group: str, name: str, thrown: BaseException | None) -> None:
    if thrown is None:
        say("end", group, name, "passed", "", "")
    elif type(thrown).__name__ == "SkipTest":
        say("end", group, name, "skipped", "", str(thrown))
    elif isinstance(thrown, SystemExit):
        say("end", group, name, "error", "EarlyExit", f"exit({thrown.code}) was called before the test ended")
    else:
        kind = type(thrown).__name__
        say(
            "end", group, name, "failed" if isinstance(thrown, AssertionError) else "error", kind, str(thrown)
        )


def attempt(call: Callable[[], object]) -> BaseException | None:
    try:
        call()
    except BaseException as thrown:
        return thrown
    return None


def execute(path: Path, name: str, start: dict[str, Any]) -> types.ModuleType:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(start, __name__=name, __file__=str(path))
    exec(compile(path.read_text(encoding="utf-8"), str(path), "exec", dont_inherit=True), vars(module))
    return module


def load_solution() -> dict[str, Any]:
    """Not as `__main__`, so that a model's example of usage stays out of the test."""
    if SOLUTION is None:
        return {}
    sys.modules["solution"] = execute(SOLUTION, SOLUTION.stem, {})
    return vars(sys.modules["solution"])


def is_own_exit(thrown: BaseException | None) -> bool:
    """Whether the test itself ended the run with status 0."""
    files, trace = [], thrown and thrown.__traceback__
    while trace:
        files.append(trace.tb_frame.f_code.co_filename)
        trace = trace.tb_next
    callers = set(files) - {__file__, "<frozen _sitebuiltins>"}
    return isinstance(thrown, SystemExit) and not thrown.code and callers == {str(TEST)}


def run_script() -> None:
    say("start", TEST.stem, "main")
    thrown = attempt(lambda: execute(TEST, "__main__", load_solution()))
    end(TEST.stem, "main", None if is_own_exit(thrown) else thrown)


def run_case(case: Any) -> None:
    import unittest

    thrown: list[BaseException] = []

    class Result(unittest.TestResult):
        def addError(self, test: Any, err: Any) -> None:  # noqa: N802
            thrown.append(err[1])

        addFailure = addError  # noqa: N815

        def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:  # noqa: N802
            thrown.extend(err[1:2] if err else ())

    result = Result()
    unittest.TestSuite([case]).run(result)
    if thrown:
        raise thrown[0]
    if result.unexpectedSuccesses:
        raise AssertionError("it passed, but was expected to fail")
    if result.skipped:
        raise unittest.SkipTest(result.skipped[0][1])


def run_collected() -> None:
    import unittest
    from functools import partial

    unittest.main = lambda *_, **__: None  # type: ignore[assignment]
    tests: dict[tuple[str, str], Callable[[], object]] = {}

    def collect() -> None:
        for name, found in list(vars(execute(TEST, TEST.stem, load_solution())).items()):
            if getattr(found, "__module__", None) != TEST.stem:
                continue
            if isinstance(found, type) and issubclass(found, unittest.TestCase):
                for method in unittest.TestLoader().getTestCaseNames(found):
                    tests[name, method] = partial(run_case, found(method))
            elif isinstance(found, types.FunctionType) and name.startswith("test"):
                tests[TEST.stem, name] = found

    say("start", TEST.stem, "")
    if thrown := attempt(collect):
        end(TEST.stem, "", thrown)
    waiting = [key for key in tests if "#".join(key) not in FINISHED]
    for key in waiting:
        say("plan", *key)
    for key in waiting:
        say("start", *key)
        end(*key, attempt(tests[key]))


class PytestPlugin:
    def __init__(self) -> None:
        self.running = ("", "")
        self.thrown: BaseException | None = None
        self.outcomes: set[str] = set()

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            say("end", TEST.stem, "", "error", "CollectionError", str(report.longrepr)[-1000:])

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        items[:] = [item for item in items if "#".join(self.key(item)) not in FINISHED]
        for item in items:
            say("plan", *self.key(item))

    def pytest_runtest_protocol(self, item: Any) -> None:
        self.running, self.thrown, self.outcomes = self.key(item), None, set()
        say("start", *self.running)

    def pytest_exception_interact(self, call: Any) -> None:
        self.thrown = self.thrown or call.excinfo.value

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.outcomes.add(report.outcome)

    def pytest_runtest_logfinish(self) -> None:
        if "failed" in self.outcomes:
            end(*self.running, self.thrown or AssertionError())
        else:
            say("end", *self.running, "skipped" if "skipped" in self.outcomes else "passed", "", "")

    def key(self, item: Any) -> tuple[str, str]:
        return TEST.stem, item.nodeid.partition("::")[2]


def run_pytest() -> None:
    import builtins

    import pytest

    def run() -> None:
        # Tests from a benchmark use the solution's names without importing them.
        for name, found in load_solution().items():
            vars(builtins).setdefault(name, found)
        options = ["-qs", "--tb=line", "-p", "no:cacheprovider", "--rootdir"]
        pytest.main([*options, str(TEST.parent), str(TEST)], plugins=[PytestPlugin()])

    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    say("start", TEST.stem, "")
    if thrown := attempt(run):
        end(TEST.stem, "", thrown)


sys.argv[:] = [str(TEST)]
say("ready")
{"script": run_script, "collected": run_collected, "pytest": run_pytest}[STYLE]()
say("done")
os._exit(0)  # threads that the solution left behind must not keep the process alive
