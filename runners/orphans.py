"""Ends the tools of a lintlake process that was killed, which it cannot do itself after a SIGKILL.

A tool has a process group of its own, so no signal reaches it, and its time limit dies with us. A small
process therefore hears of each group through a pipe, and kills those that are left when the pipe closes.
"""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

_REAPER = """
import os, signal, sys
groups = set()
for line in sys.stdin:
    (groups.add if line[0] == "+" else groups.discard)(int(line[1:]))
for group in groups:
    try:
        os.killpg(group, signal.SIGKILL)
    except OSError:
        pass
"""
_telling = threading.Lock()


@contextmanager
def ended_with_us(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    """For as long as the block lasts. The process must lead a group."""
    _tell(f"+{process.pid}\n")
    try:
        yield
    finally:
        _tell(f"-{process.pid}\n")


def _tell(line: str) -> None:
    if sys.platform != "win32":
        with _telling, suppress(OSError):  # the work is sound without a reaper
            pipe = _reaper().stdin
            assert pipe
            pipe.write(line.encode())


@cache
def _reaper() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _REAPER],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        bufsize=0,
        start_new_session=True,
    )
