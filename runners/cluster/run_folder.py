"""A run's folder within the study, by which the client and its workers know of each other.

| `client.lock` | Held by the client while it lives |
| `running` | Whoever removes it stops the run |
| `worker-*.lock` | Held by a worker until it has stopped writing to the study |
| `share-*.lock` | Keeps a share that is done again apart from a worker that only seemed to be lost |
| `snapshot-*` | The study as the client read it before a stage |
"""

import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from lintlake.study.errors import InputError

_PATIENCE_SECONDS = 3


@dataclass(frozen=True)
class RunFolder:
    path: Path

    def lock(self, name: str) -> BaseFileLock:
        return FileLock(self.path / f"{name}.lock", thread_local=False)

    def has_client(self, seconds: float = 0) -> bool:
        """Others who ask this hold the lock for a moment, so only a wait makes a yes certain."""
        try:
            with self.lock("client").acquire(timeout=seconds):
                return False
        except Timeout:
            return True

    def is_running(self) -> bool:
        try:
            (self.path / "running").read_bytes()  # NFS answers a mere `exists` from its cache
        except OSError:
            return False
        return True

    def stop(self) -> None:
        (self.path / "running").unlink(missing_ok=True)

    def end(self) -> None:
        """A worker takes its lock before it looks whether the run goes on, so none is missed here."""
        self.stop()
        for path in self.path.glob("worker-*.lock"):
            lock = self.lock(path.stem)
            try:
                lock.acquire(timeout=_PATIENCE_SECONDS)
            except Timeout:
                print(
                    "Waiting for a worker to stop. Answers that are on their way are kept.", file=sys.stderr
                )
                lock.acquire()
            lock.release()


def _runs_of(study: Path) -> Path:
    return study / ".lintlake" / "cluster"


def end_abandoned_runs(study: Path) -> None:
    """A killed client's workers may still be writing, so this comes before the study is read."""
    for path in _runs_of(study).glob("run-*"):
        if not RunFolder(path).has_client(seconds=1):
            RunFolder(path).end()
            shutil.rmtree(path, ignore_errors=True)


@contextmanager
def new_run(study: Path, shard: tuple[int, int]) -> Iterator[RunFolder]:
    runs, part = _runs_of(study), "{}-of-{}".format(*shard)
    runs.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(runs / f"{part}.lock", timeout=0))
        except Timeout:
            raise InputError(
                study, "it is already being run on a cluster", "Wait, or stop that run."
            ) from None
        folder = RunFolder(runs / f"run-{uuid.uuid4().hex}")
        stack.callback(shutil.rmtree, folder.path, ignore_errors=True)
        stack.enter_context(folder.lock("client"))
        (folder.path / "running").touch()
        yield folder
