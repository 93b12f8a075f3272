"""Keeps the results of slow pure functions in the warehouse, under a hash of their input."""

import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext

import pyarrow as pa
from duckdb import DuckDBPyConnection

from lintlake.ingest.fingerprints import code_fingerprint
from lintlake.warehouse.memory import release_memory
from lintlake.warehouse.steps.workers import Row, worker_pool

Compute = Callable[[Row], list[Row]]
_AS_GIVEN = "select * from batch"
# In the units of `weight`.
_BATCH = 4000
_WORTH_A_POOL = 3000


def refresh_cache(
    session: DuckDBPyConnection,
    name: str,
    columns: str,
    inputs: str,
    compute: Compute,
    *,
    load: str = _AS_GIVEN,
    weight: str = "1",
) -> str:
    """Make the cache hold `compute`'s rows for exactly the rows of `inputs`, and return its name.

    `inputs` is a query whose first column, `key`, identifies the rest. `compute` gets the rest.
    Where that is too much to hold at once, `inputs` gives only ids after the key, and the query `load` turns
    a `batch` of them into keys and arguments. `weight` is an input's cost, in small source files.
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
    # Inputs that are stored together are loaded together.
    order = "" if load == _AS_GIVEN else "order by 2"
    session.execute(
        f"""create or replace temp table uncached as
            select sum({weight}) over (rows unbounded preceding)::bigint as load_so_far, *
            from ({missing} {order})"""
    )
    for rows in _computed(session, load, compute):
        append(session, table, rows)
        release_memory(session)
    session.execute("drop table uncached")
    return table


def append(session: DuckDBPyConnection, table: str, rows: list[Row]) -> None:
    """As `ingest.store.append`, but without the time that it takes to import polars."""
    if rows:
        schema = session.table(table).limit(0).to_arrow_table().schema
        session.from_arrow(pa.table(list(zip(*rows, strict=True)), schema=schema)).insert_into(table)


def _computed(session: DuckDBPyConnection, load: str, compute: Compute) -> Iterator[list[Row]]:
    [(total,)] = session.execute("select coalesce(max(load_so_far), 0) from uncached").fetchall()
    n_workers = min(os.cpu_count() or 1, 8) if total > _WORTH_A_POOL else 1
    with worker_pool(n_workers) if n_workers > 1 else nullcontext() as pool:
        for start in range(0, total + 1, _BATCH):
            batch = session.execute(
                f"""with batch as (
                        select * exclude (load_so_far) from uncached
                        where load_so_far >= {start} and load_so_far < {start + _BATCH}
                    )
                    select * from ({load})"""
            ).fetchall()
            inputs = [row[1:] for row in batch]
            if pool and len(inputs) > 1:
                results = pool.map(compute, inputs, chunksize=1 + len(inputs) // (n_workers * 10))
            else:
                results = map(compute, inputs)
            yield [(row[0], *values) for row, rows in zip(batch, results, strict=True) for values in rows]
