"""Where a study's warehouse is, and how to open it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from lintlake.ingest.meta import FORMAT_VERSION, read_meta
from lintlake.study.errors import InputError

_SCHEMAS = {
    "raw",
    "main",
    "staging",
    "intermediate",
    "lintlake_cache",
    "temp",
    "system",
    "information_schema",
}
_HELD = re.compile(
    r"could not set lock|already open|used by another process|different configuration|file handle conflict",
    re.I,
)


class WarehouseHeldError(InputError):
    """Another process has the file open."""


def warehouse_path(study: Path, chosen: Path | None = None) -> Path:
    path = chosen or (study if study.is_file() else study / "warehouse.duckdb")
    if {path.stem.lower(), path.name.partition(".")[0].lower()} & _SCHEMAS:
        raise InputError(
            path,
            "a warehouse named like one of its schemas makes table names ambiguous",
            "Choose another name.",
        )
    if path.is_dir():
        raise InputError(path, "it is a folder", "Name a file, such as warehouse.duckdb.")
    # Replacing a link would leave its target behind, still answering with old numbers.
    return path.resolve()


def open_connection(path: Path, *, read_only: bool) -> duckdb.DuckDBPyConnection:
    if read_only and not path.exists():
        raise InputError(path, "there is no warehouse yet", "Run `lintlake build` on the study first.")
    config: dict[str, str | bool | int | float | list[str]] = {"autoinstall_known_extensions": False}
    if not read_only:
        config["storage_compatibility_version"] = "v1.2.0"  # so that DuckDB 1.x clients can open it
    # Without the prefix, DuckDB would open a CSV or Parquet file as a view of itself, and a reader would
    # collide with any connection that this process has made by itself.
    name = str(path) if path.suffix == ".duckdb" and not read_only else f"duckdb:{path}"
    try:
        return duckdb.connect(name, read_only, config)
    except duckdb.Error as cause:
        raise _open_error(path, cause) from cause


@contextmanager
def opened(path: Path, *, read_only: bool) -> Iterator[duckdb.DuckDBPyConnection]:
    with open_connection(path, read_only=read_only) as connection:
        stored = read_meta(connection).get("format_version", "0")
        if not stored.isdigit() or int(stored) > FORMAT_VERSION:
            raise InputError(
                path,
                f"it has format version {stored}, and this lintlake reads up to {FORMAT_VERSION}",
                "Upgrade lintlake, or build into another file with --db.",
            )
        yield connection


def _open_error(path: Path, cause: duckdb.Error) -> InputError:
    if _HELD.search(str(cause)):
        holder = re.search(r"PID (\d+)", str(cause))
        return WarehouseHeldError(
            path,
            f"another program{f' (process {holder[1]})' if holder else ''} has it open",
            "Close it there (a notebook, a database client or a running ingest) and try again. "
            "A connection from lintlake.connect() can stay open.",
        )
    return InputError(
        path,
        f"it cannot be opened as a DuckDB file ({str(cause).splitlines()[0]})",
        "Check its permissions, or move it away and build again.",
    )


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def table_names(connection: duckdb.DuckDBPyConnection) -> set[str]:
    """Every table and view, as `schema.name`."""
    query = "select lower(table_schema || '.' || table_name) from information_schema.tables"
    return {name for (name,) in connection.execute(query).fetchall()}
