"""Brings a warehouse of an earlier format up to today's. `to_N.sql` turns format N - 1 into format N."""

from importlib.resources import files

from duckdb import DuckDBPyConnection

from lintlake.ingest.meta import FORMAT_VERSION, read_meta, write_meta


def migrate(connection: DuckDBPyConnection) -> None:
    """Each step is one transaction, so a kill leaves a whole warehouse of some format."""
    stored = read_meta(connection).get("format_version", "")
    if not stored.isdigit():  # it is new, or not ours
        return
    for version in range(int(stored) + 1, FORMAT_VERSION + 1):
        connection.begin()
        try:
            connection.execute(files(__name__).joinpath(f"to_{version}.sql").read_text(encoding="utf-8"))
            write_meta(connection, format_version=str(version))
        except BaseException:
            connection.rollback()
            raise
        connection.commit()
