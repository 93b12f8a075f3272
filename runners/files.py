"""Writes that a kill cannot leave half done. Names that start with a dot are invisible to ingest."""

import shutil
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from lintlake.study.errors import InputError


def _hidden_beside(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{uuid.uuid4().hex}.part")


def as_bytes(content: str | bytes) -> bytes:
    return content.encode("utf-8", "replace") if isinstance(content, str) else content


def write_atomically(path: Path, content: str | bytes) -> None:
    hidden = _hidden_beside(path)
    try:
        hidden.write_bytes(as_bytes(content))
        hidden.replace(path)
    finally:
        hidden.unlink(missing_ok=True)


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """File names come from users' records, so none may lead out of the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if any(path.anchor or ".." in path.parts for path in (PurePosixPath(name), PureWindowsPath(name))):
            raise InputError(name, "this file name leads out of its solution's folder", "Rename the file.")
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))


def replace_folder(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Afterwards the folder holds exactly these files. A kill leaves the old ones, the new ones or none."""
    new, old = _hidden_beside(folder), _hidden_beside(folder)
    try:
        write_files(new, files)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        for leftover in (new, old):
            shutil.rmtree(leftover, ignore_errors=True)


def remove_folder(folder: Path) -> None:
    """All at once, so that a kill leaves no part of a solution."""
    hidden = _hidden_beside(folder)
    folder.rename(hidden)
    shutil.rmtree(hidden, ignore_errors=True)


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """Outside the study, which may be on a slow shared disk and may hold tools' own settings files."""
    with tempfile.TemporaryDirectory(prefix="lintlake-", dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()
