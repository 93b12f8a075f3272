"""Writes rows into the raw schema, in bulk."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from itertools import islice
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

_BATCH_ROWS = 100_000


def create_schema(connection: DuckDBPyConnection) -> None:
    connection.execute(files("lintlake.ingest").joinpath("schema.sql").read_text(encoding="utf-8"))


def as_arrow(rows: Sequence[Sequence[Any]]) -> pa.Table:
    return pa.table({f"c{n}": pa.array(column) for n, column in enumerate(zip(*rows, strict=True))})


def append_arrow(connection: DuckDBPyConnection, table: str, rows: pa.Table) -> None:
    connection.register("incoming_rows", rows)
    connection.execute(f"insert into {table} select * from incoming_rows")
    connection.unregister("incoming_rows")


def append(connection: DuckDBPyConnection, table: str, rows: Iterable[Sequence[Any]]) -> None:
    """Add rows whose fields are in the table's order."""
    remaining = iter(rows)
    while batch := list(islice(remaining, _BATCH_ROWS)):
        append_arrow(connection, table, as_arrow(batch))


def rewrite(connection: DuckDBPyConnection, table: str, rows: Iterable[Sequence[Any]]) -> None:
    connection.execute(f"delete from {table}")
    append(connection, table, rows)
