"""Lets unittest find and run a module's tests."""

from __future__ import annotations

import functools
import inspect
import types
import unittest
from collections.abc import Callable, Iterator
from typing import Any

from .events import CannotRunError, Events, finish

_CONDITIONAL_REASONS: set[str] = set()


def prepare(events: Events) -> None:
    """Before the tests are loaded."""

    def noting(decorator: Callable[..., Any]) -> Callable[..., Any]:
        def noted(condition: object, reason: str) -> Any:
            _CONDITIONAL_REASONS.add(reason)
            return decorator(condition, reason)

        return noted

    events.watch_skips(unittest.SkipTest)
    # The tests are run after loading, so a file's own launch has nothing to add.
    vars(unittest).update(main=lambda *_, **__: None)
    vars(unittest).update(skipIf=noting(unittest.skipIf), skipUnless=noting(unittest.skipUnless))


def is_disabled(*owners: object) -> bool:
    """Whether a test or its class has `@skip`, which unlike `@skipIf` holds on every machine."""
    skipped = [owner for owner in owners if getattr(owner, "__unittest_skip__", False)]
    return any(getattr(owner, "__unittest_skip_why__", "") not in _CONDITIONAL_REASONS for owner in skipped)


def run_to_the_end(case: type[unittest.TestCase]) -> None:
    """Makes a class's async tests be awaited, unless it sees to that itself."""

    def finishing(method: Callable[..., object]) -> Callable[..., None]:
        return functools.wraps(method)(lambda *given, **named: finish(method(*given, **named)))

    if not any(base.__name__ == "IsolatedAsyncioTestCase" for base in case.__mro__):
        for name in unittest.TestLoader().getTestCaseNames(case):
            if inspect.isfunction(inspect.getattr_static(case, name)):
                setattr(case, name, finishing(getattr(case, name)))


def run(module: types.ModuleType, functions: dict[str, Any], group: str, events: Events) -> set[type]:
    """`functions` are pytest's kind of test, for a Python without it. Returns the classes that were found."""
    tests = [(_key(test), test) for test in _flattened(unittest.TestLoader().loadTestsFromModule(module))]
    for name, function in functions.items():
        case = unittest.FunctionTestCase(functools.partial(_call_without_pytest, module, function))
        tests.append(((group, name), case))
    waiting = [(key, test) for key, test in tests if not events.is_finished(*key)]
    for key, _ in waiting:
        events.say("plan", *key)
    result = _Result(events, {id(test): key for key, test in waiting}, group)
    unittest.TestSuite(test for _, test in waiting).run(result)
    return {type(test) for _, test in tests}


def _call_without_pytest(module: types.ModuleType, function: Callable[..., object]) -> None:
    try:
        inspect.signature(function, follow_wrapped=False).bind()
        needs_pytest = any(name.startswith(("setup_", "teardown_")) for name in vars(module))
    except TypeError:
        needs_pytest = True
    if needs_pytest:
        raise CannotRunError("the Python that runs the tests lacks the module pytest")
    finish(function())


def _flattened(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        yield from _flattened(member) if isinstance(member, unittest.TestSuite) else [member]


def _key(test: unittest.TestCase) -> tuple[str, str]:
    return type(test).__name__, test.id().rpartition(".")[2]


class _Result(unittest.TestResult):
    def __init__(self, events: Events, keys: dict[int, tuple[str, str]], group: str) -> None:
        super().__init__()
        self._events, self._keys, self._group = events, keys, group
        self._thrown: list[BaseException] = []
        self._skips: list[str] = []

    def startTest(self, test: Any) -> None:  # noqa: N802
        self._events.start(*self._keys[id(test)])

    def stopTest(self, test: Any) -> None:  # noqa: N802
        key = self._keys[id(test)]
        if self._skips and not self._thrown:
            disabled = is_disabled(test, getattr(test, test._testMethodName))
            self._events.skipped(*key, self._skips[0], is_disabled=disabled)
        else:
            self._events.end(*key, next(iter(self._thrown), None))
        self._thrown, self._skips = [], []

    def addError(self, test: Any, err: Any) -> None:  # noqa: N802
        if isinstance(test, unittest.TestCase):
            self._thrown.append(err[1])
        else:  # the set-up of a class or of the module
            self._events.end(self._group, str(test), err[1])

    addFailure = addError  # noqa: N815

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:  # noqa: N802
        if err:
            self._thrown.append(err[1])

    def addUnexpectedSuccess(self, test: Any) -> None:  # noqa: N802
        self._thrown.append(AssertionError("it passed, but was expected to fail"))

    def addSkip(self, test: Any, reason: str) -> None:  # noqa: N802
        if isinstance(test, unittest.TestCase):
            self._skips.append(reason)
        else:
            self._events.skipped(self._group, str(test), reason, is_disabled=False)
