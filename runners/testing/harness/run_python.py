"""Runs one file of tests on a Python solution: FILE_OF_FINISHED_TESTS JOB_FILE.

What the file does by itself, with any check that it leaves uncalled, is the test `main`. unittest or pytest
then runs the rest. A `__main__` block is run by a process of its own, so that it finds nothing used up.
"""

from __future__ import annotations

import ast
import functools
import importlib.util
import inspect
import json
import os
import sys
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .events import CannotRunError, Events, finish
from .loading import Job, Loader
from .outline import Outline


class FileOfTests:
    def __init__(self, job: Job, events: Events, source: str) -> None:
        self._job, self._events, self._path = job, events, Path(job.test)
        self._group, self._source = self._path.stem, source
        tree = ast.parse(source, job.test)
        self._outline = Outline(tree)
        self._loader = Loader(job, tree, self._outline)
        # A failure without a test's name is that of all the file's tests.
        self._loading = "" if self._outline.leaves_tests() else "main"
        self._tests: types.ModuleType | None = None
        self._has_pytest = importlib.util.find_spec("pytest") is not None
        self._has_conftest = any(Path(job.tests_folder).rglob("conftest.py"))

    def run(self) -> None:
        if self._job.as_main and not self._outline.has_main_block:
            return
        name = "__main__" if self._job.as_main else self._loading
        self._prepare_frameworks()
        self._events.start(self._group, name)
        if thrown := self._attempt(self._loader.load_solution):
            self._events.end(self._group, name, thrown)
        elif self._job.as_main:
            self._events.end(self._group, name, self._attempt(self._loader.load_test))
        else:
            self._name_the_uncollected(self._run_framework())

    def _prepare_frameworks(self) -> None:
        """Each takes longer to import than most tests take to run, so only where the code names it."""
        files = [*Path(self._job.code_folder).rglob("*.py"), *Path(self._job.tests_folder).rglob("*.py")]
        text = "".join(path.read_text(encoding="utf-8") for path in files) + self._job.context
        if "unittest" in text:
            from . import with_unittest

            with_unittest.prepare(self._events)
        if "pytest" in text and self._has_pytest:
            from . import with_pytest

            with_pytest.prepare(self._events)
        if "doctest" in self._source:
            import doctest

            # By default a failure is only printed.
            vars(doctest).update(testmod=functools.partial(doctest.testmod, raise_on_error=True))

    def _run_framework(self) -> set[type]:
        """Returns the classes that it found. pytest reads a conftest.py before the tests are loaded."""
        if self._has_pytest and (self._has_conftest or self._is_for_pytest()):
            self._events.say("ready")
            from . import with_pytest

            return with_pytest.run(self._loaded_tests, self._path, self._job.tests_folder, self._events)
        tests = self._loaded_tests()
        if not (_functions(tests) or "unittest" in sys.modules):
            return set()
        from . import with_unittest

        return with_unittest.run(tests, _functions(tests), self._group, self._events)

    def _is_for_pytest(self) -> bool:
        classes = self._classes()
        # A mixin of a TestCase belongs to unittest too, which unlike pytest does not run it alone.
        of_unittest = {base for kind in classes.values() if _is_test_case(kind) for base in kind.__mro__}
        return bool(_functions(self._loaded_tests())) or any(
            "pytest" in self._source or (name.startswith("Test") and kind not in of_unittest)
            for name, kind in classes.items()
            if _has_tests(kind)
        )

    def _name_the_uncollected(self, collected: set[type]) -> None:
        cause = "neither unittest nor pytest collects" if self._has_pytest else "it takes pytest to run"
        for name, kind in self._classes().items():
            is_reached = name in self._outline.used or any(kind in other.__mro__ for other in collected)
            if _has_tests(kind) and not is_reached:
                self._events.not_run(name, "", f"{cause} the class {name}")

    def _classes(self) -> dict[str, type]:
        return {name: one for name, one in vars(self._loaded_tests()).items() if inspect.isclass(one)}

    def _loaded_tests(self) -> types.ModuleType:
        """Loads the file once, and reports that as the test `main`. Empty if it could not be loaded."""
        if self._tests is not None:
            return self._tests
        events, outline = self._events, self._outline
        events.start(self._group, self._loading)
        thrown = self._attempt(self._loader.load_test)
        self._tests = tests = types.ModuleType(self._group) if thrown else self._loader.tests_only()
        uncalled = outline.uncalled()
        has_others = outline.has_main_block or outline.leaves_tests() or _functions(tests)
        is_a_test = uncalled or outline.has_assertions or (outline.has_statements and not has_others)
        if thrown:
            events.end(self._group, self._loading, thrown)
        elif is_a_test and not events.is_finished(self._group, "main"):
            events.end(self._group, "main", self._attempt(lambda: self._call(uncalled)))
        else:
            events.say("idle")
        for kind in filter(_is_test_case, self._classes().values()):
            from . import with_unittest

            with_unittest.run_to_the_end(kind)
        return tests

    def _attempt(self, step: Callable[[], None]) -> BaseException | None:
        try:
            step()
        except BaseException as thrown:
            return None if self._is_own_exit(thrown) else thrown
        return None

    def _is_own_exit(self, thrown: BaseException) -> bool:
        """Whether the test itself ended the run with status 0."""
        files = {frame.filename for frame in traceback.extract_tb(thrown.__traceback__)}
        callers = {file for file in files if Path(file).parent != Path(__file__).parent}
        is_own = callers - {"<frozen _sitebuiltins>"} == {self._job.test}
        return isinstance(thrown, SystemExit) and not thrown.code and is_own

    def _call(self, uncalled: dict[str, list[str]]) -> None:
        names = vars(self._loader.module)
        for name, parameters in uncalled.items():
            if len(parameters) > 1:
                raise CannotRunError(f"nothing calls `{name}`, and its arguments are unknown")
            arguments = [eval(self._candidate(name), names)] if parameters else []
            finish(names[name](*arguments))

    def _candidate(self, check: str) -> str:
        """An expression for the function to check."""
        idle = self._outline.idle_imports(self._job.own_modules)
        candidate = self._job.entry_point or (idle[0] if len(idle) == 1 else None)
        if candidate is None:
            raise CannotRunError(f"nothing calls `{check}`, and the task has no entry_point to call it with")
        return candidate


def _functions(module: types.ModuleType) -> dict[str, Any]:
    return {
        name: one for name, one in vars(module).items() if name.startswith("test") and inspect.isroutine(one)
    }


def _has_tests(kind: object) -> bool:
    return inspect.isclass(kind) and any(
        name.startswith("test") and inspect.isroutine(getattr(kind, name, None)) for name in dir(kind)
    )


def _is_test_case(kind: type) -> bool:
    return "unittest" in sys.modules and issubclass(kind, sys.modules["unittest"].TestCase)


def main(finished_file: str, job_file: str) -> None:
    job = Job(**json.loads(Path(job_file).read_bytes()))
    finished = Path(finished_file).read_text(encoding="utf-8").splitlines()
    events = Events(Path(job.code_folder), job.own_modules, finished)
    sys.argv[:] = [job.test]
    events.say("ready")
    try:
        tests = FileOfTests(job, events, Path(job.test).read_text(encoding="utf-8"))
    except (SyntaxError, ValueError) as error:
        events.not_run(Path(job.test).stem, "", f"the tests are not valid Python ({error})")
    else:
        tests.run()
    events.say("done")
    os._exit(0)  # threads that the solution left behind must not keep the process alive


if __name__ == "__main__":
    main(*sys.argv[1:])
