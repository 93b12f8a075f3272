"""Hashes a study's files, so that unchanged ones need not be read again."""

import hashlib
import os
import stat
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lintlake.ingest.errors import InputError, raise_all
from lintlake.ingest.memory import rare_collections
from lintlake.ingest.progress import tracked
from lintlake.ingest.study.layout import Study, StudyFile, find_study

# Without waiting for a named pipe, and on Windows without changing line ends.
_OPEN_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class HashedFile(NamedTuple):
    file_id: int  # changes with the content
    file: StudyFile
    sha256: str
    size_bytes: int


def fingerprint(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


def stable_id(*parts: object) -> int:
    return int(fingerprint(*parts)[:15], 16)


def files_fingerprint(root: Path, paths: Iterable[Path]) -> str:
    return fingerprint(*((path.relative_to(root).as_posix(), path.read_bytes()) for path in sorted(paths)))


@cache
def code_fingerprint(*packages: str) -> str:
    """Identifies our own code, so that nothing cached outlives the code that made it."""
    top = Path(__file__).parents[1]
    suffixes = {".py", ".sql", ".yml", ".csv"}
    return files_fingerprint(
        top,
        (
            path
            for package in packages
            for path in (top / package).rglob("*")
            if path.suffix in suffixes
            and not {"target", "logs", ".user.yml"} & {*path.relative_to(top).parts}
        ),
    )


class Inventory(NamedTuple):
    study: Study
    files: list[HashedFile]
    readers: str
    fingerprint: str

    def is_ingested(self, meta: dict[str, str], *, skip_bad: bool) -> bool:
        return meta.get("inputs") == self.fingerprint and (skip_bad or meta.get("skipped_files") == "0")


@rare_collections()
def take_inventory(root: Path) -> Inventory:
    study = find_study(root)
    files, readers = _hash_files(study), code_fingerprint("ingest", "analysis")
    return Inventory(study, files, readers, fingerprint(readers, study.subjects, [f.file_id for f in files]))


def _hash_files(study: Study) -> list[HashedFile]:
    hashed, errors = [], []
    for file in tracked(study.files, "Hashing files"):
        path = study.path_of(file)
        try:
            sha256, size = _hash(path)
        except OSError as cause:
            errors.append(
                InputError(
                    path, f"it cannot be read ({cause.strerror})", "Check the path and its permissions."
                )
            )
        else:
            hashed.append(HashedFile(stable_id(file.subject, file.path, sha256), file, sha256, size))
    raise_all(errors)
    return hashed


def _hash(path: str) -> tuple[str, int]:
    """By descriptor, since a file object costs more than hashing a small file."""
    descriptor = os.open(path, _OPEN_FLAGS)
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise OSError(0, "it is not a plain file")
        digest, size = hashlib.sha256(), 0
        while size < status.st_size and (chunk := os.read(descriptor, min(status.st_size, 2**20))):
            digest.update(chunk)
            size += len(chunk)
        return digest.hexdigest(), size
    finally:
        os.close(descriptor)
