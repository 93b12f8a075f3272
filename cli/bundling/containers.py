"""Edits the text within a file, however it is saved. A file with nothing to change keeps its bytes."""

import codecs
import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable
from typing import Any

# It gets a text, and the name of the field that holds it, if any.
Edit = Callable[[str, str], str]

_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
_JSON_TEXT = re.compile(rf"({_STRING})(?:(\s*:\s*)({_STRING}))?")
_JSON_START = re.compile(r'\ufeff?\s*(\[\s*)*(\{\s*["}]|")')
_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class UnreadableError(Exception):
    """The file's text cannot be reached."""


def edited(data: bytes, edit: Edit) -> bytes:
    try:
        if data.startswith(b"\x1f\x8b"):
            return _edited_gzip(data, edit)
        if data.startswith(b"PK\x03\x04"):
            return _edited_zip(data, edit)
        if data.startswith(b"PAR1"):
            return _edited_parquet(data, edit)
        encoding = _WIDE.get(data[:2], "utf-8")
        text = data.decode(encoding, "surrogateescape")  # which keeps any code page's bytes
    except (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error) as cause:
        raise UnreadableError from cause
    if "\0" in text[:4096]:
        raise UnreadableError
    text = _edited_json(text, edit) if _JSON_START.match(text) else edit(text, "")
    return text.encode(encoding, "surrogateescape")


def _edited_json(text: str, edit: Edit) -> str:
    """String by string, so that escapes hide nothing, and numbers and layout stay as they are."""

    def string(literal: str, field: str = "") -> str:
        try:
            value = json.loads(literal) if "\\" in literal else literal[1:-1]
        except ValueError:
            return edit(literal, field)
        new = edit(value, field)
        return literal if new == value else json.dumps(new, ensure_ascii=literal.isascii())

    def strings(found: re.Match[str]) -> str:
        first, colon, second = found.groups()
        return string(first) + (colon + string(second, first[1:-1]) if second else "")

    # A log may start like JSON, and go on as plain text.
    return "".join(
        _JSON_TEXT.sub(strings, line) if re.match(r'\ufeff?\s*[\[\]{}",]', line) else edit(line, "")
        for line in re.split(r"(?<=\n)", text)
    )


def _edited_gzip(data: bytes, edit: Edit) -> bytes:
    content = gzip.decompress(data)
    new = edited(content, edit)
    return data if new == content else gzip.compress(new, mtime=0)


def _edited_zip(data: bytes, edit: Edit) -> bytes:
    """A workbook names the folder that it was saved in."""
    packed, has_changed = io.BytesIO(), False
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
        for entry in old.infolist():
            content = old.read(entry)
            is_text = b"\0" not in content[:4096]  # and no picture or printer's settings
            own = edited(content, edit) if is_text else content
            has_changed |= own != content
            new.writestr(zipfile.ZipInfo(entry.filename), own, zipfile.ZIP_DEFLATED)
    return packed.getvalue() if has_changed else data


def _edited_parquet(data: bytes, edit: Edit) -> bytes:
    import pyarrow
    from pyarrow import parquet

    table = parquet.read_table(io.BytesIO(data))
    rows = table.to_pylist()
    if (new := edited_value(rows, edit)) == rows:
        return data
    packed = io.BytesIO()
    parquet.write_table(pyarrow.Table.from_pylist(new, table.schema), packed)
    return packed.getvalue()


def edited_value(value: Any, edit: Edit, field: str = "") -> Any:
    if isinstance(value, dict):
        return {edit(key, ""): edited_value(inner, edit, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [edited_value(inner, edit, field) for inner in value]
    return edit(value, field) if isinstance(value, str) else value
