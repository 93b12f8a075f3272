"""Runs one process under limits on time, output, memory and processes, and collects what its harness says.

A harness reads a secret from its standard input and starts each of its lines with it. So the code that it
tests cannot pass by what it prints, or by ending with status 0.
"""

import contextlib
import secrets
import subprocess
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from urllib.parse import unquote

from lintlake.runners.orphans import ended_with_us
from lintlake.runners.processes import kill_group, raise_if_stopping
from lintlake.runners.testing.process_tree import MOST_THREADS, ProcessTree

TIMEOUT, OUTPUT_LIMIT = "Timeout", "OutputLimit"
MEMORY_LIMIT, PROCESS_LIMIT = "MemoryLimit", "ProcessLimit"
_KEPT_BYTES = 4000
_WATCH_SECONDS = 0.05


@dataclass
class Execution:
    status: int = 0
    limit: str | None = None  # the one that stopped it
    events: list[list[str]] = field(default_factory=list)
    output: bytearray = field(default_factory=bytearray)  # standard output, where there is no harness
    stderr_tail: bytes = b""

    @property
    def text(self) -> str:
        return self.output.decode(errors="replace")

    @property
    def stderr(self) -> str:
        return self.stderr_tail.decode(errors="replace").strip()


def event_of(line: bytes) -> list[str]:
    return [unquote(part) for part in line.decode(errors="replace").split("\t")]


def supervise(
    command: Sequence[str],
    *,
    folder: Path,
    environment: Mapping[str, str],
    seconds: float,
    output_bytes: int,
    memory_bytes: int,
    start_seconds: float = 0,
    given: bytes | None = None,
    merges_errors: bool = False,
) -> Execution:
    """Without input that is `given`, the process is a harness, and each test has limits of its own."""
    secret = secrets.token_hex(16).encode()
    process = subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if merges_errors else subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
    )
    watch = _Watch(process, secret if given is None else None, seconds, output_bytes, start_seconds)
    tree = ProcessTree(process.pid)
    threads = [
        threading.Thread(target=watch.feed, args=[secret + b"\n" if given is None else given], daemon=True),
        threading.Thread(target=watch.read_output, daemon=True),
        threading.Thread(target=watch.read_errors, daemon=True),
    ]
    try:
        with ended_with_us(process):
            for thread in threads:
                thread.start()
            watch.wait(tree, memory_bytes)
    finally:
        kill_group(process)
        tree.kill()
        watch.ended.status = process.wait()
    for thread in threads:
        thread.join(10)  # outside a sandbox, a detached child may keep a pipe open
    return watch.ended


class _Watch:
    def __init__(
        self,
        process: "subprocess.Popen[bytes]",
        secret: bytes | None,
        seconds: float,
        output_bytes: int,
        start_seconds: float,
    ) -> None:
        self.ended = Execution()
        self._process, self._secret = process, secret
        self._seconds, self._start_seconds, self._output_bytes = seconds, start_seconds, output_bytes
        self._deadline, self._written = time.monotonic() + seconds + start_seconds, 0

    def wait(self, tree: ProcessTree, memory_bytes: int) -> None:
        while (left := self._deadline - time.monotonic()) > 0:
            raise_if_stopping()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(min(left, _WATCH_SECONDS))
                return
            tree.refresh()
            if tree.threads() > MOST_THREADS:
                self._stop(PROCESS_LIMIT)
            elif tree.takes_more_than(memory_bytes):
                self._stop(MEMORY_LIMIT)
        self._stop(TIMEOUT)

    def feed(self, given: bytes) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as stream:
            rest = memoryview(given)
            while rest:
                rest = rest[stream.write(rest) :]

    def read_errors(self) -> None:
        for chunk in self._chunks(self._process.stderr) if self._process.stderr else ():
            self.ended.stderr_tail = (self.ended.stderr_tail + chunk)[-_KEPT_BYTES:]

    def read_output(self) -> None:
        pending = b""
        for chunk in self._chunks(self._process.stdout):
            if self._secret is None:
                self.ended.output += chunk
                continue
            *lines, pending = (pending + chunk).split(b"\n")
            for line in lines:
                if said := line.partition(self._secret + b"\t")[2]:
                    self._note(event_of(said))

    def _note(self, event: list[str]) -> None:
        self.ended.events.append(event)
        if event[0] == "ready":  # a framework is starting, which is not the solution's time
            self._deadline = time.monotonic() + self._seconds + self._start_seconds
        elif event[0] in ("start", "end"):
            self._deadline, self._written = time.monotonic() + self._seconds, 0

    def _chunks(self, stream: IO[bytes] | None) -> Iterator[bytes]:
        assert stream
        with stream:
            while chunk := stream.read(65536):
                self._written += len(chunk)
                if self._written > self._output_bytes:
                    self._stop(OUTPUT_LIMIT)
                    return
                yield chunk

    def _stop(self, limit: str) -> None:
        self.ended.limit = self.ended.limit or limit
        kill_group(self._process)
