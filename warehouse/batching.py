"""Builds a table a batch of tasks at a time, so that its query's memory does not grow with the study."""

import os
from itertools import pairwise

from duckdb import DuckDBPyConnection

from lintlake.warehouse.memory import release_memory

_BATCH_ROWS = 1_000_000

# A count matrix lists no findings, so its cells stand in for them.
_ROWS = """
    select (select count(*) from raw.findings)
        + (select coalesce(sum(len(counts)), 0) from raw.matrix_rows)"""

# A task is never split: it joins the batch in which its first row falls.
_FIRST_TASKS = """
    with sizes as (
        select task_id, count(*) as n_rows
        from raw.findings
        join raw.location_links using (report_id, location_id)
        join raw.solutions using (solution_id)
        group by task_id
        union all
        select task_id, sum(len(counts)) from raw.matrix_rows group by task_id
    ),
    placed as (
        select task_id, (sum(sum(n_rows)) over (order by task_id) - sum(n_rows)) // ? as batch
        from sizes group by task_id
    )
    select min(task_id) as task_id from placed where batch > 0 group by batch order by task_id"""


def build_in_batches(connection: DuckDBPyConnection, table: str, query: str) -> None:
    """`query` finds its batch through the macro `batch_of`. The table is replaced whole, or not at all."""
    statement = f"create or replace table {table} as"
    batches = list(pairwise([None, *_boundaries(connection), None]))
    connection.begin()
    try:
        for first, until in batches:
            connection.execute("set variable batch_from = ?::varchar", [first])
            connection.execute("set variable batch_until = ?::varchar", [until])
            connection.execute(f"{statement} (\n{query}\n)")
            statement = f"insert into {table}"
            if until is not None:
                release_memory(connection)
    except BaseException:
        connection.rollback()
        raise
    else:
        connection.commit()
    finally:
        connection.execute("reset variable batch_from; reset variable batch_until")


def _boundaries(connection: DuckDBPyConnection) -> list[str]:
    """The first task of each batch but the first. The outer ends are open, so no task can be missed."""
    size = _batch_rows()
    [(n_rows,)] = connection.execute(_ROWS).fetchall()
    if n_rows <= size:
        return []
    return [task_id for (task_id,) in connection.execute(_FIRST_TASKS, [size]).fetchall()]


def _batch_rows() -> int:
    chosen = os.environ.get("LINTLAKE_BATCH") or str(_BATCH_ROWS)
    if not chosen.isdecimal() or not int(chosen):
        raise ValueError(f"LINTLAKE_BATCH is '{chosen}', and must be a number of findings, such as 200000.")
    return int(chosen)
