"""Keeps the results of slow pure functions in the warehouse, under a hash of their input."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.ingest import store
from lintlake.ingest.inventory import code_fingerprint

Row = Sequence[Any]
_BATCH = 4000
_WORTH_A_POOL = 3000


def refresh_cache(
    session: DuckDBPyConnection,
    name: str,
    columns: str,
    inputs: str,
    compute: Callable[[Row], list[Row]],
) -> str:
    """Make the cache hold `compute`'s rows for exactly the rows of `inputs`, and return its name.

    `inputs` is a query whose first column, `key`, identifies the rest. `compute` gets the rest.
    """
    table, version = f"lintlake_cache.{name}", code_fingerprint("analysis", "warehouse/steps")
    session.execute("create schema if not exists lintlake_cache")
    stored = session.execute(
        "select comment from duckdb_tables() where schema_name = 'lintlake_cache' and table_name = ?", [name]
    ).fetchall()
    if stored != [(version,)]:
        session.execute(f"create or replace table {table} (key varchar, {columns})")
        session.execute(f"comment on table {table} is '{version}'")
    session.execute(f"delete from {table} where key not in (select key from ({inputs}))")
    missing = f"select distinct on (key) * from ({inputs}) anti join {table} using (key)"
    session.execute(
        f"create or replace temp table uncached as select row_number() over () - 1 as n, * from ({missing})"
    )
    store.append(session, table, _computed(session, compute))
    session.execute("drop table uncached")
    return table


def _computed(session: DuckDBPyConnection, compute: Callable[[Row], list[Row]]) -> Iterator[Row]:
    [(count,)] = session.execute("select count(*) from uncached").fetchall()
    is_parallel = count > _WORTH_A_POOL and (os.cpu_count() or 1) > 1
    # Forking a process that runs DuckDB's threads can hang.
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8), multiprocessing.get_context("spawn")) as pool:
        for start in range(0, count, _BATCH):
            batch = session.execute(
                "select * exclude (n) from uncached where n >= ? and n < ?", [start, start + _BATCH]
            ).fetchall()
            inputs = [row[1:] for row in batch]
            results = pool.map(compute, inputs, chunksize=100) if is_parallel else map(compute, inputs)
            for row, computed in zip(batch, results, strict=True):
                yield from ((row[0], *values) for values in computed)
