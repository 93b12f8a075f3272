"""Hashes a study's files, so that unchanged ones need not be read again."""

import hashlib
import os
import stat
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lintlake.analysis.memory import rare_collections
from lintlake.ingest.fingerprints import code_fingerprint, fingerprint, stable_id
from lintlake.study.errors import InputError, raise_all
from lintlake.study.layout import Study, StudyFile, find_study
from lintlake.study.progress import tracked
from lintlake.study.source import Source, is_plain

# Without waiting for a named pipe, and on Windows without changing line ends.
_OPEN_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class HashedFile(NamedTuple):
    file_id: int  # changes with the content
    file: StudyFile
    sha256: str
    size_bytes: int


class Inventory:
    """`others` are hashed at once. Code is hashed as it is read, or when nothing else shows a change."""

    def __init__(self, study: Study) -> None:
        self.study, self.readers = study, code_fingerprint("analysis", "ingest", "study")
        self._hashed: dict[StudyFile, HashedFile] = {}
        self.others = self._hash_all(study.other_files)
        self.others_fingerprint = fingerprint(self.readers, study.subjects, [f.file_id for f in self.others])

    @cached_property
    def code(self) -> list[HashedFile]:
        return self._hash_all(self.study.code_files)

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.others_fingerprint, [file.file_id for file in self.code])

    @rare_collections()
    def is_ingested(self, meta: dict[str, str], *, skip_bad: bool) -> bool:
        return (
            meta.get("inputs_but_code") == self.others_fingerprint
            and (skip_bad or meta.get("skipped_files") == "0")
            and meta.get("inputs") == self.fingerprint
        )

    def source(self, file: StudyFile) -> Source:
        """Hashes a file, and spares a small one from being read twice."""
        path = self.study.path_of(file)
        try:
            sha256, size, last = _hash(path)
        except OSError as cause:
            if file.role != "report" or not cause.errno:
                raise InputError(
                    path, f"it cannot be read ({cause.strerror})", "Check the path and its permissions."
                ) from cause
            sha256, size, last = "", 0, None  # its reader lists it with the bad reports, which can be skipped
        self._hashed[file] = HashedFile(stable_id(file.subject, file.path, sha256), file, sha256, size)
        return Source(path, last if last and len(last) == size and is_plain(last) else None)

    def _hash_all(self, files: list[StudyFile]) -> list[HashedFile]:
        errors = []
        for file in tracked([file for file in files if file not in self._hashed], "Hashing files"):
            try:
                self.source(file)
            except InputError as error:
                errors.append(error)
        raise_all(errors)
        return [self._hashed[file] for file in files]


@rare_collections()
def take_inventory(root: Path) -> Inventory:
    return Inventory(find_study(root))


def _hash(path: str) -> tuple[str, int, bytes]:
    """With the size and the last bytes read. By descriptor: a file object costs more than a small hash."""
    descriptor = os.open(path, _OPEN_FLAGS)
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise OSError(0, "it is not a plain file")
        digest, size, chunk = hashlib.sha256(), 0, b""
        while size < status.st_size and (chunk := os.read(descriptor, min(status.st_size, 2**20))):
            digest.update(chunk)
            size += len(chunk)
        return digest.hexdigest(), size, chunk
    finally:
        os.close(descriptor)
