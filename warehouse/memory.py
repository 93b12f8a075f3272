"""Keeps DuckDB's memory small without a limit of our own, which some study would outgrow."""

import os

from duckdb import DuckDBPyConnection

from lintlake.ingest.buffers import drop_buffers

_FEW_FINDINGS = 500_000


def limit_memory(connection: DuckDBPyConnection) -> None:
    limit = os.environ.get("LINTLAKE_MEMORY")
    if limit and limit != "all":
        connection.execute("set memory_limit = ?", [limit])


def is_small(connection: DuckDBPyConnection) -> bool:
    """Whether the study's memory needs no care, so that its statements may run side by side."""
    [(n_findings,)] = connection.execute("select count(*) from raw.findings").fetchall()
    return bool(n_findings <= _FEW_FINDINGS)


def release_memory(connection: DuckDBPyConnection) -> None:
    """Call it between statements."""
    if not is_small(connection):
        drop_buffers(connection)
        limit_memory(connection)
