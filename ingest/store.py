"""Writes rows into the raw schema, in bulk."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from itertools import islice
from typing import Any, Protocol, Self

from duckdb import DuckDBPyConnection

from lintlake.ingest.buffers import drop_buffers
from lintlake.ingest.frames import as_frame

_BATCH_ROWS = 50_000


class ArrowRows(Protocol):
    """A polars frame or a pyarrow table."""

    def __arrow_c_stream__(self) -> object: ...


def create_schema(connection: DuckDBPyConnection) -> None:
    connection.execute(files("lintlake.ingest").joinpath("schema.sql").read_text(encoding="utf-8"))


def compress_as_rows_come(connection: DuckDBPyConnection) -> None:
    """DuckDB would hold five row groups, and compress the last of them on one core at the commit."""
    connection.execute("set write_buffer_row_group_count = 1")


@contextmanager
def on_one_core(connection: DuckDBPyConnection) -> Iterator[None]:
    """For rows that come a batch at a time, which more threads would only copy twice."""
    [(threads,)] = connection.execute("select current_setting('threads')").fetchall()
    connection.execute("set threads = 1")
    yield
    connection.execute(f"set threads = {threads}")


def append_arrow(connection: DuckDBPyConnection, table: str, rows: ArrowRows) -> None:
    """Add rows by their columns' names. Columns that they lack are null."""
    # As a bare stream, which needs neither pyarrow nor a copy.
    connection.register("incoming_rows", connection.from_arrow(rows.__arrow_c_stream__()))
    connection.execute(f"insert into {table} by name select * from incoming_rows")
    connection.unregister("incoming_rows")


def append(connection: DuckDBPyConnection, table: str, rows: Iterable[Sequence[Any]]) -> None:
    """Add rows whose fields are in the table's order."""
    remaining = iter(rows)
    columns = {name: kind for name, kind, *_ in connection.execute(f"describe {table}").fetchall()}
    while batch := list(islice(remaining, _BATCH_ROWS)):
        append_arrow(connection, table, as_frame(batch, columns))
        if len(batch) == _BATCH_ROWS:
            drop_buffers(connection)


def rewrite(connection: DuckDBPyConnection, table: str, rows: Iterable[Sequence[Any]]) -> None:
    connection.execute(f"delete from {table}")
    append(connection, table, rows)


class Appender:
    """Gathers small additions to any tables into large ones. Leaving its block writes the rest."""

    def __init__(self, connection: DuckDBPyConnection) -> None:
        self._connection = connection
        self._rows: dict[str, list[Sequence[Any]]] = defaultdict(list)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_details: object) -> None:
        if error is None:
            for table, rows in self._rows.items():
                append(self._connection, table, rows)

    def add(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        held, remaining = self._rows[table], iter(rows)
        while True:
            held += islice(remaining, _BATCH_ROWS - len(held))
            if len(held) < _BATCH_ROWS:
                return
            append(self._connection, table, held)
            held.clear()
