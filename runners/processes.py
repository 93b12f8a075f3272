"""Starts trusted tools. Solutions themselves run only in the sandbox."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from lintlake.runners.orphans import ended_with_us
from lintlake.study.errors import LintlakeError

Command = Sequence[str | Path]
_KEPT_BYTES = 2**20
KILLED = {status for number in (1, 2, 9, 15) for status in (-number, 128 + number)}
_STOPS = ContextVar[tuple[threading.Event, ...]]("stops", default=())


class Finished(NamedTuple):
    status: int | None  # None if it ran out of time
    output: str  # the end of stdout and stderr

    @property
    def complaint(self) -> str:
        """How it ended, and the end of its output without stack frames."""
        plain = re.sub(r"\x1b\[[0-9;]*m", "", self.output)
        lines = [line for line in plain.splitlines() if line.strip() and not line.startswith("\t")]
        ending = "it ran out of time" if self.status is None else f"exit status {self.status}"
        return "\n".join([ending, *(line[:800] for line in lines[-8:])])

    def refuse_if_killed(self, name: str) -> None:
        """That says nothing about the code, so it must not be recorded as the code's failure."""
        if self.status in KILLED:
            raise LintlakeError(
                f"{name} was killed, perhaps for want of memory. Run the command again, with fewer --jobs; "
                "what is finished is kept."
            )


@contextlib.contextmanager
def stopped_by(event: threading.Event) -> Iterator[None]:
    """Once it is set, every `run` within this ends its process and raises, so nothing half done is saved."""
    before = _STOPS.set((*_STOPS.get(), event))
    try:
        yield
    finally:
        _STOPS.reset(before)


def raise_if_stopping() -> None:
    if any(event.is_set() for event in _STOPS.get()):
        raise KeyboardInterrupt


def pause(seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        raise_if_stopping()
        time.sleep(min(left, 0.2))


def run(
    command: Command,
    cwd: Path | None = None,
    seconds: float = 120,
    variables: Mapping[str, str] | None = None,
    stdout: Path | None = None,
) -> Finished:
    """With `stdout`, that stream goes whole into this file."""
    with (
        tempfile.TemporaryFile() as output,
        stdout.open("wb") if stdout else contextlib.nullcontext() as printed,
    ):
        try:
            process = subprocess.Popen(
                command,
                cwd=cwd,
                env={**os.environ, **(variables or {})},
                stdin=subprocess.DEVNULL,
                stdout=printed or output,
                stderr=output,
                start_new_session=True,
            )
        except OSError as cause:
            raise LintlakeError(f"Cannot start {command[0]}: {cause.strerror}. Check its path.") from cause
        try:
            with ended_with_us(process):
                status = _wait(process, time.monotonic() + seconds)
        finally:
            if process.poll() is None:
                kill_group(process)
                process.wait()
        output.seek(max(0, output.seek(0, os.SEEK_END) - _KEPT_BYTES))
        return Finished(status, output.read().decode("utf-8", "replace"))


def _wait(process: "subprocess.Popen[bytes]", deadline: float) -> int | None:
    while time.monotonic() < deadline:
        raise_if_stopping()
        with contextlib.suppress(subprocess.TimeoutExpired):
            return process.wait(0.2)
    return None


def kill_group(process: "subprocess.Popen[bytes]") -> None:
    """With its children, since launchers start the real tool as one."""
    with contextlib.suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
            process.kill()
