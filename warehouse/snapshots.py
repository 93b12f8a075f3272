"""Connections that may stay open for days, as a notebook's do.

DuckDB locks a file while it is open, and within a process gives whoever opens that path again the data that
it already has. A private copy is free of both: it holds up no build, and the next one has the new numbers.
"""

import atexit
import shutil
import tempfile
from pathlib import Path

from duckdb import DuckDBPyConnection

from lintlake.study.errors import InputError
from lintlake.warehouse.database import open_connection
from lintlake.warehouse.swap import log_of


def open_snapshot(warehouse: Path) -> DuckDBPyConnection:
    """Call it while the warehouse is open for reading, which keeps writers out."""
    folder = Path(tempfile.mkdtemp(prefix="lintlake-"))
    copy = folder / warehouse.name  # users' views may hold the file's name
    try:
        if log_of(warehouse).exists():
            shutil.copyfile(log_of(warehouse), log_of(copy))
        shutil.copyfile(warehouse, copy)
        connection = open_connection(copy, read_only=True)
    except OSError as cause:
        raise InputError(
            warehouse,
            f"it could not be copied to {folder.parent} for reading ({cause.strerror})",
            "Free some space there, or set TMPDIR to another folder.",
        ) from cause
    finally:
        # The open file lives on without its name, so even a killed process leaves nothing. Windows refuses.
        shutil.rmtree(folder, ignore_errors=True)
        if folder.exists():
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
    connection.execute("set temp_directory = ?", [str(folder)])  # DuckDB makes it when a query needs it
    return connection
