"""Changes a warehouse all at once or not at all: work on a copy, then rename it into place."""

import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lintlake.study.errors import InputError
from lintlake.warehouse.database import WarehouseHeldError, opened

# A passing `lintlake sql` should not cost a finished build.
_PATIENCE_SECONDS = 3


def work_folder(warehouse: Path) -> Path:
    """Our scratch space. It lies beside the warehouse, because a rename cannot cross disks."""
    folder = _work_path(warehouse)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _work_path(warehouse: Path) -> Path:
    return warehouse.parent / ".lintlake" / warehouse.name


def is_being_built(warehouse: Path) -> bool:
    """A killed build leaves its copy too, so the lock decides. Trying it always would hinder a new build."""
    if not any(_work_path(warehouse).glob("build-*")):
        return False
    try:
        with FileLock(_work_path(warehouse) / "lock", blocking=False):
            return False
    except OSError as cause:  # any other is from a folder that we cannot write to
        return isinstance(cause, Timeout)


@contextmanager
def build_lock(warehouse: Path) -> Iterator[None]:
    lock = FileLock(work_folder(warehouse) / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as cause:
        raise InputError(
            warehouse, "another lintlake build is already running on it", "Wait for it to end."
        ) from cause
    try:
        yield
    finally:
        lock.release()


@contextmanager
def working_copy(warehouse: Path) -> Iterator[Path]:
    """Yields a copy, which replaces the warehouse if the block ends well. Take `build_lock` first."""
    with _scratch_folder(warehouse) as folder:
        copy = folder / warehouse.name  # users' views may hold the file's name
        with ExitStack() as reading:
            before = None
            if warehouse.exists():
                _checkpoint(warehouse)
                before = _signature(warehouse)
                shutil.copy(warehouse, copy)
                # Readers may go on; a writer, whose work the swap would lose, is kept out.
                reading.enter_context(opened(warehouse, read_only=True))
            yield copy
        with opened(copy, read_only=False) as connection:
            connection.execute("checkpoint")
        with copy.open("r+b") as finished:
            os.fsync(finished.fileno())
        if (_signature(warehouse) if warehouse.exists() else None) != before:
            raise InputError(warehouse, "another program changed it during the build", "Build again.")
        if before:
            _checkpoint(warehouse)  # fails if someone has opened it since, and would read old data for ever
        log_of(warehouse).unlink(missing_ok=True)  # one left by a deleted warehouse would be replayed
        copy.replace(warehouse)


@contextmanager
def _scratch_folder(warehouse: Path) -> Iterator[Path]:
    """A steady name lets dbt reuse its parse. After a kill, the old dbt may write there for a moment."""
    killed = list(work_folder(warehouse).glob("build-*"))
    folder = work_folder(warehouse) / f"build-{uuid.uuid4().hex if killed else 'copy'}"
    for left in killed:
        shutil.rmtree(left, ignore_errors=True)
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _checkpoint(warehouse: Path) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            with opened(warehouse, read_only=False) as connection:
                connection.execute("checkpoint")
            return
        except WarehouseHeldError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def log_of(warehouse: Path) -> Path:
    return warehouse.with_name(f"{warehouse.name}.wal")


def _signature(warehouse: Path) -> tuple[int, int, bool]:
    status = warehouse.stat()
    return status.st_size, status.st_mtime_ns, log_of(warehouse).exists()
