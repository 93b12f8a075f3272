"""Tells the supervisor how each test went, and whose doing a skip or a missing module was."""

from __future__ import annotations

import inspect
import os
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any


class CannotRunError(Exception):
    """The test cannot be run here, whatever the solution is."""


def finish(returned: object) -> None:
    """Calling a coroutine or a generator runs none of it, and so would pass."""
    if inspect.iscoroutine(returned):
        import asyncio

        asyncio.run(returned)
    elif inspect.isgenerator(returned) or inspect.isasyncgen(returned):
        raise CannotRunError("a test is a generator, which neither unittest nor pytest runs")


class Events:
    def __init__(self, code_folder: Path, own_modules: Sequence[str], finished: Sequence[str]) -> None:
        self._secret = sys.stdin.readline().strip()
        self._channel, self._process = os.dup(1), os.getpid()
        os.dup2(2, 1)
        self._code_folder, self._own_modules, self._finished = code_folder, own_modules, finished
        self._solution_skipped = False

    def say(self, *parts: str) -> None:
        if os.getpid() != self._process:
            os._exit(0)  # a child of the solution has run on into the tests
        escaped = (
            part[:2000].replace("%", "%25").replace("\t", "%09").replace("\n", "%0A") for part in parts
        )
        os.write(self._channel, ("\t".join([self._secret, *escaped]) + "\n").encode(errors="replace"))

    def is_finished(self, group: str, name: str) -> bool:
        """In an earlier process, which a later test then ended."""
        return f"{group}#{name}" in self._finished

    def start(self, group: str, name: str) -> None:
        self._solution_skipped = False
        self.say("start", group, name)

    def end(self, group: str, name: str, thrown: BaseException | None) -> None:
        if thrown is None:
            self.say("end", group, name, "passed", "", "")
        elif _is_skip(thrown):
            self.skipped(group, name, str(thrown), is_disabled=False)
        elif isinstance(thrown, CannotRunError):
            self.not_run(group, name, str(thrown))
        elif library := self._missing_library(thrown):
            self.not_run(group, name, f"the Python that runs the tests lacks the module {library}")
        elif isinstance(thrown, SystemExit):
            words = f"exit({thrown.code}) was called before the test ended"
            self.say("end", group, name, "error", "EarlyExit", words)
        else:
            outcome = "failed" if isinstance(thrown, AssertionError) else "error"
            self.say("end", group, name, outcome, type(thrown).__name__, str(thrown) or _last_line(thrown))

    def skipped(self, group: str, name: str, reason: str, *, is_disabled: bool) -> None:
        """A test that its author disabled for all solutions is not one of the task's tests."""
        if self._solution_skipped:
            self.say("end", group, name, "failed", "SkippedBySolution", reason)
        elif is_disabled:
            self.say("end", group, name, "skipped", "", reason)
        else:
            self.not_run(group, name, f"a test skips itself here ({reason})")

    def not_run(self, group: str, name: str, reason: str) -> None:
        self.say("end", group, name, "not run", "", reason)

    def watch_skips(self, *kinds: Any) -> None:
        """The frameworks report a skip without its traceback, so look at the stack when one is made."""

        def watched(initialise: Any) -> Any:
            def note(skip: BaseException, *arguments: Any, **options: Any) -> None:
                files = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe()))
                if any(self._code_folder in Path(file).parents for file in files):
                    self._solution_skipped = True
                initialise(skip, *arguments, **options)

            return note

        for kind in kinds:
            kind.__init__ = watched(kind.__init__)

    def _missing_library(self, thrown: BaseException) -> str | None:
        """A module that is absent altogether, and that solutions to this task do not bring themselves."""
        name = thrown.name if isinstance(thrown, ModuleNotFoundError) else None
        return name if name and "." not in name and name not in self._own_modules else None


def _is_skip(thrown: BaseException) -> bool:
    return any(kind.__name__ in ("SkipTest", "Skipped", "XFailed") for kind in type(thrown).__mro__)


def _last_line(thrown: BaseException) -> str:
    """A bare `assert` has no message, so its own text stands in."""
    return next((frame.line or "" for frame in traceback.extract_tb(thrown.__traceback__, -1)), "")
