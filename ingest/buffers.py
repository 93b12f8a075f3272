"""DuckDB keeps whatever it has read or written until it reaches its limit, which is most of the machine."""

from contextlib import suppress

from duckdb import DuckDBPyConnection, OutOfMemoryException

_KEPT_BYTES = 100_000_000


def drop_buffers(connection: DuckDBPyConnection) -> None:
    """DuckDB lets go only for a lower limit, so it gets one briefly. No other statement may be running."""
    [(held,)] = connection.execute("select sum(memory_usage_bytes) from duckdb_memory()").fetchall()
    if held > 2 * _KEPT_BYTES:
        with suppress(OutOfMemoryException):  # the rest is in use
            connection.execute(f"set memory_limit = '{_KEPT_BYTES}B'")
        connection.execute("reset memory_limit")
