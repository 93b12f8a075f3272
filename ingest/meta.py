"""What the warehouse records about itself, in `raw.meta`."""

from duckdb import CatalogException, DuckDBPyConnection

FORMAT_VERSION = 2


def read_meta(connection: DuckDBPyConnection) -> dict[str, str]:
    try:
        return dict(connection.execute("select key, value from raw.meta").fetchall())
    except CatalogException:
        return {}


def write_meta(connection: DuckDBPyConnection, **values: str) -> None:
    connection.executemany("insert or replace into raw.meta values (?, ?)", list(values.items()))
