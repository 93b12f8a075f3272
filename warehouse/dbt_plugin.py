"""Named in profiles.yml, so that plain dbt prepares a warehouse as `lintlake build` does."""

import json
import os
from typing import Any

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from lintlake.ingest.fingerprints import library_versions
from lintlake.ingest.meta import read_meta, write_meta
from lintlake.warehouse.memory import limit_memory
from lintlake.warehouse.migrations import migrate


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        creds.path = os.environ["LINTLAKE_DB"]

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        if read_meta(conn):
            migrate(conn)
            limit_memory(conn)
            # They become the marts' libraries only if this run goes on to build.
            write_meta(conn, dbt_libraries=json.dumps(library_versions()))
