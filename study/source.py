"""One input file as bytes, text or JSON, however it was saved."""

import gzip
import hashlib
import io
import json
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import chardet

from lintlake.study import limits
from lintlake.study.errors import InputError

CHUNK_BYTES = 2**21

# A few accents fit many code pages equally well, so the Western one has no close rival here.
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS = [*_UNICODE, "cp1252", "cp1251", "cp932", "gb18030", "cp949"]
_GZIP, _LFS_POINTER = b"\x1f\x8b", b"version https://git-lfs"
_JSON = json.JSONDecoder()
_XML_IN_A_CODE_PAGE = re.compile(rb"""<\?xml[^>]*encoding=["'](?!utf)""", re.IGNORECASE)  # it may name any


def decode(data: bytes) -> str | None:
    """Text from bytes, or None for binary data."""
    allowed = None if _XML_IN_A_CODE_PAGE.match(data) else _ENCODINGS
    # chardet names no encoding for a coloured log, or for code that starts like an image: `BM25 = 3`.
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=allowed)["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    return None if "\0" in text[:4096] else text.removeprefix("\ufeff")


def is_plain(saved: bytes) -> bool:
    """Whether a file's bytes are its content."""
    return not saved.startswith((_GZIP, _LFS_POINTER))


def sha256_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


class Source:
    """A file, read once and on demand. Gzip is unpacked whatever the file is called."""

    def __init__(self, path: Path | str, data: bytes | None = None) -> None:
        """`data` stands in for the file's content."""
        self._path, self._data = path, data
        self._text: str | None = None

    @property
    def path(self) -> Path:
        return Path(self._path)

    def error(self, cause: str, mend: str) -> InputError:
        return InputError(self.path, cause, mend)

    @property
    def data(self) -> bytes:
        if self._data is None:
            self._data = b"".join(self.chunks())
        return self._data

    def chunks(self) -> Iterator[bytes]:
        """The content a few megabytes at a time, for a reader that need not hold all of it."""
        try:
            with io.FileIO(self._path) as file:
                size = os.fstat(file.fileno()).st_size
                if size > limits.MAX_FILE_BYTES:
                    raise self.error(
                        f"it is larger than the limit of {limits.MAX_FILE_BYTES // 2**30} GiB",
                        "Split it into several files.",
                    )
                chunk = file.read(min(size, CHUNK_BYTES)) if size else file.readall()
                if chunk.startswith(_LFS_POINTER):
                    raise self.error("it is a Git LFS pointer, not the file itself", "Run `git lfs pull`.")
                if chunk.startswith(_GZIP):
                    yield from self._gunzip(io.BytesIO(chunk + file.readall()))
                    return
                while chunk:
                    yield chunk
                    size -= len(chunk)
                    chunk = file.read(CHUNK_BYTES) if size > 0 else b""
        except OSError as cause:
            raise self.error(
                f"it cannot be read ({cause.strerror})", "Check the path and its permissions."
            ) from cause

    @property
    def text(self) -> str:
        """The content with any BOM removed. Line ends are as saved."""
        if self._text is None:
            self._text = decode(self.data)
        if self._text is None:
            raise self.error("it is not text in a known encoding", "Save it as UTF-8.")
        return self._text

    @property
    def is_zip(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    def archive(self) -> zipfile.ZipFile:
        """The content as a ZIP archive whose stated size is within the limits."""
        try:
            archive = zipfile.ZipFile(io.BytesIO(self.data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as cause:
            raise self.error(f"it is a damaged archive ({cause})", "Save or copy it again.") from cause
        if sum(member.file_size for member in archive.infolist()) > limits.expansion_limit(len(self.data)):
            raise self._expands_too_far()
        return archive

    @cached_property
    def json_values(self) -> list[Any]:
        """Every top-level value: one for JSON, many for JSON Lines or concatenated pages."""
        values, position = [], _skip_space(self.text, 0)
        while position < len(self.text):
            value, position = self.json_at(position)
            values.append(value)
            position = _skip_space(self.text, position)
        return values

    def json_at(self, position: int) -> tuple[Any, int]:
        """The JSON value that starts at this position of the text, and the position after it."""
        try:
            return _JSON.raw_decode(self.text, position)
        except json.JSONDecodeError as cause:
            raise self.error(
                f"it is not complete JSON: {cause.msg.removesuffix(' at')} "
                f"at line {cause.lineno}, column {cause.colno}",
                "Mend that line, or write the file again.",
            ) from cause
        except (RecursionError, ValueError) as cause:
            raise self.error(
                "its JSON passes the limit on nesting or on a number's length", "Write the file again."
            ) from cause

    def _gunzip(self, packed: io.BytesIO) -> Iterator[bytes]:
        limit = limits.expansion_limit(len(packed.getvalue()))
        try:
            with gzip.GzipFile(fileobj=packed) as stream:
                while chunk := stream.read(CHUNK_BYTES):
                    if stream.tell() > limit:
                        raise self._expands_too_far()
                    yield chunk
        except (OSError, EOFError, zlib.error) as cause:
            raise self.error(f"it is a damaged gzip file ({cause})", "Compress or copy it again.") from cause

    def _expands_too_far(self) -> InputError:
        return self.error(
            f"it unpacks past the limit ({limits.MAX_EXPANSION} times its size, "
            f"{limits.MAX_FILE_BYTES // 2**30} GiB at most)",
            "If it is genuine, unpack it yourself.",
        )


def _skip_space(text: str, position: int) -> int:
    # Files joined with `cat` keep their BOMs.
    while position < len(text) and text[position] in " \t\r\n\ufeff":
        position += 1
    return position
