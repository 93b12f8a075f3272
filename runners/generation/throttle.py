"""Keeps to a provider's limits, across all threads, shards and workers that share a study.

The limits are file locks. So they need no common clock, and the system frees those of a process that dies.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from lintlake.runners.processes import pause, raise_if_stopping
from lintlake.runners.records import digest
from lintlake.study.execution_settings import Model

_POLL_SECONDS = 0.02


class Throttle:
    def __init__(self, study: Path, model: Model) -> None:
        self._model = model
        self._folder = study / ".lintlake" / "limits" / digest(model.provider, model.base_url, model.model)
        self._polling = threading.Lock()  # one thread at a time troubles the shared disk

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Waits until one more request may be sent. It counts as open until the block ends."""
        with ExitStack() as held:
            with self._polling:
                raise_if_stopping()
                if slots := self._model.concurrent_requests:
                    held.callback(self._take_one([f"slot-{number}" for number in range(slots)]).release)
                if rate := self._model.requests_per_minute:
                    opening = threading.Timer(60 / rate, self._take_one(["gate"]).release)
                    opening.daemon = True
                    opening.start()
            yield

    def _take_one(self, names: list[str]) -> BaseFileLock:
        self._folder.mkdir(parents=True, exist_ok=True)
        while True:
            for name in names:
                lock = FileLock(self._folder / f"{name}.lock", thread_local=False)
                with suppress(Timeout):
                    lock.acquire(timeout=0)
                    return lock
            pause(_POLL_SECONDS)
