"""Parquet: one file, or Hive-style folders that Spark and Trino read as one partitioned table."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lintlake.cli.exporting.tables import Table
from lintlake.study.errors import LintlakeError
from lintlake.warehouse.database import quoted

_ROW_GROUP = 122_880
_NULL_FOLDER = "__HIVE_DEFAULT_PARTITION__"


def write_parquet(table: Table, path: Path) -> int:
    reader = _batches(table, f"select * from {table.source}")
    return _write(path, reader.schema, reader)


def write_partitions(table: Table, column: str, place: Callable[[str], Path]) -> dict[str, int]:
    """Writes `COLUMN=VALUE/part-0.parquet` files where `place` says. Returns each one's rows."""
    key = quoted(column)
    if len(table.columns) == 1:
        raise LintlakeError(f"{table.name} has no column but '{column}', so it cannot be partitioned by it.")
    # A mart's own order would only be sorted away again.
    source = quoted(table.name) if table.kind == "mart" else table.source
    reader = _batches(table, f"select {key}::varchar as {key}, * exclude ({key}) from {source} order by all")
    rows = {}
    for value, runs in groupby(_runs(reader), key=lambda run: run[0]):
        name = f"{_escaped(column)}={_NULL_FOLDER if value is None else _escaped(value)}/part-0.parquet"
        path = place(name)
        if path.exists():
            raise LintlakeError(
                f"Two values of '{column}' would share the folder {path.parent.name}. Choose another column."
            )
        rows[name] = _write(path, reader.schema.remove(0), (batch for _, batch in runs))
    return rows or {"part-0.parquet": _write(place("part-0.parquet"), reader.schema, iter(()))}


def _batches(table: Table, sql: str) -> Any:
    return table.connection.sql(sql, params=dict(table.parameters) or None).to_arrow_reader(_ROW_GROUP)


def _escaped(value: str) -> str:
    """Spark takes each %XX for a character, so only ASCII is encoded. Windows drops a name's last dot."""
    escaped = "".join(quote(letter, safe="") if letter.isascii() else letter for letter in value)
    return f"{escaped[:-1]}%2E" if escaped.endswith(".") else escaped


def _runs(reader: Any) -> Iterator[tuple[str | None, Any]]:
    """Each stretch of rows with one value in the first column, less that column."""
    for batch in reader:
        runs, start = pc.run_end_encode(batch.column(0)), 0
        for value, end in zip(runs.values.to_pylist(), runs.run_ends.to_pylist(), strict=True):
            yield value, batch.slice(start, end - start).remove_column(0)
            start = end


def _write(path: Path, schema: Any, batches: Iterator[Any]) -> int:
    rows = 0
    with path.open("wb") as stream, pq.ParquetWriter(stream, schema, compression="zstd") as writer:
        for batch in batches:
            writer.write_table(pa.Table.from_batches([batch]))
            rows += batch.num_rows
    return rows
