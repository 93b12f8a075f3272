"""Named in profiles.yml, so that plain dbt prepares a warehouse as `lintlake build` does."""

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from lintlake.ingest.meta import read_meta
from lintlake.warehouse.memory import limit_memory
from lintlake.warehouse.migrations import migrate


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        if read_meta(conn):
            migrate(conn)
            limit_memory(conn)
