"""Lets pytest find and run a module's tests."""

from __future__ import annotations

import inspect
import types
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

import pytest

from . import with_unittest
from .events import CannotRunError, Events, finish

_MAIN = pytest.main


def prepare(events: Events) -> None:
    events.watch_skips(pytest.skip.Exception, pytest.xfail.Exception)
    # The tests are run after loading, so a file's own launch has nothing to add.
    vars(pytest).update(main=lambda *_, **__: 0)


def run(load: Callable[[], types.ModuleType], test: Path, root: str, events: Events) -> set[type]:
    """Returns the classes that were found."""
    plugin = _Plugin(load, test.stem, events)
    options = ["-qs", "--tb=no", "-p", "no:cacheprovider", "--rootdir", root, "--confcutdir", root]
    status = _MAIN([*options, str(test)], plugins=[plugin])
    if status in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR):
        events.not_run(
            test.stem, "", f"pytest could not start on {test.name}; check its conftest.py and options"
        )
    return plugin.classes


class _Plugin:
    def __init__(self, load: Callable[[], types.ModuleType], group: str, events: Events) -> None:
        self._load, self._group, self._events = load, group, events
        self._thrown: BaseException | None = None
        self._reports: list[Any] = []
        self._item: Any = None
        self.classes: set[type] = set()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:  # it may have imported a name that the solution lacks
            self._events.end(self._group, "conftest", outcome.excinfo[1].__cause__ or outcome.excinfo[1])

    def pytest_collectstart(self, collector: Any) -> None:
        if type(collector) is pytest.Module:
            # In place of an import, which has a namespace of its own.
            vars(collector).update(_getobj=self._load)

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            cause = str(report.longrepr).strip().rpartition("\n")[2]
            self._events.not_run(self._group, "", f"pytest cannot collect the tests ({cause})")

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        self.classes = {item.cls for item in items if getattr(item, "cls", None)}
        items[:] = [item for item in items if not self._events.is_finished(*self._key(item))]
        for item in items:
            self._events.say("plan", *self._key(item))

    def pytest_runtest_protocol(self, item: Any) -> None:
        self._item, self._thrown, self._reports = item, None, []
        self._events.start(*self._key(item))

    def pytest_pyfunc_call(self, pyfuncitem: Any) -> bool | None:
        """Awaits an async test that no plug-in has taken."""
        function = pyfuncitem.obj
        if not (inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)):
            return None
        names = inspect.signature(function).parameters
        given = {name: value for name, value in pyfuncitem.funcargs.items() if name in names}
        finish(function(**given))
        return True

    def pytest_fixture_setup(self, fixturedef: Any) -> None:
        if inspect.iscoroutinefunction(fixturedef.func) or inspect.isasyncgenfunction(fixturedef.func):
            raise CannotRunError(f"the async fixture '{fixturedef.argname}' needs a plug-in of pytest")

    def pytest_exception_interact(self, call: Any) -> None:
        thrown = call.excinfo.value
        if isinstance(thrown, pytest.FixtureLookupError):
            thrown = CannotRunError(f"pytest has no fixture '{thrown.argname}'")
        self._thrown = self._thrown or thrown

    def pytest_runtest_logreport(self, report: Any) -> None:
        self._reports.append(report)

    def pytest_runtest_logfinish(self) -> None:
        item, key = self._item, self._key(self._item)
        skips = [report for report in self._reports if report.skipped]
        if any(report.failed for report in self._reports):
            self._events.end(*key, self._thrown or AssertionError())
        elif skips:
            is_disabled = (
                item.get_closest_marker("skip")
                or (hasattr(skips[0], "wasxfail") and item.get_closest_marker("xfail"))
                or getattr(item.obj, "__unittest_expecting_failure__", False)
                or with_unittest.is_disabled(item.cls, item.obj)
            )
            reason = skips[0].wasxfail if hasattr(skips[0], "wasxfail") else skips[0].longrepr[2]
            self._events.skipped(*key, reason, is_disabled=bool(is_disabled))
        else:
            self._events.end(*key, None)

    def _key(self, item: Any) -> tuple[str, str]:
        return self._group, item.nodeid.partition("::")[2]
