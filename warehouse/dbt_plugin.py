"""Named in profiles.yml, so that plain `dbt build` also works on a warehouse of an earlier format."""

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from lintlake.warehouse.migrations import migrate


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        migrate(conn)
