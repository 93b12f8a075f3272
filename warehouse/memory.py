"""DuckDB keeps whatever it has read or written until it reaches its limit, which is most of the machine."""

import os
from contextlib import suppress

from duckdb import DuckDBPyConnection, OutOfMemoryException

_FEW_FINDINGS = 500_000
_KEPT_BYTES = 200_000_000


def limit_memory(connection: DuckDBPyConnection) -> None:
    """To LINTLAKE_MEMORY, or else to DuckDB's own limit."""
    limit = os.environ.get("LINTLAKE_MEMORY") or "all"
    if limit == "all":
        connection.execute("reset memory_limit")
    else:
        connection.execute("set memory_limit = ?", [limit])


def is_small(connection: DuckDBPyConnection) -> bool:
    """Whether the study's memory needs no care, so that its statements may run side by side."""
    [(n_findings,)] = connection.execute("select count(*) from raw.findings").fetchall()
    return bool(n_findings <= _FEW_FINDINGS)


def release_memory(connection: DuckDBPyConnection) -> None:
    """Between a large study's statements. DuckDB lets go only for a lower limit, so it gets one briefly."""
    [(held,)] = connection.execute("select sum(memory_usage_bytes) from duckdb_memory()").fetchall()
    if held > _KEPT_BYTES and not is_small(connection):
        with suppress(OutOfMemoryException):  # the rest is in use
            connection.execute(f"set memory_limit = '{_KEPT_BYTES // 2}B'")
        limit_memory(connection)
