"""DuckDB keeps whatever it has read until it reaches its limit, which is most of the machine."""

import os

from duckdb import DuckDBPyConnection

_NEEDED = """
    select least(parse_formatted_bytes(current_setting('memory_limit')), greatest(2.7e9, 270 * count(*)))
    from raw.findings
"""


def limit_memory(connection: DuckDBPyConnection) -> None:
    """To LINTLAKE_MEMORY, or else to what the study should need."""
    limit = os.environ.get("LINTLAKE_MEMORY")
    if not limit:
        [(n_bytes,)] = connection.execute(_NEEDED).fetchall()
        limit = f"{n_bytes:.0f}B"
    if limit != "all":
        connection.execute("set memory_limit = ?", [limit])
