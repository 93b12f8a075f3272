"""Warm compilers. Starting javac costs fifty times as much as compiling one solution."""

import contextlib
import os
import queue
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from lintlake.analysis.java_names import main_type_name
from lintlake.runners.files import write_files
from lintlake.runners.testing.supervisor import event_of
from lintlake.study.errors import LintlakeError

_SECONDS = 120


class CompilerCrashError(Exception):
    """The compiler gave no verdict, which is not the same as an error in the code."""


class Diagnostic(NamedTuple):
    file: str
    line: int
    message: str


class Compiled(NamedTuple):
    classes: Path
    errors: list[Diagnostic]

    @property
    def first_error(self) -> str | None:
        return next((f"{e.file}:{e.line}: {' '.join(e.message.split())}" for e in self.errors), None)

    @property
    def as_text(self) -> str:
        """As javac prints them, without the excerpts."""
        listed = "".join(f"{error.file}:{error.line}: error: {error.message}\n" for error in self.errors)
        total = "1 error" if len(self.errors) == 1 else f"{len(self.errors)} errors"
        return f"{listed}{total}\n" if listed else ""


def joined(paths: Sequence[Path]) -> str:
    return os.pathsep.join(map(str, paths))


class Compilers:
    """As many as there are threads that compile at once."""

    def __init__(self, command: list[str]) -> None:
        self._command = command
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()

    def compile(
        self,
        folder: Path,
        sources: Mapping[str, str],
        classpath: Sequence[Path] = (),
        sourcepath: Sequence[Path] = (),
        release: int | None = None,
    ) -> Compiled:
        # A study names files after tasks, but Java wants them named after their public class.
        places = {name: f"{at}/{_file_name(code)}" for at, (name, code) in enumerate(sources.items())}
        write_files(folder / "sources", {places[name]: code for name, code in sources.items()})
        names = {str(folder / "sources" / place): name for name, place in places.items()}
        classes = folder / "classes"
        classes.mkdir()
        *found, (_, succeeded) = self._ask(
            [str(classes), joined(classpath), joined(sourcepath), str(release or ""), *names]
        )
        errors = [
            Diagnostic(names.get(path) or Path(path).name, max(1, int(line)), message)
            for _, path, line, message in found
        ]
        if succeeded != "true" and not any(path in names for _, path, _, _ in found):
            if errors:
                raise LintlakeError(
                    f"Code beside a solution does not compile: {Compiled(classes, errors).first_error}. "
                    "Check `sources` and `classpath` under [test]."
                )
            raise CompilerCrashError
        return Compiled(classes, errors)

    def _ask(self, job: list[str]) -> list[list[str]]:
        process, request = self._take(), "\t".join(job) + "\n"
        assert process.stdin and process.stdout
        timer = threading.Timer(_SECONDS, process.kill)
        timer.daemon = True
        timer.start()
        try:
            events = []
            with contextlib.suppress(OSError):
                process.stdin.write(request.encode())
                process.stdin.flush()
            for line in process.stdout:
                if line.startswith((b"\terror\t", b"\tend\t")):
                    events.append(event_of(line[1:-1]))
                if line.startswith(b"\tend\t"):
                    self._idle.put(process)
                    return events
        finally:
            timer.cancel()
        _end(process)
        raise CompilerCrashError

    def _take(self) -> "subprocess.Popen[bytes]":
        with contextlib.suppress(queue.Empty):
            return self._idle.get_nowait()
        pipe = subprocess.PIPE
        process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        assert process.stdin
        process.stdin.write(b"\n")  # no solution runs here, so the secret is empty
        return process

    def close(self) -> None:
        while not self._idle.empty():
            _end(self._idle.get())


def _file_name(code: str) -> str:
    return f"{(main_type_name(code) or 'Solution')[:200]}.java"


def _end(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), process:
        process.kill()
